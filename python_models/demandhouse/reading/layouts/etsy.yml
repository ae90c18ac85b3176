sales:
  name: Etsy sold order items
  headers: [Sale Date, Item Name, Quantity, Item Total, Listing ID]
  channel: Etsy
  columns:
    date: Sale Date
    skc: SKU
    product_name: Item Name
    units: Quantity
    revenue: Item Total
    unit_price: Price
    order_discount: Discount Amount
    order_shipping: null
  date_format: MM/DD/YY

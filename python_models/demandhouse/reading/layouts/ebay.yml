sales:
  name: eBay orders
  headers: [Sales Record Number, Item Number, Quantity, Sold For, Sale Date]
  channel: eBay
  columns:
    order_id: [Order Number, Sales Record Number]
    date: Sale Date
    skc: [Custom Label, Custom Label (SKU)]
    product_name: Item Title
    units: Quantity
    unit_price: Sold For
    revenue: null
  # An order of several items has a summary row above them.
  only: {Item Number: "*"}

sales:
  - name: Odoo orders
    headers:
      - Order Lines/Quantity|order_line/product_uom_qty
      - Order Reference|Order Ref|name
    unless: &purchases [Vendor, Vendor Reference, Order Deadline]
    columns:
      order_id: [Order Reference, Order Ref, name]
      date: [Order Date, date_order, Date, Creation Date]
      skc:
        - Order Lines/Product/Internal Reference
        - Order Lines/Product
        - Order Lines/Products
        - order_line/product_id
      product_name: [Order Lines/Product/Name, Order Lines/Product, order_line/product_id]
      units: [Order Lines/Quantity, order_line/product_uom_qty]
      revenue: [Order Lines/Subtotal w/o Tax, Order Lines/Subtotal, order_line/price_subtotal]
      unit_price: [Order Lines/Unit Price, order_line/price_unit]
      percent_off: [Order Lines/Discount (%), Order Lines/Disc.%, order_line/discount]
      store: Point of Sale
      status: [Status, state]
    # A product is written "[code] name".
    patterns: &product
      skc: '^\[?((?<=\[)[^\]]+|.+)'
      product_name: '^(?:\[.+?\] *)?(.*)'
    carry_down: [order_id, date, status, store, currency]
    skip: {Order Lines/Product|Order Lines/Products|order_line/product_id: &delivery "?Delivery_*"}
    blank_units: zero
    sold: &sold [sales order, sale order, locked]
    cancelled: &cancelled [quotation*, draft*, sent, new]
    non_goods: &non_goods [Down payment]

  - name: Odoo order lines
    headers: [Order Reference, Product, Quantity, Unit Price|Subtotal, Order Status]
    unless: *purchases
    columns:
      order_id: Order Reference
      date: [Order Reference/Order Date, Order Date, Created on]
      skc: Product
      product_name: Product
      units: Quantity
      revenue: Subtotal
      percent_off: [Discount (%), Disc.%]
      status: Order Status
    patterns: *product
    skip: {Product: *delivery}
    sold: *sold
    cancelled: *cancelled
    non_goods: *non_goods

inventory:
  name: Odoo stock
  headers: [Product|Product/Internal Reference, Location, Inventoried Quantity|Reserved Quantity]
  columns:
    skc: [Product/Internal Reference, Product]
    store: Location
    on_hand: [Inventoried Quantity, Quantity]
    available: Available Quantity
    reserved: Reserved Quantity
  # Odoo also keeps count of what has gone to customers, or to scrap.
  skip: {Location: [Partner*/*, Virtual*/*, Customers, Vendors, Inventory adjustment, Scrap]}
  patterns: {skc: '^\[?((?<=\[)[^\]]+|.+)'}

sales:
  name: Square item details
  headers: [Date, Item, Qty, Gross Sales, Net Sales, Transaction ID|Price Point Name]
  channel: Square
  columns:
    order_id: Transaction ID
    skc: SKU
    product_name: Item
    variant: Price Point Name
    subcategory: Category
    units: Qty
    revenue: Net Sales
    store: Location
    line_type: Event Type
  blank: [Regular, Regular Price]
  skip: {Item: "* (Voided)"}
  sold: [payment]
  blank_units: zero

sales:
  - name: QuickBooks sales by product
    headers: [Transaction type, Num, Qty|Quantity, Sales price, Amount]
    columns:
      order_id: Num
      date: [Date, Transaction date]
      skc: SKU
      product_name: column A
      units: [Qty, Quantity]
      revenue: Amount
      line_type: Transaction type
      store: Location
    carry_down: [product_name]
    blank_units: zero
    sold: ["*"]
    returned: &returned [credit memo, credit note, refund*]
    non_goods: &non_goods [Not Specified, Shipping, Discount, Sales Tax]

  - name: QuickBooks sales, with a product column
    headers: [Transaction type, Num, Qty|Quantity, Sales price, Amount, Product/Service|Product/Service full name]
    columns:
      order_id: Num
      date: [Date, Transaction date]
      skc: SKU
      product_name: [Product/Service, Product/Service full name]
      units: [Qty, Quantity]
      revenue: Amount
      line_type: Transaction type
      store: Location
    # Headings and subtotals have no type.
    only: {Transaction type: "*"}
    blank_units: zero
    sold: ["*"]
    returned: *returned
    non_goods: *non_goods

  - name: QuickBooks Desktop sales by item
    headers: [Type, Date, Num, Qty, Sales Price, Amount]
    columns:
      order_id: Num
      skc: null
      product_name: [Item, column F, column E, column D, column C, column B, column A]
      units: Qty
      revenue: Amount
      line_type: Type
    # An item is written "code (description)".
    patterns: {product_name: '^(.*?)(?: \(.*\))?$'}
    carry_down: [product_name]
    blank_units: zero
    sold: ["*"]
    returned: *returned
    non_goods: *non_goods

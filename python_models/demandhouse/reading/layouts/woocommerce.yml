sales:
  - name: WooCommerce orders
    headers: [Order Status, Order Date, Item Cost, Quantity|Quantity (- Refund)]
    channel: WooCommerce
    columns:
      order_id: [Order Number, Order ID]
      date: Order Date
      skc: SKU
      product_name: [Item Name, Product Name, Name]
      subcategory: Category
      units: [Quantity (- Refund), Quantity]
      revenue: Order Line Total (- Refund)
      # What the customer paid for one, after discounts.
      unit_price: Item Cost
      order_discount: null
      order_total: Order Total Amount
      order_shipping: Order Shipping Amount
      order_tax: Order Total Tax Amount
      order_refund: Order Refund Amount
      status: Order Status
      currency: [Currency, Order Currency]
    sold: &sold [on hold, wc on hold, wc processing, wc completed]
    # "Pending" here is a checkout that was never paid for.
    cancelled: &cancelled [pending, pending payment, wc pending, "*draft", trash, wc cancelled, wc failed]
    refunded: [wc refunded]

  - name: WooCommerce order items
    headers: [order_id, order_date, item_name, item_quantity, item_subtotal]
    channel: WooCommerce
    columns:
      date: order_date
      skc: item_sku
      product_name: item_name
      units: item_quantity
      revenue: [item_total, item_subtotal]
      line_refund: item_refunded
      returned_units: item_refunded_qty
      order_discount: null
      order_shipping: shipping_total
      order_tax: tax_total
      currency: order_currency
    sold: *sold
    cancelled: *cancelled
    refunded: [wc refunded]

  - name: WooCommerce product report
    headers: [Product title, SKU, Items sold, N. Revenue|Net sales, Orders]
    channel: WooCommerce
    columns:
      skc: SKU
      product_name: Product title
      subcategory: Category
      units: Items sold
      revenue: [N. Revenue, Net sales]
      status: null
    period_in_name: true

sales:
  - name: Shopee orders
    headers: [Order ID, Order Creation Date, Deal Price, Quantity]
    channel: Shopee
    columns:
      order_id: Order ID
      date: Order Creation Date
      skc: [SKU Reference No., Parent SKU Reference No.]
      product_name: Product Name
      variant: Variation Name
      units: Quantity
      returned_units: Returned quantity
      revenue: Product Subtotal
      unit_price: [Deal Price, Original Price]
      order_discount: [Seller Voucher, Discount Voucher Amount Sponsored by Seller]
      status: Order Status
      refund_status: Return / Refund Status
      currency: [Currency, Country]
    sold: [to ship, shipping, to receive, "*received*"]
    cancelled: [in cancel*]
    refunded: [request approved, refund paid]
    not_refunded: [request*, "*pending*", "*process*", "*review*"]

  - name: Shopee Taiwan orders
    headers: [訂單編號, 訂單成立日期, 商品活動價格, 數量]
    channel: Shopee
    columns:
      order_id: 訂單編號
      date: 訂單成立日期
      skc: [商品選項貨號, 主商品貨號]
      product_name: 商品名稱
      variant: 商品選項名稱
      units: 數量
      returned_units: 退貨數量
      unit_price: [商品活動價格, 商品原價]
      order_discount: [賣家負擔優惠券, 賣場優惠券]
      status: 訂單狀態
      refund_status: 退貨 / 退款狀態
    fixed: {currency: TWD}
    sold: [待出貨, 運送中, 已送達, 買家已*]
    cancelled: [不成立, 尚未付款]
    refunded: [已同意*, "*退款完成"]
    not_refunded: ["*處理中", 申請*]

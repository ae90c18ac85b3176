sales:
  name: Shopee orders
  headers: [Order ID|訂單編號, Order Creation Date|訂單成立日期, Deal Price|商品活動價格, Quantity|數量]
  channel: Shopee
  columns:
    order_id: [Order ID, 訂單編號]
    date: [Order Creation Date, 訂單成立日期]
    skc: [SKU Reference No., 商品選項貨號, Parent SKU Reference No., 主商品貨號]
    product_name: [Product Name, 商品名稱]
    variant: [Variation Name, 商品選項名稱]
    units: [Quantity, 數量]
    returned_units: [Returned quantity, 退貨數量]
    revenue: Product Subtotal
    unit_price: [Deal Price, 商品活動價格, Original Price, 商品原價]
    order_discount:
      [Seller Voucher, Discount Voucher Amount Sponsored by Seller, 賣家負擔優惠券, 賣場優惠券]
    status: [Order Status, 訂單狀態]
    refund_status: [Return / Refund Status, 退貨 / 退款狀態]
  sold: [to ship, shipping, to receive, "*received*", 待出貨, 運送中, 已送達, 買家已*]
  cancelled: [in cancel*, 不成立, 尚未付款]
  refunded: [request approved, refund paid, 已同意*, "*退款完成"]
  not_refunded: [request*, "*pending*", "*process*", "*review*", "*處理中", 申請*]

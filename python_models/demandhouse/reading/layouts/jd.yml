sales:
  name: JD orders
  headers: [订单号, 订购数量, 京东价, 下单时间]
  channel: JD
  columns:
    order_id: 订单号
    date: 下单时间
    skc: [商家SKUID, 货号, 商品ID]
    product_name: 商品名称
    units: 订购数量
    unit_price: 京东价
    revenue: null
    order_revenue: [结算金额, 商家应收]
    order_total: 应付金额
    order_shipping: 运费金额
    status: 订单状态
  # A remark may follow the figure.
  patterns: {order_revenue: '^([^（(]*)'}
  fixed: {currency: CNY}
  sold: [等待出库, 等待发货, 等待确认收货, 等待付款确认, 延迟付款确认, 新订单, "*锁定*", "*暂停*", 调度中]
  cancelled: [(删除)*, （删除）*, 等待付款]

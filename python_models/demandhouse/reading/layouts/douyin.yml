sales:
  name: Douyin orders
  headers: [子订单编号, 选购商品, 商品数量, 订单提交时间]
  channel: Douyin
  columns:
    # Money and postage are each sub-order's.
    order_id: 子订单编号
    date: 订单提交时间
    skc: [商家编码, 商品ID]
    product_name: 选购商品
    units: 商品数量
    revenue: 订单应付金额
    unit_price: [商品单价, 商品金额]
    order_total: 订单应付金额
    order_shipping: 运费
    status: 订单状态
    refund_status: 售后状态
  fixed: {currency: CNY}
  sold: [部分发货, 备货中, 待确认]
  refunded: [同意退款, 退货退款成功]

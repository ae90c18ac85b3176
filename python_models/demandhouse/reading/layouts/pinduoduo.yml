sales:
  name: Pinduoduo orders
  headers: [订单号, 商品数量, 商家实收金额|用户实付金额, 订单成交时间|支付时间]
  channel: Pinduoduo
  columns:
    order_id: 订单号
    date: [订单成交时间, 支付时间]
    skc: [商家编码-规格维度, 商家编码-SKU维度, 商家编码-商品维度, 商家编码, 商品id]
    product_name: 商品
    units: 商品数量
    revenue: [商品总价, 商家实收金额, 用户实付金额]
    order_total: 商家实收金额
    order_shipping: 邮费
    order_discount: 店铺优惠折扣
    status: 订单状态
    refund_status: 售后状态
  fixed: {currency: CNY}
  sold: [已发货*待收货, 已发货*待签收, 已成团, "*退款中"]
  cancelled: [待成团, 拼单中, 未成团*, 未成交*]
  refunded: ["*退款成功"]

sales:
  - name: Taobao and Tmall items
    headers: [子订单编号, 主订单编号, 购买数量, 订单创建时间]
    channel: Taobao
    columns:
      order_id: 主订单编号
      date: 订单创建时间
      skc: [商家编码, 外部系统编号, 商品ID]
      product_name: [商品标题, 标题]
      units: 购买数量
      revenue: [买家实付金额, 买家实际支付金额, 买家应付货款]
      unit_price: [商品价格, 价格]
      line_refund: 退款金额
      status: 订单状态
      refund_status: 退款状态
    fixed: &yuan {currency: CNY}
    sold: &sold [卖家部分发货, 等待卖家发货, 等待买家确认*, 退款中*, 部分发货*]
    cancelled: &cancelled [付款确认中, 等待付款]

  - name: Taobao and Tmall order details
    headers: [订单编号, 标题, 价格, 购买数量, 外部系统编号|商家编码]
    channel: Taobao
    columns:
      order_id: 订单编号
      # The order list has it.
      date: null
      skc: [商家编码, 外部系统编号]
      product_name: 标题
      units: 购买数量
      unit_price: 价格
      status: 订单状态
    fixed: *yuan
    sold: *sold
    cancelled: *cancelled

  - name: 生意参谋 products
    headers: [统计日期|日期, 商品ID, 支付件数, 支付金额]
    channel: Taobao
    columns:
      date: [统计日期, 日期]
      skc: [货号, 商品ID]
      product_name: 商品名称
      units: 支付件数
      revenue: 支付金额
      line_refund: [成功退款金额, 退款金额]
    fixed: *yuan
    period_in_name: true
    blank_units: zero

orders:
  name: Taobao and Tmall order list
  headers: [订单编号, 订单创建时间, 买家应付货款|买家实际支付金额|买家实付金额, 宝贝总数量|宝贝标题|商品标题]
  columns:
    order_id: 订单编号
    date: 订单创建时间
    order_revenue: 买家应付货款
    order_total: [总金额, 买家实际支付金额, 买家实付金额]
    order_shipping: 买家应付邮费
    order_refund: 退款金额
    status: 订单状态
  sold: *sold
  cancelled: *cancelled

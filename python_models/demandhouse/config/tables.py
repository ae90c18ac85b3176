"""The tables that a data folder can hold, and the headers that usually name their columns."""

from dataclasses import dataclass, replace
from typing import Literal

Kind = Literal["code", "text", "date", "number", "share", "flag", "year", "feature"]


@dataclass(frozen=True)
class Column:
    """`headers` are spelt as `fold` leaves them. Those after a bar yield to those before it."""

    name: str
    kind: Kind
    headers: str = ""
    required: bool = False
    # A layout may do without a required column where it has this one instead.
    stand_in: str | None = None
    # Not guessed at once the user has named this one, which it would overrule.
    yields_to: str | None = None
    # Its usual headers name the skc too, where nothing surer does.
    may_be_skc: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    file_words: str
    columns: tuple[Column, ...]
    # The columns that say which row this is, where a total puts its label instead.
    keys: tuple[str, ...]
    # At least one of these must be present. A message names the first two.
    either: tuple[str, ...] = ()
    # The column that the cells of a wide sheet fill.
    wide_column: str | None = None
    has_features: bool = False
    # Columns that few files have. They travel in one map, as empty columns slow a large table.
    details: tuple[str, ...] = ()
    may_be_undated: bool = False
    # A column in which a plain Total is kept, as the row for everything.
    total_means_all: str | None = None
    # A name that also mentions one of these, as 促销活动 does, means that one.
    yields_to: tuple[str, ...] = ()

    @property
    def column_names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def date_column(self) -> str:
        return next(column.name for column in self.columns if column.kind == "date")

    @property
    def needs(self) -> list[tuple[str, ...]]:
        """What a file must have, each as the columns that would do."""
        required: list[tuple[str, ...]] = [
            (column.name,)
            for column in self.columns
            if column.required and not (column.name == "date" and self.may_be_undated)
        ]
        return [*required, self.either] if self.either else required


_SKC = (
    "skccode skcid skc编码 skc编号 款色 款色号 款色编码"
    " | sku skucode skuid sku编码 itemcode itemid itemno itemnumber productcode productid productno"
    " stockcode articleno articlenumber 商品编码 商品编号 商品代码 单品编码 产品编码"
    " 产品编号 产品代码 货号 商品货号 品号 料号 | sellersku merchantsku 商家编码 | 商品id"
    " | item product article code barcode 商品 产品 条码 商品条码 编码 | 款号"
)
# Each yields to those before it, as files often have several.
_SIZE = (
    Column(
        "sku",
        "code",
        "skucode | skuid | sku编码 | 规格编码 | variantsku | itemcode | itemno | itemid"
        " | productcode | productid | 商品编码 | 商家编码 | 单品编码 | 产品编码"
        " | barcode | 条码 | 商品条码",
        may_be_skc=True,
    ),
    Column("colour", "code", "color | colourcode | colorcode | 颜色 | 顏色 | 色号 | 颜色名称"),
    Column("size", "text", "sizecode | sizename | 尺码 | 码数 | 尺寸 | 尺码名称"),
)
_STORE = (
    "storeid storecode storeno storenumber storenbr shopid shopcode 门店编码 门店编号 门店代码"
    " 门店号 店铺编码 店铺编号 店号 | shop branch outlet 门店 店铺 分店 门市"
    " | storename shopname 门店名称 店铺名称 店名"
)
_LOCATION = f"{_STORE} | location | locationname | warehouse | warehousename | 仓库 | 仓库名称"
_SUBCATEGORY = (
    "tinyclasscode subclass subcategorycode 小类 小类编码 小类编号 小类代码 商品小类 子类"
    " | subcategoryname 小类名称 | category productcategory 品类 类别 分类 分类名称 商品分类"
    " 商品类别 类目 | 分类编码"
)
_START = "start from datefrom begindate 开始日期 起始日期 开始时间 开始"
_END = "end to dateto 结束日期 截止日期 结束时间 结束"
_COST = "costprice purchaseprice 成本价 单位成本 进价 进货价 采购价 | cost 成本"
_REGION = "地区 区域 大区 | area city 城市 | province state 省份"
_SUPPLIER = "vendor suppliername 供应商 供应商名称 | supplierid 供应商编码"
_NAME = "itemname | 商品名称 | 单品名称 | 产品名称 | 品名 | description | producttitle | itemtitle"
_ORDER_ID = Column(
    "order_id",
    "text",
    "orderno ordernumber 订单号 订单编号 | invoiceno invoiceid invoicenumber receiptno"
    " transactionid 单号 单据号 单据编号 小票号 | order invoice receipt 流水号"
    " | orderref | orderreference | salesorder | ordername | 主订单编号 | 销售单号",
)
_STATUS = Column("status", "text", "orderstatus 订单状态 交易状态 | financialstatus 状态")
_ORDER_MONEY = (
    Column("currency", "code", "currencycode 币种 币别 货币"),
    Column("order_revenue", "number"),
    Column("order_total", "number"),
    Column("order_shipping", "number"),
    Column("order_tax", "number"),
    Column("order_discount", "number", "订单优惠 整单优惠"),
    Column("order_refund", "number"),
)

_SALES = (
    Column(
        "date",
        "date",
        "datercd saledate salesdate transactiondate businessdate 日期 销售日期 交易日期 营业日期"
        " | orderdate invoicedate 订单日期 下单日期 单据日期"
        " | datetime timestamp soldat createdat ordertime 销售时间 交易时间 下单时间 订单创建时间"
        " | weekstart weekstarting weekcommencing monthstart day | week period 时间 周"
        " | month 月份 年月",
        required=True,
        stand_in="order_id",
    ),
    Column("skc", "code", _SKC, required=True, stand_in="product_name"),
    Column(
        "units",
        "number",
        "s unitssold quantitysold qtysold soldqty salesqty salesquantity salesunits 销量 销售数量"
        " 销售量 销售件数 | quantity qty 数量 件数 购买数量 商品数量",
        required=True,
    ),
    Column(
        "revenue",
        "number",
        "realcost netsales netrevenue netamount 实收金额 实付金额 实际花费 实收"
        " | salesamount salesvalue linetotal lineamount turnover 销售额 销售金额 成交金额 销售收入"
        " 营业额 | amount 金额 | sales total totalamount totalprice 总价 总金额",
        yields_to="unit_price",
    ),
    Column(
        "unit_price",
        "number",
        "sellingprice saleprice 销售单价 成交价 成交单价 | price 单价 售价 销售价 价格",
    ),
    Column("subcategory", "code", _SUBCATEGORY),
    Column("store", "code", _STORE),
    Column("product_name", "text", _NAME),
    _ORDER_ID,
    _STATUS,
)
_SALES_DETAILS = (
    *_SIZE,
    Column("variant", "text"),
    *_ORDER_MONEY,
    Column("line_type", "text", "销售类型 | transactiontype | eventtype | 交易类型 | type"),
    Column("refund_status", "text", "returnstatus | 退款状态 | 售后状态"),
    Column("payment_status", "text", "支付状态 | 付款状态"),
    Column("cancelled_at", "text", "canceledat | cancellationdate | 取消时间"),
    Column("line_discount", "number", "itemdiscount | discountamount | 优惠金额 | 折扣金额"),
    Column("percent_off", "number"),
    Column("line_refund", "number", "refundamount | refundedamount | 退款金额"),
    Column("returned_units", "number", "returnedquantity | returnedqty | 退货数量"),
)
_ORDERS = (
    replace(_ORDER_ID, required=True),
    replace(_SALES[0], stand_in=None),
    Column("store", "code", _STORE),
    _STATUS,
    *_ORDER_MONEY,
)
_PRODUCTS = (
    Column("skc", "code", _SKC, required=True, stand_in="name"),
    Column("subcategory", "code", _SUBCATEGORY),
    Column(
        "name",
        "text",
        "productname itemname 商品名称 单品名称 产品名称 品名 名称 | description title",
    ),
    Column("variant", "text"),
    Column(
        "tag_price",
        "number",
        "吊牌价 标签价 标签价格 | listprice retailprice rrp msrp 标价 零售价 | price 售价 价格",
    ),
    Column("launch_date", "date", "releasedate launched 上市日期 上市时间 上架日期 上新日期"),
    Column("year", "code", "yearid 年份 年度"),
    Column("season", "code", "seasonid 季节"),
    Column("discontinued", "flag", "isdiscontinued 停售 停产 是否停售 是否停产 已停售 下架"),
    Column("supplier", "code", _SUPPLIER),
    Column("unit_cost", "number", _COST),
    Column("lead_time_days", "number", "leadtime leaddays 交期 交货期 提前期 交货天数 交期天数"),
    Column("pack_size", "number", "casepack casesize 箱规 装箱数 包装数量"),
    Column("minimum_order", "number", "moq minorder minimumorderquantity 起订量 最小起订量"),
    *_SIZE,
    Column("style", "code", "stylecode | styleno | styleid | 款号 | 款式编码", may_be_skc=True),
    Column(
        "end_date",
        "date",
        "lastsaledate | seasonend | endoflife | 下市日期 | 退市日期 | 下架日期 | 停售日期",
    ),
    Column("service_level", "share", "targetservicelevel | 服务水平 | 服务水准 | 目标服务水平"),
    Column(
        "replaces", "code", "predecessor | replacessku | replacesskc | 替代 | 替代商品 | 前代商品"
    ),
    Column(
        "like_skc", "code", "likesku | likeitem | similarto | 参照款 | 参考款 | 参照商品 | 相似款"
    ),
    Column("holding_cost", "number", "carryingcost | 持有成本 | 库存持有成本 | 仓储成本"),
    Column("shortage_cost", "number", "stockoutcost | lostsalecost | 缺货成本 | 缺货损失"),
)
_INVENTORY = (
    Column(
        "date",
        "date",
        "datercd stockdate inventorydate snapshotdate 日期 库存日期 盘点日期"
        " | countdate asof asofdate | weekstart day | week month 月份",
        required=True,
    ),
    Column("skc", "code", _SKC, required=True, stand_in="product_name"),
    *_SIZE,
    Column("product_name", "text", _NAME),
    Column("variant", "text"),
    Column(
        "on_hand",
        "number",
        "ie stockonhand qtyonhand onhandqty quantityonhand soh 库存 库存数量 库存量 库存数 现有库存"
        " 期末库存 结存数量 | stock inventory stocklevel stockqty | quantity qty units 数量",
    ),
    Column(
        "available",
        "number",
        "availablequantity | availableqty | sellable | 可用库存 | 可用数量 | 可售库存 | 可售数量",
        yields_to="on_hand",
    ),
    Column(
        "reserved",
        "number",
        "committed | reservedquantity | reservedqty | allocated | 锁定库存 | 占用库存 | 锁定数量",
        yields_to="on_hand",
    ),
    Column("defective", "number", "damaged | 残次品 | 残次数量 | 次品数量", yields_to="on_hand"),
    Column("in_stock", "flag", "isinstock 有货 是否有货"),
    Column("store", "code", _LOCATION),
    Column("on_order", "number", "qtyonorder intransit 在途 在途数量 在途库存 在途量 | incoming"),
)
_PURCHASE_ORDERS = (
    Column("skc", "code", _SKC, required=True),
    *_SIZE,
    Column(
        "units",
        "number",
        "orderedunits orderedqty orderqty orderedquantity orderquantity qtyordered quantityordered"
        " 采购数量 订货数量 订购数量 订单数量 | quantity qty 数量 件数",
        required=True,
    ),
    Column(
        "due_date",
        "date",
        "due eta expecteddate expectedarrival expecteddelivery expecteddeliverydate 预计到货日期"
        " 预计到货时间 预计到货 | deliverydate requiredby 交货日期 交期 | arrivaldate 到货日期",
        required=True,
    ),
    Column(
        "store", "code", f"{_LOCATION} | shipto | deliverto | destination | 收货仓库 | 收货门店"
    ),
    Column(
        "order_id",
        "text",
        "po ponumber pono purchaseorder purchaseordernumber 采购单号 采购订单号"
        " | orderno ordernumber 订单号 订单编号 | 单号 单据编号",
    ),
    Column("supplier", "code", _SUPPLIER),
    Column(
        "order_date",
        "date",
        "podate orderedon dateordered 下单日期 采购日期 订货日期 订单日期 | date 单据日期 日期",
    ),
    Column(
        "received_units",
        "number",
        "receivedqty qtyreceived receivedquantity quantityreceived 已收数量 收货数量 已入库数量"
        " 入库数量 已到货数量 到货数量",
    ),
    Column(
        "received_date",
        "date",
        "receivedon datereceived receiptdate 收货日期 入库日期 实际到货日期",
    ),
    Column("order_status", "text", "postatus | status | 订单状态 | 单据状态 | 状态"),
)
_HOLIDAYS = (
    Column(
        "name",
        "text",
        "festname holiday holidayname festival event 节日 节日名称 节假日 节假日名称 假期 名称",
        required=True,
    ),
    Column("start_date", "date", f"datefeststart {_START} | date 日期", required=True),
    Column("end_date", "date", f"datefestend {_END}"),
)
_STORES = (
    Column("store", "code", _STORE, required=True),
    Column("region", "code", _REGION),
    Column(
        "open_date",
        "date",
        "openingdate opendt dateopened opened openedon opens 开业日期 开店日期 开业时间 开店时间",
    ),
    Column(
        "close_date",
        "date",
        "closingdate closuredate closeddate dateclosed closedon lasttradingday 闭店日期 关店日期"
        " 停业日期 撤店日期 结业日期",
    ),
    Column(
        "like_store",
        "code",
        "similarstore sisterstore modelstore referencestore 参照门店 参考门店 对标门店 相似门店",
    ),
    Column("kind", "text", "locationtype | storetype | type | 门店类型 | 类型"),
    Column(
        "supplied_by",
        "code",
        "supplyingwarehouse | sourcewarehouse | 供货仓库 | 配送仓库 | 补货仓库 | 发货仓库",
    ),
    Column("transfer_days", "number", "transitdays | 调拨天数 | 配送天数 | 在途天数"),
)
_PROMOTIONS = (
    Column("start_date", "date", _START, required=True),
    Column("end_date", "date", _END, required=True),
    Column(
        "discount",
        "share",
        "discountrate discountpct discountpercent percentoff 折扣 折扣率 优惠比例 降价幅度",
    ),
    Column("skc", "code", _SKC),
    Column("subcategory", "code", _SUBCATEGORY),
    Column("store", "code", _STORE),
    Column(
        "kind",
        "text",
        "promotiontype promotype promotionkind mechanic 促销类型 促销方式 促销形式 活动类型"
        " | type 类型",
    ),
)
_PRICES = (
    Column(
        "date",
        "date",
        "effectivedate effectivefrom validfrom 生效日期 调价日期 执行日期 日期"
        f" | startdate {_START}",
        required=True,
    ),
    Column("skc", "code", _SKC, required=True),
    Column(
        "price",
        "number",
        "newprice shelfprice 新价格 新售价 调整后价格 | sellprice sellingprice retailprice"
        " listprice unitprice 售价 零售价 销售价 价格 单价",
        required=True,
    ),
    Column("store", "code", _STORE),
)
_EVENTS = (
    Column(
        "name",
        "text",
        "event eventname 事件 事件名称 活动 活动名称 名称 | eventtype type 事件类型 活动类型 类型",
        required=True,
    ),
    Column("start_date", "date", f"{_START} | date eventdate 日期", required=True),
    Column("end_date", "date", _END),
    Column("store", "code", _STORE),
    Column("skc", "code", _SKC),
    Column("subcategory", "code", _SUBCATEGORY),
)
_ADJUSTMENTS = (
    Column("start_date", "date", _START, required=True),
    Column("end_date", "date", _END, required=True),
    Column(
        "action", "text", "adjustmenttype 操作 调整方式 调整类型 | type 方式 类型", required=True
    ),
    Column("value", "number", "数值 调整值 调整量 | amount units quantity 值 数量"),
    Column("skc", "code", _SKC),
    Column("subcategory", "code", _SUBCATEGORY),
    Column("store", "code", _STORE),
    Column("reason", "text", "原因 调整原因 理由 | comment note notes 备注"),
    Column("author", "text", "planner adjustedby 调整人 提交人 填写人 | owner by 作者 负责人"),
)
_BUDGET = (
    Column("month", "date", "月份 年月 预算月份 | period date 期间 日期", required=True),
    Column(
        "revenue",
        "number",
        "budget budgetrevenue salesbudget 预算 预算金额 销售预算 预算销售额 | target salestarget"
        " 销售目标 目标 | sales netsales amount 销售额 金额 收入",
        required=True,
    ),
    Column("subcategory", "code", _SUBCATEGORY),
    Column("store", "code", _STORE),
)
_QUOTES = (
    Column("outcome", "text", "result 结果 报价结果 是否成交 | stage status won 状态"),
    Column("ordered_units", "number", "orderqty orderedqty orderquantity 订单数量 成交数量"),
    Column("quote_id", "code", "quoteno quotenumber 报价单号 报价编号 | id 编号"),
    Column("request", "code", "rfq rfqid requestid 询价单号 询价编号"),
    Column("date", "date", "quotedate rfqdate 日期 报价日期 | createddate 询价日期"),
    Column("account", "code", "acct accountid customerid 客户编码 客户编号 | customer 客户"),
    Column("sku", "code", f"skc {_SKC}"),
    Column("category", "code", "skucategory productcategory 品类 类别 分类 产品类别"),
    Column("list_price", "number", "标价 目录价 牌价"),
    Column("quoted_price", "number", "rfqprice quoteprice 报价 报价单价 | price unitprice 单价"),
    Column("quoted_units", "number", "rfqqty quotedqty 询价数量 报价数量 | quantity qty 数量"),
    Column("unit_cost", "number", _COST),
)
_REGIONAL = (
    Column("year", "year", "年份 年度 年", required=True),
    Column("demand", "number", "需求 需求量 物流需求 | freight 货运量", required=True),
    Column("region", "code", _REGION),
)

TABLES = {
    table.name: table
    for table in (
        Table(
            "sales",
            "sale 销售 销量",
            _SALES + _SALES_DETAILS,
            ("date", "skc", "store"),
            wide_column="units",
            details=tuple(column.name for column in _SALES_DETAILS),
            yields_to=("budget",),
        ),
        Table("orders", "", _ORDERS, ("order_id", "date")),
        Table("products", "prod 商品 产品 货品", _PRODUCTS, ("skc",)),
        Table(
            "inventory",
            "inventor invinfo stock 库存",
            _INVENTORY,
            ("date", "skc", "store"),
            either=("on_hand", "in_stock", "available"),
            wide_column="on_hand",
            may_be_undated=True,
        ),
        Table(
            "purchase_orders",
            "purchas supplierorder openpo 采购 进货 订货",
            _PURCHASE_ORDERS,
            ("order_id", "skc", "due_date"),
        ),
        Table("holidays", "holiday 节日 假日 假期", _HOLIDAYS, ("name", "start_date")),
        Table("stores", "store 门店 店铺 门市", _STORES, ("store",)),
        Table("promotions", "promo 促销", _PROMOTIONS, ("start_date",)),
        Table(
            "prices",
            "price pricing 价格 售价 调价",
            _PRICES,
            ("date", "skc"),
            yields_to=("inventory", "promotions"),
        ),
        Table(
            "events",
            "event 事件 活动",
            _EVENTS,
            ("name", "start_date"),
            yields_to=("holidays", "promotions"),
        ),
        Table("adjustments", "adjust override 调整 修正", _ADJUSTMENTS, ("start_date", "action")),
        Table(
            "budget",
            "budget 预算 销售目标",
            _BUDGET,
            ("month", "subcategory"),
            wide_column="revenue",
            total_means_all="subcategory",
        ),
        Table(
            "quotes",
            "quot rfq 报价 询价",
            _QUOTES,
            ("quote_id", "request", "date", "outcome"),
            either=("outcome", "ordered_units"),
            has_features=True,
        ),
        Table("regional", "region 区域 地区", _REGIONAL, ("year", "region"), has_features=True),
    )
}

PAPER_QUOTE_FEATURES = ("Coverage", "EB_Flag", "RFQ_TYPE")

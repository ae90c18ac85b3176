"""The columns of quotes and regional figures."""

from demandhouse.config.columns.common import COST, REGION, SKC, Column

QUOTES = (
    Column("outcome", "text", "result 结果 报价结果 是否成交 | stage status won 状态"),
    Column("ordered_units", "number", "orderqty orderedqty orderquantity 订单数量 成交数量"),
    Column("quote_id", "code", "quoteno quotenumber 报价单号 报价编号 | id 编号"),
    Column("request", "code", "rfq rfqid requestid 询价单号 询价编号"),
    Column("date", "date", "quotedate rfqdate 日期 报价日期 | createddate 询价日期"),
    Column(
        "close_date",
        "date",
        "closeddate closingdate dateclosed closedon closedat actualclosedate 结单日期 关闭日期"
        " | decisiondate 结案日期 结束日期",
    ),
    Column("account", "code", "acct accountid customerid 客户编码 客户编号 | customer 客户"),
    Column("sku", "code", f"skc {SKC}"),
    Column("category", "code", "skucategory productcategory 品类 类别 分类 产品类别"),
    Column("list_price", "number", "标价 目录价 牌价"),
    Column("quoted_price", "number", "rfqprice quoteprice 报价 报价单价 | price unitprice 单价"),
    Column("quoted_units", "number", "rfqqty quotedqty 询价数量 报价数量 | quantity qty 数量"),
    Column("unit_cost", "number", COST),
)
REGIONAL = (
    Column("year", "year", "年份 年度 年", required=True),
    Column("demand", "number", "需求 需求量 物流需求 | freight 货运量", required=True),
    Column("region", "code", REGION),
)

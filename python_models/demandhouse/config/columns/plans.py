"""The columns of what is known or planned ahead."""

from demandhouse.config.columns.common import END, SKC, START, STORE, SUBCATEGORY, Column

HOLIDAYS = (
    Column(
        "name",
        "text",
        "festname holiday holidayname festival event 节日 节日名称 节假日 节假日名称 假期 名称",
        required=True,
    ),
    Column("start_date", "date", f"datefeststart {START} | date 日期", required=True),
    Column("end_date", "date", f"datefestend {END}"),
)
PROMOTIONS = (
    Column("start_date", "date", START, required=True),
    Column("end_date", "date", END, required=True),
    Column(
        "discount",
        "share",
        "discountrate discountpct discountpercent percentoff 折扣 折扣率 优惠比例 降价幅度",
    ),
    Column("skc", "code", SKC),
    Column("subcategory", "code", SUBCATEGORY),
    Column("store", "code", STORE),
    Column(
        "kind",
        "text",
        "promotiontype promotype promotionkind mechanic 促销类型 促销方式 促销形式 活动类型"
        " | type 类型",
    ),
)
PRICES = (
    Column(
        "date",
        "date",
        "effectivedate effectivefrom validfrom 生效日期 调价日期 执行日期 日期"
        f" | startdate {START}",
        required=True,
    ),
    Column("skc", "code", SKC, required=True),
    Column(
        "price",
        "number",
        "newprice shelfprice 新价格 新售价 调整后价格 | sellprice sellingprice retailprice"
        " listprice unitprice 售价 零售价 销售价 价格 单价",
        required=True,
    ),
    Column("store", "code", STORE),
)
EVENTS = (
    Column(
        "name",
        "text",
        "event eventname 事件 事件名称 活动 活动名称 名称 | eventtype type 事件类型 活动类型 类型",
        required=True,
    ),
    Column("start_date", "date", f"{START} | date eventdate 日期", required=True),
    Column("end_date", "date", END),
    Column("store", "code", STORE),
    Column("skc", "code", SKC),
    Column("subcategory", "code", SUBCATEGORY),
)
ADJUSTMENTS = (
    Column("start_date", "date", START, required=True),
    Column("end_date", "date", END, required=True),
    Column(
        "action", "text", "adjustmenttype 操作 调整方式 调整类型 | type 方式 类型", required=True
    ),
    Column("value", "number", "数值 调整值 调整量 | amount units quantity 值 数量"),
    Column("skc", "code", SKC),
    Column("subcategory", "code", SUBCATEGORY),
    Column("store", "code", STORE),
    Column("reason", "text", "原因 调整原因 理由 | comment note notes 备注"),
    Column("author", "text", "planner adjustedby 调整人 提交人 填写人 | owner by 作者 负责人"),
)
BUDGET = (
    Column("month", "date", "月份 年月 预算月份 | period date 期间 日期", required=True),
    Column(
        "revenue",
        "number",
        "budget budgetrevenue salesbudget 预算 预算金额 销售预算 预算销售额 | target salestarget"
        " 销售目标 目标 | sales netsales amount 销售额 金额 收入",
        required=True,
    ),
    Column("subcategory", "code", SUBCATEGORY),
    Column("store", "code", STORE),
)

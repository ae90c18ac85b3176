"""The tables that a data folder can hold."""

from dataclasses import dataclass

from demandhouse.config.columns.analyses import QUOTES, REGIONAL
from demandhouse.config.columns.catalogue import ALIASES, PRODUCTS, STORES
from demandhouse.config.columns.common import Column
from demandhouse.config.columns.plans import (
    ADJUSTMENTS,
    BUDGET,
    EVENTS,
    HOLIDAYS,
    PRICES,
    PROMOTIONS,
)
from demandhouse.config.columns.sales import ORDERS, SALES, SALES_DETAILS
from demandhouse.config.columns.stock import INVENTORY, PURCHASE_ORDERS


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


TABLES = {
    table.name: table
    for table in (
        Table(
            "sales",
            "sale 销售 销量",
            SALES + SALES_DETAILS,
            ("date", "skc", "store"),
            wide_column="units",
            details=tuple(column.name for column in SALES_DETAILS),
            yields_to=("budget",),
        ),
        Table("orders", "", ORDERS, ("order_id", "date")),
        Table("products", "prod 商品 产品 货品", PRODUCTS, ("skc",), yields_to=("aliases",)),
        Table(
            "inventory",
            "inventor invinfo stock 库存",
            INVENTORY,
            ("date", "skc", "store"),
            either=("on_hand", "in_stock", "available"),
            wide_column="on_hand",
            may_be_undated=True,
        ),
        Table(
            "purchase_orders",
            "purchas supplierorder openpo 采购 进货 订货",
            PURCHASE_ORDERS,
            ("order_id", "skc", "due_date"),
        ),
        Table("holidays", "holiday 节日 假日 假期", HOLIDAYS, ("name", "start_date")),
        Table("stores", "store 门店 店铺 门市", STORES, ("store",), yields_to=("aliases",)),
        Table(
            "aliases", "alias renam 别名 改名 更名", ALIASES, ("alias",), either=("skc", "store")
        ),
        Table("promotions", "promo 促销", PROMOTIONS, ("start_date",)),
        Table(
            "prices",
            "price pricing 价格 售价 调价",
            PRICES,
            ("date", "skc"),
            yields_to=("inventory", "promotions"),
        ),
        Table(
            "events",
            "event 事件 活动",
            EVENTS,
            ("name", "start_date"),
            yields_to=("holidays", "promotions"),
        ),
        Table("adjustments", "adjust override 调整 修正", ADJUSTMENTS, ("start_date", "action")),
        Table(
            "budget",
            "budget 预算 销售目标",
            BUDGET,
            ("month", "subcategory"),
            wide_column="revenue",
            total_means_all="subcategory",
        ),
        Table(
            "quotes",
            "quot rfq 报价 询价",
            QUOTES,
            ("quote_id", "request", "date", "outcome"),
            either=("outcome", "ordered_units"),
            has_features=True,
        ),
        Table("regional", "region 区域 地区", REGIONAL, ("year", "region"), has_features=True),
    )
}

# These can run to millions of rows, so each has a raw model. The others share raw_lists.
_LONG = ("sales", "orders", "inventory", "prices", "promotions")
LISTS = [name for name in TABLES if name not in _LONG]

PAPER_QUOTE_FEATURES = ("Coverage", "EB_Flag", "RFQ_TYPE")

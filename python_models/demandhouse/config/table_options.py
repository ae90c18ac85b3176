import re
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from demandhouse.config.section import Section, UnknownKeyError, suggest
from demandhouse.config.tables import TABLES


class TableOptions(Section):
    """What every table's block may say."""

    table: ClassVar[str]

    files: list[str] | None = None
    # A column mapped to nothing is left unread, whatever the file's headers.
    columns: dict[str, str | None] = Field({})
    encoding: str | None = None
    date_format: str | None = None
    decimal_mark: Literal[".", ","] | None = None

    @property
    def date_order(self) -> str | None:
        return self.date_format and _date_order(self.date_format)

    @field_validator("columns")
    @classmethod
    def _refuse_unknown_columns(cls, columns: dict[str, Any]) -> dict[str, Any]:
        names = TABLES[cls.table].column_names
        for name, header in columns.items():
            if name in names:
                continue
            turned = f"Ours comes first: write '{header}: {name}'."
            fix = turned if header in names else suggest(name, names)
            raise UnknownKeyError(name, fix)
        return columns

    @field_validator("encoding")
    @classmethod
    def _refuse_unknown_encoding(cls, encoding: str | None) -> str | None:
        try:
            "a".encode(encoding or "utf-8")
        except LookupError:
            usual = ["utf-8", "utf-16", "gb18030", "big5", "windows-1252"]
            raise ValueError(f"'{encoding}' is no encoding. {suggest(encoding, usual)}") from None
        return encoding

    @field_validator("date_format")
    @classmethod
    def _refuse_unknown_format(cls, date_format: str | None) -> str | None:
        if date_format and _date_order(date_format) not in ("dmy", "mdy", "ymd", "ym", "my"):
            raise ValueError(
                f"'{date_format}' is not a date format. Use one like DD/MM/YYYY or '%m/%d/%y'."
            )
        return date_format


def _date_order(date_format: str) -> str:
    """The order of day, month and year. The separators and times in a cell speak for themselves."""
    if "%" in date_format:
        letters = "".join(re.findall(r"%-?([dmbByY])", date_format)).lower().replace("b", "m")
    else:
        letters = re.sub(r"[^a-z]|t?h.*", "", date_format.lower())
    return "".join(dict.fromkeys(letters))


class _PeriodOptions(TableOptions):
    grain: Literal["day", "week", "month"] | None = None
    overlap: Literal["stop", "add", "latest"] = "stop"


class SalesOptions(_PeriodOptions):
    table = "sales"
    sold: list[str] = Field([])
    returned: list[str] = Field([])
    cancelled: list[str] = Field([])

    @model_validator(mode="after")
    def _refuse_two_meanings(self) -> Self:
        _refuse_shared_words(sold=self.sold, returned=self.returned, cancelled=self.cancelled)
        return self


class InventoryOptions(_PeriodOptions):
    table = "inventory"


class ProductOptions(TableOptions):
    table = "products"


class HolidayOptions(TableOptions):
    table = "holidays"


class StoreOptions(TableOptions):
    table = "stores"


class PromotionOptions(TableOptions):
    table = "promotions"


class PriceOptions(TableOptions):
    table = "prices"


class EventOptions(TableOptions):
    table = "events"


class QuoteOptions(TableOptions):
    table = "quotes"
    overlap: Literal["stop", "add", "latest"] = "stop"
    features: list[str] | None = None
    won: list[str] = Field([])
    lost: list[str] = Field([])
    open: list[str] = Field([])

    @model_validator(mode="after")
    def _refuse_two_meanings(self) -> Self:
        _refuse_shared_words(won=self.won, lost=self.lost, open=self.open)
        return self


class RegionalOptions(TableOptions):
    table = "regional"
    features: list[str] | None = None


def _refuse_shared_words(**lists: list[str]) -> None:
    first_list: dict[str, str] = {}
    for name, words in lists.items():
        for word in words:
            if (other := first_list.setdefault(word.lower(), name)) != name:
                raise ValueError(f"'{word}' is under both {other} and {name}. Keep one.")


class FolderOptions(Section):
    """The blocks of demandhouse.yml that describe the folder's tables."""

    ignore: list[str] = Field([])
    sales: SalesOptions = SalesOptions()
    products: ProductOptions = ProductOptions()
    inventory: InventoryOptions = InventoryOptions()
    holidays: HolidayOptions = HolidayOptions()
    stores: StoreOptions = StoreOptions()
    promotions: PromotionOptions = PromotionOptions()
    prices: PriceOptions = PriceOptions()
    events: EventOptions = EventOptions()
    quotes: QuoteOptions = QuoteOptions()
    regional: RegionalOptions = RegionalOptions()

    def of(self, table: str) -> TableOptions:
        return getattr(self, table)

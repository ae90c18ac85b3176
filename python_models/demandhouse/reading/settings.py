from typing import Literal

from demandhouse.config.section import Section


class ReadingSettings(Section):
    """Settings for reading files."""


class TableOptions(Section):
    files: list[str] | None = None
    columns: dict[str, str] = {}  # noqa: RUF012
    grain: Literal["day", "week", "month"] = "day"
    features: list[str] | None = None
    won: list[str] | None = None
    lost: list[str] | None = None


class FolderOptions(Section):
    """The blocks of demandhouse.yml that describe the folder's tables."""

    sales: TableOptions = TableOptions()
    products: TableOptions = TableOptions()
    inventory: TableOptions = TableOptions()
    holidays: TableOptions = TableOptions()
    stores: TableOptions = TableOptions()
    promotions: TableOptions = TableOptions()
    quotes: TableOptions = TableOptions()
    regional: TableOptions = TableOptions()

"""An empty sheet of adjustments, for the planner to fill in and drop in the data folder."""

from pathlib import Path

from demandhouse.export.excel import Book
from demandhouse.report.wording import Wording
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.replacing import replacing
from demandhouse.warehouse.stored import open_read_only


def offer_adjustment_sheet(warehouse: Warehouse) -> Path:
    """Writes it beside the warehouse, unless one is there: that may have been filled in."""
    destination = warehouse.path.with_name("adjustments.xlsx")
    if destination.exists():
        return destination
    with open_read_only(warehouse.path) as connection, replacing(destination, connection) as path:
        sheet = Wording.of_warehouse(connection).words["adjustment_sheet"]
        book = Book(path)
        book.add_questionnaire(sheet["name"], sheet["columns"])
        book.close()
    return destination

"""Runs the report's queries and fills its templates."""

from datetime import date
from pathlib import Path
from typing import Any

import duckdb
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from plotly.offline import get_plotlyjs

from demandhouse.errors import UserError
from demandhouse.report.wording import Wording, number, percent, quantity
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.replacing import replacing
from demandhouse.warehouse.stored import has_table, open_read_only

_FOLDER = Path(__file__).parent


def write_report(warehouse: Warehouse, language: str | None = None) -> Path:
    """Writes report.html beside the warehouse, by default in the language it was built with."""
    with open_read_only(warehouse.path) as connection:
        if not has_table(connection, "marts", "fct_replenishment"):
            raise UserError(f"{warehouse.path} holds no finished build. Build it first.")
        wording = Wording(language) if language else Wording.of_warehouse(connection)
        page = render(connection, wording, date.today())
        destination = warehouse.path.with_name("report.html")
        with replacing(destination, connection) as path:
            path.write_text(page, "utf-8")
    return destination


def render(connection: duckdb.DuckDBPyConnection, wording: Wording, today: date) -> str:
    """A query's rows reach the templates under its file's name. Those in charts/ reach scripts."""
    template = _templates(wording).get_template("report.html.jinja")
    return template.render(
        _run_queries(connection, _FOLDER / "queries"),
        charts=_run_queries(connection, _FOLDER / "queries" / "charts"),
        assets={path.name: path.read_text("utf-8") for path in (_FOLDER / "assets").glob("*.*s")},
        plotly=get_plotlyjs(),
        today=today,
    )


def _run_queries(connection: duckdb.DuckDBPyConnection, folder: Path) -> dict[str, list[Any]]:
    return {
        path.stem: connection.sql(path.read_text("utf-8")).to_arrow_table().to_pylist()
        for path in folder.glob("*.sql")
    }


def _templates(wording: Wording) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {
        "default": str,
        "ensure_ascii": False,
        "separators": (",", ":"),
        "sort_keys": True,
    }
    environment.globals.update(say=wording.say, wording=wording)
    for show in (number, quantity, percent, wording.term, wording.day, wording.month):
        environment.filters[show.__name__] = show
    return environment

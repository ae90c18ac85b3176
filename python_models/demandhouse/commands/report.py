from typing import get_args

import click

from demandhouse.config.settings import Language
from demandhouse.report.page import write_report
from demandhouse.warehouse.location import Warehouse


@click.command()
@click.option(
    "--language",
    type=click.Choice(get_args(Language)),
    help="By default, the report_language setting of the last build.",
)
def report(language: str | None) -> None:
    """Write report.html beside the warehouse, without building again."""
    click.echo(f"Wrote {write_report(Warehouse.from_environment(), language)}")

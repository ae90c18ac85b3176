from typing import Any

import click

from demandhouse.commands.build import build
from demandhouse.commands.check import check
from demandhouse.commands.dbt import dbt
from demandhouse.commands.export import export
from demandhouse.commands.init import init
from demandhouse.commands.report import report
from demandhouse.errors import UserError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on this one.
        except (UserError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, commands=[build, check, dbt, export, init, report])
@click.version_option(package_name="demandhouse")
def main() -> None:
    """A demand-forecasting warehouse in one DuckDB file.

    The file is DEMANDHOUSE_WAREHOUSE, or else warehouse.duckdb in the current folder.
    """

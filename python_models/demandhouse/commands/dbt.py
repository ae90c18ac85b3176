import click

from demandhouse.commands.dbt_arguments import PASS_TO_DBT
from demandhouse.warehouse.location import Warehouse


@click.command(context_settings=PASS_TO_DBT)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="COMMAND [DBT OPTIONS]")
def dbt(arguments: tuple[str, ...]) -> None:
    """Run any dbt command on the warehouse, such as `test` or `docs generate`."""
    from demandhouse.warehouse.runner import run_plain_dbt

    run_plain_dbt(Warehouse.from_environment(), arguments)

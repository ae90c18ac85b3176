import click

from demandhouse.commands.dbt_arguments import PASS_TO_DBT, split_data_folder
from demandhouse.errors import UserError
from demandhouse.warehouse.location import Warehouse


@click.command(context_settings=PASS_TO_DBT)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[DATA] [DBT OPTIONS]")
def check(arguments: tuple[str, ...]) -> None:
    """Show how each file in DATA will be read, and what is wrong. Publishes nothing."""
    # These take seconds to import, which --help and the other commands need not wait for.
    from demandhouse.reading.summary import summarise
    from demandhouse.warehouse.runner import scratch_build

    data, options = split_data_folder(arguments)
    selection = [
        "--select",
        "+stg_fault_message +stg_file_findings",
        "--exclude-resource-type",
        "test",
    ]
    with scratch_build(Warehouse.from_environment(), data, [*selection, *options]) as staged:
        staged.execute("set search_path = 'raw,staging'")
        [(folder,)] = staged.sql("select data_folder from raw_settings").fetchall()
        click.echo(f"Reading {folder}\n\n{summarise(staged)}\n")
        [(faults,)] = staged.sql("select message from stg_fault_message").fetchall()
        [(tables,)] = staged.sql("select count(table_name) from raw_files").fetchall()
    if faults:
        raise UserError(faults)
    if not tables:
        raise UserError(f"{folder} holds no table file. Name the folder that holds your exports.")
    click.echo("Nothing here stops a build.")

import os
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from demandhouse.errors import UserError
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.stored import has_table, open_read_only

if TYPE_CHECKING:
    from demandhouse.warehouse.in_memory import InMemory


@click.command()
@click.argument("data", type=click.Path(path_type=Path), required=False)
@click.option("--vars", "variables", default="", help="Settings, such as '{time_zone: UTC}'.")
def check(data: Path | None, variables: str) -> None:
    """Show how each file in DATA will be read, and what is wrong. Publishes nothing."""
    # These are slow to import, which --help and the other commands need not wait for.
    from demandhouse.reading.summary import summarise

    models = _staged(Warehouse.from_environment(), data, variables)
    with models.connection as staged:
        faults = "\n".join(_refusals(models))
        [(folder,)] = staged.sql("select data_folder from raw_settings").fetchall()
        click.echo(f"Reading {folder}\n\n{summarise(staged)}\n")
        [(tables,)] = staged.sql("select count(table_name) from raw_files").fetchall()
    if faults:
        raise UserError(faults)
    if not tables:
        raise UserError(f"{folder} holds no table file. Name the folder that holds your exports.")
    click.echo("Nothing here stops a build.")


def _refusals(models: InMemory) -> Iterator[str]:
    """The messages with which a build would stop."""
    for gate in ("stg_gate", "stg_side_gate"):
        try:
            models.table(gate)
        except UserError as error:
            yield str(error)


def _staged(warehouse: Warehouse, data: Path | None, variables: str) -> InMemory:
    """The warehouse only supplies its data folder, if none is named, and undated files' dates."""
    from demandhouse.warehouse.data_folder import DATA_VARIABLE, choose_data_folder, configure_run
    from demandhouse.warehouse.in_memory import InMemory
    from demandhouse.warehouse.variables import read_variables

    is_named, last_files = data is not None or os.environ.get(DATA_VARIABLE), None
    # A folder can be checked while the warehouse is being written.
    with suppress(UserError) if is_named else nullcontext():
        if warehouse.path.exists():
            with open_read_only(warehouse.path) as connection:
                data = data or choose_data_folder(connection)
                if has_table(connection, "marts", "rpt_input_files"):
                    last_files = connection.table("marts.rpt_input_files").to_arrow_table()
    if data:
        os.environ[DATA_VARIABLE] = str(data)
    warehouse.make_work_folder()
    models = InMemory(warehouse.work_folder)
    if last_files is not None:
        models.connection.execute("create schema marts")
        models.given("marts.rpt_input_files", last_files)
    config = configure_run(models.connection, read_variables(variables))
    models.given("raw_settings", config.to_table())
    models.ref("stg_file_findings")
    return models

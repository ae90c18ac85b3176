from importlib.resources import files
from pathlib import Path

import click

from demandhouse.errors import UserError


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Start a data folder, with a commented demandhouse.yml and synthetic example files.

    A folder that already holds files gets only the demandhouse.yml.
    """
    # These import pandas, which --help and the other commands need not wait for.
    from demandhouse.config.load import CONFIG_NAME
    from demandhouse.warehouse.examples import write_examples

    config = folder / CONFIG_NAME
    if config.exists():
        raise UserError(f"{config} already exists. Nothing was changed.")
    folder.mkdir(parents=True, exist_ok=True)
    if all(path.name.startswith(".") for path in folder.iterdir()):
        names = write_examples(folder)
        click.echo(f"Wrote synthetic examples of each table: {', '.join(names)}.")
        click.echo("Delete them when you add your own exports.")
    config.write_bytes(files("demandhouse.warehouse").joinpath("example_config.yml").read_bytes())
    click.echo(f'Wrote {config}. Next: demandhouse check "{folder}"')

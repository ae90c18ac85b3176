from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.speed import cases

_SYNTHETIC = {case.__name__: case for case in (cases.gm11, cases.demo, cases.reading, cases.chain)}
_PUBLIC = {"vn2": cases.vn2, "online-retail": cases.online_retail}
_CASES = _SYNTHETIC | _PUBLIC


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(_CASES))
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that holds vn2 and online-retail. Without it, they are left out.",
)
def speed(names: tuple[str, ...], data: Path | None) -> None:
    """Time builds and their parts. Run it on an otherwise idle machine."""
    for name in names or (_CASES if data else _SYNTHETIC):
        if name in _PUBLIC and not (data and (data / name).is_dir()):
            raise click.ClickException(f"{name} needs --data, with a folder {name} in it.")
        with TemporaryDirectory() as scratch:
            click.echo(f"{name}: {_CASES[name](Path(scratch), data or Path())}")

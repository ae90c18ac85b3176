from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.builds import checked_out
from benchmarks.speed import cases

_SYNTHETIC = (cases.gm11, cases.small, cases.demo, cases.reading, cases.chain, cases.transfers)
_PUBLIC = {"vn2": cases.vn2, "online-retail": cases.online_retail, "nightly": cases.nightly}
_CASES = {case.__name__: case for case in _SYNTHETIC} | _PUBLIC


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(_CASES))
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that holds vn2 and online-retail. Without it, their cases are left out.",
)
@click.option("--against", metavar="COMMIT", help="Run small and chain on this commit too.")
def speed(names: tuple[str, ...], data: Path | None, against: str | None) -> None:
    """Time builds and their parts. Run it on an otherwise idle machine."""
    for name in names or [name for name in _CASES if data or name not in _PUBLIC]:
        needed = "vn2" if name == "vn2" else "online-retail"
        if name in _PUBLIC and not (data and (data / needed).is_dir()):
            raise click.ClickException(f"{name} needs --data, with a folder {needed} in it.")
        with TemporaryDirectory() as scratch:
            other = checked_out(against, Path(scratch, "commit")) if against else None
            click.echo(f"{name}: {_CASES[name](cases.Bench(Path(scratch), data or Path(), other))}")

"""Input that can't be reached, or that changes under the build, stops it by name."""

import errno
import os

import duckdb
import pytest

from demandhouse.reading import delimited
from support.exports import exports, faults

SALES = "date,skc,units,revenue\n2025-01-31,A,2,50\n"


@pytest.fixture
def shut_folder(monkeypatch):
    """Root can list any folder, so the refusal is put where the system would give it."""
    scandir = os.scandir

    def refusing(path):
        if str(path).endswith("north"):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)


def test_an_unreadable_folder_stops_the_build(tmp_path, shut_folder):
    models = exports(tmp_path, {"sales/south.csv": SALES, "sales/north/a.csv": SALES})
    with pytest.raises(duckdb.Error, match=r"sales/north: it can't be opened \(Permission denied"):
        models.ref("stg_sales")


@pytest.mark.parametrize("target", ["unmounted", "north"], ids=["dead", "loop"])
def test_a_link_that_leads_nowhere_stops_the_build(tmp_path, target):
    (tmp_path / "north").symlink_to(target)
    [(place, fault)] = faults(exports(tmp_path, {"sales.csv": SALES})).items()
    assert place == "north"
    assert "Mend the link" in fault


def test_what_is_hidden_or_ignored_need_not_be_readable(tmp_path, shut_folder):
    for name in (".link", "old"):
        (tmp_path / name).symlink_to("gone")
    files = {"sales.csv": SALES, "north/a.csv": SALES}
    assert faults(exports(tmp_path, files, "ignore: [north, old]")) == {}


@pytest.mark.parametrize(
    "replacement", ["date,skc,revenue,units\n2025-01-31,A,50,2\n", "date\n2025-01-31\n", None]
)
def test_a_file_replaced_after_the_survey_stops_the_build(tmp_path, replacement):
    models = exports(tmp_path, {"sales.csv": SALES})
    models.ref("raw_files")
    file = tmp_path / "sales.csv"
    surveyed = file.stat()
    file.unlink()
    if replacement:
        file.write_text(replacement)
        os.utime(file, ns=(surveyed.st_atime_ns, surveyed.st_mtime_ns))  # As `cp -p` would.
    with pytest.raises(duckdb.Error, match=r"sales\.csv: it changed while it was being read"):
        models.ref("stg_sales")


def test_a_file_that_grows_as_it_is_read_stops_the_build(tmp_path, monkeypatch):
    def read_then_grow(path, source):
        yield from read_blocks(path, source)
        with path.open("a") as file:
            file.write("2025-02-01,A,1,25\n")

    read_blocks = delimited.read_blocks
    monkeypatch.setattr(delimited, "read_blocks", read_then_grow)
    assert "it changed" in faults(exports(tmp_path, {"sales.csv": SALES}))["sales.csv"]

import shutil
from datetime import date

import duckdb
import pytest

from demandhouse.report.page import render
from demandhouse.report.wording import Wording


@pytest.fixture
def marts(demo_build, tmp_path):
    """A copy of the demo's warehouse, for the test to change."""
    with duckdb.connect(shutil.copy(demo_build.warehouse, tmp_path)) as connection:
        connection.execute("use marts")
        yield connection


@pytest.fixture
def show(marts, tmp_path, visit):
    """Opens the report of `marts` as they now are."""

    def open_report(language="en", **options):
        path = tmp_path / f"{language}.html"
        path.write_text(render(marts, Wording(language), date(2026, 1, 2)), "utf-8")
        return visit(path, **options)

    return open_report

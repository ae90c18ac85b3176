import shutil

import pytest

from support.miniature import Site, assemble


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    return assemble(tmp_path_factory.mktemp("miniature") / "dbt_project")


@pytest.fixture(scope="session")
def first_site(project, tmp_path_factory):
    site = Site(project, tmp_path_factory.mktemp("first"))
    site.run("dbt build", units=1)
    return site


@pytest.fixture
def new_site(project, tmp_path):
    # Characters that mean something in a URL or in SQL.
    return Site(project, tmp_path / "Q3 #2 it's 销售")


@pytest.fixture
def site(first_site, new_site):
    """A site whose warehouse holds 1 unit, as of 2025-06-01."""
    shutil.copyfile(first_site.file, new_site.file)
    return new_site

import os
import shutil

import duckdb
import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visit(browser):
    """Opens a report offline. The test fails if the page logs an error or asks for anything."""
    context, faults = browser.new_context(offline=True), []

    def open_page(path, width=1280):
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.set_viewport_size({"width": width, "height": 900})
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url != path.as_uri() and faults.append(sent.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    context.close()
    assert faults == []


@pytest.fixture
def marts(demo_build, tmp_path):
    """A copy of the demo's warehouse, for the test to change."""
    with duckdb.connect(shutil.copy(demo_build.warehouse, tmp_path)) as connection:
        connection.execute("use marts")
        yield connection

import os
import shutil
from datetime import date

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from demandhouse.report.page import render
from demandhouse.report.wording import Wording


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


def is_outside(url, path):
    return url.partition("#")[0] != path.as_uri() and not url.startswith("blob:")


@pytest.fixture
def visit(browser):
    """Opens a report offline. The test fails if the page logs an error or asks for anything."""
    context, faults = browser.new_context(offline=True, has_touch=True), []

    def open_page(path, width=1280, choices=""):
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.set_viewport_size({"width": width, "height": 900})
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: is_outside(sent.url, path) and faults.append(sent.url))
        page.goto(path.as_uri() + choices)
        page.wait_for_selector("body[data-ready]")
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


@pytest.fixture
def show(marts, tmp_path, visit):
    """Opens the report of `marts` as they now are."""

    def open_report(language="en", **options):
        path = tmp_path / f"{language}.html"
        path.write_text(render(marts, Wording(language), date(2026, 1, 2)), "utf-8")
        return visit(path, **options)

    return open_report

"""Headless Chromium, offline."""

import os
import shutil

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

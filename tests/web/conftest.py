from urllib.parse import urlencode

import pytest
from playwright.sync_api import sync_playwright

from support import program, serving


@pytest.fixture(scope="session")
def server():
    """`pokerhands serve` on a free port of loopback. It must have nothing to complain of."""
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    # The headless shell is the same engine, at half the cost of each page.
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, server):
    """Opens a view. Nothing may go wrong in a script or be loaded from elsewhere."""
    pages, faults = [], []

    def open_view(view="table", device=None, link=None, **fields):
        page = browser.new_page(**device or {})
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "ERR_FAILED" in line.text or faults.append(line))
        page.on(
            "request", lambda request: request.url.startswith(server.url) or faults.append(request)
        )
        page.goto(f"{server.url}/" + (link or f"#{view}?{urlencode(fields)}"))
        pages.append(page)
        return page

    yield open_view
    for page in pages:
        page.close()
    assert faults == []

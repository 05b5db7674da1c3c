"""Real Chromium, real Pyodide, and the built site served under a sub-path."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import Host, launch_for_tests


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_for_tests(playwright)


@pytest.fixture
def host(built):
    with Host(built) as running:
        yield running


@pytest.fixture
def problems():
    """Console errors and requests to other hosts. A test that expects some empties the list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def service_workers():
    """Off unless a test module says otherwise: each context would download the whole site."""
    return "block"


@pytest.fixture
def context(browser, host, problems, service_workers):
    context = browser.new_context(
        base_url=host.url,
        viewport={"width": 1280, "height": 800},
        reduced_motion="reduce",
        service_workers=service_workers,
    )
    context.set_default_timeout(30_000)
    context.on("console", lambda message: message.type == "error" and problems.append(message.text))
    context.on("weberror", lambda error: problems.append(str(error.error)))
    inside = (host.url, f"blob:{host.origin}", "data:")
    context.on("request", lambda request: request.url.startswith(inside) or problems.append(request.url))
    yield context
    context.close()


@pytest.fixture
def page(context):
    return context.new_page()

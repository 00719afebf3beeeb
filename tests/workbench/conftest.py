import html
import re
import shutil
from pathlib import Path

import pytest

from nl2ca.workbench.server import create_app

TOKEN = "a-token"


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(Path(__file__).parents[1] / "formats/2", tmp_path / "agent"))


@pytest.fixture
def visit():
    """A browser that has been to the address with the token."""
    apps = []

    def visit(folder):
        apps.append(create_app(folder, TOKEN))
        client = apps[-1].test_client()
        client.get(f"/job?token={TOKEN}")
        return client

    yield visit
    for app in apps:
        if job := app.extensions["desk"].job:
            job.stop()


@pytest.fixture
def client(visit, folder):
    return visit(folder)


@pytest.fixture
def listed(client):
    def listed(**query):
        page = client.get("/", query_string=query).text
        found = re.findall(
            r'data-place="(\d+),(\d+)" data-seen="(\w+)".*?<blockquote.*?>(.*?)</blockquote>', page, re.S
        )
        return [
            ({"place": [int(d), int(s)], "seen": seen}, html.unescape(re.sub("<.*?>", "", text)))
            for d, s, seen, text in found
        ]

    return listed


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def context(browser):
    """Tabs in which no script fails, and which ask nothing of another host."""
    errors, addresses, context = [], [], browser.new_context()
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: addresses.append(request.url))
    yield context
    context.close()
    assert errors == []
    assert all(address.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")) for address in addresses)

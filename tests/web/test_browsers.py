"""Each view in Firefox and WebKit, and under axe-core."""

import os
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from browsing import PHONE, settled
from support import ROOT, THOROUGH, program, wait_until

pytestmark = pytest.mark.everyday(1)

AXE = ROOT / "node_modules/axe-core/axe.min.js"
COMPLAINTS = ".mistake:not(:empty, [data-for=exercise]), #notice:not(:empty)"
# Each is a link, a button to press there, and what it then shows.
VIEWS = [
    (
        "#table?cards0=Ah+Kh&cards1=QsQd,JJ:0&board=7h+2h&pot=9&call=5",
        "#deck [data-card='9c']",
        "54.14%",
    ),
    (
        "#table?cards0=Ah+Kh&cards1=Qs+Qd&board=7h+2h+9c+3c&bets=1&bet0=5&bet1=9",
        "[data-next=Kd]",
        "kings beat queens",
    ),
    ("#ranges?range=QQ%2B,98s,AK:0.5&board=Ks+7h+2h", "#hits [data-key=set]", "set, 3 combos"),
    (
        "#counting?exercise=A+card+is+drawn.+Find+the+chance+that+(a)+it+is+red+(b)+it+is+blorp.",
        "#frequencies [value='two pair']",
        "4.7539%, odds",
    ),
    ("#draw?cards=As+Ks+Qs+Js", "#draw .deck [data-card='3s']", "12.4255"),
]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    (folder / "user.js").write_text(f'user_pref("marionette.port", {(port := free_port())});')
    with running(
        program("firefox-esr", "firefox"),
        "--headless",
        "--marionette",
        "--no-remote",
        "--profile",
        folder,
    ):
        client = Marionette("127.0.0.1", port=port)
        client.raise_for_port(timeout=60)
        client.start_session()
        yield client.navigate, client.execute_script
        client.delete_session()


@contextmanager
def webkit(_):
    with running(program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = Service(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver.get, driver.execute_script


@pytest.mark.filterwarnings("ignore")  # the drivers' own
@pytest.mark.parametrize("start", [firefox, webkit])
def test_each_view_in_another_browser(start, server, tmp_path):
    with start(tmp_path) as (visit, run):
        for number, (link, button, words) in enumerate(VIEWS):
            visit(f"{server.url}/?{number}{link}")
            find = f'document.querySelector("{button}")'
            wait_until(lambda: run(f'return {find} && !document.querySelector("[aria-busy]")'))  # noqa: B023
            run(f"{find}.click()")
            wait_until(lambda: words in run("return document.body.innerText"))  # noqa: B023
            assert run(f'return document.querySelector("{COMPLAINTS}")') is None


@pytest.mark.skipif(not (THOROUGH or AXE.exists()), reason="axe-core comes with `make lint`")
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_view_passes_axe(visit, scheme, device):
    for link, button, words in VIEWS:
        page = visit(device=device | {"color_scheme": scheme}, link=link)
        page.locator(button).wait_for()
        settled(page).locator(button).click()
        page.get_by_text(words).first.wait_for()
        settled(page).evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run({ preload: false })")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

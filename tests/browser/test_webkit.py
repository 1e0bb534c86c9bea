"""A hand, a drill and a question in Safari's engine."""

import subprocess
from contextlib import closing
from random import Random

import pytest

from agents import loading
from drills.models import DrillAnswer
from table import shuffle
from table.models import DealtHand
from tests.browser.webkit import WebKit
from tests.hosting.conftest import needs
from tests.table.fakes import FakeAgent
from tools.servers import Server

pytestmark = [pytest.mark.django_db(transaction=True), needs("WebKitWebDriver"), needs("Xvfb")]

COLOURS = """const { color, backgroundColor } = getComputedStyle(arguments[0]);
return [color, backgroundColor]"""


@pytest.fixture
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(live_server, display, tmp_path):
    folders = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME"), str(tmp_path))
    command = ("WebKitWebDriver", "--port={port}")
    with (
        Server(tmp_path, settings={"DISPLAY": display, **folders}, command=command) as driver,
        closing(WebKit(driver.port, live_server.url)) as webkit,
    ):
        yield webkit


def test_a_hand_a_drill_and_a_question(webkit, monkeypatch):
    monkeypatch.setattr(shuffle, "RANDOM", Random(3))
    monkeypatch.setattr(loading, "load", lambda agent_id: FakeAgent())

    webkit.goto("/table/")
    webkit.click("button", "Deal me in")
    white, slate = "rgb(255, 255, 255)", "rgb(38, 50, 47)"
    assert webkit.evaluate(COLOURS, webkit.find(".calls")) == [white, slate]
    webkit.click(".opens-settings")
    webkit.click("#settings [value=instant]")
    webkit.find("[data-pace=instant]")
    webkit.click("#settings .closes button")
    for board in range(3, 6):
        webkit.click(".calls")
        webkit.find(f".felt .board .card:nth-child({board}):not(.empty)")
    webkit.click(".calls")
    webkit.find(".ending", "wins")
    assert DealtHand.objects.get().over

    webkit.goto("/drills/who-wins/new/")
    webkit.click(".options button")
    webkit.click("#next")
    webkit.find("#round", "2 of 10")
    assert DrillAnswer.objects.count() == 1

    webkit.goto("/check/?hero=AsAh&board=2c7d9h")
    webkit.type("#villain", "KK")
    webkit.find("#answer", "91.6%")
    assert webkit.evaluate(COLOURS, webkit.find(".grid > [data-figure]"))[1] != "rgba(0, 0, 0, 0)"

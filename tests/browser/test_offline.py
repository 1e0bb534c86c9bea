"""The service worker, against a server that really stops."""

import time

import pytest
from playwright.sync_api import expect

from drills.makers import DRILLS
from drills.models import Answer
from matiz_site.offline import version
from poker.models import Player
from tests.browser.drilling import OPTIONS, Server, answer, finish_round, open_drill

pytestmark = pytest.mark.django_db(transaction=True)

KEYS = "async (name) => (await (await caches.open(name)).keys()).map((key) => key.url)"


@pytest.fixture
def server(settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def page(server, open_page, console_errors):
    """A visitor who has seen Home once, and nothing else."""
    page = open_page(base_url=f"http://localhost:{server.port}", service_workers="allow")
    until(page, lambda: len(stored(page, "rounds")) == 5 * len(DRILLS))
    yield page
    page.context.close()
    console_errors[:] = [error for error in console_errors if "fetching the script" not in error]


def until(page, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(50)


def stored(page, name):
    return page.evaluate(KEYS, f"matiz-{name}")


def versions(page):
    names = page.evaluate("caches.keys()")
    return [name.removeprefix("matiz-pages-") for name in names if "pages" in name]


def cold_start(page):
    """Stop the worker, and forget the cookies and all that the browser cached by itself."""
    session = page.context.new_cdp_session(page)
    for command in (
        "Network.clearBrowserCache",
        "ServiceWorker.enable",
        "ServiceWorker.stopAllWorkers",
    ):
        session.send(command)
    page.context.clear_cookies()
    page.goto("/")


def test_every_drill_is_finished_offline_and_then_counted_once(server, page):
    server.stop()
    cold_start(page)
    for path, heading in [
        ("/rankings/", "rankings"),
        ("/about/", "Matiz"),
        ("/check/", "needs the server"),
    ]:
        page.goto(path)
        expect(page.locator("h1")).to_contain_text(heading)
    scores = {}
    for drill in DRILLS.values():
        open_drill(page, drill.name)
        answer(page)
        page.reload()
        expect(page.locator(".working")).to_be_visible()
        page.locator("#next").click()
        path, scores[drill.slug] = finish_round(page, hands=9)
    summary = page.locator("#round").inner_text()
    assert (len(stored(page, "queue")), Player.objects.count()) == (70, 0)

    server.mute.add("/drills/queue/")
    server.start()
    page.goto("/progress/")
    assert (Answer.objects.count(), len(stored(page, "queue"))) == (50, 70)
    server.mute.clear()
    page.reload()
    expect(page.get_by_text("70 answers in all")).to_be_visible()
    assert (Player.objects.count(), stored(page, "queue")) == (1, [])
    assert scores == {
        slug: Answer.objects.filter(drill=slug, correct=True).count() for slug in DRILLS
    }

    until(
        page, lambda: not stored(page, "begun") and len(stored(page, "rounds")) == 5 * len(DRILLS)
    )
    page.goto(path)
    assert path in server.requests
    assert page.locator("#round").inner_text() == summary


def test_five_rounds_are_unseen_and_then_the_server_is_needed(server, page):
    server.stop()
    open_drill(page, "Position")
    paths = set()
    for _ in range(5):
        paths.add(finish_round(page)[0])
        page.locator("#again").click()
    assert len(paths) == 5
    expect(page.locator("h1")).to_contain_text("needs the server")


def test_an_answer_given_as_the_connection_drops_is_kept(server, page):
    open_drill(page, "Equity")
    expect(page.locator(OPTIONS).first).to_be_visible()
    server.stop()
    page.locator(OPTIONS).first.click()
    expect(page.locator("h1")).to_contain_text("needs the server")
    server.start()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".mark")).to_be_visible()
    assert Answer.objects.count() == 1


def test_delete_clears_the_queue_too(server, page):
    open_drill(page, "Outs")
    answer(page)
    server.stop()
    open_drill(page, "Equity")
    answer(page)
    server.broken.add("/drills/queue/")
    server.start()
    page.goto("/progress/")
    assert len(stored(page, "queue")) == 1
    page.get_by_text("Delete everything").click()
    page.get_by_role("button", name="Delete all my data").click()
    expect(page.get_by_text("has been deleted")).to_be_visible()
    server.broken.clear()
    page.reload()
    assert (stored(page, "queue"), Player.objects.count()) == ([], 0)


def test_an_update_that_fails_halfway_leaves_the_old_version_and_the_queue(
    server, page, monkeypatch
):
    old, old_rounds = version.current(), stored(page, "rounds")
    server.stop()
    open_drill(page, "Outs")
    answer(page)

    monkeypatch.setattr(version, "current", lambda: "new")
    stylesheet = page.locator("link[href*=drills]").get_attribute("href")
    server.broken |= {stylesheet, "/drills/queue/"}
    server.requests.clear()
    server.start()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("/")
    until(page, lambda: stylesheet in server.requests and versions(page) == [old])
    server.stop()
    page.goto("/drills/outs/new/")
    expect(page.get_by_text("Hand 2 of 10")).to_be_visible()
    answer(page)

    server.broken.remove(stylesheet)
    server.start()
    page.goto("/")
    until(page, lambda: versions(page) == ["new"])
    until(page, lambda: len(set(stored(page, "rounds")) & set(old_rounds)) == 1)  # the one begun
    assert (len(stored(page, "queue")), Answer.objects.count()) == (2, 0)
    server.broken.clear()
    page.goto("/progress/")
    expect(page.get_by_text("2 answers in all")).to_be_visible()

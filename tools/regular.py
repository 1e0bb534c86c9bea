"""A made-up player who uses every part of Matiz, and remembers what the server acknowledged."""

import json
import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from drills.makers import DRILLS
from poker.engine import cards_text
from poker.engine.cards.deck import DECK
from tools.visitor import Fields, Form, Markup, Page, Visitor

FRAGMENT = {"HX-Request": "true", "HX-Request-Type": "partial"}
PATIENCE_SECONDS = 120
STALE = 409  # the Table's reply to a move that it already has


class RefusedError(Exception):
    pass


class Timing(NamedTuple):
    kind: str
    status: int
    seconds: float


@dataclass
class Acknowledged:
    answers: dict[str, str] = field(default_factory=dict)  # the choice, by the question's address
    moves: dict[tuple[int, int], str] = field(default_factory=dict)  # by hand id and step
    spots: dict[tuple[int, int], str] = field(default_factory=dict)  # by hand and decision
    deals: int = 0


class Regular(Visitor):
    """Each request goes to any of `ports`, and is sent again for as long as no reply comes."""

    double_taps = 0.1

    def __init__(self, ports: Sequence[int], seed: int) -> None:
        super().__init__(ports[0])
        self.ports, self.random = ports, Random(seed)
        self.timings: list[Timing] = []
        self.acknowledged = Acknowledged()
        self.retries = 0
        self._kind = ""
        self._table: Page | None = None

    def act(self) -> None:
        acts = {
            self.check: 5,
            self.check_many: 1,
            self.drill: 5,
            self.drill_offline: 0.2,
            self.play: 6,
            self.real_hand: 2,
            self.look_back: 1,
            self.read: 1,
        }
        self.random.choices(list(acts), list(acts.values()))[0]()

    def try_everything(self) -> list[Page]:
        """Some of each screen that keeps something, for pages that only a player can see."""
        pages = [self.drill(), self.real_hand()]
        self.drill_offline()
        while self.acknowledged.deals < 2:
            pages.append(self.play())
        return pages

    def check(self) -> None:
        cards = self.random.sample(DECK, 7)
        villain = self.random.choice([cards_text(cards[5:]), "15%", "40%"])
        self._ask(
            "Check a hand",
            hero=cards_text(cards[:2]),
            board=cards_text(cards[2:5]),
            villain=villain,
        )

    def check_many(self) -> None:
        hero = cards_text(self.random.sample(DECK, 2))
        self._ask("Check, three-way pre-flop", hero=hero, villain="15%", villain2="30%")

    def drill(self) -> Page:
        self._kind = "Drill question"
        page = self.get(f"/drills/{self.random.choice(list(DRILLS))}/new/")
        form = form_with("ticket", page.markup)
        choice = self.random.choice([each for each in form.buttons if each] or [{"choice": "25"}])
        reply = self._tap("Drill answer", form, choice)
        self.acknowledged.answers[form.action] = choice["choice"]
        return reply

    def drill_offline(self) -> None:
        self._kind = "Offline pack"
        pack = json.loads(self.get(f"/drills/packs/{self.random.choice(list(DRILLS))}/").text)
        queued = [
            form_with("ticket", Markup("/", question["question"])).fields
            | {
                "id": question["id"],
                "choice": self.random.choice(list(question["choices"]) or ["25"]),
            }
            for question in pack["rounds"][0]["questions"]
        ]
        self._kind = "Offline queue"
        token = json.loads(self.get("/drills/queue/").text)["csrf"]
        form = Form("POST", "/drills/queue/", {"csrfmiddlewaretoken": token})
        self._tap("Offline queue", form, {"answers": json.dumps(queued)})
        self.acknowledged.answers |= {answer["id"]: answer["choice"] for answer in queued}

    def play(self) -> Page:
        """Make one move at the Table, or ask for the next hand."""
        self._kind = "Table page"
        page = self._table or self.get("/table/")
        form = next(f for f in page.markup.forms if f.action.endswith(("/deal/", "/move/")))
        if hand := re.search(r"/(\d+)/move/", form.action):
            move = self._move(form)
            self._table = self._tap("Table move", form, move)
            self.acknowledged.moves[int(hand[1]), int(form.fields["step"])] = move["move"]
        else:
            self._table = self._tap("Table deal", form, {"after": form.fields.get("after", "0")})
            self.acknowledged.deals += 1
        return self._table

    def real_hand(self) -> Page:
        self._kind = "Real hands spot"
        form = form_with("move", self.get("/real-hands/next/").markup)
        move = self._move(form)
        self._tap("Real hands answer", form, move)
        hand, decision = map(int, re.findall(r"\d+", form.action))
        self.acknowledged.spots[hand, decision] = move["move"]
        self._kind = "Real hands reveal"
        return self.get(f"{form.action}reveal/")

    def look_back(self) -> None:
        self._kind = "Progress and results"
        self.get(self.random.choice(["/progress/", "/table/results/", "/drills/"]))

    def read(self) -> None:
        self._kind = "Home and other pages"
        self.get(self.random.choice(["/", "/rankings/", "/about/"]))

    def send(
        self, method: str, address: str, body: str = "", headers: Fields | None = None
    ) -> Page:
        start = time.perf_counter()
        while True:
            self.port = self.random.choice(self.ports)
            try:
                page = super().send(method, address, body, headers)
            except (OSError, HTTPException):
                if time.perf_counter() - start > PATIENCE_SECONDS:
                    raise
                self.retries += 1
                time.sleep(0.3)
                continue
            self.timings.append(Timing(self._kind, page.status, time.perf_counter() - start))
            if page.status >= 400 and page.status != STALE:
                raise RefusedError(f"{method} {address} gave {page.status}.")
            return page

    def _ask(self, kind: str, **question: str) -> None:
        self._kind = kind
        self.send("POST", "/check/", urlencode(question | {"pot": "100", "bet": "50"}), FRAGMENT)

    def _move(self, form: Form) -> Fields:
        return self.random.choice([*form.buttons, *[{"move": "call"}] * 3])

    def _tap(self, kind: str, form: Form, button: Fields) -> Page:
        """Now and then twice at once, as an impatient thumb does."""
        self._kind = kind
        request = ("POST", form.action, urlencode(form.fields | button), FRAGMENT)
        if self.random.random() >= self.double_taps:
            return self.send(*request)
        with ThreadPoolExecutor(2) as pool:
            taps = [pool.submit(self.send, *request) for _ in range(2)]
        return min((tap.result() for tap in taps), key=lambda page: page.status)


def form_with(name: str, markup: Markup) -> Form:
    """The form that has a field or a button of this name."""
    return next(
        form for form in markup.forms if any(name in part for part in [form.fields, *form.buttons])
    )

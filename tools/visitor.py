"""A browser without JavaScript, on loopback: it keeps cookies and submits the forms it is shown."""

import gzip
from dataclasses import dataclass, field
from email.message import Message
from functools import cached_property
from html.parser import HTMLParser
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin

from tools.servers import LOOPBACK

TIMEOUT_SECONDS = 60
Fields = dict[str, str]


@dataclass
class Form:
    method: str
    action: str
    fields: Fields = field(default_factory=dict)  # as it would be sent untouched
    buttons: list[Fields] = field(default_factory=list)  # what each named button adds


class Markup(HTMLParser):
    """The forms, links and assets of a page, with addresses from the site's root."""

    def __init__(self, address: str, html: str) -> None:
        super().__init__()
        self._address = address
        self.forms: list[Form] = []
        self.links: list[str] = []
        self.assets: list[str] = []
        self._form: Form | None = None
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        has = {name: value or "" for name, value in attrs}
        target = urljoin(self._address, has.get("href") or has.get("src") or has.get("action", ""))
        if tag == "a":
            self.links.append(target)
        elif tag == "link" or "src" in has:
            self.assets.append(target)
        elif tag == "form":
            self._form = Form(has.get("method", "get").upper(), target)
            self.forms.append(self._form)
        elif self._form and "name" in has and "disabled" not in has:
            entry = {has["name"]: has.get("value", "")}
            if tag == "button":
                self._form.buttons.append(entry)
            elif has.get("type") not in ("radio", "checkbox") or "checked" in has:
                self._form.fields |= entry

    def handle_endtag(self, tag: str) -> None:
        if tag == "form":
            self._form = None


@dataclass
class Page:
    address: str
    status: int
    headers: Message
    content: bytes

    @cached_property
    def text(self) -> str:
        return self.content.decode()

    @cached_property
    def markup(self) -> Markup:
        return Markup(self.address, self.text)


class Visitor:
    def __init__(self, port: int, headers: Fields | None = None) -> None:
        self.port = port
        self.headers = {"Accept-Encoding": "gzip", **(headers or {})}
        self.cookies = SimpleCookie()

    def get(self, address: str) -> Page:
        return self.follow(self.send("GET", address))

    def submit(self, form: Form, entries: Fields | None = None) -> Page:
        body = urlencode(form.fields | (entries or {}))
        if form.method == "GET":
            return self.get(f"{form.action.partition('?')[0]}?{body}")
        return self.follow(self.send("POST", form.action, body))

    def follow(self, page: Page) -> Page:
        return self.get(urljoin(page.address, to)) if (to := page.headers.get("Location")) else page

    def send(
        self, method: str, address: str, body: str = "", headers: Fields | None = None
    ) -> Page:
        """One request on a new connection, as a proxy makes it. No redirect is followed."""
        usual = {
            "Cookie": "; ".join(
                f"{name}={kept.coded_value}" for name, kept in self.cookies.items()
            ),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection = HTTPConnection(LOOPBACK, self.port, timeout=TIMEOUT_SECONDS)
        try:
            sent = usual | self.headers | (headers or {})
            connection.request(method, address.partition("#")[0], body.encode() or None, sent)
            reply = connection.getresponse()
            content = reply.read()
        finally:
            connection.close()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if reply.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        return Page(address, reply.status, reply.headers, content)

"""WebKit through Debian's `webkit2gtk-driver`: the little of WebDriver that one test needs."""

import json
import time
from http.client import HTTPConnection

from tools.servers import LOOPBACK

PATIENCE = 60  # seconds

# The element, once it is in sight and would take a tap.
READY = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find((each) =>
  document.readyState === "complete" && each.getClientRects().length
  && each.textContent.includes(words) && getComputedStyle(each).pointerEvents !== "none") ?? null"""


class WebKit:
    """One browser window. `site` is put before each path."""

    def __init__(self, port, site):
        self._port, self._site, self._path = port, site, "/session"
        self._path += "/" + self._send("", capabilities={})["sessionId"]

    def close(self):
        self._send("", "DELETE")

    def goto(self, path):
        self._send("/url", url=self._site + path)

    def evaluate(self, script, *arguments):
        return self._send("/execute/sync", script=script, args=arguments)

    def find(self, selector, words=""):
        """Wait for an element that holds the words, and return the driver's name for it."""
        deadline = time.monotonic() + PATIENCE
        while not (element := self.evaluate(READY, selector, words)):
            assert time.monotonic() < deadline, f"no {selector} with {words!r} appeared"
            time.sleep(0.05)
        return element

    def click(self, selector, words=""):
        self._act(selector, words, "click")

    def type(self, selector, text):
        self._act(selector, "", "value", text=text)

    def _act(self, selector, words, action, **body):
        [name] = self.find(selector, words).values()
        self._send(f"/element/{name}/{action}", **body)

    def _send(self, path, method="POST", **body):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)
        connection.request(method, self._path + path, json.dumps(body))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
            assert response.status == 200, value
        connection.close()
        return value

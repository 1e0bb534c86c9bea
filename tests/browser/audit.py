"""What every screen must satisfy, at every width and in both themes."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.layout import PHONES, WIDTHS, extra_width

HEIGHTS = {**PHONES, 1280: 800}
SCREENSHOTS = os.environ.get("MATIZ_SCREENSHOTS")
SCHEMES = ("light", "dark")

# axe-core takes most of the time, so it sees each layout once and each theme once.
AXE_LOOKS = {(320, "dark"), (1280, "light")}

# A tick box is as large as its label, and a link within a sentence is text (WCAG 2.5.5).
SMALL_CONTROLS = """() => {
  const inSentence = (link) => link.matches("a") && getComputedStyle(link).display === "inline"
    && link.parentNode.textContent.trim() !== link.textContent.trim();
  return [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.closest("[inert], .visually-hidden") && !inSentence(control))
    .map((control) => control.closest("label") ?? control)
    .map((target) => [target, target.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.95)
    .map(([target, box]) => `${box.width.toFixed()}×${box.height.toFixed()} px: `
      + target.outerHTML.slice(0, 100));
}"""

# The first two rows of a range's grid stand for the other eleven.
SERIOUS_FINDINGS = """async () => {
  const { violations } = await axe.run(
    { exclude: [".grid:not(.deck) > :nth-child(n + 27)"] },
    { resultTypes: ["violations"], preload: false },
  );
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(
    ({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).slice(0, 5).join("; ")}. `
      + nodes[0].failureSummary,
  );
}"""


class Audit:
    """Watches one page for as long as it lives, and gathers its `faults`.

    With MATIZ_SCREENSHOTS set to a folder, it saves there what axe-core saw.
    """

    def __init__(self, page, origin, console_errors):
        self.page, self.faults, self.paths = page, [], set()
        self._origin, self._console_errors, self._requested = origin, console_errors, []
        self._devtools = page.context.new_cdp_session(page)
        page.on("request", lambda request: self._requested.append(request.url))

    def inspect(self, state):
        """Resize the page as it stands, and switch its theme. It is left on the desktop."""
        found = []
        for width in WIDTHS:
            self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": width in PHONES})
            self.page.set_viewport_size({"width": width, "height": HEIGHTS[width]})
            for scheme in SCHEMES:
                self.page.emulate_media(color_scheme=scheme)
                found += [f"{width} {scheme}: {fault}" for fault in self._look(width, scheme)]
                if SCREENSHOTS and (width, scheme) in AXE_LOOKS:
                    path = Path(SCREENSHOTS, f"{state} {width}.png")
                    self.page.screenshot(path=path, full_page=True)
        self.faults += [f"{state}, {fault}" for fault in found + self._since_last_state()]

    def _look(self, width, scheme):
        if extra := extra_width(self.page):
            yield f"scrolls sideways by {extra} px"
        if width in PHONES:
            yield from (f"small control, {each}" for each in self.page.evaluate(SMALL_CONTROLS))
        if (width, scheme) in AXE_LOOKS:
            if not self.page.evaluate("'axe' in window"):
                self.page.evaluate(AXE_SCRIPT)
            yield from (f"axe-core {each}" for each in self.page.evaluate(SERIOUS_FINDINGS))

    def _since_last_state(self):
        found = [f"console error: {error}" for error in self._console_errors]
        for url in self._requested:
            if url.startswith(f"{self._origin}/"):
                self.paths.add(url.removeprefix(self._origin).partition("?")[0])
            else:
                found.append(f"request to another host: {url}")
        self._console_errors.clear()
        self._requested.clear()
        return found

// What is wrong with the page's layout as it stands: a list of sentences.
async (isTouch) => {
  const SMALLEST_TEXT = 11;
  const SMALLEST_CONTROL = 44;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const NEVER_SCROLLED_TO = "#prompt, .acts .button, .options .button, .keypad .button, .notice .button";

  const root = document.documentElement;
  const scope = document.querySelector("dialog:modal") ?? document.body;
  const style = (element, pseudo) => getComputedStyle(element, pseudo);
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("[inert], .visually-hidden, .skip");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(shows);
  const name = (element) =>
    `<${[element.localName, ...element.classList].join(".")}> "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}"`;

  // The part of a box that its scrolling or clipping ancestors let through.
  function clipped({ left, right, top, bottom }, element) {
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflow, position } = style(each);
      if (overflow !== "visible") {
        const edge = each.getBoundingClientRect();
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (position === "fixed") break;
    }
    return { left, right, top, bottom };
  }

  // A line's box is taller than its letters. A label laid over the page hides all that it covers.
  function textBoxes(element) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const { position, backgroundColor, fontSize } = style(element);
    if (texts.length && (position === "absolute" || element.closest(".oval")) && backgroundColor !== "rgba(0, 0, 0, 0)") {
      return [element.getBoundingClientRect()];
    }
    const slack = parseFloat(fontSize) / 5;
    return texts.flatMap((text) => {
      const range = new Range();
      range.selectNode(text);
      const lines = [...range.getClientRects()];
      return lines.map(({ left, right, top, bottom }) => ({ left, right, top: top + slack, bottom: bottom - slack }));
    });
  }

  const inSentence = (link) =>
    link.matches("a") && style(link).display === "inline" && link.parentNode.textContent.trim() !== link.textContent.trim();
  // A tick box is as large as its label, and a link within a sentence is text (WCAG 2.5.5).
  const controls = () =>
    all(CONTROLS)
      .filter((control) => !inSentence(control))
      .map((control) => control.closest("label") ?? control);

  // A text box may keep room at its end for a button.
  function controlBox(control) {
    const box = control.getBoundingClientRect().toJSON();
    if (control.matches("input")) box.right -= parseFloat(style(control).paddingRight);
    return box;
  }

  function* smallControls() {
    for (const control of isTouch ? controls() : []) {
      const { width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) < SMALLEST_CONTROL - 0.05) {
        yield `small control, ${width.toFixed()}×${height.toFixed()} px: ${name(control)}`;
      }
    }
  }

  function* smallText() {
    for (const element of all("*")) {
      const drawn = ["::before", "::after"].filter((pseudo) => /^"[^"]/.test(style(element, pseudo).content));
      for (const pseudo of textBoxes(element).length ? [null, ...drawn] : drawn) {
        const size = parseFloat(style(element, pseudo).fontSize);
        if (size && size < SMALLEST_TEXT - 0.01) yield `small text, ${size.toFixed(1)} px: ${name(element)}`;
      }
    }
  }

  function* outOfSight() {
    for (const element of all(NEVER_SCROLLED_TO)) {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      const over = (y) => document.elementFromPoint(left + width / 2, y);
      const seen = (y) => over(y) && (element.contains(over(y)) || over(y).contains(element));
      if (!seen(top + 2) || !seen(bottom - 2)) yield `out of sight: ${name(element)}`;
    }
  }

  // At the end of the page, a bar along the foot covers only what can never be scrolled clear of it.
  // A bar that sticks to the top is meant to have the page pass beneath it.
  function* overlaps() {
    const topBars = all("*").filter((each) => style(each).position === "sticky" && style(each).top !== "auto");
    const piece = (element, box, within) => ({
      element,
      bar: topBars.find((bar) => bar.contains(element)),
      ...clipped(box, within),
    });
    const pieces = [
      ...all("*").flatMap((each) => textBoxes(each).map((box) => piece(each, box, each))),
      ...controls().map((each) => piece(each, controlBox(each), each)),
    ].sort((a, b) => a.top - b.top);
    for (const [index, a] of pieces.entries()) {
      const offScreen = a.left < -1 || a.right > root.clientWidth + 1;
      if (offScreen && a.left < a.right) yield `cut off at the side: ${name(a.element)}`;
      for (const b of pieces.slice(index + 1)) {
        if (b.top >= a.bottom) break;
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - b.top;
        const nested = a.element.contains(b.element) || b.element.contains(a.element);
        if (Math.min(across, down) > 1.5 && a.bar === b.bar && !nested) {
          yield `overlap: ${name(a.element)} and ${name(b.element)}`;
        }
      }
    }
  }

  const wasAt = scrollY;
  scrollTo(0, 0);
  const faults = [...smallControls(), ...smallText(), ...outOfSight()];
  scrollTo(0, root.scrollHeight);
  if (scrollY) await new Promise(requestAnimationFrame); // for the page's scripts to see the scroll
  faults.push(...overlaps());
  scrollTo(0, wasAt);
  const extra = root.scrollWidth - root.clientWidth;
  return extra > 0 ? [`scrolls sideways by ${extra} px`, ...faults] : faults;
}

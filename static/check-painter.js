// Painting a range. A later term replaces an earlier one, so a stroke only appends terms such as
// "AKs:50%" to the text, and the server writes it back tidied.
"use strict";

(() => {
  const { form } = question;
  const STROKE_PAUSE = 50;
  const STEP_PIXELS = 6;
  let stroke = null;

  function paint(cell) {
    if (!stroke.area.contains(cell) || stroke.done.has(cell.textContent)) return;
    const { name, weight, shade, done } = stroke;
    done.add(cell.textContent);
    cell.className = shade;
    if (shade) cell.dataset.figure = weight;
    else delete cell.dataset.figure;
    const terms = [form.elements[name].value, `${cell.textContent}:${weight}`];
    question.write(name, terms.filter(Boolean).join(", "), { tidy: true });
    question.ask(stroke, STROKE_PAUSE);
  }

  form.addEventListener("pointerdown", (event) => {
    const cell = event.target.closest(".paintable i");
    if (!cell || event.button || !event.isPrimary) return;
    const editor = cell.closest("[data-edits]");
    let brush = editor.querySelector("[data-shade]:checked");
    // Starting on a cell that is already as the brush would leave it rubs out instead.
    if (cell.dataset.figure === brush.value) brush = editor.querySelector('[data-shade=""]');
    stroke = {
      name: editor.dataset.edits,
      area: cell.closest(".paintable"),
      weight: brush.value,
      shade: brush.dataset.shade,
      done: new Set(),
      last: event,
    };
    stroke.area.setPointerCapture(event.pointerId);
    paint(cell);
  });

  // A quick finger reports only now and then, so the cells between two reports are painted too.
  form.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    const { clientX: x, clientY: y } = stroke.last;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const steps = Math.ceil(Math.hypot(dx, dy) / STEP_PIXELS);
    for (let step = 1; step <= steps; step++) {
      paint(matiz.cellAt(x + (dx * step) / steps, y + (dy * step) / steps));
    }
    stroke.last = event;
  });

  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (stroke = null));

  form.addEventListener("input", ({ target }) => {
    if (!target.matches("[data-top]")) return;
    target.focus({ preventScroll: true }); // a swap leaves the focused control where it is
    question.write(target.closest("[data-edits]").dataset.edits, `${target.value}%`);
    question.ask(target, STROKE_PAUSE);
  });

  form.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-clear]")) return;
    question.write(target.closest("[data-edits]").dataset.edits, "", { tidy: true });
    question.ask(null);
  });

  // Beside the answer there is room to show a range's grid from the start.
  if (matchMedia("(min-width: 860px)").matches) {
    for (const editor of form.querySelectorAll("[data-is-range]")) editor.open = true;
  }
})();

// Check a hand: ask the server after each edit, and keep the address in step.
"use strict";

const question = (() => {
  const form = document.getElementById("question");
  const check = document.getElementById("check");
  const TYPING_PAUSE = 200;
  htmx.config.morphIgnore.push("open", "style"); // the player's doing, not the server's

  // Edits that the server has yet to make, by field. They ride along until it has.
  const edits = { set: new Map(), paint: new Map() };
  const earlier = new Map(); // by field, what Undo goes back to
  let timer, anchor;
  let gesture = null;
  let gestureInAddress = null;

  const pending = () =>
    Object.entries(edits).flatMap(([kind, byField]) => [...byField].map((edit) => [kind, edit.join("=")]));

  function forget(name) {
    for (const byField of Object.values(edits)) byField.delete(name);
  }

  // An answer to an older question would overwrite this edit, so it is never waited for.
  function hold() {
    clearTimeout(timer);
    htmx.trigger(form, "htmx:abort");
  }

  // Edits that share a `source`, such as the keys typed in one box, are one step for Back.
  function ask(source, delay = 0) {
    hold();
    matiz.outdate(form);
    const query = new URLSearchParams([...new FormData(form), ...pending()].filter(([, text]) => text));
    document.getElementById("share")?.setAttribute("data-copy-link", `${location.pathname}?${query}`);
    gesture = source;
    timer = setTimeout(() => htmx.trigger(form, "ask"), delay);
  }

  function write(name, text) {
    hold();
    form.elements[name].value = text;
    forget(name);
  }

  function paint(name, stroke) {
    edits.paint.set(name, `${edits.paint.get(name) ?? ""} ${stroke}`.trim());
  }

  function remember(name) {
    const state = [form.elements[name].value, edits.set.get(name), edits.paint.get(name)];
    earlier.set(name, [...(earlier.get(name) ?? []), state]);
  }

  function undo(name) {
    const [text, set, strokes] = earlier.get(name)?.pop() ?? [];
    if (text === undefined) return;
    write(name, text);
    if (set !== undefined) edits.set.set(name, set);
    if (strokes) paint(name, strokes);
    ask(null);
  }

  function set(edit) {
    const [name, text] = edit.split("=");
    if (["textarea", "hidden"].includes(form.elements[name]?.type)) remember(name);
    forget(name);
    edits.set.set(name, text);
    ask(null);
  }

  // A box shows all of its text, since a later term can cancel an earlier one.
  function fit(box) {
    box.style.height = "";
    if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }

  form.addEventListener("input", ({ target }) => {
    if (target.name === "set") {
      if (target.value) set(target.value);
      target.value = "";
    } else if (target.form && target.name) {
      forget(target.name);
      if (target.type === "textarea") fit(target);
      if (target.matches("select, [type=checkbox], [type=radio]")) ask(null);
      else ask(target, TYPING_PAUSE);
    }
  });

  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && event.target.matches("textarea")) {
      event.preventDefault();
      ask(event.target);
    }
  });

  form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    for (const edit of pending()) ctx.request.body.append(...edit);
  });

  // Whatever was touched last stays under the finger, however much grows or goes above it.
  check.addEventListener("pointerdown", ({ target }) => (anchor = target.closest("#question [id]")));
  let anchorTop;

  form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    anchorTop = anchor?.getBoundingClientRect().top;
    const address = ctx.hx.pushurl;
    const sameStep = gesture !== null && gesture === gestureInAddress;
    if (address && (sameStep || address === location.pathname + location.search)) {
      ctx.hx = { replaceurl: address };
    } else {
      gestureInAddress = gesture;
    }
  });

  // A morph leaves alone what the player has typed or ticked, but the server may have edited it.
  function settle() {
    for (const byField of Object.values(edits)) byField.clear();
    for (const control of form.elements) {
      if (control.type === "select-one") {
        control.selectedIndex = Math.max([...control.options].findIndex((option) => option.defaultSelected), 0);
      } else if (control.matches("[type=checkbox], [type=radio]")) {
        control.checked = control.defaultChecked;
      } else if (control.matches("textarea, input:not([type])") && control.value !== control.defaultValue) {
        control.value = control.defaultValue;
      }
    }
    for (const fault of form.querySelectorAll("details .error:not(:empty)")) fault.closest("details").open = true;
    form.querySelectorAll("textarea").forEach(fit);
    if (anchor?.offsetParent) scrollBy(0, anchor.getBoundingClientRect().top - anchorTop);
  }
  check.addEventListener("htmx:after:settle", ({ target }) => target === check && settle());
  form.querySelectorAll("textarea").forEach(fit);

  check.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.name === "set") {
      event.preventDefault();
      set(button.value);
    } else if (button?.dataset.types) {
      const box = button.previousElementSibling;
      box.focus();
      if (!box.value.endsWith(button.dataset.types)) write(box.name, box.value + button.dataset.types);
      if (button.dataset.types === "%") ask(box);
    }
  });

  return { form, ask, write, paint, remember, undo };
})();

// Check a hand: ask the server after each edit, and keep the address in step.
"use strict";

const question = (() => {
  const form = document.getElementById("question");
  const check = document.getElementById("check");
  const TYPING_PAUSE = 200;
  const PEEK_MARGIN = 85;
  htmx.config.morphIgnore.push("open", "data-away"); // the player's doing, not the server's

  // Edits that the server has yet to apply, by seat. They ride along until it has.
  const presets = new Map();
  const painted = new Set();
  let timer;
  let gesture = null;
  let gestureInAddress = null;

  // An answer to an older question would overwrite this edit, so it is never waited for.
  function hold() {
    clearTimeout(timer);
    htmx.trigger(form, "htmx:abort");
  }

  // Edits that share a `source`, such as the keys typed in one box, are one step for Back.
  function ask(source, delay = 0) {
    hold();
    gesture = source;
    timer = setTimeout(() => htmx.trigger(form, "ask"), delay);
  }

  function write(name, text, { tidy = false } = {}) {
    hold();
    form.elements[name].value = text;
    presets.delete(name);
    if (tidy) painted.add(name);
    else painted.delete(name);
  }

  function choosePreset(edit) {
    presets.set(edit.split("=")[0], edit);
    ask(null);
  }

  form.addEventListener("input", ({ target }) => {
    if (target.name === "set") {
      if (target.value) choosePreset(target.value);
      target.value = "";
    } else if (target.form && target.name) {
      presets.delete(target.name);
      painted.delete(target.name);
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
    for (const edit of presets.values()) ctx.request.body.append("set", edit);
    for (const name of painted) ctx.request.body.append("tidy", name);
  });

  form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    const address = ctx.hx.pushurl;
    const sameStep = gesture !== null && gesture === gestureInAddress;
    if (address && (sameStep || address === location.pathname + location.search)) {
      ctx.hx = { replaceurl: address };
    } else {
      gestureInAddress = gesture;
    }
  });

  check.addEventListener("htmx:after:settle", () => {
    presets.clear();
    painted.clear();
    for (const box of form.querySelectorAll("textarea")) {
      if (box.value !== box.defaultValue) box.value = box.defaultValue;
    }
    for (const field of form.querySelectorAll("details [aria-invalid]")) {
      field.closest("details").open = true;
    }
    placePeek();
  });

  check.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.name === "set") {
      event.preventDefault();
      choosePreset(button.value);
    } else if (button?.id === "peek") {
      document.getElementById("answer").scrollIntoView();
    }
  });

  // While the form is in view and the top of the answer is not, its gist floats over the page.
  function placePeek() {
    const { top } = document.getElementById("answer").getBoundingClientRect();
    const answerShows = top > -PEEK_MARGIN && top < innerHeight - 2 * PEEK_MARGIN;
    const formShows = form.getBoundingClientRect().bottom > PEEK_MARGIN;
    document.getElementById("peek").toggleAttribute("data-away", answerShows || !formShows);
  }
  for (const type of ["scroll", "resize", "toggle"]) addEventListener(type, placePeek, true);
  placePeek();

  return { form, ask, write };
})();

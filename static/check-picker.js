// The card picker. The page says which cards each field holds and how many it takes.
"use strict";

(() => {
  const picker = document.getElementById("picker");
  const keep = document.getElementById("picker-keep");
  const keys = [...picker.querySelectorAll("[data-card]")];
  const words = (text) => text.split(" ").filter(Boolean);
  // `old` is the entry that the first tap replaces, unless the player chooses to add to it.
  let opener, counts, old, picked, taken, step, unsent;

  function draw() {
    for (const key of keys) {
      key.setAttribute("aria-pressed", picked.includes(key.dataset.card));
      key.disabled = taken.includes(key.dataset.card) && !picked.includes(key.dataset.card);
    }
    const faceOf = (code) => keys.find((key) => key.dataset.card === code).firstChild;
    const shown = document.getElementById("picked");
    shown.replaceChildren(...[...old, ...picked].slice(-5).map((code) => faceOf(code).cloneNode(true)));
    shown.classList.toggle("stale", old.length > 0);
    keep.hidden = !old.length || old.length >= counts.at(-1);
  }

  // Half a hand is not asked about until the picker is closed on it, and nor is the next street.
  function choose(cards) {
    [old, picked] = [[], cards];
    question.write(opener.dataset.pick, picked.join(""));
    opener.dataset.cards = picked.join(" ");
    unsent = !counts.includes(picked.length) || opener.dataset.pick === "next";
    if (!unsent) question.ask(step);
    draw();
  }

  document.getElementById("check").addEventListener("click", ({ target }) => {
    if (!target.closest("[data-pick]")) return;
    opener = target.closest("[data-pick]");
    const others = [...question.form.querySelectorAll("[data-pick]")].filter((el) => el !== opener);
    const held = words(opener.dataset.cards);
    [old, picked] = target.closest(".empty") ? [[], held] : [held, []];
    counts = words(opener.dataset.counts).map(Number);
    taken = others.flatMap((other) => words(other.dataset.cards));
    step = Symbol();
    unsent = false;
    document.getElementById("picker-title").textContent = opener.dataset.title;
    draw();
    picker.showModal();
  });

  // It closes only on Done: closing itself would send the next tap to whatever lay beneath.
  picker.addEventListener("click", ({ target }) => {
    const card = target.closest("[data-card]")?.dataset.card;
    if (target.closest("#picker-clear")) choose([]);
    else if (target === keep) choose(old);
    else if (picked.includes(card)) choose(picked.filter((other) => other !== card));
    else if (card) choose(picked.length < counts.at(-1) ? [...picked, card] : [card]);
  });

  picker.addEventListener("close", () => unsent && question.ask(step));
})();

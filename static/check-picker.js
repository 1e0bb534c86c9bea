// The card picker. The page says which cards each field holds and how many it takes.
"use strict";

(() => {
  const picker = document.getElementById("picker");
  const keys = [...picker.querySelectorAll("[data-card]")];
  const words = (text) => text.split(" ").filter(Boolean);
  let field, counts, picked, taken, step, unsent;

  function draw() {
    for (const key of keys) {
      key.setAttribute("aria-pressed", picked.includes(key.dataset.card));
      key.disabled = taken.includes(key.dataset.card) && !picked.includes(key.dataset.card);
    }
    const faceOf = (code) => keys.find((key) => key.dataset.card === code).firstChild;
    const shown = picked.slice(-5).map((code) => faceOf(code).cloneNode(true));
    document.getElementById("picked").replaceChildren(...shown);
  }

  // Half a hand is not asked about, unless the picker is closed on it.
  function choose(cards) {
    picked = cards;
    question.write(field, picked.join(""));
    document.getElementById(`${field}-pick`).dataset.cards = picked.join(" ");
    unsent = !counts.includes(picked.length);
    if (!unsent) question.ask(step);
    draw();
  }

  question.form.addEventListener("click", (event) => {
    const opener = event.target.closest("[data-pick]");
    if (!opener) return;
    const others = [...question.form.querySelectorAll("[data-pick]")].filter((el) => el !== opener);
    field = opener.dataset.pick;
    counts = words(opener.dataset.counts).map(Number);
    picked = words(opener.dataset.cards);
    taken = others.flatMap((other) => words(other.dataset.cards));
    step = Symbol();
    unsent = false;
    document.getElementById("picker-title").textContent = opener.dataset.title;
    draw();
    picker.showModal();
  });

  picker.addEventListener("click", ({ target }) => {
    const card = target.closest("[data-card]")?.dataset.card;
    const most = counts.at(-1);
    if (target === picker) picker.close(); // the backdrop
    else if (target.closest("#picker-clear")) choose([]);
    else if (picked.includes(card)) choose(picked.filter((other) => other !== card));
    else if (card) {
      choose(picked.length < most ? [...picked, card] : [card]);
      if (picked.length === most) picker.close();
    }
  });

  picker.addEventListener("close", () => unsent && question.ask(step));
})();

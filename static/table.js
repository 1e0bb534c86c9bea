// The Table's pace: the scenes of a reply are shown one by one, and then the controls.
"use strict";

(() => {
  const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.4, instant: 0 };
  const LINGER_MS = { deal: 650, move: 700, cards: 900, payout: 0 };

  const table = document.getElementById("game");
  let timer;

  function finish(game) {
    clearTimeout(timer);
    felt.show(game, felt.scenesIn(game).length - 1);
    game.classList.remove("playing");
    followLog(game);
    offer(game);
  }

  // Beside the table, the log keeps its newest line in view, and then returns to the showdown.
  function followLog(game) {
    const log = game.querySelector("#log");
    log.scrollTop = game.querySelector(".game:not(.playing) .showdown") ? 0 : log.scrollHeight;
  }

  function offer(game) {
    if (document.activeElement === document.body || !document.activeElement.getClientRects().length) {
      game.querySelector(".dock").focus({ preventScroll: true });
    }
  }

  function playFrom(game, index) {
    const scenes = felt.scenesIn(game);
    const slowness = SLOWNESS[game.dataset.pace];
    if (!slowness || index === scenes.length - 1) return finish(game);
    felt.show(game, index);
    followLog(game);
    timer = setTimeout(playFrom, slowness * LINGER_MS[scenes[index].dataset.kind], game, index + 1);
  }

  // A screen reader hears the whole reply at once, since it could not keep up with the scenes.
  function announce(game) {
    const first = Number(felt.scenesIn(game)[0].dataset.step);
    const words = (line) =>
      [...line.firstElementChild.childNodes].map((node) => node.getAttribute?.("aria-label") ?? node.textContent).join(" ");
    const lines = [...game.querySelectorAll(".hand-log > li")].filter((line) => line.dataset.step >= first);
    matiz.announce([...lines.map(words), game.querySelector(".dock").dataset.prompt].join(". "));
  }

  let current = table.firstElementChild;
  document.addEventListener("htmx:after:swap", () => {
    if (table.firstElementChild === current) return;
    current = table.firstElementChild;
    clearTimeout(timer);
    announce(current);
    matiz.notify(current.dataset.notice);
    offer(current);
    playFrom(current, 0);
  });

  table.addEventListener("click", ({ target }) => {
    if (target.closest(".playing :is([data-skip], .reel)")) finish(current);
  });

  // The switches go back to what the server last saved, if it fails to save a change.
  const settings = document.querySelector("#settings [hx-post]");
  settings.addEventListener("matiz:failed", () => settings.reset());
  settings.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    for (const choice of settings.querySelectorAll("[type=checkbox], [type=radio]")) {
      choice.defaultChecked = ctx.request.body.get(choice.name) === choice.value;
    }
  });
})();

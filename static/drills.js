// Time each question, ignore the second half of a double tap, and pick up a private link.
"use strict";

(() => {
  const DOUBLE_TAP = 400; // milliseconds
  let shown = performance.now();
  let hidden = 0;

  document.addEventListener("htmx:after:swap", () => {
    shown = performance.now();
    // The button that had the focus is gone. Scrolling to its successor would hide the cards.
    document.querySelector("#round [tabindex='-1']")?.focus({ preventScroll: true });
  });

  // Time spent in another app is not thinking time.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hidden = performance.now();
    else shown += performance.now() - Math.max(hidden, shown);
  });

  addEventListener("click", (event) => {
    const control = event.target.closest("#round .action-bar .button");
    if (!control) return;
    const taken = performance.now() - shown;
    // The next screen's button lies under the same finger, and must not take the second tap.
    if (event.detail > 1 && taken < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control.form) {
      control.form.milliseconds.value = Math.round(taken);
    }
  }, { capture: true });

  const link = document.querySelector("[data-from-address]");
  if (link && location.hash) {
    link.value = location.href;
    history.replaceState(null, "", location.pathname);
  }
})();

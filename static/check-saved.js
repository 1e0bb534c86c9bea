// Your ranges, in a sheet over the question: save this seat's range, or put a saved one in it.
"use strict";

(() => {
  const sheet = document.getElementById("your-ranges");
  let field;

  question.form.addEventListener("click", async (event) => {
    const opener = event.target.closest("[data-saved]");
    if (!opener) return;
    event.preventDefault();
    field = opener.closest("[data-edits]").dataset.edits;
    await htmx.ajax("GET", opener.href, { source: opener, target: "#saved", swap: "outerHTML" });
    const box = document.getElementById("saved-hands");
    if (!box) return;
    box.value = question.form.elements[field].value;
    sheet.showModal();
  });

  sheet.addEventListener("click", (event) => {
    const chosen = event.target.closest("[data-range]");
    if (!chosen) return;
    event.preventDefault();
    question.remember(field);
    question.write(field, chosen.dataset.range);
    question.ask(null);
    sheet.close();
  });
})();

// Tapping a hand in: the last card needed sends the form, so that a flop is three taps.
"use strict";

document.addEventListener("change", ({ target: { form } }) => {
  if (form?.querySelectorAll(":checked").length === Number(form?.dataset.cards)) form.requestSubmit();
});

// A returning player sees where to carry on, in place of the example.
"use strict";

addEventListener("pageshow", async () => {
  if (document.documentElement.hasAttribute("data-kept")) return;
  const place = document.querySelector("[data-carry-on]");
  // Nobody asked for this, so a failure is not reported: the example stays.
  const response = await fetch(place.dataset.carryOn).catch(() => {});
  if (response?.ok) place.innerHTML = await response.text();
});

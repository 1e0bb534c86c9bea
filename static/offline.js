// Start the service worker once the page has loaded, tell it whenever it may catch up, and show
// how many answers it is holding.
"use strict";

if ("serviceWorker" in navigator) {
  const catchUp = async () => (await navigator.serviceWorker.ready).active.postMessage("catch up");
  addEventListener("load", () => {
    // Offline, or halfway through an update, this fails and the version in place carries on.
    navigator.serviceWorker.register("/sw.js").then((worker) => worker?.update()).catch(() => {});
    catchUp();
  });
  addEventListener("online", catchUp);
  navigator.serviceWorker.addEventListener("controllerchange", catchUp);

  let waiting = 0;
  let asked = false;
  const show = () => {
    for (const place of document.querySelectorAll("[data-waiting]")) {
      place.hidden = !waiting;
      const answers = waiting === 1 ? "1 answer is" : `${waiting} answers are`;
      place.textContent = `${answers} waiting on this device. Nothing is counted until the server has it, and the first answer to a hand stands.`;
    }
  };
  document.addEventListener("htmx:after:swap", show);
  navigator.serviceWorker.onmessage = ({ data }) => {
    ({ waiting } = data);
    show();
    // Some browsers put this to the player, so it is asked only when there is something to lose.
    if (waiting && !asked) navigator.storage?.persist?.();
    asked ||= waiting > 0;
  };
}

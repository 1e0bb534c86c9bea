// Start the service worker once the page has loaded, and tell it whenever it may catch up.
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
}

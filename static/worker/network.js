// Asking the server, and telling a slow answer from none.
"use strict";

// Milliseconds: before a request is doubted, and then for a probe to be answered. A server that
// was last found silent gets only a glance.
const DOUBT = 1500;
const PATIENCE = 4000;
const GLANCE = 300;
const LONGEST = 20000; // for work in the background
const GATEWAY_ERRORS = [502, 504]; // a proxy's way to say that the server is down

const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The server's response, or nothing if it is out of reach.
async function reach(request, options) {
  const response = await fetch(request, options).catch(() => {});
  if (!response || GATEWAY_ERRORS.includes(response.status)) return;
  await notes.remove("/silent");
  return response;
}

// The outcome of the work, or nothing once the server proves silent. A large count may take its
// time, so the test is whether a probe is answered.
async function unlessSilent(work) {
  let pending = true;
  async function silence() {
    const wasSilent = await notes.get("/silent");
    for (let wait = wasSilent ? GLANCE : DOUBT; await after(wait), pending; wait = DOUBT) {
      const probe = reach(SITE.probe, { cache: "no-store", signal: AbortSignal.timeout(LONGEST) });
      const alive = await Promise.race([probe, after(wasSilent ? GLANCE : PATIENCE)]);
      if (!alive && pending) return notes.put("/silent", true);
    }
  }
  return Promise.race([work, silence()]).finally(() => (pending = false));
}

// A redirect or an error page must never stand in for what was asked for.
async function fetchOk(address, options) {
  const response = await reach(address, options);
  if (!response?.ok || response.redirected) throw new Error(`${address}: ${response?.status}`, { cause: response });
  return response;
}

async function fetchJson(address, options) {
  return (await fetchOk(address, { ...options, signal: AbortSignal.timeout(LONGEST) })).json();
}

// The worker's events. The server is asked first, and what is kept stands in when it is silent.
"use strict";

const NEW_ROUND = /^(\/drills\/[^/]+\/)new\/$/;
const IN_ROUND = /^\/drills\/[^/]+\/\d[^/]+\/(\d+\/)?$/;
const GATEWAY_ERRORS = [502, 503, 504]; // a proxy's way to say that the server is down

addEventListener("install", (event) => event.waitUntil(keepPages().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOlderPages().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(sendQueue().then(dropFinished).then(topUp)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname: path } = new URL(request.url);
  if (!request.url.startsWith(`${origin}/`)) return;
  if (path.startsWith("/static/")) event.respondWith(kept(path).then((asset) => asset ?? fetch(request)));
  else if (IN_ROUND.test(path)) event.respondWith(inRound(event, path));
  else if (request.mode === "navigate") event.respondWith(navigate(request, path));
});

async function navigate(request, path) {
  if (path === SITE.erase && request.method === "POST" && request.referrer.startsWith(`${origin}/`)) {
    await alone("send", () => queue.clear().then(forgetBegun));
  }
  if (path.startsWith("/drills/") || path.startsWith(SITE.progress)) await patiently(sendQueue());
  const drill = path.match(NEW_ROUND)?.[1];
  const readable = request.method === "GET" && SITE.readable.includes(path);
  const response = await fromServer(request, readable || drill);
  if (response) return response;
  const round = drill && (await roundToPlay(drill));
  return round ? Response.redirect(round) : keptPage(readable ? path : SITE.needsServer);
}

// A kept round is played here to its end, online or not, so that it has one keeper of the score.
async function inRound(event, path) {
  const { request } = event;
  const form = request.method === "POST" ? await request.clone().formData() : undefined;
  const round = await keptRound(path);
  if (round) {
    const { screen, redirect } = await play(round, path, form);
    if (form) event.waitUntil(sendQueue());
    if (redirect) return Response.redirect(redirect);
    if (request.mode === "navigate") return keptPage(SITE.frame, { screen });
    return new Response(screen, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  await patiently(sendQueue());
  const response = await fromServer(request, true);
  if (response) return response;
  if (form) await enqueue(path, form);
  if (request.mode === "navigate") return keptPage(SITE.needsServer);
  return new Response("", { headers: { "HX-Redirect": path } });
}

// The server's response, or nothing if it is out of reach. Give up early only when there is
// something better to show than a longer wait.
async function fromServer(request, hasStandIn) {
  const attempt = fetch(request).catch(() => {});
  if (!hasStandIn) return attempt;
  const response = await patiently(attempt);
  return GATEWAY_ERRORS.includes(response?.status) ? undefined : response;
}

function patiently(promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

// Answers that the server has yet to count. They outlast every update, and only Delete drops them.
"use strict";

const PATIENCE = 6000; // milliseconds before a silent network counts as none

// JSON by address, in the order that it was put.
function store(name) {
  const cache = () => caches.open(name);
  return {
    get: async (key) => (await (await cache()).match(key))?.json(),
    put: async (key, value) => (await cache()).put(key, new Response(JSON.stringify(value))),
    remove: async (key) => (await cache()).delete(key),
    keys: async () => (await (await cache()).keys()).map(({ url }) => url.slice(origin.length)),
    clear: () => caches.delete(name),
  };
}

// Tabs share a worker, and during an update two workers share the stores.
const alone = (name, work) => navigator.locks.request(`matiz-${name}`, work);

const queue = store("matiz-queue");

// The first answer to a question stands, here as on the server.
function enqueue(id, form) {
  const answer = { id, answered: new Date().toISOString() };
  for (const name of ["ticket", "choice", "milliseconds"]) answer[name] = form.get(name);
  return alone("enqueue", async () => (await queue.get(id)) ?? queue.put(id, answer));
}

// An answer leaves the queue only once the server has replied. If the reply is lost it is sent
// again, and the server knows it by its id.
function sendQueue() {
  const ask = (options) => fetchOk(SITE.queue, { ...options, signal: AbortSignal.timeout(PATIENCE) });
  return alone("send", async () => {
    const waiting = await queue.keys();
    if (!waiting.length) return;
    const { csrf, most } = await (await ask()).json();
    while (waiting.length) {
      const ids = waiting.splice(0, most);
      const answers = JSON.stringify(await Promise.all(ids.map(queue.get)));
      const body = new URLSearchParams({ answers, csrfmiddlewaretoken: csrf });
      await (await ask({ method: "POST", body })).json();
      await Promise.all(ids.map(queue.remove));
    }
  }).catch(() => {}); // still offline: the answers wait
}

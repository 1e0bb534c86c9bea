// Rounds that the server dealt, marked and drew in advance. This only picks among their pieces.
"use strict";

const rounds = store("matiz-rounds"); // by "<round's address>?<version>-<edition>"
const begun = store("matiz-begun"); // by round's address: {question's id: {choice, milliseconds}}

const addressOf = (key) => key.split("?")[0];

async function keptRound(path) {
  const key = (await rounds.keys()).find((key) => path.startsWith(addressOf(key)));
  return key && rounds.get(key);
}

// Keep enough unseen rounds of each drill. One that no longer suits goes only once replaced.
function topUp() {
  return alone("top-up", async () => {
    const { packs } = await (await fetchOk(SITE.packs)).json();
    for (const { drill, pack, edition, rounds: wanted } of packs) {
      const stamp = (edition) => `?${SITE.version}-${edition}`;
      const suits = (key) => key.endsWith(stamp(edition));
      const missing = wanted - (await unseen(drill)).filter(suits).length;
      if (missing > 0) {
        for (const round of (await (await fetchOk(`${pack}?rounds=${missing}`)).json()).rounds) {
          await rounds.put(round.path + stamp(round.edition), round);
        }
      }
      for (const key of (await unseen(drill)).slice(0, -wanted)) await rounds.remove(key);
    }
  }).catch(() => {}); // offline: what is kept will do
}

async function unseen(drill) {
  const seen = await begun.keys();
  return (await rounds.keys()).filter((key) => key.startsWith(drill) && !seen.includes(addressOf(key)));
}

// Once the server has counted a whole round, it can show it too.
async function dropFinished() {
  const waiting = await queue.keys();
  for (const key of await rounds.keys()) {
    const path = addressOf(key);
    if ((await begun.get(path))?.finished && !waiting.some((id) => id.startsWith(path))) {
      await rounds.remove(key);
      await begun.remove(path);
    }
  }
}

async function forgetBegun() {
  const seen = await begun.keys();
  for (const key of await rounds.keys()) if (seen.includes(addressOf(key))) await rounds.remove(key);
  await begun.clear();
}

// The drill's unfinished round if there is one, else an unseen one.
async function roundToPlay(drill) {
  for (const path of await begun.keys()) {
    if (path.startsWith(drill) && !(await begun.get(path)).finished) return path;
  }
  return (await unseen(drill)).map(addressOf)[0];
}

// What the server would do for this address: {screen} or {redirect}. `form` is a posted answer.
function play(round, path, form) {
  return alone("play", async () => {
    const { replies } = (await begun.get(round.path)) ?? { replies: {} };
    const unanswered = () => round.questions.find(({ id }) => !replies[id]);
    const question = round.questions.find(({ id }) => id === path);
    if (question && question === unanswered() && question.choices[form?.get("choice")]) {
      await enqueue(path, form);
      replies[path] = { choice: form.get("choice"), milliseconds: Number(form.get("milliseconds")) };
    }
    const next = unanswered();
    await begun.put(round.path, { replies, finished: !next });

    const outcome = ({ id, choices }) => choices[replies[id]?.choice];
    const state = (each) => outcome(each)?.mark ?? (each === question ? "now" : "later");
    const track = round.questions.map((each) => round.dots[state(each)]).join("");
    if (question && replies[path]) {
      return { screen: filled(question.working, { track, verdict: outcome(question).verdict }) };
    }
    if (next) return next === question ? { screen: filled(next.question, { track }) } : { redirect: next.id };

    const marked = (mark) => round.questions.filter((each) => state(each) === mark);
    const milliseconds = Object.values(replies).reduce((sum, reply) => sum + reply.milliseconds, 0);
    const result = {
      score: marked("right").length,
      scored: marked("right").length + marked("wrong").length,
      seconds: Math.floor(milliseconds / 1000),
      misses: marked("wrong").map(({ id, miss }) => filled(miss, replies[id])).join(""),
    };
    return { screen: filled(round.summary, { track, ...result }) };
  });
}

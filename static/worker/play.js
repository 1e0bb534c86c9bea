// Playing a round that the server dealt, marked and drew in advance. This only picks among its pieces.
"use strict";

const ENTRY = new RegExp(`^${SITE.entry}$`);

// The answer as the server would store it, or nothing if it would refuse it.
function choiceIn(form, question) {
  const text = form?.get("choice") ?? "";
  if (!question.keypad) return Object.hasOwn(question.choices, text) ? text : undefined;
  const [, whole, fraction = ""] = text.match(ENTRY) ?? [];
  return whole && String(Number(`${whole.replace(/\D/, "")}.${fraction}`));
}

function marked({ choices, keypad }, { choice }) {
  if (choices[choice] || !keypad) return choices[choice];
  const [least, most] = keypad.accepted;
  return least <= choice && choice <= most ? keypad.near : keypad.far;
}

// What the server would do for this address: {screen} or {redirect}. `form` is a posted answer.
function play(round, path, form) {
  return alone("play", async () => {
    const { replies } = (await begun.get(round.path)) ?? { replies: {} };
    const unanswered = () => round.questions.find(({ id }) => !replies[id]);
    const question = round.questions.find(({ id }) => id === path);
    const choice = question && question === unanswered() && choiceIn(form, question);
    if (choice) {
      await enqueue(path, form);
      replies[path] = { choice, milliseconds: Number(form.get("milliseconds")) };
    }
    const next = unanswered();
    await begun.put(round.path, { replies, finished: !next });

    const outcome = (each) => replies[each.id] && marked(each, replies[each.id]);
    const states = round.questions.map((each) => outcome(each)?.mark ?? (each === question ? "now" : "later"));
    const track = states.map((state) => round.dots[state]).join("");
    if (question && replies[path]) {
      const verdict = filled(outcome(question).verdict, replies[path]);
      return { screen: filled(question.working, { track, verdict }) };
    }
    if (next) return next === question ? { screen: filled(next.question, { track }) } : { redirect: next.id };
    return { screen: filled(round.summary, { track, ...figures(round, replies, states) }) };
  });
}

function figures({ questions, changes = [] }, replies, states) {
  const count = (state, among = states) => among.filter((each) => each === state).length;
  function isMet([numbers, least, most]) {
    const own = numbers.map((number) => states[number - 1]);
    const share = count("right", own) / (count("right", own) + count("wrong", own));
    return least <= share && share <= most;
  }
  const missed = questions.filter((_, place) => states[place] === "wrong");
  return {
    score: count("right"),
    scored: count("right") + count("wrong"),
    seconds: Math.floor(Object.values(replies).reduce((sum, reply) => sum + reply.milliseconds, 0) / 1000),
    changes: changes.filter(({ bars }) => bars.every(isMet)).map(({ news }) => news).join(""),
    misses: missed.map(({ id, miss }) => filled(miss, replies[id])).join(""),
  };
}

// The companion for a match with real cards: one question at a time.

/** @import { Screen } from "#types" */
/** @import { Following, RealMatch } from "./match.js" */
import { Refusal } from "../api.js";
import { button, fill, h } from "../dom.js";
import { form, oneAtATime } from "../forms.js";
import { openRecord } from "../screens/home.js";
import { percent } from "../words.js";
import { details, heading, lines, sides, withoutIds } from "./board.js";
import { follow, hint, keptMatch } from "./match.js";
import { companionSetup } from "./setup.js";

const MOST_SHOWN = 18;

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} typed @param {string} text */
function isFoundBy(typed, text) {
  return wordsOf(typed).every((start) => wordsOf(text).some((word) => word.startsWith(start)));
}

/** @type {Screen} */
export async function companionScreen([part]) {
  const match = keptMatch();
  if (!match || part === "new") return companionSetup();
  try {
    return questions(match, await follow(match));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "offline") throw error;
    const setup = await companionSetup();
    setup.prepend(h("p", { class: "problem" }, `Your last match cannot go on. ${error.message}`));
    return setup;
  }
}

/** @param {RealMatch} match @param {Following} now */
function questions(match, now) {
  const [title, field, past] = [h("h1"), h("div"), h("div", { class: "stack" })];
  const log = h("div", {
    class: "real-log",
    role: "log",
    tabindex: 0,
    "aria-label": "Play-by-play",
  });
  const question = h("h2", { "aria-live": "polite" });
  const [answers, tools] = [h("div", { class: "real-answers" }), h("div", { class: "buttons" })];
  const remark = h("p", { role: "alert" });
  const search = h("input", {
    type: "search",
    "aria-label": "Find a card",
    placeholder: "A few letters of its name",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    oninput: drawAnswers,
  });
  const found = () => {
    const byName = now.answers.filter(({ label }) => isFoundBy(search.value, label));
    return byName.length
      ? byName
      : now.answers.filter(({ words }) => isFoundBy(search.value, words));
  };
  const finder = form(
    () => enter(found().length === 1 ? found()[0].entry : search.value),
    h("div", { class: "field" }, search),
  );

  const ask = oneAtATime(async (/** @type {() => Promise<unknown>} */ request) => {
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(remark, h("span", { class: "problem" }, withoutIds(error.message)));
    }
  });

  /** @param {string[]} entries */
  const goTo = (entries) =>
    ask(async () => {
      now = await follow({ ...match, entries });
      search.value = "";
      draw();
      scrollTo(0, 0);
    });

  /** @param {string} entry */
  function enter(entry) {
    return goTo([...now.entries, entry]);
  }

  async function showHint() {
    const { label, reason, chance } = await hint({ ...match, entries: now.entries });
    const best = `${withoutIds(label)}: ${percent(chance)} to win the game. `;
    fill(remark, h("b", {}, best), reason);
  }

  function drawAnswers() {
    const fitting = found();
    const shown = fitting.length > MOST_SHOWN && now.answers.length > 2 * MOST_SHOWN ? [] : fitting;
    const buttons = shown.map(({ entry, label, detail }) => {
      const element = button(withoutIds(label), () => enter(entry), { "data-entry": entry });
      if (detail) element.append(h("small", {}, detail));
      return element;
    });
    const why = fitting.length
      ? `${fitting.length} cards are possible. Type a few letters.`
      : "No such card can be there. Press Enter to learn why.";
    fill(answers, buttons.length || !now.question ? buttons : h("p", { class: "quiet" }, why));
  }

  function draw() {
    const record = new File([now.record], "bh2045-real-cards.txt", { type: "text/plain" });
    const download = () =>
      h("a", { href: URL.createObjectURL(record), download: record.name }).click();
    fill(title, heading(now));
    fill(field, sides(now));
    fill(log, lines(now.log));
    fill(question, withoutIds(now.question ?? "The match is over."));
    fill(remark);
    finder.hidden = !now.answers.some(({ detail }) => detail);
    drawAnswers();
    fill(
      tools,
      button("Undo", () => goTo(now.entries.slice(0, -1)), { disabled: !now.entries.length }),
      now.may_hint && button("Hint", () => ask(showHint)),
      !now.question && button("Review", () => openRecord(record), { class: "primary" }),
    );
    fill(
      past,
      ...details(now),
      h(
        "div",
        { class: "buttons" },
        button("Download the record", download),
        h("a", { class: "button", href: "#/cards/new" }, "New match"),
      ),
    );
    element.dataset.entries = String(now.entries.length);
    requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
    if (!answers.querySelector("button") && now.question) search.focus();
  }

  const asking = h("div", { class: "panel real-asking" }, question, finder, remark, answers, tools);
  const element = h("div", { class: "page companion" }, title, field, log, asking, past);
  draw();
  return element;
}

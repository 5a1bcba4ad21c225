// What the kit remembers of its prints. A download counts only once the teacher says that it was printed.

import { ask } from "./api.js";
import { counted, faultList, make } from "./dom.js";
import { languageName } from "./preview.js";
import { gamePath } from "./store.js";

const INKS = { colour: "colour", low: "low ink", grey: "grey" };
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const history = { prints: [], others: [], faults: [], damaged: false };
export const historyPanel = make("div", { class: "sheet-of-text", tabindex: -1 });
export const question = make("div", { id: "print-question", role: "status", tabindex: -1 });

let listener = () => {};
let shown = "";
export const onHistory = (changed) => (listener = changed);

/** The sets that were printed, the newest first. */
export const boxes = () => history.prints.filter((print) => print.is_printed && !print.into);

export function describe({ when, sets, how }) {
  const size = how.lean ? "lean " : how.large ? "large-print " : "";
  return `${counted(sets, `${size}set`)}, ${INKS[how.ink]}, ${languageName(how.lang)} · ${dates.format(new Date(when))}`;
}

const whatOf = ({ how, sheets }) =>
  !sheets ? "Cards to take out" : `${how.changed ? "Changed cards" : how.parts.length ? `Only ${how.parts.join(", ")}` : "The whole game"}, ${counted(sheets, "sheet")}`;

export async function readHistory(said) {
  const answer = await ask(gamePath("/prints"), said);
  if (!answer.ok && said) await readHistory();
  Object.assign(history, answer.ok ? answer : { faults: answer.faults });
  if (shown === (shown = JSON.stringify(history))) return;
  const focused = [historyPanel, question].find((element) => element.contains(document.activeElement));
  showHistory();
  focused?.focus();
  listener();
}

export const say = (number, is) => readHistory({ number, is });
const answerButton = (label, print, is, style) => make("button", { class: style, onclick: () => say(print.number, is) }, label);

function showHistory() {
  const { prints, faults, damaged } = history;
  const [last] = prints;
  const anew = () => damaged && make("button", { onclick: () => say(0, "damaged") }, "Start a new list");
  question.replaceChildren(...(last ? askAbout(last) : []), faultList(faults), anew() || "");
  historyPanel.replaceChildren(
    make("p", {}, "“Changed cards only” compares with the sets that are marked as printed here, and with what has gone into them since."),
    faultList(faults),
    anew() || "",
    prints.length ? make("ul", { class: "prints" }, ...prints.map(entry)) : make("p", { class: "quiet" }, "Nothing has been downloaded yet."),
  );
}

function askAbout(print) {
  const what = `${whatOf(print)}: ${describe(print)}.`;
  if (print.is_printed) return [make("span", { class: "quiet" }, `Last printed. ${what}`), answerButton("Take that back", print, "not printed")];
  return [make("span", {}, make("b", {}, "Did you print it? "), what), answerButton("Yes, I printed it", print, "printed", "sunny"), answerButton("No", print, "forgotten")];
}

function entry(print) {
  const box = history.prints.find((other) => other.number === print.into);
  const hasReprints = history.prints.some((other) => other.into === print.number && other.is_printed);
  const notes = [
    box && `Goes into the set of ${dates.format(new Date(box.when))}${box.is_printed ? "" : ", which is not marked as printed"}.`,
    print.take_out.length && `Take out: ${print.take_out.join("; ")}.`,
  ];
  const actions = print.is_printed
    ? [answerButton("Take that back", print, "not printed")]
    : [answerButton("I printed it", print, "printed", "sunny"), !hasReprints && answerButton("Forget it", print, "forgotten")];
  return make(
    "li",
    {},
    make("span", { class: print.is_printed ? "chip done" : "chip" }, print.is_printed ? "Printed" : "Downloaded"),
    make("div", {}, make("b", {}, whatOf(print)), make("p", {}, describe(print)), ...notes.map((note) => note && make("p", { class: "quiet" }, note))),
    ...actions,
  );
}

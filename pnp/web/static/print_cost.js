// What a print takes, and what to do with it, as the print panel shows it above the pages.

import { counted, listed, make } from "./dom.js";

export function costOf(made, asked) {
  const { sheets, steps, bring, take_out: takeOut, stale, remarks } = made;
  const nothing = takeOut.length ? "There is nothing new to print." : "Nothing to print: no card differs from that set.";
  return [
    sheets ? figures(made) : make("p", {}, make("b", {}, nothing)),
    takeOut.length && make("div", { class: "callout" }, make("b", {}, `Take out of ${made.sets > 1 ? "each" : "the"} set:`), items("ul", takeOut)),
    stale.length && make("p", { class: "callout" }, `Out of date too: ${listed(stale)}. ${asked.with_pages ? "" : "To print that as well, tick “Out-of-date pages too”."}`),
    steps.length > 1 ? items("ol", steps) : steps.length && make("p", {}, steps[0]),
    bring.length && make("p", {}, make("b", {}, "Bring: "), `${bring.join("; ")}.`),
    ...remarks.map((text) => make("p", { class: "quiet" }, text)),
  ].filter(Boolean);
}

const items = (tag, texts) => make(tag, {}, ...texts.map((text) => make("li", {}, text)));

function figures({ sheets, shown, sets, pieces, cuts, outlines, minutes }) {
  const figure = (number, noun, note) => make("li", {}, make("b", {}, counted(number, noun)), " ", make("span", {}, note));
  const shared = sets > 1 && minutes > 1 ? `; ${Math.ceil(minutes / sets)} if each group cuts its own` : "";
  return make(
    "ul",
    { class: "figures" },
    figure(sheets, "sheet", counted(shown.pages.length, "page")),
    figure(pieces, "piece", sets > 1 ? `in ${sets} sets` : "to cut out"),
    figure(cuts, "cut", outlines ? `straight, and ${counted(outlines, "outline")}` : "all straight"),
    figure(minutes, "minute", `an estimate${shared}`),
  );
}

export function leanOffer({ sheets, minutes }, onclick) {
  const words = `A lean set would take ${counted(sheets, "sheet")}, printed on one side, and ${counted(minutes, "minute")}. `;
  return make("p", { class: "offer" }, words, make("button", { type: "button", onclick }, "Make it lean"));
}

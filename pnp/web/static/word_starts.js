// Starting something new from the panel of words: a language, a rulebook, or a game that is based on this one.

import { ask } from "./api.js";
import { readAgain } from "./disk.js";
import { faultList, make } from "./dom.js";
import { host } from "./host.js";
import { languageName } from "./preview.js";
import { gamePath, state } from "./store.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const REGIONAL = ["pt-br", "es-mx", "fr-ca", "zh-tw"];

function knownLanguages() {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const named = codes.filter((code) => Intl.getCanonicalLocales(code)[0] === code && languageName(code) !== code);
  return [...named, ...REGIONAL].sort((one, other) => languageName(one).localeCompare(languageName(other)));
}

/** A form that sends `body()` and shows its faults; and that cannot be sent twice at once. */
function errand(path, waiting, body, done, ...children) {
  const result = make("div", { role: "status" });
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = true;
    result.replaceChildren(make("p", { class: "quiet" }, waiting));
    const answer = await ask(gamePath(path), body());
    if (answer.ok) await done(answer);
    result.replaceChildren(answer.ok ? "" : faultList(answer.faults));
    form.ariaBusy = false;
  };
  const form = make("form", { onsubmit }, make("div", { class: "row" }, ...children), result);
  return form;
}

export function makeLanguageAdder(added) {
  const select = make("select", { required: true, "aria-label": "Language to add" });
  const done = async ({ lang }) => {
    await readAgain();
    added(lang);
  };
  const element = errand("/languages", "Gathering every word that the game prints…", () => ({ lang: select.value }), done, select, make("button", {}, "Add the language"));
  const list = () => {
    const before = select.value;
    const others = knownLanguages().filter((code) => !state.game.languages.includes(code));
    select.replaceChildren(make("option", { value: "" }, "Another language…"), ...others.map((value) => make("option", { value, selected: value === before }, languageName(value))));
  };
  return { element, list };
}

export function makeRulebookAdder(added) {
  const done = async () => {
    added();
    await readAgain();
  };
  return errand("/rulebook", "Adding it…", () => ({}), done, make("button", {}, "Add a rulebook"));
}

const title = make("input", { required: true, maxlength: 60, autocomplete: "off", placeholder: "Wildwood" });

export const newGamePanel = make(
  "div",
  { class: "sheet-of-text" },
  make("h3", {}, "A game of your own, with the same rules"),
  make("p", {}, "It starts with the cards as they stand on this page, and the words that you have saved. Give it another theme: new names, pictures and colours. If this game has a referee, so has that one."),
  make("p", {}, "It has its own title and cards, and any numbered rules. Whatever else you leave alone follows this game."),
  errand(
    "/based",
    "Making it…",
    () => ({ name: title.value, rows: state.rows }),
    ({ game }) => host.go(`/?game=${encodeURIComponent(game)}`),
    make("label", { class: "inline" }, "Its title ", title),
    make("button", { class: "primary" }, "Make the game"),
  ),
);

// The questions before a game, a class sheet or a score pad.

import { capitalised, make } from "../dom.js";
import { NAME_CHARACTERS } from "../limits.js";
import { asked, button, choice, goOn, labelled, numberField, send, setScreen, setTitle } from "./page.js";

function showForm(question, content, start) {
  const onsubmit = (event) => {
    event.preventDefault();
    go.disabled = true;
    const [path, body, show] = start();
    send(path, body, ({ file }) => goOn({ ...asked, show, file })).then(({ ok }) => (go.disabled = ok));
  };
  const go = make("button", { class: "primary" }, "Start");
  setScreen("set-up", make("form", { class: "panel", onsubmit }, make("h2", {}, question), ...content, make("div", { class: "row ends" }, go)));
  go.focus({ preventScroll: true });
}

/** A name left empty is the one that its field suggests. */
function seatList([least, most], usual, withBots) {
  const list = make("ol", { class: "seats" });
  const more = button("Add a player", () => resize(list.children.length + 1).lastChild.querySelector("input").focus());
  const fewer = button("One fewer", () => resize(list.children.length - 1));
  function resize(count) {
    while (list.children.length > count) list.lastChild.remove();
    while (list.children.length < count) {
      const name = `Player ${list.children.length + 1}`;
      const bot = withBots && make("label", { class: "inline" }, make("input", { type: "checkbox", "aria-label": `${name} is a bot` }), "Bot");
      list.append(make("li", { class: "row" }, make("input", { placeholder: name, "aria-label": name, maxlength: NAME_CHARACTERS, autocomplete: "off" }), bot));
    }
    [more.disabled, fewer.disabled] = [count >= most, count <= least];
    return list;
  }
  resize(usual);
  const rows = () => [...list.children];
  return {
    content: [list, least < most && make("div", { class: "row" }, more, fewer)],
    players: () => rows().map(({ firstChild }) => firstChild.value.trim() || firstChild.placeholder),
    bots: () => rows().flatMap((row, seat) => (row.querySelector(":checked") ? [seat] : [])),
  };
}

/** `chosen()` gives only those that were changed. */
function optionList(options) {
  const controls = options.map(({ values, least, most, default: usual }) =>
    values ? choice(values.map((value) => [value, value]), usual) : make("input", { value: usual, required: true, ...(least != null && { type: "number", min: least, max: most }) }));
  const fields = options.map(({ meaning }, at) => labelled(capitalised(meaning), controls[at]));
  return {
    content: [fields.length > 0 && make("details", {}, make("summary", {}, "Options"), ...fields)],
    chosen: () => Object.fromEntries(options.flatMap(({ name, default: usual }, at) => (controls[at].value === usual ? [] : [[name, controls[at].value]]))),
  };
}

export const setUpRound = () => send("/seats", { game: asked.game }, (game) => {
  const settle = asked.show === "dispute";
  setTitle(game.title, settle ? "Settle a dispute" : "Show a round");
  const seats = seatList(game.seats, game.usual_players, !settle);
  const options = optionList(game.options);
  const dealing = choice([["computer", "The computer"], ["table", "We do, with the real pieces"]], "computer");
  const content = [make("p", {}, `${capitalised(game.seating)}.`), ...seats.content, !settle && labelled("Who shuffles and rolls?", dealing), ...options.content];
  showForm(settle ? "Who is at that table?" : "Who is playing?", content, () => {
    const dealt = !settle && dealing.value === "computer";
    return ["/rounds", { game: asked.game, players: seats.players(), bots: seats.bots(), options: options.chosen(), dealt, settle }, "round"];
  });
});

export const setUpSheet = () => send("/questions", { game: asked.game }, (game) => {
  setTitle(game.title, "The class");
  const [tables, options] = [numberField(7, 1, game.most_tables), optionList(game.options)];
  showForm("How many tables are playing?", [labelled("Tables", tables), ...options.content], () =>
    ["/sheets", { game: asked.game, tables: tables.valueAsNumber, options: options.chosen() }, "class"]);
});

export function setUpPad() {
  setTitle("Score pad");
  const seats = seatList([1, 40], 4, false);
  const wins = choice([["highest", "The highest total"], ["lowest", "The lowest total"]], "highest");
  const target = make("input", { type: "number", min: 1, placeholder: "No target" });
  showForm("Who is playing?", [...seats.content, labelled("What wins?", wins), labelled("The game ends at", target)], () =>
    ["/pads", { players: seats.players(), options: { wins: wins.value, target: target.value || "0" } }, "pad"]);
}

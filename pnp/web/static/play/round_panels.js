// What stands beside the board: the scores, the cards on the table, what was said, and what is asked.

import { make } from "../dom.js";
import { button } from "./page.js";
import { pieceFigure } from "./pieces.js";

const MOST_UNFOLDED = 5;

function coloured(element, colour) {
  if (colour) element.style.setProperty("--colour", colour);
  return element;
}

const pointable = (click, lit) => ({ "data-click": click, "data-key": click, class: lit && "lit" });

/** A score stands in the zone of the same name, if there is one. */
const zoneOf = (score, { zones }) => zones.find(({ title }) => title === score.name);

function scoreButton({ name, points, owner }, { players, outcome }, { opened, open }, named) {
  const player = players[owner];
  const marks = `${player?.to_move ? " to-move" : ""}${outcome?.winners.includes(name) ? " winner" : ""}`;
  const attributes = { class: `score${marks}`, title: "Show the working", "aria-label": `${name} has ${points}`, "aria-expanded": String(name === opened), "data-key": `score ${name}` };
  const score = button(named && make("span", {}, name, botMark(player)), () => open(name), attributes);
  score.append(make("b", {}, points.toLocaleString("en")));
  return coloured(score, player?.colour);
}

const botMark = (player) => player?.bot && make("small", {}, " bot");

/** `working` has the name of the score that is `opened`, and the function to `open` one. */
export const scoreButtons = (view, working) => view.scores.filter((score) => !zoneOf(score, view)).map((score) => scoreButton(score, view, working, true));

/** In even rows of at most `across`, so that a zone keeps its place from move to move. */
export function zoneRows(view, working, across) {
  const all = view.zones.map((zone) => zoneSection(zone, view, working));
  const rows = Math.ceil(all.length / across);
  const each = Math.ceil(all.length / rows);
  return Array.from({ length: rows }, (_, row) => make("div", {}, ...all.slice(row * each, (row + 1) * each)));
}

function zoneSection(zone, view, working) {
  const [{ title, note, owner, click, meter, pieces }, { players, ask }] = [zone, view];
  const score = view.scores.find((each) => zoneOf(each, view) === zone);
  const heading = [make("b", {}, title, botMark(players[owner])), note && make("span", {}, note), meter && make("progress", { value: meter[0], max: meter[1], "aria-label": title })];
  const lit = ask?.lit.includes(click);
  const head = click ? make("button", { type: "button", ...pointable(click, lit) }, ...heading) : make("h2", {}, ...heading);
  const isPicked = ask?.picked.some((each) => each.click === click);
  // A piece that is not itself in question stands for its zone, as a pathogen does for the character who has it.
  const isOffered = (piece) => [...(ask?.tray ?? []), ...(ask?.picked ?? [])].some((each) => each.click === piece.click);
  const clickOf = (piece) => (click && !isPicked && !isOffered(piece) ? click : piece.click);
  const figures = pieces.map((piece) => (piece.click
    ? make("button", { type: "button", ...pointable(piece.click, ask?.lit.includes(piece.click)), "data-click": clickOf(piece) }, pieceFigure(piece, players))
    : pieceFigure(piece, players)));
  const marks = [lit && "open", isPicked && "picked", players[owner]?.to_move && "to-move"];
  const section = make("section", { class: ["zone", ...marks].filter(Boolean).join(" ") },
    make("header", {}, head, score && scoreButton(score, view, working, false)), make("div", { class: "pieces" }, ...figures));
  if (lit) section.addEventListener("click", ({ target }) => target.closest("button") || head.click());
  return coloured(section, players[owner]?.colour);
}

export function saidContent({ said, players, mode }) {
  const { refusal, verdict, happened, reminders, pieces, lines } = said;
  if (refusal) {
    const rule = refusal.rule && make("b", { class: "rule" }, `Rule ${refusal.rule}`);
    return [make("div", { class: "refusal" }, make("p", {}, rule, refusal.message), refusal.rule_text && make("p", { class: "rule-text" }, refusal.rule_text))];
  }
  const told = make("div", { class: "told" },
    verdict && make("p", { class: "verdict" }, verdict),
    mode === "watch" && lines.length > 0 && make("p", { class: "line" }, lines.join(" · ")),
    ...happened.map((text) => make("p", {}, text)),
    ...reminders.map((text) => make("p", { class: "reminder" }, text)));
  return [pieces.length > 0 && make("div", { class: "pieces" }, ...pieces.slice(0, 3).map((piece) => pieceFigure(piece, players))), told];
}

/** Among many lines, those that score nothing are folded away. */
export function foldedWorking(working) {
  const folded = working.length > MOST_UNFOLDED ? working.filter(({ count }) => count === "+0") : [];
  return { shown: working.filter((line) => !folded.includes(line)), folded };
}

/** `light` is called with the lines to show on the board. */
export function workingContent({ name, points, working }, light, close) {
  const { shown, folded } = foldedWorking(working);
  const item = (line) => {
    const [alone, all] = [() => light([line]), () => light(rest?.open ? working : shown)];
    const events = line.spaces.length > 0 && { tabindex: 0, class: "on-board", onpointerenter: alone, onfocus: alone, onpointerleave: all, onblur: all };
    return coloured(make("li", events || {}, line.text), line.colour);
  };
  const rest = folded.length > 0 && make("details", { ontoggle: () => light(rest.open ? working : shown) },
    make("summary", {}, `${folded.length} with no points`), make("ul", {}, ...folded.map(item)));
  return [make("div", { class: "working" }, button("Close", close), make("h2", {}, `${name} has ${points.toLocaleString("en")}`), make("ul", {}, ...shown.map(item)), rest)];
}

export function trayButtons({ ask, players }) {
  return (ask?.tray ?? []).map(({ click, label, piece, lit }) => {
    const choice = make("button", { type: "button", ...pointable(click, lit), title: piece && label, "aria-label": label }, piece ? pieceFigure(piece, players) : label);
    choice.classList.add(piece ? "pictured" : "worded");
    return choice;
  });
}

export function question({ ask, players, bot_to_move, outcome, mode, step, steps }) {
  if (outcome) return [make("h2", { class: "outcome" }, outcome.text)];
  if (mode === "watch") return [make("h2", {}, step ? `Step ${step} of ${steps}` : "The start")];
  if (bot_to_move) return [make("h2", {}, `${players.find(({ to_move }) => to_move)?.name ?? "The computer"} is thinking…`)];
  if (!ask) return [];
  const picked = ask.picked.filter(({ piece }) => piece).map(({ piece }) => pieceFigure(piece, players));
  const repeatsButton = ask.tray.length === 1 && ask.text === `${ask.tray[0].label}.`;
  return [...picked, make("div", {}, ...ask.warnings.map((text) => make("p", { class: "reminder" }, text)), make("h2", {}, repeatsButton ? "Next:" : ask.text))];
}

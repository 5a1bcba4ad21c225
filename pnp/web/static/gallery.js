// All of the cards, and the list of what is wrong with them.

import { afterPause, ask } from "./api.js";
import { byId, counted, listFaults, make } from "./dom.js";
import { focusField } from "./form.js";
import { cell, nameOf, sameRow } from "./rows.js";
import { gamePath, on, removeCard, select, state, tell } from "./store.js";

const gallery = byId("gallery");
const tiles = [];
let layout = "";
let faultsOfGame = [];
let kitWarnings = "";

export function startGallery() {
  // Drawing every card slows the preview, so it waits for the typing to stop.
  const soon = afterPause(0, drawAll);
  on("view game", soon);
  on("rows", afterPause(600, soon));
  on("rows saved selection drawn", render);
  on("rows selection", () => tiles[state.index]?.scrollIntoView({ block: "nearest" }));
  byId("search").addEventListener("input", render);
  gallery.addEventListener("keydown", navigate);
}

export function goTo({ index, column }) {
  select(index);
  focusField(column);
}

async function drawAll() {
  const { rows, view } = state;
  const answer = await ask(gamePath("/gallery"), { rows, ...view });
  if (rows !== state.rows || view !== state.view || !answer.status) return;
  answer.cards?.forEach((card, index) => {
    state.drawn.set(rows[index], { ...card, faults: answer.faults.filter((fault) => fault.index === index) });
  });
  faultsOfGame = answer.faults.filter((fault) => fault.index === null);
  showKitWarnings(answer.of_kit);
  tell("drawn");
}

/** These mean that the page may not show what its user thinks, so each new list is put in front of them once. */
function showKitWarnings(warnings) {
  if (!warnings || JSON.stringify(warnings) === kitWarnings) return;
  kitWarnings = JSON.stringify(warnings);
  if (warnings.length) byId("findings").open = true;
}

function render() {
  const sought = byId("search").value.trim().toLowerCase();
  const saved = new Map(state.saved.map((row) => [row.id, row]));
  const decks = new Map();
  state.rows.forEach((row, index) => {
    fill((tiles[index] ??= newTile(index)), row, index, saved.get(row.id));
    if (sought && !Object.values(row).some((text) => text.toLowerCase().includes(sought))) return;
    const deck = cell(row, "deck").trim().toLowerCase();
    if (!decks.has(deck)) decks.set(deck, []);
    decks.get(deck).push(index);
  });
  arrange(decks);
  tally();
}

function newTile(index) {
  const caption = make("div", { class: "caption" }, make("span", { class: "name" }), make("span", { class: "qty" }));
  const parts = [make("img", { alt: "", loading: "lazy" }), caption, make("span", { class: "flag" })];
  const handlers = { onclick: () => select(index), ondblclick: () => focusField("name") };
  return make("div", { class: "tile", role: "option", ...handlers }, ...parts);
}

function fill(tile, row, index, saved) {
  const { picture, size, qty, faults = [] } = state.drawn.get(row) ?? {};
  const [image, caption, flag] = tile.children;
  if (!picture) image.removeAttribute("src");
  else if (image.getAttribute("src") !== picture) image.src = picture;
  if (size) tile.style.setProperty("--shape", size[0] / size[1]);
  caption.firstChild.textContent = nameOf(row);
  caption.lastChild.textContent = qty === undefined ? "" : `×${qty}`;
  const mark = worst(faults) || (!saved ? "new" : sameRow(row, saved) ? "" : "edited");
  flag.className = `flag ${mark}`;
  flag.textContent = mark;
  tile.classList.toggle("left-out", qty === 0);
  tile.setAttribute("aria-selected", index === state.index);
}

const worst = (faults) => (faults.some((fault) => !fault.warning) ? "fault" : faults.length ? "warning" : "");

function arrange(decks) {
  const shown = [...decks.values()].flat();
  const tabStop = shown.includes(state.index) ? state.index : shown[0];
  tiles.forEach((tile, index) => (tile.tabIndex = index === tabStop ? 0 : -1));
  // Moving a tile takes the keyboard's focus from it, so they move only when they must.
  const wanted = JSON.stringify([...decks]);
  if (wanted === layout) return;
  layout = wanted;
  const hadFocus = gallery.contains(document.activeElement);
  const heading = (text) => make("h3", { role: "presentation" }, text);
  const groups = [...decks].flatMap(([deck, indexes]) => [heading(deck || "cards"), ...indexes.map((at) => tiles[at])]);
  gallery.replaceChildren(...(groups.length ? groups : [heading("No card has those words")]));
  if (hadFocus) tiles[tabStop]?.focus();
}

function tally() {
  const drawn = state.rows.map((row) => state.drawn.get(row));
  const ofCards = drawn.flatMap((card, index) => (card?.faults ?? []).map((fault) => ({ ...fault, index })));
  const faults = [...faultsOfGame, ...ofCards];
  const warnings = faults.filter((fault) => fault.warning).length;
  const pieces = drawn.reduce((sum, card) => sum + (card?.qty ?? 0), 0);
  const counts = [[faults.length - warnings, "fault"], [warnings, "warning"]].filter(([number]) => number);
  const found = counts.map(([number, noun]) => counted(number, noun)).join(" and ") || "nothing to mend";
  const isDrawn = faults.length || drawn.every((card) => card?.qty !== undefined);
  byId("tally").textContent = isDrawn ? `${counted(drawn.length, "design")}, ${pieces} to print: ${found}` : "Checking…";
  byId("tally").className = worst(faults);
  listFaults(byId("finding-list"), faults, { goTo });
}

function navigate(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const shown = [...gallery.querySelectorAll(".tile")];
  const here = event.target.closest(".tile");
  if (!here) return;
  const at = shown.indexOf(here);
  const moves = {
    ArrowLeft: () => shown[at - 1],
    ArrowRight: () => shown[at + 1],
    ArrowUp: () => nearestInRow(here, shown.slice(0, at).reverse()),
    ArrowDown: () => nearestInRow(here, shown.slice(at + 1)),
    Home: () => shown[0],
    End: () => shown.at(-1),
  };
  if (!(event.key in moves) && !["Enter", " ", "Delete"].includes(event.key)) return;
  event.preventDefault();
  const next = moves[event.key]?.() ?? here;
  select(tiles.indexOf(next));
  next.focus();
  if (event.key === "Enter") focusField("name");
  if (event.key === "Delete") removeCard();
}

/** Of the first row of `others` that is not this tile's, the tile most nearly in line with it. */
function nearestInRow(tile, others) {
  const top = others.find((other) => other.offsetTop !== tile.offsetTop)?.offsetTop;
  const away = (other) => Math.abs(other.offsetLeft - tile.offsetLeft);
  return others.filter((other) => other.offsetTop === top).sort((a, b) => away(a) - away(b))[0];
}

export const focusGallery = () => gallery.querySelector('[tabindex="0"]')?.focus();

// All of the cards, and the list of what is wrong with them.

import { afterPause, ask } from "./api.js";
import { byId, counted, listFaults, make } from "./dom.js";
import { byBoxes, focusField } from "./form.js";
import { showPicture } from "./host.js";
import { byKey, cell, keyOf, nameOf, sameRow } from "./rows.js";
import { gamePath, on, removeCard, select, state, tell } from "./store.js";

// A game with more rows takes seconds to check as a whole, so that is not done after every edit.
const MOST_CHECKED_OFTEN = 300;
const MOST_DRAWN_AT_ONCE = 60;
const PICTURE_PATIENCE_MILLISECONDS = 10_000;

const gallery = byId("gallery");
const tilesByKey = new Map();
let tiles = [];
let focusable = null;
let layout = "";
let faultsOfGame = [];
let kitWarnings = "";
let checked = {};
let drawing = Promise.resolve();
let saved = { rows: null, byKey: null };

/** All that a card's picture depends on, besides the rows. */
const look = () => state.game && JSON.stringify([state.view, state.game.looks, state.restarts]);
const isChecked = () => checked.look === look() && (state.rows.length > MOST_CHECKED_OFTEN ? checked.saved === state.saved : checked.rows === state.rows);

export function startGallery() {
  const drawSoon = afterPause(0, () => (drawing = drawChanged()));
  const checkSoon = afterPause(0, checkAll);
  const drawWhenStill = afterPause(100, drawSoon);
  // Drawing slows the preview, so it waits for the typing to stop.
  on("rows", afterPause(250, drawSoon));
  on("view game", drawSoon);
  on("rows view game saved", afterPause(800, checkSoon));
  on("rows saved selection drawn", render);
  on("selection", keepInView);
  byId("search").addEventListener("input", render);
  byId("search").addEventListener("input", drawWhenStill);
  gallery.addEventListener("scroll", drawWhenStill);
  new ResizeObserver(drawWhenStill).observe(gallery);
  gallery.addEventListener("keydown", navigate);
}

export function goTo({ index, column }) {
  select(index);
  focusField(column);
}

/** What is in view comes first. The rest is left to the check of the whole game, if one is due. */
async function drawChanged() {
  const [{ rows, view }, asked] = [state, look()];
  if (!asked) return;
  const isStale = (index) => state.drawn.get(rows[index])?.row !== rows[index] || state.drawn.get(rows[index]).look !== asked;
  const stale = [...rows.keys()].filter(isStale);
  const seen = inView(stale);
  const only = (seen.length || !isChecked() ? seen : stale).slice(0, MOST_DRAWN_AT_ONCE);
  if (!only.length) return;
  const answer = await ask(gamePath("/gallery"), { rows, ...view, only });
  if (!answer.ok || asked !== look()) return;
  noteDrawn(rows, only.filter(isStale), answer, false);
  tell("drawn");
  // Smaller cards than were expected bring more into view. Rows that are being typed in wait for the next pause.
  if (rows === state.rows) await drawChanged();
}

function inView(indexes) {
  const { top, bottom } = gallery.getBoundingClientRect();
  return indexes.filter((index) => {
    const box = tiles[index]?.getBoundingClientRect();
    return box?.height && box.bottom > Math.max(top, 0) && box.top < Math.min(bottom, innerHeight);
  });
}

/** Checking a large game takes seconds, which the cards in view and their pictures should not have to share. */
async function viewIsShown() {
  await drawing.catch(() => {});
  const pictured = inView([...state.rows.keys()]).filter((index) => state.drawn.get(state.rows[index])?.picture);
  const images = pictured.map((index) => tiles[index].firstChild);
  const isAwaited = (image) => image.isConnected && !(image.hasAttribute("src") && image.complete);
  const giveUp = Date.now() + PICTURE_PATIENCE_MILLISECONDS;
  while (images.some(isAwaited) && !document.hidden && Date.now() < giveUp) await new Promise((resolve) => setTimeout(resolve, 50));
}

/** What `pnp check` would say. A card's words may be printed elsewhere too, and its picture may depend on other cards. */
async function checkAll() {
  if (isChecked()) return;
  await viewIsShown();
  const asked = { rows: state.rows, saved: state.saved, look: look() };
  const answer = await ask(gamePath("/gallery"), { rows: asked.rows, ...state.view });
  if (!answer.status || asked.look !== look()) return;
  checked = { ...asked, pieces: answer.pieces, copies: copiesOf(answer.cards ?? []) };
  if (answer.ok) noteDrawn(asked.rows, [...asked.rows.keys()], answer, true);
  faultsOfGame = answer.faults.filter((fault) => !answer.ok || fault.index === null);
  showKitWarnings(answer.of_kit);
  tell("drawn");
}

function noteDrawn(rows, indexes, { cards, faults }, isWhole) {
  const [ofRow, drawnAs] = [Map.groupBy(faults, (fault) => fault.index), look()];
  for (const index of indexes) {
    const row = rows[index];
    state.drawn.set(row, { qty: 0, ...cards[index], faults: ofRow.get(index) ?? [], row, look: drawnAs, isWhole });
  }
}

/** Only the gallery scrolls: scrollIntoView would move a small window away from the fields. */
function keepInView() {
  const tile = tiles[state.index];
  if (!tile?.isConnected) return;
  const [box, frame] = [tile.getBoundingClientRect(), gallery.getBoundingClientRect()];
  const [above, below] = [box.top - frame.top - 12, box.bottom - frame.bottom + 12];
  gallery.scrollTop += above < 0 ? above : Math.max(0, Math.min(above, below));
}

/** These mean that the page may not show what its user thinks, so each new list is put in front of them once. */
function showKitWarnings(warnings) {
  if (!warnings || JSON.stringify(warnings) === kitWarnings) return;
  kitWarnings = JSON.stringify(warnings);
  if (warnings.length) byId("findings").open = true;
}

function render() {
  const sought = byId("search").value.trim().toLowerCase();
  if (saved.rows !== state.saved) saved = { rows: state.saved, byKey: byKey(state.saved) };
  const decks = new Map();
  tiles = state.rows.map((row) => tilesByKey.get(keyOf(row)) ?? newTile(keyOf(row)));
  state.rows.forEach((row, index) => {
    fill(tiles[index], row, index, saved.byKey.get(keyOf(row)));
    if (sought && !Object.values(row).some((text) => text.toLowerCase().includes(sought))) return;
    const deck = cell(row, "deck").trim().toLowerCase();
    if (!decks.has(deck)) decks.set(deck, []);
    decks.get(deck).push(index);
  });
  arrange(decks);
  tally();
}

function newTile(key) {
  const caption = make("div", { class: "caption" }, make("span", { class: "name" }), make("span", { class: "qty" }));
  const parts = [make("img", { alt: "", loading: "lazy" }), caption, make("span", { class: "flag" })];
  const handlers = { onclick: () => select(tiles.indexOf(tile)), ondblclick: () => focusField("name") };
  const tile = make("div", { class: "tile", role: "option", tabindex: -1, ...handlers }, ...parts);
  tilesByKey.set(key, tile);
  return tile;
}

function fill(tile, row, index, saved) {
  const shown = [row, saved, state.drawn.get(row), index === state.index];
  if (tile.shown?.every((each, at) => each === shown[at])) return;
  tile.shown = shown;
  const { picture, size, qty, faults = [] } = state.drawn.get(row) ?? {};
  const [image, caption, flag] = tile.children;
  showPicture(image, picture);
  if (size) tile.style.setProperty("--shape", size[0] / size[1]);
  // A row that its layout leaves out has no picture, and takes the shape of the others.
  else if (qty === 0) takeUsualShape(tile);
  caption.firstChild.textContent = nameOf(row);
  caption.lastChild.textContent = qty === undefined ? "" : `×${qty}`;
  const mark = worst(faults) || (!saved ? "new" : sameRow(row, saved) ? "" : "edited");
  flag.className = `flag ${mark}`;
  flag.textContent = mark;
  tile.classList.toggle("left-out", qty === 0);
  tile.setAttribute("aria-selected", index === state.index);
}

function takeUsualShape(tile) {
  const size = state.drawn.get(state.rows.find((row) => state.drawn.get(row)?.size))?.size;
  if (size) tile.style.setProperty("--shape", size[0] / size[1]);
}

const worst = (faults) => (faults.some((fault) => !fault.warning) ? "fault" : faults.length ? "warning" : "");

function arrange(decks) {
  const shown = [...decks.values()].flat();
  const tabStop = shown.includes(state.index) ? state.index : shown[0];
  if (focusable) focusable.tabIndex = -1;
  focusable = tiles[tabStop];
  if (focusable) focusable.tabIndex = 0;
  // Moving a tile takes the keyboard's focus from it, so they move only when they must.
  const wanted = JSON.stringify([[...decks], state.rows.map(keyOf)]);
  if (wanted === layout) return;
  layout = wanted;
  const hadFocus = gallery.contains(document.activeElement);
  const heading = (text) => make("h3", { role: "presentation" }, text);
  const groups = [...decks].flatMap(([deck, indexes]) => [heading(deck || "cards"), ...indexes.map((at) => tiles[at])]);
  gallery.replaceChildren(...(groups.length ? groups : [heading("No card has those words")]));
  if (hadFocus) focusable?.focus();
  keepInView();
}

const copiesOf = (cards) => cards.reduce((sum, card) => sum + (card?.qty ?? 0), 0);

/** Null if it is not known. Between checks it is known only where the rows' copies add up to it, as a domino's do not. */
function piecesOf(drawn) {
  if (checked.pieces === checked.copies && checked.rows) return copiesOf(drawn);
  return checked.rows === state.rows ? (checked.pieces ?? null) : null;
}

function tally() {
  const drawn = state.rows.map((row) => state.drawn.get(row));
  const ofCards = drawn.flatMap((card, index) => (card?.faults ?? []).map((fault) => ({ ...fault, index })));
  const faults = [...faultsOfGame, ...ofCards];
  const warnings = faults.filter((fault) => fault.warning).length;
  const pieces = faults.length > warnings ? null : piecesOf(drawn);
  const counts = [[faults.length - warnings, "fault"], [warnings, "warning"]].filter(([number]) => number);
  const found = counts.map(([number, noun]) => counted(number, noun)).join(" and ") || "nothing to mend";
  const isCheckedEnough = state.rows.length > MOST_CHECKED_OFTEN ? checked.look === look() : isChecked();
  const isDrawn = faults.length || (isCheckedEnough && drawn.every((card, index) => card?.row === state.rows[index]));
  byId("tally").textContent = isDrawn ? `${counted(drawn.length, "design")}${pieces === null ? "" : `, ${pieces} to print`}: ${found}` : "Checking…";
  byId("tally").className = worst(faults);
  listFaults(byId("finding-list"), byBoxes(faults), { goTo });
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
  if (event.key === "Delete" && !event.repeat) removeCard();
}

/** Of the first row of `others` that is not this tile's, the tile most nearly in line with it. */
function nearestInRow(tile, others) {
  const top = others.find((other) => other.offsetTop !== tile.offsetTop)?.offsetTop;
  const away = (other) => Math.abs(other.offsetLeft - tile.offsetLeft);
  return others.filter((other) => other.offsetTop === top).sort((a, b) => away(a) - away(b))[0];
}

export const focusGallery = () => focusable?.focus();

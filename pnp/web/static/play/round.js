// A game on the screen. The referee says what there is and what may be pointed at; a click goes back as it came.

import { byId, faultList, make } from "../dom.js";
import { host, showPicture } from "../host.js";
import { notify } from "../notices.js";
import { arrowKeys } from "./arrows.js";
import { drawBoard, lightAreas, showBoard } from "./board.js";
import { addressOf, asked, button, fit, isBusy, keepingFocus, onKeys, openDialog, preload, send, setActions, setScreen, setTitle } from "./page.js";
import { backs, usePictures } from "./pieces.js";
import { foldedWorking, question, saidContent, scoreButtons, trayButtons, workingContent, zoneRows } from "./round_panels.js";
import { keepUnsaved, unsaved } from "./unsaved.js";

const MODES = { play: "Show a round", put: "Put down the pieces", ask: "Settle a dispute", watch: "A saved game" };
// Time enough to read what the last move did, in milliseconds.
const [BOT_PAUSE, PAUSE_A_LETTER, LONGEST_PAUSE] = [900, 25, 5000];
const MOST_WHOLE_CARDS = 5;

const pane = (name, attributes = {}) => make("div", { class: name, ...attributes });
const panes = {
  board: pane("board"),
  scores: pane("scores"),
  zones: pane("zones"),
  said: pane("said panel", { role: "status" }),
  question: pane("question", { "aria-live": "polite" }),
  tray: pane("tray"),
};
const closeUp = make("img", { class: "close-up", alt: "", hidden: true });
const watch = asked.show === "watch";
let view;
let title;
let openScore = null;
let paused = false;
let botTimer;

/** Sent with every request, since the referee may have been restarted meanwhile. */
const halfChosen = () => unsaved("move") ?? {};

function act(action, fields = {}) {
  clearTimeout(botTimer);
  return send("/round", { file: asked.file, watch, do: action, ...halfChosen(), ...fields }, (answer) => {
    if (action !== "step") openScore = null;
    else host.history.replaceState(null, "", addressOf({ ...asked, step: answer.step }));
    show(answer);
  });
}

export async function showRound() {
  const opened = await send("/round", { file: asked.file, watch, step: parseInt(asked.step) || 0, ...halfChosen() });
  const drawn = opened.ok && (await send("/pictures", { game: opened.game }));
  if (!drawn.ok) return;
  if (drawn.faults.length) notify("undrawn", ["Some pieces cannot be drawn.", faultList(drawn.faults)], { alert: true });
  title = drawn.title;
  usePictures(drawn.pictures);
  setScreen("round", ...Object.values(panes), closeUp);
  listen();
  show(opened);
  document.fonts.ready.then(fitAll);
  preload(Object.values(drawn.pictures).flatMap((part) => Object.values(part).map(({ src }) => src)));
}

function listen() {
  const screen = byId("screen");
  // While an answer is awaited, a click would land on a question that has not been seen.
  const point = ({ target }) => {
    const click = target.closest("[data-click]")?.dataset.click;
    if (click && openScore && view.board) toggle(openScore);
    else if (click && !watch && !isBusy()) act("point", { click });
  };
  screen.addEventListener("click", point);
  panes.board.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), point(event)));
  screen.addEventListener("pointermove", ({ target, pointerType, movementX, movementY }) => pointerType === "mouse" && (movementX || movementY) && showCloseUp(target.closest("[data-large]")));
  screen.addEventListener("click", ({ target }) => target.closest("[data-click], .zone.open") || showCloseUp(target.closest("[data-large]")));
  screen.addEventListener("keyup", ({ key, target }) => (key === "Tab" || key in arrowKeys) && showCloseUp(target.querySelector("[data-large]")));
  addEventListener("resize", fitAll);
  const step = (by) => () => act("step", { step: view.step + by });
  onKeys(watch
    ? { ArrowRight: step(1), PageDown: step(1), " ": step(1), ArrowLeft: step(-1), PageUp: step(-1), Home: step(-1e6), End: step(1e6) }
    : { ...arrowKeys, Enter: takeOnlyChoice, " ": takeOnlyChoice, PageDown: takeOnlyChoice, "Ctrl+z": undo, Backspace: undo, m: () => act("bot") });
}

/** Where there are several, the keyboard goes to the first. */
function takeOnlyChoice() {
  if (openScore || isBusy()) return;
  if (view.ask?.lit.length === 1) act("point", { click: view.ask.lit[0] });
  else document.querySelector("[data-click].lit")?.focus();
}

/** A card at a size that the room can read, on the side away from it. */
function showCloseUp(figure) {
  closeUp.hidden = !figure;
  if (!figure) return;
  showPicture(closeUp, figure.dataset.large);
  closeUp.classList.toggle("left", figure.getBoundingClientRect().right > innerWidth * 0.6);
}

function undo() {
  paused ||= view.players.every(({ bot }) => bot);
  return act("undo");
}

function show(answer) {
  view = answer;
  const picked = view.ask?.picked.map(({ click }) => click);
  if (!watch) keepUnsaved("move", picked?.length ? { picked, picked_at: view.step } : null);
  const wasPointing = document.activeElement?.matches("[data-click]:focus-visible");
  keepingFocus(draw);
  if (wasPointing && !view.said.refusal && !document.activeElement.matches(".lit")) {
    document.querySelector(".lit")?.focus();
  }
  awaitBot();
}

/** Bots hold still while a score's working is being read. */
function awaitBot() {
  clearTimeout(botTimer);
  const pause = Math.min(LONGEST_PAUSE, BOT_PAUSE + PAUSE_A_LETTER * view.said.happened.join("").length);
  if (view.bot_to_move && !paused && !openScore) botTimer = setTimeout(moveBot, pause);
}

function toggle(name) {
  openScore = name === openScore ? null : name;
  keepingFocus(draw);
  awaitBot();
}

/** It is tried again while the referee is not running. */
async function moveBot() {
  if ((await act("bot")).status === 0) awaitBot();
}

function draw() {
  const { board, zones, scores, said } = view;
  setTitle(title, MODES[view.mode]);
  setActions(...(watch ? [] : playingTools()));
  closeUp.hidden = true;
  Object.assign(byId("screen").dataset, { board: Boolean(board), zones: zones.length > 0, mode: view.mode });
  if (board) byId("screen").style.setProperty("--board-shape", board.box[2] / board.box[3]);
  const svg = showBoard(panes.board, board && drawBoard(openScore ? { ...view, ask: null, said: { spaces: [] } } : view));
  const light = (lines) => svg && lightAreas(svg, board, lines, Boolean(openScore));
  const opened = scores.find(({ name }) => name === openScore);
  const fill = (name, children) => panes[name].replaceChildren(...children.filter(Boolean));
  const working = { opened: openScore, open: toggle };
  fill("scores", scoreButtons(view, working));
  const decks = () => make("div", { class: "decks" }, ...backs().slice(0, 4).map((src) => make("img", { src, alt: "" })));
  fill("zones", zones.length ? zoneRows(view, working, board || innerWidth < innerHeight ? 2 : 4) : [!board && decks()]);
  fill("said", opened ? workingContent(opened, light, () => toggle(openScore)) : saidContent(view));
  fill("question", question(view));
  if (watch) drawSteps();
  else fill("tray", view.outcome ? afterwards() : trayButtons(view));
  panes.tray.classList.toggle("crowded", panes.tray.querySelectorAll("[data-large]").length > MOST_WHOLE_CARDS);
  light(opened ? foldedWorking(opened.working).shown : said.refusal ? [] : said.areas);
  fitAll();
}

function fitAll() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  fit(panes.scores, 0.7 * rem, 1.3 * rem);
  fit(panes.tray, 2 * rem, (view.board ? 7 : 11) * rem);
  fit(panes.zones, 1.6 * rem, 12 * rem);
  // The words matter more than the pictures above them.
  for (const isWordsOnly of [false, true]) {
    panes.said.classList.toggle("words-only", isWordsOnly);
    if (fit(panes.said, 0.8 * rem, 1.4 * rem)) break;
  }
}

const tool = (label, onclick, disabled) => button(label, onclick, { "data-key": label, disabled });

function playingTools() {
  const playing = view.mode === "play" && !view.outcome;
  const pause = () => {
    paused = !paused;
    show(view);
  };
  return [
    playing && view.players.some(({ bot }) => bot) && button(paused ? "Go on" : "Pause", pause, { "data-key": "pause" }),
    playing && tool("Move for me", () => act("bot")),
    playing && tool("Seats", chooseBots),
    playing && tool("Finish", () => act("stop")),
    tool("Undo", undo, !view.can_undo),
  ];
}

function chooseBots() {
  const seats = view.players.map(({ name, bot }, seat) => {
    const onchange = ({ target }) => act("seat", { seat, bot: target.checked });
    return make("label", { class: "inline" }, make("input", { type: "checkbox", checked: bot, onchange }), name);
  });
  openDialog("Which seats does a bot play?", seats, "Done", () => {}).querySelector(".ends button").remove();
}

function afterwards() {
  const link = (label, fields) => button(label, () => host.go(addressOf({ game: view.game, ...fields })), { class: "worded" });
  return [link("Step through it", { show: "watch", file: asked.file }), link("Play again", { show: "round" })];
}

/** Built once, so that the slider can be dragged while the game is redrawn. */
function drawSteps() {
  const go = (step) => act("step", { step });
  if (!panes.tray.firstChild) {
    const slider = make("input", { type: "range", min: 0, "aria-label": "Move", oninput: () => isBusy() || go(slider.valueAsNumber), onchange: () => go(slider.valueAsNumber) });
    panes.tray.append(make("div", { class: "steps" }, button("Back", () => go(view.step - 1)), slider, button("Next", () => go(view.step + 1), { class: "primary" })));
  }
  const slider = panes.tray.querySelector("input");
  slider.max = view.steps;
  if (!slider.matches(":active")) slider.value = view.step;
}

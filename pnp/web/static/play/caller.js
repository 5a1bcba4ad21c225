// One deck, spinner or die for the whole room, and the check of a grid that claims a line.

import { capitalised, counted, make } from "../dom.js";
import { asked, button, choice, fit, keepingFocus, labelled, numberField, onKeys, openDialog, preload, send, setActions, setScreen, setTitle } from "./page.js";

const VERBS = { deck: "Next card", spinner: "Spin", die: "Roll" };
const DIFFERENT_GRIDS = "These grids differ from your print. If you changed the list after printing, undo the change (in the editor, under “History”), or print again. If you printed edits that are not saved, save them. Otherwise see “As printed”.";
const NEWER_GRIDS = "Other grids were printed after this game began. “Start again” takes the new ones.";
const still = matchMedia("(prefers-reduced-motion)");
let shown;

const source = asked.list ? { list: asked.list } : { game: asked.game };
const act = (action, fields = {}) => send("/caller", { ...source, do: action, ...fields }, (view) => keepingFocus(() => draw(view, action)));
const picture = ({ src }, alt, attributes = {}) => make("img", { src, alt, ...attributes });

const fitQuestion = () => document.querySelectorAll(".answered .question").forEach((box) => fit(box, 14, 80));

export async function showCaller() {
  addEventListener("resize", fitQuestion);
  setTitle(asked.list ?? "The caller");
  // In a quiz the answer comes before the next question. In bingo that would spoil it.
  const next = () => act(shown?.has_answer && !shown.turned && !shown.grids ? "turn" : "next");
  onKeys({ " ": next, ArrowRight: next, PageDown: next, ArrowLeft: () => act("undo"), PageUp: () => act("undo"), "Ctrl+z": () => act("undo"), a: () => act("turn") });
  const { ok } = await act("open");
  if (!ok) setActions(asked.list && button("As printed", asPrinted));
  document.querySelector(".primary")?.focus();
}

function draw(view, action) {
  shown = view;
  const { title, parts, part, kind, called, left, grids } = view;
  setTitle(title, "The caller");
  const tool = (label, onclick, disabled) => button(label, onclick, { "data-key": label, disabled });
  setActions(
    (asked.list || view.layout) && tool("As printed", asPrinted),
    tool("Start again", again, !called.length),
    tool("Undo", () => act("undo"), !called.length));
  const tabs = parts.map(({ name, title }) => button(title, () => act("choose", { part: name }), { "aria-pressed": String(name === part), "data-key": `part ${name}` }));
  const count = kind === "deck" ? `${called.length} called, ${left} left` : counted(called.length, kind === "die" ? "roll" : "spin");
  // A question that a list asks of several pictures does not tell them apart.
  const isRepeated = (label) => (view.is_list || view.layout) && called.indexOf(label) !== called.lastIndexOf(label);
  const entry = (label, face) => (face && (!label || isRepeated(label)) ? picture(face, label) : label || "…");
  const side = make("aside", {},
    parts.length > 1 && make("div", { class: "tabs" }, ...tabs),
    button(kind === "deck" && !left ? "No cards left" : VERBS[kind], () => act("next"), { class: "primary", "data-key": "next", disabled: kind === "deck" && !left }),
    view.has_answer && button(view.turned ? "Hide the answer" : "Show the answer", () => act("turn"), { "data-key": "turn" }),
    grids > 0 && gridQuestion(view),
    view.differs && !view.grid && make("small", { class: "doubt", role: "status" }, view.printed_since ? NEWER_GRIDS : DIFFERENT_GRIDS),
    make("h2", {}, count),
    make("ol", { class: "called", reversed: true }, ...called.toReversed().map((label, at) => make("li", {}, entry(label, view.earlier[at - 1])))));
  setScreen("caller", view.grid ? gridVerdict(view) : stage(view, action === "next"), side);
  fitQuestion();
  preload(view.soon);
}

function stage({ kind, picture: face, angles, called, turned, caption }, moved) {
  const label = called.at(-1) ?? "";
  const piece = face ? picture(face, turned ? "The answer" : label, { class: "face" }) : make("p", { class: "face unturned" }, "?");
  const holder = make("div", { class: `holder ${kind}` }, piece);
  holder.style.setProperty("--shape", face ? face.width / face.height : 1.5);
  const isWide = !face || face.width > face.height * 1.15;
  const words = !isWide && label && make("div", { class: "words" }, make("h2", {}, label), caption && make("p", {}, caption));
  if (words) words.style.setProperty("--letters", label.length);
  const animate = (element, frames, duration) => moved && !still.matches && element.animate(frames, { duration, easing: "cubic-bezier(.15,.7,.25,1)" });
  if (kind === "spinner") {
    const pointer = holder.appendChild(picture({ src: "/static/play/arrow.svg" }, "", { class: "arrow" }));
    // The arrow is drawn pointing to the right. It stops well inside its sector, and at the same place after a reload.
    const angle = angles ? angles[0] + (angles[1] - angles[0]) * (0.2 + ((called.length * 0.37) % 0.6)) - 90 : -90;
    pointer.style.rotate = `${angle}deg`;
    animate(pointer, [{ rotate: `${angle - 1080}deg` }, { rotate: `${angle}deg` }], 1100);
    if (words) animate(words, [{ opacity: 0 }, { opacity: 0, offset: 0.97 }, { opacity: 1 }], 1100);
  } else animate(holder, [{ transform: kind === "die" ? "rotate(-270deg) scale(.4)" : "translateX(-8%) rotate(-4deg) scale(.9)" }, {}], 350);
  // A wide card's answer would otherwise stand there without its question.
  const question = turned && isWide && label && make("p", { class: "question", dir: "auto" }, label);
  return make("section", { class: `stage${words ? " worded" : question ? " answered" : ""}`, "aria-live": "polite" }, question, holder, words);
}

function gridQuestion({ grids, grid }) {
  const number = Object.assign(numberField(grid?.number, 1, null), { placeholder: `1–${grids}` });
  number.dataset.key = "grid";
  const onsubmit = async (event) => {
    event.preventDefault();
    // The field lets go of the keyboard, so that the keys call the next card again.
    number.blur();
    if (!(await act("check", { number: number.valueAsNumber })).ok) number.select();
  };
  return make("form", { class: "row claim", onsubmit }, labelled("Grid", number), make("button", { "data-key": "check" }, "Check"));
}

function gridVerdict({ grid, differs, printed_since }) {
  const { number, across, marked, winning, lines, short_by, area, is_unprinted, picture: face } = grid;
  const squares = make("div", { class: "squares" }, ...marked.map((is, at) => make("i", { class: winning.includes(at) ? "winning" : is && "marked" })));
  const [x, y, width, height] = area ?? [0, 0, 0, 0];
  const share = (length, whole) => `${(100 * length) / whole}%`;
  Object.assign(squares.style, { left: share(x, face.width), top: share(y, face.height), width: share(width, face.width), height: share(height, face.height) });
  squares.style.setProperty("--across", across);
  const holder = make("div", { class: "holder" }, picture(face, `Grid ${number}`, { class: "face" }), squares);
  holder.style.setProperty("--shape", face.width / face.height);
  const told = marked.every(Boolean) ? "is full." : lines ? `has ${lines === 1 ? "a full line" : `${lines} full lines`}.` : `is ${counted(short_by, "square")} short of a line.`;
  const warning = printed_since ? NEWER_GRIDS : differs && DIFFERENT_GRIDS;
  const doubt = warning || "Not the pupil’s grid? Check that your list is as you printed it, and see “As printed”.";
  const words = make("div", { class: `words ${is_unprinted ? "" : lines ? "won" : "not-won"}` },
    make("h2", {}, is_unprinted ? "Compare the grids" : lines ? "Bingo!" : "Not yet"), make("p", {}, `${is_unprinted ? "On this screen, grid" : "Grid"} ${number} ${told}`), make("small", { class: warning && "doubt" }, doubt),
    button("Back to the calls", () => act("choose", { part: shown.part })));
  return make("section", { class: "stage worded", "aria-live": "polite" }, holder, words);
}

function again() {
  openDialog("Start again?", [make("p", {}, "Everything that was called is forgotten, and a deck is shuffled afresh.")], "Start again", () => act("again"));
}

const asPrinted = () => send("", undefined, ({ layouts }) => {
  const names = [...new Set([...layouts, shown?.layout].filter(Boolean))];
  const layout = choice([["", "Automatic"], ...names.map((name) => [name, capitalised(name)])], shown?.layout);
  const [seed, pupils] = [numberField(shown?.seed ?? 1, 0, 999_999_999), make("input", { type: "number", min: 1, max: 1000, value: shown?.pupils || null, placeholder: "Not given" })];
  const content = [make("p", {}, "Give what you gave when you printed it, so that the grids and the letters match. The seed is 1, unless a command gave another for a new shuffle."), asked.list && labelled("Made into", layout), labelled("Seed", seed), labelled("Pupils", pupils)];
  openDialog("As printed", content, "Use these", () => act("settle", { layout: asked.list ? layout.value : "", seed: seed.valueAsNumber, pupils: pupils.valueAsNumber || 0 }));
});

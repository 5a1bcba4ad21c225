// Moving and zooming a card's picture in its frame. The result is written after the picture's name in its cell.

import { afterPause, ask } from "./api.js";
import { faultList, listFaults, make } from "./dom.js";
import { showPicture } from "./host.js";
import { dismiss, notify } from "./notices.js";
import { cell, keyOf, nameOf } from "./rows.js";
import { gamePath, selected, setCell, state } from "./store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
// Of the frame's side, for one press of an arrow.
const STEP = 0.03;

const between = (value, least, most) => Math.min(Math.max(value, least), most);

/** A picture's place in its frame, worked out as pnp/faces/pictures/framing.py does. Lengths are shares of the frame's sides. */
class Framing {
  constructor({ file, size, frame, framing, zooms }) {
    const filling = Math.max(frame[0] / size[0], frame[1] / size[1]);
    const sides = size.map((side, axis) => (side * filling) / frame[axis]);
    Object.assign(this, { file, sides, zooms, zoom: framing.zoom, point: [framing.across, framing.down] });
  }

  length(axis) {
    return this.sides[axis] * this.zoom;
  }

  start(axis) {
    const spare = 1 - this.length(axis);
    return between(0.5 - this.point[axis] * this.length(axis), Math.min(0, spare), Math.max(0, spare));
  }

  move(shifts) {
    const pointAt = (axis, start) => between((0.5 - start) / this.length(axis), 0, 1);
    this.point = shifts.map((shift, axis) => pointAt(axis, this.start(axis) + shift));
    // The point is the one that really lies in the middle, so that zooming goes towards it.
    this.point = shifts.map((_, axis) => pointAt(axis, this.start(axis)));
  }

  zoomTo(zoom) {
    this.zoom = between(zoom, ...this.zooms);
  }

  get text() {
    const zoom = +this.zoom.toFixed(2);
    return `${this.file} @ ${this.point.map((share) => `${+(100 * share).toFixed(1)}%`).join(" ")}${zoom === 1 ? "" : ` zoom ${zoom}`}`;
  }
}

export async function openFraming(column) {
  const [{ rows, index }, row] = [state, selected()];
  dismiss("picture");
  const answer = await ask(gamePath("/frame"), { rows, index, column });
  if (!answer.ok) return notify("picture", faultList(answer.faults), { alert: true });
  if (document.querySelector("dialog:modal")) return;
  const framing = new Framing(answer);
  let text = cell(row, column);
  const card = printedCard(column, () => ({ rows: rows.with(index, { ...row, [column]: text }), index }));
  const { stage, slider, show } = controls(answer, framing, () => {
    text = framing.text;
    card.draw();
  });
  const finish = (written) => () => {
    if (written() !== cell(row, column)) setCell(column, written(), { alone: true, key: keyOf(row) });
    dialog.close();
  };
  const done = finish(() => text);
  stage.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), done()));
  const dialog = make(
    "dialog",
    { id: "framing", "aria-labelledby": "framing-title", onclose: () => dialog.remove() },
    make("h2", { id: "framing-title" }, `Move and zoom: ${nameOf(row)}`),
    make("p", { id: "framing-help" }, "Drag the picture, or use the arrow keys. What is inside the frame prints."),
    make("div", { class: "views" }, stage, card.image),
    card.faults,
    make(
      "div",
      { class: "row" },
      make("label", { class: "inline" }, "Zoom", slider),
      make("button", { onclick: finish(() => answer.file) }, "Reset"),
      make("button", { onclick: () => dialog.close() }, "Cancel"),
      make("button", { class: "primary", onclick: done }, "Done"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  show();
  card.draw();
}

function controls({ picture, frame: [width, height], zooms }, framing, onChange) {
  const image = make("img", { src: picture, alt: "", draggable: "false" });
  const frame = make("div", { class: "frame" }, image);
  const about = { role: "application", "aria-label": "The picture in its frame", "aria-describedby": "framing-help" };
  const stage = make("div", { class: "stage", tabindex: 0, autofocus: true, ...about }, frame);
  const slider = make("input", { type: "range", min: Math.floor(20 * Math.log2(zooms[0])) / 20, max: Math.log2(zooms[1]), step: 0.05 });
  frame.style.setProperty("--shape", width / height);

  function show() {
    const shares = { left: framing.start(0), top: framing.start(1), width: framing.length(0), height: framing.length(1) };
    for (const [side, share] of Object.entries(shares)) image.style[side] = `${100 * share}%`;
    slider.value = Math.log2(framing.zoom);
    slider.setAttribute("aria-valuetext", `${Math.round(100 * framing.zoom)}%`);
  }
  const changing = (change) => (event) => {
    if (change(event) === false) return;
    event.preventDefault();
    show();
    onChange();
  };

  let held;
  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    held = event;
  });
  stage.addEventListener("pointermove", changing((event) => {
    if (!stage.hasPointerCapture(event.pointerId) || event.pointerId !== held.pointerId) return false;
    framing.move([(event.clientX - held.clientX) / frame.clientWidth, (event.clientY - held.clientY) / frame.clientHeight]);
    held = event;
  }));
  stage.addEventListener("wheel", changing(({ deltaY }) => framing.zoomTo(framing.zoom * 2 ** (-between(deltaY, -100, 100) / 600))), { passive: false });
  stage.addEventListener("keydown", changing(({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey) return false;
    if (ARROWS[key]) return framing.move(ARROWS[key].map((way) => way * STEP));
    return key in ZOOM_KEYS && framing.zoomTo(framing.zoom * ZOOM_KEYS[key]);
  }));
  slider.addEventListener("input", changing(() => framing.zoomTo(2 ** slider.value)));
  return { stage, slider, show };
}

/** The card as it would print, and what is amiss with its picture. */
function printedCard(column, draft) {
  const image = make("img", { class: "card", alt: "The card as it will print", hidden: true });
  const faults = make("ul", { class: "faults", "aria-live": "polite" });
  const draw = afterPause(60, async () => {
    const answer = await ask(gamePath("/preview"), { ...draft(), ...state.view, pixels: Math.ceil(380 * devicePixelRatio) });
    const { picture } = (column.startsWith("back") && answer.second) || answer;
    image.hidden = !picture;
    if (picture) showPicture(image, picture);
    listFaults(faults, answer.faults.filter((fault) => fault.column === column), { placed: false });
  });
  return { image, faults, draw };
}

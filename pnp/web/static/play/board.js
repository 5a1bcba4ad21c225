// The board: its printed faces, the pieces on its spaces, and the marks that a move, a score or a refusal leaves.

import { showPicture } from "../host.js";
import { pictureOf, pieceName } from "./pieces.js";

const SUN = "#ffd23f";
const HEXAGON = [0, 60, 120, 180, 240, 300].map((angle) => [Math.sin, (at) => -Math.cos(at)].map((along) => along((angle * Math.PI) / 180) / Math.sqrt(3)));
const SQUARE = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

function draw(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) if (value != null && value !== false) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

const at = ({ x, y }, attributes, ...children) => draw("g", { transform: `translate(${x} ${y})`, ...attributes }, ...children);

const layer = (children) => draw("g", {}, ...children);

const corners = (shape) => (shape === "hexagon" ? HEXAGON : SQUARE);

function outline(shape, kind, scale = 1, fill = null) {
  const common = { class: kind, transform: `scale(${scale})`, fill };
  return shape === "circle" ? draw("circle", { r: 0.5, ...common }) : draw("polygon", { points: corners(shape).join(" "), ...common });
}

/** Browsers set very small type badly, so it is set large and scaled down. */
const words = (text, size, y = 0, kind = null) => draw("text", { class: kind, transform: `translate(0 ${y}) scale(${size / 20})` }, text);

function printed(picture, width, height, turn) {
  const image = draw("image", { "data-cut": picture.cut, x: -width / 2, y: -height / 2, width, height, transform: `rotate(${turn ?? 0})`, preserveAspectRatio: "none" });
  showPicture(image, picture.src);
  return image;
}

function underlay(face) {
  const [picture, { x, y, width, height, turn }] = [pictureOf(face), face];
  const sides = turn % 180 ? [height, width] : [width, height];
  return picture && at({ x: x + width / 2, y: y + height / 2 }, {}, printed(picture, ...sides, turn));
}

/** The largest piece on a space lies in its middle. Smaller ones go to a corner, and equals are fanned out. */
function pieceOn(piece, players, all = [piece]) {
  const [picture, size] = [pictureOf(piece), piece.size ?? 1];
  const equals = all.filter((other) => other.size === piece.size);
  const fanned = equals.length > 1 ? (equals.indexOf(piece) / (equals.length - 1) - 0.5) * Math.max(0.3, 1 - size) : 0;
  const spread = fanned || (all.some((other) => other.size > size) ? (1 - size) / 2 : 0);
  const longer = picture && (picture.cut === "hexagon" ? picture.width : Math.max(picture.width, picture.height));
  const face = picture
    ? [printed(picture, (size * picture.width) / longer, (size * picture.height) / longer, piece.turn)]
    : [draw("circle", { class: "disc", r: size * 0.45, fill: players[piece.owner]?.colour ?? "#d5daea" }), words(piece.name.slice(0, 2), size * 0.42)];
  const note = [piece.count > 1 && `×${piece.count}`, piece.badge].filter(Boolean).join(" ");
  return at({ x: spread, y: spread }, {}, ...face, note && at({ x: -Math.min(size / 2, 0.3) * Boolean(spread), y: spread ? -0.02 : size * 0.25 }, {}, words(note, 0.36, 0, "haloed")));
}

/** Columns' letters and rows' numbers, where the printed faces leave a margin for them. */
function rails({ box: [left, top], under, spaces }) {
  const edge = (axis) => Math.min(...(under.length ? under.map((face) => face[axis]) : spaces.map((space) => space[axis] - 0.5)));
  const named = spaces.map((space) => [space, /^([a-z]+)(\d+)$/.exec(space.name)]);
  if (edge("x") - left < 0.35 || edge("y") - top < 0.35 || named.some(([, parts]) => !parts)) return [];
  const letters = new Map(named.toReversed().map(([{ x }, parts]) => [parts[1], { x, y: (top + edge("y")) / 2 }]));
  const numbers = new Map(named.map(([{ y }, parts]) => [parts[2], { x: (left + edge("x")) / 2, y }]));
  return [...letters, ...numbers].map(([text, place]) => at(place, {}, words(text, 0.34)));
}

export function drawBoard({ board, players, ask, said }) {
  const { box, shape, spaces } = board;
  const named = new Map(spaces.map((space) => [space.name, space]));
  const lit = new Set(ask?.lit);
  const picked = new Set(ask?.picked.map(({ click }) => click));
  const under = board.under.map(underlay).filter(Boolean);
  const marks = (names, kind) => names.filter((name) => named.has(name)).map((name) => at(named.get(name), {}, outline(shape, kind, 0.92)));
  const { refusal } = said;
  const tried = refusal?.tried && named.get(refusal.tried.space);
  const edge = ({ space, side }) => named.has(space) &&
    at(named.get(space), {}, ...["edge-halo", "edge"].map((kind) => draw("polyline", { class: kind, points: [0, 1].map((end) => corners(shape)[(side + end) % corners(shape).length]).join(" ") })));
  const target = (space) => at(space, {
    "data-click": space.click,
    "data-key": space.click,
    class: `space${lit.has(space.click) ? " lit" : ""}${picked.has(space.click) ? " picked" : ""}`,
    role: "button",
    tabindex: -1,
    "aria-label": [space.name, space.label, ...space.pieces.map(pieceName), lit.has(space.click) && "allowed"].filter(Boolean).join(", "),
  }, outline(shape, "reach"), outline(shape, "light", 0.84), lit.has(space.click) && outline(shape, "light-rim", 0.94));
  const svg = draw("svg", { viewBox: box.join(" "), class: spaces.filter(({ click }) => lit.has(click)).length > spaces.length * 0.6 && "all-lit", role: "group", "aria-label": "The board" },
    layer(under),
    layer(rails(board)),
    layer(under.length ? [] : spaces.map((space) => at(space, {}, outline(shape, "blank", 0.96), words(space.name, 0.24, -0.2, "faint")))),
    layer(spaces.map((space) => at(space, {}, ...space.pieces.map((piece) => pieceOn(piece, players, space.pieces))))),
    layer(under.length ? [] : spaces.filter(({ label }) => label).map((space) => at(space, {}, words(space.label, 0.17, 0.2, "haloed")))),
    layer(marks(said.spaces, "last")),
    draw("g", { class: "areas" }),
    layer([tried && at(tried, { class: "tried" }, pieceOn(refusal.tried, players)), ...marks(refusal?.spaces ?? [], "in-the-way"), ...(refusal?.edges ?? []).map(edge)]),
    layer(spaces.map(target)));
  // Marks keep their thickness on a board of a few large spaces.
  svg.style.setProperty("--line-scale", Math.min(1, box[2] / 8));
  svg.querySelector(lit.size && spaces.some(({ click }) => lit.has(click)) ? ".lit" : ".space")?.setAttribute("tabindex", 0);
  return svg;
}

/** Shows a board, keeping what has not changed: styling and painting all of it afresh is most of a click's work. */
export function showBoard(pane, svg) {
  const shown = pane.firstChild;
  if (!svg || shown?.getAttribute("viewBox") !== svg.getAttribute("viewBox")) {
    pane.replaceChildren(...[svg].filter(Boolean));
    return svg;
  }
  shown.classList.toggle("all-lit", svg.classList.contains("all-lit"));
  [...svg.children].forEach((fresh, depth) => {
    const [layer, children] = [shown.children[depth], [...fresh.children]];
    if (layer.children.length !== children.length) layer.replaceChildren(...children);
    else children.forEach((child, index) => child.isEqualNode(layer.children[index]) || layer.children[index].replaceWith(child));
  });
  return shown;
}

/** A path along those sides of some spaces that face none of the others. */
function rim(shape, spaces) {
  const points = corners(shape);
  return spaces.flatMap(({ x, y }) => points.map(([fromX, fromY], side) => {
    const [toX, toY] = points[(side + 1) % points.length];
    const isInner = spaces.some((other) => Math.hypot(other.x - x - fromX - toX, other.y - y - fromY - toY) < 0.2);
    return isInner ? "" : `M${x + fromX} ${y + fromY}L${x + toX} ${y + toY}`;
  })).join("");
}

/** Lights the spaces of some lines of working, each with its count. */
export function lightAreas(svg, { box, shape, spaces }, lines, fadeOthers) {
  const scale = Math.max(0.5, Math.min(1, box[2] / 10));
  const named = new Map(spaces.map((space) => [space.name, space]));
  const areas = lines.map((line) => ({ ...line, on: line.spaces.map((name) => named.get(name)).filter(Boolean) })).filter(({ on }) => on.length);
  const labelled = new Map();
  const count = ({ on, count: text, colour }) => {
    const place = on.reduce((best, space) => ((labelled.get(space) ?? 0) < (labelled.get(best) ?? 0) ? space : best), on[Math.floor((on.length - 1) / 2)]);
    const before = labelled.get(place) ?? 0;
    labelled.set(place, before + 1);
    // On a board of a few large spaces it shrinks into a corner, and leaves the piece to be seen.
    const aside = Math.min(0.33, 1.2 * (1 - scale));
    const transform = `translate(${place.x + aside - before * 0.3} ${place.y - aside + before * 0.3}) scale(${scale})`;
    return text && draw("g", { class: "count", transform }, draw("circle", { r: 0.31, stroke: colour || "#1d2747" }), words(text, text.length > 2 ? 0.27 : 0.36));
  };
  const inAreas = new Set(areas.flatMap(({ on }) => on));
  const faded = fadeOthers && areas.length ? spaces.filter((space) => space.pieces.length && !inAreas.has(space)) : [];
  svg.querySelector(".areas").replaceChildren(
    ...faded.map((space) => at(space, {}, outline(shape, "faded"))),
    ...areas.flatMap(({ on, colour }) => on.map((space) => at(space, {}, outline(shape, "area", 1, colour || SUN)))),
    ...areas.flatMap(({ on, colour }) => [draw("path", { class: "rim-halo", d: rim(shape, on) }), draw("path", { class: "rim", d: rim(shape, on), stroke: colour || SUN })]),
    ...areas.map(count).filter(Boolean));
}

// The print panel's choice of one card, to replace a lost one.

import { make } from "./dom.js";

const NO_CARD = "";
const card = make("select", { name: "lost" });
const set = make("input", { name: "for_set", type: "number", min: 1, value: 1, required: true });
const setLabel = make("label", {}, "Number of its set ", set);
const note = make("p", {}, "Keep the choices above as they were for that set.");
let names = [];

export const lostChoice = make(
  "details",
  { class: "wide", ontoggle: listCards },
  make("summary", {}, "Replace a lost card"),
  make("div", { class: "ticks" }, make("label", {}, "Card or piece ", card), setLabel, note),
);

export const isCardLost = () => card.value !== NO_CARD && !lostChoice.hidden;

/** Each is a part, an id and a name. */
export function offerCards(offered) {
  if (JSON.stringify(offered) === JSON.stringify(names)) return;
  names = offered;
  listCards();
}

/** There may be thousands, so they are listed only when asked for. */
function listCards() {
  if (!lostChoice.open) return;
  const before = card.value;
  const entries = [[NO_CARD, "None"], ...names.map(([part, id, name]) => [JSON.stringify([part, id]), name])];
  card.replaceChildren(...entries.map(([value, words]) => make("option", { value, selected: value === before }, words)));
}

export function forgetLostCard() {
  card.value = NO_CARD;
  lostChoice.open = false;
}

export function fitLostChoice(sets) {
  set.max = sets;
  setLabel.hidden = set.disabled = sets === 1 || !isCardLost();
}

/** What takes the place of the form's other choices. A single set has no number, and may depend on the size of the class. */
export function lostCard() {
  if (!isCardLost()) return {};
  const [part, id] = JSON.parse(card.value);
  return { parts: [part], pieces: [id], ...(!set.disabled && { pupils: 0, for_set: Number(set.value) }) };
}

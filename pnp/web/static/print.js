// The print panel.

import { ask } from "./api.js";
import { byId, capitalised, counted, download, faultList, make } from "./dom.js";
import { goTo } from "./gallery.js";
import { gamePath, isUnsaved, state } from "./store.js";

const BASELINES = {
  printed: "since the last whole set",
  shipped: "from the shipped game",
  opened: "since the editor started",
};
const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

const form = byId("print-form");
const result = byId("print-result");
const { paper, ink, backs, flip, pupils, changed, since } = form.elements;
let busy = false;

export const chosenPaper = () => paper.value;

export function startPrint(papers) {
  paper.append(...papers.map((name) => make("option", { value: name }, capitalised(name))));
  paper.value = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  form.addEventListener("input", describe);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!busy) print();
  });
}

export async function openPrint() {
  if (["low", "grey"].includes(state.view.sight)) ink.value = state.view.sight;
  result.replaceChildren();
  await listBaselines();
  describe();
  byId("print").showModal();
  paper.focus();
}

async function listBaselines() {
  const { baselines = [] } = await ask(gamePath("/baselines"));
  const chosen = changed.checked && since.value;
  since.replaceChildren(...baselines.map((value) => make("option", { value, selected: value === chosen }, BASELINES[value])));
}

function describe() {
  const { group } = state.game;
  byId("sets").textContent = `${counted(Math.max(1, Math.ceil(pupils.value / group)), "set")}, for up to ${group} each`;
  flip.disabled = !["duplex", "manual"].includes(backs.value);
  since.disabled = !changed.checked;
}

async function print() {
  const choices = { paper: paper.value, ink: ink.value, backs: backs.value, flip: flip.value, since: since.value };
  const asked = { ...choices, pupils: Number(pupils.value), changed: changed.checked, lang: state.view.lang };
  setBusy(true);
  result.replaceChildren(make("p", {}, "Making the PDF…"));
  const made = await ask(gamePath("/print"), { rows: state.rows, ...asked });
  if (made.ok) await listBaselines();
  setBusy(false);
  const toCard = (fault) => {
    byId("print").close();
    goTo(fault);
  };
  const sentences = made.ok ? told(made, asked) : ["Nothing was made. Mend these first:"];
  result.replaceChildren(...sentences.map((text) => make("p", {}, text)), faultList(made.faults, { goTo: toCard }));
  if (made.pdf) download(made);
}

function setBusy(now) {
  busy = now;
  byId("download").setAttribute("aria-disabled", now);
}

function told({ file, pdf, pages, sheets, remove }, asked) {
  const turned = pages - sheets;
  const byHand = `one-sided, the last ${turned} on the backs of the ${turned} before them`;
  const how = !turned ? "one-sided" : asked.backs === "duplex" ? `two-sided, flipped on the ${asked.flip} edge` : byHand;
  const made = `Downloaded ${file}: ${counted(pages, "page")} on ${counted(sheets, "sheet")}. Print at actual size, ${how}.`;
  return [
    pdf ? made : `Nothing to print: no card has changed ${BASELINES[asked.since]}.`,
    remove.length && `Take these out of each set: ${remove.join(", ")}.`,
    pdf && isUnsaved() && "It has your latest edits, which are not saved yet.",
  ].filter(Boolean);
}

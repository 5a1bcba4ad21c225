// The print panel: choose, see the pages and what they cost, and download.

import { afterPause, ask } from "./api.js";
import { save } from "./disk.js";
import { byId, download, faultList, make } from "./dom.js";
import { byBoxes } from "./form.js";
import { goTo } from "./gallery.js";
import { makePages } from "./pages.js";
import { chosen, fitChoices, form, showSides, startChoices, suggest, tick } from "./print_choices.js";
import { costOf, leanOffer } from "./print_cost.js";
import { exportsPanel, printerPanel, showReadings } from "./print_extras.js";
import { historyPanel, onHistory, question, readHistory, say } from "./print_history.js";
import { lostCard, offerCards } from "./print_lost.js";
import { gamePath, isUnsaved, on, state } from "./store.js";
import { makeTabs } from "./tabs.js";
import { drafts } from "./word_drafts.js";

const dialog = byId("print");
const pages = makePages("The pages of the PDF");
const cost = make("div", { id: "print-cost", role: "status" });
const result = make("div", { id: "print-result", role: "status" });
const button = make("button", { id: "download", class: "primary", onclick: take }, "Download the PDF");
const view = make("div", { class: "view" }, cost, pages.element);
const main = make("div", { class: "split" }, form, view, make("footer", {}, make("div", {}, result, question), button));
const tabs = makeTabs("Print", {
  "The pages": { element: main, shown: () => replan() },
  "What was printed": { element: historyPanel },
  "Line up the backs": { element: printerPanel, shown: showReadings },
  Export: { element: exportsPanel },
});
// Counts the changes of mind, so that an answer to an earlier one is not shown.
let version = 0;
let busy = false;

export const chosenPaper = () => chosen().paper;

export function startPrint(declared) {
  addEventListener("font-added", () => byId("print").open && replan());
  startChoices(declared, replan);
  dialog.querySelector("h2").after(tabs.list);
  dialog.append(main, historyPanel, printerPanel, exportsPanel);
  onHistory(() => {
    fitChoices();
    if (chosen().changed) replan();
  });
  on("game rows", () => dialog.open && replan());
  // Another tab may have printed meanwhile.
  addEventListener("focus", () => dialog.open && readHistory());
}

export async function openPrint() {
  result.replaceChildren();
  await readHistory();
  suggest();
  tabs.show("The pages");
  dialog.showModal();
  form.elements.pupils.focus();
}

const request = () => ({ rows: state.rows, ...chosen(), ...lostCard() });

function toCard(fault) {
  dialog.close();
  goTo(fault);
}

function replan() {
  version += 1;
  view.setAttribute("aria-busy", true);
  if (!cost.firstChild) cost.append(make("p", { class: "quiet" }, "Laying out the pages…"));
  planSoon();
}

const planSoon = afterPause(250, async () => {
  const [mine, asked] = [version, request()];
  const made = form.checkValidity() ? await ask(gamePath("/plan"), asked) : wrongNumber();
  if (mine !== version) return;
  view.setAttribute("aria-busy", false);
  pages.show(made.shown);
  if (made.ok) {
    offerCards(made.names);
    showSides(made.sheets ? made.sides : "");
  }
  const told = made.ok ? costOf(made, asked) : [make("p", {}, make("b", {}, "It cannot be printed yet. Mend these first:"))];
  if (drafts().length) told.unshift(make("p", { class: "callout" }, "This print lacks the changes in “Words and colours” that are not saved yet."));
  cost.replaceChildren(...told, faultList(byBoxes(made.faults), { goTo: toCard }));
  button.textContent = made.ok && !made.sheets && made.take_out.length ? "I have taken them out" : "Download the PDF";
  button.disabled = !made.ok || !(made.sheets || made.take_out.length);
  if (made.ok && made.sets > 1 && !asked.lean) offerLean(asked, mine);
});

async function offerLean(asked, mine) {
  const { lean } = await ask(gamePath("/lean-offer"), asked);
  if (lean && mine === version) cost.querySelector(".figures").after(leanOffer(lean, () => tick("lean")));
}

function wrongNumber() {
  const { labels, min, max } = form.querySelector("input:invalid");
  const problem = `${labels[0].textContent.trim()} must be a whole number from ${min} to ${max}.`;
  return { ok: false, faults: [{ index: null, where: "", problem, remedy: "", warning: false }] };
}

function savingOffer() {
  const onclick = async () => {
    await save();
    // What went wrong is told on the page behind.
    if (isUnsaved()) dialog.close();
    else offer.replaceChildren(" Your edits are saved.");
  };
  const offer = make("span", {}, " It has your latest edits, which are not saved yet. The classroom’s screen uses only saved cards. ", make("button", { onclick }, "Save them"));
  return offer;
}

async function take() {
  if (busy || !form.reportValidity()) return;
  busy = true;
  result.replaceChildren("Making the PDF…");
  const made = await ask(gamePath("/download"), request());
  busy = false;
  const told = !made.ok ? "Nothing was made." : made.pdf ? `Downloaded ${made.file}.` : "";
  result.replaceChildren(told, made.pdf && isUnsaved() ? savingOffer() : "", faultList(byBoxes(made.faults), { goTo: toCard }));
  if (made.pdf) download(made);
  // With nothing to print, the button itself was the teacher's word.
  await (made.number && !made.pdf ? say(made.number, "printed") : readHistory());
}

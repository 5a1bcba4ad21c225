// Building elements. Text only ever goes in as text, so a card can hold no markup that the browser would run.

import { host, saveFile, showPicture } from "./host.js";

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "href") element.setAttribute(name, host.link(value));
    else if (name !== "src" && value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  if (attributes.src) showPicture(element, attributes.src);
  element.append(...children.filter(Boolean));
  return element;
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const listed = (words, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(words);

export const dateAndTime = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A modal dialog, which is removed when it closes. */
export function showModal(title, attributes, ...children) {
  const dialog = make("dialog", { ...attributes, "aria-label": title, onclose: () => dialog.remove() }, ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Fills a list with faults, errors first. `goTo` makes the place of a card's fault a link. */
export function listFaults(list, faults, { placed = true, goTo } = {}) {
  // A screen reader reads a list out again whenever it is rebuilt.
  const shown = JSON.stringify(faults);
  if (list.shown === shown) return list;
  list.shown = shown;
  const items = [...faults].sort((a, b) => a.warning - b.warning).slice(0, 100).map((fault) => {
    const where = placed && fault.where && `${fault.where}:`;
    const linked = where && goTo && fault.index !== null;
    const place = linked ? make("button", { onclick: () => goTo(fault) }, where) : where && make("b", {}, where);
    return make("li", { class: fault.warning && "warning" }, place, ` ${fault.problem} `, ...withButtons(fault.remedy));
  });
  list.replaceChildren(...items);
  return list;
}

const REMEDIES = {
  "“Add a font”": async () => (await import("./added-fonts.js")).offerFonts(),
  "“Remove unused pictures”": async () => (await import("./spare-pictures.js")).offerRemoval(),
};

/** A control that a remedy names is right there, if the page has it nowhere else. */
function withButtons(remedy) {
  const parts = remedy.split(new RegExp(`(${Object.keys(REMEDIES).join("|")})`));
  return parts.map((words, place) => (place % 2 ? make("button", { type: "button", onclick: REMEDIES[words] }, words) : words));
}

export const faultList = (faults, options) => listFaults(make("ul", { class: "faults" }), faults, options);

export function download({ file, pdf, zip }) {
  const bytes = Uint8Array.from(atob(pdf ?? zip), (character) => character.charCodeAt(0));
  saveFile(file, new Blob([bytes], { type: pdf ? "application/pdf" : "application/zip" }));
}

// The buttons that write a cell's markup: italics, bold and icons.

import { make } from "./dom.js";
import { state } from "./store.js";

const typed = (input) => {
  input.focus();
  input.dispatchEvent(new CustomEvent("input", { detail: { alone: true } }));
};

/** Puts stars round the selection, or round the word at the caret; or takes them off again. */
export function toggleStars(input, count) {
  const { value } = input;
  let [start, end] = [input.selectionStart, input.selectionEnd];
  if (start === end) {
    start -= value.slice(0, start).match(/[\p{L}\p{M}\p{N}]*$/u)[0].length;
    end += value.slice(end).match(/^[\p{L}\p{M}\p{N}]*/u)[0].length;
  }
  while (start < end && /[\s*]/.test(value[start])) start++;
  while (start < end && /[\s*]/.test(value[end - 1])) end--;
  const round = Math.min(value.slice(0, start).match(/\**$/)[0].length, value.slice(end).match(/^\**/)[0].length);
  const words = value.slice(start, end);
  const isOn = count === 1 ? round % 2 === 1 : round >= 2;
  if (isOn) input.setRangeText(words, start - count, end + count);
  else input.setRangeText("*".repeat(count) + words + "*".repeat(count), start, end);
  const shift = isOn ? -count : count;
  input.setSelectionRange(start + shift, end + shift);
  typed(input);
}

export function styleButtons(input, label) {
  input.addEventListener("keydown", (event) => {
    const stars = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && { i: 1, b: 2 }[event.key];
    if (!stars) return;
    event.preventDefault();
    toggleStars(input, stars);
  });
  return [["Italic", "I", 1], ["Bold", "B", 2]].map(([name, letter, stars]) => {
    const described = { class: name.toLowerCase(), title: `${name} (Ctrl+${letter})`, "aria-label": `${name} in ${label}` };
    return make("button", { ...described, onclick: () => toggleStars(input, stars) }, letter);
  });
}

export function insertIcon(input, name) {
  input.setRangeText(`:${name}:`, input.selectionStart, input.selectionEnd, "end");
  typed(input);
}

export function toggleSymbol(input, name) {
  const words = input.value.toLowerCase().split(/[\s,;]+/).filter(Boolean);
  input.value = (words.includes(name) ? words.filter((word) => word !== name) : [...words, name]).join(" ");
  typed(input);
}

/** A button, and the tray of the game's icons that it opens. */
export function iconPicker(label, choose) {
  const tray = make("div", { class: "icons", hidden: true });
  const setOpen = (open) => {
    tray.hidden = !open;
    button.setAttribute("aria-expanded", open);
    if (open) tray.firstChild.focus();
  };
  const described = { "aria-expanded": "false", "aria-label": `Icon in ${label}` };
  const button = make("button", { ...described, onclick: () => setOpen(tray.hidden) }, "Icon");
  for (const [name, src] of state.game.icons) {
    const onclick = () => {
      setOpen(false);
      choose(name);
    };
    tray.append(make("button", { title: name, onclick }, make("img", { src, alt: name, loading: "lazy" })));
  }
  tray.addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft") event.target.previousSibling?.focus();
    if (event.key === "ArrowRight") event.target.nextSibling?.focus();
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setOpen(false);
    button.focus();
  });
  return { button, tray };
}

// The buttons that write a cell's markup: italics, bold and icons.

import { afterPause, ask } from "./api.js";
import { make } from "./dom.js";
import { gamePath, state } from "./store.js";

const typed = (input) => {
  input.focus();
  input.dispatchEvent(new CustomEvent("input", { detail: { alone: true } }));
};

const starsAtEnd = (text) => text.match(/\**$/)[0].length;
const starsAtStart = (text) => text.match(/^\**/)[0].length;
const hasStyle = (stars, count) => (count === 1 ? stars % 2 === 1 : stars >= 2);

/** Puts stars round the selection, or round the word at the caret; or takes them off again. */
function toggleStars(input, count) {
  if (!leaveStars(input, count)) surround(input, count);
  typed(input);
}

/** At the end of styled words, the caret steps out of the style, as in a word processor. */
function leaveStars(input, count) {
  const { value, selectionStart: caret, selectionEnd } = input;
  const before = value.slice(0, caret);
  const isOpen = (before.match(/\*+/g) ?? []).filter((run) => hasStyle(run.length, count)).length % 2 === 1;
  const ahead = starsAtStart(value.slice(caret));
  const isEmpty = starsAtEnd(before) === ahead && /(^|[^\p{L}\p{N}*])\*+$/u.test(before);
  if (caret !== selectionEnd || !isOpen || !hasStyle(ahead, count) || isEmpty) return false;
  // Stars after a space would be printed.
  const spaces = before.match(/\s*$/)[0];
  const closing = spaces ? ahead : count;
  input.setRangeText("*".repeat(closing) + spaces, caret - spaces.length, caret + closing, "end");
  return true;
}

/** It selects nothing that was not selected, since the next key would replace it. */
function surround(input, count) {
  const { value, selectionStart: caret } = input;
  let [start, end] = [caret, input.selectionEnd];
  const isCaret = start === end;
  if (isCaret) {
    start -= value.slice(0, start).match(/([\p{L}\p{M}\p{N}]+\**)?$/u)[0].length;
    end += value.slice(end).match(/^[\p{L}\p{M}\p{N}]*/u)[0].length;
  }
  while (start < end && /[\s*]/.test(value[start])) start++;
  while (start < end && /[\s*]/.test(value[end - 1])) end--;
  const round = Math.min(starsAtEnd(value.slice(0, start)), starsAtStart(value.slice(end)));
  const words = value.slice(start, end);
  const isOn = hasStyle(round, count);
  if (isOn) input.setRangeText(words, start - count, end + count);
  else input.setRangeText("*".repeat(count) + words + "*".repeat(count), start, end);
  const shift = isOn ? -count : count;
  const moved = words && caret >= end ? end + round + 2 * shift : caret + shift;
  if (isCaret) input.setSelectionRange(moved, moved);
  else input.setSelectionRange(start + shift, end + shift);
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
  input.setRangeText(`:${name}:`, input.selectionEnd, input.selectionEnd, "end");
  typed(input);
}

export function toggleSymbol(input, name) {
  const words = input.value.toLowerCase().split(/[\s,;]+/).filter(Boolean);
  input.value = (words.includes(name) ? words.filter((word) => word !== name) : [...words, name]).join(" ");
  typed(input);
}

/** A button, and the tray of the game's icons that it opens. One that `searches` also finds those of the open set. */
export function iconPicker(label, choose, searches) {
  const search = make("input", { type: "search", placeholder: "Find an icon, such as sword", "aria-label": `Find an icon for ${label}` });
  const found = make("div", { class: "found" });
  const note = make("p", { role: "status" });
  const tray = make("div", { class: "icons", hidden: true }, ...(searches ? [search] : []), found, note);
  const show = (icons, words = "") => {
    found.replaceChildren(...icons.map(iconButton));
    note.textContent = words;
  };
  const setOpen = (open) => {
    tray.hidden = !open;
    button.setAttribute("aria-expanded", open);
    search.value = "";
    // A kit may have thousands, so they are on the page only while they are wanted.
    show(open ? state.game.icons : []);
    if (open) (searches ? search : found.firstChild)?.focus();
  };
  const find = async () => {
    const words = search.value.trim();
    if (!words) return show(tray.hidden ? [] : state.game.icons);
    const { ok, icons, more } = await ask(gamePath(`/icons?words=${encodeURIComponent(words)}`));
    if (!ok || words !== search.value.trim()) return;
    const count = more ? `${more} more: add a word. ` : "";
    show(icons, icons.length ? `${count}Those in outline are from Lucide.` : "No icon has that word. Their names are in English.");
  };
  search.addEventListener("input", afterPause(150, find));
  const described = { "aria-expanded": "false", "aria-label": `Icon in ${label}` };
  const button = make("button", { ...described, onclick: () => setOpen(tray.hidden) }, "Icon");
  const iconButton = ([name, src]) => {
    const onclick = () => {
      setOpen(false);
      choose(name);
    };
    return make("button", { title: name, onclick }, make("img", { loading: "lazy", src, alt: name }));
  };
  tray.addEventListener("keydown", (event) => {
    if (event.target === search && ["Enter", "ArrowDown"].includes(event.key)) {
      event.preventDefault();
      found.firstChild?.focus();
    }
    if (event.target !== search && event.key === "ArrowLeft") event.target.previousSibling?.focus();
    if (event.target !== search && event.key === "ArrowRight") event.target.nextSibling?.focus();
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setOpen(false);
    button.focus();
  });
  return { button, tray };
}

// Asking for a font, for the letters and emoji that the toolkit's own lack.

import { ask, upload } from "./api.js";
import { listed, make } from "./dom.js";
import { host } from "./host.js";
import { chooseFiles, showDialog } from "./kit-dialog.js";

const PLACES = {
  Windows:
    "Open C:\\Windows\\Fonts in File Explorer, copy a font to your desktop, and choose it there: Microsoft YaHei (Simplified Chinese), " +
    "Microsoft JhengHei (Traditional), Yu Gothic (Japanese), Malgun Gothic (Korean) or Segoe UI Emoji.",
  Mac:
    "When choosing, press ⌘⇧G and type /System/Library/Fonts. Take Hiragino Sans GB (Chinese) or, from Supplemental, " +
    "Arial Unicode (Chinese, Japanese and Korean). Apple’s emoji font is too large, so download Noto Color Emoji.",
  Chromebook:
    "Its own fonts cannot be reached. Download Noto Sans SC, TC, JP or KR, or Noto Color Emoji, free from Google Fonts. " +
    "Open the zip, and choose the .ttf file.",
  Linux: "Look under /usr/share/fonts for NotoSansCJK or NotoColorEmoji.",
};

export function offerFonts() {
  if (document.querySelector(".kit-dialog")) return;
  const [list, told] = [make("ul"), make("p", { role: "status" })];
  const show = ({ fonts, faults }) => {
    if (!fonts) return faults;
    const remove = async (id) => {
      told.textContent = "";
      show(await ask(`fonts/${encodeURIComponent(id)}`, undefined, "DELETE"));
    };
    const button = ({ id, name }) => make("button", { "aria-label": `Remove: ${name}`, onclick: () => remove(id) }, "Remove");
    list.replaceChildren(...fonts.map((font) => make("li", { class: "row" }, make("span", {}, font.name), button(font))));
    return [];
  };
  const add = async () => {
    for (const file of await chooseFiles({ accept: ".ttf,.otf,.ttc", multiple: true })) {
      told.textContent = `Reading ${file.name}…`;
      const answer = await upload("fonts", [file]);
      told.textContent = "";
      if (!answer.ok) return answer.faults;
      const prints = answer.prints.length ? `It prints ${listed(answer.prints)}.` : "It has no Chinese, Japanese, Korean or emoji.";
      told.textContent = `${file.name} is added. ${prints}`;
      show(answer);
      dispatchEvent(new Event("font-added"));
    }
    return [];
  };
  const where = host.isPortable ? "in this browser" : "on this computer";
  const content = [
    make("p", {}, `Chinese, Japanese, Korean and emoji need a font file (.ttf, .otf or .ttc). Choose it once: it is kept ${where}, for all your games.`),
    make("dl", {}, ...Object.entries(PLACES).flatMap(([system, place]) => [make("dt", {}, system), make("dd", {}, place)])),
    list,
    told,
  ];
  showDialog("Add a font", content, { "Choose a font file": add }, "Close");
  ask("fonts").then(show);
}

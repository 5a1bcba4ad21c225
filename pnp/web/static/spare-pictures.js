// Removing the pictures that no card shows.

import { ask } from "./api.js";
import { faultList, make } from "./dom.js";
import { isInAnyDraft } from "./drafts.js";
import { showDialog } from "./kit-dialog.js";

export async function offerRemoval() {
  const title = "Remove unused pictures";
  // Whichever dialog offered this is out of date afterwards.
  document.querySelector(".kit-dialog")?.close();
  const { ok, pictures: unnamed, faults } = await ask("spare-pictures");
  if (!ok) return showDialog(title, [faultList(faults)], {}, "Close");
  const pictures = unnamed.filter((name) => !isInAnyDraft(name));
  if (!pictures.length) return showDialog(title, [make("p", {}, "Each picture is still named by a card, a page, or edits that are not saved. Save your edits in every game, then try again.")], {}, "Close");
  const boxes = pictures.map((value) => make("input", { type: "checkbox", value, checked: pictures.length === 1 }));
  const remove = async () => {
    const answer = await ask("spare-pictures", { pictures: boxes.filter((box) => box.checked).map((box) => box.value) });
    return answer.ok ? null : answer.faults;
  };
  const about = make("p", {}, "No card shows these. Tick those to remove. History brings one back with a card that showed it.");
  showDialog(title, [about, ...boxes.map((box) => make("label", {}, box, make("span", {}, box.value)))], { Remove: remove });
}

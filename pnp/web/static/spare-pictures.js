// Removing the pictures that no card shows.

import { ask } from "./api.js";
import { faultList, make } from "./dom.js";
import { showDialog } from "./kit-dialog.js";

export async function offerRemoval() {
  const title = "Remove unused pictures";
  // Whichever dialog offered this is out of date afterwards.
  document.querySelector(".kit-dialog")?.close();
  const { ok, pictures, faults } = await ask("spare-pictures");
  if (!ok) return showDialog(title, [faultList(faults)], {}, "Close");
  if (!pictures.length) return showDialog(title, [make("p", {}, "A saved card or page still names each picture. Save your edits first, then try again.")], {}, "Close");
  const boxes = pictures.map((value) => make("input", { type: "checkbox", value, checked: pictures.length === 1 }));
  const remove = async () => {
    const answer = await ask("spare-pictures", { pictures: boxes.filter((box) => box.checked).map((box) => box.value) });
    return answer.ok ? null : answer.faults;
  };
  const about = make("p", {}, "No saved card shows these. If you have just put one on a card, press Save first. Tick those to remove.");
  showDialog(title, [about, ...boxes.map((box) => make("label", {}, box, make("span", {}, box.value)))], { Remove: remove });
}

// What an import left out or doubted, shown above its game until the user says that it has been dealt with.

import { ask } from "./api.js";
import { faultList } from "./dom.js";
import { query } from "./host.js";
import { dismiss, notify } from "./notices.js";
import { recall, remember } from "./remembered.js";

export const leaveWelcome = (message) => remember("welcome", message);

export async function welcome() {
  const message = recall("welcome");
  remember("welcome", "");
  const path = `games/${encodeURIComponent(query().get("game"))}/import-notes`;
  const { file, warnings } = await ask(path);
  if (!warnings?.length) return message && notify("welcome", message);
  const ofReading = warnings.some(({ remedy }) => remedy.includes("“"));
  const again = ofReading ? " To read it another way, go to All games and start from it again." : "";
  const forget = async () => (await ask(path, undefined, "DELETE")).ok && dismiss("welcome");
  const content = [`${message} These were found when ${file} was read.${again}`, faultList(warnings)];
  notify("welcome", content, { actions: { "Do not show again": forget } });
}

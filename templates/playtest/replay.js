// The report's replays, in the table's own view. web/reports/playtest_page.py inlines the imports.

/** @import {Frame, Setting, Supplies} from "../table/static/view/types.js" */
import { fill } from "../table/static/view/dom.js";
import { extended } from "../table/static/view/film.js";
import { Kit } from "../table/static/view/kit.js";
import { scrubber } from "../table/static/view/scrubber.js";
import { Stage } from "../table/static/view/stage.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const gameMenu = /** @type {HTMLSelectElement} */ (byId("game"));
// A shadow root keeps the report's style and the table's apart.
const player = /** @type {HTMLElement} */ (byId("player").shadowRoot?.querySelector(".felt"));
/** @type {(Supplies & {setting: Setting, frames: Partial<Frame>[]})[]} */
const replays = JSON.parse(byId("replays").textContent);

function load() {
  const replay = replays[gameMenu.selectedIndex];
  const [kit, frames] = [new Kit().add(replay), extended([], replay.frames)];
  const stage = new Stage(kit, replay.setting);
  const deployed = frames.findIndex((frame) => frame.round > 0) - 1;
  fill(player, stage.element);
  stage.coordinates.click();
  stage.desk.append(stage.log);
  stage.desk.prepend(scrubber(kit, frames, deployed, (at) => stage.show(frames, at)));
}

gameMenu.onchange = load;
load();

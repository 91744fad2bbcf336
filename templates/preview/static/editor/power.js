// The power profile beside a character's form. It is asked for once the edits have paused.

import { one } from "../dom.js";
import { onRefresh } from "../live.js";
import { morphChildren } from "../morph.js";
import { address, studio } from "../server.js";

const PAUSE_MS = 700;

let timer = 0;
let shown = "";

async function update() {
  const [panel, { item, version }] = [one("#power-brief"), studio()];
  if (!panel || !item || `${version}` === shown) return;
  const response = await fetch(address("/power", { item: item.key })).catch(() => null);
  if (!response?.ok) return;
  morphChildren(panel, new DOMParser().parseFromString(await response.text(), "text/html").body);
  panel.hidden = false;
  shown = `${version}`;
}

onRefresh(() => {
  clearTimeout(timer);
  timer = setTimeout(update, PAUSE_MS);
});
update();

// Starts a pack's page, and handles its keyboard shortcuts.

import "./board.js";
import "./items.js";
import "./playtest.js";
import "./printing.js";
import "./sharing.js";
import { all, hasModifier, on, one } from "./dom.js";
import { sendLeftovers } from "./drafts.js";
import { follow, onRefresh } from "./live.js";

on("keydown", "body", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (hasModifier(event) || target.matches("select, input:not(.tick), dialog *, [data-own] *"))
    return;
  const link = all("[data-key]", HTMLElement).find((each) => each.dataset.key === event.key);
  (link ?? (event.key === "j" ? one("#contents .group a") : null))?.click();
});
// A file that misses its mark would replace the page.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  on(type, "body", (event) => event.preventDefault());
}

/** These come only with a pack that has been read, and can be changed. */
function startEditors() {
  if (one("#editor")) import("./editor/editor.js");
  if (one("#source")) import("./editor/source.js");
}

const contents = one("#contents");
contents.scrollTop = one("#contents [aria-current]").offsetTop - contents.clientHeight / 2;
startEditors();
onRefresh(startEditors);
sendLeftovers();
follow();

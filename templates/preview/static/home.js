// The home page: a new pack, and a zip to open.

import { chooseFile } from "./dialogs.js";
import { all, on } from "./dom.js";
import { sendLeftovers } from "./drafts.js";
import { newPack } from "./new-pack.js";
import { attempt } from "./notices.js";
import { address, upload } from "./server.js";

/** @param {File | undefined} file */
async function openZip(file) {
  if (file) location.href = address("/", await upload("/open-zip", file));
}

on("click", "#new-pack", () => newPack());
on("click", "#open-zip", () => attempt(async () => openZip(await chooseFile(".zip"))));
on("dragover", "body", (event) => event.preventDefault());
on("drop", "body", (event) => {
  event.preventDefault();
  attempt(() => openZip(event.dataTransfer?.files[0]));
});
// A card that can't be drawn leaves the emblem behind it.
for (const cover of all(".cover img", HTMLImageElement)) {
  cover.addEventListener("error", () => cover.remove());
  if (cover.complete && cover.currentSrc && !cover.naturalWidth) cover.remove();
}
sendLeftovers();

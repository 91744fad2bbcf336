// Starts the form of the item on the page, and keeps it in step with the file.

import "./power.js";
import { all, h, one } from "../dom.js";
import { onRefresh } from "../live.js";
import { morphChildren } from "../morph.js";
import { address, studio } from "../server.js";
import { t } from "../words.js";
import { followChoices, kinds } from "./declaration.js";
import { findingsAt, startFindings } from "./findings.js";
import { showBrushes } from "./painting.js";
import { recordForm } from "./records.js";
import { ask, draft, keyOf, view } from "./state.js";

const { item } = draft.where;
const shape = kinds[item.split("/")[0]];

const OWN_TEXTS = ["name", "flavor", "art"];
let noted = "";

function render() {
  const root = one("#editor");
  if (!root) return;
  if (!draft.value) {
    const href = address("/", { item: item === "pack" ? "" : item, tab: "text" });
    const link = h("a", { href }, t("Mend it under Text"));
    root.replaceChildren(h("p.notice.error", {}, t("The file has a slip in its text."), " ", link));
    return;
  }
  startFindings(studio().file?.findings ?? []);
  const form = recordForm(shape, draft.value, []);
  morphChildren(root, h("div", {}, h("div", { id: "remarks" }, findingsAt([])), form));
  showBrushes();
}

/** Sentences come from the server, which words them as the card does. */
async function updateNotes(isForced = false) {
  if (!draft.value) return;
  const opened = view.step ? [view.step] : [];
  // A number or a name of the item itself is in no sentence.
  const parts = Object.entries(draft.value).filter(
    ([key, each]) => key === "when" || (typeof each === "object" && !OWN_TEXTS.includes(key)),
  );
  const wanted = JSON.stringify([Object.keys(draft.value), parts, opened]);
  if (wanted === noted && !isForced) return;
  noted = wanted;
  try {
    /** @type {import("./state.js").Note[]} */
    const notes = await ask("notes", { opened });
    if (wanted !== noted) return;
    view.notes = new Map(notes.map((note) => [keyOf(note.path), note]));
    render();
  } catch {
    noted = ""; // If the server is gone, the page says so.
  }
}

view.show = () => {
  render();
  updateNotes();
};
onRefresh(async (asked) => {
  if (studio().file?.key === item) draft.follow(studio().file.value, asked);
  view.show();
  // The card comes first: the server works on one thing at a time.
  await Promise.allSettled(all(".card.large img", HTMLImageElement).map((each) => each.decode()));
  if (await followChoices().catch(() => false)) updateNotes(true);
});
draft.follow(studio().file.value);
await updateNotes();
render();

// The Text tab: the file as it is written.

import { h, one } from "../dom.js";
import { Draft } from "../drafts.js";
import { onRefresh } from "../live.js";
import { studio } from "../server.js";
import { t } from "../words.js";

const { pack, file } = studio();
const area = /** @type {HTMLTextAreaElement} */ (
  h("textarea", { "aria-label": t("Text"), spellcheck: "false", wrap: "off", "data-typed": true })
);

function show() {
  const { selectionStart, selectionEnd } = area;
  const text = draft.value?.join("\n") ?? "";
  Object.assign(area, { rows: (draft.value?.length ?? 0) + 2, disabled: !draft.value });
  if (area.value === text) return;
  area.value = text;
  area.setSelectionRange(selectionStart, selectionEnd);
}

const draft = new Draft(
  { route: "/text", pack, item: file.key, base: file.lines, value: file.lines },
  show,
);
area.addEventListener("input", () => draft.set(area.value.split("\n"), "text", true));
onRefresh((asked) => studio().file && draft.follow(studio().file.lines, asked) && show());
one("#source").append(area);
show();

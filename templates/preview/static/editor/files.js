// Fields that name a file in the pack: a picture to drop and drag into place, an icon, a font.

import { chooseFile, pick } from "../dialogs.js";
import { h } from "../dom.js";
import { settled } from "../drafts.js";
import { attempt } from "../notices.js";
import { address, upload } from "../server.js";
import { label, t } from "../words.js";
import { icons, isMap } from "./declaration.js";
import { icon } from "./marks.js";
import { change, draft, keyOf, put, set, type, valueAt } from "./state.js";

/** @typedef {import("./controls.js").Slot} Slot */

const PICTURES = "image/*,.heic,.heif,.avif,.svg";
const NUDGES = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };

/** @param {import("./state.js").Path} path @param {Promise<File | undefined> | File | undefined} coming */
function receive(path, coming) {
  attempt(async () => {
    const file = await coming;
    if (!file) return;
    await settled();
    const gesture = keyOf(path);
    const saved = await upload("/upload", file, { item: draft.where.item, gesture });
    const old = valueAt(path);
    // The spot and the zoom were for the old picture.
    const details = isMap(old) && old.artist ? { file: saved.file, artist: old.artist } : null;
    change((root) => put(root, path, details ?? saved.file), gesture);
  });
}

/** @param {import("./state.js").Path} path */
const dropping = (path) => ({
  ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
  ondrop: (/** @type {DragEvent} */ event) => receive(path, event.dataTransfer?.files[0]),
});

/**
 * @param {Slot} slot
 * @param {(art: Record<string, any>) => import("../dom.js").Children} [details] its other fields
 */
export function picture({ path, value }, details) {
  const choose = () => receive(path, chooseFile(PICTURES));
  if (!value) {
    const text = t("Drop a picture here, or click to choose one");
    return h("button.drop", { onclick: choose, ...dropping(path) }, text);
  }
  const art = isMap(value) ? value : { file: value };
  const image = h("img", {
    src: address("/picture", { file: art.file }),
    alt: art.file,
    draggable: "false",
  });
  const other = h("button", { onclick: choose }, t("Another picture…"));
  const hint = details && h("p.hint", {}, t("Drag the ring to what must stay in view."));
  const frame = details ? withFocus(path, art, image) : h("span.frame", {}, image);
  return h("div.picture", dropping(path), frame, h("div", {}, hint, details?.(art), other));
}

/** @param {import("./state.js").Path} path @param {Record<string, any>} art @param {HTMLElement} image */
function withFocus(path, art, image) {
  const [x, y] = [art["focus-x"] ?? 50, art["focus-y"] ?? 30];
  const within = (/** @type {number} */ n) => Math.min(Math.max(Math.round(n), 0), 100);
  /** @param {number} a @param {number} b */
  const moveTo = (a, b) => type(path, { ...art, "focus-x": within(a), "focus-y": within(b) });
  /** @param {PointerEvent} event */
  function drag(event) {
    const frame = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "pointerdown") frame.setPointerCapture(event.pointerId);
    if (!frame.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = frame.getBoundingClientRect();
    moveTo((100 * (event.clientX - left)) / width, (100 * (event.clientY - top)) / height);
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const nudge = Object.entries(NUDGES).find(([key]) => key === event.key)?.[1];
    if (!nudge) return;
    event.preventDefault();
    moveTo(x + nudge[0], y + nudge[1]);
  }
  const rings = [0, 1].map(() => h("circle", { cx: `${x}%`, cy: `${y}%`, r: 13 }));
  const name = t("Drag the ring to what must stay in view.");
  const attributes = { tabindex: 0, role: "application", "aria-label": name, onkeydown };
  return h(
    "span.frame.movable",
    { ...attributes, onpointerdown: drag, onpointermove: drag },
    image,
    h("svg", {}, rings),
  );
}

/** @param {Slot} slot */
export function iconChoice({ path, value, name }) {
  async function onclick() {
    const own = { value: "", title: t("A picture of mine…") };
    const bundled = Object.keys(icons).map((each) => ({
      value: each,
      title: label(each),
      body: icon(each, true),
    }));
    const chosen = await pick(name, t("Search"), [own, ...bundled]);
    if (chosen) set(path, chosen);
    else if (chosen === "") receive(path, chooseFile(PICTURES));
  }
  const shown =
    value &&
    (icon(value, true) ?? h("img.die", { src: address("/picture", { file: value }), alt: "" }));
  return h(
    "button.select",
    { onclick, ...dropping(path) },
    shown,
    " ",
    value ? label(value) : t("Choose…"),
  );
}

/** @param {Slot} slot */
export function font({ path, value }) {
  const onclick = () => receive(path, chooseFile(".ttf,.otf,.ttc,.woff,.woff2"));
  return h(
    "button.select",
    { onclick, ...dropping(path) },
    value?.includes(".") ? value : t("Choose…"),
  );
}

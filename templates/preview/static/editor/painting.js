// Brushes for the map: a scenario's terrain, markers and scoring zone, and a board's own hexes.

import { h, one } from "../dom.js";
import { morphChildren } from "../morph.js";
import { label, t } from "../words.js";
import { choices } from "./declaration.js";
import { change, draft, keyOf, put, valueAt } from "./state.js";

/** @typedef {import("./state.js").Path} Path */
/** @typedef {{name: string, path: Path, paint: (root: any, hex: number[], isDrag: boolean) => void}} Brush */

let chosen = "";

/** @param {any} a @param {number[]} b */
const isAt = (a, b) => `${a}` === `${b}`;

/** @param {number[]} a @param {number[]} b */
const distance = ([q, r], [p, s]) => Math.max(...[q - p, r - s, q - p + r - s].map(Math.abs));

/** @param {any} root @param {Path} path @param {number[]} hex */
function erase(root, path, hex) {
  const left = valueAt(path, root)?.filter((/** @type {any} */ each) => !isAt(each, hex));
  if (left) put(root, path, left.length ? left : undefined);
}

/** A click puts it on a hex or takes it off, and dragging only puts it on. @param {string} name @param {Path} path */
function ofHexes(name, path) {
  /** @type {Brush["paint"]} */
  function paint(root, hex, isDrag) {
    const isThere = valueAt(path, root)?.some((/** @type {any} */ each) => isAt(each, hex));
    if (isThere && isDrag) return;
    // A hex holds one terrain.
    const kinds = path[0] === "terrain" ? Object.keys(root.terrain ?? {}) : [];
    for (const each of [path, ...kinds.map((kind) => ["terrain", kind])]) erase(root, each, hex);
    if (!isThere) put(root, path, [...(valueAt(path, root) ?? []), hex]);
  }
  return { name, path, paint };
}

/** @returns {Brush[]} */
function brushes() {
  const { value } = draft;
  if (draft.where.item.startsWith("boards/")) {
    const zones = Object.keys(value.zones ?? {}).map((name) => {
      const path = ["zones", name, "centre"];
      /** @type {Brush["paint"]} */
      const paint = (root, hex) => put(root, path, hex);
      return { name: t("Zone {name}", { name }), path, paint };
    });
    return [ofHexes(label("blocked"), ["blocked"]), ...zones];
  }
  const path = ["scoring-zone", "starts"];
  /** @type {Brush["paint"]} */
  function paint(root, hex) {
    const zones = Object.entries(choices.zones[value.board] ?? {});
    const nearest = zones.sort((a, b) => distance(a[1], hex) - distance(b[1], hex))[0];
    if (nearest) put(root, path, nearest[0]);
  }
  return [
    ...choices.items.terrain.map(({ id, name }) => ofHexes(name, ["terrain", id])),
    ...(value.mission ? [ofHexes(label("markers"), ["mission", "markers"])] : []),
    { name: label("scoring-zone"), path, paint },
  ];
}

export function showBrushes() {
  const palette = one("#brushes");
  if (!palette || !draft.value) return;
  const all = [{ name: t("Sight and cover"), path: [] }, ...brushes()];
  const buttons = all.map(({ name, path }) => {
    const onclick = () => {
      chosen = keyOf(path);
      showBrushes();
    };
    return h("button.chip", { "aria-pressed": `${chosen === keyOf(path)}`, onclick }, name);
  });
  morphChildren(palette, h("div", {}, buttons));
  palette.classList.toggle("painting", Boolean(chosen));
}

document.addEventListener("hex", (event) => {
  const brush = brushes().find((each) => keyOf(each.path) === chosen);
  if (!brush) return;
  event.preventDefault();
  const { hex, isDrag, isBlocked } = /** @type {CustomEvent} */ (event).detail;
  if (isBlocked && !draft.where.item.startsWith("boards/")) return;
  change((root) => brush.paint(root, hex.split(",").map(Number), isDrag), isDrag ? "painting" : "");
});

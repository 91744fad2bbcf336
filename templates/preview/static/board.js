// The map: a cursor for the pointer and the arrow keys. The server works out what a hex sees.

import { hasModifier, on, one } from "./dom.js";
import { onRefresh, refresh } from "./live.js";

let cursor = "";

/** @param {string} hex */
const spotAt = (hex) => one(`#spots [data-hex="${hex}"]`);

function point(hex = "") {
  const spot = spotAt(hex);
  if (!spot) return;
  cursor = hex;
  one("#cursor").setAttribute("points", spot.getAttribute("points") ?? "");
  const readout = one("#readout");
  if (readout.textContent !== spot.dataset.says) readout.textContent = spot.dataset.says ?? "";
}

/** @param {(query: URLSearchParams) => void} change */
function changeQuery(change) {
  const address = new URL(location.href);
  change(address.searchParams);
  history.replaceState(null, "", address);
  // If the server is gone, live.js says so.
  refresh().catch(() => {});
}

/** Whether a brush has taken it. @param {string} hex @param {boolean} isDrag */
function paints(hex, isDrag) {
  const detail = { hex, isDrag, isBlocked: spotAt(hex).hasAttribute("data-blocked") };
  return !document.dispatchEvent(new CustomEvent("hex", { detail, cancelable: true }));
}

/** @param {string} hex @param {boolean} placing */
function choose(hex, placing) {
  point(hex);
  if (paints(hex, false) || !spotAt(hex)?.hasAttribute("data-free")) return;
  changeQuery((query) => {
    const others = query.getAll("with");
    const places = placing && query.has("from");
    query.delete("with");
    for (const other of others) if (other !== hex) query.append("with", other);
    if (!places) query.set("from", hex);
    else if (!others.includes(hex) && hex !== query.get("from")) query.append("with", hex);
  });
}

// Left and right zigzag, so as to keep level.
/** @param {string} key */
function step(key) {
  const [q, r] = cursor.split(",").map(Number);
  const odd = Math.abs(q % 2);
  /** @type {Record<string, number[][]>} */
  const ways = {
    ArrowUp: [[0, -1]],
    ArrowDown: [[0, 1]],
    ArrowRight: [
      [1, -odd],
      [1, odd - 1],
    ],
    ArrowLeft: [
      [-1, 1 - odd],
      [-1, odd],
    ],
  };
  point(ways[key]?.map(([dq, dr]) => `${q + dq},${r + dr}`).find(spotAt));
}

/** @param {MouseEvent | KeyboardEvent} event */
const isPlacing = (event) => event.shiftKey || Boolean(one("#placing:checked"));

on("pointermove", "[data-hex]", (event, spot) => {
  const [last, hex] = [cursor, spot.dataset.hex ?? ""];
  point(hex);
  if (event.buttons === 1 && last && last !== hex && paints(last, true)) paints(hex, true);
});
on("focusin", "#board", (_, board) => point(cursor || board.dataset.from || "0,0"));
on("click", "[data-hex]", (event, spot) => choose(spot.dataset.hex ?? "", isPlacing(event)));
on("click", "#clear-board", () => {
  changeQuery((query) => {
    for (const name of ["from", "with"]) query.delete(name);
  });
  one("#board").focus();
});
on("keydown", "#board", (event) => {
  if (hasModifier(event)) return;
  if (event.key.startsWith("Arrow")) step(event.key);
  else if (["Enter", " "].includes(event.key)) choose(cursor, isPlacing(event));
  else if (event.key.toLowerCase() === "c") choose(cursor, true);
  else return;
  event.preventDefault();
});
onRefresh(() => point(cursor));

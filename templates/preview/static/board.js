// The map: a cursor for the pointer and the arrow keys. The server works out what a hex sees.

import { refresh } from "./live.js";

let cursor = null;

const spotAt = (hex) => document.querySelector(`#spots [data-hex="${hex}"]`);

function point(hex) {
  const spot = spotAt(hex);
  if (!spot) return;
  cursor = hex;
  document.querySelector("#cursor").setAttribute("points", spot.getAttribute("points"));
  const readout = document.querySelector("#readout");
  if (readout.textContent !== spot.dataset.says) readout.textContent = spot.dataset.says;
}

function ask(change) {
  const address = new URL(location.href);
  change(address.searchParams);
  history.replaceState(null, "", address);
  // If the server is gone, the page's own watch says so.
  refresh().catch(() => {});
}

function choose(hex, placing) {
  point(hex);
  if (!spotAt(hex)?.hasAttribute("data-free")) return;
  ask((query) => {
    const others = query.getAll("with");
    const places = placing && query.has("from");
    query.delete("with");
    for (const other of others) if (other !== hex) query.append("with", other);
    if (!places) query.set("from", hex);
    else if (!others.includes(hex) && hex !== query.get("from")) query.append("with", hex);
  });
}

// Left and right zigzag, so as to keep level.
function step(key) {
  const [q, r] = cursor.split(",").map(Number);
  const odd = Math.abs(q % 2);
  const ways = {
    ArrowUp: [[0, -1]],
    ArrowDown: [[0, 1]],
    ArrowRight: [[1, -odd], [1, odd - 1]],
    ArrowLeft: [[-1, 1 - odd], [-1, odd]],
  };
  point(ways[key]?.map(([dq, dr]) => `${q + dq},${r + dr}`).find(spotAt));
}

const isPlacing = (event) => event.shiftKey || document.querySelector("#placing")?.checked;

document.addEventListener("pointermove", ({ target }) => point(target.dataset?.hex));
document.addEventListener("focusin", ({ target }) => {
  if (target.id === "board") point(cursor ?? (target.dataset.from || "0,0"));
});
document.addEventListener("click", (event) => {
  if (event.target.dataset.hex) choose(event.target.dataset.hex, isPlacing(event));
  if (event.target.id !== "clear-board") return;
  ask((query) => ["from", "with"].forEach((name) => query.delete(name)));
  document.querySelector("#board").focus();
});
document.addEventListener("keydown", (event) => {
  if (event.target.id !== "board" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.startsWith("Arrow")) step(event.key);
  else if (["Enter", " "].includes(event.key)) choose(cursor, isPlacing(event));
  else if (event.key.toLowerCase() === "c") choose(cursor, true);
  else return;
  event.preventDefault();
});
document.addEventListener("refreshed", () => point(cursor));

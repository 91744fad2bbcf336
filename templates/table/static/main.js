// The table's one page: a game, or the lobby. `?try=` and `?sandbox=` start one with an item.

import { openLobby } from "./lobby.js";
import { Table } from "./play/table.js";
import { address, ask, language } from "./server.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const query = new URLSearchParams(location.search);
const feature = query.get("try") ?? query.get("sandbox");
let id = query.get("game");

document.documentElement.lang = language;
if (!id && feature) {
  const request = {
    mode: query.has("try") ? "game" : "sandbox",
    packs: query.getAll("pack"),
    feature,
  };
  /** @type {{id: string} | null} */
  const made = await ask(address("games"), request);
  id = made?.id ?? null;
  history.replaceState(null, "", id ? `?game=${id}` : "?");
}
if (!(id && (await Table.open(id, page)))) await openLobby(page, query.getAll("pack"));

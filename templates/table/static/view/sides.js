// Each side's characters in their running order, with their health and tokens, and its cards.

/** @import {Kit} from "./kit.js" */
/** @import {Frame, Piece, Setting} from "./types.js" */
import { html, set, sideClass } from "./dom.js";
import { piecesIn } from "./film.js";
import { nameOf, portrait } from "./standees.js";

const MOST_PIPS = 8;

/**
 * `order` is the whole running order, for a side whose cards the viewer may see.
 * @type {(kit: Kit, setting: Setting, now: Frame, side: number, order?: string[]) => HTMLElement}
 */
export function sidePanel(kit, setting, now, side, order) {
  const revealed = now[`side${side}`].order;
  const known = order?.length ? order : revealed;
  const place = (/** @type {string} */ key) => known.indexOf(key) + 1 || 99;
  const own = [...piecesIn(now)].filter(([, each]) => each.side === side && each.where !== "gone");
  const rows = own
    .sort(([a], [b]) => place(a) - place(b))
    .map(([key, piece]) => {
      const isDone = revealed.includes(key) && place(key) < now.turn;
      const classes = [now.active === key && "active", isDone && "done", !piece.at && "away"];
      const slot =
        piece.kind === "character" && now.round ? (known.includes(key) ? place(key) : "?") : "";
      const row = html(
        "li",
        classes.filter(Boolean).join(" "),
        html("span", "slot", slot),
        portrait(kit, piece.item),
        html(
          "span",
          "who",
          nameOf(kit, piece),
          piece.captain && kit.icon("star"),
          holdings(kit, piece),
        ),
        piece.at ? health(kit, piece) : html("span", "where", now.round ? kit.t(piece.where) : ""),
      );
      return set(row, { "data-piece": key, "data-item": piece.item });
    });
  const seats = setting.seats.flatMap((seat, index) =>
    seat.side === side ? seatLine(kit, now, index, setting.seats.length > 2 ? seat.name : "") : [],
  );
  const underdog = now.underdog === side && html("span", "underdog", kit.t("underdog"));
  const heading = html("h3", "", html("span", "", setting.sides[side]), underdog);
  return html("section", `side ${sideClass(side)}`, heading, html("ul", "", rows), seats);
}

/** @type {(kit: Kit, piece: Piece) => HTMLElement} */
export function holdings(kit, piece) {
  const resources = piece.resources.map(([item, amount]) =>
    set(html("span", "token resource", kit.glyph(item), `${kit.items[item].name} ${amount}`), {
      "data-item": item,
    }),
  );
  const tokens = piece.tokens.map(([state, blue]) => kit.token(state, blue));
  return html("span", "holdings", resources, tokens);
}

/** @type {(kit: Kit, piece: Piece) => HTMLElement} */
function health(kit, { health, damage }) {
  const pips = Array.from({ length: health }, (_, n) =>
    html("i", n < health - damage ? "" : "lost"),
  );
  const figures = `${health - damage}/${health}`;
  const bar = html("span", "health", health > MOST_PIPS ? figures : pips);
  return set(bar, {
    role: "img",
    "aria-label": `${kit.t("icon-health")} ${figures}`,
    title: figures,
  });
}

/** @type {(kit: Kit, now: Frame, index: number, name: string) => HTMLElement} */
function seatLine(kit, now, index, name) {
  const { hand, deck, discards, aside, command, objectives } = now[`seat${index}`];
  const scores = objectives.map(([item, points]) =>
    set(html("span", "objective", `${kit.items[item].name} ${points}`), { "data-item": item }),
  );
  return html(
    "p",
    "piles",
    name && html("b", "", name),
    html("span", "", kit.t("in-hand", { n: hand })),
    html("span", "", kit.t("in-deck", { n: deck })),
    set(html("span", "", kit.t("in-discards", { n: discards.length })), {
      "data-items": discards.length ? JSON.stringify(discards) : null,
    }),
    aside.length > 0 &&
      set(html("span", "objective", kit.t("set-aside", { n: aside.length })), {
        "data-items": JSON.stringify(aside),
      }),
    command !== null && html("span", "", kit.t("command-points", { n: command })),
    scores,
  );
}

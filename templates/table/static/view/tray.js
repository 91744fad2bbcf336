// The dice of a roll: each side's pool, then its faces as they lie, then its successes.

/** @import {Kit} from "./kit.js" */
/** @import {Frame} from "./types.js" */
import { html, set, sideClass } from "./dom.js";
import { piecesIn } from "./film.js";
import { nameOf } from "./standees.js";

/** @type {(kit: Kit, now: Frame, before?: Frame) => HTMLElement[]} */
export function trayRows(kit, now, before) {
  const pieces = piecesIn(now);
  return (now.roll ?? []).flatMap((roller, index) => {
    const piece = pieces.get(roller.piece);
    if (!piece) return [];
    const earlier = before?.roll?.[index]?.dice ?? [];
    const faces = roller.dice.map(({ die, face, left, label }, n) => {
      const element = set(kit.die(die, face, left), { "data-die": label });
      const hasLanded = earlier.length <= roller.dice.length && `${earlier[n]?.face}` !== `${face}`;
      element.classList.toggle("landing", Boolean(before) && hasLanded);
      return element;
    });
    const pool = roller.pool.map((id) => (id in kit.dice ? kit.die(id) : kit.die(null, [id])));
    const { successes, gained } = roller;
    return html(
      "div",
      `roller ${sideClass(piece.side)}`,
      html("span", "who", html("b", "", nameOf(kit, piece)), kit.t(`roll-${roller.kind}`)),
      html("span", "dice", pool, faces, gained.length > 0 && kit.die(null, gained)),
      successes !== null && html("span", "successes", successes, kit.icon("success")),
    );
  });
}

// Turns the mouse, a finger and the arrow keys into hexes.

/** @import {Board} from "../view/board.js" */
import { set } from "../view/dom.js";

/** @type {Record<string, (q: number, r: number) => [number, number]>} */
const ARROWS = {
  ArrowUp: (q, r) => [q, r - 1],
  ArrowDown: (q, r) => [q, r + 1],
  // Sideways, the cursor zigzags along a row.
  ArrowLeft: (q, r) => [q - 1, r + (q % 2 ? 1 : 0)],
  ArrowRight: (q, r) => [q + 1, r - (q % 2 ? 0 : 1)],
};

/**
 * @param {Board} board
 * @param {string} label
 * @param {{hover: (hex: string | null) => void, click: (hex: string, byTouch: boolean) => void}} on
 */
export function followPointer(board, label, on) {
  const picture = set(board.picture, { tabindex: 0, "aria-label": label });
  const hexOf = (/** @type {Event} */ event) =>
    /** @type {SVGElement} */ (event.target).dataset.hex;
  let [cursor, byTouch] = ["0,0", false];
  picture.onpointerover = (event) => {
    byTouch = event.pointerType === "touch";
    cursor = hexOf(event) ?? cursor;
    if (!byTouch) on.hover(hexOf(event) ?? null);
  };
  picture.onpointerleave = () => byTouch || on.hover(null);
  picture.onclick = (event) => hexOf(event) && on.click(hexOf(event) ?? "", byTouch);
  picture.onkeydown = (event) => {
    const [q, r] = cursor.split(",").map(Number);
    const next = ARROWS[event.key]?.(q, r).join();
    if (next) {
      cursor = next in board.hexes ? next : cursor;
      on.hover(cursor);
      board.follow(cursor);
    } else if (event.key === "Enter" || event.key === " ") on.click(cursor, false);
    else return;
    event.preventDefault();
  };
}

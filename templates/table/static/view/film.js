// A game's frames. The server sends only what has changed in each.

/** @import {Frame, Piece} from "./types.js" */

/** @type {(frames: Frame[], changes: Partial<Frame>[]) => Frame[]} */
export function extended(frames, changes) {
  const known = /** @type {Frame} */ ({ ...frames.at(-1) });
  return [...frames, ...changes.map((each) => ({ ...Object.assign(known, each) }))];
}

/** @type {(frame: Frame) => Map<string, Piece>} */
export function piecesIn(frame) {
  const pieces = Object.entries(frame).filter(([key]) => /^p\d+$/.test(key));
  return new Map(/** @type {[string, Piece][]} */ (/** @type {unknown} */ (pieces)));
}

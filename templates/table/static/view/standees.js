// A character or a minion as its printed standee: its picture, its name and its side's band.

/** @import {Kit} from "./kit.js" */
/** @import {Piece} from "./types.js" */
import { drawing, set, sideClass, svg } from "./dom.js";

const LETTERS_THAT_FIT = 9;
/** Small enough for standees on neighbouring hexes not to overlap. */
const STANDEE = { x: -14.25, y: -16.5, width: 28.5, height: 33 };

/** @type {(kit: Kit, piece: Piece) => string} */
export function nameOf(kit, piece) {
  const item = kit.items[piece.item];
  return (piece.flipped && item.reverse) || item.name;
}

/**
 * The picture alone, 28 by 24.
 * @type {(kit: Kit, key: string) => SVGElement}
 */
export function portrait(kit, key) {
  const { glow, picture } = kit.items[key];
  const art = picture
    ? svg("image", { width: 28, height: 24, href: picture })
    : set(kit.crest(key), { x: 3, y: 1, width: 22, height: 22 });
  const ground = svg("rect", { width: 28, height: 24, fill: glow });
  return svg(
    "svg",
    { viewBox: "0 0 28 24", class: "portrait", "aria-hidden": "true" },
    ground,
    art,
  );
}

/**
 * Drawn around 0,0, on a hex that is 40 across.
 * @type {(kit: Kit, piece: Piece) => SVGElement}
 */
export function standee(kit, piece) {
  const item = kit.items[piece.item];
  if (piece.kind === "obstacle") return drawing(item.shapes ?? "");
  const name = nameOf(kit, piece);
  const short = (name.length > LETTERS_THAT_FIT ? (name.split(" ").at(-1) ?? "") : name).slice(
    0,
    11,
  );
  const fitted = { textLength: short.length > 6 && 25, lengthAdjust: "spacingAndGlyphs" };
  const pips = piece.tokens.slice(0, 3).map(([state, blue], index) => {
    const [x, y] = [-15.5, -16 + 7.5 * index];
    const glyph = kit.glyph(state, blue);
    const pip = svg("rect", { class: `pip ${blue ? "blue" : "red"}`, x, y, width: 8, height: 7.5 });
    return glyph ? [pip, set(glyph, { x: x + 1, y: y + 0.75, width: 6, height: 6 })] : [pip];
  });
  const star = { class: "captain", x: 5, y: -4, width: 9, height: 9 };
  return svg(
    "g",
    { class: `standee ${piece.kind} ${sideClass(piece.side)}` },
    svg("rect", { class: "shadow", ...STANDEE, x: -13, y: -15, rx: 4 }),
    // The second side's corners are square, so that the sides differ in shape as well as colour.
    svg("rect", { class: "frame", ...STANDEE, rx: piece.side ? 0.5 : 4.5 }),
    set(portrait(kit, piece.item), { x: -12.25, y: -14.5, width: 24.5, height: 21 }),
    svg("text", { class: "label", y: 14, ...fitted }, short),
    pips,
    svg("circle", { class: `life ${piece.damage ? "hurt" : ""}`, cx: 10, cy: -12, r: 5.6 }),
    svg("text", { class: "life-left", x: 10, y: -8.8 }, piece.health - piece.damage),
    piece.captain && set(kit.icon("star"), star),
  );
}

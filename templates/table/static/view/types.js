// The shapes of what web/table/view/ sends.

/**
 * @typedef {[number, number]} Point
 * @typedef {string | {
 *   name?: string, side?: number | null, item?: string, icon?: string, die?: string | null,
 *   face?: string[], token?: string, blue?: boolean, hex?: string, br?: string,
 * }} Run
 * @typedef {{runs: Run[], side: number | null, rank: string | null, card?: string}} Line
 * @typedef {{
 *   item: string, kind: string, seat: number | null, side: number | null, at: string | null,
 *   where: string, damage: number, health: number, tokens: [string, boolean][],
 *   resources: [string, number][], flipped: boolean, captain: boolean,
 * }} Piece
 * @typedef {{die: string | null, face: string[], left: string[], label: string}} Rolled
 * @typedef {{
 *   piece: string, kind: string, pool: string[], dice: Rolled[], gained: string[],
 *   successes: number | null,
 * }} Roller
 * @typedef {{item: string | null, at: string, turned: boolean, side?: number | null}} Ground
 * @typedef {{points: number, frags: number, order: string[]}} Side
 * @typedef {{
 *   hand: number, deck: number, discards: string[], aside: string[], command: number | null,
 *   objectives: [string, number][],
 * }} Seat
 * @typedef {{
 *   lines: Line[], round: number, turn: number, underdog: number | null, zone: string[],
 *   burnt: string[], markers: [string, number | null][], active: string | null,
 *   points: [number, number] | null, aim: [string, string] | null, roll: Roller[] | null,
 *   ground: Ground[], [side: `side${number}`]: Side, [seat: `seat${number}`]: Seat,
 * }} Frame
 * @typedef {{
 *   name: string, reverse?: string, glow?: string, crest?: [string, string][],
 *   picture?: string | null, glyphs?: string[], shapes?: string, reach?: number, blocked?: boolean, text?: Run[][], printed?: boolean,
 * }} Item
 * @typedef {{name: string, letter: string, colour: string, ink: string, faces: string[][]}} Die
 * @typedef {{
 *   scenario: string, rounds: number, sides: string[], seats: {name: string, side: number}[],
 *   board: {shapes: string, box: number[], hexes: Record<string, Point>, blocked: string[]},
 * }} Setting
 * @typedef {{
 *   words?: Record<string, string>, icons?: Record<string, string>, dice?: Record<string, Die>,
 *   items?: Record<string, Item>,
 * }} Supplies
 */

export {};

// The shapes of what web/table/screen/ sends, and of what the page sends back.

/** @import {Frame, Run, Setting, Supplies} from "../view/types.js" */
/**
 * @typedef {{pools: Run[][], success: number, damage?: number, frag?: number, back?: number}} Odds
 * @typedef {{
 *   label?: string, why?: Run[], distance?: number, limited?: boolean, cover?: boolean,
 *   odds?: Odds | null,
 * }} Aim
 * @typedef {{
 *   id: string, name: string, kind: string, cost: number, dice: Run[], range: Run[], text: Run[][],
 *   why: Run[] | null, targets: Record<string, Aim> | null, odds: Odds | null, moves: boolean,
 * }} Action
 * @typedef {{
 *   piece: string, routes: Record<string, {path: string[], cost: number}>, stops: string[],
 *   disengage: Odds | null, stuck: Run[] | null, actions: Action[],
 * }} Reach
 * @typedef {{
 *   label: string, text: Run[], detail?: Run[][], piece?: string, hexes?: string[], card?: string,
 *   played?: string, die?: string, switch?: string, action?: string, aim?: Aim, walks?: boolean,
 *   declines?: boolean, minor?: boolean, listed?: boolean,
 * }} Choice
 * @typedef {{
 *   topic: string, text: Run[], subject: string | null, source: Run[] | null, detail: Run[][],
 *   options: Choice[], holdable: boolean, delegable: boolean,
 *   refused: {text: Run[], why: Run[]}[], reach?: Reach,
 * }} Prompt
 * @typedef {{choose?: string, rest?: string[], walk?: string, hold?: boolean}} Move
 * @typedef {{item: string, id: string, held: boolean, aside: boolean}} HandCard
 * @typedef {{state: string, side?: string, by?: string, names?: string}} HeldToken
 * @typedef {{
 *   at: string, damage?: number, states?: HeldToken[], flipped?: boolean,
 *   resources?: Record<string, number>,
 * }} Figure
 * @typedef {{
 *   characters?: Record<string, Figure>, minions?: Record<string, string[]>, hand?: string[],
 * }} SeatPosition
 * @typedef {{seats: SeatPosition[], terrain?: Record<string, string[]>}} Position
 * @typedef {{
 *   position: Position, setting: boolean, resting: boolean, packs: string[],
 *   cast: Record<string, {name: string, abilities: Record<string, string>}>,
 *   thrown: {number: number, die: string, face: number, throw: number}[],
 * }} Sandbox
 * @typedef {Supplies & {
 *   mode: string, epoch: string, turn: string, start: number, frames: Partial<Frame>[],
 *   scenario: string, players: string[], cover: number | null, undo: boolean, version: string,
 *   ending: Run[] | null, notice: Run[] | null, viewer: number | null, prompt: Prompt | null,
 *   hands: Record<number, HandCard[]>, orders: Record<number, string[]>,
 *   known: Record<string, string>, setting?: Setting, sandbox?: Sandbox,
 *   guide?: {move: Move, lesson: Run[] | null, stories: Record<string, Run[]>},
 * }} Screen
 * @typedef {{id: string, key: string, name: string}} Listed
 * @typedef {Supplies & {
 *   defaults: {scenario: string, rules: string}, served: string[], packs: string[],
 *   trouble: string | null, languages: Record<string, string>,
 *   scenarios: (Listed & {seats: number, text: Run[][]})[],
 *   teams: (Listed & {seats: number, cast: string[]})[], states: (Listed & {names: boolean})[],
 *   tactics: (Listed & {of: string | null})[], editions: Listed[], characters: Listed[],
 *   terrain: Listed[], minions: Listed[], resources: Listed[],
 *   games: {
 *     id: string, mode: string, time: number, scenario: string, round: number, score: string,
 *     over: boolean,
 *   }[],
 * }} Catalogue
 */

export {};

// What a click or the pointer on the board means just now, and the highlights that say so.

/** @import {Child} from "../view/dom.js" */
/** @import {Table} from "./table.js" */
/** @import {Action, Move, Reach} from "./types.js" */
import { address, ask, toast } from "../server.js";
import { button, fill, html } from "../view/dom.js";
import { piecesIn } from "../view/film.js";
import { nameOf } from "../view/standees.js";
import { drawHighlights } from "./highlights.js";
import { aimLine, oddsLine } from "./odds.js";
import { followPointer } from "./pointer.js";

const MILLISECONDS_AT_REST = 140;

export class Aiming {
  /** @type {Action | null} The action that has been picked from the menu. */
  action = null;
  /** @type {Reach | null} That of a character who has been clicked to be looked at. */
  inspected = null;
  /** @type {Reach | null} The active character's, from the hex under the pointer. */
  supposed = null;
  /** @type {string | null} */
  hovered = null;
  /** A finger can't hover, so its first tap only shows what a second would do. */
  isTapped = false;
  tip = html("div", "tip");
  timer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.stage.arena.append(this.tip);
    followPointer(table.stage.board, table.kit.t("board"), {
      hover: (hex) => this.hover(hex),
      click: (hex, byTouch) => this.click(hex, byTouch),
    });
  }

  reset() {
    const { screen, hint } = this.table;
    const hinted = screen.prompt?.options.find((option) => option.label === hint?.choose);
    this.action = screen.prompt?.reach?.actions.find(({ id }) => id === hinted?.action) ?? null;
    this.inspected = this.supposed = this.hovered = null;
    this.isTapped = false;
  }

  /** @param {Action | null} action */
  select(action) {
    this.action = action;
    this.inspected = null;
    this.table.redraw();
  }

  /** @param {string} piece */
  async inspect(piece) {
    if (this.table.playback.isBehind || this.table.screen.ending) return;
    this.inspected = await ask(address(`${this.table.path}/reach`, { piece }));
    this.table.redraw();
  }

  /** @param {string | null} hex */
  pieceAt(hex) {
    return [...piecesIn(this.table.now)].find(([, piece]) => hex && piece.at === hex)?.[0];
  }

  /** @type {(action: Action, target?: string) => Move} */
  moveFor(action, target) {
    const choose = this.table.prompt?.options.find((option) => option.action === action.id)?.label;
    return { choose, rest: target ? [target] : [] };
  }

  /** @type {(hex: string) => Move | null} */
  moveAt(hex) {
    const { prompt, sandbox } = this.table;
    if (!prompt || this.inspected || sandbox?.isSetting) return null;
    const piece = this.pieceAt(hex);
    if (this.action?.targets) {
      const label = this.action.targets[piece ?? ""]?.label;
      return label ? this.moveFor(this.action, label) : null;
    }
    if (prompt.reach?.routes[hex]) return { walk: hex };
    const fits = prompt.options.filter(
      (o) => o.hexes?.includes(hex) || (piece && o.piece === piece),
    );
    return fits.length === 1 && prompt.topic !== "plan" ? { choose: fits[0].label } : null;
  }

  /** @type {(hex: string, byTouch: boolean) => unknown} */
  click(hex, byTouch) {
    const { table } = this;
    const [move, piece] = [this.moveAt(hex), this.pieceAt(hex)];
    if (table.sandbox?.isSetting) return table.sandbox.editor.click(hex, piece);
    if (move && (!byTouch || (this.isTapped && this.hovered === hex))) return table.move(move);
    if (move) return this.hover(hex, true);
    const why = this.action?.targets?.[piece ?? ""]?.why;
    if (why && !this.inspected) return toast(...table.kit.runs(why));
    if (piece && piece !== this.inspected?.piece) return this.inspect(piece);
    if (this.inspected || this.action) return this.select(null);
    return table.prompt?.reach
      ? toast(...this.whyNotThere(hex, table.prompt.reach))
      : this.hover(hex);
  }

  /** @type {(hex: string | null, isTapped?: boolean) => void} */
  hover(hex, isTapped = false) {
    const { table } = this;
    [this.hovered, this.isTapped, this.supposed] = [hex, isTapped, null];
    const key = this.pieceAt(hex);
    const token = table.now.ground.find(({ at }) => at === hex);
    const item = table.piece(key)?.item ?? token?.item ?? table.screen.known[hex ?? ""];
    if (!isTapped) table.cards.showPeek(item, key);
    this.draw();
    clearTimeout(this.timer);
    const reach = table.prompt?.reach;
    if (!(hex && reach && this.moveAt(hex)?.walk)) return;
    this.timer = setTimeout(async () => {
      /** @type {Reach | null} */
      const there = await ask(address(`${table.path}/reach`, { piece: reach.piece, to: hex }));
      if (this.hovered !== hex) return;
      this.supposed = there;
      this.draw();
    }, MILLISECONDS_AT_REST);
  }

  draw() {
    const { table, hovered } = this;
    const move = hovered && this.isTapped && this.moveAt(hovered);
    drawHighlights(table);
    const confirm = move && button("primary", () => table.move(move), table.kit.t("confirm"));
    fill(this.tip, hovered && html("span", "", ...this.describe(hovered)), confirm);
  }

  /** @type {(hex: string) => Child[]} */
  describe(hex) {
    const { kit, prompt } = this.table;
    const key = this.pieceAt(hex);
    const piece = this.table.piece(key);
    const place = [
      html("span", "hex-name", hex),
      " ",
      piece && html("b", "", nameOf(kit, piece)),
      " ",
    ];
    const aim =
      this.action?.targets?.[key ?? ""] ?? prompt?.options.find((o) => key && o.piece === key)?.aim;
    if (aim && !this.inspected) return [place, aimLine(kit, aim)];
    const reach = this.inspected ?? (this.action?.targets ? null : prompt?.reach);
    const route = reach?.routes[hex];
    if (!route) return place;
    const facts = [
      kit.t("hexes", { n: route.path.length }),
      route.cost ? kit.t("costs", { n: route.cost }) : kit.t("costs-nothing"),
      reach.stops.includes(hex) && kit.t("ends-engaged"),
    ];
    return [
      place,
      facts.filter(Boolean).join(" · "),
      oddsLine(kit, reach.disengage, "odds-disengage"),
    ];
  }

  /** @type {(hex: string, reach: Reach) => (Node | string)[]} */
  whyNotThere(hex, reach) {
    const { kit, stage, now } = this.table;
    const isFilled = now.ground.some(
      ({ at, item }) => at === hex && item && kit.items[item].blocked,
    );
    if (isFilled || stage.setting.board.blocked.includes(hex)) return [kit.t("why-blocked")];
    return reach.stuck ? kit.runs(reach.stuck) : [kit.t("why-too-far")];
  }
}

// Sets a sandbox's position: pieces anywhere, with any damage, states and hands.
// It changes a copy of the position and sends that, and the server refuses one that can't be.

/** @import {Child} from "../view/dom.js" */
/** @import {Piece} from "../view/types.js" */
/** @import {Table} from "./table.js" */
/** @import {Catalogue, Figure, Listed, Position, Sandbox} from "./types.js" */
import { address, ask } from "../server.js";
import { button, html, select, set, sideClass } from "../view/dom.js";
import { nameOf } from "../view/standees.js";
import { adder, figureFields } from "./figure-fields.js";

const idIn = (/** @type {string} */ key) => key.slice(key.indexOf("/") + 1);

export class PositionEditor {
  /** @type {Catalogue | null} */ catalogue = null;
  /** @type {Piece | null} Kept by what it is, since the pieces' keys change with the position. */
  picked = null;
  /** @type {{item: Listed, seat: number} | null} What the next click on a hex puts there. */
  adding = null;
  seat = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const packs = ["", ...this.state.packs].map((pack) => ["pack", pack]);
    ask(address("lobby", packs)).then((catalogue) => {
      this.catalogue = /** @type {Catalogue | null} */ (catalogue);
      table.redraw();
    });
  }

  get state() {
    return /** @type {Sandbox} */ (this.table.screen.sandbox);
  }

  /** The key of the piece that is picked. */
  get selected() {
    const { picked, table } = this;
    return Object.keys(table.now).find((key) => {
      const piece = table.piece(key);
      const isAlike = picked && piece?.item === picked.item && piece.seat === picked.seat;
      return isAlike && (piece.kind === "character" || piece.at === picked.at);
    });
  }

  /** @param {(position: Position) => unknown} edit */
  change(edit) {
    const position = structuredClone(this.state.position);
    edit(position);
    return this.table.change("position", position);
  }

  /** @type {(hex: string, key: string | undefined) => Promise<unknown>} */
  async click(hex, key) {
    const { adding, table } = this;
    const piece = table.piece(this.selected);
    const token = table.now.ground.find(({ at }) => at === hex);
    this.adding = null;
    if (adding)
      return this.change((position) => put(position, adding.item.key, adding.seat, null, hex));
    if (piece && !key) {
      this.picked = null;
      return this.change((position) => put(position, piece.item, piece.seat, piece.at, hex));
    }
    const lying = token && (token.item ?? table.screen.known[hex]);
    this.picked = key === this.selected ? null : (table.piece(key) ?? null);
    this.lying = !key && lying ? { item: lying, at: hex } : null;
    return table.redraw();
  }

  /** @type {{item: string, at: string} | null} A token on the ground that has been clicked. */
  lying = null;

  panel() {
    const { catalogue, table, adding } = this;
    const { kit } = table;
    if (!catalogue) return null;
    /** @type {[string, string][]} */
    const seats = table.stage.setting.seats.map(({ name }, index) => [`${index}`, name]);
    const pickSeat = (/** @type {string} */ seat) => {
      this.seat = Number(seat);
      table.redraw();
    };
    const startAdding = (/** @type {Listed} */ item) => {
      this.adding = { item, seat: this.seat };
      table.redraw();
    };
    const things = [...catalogue.characters, ...catalogue.minions, ...catalogue.terrain];
    return html(
      "div",
      "stack sandbox editor",
      html("h3", "", kit.t("set-the-position")),
      html(
        "p",
        "why",
        adding ? kit.t("click-to-put", { name: adding.item.name }) : kit.t("click-to-edit"),
      ),
      ...this.selection(catalogue),
      html("label", "field", kit.t("for-player"), select(seats, `${this.seat}`, pickSeat)),
      adder(kit.t("add-piece"), things, startAdding),
      ...this.hand(catalogue),
    );
  }

  /** @type {(catalogue: Catalogue) => Child[]} */
  selection(catalogue) {
    const { table, lying } = this;
    const { kit } = table;
    const piece = table.piece(this.selected);
    const thing = piece ?? (lying && { ...lying, seat: null });
    if (!thing) return [];
    const imposer = this.state.cast[this.selected ?? ""]?.name;
    const remove = () => {
      this.picked = this.lying = null;
      this.change((position) => {
        put(position, thing.item, thing.seat, thing.at, null);
        const figures = position.seats.flatMap((seat) => Object.values(seat.characters ?? {}));
        for (const held of figures.flatMap((figure) => figure.states ?? [])) {
          if (held.by === imposer) delete held.by;
        }
      });
    };
    const name = piece ? nameOf(kit, piece) : kit.items[thing.item].name;
    const title = html(
      "div",
      "row inspected",
      html("b", `name ${sideClass(piece?.side)}`, name),
      button("remove", remove, kit.t("remove")),
    );
    if (piece?.kind !== "character") return [html("div", "stack figure", title)];
    const figureIn = (/** @type {Position} */ position) =>
      /** @type {Figure} */ (position.seats[piece.seat ?? 0].characters?.[idIn(piece.item)]);
    const edit = (/** @type {(figure: Figure) => unknown} */ act) =>
      this.change((p) => act(figureIn(p)));
    const fields = figureFields(
      table,
      catalogue,
      this.selected ?? "",
      figureIn(this.state.position),
      edit,
    );
    return [html("div", "stack figure", title, ...fields)];
  }

  /** @type {(catalogue: Catalogue) => Child[]} */
  hand(catalogue) {
    const { kit } = this.table;
    const held = this.state.position.seats[this.seat].hand ?? [];
    const deal = (/** @type {string[]} */ hand) =>
      this.change((p) => Object.assign(p.seats[this.seat], { hand }));
    const chips = held.map((id, index) => {
      const name = catalogue.tactics.find((each) => each.id === id)?.name ?? id;
      const chip = button(
        "chip",
        () => deal(held.filter((_, other) => other !== index)),
        `${name} ×`,
      );
      return set(chip, { "data-item": `tactics/${id}` });
    });
    const cast = Object.keys(this.state.position.seats[this.seat].characters ?? {});
    const tactics = catalogue.tactics.filter(({ of }) => !of || cast.includes(of));
    return [
      adder(kit.t("add-tactic"), tactics, ({ id }) => deal([...held, id])),
      html("div", "row", chips),
    ];
  }
}

/**
 * Moves a piece or a token; with no `from` it is added, and with no `to` removed.
 * @type {(position: Position, key: string, seat: number | null, from: string | null, to: string | null) => void}
 */
function put(position, key, seat, from, to) {
  const [id, own] = [idIn(key), position.seats[seat ?? 0]];
  if (key.startsWith("characters/")) {
    own.characters ??= {};
    if (to) own.characters[id] = { ...own.characters[id], at: to };
    else delete own.characters[id];
    return;
  }
  own.minions ??= {};
  position.terrain ??= {};
  const kinds = key.startsWith("minions/") ? own.minions : position.terrain;
  kinds[id] = [...(kinds[id] ?? []).filter((hex) => hex !== from), ...(to ? [to] : [])];
}

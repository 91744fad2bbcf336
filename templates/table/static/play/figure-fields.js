// The fields of one character in a sandbox: its damage, states, resources and the side of its card.

/** @import {Child} from "../view/dom.js" */
/** @import {Table} from "./table.js" */
/** @import {Catalogue, Figure, HeldToken, Listed} from "./types.js" */
import { button, html, select, set } from "../view/dom.js";

/** @type {(label: string, items: Listed[], add: (item: Listed) => unknown) => HTMLElement} */
export function adder(label, items, add) {
  /** @type {[string, string][]} */
  const choices = items.map(({ key, name }) => [key, name]);
  const pick = (/** @type {string} */ key) => items.filter((item) => item.key === key).map(add);
  return set(select([["", label], ...choices], "", pick), { "aria-label": label });
}

/** @type {(name: string, value: number, change: (value: number) => unknown) => HTMLElement} */
function stepper(name, value, change) {
  const less = set(
    button("", () => change(value - 1), "−"),
    { disabled: !value, "aria-label": `${name} −1` },
  );
  const more = set(
    button("", () => change(value + 1), "+"),
    { "aria-label": `${name} +1` },
  );
  return html("div", "row stepper", html("span", "", name), less, html("b", "", value), more);
}

/** @type {(table: Table, catalogue: Catalogue, key: string, figure: Figure, edit: (act: (figure: Figure) => unknown) => unknown) => Child[]} */
export function figureFields(table, catalogue, key, figure, edit) {
  const { kit } = table;
  const piece = table.piece(key);
  const cast = table.screen.sandbox?.cast ?? {};
  const assign = (/** @type {Partial<Figure>} */ fields) =>
    edit((each) => Object.assign(each, fields));
  const states = figure.states ?? [];
  const rival = Object.keys(cast).find((other) => table.piece(other)?.side !== piece?.side);

  /** @type {(held: HeldToken, index: number) => HTMLElement} */
  function stateRow(held, index) {
    const put = (/** @type {HeldToken[]} */ ...tokens) =>
      assign({ states: [...states.slice(0, index), ...tokens, ...states.slice(index + 1)] });
    const isBlue = held.side === "blue";
    const flip = button(
      "bare",
      () => put({ ...held, side: isBlue ? "red" : "blue" }),
      kit.token(`states/${held.state}`, isBlue),
    );
    /** @type {[string, string][]} */
    const imposers = Object.entries(cast).map(([other, { name }]) => [
      name,
      kit.t("imposed-by", { name: kit.items[table.piece(other)?.item ?? ""].name }),
    ]);
    const by = select([["", "–"], ...imposers], held.by ?? "", (name) =>
      put({ ...held, by: name || undefined }),
    );
    const named =
      held.names &&
      select(Object.entries(cast[key].abilities), held.names, (names) => put({ ...held, names }));
    return html(
      "div",
      "row state",
      flip,
      by,
      named,
      set(
        button("", () => put(), "×"),
        { "aria-label": kit.t("remove") },
      ),
    );
  }

  const impose = (/** @type {Listed} */ { id }) => {
    const names = catalogue.states.find((state) => state.id === id)?.names
      ? Object.keys(cast[key].abilities).at(-1)
      : undefined;
    assign({ states: [...states, { state: id, by: cast[rival ?? ""]?.name, names }] });
  };
  const resources = (piece?.resources ?? []).map(([item, amount]) =>
    stepper(kit.items[item].name, amount, (n) =>
      assign({ resources: { ...figure.resources, [item.slice(item.indexOf("/") + 1)]: n } }),
    ),
  );
  return [
    stepper(kit.t("icon-damage"), figure.damage ?? 0, (damage) => assign({ damage })),
    resources,
    states.map(stateRow),
    catalogue.resources.length > 0 &&
      adder(kit.t("add-resource"), catalogue.resources, ({ id }) =>
        assign({ resources: { [id]: 1, ...figure.resources } }),
      ),
    adder(kit.t("add-state"), catalogue.states, impose),
    kit.items[piece?.item ?? ""].reverse &&
      button("", () => assign({ flipped: !figure.flipped }), kit.t("flip")),
  ];
}

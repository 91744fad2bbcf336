// The running order: the initiative cards are clicked in turn, and laid down all at once.

/** @import {Child} from "../view/dom.js" */
/** @import {Table} from "./table.js" */
/** @import {Prompt} from "./types.js" */
import { button, fill, html, set } from "../view/dom.js";

/** @type {(table: Table, prompt: Prompt) => Child[]} */
export function orderPanel(table, prompt) {
  const { kit, cards } = table;
  /** @type {string[]} */
  let order = [];
  const whole = () => [
    ...order,
    ...prompt.options.map(({ label }) => label).filter((l) => !order.includes(l)),
  ];
  const confirm = button("primary confirm", () =>
    table.move({ choose: whole()[0], rest: whole().slice(1) }),
  );
  const slots = prompt.options.map(({ label, piece }) => {
    const item = table.piece(piece)?.item ?? "";
    const number = html("span", "number");
    const toggle = () => {
      order = order.includes(label) ? order.filter((each) => each !== label) : [...order, label];
      update();
    };
    const element = button("bare", toggle, cards.card(item, "initiative"), number);
    set(element, { "data-order": label, "data-item": item, "aria-label": kit.items[item].name });
    return { label, number, element };
  });

  function update() {
    const isWhole = order.length >= slots.length - 1;
    for (const { label, number, element } of slots) {
      const place = (isWhole ? whole() : order).indexOf(label) + 1;
      fill(number, place || null);
      set(element, { "aria-pressed": `${place > 0}` });
    }
    confirm.disabled = !isWhole;
  }

  update();
  return [
    html("p", "why", kit.t("click-in-order")),
    html(
      "div",
      "order",
      slots.map(({ element }) => element),
    ),
    fill(confirm, kit.t("lay-order")),
  ];
}

// Any question as buttons. An option that is a card shows the card; hexes are picked on the board.

/** @import {Child} from "../view/dom.js" */
/** @import {Table} from "./table.js" */
/** @import {Choice, Prompt} from "./types.js" */
import { button, html, set } from "../view/dom.js";
import { portrait } from "../view/standees.js";
import { aimLine } from "./odds.js";

/** @type {(table: Table, prompt: Prompt) => Child[]} */
export function choicesPanel(table, prompt) {
  const { kit } = table;
  const listed = prompt.options.filter((option) => !option.hexes || option.listed);
  const cards = listed.filter((option) => option.card);
  const rest = listed.filter((option) => !option.card && !option.declines && !option.minor);
  const isBrief = rest.every((option) => !(option.detail?.length || option.aim || option.switch));
  const source = prompt.source && html("b", "", kit.runs(prompt.source));
  const explains = rest.every((option) => !option.detail?.length);
  return [
    source && html("p", "source", source, explains && kit.paragraphs(prompt.detail)),
    listed.length < prompt.options.length && html("p", "why", kit.t("click-a-hex")),
    cards.length > 0 &&
      html(
        "div",
        "card-choices",
        cards.map((each) => choiceButton(table, each)),
      ),
    rest.length > 0 &&
      html(
        "div",
        isBrief ? "row brief" : "stack",
        rest.map((each) => choiceButton(table, each)),
      ),
    ...refusedRows(table, prompt),
    decliningRow(table, prompt),
  ];
}

/** @type {(table: Table, option: Choice, classes?: string) => HTMLElement} */
export function choiceButton(table, option, classes = "choice") {
  const { kit, cards } = table;
  const piece = table.piece(option.piece);
  const words = html(
    "span",
    "words",
    html("span", option.detail?.length && !option.switch ? "title" : "", kit.runs(option.text)),
    option.detail?.length ? html("small", "", kit.paragraphs(option.detail)) : null,
    option.aim && aimLine(kit, option.aim),
  );
  const face = piece && piece.kind !== "obstacle" && portrait(kit, piece.item);
  const content = option.card
    ? cards.card(option.card)
    : [face, option.played && cards.card(option.played), words];
  const choose = () => table.move({ choose: option.label });
  // With no pointer to enlarge it, a card is too small to read where it lies.
  const readFirst = (/** @type {string} */ card) =>
    cards.open([card], button("primary closes", choose, kit.t("confirm")));
  const marks = [
    option.card ? "bare" : classes,
    (option.switch || option.played) && "lit",
    table.hint?.choose === option.label && "hinted",
  ];
  const element = button(
    marks.filter(Boolean).join(" "),
    () =>
      option.card && !matchMedia("(hover: hover)").matches ? readFirst(option.card) : choose(),
    content,
  );
  return set(element, {
    "data-label": option.label,
    "data-item": option.card ?? option.played ?? piece?.item,
  });
}

/** @type {(table: Table, prompt: Prompt) => HTMLElement[]} */
export function refusedRows({ kit }, prompt) {
  return prompt.refused.map(({ text, why }) =>
    html("p", "refused", html("span", "", kit.runs(text)), html("small", "why", kit.runs(why))),
  );
}

/** @type {(table: Table, prompt: Prompt) => HTMLElement | null} */
export function decliningRow(table, prompt) {
  const pass = prompt.options.find((option) => option.declines);
  const minor = prompt.options.filter((option) => option.minor);
  if (!pass) return null;
  const hold = () => table.move({ choose: pass.label, hold: true });
  return html(
    "div",
    "row declining",
    choiceButton(table, pass, "pass"),
    prompt.holdable && !table.screen.guide && button("hold", hold, table.kit.t("pass-this-round")),
    minor.map((option) => choiceButton(table, option, "minor")),
  );
}

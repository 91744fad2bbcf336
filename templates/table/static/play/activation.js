// A character's actions: the active one's as a menu, and anyone's to look at.

/** @import {Child} from "../view/dom.js" */
/** @import {Table} from "./table.js" */
/** @import {Action, Aim, Prompt, Reach} from "./types.js" */
import { button, html, set, sideClass } from "../view/dom.js";
import { holdings } from "../view/sides.js";
import { nameOf, portrait } from "../view/standees.js";
import { choiceButton, decliningRow, refusedRows } from "./choices.js";
import { aimLine, oddsLine } from "./odds.js";

/** @type {(table: Table, prompt: Prompt) => Child[]} */
export function activationPanel(table, prompt) {
  const { kit } = table;
  const reach = /** @type {Reach} */ (prompt.reach);
  const walk = prompt.options.find((option) => option.walks);
  const others = prompt.options.filter((o) => !(o.action || o.walks || o.declines));
  return [
    reach.stuck
      ? html("p", "why", kit.runs(reach.stuck))
      : html("p", "why how", kit.t("click-to-walk")),
    reach.disengage &&
      html("p", "engaged", kit.t("engaged"), oddsLine(kit, reach.disengage, "odds-disengage")),
    walk && reach.disengage && choiceButton(table, walk),
    reach.actions.map((action) => actionRow(table, prompt, action)),
    others.map((option) => choiceButton(table, option)),
    refusedRows(table, prompt),
    decliningRow(table, prompt),
  ];
}

/** @type {(table: Table, action: Action) => Child[]} */
function heading({ kit }, action) {
  return [
    html("span", "cost", action.cost),
    html("b", "", action.name),
    html("span", "figures", kit.runs(action.dice), " ", kit.runs(action.range)),
  ];
}

/** @type {(table: Table, prompt: Prompt, action: Action) => HTMLElement} */
function actionRow(table, prompt, action) {
  const { kit, aiming } = table;
  const option = prompt.options.find((each) => each.action === action.id);
  const isOpen = aiming.action?.id === action.id;
  const why =
    action.why &&
    html("small", "why", kit.runs(action.why), option && ` ${kit.t("unless-tactic")}`);
  const bar = button(
    "bar-button",
    () => aiming.select(isOpen ? null : action),
    ...heading(table, action),
    why,
  );
  const targets = Object.entries(action.targets ?? {}).filter(([, aim]) => aim.label);
  const use =
    option &&
    !targets.length &&
    choiceButton(table, { ...option, text: [kit.t("use")], detail: [] }, "primary");
  const more = isOpen && [
    html("small", "", kit.paragraphs(action.text)),
    ...targets.map(([key, aim]) => targetButton(table, action, key, aim)),
    oddsLine(kit, action.odds),
    use,
  ];
  const classes = `action ${action.kind} ${option ? "usable" : "unusable"}`;
  set(bar, { "aria-expanded": `${isOpen}`, "data-action": action.id });
  return html("div", classes, bar, more && html("div", "stack", ...more));
}

/** @type {(table: Table, action: Action, key: string, aim: Aim, title?: Child[]) => HTMLElement} */
function targetButton(table, action, key, aim, title) {
  const { kit, aiming, hint } = table;
  const piece = table.piece(key);
  const move = aiming.moveFor(action, aim.label);
  const name = piece && html("b", `name ${sideClass(piece.side)}`, nameOf(kit, piece));
  const words = html(
    "span",
    "words",
    title ? html("span", "heading", ...title) : name,
    " ",
    aimLine(kit, aim),
  );
  const isHinted = hint?.choose === move.choose && hint?.rest?.[0] === aim.label;
  const element = button(
    `choice target ${isHinted ? "hinted" : ""}`,
    () => table.move(move),
    words,
  );
  return set(element, { disabled: !aim.label, "data-target": aim.label });
}

/** @type {(table: Table, seen: Reach) => Child[]} */
export function inspectionPanel(table, seen) {
  const { kit, cards, aiming } = table;
  const piece = table.piece(seen.piece);
  if (!piece) return [];
  const own = table.prompt?.reach;
  const active = own?.piece !== seen.piece && table.piece(own?.piece);
  const onIt = (own?.actions ?? []).flatMap((action) => {
    const aim = action.targets?.[seen.piece];
    return aim && active
      ? targetButton(table, action, seen.piece, aim, heading(table, action))
      : [];
  });
  const whom = (/** @type {Action} */ action) =>
    Object.entries(action.targets ?? {}).flatMap(([key, aim]) => {
      const other = table.piece(key);
      if (!aim.label || !other || other.kind === "obstacle") return [];
      return html(
        "p",
        "",
        html("b", `name ${sideClass(other.side)}`, nameOf(kit, other)),
        " ",
        aimLine(kit, aim),
      );
    });
  const theirs = seen.actions
    .filter((action) => action.targets)
    .map((action) => {
      const why = action.why && html("small", "why", kit.runs(action.why));
      const bar = html("div", "bar-button", ...heading(table, action), why);
      return html("div", `action ${action.kind}`, bar, html("div", "stack", whom(action)));
    });
  return [
    html(
      "div",
      "row inspected",
      piece.kind !== "obstacle" && portrait(kit, piece.item),
      html("h2", `question name ${sideClass(piece.side)}`, nameOf(kit, piece)),
      button("", () => cards.open([piece.item]), kit.t("see-card")),
      button("back", () => aiming.select(null), kit.t("back")),
    ),
    holdings(kit, piece),
    active &&
      onIt.length > 0 && [html("h3", "", kit.t("on-it", { name: nameOf(kit, active) })), ...onIt],
    piece.kind === "character" && html("h3", "", kit.t("its-reach", { name: nameOf(kit, piece) })),
    piece.kind === "character" && seen.stuck && html("p", "why", kit.runs(seen.stuck)),
    seen.disengage && html("p", "engaged", oddsLine(kit, seen.disengage, "odds-disengage")),
    theirs,
  ];
}

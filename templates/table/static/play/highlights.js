// Lights up the hexes and pieces that can be picked, with the way there and the odds.

/** @import {Table} from "./table.js" */
/** @import {Action, Aim, Reach} from "./types.js" */
import { fill, set, svg } from "../view/dom.js";

/** @param {Table} table */
export function drawHighlights(table) {
  const { prompt, aiming, hint } = table;
  const { board } = table.stage;
  const { action, inspected, supposed, hovered } = aiming;
  const reach = inspected ?? prompt?.reach;
  /** @type {SVGElement[][]} */
  const [under, over] = [[], []];
  /** @type {(key: string, classes: string, aim?: Aim) => void} */
  const ring = (key, classes, aim) => {
    const at = table.piece(key)?.at;
    if (at) over.unshift(set(board.ring(at, classes), { "data-lit": classes === "target" && at }));
    if (at && aim?.odds) over.push(board.on(at, "chance", ...chance(table, aim)));
  };

  if (reach && (inspected || !action?.targets)) {
    const costs = [...new Set([0, ...Object.values(reach.routes).map(({ cost }) => cost)])].sort();
    for (const [hex, { cost }] of Object.entries(reach.routes)) {
      const tone = inspected ? "theirs" : `cost-${Math.min(2, costs.indexOf(cost))}`;
      under.push(board.hexagon(hex, { class: `spot ${tone}`, "data-lit": hex }, 0.8));
    }
    const [start, route] = [table.piece(reach.piece)?.at, reach.routes[hovered ?? ""]];
    if (start && route) under.push(board.line([start, ...route.path], "way"));
  }
  if (reach) {
    const actions = inspected || !action?.targets ? (supposed ?? reach).actions : [action];
    const isPicked = Boolean(action?.targets && !inspected);
    for (const [key, aim] of bestAims(reach, actions, isPicked)) {
      ring(key, isPicked ? "target" : "in-reach", aim);
    }
  }
  const canPick = prompt && !inspected && prompt.topic !== "plan" && !table.sandbox?.isSetting;
  for (const option of canPick ? prompt.options : []) {
    const isOver = option.hexes?.includes(hovered ?? "");
    for (const hex of option.hexes ?? []) {
      under.push(
        board.hexagon(hex, { class: `spot ${isOver ? "over" : "cost-0"}`, "data-lit": hex }, 0.8),
      );
    }
    if (option.piece) ring(option.piece, "target", option.aim);
  }
  if (prompt?.subject && prompt.subject !== table.now.active) ring(prompt.subject, "subject");
  if (inspected) ring(inspected.piece, "subject");
  const selected = table.sandbox?.isSetting && table.sandbox.editor.selected;
  if (selected) ring(selected, "subject");

  const hinted = prompt?.options.find((option) => option.label === hint?.choose);
  const aimed = Object.entries(action?.targets ?? {}).find(
    ([, aim]) => aim.label === hint?.rest?.[0],
  );
  const piece =
    prompt?.topic !== "plan" && table.piece(hinted?.piece ?? (hint?.rest && aimed?.[0]) ?? null);
  for (const hex of prompt ? [hint?.walk, ...(hinted?.hexes ?? []), piece ? piece.at : null] : []) {
    if (hex) over.unshift(board.hexagon(hex, { class: "hint-ring" }, piece ? 1.45 : 1));
  }
  if (hovered) over.push(board.hexagon(hovered, { class: "cursor" }));
  fill(board.underlay, under);
  fill(board.overlay, over);
  board.picture.classList.toggle(
    "pointing",
    Boolean(hovered && (aiming.moveAt(hovered) || aiming.pieceAt(hovered))),
  );
  for (const die of table.stage.tray.querySelectorAll("[data-die]")) {
    const choice = prompt?.options.find((option) => option.die === die.getAttribute("data-die"));
    die.classList.toggle("lit", Boolean(choice));
    Object.assign(die, { onclick: choice ? () => table.move({ choose: choice.label }) : null });
  }
}

/**
 * For each piece in reach, the likeliest action. Until one is picked, only attacks count.
 * @type {(reach: Reach, actions: Action[], isPicked: boolean) => Map<string, Aim>}
 */
function bestAims(reach, actions, isPicked) {
  const best = new Map();
  for (const action of actions.filter(({ kind }) => isPicked || kind === "attack")) {
    for (const [key, aim] of Object.entries(action.targets ?? {})) {
      const counts =
        aim.label && (isPicked || (key !== reach.piece && aim.odds?.damage !== undefined));
      const isBetter = (aim.odds?.success ?? 0) >= (best.get(key)?.odds?.success ?? 0);
      if (counts && isBetter) best.set(key, aim);
    }
  }
  return best;
}

/** @type {(table: Table, aim: Aim) => SVGElement[]} */
function chance({ kit }, { odds, cover }) {
  const shield = set(kit.icon("defense"), { x: -17, y: -6.5, width: 9, height: 9 });
  const pill = svg("rect", {
    x: cover ? -19 : -13,
    y: -8,
    width: cover ? 36 : 26,
    height: 12,
    rx: 6,
  });
  const figure = svg("text", { x: cover ? 4 : 0, y: 1.4 }, `${odds?.success}%`);
  return [pill, figure, ...(cover ? [/** @type {SVGElement} */ (shield)] : [])];
}

// The panel beside the board: whatever the player is to read or decide next.

/** @import {Child} from "../view/dom.js" */
/** @import {Table} from "./table.js" */
/** @import {Move, Prompt} from "./types.js" */
import { address } from "../server.js";
import { button, html, set } from "../view/dom.js";
import { scrubber } from "../view/scrubber.js";
import { activationPanel, inspectionPanel } from "./activation.js";
import { choicesPanel } from "./choices.js";
import { orderPanel } from "./running-order.js";

/** @type {(table: Table) => Child[]} */
function parts(table) {
  const { kit, screen, prompt, playback, aiming, sandbox } = table;
  const story = screen.guide?.stories[table.now.active ?? ""];
  const told = story && html("p", "guide story", kit.runs(story));
  if (playback.isBehind) return [told, playback.controls()];
  if (screen.ending) return [...endingPanel(table), sandbox?.tools()];
  if (aiming.inspected) return inspectionPanel(table, aiming.inspected);
  if (!prompt) return coverPanel(table, screen.cover ?? 0);
  const seat = table.stage.setting.seats[screen.viewer ?? 0];
  const isShared = screen.players.filter((player) => player === "person").length > 1;
  const panel = prompt.reach
    ? activationPanel
    : prompt.topic === "plan"
      ? orderPanel
      : choicesPanel;
  return [
    screen.notice && html("p", "guide", kit.runs(screen.notice)),
    prompt.reach && told,
    screen.mode === "game" && !table.now.round && welcome(table, seat.name),
    screen.guide?.lesson && html("p", "guide", kit.runs(screen.guide.lesson)),
    isShared && !sandbox?.isSetting && html("p", `asked side-${seat.side}`, seat.name),
    html(
      "div",
      "asking",
      html("h2", "question", kit.runs(prompt.text)),
      prompt.reach && counters(table),
    ),
    table.hint && hintLine(table, prompt, table.hint),
    ...panel(table, prompt),
    prompt.delegable && button("minor", () => table.change("delegate"), kit.t("delegate")),
    sandbox?.tools(),
  ];
}

/** @type {(table: Table) => HTMLElement} */
export const deskOf = (table) =>
  set(html("div", "stack", ...parts(table)), { "data-topic": table.prompt?.topic });

/** @type {(table: Table) => Child} */
function counters({ kit, now }) {
  const [actions, steps] = now.points ?? [0, 0];
  /** @type {(icon: string, key: string, n: number) => HTMLElement} */
  const counter = (icon, key, n) =>
    set(html("span", "counter", kit.icon(icon), html("b", "", n)), {
      title: `${n} ${kit.t(key, { n })}`,
    });
  return [
    counter("energy", "action-points", actions),
    steps > 0 && counter("speed", "movement-points", steps),
  ];
}

/** @type {(table: Table, prompt: Prompt, move: Move) => HTMLElement} */
function hintLine(table, prompt, move) {
  const { kit } = table;
  const targets = prompt.reach?.actions.flatMap((action) => Object.entries(action.targets ?? {}));
  const words = [move.choose, ...(move.rest ?? [])].flatMap((label, index) => {
    const option = prompt.options.find((each) => each.label === label);
    const target = table.piece(targets?.find(([, aim]) => label && aim.label === label)?.[0]);
    const text = index && target ? [kit.items[target.item].name] : (option?.text ?? []);
    return [index ? " → " : "", ...kit.runs(text)];
  });
  const what = move.walk ? kit.t("walk-to", { hex: move.walk }) : words;
  const lead = kit.t(table.screen.guide ? "guide-says" : "bot-would");
  const follow = button("primary", () => table.move(move), kit.t("do-it"));
  return html("div", "hint", html("span", "", html("small", "", lead), what), follow);
}

/** @type {(table: Table, seat: number) => Child[]} */
function coverPanel(table, seat) {
  const { kit } = table;
  const { name, side } = table.stage.setting.seats[seat];
  return [
    html("h2", `question cover side-${side}`, kit.t("pass-the-screen", { name })),
    html("p", "why", kit.t("covered")),
    button("primary reveal", () => table.change("reveal"), kit.t("reveal", { name })),
  ];
}

/** @type {(table: Table) => Child[]} */
function endingPanel(table) {
  const { kit, screen, frames, stage } = table;
  const link = (/** @type {string} */ href, /** @type {string} */ key) =>
    set(html("a", `button ${key}`, kit.t(key)), { href });
  const deployed = frames.findIndex((frame) => frame.round > 0) - 1;
  const start = screen.mode === "replay" ? deployed : frames.length - 1;
  const saving = screen.mode !== "sandbox" && link(address(`${table.path}/replay`), "save-replay");
  return [
    screen.notice && html("p", "guide", kit.runs(screen.notice)),
    html("h2", "question ending", kit.runs(screen.ending ?? [])),
    scrubber(kit, frames, start, (at) => stage.show(frames, at)),
    html("div", "row", saving, link("./", "new-game")),
  ];
}

/** @type {(table: Table, name: string) => HTMLElement} */
function welcome({ kit, cards, screen }, name) {
  const rules = button("minor", () => cards.open([screen.scenario]), kit.t("scenario-rules"));
  return html("p", "guide", kit.t("you-play", { name }), " ", rules);
}

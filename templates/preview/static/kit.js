// The choices for a kit: two teams, a scenario, and what the players have already.

import { byPack } from "./dialogs.js";
import { h } from "./dom.js";
import { get, studio } from "./server.js";
import { label, t } from "./words.js";

export async function kitFields() {
  const { teams, scenarios } = (await get("/choices")).items;
  const starter = () => h("option", { value: "" }, t("A starter team"));
  const [first, second] = [0, 1].map(() => h("select", {}, starter(), byPack(teams)));
  const scenario = h("select", {}, byPack(scenarios));
  const [own, extras] = [0, 1].map(() => h("input", { type: "checkbox" }));
  const { item, id } = studio();
  if (item?.key.startsWith("teams/")) Object.assign(first, { value: id });
  if (item?.key.startsWith("scenarios/")) Object.assign(scenario, { value: id });
  const fields = h(
    "div.print-options",
    {},
    h("label", {}, t("First team"), first),
    h("label", {}, t("Second team"), second),
    h("label", {}, label("scenario"), scenario),
    h("label.inline", {}, own, t("We have the core box")),
    h("label.inline", {}, extras, t("Also the board, dice and panel")),
  );
  const input = (/** @type {HTMLElement} */ each) => /** @type {HTMLInputElement} */ (each);
  const asked = () => ({
    teams: [first, second].map((each) => input(each).value).filter(Boolean),
    scenario: input(scenario).value,
    own: input(own).checked ? ["core"] : [],
    extras: input(extras).checked ? ["board", "dice", "panel"] : [],
  });
  return { fields, asked };
}

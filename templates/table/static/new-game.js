// The form for a new game: the scenario, the rules, each side's team, and who sits where.

/** @import {Catalogue} from "./play/types.js" */
/** @import {Kit} from "./view/kit.js" */
import { address, ask, goTo } from "./server.js";
import { button, fill, html, select, set } from "./view/dom.js";
import { portrait } from "./view/standees.js";

const PLAYERS = ["person", "sensible", "rowdy"];
const PICKED = "picked";

/** @type {(items: {id: string, name: string}[]) => [string, string][]} */
const choicesOf = (items) => items.map(({ id, name }) => [id, name]);

/** @type {(kit: Kit, catalogue: Catalogue, reopen: (packs: string[]) => unknown) => HTMLElement} */
export function newGameForm(kit, catalogue, reopen) {
  const form = html("section", "box new-game stack");
  const game = { ...catalogue.defaults, draft: false };
  const sides = [0, 1].map((side) => ({
    team: "",
    /** @type {string[]} */ cards: [],
    players: [PLAYERS[side], PLAYERS[side]],
  }));
  const scenario = () =>
    catalogue.scenarios.find(({ id }) => id === game.scenario) ?? catalogue.scenarios[0];
  const teams = () => catalogue.teams.filter(({ seats }) => seats === scenario().seats);
  /** @type {(target: object, fields: object) => void} */
  const update = (target, fields) => {
    Object.assign(target, fields);
    const focused = [...form.querySelectorAll("select, button, input")].indexOf(
      /** @type {Element} */ (document.activeElement),
    );
    draw();
    /** @type {HTMLElement | undefined} */ (
      form.querySelectorAll("select, button, input")[focused]
    )?.focus();
  };
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => html("label", "field", kit.t(label), control);
  /** @type {(label: string, checked: boolean, onchange: () => unknown) => HTMLElement} */
  const tick = (label, checked, onchange) =>
    html(
      "label",
      "tick",
      Object.assign(html("input", ""), { type: "checkbox", checked, onchange }),
      label,
    );

  /** @param {number} index */
  function sideBox(index) {
    const side = sides[index];
    const team = teams().find(({ id }) => id === side.team);
    /** @type {[string, string][]} */
    const kinds = [
      ["", kit.t("random-team")],
      [PICKED, kit.t("pick-characters")],
      ...choicesOf(teams()),
    ];
    const toggle = (/** @type {string} */ key) =>
      update(side, {
        cards: side.cards.includes(key)
          ? side.cards.filter((k) => k !== key)
          : [...side.cards, key],
      });
    const roster = catalogue.characters.map(({ key, name }) =>
      set(
        button("figure-choice", () => toggle(key), portrait(kit, key), name),
        { "aria-pressed": `${side.cards.includes(key)}` },
      ),
    );
    const cast = team?.cast.map((key) =>
      html("span", "row figure-choice", portrait(kit, key), kit.items[key].name),
    );
    const seats = side.players.slice(0, scenario().seats / 2).map((player, seat) => {
      /** @type {[string, string][]} */
      const players = PLAYERS.map((each) => [each, kit.t(`player-${each}`)]);
      return field(
        seat ? "partner" : "player",
        select(players, player, (each) => update(side.players, { [seat]: each })),
      );
    });
    return html(
      "div",
      `stack team-box side-${index}`,
      html("h3", "", kit.t(`side-${index}`)),
      seats,
      !game.draft &&
        field(
          "team",
          select(kinds, side.team, (id) => update(side, { team: id })),
        ),
      !game.draft && html("div", "roster", side.team === PICKED ? roster : cast),
    );
  }

  async function start() {
    const request = {
      ...game,
      packs: catalogue.packs,
      players: sides.flatMap(({ players }) => players.slice(0, scenario().seats / 2)),
      sides: sides.map(({ team, cards }) =>
        team === PICKED ? { cards } : { team: teams().find(({ id }) => id === team)?.id },
      ),
    };
    set(form, { "aria-busy": "true" });
    goTo(await ask(address("games"), request));
    set(form, { "aria-busy": null });
  }

  function draw() {
    const { served, packs } = catalogue;
    const own = served.map((pack) =>
      tick(pack, packs.includes(pack), () =>
        reopen(served.filter((each) => packs.includes(each) !== (each === pack))),
      ),
    );
    fill(
      form,
      html("h2", "", kit.t("new-game")),
      own.length > 0 && html("div", "row", html("span", "why", kit.t("with-packs")), own),
      html(
        "div",
        "pair",
        field(
          "scenario",
          select(choicesOf(catalogue.scenarios), game.scenario, (id) =>
            update(game, { scenario: id }),
          ),
        ),
        field(
          "rules",
          select(choicesOf(catalogue.editions), game.rules, (id) => update(game, { rules: id })),
        ),
      ),
      html("p", "why", kit.paragraphs(scenario().text)),
      html("div", "pair", sideBox(0), sideBox(1)),
      tick(kit.t("draft"), game.draft, () => update(game, { draft: !game.draft })),
      button("primary start", start, kit.t("start")),
    );
  }

  for (const [index, team] of teams().slice(0, 2).entries()) sides[index].team = team.id;
  draw();
  return form;
}

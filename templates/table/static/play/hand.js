// The viewer's tactics. Those that can be played light up; the others say why not.

/** @import {Table} from "./table.js" */
/** @import {HandCard} from "./types.js" */
import { button, html, set } from "../view/dom.js";

/** @type {(table: Table) => HTMLElement[]} */
export function handsOf(table) {
  const { screen, stage } = table;
  const seats = Object.keys(screen.hands).map(Number);
  if (screen.ending) return [];
  return seats
    .filter((seat) => screen.hands[seat].length > 0)
    .sort((a, b) => Number(a === screen.viewer) - Number(b === screen.viewer))
    .map((seat) => {
      const cards = screen.hands[seat].map((card) =>
        cardButton(table, card, seat === screen.viewer),
      );
      const name = seats.length > 1 && html("small", "", stage.setting.seats[seat].name);
      return html(
        "div",
        seat === screen.viewer ? "hand" : "hand other",
        name,
        html("div", "fan", cards),
      );
    });
}

/** @type {(table: Table, card: HandCard, isOwn: boolean) => HTMLElement} */
function cardButton(table, { item, id, held, aside }, isOwn) {
  const { kit, cards } = table;
  const choice = isOwn ? table.prompt?.options.find((option) => option.played === item) : undefined;
  const look = () => {
    const [timing] = kit.items[item].text ?? [];
    const play = () => table.move({ choose: choice?.label });
    const toggle = () => table.change("hold", { id, held: !held });
    const why = held
      ? [kit.t("is-held")]
      : [kit.t("not-its-moment"), " ", ...kit.runs(timing ?? [])];
    cards.open(
      [item],
      choice ? button("primary closes", play, kit.t("play-card")) : html("p", "why", why),
      isOwn && table.prompt && button("closes", toggle, kit.t(held ? "unhold" : "hold")),
    );
  };
  const isHinted = choice && table.hint?.choose === choice.label;
  const classes = [choice && "lit", held && "held", aside && "set-aside", isHinted && "hinted"]
    .filter(Boolean)
    .join(" ");
  const element = button(`bare ${classes}`, look, cards.card(item));
  return set(element, { "data-item": item, "aria-label": kit.items[item].name });
}

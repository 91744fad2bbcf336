// The buttons in the top bar: Undo, Hint, and the rest in a dialog.

/** @import {Table} from "./table.js" */
import { address, ask, goTo } from "../server.js";
import { button, html, select, set } from "../view/dom.js";
import { dialog } from "./cards.js";
import { PACES } from "./playback.js";

export class Menu {
  /** @param {Table} table */
  constructor(table) {
    const { kit, stage } = table;
    this.table = table;
    this.undo = button("undo", () => table.change("undo"), kit.t("undo"));
    this.hint = button("ask-hint", () => table.showHint(), kit.t("hint"));
    const more = set(
      button("more", () => this.open(), "☰"),
      { "aria-label": kit.t("menu") },
    );
    stage.bar.prepend(set(html("a", "brand", "hexadome"), { href: "./" }));
    stage.bar.append(html("nav", "row", this.undo, this.hint, more));
    addEventListener("focus", () => table.refresh());
    addEventListener("keydown", (event) => {
      if (/** @type {Element} */ (event.target).closest("input, select, dialog")) return;
      if (event.key === "Escape") table.aiming.select(null);
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.undo.click();
    });
  }

  update() {
    const { screen, prompt } = this.table;
    this.undo.disabled = !screen.undo;
    this.hint.disabled = !prompt;
    this.undo.hidden = this.hint.hidden = screen.mode === "replay";
  }

  open() {
    const { table } = this;
    const { kit, screen, playback } = table;
    /** @type {[string, string][]} */
    const paces = PACES.map((pace) => [pace, kit.t(`pace-${pace}`)]);
    const toSandbox = async () => goTo(await ask(address(`${table.path}/sandbox`), {}));
    dialog(
      kit.t("close"),
      html(
        "label",
        "field",
        kit.t("pace"),
        select(paces, playback.pace, (pace) => playback.setPace(pace)),
      ),
      button("closes", () => table.cards.open([screen.scenario]), kit.t("scenario-rules")),
      screen.guide && button("closes", () => table.change("leave-guide"), kit.t("leave-guide")),
      table.now.round > 0 && button("", toSandbox, kit.t("to-sandbox")),
      set(html("a", "button", kit.t("all-games")), { href: "./" }),
      html("p", "why", kit.t("is-saved"), " ", kit.t("odds-note")),
    );
  }
}

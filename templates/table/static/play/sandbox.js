// The sandbox's tools: set the dice that were thrown, try again, and save a rule example.

/** @import {Table} from "./table.js" */
/** @import {Sandbox} from "./types.js" */
import { address, ask, toast } from "../server.js";
import { button, html, select, set } from "../view/dom.js";
import { dialog } from "./cards.js";
import { PositionEditor } from "./position-editor.js";

const MILLISECONDS_BETWEEN_LOOKS = 2000;

export class SandboxPanel {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.editor = new PositionEditor(table);
    // A card may be edited in another window, and the same moves are then played with it.
    setInterval(() => document.hidden || table.refresh(), MILLISECONDS_BETWEEN_LOOKS);
  }

  get state() {
    return /** @type {Sandbox} */ (this.table.screen.sandbox);
  }

  get isSetting() {
    return this.state.setting;
  }

  tools() {
    const { table } = this;
    const { kit } = table;
    if (this.isSetting) return this.editor.panel();
    const dice = this.state.thrown.map(({ number, die, face }) => {
      const turn = button(
        "bare",
        () => this.pickFace(number, die),
        kit.die(die, kit.dice[die].faces[face]),
      );
      return set(turn, { "data-thrown": number });
    });
    return html(
      "div",
      "stack sandbox",
      dice.length > 0 && [html("h3", "", kit.t("set-the-dice")), html("div", "row thrown", dice)],
      html(
        "div",
        "row",
        button("again", () => table.change("again"), kit.t("try-again")),
        button("save-example", () => this.saveExample(), kit.t("save-example")),
      ),
    );
  }

  /** @type {(number: number, die: string) => void} */
  pickFace(number, die) {
    const { table } = this;
    const { faces } = table.kit.dice[die];
    const buttons = faces.flatMap((symbols, face) => {
      const pick = () => table.change("face", { number, face });
      const isFirst = faces.findIndex((each) => `${each}` === `${symbols}`) === face;
      return isFirst
        ? set(button("bare closes", pick, table.kit.die(die, symbols)), { "data-face": face })
        : [];
    });
    dialog(table.kit.t("close"), html("div", "row thrown", buttons));
  }

  saveExample() {
    const { kit, path } = this.table;
    const name = set(html("input", ""), { required: true, maxlength: 80, autofocus: true });
    /** @type {[string, string][]} */
    const places = [
      ...this.state.packs.map((pack) => /** @type {[string, string]} */ ([pack, pack])),
      ["", kit.t("download")],
    ];
    const place = select(places, places[0][0], () => null);
    const form = html(
      "form",
      "stack",
      html("label", "field", kit.t("example-name"), name),
      html("label", "field", kit.t("example-place"), place),
      html("button", "primary", kit.t("save")),
    );
    const shown = dialog(kit.t("close"), html("h2", "", kit.t("save-example")), form);
    form.onsubmit = async (event) => {
      event.preventDefault();
      shown.close();
      /** @type {{id: string, text: string, path: string | null} | null} */
      const file = await ask(address(`${path}/example`), { name: name.value, pack: place.value });
      if (file?.path) toast(kit.t("example-saved", { path: `${place.value}/${file.path}` }));
      else if (file) {
        const href = URL.createObjectURL(new Blob([file.text], { type: "application/yaml" }));
        set(html("a", ""), { href, download: `${file.id}.yaml` }).click();
      }
    };
  }
}

// Dialogs: a form to fill in, a list to pick from, and a file to choose.

import { all, h, one } from "./dom.js";
import { reasonOf } from "./server.js";
import { t } from "./words.js";

/** @param {string} title @param {string} kind @param {import("./dom.js").Children[]} children */
export function dialog(title, kind, ...children) {
  const close = h("button.tool", { "aria-label": t("Close"), onclick: () => box.close() }, "×");
  const box = /** @type {HTMLDialogElement} */ (
    h("dialog", { class: kind, "aria-label": title }, h("h2", {}, title), ...children, close)
  );
  box.addEventListener("close", () => box.remove());
  one("#dialogs").append(box);
  box.showModal();
  return box;
}

/**
 * It stays open, and says why, if `submit` fails.
 * @param {string} title
 * @param {string} button
 * @param {import("./dom.js").Children[]} fields
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 */
export function form(title, button, fields, submit) {
  const problem = h("p.problem.error", { role: "alert" });
  const confirm = h("button.strong", { type: "submit" }, button);
  const cancel = h("button", { onclick: () => box.close() }, t("Cancel"));
  const body = h("form", {}, ...fields, problem, h("footer", {}, cancel, confirm));
  body.addEventListener("submit", async (event) => {
    event.preventDefault();
    const entries = [...new FormData(/** @type {HTMLFormElement} */ (body))];
    confirm.toggleAttribute("disabled", true);
    try {
      await submit(Object.fromEntries(entries.map(([name, value]) => [name, String(value)])));
      box.close();
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
    confirm.toggleAttribute("disabled", false);
  });
  const box = dialog(title, "", body);
  all("input[required]", HTMLInputElement, body)[0]?.select();
  return box;
}

/** @param {string} text @param {Record<string, unknown>} attributes */
export const textField = (text, attributes) =>
  h("label", {}, text, h("input", { autocomplete: "off", maxlength: 200, ...attributes }));

/**
 * @template T
 * @typedef {object} Option
 * @property {T} value
 * @property {string} title
 * @property {import("./dom.js").Children} [body]
 * @property {string} [aside]
 * @property {string} [words] more words by which it is found
 * @property {boolean} [isExtra] shown only when it is searched for
 */

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @template T
 * @param {string} title
 * @param {string} hint
 * @param {Option<T>[]} options
 * @param {(typed: string) => Option<T>[]} first options that are made from what is typed
 * @returns {Promise<T | undefined>}
 */
export function pick(title, hint, options, first = () => []) {
  return new Promise((resolve) => {
    /** @param {Option<T>} option */
    function row(option) {
      const onclick = () => {
        resolve(option.value);
        box.close();
      };
      const aside = option.aside && h("span.quiet", {}, option.aside);
      const body = option.body && h("span.sentence", {}, option.body);
      return h(
        "button.option",
        { onclick, "data-value": typeof option.value === "string" && option.value },
        h("b", {}, option.title),
        aside,
        body,
      );
    }
    const rows = options.map((option) => {
      const element = row(option);
      const icons = all("[aria-label], [alt]", Element, element).map(
        (each) => each.getAttribute("aria-label") ?? each.getAttribute("alt") ?? "",
      );
      const said = [...element.children].map((each) => each.textContent).concat(icons);
      const [named, printed] = [plain(option.title), plain(said.join(" "))];
      return { option, element, texts: [named, printed, plain(`${printed} ${option.words}`)] };
    });
    function filter() {
      const typed = /** @type {HTMLInputElement} */ (search).value;
      const words = plain(typed).split(/\s+/).filter(Boolean);
      // A match in the name comes first, then one in the sentence, then one in a synonym.
      const rank = (/** @type {string[]} */ texts) =>
        texts.findIndex((text) => words.every((word) => text.includes(word)));
      const found = rows.filter((each) =>
        words.length ? rank(each.texts) >= 0 : !each.option.isExtra,
      );
      found.sort((a, b) => rank(a.texts) - rank(b.texts));
      const shown = [...first(typed.trim()).map(row), ...found.map((each) => each.element)];
      const nothing = h("p.quiet", {}, t("Nothing like that fits here. Try another word."));
      list.replaceChildren(...(shown.length ? shown : [nothing]));
    }
    const list = h("div.options");
    const search = h("input", { type: "search", placeholder: hint, "aria-label": hint });
    search.addEventListener("input", filter);
    const box = dialog(title, "picker", search, list);
    box.addEventListener("close", () => resolve(undefined));
    box.addEventListener("keydown", (event) => {
      const stops = [search, ...all("button", HTMLElement, list)];
      const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      if (event.key === "Enter" && at === 0) stops[1]?.click();
      else if (event.key === "ArrowDown") stops[at + 1]?.focus();
      else if (event.key === "ArrowUp") stops[at - 1]?.focus();
      else return;
      event.preventDefault();
    });
    filter();
  });
}

/** @param {string} accept @returns {Promise<File | undefined>} */
export function chooseFile(accept) {
  return new Promise((resolve) => {
    const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", accept }));
    input.addEventListener("change", () => resolve(input.files?.[0]));
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}

/** The options of a list box, in a group for each pack. @param {{id: string, name: string, pack: string}[]} choices */
export function byPack(choices) {
  return [...new Set(choices.map((each) => each.pack))].map((pack) => {
    const own = choices.filter((each) => each.pack === pack);
    return h(
      "optgroup",
      { label: pack },
      own.map(({ id, name }) => h("option", { value: id }, name)),
    );
  });
}

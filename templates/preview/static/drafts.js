// A change is kept in the browser from the moment that it is made until the server has saved it.
// One that a closed tab left behind is sent by the next tab.

import { h, one } from "./dom.js";
import { refresh, whileSaving } from "./live.js";
import { notify } from "./notices.js";
import { post, Refusal, reasonOf, studio } from "./server.js";
import { label, t } from "./words.js";

const PREFIX = "draft ";
const RETRY_MS = 1500;
const TYPING_MS = 200;

/** @type {Set<Draft>} */
const drafts = new Set();

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Draft {
  /** @type {"" | "sending" | "away" | "refused"} */
  state = "";
  #gesture = "";
  #timer = 0;
  #savedAt = 0;
  #changedAt = -TYPING_MS;
  /** @type {Promise<void>} */
  #sending = Promise.resolve();

  /**
   * `base` is the value as the file had it, and `value` is what the user has made of that.
   * @param {{route: string, pack: string, item: string, base: any, value: any}} held
   * @param {() => void} show
   */
  constructor({ route, pack, item, base, value }, show, key = PREFIX + crypto.randomUUID()) {
    this.where = { route, pack, item, folder: studio().folder };
    this.base = base;
    this.value = value;
    this.show = show;
    this.key = key;
    drafts.add(this);
    // Other tabs leave a draft alone for as long as its lock is held.
    if (!localStorage.getItem(key)) navigator.locks.request(key, () => new Promise(() => {}));
  }

  get isPending() {
    return this.state === "sending" || !same(this.base, this.value);
  }

  /** Quick changes with one `gesture` are undone as one. @param {any} value */
  set(value, gesture = "", isTyping = false) {
    this.value = value;
    this.#gesture = gesture;
    this.#keep();
    clearTimeout(this.#timer);
    // The first letter shows at once, and those that follow it at the next pause.
    const isInABurst = isTyping && performance.now() - this.#changedAt < TYPING_MS;
    this.#changedAt = performance.now();
    if (isInABurst) this.#timer = setTimeout(() => this.send(), TYPING_MS);
    else this.send();
    this.show();
  }

  /** Takes the file's value, unless that is older than a change. @param {any} value */
  follow(value, asked = Infinity) {
    if (this.isPending || asked < this.#savedAt) return false;
    this.base = this.value = value;
    return true;
  }

  /** @param {"mine" | "theirs"} [prefer] */
  send(prefer) {
    if (this.state !== "sending" && this.isPending) {
      this.#sending = this.#exchange(prefer);
      whileSaving(this.#sending);
    }
    return this.#sending;
  }

  /** @param {"mine" | "theirs"} [prefer] @returns {Promise<void>} */
  async #exchange(prefer) {
    const { route, pack, item } = this.where;
    const sent = this.value;
    this.#become("sending");
    try {
      const edit = { item, base: this.base, value: sent, prefer, gesture: this.#gesture };
      const answer = await post(route, edit, { pack });
      if (answer.conflicts.length) return this.#showConflicts(answer.conflicts);
      this.#savedAt = performance.now();
      this.base = sent;
      if (this.value === sent) this.base = this.value = answer.value ?? sent;
    } catch (error) {
      return this.#failed(error);
    }
    notify(this.key, "");
    this.#become("");
    // The server draws the card while the form is drawn here.
    const next = this.isPending ? this.send() : refresh().catch(() => {});
    this.show();
    await next;
  }

  /** @param {unknown} error */
  #failed(error) {
    if (error instanceof Refusal && error.status !== 401) {
      this.#become("refused");
      const message = t("Your change to {name} is not saved yet.", { name: this.where.item });
      const again = h("button.strong", { onclick: () => this.send() }, t("Try again"));
      const discard = h("button", { onclick: () => this.#discard() }, t("Discard my change"));
      notify(this.key, `${message} ${reasonOf(error)}`, again, discard);
      return;
    }
    this.#become("away");
    const why = error instanceof Refusal ? ` ${reasonOf(error)}` : "";
    notify(this.key, t("Your change is kept here, and is saved once the studio is back.") + why);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), RETRY_MS);
  }

  /** @param {{path: (string | number)[], mine: unknown, theirs: unknown}[]} conflicts */
  #showConflicts(conflicts) {
    this.#become("refused");
    const rows = conflicts.map(({ path, mine, theirs }) => {
      const place = path.map((step) => (typeof step === "string" ? label(step) : step + 1));
      const cells = [mine, theirs].map((value) => h("td", {}, inWords(value)));
      return h("tr", {}, h("th", {}, place.join(" › ")), cells);
    });
    const headings = ["", t("Here"), t("In the file")].map((text) => h("th", {}, text));
    notify(
      this.key,
      t("{name} was also changed somewhere else. Which do you want?", { name: this.where.item }),
      h("table", {}, h("tr", {}, headings), rows),
      h("button.strong", { onclick: () => this.send("mine") }, t("Keep mine")),
      h("button", { onclick: () => this.send("theirs") }, t("Keep the file’s")),
    );
  }

  #discard() {
    this.value = this.base;
    notify(this.key, "");
    this.#become("");
    refresh().catch(() => {});
  }

  /** @param {Draft["state"]} state */
  #become(state) {
    this.state = state;
    this.#keep();
  }

  #keep() {
    const { where, base, value } = this;
    if (this.isPending) localStorage.setItem(this.key, JSON.stringify({ ...where, base, value }));
    else {
      localStorage.removeItem(this.key);
      notify(this.key, "");
    }
    const waiting = [...drafts].filter((each) => each.isPending);
    const isStuck = waiting.some((each) => each.state === "away" || each.state === "refused");
    const text = isStuck ? t("Not saved yet") : waiting.length ? t("Saving…") : t("Saved");
    const status = one("#saving");
    if (status) Object.assign(status, { textContent: text, className: isStuck ? "error" : "" });
  }
}

/** @param {unknown} value @returns {string} */
function inWords(value) {
  if (value === null || typeof value !== "object") return `${value ?? "—"}`;
  if (Array.isArray(value)) return value.map(inWords).join(", ") || "—";
  const entries = Object.entries(value).map(([key, each]) => `${label(key)}: ${inWords(each)}`);
  return `(${entries.join("; ")})`;
}

/** Waits for every change to be saved, before something that reads the files. */
export async function settled() {
  await Promise.all([...drafts].map((each) => each.send()));
  if ([...drafts].some((each) => each.isPending)) {
    throw new Error(t("A change is not saved yet. See to that first."));
  }
}

export function sendLeftovers() {
  if (!studio().hasSecret) return;
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    navigator.locks.request(key, async () => {
      const held = localStorage.getItem(key);
      // Another folder may be served at the same address, with a pack of the same name.
      if (!held || JSON.parse(held).folder !== studio().folder) return;
      new Draft(JSON.parse(held), () => {}, key).send();
      await new Promise(() => {});
    });
  }
}

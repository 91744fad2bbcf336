// Creating, duplicating, renaming and deleting an item, and undoing any change.

import { byPack, form, textField } from "./dialogs.js";
import { h, on, one } from "./dom.js";
import { settled } from "./drafts.js";
import { refresh } from "./live.js";
import { attempt } from "./notices.js";
import { address, get, post, studio } from "./server.js";
import { label, t } from "./words.js";

const COMMON = [
  "character",
  "tactic",
  "state",
  "resource",
  "minion",
  "team",
  "scenario",
  "mission",
];

/** @param {Record<string, string>} values @param {string} pack */
async function create(values, pack = studio().pack) {
  await settled();
  location.href = address("/", { pack, ...(await post("/create", values, { pack })) });
}

export async function newItem(first = "character") {
  const [{ newItems }, { items }] = await Promise.all([get("/declaration"), get("/choices")]);
  /** @type {{word: string, kind: string}[]} */
  const kinds = newItems;
  const words = kinds.map((each) => each.word);
  const common = COMMON.filter((word) => words.includes(word));
  const rest = words.filter((word) => !common.includes(word));
  const source = h("select", { name: "source" });
  const owner = h(
    "select",
    { name: "owner" },
    h("option", { value: "" }, t("Any deck")),
    byPack(items.characters),
  );
  const owners = h("label", {}, t("Whose tactic"), owner);
  Object.assign(owner, { value: studio().item?.key.startsWith("characters/") ? studio().id : "" });

  /** @param {string} word */
  function choose(word) {
    const kind = kinds.find((each) => each.word === word)?.kind ?? "";
    source.replaceChildren(h("option", { value: "" }, t("A blank one")), ...byPack(items[kind]));
    owners.hidden = word !== "tactic";
  }
  /** @param {string} word */
  function radio(word) {
    const chosen = { checked: word === first, onchange: () => choose(word) };
    const input = h("input", { type: "radio", name: "word", value: word, ...chosen });
    // After a click, the name is next. The arrow keys stay among the kinds.
    const onpointerup = () => setTimeout(() => one("dialog [name=name]")?.focus());
    return h("label.choice", { onpointerup }, input, label(word));
  }
  const fields = [
    h("div.choices", { role: "radiogroup" }, common.map(radio)),
    h("details", {}, h("summary", {}, t("Other kinds")), h("div.choices", {}, rest.map(radio))),
    textField(t("Name"), { name: "name", required: true }),
    h("label", {}, t("Start from"), source),
    owners,
  ];
  choose(first);
  form(t("Add to the pack"), t("Create"), fields, (values) =>
    create({ ...values, owner: owners.hidden ? "" : values.owner }),
  );
}

async function duplicate() {
  const { item, id, isMine, mine, canAddPacks } = studio();
  /** @type {{word: string, kind: string}[]} */
  const kinds = (await get("/declaration")).newItems;
  const word = kinds.find((each) => item.key.startsWith(`${each.kind}/`))?.word ?? "";
  const packs = mine.map((/** @type {string} */ name) => h("option", { value: name }, name));
  if (canAddPacks) packs.push(h("option", { value: "" }, t("New pack")));
  const fields = [
    textField(t("Name"), { name: "name", required: true, value: t("{name} II", item) }),
    !isMine && h("label", {}, t("Into the pack"), h("select", { name: "pack" }, packs)),
  ];
  form(isMine ? t("Duplicate") : t("Copy to my pack"), t("Create"), fields, async (values) => {
    const pack =
      values.pack === "" ? (await post("/new-pack", { name: t("My pack") })).pack : values.pack;
    await create({ word, name: values.name, source: id ?? item.key }, pack);
  });
}

function rename() {
  const { item } = studio();
  const fields = [
    textField(t("Name"), { name: "name", required: true, value: item.name }),
    h("p.quiet", {}, t("Its file is renamed too, and every card that names it follows.")),
  ];
  form(t("Rename"), t("Rename"), fields, async ({ name }) => {
    await settled();
    location.replace(address("/", await post("/rename", { item: item.key, name })));
  });
}

async function remove() {
  const { item } = studio();
  /** @type {{key: string, name: string, pack: string, own: boolean}[]} */
  const users = await get("/dependants", { item: item.key });
  const [own, others] = [true, false].map((wanted) => users.filter((each) => each.own === wanted));
  const names = own.map((each) => each.name).join(", ");
  const box = h("input", { type: "checkbox", name: "own", checked: true });
  const fields = [
    own.length > 0 && h("label.inline", {}, box, t("Delete its tactics too: {names}", { names })),
    others.length > 0 && [
      h("p", {}, t("These name it, and will need mending:")),
      h(
        "ul.names",
        {},
        others.map(({ name, pack }) => h("li", {}, pack ? `${name} (${pack})` : name)),
      ),
    ],
    h(
      "p.quiet",
      {},
      users.length ? "" : `${t("Nothing depends on it.")} `,
      t("Undo brings it back."),
    ),
  ];
  form(t("Delete {name}?", item), t("Delete"), fields, async (values) => {
    await settled();
    await post("/delete", [item.key, ...(values.own ? own.map((each) => each.key) : [])]);
    location.replace(address("/"));
  });
}

/** The item that it changed is then shown. @param {"undo" | "redo"} way */
async function step(way) {
  await settled();
  const done = await post("/history", way);
  if (!done) return;
  const before = done.earlier ?? (done.did === "create" ? "" : done.item);
  const item = way === "undo" ? before : done.item;
  if (item === (studio().item?.key ?? studio().file?.key ?? "")) await refresh();
  else location.href = address("/", item === "pack" ? { tab: "settings" } : { item });
}

on("click", ".new-item", () => attempt(() => newItem()));
on("click", "#duplicate", () => attempt(duplicate));
on("click", "#rename", rename);
on("click", "#delete", () => attempt(remove));
on("click", "#undo", () => attempt(() => step("undo")));
on("click", "#redo", () => attempt(() => step("redo")));
on("keydown", "body", (event) => {
  const key = event.key.toLowerCase();
  const target = /** @type {HTMLElement} */ (event.target);
  // While text is being typed, the keys undo the typing.
  if (target.matches("[data-typed], dialog *") || !one("#undo")) return;
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  attempt(() => step(key === "y" || event.shiftKey ? "redo" : "undo"));
});

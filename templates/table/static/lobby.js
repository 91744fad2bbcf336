// The lobby: the ways to start, and the games that are under way.

/** @import {Catalogue} from "./play/types.js" */
import { newGameForm } from "./new-game.js";
import { dialog } from "./play/cards.js";
import { address, ask, goTo, language, whenUnreachableSay } from "./server.js";
import { button, fill, html, select, set } from "./view/dom.js";
import { Kit } from "./view/kit.js";

/** @type {(page: HTMLElement, packs: string[]) => Promise<void>} */
export async function openLobby(page, packs) {
  /** @type {Catalogue | null} */
  const catalogue = await ask(
    address(
      "lobby",
      packs.map((pack) => ["pack", pack]),
    ),
  );
  if (!catalogue) return;
  const kit = new Kit().add(catalogue);
  const reopen = (chosen = catalogue.packs) => openLobby(page, ["", ...chosen]);
  const start = async (/** @type {string} */ mode) =>
    goTo(await ask(address("games"), { mode, packs: catalogue.packs }));
  /** @type {(key: string, act: () => unknown) => HTMLElement} */
  const way = (key, act) =>
    button(
      `way-in ${key}`,
      act,
      html("b", "", kit.t(key)),
      html("span", "", kit.t(`${key}-about`)),
    );
  const languages = select(Object.entries(catalogue.languages), language, (code) => {
    location.search = `?lang=${code}`;
  });
  const studio = set(html("a", "button", kit.t("to-studio")), { href: "/" });
  whenUnreachableSay(kit.t("unreachable"));
  fill(
    page,
    html(
      "div",
      "lobby",
      html(
        "header",
        "row",
        html("h1", "brand", "hexadome"),
        set(languages, { "aria-label": kit.t("language") }),
        studio,
      ),
      catalogue.trouble && html("p", "trouble", catalogue.trouble),
      newGameForm(kit, catalogue, reopen),
      html(
        "div",
        "stack",
        way("learn", () => start("tutorial")),
        way("sandbox", () => start("sandbox")),
        way("watch", () => pickReplay(kit)),
        gamesList(kit, catalogue, reopen),
      ),
    ),
  );
}

/** @param {Kit} kit */
function pickReplay(kit) {
  const input = set(html("input", ""), { type: "file", accept: ".json" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    /** @type {{id: string, log?: string[]} | null} */
    const opened = await ask(address("replays", { name: file.name }), file);
    if (!opened?.log) return goTo(opened);
    dialog(
      kit.t("close"),
      html("p", "", kit.t("log-only")),
      html("pre", "", opened.log.join("\n")),
    );
  };
  input.click();
}

/** @type {(kit: Kit, catalogue: Catalogue, reopen: () => unknown) => HTMLElement | false} */
function gamesList(kit, { games }, reopen) {
  const rows = games.map(({ id, mode, time, scenario, round, score, over }) => {
    const when = new Date(time * 1000).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const stage = over ? kit.t("over") : round ? `${kit.t("round")} ${round}` : kit.t("set-up");
    const facts = html("small", "", `${kit.t(`mode-${mode}`)} · ${stage} · ${when}`);
    const link = html(
      "a",
      "",
      html("span", "", html("b", "", scenario), facts),
      html("b", "", score),
    );
    const remove = async () => {
      if (!confirm(kit.t("delete-sure", { name: scenario }))) return;
      await ask(address(`games/${id}/delete`), {});
      reopen();
    };
    return html(
      "li",
      "",
      set(link, { href: `?game=${id}` }),
      set(button("", remove, "×"), { "aria-label": kit.t("delete") }),
    );
  });
  return (
    rows.length > 0 &&
    html("section", "box games", html("h2", "", kit.t("your-games")), html("ul", "", rows))
  );
}

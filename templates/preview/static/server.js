// Requests to the server, each about the page's pack and in its language.

import { t } from "./words.js";

/** What the server says of the page, as of the last refresh. @returns {any} */
export const studio = () => JSON.parse(document.body.dataset.studio ?? "{}");

const PACK = studio().pack ?? "";

export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {Record<string, string>} query */
export function address(path, query = {}) {
  const all = { pack: PACK, lang: document.body.dataset.language ?? "", ...query };
  return `${path}?${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`;
}

/** @param {string} url @param {RequestInit} options @returns {Promise<any>} */
async function request(url, options = {}) {
  const response = await fetch(url, options);
  if (response.status === 413) throw new Refusal(t("That file is too large."), 413);
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response.json();
}

/** @param {string} path @param {Record<string, string>} query */
export const get = (path, query = {}) => request(address(path, query));

/** @param {string} path @param {unknown} body @param {Record<string, string>} query */
export const post = (path, body = {}, query = {}) =>
  request(address(path, query), { method: "POST", body: JSON.stringify(body) });

/** @param {string} path @param {File} file @param {Record<string, string>} query */
export const upload = (path, file, query = {}) =>
  request(address(path, { name: file.name, ...query }), { method: "POST", body: file });

/** @param {unknown} error */
export function reasonOf(error) {
  // fetch throws a TypeError when it can't connect.
  if (error instanceof TypeError) {
    return t("The studio has stopped. Run hexadome serve again, and this page carries on.");
  }
  return (error instanceof Error ? error.message : String(error)).replaceAll("`", "");
}

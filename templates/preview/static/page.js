// Starts the page, and handles its keyboard shortcuts.

import "./board.js";
import "./playtest.js";
import "./printing.js";
import { all, hasModifier, on, one } from "./dom.js";
import { follow } from "./live.js";

on("keydown", ":not(select, select *)", (event) => {
  if (hasModifier(event)) return;
  const link = all("[data-key]", HTMLElement).find((each) => each.dataset.key === event.key);
  (link ?? (event.key === "j" ? one("#contents .group a") : null))?.click();
});

const contents = one("#contents");
const current = one("#contents [aria-current]");
contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
follow();

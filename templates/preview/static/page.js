// Starts the page, and gives it its keys.

import "./board.js";
import "./playtest.js";
import "./printing.js";
import { follow } from "./live.js";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select")) return;
  const links = [...document.querySelectorAll("[data-key]")];
  const first = event.key === "j" ? document.querySelector("#contents .group a") : null;
  (links.find((link) => link.dataset.key === event.key) ?? first)?.click();
});

const contents = document.querySelector("#contents");
const current = contents.querySelector("[aria-current]");
contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
follow();

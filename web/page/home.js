// The way in, and a table screen whose table has closed.

import { seascape } from "./art.js";
import { h } from "./dom.js";
import { appLink } from "./memory.js";
import { nameField } from "./name.js";
import { button, buttonRow, heading, iconButton, list, note } from "./parts.js";

/** @import { HomePage, TableScreen, Words } from "../model.js" */

/**
 * @param {string} title
 * @param {string[]} pitch
 * @param {string | null} status
 */
function titles(title, pitch, status) {
  return h(
    "div",
    { key: "hero", class: "hero" },
    heading({}, title),
    pitch.map((line) => note("pitch", line)),
    seascape(),
    h("p", { key: "status", class: "lead", role: "status" }, status),
  );
}

/**
 * @param {import("./pages.js").Local["retry"]} retry
 * @param {Words} words
 */
function tryAgain(retry, words) {
  const props = {
    type: "button",
    class: "button",
    "data-control": "try-again",
    "aria-busy": retry === "running",
  };
  return h(
    "div",
    { class: "way-in" },
    retry === "failed" && h("p", { class: "error centred", role: "alert" }, words["browser-try-failed"]),
    h("button", props, words["browser-try-again"]),
  );
}

/**
 * @param {HomePage} home
 * @param {import("./pages.js").Local} local
 * @param {Words} words
 */
export function home(
  { title, pitch, table_status, asks_name, name, main, minor, menu, open_in_app },
  local,
  words,
) {
  const href = appLink();
  const hero = titles(title, pitch, table_status);
  if (local.link === "ended") return [hero, tryAgain(local.retry, words)];
  const form = h(
    "div",
    { class: "way-in" },
    asks_name && nameField(name),
    name.error && h("p", { id: "name-error", class: "error", role: "alert" }, name.error),
    h(
      "div",
      { key: "main", class: "choices" },
      main.map(button),
      href && open_in_app && h("a", { id: "open-in-app", class: "button", href }, open_in_app),
    ),
    local.triedApp && h("p", { class: "dim centred", role: "alert" }, words["browser-no-app"]),
    buttonRow(minor),
  );
  return [h("div", { class: "top" }, h("span", { class: "grow" }), iconButton(menu, "menu")), hero, form];
}

/**
 * @param {HomePage} home
 * @param {TableScreen} tableScreen
 */
export function closedTable({ title, table_status }, { scores_title, scores }) {
  const board = h("div", { class: "board" }, note("caption", scores_title), list(scores));
  return h("div", { class: "scroll" }, titles(title, [], table_status), board);
}

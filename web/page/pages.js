// Which page is drawn.

import { classes, covered, h } from "./dom.js";
import { closedTable, home } from "./home.js";
import { lobby } from "./lobby.js";
import { result } from "./result.js";
import { shownLie } from "./shown-lie.js";
import { sidePanel } from "./table-screen.js";
import { table } from "./table.js";

/** @import { Screen } from "../model.js" */
/**
 * What the page knows and the core does not.
 * @typedef {object} Local
 * @property {import("./link.js").LinkState} link
 * @property {import("./link.js").Link["offer"]} offer
 * @property {boolean} longOffline
 * @property {string | false} awakeTip
 * @property {boolean} asksForTap A table screen cannot sound or stay on until it is touched.
 * @property {boolean} triedApp
 * @property {"running" | "failed" | null} retry After the table has ended.
 */

/**
 * @param {Screen} screen
 * @param {Local} local
 */
export function page(screen, local) {
  const main = mainLayer(screen, local);
  return main && (screen.sheet ?? screen.prompt) ? covered(main) : main;
}

/**
 * @param {Screen} screen
 * @param {Local} local
 */
function mainLayer(screen, local) {
  const { page, words, table_screen: tableScreen } = screen;
  const style = classes("page", page.type, tableScreen && "table-screen");
  const props = { key: page.type, class: style, "data-layer": "" };
  const side = tableScreen && sidePanel(tableScreen);
  switch (page.type) {
    case "home":
      return h(
        "main",
        props,
        tableScreen ? closedTable(page.home, tableScreen) : home(page.home, local, words),
      );
    case "lobby":
      return h("main", props, lobby(page.lobby, local.awakeTip, !tableScreen), side);
    case "playing": {
      const parts = table(page.table, words, local.link === "live", tableScreen !== null);
      return h("main", { ...props, "data-mood": page.table.stage.mood }, parts, side);
    }
    case "outcome":
      return h("main", { ...props, "data-mood": page.result.mood }, result(page.result), side);
    case "shown_lie":
      return h("main", { ...props, key: page.lie.id }, shownLie(page.lie));
  }
}

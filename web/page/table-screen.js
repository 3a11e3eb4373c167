// The table screen: the same pages, enlarged for a room, with a panel beside them.

import { change, h } from "./dom.js";
import { invitationBox } from "./invitation.js";
import { list, note } from "./parts.js";

/** @import { TableScreen } from "../model.js" */

/** The page is laid out as if the screen's shorter side had this many pixels: the fewest that hold it all. */
const SHORT_SIDES = [450, 490, 540, 600, 680, 780, 900];

/**
 * Nobody scrolls a table screen, so it is enlarged only as far as everything stays in sight.
 * @param {HTMLElement} app
 * @param {boolean} isTableScreen
 */
export function enlargeFor(app, isTableScreen) {
  change(document.body, "data-table-screen", isTableScreen);
  if (!isTableScreen) return document.body.style.setProperty("--scale", "1");
  const page = app.querySelector("main");
  for (const side of SHORT_SIDES) {
    document.body.style.setProperty("--scale", String(Math.min(innerWidth, innerHeight) / side));
    if (!page || page.offsetHeight <= app.clientHeight + 1) break;
  }
  trimScores(app);
}

/**
 * Beside the game, whose size must not change, the last lines give way instead.
 * @param {HTMLElement} app
 */
function trimScores(app) {
  const scores = app.querySelector(".scores");
  if (!scores) return;
  const lines = [...scores.querySelectorAll("li")];
  for (const line of lines) line.hidden = false;
  for (const line of lines.reverse())
    line.hidden = line.offsetTop + line.offsetHeight > scores.clientHeight + 1;
}

/** @param {TableScreen} tableScreen */
export function sidePanel({ scores_title, scores, invitation }) {
  return h(
    "div",
    { key: "side", class: "side" },
    h("div", { class: "scores" }, note("caption", scores_title), list(scores)),
    invitation && invitationBox(invitation),
  );
}

// The table during a game.

import { rays } from "./art.js";
import { classes, h } from "./dom.js";
import { hand } from "./hand.js";
import { button, controlled, icon, iconButton, note } from "./parts.js";
import { scene } from "./scene.js";
import { offers, stage } from "./stage.js";

/** @import { KeyBinding, TablePage, Words } from "../model.js" */

/**
 * @param {TablePage} table
 * @param {Words} words
 * @param {boolean} live
 * @param {boolean} onTableScreen
 */
export function table(table, words, live, onTableScreen) {
  const { story, rules } = table;
  const bindings = rules.action
    ? [...table.bindings, { keys: rules.keys, action: rules.action }]
    : table.bindings;
  const top = h(
    "div",
    { key: "top", class: "top" },
    controlled(story, { class: "quiet story" }, h("span", { key: story.label }, story.label), icon("onward")),
    table.hide_hand && iconButton(table.hide_hand, table.hand.hidden ? "hidden" : "shown"),
    iconButton(table.menu, "menu"),
  );
  const cloth = h(
    "div",
    { key: "table", class: classes("table", table.face_off && "called"), "data-kind": table.stage.kind },
    h("div", { class: "cloth" }),
    scene(table, words),
    stage(table, words, live),
    offers(table, words),
  );
  const forAll = [table.face_off && rays(), top, cloth];
  if (onTableScreen) return forAll;
  return [
    h("div", { hidden: true }, bindings.map(binding)),
    ...forAll,
    table.coach && h("p", { class: "coach", tabindex: 0 }, table.coach),
    hand(table, words),
    note("dim centred with-keyboard key-hint", words["browser-keys-short"]),
    !table.watching && h("div", { class: "moves" }, button(table.bull), button(table.play)),
  ];
}

/**
 * It comes before the buttons in the document, and so is found first.
 * @param {KeyBinding} binding
 */
function binding({ keys, action }) {
  return h("span", { key: keys.join(), "data-keys": keys.join(" "), "data-repeats": "", action });
}

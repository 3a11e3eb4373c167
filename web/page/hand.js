// The player's own cards: the hand, and the tray.

import { creature } from "./art.js";
import { card } from "./cards.js";
import { classes, h } from "./dom.js";
import { button, controlled, iconButton, phrase, tappable } from "./parts.js";

/** @import { RankStack, TablePage, Tray, Words } from "../model.js" */

/** On a phone. More make two even rows. */
const STACKS_A_ROW = 7;

/**
 * @param {Tray} tray
 * @param {Words} words
 */
export function tray({ cards, face_up, size, empty_slots: free, empty, label }, words) {
  const emptier =
    empty &&
    (label ? controlled(empty, { class: "quiet put-back" }, empty.label) : iconButton(empty, "close"));
  return h(
    "div",
    { key: "picks", class: classes("picks", size, cards.length + free > 2 && "several") },
    h(
      "div",
      { class: "tray", role: "group", "aria-label": words["browser-picked"], "data-peek": "" },
      cards.map((picked) => tappable(picked, {}, card(picked.face, { up: face_up, own: !face_up }))),
      Array.from({ length: free }, (_, slot) => h("span", { key: `free ${free - slot}`, class: "slot" })),
    ),
    label && h("small", { key: "label" }, label),
    emptier,
  );
}

/**
 * @param {TablePage} table
 * @param {Words} words
 */
export function hand(
  { hand: { title, next_ranks, hidden, stacks }, tray: picked, seats, skip, peek_keys },
  words,
) {
  const [own, isPicking] = [seats.find((seat) => seat.you), picked.size === "small"];
  return h(
    "section",
    {
      class: classes("hand", stacks.length > 0 && "held"),
      "aria-labelledby": "hand-title",
      "data-peek-keys": peek_keys.join(" "),
    },
    h(
      "div",
      { class: classes("about dim", isPicking && "picking", skip && "skipping") },
      own &&
        h(
          "span",
          { class: classes("own-seat", own.on_turn && "turn"), "data-seat": own.id },
          creature(own.avatar),
        ),
      h("h2", { id: "hand-title" }, title),
      isPicking && tray(picked, words),
      next_ranks && h("p", {}, phrase(next_ranks)),
      skip && button(skip),
    ),
    h(
      "div",
      {
        class: classes("stacks", stacks.length === 8 && "eight", hidden && "concealed"),
        "data-peek": hidden && "",
        "--across": stacks.length > STACKS_A_ROW ? Math.ceil(stacks.length / 2) : STACKS_A_ROW,
      },
      stacks.map((one) => stack(one, hidden)),
    ),
  );
}

/**
 * @param {RankStack} stack
 * @param {boolean} hidden
 */
function stack(stack, hidden) {
  return tappable(
    stack,
    {
      class: classes("stack", !stack.top && "empty", stack.badge && "many", stack.marked && "marked"),
      "aria-disabled": !stack.action,
      "data-repeats": "",
    },
    card(stack.top, { up: !hidden, own: true }),
    stack.badge && h("span", { class: "badge", "data-text": stack.badge }),
  );
}

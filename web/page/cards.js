// Cards: face up, face down, and as they are claimed.

import { art } from "./art.js";
import { classes, h } from "./dom.js";
import { icon } from "./parts.js";

/** @import { Art, Bubble, CardFace, ShownCard } from "../model.js" */

/** Drawn, because some phones show the suits' characters as emoji. */
const SUITS = {
  "♠": "M12 1C9 6 2 9 2 14a5 5 0 0 0 8.8 3.2C10.6 20 9.6 21.8 8 23h8c-1.6-1.2-2.6-3-2.8-5.8A5 5 0 0 0 22 14C22 9 15 6 12 1z",
  "♥": "M12 22.5C9 17 1.5 13.5 1.5 7.5A5.4 5.4 0 0 1 12 6a5.4 5.4 0 0 1 10.5 1.5c0 6-7.5 9.5-10.5 15z",
  "♦": "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12 8 7 12 .5z",
  "♣": "M9 10.2a5 5 0 1 1 6 0 5 5 0 1 1-1.9 6.6c.2 3 1.2 5 2.9 6.2H8c1.7-1.2 2.7-3.2 2.9-6.2A5 5 0 1 1 9 10.2z",
};

export function back() {
  return h("span", { class: "back" }, art("anchor"));
}

/**
 * Both sides are always there, so that turning it over is a flip. It is a picture, so its rank is
 * not text that could be found, copied or translated.
 * @param {CardFace | null} face
 * @param {{ up: boolean, own?: boolean, court?: Art | null }} how Peeking turns an `own` card over.
 */
export function card(face, { up, own, court }) {
  return h(
    "span",
    { class: classes("card", up && "up", own && "own"), "aria-hidden": "true" },
    back(),
    h(
      "span",
      { class: classes("front", face?.red && "red", court && "court"), "data-text": face?.rank },
      face && h("svg", { class: "suit", viewBox: "0 0 24 24" }, h("path", { d: SUITS[face.suit] })),
      court && art(court),
    ),
  );
}

/**
 * Cards that lie side by side for all to see. Court cards show their figures within `[data-large]`.
 * @param {ShownCard[]} cards
 */
export function cardRow(cards) {
  /** @param {ShownCard} shown */
  const laid = ({ id, face, court, wrong, spoken }) =>
    h(
      "span",
      { key: id, class: classes("shown-card", wrong && "wrong"), role: "img", "aria-label": spoken },
      card(face, { up: face !== null, court }),
      wrong && icon("close"),
    );
  return cards.length > 0 && h("div", { class: "card-row" }, cards.map(laid));
}

/**
 * A card with a rank and no suit.
 * @param {string} rank
 */
export function rankCard(rank) {
  return h("span", { class: "rank-card", "data-text": rank });
}

/**
 * @param {Bubble} claim
 * @param {string | number} [speaker] Another speaker's bubble pops up anew.
 */
export function bubble({ rank, count }, speaker) {
  const cards = Array.from({ length: count }, () => rankCard(rank));
  const key = `bubble ${speaker} ${count} ${rank}`;
  return h("div", { key, class: "bubble", "aria-hidden": "true" }, h("i", { class: "tail" }), cards);
}

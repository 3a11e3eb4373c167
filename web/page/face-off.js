// A call: caller and claimant face each other over the cards.

import { portrait } from "./art.js";
import { cardRow } from "./cards.js";
import { change, h } from "./dom.js";
import { stamp } from "./parts.js";
import { clamp, setLengths } from "./sizes.js";

/** A narrower card has no room for a court's figure. */
export const LARGE_CARD_PX = 56;
/** From one card to the next, in cards. */
const PITCH = 1.1;

/**
 * @param {import("../model.js").FaceOff} call
 * @param {string | null} verdict
 */
export function faceOff({ caller, claimant, cards }, verdict) {
  const evidence = h("div", { class: "evidence" }, cardRow(cards), stamp(verdict));
  return h("div", { class: "face-off" }, portrait(caller), portrait(claimant), evidence);
}

/**
 * The two stand above the cards or beside them, whichever makes them larger.
 * @param {HTMLElement} box
 * @param {import("./seating.js").Size} room
 * @param {number} count How many cards.
 * @param {number} name The height of a name.
 */
export function placeFaceOff(box, { width, height }, count, name) {
  const unit = Math.min((height - name) / 350, 1.5);
  const above = {
    face: Math.min(150 * unit, 0.44 * width),
    card: Math.min(96 * unit, width / (PITCH * count)),
  };
  const face = Math.min(height - name, width / (count > 2 ? 4.6 : 3.6), 220);
  const beside = { face, card: Math.min(height / 1.9, (width - 2 * face - 12) / (PITCH * count), 140) };
  const inRow = beside.face * beside.card > above.face * above.card;
  const sizes = inRow ? beside : above;
  change(box, "data-row", inRow);
  change(box, "data-large", sizes.card >= LARGE_CARD_PX);
  setLengths(box, { height, "--d": Math.max(0, sizes.face), "--w": clamp(18, sizes.card, 150) });
}

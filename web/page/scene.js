// What is seen of the table, above its words: the seats and the pile, or a face-off.

import { h } from "./dom.js";
import { faceOff, placeFaceOff } from "./face-off.js";
import { middle, placeMiddle } from "./middle.js";
import { seating } from "./seating.js";
import { placeSeats, seats } from "./seats.js";
import { fitted, rem, setLengths } from "./sizes.js";

/** @import { TablePage, Words } from "../model.js" */

/**
 * @param {TablePage} table
 * @param {Words} words
 */
export function scene(table, words) {
  // The player's own seat is drawn with the hand.
  const others = table.seats.filter((seat) => !seat.you);
  return h(
    "div",
    {
      key: "scene",
      class: "scene",
      drawn: fitted((box, width, height) => fit(box, { width, height }, table, others)),
    },
    seats(others, words, table.face_off !== null),
    middle(table),
    table.face_off && faceOff(table.face_off, table.stage.stamp),
  );
}

/**
 * @param {HTMLElement} box
 * @param {import("./seating.js").Size} room
 * @param {TablePage} table
 * @param {import("../model.js").SeatChip[]} others
 */
function fit(box, { width, height }, table, others) {
  const [list, centre, call] = /** @type {[HTMLElement, HTMLElement, HTMLElement?]} */ ([...box.children]);
  const whole = /** @type {HTMLElement} */ (box.parentElement);
  const text = rem();
  if (call) return placeFaceOff(call, { width, height }, table.face_off?.cards.length ?? 0, 12 + 0.7 * text);

  // The words below take more room or less with each move. Most moves fit this, so the seats stay put.
  const forWords = Math.min(table.watching ? 70 + 2 * text : 106 + 3 * text, 0.42 * whole.clientHeight);
  const steady = { width, height: Math.min(height, whole.clientHeight - forWords) };
  const plan = seating(others.length, steady, text);
  placeSeats(list, plan, height);
  setLengths(/** @type {HTMLElement} */ (whole.firstElementChild), {
    top: plan.shape === "ring" ? 0.62 * plan.creature : 0.5 * plan.creature,
    "--corner": plan.corner,
  });

  const spot = plan.spots[others.findIndex((seat) => seat.speaking)];
  const speaker = spot
    ? { x: spot.x + plan.seat.width / 2, y: spot.y + plan.creature / 2 }
    : { x: 0, y: 3 * height };
  const { top, width: across } = plan.middle;
  placeMiddle(
    centre,
    { x: (width - across) / 2, y: top, width: across, height: Math.max(0, height - top) },
    table,
    speaker,
  );
}

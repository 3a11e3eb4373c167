// The players round the table.

import { creature } from "./art.js";
import { change, classes, h } from "./dom.js";
import { tappable } from "./parts.js";
import { setLengths } from "./sizes.js";

/** @import { SeatChip, Words } from "../model.js" */

/**
 * @param {SeatChip[]} chips
 * @param {Words} words
 * @param {boolean} isHidden Changing nine faces that nobody sees would cost a slow phone several frames.
 */
export function seats(chips, words, isHidden) {
  const list = { class: "seats", tabindex: 0, "aria-label": words["browser-players"], frozen: isHidden };
  return h("ul", list, chips.map(seat));
}

/** @param {SeatChip} chip */
function seat(chip) {
  const backs = Array.from({ length: chip.fan }, (_, place) => h("i", { "--place": place - chip.fan / 2 }));
  const style = classes(
    "chip",
    chip.on_turn && "turn",
    chip.speaking && "speaking",
    chip.low && "low",
    chip.away && "away",
  );
  const face = h(
    "span",
    { class: style, "aria-hidden": "true" },
    creature(chip.avatar),
    h("span", { class: "fan" }, backs),
    h(
      "span",
      { class: "plate" },
      h("bdi", {}, chip.short_name),
      " ",
      h("b", { key: chip.cards }, chip.cards),
    ),
    " ",
    chip.tag && h("small", { key: chip.tag }, chip.tag),
  );
  return h(
    "li",
    { key: chip.id, "data-seat": chip.id, title: chip.name },
    chip.action
      ? tappable({ ...chip, id: `seat-${chip.id}` }, {})
      : h("span", { class: "unseen" }, chip.spoken),
    face,
  );
}

/**
 * @param {HTMLElement} list
 * @param {import("./seating.js").Seating} seating
 * @param {number} height What is left for them, which a crowded stage may have taken.
 */
export function placeSeats(list, { shape, creature, type, seat, spots }, height) {
  change(list, "data-shape", shape);
  change(list, "data-no-room", height < seat.height - 4);
  setLengths(list, {
    "--d": creature,
    "--type": type,
    "--seat-width": seat.width,
    "--seat-height": seat.height,
  });
  spots.forEach(({ x, y }, place) =>
    setLengths(/** @type {HTMLElement} */ (list.children[place]), { left: x, top: y }),
  );
}

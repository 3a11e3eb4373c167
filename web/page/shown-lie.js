// A lie that its player has shown, which takes every screen for a moment.

import { creature, rays } from "./art.js";
import { cardRow } from "./cards.js";
import { change, h } from "./dom.js";
import { LARGE_CARD_PX } from "./face-off.js";
import { controlled, heading, spokenAs, stamp } from "./parts.js";
import { clamp, fitted, setLengths } from "./sizes.js";

/** @param {import("../model.js").LiePage} lie */
export function shownLie({ avatar, headline, cards, stamp: word, spoken, go_on }) {
  const drawn = fitted((box, width, height) => {
    const inRow = width > 1.3 * height;
    const card = clamp(
      32,
      Math.min((inRow ? 0.56 : 0.9) * (width / cards.length), (inRow ? 0.3 : 0.16) * height),
      150,
    );
    change(box, "data-row", inRow);
    change(box, "data-large", card >= LARGE_CARD_PX);
    setLengths(box, { "--w": card, "--d": Math.min(inRow ? 0.3 * width : 0.27 * height, 0.6 * height, 260) });
  });
  const story = h(
    "div",
    {},
    heading({}, spokenAs(spoken, h("span", {}, headline))),
    h("div", { "aria-hidden": "true" }, cardRow(cards)),
    stamp(word),
  );
  return [
    rays(),
    h("div", { class: "lie-shown", drawn }, creature(avatar), story),
    go_on && controlled(go_on, { class: "go-on" }, h("span", { class: "dim" }, go_on.label)),
  ];
}

// The middle of the table: the claim in its bubble, the pile, and the rank that is due.

import { back, bubble, rankCard } from "./cards.js";
import { change, classes, h } from "./dom.js";
import { phrase, stamp } from "./parts.js";
import { setLengths } from "./sizes.js";

/** @import { PileCard, TablePage } from "../model.js" */
/** @import { Point, Size } from "./seating.js" */

/** The pile's count, below its cards. */
const COUNT_PX = 22;
const [SMALLEST_CARD, LARGEST_CARD] = [18, 96];
const [SMALLEST_RANK, SMALLEST_STAMPED] = [12, 26];
/**
 * Width and height are in cards, with a margin. `share` is of the middle's height, and `pile` shrinks the pile.
 * In a middle lower than `stacksFrom` and as wide as `sidesFrom`, it stands beside the pile.
 */
const BUBBLE = {
  width: 5.2,
  height: 2.4,
  share: 0.38,
  pile: 1,
  legible: 26,
  largest: 48,
  stacksFrom: 110,
  sidesFrom: 250,
};
const DUE = {
  width: 1.4,
  height: 1.7,
  share: 0.47,
  pile: 0.85,
  legible: 40,
  largest: 96,
  stacksFrom: 150,
  sidesFrom: 190,
};

/** @param {PileCard} card */
function pileCard({ id, x, y, turn, claimed }) {
  const place = { key: id, "--x": x, "--y": y, "--turn": `${turn}deg` };
  return h("span", { ...place, class: classes(claimed ? "claimed" : "old") }, claimed && back());
}

/**
 * The line at the top opens the story too, so the pile need not be a button.
 * @param {TablePage} table
 */
export function middle({ bubble: claim, due_rank, heap, pile, seats, story, stage, face_off }) {
  return h(
    "div",
    { class: "middle" },
    claim && bubble(claim, seats.find((seat) => seat.speaking)?.id),
    h(
      "div",
      { key: "heap", class: "heap", "data-control": "pile", action: story.action },
      h("div", { class: "scatter" }, heap.map(pileCard)),
      h("p", { class: "pile" }, phrase(pile)),
      !face_off && stamp(stage.stamp),
    ),
    due_rank && h("div", { key: `due ${due_rank}`, class: "due", "aria-hidden": "true" }, rankCard(due_rank)),
  );
}

/**
 * @param {number} width
 * @param {number} height
 */
function pileCardWidth(width, height) {
  return Math.min((height - COUNT_PX) / 1.7, width / 2.4, LARGEST_CARD);
}

/**
 * The width of a card in the pile and of one in the bubble or the due rank, and whether they stand side by side.
 * Where room is short, the pile gives way.
 * @param {Size} room
 * @param {TablePage} table
 */
function cardSizes({ width, height }, { bubble, due_rank }) {
  if (!bubble && !due_rank) return { inRow: false, said: 0, pile: pileCardWidth(width, height) };
  const shape = bubble ? BUBBLE : DUE;
  if (height < shape.stacksFrom && width >= shape.sidesFrom) {
    const said = Math.min(height / shape.height, width / 2 / shape.width, shape.largest);
    return { inRow: true, said, pile: pileCardWidth(0.6 * width, height) };
  }
  const legible = Math.min(shape.legible, (height - COUNT_PX) / shape.height);
  const said = Math.min(
    Math.max(legible, (shape.share * height) / shape.height),
    width / shape.width,
    shape.largest,
  );
  return { inRow: false, said, pile: shape.pile * pileCardWidth(width, height - shape.height * said) };
}

/**
 * @param {HTMLElement} box
 * @param {Size & Point} room
 * @param {TablePage} table
 * @param {Point} speaker
 */
export function placeMiddle(box, room, table, speaker) {
  const { inRow, said, pile } = cardSizes(room, table);
  const hasCards = pile >= SMALLEST_CARD;
  setLengths(box, { left: room.x, top: room.y, width: room.width, height: room.height });
  setLengths(box, { "--w": hasCards ? pile : 0, "--said": Math.max(said, 0) });
  change(box, "data-row", inRow);
  change(box, "data-flat", !hasCards);
  change(box, "data-stamped", pile >= SMALLEST_STAMPED && !inRow);
  change(box, "data-count-only", said < SMALLEST_RANK);
  change(box, "data-no-room", room.height < COUNT_PX + 4);

  const speech = box.querySelector(".bubble");
  if (speech instanceof HTMLElement) {
    const centre = {
      x: room.x + speech.offsetLeft + speech.offsetWidth / 2,
      y: room.y + speech.offsetTop + speech.offsetHeight / 2,
    };
    pointTail(speech, speaker.x - centre.x, speaker.y - centre.y);
  }
}

/**
 * Puts the tail where a line from the bubble's centre to the speaker leaves the bubble.
 * @param {HTMLElement} speech
 * @param {number} right
 * @param {number} down
 */
function pointTail(speech, right, down) {
  const inset = 0.14 * speech.offsetHeight;
  const [across, along] = [speech.offsetWidth / 2 - inset, speech.offsetHeight / 2 - inset];
  const share = Math.min(across / Math.abs(right), along / Math.abs(down));
  setLengths(speech, { "--tail-x": share * right, "--tail-y": share * down });
  speech.style.setProperty("--tail-turn", `${(Math.atan2(down, right) * 180) / Math.PI}deg`);
}

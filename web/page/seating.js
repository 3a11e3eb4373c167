// Where the seats go: round the rail if they fit there, else in balanced rows, else in one row that scrolls.

import { clamp } from "./sizes.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ width: number, height: number }} Size
 * @typedef {object} Seating
 * @property {"ring" | "rows" | "strip"} shape
 * @property {number} creature Its width.
 * @property {number} type The size of the names.
 * @property {Size} seat
 * @property {Point[]} spots Each seat's top left corner, clockwise from the reader's left.
 * @property {number} corner The radius of the cloth's far corners.
 * @property {{ top: number, width: number }} middle The room that the seats leave for the pile.
 */

const SMALLEST_IN_RING = 36;
const ROOMY_NAMES_FROM = 44;
const SMALLEST_IN_ROW = 24;
const LARGEST_IN_ROW = 48;
/** Below the top seats, a ring keeps this much for the claim and the pile. */
const LEAST_MIDDLE = { ems: 9.3, height: 64 };
const TARGET = 44;
/** The core cuts names shorter at a table of more. */
const FEW = 6;

/** The path of the seats' corners: up one side, round two bends, and down the other. */
class Rail {
  /** @param {Size} box */
  constructor({ width, height }) {
    this.width = width;
    this.radius = Math.min(0.36 * width, 0.8 * height);
    this.length = width + 2 * height - (4 - Math.PI) * this.radius;
  }

  /**
   * @param {number} along From the middle of the far side, and negative to the left.
   * @returns {Point}
   */
  at(along) {
    const { width, radius } = this;
    const straight = width / 2 - radius;
    const beyond = Math.max(0, Math.abs(along) - straight);
    const angle = Math.min(beyond / radius, Math.PI / 2);
    const aside = Math.min(Math.abs(along), straight) + radius * Math.sin(angle);
    const down = radius * (1 - Math.cos(angle)) + beyond - radius * angle;
    return { x: width / 2 + Math.sign(along) * aside, y: down };
  }

  /**
   * Evenly spread, except that a seat moves on until it is clear of the one before.
   * @param {number} count
   * @param {Size} seat
   * @returns {Point[] | undefined}
   */
  spots(count, seat) {
    const half = count % 2 === 1 ? [0] : [Math.max(seat.width, this.length / count) / 2];
    while (half.length < count / 2) {
      const last = half[half.length - 1] ?? 0;
      const before = this.at(last);
      /** @param {Point} spot */
      const touches = ({ x, y }) => x - before.x < seat.width && y - before.y < seat.height;
      let along = ((half.length + (1 - (count % 2)) / 2) * this.length) / count;
      while (touches(this.at(along))) along += 1;
      if (along > this.length / 2) return;
      half.push(along);
    }
    const left = half.filter((along) => along > 0).map((along) => -along);
    return [...left.reverse(), ...half].map((along) => this.at(along));
  }
}

/**
 * @param {number} count
 * @param {Size} room
 * @param {number} creature
 * @param {number} type
 * @param {number} nameEms The room for a name and its count.
 * @returns {Seating | undefined}
 */
function ring(count, room, creature, type, nameEms) {
  // Below the name is a line for a tag.
  const seat = { width: Math.max(nameEms * type + 14, 1.5 * creature), height: creature + 2.4 * type };
  const width = Math.min(room.width - 2 * seat.width, Math.max(3.4 * creature, 10 * type));
  const least = Math.max(LEAST_MIDDLE.height, Math.min(4 * (creature - 30), 2.4 * creature));
  if (width < LEAST_MIDDLE.ems * type || room.height - seat.height < LEAST_MIDDLE.height) return;
  const rail = new Rail({ width: room.width - seat.width, height: room.height - seat.height });
  const spots = rail.spots(count, seat);
  if (!spots) return;
  const above = spots.filter(({ x }) => Math.abs(x - rail.width / 2) < (seat.width + width) / 2 - 1);
  const top = Math.max(creature, ...above.map(({ y }) => y + seat.height));
  if (room.height - top < least) return;
  return { shape: "ring", creature, type, seat, spots, corner: rail.radius + 16, middle: { top, width } };
}

/**
 * @param {number} count
 * @param {Size} room
 * @param {number} type
 * @returns {Seating}
 */
function rows(count, room, type) {
  const [least, label] = [
    { width: 4.4 * type, height: Math.max(TARGET, SMALLEST_IN_ROW + 1.5 * type) },
    1.5 * type,
  ];
  const needed = Math.ceil(count / Math.max(1, Math.floor(room.width / least.width)));
  const scrolls = needed > 1 && needed * least.height + TARGET / 2 > room.height;
  const lines = scrolls ? 1 : needed;
  const across = Math.ceil(count / lines);
  const seat = {
    width: scrolls ? 5.5 * type : Math.min(room.width / across, 9 * type),
    height: clamp(least.height, (room.height - LEAST_MIDDLE.height) / lines, LARGEST_IN_ROW + label),
  };
  const spots = Array.from({ length: count }, (_, place) => {
    const line = Math.floor(place / across);
    const spare = room.width - seat.width * Math.min(across, count - line * across);
    return { x: Math.max(0, spare / 2) + (place % across) * seat.width, y: 2 + line * seat.height };
  });
  const middle = { top: 2 + lines * seat.height, width: room.width };
  return {
    shape: scrolls ? "strip" : "rows",
    creature: seat.height - label,
    type,
    seat,
    spots,
    corner: 28,
    middle,
  };
}

/**
 * The largest creatures that fit.
 * @param {number} count
 * @param {Size} room
 * @param {number} rem The reader's text size.
 * @returns {Seating}
 */
export function seating(count, room, rem) {
  const type = 0.4 * rem + 6.6;
  const largest = Math.floor(clamp(SMALLEST_IN_RING, Math.min(0.185 * room.width, 0.28 * room.height), 104));
  // Whole names matter more than large creatures, and a ring more than either.
  const [roomy, tight] = count > FEW ? [5.2, 4.4] : [6.4, 5.2];
  for (const nameEms of [roomy, tight]) {
    const smallest = nameEms === roomy ? ROOMY_NAMES_FROM : SMALLEST_IN_RING;
    for (let creature = largest; creature >= smallest; creature -= 2) {
      const found = ring(count, room, creature, Math.max(type, 0.18 * creature), nameEms);
      if (found) return found;
    }
  }
  return rows(count, room, type - 1);
}

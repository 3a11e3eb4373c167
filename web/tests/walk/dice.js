// A walk's chance, from its seed alone.

import { createHash } from "node:crypto";

export class Dice {
  #seed;
  #throws = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** From 0 up to, but not including, 1. */
  fraction() {
    return createHash("sha256").update(`${this.#seed} ${this.#throws++}`).digest().readUInt32BE() / 2 ** 32;
  }

  chance(share) {
    return this.fraction() < share;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  oneOf(things) {
    return things[this.between(0, things.length - 1)];
  }

  /** `undefined` if nothing has any weight. */
  weighted(things, weightOf) {
    let left = this.fraction() * things.reduce((sum, thing) => sum + weightOf(thing), 0);
    return things.find((thing) => (left -= weightOf(thing)) < 0);
  }
}

/** A window and a text size. Most are phones held upright, and many of those are short. */
export function randomWindow(dice) {
  const textScale = dice.oneOf([1, 1, 1, 1, 1.125, 1.25, 1.5, 2]);
  const lowest = Math.round(454 + 114 * (textScale - 1));
  const [widths, heights] = dice.oneOf([
    [
      [320, 320],
      [lowest, 600],
    ],
    [
      [320, 430],
      [lowest, 670],
    ],
    [
      [320, 430],
      [lowest, 670],
    ],
    [
      [360, 430],
      [600, 900],
    ],
    [
      [640, 930],
      [320, 430],
    ],
    [
      [430, 1400],
      [600, 1200],
    ],
  ]);
  return { width: dice.between(...widths), height: dice.between(...heights), textScale };
}

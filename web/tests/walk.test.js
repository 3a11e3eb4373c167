// Seeded, random games on the real program, under every set of rules, in random windows, text sizes
// and languages. DECKHAND_WALKS=30 takes more seeds, from DECKHAND_SEED on, and DECKHAND_STEPS=300 longer
// walks. A picture of each fault goes to target/screenshots/walk.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { MEASURES_TEXT } from "./harness/fonts.js";
import { Walker } from "./walk/walker.js";

const FIRST_SEED = Number(process.env.DECKHAND_SEED ?? 1);
const WALKS = Number(process.env.DECKHAND_WALKS ?? 3);
const STEPS = Number(process.env.DECKHAND_STEPS ?? 45);

// A walk spends most of its time waiting for the game's own pauses.
describe("whatever is offered can be seen and hit, and does one thing", { concurrency: 3 }, () => {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + WALKS; seed++) {
    test(`the walk of DECKHAND_SEED=${seed}`, MEASURES_TEXT, async (t) => {
      const walker = await Walker.create(t, seed);
      for (let step = 0; step < STEPS; step++) await walker.step();
      t.diagnostic(`${walker.description}; met ${[...walker.met].join(" ")}`);
      assert.deepEqual([...walker.faults.values()], []);
      assert.ok(walker.met.has("playing"), "the walk never reached a game");
    });
  }
});

// What an evening adds to a game: a series and its podium, shown lies, hunches and the queued play.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Guest, TV, seated } from "./harness/browser.js";
import { TARGET, appGuest, host, until } from "./harness/deckhand.js";
import { layoutFaults } from "./harness/layout.js";
import { dealtTable, pick, playToTheEnd, playUntil } from "./harness/play.js";

const [ANN, BO] = [0, 1];
const GAMES = 3;

/** Without the marks that keep a name's direction to itself. */
async function texts(guest, selector) {
  const found = await guest.page.locator(selector).allTextContents();
  return found.map((text) => text.replace(/\p{Cf}/gu, ""));
}

test("a phone and a table screen follow an Evening to its podium", async (t) => {
  const ann = await host(
    t,
    "--browsers",
    "--hold",
    "0",
    "--bots",
    "1",
    "--deal",
    "quick",
    "--series",
    `${GAMES}`,
  );
  const [bo, cy] = [await appGuest(t, "Bo", ann.view.link), await seated(t, ann.view.link, "Cy")];
  const tv = await Guest.create(t, TV);
  await tv.visit(new URL(ann.view.link).origin);
  await tv.tap("be-screen");
  await ann.answer("screen", "yes");
  ann.playOn();
  bo.playOn();

  for (let game = 1; game <= GAMES; game++) {
    ann.say(game === 1 ? "start" : "rematch");
    await cy.sees(".playing");
    await tv.page.locator(".scores .caption", { hasText: `Game ${game} of ${GAMES}` }).waitFor();
    const scores = await texts(tv, ".scores .score");
    assert.deepEqual(
      scores.map(Number),
      ann.view.scores.toSorted((a, b) => b - a),
    );
    await playToTheEnd(cy);
    await until(() => ann.view.series_played === game);
    await cy.sees(".outcome");
    assert.equal((await cy.count(".podium")) > 0, game === GAMES);
  }

  const { seats, series_winners: winners, scores } = ann.view;
  for (const [name, guest] of Object.entries({ phone: cy, "table-screen": tv })) {
    await guest.sees(".podium");
    const first = await texts(guest, "[data-place='1'] .step bdi");
    const names = winners.map((seat) =>
      guest === cy && seats[seat].name === "Cy" ? "You" : seats[seat].name,
    );
    assert.deepEqual(first.toSorted(), names.toSorted());
    const [points] = await texts(guest, "[data-place='1'] .step small");
    assert.equal(parseInt(points), Math.max(...scores));
    // One for each person, and no two alike.
    assert.equal(new Set((await texts(guest, ".awards .row > .dim")).filter(Boolean)).size, 3);
    assert.deepEqual([await guest.axeViolations(), await guest.page.evaluate(layoutFaults)], [[], []]);
    await guest.page.screenshot({ path: join(TARGET, `screenshots/browser/evening-${name}.png`) });
  }
});

test("a play that is queued in the time to call goes once the others have a hunch", async (t) => {
  const table = await dealtTable(t, { hold: "0.05" });
  const { ann, bo, cy } = table;
  await playUntil(table, (view) => view.turn === BO);
  await until(() => bo.view.can.includes("play"));
  ann.say("hold 3600");
  await until(() => bo.view.options.hold === 3600);
  bo.say(`play ${bo.view.hand[0]}`);
  await until(() => ann.view.claim?.seat === BO);

  await pick(cy, null);
  await cy.tap("play");
  await cy.sees("[data-control=play][aria-pressed=true]");
  assert.equal(ann.view.claim.seat, BO);
  ann.say(`hunch ${ann.view.claim.id} true`);
  await until(() => ann.view.turn === ANN);
});

test("a hunch is marked, and the face-off says whether it was right", async (t) => {
  const table = await dealtTable(t, { hold: "0.05" });
  const { ann, bo, cy } = table;
  await playUntil(table, (view) => view.turn === ANN);
  await until(() => ann.view.can.includes("play"));
  ann.say(`play ${ann.view.hand.find((card) => card.slice(0, -1) !== ann.view.rank)}`);
  await until(() => bo.view.claim?.seat === ANN && cy.screen.page.table.seats[ANN].speaking);
  await cy.tap("hunch-fishy");
  await cy.sees("[data-control=hunch-fishy][aria-pressed=true]");
  bo.say(`bull ${bo.view.claim.id}`);
  await cy.sees(".hunch-verdict.right");
});

// Thumbs, lag, neighbours and screen readers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest, LAPTOP } from "./harness/browser.js";
import { appGuest, host, until } from "./harness/deckhand.js";
import { assertAlike } from "./harness/pictures.js";
import { dealtTable, pick, playOne, playUntil } from "./harness/play.js";
import { relay } from "./harness/relay.js";

const [ANN, BO, CY] = [0, 1, 2];

test("a touch that began before the next play does not call that play", async (t) => {
  const table = await dealtTable(t);
  const { ann, cy } = table;
  await playUntil(table, (view) => view.claim?.seat === ANN);
  const meant = ann.view.claim.id;
  await cy.control("bull").filter({ hasText: "Ann" }).waitFor();
  await cy.touchDown(await cy.middleOf(cy.ready("bull")));
  await playOne(table);
  await cy.ready("bull").filter({ hasText: "Bo" }).waitFor();
  await cy.touchUp();
  await cy.page.locator(".notice", { hasText: /too late/i }).waitFor();
  assert.deepEqual(cy.actions("bull"), [{ type: "bull", claim: meant }]);
  assert.equal(ann.view.reveal, null);
  assert.equal(ann.view.claim.seat, BO);
});

test("the screen lights up for your turn, as a muted iPhone gives no other sign", async (t) => {
  const table = await dealtTable(t);
  await playUntil(table, (view) => view.turn === BO);
  await table.cy.page.evaluate(() => {
    const beacon = document.getElementById("beacon");
    const animate = beacon.animate.bind(beacon);
    beacon.animate = (...how) => (window.lit = animate(...how));
  });
  await playOne(table);
  await table.cy.page.waitForFunction(() =>
    window.lit?.effect.getKeyframes().some((key) => key.opacity === "1"),
  );
});

test("with 2 s of lag a double tap counts once, and the first shows at once", async (t) => {
  const ann = await host(t, "--browsers", "--hold", "0");
  const bo = await appGuest(t, "Bo", ann.view.link);
  const wifi = await relay(t, ann.view.link);
  const cy = await Guest.create(t);

  async function tapTwice(id, done) {
    const { x, y } = await cy.middleOf(cy.ready(id));
    // Noted in the page as the finger lifts, so before any answer can have come.
    await cy.control(id).evaluate((button) => {
      const note = () => (window.shownAsTaken = getComputedStyle(button, "::after").content !== "none");
      addEventListener("pointerup", note, { once: true });
      window.shownAsTaken = false;
    });
    wifi.lagMs = 1000;
    await Promise.all([cy.page.touchscreen.tap(x, y), cy.page.touchscreen.tap(x, y)]);
    assert.ok(await cy.page.evaluate(() => window.shownAsTaken));
    await until(done);
    wifi.lagMs = 0;
  }

  await cy.visit(wifi.link);
  await cy.page.getByRole("textbox").fill("Cy");
  await tapTwice("play-here", () => cy.count(".lobby"));
  assert.equal(cy.actions("play_here").length, 1);
  assert.equal(ann.view.seats.length, 3);

  ann.say("start");
  await until(() => ann.view.phase === "playing");
  await playUntil({ ann, bo, cy }, (view) => view.turn === CY);
  const [{ pile }, plays] = [ann.view, cy.actions("play").length];
  await pick(cy, null);
  await tapTwice("play", () => cy.count("[data-kind=claim]"));
  assert.equal(cy.actions("play").length, plays + 1);
  assert.equal(ann.view.pile, pile + 1);
});

test("selection and focus stay when another player rejoins, and a claim is spoken once", async (t) => {
  const table = await dealtTable(t, { device: LAPTOP });
  const { ann, bo, cy } = table;
  await playUntil(table, (view) => view.turn === ANN);
  await cy.page.locator(".stack").first().focus();
  await cy.page.keyboard.press("Enter");
  await cy.page.keyboard.press("ArrowRight");
  await cy.page.keyboard.press("Space");
  await until(async () => (await cy.count(".tray button")) === 2);
  const focused = await cy.page.locator(".stack:focus").elementHandle();
  const picked = await cy.page.locator(".tray").ariaSnapshot();

  await bo.kill();
  await cy.sees(".chip.away");
  await bo.run("resume");
  await until(async () => (await cy.count(".chip.away")) === 0);
  await cy.page.getByRole("log").evaluate((log) => log.replaceChildren());
  ann.say(`play ${ann.view.hand.slice(0, 3).join(" ")}`);
  await cy.sees("#spoken p");
  const sentences = await cy.page.locator("#spoken p").allTextContents();
  assert.equal(sentences.length, 1);
  assert.match(sentences[0], /Ann\W* claims three/);
  assert.ok(await focused.evaluate((stack) => stack === document.activeElement));
  assert.equal(await cy.page.locator(".tray").ariaSnapshot(), picked);
});

test("a sheet takes the focus and gives it back, and Escape and Back close it", async (t) => {
  const { cy } = await dealtTable(t, { device: LAPTOP });
  for (const close of [
    () => cy.page.keyboard.press("Escape"),
    () => cy.page.evaluate(() => history.back()),
  ]) {
    await cy.page.locator("button.menu").press("Enter");
    await cy.sees(".sheet :focus");
    await cy.page.keyboard.press("2");
    await close();
    await cy.sees("button.menu:focus");
    assert.equal(await cy.count(".sheet"), 0);
  }
  assert.deepEqual(cy.actions("pick"), []);
});

test("a lie looks and sounds like the truth, to a neighbour and to the table", async (t) => {
  const table = await dealtTable(t);
  const { ann, cy } = table;
  const stacks = () => cy.screen.page.table.hand.stacks.map((stack) => stack.id);
  const trueStack = () => `stack-${ann.view.rank}`;
  const falseStack = () => stacks().find((id) => id !== trueStack());
  await playUntil(table, (view) => view.turn === CY && stacks().includes(trueStack()));
  await cy.sees("[data-kind=your_turn]");
  assert.equal(await cy.count(".marked"), 0);

  async function glance() {
    await cy.settle();
    return [await cy.page.locator(".table").screenshot(), await cy.page.locator(".moves").screenshot()];
  }
  await pick(cy, falseStack());
  const lying = await glance();
  await cy.page.locator(".tray button").tap();
  await until(async () => (await cy.count(".tray button")) === 0);
  await pick(cy, trueStack());
  for (const [part, picture] of (await glance()).entries()) assertAlike(picture, lying[part]);

  const face = cy.page.locator(".tray .front");
  assert.equal(await face.isVisible(), false);
  await cy.touchDown(await cy.middleOf(cy.page.locator(".tray button")));
  await face.waitFor();
  await cy.touchUp();
  await face.waitFor({ state: "hidden" });
  assert.equal(cy.actions("unpick").length, 1, "peeking put the card back");

  async function playAndListen() {
    const [before, { pile }] = [cy.frames.length, ann.view];
    await cy.tap("play");
    await until(() => ann.view.pile > pile && cy.screen.page.table.stage.kind === "claim");
    const cues = cy.frames.slice(before).flatMap((frame) => frame.cues);
    return cues.map((cue) => ({ ...cue, text: undefined }));
  }
  const truth = await playAndListen();
  await playUntil(table, (view) => view.turn === CY);
  await pick(cy, falseStack());
  assert.deepEqual(await playAndListen(), truth);
  assert.ok(truth.some((cue) => cue.type === "hear"));
});

test("a hidden hand shows only while it is held", async (t) => {
  const { cy } = await dealtTable(t);
  const face = cy.page.locator(".stack .front").first();
  await cy.tap("hide-hand");
  await face.waitFor({ state: "hidden" });
  assert.equal(await cy.count(".badge:visible"), 0);
  await cy.touchDown(await cy.middleOf(cy.page.locator(".stack").first()));
  await face.waitFor();
  await cy.touchUp();
  await face.waitFor({ state: "hidden" });
  assert.deepEqual(cy.actions("pick"), []);
});

test("a thumb that is on its way when last call or a reveal begins lands on nothing new", async (t) => {
  const table = await dealtTable(t, { hold: "0.05" });
  const { ann, bo, cy } = table;
  await playUntil(table, (view) => view.turn === BO);
  while (bo.view.hand.length > 4) {
    await until(() => bo.view.can.includes("play"));
    bo.say(`play ${bo.view.hand.slice(0, 4).join(" ")}`);
    await until(() => ann.view.turn === CY);
    await playUntil(table, (view) => view.turn === BO);
  }
  await until(() => bo.view.can.includes("play"));
  const moves = await cy.page.locator(".moves").boundingBox();
  await cy.touchDown(await cy.middleOf(cy.control("play")));
  const [seen, sent] = [cy.frames.length, cy.actions("play").length];
  bo.say(`play ${bo.view.hand.join(" ")}`);
  const pass = await cy.ready("pass").boundingBox();
  await cy.touchUp();
  assert.ok(pass.y + pass.height < moves.y);
  assert.deepEqual(await cy.page.locator(".moves").boundingBox(), moves);
  const first = cy.frames.slice(seen).find((frame) => frame.screen.page.table.pass);
  assert.equal(first.screen.page.table.pass.action, null, "Pass takes taps from its first moment");

  // The thumb goes down on Pass, and the reveal takes Pass away.
  await cy.touchDown(await cy.middleOf(cy.control("pass")));
  ann.say(`bull ${ann.view.claim.id}`);
  await cy.sees("[data-kind=reveal]");
  await cy.touchUp();
  await cy.tap("hide-hand");
  await until(() => cy.actions("hide_hand").length === 1);
  assert.deepEqual(ann.view.passed, []);
  assert.deepEqual([cy.actions("play").length, cy.actions("bull").length], [sent, 0]);
});

test("with 120 ms of lag, keys count in the order typed", async (t) => {
  let wifi;
  const through = async (link) => (wifi = await relay(t, link)).link;
  const table = await dealtTable(t, { device: LAPTOP, through });
  const { ann, cy } = table;
  await playUntil(table, (view) => view.turn === CY);
  await cy.sees("[data-kind=your_turn]");
  const [kept, unwanted, also] = cy.screen.page.table.hand.stacks;
  const { pile } = ann.view;
  await cy.page.keyboard.press(kept.keys[0]);
  await cy.sees(".tray button");
  wifi.lagMs = 120;
  for (const key of [unwanted.keys[0], "Backspace", also.keys[0], "Enter"]) await cy.page.keyboard.press(key);
  await until(() => ann.view.pile === pile + 2);
  ann.say(`bull ${ann.view.claim.id}`);
  await until(() => ann.view.reveal);
  assert.deepEqual(
    ann.view.reveal.cards.map((card) => card.slice(0, -1)),
    [kept.top.rank, also.top.rank],
  );
});

test("word of a lost link covers neither the seats nor the menu", async (t) => {
  const { ann, cy } = await dealtTable(t);
  await ann.kill();
  const notice = await cy.page.locator(".notice.offline").boundingBox();
  const seats = await cy.page.locator(".seats").boundingBox();
  assert.ok(notice.y > seats.y + seats.height);
});

// A seat outlives the page, the network and the host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest, seated } from "./harness/browser.js";
import { host, until } from "./harness/deckhand.js";
import { dealtTable, pick, playToTheEnd, playUntil } from "./harness/play.js";
import { relay } from "./harness/relay.js";

test("a reload and a second tab return to the same seat", async (t) => {
  const { ann, cy } = await dealtTable(t);
  const hand = await cy.hand();
  await cy.page.reload();
  await cy.sees(".playing");
  assert.deepEqual(await cy.hand(), hand);

  const tab = await cy.newTab();
  await cy.visit(new URL("/", ann.view.link).href, tab);
  await tab.locator(".playing").waitFor();
  assert.deepEqual(await cy.hand(tab), hand);
  await tab.locator(".stack[data-ready]").first().tap();
  await cy.sees(".tray button");
  await tab.close();
  await pick(cy, null);
  assert.equal(ann.view.seats.length, 3);
  await until(() => ann.seat("Cy").present);
});

test("with storage blocked a reload still finds the seat", async (t) => {
  const ann = await host(t, "--browsers");
  const cy = await Guest.create(t);
  await cy.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await cy.askToPlay(ann.view.link, "Cy");
  await cy.sees(".lobby");
  await cy.page.reload();
  await cy.sees(".lobby");
  assert.equal(ann.view.seats.length, 2);
});

test("both ends notice a silent link, and taps made meanwhile are not sent later", async (t) => {
  let wifi;
  const { ann, cy } = await dealtTable(t, { through: async (link) => (wifi = await relay(t, link)).link });
  const hand = await cy.hand();
  wifi.silent = true;
  await cy.sees(".notice.offline");
  await until(() => !ann.seat("Cy").present);
  assert.deepEqual(await cy.axeViolations(), []);
  await cy.page.locator(".stack").first().tap({ force: true });

  wifi.silent = false;
  await cy.page.evaluate(() => dispatchEvent(new Event("online")));
  await cy.sees("[data-link=live]");
  await until(() => ann.seat("Cy").present);
  assert.deepEqual(cy.actions("pick"), []);
  assert.deepEqual(await cy.hand(), hand);
});

test("a tap that is caught in a stall counts once, whether or not the host heard it", async (t) => {
  let wifi;
  const { cy } = await dealtTable(t, { through: async (link) => (wifi = await relay(t, link)).link });
  const { stacks } = cy.screen.page.table.hand;
  const { id } = stacks.find((stack) => stack.badge);
  for (const [picked, oneWay] of [true, false].entries()) {
    await cy.ready(id).waitFor();
    Object.assign(wifi, { silent: true, oneWay });
    await cy.tap(id);
    await cy.sees(".notice.offline");
    wifi.silent = false;
    await cy.sees("[data-link=live]");
    // Taps are taken in order, so the menu opens after any repeat.
    await cy.tap("menu");
    await cy.sees(".sheet");
    assert.equal(cy.screen.page.table.tray.cards.length, picked + 1);
    await cy.page.keyboard.press("Escape");
    await until(() => !cy.screen.sheet);
  }
});

test("a browser whose WebSockets never open plays a whole game, through a reload and an outage", async (t) => {
  let wifi;
  const through = async (link) => (wifi = Object.assign(await relay(t, link), { stallsSockets: true })).link;
  const { ann, bo, cy } = await dealtTable(t, { through });
  const hand = await cy.hand();
  await cy.page.reload();
  await cy.sees("[data-link=live] .playing");
  wifi.silent = true;
  await cy.sees("[data-link=offline]");
  await until(() => !ann.seat("Cy").present);
  const socketsTried = wifi.socketsStalled;
  wifi.silent = false;
  await cy.sees("[data-link=live]");
  assert.deepEqual(await cy.hand(), hand);
  assert.equal(wifi.socketsStalled, socketsTried);

  ann.playOn();
  bo.playOn();
  await playToTheEnd(cy);
  await cy.sees(".outcome");
  ann.say("quit");
  await cy.sees("[data-link=ended]");
});

test("Try again shows that it is trying, and says so when it has failed", async (t) => {
  const ann = await host(t, "--browsers");
  const cy = await seated(t, ann.view.link, "Cy");
  ann.say("quit");
  await cy.sees("[data-link=ended]");
  const trying = cy.page.locator("[data-control=try-again][aria-busy]").waitFor();
  await cy.control("try-again").tap();
  await trying;
  await cy.page.getByRole("alert").getByText("That did not work").waitFor();
  assert.equal(await cy.count("[aria-busy]"), 0);
});

test("a page whose table has closed reaches the next, though its WebSockets have stopped opening", async (t) => {
  const ann = await host(t, "--browsers");
  const wifi = await relay(t, ann.view.link);
  const cy = await seated(t, wifi.link, "Cy");
  ann.say("quit");
  await cy.sees("[data-link=ended]");
  const { port, hash } = new URL((await host(t, "--browsers")).view.link);
  Object.assign(wifi, { hostPort: Number(port), stallsSockets: true });
  await cy.page.evaluate((fragment) => (location.hash = fragment), hash);
  await cy.sees("[data-link=live]");
});

test("a page that slept wakes in its seat, and sees what it missed", async (t) => {
  const table = await dealtTable(t);
  const { ann, cy } = table;
  await playUntil(table, (view) => view.turn === 0);
  await cy.sleep();
  await until(() => !ann.seat("Cy").present);
  await playUntil(table, (view) => view.turn === 2);
  await cy.wake();
  await cy.sees("[data-link=live] [data-kind=your_turn]");
  await until(() => ann.seat("Cy").present);
});

test("the game goes on when a killed host is resumed", async (t) => {
  const table = await dealtTable(t);
  const { ann, bo, cy } = table;
  await playUntil(table, (view) => view.pile >= 3 && view.turn === 2);
  await cy.sees("[data-kind=your_turn]");
  const hand = await cy.hand();
  await ann.kill();
  await cy.sees(".notice.offline");
  await ann.run("resume");
  await cy.sees("[data-link=live] [data-kind=your_turn]");
  assert.deepEqual(await cy.hand(), hand);
  await playUntil(table, (view) => view.turn === 0);
  await until(() => bo.view.pile === ann.view.pile);
});

test("offline, a sheet or a question can be closed in every way, stays closed, and Back stays on the page", async (t) => {
  let wifi;
  const { cy } = await dealtTable(t, { through: async (link) => (wifi = await relay(t, link)).link });
  const goBack = () => cy.page.evaluate(() => history.back());
  for (const [open, close] of [
    [["menu"], () => cy.tap("close")],
    [["menu", "leave"], goBack],
  ]) {
    for (const control of open) await cy.tap(control);
    await cy.sees(open.length === 1 ? ".sheet" : ".prompt");
    wifi.silent = true;
    await cy.sees("[data-link=offline]");
    await close();
    await until(async () => (await cy.count(".veil")) === 0);
    await goBack();
    wifi.silent = false;
    await cy.sees("[data-link=live] .playing");
    await until(() => !cy.screen.sheet && !cy.screen.prompt);
    assert.equal(await cy.count(".veil"), 0);
  }
});

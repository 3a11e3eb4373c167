// The page follows its table from host to host. cli/tests/lan/following.rs does that between real addresses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest, TV, seated } from "./harness/browser.js";
import { appGuest, host, until } from "./harness/deckhand.js";
import { dealtTable, pick, playUntil } from "./harness/play.js";

const addressOf = (app) => new URL(app.view.link).host;
const stored = (guest, name) => guest.page.evaluate((name) => localStorage.getItem(`deckhand-${name}`), name);

async function handOver(from, to) {
  from.say(`handover ${to.view.you}`);
  await until(() => to.view.host === to.view.you && to.seat("Cy")?.present);
}

const hasMoved = (guest, to) => guest.page.waitForURL((url) => url.host === addressOf(to));

/** Runs in the page. Its socket fails at once, so the page polls. */
function breakSockets() {
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 3;
    constructor() {
      setTimeout(() => this.onclose?.());
    }
    close() {}
  };
}

for (const polls of [false, true]) {
  test(`a page that ${polls ? "polls" : "has a socket"} plays on through a handover, and then moves`, async (t) => {
    const { ann, bo, cy } = await dealtTable(t);
    cy.mayFollow();
    if (polls) await cy.page.addInitScript(breakSockets).then(() => cy.page.reload());
    await cy.sees(".stack");
    const [hand, key, first] = [await cy.hand(), await stored(cy, "key"), cy.page.url()];
    await cy.tap("hide-hand");
    await until(() => cy.screen.page.table.hand.hidden);
    const seen = cy.frames.length;

    await handOver(ann, bo);
    await ann.kill();
    await cy.sees("[data-link=live] .playing");
    assert.equal(cy.page.url(), first);
    bo.say("end");
    await hasMoved(cy, bo);
    await cy.sees("[data-link=live] .lobby");
    assert.doesNotMatch(cy.page.url(), /~/);
    assert.deepEqual([await stored(cy, "key"), await stored(cy, "name")], [key, "Cy"]);

    await cy.page.reload();
    await cy.sees(".lobby");
    bo.say("start");
    await cy.sees(".playing");
    const tables = cy.frames.slice(seen).flatMap((frame) => frame.screen.page.table ?? []);
    assert.ok(tables.length > 1 && tables.every((table) => table.hand.hidden));
    assert.equal(tables[0].hand.stacks.length, hand.length);
    assert.equal(bo.view.seats.length, 3);
  });
}

test("a page that slept through a handover wakes in its seat, and a table screen follows too", async (t) => {
  const table = await dealtTable(t);
  const { ann, bo, cy } = table;
  const tv = await Guest.create(t, TV);
  await tv.visit(new URL("/", ann.view.link).href);
  await tv.tap("be-screen");
  await ann.answer("screen", "yes");
  await tv.sees(".playing.table-screen");
  for (const guest of [cy, tv]) guest.mayFollow();
  const hand = await cy.hand();
  await cy.sleep();
  ann.say("handover 1");
  await until(() => bo.view.host === 1 && bo.seat("Ann").present);
  await cy.wake();
  await until(() => bo.seat("Cy").present);
  await cy.sees("[data-link=live]");
  assert.deepEqual(await cy.hand(), hand);
  await playUntil(table, (view) => view.turn === 2);
  await ann.kill();
  await pick(cy, null);
  bo.say("end");
  await tv.sees("[data-link=live] .lobby.table-screen");
});

test("the link by which a page moved opens nothing a second time", async (t) => {
  const ann = await host(t, "--browsers");
  const bo = await appGuest(t, "Bo", ann.view.link);
  const cy = await seated(t, ann.view.link, "Cy");
  cy.mayFollow();
  await cy.page.addInitScript(() => (window.firstUrl = location.href));
  await handOver(ann, bo);
  await hasMoved(cy, bo);
  await cy.sees(".lobby");
  const url = await cy.page.evaluate(() => window.firstUrl);
  assert.match(url, /~/);
  assert.ok(!url.includes(await stored(cy, "key")));

  const finder = await Guest.create(t);
  await finder.visit(url);
  await finder.sees(".home");
  assert.notEqual(await stored(finder, "key"), await stored(cy, "key"));
});

test("a key that is brought along takes on the seat that the one before it had at that address", async (t) => {
  const bo = await host(t, "--browsers");
  const cy = await seated(t, bo.view.link, "Cy");
  const brought = "7".repeat(64);
  await cy.page.evaluate((key) => {
    localStorage.setItem("deckhand-former-keys", localStorage.getItem("deckhand-key"));
    localStorage.setItem("deckhand-key", key);
  }, brought);
  await cy.page.reload();
  await cy.sees(".lobby");
  assert.equal(bo.view.seats.length, 2);
});

test("the page says nothing to another device at an address that it was given", async (t) => {
  const { ann, bo, cy } = await dealtTable(t);
  const other = await host(t, "--browsers");
  // As if Bo's address had passed to a stranger's device.
  await cy.page.evaluate((address) => {
    const [{ fetch, WebSocket }, home] = [window, location.host];
    const divert = (url) => (url.includes(home) ? url : url.replace(/\/\/[^/]+/, `//${address}`));
    window.fetch = (url, options) => fetch(divert(url), options);
    window.WebSocket = new Proxy(WebSocket, { construct: (_, [url]) => new WebSocket(divert(url)) });
  }, addressOf(other));
  cy.mayFollow();
  const opened = cy.page.waitForEvent("websocket", (socket) => socket.url().includes(addressOf(other)));
  await Promise.all([ann.kill(), bo.kill()]);
  const socket = await opened;
  let hellos = 0;
  socket.on("framesent", ({ payload }) => (hellos += payload.length > 32));
  await socket.waitForEvent("close");
  assert.equal(hellos, 0);
  await cy.sees("[data-link=offline] .playing");
});

test("a page that has lost its key with its address is offered its seat, with the new host's approval", async (t) => {
  const { ann, bo, cy } = await dealtTable(t);
  const hand = await cy.hand();
  ann.say("handover 1");
  await until(() => bo.view.host === 1);
  await ann.kill();
  await cy.visit(bo.view.link);
  await cy.tap("ask-for-seat-2");
  await bo.answer("seat", "yes");
  await cy.sees(".playing");
  assert.ok(cy.screen.page.table.hand.hidden);
  await cy.tap("hide-hand");
  await until(async () => String(await cy.hand()) === String(hand));
  assert.equal(bo.view.seats.length, 3);
});

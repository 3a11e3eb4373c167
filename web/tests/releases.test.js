// A browser that played with an earlier release comes back to its host, which has been updated.
// core/fixtures/releases/README.md says what is stored.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Guest } from "./harness/browser.js";
import { WEB, resumedFrom, until } from "./harness/deckhand.js";

/** As in cli/tests/releases, whose guests would otherwise find this copy of their host. Node has no flock. */
async function lock(table) {
  const file = join(tmpdir(), `deckhand-${process.env.USER ?? ""}-${table.replace("/", "-")}.lock`);
  const holder = spawn("perl", ["-e", 'open F, ">", shift; flock F, 2; syswrite STDOUT, "!"; <STDIN>', file]);
  await once(holder.stdout, "data");
  return () => holder.stdin.end();
}

async function browserWith(t, storage) {
  const guest = await Guest.create(t);
  await guest.page.addInitScript((stored) => {
    if (localStorage.length === 0) Object.assign(localStorage, stored);
  }, storage);
  return guest;
}

async function comeBack(t, table) {
  const folder = join(WEB, "../core/fixtures/releases", table);
  const stored = (name) => JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
  const unlock = await lock(table);
  const resuming = resumedFrom(t, "Ann", join(folder, "host"));
  // After the host's own end.
  t.after(unlock);
  const host = await resuming;

  const cy = await browserWith(t, stored("browser-storage"));
  // If another test has the saved port, the host's link names that one until it has found its own.
  let link;
  await until(async () => {
    if (link !== host.view.link) await cy.visit((link = host.view.link)).catch(() => {});
    return cy.count(".playing");
  });
  await until(() => host.seat("Cy").present);
  assert.deepEqual(host.view.watchers, stored("host").watchers);
  assert.equal(host.seat("Cy").cards, stored("browser-hand").length);

  // The old secret has crossed the network in the clear, so the seat is now the browser's key's alone.
  const eavesdropper = await browserWith(t, stored("browser-storage"));
  await eavesdropper.visit(link);
  await until(() => eavesdropper.frames.length > 0);
  assert.equal(eavesdropper.screen.page.type, "home");
  return cy;
}

for (const table of ["cbd9d25/table", "c3dcb2f/house"]) {
  test(`the browser of ${table} gets its seat back`, async (t) => {
    await comeBack(t, table);
  });
}

test("the browser of c3dcb2f/table gets its seat back, with its own choices", async (t) => {
  const cy = await comeBack(t, "c3dcb2f/table");
  await cy.sees("html[lang=fr]");
  await until(() => cy.screen.page.table.hand.hidden);
  await cy.tap("menu");
  await cy.control("sound").and(cy.page.locator("[aria-pressed=false]")).waitFor();
  await cy.control("hints").and(cy.page.locator("[aria-pressed=true]")).waitFor();
});

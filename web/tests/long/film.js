// Films a browser guest through a whole game of six at the default pace, and lists its best call for ffmpeg.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { seated } from "../harness/browser.js";
import { TARGET, host } from "../harness/deckhand.js";

const FOLDER = join(TARGET, "film");
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const LONGEST_MS = 20 * 60_000;
const [BEFORE_MS, AFTER_MS] = [13_000, 4_000];

/** The truth if there is any, and else one card. Has a hunch about each claim, and calls every last call. */
async function move(guest, table) {
  const held = table.hand.stacks.filter((stack) => stack.action);
  const due = held.find((stack) => stack.marked) ?? (table.tray.cards.length > 0 ? null : held[0]);
  const turn = table.stage.kind === "your_turn" && (due?.id ?? (table.play.action && "play"));
  const hunch = table.stage.hunches.filter(({ action }) => action)[table.heap.length % 2];
  const id = table.pass?.action ? "bull" : turn || hunch?.id;
  // The table may have moved on since this frame.
  if (id)
    await guest
      .ready(id)
      .tap({ timeout: 1000 })
      .catch(() => {});
}

test("a game of six", { timeout: LONGEST_MS }, async (t) => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const ann = await host(t, "--browsers", "--bots", "4");
  const cy = await seated(t, ann.view.link, "Cy", PHONE);
  for (const id of ["menu", "hints", "close"]) await cy.tap(id);

  const frames = [];
  cy.devtools.on("Page.screencastFrame", ({ data, sessionId, metadata }) => {
    const frame = { file: `${String(frames.length).padStart(5, "0")}.png`, ms: metadata.timestamp * 1000 };
    const table = cy.screen.page.table;
    frames.push({
      ...frame,
      kind: table?.stage.kind ?? cy.screen.page.type,
      mood: table?.stage.mood,
      heap: table?.heap.length ?? 0,
    });
    writeFileSync(join(FOLDER, frame.file), Buffer.from(data, "base64"));
    cy.devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await cy.devtools.send("Page.startScreencast", { format: "png", everyNthFrame: 2 });
  ann.say("start");
  ann.say("auto on");
  while (!cy.screen.page.result && !cy.screen.page.lie && !t.signal.aborted) {
    await sleep(450);
    if (cy.screen.page.table) await move(cy, cy.screen.page.table);
  }
  await sleep(AFTER_MS);
  await cy.tap("gloat").catch(() => {});
  await sleep(AFTER_MS);
  await cy.devtools.send("Page.stopScreencast");
  writeFileSync(join(FOLDER, "frames.json"), JSON.stringify(frames));

  const [best] = frames.filter(({ mood }) => mood === "caught").sort((a, b) => b.heap - a.heap);
  const scene = frames.filter(({ ms }) => ms > best.ms - BEFORE_MS && ms < best.ms + AFTER_MS);
  const seconds = (index) => ((scene[index + 1]?.ms ?? best.ms + AFTER_MS) - scene[index].ms) / 1000;
  const lines = scene.map(({ file }, index) => `file ${file}\nduration ${seconds(index).toFixed(3)}\n`);
  writeFileSync(join(FOLDER, "scene.txt"), lines.join(""));
});

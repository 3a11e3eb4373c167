// A table screen in the Chromium of an old TV, driven by a remote's keys, through a real game's reveal.
// scripts/old-engines runs it. Pictures go to target/screenshots/old-engines.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { PATIENCE_MS, TARGET, host, sampleScreens, until } from "../harness/deckhand.js";
import "../harness/fonts.js";
import { standIn } from "../harness/stand-in.js";

const DEBUGGING = "127.0.0.1:9222";
/** Longer than any motion but the confetti's. */
const SETTLING_MS = 900;
const STAMPING_MS = 450;
const QT_OF_CHROMIUM = { 69: "PyQt5", 94: "PyQt6" };
/** A window that saves a picture of itself under each path that it is sent. */
const viewer = (qt) => `
from ${qt} import QtCore, QtWebEngineWidgets, QtWidgets
app = QtWidgets.QApplication(["tv"])
view = QtWebEngineWidgets.QWebEngineView()
view.resize(1280, 720)
view.setHtml("")
view.show()
paths = QtCore.QSocketNotifier(0, QtCore.QSocketNotifier.Type.Read)
paths.activated.connect(lambda *_: print(view.grab().save(input()), flush=True))
app.exec()`;
const ON_A_PHONE = [
  "home",
  "lobby-guest",
  "your-turn",
  "ten-players",
  "reveal",
  "neighbours",
  "result-guest",
  "menu",
];

/** Does it to the window under the pointer, since there is no window manager to choose one. */
async function withWindow(command, ...rest) {
  const xdotool = (...words) => execFileSync("xdotool", words, { timeout: PATIENCE_MS });
  const [, window] = /window:(\d+)/.exec(xdotool("mousemove", "2", "2", "getmouselocation"));
  xdotool(command, window, ...rest);
  await sleep(SETTLING_MS);
}

const press = (key) => withWindow("windowfocus", "key", key);

/** Runs in the page. A frame that comes late counts for little, so a busy computer waits longer. */
async function drawFor(ms) {
  for (let [left, before] = [ms, performance.now()]; left > 0;) {
    const now = await new Promise(requestAnimationFrame);
    left -= Math.min(now - before, 100);
    before = now;
  }
}

/** Qt's copy of that Chromium. Playwright cannot drive one so old, so this speaks its protocol itself. */
async function oldChromium(t, version) {
  const python = spawn(
    join(process.env.TOOLS, `chromium-${version}/bin/python`),
    ["-c", viewer(QT_OF_CHROMIUM[version])],
    {
      stdio: ["pipe", "pipe", "ignore"],
      env: { ...process.env, QTWEBENGINE_DISABLE_SANDBOX: "1", QTWEBENGINE_REMOTE_DEBUGGING: DEBUGGING },
    },
  );
  const exited = once(python, "exit");
  t.after(() => python.kill() && exited);
  const pages = () =>
    fetch(`http://${DEBUGGING}/json`).then(
      (response) => response.json(),
      () => [],
    );
  const socket = new WebSocket((await until(async () => (await pages())[0])).webSocketDebuggerUrl);
  socket.on("error", () => {});
  await once(socket, "open");
  const [answers, faults] = [[], []];
  t.after(() => assert.deepEqual(faults, []));
  socket.on("message", (text) => {
    const { id, method, params, result, error } = JSON.parse(text);
    if (method === "Runtime.exceptionThrown") faults.push(params.exceptionDetails.exception.description);
    answers[id]?.(result ?? Promise.reject(new Error(error.message)));
  });
  const call = (method, params) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: answers.push(resolve) - 1, method, params })));
  await call("Runtime.enable");
  const run = async (expression) =>
    (await call("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  async function savePicture(path) {
    python.stdin.write(`${path}\n`);
    assert.match(String(await once(python.stdout, "data")), /True/);
  }
  return {
    call,
    run,
    savePicture,
    sees: (selector) => run(`document.querySelector("${selector}") !== null`),
  };
}

for (const version of Object.keys(QT_OF_CHROMIUM)) {
  test(`Chromium ${version}`, { timeout: 300_000 }, async (t) => {
    const ann = await host(t, "--bots", "5", "--hold", "1", "--match", "3");
    const { call, run, sees, savePicture } = await oldChromium(t, version);
    assert.match(await run("navigator.userAgent"), new RegExp(`Chrome/${version}\\.`));
    const directory = join(TARGET, "screenshots/old-engines");
    mkdirSync(directory, { recursive: true });
    async function photograph(name, ms = SETTLING_MS) {
      const path = join(directory, `${version}-${name}.png`);
      // Chromium 69 cannot say which animations are running.
      await call("Runtime.evaluate", { expression: `(${drawFor})(${ms})`, awaitPromise: true });
      await savePicture(path);
    }

    await call("Page.navigate", { url: new URL(ann.view.link).origin });
    await until(async () => {
      const focused = await run("document.activeElement.dataset.control || document.activeElement.id");
      if (focused === "be-screen") return true;
      await press(focused === "name" ? "Down" : "Right");
    });
    await press("Return");
    await ann.answer("screen", "yes");
    await until(() => sees(".table-screen.lobby"));
    await photograph("live-lobby");

    ann.say("start");
    ann.playOn();
    // A busy computer can miss the moment, and then waits for another.
    const widths = await until(async () => {
      await until(() => ann.view.pile >= 4 && ann.view.can.includes("bull"), 120_000);
      ann.say(`bull ${ann.view.claim.id}`);
      await until(() => sees(".face-off .stamp"));
      await photograph("live-reveal", STAMPING_MS);
      const faces = `[...document.querySelectorAll(".face-off .up > .front")]`;
      const found = await run(`${faces}.map((face) => face.getBoundingClientRect().width)`);
      return found.length > 0 && found;
    }, 120_000);
    assert.ok(
      widths.every((width) => width > 80),
      `the cards are ${widths} wide`,
    );

    const easel = await standIn(t, ann.view.link);
    await call("Page.navigate", { url: easel.link });
    await until(() => easel.isOpen);
    const samples = sampleScreens("en");
    for (const name of [
      ...Object.keys(samples).filter((name) => samples[name].table_screen),
      ...ON_A_PHONE,
    ]) {
      if (name === ON_A_PHONE[0]) await withWindow("windowsize", "390", "720");
      easel.show({ screen: samples[name], cues: [], wants: {}, choices: [] });
      await photograph(name);
    }
  });
}

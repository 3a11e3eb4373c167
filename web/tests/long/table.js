// Usage: node table.js PROGRAM PLAYERS WARM_UP_MOVES MOVES CALL_CHANCE
// A table of browsers for scripts/bench: the program hosts and plays, and the others are the page's own
// line, without the drawing. Prints one run as JSON. docs/figures.md gives the method.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Line } from "../../page/line.js";
import { x25519 } from "../../page/noise.js";

const PATIENCE_MS = 30_000;
/** Faster play would exceed what the host allows one page. */
const BETWEEN_MOVES_MS = 10;
const MOST_CARDS_A_PLAY = 4;

const [, , program, ...plan] = process.argv;
const [players, warmUpMoves, moves, callChance] = plan.map(Number);

const news = new EventEmitter();

/** Waits until `probe` gives something truthy, and gives that. */
async function until(probe) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (!probe()) {
    await once(news, "news", { signal }).catch(() => assert.fail(`It never came true: ${probe}`));
  }
  return probe();
}

let chance = 1;
const fraction = () => (chance = (chance * 48271) % 0x7fffffff) / 0x7fffffff;

class Host {
  view = null;
  updates = 0;

  constructor(directory) {
    const options = ["--json", "--loopback", "--browsers", "--seed", "1", "--hold", "0"];
    this.process = spawn(program, ["host", ...options, "--name", "Player 0", "--data-dir", directory]);
    createInterface(this.process.stdout).on("line", (line) => {
      this.view = JSON.parse(line);
      if (this.view.type !== "view") throw new Error(`The host was told ${line}`);
      this.updates += 1;
      news.emit("news");
    });
  }

  say(line) {
    this.process.stdin.write(`${line}\n`);
  }

  /** Gives what makes the move, so that the choosing is not timed. */
  async prepare(move) {
    await until(() => this.view.can.includes(move));
    const { hand, rank, claim } = this.view;
    const due = hand.filter((card) => card.slice(0, -1) === rank).slice(0, MOST_CARDS_A_PLAY);
    return () => this.say(move === "play" ? `play ${due.join(" ") || hand[0]}` : `${move} ${claim.id}`);
  }
}

class Browser {
  screen = null;
  updates = 0;
  /** Frames that did not fit their envelopes. */
  lateFrames = 0;

  constructor(link, name) {
    const { host, origin, hash } = new URL(link);
    const choices = [{ type: "set_name", name }, { type: "play_here" }];
    const hello = { token: hash.slice(1).split(".")[0], languages: ["en"], choices };
    const socket = new WebSocket(`ws://${host}/seat`, { origin });
    this.line = new Line(
      () => ({ key: x25519.keygen(), hello }),
      (bytes) => socket.send(bytes),
    );
    socket.on("upgrade", (response) => (this.connection = response.socket));
    socket.on("open", () => this.line.start());
    socket.on("message", (bytes, isBinary) => isBinary && this.#hear(this.line.receive(bytes)));
  }

  #hear(messages) {
    if (this.screen && messages.every(({ type }) => type === "taken")) this.lateFrames += 1;
    for (const { type, frame } of messages) {
      if (type === "beat") this.line.say({ type });
      if (type !== "frame") continue;
      this.screen = frame.screen;
      this.updates += 1;
    }
    news.emit("news");
  }

  get #table() {
    return this.screen.page.table;
  }

  async prepare(move, rank) {
    if (move === "play") await this.#pick(rank);
    const action = await until(() => this.#table?.[move]?.action);
    return () => this.line.say({ type: "action", action });
  }

  /** One card at a time, as a thumb does. */
  async #pick(rank) {
    await until(() => this.#table?.stage.kind === "your_turn");
    const stacks = () => this.#table.hand.stacks.filter((stack) => stack.action);
    const due = () => stacks().find((stack) => stack.id === `stack-${rank}`);
    for (let stack = due() ?? stacks()[0]; stack; stack = due()) {
      const picked = this.#table.tray.cards.length;
      this.line.say({ type: "action", action: stack.action });
      await until(() => this.#table.tray.cards.length > picked);
    }
  }
}

/** Players are honest where they can be. */
function choose({ claim, turn, passed }) {
  if (!claim) return [turn, "play"];
  const callers = [...Array(players).keys()].filter((seat) => seat !== claim.seat && !passed.includes(seat));
  if (fraction() < callChance) return [callers[Math.floor(fraction() * callers.length)], "bull"];
  return turn === null ? [callers[0], "pass"] : [turn, "play"];
}

/** Gives the time until the last player has what follows from it. */
async function timed(seats, act) {
  const [before, started] = [seats.map((seat) => seat.updates), performance.now()];
  act();
  await until(() => seats.every((seat, place) => seat.updates > before[place]));
  return performance.now() - started;
}

async function play(seats, count) {
  const [host] = seats;
  const delays = [];
  while (delays.length < count) {
    if (["lobby", "over"].includes(host.view.phase)) {
      const command = await until(() => host.view.can.find((can) => can === "start" || can === "rematch"));
      await timed(seats, () => host.say(command));
    }
    const [seat, move] = choose(host.view);
    delays.push(await timed(seats, await seats[seat].prepare(move, host.view.rank)));
    await sleep(BETWEEN_MOVES_MS);
  }
  return delays;
}

async function measure(host) {
  const browsers = [];
  for (let seat = 1; seat < players; seat++) {
    const browser = new Browser(await until(() => host.view?.link), `Player ${seat}`);
    await until(() => browser.screen?.page.lobby && host.view.seats.length > seat);
    browsers.push(browser);
  }
  const total = (figure) => browsers.reduce((sum, browser) => sum + figure(browser), 0);
  const received = () => total((browser) => browser.connection.bytesRead);
  await play([host, ...browsers], warmUpMoves);
  const before = received();
  const delays = await play([host, ...browsers], moves);
  console.error(`${total((one) => one.lateFrames)} of ${total((one) => one.updates)} frames did not fit`);
  return {
    delays_ms: delays,
    bytes_to_a_guest: (received() - before) / browsers.length,
    rss_mib: execFileSync("ps", ["-o", "rss=", "-p", String(host.process.pid)]) / 1024,
  };
}

// The system's temporary directory may be in memory, which would flatter the saving.
const directory = mkdtempSync(join(dirname(program), "table-"));
const host = new Host(directory);
process.on("exit", () => {
  host.process.kill("SIGKILL");
  rmSync(directory, { recursive: true, maxRetries: 5 });
});
process.stdout.write(`${JSON.stringify(await measure(host))}\n`, () => process.exit());

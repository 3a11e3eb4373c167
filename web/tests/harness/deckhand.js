// Real `deckhand --json` processes on this computer.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.TARGET ?? join(WEB, "../target");
export const PATIENCE_MS = 30_000;
const USUAL_PORT = "47913";
/** Beyond this computer only in a network of the tests' own, as scripts/lan-lib.sh makes. */
const NETWORK = process.env.DECKHAND_TEST_LAN ? [] : ["--loopback"];
/** It fixes every deal and every bot. */
const SEED = process.env.DECKHAND_SEED ?? "1";

/** Waits until `probe` gives something truthy, and gives that. */
export async function until(probe, patience = PATIENCE_MS) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(15)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`It never came true: ${probe}`);
}

/** The core's sample screens, by name. */
export function sampleScreens(language) {
  return JSON.parse(execFileSync(join(TARGET, "debug/examples/samples"), [language], { maxBuffer: 1 << 26 }));
}

class Deckhand {
  view = null;
  /** How many views and errors it has written. */
  answers = 0;
  /** Whether it plays its turns by itself. */
  eager = false;
  #name;
  #seed;
  #directory = mkdtempSync(join(tmpdir(), "deckhand-web-"));
  #process;
  #exited;

  constructor(test, name, { files, seed = SEED } = {}) {
    this.#name = name;
    this.#seed = String(seed);
    if (files) cpSync(files, this.#directory, { recursive: true });
    test.after(async () => {
      await this.kill();
      rmSync(this.#directory, { recursive: true });
    });
  }

  async run(...command) {
    const options = [
      "--json",
      ...NETWORK,
      "--seed",
      this.#seed,
      "--name",
      this.#name,
      "--data-dir",
      this.#directory,
    ];
    this.view = null;
    this.#process = spawn(join(TARGET, "debug/deckhand"), [...command, ...options], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#exited = once(this.#process, "exit");
    this.#process.stdin.on("error", () => {});
    createInterface(this.#process.stdout).on("line", (line) => {
      const report = JSON.parse(line);
      this.answers += 1;
      if (report.type !== "view") return;
      this.view = report;
      if (this.eager) this.move();
    });
    await until(() => this.view?.link && this.view.seats.length > 0);
    return this;
  }

  say(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  async answer(kind, word) {
    await until(() => this.view.question?.kind === kind);
    this.say(word);
    await until(() => this.view.question?.kind !== kind);
  }

  async kill() {
    this.#process?.kill("SIGKILL");
    await this.#exited;
  }

  /** Plays what it holds of the rank, or else lies with one card, and passes at last call. */
  move() {
    const { can, hand, rank, claim } = this.view;
    const honest = hand.filter((card) => card.slice(0, -1) === rank).slice(0, 4);
    if (can.includes("pass")) this.say(`pass ${claim.id}`);
    else if (can.includes("skip") && honest.length === 0) this.say("skip");
    else if (can.includes("play")) this.say(`play ${honest.join(" ") || hand[0]}`);
  }

  playOn() {
    this.eager = true;
    this.move();
  }

  seat(name) {
    return this.view.seats.find((seat) => seat.name === name);
  }
}

/** Never on the usual port, which another test's host would take as soon as this one is killed. */
export async function seededHost(test, name, seed, ...options) {
  const deckhand = await new Deckhand(test, name, { seed }).run("host", ...options);
  const isUsual = new URL(deckhand.view.link).port === USUAL_PORT;
  return isUsual ? seededHost(test, name, seed, ...options) : deckhand;
}

export function namedHost(test, name, ...options) {
  test.diagnostic(`DECKHAND_SEED=${SEED}`);
  return seededHost(test, name, SEED, ...options);
}

export const host = (test, ...options) => namedHost(test, "Ann", ...options);
export const appGuest = (test, name, link) => new Deckhand(test, name).run("join", link);
export const resumedFrom = (test, name, files) => new Deckhand(test, name, { files }).run("resume");

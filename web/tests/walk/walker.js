// One browser guest who taps at random, and notes whatever would go wrong under a thumb.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Guest } from "../harness/browser.js";
import { TARGET, until } from "../harness/deckhand.js";
import { Company } from "./company.js";
import { Dice, randomWindow } from "./dice.js";
import { sightFaults, tapAgainAtOnce } from "./in-page.js";
import { offered, outlineOf, weightOf } from "./offers.js";

const LANGUAGES = ["en", "de", "es", "fr"];
/** How many windows a screen is seen in: the first time that it offers what it does, and later. */
const [NEW_LOOKS, LATER_LOOKS] = [6, 1];
/** Two taps on a stack pick two cards, and two on the tray put two back. */
const REPEATING = ["pick", "unpick"];
const GUARD_MS = 550;
const ANSWER_MS = 10_000;

const eventually = (probe) => until(probe, ANSWER_MS).catch(() => false);

export class Walker {
  /** Each kind of fault, and where it was first seen. */
  faults = new Map();
  /** The pages, stages and sheets that were checked, and the actions that were tapped. */
  met = new Set();
  #step = 0;
  #window;
  #offersSeen = new Set();

  static async create(test, seed) {
    const walker = new Walker();
    walker.seed = seed;
    walker.dice = new Dice(seed);
    walker.company = await Company.create(test, seed, walker.dice);
    const locale = walker.dice.oneOf(LANGUAGES);
    walker.description = `${walker.company.description}, ${locale}`;
    walker.guest = await Guest.create(test, { hasTouch: true, locale });
    await walker.guest.devtools.send("Page.enable");
    // Without the link's token the guest waits at the door until the host answers.
    const { link } = walker.company.host.view;
    await walker.guest.visit(walker.dice.chance(0.5) ? link : new URL(link).origin);
    await walker.guest.page.getByRole("textbox").fill("Cy");
    await until(() => walker.guest.screen.page.home.name.value);
    return walker;
  }

  async step() {
    this.#step += 1;
    await this.#stillness();
    const before = this.guest.screen;
    await this.#lookThroughWindows();
    const stage = this.guest.screen.page.table?.stage.kind;
    if (stage === "reveal") return this.#watchReveal();
    const ownShare = stage === "your_turn" ? 0.95 : stage ? 0.4 : 0.75;
    const theyMoved = !this.dice.chance(ownShare) && (await this.company.move());
    if (theyMoved) await this.#hearOfMove();
    else await this.#act();
    const { page, sheet } = this.guest.screen;
    if (before.page.table && page.result && sheet?.id === "story")
      await this.#note("the story hides the result");
  }

  /** Until the tap guard has let go of everything, which it says in a frame. */
  async #stillness() {
    const { frames } = this.guest;
    for (let seen = 0; seen < frames.length; await sleep(GUARD_MS)) seen = frames.length;
  }

  async #hearOfMove() {
    const { host } = this.company;
    const cards = () => this.guest.screen.page.table?.seats.map((seat) => Number(seat.cards));
    const sum = (counts) => counts.reduce((total, count) => total + count, 0);
    await eventually(() => {
      const { page } = this.guest.screen;
      if (page.home || page.table?.coach || page.table?.stage.kind === "reveal") return true;
      const isPlaying = ["playing", "last_call"].includes(host.view.phase);
      return isPlaying
        ? page.table && sum(cards()) === sum(host.view.seats.map((seat) => seat.cards))
        : !page.table;
    });
  }

  async #watchReveal() {
    const isRevealing = () => this.guest.screen.page.table?.stage.kind === "reveal";
    await until(() => !isRevealing() || this.guest.screen.page.table.stage.mood);
    await this.#look();
    // Alone, an open sheet stops the clock.
    if (this.guest.screen.sheet ?? this.guest.screen.prompt) return this.#act();
    await until(() => !isRevealing());
  }

  /** The windows have dice of their own, so that a step sees the same ones whatever came before. */
  async #lookThroughWindows() {
    const dice = new Dice(`${this.seed} ${this.#step}`);
    const offer = outlineOf(this.guest.screen);
    const looks = this.#offersSeen.has(offer) ? LATER_LOOKS : NEW_LOOKS;
    this.#offersSeen.add(offer);
    for (let look = 0; look < looks; look++) {
      this.#window = randomWindow(dice);
      const { width, height, textScale } = this.#window;
      await this.guest.devtools.send("Page.setFontSizes", { fontSizes: { standard: 16 * textScale } });
      await this.guest.page.setViewportSize({ width, height });
      await this.#look();
    }
  }

  async #look() {
    const { guest } = this;
    const [seen, { screen }] = [guest.frames.length, guest];
    const { page, sheet, prompt } = screen;
    const mayScroll = !page.table || Boolean(sheet ?? prompt);
    const wanted = offered(screen).map(({ id }) => ({ id, mayScroll }));
    const isBullCovered = page.table?.bull.enabled && mayScroll;
    await guest.settle();
    const found = await guest.page.evaluate(sightFaults, wanted);
    const [covered] = isBullCovered ? await guest.page.evaluate(sightFaults, [{ id: "bull" }]) : [];
    if (guest.frames.length !== seen) return this.#look();
    this.met.add(page.table?.stage.kind ?? page.type).add(sheet?.id ?? page.type);
    for (const fault of found) await this.#note(fault);
    if (covered)
      await this.#note(`${prompt ? "a prompt" : `the sheet ${sheet.id}`} covers a live Bull!: ${covered}`);
  }

  async #act() {
    const { guest, dice } = this;
    const { screen } = guest;
    const choices = offered(screen).filter(({ action, busy }) => action && !busy);
    const { bull } = screen.page.table ?? {};
    if (screen.sheet && bull?.action && dice.chance(0.15)) return this.#press(bull);
    const control = dice.weighted(choices, (one) => weightOf(one, screen));
    if (!control) return;
    this.met.add(control.action.type);
    // The page gives Enter to whatever has the focus, and a prompt's answers no keys.
    const hasKey = !screen.prompt && control.keys?.some((key) => key.length === 1);
    await (hasKey && dice.chance(0.2) ? this.#press(control) : this.#tapTwice(control));
  }

  async #press({ id, keys }) {
    const { guest } = this;
    const [sent, seen] = [guest.sent.length, guest.frames.length];
    await guest.page.keyboard.press(keys.find((key) => key.length === 1));
    await guest.settle();
    if (guest.sent.length > sent) await eventually(() => guest.frames.length > seen);
    else if (guest.frames.length === seen) await this.#note(`the key of ${id} does nothing`);
  }

  async #tapTwice({ id, action, chosen }) {
    const { guest } = this;
    const seen = guest.frames.length;
    const mayScroll = !guest.screen.page.table || Boolean(guest.screen.sheet ?? guest.screen.prompt);
    await guest.settle();
    // What is out of reach has been noted.
    if ((await guest.page.evaluate(sightFaults, [{ id, mayScroll }])).length > 0) return;
    const box = await guest.page
      .locator(`[data-control="${id}"]:visible`)
      .last()
      .boundingBox({ timeout: 1000 })
      .catch(() => null);
    if (!box || guest.frames.length !== seen) return;
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [before, sent, isDouble] = [guest.screen, guest.sent.length, !REPEATING.includes(action.type)];
    if (isDouble) await guest.page.evaluate(tapAgainAtOnce, point);
    await guest.page.touchscreen.tap(point.x, point.y);

    const changed = ({ screen, cues }) => cues.length > 0 || !isDeepStrictEqual(screen, before);
    const isChosenAlready = chosen && !("on" in action);
    if (!isChosenAlready && !(await eventually(() => guest.frames.slice(seen).some(changed)))) {
      return this.#note(`${id} neither acts nor says why not`);
    }
    const hit = isDouble && (await guest.page.evaluate(() => window.secondTap));
    await eventually(async () => (await guest.count("[data-pending]")) === 0);
    const [first, second] = guest.sent.slice(sent).flatMap((message) => message.action ?? []);
    if (second && !isDeepStrictEqual(first, second))
      await this.#note(`a double tap on ${id} also taps ${hit}`);
  }

  async #note(fault) {
    const kind = fault.replace(/(stack|claim|creature|tray|picked)-\w+/g, "$1-…");
    if (this.faults.has(kind)) return;
    const { width, height, textScale } = this.#window;
    const where = `step ${this.#step}, ${width} by ${height}, text at ${Math.round(100 * textScale)}%`;
    this.faults.set(kind, `${fault} (${where})`);
    const name = `${this.seed}-${this.#step}-${this.faults.size}.png`;
    await this.guest.page.screenshot({ path: join(TARGET, "screenshots/walk", name) });
  }
}

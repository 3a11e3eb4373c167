// The others at a walk's table: real processes, which move only when the walk says so.

import { appGuest, seededHost, until } from "../harness/deckhand.js";

const RULES = ["standard", "neighbours", "rounds"];
const NAMES = ["Bo", "Maximiliane", "王小明李华", "Jean-Baptiste", "Di", "WWWWWWWWWW", "Großmutter", "Flo"];
/** Any time to call but none keeps the usual pace, and with it the tap guard. */
const HOLDS = ["0.05", "0.05", "2"];

export class Company {
  #dice;
  #players;

  static async create(test, seed, dice) {
    const [rules, deal] = [RULES[seed % RULES.length], dice.oneOf(["all", "all", "quick"])];
    const options = ["--browsers", "--hold", HOLDS[0], "--rules", rules, "--deal", deal];
    const company = new Company();
    company.host = await seededHost(test, "Ann", seed, ...options);
    company.#dice = dice;
    company.#players = [company.host];
    for (const name of NAMES.slice(0, dice.oneOf([1, 1, 2, 2, 2, 4, 8]))) {
      company.#players.push(await appGuest(test, name, company.host.view.link));
    }
    company.description = `${rules}, deal ${deal}, ${company.#players.length + 1} seats`;
    return company;
  }

  /** Makes one move, and gives it. Gives nothing if the table waits for the browser. */
  async move() {
    const { host } = this;
    await this.#agreement();
    if (host.view.question) return this.#say(host, host.view.question.kind === "screen" ? "no" : "yes");
    const everyoneIsIn = host.view.seats.length > this.#players.length;
    const deal = ["start", "rematch"].find((word) => everyoneIsIn && host.view.can.includes(word));
    const gloater = this.#players.find(
      ({ view }) => view.lie && !view.gloats.some(({ seat }) => seat === view.you),
    );
    if (gloater && this.#dice.chance(0.4)) return this.#say(gloater, "gloat");
    if (deal) return this.#say(host, deal);

    const caller = this.#dice.oneOf(this.#able("bull"));
    if (caller && this.#dice.chance(0.06)) return this.#say(caller, `bull ${caller.view.claim.id}`);
    const [passer] = this.#able("pass");
    if (passer) return this.#say(passer, `pass ${passer.view.claim.id}`);
    const player = this.#players.find(({ view }) => view.turn !== null && view.turn === view.you);
    return player && this.#takeTurn(player);
  }

  async #takeTurn(player) {
    await until(() => player.view.can.includes("play") || player.view.turn !== player.view.you);
    const { can, hand, ranks } = player.view;
    if (can.includes("skip") && this.#dice.chance(0.3)) return this.#say(player, "skip");
    this.host.say(`hold ${this.#dice.oneOf(HOLDS)}`);
    const cards = hand.slice(0, this.#dice.oneOf([1, 3, 4, 4, 4]));
    return this.#say(player, `play ${cards.join(" ")} as ${this.#dice.oneOf(ranks)}`);
  }

  #able(move) {
    return this.#players.filter(({ view }) => view.can.includes(move));
  }

  #agreement() {
    const state = ({ view }) => JSON.stringify([view.phase, view.turn, view.pile, view.passed]);
    return until(() => this.#players.every((player) => state(player) === state(this.host)));
  }

  async #say(player, line) {
    const answers = player.answers;
    player.say(line);
    await until(() => player.answers > answers);
    return line;
  }
}

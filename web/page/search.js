// Looking for the table: one knock at a time, at the likeliest address and at the other apps by turns.
// Browsers slow down WebSockets that keep failing, by up to a minute, but not plain requests.

/** @import { Itinerary } from "./itinerary.js" */

const FIRST_PAUSE_MS = 50;
const PAUSE_MS = 400;
/** After this long the table has probably gone, and the search slows to spare the battery. */
const EAGER_MS = 120_000;
const SLOW_PAUSE_MS = 2000;
/** The likeliest address has this many knocks to itself, so that a short break disturbs no other app. */
const HEAD_START = 5;
/** An app that has lost the host too says when it hears more. After this many pauses the page looks again. */
const VISIT = 40;
/** An address that led to something else is left alone for this many pauses. */
const SHUNNING = 25;

export class Search {
  #itinerary;
  #patience;
  /** @type {Map<string, AbortController>} By address, the knocks that have no answer yet. */
  #knocks = new Map();
  /** @type {Map<string, number>} By address, until when. */
  #shunned = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {number | null} When the table was lost. */
  #since = null;
  #headStart = HEAD_START;
  #turn = 0;
  #leadsTried = 0;
  #othersTried = 0;

  /**
   * @param {Itinerary} itinerary
   * @param {() => number} patience How long the next knock may take.
   */
  constructor(itinerary, patience) {
    this.#itinerary = itinerary;
    this.#patience = patience;
  }

  get #pause() {
    const isLate = this.#since !== null && Date.now() - this.#since > EAGER_MS;
    return (isLate ? SLOW_PAUSE_MS : PAUSE_MS) * (document.hidden ? 5 : 1);
  }

  get visitMs() {
    return VISIT * this.#pause;
  }

  /** The table was found, or there is new hope of it. */
  reset() {
    this.#since = null;
    this.#shunned.clear();
    this.favourLead();
  }

  favourLead() {
    this.#headStart = HEAD_START;
    this.#leadsTried = 0;
  }

  /** @param {string} address Its line gave no directions. Once, that may be bad Wi-Fi. */
  shun(address) {
    const isAgain = this.#shunned.has(address) && this.#itinerary.hasOthers;
    this.#shunned.set(address, isAgain ? Date.now() + SHUNNING * this.#pause : 0);
  }

  /** @param {(address: string) => void} found Called once, with the first address that answers. */
  start(found) {
    const step = () => {
      const address = this.#next();
      if (address) this.#knock(address, found);
      this.#timer = setTimeout(step, this.#pause);
    };
    this.#timer = setTimeout(step, this.#since === null ? FIRST_PAUSE_MS : this.#pause);
    this.#since ??= Date.now();
  }

  stop() {
    clearTimeout(this.#timer);
    for (const knock of this.#knocks.values()) knock.abort();
    this.#knocks.clear();
  }

  #next() {
    const isFree = (/** @type {string} */ address) =>
      !this.#knocks.has(address) && Date.now() >= (this.#shunned.get(address) ?? 0);
    const [leads, others] = [this.#itinerary.lead.filter(isFree), this.#itinerary.others.filter(isFree)];
    const hasHeadStart = this.#headStart-- > 0;
    if (hasHeadStart || others.length === 0 || (leads.length > 0 && this.#turn++ % 2 === 1)) {
      return leads[this.#leadsTried++ % leads.length];
    }
    return others[this.#othersTried++ % others.length];
  }

  /**
   * @param {string} address
   * @param {(address: string) => void} found
   */
  #knock(address, found) {
    const knock = new AbortController();
    this.#knocks.set(address, knock);
    const timer = setTimeout(() => knock.abort(), this.#patience());
    const settle = (/** @type {boolean} */ isAnswered) => {
      clearTimeout(timer);
      if (this.#knocks.get(address) !== knock) return;
      this.#knocks.delete(address);
      if (!isAnswered) return;
      this.stop();
      found(address);
    };
    fetch(`http://${address}/knock`, { method: "HEAD", cache: "no-store", signal: knock.signal }).then(
      () => settle(true),
      () => settle(false),
    );
  }
}

// The line to the host, kept alive through sleep, bad Wi-Fi and changes of host. src/tab.rs is the other end.

import { toBase64 } from "./base64.js";
import { Itinerary } from "./itinerary.js";
import { Line } from "./line.js";
import { formerKeys, formerSecret, linkToken, ownChoices, ownKey } from "./memory.js";
import { pack, ticket, unpack } from "./moving.js";
import { PolledSocket } from "./polling.js";
import { Search } from "./search.js";

/** @import { Action, Directions, Frame } from "../model.js" */
/** @typedef {"live" | "offline" | "ended"} LinkState */
/** @typedef {{ message: object, settled: () => void }} Sent */
/**
 * One line, to the host or to another app at the table.
 * @typedef {object} Call
 * @property {string} address
 * @property {WebSocket | PolledSocket} socket
 * @property {Line} line
 * @property {boolean} isHost The app is taken for the host, so its frames are drawn.
 * @property {string} [key] What the app has proven.
 * @property {Directions} [directions]
 * @property {Frame | undefined} [held] The latest frame that was not drawn.
 * @property {boolean} [isOtherEdition] Its frames are for another page than this one.
 * @property {boolean} [isMoving]
 */

/** The host beats every 1.5 s. */
const SILENCE_MS = 3750;
const MISSED_BEAT_MS = 2000;
/** Long enough to send a lost first packet again. */
const OPENING_MS = 1500;
const MOST_RESENT = 16;

/** The socket that boot.js has opened, and what the host has said on it. Only the first call finds one. */
function takeEarlyLine() {
  const holder = /** @type {{ earlyLine?: { socket: WebSocket, greeting: string } }} */ (window);
  const early = holder.earlyLine;
  delete holder.earlyLine;
  // The host gives up on one that has waited for a slow download.
  return early && early.socket.readyState <= WebSocket.OPEN ? early : null;
}

export class Link {
  /** @type {LinkState} */
  state = "offline";
  #itinerary = new Itinerary();
  #search = new Search(this.#itinerary, () => this.#patience());
  /** @type {Call | null} */
  #call = null;
  /** @type {{ key: string, address: string } | null} The app that offers to be the host. */
  #candidate = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #visit;
  /** Whether polling is what last reached an app. */
  #polls = false;
  #attempts = 0;
  #heard = 0;
  /** @type {Sent[]} What the host has yet to take. */
  #untaken = [];
  /** @type {Sent[]} What a break may have swallowed. The host knows a tap that it has had. */
  #unsure = [];
  /** @type {Sent[]} Taken, but the frame that shows it may be a moment behind. */
  #taken = [];
  #listener;

  /**
   * @param {object} listener
   * @param {(frame: Frame, address: string) => void} listener.frame
   * @param {(frame: Frame) => void} listener.meanwhile What to draw if there is nothing else yet.
   * @param {() => void} listener.lost
   * @param {() => void} listener.offered `offer` may have changed.
   */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => {
      // The wall clock, unlike timers, has run on while the phone slept.
      const fresh = this.#call && Math.abs(Date.now() - this.#heard) < MISSED_BEAT_MS;
      if (!fresh && !document.hidden && this.state !== "ended") this.restart();
    };
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    document.addEventListener("visibilitychange", wake);
    addEventListener("pagehide", () => this.#hangUp());
    // Scanning another table's code at the same address does not load the page anew.
    addEventListener("hashchange", () => {
      this.#itinerary.table = null;
      this.restart();
    });
    this.#dial(location.host);
  }

  /** What the player is asked, or has agreed to, while an app offers to be the host. */
  get offer() {
    const key = this.#candidate?.key ?? "";
    const offer = this.#itinerary.offerOf(key);
    if (!offer) return null;
    const isAccepted = key === this.#itinerary.accepted;
    return { key, text: isAccepted ? offer.accepted : offer.text, button: isAccepted ? null : offer.button };
  }

  /** @param {string} key The app whose offer the player saw. */
  accept(key) {
    if (key !== this.#candidate?.key) return;
    this.#itinerary.accepted = key;
    this.restart(this.#candidate.address);
    this.#listener.offered();
  }

  /** After the end this is a single attempt of each kind, and the last screen stays unless it succeeds. */
  restart(address = this.#itinerary.lead[0] ?? location.host) {
    this.#hangUp();
    this.#attempts = 0;
    this.#search.reset();
    this.#dial(address);
  }

  /**
   * A tap on a page that says it is offline is dropped.
   * @param {Action} action
   * @param {() => void} [settled] Called when the host has answered, or the line breaks.
   */
  send(action, settled = () => {}) {
    if (this.state !== "live") return settled();
    const tap = crypto.getRandomValues(new Uint32Array(1))[0];
    this.#post({ message: { type: "action", action, tap }, settled });
  }

  /** @param {Sent} sent */
  #post(sent) {
    this.#untaken.push(sent);
    this.#call?.line.say(sent.message);
  }

  /** @param {string} address */
  #dial(address, polls = this.#polls) {
    const early = takeEarlyLine();
    const socket =
      early?.socket ?? (polls ? new PolledSocket(address) : new WebSocket(`ws://${address}/seat`));
    if (socket instanceof WebSocket) socket.binaryType = "arraybuffer";
    const line = new Line(
      (reply) => this.#introduce(call, reply),
      (bytes) => socket.send(bytes),
    );
    /** @type {Call} */
    const call = { address, socket, line, isHost: address === location.host };
    this.#call = call;
    this.#heard = Date.now();
    const start = () => {
      line.start(ticket());
      this.#awaitHost();
    };
    socket.onopen = start;
    socket.onmessage = (/** @type {{ data: string | ArrayBuffer }} */ { data }) => this.#hear(call, data);
    socket.onclose = () => this.#fail(call);
    this.#awaitHost(polls ? undefined : OPENING_MS);
    if (early?.socket.readyState === WebSocket.OPEN) start();
    if (early?.greeting) this.#hear(call, early.greeting);
  }

  /**
   * @param {Call} call
   * @param {{ hostKey: Uint8Array, payload: Uint8Array }} reply
   */
  #introduce(call, { hostKey, payload }) {
    call.key = toBase64(hostKey);
    this.#polls = call.socket instanceof PolledSocket;
    if (!this.#itinerary.admits(call.address, call.key)) throw new Error("That is no app of this table.");
    unpack(payload);
    const isHome = call.address === location.host;
    const hello = {
      token: linkToken(),
      table: this.#itinerary.table,
      former_secret: isHome ? formerSecret() : null,
      former_keys: isHome ? formerKeys() : [],
      languages: navigator.languages.slice(0, 8),
      choices: ownChoices(),
    };
    return { key: ownKey(), hello };
  }

  /**
   * @param {Call} call
   * @param {string | ArrayBuffer} data Only the greeting is text.
   */
  #hear(call, data) {
    let messages;
    try {
      if (typeof data === "string") {
        call.isOtherEdition = JSON.parse(data).release !== document.documentElement.dataset["edition"];
        if (call.isOtherEdition && call.address === location.host) location.reload();
        return;
      }
      messages = call.line.receive(new Uint8Array(data));
    } catch {
      return this.#fail(call);
    }
    this.#heard = Date.now();
    this.#awaitHost();
    for (const message of messages) if (call === this.#call) this.#receive(call, message);
  }

  /**
   * @param {Call} call
   * @param {import("./line.js").HostMessage} message
   */
  #receive(call, message) {
    switch (message.type) {
      case "directions":
        return this.#follow(call, message.directions);
      case "frame":
        if (call.isHost && !call.isOtherEdition) return this.#show(call, message.frame);
        if (call.isOtherEdition) return;
        call.held = message.frame;
        return this.#listener.meanwhile(message.frame);
      case "taken":
        return this.#taken.push(...this.#untaken.splice(0, 1));
      case "beat":
        this.#settle();
        this.#moveIfDue(call);
        // Its next request answers for a page that polls.
        return this.#polls || call.line.say({ type: "beat" });
      case "end":
        if (call.held) this.#listener.frame(call.held, call.address);
        this.#itinerary.table = this.#candidate = null;
        return this.#hangUp("ended");
    }
  }

  /**
   * @param {Call} call
   * @param {Frame} frame
   */
  #show(call, frame) {
    if (this.state !== "live") {
      this.state = "live";
      this.#attempts = 0;
      this.#candidate = null;
      this.#search.reset();
      for (const { message } of this.#unsure.splice(0)) this.#post({ message, settled() {} });
    }
    this.#settle();
    this.#listener.frame(frame, call.address);
  }

  /**
   * @param {Call} call
   * @param {Directions} directions
   */
  #follow(call, directions) {
    const { address, key = "" } = call;
    call.directions = directions;
    call.isHost = this.#itinerary.note(address, key, directions);
    clearTimeout(this.#visit);
    if (call.isHost) {
      call.held = undefined;
      return this.#moveIfDue(call);
    }

    this.#become("offline");
    if (directions.standing === "waits") this.#candidate = null;
    else if (directions.standing !== "sends_on") this.#candidate = { key, address };
    else if (directions.stops[0]?.key !== this.#candidate?.key) this.#candidate = null;
    const keys = directions.standing === "offers" && this.#itinerary.keysFor(key);
    if (keys) call.line.say({ type: "accept", keys });
    this.#listener.offered();
    const stay = directions.standing === "sends_on" ? 0 : this.#search.visitMs;
    this.#visit = setTimeout(() => {
      this.#search.favourLead();
      this.#look(this.#polls);
    }, stay);
  }

  /**
   * A page that is left at another address would be lost by a reload.
   * @param {Call} call
   */
  #moveIfDue(call) {
    const isDue = () => {
      const { directions, address, isHost, isOtherEdition } = call;
      if (call !== this.#call || !directions || !isHost || address === location.host) return false;
      const isHomeGone = !directions.stops[0]?.addresses.includes(location.host);
      return !document.hidden && (isOtherEdition || (directions.may_move && isHomeGone));
    };
    if (call.isMoving || !isDue()) return;
    call.isMoving = true;
    const { message, url } = pack(call.address);
    this.#post({
      message,
      settled() {
        if (isDue()) location.replace(url);
        else call.isMoving = false;
      },
    });
  }

  #settle() {
    for (const { settled } of this.#taken.splice(0)) settled();
  }

  /** Every third attempt is patient, so that a very slow network gets through as well. */
  #patience() {
    return ++this.#attempts % 3 === 0 ? 3 * SILENCE_MS : SILENCE_MS;
  }

  #awaitHost(patience = this.#attempts % 3 === 2 ? 3 * SILENCE_MS : SILENCE_MS) {
    const call = this.#call;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => call && this.#fail(call), patience);
  }

  /** @param {Call} call */
  #fail({ address, socket, key, directions }) {
    // If a line never worked but an app then answers a knock, that kind of line is at fault.
    const polls = key ? this.#polls : socket instanceof WebSocket;
    if (key && !directions && this.state !== "live") this.#search.shun(address);
    if (address === this.#candidate?.address) {
      this.#candidate = null;
      this.#listener.offered();
    }
    if (this.state !== "ended") return this.#look(polls);
    this.#hangUp();
    if (polls !== this.#polls) this.#dial(address, polls);
  }

  /** @param {boolean} polls How to dial the app that is found. */
  #look(polls) {
    this.#hangUp();
    this.#search.start((address) => this.#dial(address, polls));
  }

  /** @param {LinkState} state */
  #hangUp(state = this.state === "ended" ? "ended" : "offline") {
    clearTimeout(this.#timer);
    clearTimeout(this.#visit);
    this.#search.stop();
    const socket = this.#call?.socket;
    this.#call = null;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    this.#become(state);
  }

  /** @param {LinkState} state Any but live. */
  #become(state) {
    this.#unsure = state === "ended" ? [] : [...this.#unsure, ...this.#untaken].slice(0, MOST_RESENT);
    this.#taken.push(...this.#untaken.splice(0));
    this.#settle();
    if (this.state === state) return;
    this.state = state;
    this.#listener.lost();
  }
}

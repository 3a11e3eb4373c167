// What the page knows of where its table is, and whom it believes.

import { recall, remember } from "./memory.js";

/** @import { Directions, Stop } from "../model.js" */

/**
 * The last host's directions, if it was a host of this table.
 * @param {string} table
 * @returns {Directions | null}
 */
function kept(table) {
  try {
    const directions = JSON.parse(recall("directions"));
    return directions.table === table && Array.isArray(directions.stops) ? directions : null;
  } catch {
    return null;
  }
}

export class Itinerary {
  /** @type {string | null} The table that the page is at. Without one, it wants whatever is at its own address. */
  table = null;
  /** @type {Directions | null} From the last app that was taken for the host. */
  #hosts = null;
  /** @type {Stop[]} From the last app that was asked. */
  #latest = [];
  /** @type {Map<string, string>} By key, where each app last answered, which its own list may lack. */
  #reached = new Map();
  /** @type {string | null} The key of the app whose offer the player has accepted. */
  accepted = null;

  get #stops() {
    return [...this.#latest, ...(this.#hosts?.stops ?? [])];
  }

  /** Whether the table has an app besides its host. */
  get hasOthers() {
    return new Set(this.#stops.map((stop) => stop.key)).size > 1;
  }

  /** Where the table is likeliest to be. */
  get lead() {
    const stop = this.#latest[0];
    if (!stop || this.table === null) return [location.host];
    const reached = this.#reached.get(stop.key);
    return [...new Set([...(reached ? [reached] : []), ...stop.addresses])];
  }

  /** Where else to ask. */
  get others() {
    if (this.table === null) return [];
    const addresses = new Set([location.host]);
    for (const stop of this.#stops) for (const address of stop.addresses) addresses.add(address);
    for (const address of this.lead) addresses.delete(address);
    return [...addresses];
  }

  /**
   * Whether the page may say who it is to this app. Its own address gave it its code, so that is refused only
   * while the table could be on another device.
   * @param {string} address
   * @param {string} key
   */
  admits(address, key) {
    const isAnyWelcome = address === location.host && (this.table === null || !this.hasOthers);
    return isAnyWelcome || this.#stops.some((stop) => stop.key === key);
  }

  /**
   * Notes what an app says. Gives whether that app is taken for the host.
   * @param {string} address
   * @param {string} key
   * @param {Directions} directions
   */
  note(address, key, directions) {
    if (address === location.host && directions.table !== this.table) {
      this.table = directions.table;
      this.#hosts = kept(directions.table);
    }
    const watchword = this.#hosts?.watchword;
    const isProven =
      !watchword || directions.watchword === watchword || address === location.host || key === this.accepted;
    if (directions.standing === "hosts" && !isProven) return false;
    this.#latest = directions.stops;
    this.#reached.set(key, address);
    if (directions.standing !== "hosts") return false;
    this.table = directions.table;
    this.#hosts = directions;
    this.accepted = null;
    remember("directions", JSON.stringify(directions));
    return true;
  }

  /**
   * What opens the apps' copies of the table, if the player has accepted this app's offer.
   * @param {string} key
   */
  keysFor(key) {
    const directions = this.#hosts;
    return key === this.accepted ? directions?.keys : undefined;
  }

  /**
   * What to show for this app's offer, in the last host's words.
   * @param {string} key
   */
  offerOf(key) {
    const stop = this.#hosts?.stops.find((stop) => stop.key === key);
    return stop?.offer ?? null;
  }
}

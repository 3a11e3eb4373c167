// The end of a game, and the podium at the end of a match or a series.

import { creature, rays } from "./art.js";
import { card, cardRow } from "./cards.js";
import { classes, h } from "./dom.js";
import { button, footing, heading, list, note, spokenAs, subject, topBar } from "./parts.js";

/** @import { Boast, Fleck, PodiumStep, ResultPage } from "../model.js" */

/** @param {ResultPage} result */
export function result(result) {
  const hasPodium = result.podium.length > 0;
  const headline = heading({ key: "headline" }, result.headline);
  const winner = h("div", { class: "winner" }, creature(result.winner), cardRow(result.cards));
  const hero = hasPodium
    ? [headline, h("ul", { class: "podium" }, result.podium.map(step))]
    : [winner, headline, note("dim", result.detail)];
  const boasts = result.boasts.map((one) => h("li", { key: one.id }, boast(one)));
  return [
    rays(),
    topBar(result),
    h(
      "div",
      { key: "scroll", class: classes("scroll", hasPodium && "final"), tabindex: 0 },
      h("div", { class: "hero" }, hero),
      note("coach", result.coach),
      result.awards.length > 0 && h("div", { class: "awards" }, list(result.awards)),
      result.scoreboard.length > 0 &&
        h("div", { class: "board" }, note("caption", result.scoreboard_title), list(result.scoreboard)),
      boasts.length > 0 && h("ul", { class: "box boasts" }, boasts),
    ),
    h("div", { key: "confetti", class: "confetti", "aria-hidden": "true" }, result.confetti.map(fleck)),
    footing(result, result.own_lie && ownLie(result.own_lie)),
  ];
}

/** @param {PodiumStep} step */
function step({ portrait: { avatar, name }, score, place, spoken }) {
  const block = h("div", { class: "step" }, h("bdi", {}, name), " ", h("small", {}, score));
  return h("li", { "data-place": place }, spokenAs(spoken, h("div", {}, creature(avatar), block)));
}

/** @param {Boast} boast */
function boast(boast) {
  const cards = boast.cards.map(({ face }) => card(face, { up: true }));
  return spokenAs(
    boast.spoken,
    h("div", { class: "row" }, subject(boast), h("span", { class: "lie" }, cards)),
  );
}

/** @param {Boast} lie */
function ownLie(lie) {
  return h("div", { class: "box own-lie" }, boast(lie), lie.show && button(lie.show));
}

/** @param {Fleck} fleck */
function fleck({ x, drift, turn, delay_ms, fall_ms, colour }) {
  const timing = { "--delay": `${delay_ms}ms`, "--fall": `${fall_ms}ms` };
  return h("i", {
    "--x": `${x}%`,
    "--drift": `${drift}vw`,
    "--turn": `${turn}deg`,
    "--colour": `#${colour.toString(16).padStart(6, "0")}`,
    ...timing,
  });
}

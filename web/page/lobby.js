// The table before its cards are dealt: people first, and one row of settings.

import { creature } from "./art.js";
import { classes, h } from "./dom.js";
import { invitationBox } from "./invitation.js";
import { footing, heading, list, note, options, spokenAs, tappable, topBar } from "./parts.js";

/** @import { Line, LobbyPage } from "../model.js" */

/** More than these stand four to a row. */
const FEW = 6;

/**
 * @param {LobbyPage} lobby
 * @param {string | false} tip
 * @param {boolean} invites
 */
export function lobby(lobby, tip, invites) {
  return [
    topBar(lobby),
    h(
      "div",
      { class: "scroll", tabindex: 0 },
      invites && lobby.invitation && invitationBox(lobby.invitation),
      heading({ class: "unseen" }, lobby.seats_title),
      h("ul", { class: classes("members", lobby.seats.length > FEW && "many") }, lobby.seats.map(member)),
      options(lobby.offers),
      h("div", { class: "settings" }, list([lobby.settings])),
      note("dim tip", tip),
    ),
    footing(lobby),
  ];
}

/** @param {Line} line */
function member(line) {
  const tile = h(
    "span",
    { class: classes("member", line.strong && "strong") },
    creature(line.avatar),
    h("bdi", {}, line.label),
    " ",
    h("small", { class: "dim" }, line.note),
  );
  return h("li", { key: line.id }, line.opens ? tappable(line, {}, tile) : spokenAs(line.spoken, tile));
}

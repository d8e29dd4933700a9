// Offers each seat's team as a file, once the match is over.

/** @import { State } from "#types" */
import { teamAddress } from "../api.js";
import { h } from "../dom.js";
import { openDialog } from "../overlays.js";

/** @param {State} state */
export function openTeams({ id, players }) {
  const links = players.map(({ seat, name }) =>
    h("a", { class: "button", href: teamAddress(id, seat), download: true }, name),
  );
  openDialog(
    "Keep a team",
    h("p", {}, "Download a team as it ended the match. You can bring the file to a new one."),
    h("div", { class: "buttons" }, links),
  );
}

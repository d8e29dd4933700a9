// The links that let friends take a seat, and anybody watch.

/** @import { State } from "#types" */
import { button, h } from "../dom.js";
import { field } from "../forms.js";
import { openDialog } from "../overlays.js";
import { joinRoute, matchRoute } from "../routes.js";

/** @param {string} label @param {string} route */
function link(label, route) {
  const input = h("input", {
    readonly: true,
    value: new URL(route, location.href).href,
    "data-key": route,
  });
  const copy = button(
    "Copy",
    async () => {
      input.select();
      // Only a secure page may use the clipboard. On any other, the link is left selected.
      await navigator.clipboard?.writeText(input.value).then(
        () => (copy.textContent = "Copied"),
        () => {},
      );
    },
    { "data-key": `copy ${route}` },
  );
  return h("div", { class: "link" }, field(label, input), copy);
}

function warningIfLocal() {
  if (!["localhost", "127.0.0.1", "0.0.0.0", "[::1]"].includes(location.hostname)) return [];
  const remedy = "run the server with --host 0.0.0.0, and start a match at its network address";
  return [h("small", {}, `This address works on this computer alone. To reach others, ${remedy}.`)];
}

/** @param {State} state */
function seatLinks({ id, players }) {
  return players.flatMap(({ name, invitation }) =>
    invitation ? link(`Send this link to a friend (${name})`, joinRoute(id, invitation)) : [],
  );
}

/** @param {State} state */
export function invitations(state) {
  const links = seatLinks(state);
  return links.length ? [...links, ...warningIfLocal()] : [];
}

/** @param {State} state */
export function openLinks(state) {
  const watching = link("Anybody with this link can watch, and sees no hand", matchRoute(state.id));
  openDialog("Share", seatLinks(state), watching, warningIfLocal());
}

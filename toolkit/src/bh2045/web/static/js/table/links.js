// The links that let friends take a seat, and anybody watch.

/** @import { State } from "#types" */
import { button, h } from "../dom.js";
import { field } from "../forms.js";
import { openDialog } from "../overlays.js";
import { fullAddress, joinRoute, matchRoute } from "../routes.js";

const BY_HAND = "The link is selected. To copy it, press Ctrl+C or ⌘C, or touch and hold it.";

/**
 * Only a secure page has `navigator.clipboard`, and one on the local network is not secure.
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>} Whether its text is copied. It is left selected.
 */
async function copyFrom(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** @param {string} label @param {string} route */
export function link(label, route) {
  const input = h("input", { readonly: true, value: fullAddress(route), "data-key": route });
  const advice = h("small", { role: "alert" }, BY_HAND);
  const press = async () => {
    if (await copyFrom(input)) copy.textContent = "Copied";
    else row.after(advice);
  };
  const copy = button("Copy", press, { "data-key": `copy ${route}` });
  const row = h("div", { class: "link" }, field(label, input), copy);
  return row;
}

export function warningIfLocal() {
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

// What plugins have put on the table, such as special cards and lasting effects.

/** @import { Scene } from "#types" */
import { face, gallery } from "../cards.js";
import { h } from "../dom.js";
import { openDialog } from "../overlays.js";
import { withoutIds } from "../words.js";
import { SPECIAL_NOTES } from "./specials.js";

/** @param {Scene} scene @param {number | null} seat Whose notes, or `null` for the table's. */
export function notes({ state, cards }, seat) {
  return state.view.notes.flatMap((note, index) => {
    if (note.seat !== seat || !note.text || SPECIAL_NOTES.includes(note.kind)) return [];
    const held = state.note_cards[index].flatMap((id) => cards.get(id) ?? []);
    const faces = () => held.length > 0 && gallery(held.map((card) => face(state.id, card)));
    const text = withoutIds(note.text, cards);
    const open = () => openDialog("On the table", h("p", {}, text), faces());
    const attributes = { class: "note", "data-key": text, onclick: open };
    return h("button", attributes, h("span", {}, text));
  });
}

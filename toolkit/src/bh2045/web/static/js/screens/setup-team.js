// A seat's team: any, one by name, or one from a file.

/** @import { Catalogue, Seat, TeamFile } from "#types" */
import * as api from "../api.js";
import { fill, h } from "../dom.js";
import { field, filePicker, select } from "../forms.js";
import { counted, listed } from "../words.js";

/** @type {WeakMap<Seat, TeamFile>} A file stays on offer while its seat tries other teams. */
const files = new WeakMap();

/** @param {TeamFile} file @param {Catalogue} catalogue */
function about({ team, expansions, warnings }, catalogue) {
  const minors = team.minors?.length ? `, and ${team.minors.length} in its Minors` : "";
  const titles = catalogue.expansions.flatMap(({ name, title }) =>
    expansions.includes(name) ? title : [],
  );
  const needs = titles.length ? [`It needs ${listed(titles)}.`] : [];
  return [`It has ${counted(team.cards.length, "card")}${minors}.`, ...needs, ...warnings].join(
    " ",
  );
}

/**
 * @param {Seat} seat @param {number} number @param {Catalogue} catalogue
 * @param {(expansions: string[]) => Promise<void>} include Chooses these too, and draws anew.
 */
export function teamField(seat, number, catalogue, include) {
  const file = files.get(seat);
  /** @type {[label: string, team: Seat["team"]][]} */
  const teams = catalogue.teams.map((name) => [name, name]);
  teams.unshift(["Any", undefined]);
  if (file) teams.push([`${file.team.name} (file)`, file.team]);
  if (!teams.some(([, team]) => team === seat.team)) seat.team = undefined;

  const note = h("small", { role: "status" });
  const problem = h("small", { class: "problem", role: "alert" });
  /** @param {string} label */
  function pick(label) {
    seat.team = teams.find(([each]) => each === label)?.[1];
    fill(note, file && seat.team === file.team && about(file, catalogue));
    fill(problem);
  }
  /** @param {File} chosen */
  async function open(chosen) {
    try {
      const read = await api.uploadTeam(chosen);
      files.set(seat, read);
      seat.team = read.team;
      await include(read.expansions);
    } catch (error) {
      if (!(error instanceof api.Refusal)) throw error;
      fill(problem, error.message);
    }
  }

  const current = teams.find(([, team]) => team === seat.team)?.[0] ?? "";
  pick(current);
  const chooser = select(
    teams.map(([label]) => [label, label]),
    current,
    pick,
    { "data-key": `team ${number}` },
  );
  const picker = filePicker("Open a file", open);
  picker.querySelector("input")?.setAttribute("data-key", `team file ${number}`);
  return h("div", { class: "team-field" }, field("Team", chooser), picker, note, problem);
}

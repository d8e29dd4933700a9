/** @import { Option } from "#types" */
import { h } from "../dom.js";
import { field, select, tile } from "../forms.js";
import { titled } from "../words.js";

/**
 * The control for one option. What the user changes goes into `changed`.
 * @param {Option} option
 * @param {Map<string, Option["default"]>} changed
 */
export function optionField(option, changed) {
  const { name, title, help, type } = option;
  const value = changed.has(name) ? changed.get(name) : option.default;
  /** @param {Option["default"] | undefined} next */
  const set = (next) => {
    if (next === undefined || next === "" || next === option.default) changed.delete(name);
    else changed.set(name, next);
  };

  if (type === "flag") {
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      set(target.checked);
    return tile(title, help, { checked: value === true, onchange });
  }
  if (type === "choice") {
    const values = [...new Set([option.default, ...option.choices])];
    /** @type {[string, string][]} */
    const choices = values.map((each) => [String(each), titled(String(each ?? "As usual"))]);
    const pick = (/** @type {string} */ text) => set(values.find((each) => String(each) === text));
    return field(title, select(choices, String(value), pick, { "data-key": name }), help);
  }
  const input = h("input", {
    type,
    min: option.min,
    max: option.max,
    value: String(value ?? ""),
    placeholder: option.default === null ? "As usual" : null,
    "data-key": name,
    oninput: () => set(type === "number" && input.value ? input.valueAsNumber : input.value),
  });
  return field(title, input, help);
}

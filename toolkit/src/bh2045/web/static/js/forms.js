// Controls that several screens share.

/** @import { Attributes, Child } from "./dom.js" */
import { h } from "./dom.js";
import { recall, remember } from "./stored.js";

export const LONGEST_NAME = 16;

/** @param {string} label @param {HTMLElement} control @param {string} [help] */
export function field(label, control, help) {
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    control,
    help && h("small", {}, help),
  );
}

/**
 * A radio button or checkbox, with its explanation.
 * @param {string} title @param {string} help @param {Attributes} attributes
 */
export function tile(title, help, attributes) {
  const input = h("input", { type: "checkbox", "data-key": title, ...attributes });
  return h("label", { class: "tile" }, input, h("span", {}, title, help && h("small", {}, help)));
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} change
 * @param {Attributes} attributes
 */
export function select(choices, chosen, change, attributes = {}) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const control = h("select", { onchange: () => change(control.value), ...attributes }, options);
  return control;
}

/** The player's name, which is remembered as it is typed. */
export function nameField() {
  const input = h("input", {
    value: recall("name"),
    autocomplete: "nickname",
    placeholder: "Optional",
    maxlength: LONGEST_NAME,
    oninput: () => remember("name", input.value.trim()),
  });
  return field("Your name", input);
}

/** @param {string} label @param {(file: File) => unknown} open @param {string} look */
export function filePicker(label, open, look = "") {
  const input = h("input", {
    type: "file",
    class: "unseen",
    onchange: () => {
      const file = input.files?.[0];
      input.value = ""; // So that the same file can be chosen again once it is mended.
      return file && open(file);
    },
  });
  return h("label", { class: `button ${look}` }, input, label);
}

/** @param {() => unknown} submit @param {Child[]} content */
export function form(submit, ...content) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { onsubmit }, ...content);
}

/**
 * Wrap an action so that it is not started again while it runs.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<unknown>} action
 */
export function oneAtATime(action) {
  let isRunning = false;
  return async (/** @type {Arguments} */ ...given) => {
    if (isRunning) return;
    isRunning = true;
    await action(...given).finally(() => (isRunning = false));
  };
}

/**
 * Wrap an action so that calls made while it runs become one more run afterwards.
 * @param {() => Promise<unknown>} action
 */
export function latestOnly(action) {
  let isWanted = false;
  const run = oneAtATime(async () => {
    while (isWanted) {
      isWanted = false;
      await action();
    }
  });
  return () => {
    isWanted = true;
    return run();
  };
}

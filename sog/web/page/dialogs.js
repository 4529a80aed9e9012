// Questions that cover the page until they are answered.

import { button, h, hint, patch, row } from "./dom.js";
import { asFault, faultView } from "./faults.js";
import { tr } from "./language.js";

/**
 * Resolves to what `close` is given, or undefined.
 * @param {string} title
 * @param {(close: (answer?: unknown) => void) => any} body Gives the contents.
 * @param {string} [className]
 */
export function dialog(title, body, className) {
  return new Promise((resolve) => {
    const box = h("dialog", { class: className, "aria-label": title });
    const close = (answer) => {
      box.close();
      box.remove();
      resolve(answer);
    };
    box.onclose = () => close();
    const shut = button("✕", () => close(), { class: "plain", "aria-label": tr("Close") });
    patch(box, h("div", { class: "title" }, h("h2", null, title), shut), body(close));
    document.body.append(box);
    box.showModal();
  });
}

/**
 * @param {string} title
 * @param {string[]} lines
 * @param {string} verb
 * @param {(cancel: () => void) => unknown} [otherWays]
 */
export const confirm = (title, lines, verb, otherWays) =>
  dialog(title, (close) => [
    h(
      "div",
      null,
      lines.map((line) => h("p", null, line)),
    ),
    otherWays?.(() => close()),
    row(
      button(tr("Cancel"), () => close()),
      button(verb, () => close(true), { class: "primary" }),
    ),
  ]);

/** `choices` is a list of values, or of [value, text]. */
export function select(choices, value, attributes) {
  const options = choices.map((choice) => {
    const [each, text] = Array.isArray(choice) ? choice : [choice, choice];
    return h("option", { key: each, value: each, selected: each === value }, text);
  });
  return h("select", attributes, options);
}

/** @type {(label: unknown, control: HTMLInputElement | HTMLSelectElement, key?: string) => HTMLElement} */
export const labelled = (label, control, key) =>
  h(
    "label",
    { key, class: control.type === "checkbox" ? "tick" : "field" },
    h("span", null, label),
    control,
  );

/** @param {Field} field */
function control({ name, choices, value, tick, example, needed }) {
  if (choices) return select(choices, value, { name });
  if (tick) return h("input", { name, type: "checkbox", checked: Boolean(value) });
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { name, value, placeholder: example, required: needed, ...plain });
}

/** @type {(input: HTMLElement, field: Field) => HTMLElement[]} */
function suggestions(input, { name, suggested }) {
  if (!suggested?.length) return [];
  const id = `suggested-${name}`;
  input.setAttribute("list", id);
  const options = suggested.map((value) => h("option", { value }));
  return [h("datalist", { id }, options)];
}

/**
 * Asks for `fields`, and stays open, with the reason, until `submit(values)` does not throw.
 * @param {string} title
 * @param {Field[]} fields
 * @param {string} verb
 * @param {(values: any) => unknown} submit
 * @param {string | null} [note]
 * @param {(close: (answer?: unknown) => void) => unknown} [otherWay] Gives a second button.
 */
export function form(title, fields, verb, submit, note, otherWay) {
  return dialog(title, (close) => {
    const fault = h("div");
    const lines = h("div");
    /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
    let controls = [];
    /** @param {Field[]} shown */
    function show(shown) {
      controls = shown.map(control);
      lines.replaceChildren(...controls.map((each, n) => labelled(shown[n].label, each)));
      lines.append(...controls.flatMap((each, n) => suggestions(each, shown[n])));
      shown.forEach(({ renew }, n) => {
        if (!renew) return;
        controls[n].onchange = async () => {
          try {
            show(await renew(controls[n].value));
            controls[n].focus();
          } catch (error) {
            patch(fault, faultView(asFault(error)));
          }
        };
      });
    }
    show(fields);
    const go = h("button", { class: "primary" }, verb);
    async function onsubmit(event) {
      event.preventDefault();
      const read = (each) => [each.name, each.type === "checkbox" ? each.checked : each.value];
      go.disabled = true;
      try {
        close(await submit(Object.fromEntries(controls.map(read))));
      } catch (error) {
        patch(fault, faultView(asFault(error)));
        go.disabled = false;
      }
    }
    return h("form", { onsubmit }, note && hint(note), lines, fault, row(otherWay?.(close), go));
  });
}

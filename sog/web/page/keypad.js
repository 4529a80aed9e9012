// Typing in real chits: one touch for each.

import { dialog } from "./dialogs.js";
import { button, h, patch, row } from "./dom.js";
import { tr } from "./language.js";
import { chit, chitName } from "./pieces.js";

/**
 * Resolves to the faces touched. With a `count`, exactly that many.
 * @param {string} title
 * @param {string[]} faces
 * @param {number} [count]
 * @returns {Promise<string[] | undefined>}
 */
export function keypad(title, faces, count) {
  return dialog(title, (close) => {
    /** @type {string[]} */
    const drawn = [];
    const tray = h("div", { class: "tray", "aria-live": "polite" });
    const done = button(tr("Done"), () => close(drawn), { class: "primary" });
    const other = h("input", {
      "aria-label": tr("Another chit"),
      placeholder: tr("Other: 7+leak"),
    });
    /** @param {string} [face] With none, the last is taken back. */
    function change(face) {
      if (!face) drawn.pop();
      else if (drawn.length !== count) drawn.push(face);
      const gaps = Array.from({ length: (count ?? 0) - drawn.length }, () => chit(""));
      patch(tray, drawn.map(chit), gaps);
      done.disabled = count ? drawn.length < count : !drawn.length;
    }
    function typed(event) {
      event.preventDefault();
      if (other.value.trim()) change(other.value.trim());
      other.value = "";
    }
    change();
    const keys = faces.map((face) =>
      button(chit(face), () => change(face), { "aria-label": chitName(face) }),
    );
    return [
      tray,
      h("div", { class: "keys" }, keys),
      h("form", { class: "row", onsubmit: typed }, other, h("button", null, tr("Add"))),
      row(
        button(tr("Take back"), () => change()),
        done,
      ),
    ];
  });
}

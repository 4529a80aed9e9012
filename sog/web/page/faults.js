// Showing what went wrong, with a button for each order that would mend it.

import { button, h, row } from "./dom.js";
import { tr } from "./language.js";

/** @type {{has(order: string): boolean, open(order: string, given: Got.OfferedOrder["given"]): void}} */
let forms;

/**
 * Forms show faults and faults open forms, so `main.js` joins the two.
 * @param {typeof forms} orderForms
 */
export function openRemediesWith(orderForms) {
  forms = orderForms;
}

/**
 * Whatever was thrown, as a fault. The browser's own words go only to its console.
 * @returns {Got.Fault}
 */
export function asFault(thrown) {
  if (typeof thrown?.text === "string") return thrown;
  reportError(thrown);
  return { code: "page-error", text: tr("Something went wrong on this page. Try reloading it.") };
}

/**
 * @param {Got.Fault} fault
 * @param {() => void} [before] Is called before a remedy's form opens.
 */
export function remedyButtons({ remedies = [] }, before) {
  const buttons = remedies
    .filter(({ order }) => forms.has(order))
    .map(({ label, order, given }) =>
      button(label, () => {
        before?.();
        forms.open(order, given);
      }),
    );
  return buttons.length > 0 && row(buttons);
}

/** @param {Got.Fault | null | undefined} fault */
export const faultView = (fault) =>
  fault && [h("p", { class: "fault", role: "alert" }, fault.text), remedyButtons(fault)];

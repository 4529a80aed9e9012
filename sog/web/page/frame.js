// What stands round the chart and the panel: the phase above, and the tabs and Next below.

import { confirm } from "./dialogs.js";
import { button, h, words } from "./dom.js";
import { order, orderButton, send } from "./orders.js";
import { beginButton } from "./panels/setup.js";
import { ask, complain } from "./server.js";
import { inGame, isReferee, state, update } from "./store.js";
import { leaveDraft } from "./table.js";

const TROUBLE = {
  lost: "Connection lost. Trying again…",
  replaced: "This link no longer works. Ask the referee for yours.",
};
const NAMES = { setup: "New battle", turn: "Orders" };

export function tabs() {
  if (state.about.seat.role === "spectator") return ["watch"];
  if (!inGame()) return state.draft ? ["ruling", "setup"] : [];
  return ["turn", "ruling", "fleets", "story", ...(isReferee() ? ["more"] : [])];
}

export function header() {
  const { head, about } = state;
  const trouble = TROUBLE[state.link] ?? about?.fault;
  const who = about && (about.seat.player ?? words(about.seat.role));
  const step = (phase) => h("li", { "aria-current": phase === head.phase }, h("span", null, phase));
  return [
    h("h1", null, inGame() ? `Turn ${head.turn} · ${words(head.phase)}` : "Sails of Glory"),
    inGame() && h("ol", { class: "phases", "aria-hidden": true }, head.phases.map(step)),
    h("span", { class: "who" }, who),
    trouble && h("p", { class: "trouble", role: "alert" }, trouble),
    about?.warning && warning(about.warning),
  ];
}

function warning(text) {
  const dismiss = button("Dismiss", () => ask("dismiss").catch(complain));
  return h("p", { class: "trouble", role: "alert" }, text, " ", dismiss);
}

export function footer() {
  if (tabs().length < 2) return null;
  const tab = (name) =>
    button(NAMES[name] ?? words(name), () => update({ tab: name, notice: null }), {
      "aria-current": name === state.tab,
    });
  return [
    isReferee() && controls(),
    h(
      "nav",
      null,
      tabs().map(tab),
      state.draft && state.head && button("Back to the game", leaveDraft),
    ),
  ];
}

function controls() {
  if (!inGame()) return state.tab === "setup" && h("div", { class: "row" }, beginButton());
  const { phases, phase, turn, result } = state.head;
  const following = phases[phases.indexOf(phase) + 1] ?? `turn ${turn + 1}`;
  return h(
    "div",
    { class: "row" },
    order("Undo", { order: "undo" }, { class: "undo" }),
    !result && orderButton(`Next: ${following}`, next, { class: "primary next" }),
  );
}

async function next() {
  const when = state.head;
  const request = { order: "next" };
  const forfeits = await ask("forfeits", request);
  if (forfeits.length && !(await confirm("Before you go on", forfeits, "Go on"))) return;
  await send(request, when);
}

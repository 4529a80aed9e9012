// The referee's Undo and Next, which stand in the footer when the panel gives it no main button.

import { confirm } from "./dialogs.js";
import { row } from "./dom.js";
import { term, tr } from "./language.js";
import { order, orderButton, send } from "./orders.js";
import { ask } from "./server.js";
import { isOver, state } from "./store.js";

export function turnControls() {
  return row(
    order(tr("Undo"), { order: "undo" }, { class: "undo" }),
    !isOver() && orderButton(nextLabel(state.head), next, { class: "primary next" }),
  );
}

/** @param {Got.Head} head */
function nextLabel({ phases, phase, turn }) {
  const following = phases.find((_, n) => phases[n - 1] === phase);
  if (following) return tr("Next: {phase}", { phase: term("phase", following) });
  return tr("Next: turn {turn}", { turn: turn + 1 });
}

/** What going on would forfeit. An arrow that the kit lacks is left for the order to ask for. */
const forfeits = () =>
  ask("forfeits", {}).catch((fault) => {
    if (fault.measure) return { sentences: [] };
    throw fault;
  });

async function next() {
  const when = state.head;
  const { sentences } = await forfeits();
  if (sentences.length && !(await confirm(tr("Before you go on"), sentences, tr("Go on")))) return;
  await send({ order: "next" }, when);
}

// Saying where a ship is: by a typed pose, or by tape readings.

import { form } from "../dialogs.js";
import { term, tr } from "../language.js";
import { ask } from "../server.js";
import { shipNames, state, update } from "../store.js";
import { moveTo, thisTable } from "../table.js";

/**
 * @param {string} target
 * @param {string} typed
 * @param {string} [firer] From whom tape readings were taken.
 */
async function place(target, typed, firer) {
  moveTo(target, await ask("position", { ...thisTable(), target, typed, firer }));
}

/** @type {(name: string, label: string, value?: string | null) => Field} */
const shipField = (name, label, value) => ({ name, label, value, choices: shipNames() });

export function typePose() {
  const fields = [
    shipField("ship", tr("Ship"), state.handled),
    { name: "pose", label: tr("Pose"), example: tr("300,200,45 or 30cm,20cm,NE"), needed: true },
  ];
  form(tr("Type a pose"), fields, tr("Try it"), ({ ship, pose }) => place(ship, pose));
}

export function typeTape() {
  const marks = [
    tr("Bow to her bow"),
    tr("Bow to her stern"),
    tr("Stern to her bow"),
    tr("Stern to her stern"),
  ];
  const fields = [
    shipField("from", tr("Measured from"), state.firer),
    shipField("ship", tr("To"), state.target ?? shipNames()[1]),
    {
      name: "side",
      label: tr("Her bow lies to"),
      choices: ["starboard", "port"].map((side) => [side, term("side", side)]),
    },
    ...marks.map((label, n) => ({ name: `reading${n}`, label, example: tr("mm"), needed: true })),
  ];
  form(tr("Tape readings"), fields, tr("Try it"), async (given) => {
    const readings = [given.side, ...marks.map((_, n) => given[`reading${n}`])];
    await place(given.ship, `tape:${readings.join(";")}`, given.from);
    update({ firer: given.from, target: given.ship });
  });
}

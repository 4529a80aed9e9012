// The islands. One from a file keeps its shape when it is moved or stretched.

import { form } from "../dialogs.js";
import { button, heading, row } from "../dom.js";
import { tr } from "../language.js";
import { ask, complain } from "../server.js";
import { settled } from "../table.js";
import { edit, entry, toATenth, touched } from "./editing.js";

/** @param {Draft} draft */
const islandsOf = (draft) => draft.island ?? [];

export function islandsSection() {
  const islandEntry = (island) => {
    const where = tr("{width} × {height} mm, at {x}, {y}", extentOf(island));
    return entry(island.name, [where], () => editIsland(island));
  };
  return [
    heading(tr("Islands")),
    islandsOf(settled()).map(islandEntry),
    row(button(tr("Add an island"), addIsland)),
  ];
}

/** @param {Sent.Island} island */
function extentOf({ outline }) {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const values = outline.map((corner) => corner[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low].map(toATenth);
  });
  return { x, y, width, height };
}

/** @type {(name: string | null | undefined, extent: {[key: string]: unknown}) => Field[]} */
const islandFields = (name, { x, y, width, height }) => [
  { name: "name", label: tr("Name"), value: name },
  { name: "x", label: tr("East, mm"), value: x, needed: true },
  { name: "y", label: tr("North, mm"), value: y, needed: true },
  { name: "width", label: tr("Width"), value: width, needed: true },
  { name: "height", label: tr("Height"), value: height, needed: true },
];

function addIsland() {
  const draft = settled();
  const { width, height } = draft.table;
  const usual = { x: (width ?? 0) / 2, y: (height ?? 0) / 2, width: 120, height: 80 };
  const taken = islandsOf(draft).map((island) => island.name);
  let number = 1;
  while (taken.includes(tr("Island {number}", { number }))) number += 1;
  const fields = islandFields(tr("Island {number}", { number }), usual);
  form(tr("Add an island"), fields, tr("Add"), async ({ name, ...extent }) => {
    const island = { ...(await ask("island", { extent })), name: name.trim() || null };
    await edit((now) => ({ island: [...islandsOf(now), island] }));
  });
}

/** @param {Sent.Island} old */
function editIsland(old) {
  const fields = islandFields(old.name, extentOf(old));
  /** @param {Sent.Island[]} successors */
  const replaceBy = (successors) =>
    edit((draft) => ({
      island: islandsOf(draft).flatMap((each) => (each.name === old.name ? successors : [each])),
    }));
  async function change(given) {
    const { name = old.name, ...moved } = touched(fields, given);
    const wanted = { outline: old.outline, extent: { ...extentOf(old), ...moved } };
    const { outline } = Object.keys(moved).length
      ? await ask("island", /** @type {any} */ (wanted))
      : old;
    await replaceBy([{ ...old, name, outline }]);
  }
  form(old.name ?? "", fields, tr("Change"), change, null, (close) =>
    button(tr("Remove"), () => replaceBy([]).then(close, complain)),
  );
}

// Putting a new battle on the shelf, and going to it.

import { ask } from "../server.js";
import { leaveDraft } from "../table.js";

const visit = crypto.getRandomValues(new Uint32Array(4)).join("-");
let begun = 0;

/**
 * Begins a battle, ends none, and takes the page to the new one's referee's seat. It rejects with
 * the fault, and may then be called again: a lost reply does not make a second battle.
 * @param {Sent.NewBattle["draft"]} draft
 * @param {number | null} [repair] If given, this seat's battle is carried over.
 */
export async function beginBattle(draft, repair = null) {
  const { key } = await ask("begin", { draft, repair, key: `${visit}-${begun}` });
  begun += 1;
  leaveDraft();
  const seat = new URL(`../${key}/#begun`, location.href);
  // The bare table that the server opened with hands its own link on to the battle.
  if (seat.pathname !== location.pathname) location.assign(seat);
}

// The key of an order that has had no answer. Pressing again, even after a reload, sends the same
// key, so the server can tell that it has done that one already.

import { dropDraft, keepDraft, keptDraft } from "../drafts.js";

/** Once the phase has changed, the same press is taken for a repeat only for this long. */
const SOON = 30_000;

const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * A different order of the same kind, for the same ship, takes the place of the last.
 * @param {Order} request
 */
const nameOf = (request) => `unanswered ${request.order} ${"ship" in request ? request.ship : ""}`;

/** @type {(request: Order, when: Got.Head) => string} */
export function keyFor(request, { turn, phase }) {
  const said = JSON.stringify(request);
  const last = keptDraft(nameOf(request));
  const isRepeat =
    last?.said === said &&
    ((last.turn === turn && last.phase === phase) || Date.now() - last.at < SOON);
  return isRepeat ? last.key : newKey();
}

/** @param {Sent.Envelope} envelope */
export function awaitAnswer({ key, turn, phase, request }) {
  keepDraft(nameOf(request), { key, turn, phase, said: JSON.stringify(request), at: Date.now() });
}

/** @param {Sent.Envelope} envelope */
export const answered = ({ request }) => dropDraft(nameOf(request));

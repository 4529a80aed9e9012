// Taking a photograph's positions on to the chart, for a shot or for who stops where.

import { openCards } from "../rulings/sailing.js";
import { inGame, state, update } from "../store.js";
import { redraft, settled } from "../table.js";
import { leftOutOf } from "./touches.js";

/** @type {(ship: Got.Photographed) => Sent.Position} */
const positionOf = ({ x, y, heading, error_mm, error_deg }) => ({
  x,
  y,
  heading,
  error_mm,
  error_deg,
});

/** @param {Got.Photographed[]} ships */
export const onTrial = (ships) =>
  Object.fromEntries(
    ships.map((ship) => [ship.name, { ...positionOf(ship), true_bearing: ship.true_bearing }]),
  );

/**
 * The positions go on trial. Ships known only by their class join the draft.
 * @param {Got.PhotoRuling} found
 * @param {import("./touches.js").Touches} touches
 * @param {State["dispute"]} dispute
 */
export async function adopt(found, touches, dispute) {
  const { ships, anchor, shot } = found;
  if (inGame()) {
    const moved = ships.filter(({ name, true_bearing }) => name !== anchor || !true_bearing);
    update({ trial: { ...state.trial, ...onTrial(moved) } });
  } else {
    await addToDraft(ships, isAdrift(found, touches));
  }
  const [firer = null, target = null] = shot ? [shot.firer, shot.target] : (touches.marked ?? []);
  const leftOut = [...leftOutOf(touches), ...(inGame() ? [] : found.left_out)];
  update({ tab: "ruling", dispute, firer, target, ammo: "ball", leftOut });
  if (dispute === "sail") openCards(ships[0].name);
}

/**
 * Whether the ships were placed from the origin, which says nothing of where on the mat they are.
 * @type {(found: Got.PhotoRuling, touches: import("./touches.js").Touches) => boolean}
 */
function isAdrift({ anchor }, { bases, mat, marked }) {
  const first = bases[0]?.ship;
  const isPlaced = settled().ship.some((ship) => ship.name === first && ship.x != null);
  return !(anchor || mat || marked || isPlaced);
}

/**
 * @param {Got.Photographed[]} found
 * @param {boolean} adrift If so, they go to the middle of the table.
 */
async function addToDraft(found, adrift) {
  const draft = settled();
  const half = (length) => (adrift ? Number(length) / 2 || 0 : 0);
  const [east, north] = [half(draft.table.width), half(draft.table.height)];
  const ships = found.map((ship) => ({ ...ship, x: ship.x + east, y: ship.y + north }));
  const entrants = new Map(draft.ship.map((ship) => [ship.name, ship]));
  for (const ship of ships) {
    const known = entrants.get(ship.name) ?? { name: ship.name, fleet: ship.name };
    entrants.set(ship.name, { ...known, class: ship.class, ...positionOf(ship) });
  }
  await redraft({ ...draft, ship: [...entrants.values()] }, { refit: true });
  // A draft cannot say that a heading is not by the compass, and a trial can.
  update({ trial: onTrial(ships.filter((ship) => !ship.true_bearing)) });
}

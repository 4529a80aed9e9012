// Opening an order's form by the order's name, with some of its fields filled in.

import { inGame, isReferee, shipNamed } from "../store.js";
import { CROWD } from "./crowd.js";
import { correctLog, HAND, hit } from "./hand.js";

/** Each order's entry among the referee's forms. */
const TITLES = {
  arrives: "Change an arrival",
  assign: "Hand to a player",
  board: "Force a boarding",
  contact: "Contact or collision",
  end: "End the battle",
  fire: "Call a shot",
  hit: "Add chits",
  join: "A ship joins",
  load: "Force a load",
  muskets: "Call muskets",
  next: "Go on to a phase",
  plan: "Force a plan",
  set: "Set the wind",
  shift: "Shift the battle",
  tack: "Force a red card",
  withdraw: "Withdraw ships",
};

/** @param {string} order */
export const hasOrderForm = (order) => inGame() && isReferee() && Object.hasOwn(TITLES, order);

/**
 * @param {string} order
 * @param {Got.OfferedOrder["given"]} given
 */
export function openOrderForm(order, given) {
  const ship = typeof given.ship === "string" && shipNamed(given.ship)?.log.name;
  if (order === "hit" && ship) hit(ship);
  else if (order === "set" && ship) correctLog(ship);
  else ({ ...HAND, ...CROWD })[TITLES[order]](TITLES[order]);
  fillIn(given);
}

/** @param {Got.OfferedOrder["given"]} given */
function fillIn(given) {
  for (const [name, value] of Object.entries(given)) {
    const control = document.querySelector(`dialog:last-of-type [name="${name}"]`);
    if (typeof value !== "string") fillIn(value);
    else if (control && "value" in control) control.value = value;
  }
}

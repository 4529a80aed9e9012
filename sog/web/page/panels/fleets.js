// The score, every ship at a glance, and one ship's log.

import { button, h, heading, row } from "../dom.js";
import { tr, trCount } from "../language.js";
import { meter, shipsLog, shipTitle } from "../pieces.js";
import { isReferee, shipNamed, state, update } from "../store.js";
import { openForm } from "./order_forms.js";

export const scores = () => h("div", { class: "scores" }, state.head.fleets.map(score));

/** @param {Got.Score} fleet */
function score({ name, ships, fighting, prizes, strength }) {
  return h(
    "div",
    { key: name, class: "card" },
    h("b", null, name),
    h("strong", null, `${strength}%`),
    meter(tr("{fleet}'s strength", { fleet: name }), strength, 100),
    h("small", null, tr("{fighting} of {ships} fighting", { fighting, ships })),
    h("small", null, trCount("{count} prize", "{count} prizes", prizes)),
  );
}

export function fleetsPanel() {
  const ship = shipNamed(state.logOf);
  if (!ship) return [scores(), state.head.fleets.map(fleetList)];
  const { name } = ship.status;
  return [
    shipTitle(name, () => update({ logOf: null })),
    shipsLog(ship),
    isReferee() &&
      row(
        button(tr("Add chits"), () => openForm({ order: "hit", ship: name })),
        button(tr("Correct her log"), () => openForm({ order: "set", ship: name })),
      ),
  ];
}

/** @param {Got.Score} fleet */
function fleetList({ name }) {
  return [heading(name), state.ships.filter((ship) => ship.status.fleet === name).map(shipLine)];
}

/** @param {Got.ShipView} ship */
function shipLine({ status, troubles, fate }) {
  const hull = status.printed.gunnery.length;
  const crew = status.printed.actions.length;
  const condition = [
    tr("hull {left}/{whole}", { left: hull - status.hull_lost, whole: hull }),
    tr("crew {left}/{whole}", { left: crew - status.crew_lost, whole: crew }),
    ...troubles,
  ];
  const text = status.state === "fighting" ? condition.join(" · ") : fate;
  return button(
    [h("b", null, status.name), h("span", null, text)],
    () => update({ logOf: status.name }),
    {
      key: status.name,
      class: `line ${status.state}`,
    },
  );
}

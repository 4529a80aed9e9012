// A shot measured at the table, for the program to draw: the firer, the target, then the band.

import { button, h, row, toggle } from "../dom.js";
import { faultView } from "../faults.js";
import { search } from "../frame/search.js";
import { term, termLabel, tr } from "../language.js";
import { orderButton, send } from "../orders.js";
import { condition, shipTitle } from "../pieces.js";
import { tracking } from "../server.js";
import { shipNamed, state, update } from "../store.js";
import { backToTheSheet, finishWith } from "./log.js";

/** @param {string} ship */
export function openFiring(ship) {
  const firing = { ship, target: null, rake: null, side: null, high: false, continuous: false };
  update({ logOf: ship, firing });
}

export const trackBroadsides = tracking("broadsides", () => {
  if (state.tab !== "logs" || !state.firing || state.firing.ship !== state.logOf) return null;
  const { ship, side, continuous } = state.firing;
  return { request: { ship, side, continuous }, restsOn: [state.tags.ships, state.tags.head] };
});

/** @param {Got.ShipView} ship */
export function firingView({ status }) {
  const { firing } = state;
  const hers = state.broadsides?.asked.ship === status.name ? state.broadsides : null;
  const offer = hers?.answer;
  const title = shipTitle(tr("{ship} fires", { ship: status.name }), backToTheSheet);
  if (!firing || !offer) return [title, faultView(hers?.fault)];
  const aimed = firing.target && offer.targets.includes(firing.target);
  return [title, aimed ? bands(firing, offer) : targets(firing, offer)];
}

/** @type {(firing: Firing, changes: Partial<Firing>) => () => void} */
const choosing = (firing, changes) => () => update({ firing: { ...firing, ...changes } });

/** @type {(firing: Firing, offer: Got.Broadsides) => unknown} */
function targets(firing, offer) {
  const { box, found } = search("targets", offer.targets, (name) => name);
  const lines = found.map((target) => {
    const ship = shipNamed(target);
    const label = [h("b", null, target), ship && h("span", null, condition(ship))];
    return button(label, choosing(firing, { target }), { key: target, class: "line" });
  });
  return [h("h3", null, tr("At which ship?")), box, lines];
}

/** @type {(firing: Firing, offer: Got.Broadsides) => unknown} */
function bands(firing, offer) {
  const { ship, rake, side, high, continuous } = firing;
  const target = firing.target ?? "";
  /** @type {(label: string, key: keyof Firing, value: unknown, off: unknown) => HTMLElement} */
  const switched = (label, key, value, off) =>
    toggle(label, firing[key] === value, () =>
      update({ firing: { ...firing, [key]: firing[key] === value ? off : value } }),
    );
  const rakes = [...new Set(offer.shots.flatMap((shot) => shot.rake ?? []))];
  const shots = offer.shots.filter((shot) => shot.rake === rake && (!high || shot.may_aim_high));
  const current = state.broadsides?.asked;
  const ready = (side || !offer.sides.length) && current?.side === side;
  const muskets = () => give({ order: "muskets", ship, target }, ship);
  return [
    h(
      "div",
      { class: "title" },
      h("p", { class: "verdict" }, tr("At {target}", { target })),
      button(tr("Another target"), choosing(firing, { target: null }), { class: "plain" }),
    ),
    row(offer.sides.map((each) => switched(termLabel("side", each), "side", each, null))),
    row(
      rakes.map((end) =>
        switched(tr("{end} rake", { end: termLabel("end", end) }), "rake", end, null),
      ),
      offer.shots.some((shot) => shot.may_aim_high) &&
        switched(tr("Aim high"), "high", true, false),
      offer.may_be_continuous && switched(tr("Continuous fire"), "continuous", true, false),
    ),
    ready && current?.continuous === continuous
      ? bandTable(firing, target, shots)
      : !side && offer.sides.length > 0 && h("h3", null, tr("From which side?")),
    row(orderButton(tr("Muskets"), muskets)),
  ];
}

/** @type {(firing: Firing, target: string, shots: Got.CalledShot[]) => HTMLElement} */
function bandTable({ ship, high, continuous }, target, shots) {
  const arcs = [...new Set(shots.map((shot) => shot.arc))];
  /** @param {Got.CalledShot} shot */
  function key({ called, ammo, arc, band, chits }) {
    const fire = () => give({ order: "fire", ship, target, called, ammo, high, continuous }, ship);
    return orderButton([h("b", null, chits), h("small", null, term("ammo", ammo))], fire, {
      key: `${ammo} ${arc} ${band}`,
      "aria-label": tr("{arc}, {ammo}: {chits}", {
        arc: termLabel("arc", arc),
        ammo: term("ammo", ammo),
        chits,
      }),
    });
  }
  const columns = arcs.map((arc) =>
    h(
      "div",
      { key: arc },
      h("h3", null, term("arc", arc)),
      shots.filter((shot) => shot.arc === arc).map(key),
    ),
  );
  return h("div", { key: "bands", class: "bands" }, columns);
}

/** @type {(request: Order, ship: string) => Promise<void>} */
async function give(request, ship) {
  if (await send(request)) finishWith(ship);
}

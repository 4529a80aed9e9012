// Which ship's orders are open, and her choices as the server gives them.

import { tracking } from "./server.js";
import { isReferee, shipNamed, state, update } from "./store.js";

/** @param {string | null | undefined} name */
export const taskOf = (name) => state.tasks?.find((task) => task.name === name);

/** @param {Got.Task} task */
export const isPending = (task) => Boolean(task.wants);

/** @param {string | null | undefined} name */
export function openShip(name) {
  update({ ship: taskOf(name)?.name ?? null, plan: null, high: false });
}

/** On to the next of this seat's ships that has something to do. */
export function openNextShip() {
  openShip(state.tasks.find((task) => isPending(task) && task.name !== state.ship)?.name);
}

let phaseOpened = "";

/** As a phase opens, a player is taken straight to a ship; the referee, to the list. */
export function followThePhase() {
  const now = `${state.head.turn} ${state.head.phase}`;
  if (phaseOpened === now) return;
  phaseOpened = now;
  if (state.tab === "turn") openShip(isReferee() ? null : state.tasks.find(isPending)?.name);
}

export const trackChoices = tracking("choices", () => {
  const task = taskOf(state.ship);
  if (state.tab !== "turn" || !task) return null;
  const restsOn = [phaseOpened, state.about.kit_tag, state.tags.chart, shipNamed(task.name), task];
  return { request: { ship: task.name, ...state.plan }, restsOn };
});

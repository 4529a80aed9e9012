// From a photograph to a ruling: touch each base's corners, and see the shot on the picture.

import { dialog, labelled, select } from "../dialogs.js";
import { button, h, hint, patch, row } from "../dom.js";
import { asFault, faultView } from "../faults.js";
import { tr } from "../language.js";
import { verdict } from "../panels/verdict.js";
import { ask, complain, upload } from "../server.js";
import { enemyOf, inGame, shipNames, state, update } from "../store.js";
import { redraft, settled, thisTable } from "../table.js";
import { Easel } from "./easel.js";
import { choosePicture } from "./picture.js";

const basePrompts = () => [
  tr("Touch her port bow corner."),
  tr("Touch her starboard bow corner."),
  tr("Touch her starboard quarter corner."),
  tr("Touch her port quarter corner."),
];
const matPrompts = () => [
  tr("Touch the mat's north-west corner."),
  tr("Touch the mat's north-east corner."),
  tr("Touch the mat's south-east corner."),
  tr("Touch the mat's south-west corner."),
];
const MAT = "\0mat"; // No ship can be called that.

export const shipsFromPhoto = () =>
  choosePicture(
    (picture) => dialog(tr("From a photograph"), (close) => studio(picture, close), "studio"),
    complain,
  );

/**
 * @param {import("./picture.js").Picture} picture
 * @param {() => void} close
 */
function studio(picture, close) {
  const names = shipNames();
  const { classes = [], default_class: usualClass = "" } = state.menu ?? {};
  const unused = (taken) => names.find((name) => !taken.includes(name)) ?? usualClass;
  const things = [state.firer ?? unused([])];
  things.push(state.target ?? (inGame() ? enemyOf(things[0]) : null) ?? unused(things));
  const panel = h("div", { class: "bench" });
  const easel = new Easel(picture, { wanted: () => 4 * things.length, changed });
  /** @type {Partial<Got.Surveyed> & {fault?: Got.Fault} | null} */
  let answer = null;
  let asked = "";
  let asking = false;

  const cornersOf = (n) => easel.points.slice(4 * n, 4 * n + 4);
  const complete = () => easel.points.length === 4 * things.length;

  /** @param {typeof answer} fresh */
  function take(fresh) {
    const first = easel.evidence ? null : fresh?.evidence;
    answer = fresh;
    easel.evidence = fresh?.evidence;
    if (first) {
      easel.inHand = null;
      easel.viewport.fit(first.view);
    }
    easel.draw();
    patch(panel, controls());
  }

  async function changed() {
    patch(panel, controls());
    const bases = things.map((ship, n) => ({ ship, corners: cornersOf(n) }));
    const mat = bases.find((base) => base.ship === MAT)?.corners;
    const body = {
      ...thisTable(),
      image: picture.size,
      mat,
      bases: bases.filter((base) => base.ship !== MAT),
    };
    if (asking || asked === JSON.stringify(body)) return;
    asked = JSON.stringify(body);
    asking = true;
    take(complete() ? await ask("photo", body).catch((fault) => ({ fault })) : null);
    asking = false;
    changed();
  }

  async function findMarkers() {
    patch(panel, hint(tr("Looking for markers…")));
    take(await upload("markers", picture.file).catch((fault) => ({ fault })));
  }

  function more(thing) {
    things.push(thing);
    easel.viewport.fit([0, 0, ...picture.size]);
    changed();
  }

  function chooser(n) {
    const choices = [
      ...names,
      ...(inGame() ? [] : classes.map((each) => [each, tr("a {shipClass}", { shipClass: each })])),
    ];
    const onchange = ({ target }) => {
      things[n] = target.value;
      changed();
    };
    return (
      things[n] !== MAT &&
      labelled(
        [tr("Firer"), tr("Target")][n] ?? tr("Also"),
        select(choices, things[n], { onchange }),
      )
    );
  }

  function placing() {
    const [n, corner] = [Math.floor(easel.points.length / 4), easel.points.length % 4];
    const prompts = things[n] === MAT ? matPrompts() : basePrompts();
    return [
      chooser(n),
      h("p", { class: "verdict" }, prompts[corner]),
      hint(
        tr(
          "Take the top face of the base. Then drag in the magnifier until the hairs cross on the corner.",
        ),
      ),
      row(
        easel.points.length
          ? button(tr("Take back"), () => easel.takeBack())
          : inGame() && button(tr("Find markers"), findMarkers),
        button(tr("It is hidden"), () => easel.add(null)),
      ),
    ];
  }

  function controls() {
    const { found, notes = [], fault } = answer ?? {};
    const use = () =>
      found &&
      adopt(found, !things.includes(MAT)).then(close, (thrown) => take({ fault: asFault(thrown) }));
    return [
      faultView(fault),
      found && findings(found, notes),
      !found && !complete() && placing(),
      complete() && [
        things.map((_, n) => chooser(n)),
        row(
          button(tr("Take back"), () => easel.takeBack()),
          button(tr("Another ship"), () => more(unused(things))),
          !things.includes(MAT) && button(tr("The mat"), () => more(MAT)),
        ),
      ],
      found &&
        h(
          "div",
          { class: "row sticky" },
          button(tr("Use these positions"), use, { class: "primary" }),
        ),
    ];
  }

  changed();
  return [easel.element, panel];
}

/** @type {(found: Got.PhotoRuling, notes: string[]) => unknown} */
function findings({ shot, summary, ships }, notes) {
  const worst = Math.max(...ships.map((ship) => ship.error_mm)).toFixed(1);
  return [
    shot
      ? verdict(shot, notes, !shot.can_fire)
      : [h("p", { class: "verdict" }, summary), notes.map((note) => hint(note))],
    hint(tr("Good to {worst} mm, 19 times in 20. Touch a corner to adjust it.", { worst })),
  ];
}

/** @type {(ship: Got.Photographed) => Sent.Position} */
const positionOf = ({ x, y, heading, error_mm, error_deg }) => ({
  x,
  y,
  heading,
  error_mm,
  error_deg,
});

/**
 * The positions go on trial. Ships known only by their class join the draft.
 * @param {Got.PhotoRuling} found
 * @param {boolean} relative Whether the mat was left untouched.
 */
async function adopt({ ships, anchor, shot }, relative) {
  if (inGame()) {
    const positions = ships
      .filter(({ name, true_bearing }) => name !== anchor || !true_bearing)
      .map((ship) => [ship.name, { ...positionOf(ship), true_bearing: ship.true_bearing }]);
    update({ trial: { ...state.trial, ...Object.fromEntries(positions) } });
  } else {
    await redraft(draftWith(ships, relative && !anchor), { refit: true });
  }
  update({ tab: "ruling", firer: shot?.firer ?? null, target: shot?.target ?? null, ammo: "ball" });
}

/**
 * @param {Got.Photographed[]} ships
 * @param {boolean} adrift They were placed from the origin, which says nothing of the rest: so
 *   they go to the middle of the table, alone.
 * @returns {Draft}
 */
function draftWith(ships, adrift) {
  const draft = settled();
  const half = (length) => (adrift ? Number(length) / 2 || 0 : 0);
  const found = ships.map((ship) => {
    const { name } = ship;
    const known = draft.ship.find((each) => each.name === name) ?? { name, fleet: name };
    const x = ship.x + half(draft.table.width);
    const y = ship.y + half(draft.table.height);
    return { ...known, class: ship.class, ...positionOf(ship), x, y };
  });
  const rest = draft.ship.filter((ship) => !ships.some(({ name }) => name === ship.name));
  return { ...draft, ship: adrift ? found : [...rest, ...found] };
}

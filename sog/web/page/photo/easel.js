// A photograph to place points on. The point in hand is shown, and fine-tuned, under a magnifier.

import { boxRound, lettering } from "../chart/labels.js";
import { show } from "../chart/marks.js";
import { apart, Viewport } from "../chart/viewport.js";
import { h, patch, svg } from "../dom.js";
import { tr } from "../language.js";

const LENS = 132;
const FINGER = 20;
const FINE = 0.25; // A dragged point moves this share of the finger's way.
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const clamp = (value, most) => Math.min(Math.max(value, 0), most);

export class Easel {
  /**
   * In pixels, or null if it was skipped.
   * @type {([number, number] | null)[]}
   */
  points = [];
  /** @type {number | null} */
  inHand = null;
  /** @type {Got.Evidence | undefined} */
  evidence;

  /**
   * @param {import("./picture.js").Picture} picture
   * @param {{wanted: () => number, changed: () => void}} owner Says how many points there are to
   *   be, and hears of each change.
   */
  constructor({ image, size }, { wanted, changed }) {
    this.image = image;
    this.size = size;
    this.wanted = wanted;
    this.changed = changed;
    this.layers = {
      under: svg("g"),
      over: svg("g"),
      labels: svg("g"),
      points: svg("g", { class: "points" }),
    };
    const { under, over, labels, points } = this.layers;
    this.world = svg(
      "g",
      null,
      svg("image", { href: image.src, width: size[0], height: size[1] }),
      under,
      over,
    );
    const label = tr("The photograph. Enter places a point, and the arrows move it.");
    const onkeydown = (event) => this.#key(event);
    const surface = svg(
      "svg",
      { tabindex: 0, "aria-label": label, onkeydown },
      this.world,
      labels,
      points,
    );
    this.lens = h("canvas", { class: "lens", width: 2 * LENS, height: 2 * LENS });
    this.lens.onpointerdown = (event) => this.lens.setPointerCapture(event.pointerId);
    this.lens.onpointermove = ({ buttons, movementX, movementY }) =>
      buttons && this.#nudge([-movementX / this.#power(), -movementY / this.#power()]);
    this.element = h("div", { class: "easel" }, surface, this.lens);
    this.viewport = new Viewport(surface, {
      up: -1,
      changed: () => this.draw(),
      grab: (point) => this.#grab(point),
      tap: (point) => this.#near(point) < 0 && this.add(point),
    });
    this.viewport.fitted = [0, 0, ...size];
  }

  add(point) {
    if (this.points.length >= this.wanted()) return;
    this.points.push(point && this.#within(point));
    this.#hold(point && this.points.length - 1);
  }

  takeBack() {
    this.points.pop();
    this.#hold(this.points.at(-1) ? this.points.length - 1 : null);
  }

  #hold(index) {
    this.inHand = index;
    this.draw();
    this.changed();
  }

  /** Screen pixels to one of the photograph's, in the magnifier. */
  #power = () => Math.max(this.viewport.scale * 3, 4500 / Math.max(...this.size));
  /** @type {(point: Point) => [number, number]} */
  #within = ([x, y]) => [clamp(x, this.size[0]), clamp(y, this.size[1])];

  /** While more points are wanted, only a touch right on an old one takes it up again. */
  #near(point) {
    const reach = this.points.length < this.wanted() ? FINGER / 3 : FINGER;
    const gaps = this.points.map((at) => (at ? apart(at, point) * this.viewport.scale : reach));
    return Math.min(...gaps) < reach ? gaps.indexOf(Math.min(...gaps)) : -1;
  }

  #grab(start) {
    const index = this.#near(start);
    if (index < 0) return null;
    this.#hold(index);
    let last = start;
    const move = (to) => {
      this.#nudge(to.map((value, n) => (value - last[n]) * FINE));
      last = to;
    };
    return { move };
  }

  #nudge(step) {
    if (this.inHand === null) return;
    const point = this.points[this.inHand];
    if (!point) return;
    this.points[this.inHand] = this.#within(point.map((value, n) => value + step[n]));
    this.#hold(this.inHand);
  }

  #key(event) {
    const step = STEPS[event.key]?.map((way) => way * (event.shiftKey ? 25 : 1));
    if (step) this.#nudge(step);
    else if (event.key === "Enter") this.add(this.points.findLast(Boolean) ?? this.viewport.centre);
    else return;
    event.preventDefault();
  }

  draw() {
    const { viewport, layers, evidence } = this;
    this.world.setAttribute("transform", viewport.matrix());
    show(layers.under, evidence?.under);
    show(layers.over, evidence?.over);
    const spots = this.points.map((point) => point && viewport.toScreen(point));
    const dot = (spot, n) =>
      spot && svg("circle", { cx: spot[0], cy: spot[1], r: 5, class: n === this.inHand && "held" });
    patch(layers.points, spots.map(dot));
    const taken = spots.filter((spot) => spot !== null).map(([x, y]) => ({ x, y, w: 12, h: 12 }));
    const solid = evidence?.over.filter((mark) => mark.solid) ?? [];
    taken.push(...solid.map((mark) => boxRound(mark.points.map((at) => viewport.toScreen(at)))));
    patch(layers.labels, lettering(evidence?.labels ?? [], viewport, taken, 140));
    this.#magnify(this.inHand === null ? null : this.points[this.inHand]);
  }

  #magnify(point) {
    this.lens.hidden = !point;
    if (!point) return;
    const spot = this.viewport.toScreen(point);
    // It keeps to the corner away from the finger.
    this.lens.classList.toggle("right", spot[0] < LENS + 40 && spot[1] < LENS + 40);
    const pen = /** @type {CanvasRenderingContext2D} */ (this.lens.getContext("2d"));
    const half = LENS / 2 / this.#power();
    pen.clearRect(0, 0, 2 * LENS, 2 * LENS);
    pen.drawImage(
      this.image,
      point[0] - half,
      point[1] - half,
      2 * half,
      2 * half,
      0,
      0,
      2 * LENS,
      2 * LENS,
    );
    const hairs = new Path2D(
      `M0 ${LENS}h${LENS - 8}m16 0h${LENS}M${LENS} 0v${LENS - 8}m0 16v${LENS}`,
    );
    for (const [colour, width] of [
      ["#000", 4],
      ["#19e0ff", 2],
    ]) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke(hairs);
    }
  }
}

// Measuring a base from one photograph of it.

import { dialog, form } from "../dialogs.js";
import { button, h, hint, patch, row } from "../dom.js";
import { asFault, faultView } from "../faults.js";
import { showDecks } from "../kit/deck.js";
import { tr } from "../language.js";
import { ask, complain } from "../server.js";
import { state } from "../store.js";
import { redraft, settled, thisTable } from "../table.js";
import { Easel } from "./easel.js";
import { choosePicture } from "./picture.js";

/** @param {number[]} example */
const size = ([length, width]) => [
  { name: "length", label: tr("Length, mm"), example: length, needed: true },
  { name: "width", label: tr("Width, mm"), example: width, needed: true },
];

/**
 * @param {string} title
 * @param {Sent.SizedBase["kind"]} kind
 * @param {(pieces: Got.KitPieces) => Field[]} fields
 */
async function describe(title, kind, fields) {
  const pieces = await ask("pieces", thisTable());
  await form(
    title,
    fields(pieces),
    tr("Take the photograph"),
    async (given) => {
      const number = (name) => Number(given[name].replace(",", "."));
      const piece = { ...given, kind, length: number("length"), width: number("width") };
      if (!(piece.length >= 5 && piece.width >= 5))
        throw { code: "bad-measurement", text: tr("Give both in millimetres.") };
      const { sentences: prompts } = await ask("prompts", piece);
      const open = (picture) => dialog(title, () => studio(picture, piece, prompts), "studio");
      choosePicture(open, complain);
    },
    tr("Measure its two sides with a ruler. The photograph gives the rest."),
  );
}

/** @type {() => {[title: string]: (title: string) => unknown}} */
export const kitMenu = () => ({
  [tr("Measure a base")]: (title) =>
    describe(title, "base", ({ bases }) => [
      { name: "name", label: tr("Base"), choices: Object.keys(bases) },
      ...size(Object.values(bases)[0]),
    ]).catch(complain),
  [tr("Measure cards")]: (title) => showDecks(title).catch(complain),
});

/**
 * @param {import("./picture.js").Picture} picture
 * @param {Sent.SizedBase} piece
 * @param {string[]} prompts
 */
function studio(picture, piece, prompts) {
  const panel = h("div", { class: "bench" });
  const easel = new Easel(picture, { wanted: () => prompts.length, changed: () => show() });

  async function save() {
    const { said, numbers } = await ask("measure", {
      piece,
      image: picture.size,
      touches: easel.points.filter((point) => point !== null),
    });
    if (state.draft) await redraft(settled());
    patch(panel, h("p", { class: "verdict" }, said), h("pre", null, numbers.join("\n")));
  }

  /** @param {Got.Fault} [fault] */
  function show(fault) {
    const done = easel.points.length;
    patch(
      panel,
      faultView(fault),
      h(
        "p",
        { class: "verdict" },
        done < prompts.length ? prompts[done] : tr("That is all of it."),
      ),
      hint(
        tr("{done} of {all}. Drag in the magnifier to put a point just right.", {
          done,
          all: prompts.length,
        }),
      ),
      row(
        done > 0 && button(tr("Take back"), () => easel.takeBack()),
        done === prompts.length &&
          button(tr("Save and use it"), () => save().catch((thrown) => show(asFault(thrown))), {
            class: "primary",
          }),
      ),
    );
  }

  show();
  return [easel.element, panel];
}

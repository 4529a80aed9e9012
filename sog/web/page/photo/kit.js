// Measuring a base or a card from one photograph of it.

import { dialog, form } from "../dialogs.js";
import { button, h, hint, patch, row } from "../dom.js";
import { ask, complain } from "../server.js";
import { state } from "../store.js";
import { question, redraft, settled } from "../table.js";
import { Easel } from "./easel.js";
import { choosePicture } from "./picture.js";

const BY_RULER = "Measure its two sides with a ruler. The photograph gives the rest.";

const size = ([length, width]) => [
  { name: "length", label: "Length, mm", example: length, needed: true },
  { name: "width", label: "Width, mm", example: width, needed: true },
];

async function describe(title, kind, fields) {
  const pieces = await ask("pieces", question());
  await form(
    title,
    fields(pieces),
    "Take the photograph",
    async (given) => {
      const number = (name) => Number(given[name].replace(",", "."));
      const piece = { ...given, kind, length: number("length"), width: number("width") };
      if (!(piece.length >= 5 && piece.width >= 5)) throw { message: "Give both in millimetres." };
      if (given.veer) piece.veer = number("veer");
      const prompts = await ask("prompts", piece);
      const open = (picture) => dialog(title, () => studio(picture, piece, prompts), "studio");
      choosePicture(open, complain);
    },
    BY_RULER,
  );
}

export const KIT = {
  "Measure a base": (title) =>
    describe(title, "base", ({ bases }) => [
      { name: "name", label: "Base", choices: Object.keys(bases) },
      ...size(Object.values(bases)[0]),
    ]).catch(complain),
  "Measure a card": (title) =>
    describe(title, "deck", ({ decks }) => [
      { name: "name", label: "Deck", choices: decks },
      { name: "colour", label: "Colour", choices: ["blue", "grey", "red"] },
      { name: "veer", label: "Number", choices: ["5", "6", "7", "8", "9", "10"] },
      ...size([75, 50]),
    ]).catch(complain),
};

function studio(picture, piece, prompts) {
  const panel = h("div", { class: "bench" });
  const easel = new Easel(picture, { wanted: () => prompts.length, changed: () => show() });

  async function save() {
    const { file, numbers } = await ask("measure", {
      piece,
      image: picture.size,
      touches: easel.points,
    });
    if (state.draft) await redraft(settled());
    patch(
      panel,
      h("p", { class: "verdict" }, `Saved in ${file}, and now in use.`),
      h("pre", null, numbers.join("\n")),
    );
  }

  function show(fault) {
    const done = easel.points.length;
    patch(
      panel,
      fault && h("p", { class: "fault", role: "alert" }, fault.message),
      h("p", { class: "verdict" }, done < prompts.length ? prompts[done] : "That is all of it."),
      hint(`${done} of ${prompts.length}. Drag in the magnifier to put a point just right.`),
      row(
        done > 0 && button("Take back", () => easel.takeBack()),
        done === prompts.length &&
          button("Save and use it", () => save().catch(show), { class: "primary" }),
      ),
    );
  }

  show();
  return [easel.element, panel];
}

// Taking or choosing a photograph. The browser turns it upright.

import { h } from "../dom.js";
import { upload } from "../server.js";

/** @typedef {{file: File, image: HTMLImageElement, size: [number, number]}} Picture */

/** @param {Blob} blob */
async function shown(blob) {
  const image = h("img", { src: URL.createObjectURL(blob) });
  await image.decode();
  return image;
}

/**
 * @param {(picture: Picture) => unknown} use Is called once one is chosen.
 * @param {(thrown: unknown) => void} failed Is called if it is no image.
 */
export function choosePicture(use, failed) {
  async function onchange({ target }) {
    const [file] = target.files;
    try {
      const image = await shown(file).catch(async () => shown(await upload("jpeg", file)));
      await use({ file, image, size: [image.naturalWidth, image.naturalHeight] });
      URL.revokeObjectURL(image.src);
    } catch (fault) {
      failed(fault);
    }
  }
  h("input", { type: "file", accept: "image/*,.heic", onchange }).click();
}

// Talking to the server. Every address is relative to the seat's own link.

import { asFault } from "./faults.js";
import { speak, tr } from "./language.js";
import { showNotice, state, update } from "./store.js";

const FILE_TYPES = ["image/jpeg", "application/pdf"];
const SILENCE = 11_000; // The server answers within 8 s, even with no news.

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Resolves to the answer, or rejects with a `Got.Fault`.
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options) {
  let response, body;
  try {
    response = await fetch(path, { signal: AbortSignal.timeout(SILENCE), ...options });
    const isFile = FILE_TYPES.includes(response.headers.get("content-type") ?? "");
    body = await (isFile ? response.blob() : response.json());
  } catch {
    throw { code: "cut-off", text: tr("The referee's computer does not answer.") };
  }
  if (!response.ok) throw body.error;
  return body;
}

/**
 * @template {keyof Calls} Name
 * @param {Name} call
 * @param {Calls[Name]["request"]} body
 * @returns {Promise<Calls[Name]["answer"]>}
 */
export const ask = (call, body) => request(call, { method: "POST", body: JSON.stringify(body) });

/**
 * @template {"jpeg" | "markers" | "keep_photo"} Name
 * @param {Name} call
 * @param {Calls[Name]["request"]} file
 * @returns {Promise<Calls[Name]["answer"]>}
 */
export const upload = (call, file) =>
  request(call, { method: "POST", body: file, signal: AbortSignal.timeout(120_000) });

export const complain = (thrown) => showNotice({ fault: asFault(thrown) });

/**
 * Keeps `state[call]` the answer to whatever `question()` now is, with one request at a time, so
 * a drag never builds a queue. It asks again when the request, or what it rests on, changes.
 * @template {keyof Calls & keyof State} Name
 * @param {Name} call
 * @param {() => {request: Calls[Name]["request"], restsOn?: unknown} | null} question
 * @param {string} [kept] Where in the state the answer is kept, if not under the call's name.
 */
export function tracking(call, question, kept = call) {
  let asked = "null";
  let waiting = false;
  return async function track() {
    const now = question();
    const key = JSON.stringify(now && [now, state.link, state.kitChanges]);
    if (waiting || key === asked) return;
    asked = key;
    if (!now) return update({ [kept]: null });
    waiting = true;
    const outcome = await ask(call, now.request).then(
      (answer) => ({ answer }),
      (fault) => ({ fault }),
    );
    waiting = false;
    update({ [kept]: { asked: now.request, ...outcome } });
  };
}

export async function follow() {
  let waiting = new AbortController();
  // A phone that slept holds a dead request: drop it and ask again.
  document.addEventListener("visibilitychange", () => waiting.abort("woken"));
  while (state.link !== "replaced") {
    waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), SILENCE);
    const have = state.link === "live" ? Object.entries(state.tags) : [];
    try {
      const path = `news?have=${have.map((part) => part.join(".")).join(",")}`;
      take(await request(path, { signal: waiting.signal }));
    } catch (fault) {
      if (waiting.signal.reason === "woken") continue;
      update({ link: fault.code === "no-seat" ? "replaced" : "lost" });
      await pause(700);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {{[section: string]: {tag: string, is: unknown}}} news */
function take(news) {
  for (const [name, section] of Object.entries(news)) {
    state.tags[name] = section.tag;
    state[name] = section.is;
  }
  if (news.catalogue) speak(state.catalogue);
  update({ link: "live" });
}

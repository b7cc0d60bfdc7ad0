// Requests to the engine, in a worker or behind `domino serve`. It keeps nothing, so any request
// can safely be sent again.

import { $, wait } from "./dom.js";
import { addWords, say } from "./words.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 30000;

export class Refused extends Error {
  constructor(details) {
    super(details.reason);
    this.details = details;
  }
}

export function refuse(reason, details) {
  throw new Refused({ reason, ...details });
}

let worker, send;
const toldWords = {};

async function overHttp(request) {
  const response = await fetch("table", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return response.json();
}

function toWorker(request) {
  worker ??= new Worker("worker.js", { type: "module" });
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    const fail = () => {
      worker = null;
      reject();
    };
    worker.addEventListener("error", fail, { once: true });
    worker.postMessage(request, [port2]);
  }).finally(() => port1.close());
}

/** The engine loads while a game is being chosen. */
export async function connect(start) {
  send = start.is_served ? overHttp : (request) => toWorker({ ...request, hasModel: Boolean(start.model_game) });
  if (!start.is_served) await send({ action: "" }).catch(() => {});
}

/** Tries until it works, and says so meanwhile. */
async function patiently(attempt) {
  for (let hasWaited = false; ; hasWaited = true) {
    const answer = await attempt().catch(() => null);
    if (answer && hasWaited) $("trouble").textContent = "";
    if (answer) return answer;
    const hasWords = Boolean($("language").ariaLabel);
    if (!hasWaited && hasWords) $("trouble").textContent = say("away");
    await wait(RETRY_MS);
  }
}

export const fetchJson = (path) => patiently(async () => (await fetch(path)).json());

/** Why a round cannot be true. The first move has no need of these words. */
export async function loadToldWords() {
  const { lang } = document.documentElement;
  toldWords[lang] ??= fetchJson(`words/told-${lang}.json`);
  addWords(await toldWords[lang]);
}

export async function ask(action, fields) {
  const answer = await patiently(() => send({ ...fields, action }));
  if (!answer.reason) return answer;
  await loadToldWords();
  throw new Refused(answer);
}

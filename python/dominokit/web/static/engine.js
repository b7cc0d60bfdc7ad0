// The domino engine, as a module for a page, a worker or Node. Its files are in engine/, beside it.

/** `reason` is a fixed word to test, and `details` has the rest. */
export class Refusal extends Error {
  constructor(details) {
    super(details.reason);
    Object.assign(this, { name: "Refusal", reason: details.reason, details });
  }
}

async function bytesOf(path) {
  const url = new URL(`engine/${path}`, import.meta.url);
  if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

const loading = new Map();

/** A load that fails is tried again the next time. */
function once(name, load) {
  if (!loading.has(name)) {
    loading.set(name, load());
    loading.get(name).catch(() => loading.delete(name));
  }
  return loading.get(name);
}

/** "quick" has the rules and the quick players. "strong" has everything, and is far larger. */
const engine = (name) =>
  once(name, async () => (await WebAssembly.instantiate(await bytesOf(`${name}.wasm`))).instance.exports);

function buffer(wasm, length) {
  // Making room may move the memory.
  const start = wasm.buffer(length);
  return new Uint8Array(wasm.memory.buffer, start, length);
}

function fill(wasm, text, file) {
  const start = new TextEncoder().encode(text);
  const bytes = buffer(wasm, start.length + file.length);
  bytes.set(start);
  bytes.set(file, start.length);
  return start.length;
}

async function strongAt(game) {
  const [wasm, file] = await Promise.all([engine("strong"), bytesOf(`${game}.safetensors`)]);
  fill(wasm, `${game}\n`, file);
  if (!wasm.supply()) throw new Error(`the model of ${game} is damaged`);
  return wasm;
}

function answerOf(wasm, request, model = []) {
  const length = wasm.answer(fill(wasm, JSON.stringify(request), model));
  return JSON.parse(new TextDecoder().decode(buffer(wasm, length)));
}

/** The answer to a request, or its refusal. Only this page's own worker should ask so. */
export async function _answer(request, model) {
  const answer = answerOf(await engine("quick"), request, model);
  if (answer.reason !== "needs_networks") return answer;
  return answerOf(await once(answer.game, () => strongAt(answer.game)), request, model);
}

/** The model that `domino site --model` put among the engine's files. */
export const _ownModel = () => once("own", () => bytesOf("own.safetensors"));

function checkedModel(model) {
  const file = model instanceof ArrayBuffer ? new Uint8Array(model) : model;
  if (file === undefined) return file;
  if (!(file instanceof Uint8Array && file.length)) throw new Refusal({ reason: "request_field", key: "model" });
  // One byte past the engine's limit is enough for it to refuse.
  return file.subarray(0, 2 ** 21 + 1);
}

/** JSON would quietly turn these into something else: NaN into null, 2 ** 60 into other digits. */
function checkExact(value, key) {
  const isPlain =
    value === undefined ||
    value === null ||
    Array.isArray(value) ||
    Object.prototype.toString.call(value) === "[object Object]";
  if (isPlain) for (const [inner, each] of Object.entries(value ?? {})) checkExact(each, inner);
  else if (!["string", "boolean"].includes(typeof value) && !Number.isSafeInteger(value)) {
    throw new Refusal({ reason: "request_field", key });
  }
}

function checkNoneLeft(unknown) {
  for (const value of Object.keys(unknown)) throw new Refusal({ reason: "request_unknown", value });
}

/** A BigInt, as Python saves it. */
function savedSeed(seed) {
  if (typeof seed !== "bigint") return seed;
  return Number(Number.isSafeInteger(Number(seed)) ? seed : BigInt.asUintN(32, seed));
}

/** 128 bits, written as Python writes them. Node 18 has no global `crypto`. */
export async function _secretSeed() {
  const source = globalThis.crypto ?? (await import("node:crypto")).webcrypto;
  return Array.from(source.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, "0")).join("-");
}

async function granted(request, model) {
  checkExact(request);
  const answer = await _answer(request, model);
  if (answer.reason) throw new Refusal(answer);
  return answer;
}

/** A game at one moment. It never changes: `play` gives the next. */
export class Game {
  static async deal({ game, preset, options, players = 2, computers, seed, ...unknown } = {}) {
    checkNoneLeft(unknown);
    const isCount = Number.isInteger(players) && players >= 0 && players < 256;
    const names = isCount ? Array(players).fill("") : players;
    computers ??= Array.from(names ?? [], () => false);
    seed = savedSeed(seed) ?? (await _secretSeed());
    return made({ action: "deal", game, preset, options, players: names, computers, seed });
  }

  static open(save) {
    return made({ action: "open", save });
  }

  play(move) {
    return made({ action: "play", save: this.save, move });
  }

  async computerMove(player = "classic", { playerSeed = 0, model, ...unknown } = {}) {
    checkNoneLeft(unknown);
    return granted({ action: "choose", save: this.save, player, playerSeed }, checkedModel(model));
  }
}

const made = async (request) => Object.freeze(Object.assign(new Game(), await granted(request)));

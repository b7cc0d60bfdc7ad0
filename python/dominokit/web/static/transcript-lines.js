// A transcript's lines, sorted into keys, keys that name a seat, and moves. Each has its `text` and its `row`.

import { refuse } from "./transport.js";
import { DASHED_TILE, fold } from "./typed.js";

const KEYS = [
  ...["game", "preset", "players", "round", "totals", "carried", "leader", "first", "sizes", "boneyard", "left out"],
  ...["pips", "scores", "moves", "line", "ends", "laid", "markers", "owed", "pile", "turn"],
];
const NAMED_KEYS = ["hand", "holding", "lacks"];

export function linesOf(text, { words, options }) {
  const spellings = (key) => [fold(key), ...(words[`key.${key}`] ?? []), ...(words[`position.${key}`] ?? [])];
  const keyOf = (written) => [...KEYS, ...options].find((key) => spellings(key).includes(written));
  const found = { keys: new Map(), named: [], moves: [] };
  for (const [at, whole] of text.split(/\r\n?|\n/).entries()) {
    const [line, row] = [whole.split("#")[0].trim(), at + 1];
    const [, written = "", value = ""] = /^([^:=\t：]{1,80})[:=\t：](.*)$/.exec(line) ?? [];
    const entry = { text: value.trim(), row };
    const [key, named] = [keyOf(fold(written)), namedKey(fold(written), words)];
    if (key === "moves") {
      found.moves.push(entry);
    } else if (key) {
      if (found.keys.has(key)) refuse("key_twice", { value: key, first: found.keys.get(key).row, row });
      found.keys.set(key, entry);
    } else if (named) {
      found.named.push({ ...named, ...entry });
    } else if (found.keys.size || found.named.length) {
      found.moves.push({ text: line, row });
    } else if (DASHED_TILE.test(line) || /\d, ?\d{1,3}\b|\d\d \d\d\b/.test(line) || keyOf(fold(line).split(" ")[0])) {
      refuse("not_a_title", { value: line.slice(0, 40), row });
    }
  }
  return found;
}

/** As in "hand Ann", "Ann's hand" or "my hand". */
function namedKey(written, words) {
  for (const kind of NAMED_KEYS) {
    for (const [before, after] of words[`${kind}_of`].map((form) => form.split("{name}"))) {
      const name = written.slice(before.length, written.length - after.length);
      if (name && written === before + name + after) return { kind, name };
    }
  }
  return words.my_hand.includes(written) ? { kind: "hand", name: "me" } : null;
}

// The words that a transcript may have, in every language, and a cursor that takes them.

import { tileOf } from "./tiles.js";
import { fetchJson, refuse } from "./transport.js";

export const ENDS = ["left", "right", "top", "bottom"];
export const DASHED_TILE = /(?<![\d/-])[[(]?(\d{1,2}) ?[-‐–—−/|x] ?(\d{1,2})[\])]?(?![\d/-])/;
const BARE_TILE = /(\d)(\d)(?!\d)/;

/** `words` lists the spellings of each meaning, `games` names the rules, and `options` are their keys. */
export const loadTyped = () => fetchJson("words/typed.json");

/** Without letter case, accents or odd spacing, as the lists have their words. */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();

/** The engine's place 0 is at the first tile's low end, and a writer's left is where that tile begins. */
export const isMirrored = (first) => Boolean(first) && first[0] > first[1];

export class Cursor {
  #form;

  constructor(text, set) {
    this.rest = fold(text);
    // "64" is a tile only in a small set, and where no other tile has a dash.
    this.#form = set > 9 || DASHED_TILE.test(this.rest) ? DASHED_TILE : BARE_TILE;
  }

  match(pattern) {
    const found = new RegExp(`^(?:${pattern.source})`, "u").exec(this.rest);
    if (found) this.rest = this.rest.slice(found[0].length).trim();
    return found;
  }

  /** The value of the longest of these `[spelling, value]` that comes next, whole. */
  oneOf(entries) {
    const splitsAWord = (spelling) => /^[a-z]{2}|^\d{2}/.test(this.rest.slice(spelling.length - 1));
    const fitting = entries.filter(([spelling]) => this.rest.startsWith(spelling) && !splitsAWord(spelling));
    const [spelling = "", value] = fitting.sort(([one], [other]) => other.length - one.length)[0] ?? [];
    this.rest = this.rest.slice(spelling.length).trim();
    return value;
  }

  /** Passes over any of these words, and says whether there was one. */
  skip(spellings) {
    const found = this.oneOf(spellings.map((each) => [each, true]));
    if (found) this.skip(spellings);
    return Boolean(found);
  }

  /** A tile's two numbers, as they were written. */
  ends() {
    const found = this.match(this.#form);
    const ends = found?.slice(1).map(Number);
    if (ends?.some((end) => end > 15)) refuse("not_a_tile", { value: found[0] });
    return ends;
  }

  tile() {
    const ends = this.ends();
    return ends && tileOf(ends);
  }
}

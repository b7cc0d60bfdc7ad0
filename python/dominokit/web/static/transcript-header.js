// The values of a transcript's keys.

import { turnedToTouch } from "./followed.js";
import { tileOf } from "./tiles.js";
import { refuse } from "./transport.js";
import { Cursor, fold } from "./typed.js";
import { seatName } from "./words.js";

export class Header {
  constructor(lines, scene, words) {
    Object.assign(this, { lines, scene, words });
    const names = scene.seats.map(({ name }) => fold(name));
    const me = names.some(Boolean) ? names.findIndex((name) => words.me.includes(name)) : 0;
    /** Each way to name a seat, with that seat. */
    this.labels = [
      ...names.flatMap((_, seat) => ["player", "computer"].map((kind) => [`${kind} ${seat + 1}`, seat])),
      ...names.flatMap((name, seat) => (name ? [[name, seat]] : [])),
      ...(me < 0 ? [] : words.me.map((each) => [each, me])),
    ];
  }

  /** What `read` makes of an entry's text, or of a key's. Undefined if there is none. */
  value(key, read) {
    const { text, row } = this.lines.keys.get(key) ?? key;
    if (!text || [...this.words.none, ...this.words.unknown].includes(fold(text))) return undefined;
    try {
      return read(text);
    } catch (error) {
      if (error.details) error.details.row = row;
      throw error;
    }
  }

  seat = (text) => {
    const name = fold(text).replace(/^(of|de) /, "");
    const found = this.labels.find(([label]) => [name, `player ${name}`].includes(label));
    const known = this.scene.seats.map((_, seat) => seatName(this.scene, seat)).join(", ");
    return found?.[1] ?? refuse("no_such_player", { value: text.slice(0, 40), known });
  };

  numbers = (text) => {
    const parts = fold(text)
      .split(/[\s,;、/–-]+/)
      .filter((each) => each && !this.words.and.includes(each));
    return !/(^|[,;、] ?)[–-]/.test(text) && parts.every((each) => /^\d{1,7}$/.test(each))
      ? parts.map(Number)
      : refuse("not_numbers", { value: text.slice(0, 40) });
  };

  pairs = (text) => {
    const [cursor, pairs] = [new Cursor(text, this.scene.set), []];
    while (cursor.rest) {
      pairs.push(cursor.ends() ?? refuse("not_a_tile", { value: cursor.rest.slice(0, 40) }));
      cursor.skip([",", ";", "、", ...this.words.and]);
    }
    return pairs;
  };

  tiles = (text) => this.pairs(text).map(tileOf);

  one = (key) =>
    this.value(key, (text) => this.numbers(text).reduce(() => refuse("flag_needs_number", { flag: key, value: text })));

  forEachSeat(key) {
    const seats = this.scene.seats.length;
    return this.value(key, (text) => {
      const given = this.numbers(text);
      const isBySide = ["totals", "scores"].includes(key) && this.scene.seats[0].team !== null && given.length === 2;
      if (!isBySide && given.length !== seats) refuse("one_for_each_seat", { name: key, seats });
      return isBySide ? [...given, ...given] : given;
    });
  }

  /** By seat, in the order written: the entries of one of the keys that name a seat. */
  named(...kinds) {
    const found = new Map();
    for (const entry of this.lines.named.filter(({ kind }) => kinds.includes(kind))) {
      const seat = this.value({ text: entry.name, row: entry.row }, this.seat);
      if (found.has(seat)) refuse("key_twice", { value: entry.name, first: found.get(seat).row, row: entry.row });
      found.set(seat, entry);
    }
    return found;
  }

  hands() {
    const read = [...this.named("hand", "holding")].map(([seat, entry]) => [seat, this.value(entry, this.tiles)]);
    return new Map(read.filter(([, tiles]) => tiles));
  }

  /** Null unless it is a position without its moves. */
  setting() {
    const { keys, named } = this.lines;
    if (!keys.has("ends") && !keys.has("line")) {
      const keyed = ["laid", "markers", "owed", "pile", "turn"].map((kind) => ({ kind, ...keys.get(kind) }));
      const stray = [...keyed, ...named].find(({ kind, row }) => row && kind !== "hand");
      return stray ? refuse("position_needs_ends", { key: stray.kind, row: stray.row }) : null;
    }
    const small = (text) => this.numbers(text).map((each) => Math.min(each, 99));
    const train = (text) => (this.words.mexican.includes(fold(text)) ? this.scene.seats.length : this.seat(text));
    return {
      turn: this.value("turn", this.seat) ?? this.hands().keys().next().value,
      line: turnedToTouch(this.value("line", this.pairs) ?? []),
      ends: this.value("ends", small),
      laid: this.value("laid", this.tiles),
      markers: this.value("markers", (text) => text.split(/[,;、]/).map(this.seat)),
      owed: this.value("owed", train),
      lacks: this.scene.seats.map((_, seat) => this.value(this.named("lacks").get(seat) ?? {}, small) ?? []),
      pile: this.one("pile"),
    };
  }
}

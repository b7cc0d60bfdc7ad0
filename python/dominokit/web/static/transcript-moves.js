// A transcript's moves, as the engine is told them.

import { tileOf } from "./tiles.js";
import { refuse } from "./transport.js";
import { Cursor, ENDS, fold, isMirrored } from "./typed.js";

/** Each move has its `row`. `ending` is "blocked" or "out", if a word says so. */
export function readMoves(lines, header, setting) {
  const { scene, words, labels } = header;
  const meaning = (group, names) => names.flatMap((name) => words[`${group}.${name}`].map((each) => [each, name]));
  const acts = [...meaning("act", ["draw", "pass", "stop"]), ["x", "pass"]];
  const endings = meaning("ending", ["blocked", "out"]);
  const moves = [];
  let [lead, ending] = [setting?.line[0], null];

  function placeAt(cursor, mover) {
    const hasLeadIn = cursor.skip(words.before_place.filter((each) => !labels.some(([label]) => label === each)));
    const against = hasLeadIn && cursor.match(/\d{1,2}(?![\d/-])/);
    if (against) return { against: Number(against[0]) };
    const arm = scene.shape === "feet" && cursor.skip(words.arm) && cursor.match(/\d{1,2}/);
    const place = arm ? Number(arm[0]) : cursor.oneOf(placeWords(header, mover));
    if (place === undefined) return hasLeadIn ? null : {};
    cursor.skip(words.after_place);
    return { place: scene.shape === "line" && place < 2 && isMirrored(lead) ? 1 - place : place };
  }

  /** False unless all of the text is understood. */
  function add(text, row) {
    const cursor = new Cursor(text, scene.set);
    const number = cursor.match(/([1-8]) ?:(?!\d(?![\d/-]))/);
    const seat = number ? number[1] - 1 : cursor.oneOf(labels);
    cursor.match(/:/);
    const ended = endings.find(([each]) => each === cursor.rest);
    if (ending || seat >= scene.seats.length) return false;
    ending = ended?.[1];
    if (ending) return true;
    const act = cursor.oneOf(acts);
    if (act) return moves.push({ seat, act, tile: act === "draw" ? cursor.tile() : undefined, row }) && !cursor.rest;
    cursor.skip([...words.lay, ...words.article]);
    const count = moves.length;
    for (let ends = cursor.ends(); ends; ends = cursor.ends()) {
      const mover = moves.length === count ? seat : undefined;
      const isLead = scene.shape === "line" && !setting && !lead;
      const where = isLead ? {} : placeAt(cursor, mover);
      if (isLead) lead = ends;
      moves.push({ seat: mover, act: "lay", tile: tileOf(ends), ...where, row });
      // A name between two tiles could be a train, or the next to move.
      if (!where || ("place" in where && cursor.rest)) return false;
    }
    return moves.length > count && !cursor.rest;
  }

  for (const { text, row } of lines) {
    const parts = text.replace(/(^|[,;]) *\d+[.)](?= )/g, "$1").split(/[,;、。.]/);
    for (const part of parts.filter(fold)) {
      if (!add(part, row)) refuse("not_a_told_move", { value: part.trim().slice(0, 40), row });
    }
  }
  return { moves, ending };
}

function placeWords({ scene, words, labels }, mover) {
  const meaning = (key, place) => (place === undefined ? [] : words[key].map((each) => [each, place]));
  if (scene.shape === "line") return ENDS.flatMap((_, place) => meaning(`end.${place}`, place));
  if (scene.shape === "feet") return meaning("hub", 0);
  return [
    ["mexican", scene.seats.length],
    ...labels,
    ...meaning("mexican", scene.seats.length),
    ...meaning("own", mover),
  ];
}

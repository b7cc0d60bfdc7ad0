// A game at a real table: the rounds that have been tapped in. The engine makes a scene of the last.
//
// It is kept as `{ followed: 1, id, game, preset, options, names, seat, rounds, mending }`. Each round is
// the engine's `Account`. While a move is being corrected, `mending` has the round as it `was`, and the
// `later` moves, from the one in doubt on.

import { ask, refuse } from "./transport.js";

const FORMAT = 1;
const ACTS = { p: "lay", d: "draw", x: "pass", s: "stop" };
const NO_ENDING = { pips: null, scores: null, is_blocked: false };

export const followedSave = ({ game, preset, options, names, seat }, round) =>
  JSON.stringify({ followed: FORMAT, id: Date.now(), game, preset, options, names, seat, rounds: [round] });

export function readFollowed(save) {
  let data;
  try {
    data = JSON.parse(save);
  } catch {
    refuse("save_not_object");
  }
  if (data.followed !== FORMAT) refuse("save_too_new", { value: data.followed });
  return data;
}

const asked = ({ game, preset, options, names, seat, rounds }) => ({
  ...{ game, preset, options, names, seat },
  round: rounds.at(-1),
});

const withRound = (data, round, mending) => ({ ...data, rounds: [...data.rounds.slice(0, -1), round], mending });

/** The place of the first move that the engine refuses, from `from` on. Their count if it takes them all. */
async function fitting(data, round, from) {
  try {
    await ask("show", asked(withRound(data, round)));
    return round.moves.length;
  } catch (error) {
    if (!((error.details?.at ?? -1) >= from)) throw error;
    return error.details.at;
  }
}

/** Goes on with whichever of these `sequels` fits best. A move that does not fit is to be tapped anew. */
async function mended(data, round, sequels) {
  const was = data.mending?.was ?? data.rounds.at(-1);
  let best;
  for (const sequel of sequels) {
    const moves = [...round.moves, ...sequel];
    const count = await fitting(data, { ...round, ...NO_ENDING, moves }, round.moves.length);
    if (!best || moves.length - count < best.later.length)
      best = { moves: moves.slice(0, count), later: moves.slice(count) };
  }
  const unended = { ...round, ...NO_ENDING, moves: best.moves };
  if (best.later.length) return withRound(data, unended, { was, later: best.later });
  const ended = withRound(data, { ...unended, pips: was.pips, scores: was.scores, is_blocked: was.is_blocked });
  // The pips that were counted stand, if the round still allows them.
  return ask("show", asked(ended)).then(
    () => ended,
    () => withRound(data, unended),
  );
}

/** Each gives the game after that action. */
const CHANGES = {
  show: (data) => data,
  move(data, round, { seat, move, drawn }) {
    const [tile = drawn, place] = (move.match(/\d+/g) ?? []).map(Number);
    const made = { seat, act: ACTS[move[0]], tile, place };
    const longer = { ...round, moves: [...round.moves, made] };
    if (!data.mending) return withRound(data, longer);
    // It stands in place of the move in doubt, or was forgotten before it, or that one was a tap too many.
    const { later } = data.mending;
    const isNext = ["seat", "act", "tile"].every((key) => (later[1]?.[key] ?? null) === (made[key] ?? null));
    return mended(data, longer, [later.slice(1), later, ...(isNext ? [later.slice(2)] : [])]);
  },
  undo(data, round) {
    if (data.mending) return withRound(data, data.mending.was);
    if (round.pips || round.is_blocked) return withRound(data, { ...round, ...NO_ENDING });
    if (round.moves.length) return withRound(data, { ...round, moves: round.moves.slice(0, -1) });
    return data.rounds.length > 1 ? { ...data, rounds: data.rounds.slice(0, -1) } : data;
  },
  correct(data, round, { moves, at }) {
    const { was = round, later = [] } = data.mending ?? {};
    const mending = { was, later: [...moves.slice(at), ...later] };
    return withRound(data, { ...round, ...NO_ENDING, moves: moves.slice(0, at) }, mending);
  },
  redeal: (data, round, { deal, moves }) => mended(data, { ...round, ...deal, moves: [] }, [moves]),
  score: (data, round, { pips, scores }) => withRound(data, { ...round, pips, scores }),
  next: (data, _, { deal }) => ({ ...data, rounds: [...data.rounds, { ...deal, moves: [] }], mending: undefined }),
};

/** As the engine answers of a save. */
export async function answer(action, { save, ...fields }) {
  const data = readFollowed(save);
  if (!(action in CHANGES)) return ask(action, { ...fields, ...asked(data) });
  const next = await CHANGES[action](data, data.rounds.at(-1), fields);
  const scene = await ask("show", { ...asked(next), room: fields.room });
  const isMending = Boolean(next.mending);
  const canUndo = isMending || next.rounds.length > 1 || next.rounds[0].moves.length > 0;
  return { ...scene, save: JSON.stringify(next), canUndo, isMending };
}

/** These pairs of numbers, each turned to touch the one before, if they make a line. */
export function turnedToTouch(pairs) {
  for (const start of pairs[0] ?? []) {
    const line = [];
    for (const [one, other] of pairs) {
      const end = line.at(-1)?.[1] ?? start;
      if (one !== end && other !== end) break;
      line.push([end, one + other - end]);
    }
    if (line.length === pairs.length) return line;
  }
  return pairs;
}

/** The hands' sizes as play begins. Whoever found the hub has set it out. */
export function usualSizes(scene, first) {
  const { hand, engine } = Object.fromEntries(scene.options);
  return scene.seats.map((_, seat) => hand - (engine === "found" && seat === first));
}

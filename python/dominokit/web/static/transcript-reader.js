// A transcript as a followed game. It takes what the package writes and the plainer ways of typing one, and
// refuses the rest by its line. The engine then judges whether the round can be true.

import { followedSave, usualSizes } from "./followed.js";
import { askOf, trialDeal } from "./game.js";
import { Header } from "./transcript-header.js";
import { linesOf } from "./transcript-lines.js";
import { readMoves } from "./transcript-moves.js";
import { loadToldWords, refuse } from "./transport.js";
import { fold, loadTyped } from "./typed.js";
import { seatName } from "./words.js";

const MOST_CHARACTERS = 100_000;
const MOST_ROUNDS = 1_000_000;
const MOST_SEATS = 8;

export async function readTranscript(text) {
  if (text.length > MOST_CHARACTERS) refuse("text_too_long", { most: MOST_CHARACTERS });
  const [typed] = await Promise.all([loadTyped(), loadToldWords()]);
  const lines = linesOf(text, typed);
  const table = tableOf(lines, typed);
  const scene = await trialDeal(table);
  const header = new Header(lines, scene, typed.words);
  const setting = header.setting();
  const { moves, ending } = readMoves(lines.moves, header, setting);
  const round = { ...dealOf(header, setting, moves), moves: moves.map(({ row, ...move }) => move) };
  const seat = header.hands().keys().next().value ?? refuse("no_hand_told");
  const save = followedSave({ ...table, seat }, { ...round, is_blocked: ending === "blocked" });
  try {
    const shown = await askOf("show", { save });
    if (ending === "out" && shown.seats.every(({ tiles }) => tiles)) refuse("not_out");
  } catch (error) {
    const { at, seat: blamed } = error.details ?? {};
    if (error.details) error.details.row = moves[at]?.row ?? 0;
    if (scene.seats[blamed]) error.details.name = seatName(scene, blamed);
    throw error;
  }
  return save;
}

function tableOf({ keys }, { games, options: optionNames, words }) {
  const [name, alsoNamed] = ["preset", "game"].filter((key) => keys.has(key)).map((key) => keys.get(key).text);
  const known = (written) => {
    const plain = fold(written)
      .split(" ")
      .filter((each) => !words.rules.includes(each));
    return games[plain.join("").replace(/[^\p{L}\p{N}]/gu, "")] ?? { game: written };
  };
  const { usualSeats, ...rules } = known(name ?? refuse("no_game"));
  if (alsoNamed && known(alsoNamed).game !== rules.game) refuse("preset_and_game", { preset: name, game: rules.game });
  const optionOf = (text) => {
    if (/^-?\d{1,9}$/.test(fold(text))) return Number(fold(text));
    return words.yes.includes(fold(text)) || (words.no.includes(fold(text)) ? false : text);
  };
  const given = optionNames.filter((key) => keys.has(key)).map((key) => [key, optionOf(keys.get(key).text)]);
  return { ...rules, options: Object.fromEntries(given), names: namesOf(keys.get("players"), usualSeats ?? 2, words) };
}

function namesOf({ text, row } = { text: "" }, usualSeats, words) {
  if (/^\d*$/.test(fold(text))) return Array(Math.min(Number(fold(text) || usualSeats), MOST_SEATS + 1)).fill("");
  const isJoint = (part) => words.and.includes(fold(part));
  const parted = text.split(/[,;、]/.test(text) ? /\s*[,;、]\s*/ : /\s+/).filter((each) => each && !isJoint(each));
  return parted.map((name, seat) => {
    if (/^"(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*"$/i.test(name)) return JSON.parse(name.replace(/\p{Cc}/gu, " "));
    const isUnclear = (part) => isJoint(part) || words.versus.includes(fold(part));
    if (name.split(" ").some(isUnclear)) refuse("players_in_order", { row });
    if (parted.findIndex((other) => fold(other) === fold(name)) < seat) refuse("name_twice", { value: name, row });
    return [`player ${seat + 1}`, `computer ${seat + 1}`].includes(fold(name)) ? "" : name;
  });
}

/** The engine's `Account`, but for its moves. */
function dealOf(header, setting, [opener]) {
  const { scene } = header;
  const [hands, sizes, totals] = [header.hands(), header.forEachSeat("sizes"), header.forEachSeat("totals")];
  const [named, first] = ["leader", "first"].map((key) => header.value(key, header.seat));
  if (named !== undefined && (first ?? named) !== named) refuse("two_leaders");
  const carried = header.one("carried") ?? 0;
  const passesLeadOn = ["winner", "follow"].includes(Object.fromEntries(scene.options).lead);
  const isUnderWay = passesLeadOn && scene.rounds === null && (carried || totals?.some(Boolean));
  const round = (header.one("round") ?? (isUnderWay ? 2 : 1)) - 1;
  const most = scene.rounds ?? MOST_ROUNDS;
  if (round < 0 || round >= most)
    refuse("out_of_range", {
      name: "round",
      least: 1,
      most,
      value: round + 1,
      row: header.lines.keys.get("round").row,
    });
  const opened = opener?.seat ?? [...hands].find(([, tiles]) => tiles.includes(opener?.tile))?.[0];
  const leader = named ?? (passesLeadOn && round && first === undefined && !setting ? opened : null);
  const usual = setting
    ? scene.seats.map(() => [...hands.values()][0]?.length)
    : usualSizes(scene, first ?? named ?? opened);
  const hand = (size, seat) => {
    const held = hands.get(seat) ?? Array(Math.min(size, 255)).fill(null);
    const mayDiffer = !sizes && (setting || hands.size === usual.length);
    const counts = {
      name: seatName(scene, seat),
      held: held.length,
      size,
      row: header.named("hand", "holding").get(seat)?.row,
    };
    return held.length === size || mayDiffer ? held : refuse("hand_not_as_dealt", counts);
  };
  const dealt = hands.size ? (sizes ?? usual).map(hand) : [];
  const leftOut = header.value("left out", header.tiles) ?? [];
  return {
    start: { round, totals, leader, carried },
    setting,
    first,
    hands: dealt,
    boneyard: header.value("boneyard", header.tiles),
    left_out: leftOut,
    is_shuffled: !setting && !sizes && !leftOut.length && dealt.every((each, seat) => each.length === usual[seat]),
    pips: header.forEachSeat("pips"),
    scores: header.forEachSeat("scores"),
  };
}

// One seat's round as a transcript, which the commands read too.

import { followedSave, readFollowed } from "./followed.js";
import { askOf, isFollowed, trialDeal } from "./game.js";
import { pipsOf } from "./tiles.js";
import { ask } from "./transport.js";
import { ENDS, fold, isMirrored, loadTyped } from "./typed.js";

const tileText = (tile) => `${tile & 15}-${tile >> 4}`;
const tilesText = (tiles = []) => tiles.map(tileText).join(" ");
const listed = (items = []) => items.join(", ");

/** The present round of a save or a followed game, with no tile that `seat` could not see. */
export async function transcriptOf(save, seat) {
  const table = readFollowed(isFollowed(save) ? save : await asFollowed(save, seat));
  const round = table.rounds.at(-1);
  const scene = await askOf("show", { save: JSON.stringify(table) });
  const names = seatNames(table.names, await loadTyped());
  const { start, first, setting, moves } = scene.told;
  const isUnderWay = start.round || start.carried || start.totals.some(Boolean);
  const hand = tilesText(round.hands[table.seat]);
  const header = {
    ...(await rulesOf(scene, table.names)),
    players: table.names.some(Boolean) ? listed(names.map(({ listing }) => listing)) : table.names.length,
    round: isUnderWay ? start.round + 1 : "",
    totals: isUnderWay ? listed(start.totals) : "",
    carried: start.carried || "",
    [start.leader === null ? "first" : "leader"]: names[first].label,
    sizes: round.is_shuffled ? "" : listed(round.hands.map((each) => each.length)),
    [`${setting ? "holding" : "hand"} ${names[table.seat].label}`]: hand,
    ...(setting ? positionKeys(scene, names) : { "left out": tilesText(round.left_out) }),
  };
  const moveText = ({ seat: mover, act, tile, place }, at) => {
    const isLead = scene.shape === "line" && !setting && at === 0;
    const laid = () =>
      isLead ? `${tile >> 4}-${tile & 15}` : `${tileText(tile)} on ${placeWord(scene, names, place)}`;
    const other = act === "draw" && mover === table.seat ? `draw ${tileText(tile)}` : act;
    return `${names[mover].label} ${act === "lay" ? laid() : other}`;
  };
  const isBlocked = scene.phase !== "playing" && !scene.sheet.length && scene.seats.every(({ tiles }) => tiles);
  const pips = round.pips ?? (scene.sheet.length ? pipsShown(scene) : undefined);
  const ending = [
    ...keyLines({ pips: listed(pips), scores: listed(round.scores ?? []) }),
    ...(isBlocked ? ["blocked"] : []),
  ];
  const parts = [keyLines(header), moves.map(moveText), ending].filter((part) => part.length);
  return `${parts.map((part) => part.join("\n")).join("\n\n")}\n`;
}

/** Undefined unless every hand is known. */
function pipsShown({ seats }) {
  return seats.every(({ left }) => left) ? seats.map(({ left }) => pipsOf(left)) : undefined;
}

const keyLines = (values) =>
  Object.entries(values).flatMap(([key, value]) => (value === "" ? [] : [`${key}: ${value}`]));

async function asFollowed(save, seat) {
  const [{ game, options, seats }, round] = await Promise.all([ask("show", { save }), ask("account", { save, seat })]);
  const names = seats.map(({ name }) => name);
  return followedSave({ game, options: Object.fromEntries(options), names, seat }, round);
}

async function rulesOf({ game, preset, options }, names) {
  if (preset) return { preset };
  const usual = await trialDeal({ game, names }).catch(() => ({}));
  const spelled = ([name, value]) => [name.replaceAll("_", " "), { true: "yes", false: "no" }[value] ?? value];
  return { game, ...Object.fromEntries(`${usual.options}` === `${options}` ? [] : options.map(spelled)) };
}

/** A name that could be misread is listed in quotes, and its seat then goes by its number. */
function seatNames(names, { words }) {
  const taken = new Set([...Object.values(words).flat(), "player", "computer", "x"]);
  const escaped = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return names.map((name, seat) => {
    const isPlain =
      /^\p{Script=Latin}+( \p{Script=Latin}+)*$/u.test(name) &&
      name === name.normalize("NFKC") &&
      !name.split(" ").some((part) => taken.has(fold(part))) &&
      names.filter((other) => fold(other).startsWith(fold(name))).length === 1;
    const label = isPlain ? name : `Player ${seat + 1}`;
    const isSafe = (mark) => /[\p{L}\p{N}]/u.test(mark) && mark === mark.normalize("NFKC");
    const quoted = `"${name.replace(/./gs, (mark) => (isSafe(mark) ? mark : escaped(mark)))}"`;
    return { label, listing: isPlain || !name ? label : quoted };
  });
}

function placeWord({ shape, told }, names, place) {
  if (shape === "trains") return names[place]?.label ?? "mexican";
  if (shape === "feet") return place ? `arm ${place}` : "hub";
  return ENDS[place < 2 && isMirrored(told.setting?.line[0]) ? 1 - place : place];
}

function positionKeys(scene, names) {
  const { line, ends, laid, markers, owed, lacks, pile, turn } = scene.told.setting;
  return {
    ...(line.length ? { line: line.map((pair) => pair.join("-")).join(" ") } : { ends: listed(ends) }),
    laid: tilesText(laid),
    markers: listed(markers.map((seat) => names[seat].label)),
    owed: owed === null ? "" : placeWord(scene, names, owed),
    ...Object.fromEntries(lacks.map((numbers, seat) => [`lacks ${names[seat].label}`, listed(numbers)])),
    pile,
    turn: names[turn].label,
  };
}

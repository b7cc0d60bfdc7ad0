// The players round the table, and how a round or the game has left them.

import { $, el, grid } from "./dom.js";
import { tilePicture } from "./tiles.js";
import { counted, say, seatName, sidesOf, word } from "./words.js";

const MOST_BACKS = 15;
/** Where each of four sits, so that partners face each other. */
const SIDES = ["near", "left", "far", "right"];

const nameOf = (scene, seat) => el("bdi", {}, seatName(scene, seat));

/** A name that is cut short keeps its number, which is what tells it from the next. */
function shortName(scene, seat) {
  const [, name, number] = /^(.*?)\s*(\d{0,2})$/s.exec(seatName(scene, seat));
  return el("bdi", {}, el("span", {}, name), number && `\u00a0${number}`);
}

export function drawSeats(scene) {
  const own = scene.you ?? scene.seat;
  const viewer = scene.seats[own];
  const card = ({ team, tiles, total }, seat) => {
    const isPartner = team !== null && team === viewer?.team && seat !== own;
    const badge = isPartner ? say("partner") : team === null || viewer ? "" : say("team", { number: team + 1 });
    const backs = Array.from({ length: Math.min(tiles, MOST_BACKS) }, () => el("i"));
    const item = el(
      "li",
      { ariaCurrent: seat === scene.toPlay ? "true" : null },
      shortName(scene, seat),
      el("b", { className: "total" }, counted(scene.lowestWins ? "score.pip" : "score.point", total)),
      el("span", { className: "backs", ariaHidden: "true" }, ...backs),
      el("span", { className: "count" }, counted("cli.tile", tiles)),
      badge ? el("em", {}, badge) : null,
    );
    item.classList.toggle("ally", team !== null && team === (viewer?.team ?? 0));
    item.dataset.side = SIDES[(seat + SIDES.length - (scene.you ?? 0)) % SIDES.length];
    return item;
  };
  $("seats").replaceChildren(...scene.seats.map(card));
  $("seats").dataset.count = scene.seats.length;
}

export function drawResult(scene) {
  $("result").hidden = scene.phase === "playing";
  if ($("result").hidden) return $("result").replaceChildren();
  const rows = scene.seats.map(({ left, tiles, total }, seat) => [
    nameOf(scene, seat),
    el("span", { className: "left" }, ...(left?.map((tile) => tilePicture(tile)) ?? [counted("cli.tile", tiles)])),
    scene.sheet.at(-1)?.[seat] ?? "?",
    total,
  ]);
  const table = grid([word("cli.player"), say("left"), say("this_round"), word("cli.total")], rows);
  const hasWon = (seat) => (scene.phase === "finished" ? scene.winners.includes(seat) : scene.seats[seat].wonRound);
  for (const row of table.tBodies[0].rows) row.classList.toggle("won", hasWon(row.sectionRowIndex));
  $("result").replaceChildren(...sidesOf(scene).flatMap((side) => partsOf(scene, side)), table);
}

/** How a side's score for the round was made, unless it is only its own pips. */
function partsOf({ seats, lowestWins }, [seat, name]) {
  const { parts } = seats[seat];
  const sum = parts.map(([key, points]) => `${word(key)} (${points})`).join(" + ");
  return parts.length > (lowestWins ? 1 : 0) ? [el("p", {}, el("b", {}, el("bdi", {}, name), ": "), sum)] : [];
}

/** Each column adds up to its total. So a row stands for whatever else has moved the totals. */
export function scoreSheet(scene) {
  const { sheet, standings, round } = scene;
  const totals = scene.seats.map(({ total }) => total);
  const first = round + 2 - standings.length;
  const rows = [];
  const add = (label, values) => rows.push([label, ...values]);
  const sums = () => totals.map((_, seat) => rows.reduce((sum, row) => sum + row[seat + 1], 0));
  function reach(label, wanted) {
    const changes = sums().map((sum, seat) => wanted[seat] - sum);
    if (changes.some(Boolean)) add(label, changes);
  }
  reach(say("before"), standings[0]);
  for (const [at, scores] of sheet.entries()) {
    add(first + at, scores);
    reach(say("back_to_0"), standings[at + 1] ?? totals);
  }
  reach(round + 1, totals);
  const names = scene.seats.map((_, seat) => nameOf(scene, seat));
  return Object.assign(grid([word("cli.round"), ...names], [...rows, [word("cli.total"), ...totals]]), {
    className: "sums",
  });
}

// The players round the table, and how a round or the game has left them.

import { $, el, grid } from "./dom.js";
import { tilePicture } from "./tiles.js";
import { counted, say, seatName, word } from "./words.js";

const MOST_BACKS = 15;

const nameOf = (scene, seat) => el("bdi", {}, seatName(scene, seat));

/** A name that is cut short keeps its number, which is what tells it from the next. */
function shortName(scene, seat) {
  const [, name, number] = /^(.*?)\s*(\d{0,2})$/s.exec(seatName(scene, seat));
  return el("bdi", {}, el("span", {}, name), number && `\u00a0${number}`);
}

export function drawSeats(scene) {
  const viewer = scene.seats[scene.seat];
  const card = ({ team, tiles, total }, seat) => {
    const isPartner = team !== null && team === viewer?.team && seat !== scene.seat;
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
    return item;
  };
  $("seats").replaceChildren(...scene.seats.map(card));
  $("seats").dataset.count = scene.seats.length;
}

export function drawResult(scene) {
  $("result").hidden = scene.phase === "playing";
  if ($("result").hidden) return $("result").replaceChildren();
  const rows = scene.seats.map(({ left, total }, seat) => [
    nameOf(scene, seat),
    el("span", { className: "left" }, ...left.map((tile) => tilePicture(tile))),
    scene.sheet.at(-1)[seat],
    total,
  ]);
  const table = grid([word("cli.player"), say("left"), say("this_round"), word("cli.total")], rows);
  const hasWon = (seat) => (scene.phase === "finished" ? scene.winners.includes(seat) : scene.seats[seat].wonRound);
  for (const row of table.tBodies[0].rows) row.classList.toggle("won", hasWon(row.sectionRowIndex));
  $("result").replaceChildren(table);
}

export function scoreSheet(scene) {
  const first = scene.round + (scene.phase === "playing" ? 1 : 2) - scene.sheet.length;
  const rounds = scene.sheet.map((scores, at) => [first + at, ...scores]);
  const totals = [word("cli.total"), ...scene.seats.map(({ total }) => total)];
  const names = scene.seats.map((_, seat) => nameOf(scene, seat));
  return Object.assign(grid([word("cli.round"), ...names], [...rounds, totals]), { className: "sums" });
}

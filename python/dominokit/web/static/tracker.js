// The tracker: the tiles still out, and what is known or likely of the other hands.

import { openSheet } from "./dialogs.js";
import { $, el } from "./dom.js";
import { enquire, ignoreRefusal, scene } from "./game.js";
import { byNumber, endsOf, tilePicture } from "./tiles.js";
import { assumed, listed, percent, say, seatName } from "./words.js";

let tracked = null;

const othersOf = () => [...scene.seats.keys()].filter((seat) => seat !== (scene.you ?? scene.seat));
const showing = (number) => tracked.tiles.filter(([tile]) => endsOf(tile).includes(number));
const numbers = () => Array.from({ length: scene.set + 1 }, (_, number) => number);
const lacksOf = (seat) => say("lacks", { name: seatName(scene, seat), numbers: listed(tracked.lacks[seat]) });

/** Its room is the same whatever it shows, so that the table does not move. */
export async function drawTracker() {
  $("tracker").hidden = !$("track").checked || scene.phase !== "playing";
  $("tracker").onclick = () => tracked && openTracker();
  tracked = null;
  if ($("tracker").hidden || scene.seat === null) return $("tracker").replaceChildren(say("tracker"));
  const { seat } = scene;
  const found = await enquire("track").catch(ignoreRefusal);
  if (!found || scene.seat !== seat) return;
  tracked = found;
  const count = (number) => el("span", {}, el("b", {}, number), `×${showing(number).length} `);
  const lacks = othersOf()
    .filter((other) => tracked.lacks[other].length)
    .map(lacksOf);
  $("tracker").replaceChildren(
    el("span", { className: "counts" }, ...numbers().map(count)),
    el("small", {}, lacks.join(" ") || say("still_out")),
  );
}

function openTracker() {
  const held = (tiles) =>
    el(
      "span",
      { className: "left" },
      ...tiles.sort((a, b) => byNumber(a) - byNumber(b)).map((tile) => tilePicture(tile)),
    );
  const suit = (number) => el("li", {}, el("b", {}, number), held(showing(number).map(([tile]) => tile)));
  openSheet(
    say("tracker"),
    ...othersOf().flatMap(handOf),
    el("p", {}, el("small", {}, assumed())),
    el("h3", {}, say("still_out")),
    tracked.buried ? el("p", {}, say("buried", { count: tracked.buried })) : null,
    el(
      "ul",
      { className: "suits" },
      ...numbers()
        .filter((number) => showing(number).length)
        .map(suit),
    ),
  );
}

/** As many tiles as the seat holds, the likeliest first. */
function handOf(seat) {
  const likely = tracked.tiles.filter(([, chances]) => chances[seat] > 0).sort(([, a], [, b]) => b[seat] - a[seat]);
  const shown = ([tile, chances]) => el("li", {}, tilePicture(tile), percent(chances[seat]));
  return [
    el("h3", {}, say("likely", { name: seatName(scene, seat) })),
    el("ul", { className: "likely" }, ...likely.slice(0, scene.seats[seat].tiles).map(shown)),
    tracked.lacks[seat].length ? el("p", {}, lacksOf(seat)) : null,
  ];
}

// How a followed round begins: one's own tiles and who moves first, or else a position without its moves.

import { el } from "./dom.js";
import { turnedToTouch, usualSizes } from "./followed.js";
import { field, fields, group, number, numberIn, openForm, seatChoice, tick, ticked, tilePicker } from "./forms.js";
import { trialDeal } from "./game.js";
import { endsOf, tileOf } from "./tiles.js";
import { refuse } from "./transport.js";
import { say, seatName, sidesOf, word } from "./words.js";

const MOST_TILES = 136;
const MOST_POINTS = 1_000_000;

const numbersIn = ({ value }) => (value.normalize("NFKC").match(/\d+/g) ?? []).map((each) => Math.min(each, 99));
const numberList = (name, values = []) => el("input", { name, value: values.join(" "), autocomplete: "off" });

/** `before` is as much of an `Account` as is known. `submit(deal)` gets all of one but its moves. */
export async function openDealForm(table, before, submit) {
  const scene = await trialDeal(table);
  const { start = {}, setting = null, hands = [] } = before;
  const hand = new Set(hands[table.seat]);
  const count = el("p", { className: "tally", role: "status" });
  const first = seatChoice("first", scene, setting?.turn ?? start.leader ?? before.first ?? table.seat);
  const firstLabel = el("span");
  const isFree = tick("free", scene.shape === "line" && Number.isInteger(start.leader));
  const freeField = ticked(say("leads_any"), isFree);
  const isPosition = tick("position", Boolean(setting));
  const [standing, readStart] = standingFields(scene, start);
  const [position, readSetting] = positionFields(scene, setting ?? {});
  const isUsual = !setting && before.is_shuffled !== false;
  const sizes = scene.seats.map((_, at) => number(`size-${at}`, 1, MOST_TILES, isUsual ? "" : hands[at].length));
  const sizeFields = group(say("sizes"), ...sizes.map((each, at) => field(seatName(scene, at), each)));

  const usual = () => (isPosition.checked ? sizes.map(() => hand.size) : usualSizes(scene, numberIn(first)));
  const wanted = () => usual().map((size, at) => numberIn(sizes[at]) ?? size);

  function refresh() {
    const counts = { count: hand.size, size: wanted()[table.seat] };
    count.textContent = say(isPosition.checked ? "tap_held" : "tap_dealt", counts);
    firstLabel.textContent = say(isPosition.checked ? "whose_turn" : "who_first");
    position.hidden = !isPosition.checked;
    freeField.hidden = isPosition.checked || scene.shape !== "line";
    const home = isPosition.checked ? position : standing;
    if (sizeFields.parentNode !== home) home.append(sizeFields);
    for (const [at, size] of usual().entries()) sizes[at].placeholder = size;
  }

  async function send() {
    const [sized, mover] = [wanted(), numberIn(first)];
    if (!hand.size || hand.size !== sized[table.seat]) {
      refuse("tiles_tapped", { count: hand.size, size: sized[table.seat] || 1 });
    }
    await submit({
      start: { ...readStart(), leader: isFree.checked && !isPosition.checked ? mover : null },
      first: isPosition.checked ? null : mover,
      setting: isPosition.checked ? { ...readSetting(), turn: mover } : null,
      hands: sized.map((size, at) => (at === table.seat ? [...hand] : Array(size).fill(null))),
      is_shuffled: !isPosition.checked && `${sized}` === `${usual()}`,
    });
  }

  const form = openForm(
    { title: say("your_tiles"), scene, label: say("begin"), submit: send },
    count,
    tilePicker(scene.set, hand, refresh),
    fields(el("label", {}, firstLabel, first)),
    freeField,
    ticked(say("from_position"), isPosition),
    position,
    standing,
  );
  form.oninput = refresh;
  refresh();
}

/** The round and the totals, with how to read them. */
function standingFields(scene, { round = 0, totals, carried = 0 }) {
  const count = number("round", 1, scene.rounds ?? MOST_POINTS, round + 1);
  const sides = sidesOf(scene).map(([at, name]) => [name, number(`total-${at}`, 0, MOST_POINTS, totals?.[at] ?? 0)]);
  const element = el(
    "details",
    {},
    el("summary", {}, say("standing")),
    fields(field(word("cli.round"), count)),
    group(say("totals_before"), ...sides.map((each) => field(...each))),
  );
  const read = () => ({
    round: (numberIn(count) ?? 1) - 1,
    totals: scene.seats.map((_, seat) => numberIn(sides[seat % sides.length][1]) ?? 0),
    carried,
  });
  return [element, read];
}

/** The engine's `Setting`, with how to read it. With no ends, the tiles in the order of their taps are the line. */
function positionFields(scene, { ends = [], line = [], laid = [], lacks = [], markers = [], owed, pile }) {
  const tiles = new Set([...line.map(tileOf), ...laid]);
  const doEndsScore = scene.count !== null;
  const open = numberList("ends", line.length ? [] : ends);
  const lacked = scene.seats.map((_, at) => numberList(`lacks-${at}`, lacks[at]));
  const marked = scene.seats.map((_, at) => tick(`marker-${at}`, markers.includes(at)));
  const uncovered = seatChoice("owed", scene, owed, say("none"));
  uncovered.add(
    el("option", { value: scene.seats.length, selected: owed === scene.seats.length }, word("game.mexican-train")),
  );
  const left = number("pile", 0, MOST_TILES, pile ?? "", say("usual"));
  const named = (make) => (control, at) => make(seatName(scene, at), control);
  const ofTrains = [group(say("markers"), ...marked.map(named(ticked))), fields(field(say("owed"), uncovered))];
  const element = el(
    "div",
    { className: "stack" },
    fields(
      doEndsScore ? null : field(say(`ends_of_${scene.shape}`), open),
      scene.boneyard === null ? null : field(say("pile_left"), left),
    ),
    ...(scene.shape === "trains" ? ofTrains : []),
    group(say("known_lacks"), ...lacked.map(named(field)).filter((_, at) => at !== scene.you)),
    el(
      "details",
      { id: "laid", open: doEndsScore || tiles.size > 0 },
      el("summary", {}, say("laid")),
      el("p", {}, say(doEndsScore ? "whole_line" : scene.shape === "line" ? "laid_in_line" : "laid_any")),
      tilePicker(scene.set, tiles, () => {}),
    ),
  );
  function read() {
    const isLine = scene.shape === "line" && !numbersIn(open).length;
    if (doEndsScore && !tiles.size) refuse("count_needs_line");
    return {
      ends: numbersIn(open),
      ...(isLine ? { line: turnedToTouch([...tiles].map(endsOf)) } : { laid: [...tiles] }),
      lacks: lacked.map(numbersIn),
      markers: [...marked.keys()].filter((at) => marked[at].checked),
      owed: numberIn(uncovered),
      pile: numberIn(left),
    };
  }
  return [element, read];
}

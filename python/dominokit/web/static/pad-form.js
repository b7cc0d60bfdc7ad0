// One round of a score pad: its points as they stand, or the pips and the bonuses that the rules score.

import { button, el } from "./dom.js";
import { field, fields, group, number, numberIn, openForm, seatChoice, select } from "./forms.js";
import { say, seatName, sidesOf, word } from "./words.js";

const MOST_POINTS = 9999;
const MOST_TIMES = 25;

/** `round` is the engine's `PadRound`, if one is being corrected. `save(round)` gets null to delete it. */
export function openRoundForm({ scene, claims, number: ordinal, last }, round, save) {
  const { points = [], pips, out = 0, leader = 0, blocker = 0, blank = null, bonuses = [] } = round ?? {};
  const [sides, options] = [sidesOf(scene), Object.fromEntries(scene.options)];
  const bySide = (name, most, amountOf) =>
    sides.map(([seat]) => number(`${name}-${seat}`, 0, most, amountOf(seat) || "", 0));
  const sideGroup = (legend, inputs) => group(legend, ...inputs.map((each, at) => field(sides[at][1], each)));

  const ways = ["points", "pips"].map((value) => ({ value, label: say(`by_${value}`) }));
  const way = select("way", ways, (round ?? last)?.pips ? "pips" : "points");
  const scored = bySide("points", MOST_POINTS, (seat) => points[seat]);
  const left = scene.seats.map((_, seat) => number(`pips-${seat}`, 0, MOST_POINTS, pips?.[seat] ?? "", 0));
  const who = {
    out: seatChoice("out", scene, out, say("blocked")),
    leader: seatChoice("leader", scene, leader),
    blocker: seatChoice("blocker", scene, blocker),
    blank: seatChoice("blank", scene, blank, say("nobody")),
  };
  const waysOut = [
    { value: "", label: say("none") },
    ...claims.going_out.map((value) => ({ value, label: word(value) })),
  ];
  const wayOut = select("way-out", waysOut, bonuses.find(([, key]) => claims.going_out.includes(key))?.[1] ?? "");
  const timesOf = (key) => (seat) => bonuses.filter((each) => `${each}` === `${[seat, key]}`).length;
  const earned = claims.in_play.map((key) => [key, bySide(key, MOST_TIMES, timesOf(key))]);

  const pointsGroup = sideGroup("", scored);
  const ofBlock = [field(say("who_led"), who.leader), field(say("who_blocked"), who.blocker)];
  const ofOut = field(say("way_out"), wayOut);
  const byPips = el(
    "div",
    { className: "stack" },
    fields(
      field(say("who_out"), who.out),
      ...ofBlock,
      ofOut,
      options.blank ? field(say("holds_blank"), who.blank) : null,
    ),
    group(word("part.pips"), ...left.map((each, seat) => field(seatName(scene, seat), each))),
    ...earned.map(([key, inputs]) => sideGroup(say("times", { bonus: word(key) }), inputs)),
  );

  function refresh() {
    const isBlocked = who.out.value === "";
    byPips.hidden = way.value !== "pips";
    pointsGroup.hidden = !byPips.hidden && !claims.lays_score;
    pointsGroup.firstChild.textContent = byPips.hidden ? say("by_points") : word("part.lays");
    for (const each of ofBlock) each.hidden = !isBlocked || scene.lowestWins;
    ofOut.hidden = isBlocked || !claims.going_out.length;
  }

  function read() {
    const counts = (inputs) => inputs.map((each) => numberIn(each) ?? 0);
    if (byPips.hidden) return { points: counts(scored) };
    const seats = Object.fromEntries(Object.entries(who).map(([key, each]) => [key, numberIn(each)]));
    const inPlay = earned.flatMap(([key, inputs]) =>
      counts(inputs).flatMap((times, seat) => Array(times).fill([seat, key])),
    );
    const bonuses = [...inPlay, ...(wayOut.value && !ofOut.hidden ? [[seats.out, wayOut.value]] : [])];
    return { points: pointsGroup.hidden ? [] : counts(scored), pips: counts(left), ...seats, bonuses };
  }

  let isDeleted = false;
  const submit = () => save(isDeleted ? null : read()).finally(() => (isDeleted = false));
  const remove = button(say("delete_yes"), () => {
    isDeleted = true;
    form.requestSubmit();
  });
  const title = `${word("cli.round")} ${ordinal}`;
  const form = openForm(
    { title, scene, label: say("score_it"), submit, others: round ? [remove] : [] },
    fields(field(say("enter"), way)),
    pointsGroup,
    byPips,
  );
  form.oninput = refresh;
  refresh();
}

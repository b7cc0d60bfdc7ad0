// A review of a person's choices, judged one request at a time.

import { Board } from "./board.js";
import { $, button, el, openSheet, svg } from "./dom.js";
import { tilePicture } from "./tiles.js";
import { ask } from "./transport.js";
import { say, seatName, tell, word } from "./words.js";

const VERDICTS = ["inaccuracy", "mistake", "blunder"];
const WORST_SHOWN = 3;
const PICTURE_HEIGHT = 260;

const paragraph = (key, values) => el("p", {}, word(`review.${key}`, values));
const points = (thousandths) => (thousandths / 10).toFixed(1);

export async function openReview(scene, seat = scene.seats.findIndex((each) => !each.isComputer)) {
  const name = seatName(scene, seat);
  const others = scene.seats.flatMap(({ isComputer }, other) =>
    isComputer || other === seat ? [] : [button(seatName(scene, other), () => openReview(scene, other))],
  );
  const progress = el("progress", { ariaLabel: say("thinking") });
  const title = word(seat === scene.you ? "review.title_yours" : "review.title", { name });
  openSheet(title, el("div", { className: "buttons" }, ...others), progress);
  const [choices, judged] = [await ask("choices", { save: scene.save, seat }), []];
  const room = [$("sheet-body").clientWidth, PICTURE_HEIGHT];
  for (const after of choices) {
    if (!$("sheet").open || !progress.isConnected) return;
    judged.push({ ...(await ask("judge", { save: scene.save, after, room })), number: after + 1 });
    Object.assign(progress, { max: choices.length, value: judged.length });
  }
  if (!progress.isConnected) return;
  progress.replaceWith(...(judged.length ? summary(judged) : [paragraph("no_choices")]));
  const worst = judged.filter((each) => each.verdict).sort((a, b) => b.loss - a.loss);
  for (const each of worst.slice(0, WORST_SHOWN)) showChoice({ ...scene, seat, last: null }, each);
}

function summary(judged) {
  const count = (verdict) => [verdict, judged.filter((each) => each.verdict === verdict).length];
  const lost = judged.reduce((sum, each) => sum + each.loss, 0);
  return [
    paragraph("counts", { choices: judged.length, ...Object.fromEntries(VERDICTS.map(count)) }),
    paragraph("mean_loss", { mean: points(lost / judged.length), total: points(lost) }),
    el("figure", {}, curve(judged), el("figcaption", {}, `${say("curve")}. ${word("cli.chance_assumes")}`)),
    ...(judged.some((each) => each.verdict) ? [] : [el("p", {}, say("clean"))]),
  ];
}

function curve(judged) {
  const x = (at) => 50 + (340 * at) / Math.max(judged.length - 1, 1);
  const y = (chance) => 110 - chance / 10;
  const level = (chance) => [
    svg("path", { class: "level", d: `M44 ${y(chance)}H400` }),
    svg("text", { x: 40, y: y(chance) + 4 }, `${chance / 10}%`),
  ];
  const dot = ({ chance, verdict }, at) =>
    svg("circle", { class: verdict ?? "", cx: x(at), cy: y(chance), r: verdict ? 4.5 : 1.5 });
  const line = svg("polyline", { points: judged.map(({ chance }, at) => [x(at), y(chance)]).join(" ") });
  const parts = [...[0, 500, 1000].flatMap(level), line, ...judged.map(dot)];
  return svg("svg", { class: "curve", viewBox: "0 0 400 120", role: "img", "aria-label": say("curve") }, ...parts);
}

function showChoice(scene, { number, round, verdict, made, best, chance, loss, seen: [table, hand] }) {
  const frame = el("div", { className: "picture" });
  const moves = { made: tell(scene, made.name), best: tell(scene, best.name) };
  $("sheet-body").append(
    el("h3", {}, word("review.worst", { number, round: round + 1, verdict: word(`review.${verdict}`) })),
    frame,
    el("p", { className: "held" }, ...hand.map((tile) => tilePicture(tile, true))),
    paragraph("instead", { ...moves, chance: `${Math.round(chance / 10)}%`, loss: points(loss) }),
  );
  frame.style.height = `${PICTURE_HEIGHT}px`;
  new Board(frame).draw(scene, table);
}

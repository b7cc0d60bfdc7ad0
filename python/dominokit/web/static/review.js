// A review of a person's choices. The engine weighs it one request at a time, and then sums it up.

import { Board } from "./board.js";
import { $, button, el, openSheet, svg } from "./dom.js";
import { tilePicture } from "./tiles.js";
import { ask } from "./transport.js";
import { say, seatName, tell, word } from "./words.js";

const assumed = () => word("cli.assumes", { player: word("cli.usual_model") });

const PICTURE_HEIGHT = 260;

const paragraph = (key, values) => el("p", {}, word(`review.${key}`, values));
const points = (chance) => (100 * chance).toFixed(1);
const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

/** Playouts cannot show that a game is surely won or lost. */
function percent(chance, isFinished = false) {
  const isSure = isFinished && Number.isInteger(chance);
  if (!isSure && chance < 0.01) return "<1%";
  return !isSure && chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}

export async function openReview(scene, seat = scene.seats.findIndex((each) => !each.isComputer)) {
  const name = seatName(scene, seat);
  const others = scene.seats.flatMap(({ isComputer }, other) =>
    isComputer || other === seat ? [] : [button(seatName(scene, other), () => openReview(scene, other))],
  );
  const progress = el("progress", { ariaLabel: say("thinking") });
  const title = word(seat === scene.you ? "review.title_yours" : "review.title", { name });
  openSheet(title, el("div", { className: "buttons" }, ...others), progress);
  const isWanted = () => $("sheet").open && progress.isConnected;
  const [asked, findings] = [{ save: scene.save, seat }, []];
  do {
    const { steps, finding } = await ask("review_step", { ...asked, step: findings.length });
    Object.assign(progress, { max: steps, value: findings.push(finding) });
    if (!isWanted()) return;
  } while (findings.length < progress.max);
  const found = await ask("review", { ...asked, findings, room: [$("sheet-body").clientWidth, PICTURE_HEIGHT] });
  if (!isWanted()) return;
  progress.replaceWith(...summaryOf(found));
  for (const each of found.worst) showChoice({ ...scene, seat, last: null }, each, found.review);
}

function summaryOf({ review, summary: { counts, mean_loss, total_loss, luck, worst }, curve, is_finished }) {
  const choices = [
    paragraph("counts", counts),
    paragraph("mean_loss", { mean: points(mean_loss), total: points(total_loss) }),
  ];
  const parts = { luck: signed(luck.luck), deals: signed(luck.deals), draws: signed(luck.draws ?? 0) };
  const [first, last] = [0, -1].map((at) => percent(review.chances.at(at)[1], is_finished));
  return [
    ...(counts.choices ? choices : [paragraph("no_choices")]),
    paragraph(luck.draws === null ? "luck" : "luck_with_draws", { ...luck, ...parts }),
    paragraph("course", { first, last }),
    el("figure", {}, picture(curve), el("figcaption", {}, `${say("curve")}. ${assumed()}`)),
    ...(counts.choices && !worst.length ? [el("p", {}, say("clean"))] : []),
  ];
}

function picture({ size, left, right, levels, points, marks }) {
  const level = ([percentage, y]) => [
    svg("path", { class: "level", d: `M${left} ${y}H${right}` }),
    svg("text", { x: left - 6, y: y + 4 }, `${percentage}%`),
  ];
  const mark = ({ verdict, at: [cx, cy] }) => svg("circle", { class: verdict, cx, cy, r: 4.5 });
  const parts = [...levels.flatMap(level), svg("polyline", { points: points.join(" ") }), ...marks.map(mark)];
  const viewBox = [0, 0, ...size].join(" ");
  return svg("svg", { class: "curve", viewBox, role: "img", "aria-label": say("curve") }, ...parts);
}

function showChoice(scene, { judgement, round, made, best, table, hand }, review) {
  const { number, verdict, win_chance, loss } = review.judgements[judgement];
  const frame = el("div", { className: "picture" });
  const moves = { made: tell(scene, made), best: tell(scene, best) };
  $("sheet-body").append(
    el("h3", {}, word("review.worst", { number, round: round + 1, verdict: word(`review.${verdict}`) })),
    frame,
    el("p", { className: "held" }, ...hand.map((tile) => tilePicture(tile, true))),
    paragraph("instead", { ...moves, chance: percent(win_chance), loss: points(loss) }),
  );
  frame.style.height = `${PICTURE_HEIGHT}px`;
  new Board(frame).draw(scene, table);
}

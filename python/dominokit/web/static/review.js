// A review of a person's choices. The engine weighs it one request at a time, and then sums it up.

import { openSheet, refusalOf } from "./dialogs.js";
import { $, button, buttons, el, svg } from "./dom.js";
import { noteLoss } from "./finished.js";
import { askOf } from "./game.js";
import { Replay } from "./replay.js";
import { assumed, percent, points, say, seatName, word } from "./words.js";

const paragraph = (key, values) => el("p", {}, word(`review.${key}`, values));
const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

/** Null if the `progress` bar leaves the screen first. */
export async function reviewOf(save, seat, progress) {
  const findings = [];
  do {
    const { steps, finding } = await askOf("review_step", { save, seat, step: findings.length });
    Object.assign(progress, { max: steps, value: findings.push(finding) });
    if (!$("sheet").open || !progress.isConnected) return null;
  } while (findings.length < progress.max);
  const found = await askOf("review", { save, seat, findings });
  noteLoss(save, found.summary);
  return found;
}

export async function openReview(scene, seat = scene.you ?? scene.seats.findIndex((each) => !each.isComputer)) {
  const others = scene.seats.flatMap(({ isComputer }, other) =>
    isComputer || scene.told || other === seat ? [] : [button(seatName(scene, other), () => openReview(scene, other))],
  );
  const progress = el("progress", { ariaLabel: say("thinking") });
  const title = word(seat === scene.you ? "review.title_yours" : "review.title", { name: seatName(scene, seat) });
  openSheet(title, others.length ? buttons(...others) : null, progress);
  const show = async () => {
    const found = await reviewOf(scene.save, seat, progress);
    if (!found || !progress.isConnected) return;
    const replay = new Replay(scene, seat, found);
    progress.replaceWith(replay.element, ...summaryOf(found));
    await replay.begin();
  };
  const refusal = await refusalOf(show(), scene);
  if (refusal) progress.replaceWith(el("p", { className: "error" }, refusal));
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

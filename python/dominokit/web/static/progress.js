// The sheet of finished games: the share won and the mean loss over time, and exporting and deleting them.

import { agrees, openSheet, reporting } from "./dialogs.js";
import { button, buttons, el, svg } from "./dom.js";
import { finishedGames } from "./finished.js";
import { askOf, ignoreRefusal, isFollowed } from "./game.js";
import { transcriptOf } from "./links.js";
import { openReview, reviewOf } from "./review.js";
import { forget } from "./store.js";
import { points, say, titleOf } from "./words.js";

/** A point of a chart is the mean of so many games. */
const SMOOTHED_OVER = 10;
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 394, 8, 72];

const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;
const share = (part) => `${Math.round(100 * part)}%`;

/** The games that have had no review get one while it is open, the latest first. */
export async function openProgress() {
  const [body, progress] = [el("div", { className: "stack" }), el("progress", { ariaLabel: say("thinking") })];
  openSheet(say("finished"), progress, body);
  draw(body);
  const unreviewed = finishedGames().filter(([, { won, loss }]) => won !== null && loss === undefined);
  for (const [, { save }] of unreviewed.reverse()) {
    const review = async () => reviewOf(save, (await askOf("show", { save })).you, progress);
    if ((await review().catch(ignoreRefusal)) === null) return;
    draw(body);
  }
  progress.remove();
}

function draw(body) {
  const games = finishedGames();
  if (!games.length) return body.replaceChildren(el("p", {}, say("no_finished")));
  const known = (name) => games.map(([, each]) => each[name]).filter(Number.isFinite);
  const [wins, losses] = [known("won"), known("loss")];
  const remove = (some) => async () => {
    if (await agrees("delete", { count: some.length })) for (const [key] of some) forget(key);
    draw(body);
  };
  const row = (entry) => {
    const [, { finished, won, loss, save }] = entry;
    const result = won === null ? null : say({ 0: "lost", 1: "won" }[won] ?? "shared");
    const facts = [new Date(finished).toLocaleDateString(document.documentElement.lang), result];
    const told = [...facts, Number.isFinite(loss) && say("loss_of", { loss: points(loss) })]
      .filter(Boolean)
      .join(" · ");
    const review = reporting(async () => openReview(await askOf("show", { save })));
    const about = el("span", {}, el("b", {}, titleOf(entry[1])), el("small", {}, told));
    return el("li", {}, about, button(say("review"), review), button(say("delete_yes"), remove([entry])));
  };
  body.replaceChildren(
    ...(wins.length ? [chart(say("share_won", { share: share(mean(wins)), count: wins.length }), wins, 1, share)] : []),
    ...(losses.length
      ? [chart(say("mean_loss", { loss: points(mean(losses)) }), losses, Math.max(...losses, 0.01), points)]
      : []),
    buttons(
      button(
        say("export"),
        reporting(() => download(games)),
      ),
      button(say("delete_all"), remove(games)),
    ),
    el("ul", { className: "games" }, ...games.map(row).reverse()),
  );
}

function chart(caption, values, most, label) {
  const heading = el("figcaption", {}, el("b", {}, caption));
  if (values.length < 2) return el("figure", {}, heading);
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * value) / most;
  const smoothed = values.map((_, at) => mean(values.slice(Math.max(at + 1 - SMOOTHED_OVER, 0), at + 1)));
  const line = smoothed.map((value, at) => [LEFT + ((RIGHT - LEFT) * at) / (values.length - 1), y(value)]);
  const level = (value) => [
    svg("path", { class: "level", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(value) + 4 }, label(value)),
  ];
  const about = say("smoothed", { count: SMOOTHED_OVER });
  const parts = [...[0, most].flatMap(level), svg("polyline", { points: line.join(" ") })];
  heading.append(` ${about}`);
  return el(
    "figure",
    {},
    heading,
    svg("svg", { class: "curve", viewBox: "0 0 400 80", role: "img", "aria-label": about }, ...parts),
  );
}

/** A game that was played here goes out as its save, and a followed one as a transcript for each round. */
async function download(games) {
  async function exported([, { format, save, ...facts }]) {
    if (!isFollowed(save)) return { ...facts, save };
    const data = JSON.parse(save);
    const rounds = data.rounds.map((round) => transcriptOf(JSON.stringify({ ...data, rounds: [round] })));
    return { ...facts, transcripts: await Promise.all(rounds) };
  }
  const text = JSON.stringify({ format: 1, games: await Promise.all(games.map(exported)) }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: "dominoes.json" }).click();
}

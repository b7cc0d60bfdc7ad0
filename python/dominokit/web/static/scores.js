// What stands round the table: the seats, the news, and a round's result.

import { $, el, picture } from "./dom.js";

const LOG_LINES = 8;

function seatCard({ name, team, tiles, score, toPlay }) {
  const about = el("small", {}, ...[team, tiles, score].map((text) => text && el("span", {}, text)));
  return el("li", { ariaCurrent: String(toPlay) }, el("bdi", {}, name), about);
}

function resultRow({ name, tiles, score, total, won }) {
  return el(
    "tr",
    { className: won ? "won" : "" },
    el("th", { scope: "row" }, el("bdi", {}, name)),
    el("td", {}, ...tiles.map(picture)),
    el("td", {}, score),
    el("td", {}, total),
  );
}

function resultTable({ headings, rows }) {
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows.map(resultRow)));
}

export function drawScores({ seats, facts, ends, result }) {
  $("seats").replaceChildren(...seats.map(seatCard));
  $("facts").replaceChildren(...facts.map((fact) => el("li", {}, fact)));
  $("ends").replaceChildren(...ends.map(({ label }) => el("li", {}, label)));
  $("result").replaceChildren(...(result ? [resultTable(result)] : []));
}

export function tell(news, isFresh) {
  if (isFresh) $("log").replaceChildren();
  if (news) $("log").append(el("p", {}, news));
  if ($("log").children.length > LOG_LINES) $("log").firstChild.remove();
  $("log").scrollTop = $("log").scrollHeight;
}

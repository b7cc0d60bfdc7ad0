// How to play a game, and what the marks on its table mean.

import { el, openSheet, svg } from "./dom.js";
import { markerParts, ringParts, tileParts } from "./tiles.js";
import { fetchJson } from "./transport.js";
import { say } from "./words.js";

const TILE = 0x35;
/** Each mark's drawing, and the shapes of table that do without it. */
const MARKS = {
  end: [() => svg("g", { class: "end" }, ...ringParts(4))],
  target: [() => svg("g", { class: "end target" }, ...ringParts(4))],
  owed: [() => svg("g", { class: "end owed" }, ...ringParts(4)), "line"],
  last: [() => svg("g", { class: "last" }, ...tileParts(TILE, 3, 0))],
  dimmed: [() => svg("g", { class: "dimmed" }, ...tileParts(TILE, 3, 0))],
  marker: [() => svg("g", { class: "marker" }, ...markerParts()), "line", "feet"],
  cord: [() => svg("path", { class: "cord", d: "M-80 20L-20 0L80-20" }), "line", "trains"],
};

/** `game` is the menu's. With its `scene`, the guide also lists that table's own rules. */
export async function openGuide(game, scene) {
  const guides = await fetchJson(`words/guide-${document.documentElement.lang}.json`);
  const lines = (part) => guides[`guide.${game.game}.${part}`].split("\n");
  const each = (tag, texts) => texts.map((text) => el(tag, {}, text));
  const section = (heading, tag, items) => (items.length ? [el("h3", {}, heading), el(tag, {}, ...items)] : []);
  const marks = Object.entries(MARKS).filter(([, [, ...without]]) => !without.includes(game.shape));
  const mark = ([name, [draw]]) =>
    el("li", {}, svg("svg", { viewBox: "-115 -65 230 130", "aria-hidden": true }, draw()), guides[`guide.${name}`]);
  openSheet(
    `${say("guide")}: ${game.label}`,
    ...each("p", lines("how")),
    ...section(say("this_table"), "ul", each("li", ownRules(game, scene))),
    ...section(say("tips"), "ul", each("li", lines("tips"))),
    ...section(say("questions"), "dl", lines("questions").map((text, at) => el(at % 2 ? "dd" : "dt", {}, text))),
    el("h3", {}, say("marks")),
    el("ul", { className: "marks" }, ...marks.map(mark)),
    el("p", {}, guides["guide.keys"]),
  );
}

function ownRules(game, scene) {
  const values = new Map(scene?.options);
  const isOwn = ({ name, usual }) => values.has(name) && usual !== null && values.get(name) !== usual;
  return game.options.filter(isOwn).map(({ name, label, choices }) => {
    const value = values.get(name);
    return `${label}: ${choices?.find((choice) => choice.value === value)?.label ?? value}`;
  });
}

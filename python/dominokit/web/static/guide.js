// How to play a game, and what the marks on its table mean.

import { openSheet } from "./dialogs.js";
import { el, svg } from "./dom.js";
import { markerParts, ringParts, tileParts } from "./tiles.js";
import { fetchJson } from "./transport.js";
import { fill, say } from "./words.js";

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

/** The words of `guides` that are true of the scene's rules. `_guide.py` says how they are listed. */
export function guideTo(scene, { strings, games }) {
  const values = { set: scene.set, rounds: scene.rounds, ...Object.fromEntries(scene.options) };
  const holds = (condition) => {
    const [, not, option, among] = /^(!?)(\w+)(?:=(.+))?$/.exec(condition);
    return Boolean(not) !== (among ? among.split("|").includes(values[option]) : Boolean(values[option]));
  };
  const said = (part, sentences) =>
    sentences
      .map((sentence) => sentence.split(" "))
      .filter(([, ...conditions]) => conditions.every(holds))
      .map(([name]) => fill(strings[`guide.${part}.${name}`], values));
  const { how, tips, questions } = games[scene.game];
  // Japanese has no space between sentences.
  const paragraphs = how.map((sentences) => said("how", sentences).join(" ").replaceAll("。 ", "。"));
  return { how: paragraphs.filter(Boolean), tips: said("tips", tips), questions: said("questions", questions) };
}

/** The guide to the rules of a scene, whose game or preset is called `label`. */
export async function openGuide(label, scene) {
  const guides = await fetchJson(`words/guide-${document.documentElement.lang}.json`);
  const { how, tips, questions } = guideTo(scene, guides);
  const each = (tag, texts) => texts.map((text) => el(tag, {}, text));
  const section = (heading, tag, items) => (items.length ? [el("h3", {}, heading), el(tag, {}, ...items)] : []);
  const answered = (text) => text.split("\n").map((line, at) => el(at ? "dd" : "dt", {}, line));
  const marks = Object.entries(MARKS).filter(([, [, ...without]]) => !without.includes(scene.shape));
  const mark = ([name, [draw]]) =>
    el(
      "li",
      {},
      svg("svg", { viewBox: "-115 -65 230 130", "aria-hidden": true }, draw()),
      guides.strings[`guide.${name}`],
    );
  openSheet(
    `${say("guide")}: ${label}`,
    ...each("p", how),
    ...section(say("tips"), "ul", each("li", tips)),
    ...section(say("questions"), "dl", questions.flatMap(answered)),
    el("h3", {}, say("marks")),
    el("ul", { className: "marks" }, ...marks.map(mark)),
    el("p", {}, guides.strings["guide.keys"]),
  );
}

// Tiles and marks as drawings, in hundredths of a cell. A cell is half a tile.

import { svg } from "./dom.js";
import { tileName } from "./words.js";

let faces;

export const setUpTiles = (start) => (faces = start.pips);

/** A tile is 16 times its low number, plus its high one. */
export const tileOf = (ends) => 16 * Math.min(...ends) + Math.max(...ends);
export const endsOf = (tile) => [tile & 15, tile >> 4];
export const pipsOf = (tiles) => tiles.flatMap(endsOf).reduce((sum, end) => sum + end, 0);
/** A key that puts tiles in order by their higher number. */
export const byNumber = (tile) => (tile & 15) * 16 + (tile >> 4);

/** Both the pips and the numeral are drawn, and the style sheet shows one. */
function half(number, x, turn) {
  const { dots, width, colour } = faces[number];
  // A stroke of no length with round caps is a dot, so one path holds them all.
  const d = dots.map(([dx, dy]) => `M${x + dx} ${dy}h0`).join("");
  const upright = `translate(${x}) rotate(${-turn})`;
  return [
    svg("path", { class: "pips", d, stroke: colour, "stroke-width": width }),
    svg("text", { class: "numeral", y: 23, transform: upright, fill: colour }, number),
  ];
}

/** The parts of a tile whose `open` number lies ahead, and which will be turned by `turn`. */
export const tileParts = (tile, open, turn) => [
  svg("rect", { class: "face", x: -97, y: -47, width: 194, height: 94, rx: 14 }),
  svg("path", { class: "bar", d: "M0-35V35" }),
  ...half((tile >> 4) + (tile & 15) - open, -48, turn),
  ...half(open, 48, turn),
];

export function tilePicture(tile, isUpright = false) {
  const [turn, viewBox] = isUpright ? [90, "-50 -100 100 200"] : [0, "-100 -50 200 100"];
  const turned = svg("g", { transform: `rotate(${turn})` }, ...tileParts(tile, tile >> 4, turn));
  return svg("svg", { class: "tile", viewBox, role: "img", "aria-label": tileName(tile) }, turned);
}

export const ringParts = (number) => [
  svg("circle", { class: "reach", r: 85 }),
  svg("circle", { class: "ring", r: 47 }),
  svg("text", { y: 19 }, number),
];

/** A little engine. */
export const markerParts = () => [
  svg("path", { d: "M-45-33h40v20h22v-20h18v20h8V8l10 12h-93v-42h-5z" }),
  ...[
    [-22, 23, 14],
    [8, 25, 10],
    [30, 25, 10],
  ].map(([cx, cy, r]) => svg("circle", { cx, cy, r })),
];

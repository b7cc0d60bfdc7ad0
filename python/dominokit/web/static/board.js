// A table's geometry as a drawing. Its parts last from scene to scene, so they slide and never jump.

import { mayMove, svg } from "./dom.js";
import { markerParts, ringParts, tileParts } from "./tiles.js";
import { seatName, tileName, word } from "./words.js";

const MARGIN = 25;
/** In pixels to a hundredth of a cell. Below the second, pips are too small to count. */
const LARGEST = 0.62;
const SMALL = 0.19;
/** How near a point must be to mean an end: in hundredths of a cell, and at the least in pixels. */
const REACH = 130;
const FINGER = 36;
const SLIDE = { duration: 380, easing: "ease-out" };

const at = ([x, y], turn = 0) => `translate(${x}px, ${y}px) rotate(${turn}deg)`;

export class Board {
  #parts = new Map();
  #bounds;
  /** Where the table's origin is in the frame, and its scale. */
  #camera;

  constructor(frame) {
    this.frame = frame;
    this.cords = svg("path", { class: "cord" });
    this.cloth = svg("g", { class: "cloth" }, this.cords);
    frame.replaceChildren(svg("svg", { class: "board", "aria-hidden": true }, this.cloth));
  }

  /** A tile that is new slides in from the screen's rectangle `from`, if there is one. */
  draw(scene, table, from) {
    const old = this.#parts;
    this.#parts = new Map();
    const place = (key, transform, make) => {
      const part = old.get(key) ?? this.cloth.appendChild(make());
      part.style.transform = transform;
      this.#parts.set(key, part);
      return part;
    };
    const own = scene.you ?? scene.seat;
    const lastTile = Number(/^p(\d+)/.exec(scene.last?.move)?.[1]);
    this.#bounds = table.bounds;
    this.look(table.tiles.length < 2 || !from);
    for (const { tile, open, at: point, turn } of table.tiles) {
      const key = `tile ${tile} ${open} ${turn}`;
      const make = () => svg("g", { "data-tile": tileName(tile) }, ...tileParts(tile, open, turn));
      const part = place(key, at(point, turn), make);
      part.classList.toggle("last", tile === lastTile);
      if (tile === lastTile && from && !old.has(key)) this.#slide(part, from, turn);
    }
    for (const { place: end, number, at: point, owed } of table.ends) {
      const make = () => svg("g", { class: "end", "data-place": end }, ...ringParts(number));
      place(`end ${end} ${number} ${point}`, at(point), make).classList.toggle("owed", owed);
    }
    for (const point of table.markers) {
      place(`marker ${point}`, at(point), () => svg("g", { class: "marker" }, ...markerParts()));
    }
    for (const [point, count] of table.folds) {
      place(`fold ${point} ${count}`, at(point), () => svg("text", { class: "fold", y: 16 }, `+${count}`));
    }
    for (const { place: train, at: point, width } of table.labels) {
      const name = train < scene.seats.length ? seatName(scene, train) : word(`game.${scene.game}`);
      const make = () => svg("text", { class: train === own ? "name own" : "name", y: 17 }, name);
      squeeze(place(`name ${train} ${name} ${width} ${own}`, at(point), make), width);
    }
    this.cords.setAttribute("d", table.cords.map((cord) => `M${cord.join("L")}`).join(""));
    for (const [key, part] of old) if (!this.#parts.has(key)) part.remove();
  }

  /** Brings all of the table into the frame. Unless `anew`, it moves only if it must. */
  look(anew) {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (!this.#bounds || !width) return;
    const [[left, top], [right, bottom]] = this.#bounds.map((corner, far) =>
      corner.map((side) => side + (far ? MARGIN : -MARGIN)),
    );
    const holds = ({ x, y, scale }) =>
      x + left * scale > -1 && x + right * scale < width + 1 && y + top * scale > -1 && y + bottom * scale < height + 1;
    if (!anew && this.#camera && holds(this.#camera)) return;
    const scale = Math.min(width / (right - left), height / (bottom - top), LARGEST);
    const [x, y] = [(width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2];
    this.cloth.classList.toggle("settled", Boolean(this.#camera));
    this.#camera = { x, y, scale };
    this.cloth.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    // On a crowded table the ends stay large enough to read.
    this.cloth.style.setProperty("--ends", Math.max(SMALL / scale, 1));
    this.frame.classList.toggle("numerals", scale < SMALL);
  }

  /** Lights these places' ends. */
  light(places, hinted) {
    for (const end of this.cloth.querySelectorAll(".end")) {
      end.classList.toggle("target", places.includes(Number(end.dataset.place)));
      end.classList.toggle("hinted", Number(end.dataset.place) === hinted);
    }
  }

  /** The place whose end is at a point of the screen, whether or not it is lit. Undefined if none is near. */
  placeAt(x, y) {
    const reach = Math.max(FINGER, REACH * this.#camera.scale);
    const ends = this.#ends().map((end) => ({ ...end, distance: Math.hypot(end.x - x, end.y - y) }));
    return ends.filter(({ distance }) => distance <= reach).sort((a, b) => a.distance - b.distance)[0]?.place;
  }

  /** These places as their ends lie on the screen, from left to right. */
  across(places) {
    const ends = this.#ends();
    const xOf = (place) => ends.find((end) => end.place === place)?.x ?? 0;
    return [...places].sort((a, b) => xOf(a) - xOf(b));
  }

  #ends() {
    return [...this.cloth.querySelectorAll(".end")].map((end) => {
      const { left, right, top, bottom } = end.getBoundingClientRect();
      return { place: Number(end.dataset.place), x: (left + right) / 2, y: (top + bottom) / 2 };
    });
  }

  #slide(part, from, turn) {
    if (!mayMove() || !this.#camera) return;
    const [frame, { x, y, scale }] = [this.frame.getBoundingClientRect(), this.#camera];
    const start = [
      ((from.left + from.right) / 2 - frame.left - x) / scale,
      ((from.top + from.bottom) / 2 - frame.top - y) / scale,
    ];
    part.animate({ transform: [at(start, turn < 180 ? 90 : 270), part.style.transform] }, SLIDE);
  }
}

function squeeze(text, width) {
  if (text.getComputedTextLength() <= width) return;
  text.setAttribute("textLength", width);
  text.setAttribute("lengthAdjust", "spacingAndGlyphs");
}

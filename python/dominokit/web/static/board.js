// The server's drawing of the table: fitted to the felt, with ends that can be tapped.

import { $, picture } from "./dom.js";

// Smaller than this, pips cannot be read, so the table scrolls instead.
const LEAST_SCALE = 0.5;
const MOST_SCALE = 1.4;

let natural;

function fit() {
  const drawing = $("board").firstElementChild;
  if (!drawing) return;
  const across = $("board").clientWidth / natural.width;
  const down = ($("board").clientHeight - 1) / natural.height;
  const isPhone = $("board").clientWidth < 500;
  const scale = Math.min(across, Math.max(down, isPhone ? 0.56 : LEAST_SCALE), MOST_SCALE);
  drawing.setAttribute("width", Math.floor(natural.width * scale));
  drawing.setAttribute("height", Math.floor(natural.height * scale));
}

new ResizeObserver(fit).observe($("board"));

const reveal = (part) => part?.scrollIntoView({ block: "nearest" });

export function drawBoard({ table, lastTile }) {
  const drawing = picture(table);
  const { width, height } = drawing.viewBox.baseVal;
  natural = { width, height };
  const scrolled = $("board").scrollTop;
  $("board").replaceChildren(drawing);
  fit();
  $("board").scrollTop = scrolled;
  drawing.querySelector(`[data-tile="${lastTile}"]`)?.classList.add("last");
}

/** Once the hand has taken its room: bring into view an end to play on, or else the last tile. */
export function settleBoard() {
  fit();
  reveal($("board").querySelector(".last"));
  reveal($("board").querySelector(".open"));
}

/** Lights the ends where `lays` go. Given `choose`, they are the answers to "where?". */
export function markEnds(lays, choose) {
  for (const end of $("board").querySelectorAll("[data-place]")) {
    const lay = lays.find(({ place }) => place === Number(end.dataset.place));
    end.classList.toggle("open", Boolean(lay));
    end.classList.toggle("target", Boolean(lay && choose));
    end.onclick = lay && choose ? () => choose(lay.move) : null;
  }
  reveal($("board").querySelector(".target"));
}

// The hand: its order, its size, and what is done with a tile.

import { $, el, mayMove } from "./dom.js";
import { draggable } from "./drag.js";
import { enquire, slot } from "./game.js";
import { keep, recallObject } from "./store.js";
import { byNumber, pipsOf, tilePicture } from "./tiles.js";
import { tileName } from "./words.js";

const WIDEST = 54;
/** The tiles that another seat may have laid can be too many to fit, and then they scroll. */
const NARROWEST_OFFER = 34;
const GAP = 5;
/** A second press so soon, in the same spot, is half of a double click. */
const TWICE_MS = 400;
const SAME_SPOT = 24;

let handlers, owner, hasRun, isOffer;
let lastPress = { timeStamp: -TWICE_MS };

const descending = (key) => (one, other) => key(other) - key(one);
const shown = () => [...$("hand").children];
const orderKey = () => (slot === "save" ? "order" : `order-${slot}`);
const tileOf = (button) => Number(button.dataset.tile);
export const buttonOf = (tile) => shown().find((button) => tileOf(button) === tile);

/** `tap(tile)`, `lift(tile)` and `drop(tile, x, y, from)`. */
export function setUpHand(given) {
  handlers = given;
  new ResizeObserver(fit).observe($("hand"));
  $("sort").onclick = sort;
  addEventListener("click", (click) => {
    if (click.detail) lastPress = click;
  });
}

export function drawHand(scene) {
  const [buttons, held] = [shown(), new Map(scene.hand.map((each) => [each.tile, each]))];
  isOffer = Boolean(scene.told) && scene.seat !== scene.you;
  hasRun = scene.shape === "trains";
  const isSame = !isOffer && owner === `${scene.round} ${scene.seat}` && $("hand").dataset.slot === slot;
  owner = `${scene.round} ${scene.seat}`;
  $("hand").dataset.slot = slot;
  $("hand").classList.toggle("offers", isOffer);
  $("sort").hidden = isOffer;
  for (const button of buttons) if (!isSame || !held.has(tileOf(button))) button.remove();
  const order = isOffer
    ? [...held.keys()].sort(descending(byNumber))
    : Array.from(recallObject(orderKey())[owner] ?? []);
  const rank = (tile) => (order.includes(tile) ? order.indexOf(tile) : order.length);
  const added = [...held.keys()].filter((tile) => !buttonOf(tile)).sort((a, b) => rank(a) - rank(b));
  $("hand").append(...added.map(newButton));
  fit();
  if (added.length === 1 && scene.last?.move === "d") slideFromPile(buttonOf(added[0]));
  for (const button of shown()) {
    const { places } = held.get(tileOf(button));
    button.classList.toggle("dimmed", scene.toPlay === scene.seat && !places.length);
    button.ariaDisabled = String(!places.length);
  }
}

/** The next hand is another game's. */
export function forgetHand() {
  $("hand").replaceChildren();
  keep(orderKey(), "{}");
}

export function mark(className, tile) {
  for (const button of shown()) button.classList.toggle(className, tileOf(button) === tile);
}

function newButton(tile) {
  const button = el("button", { type: "button", ariaLabel: tileName(tile) }, tilePicture(tile, true));
  button.dataset.tile = tile;
  button.onclick = (click) => isRepeat(click) || handlers.tap(tile);
  if (isOffer) return button;
  button.addEventListener("keydown", ({ key, shiftKey }) => shiftKey && shift(button, key));
  draggable(button, {
    over(x, y) {
      const other = document.elementFromPoint(x, y)?.closest("#hand > button");
      if (other && other !== button) moveTo(button, other);
      handlers.lift(tile);
    },
    drop: (x, y, from) => handlers.drop(tile, x, y, from),
  });
  return button;
}

/** The first click may have brought another tile under the pointer. A key's click has no detail. */
function isRepeat({ detail, timeStamp, clientX, clientY }) {
  const isNear = Math.hypot(clientX - lastPress.clientX, clientY - lastPress.clientY) < SAME_SPOT;
  return detail > 1 || (detail > 0 && isNear && timeStamp - lastPress.timeStamp < TWICE_MS);
}

function shift(button, key) {
  const other = { ArrowLeft: button.previousSibling, ArrowRight: button.nextSibling }[key];
  if (other) moveTo(button, other);
  button.focus();
}

/** The others move round it, since a touch is lost if its own element moves. */
function moveTo(button, other) {
  const [all, from, to] = [shown(), ...[button, other].map((each) => shown().indexOf(each))];
  if (to < from) button.after(...all.slice(to, from));
  else button.before(...all.slice(from + 1, to + 1));
  remember();
}

/** Each tap goes on to the next order: the longest run first where there are trains, by number, and by weight. */
async function sort() {
  const run = hasRun ? await enquire("run") : [];
  if (!run) return;
  const byRun = (tile) => (run.includes(tile) ? 512 - run.indexOf(tile) : byNumber(tile));
  const byWeight = (tile) => pipsOf([tile]) * 256 + byNumber(tile);
  const tiles = shown().map(tileOf);
  const orders = [...new Set([byRun, byNumber, byWeight].map((key) => `${[...tiles].sort(descending(key))}`))];
  const next = orders[(orders.indexOf(`${tiles}`) + 1) % orders.length];
  if (next) $("hand").append(...next.split(",").map(Number).map(buttonOf));
  remember();
}

function remember() {
  keep(orderKey(), JSON.stringify({ ...recallObject(orderKey()), [owner]: shown().map(tileOf) }));
}

/** The hand's room is fixed, so that the table above it never moves. */
function fit() {
  const { clientWidth, clientHeight, childElementCount } = $("hand");
  const widthIn = (rows) =>
    Math.min(clientWidth / Math.ceil(childElementCount / rows) - GAP, (clientHeight / rows - GAP) / 2);
  const width = Math.min(Math.max(...[1, 2, 3, 4].map(widthIn)), WIDEST);
  $("hand").style.setProperty("--tile", `${Math.floor(Math.max(width, isOffer ? NARROWEST_OFFER : 0))}px`);
}

function slideFromPile(button) {
  const [from, to] = [$("pile"), button].map((each) => each.getBoundingClientRect());
  if (!mayMove() || !from.width) return;
  const translate = [`${from.left - to.left}px ${from.top - to.top}px`, "0 0"];
  button.animate({ translate, scale: [0.4, 1] }, { duration: 300, easing: "ease-out" });
}

// The hand, and the buttons beside it. Which moves there are is the server's word.

import { markEnds } from "./board.js";
import { $, button, el, picture } from "./dom.js";
import { say } from "./words.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

function offerMoves(scene, table) {
  const moves = scene.actions.map(({ move, label, legal }) => {
    const made = button(label, () => table.move(move), legal ? "primary" : "");
    made.dataset.move = move;
    return made;
  });
  const lays = scene.hand?.tiles.flatMap((tile) => tile.lays) ?? [];
  if (scene.hand && !scene.awaitsComputer) moves.push(button(say("hint"), table.hint));
  if (scene.phase === "finished") moves.push(button(say("again"), table.again, "primary"));
  $("status").textContent = scene.cover?.text ?? scene.status;
  $("actions").replaceChildren(...moves);
  $("hand").querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
  markEnds(lays);
}

function askWhere(scene, table, { lays }, held) {
  const cancel = () => {
    offerMoves(scene, table);
    held.focus();
  };
  if (held.ariaExpanded === "true") return cancel();
  offerMoves(scene, table);
  held.ariaExpanded = "true";
  const places = lays.map((lay) => {
    const { name } = scene.ends.find(({ place }) => place === lay.place);
    const made = button(name, () => table.move(lay.move), "primary");
    made.dataset.move = lay.move;
    made.onpointerenter = () => markEnds([lay], table.move);
    made.onpointerleave = () => made.isConnected && markEnds(lays, table.move);
    return made;
  });
  $("status").textContent = say("where");
  $("actions").replaceChildren(...places, button(say("cancel"), cancel));
  markEnds(lays, table.move);
  places[0].focus();
}

function tileButton(scene, table, tile) {
  const { lays } = tile;
  const made = button(picture(tile.svg), () => {
    $("note").textContent = lays.length || scene.awaitsComputer ? "" : say("no_fit");
    if (lays.length === 1) table.move(lays[0].move);
    if (lays.length > 1) askWhere(scene, table, tile, made);
  });
  made.className = "tile";
  made.ariaLabel = made.title = tile.label;
  made.ariaDisabled = String(!lays.length);
  if (lays.length > 1) made.ariaExpanded = "false";
  made.dataset.moves = lays.map((lay) => lay.move).join(" ");
  return made;
}

export function drawHand(scene, table) {
  const { hand, cover } = scene;
  const parts = hand?.tiles.map((tile) => tileButton(scene, table, tile)) ?? [];
  if (hand?.owner) parts.unshift(el("h2", {}, hand.owner));
  // The second half of the last player's double click must not show the next player's hand.
  const uncover = (event) => event.detail < 2 && table.uncover(cover.seat);
  if (cover) parts.push(button(cover.label, uncover, "primary cover"));
  $("hand").replaceChildren(...parts);
  $("hand").hidden = scene.phase !== "playing";
  $("hand").classList.toggle("waiting", scene.awaitsComputer);
  $("note").textContent = "";
  offerMoves(scene, table);
}

export function showHint({ move, place, text }) {
  markEnds([{ place }]);
  $("note").textContent = text;
  $("hand").querySelector(`[data-moves~="${move}"]`)?.classList.add("hinted");
}

export function focusHand() {
  const next =
    $("hand").querySelector("[aria-disabled=false], .cover") ?? $("actions").querySelector(".primary");
  (next ?? $("status")).focus({ preventScroll: true });
}

$("dock").onkeydown = (event) => {
  const { key, target } = event;
  // Focus moves on after each move, so a key held down would play the whole game.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (key === "Escape") $("hand").querySelector("[aria-expanded=true]")?.click();
  if (!(key in ARROWS)) return;
  const row = [...target.parentElement.querySelectorAll("button:not([aria-disabled=true])")];
  row.at((row.indexOf(target) + ARROWS[key]) % row.length)?.focus();
};

// The table: showing a scene, and a person's turn.

import { hideHint, isMeant, showHint } from "./advice.js";
import { Board } from "./board.js";
import { reporting } from "./dialogs.js";
import { $, button, el } from "./dom.js";
import { _secretSeed } from "./engine.js";
import { goOn, request, scene } from "./game.js";
import { buttonOf, drawHand, forgetHand, mark, setUpHand } from "./hand.js";
import { drawResult, drawSeats } from "./seats.js";
import { play } from "./sound.js";
import { drawTracker } from "./tracker.js";
import { Refused } from "./transport.js";
import { capital, explain, placeName, say, seatName, tell, word } from "./words.js";

const LINES_OF_NEWS = 20;
const NOTE_MS = 6000;
const SOUNDS = { p: "lay", d: "draw", x: "knock", s: "knock", n: "shuffle" };
const LABELS = { d: "cli.move_draw", x: "cli.move_pass", s: "cli.move_stop" };

const board = new Board($("board"));
/** The tile that waits to be told where to go. */
let chosen = null;
/** Where on the screen a person's tile was, as it was laid. */
let origin = null;
let isBusy = false;
let noteTimer;

const heldAs = (tile) => scene.hand.find((each) => each.tile === tile);
const isMyTurn = () => scene.seat !== null && (scene.you ?? scene.seat) === scene.toPlay;
/** A handler that runs one of the functions of a followed round, which load only when they are needed. */
const following = (name) => reporting(async () => (await import("./following.js"))[name]());

export function setUpTable() {
  setUpHand({ tap, lift, drop });
  new ResizeObserver(() => {
    board.look(true);
    if (!isBusy) goOn();
  }).observe($("board"));
  document.addEventListener("visibilitychange", () => isBusy || goOn());
  $("pile").onclick = () => (scene.actions.includes("d") ? make("d") : refuse(scene.whyNotDraw));
  $("undo").onclick = () => scene.canUndo && act("undo");
  $("hint").onclick = hint;
  $("board").onclick = ({ clientX, clientY }) => {
    if (chosen === null) return;
    const place = board.placeAt(clientX, clientY);
    place === undefined ? choose(null) : lay(chosen, place);
  };
  $("dock").onkeydown = onKey;
}

/** `action` is the request that brought the scene. */
export function drawTable(action) {
  const isMove = (action === "move" || action === "computer") && scene.last !== null;
  const isDeal = ["new", "again", "next"].includes(action);
  const hadFocus = document.activeElement === document.body || $("dock").contains(document.activeElement);
  const mover = $("seats").children[scene.last?.seat];
  const from = isMove && scene.last.move !== "n" ? (origin ?? mover?.getBoundingClientRect()) : null;
  if (isDeal) forgetHand();
  if (isMove || isDeal) play(SOUNDS[scene.last?.move[0] ?? "n"]);
  origin = null;
  $("play").dataset.phase = scene.phase;
  $("play").classList.toggle("followed", Boolean(scene.told));
  hideHint();
  drawTracker();
  drawFacts();
  drawSeats(scene);
  drawResult(scene);
  drawHand(scene);
  board.draw(scene, scene.table, from);
  drawNews(isMove);
  note(scene.isMending && scene.phase === "playing" ? say("tap_anew") : "");
  choose(null, hadFocus);
}

function drawFacts() {
  const { round, rounds, target, count, boneyard, places, table } = scene;
  const key = rounds ? "cli.round_of" : "cli.round_to_target";
  $("round").textContent = rounds === 1 ? "" : word(key, { round: round + 1, rounds, target });
  $("sum").textContent = count === null ? "" : say("sum", { count });
  $("pile").hidden = boneyard === null;
  $("pile").lastChild.textContent = boneyard;
  $("pile").ariaLabel = say("pile", { count: boneyard });
  $("pile").classList.toggle("due", !scene.told && scene.actions.includes("d"));
  $("undo").hidden = scene.you === null;
  $("undo").ariaDisabled = String(!scene.canUndo);
  $("hint").ariaDisabled = String(!isMyTurn());
  const told = ([place]) => el("li", {}, describe(place, table));
  $("ends").replaceChildren(...places.map(told));
}

function describe(place, table) {
  const { number } = table.ends.find((end) => end.place === place);
  const name = capital(placeName(scene, place));
  return scene.shape === "trains" ? say("place", { place: name, number }) : name;
}

function drawNews(isMove) {
  const text = scene.news && tell(scene, scene.news);
  if (!isMove && $("log").lastChild?.textContent !== text) $("log").replaceChildren();
  if (text && (isMove || !$("log").lastChild)) $("log").append(el("p", {}, text));
  if ($("log").childElementCount > LINES_OF_NEWS) $("log").firstChild.remove();
  $("log").scrollTop = $("log").scrollHeight;
}

/** Raises a tile and asks where it goes; or with null, asks for a move. */
function choose(tile, takesFocus = true) {
  const before = buttonOf(chosen);
  chosen = tile;
  mark("chosen", tile);
  mark("hinted", null);
  board.light(tile === null ? scene.hand.flatMap(({ places }) => places) : heldAs(tile).places);
  const [status, buttons] = tile === null ? promptToMove() : promptForPlace(tile);
  if ($("status").textContent !== status) $("status").textContent = status;
  $("actions").replaceChildren(...buttons);
  $("dock").classList.toggle("asking", tile !== null);
  const first = tile === null ? (before ?? stops()[0]) : buttons[0];
  if (takesFocus && !document.querySelector("dialog[open]")) (first ?? $("status")).focus({ preventScroll: true });
}

function promptToMove() {
  const status = tell(scene, scene.status);
  const review = button(say("review"), async () => (await import("./review.js")).openReview(scene));
  if (scene.told && scene.phase !== "playing") {
    return [status, [afterFollowedRound(), review, button(say("undo"), () => act("undo"))]];
  }
  if (scene.phase === "roundOver") return [status, [moveButton("n", word("web.next"))]];
  if (scene.phase === "finished") {
    const again = button(say("again"), async () => act("again", { seed: await _secretSeed() }), "primary");
    const hasPeople = scene.seats.some(({ isComputer }) => !isComputer);
    return [status, hasPeople ? [again, review] : [again]];
  }
  if (scene.seat === null && !scene.seats[scene.toPlay].isComputer) {
    const name = { name: seatName(scene, scene.toPlay) };
    const uncover = () => act("show", { seat: scene.toPlay });
    return [say("pass_to", name), [button(say("uncover", name), uncover, "primary")]];
  }
  // Here one draws by tapping the pile.
  const labelled = scene.actions.filter((move) => scene.told || move !== "d");
  return [status, labelled.map((move) => moveButton(move, word(LABELS[move])))];
}

function afterFollowedRound() {
  if (scene.told.next) return button(word("web.next"), following("askForNextRound"), "primary");
  if (scene.phase === "finished") return button(say("again"), following("followAgain"), "primary");
  return button(say("count_pips"), following("askForPips"), "primary");
}

function promptForPlace(tile) {
  const { places, choices } = heldAs(tile);
  const offer = (place) => {
    const made = moveButton(`p${tile}.${place}`, capital(placeName(scene, place)), () => lay(tile, place));
    made.onfocus = () => made.matches(":focus-visible") && board.light(places, place);
    return made;
  };
  // The arrow keys then go the way that they point. Trains lie one above another, in their own order.
  const ordered = scene.shape === "trains" ? choices : board.across(choices);
  return [say("where"), [...ordered.map(offer), button(say("cancel"), () => choose(null))]];
}

function moveButton(move, label, onclick = () => make(move)) {
  const made = button(label, onclick, "primary");
  made.dataset.move = move;
  return made;
}

function tap(tile) {
  const { places, choices, whyNot } = heldAs(tile);
  if (!places.length) refuse(whyNot);
  else if (tile === chosen) choose(null);
  else if (choices.length > 1) choose(tile);
  else lay(tile, choices[0]);
}

const lift = (tile) => board.light(heldAs(tile)?.places ?? []);

function drop(tile, x, y, from) {
  const { left, right, top, bottom } = $("felt").getBoundingClientRect();
  const held = heldAs(tile);
  choose(null);
  if (!held || x < left || x > right || y < top || y > bottom) return;
  if (!held.places.length) return refuse(held.whyNot);
  // A lead goes anywhere. The engine refuses an end that the tile does not fit, and says why.
  const place = scene.table.ends.length ? board.placeAt(x, y) : held.places[0];
  if (place === undefined) choose(tile);
  else lay(tile, place, from);
}

function lay(tile, place, from = buttonOf(tile).getBoundingClientRect()) {
  if (!isBusy) origin = from;
  make(`p${tile}.${place}`);
}

function make(move) {
  if (move === "d" && scene.told?.draws.length) following("askForDrawn")();
  else act("move", { move });
}

async function act(action, fields) {
  if (isBusy) return;
  isBusy = true;
  try {
    if (action !== "move" || (await isMeant(fields.move))) await request(action, fields);
  } catch (error) {
    showRefusal(error);
  } finally {
    isBusy = false;
  }
}

function showRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  refuse(error.details);
}

const refuse = (refusal) => note(refusal ? explain(refusal, scene) : say("not_yet"));

function note(text) {
  $("note").textContent = text;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => ($("note").textContent = ""), NOTE_MS);
}

async function hint() {
  if (!isMyTurn()) return refuse(null);
  note(say("thinking"));
  const best = await showHint().catch(showRefusal);
  if (!best) return;
  const [tile, place] = (best.match(/\d+/g) ?? []).map(Number);
  choose(null, false);
  mark("hinted", tile);
  board.light(heldAs(tile)?.places ?? [], place);
  note("");
}

/** What the arrow keys go between. */
function stops() {
  const tiles = chosen === null ? "#hand [aria-disabled=false], #pile.due" : null;
  return [...(tiles ? $("dock").querySelectorAll(tiles) : []), ...$("actions").children];
}

function onKey(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // A key that is held down must not lay tile after tile.
  if (event.repeat && !step) return event.key === "Tab" || event.preventDefault();
  if (event.key === "Escape") chosen === null ? hideHint() : choose(null);
  if (!step || event.shiftKey) return;
  const all = stops();
  all.at((all.indexOf(document.activeElement) + step) % all.length)?.focus();
}

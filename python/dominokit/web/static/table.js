// A game in progress: sends moves, keeps each save, and paces the computers.

import { drawBoard, settleBoard } from "./board.js";
import { $ } from "./dom.js";
import { drawHand, focusHand, showHint } from "./hand.js";
import { drawScores, tell } from "./scores.js";
import { Refusal, ask } from "./server.js";
import { play } from "./sound.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

const COMPUTER_MS = 750;
const narrow = matchMedia("(max-width: 760px)");

let scene = null;
let pause;
// Answers to all but the latest request are dropped.
let latest = 0;

export const currentSave = () => scene?.save ?? recall("save");
export const isPlaying = () => scene !== null;

function draw() {
  const hadFocus = document.activeElement === document.body || $("dock").contains(document.activeElement);
  $("setup").hidden = true;
  $("play").hidden = false;
  $("title").textContent = scene.title;
  drawScores(scene);
  drawBoard(scene);
  drawHand(scene, table);
  settleBoard();
  if (hadFocus) focusHand();
}

function pace() {
  clearTimeout(pause);
  if (scene?.awaitsComputer && !$("play").hidden) pause = setTimeout(() => act("computer"), COMPUTER_MS);
}

/** Asks for a scene and shows it. A refusal is thrown, and leaves the game as it was. */
export async function open(action, request) {
  const turn = ++latest;
  clearTimeout(pause);
  $("play").ariaBusy = "true";
  try {
    const next = await ask(action, { ...request, narrow: narrow.matches });
    if (turn !== latest) return;
    const isMove = action === "move" || action === "computer";
    const isNews = isMove || next.save !== scene?.save || next.news !== scene.news;
    scene = next;
    if (!keep("save", scene.save)) $("trouble").textContent = say("not_kept");
    draw();
    if (isNews) tell(scene.news, !isMove);
    play(scene.sound);
  } finally {
    if (turn === latest) {
      $("play").ariaBusy = "false";
      pace();
    }
  }
}

function note(error) {
  if (!(error instanceof Refusal)) throw error;
  $("note").textContent = error.message;
}

const act = (action, more) => open(action, { save: scene.save, seat: scene.seat, ...more }).catch(note);

// A second tap, while the first is on its way, is not a second move.
const once = (run) => (value) => $("play").ariaBusy === "true" || run(value);

const table = {
  move: once((move) => act("move", { move })),
  uncover: once((seat) => act("show", { seat })),
  again: once(() => act("again")),
  hint() {
    const asked = scene;
    const request = { save: scene.save, seat: scene.seat };
    ask("hint", request).then((hint) => asked === scene && showHint(hint), note);
  },
};

export const refresh = (more) => scene && !$("play").hidden && act("show", more);
export const resume = () => act("show", { seat: null });

export function leave() {
  latest++;
  clearTimeout(pause);
  $("play").hidden = true;
}

narrow.onchange = () => $("play").ariaBusy === "true" || refresh();

// Another tab may have played on, and a move here would then undo its moves.
addEventListener("focus", () => {
  const save = recall("save");
  if (save && save !== scene?.save && !$("trouble").textContent) refresh({ save, seat: null });
});

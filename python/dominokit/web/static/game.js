// The game under way: its requests, the computers' turns, and keeping it in the browser.

import { $, wait } from "./dom.js";
import { keep, recall } from "./store.js";
import { Refused, ask } from "./transport.js";
import { say } from "./words.js";

/** A table is laid out anew only if its room changes by more than this share. */
const CHANGE = 0.1;

export let scene = null;
let onScene, room;
/** Rises with each request, so that an answer which has been overtaken is dropped. */
let latest = 0;

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** `listener(action)` is told of each new scene, with the request that brought it. */
export function follow(listener) {
  onScene = listener;
  // Another tab may have played on.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === "dominokit.save" && newValue && !$("play").hidden) request("show", { save: newValue }).catch(() => {});
  });
}

/** An answer that changes nothing, such as a hint. Null if the game has moved on meanwhile. */
export async function enquire(action, fields) {
  const { save, seat } = scene;
  const answer = await ask(action, { save, seat, room, ...fields });
  return scene.save === save ? answer : null;
}

/** Asks for the next scene, and shows it. Returns whether it was still wanted. */
export async function request(action, fields, pause = 0) {
  const mine = ++latest;
  const asked = ask(action, { save: scene?.save, seat: scene?.seat, room, ...fields });
  try {
    const [next] = await Promise.all([asked, pause && wait(pause)]);
    if (mine !== latest) return false;
    scene = next;
  } catch (error) {
    if (mine === latest && action !== "computer") goOn();
    throw error;
  }
  if (recall("save") !== scene.save && !keep("save", scene.save)) $("trouble").textContent = say("not_kept");
  onScene(action);
  goOn();
  return true;
}

/** Lays the table out for its room, or else has a computer move if it is one's turn. */
export function goOn() {
  const { clientWidth, clientHeight } = $("board");
  if (!scene || !clientWidth || document.hidden) return;
  const now = [clientWidth, clientHeight];
  const hasChanged = now.some((side, at) => !room || Math.abs(side / room[at] - 1) > CHANGE);
  if (hasChanged && (scene.phase === "playing" || scene.shape === "trains" || !room)) {
    room = now;
    request("show").catch(ignoreRefusal);
  } else if (scene.seats[scene.toPlay]?.isComputer) {
    // A draw shows less than a lay, and several may come together.
    const pause = Number($("pace").value) * (scene.last?.move === "d" ? 0.5 : 1);
    request("computer", {}, pause).catch(ignoreRefusal);
  }
}

/** The computers wait until the table is in sight again. */
export const pause = () => latest++;

function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
}

/** Whether it is all right to put another game in the kept one's place. */
export function mayReplace() {
  const isUnfinished = scene ? scene.phase !== "finished" && scene.moves > 0 : Boolean(recall("save"));
  if (!isUnfinished) return true;
  $("replace").returnValue = "";
  $("replace-yes").onclick = () => $("replace").close("yes");
  $("replace").showModal();
  return new Promise((resolve) => ($("replace").onclose = () => resolve($("replace").returnValue === "yes")));
}

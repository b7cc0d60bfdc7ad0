// The game on the table: its requests, the computers' turns, and keeping it in the browser.

import { agrees } from "./dialogs.js";
import { $, wait } from "./dom.js";
import { forget, keep, keepForGood, recall } from "./store.js";
import { ask, Refused } from "./transport.js";
import { explain, say } from "./words.js";

/** A table is laid out anew only if its room changes by more than this share. */
const CHANGE = 0.1;

export let scene = null;
/** The key under which the table's game is kept: "save" if it is played here, "followed", or "visit" for a link's. */
export let slot = "save";
let onScene, room;
/** Rises with each request, so that an answer which has been overtaken is dropped. */
let latest = 0;
/** By key, what was kept when this tab last showed it. Any other is another tab's, and is never written over unasked. */
const known = {};
/** By key, what this tab last showed. It differs from `known` only if the browser would not keep it. */
const shown = {};
let hasAskedToPersist = false;

const isOvertaken = (key, expected = known[key]) => ![expected, null].includes(recall(key));

/** A game at a real table is kept as text too, which stands wherever a save does. */
export const isFollowed = (save) => Boolean(save?.startsWith('{"followed"'));

export async function askOf(action, fields) {
  return isFollowed(fields.save) ? (await import("./followed.js")).answer(action, fields) : ask(action, fields);
}

/** A deal at which the engine spells out a table's rules, as they would be played. */
export async function trialDeal({ game, preset, options, names, seat = null }) {
  const seats = names.map(() => "human");
  return { ...(await ask("new", { game, preset, options, names, seats, seed: 0 })), you: seat };
}

/** The game as it now stands, in this tab or another. Null if there is none. */
export const currentSave = (key = slot) => (isOvertaken(key) ? recall(key) : (shown[key] ?? null));
export const currentScene = (key = slot) => askOf("show", { save: currentSave(key) });

/** `listener(action)` is told of each new scene, with the request that brought it. */
export function watchGame(listener) {
  onScene = listener;
  addEventListener("storage", () => isOvertaken(slot) && goOn());
  // A game that could not be kept would go with the page.
  const isUnkept = () => Object.keys(shown).some((key) => shown[key] !== known[key]);
  addEventListener("beforeunload", (event) => isUnkept() && event.preventDefault());
}

/** Shows the game as it now stands, with the hands covered. */
export async function resume(key = slot) {
  try {
    await request("show", { save: currentSave(key), seat: null }, { key, over: recall(key) });
  } catch (error) {
    ignoreRefusal(error);
    $("trouble").textContent = explain(error.details);
  }
}

/** An answer that changes nothing, such as a hint. Null if the game has moved on meanwhile. */
export async function enquire(action, fields) {
  const { save, seat } = scene;
  const answer = await askOf(action, { save, seat, room, ...fields });
  return scene.save === save ? answer : null;
}

/** Asks for the next scene, shows it, and keeps it under `key` in place of the save `over`. */
export async function request(action, fields, { pause = 0, key = slot, over = known[key] } = {}) {
  const mine = ++latest;
  const asked = askOf(action, { save: scene?.save, seat: scene?.seat, room, ...fields });
  try {
    const [next] = await Promise.all([asked, pause && wait(pause)]);
    if (mine !== latest) return;
    if (isOvertaken(key, over)) return resume(key);
    [scene, slot] = [next, key];
  } catch (error) {
    if (mine === latest && action !== "computer" && action !== "show") goOn();
    throw error;
  }
  keepScene();
  onScene(action);
  goOn();
}

function keepScene() {
  if (recall(slot) !== scene.save && !keep(slot, scene.save)) $("trouble").textContent = say("not_kept");
  [known[slot], shown[slot]] = [recall(slot), scene.save];
  if (slot === "visit") return;
  forget("visit");
  keep("last", slot);
  if (!hasAskedToPersist) keepForGood();
  hasAskedToPersist = true;
}

/** Catches up with another tab, or lays the table out for its room, or has a computer move if it is one's turn. */
export function goOn() {
  const { clientWidth, clientHeight } = $("board");
  if (!scene || !clientWidth || document.hidden) return;
  const now = [clientWidth, clientHeight];
  const hasChanged = now.some((side, at) => !room || Math.abs(side / room[at] - 1) > CHANGE);
  if (isOvertaken(slot)) {
    resume();
  } else if (hasChanged && (scene.phase === "playing" || scene.shape === "trains" || !room)) {
    room = now;
    request("show").catch(ignoreRefusal);
  } else if (scene.seats[scene.toPlay]?.isComputer) {
    // A draw shows less than a lay, and several may come together.
    const pause = Number($("pace").value) * (scene.last?.move === "d" ? 0.5 : 1);
    request("computer", {}, { pause }).catch(ignoreRefusal);
  }
}

/** The computers wait until the table is in sight again. */
export const pause = () => latest++;

export function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
}

/** Puts another game on the table, if it is sound and the one of its kind may go. */
export async function replaceGame(action, fields) {
  const { save } = await askOf(action, fields);
  const key = isFollowed(save) ? "followed" : "save";
  let over;
  pause();
  // Another tab may play on, or begin a game, while the question is open.
  do {
    over = recall(key);
    if (save !== currentSave(key) && !(await mayReplace(key))) return goOn();
  } while (isOvertaken(key, over));
  await request(action, { save: null, ...fields, seat: null }, { key, over });
}

async function mayReplace(key) {
  if (!currentSave(key)) return true;
  // A save that cannot be read here may be a later version's.
  const present = await currentScene(key).catch(ignoreRefusal);
  return present?.phase === "finished" || agrees("replace");
}

// The game under way: its requests, the computers' turns, and keeping it in the browser.

import { $, wait } from "./dom.js";
import { keep, keepForGood, recall } from "./store.js";
import { ask, Refused } from "./transport.js";
import { explain, say } from "./words.js";

/** A table is laid out anew only if its room changes by more than this share. */
const CHANGE = 0.1;

export let scene = null;
let onScene, room;
/** Rises with each request, so that an answer which has been overtaken is dropped. */
let latest = 0;
/** The kept save as this tab last showed it. Any other is another tab's, and is never written over unasked. */
let known = null;
let hasAskedToPersist = false;

const isOvertaken = (expected = known) => ![expected, null].includes(recall("save"));

/** The game as it now stands, in this tab or another. Null if there is none. */
export const currentSave = () => (isOvertaken() ? recall("save") : (scene?.save ?? null));
export const currentScene = () => ask("show", { save: currentSave() });

/** `listener(action)` is told of each new scene, with the request that brought it. */
export function follow(listener) {
  onScene = listener;
  addEventListener("storage", () => isOvertaken() && goOn());
  // A game that could not be kept would go with the page.
  addEventListener("beforeunload", (event) => scene && scene.save !== known && event.preventDefault());
}

/** Shows the game as it now stands, with the hands covered. */
export async function resume() {
  try {
    await request("show", { save: currentSave(), seat: null }, { over: recall("save") });
  } catch (error) {
    ignoreRefusal(error);
    $("trouble").textContent = explain(error.details);
  }
}

/** An answer that changes nothing, such as a hint. Null if the game has moved on meanwhile. */
export async function enquire(action, fields) {
  const { save, seat } = scene;
  const answer = await ask(action, { save, seat, room, ...fields });
  return scene.save === save ? answer : null;
}

/** Asks for the next scene, shows it, and keeps it in place of the save `over`. */
export async function request(action, fields, { pause = 0, over = known } = {}) {
  const mine = ++latest;
  const asked = ask(action, { save: scene?.save, seat: scene?.seat, room, ...fields });
  try {
    const [next] = await Promise.all([asked, pause && wait(pause)]);
    if (mine !== latest) return;
    if (isOvertaken(over)) return resume();
    scene = next;
  } catch (error) {
    if (mine === latest && action !== "computer" && action !== "show") goOn();
    throw error;
  }
  if (recall("save") !== scene.save && !keep("save", scene.save)) $("trouble").textContent = say("not_kept");
  known = recall("save");
  if (!hasAskedToPersist) keepForGood();
  hasAskedToPersist = true;
  onScene(action);
  goOn();
}

/** Catches up with another tab, or lays the table out for its room, or has a computer move if it is one's turn. */
export function goOn() {
  const { clientWidth, clientHeight } = $("board");
  if (!scene || !clientWidth || document.hidden) return;
  const now = [clientWidth, clientHeight];
  const hasChanged = now.some((side, at) => !room || Math.abs(side / room[at] - 1) > CHANGE);
  if (isOvertaken()) {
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

function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
}

/** Puts another game on the table, if it is sound and the present one may go. */
export async function replaceGame(action, fields) {
  const { save } = await ask(action, fields);
  let over;
  pause();
  // Another tab may play on, or begin a game, while the question is open.
  do {
    over = recall("save");
    if (save !== currentSave() && !(await mayReplace())) return goOn();
  } while (isOvertaken(over));
  await request(action, { ...fields, seat: null }, { over });
}

async function mayReplace() {
  if (!currentSave()) return true;
  // A save that cannot be read here may be a later version's.
  const present = await currentScene().catch(ignoreRefusal);
  if (present?.phase === "finished") return true;
  $("replace").returnValue = "";
  $("replace-yes").onclick = () => $("replace").close("yes");
  $("replace").showModal();
  return new Promise((resolve) => ($("replace").onclose = () => resolve($("replace").returnValue === "yes")));
}

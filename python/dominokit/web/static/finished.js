// Finished games, as the browser keeps them: each under a key of its own, so that no tab writes over another's.
//
// One is `{ format: 1, finished, game, preset, won, loss, save }`. `won` is the share of the win, or null among
// several people. `loss` is the mean loss of a choice, once the game has been reviewed, or null if it had no choice.

import { $ } from "./dom.js";
import { forget, keep, keysFrom, recallObject } from "./store.js";
import { say, sidesOf } from "./words.js";

const PREFIX = "finished.";
const FORMAT = 1;

/** Each with its key, the oldest first. */
export const finishedGames = () =>
  keysFrom(PREFIX)
    .map((key) => [key, recallObject(key)])
    .filter(([, { format }]) => format === FORMAT)
    .sort(([, one], [, other]) => one.finished.localeCompare(other.finished));

/** After a move. A followed game may be corrected, and then finish again or not at all. */
export function keepFinished(scene) {
  const { game, preset, save, winners, you, seats, told } = scene;
  const key = PREFIX + (told ? JSON.parse(save).id : Date.now());
  if (scene.phase !== "finished") return told && forget(key);
  if (seats.every(({ isComputer }) => isComputer)) return;
  const winningSides = sidesOf(scene).filter(([seat]) => winners.includes(seat)).length;
  const won = you === null ? null : winners.includes(you) / winningSides;
  const kept = { format: FORMAT, finished: new Date().toISOString(), game, preset, won, save };
  if (!keep(key, JSON.stringify(kept))) $("trouble").textContent = say("not_kept");
}

export function noteLoss(save, { counts, mean_loss }) {
  for (const [key, each] of finishedGames()) {
    if (each.save === save && each.won !== null)
      keep(key, JSON.stringify({ ...each, loss: counts.choices ? mean_loss : null }));
  }
}

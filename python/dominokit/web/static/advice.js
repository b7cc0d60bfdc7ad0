// Advice on the move at hand: a hint, and the tutor.

import { agrees } from "./dialogs.js";
import { $, button, el } from "./dom.js";
import { enquire, ignoreRefusal, scene } from "./game.js";
import { assumed, percent, points, say, tell } from "./words.js";

export const hideHint = () => $("advice").replaceChildren();

/** Ranks the moves over the table, and gives the best. Null if the game has moved on meanwhile. */
export async function showHint() {
  const found = await enquire("hint");
  if (!found) return null;
  const [{ moves, because }, [best]] = [found, found.moves];
  const isTied = moves.filter(({ isClose }) => isClose).length > 1;
  const row = ({ name, chance, isClose }) =>
    el("li", {}, el("span", {}, tell(scene, name), isTied && isClose ? " =" : ""), el("b", {}, percent(chance)));
  const close = Object.assign(button("×", hideHint, "icon"), { ariaLabel: say("close") });
  const move = tell(scene, best.name);
  $("advice").replaceChildren(
    close,
    el("p", {}, because ? say("try_because", { move, reason: tell(scene, because) }) : say("try", { move })),
    el("ol", { tabIndex: 0, ariaLabel: say("chances") }, ...moves.map(row)),
    el("small", {}, [say("chances"), ...(isTied ? [say("too_close")] : []), assumed()].join(" ")),
  );
  return best.move;
}

/** The ranked move that comes to the same as this one. Of two ends that are alike, only one is ranked. */
function rankedAs(moves, move) {
  const sameTile = moves.filter((each) => each.move.split(".")[0] === move.split(".")[0]);
  return sameTile.find((each) => each.move === move) ?? (sameTile.length === 1 ? sameTile[0] : undefined);
}

/** Whether to go on with a move. The tutor, if it is on, asks before a blunder. */
export async function isMeant(move) {
  const choices = scene.actions.length + scene.hand.flatMap((each) => each.choices).length;
  if (!$("tutor").checked || scene.told || choices < 2) return true;
  const found = await enquire("hint").catch(ignoreRefusal);
  if (found === null) return false;
  const { verdict, loss } = rankedAs(found?.moves ?? [], move) ?? {};
  return verdict !== "blunder" || agrees("sure", { loss: points(loss) });
}

// What is asked while a real table is followed: a deal, a drawn tile, the pips at the end, and corrections.

import { openDealForm } from "./deal-form.js";
import { openSheet, reporting } from "./dialogs.js";
import { $, button, buttons, el } from "./dom.js";
import { followedSave, readFollowed } from "./followed.js";
import { field, fields, group, number, numberIn, openForm, seatChoice, tileButtons } from "./forms.js";
import { askOf, currentSave, replaceGame, request, scene } from "./game.js";
import { pipsOf } from "./tiles.js";
import { ask, refuse } from "./transport.js";
import { say, seatName, tell, word } from "./words.js";

const MOST_PIPS = 2040;

/** As `request`, unless another tab has moved the game on since this was called. */
function whileUnchanged() {
  const { save } = scene;
  return async (action, fields) => (currentSave() === save ? request(action, fields) : refuse("changed_meanwhile"));
}

/** `table` has the rules, the names, and the `seat` whose tiles are known. */
export const startFollowing = (table) =>
  openDealForm(table, {}, (deal) => replaceGame("show", { save: followedSave(table, { ...deal, moves: [] }) }));

export const followAgain = () => startFollowing(readFollowed(scene.save));

export function askForNextRound() {
  const change = whileUnchanged();
  return openDealForm(readFollowed(scene.save), { start: scene.told.next }, (deal) => change("next", { deal }));
}

export function askForDrawn() {
  const change = whileUnchanged();
  const pick = (drawn) => {
    $("sheet").close();
    reporting(() => change("move", { move: "d", drawn }))();
  };
  openSheet(say("which_drawn"), tileButtons(scene.told.draws, pick));
}

export function askForPips() {
  const [table, change] = [readFollowed(scene.save), whileUnchanged()];
  const counts = scene.seats.map(({ left }, at) => number(`pips-${at}`, 0, MOST_PIPS, left ? pipsOf(left) : ""));
  for (const each of counts) each.required = true;
  const blankCosts = Boolean(Object.fromEntries(scene.options).blank);
  const holder = scene.seats.findIndex(({ left }) => left?.includes(0));
  const blank = seatChoice("blank", scene, holder < 0 ? null : holder, say("nobody"));
  async function submit() {
    const pips = counts.map(numberIn);
    const { game, preset, options, names } = table;
    const rounds = [{ pips, blank: numberIn(blank) }];
    const scores = blankCosts ? (await ask("pad", { game, preset, options, names, rounds })).scores[0] : null;
    await change("score", { pips, scores });
  }
  openForm(
    { title: say("count_pips"), scene, label: say("score_it"), submit },
    group(word("part.pips"), ...counts.map((each, at) => field(seatName(scene, at), each))),
    blankCosts ? fields(field(say("holds_blank"), blank)) : null,
  );
}

/** The round's moves, each of which can be tapped anew. */
export async function openCorrections() {
  const [present, { moves }] = [scene, scene.told];
  const [table, change] = [readFollowed(present.save), whileUnchanged()];
  const news = await askOf("moves", { save: present.save });
  const correct = (at) => async () => {
    $("sheet").close();
    await change("correct", { moves, at });
  };
  const row = (told, at) => el("li", {}, button(tell(present, told), reporting(correct(at)), "plain"));
  const begun = { ...table.rounds.at(-1), first: present.told.first };
  const redeal = () => openDealForm(table, begun, (deal) => change("redeal", { deal, moves }));
  openSheet(
    say("moves"),
    present.isMending ? null : buttons(button(say("correct_deal"), redeal)),
    moves.length ? el("p", {}, say("correct_about")) : null,
    el("ol", {}, ...news.slice(news.length - moves.length).map(row)),
  );
}

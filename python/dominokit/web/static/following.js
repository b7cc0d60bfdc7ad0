// What is asked while a real table is followed: a deal, a drawn tile, the pips at the end, and corrections.

import { openDealForm } from "./deal-form.js";
import { openSheet, reporting } from "./dialogs.js";
import { $, button, buttons, el } from "./dom.js";
import { followedSave, readFollowed } from "./followed.js";
import { field, fields, group, number, numberIn, openForm, seatChoice, tileButtons } from "./forms.js";
import { askOf, replaceGame, request, scene } from "./game.js";
import { pipsOf } from "./tiles.js";
import { ask } from "./transport.js";
import { say, seatName, tell, word } from "./words.js";

const MOST_PIPS = 2040;

/** `table` has the rules, the names, and the `seat` whose tiles are known. */
export const startFollowing = (table) =>
  openDealForm(table, {}, (deal) => replaceGame("show", { save: followedSave(table, { ...deal, moves: [] }) }));

export const followAgain = () => startFollowing(readFollowed(scene.save));

export const askForNextRound = () =>
  openDealForm(readFollowed(scene.save), { start: scene.told.next }, (deal) => request("next", { deal }));

/** `draw(tile)` makes the move. */
export function askForDrawn(draw) {
  const pick = (tile) => {
    $("sheet").close();
    draw(tile);
  };
  openSheet(say("which_drawn"), tileButtons(scene.told.draws, pick));
}

export function askForPips() {
  const table = readFollowed(scene.save);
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
    await request("score", { pips, scores });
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
  const table = readFollowed(present.save);
  const news = await askOf("moves", { save: present.save });
  const correct = (at) => async () => {
    $("sheet").close();
    await request("correct", { moves, at });
  };
  const row = (told, at) => el("li", {}, button(tell(present, told), reporting(correct(at)), "plain"));
  const redeal = () => openDealForm(table, table.rounds.at(-1), (deal) => request("redeal", { deal }));
  openSheet(
    say("moves"),
    buttons(button(say("correct_deal"), redeal)),
    moves.length ? el("p", {}, say("correct_about")) : null,
    el("ol", {}, ...news.slice(news.length - moves.length).map(row)),
  );
}

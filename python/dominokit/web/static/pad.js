// The score pad. It is kept as `{ format: 1, game, preset, options, names, rounds }`, and the engine scores it.

import { agrees } from "./dialogs.js";
import { $, button, buttons, el, grid } from "./dom.js";
import { trialDeal } from "./game.js";
import { openRoundForm } from "./pad-form.js";
import { keep, keepForGood, recall, recallObject } from "./store.js";
import { ask, refuse } from "./transport.js";
import { counted, listed, say, sidesOf, titleOf, word } from "./words.js";

const FORMAT = 1;
/** A pad that the browser would not keep. */
let unkept = null;

const current = () => unkept ?? recallObject("pad");
export const hasPad = () => Boolean(unkept ?? recall("pad"));

async function scored({ format, ...pad }) {
  return format === FORMAT ? ask("pad", pad) : refuse("save_too_new", { value: format });
}

/** Keeps it, unless the engine refuses it. */
async function store(pad) {
  await scored(pad);
  unkept = keep("pad", JSON.stringify(pad)) ? null : pad;
  if (unkept) $("trouble").textContent = say("pad_not_kept");
  keepForGood();
}

addEventListener("beforeunload", (event) => unkept && event.preventDefault());

/** Gives whether it took the place of the last. */
export async function newPad({ game, preset, options, names }) {
  const pad = { format: FORMAT, game, preset, options, names, rounds: [] };
  await scored(pad);
  const last = hasPad() && (await scored(current()).catch(() => ({ scores: [[]], winners: [] })));
  if (last?.scores?.length && !last.winners.length && !(await agrees("replace"))) return false;
  await store(pad);
  return true;
}

/** `startAnother()` asks for a new pad's rules. */
export async function drawPad(startAnother) {
  const pad = current();
  const another = button(say("new_pad"), startAnother);
  if (!$("pad").firstChild) $("pad").append(buttons(another));
  const { scores, totals, winners, carried, claims } = await scored(pad);
  const scene = await trialDeal(pad);
  const sides = sidesOf(scene);

  const edit = (at) => () =>
    openRoundForm({ scene, claims, number: at + 1, last: pad.rounds.at(-1) }, pad.rounds[at], async (round) => {
      if (JSON.stringify(current()) !== JSON.stringify(pad)) refuse("changed_meanwhile");
      await store({
        ...pad,
        rounds: [...pad.rounds.slice(0, at), ...(round ? [round] : []), ...pad.rounds.slice(at + 1)],
      });
      await drawPad(startAnother);
    });
  const row = (_, at) => [
    Object.assign(button(`${at + 1} ✎`, edit(at), "plain"), { ariaLabel: say("correct_round", { number: at + 1 }) }),
    ...sides.map(([seat]) => (scores[at] ? el("span", {}, scores[at][seat], el("small", {}, totals[at][seat])) : "–")),
  ];
  const total = (seat) => totals.at(-1)?.[seat] ?? 0;
  const names = sides.map(([, name]) => el("bdi", {}, name));
  const sheet = grid(
    [word("cli.round"), ...names],
    [...pad.rounds.map(row), [word("cli.total"), ...sides.map(([seat]) => total(seat))]],
  );
  const score = (points) => counted(scene.lowestWins ? "score.pip" : "score.point", points);
  const won = sides.filter(([seat]) => winners.includes(seat)).map(([, name]) => name);
  const status = winners.length
    ? word(winners.length > 1 ? "status.winners" : "status.winner", {
        names: listed(won),
        score: score(total(winners[0])),
      })
    : word(scene.rounds ? "cli.round_of" : "cli.round_to_target", { ...scene, round: scores.length + 1 });
  $("title").textContent = titleOf(scene);
  $("pad").replaceChildren(
    el("p", { id: "pad-status", role: "status" }, status, carried ? ` · ${word("part.carried")}: ${carried}` : ""),
    el(
      "div",
      { className: "wide", tabIndex: 0, role: "group", ariaLabel: say("scores") },
      Object.assign(sheet, { className: "sums" }),
    ),
    buttons(winners.length ? null : button(say("add_round"), edit(pad.rounds.length), "primary"), another),
  );
}

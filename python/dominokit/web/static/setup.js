// A game's seats and house rules, which are remembered. The games and their options are the menu's.

import { $, el } from "./dom.js";
import { field, number, select } from "./forms.js";
import { keep, recallObject } from "./store.js";
import { say, word } from "./words.js";

const SEATS_FOR_TEAMS = 4;

let menu, game, chosen, purpose, chooseGame;
let seed = null;

const usualFor = ({ usualSeats, opponent }) => ({
  options: {},
  names: [],
  seats: Array.from({ length: usualSeats }, (_, seat) => (seat ? opponent : "human")),
});

/** A real table's players are remembered apart from those who play here. */
const keyFor = (wanted) => (wanted === "play" ? "setups" : "real-setups");

/** What was last chosen for this game, or else its usual table. */
export const choicesFor = (each, wanted = "play") => ({
  ...usualFor(each),
  ...recallObject(keyFor(wanted))[each.name],
});

/** A preset's summary is of its own options, and may not be true of others. */
export function about(each, { options }) {
  const isChanged = each.options.some(({ name, usual }) => (options[name] ?? usual) !== usual);
  return each.preset && isChanged ? say("changed") : each.about;
}

const drawAbout = () => ($("about").textContent = about(game, chosen));

/** Unless it is `wanted` to "play", the game can be changed here, and `choose(name)` hears of that. */
export function drawSetup(given, each, wanted, choose) {
  const typed = wanted !== "play" && wanted === purpose && chosen.names.some(Boolean) ? { names: chosen.names } : {};
  if (each.name !== game?.name || wanted !== purpose)
    [chosen, seed] = [{ ...choicesFor(each, wanted), ...typed }, null];
  [menu, game, purpose, chooseGame] = [given, each, wanted, choose];
  $("start").textContent = say(purpose === "play" ? "start" : "go_on");
  $("setup").oninput = $("setup").onchange = drawAbout;
  $("setup-error").textContent = "";
  drawFields();
}

export function resetSetup() {
  [chosen, seed] = [usualFor(game), null];
  drawFields();
}

export const choices = () => ({ ...chosen, ...(seed === null ? {} : { seed }) });

export function rememberChoices() {
  keep(keyFor(purpose), JSON.stringify({ ...recallObject(keyFor(purpose)), [game.name]: chosen }));
  seed = null;
}

function optionField({ name, label, usual, choices: offered, least, most }) {
  const { options } = chosen;
  const choose = (value) => {
    if (value === null) delete options[name];
    else options[name] = value;
  };
  const control = offered
    ? select(name, offered, options[name] ?? usual, choose)
    : number(name, least, most, options[name] ?? "", usual ?? say("usual"), choose);
  return field(label, control);
}

function chair(player, seat) {
  const name = el("input", {
    name: `name-${seat}`,
    value: chosen.names[seat] ?? "",
    maxLength: 20,
    autocomplete: "off",
    placeholder: purpose === "follow" && seat === 0 ? word("seat.you") : say("name"),
    ariaLabel: `${say("name")} ${seat + 1}`,
    oninput: () => (chosen.names = chosen.seats.map((_, at) => (at === seat ? name.value : (chosen.names[at] ?? "")))),
  });
  const who = select(`seat-${seat}`, game.players ?? menu.players, player, (value) => (chosen.seats[seat] = value));
  who.ariaLabel = `${say("plays")} ${seat + 1}`;
  return el("div", {}, el("b", { ariaHidden: "true" }, seat + 1), name, purpose === "play" ? who : null);
}

function seatCount(count) {
  chosen.seats = Array.from({ length: count }, (_, seat) => chosen.seats[seat] ?? game.opponent);
  if (count !== SEATS_FOR_TEAMS) delete chosen.options.teams;
  drawFields();
  $("setup").elements.players.focus();
}

function drawFields() {
  const counts = game.seatCounts.map((value) => ({ value, label: value }));
  const offered = game.options.filter(({ name }) => name !== "teams" || chosen.seats.length === SEATS_FOR_TEAMS);
  const isBasic = ({ name }) => name === "set" || name === "teams";
  const players = field(say("seats"), select("players", counts, chosen.seats.length, seatCount));
  const seedBox = number("seed", 0, 2 ** 32 - 1, seed ?? "", "", (value) => (seed = value));
  drawAbout();
  const all = [...menu.games, ...menu.presets].map(({ name, label }) => ({ value: name, label }));
  const only = (isShown, element) => (isShown ? [element] : []);
  const isPlayed = purpose === "play";
  $("basics").replaceChildren(
    ...only(!isPlayed, field(say("rules"), select("game", all, game.name, chooseGame))),
    players,
    ...offered.filter(isBasic).map(optionField),
  );
  $("chairs").replaceChildren(...only(!isPlayed, el("p", {}, say(`${purpose}_order`))), ...chosen.seats.map(chair));
  $("rules").replaceChildren(
    ...offered.filter((each) => !isBasic(each)).map(optionField),
    ...only(isPlayed, field(say("seed"), seedBox)),
  );
}

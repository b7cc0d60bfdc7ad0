// A game's seats and house rules, which are remembered. The games and their options are the menu's.

import { $, el } from "./dom.js";
import { keep, recallObject } from "./store.js";
import { say } from "./words.js";

const SEATS_FOR_TEAMS = 4;

let menu, game, chosen;
let seed = null;

const usualFor = ({ usualSeats, opponent }) => ({
  options: {},
  names: [],
  seats: Array.from({ length: usualSeats }, (_, seat) => (seat ? opponent : "human")),
});

/** What was last dealt of this game, or else its usual table. */
export const choicesFor = (each) => ({ ...usualFor(each), ...recallObject("setups")[each.name] });

/** A preset's summary is of its own options, and may not be true of others. */
export function about(each, { options }) {
  const isChanged = each.options.some(({ name, usual }) => (options[name] ?? usual) !== usual);
  return each.preset && isChanged ? say("changed") : each.about;
}

const drawAbout = () => ($("about").textContent = about(game, chosen));

export function drawSetup(given, each) {
  if (each.name !== game?.name) [chosen, seed] = [choicesFor(each), null];
  [menu, game] = [given, each];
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
  keep("setups", JSON.stringify({ ...recallObject("setups"), [game.name]: chosen }));
  seed = null;
}

const field = (label, control) => el("label", {}, el("span", {}, label), control);

function select(name, offered, current, choose) {
  const items = offered.map(({ value, label }) => el("option", { value, selected: value === current }, label));
  const onchange = (event) => choose(offered[event.target.selectedIndex].value);
  return el("select", { name, onchange }, ...items);
}

function number(name, min, max, value, placeholder, choose) {
  const oninput = ({ target }) => choose(target.value === "" ? null : Number(target.value));
  // A field that is folded away cannot show what is wrong with it.
  const oninvalid = ({ target }) => (target.closest("details").open = true);
  return el("input", { type: "number", name, min, max, value, placeholder, oninput, oninvalid });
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
    placeholder: say("name"),
    ariaLabel: `${say("name")} ${seat + 1}`,
    oninput: () => (chosen.names = chosen.seats.map((_, at) => (at === seat ? name.value : (chosen.names[at] ?? "")))),
  });
  const who = select(`seat-${seat}`, game.players ?? menu.players, player, (value) => (chosen.seats[seat] = value));
  who.ariaLabel = `${say("plays")} ${seat + 1}`;
  return el("div", {}, el("b", { ariaHidden: "true" }, seat + 1), name, who);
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
  $("basics").replaceChildren(players, ...offered.filter(isBasic).map(optionField));
  $("chairs").replaceChildren(...chosen.seats.map(chair));
  $("rules").replaceChildren(...offered.filter((each) => !isBasic(each)).map(optionField), field(say("seed"), seedBox));
}

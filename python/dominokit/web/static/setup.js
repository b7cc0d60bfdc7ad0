// The set-up screen. Its games, options and defaults are the server's.

import { $, el } from "./dom.js";
import { say } from "./words.js";

let menu, game, options, seats;
let seed = null;
const names = [];

const field = (label, control) => el("label", {}, el("span", {}, label), control);

function select(name, choices, chosen, choose) {
  const items = choices.map(({ value, label }) =>
    el("option", { value, selected: value === chosen }, label),
  );
  const onchange = (event) => choose(choices[event.target.selectedIndex].value);
  return el("select", { name, onchange }, ...items);
}

function number(name, min, max, value, placeholder, choose) {
  const oninput = ({ target }) => choose(target.value === "" ? null : Number(target.value));
  // A field that is folded away cannot show what is wrong with it.
  const oninvalid = ({ target }) => (target.closest("details").open = true);
  return el("input", { type: "number", name, min, max, value, placeholder, oninput, oninvalid });
}

function optionField({ name, label, usual, choices, least, most }) {
  const choose = (value) => (value === null ? delete options[name] : (options[name] = value));
  const control = choices
    ? select(name, choices, options[name] ?? usual, choose)
    : number(name, least, most, options[name] ?? "", usual ?? say("usual"), choose);
  return field(label, control);
}

function seatCount(count) {
  seats = Array.from({ length: count }, (_, seat) => seats[seat] ?? game.opponent);
  const chairs = seats.map((player, seat) => {
    const name = el("input", {
      name: `name-${seat}`,
      value: names[seat] ?? "",
      maxLength: 20,
      autocomplete: "off",
      placeholder: say("name"),
      ariaLabel: `${say("name")} ${seat + 1}`,
      oninput: () => (names[seat] = name.value),
    });
    const who = select(`seat-${seat}`, menu.players, player, (value) => (seats[seat] = value));
    who.ariaLabel = `${say("plays")} ${seat + 1}`;
    return el("div", {}, el("b", { ariaHidden: "true" }, seat + 1), name, who);
  });
  $("chairs").replaceChildren(...chairs);
}

function drawOptions() {
  const counts = game.seatCounts.map((value) => ({ value, label: value }));
  const set = game.options.filter(({ name }) => name === "set").map(optionField);
  const rules = game.options.filter(({ name }) => name !== "set").map(optionField);
  $("basics").replaceChildren(...set, field(say("seats"), select("players", counts, seats.length, seatCount)));
  const seedBox = number("seed", 0, 2 ** 32 - 1, seed ?? "", "", (value) => (seed = value));
  $("rules").replaceChildren(...rules, field(say("seed"), seedBox));
  seatCount(seats.length);
}

function chooseGame(chosen) {
  game = chosen;
  options = {};
  seats = Array.from({ length: game.usualSeats }, (_, seat) => (seat ? game.opponent : "human"));
  $("setup-error").textContent = "";
  drawOptions();
}

function gameCard(each) {
  const onchange = () => chooseGame(each);
  const radio = el("input", { type: "radio", name: "game", value: each.name, onchange });
  radio.checked = each === game;
  return el("label", {}, radio, el("b", {}, each.label), el("small", {}, each.about));
}

/** Choices already made survive a change of language. */
export function drawSetup(given) {
  const isFirst = !menu;
  menu = given;
  game = [...menu.games, ...menu.presets].find((each) => each.name === (game?.name ?? menu.game));
  if (isFirst) chooseGame(game);
  else drawOptions();
  $("games").replaceChildren(...menu.games.map(gameCard));
  $("presets").replaceChildren(...menu.presets.map(gameCard));
  if (game.preset) $("presets").closest("details").open = true;
}

export function choices() {
  const named = seats.map((_, seat) => names[seat] ?? "");
  return { game: game.game, preset: game.preset, options, seats, names: named, seed };
}

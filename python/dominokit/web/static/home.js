// The first screen: the games as pictures.

import { $, button, el } from "./dom.js";
import { about, choicesFor } from "./setup.js";
import { say } from "./words.js";

/** `featured` names the game or the preset that comes first. */
export function drawHome(menu, featured, { play, setUp }) {
  const first = [...menu.games, ...menu.presets].find(({ name }) => name === featured) ?? menu.games[0];
  const card = (game) => {
    const { seats } = choicesFor(game);
    const opponent = (game.players ?? menu.players).find(({ value }) => value === seats.at(-1))?.label ?? "";
    const start = el(
      "button",
      { type: "button", className: "start", onclick: () => play(game) },
      el("img", { src: `cards/${game.game}.svg`, alt: "" }),
      el("b", {}, game.label),
      el("span", {}, about(game, choicesFor(game))),
      el("small", {}, say("table_of", { count: seats.length, opponent })),
      game === first ? el("strong", {}, say("play")) : null,
    );
    const options = button(say("options"), () => setUp(game), "options");
    options.ariaLabel = say("options_for", { game: game.label });
    const item = el("li", {}, start, options);
    item.dataset.game = game.name;
    return item;
  };
  $("cards").replaceChildren(...[first, ...menu.games.filter((game) => game !== first)].map(card));
  $("presets").replaceChildren(...menu.presets.map((game) => button(game.label, () => setUp(game))));
}

// Starts the page, and goes between its three screens: the games, a game's options, and the table.

import { $, el, openSheet } from "./dom.js";
import { _secretSeed } from "./engine.js";
import { currentSave, currentScene, follow, pause, replaceGame, resume, scene } from "./game.js";
import { openGuide } from "./guide.js";
import { drawHome } from "./home.js";
import { keepOffline } from "./offline.js";
import { setUpSaves } from "./saves.js";
import { scoreSheet } from "./seats.js";
import { choices, choicesFor, drawSetup, rememberChoices, resetSetup } from "./setup.js";
import { setUpSound } from "./sound.js";
import { keep, recall } from "./store.js";
import { drawTable, setUpTable } from "./table.js";
import { setUpTiles } from "./tiles.js";
import { ask, connect, fetchJson, Refused } from "./transport.js";
import { explain, say, speak, tell, word } from "./words.js";

const USUAL_PACE = "800";

const start = await fetchJson("start.json");
let menu, screen;
/** The name of the game or the preset whose options are on show. */
let setUpFor;

const offered = (name) => [...menu.games, ...menu.presets].find((each) => each.name === name);

const offerGame = () => ($("resume").hidden = $("open-moves").hidden = $("open-scores").hidden = !currentSave());

function show(next) {
  screen = next;
  document.body.dataset.screen = screen;
  for (const id of ["home", "setup", "play"]) $(id).hidden = id !== screen;
  $("to-games").hidden = screen === "home";
  offerGame();
  if (screen !== "play") pause();
  if (screen === "home") drawHome(menu, start.game, { play: (game) => deal(game, choicesFor(game)), setUp });
  if (screen === "setup") drawSetup(menu, offered(setUpFor));
  const titles = {
    home: () => say("title"),
    setup: () => offered(setUpFor).label,
    play: () => word(`game.${scene.game}`),
  };
  $("title").textContent = titles[screen]();
}

function setUp(game) {
  setUpFor = game.name;
  show("setup");
  $("setup").elements.players.focus();
}

/** Gives why the engine refused this work, if it did. */
async function refusalOf(work) {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return explain(error.details);
  }
}

const open = (action, fields) => refusalOf(replaceGame(action, fields));

async function deal(game, table) {
  const refusal = await open("new", { seed: await _secretSeed(), ...table, game: game.game, preset: game.preset });
  if (refusal) setUp(game);
  $("setup-error").textContent = refusal ?? "";
  return !refusal;
}

async function useLanguage(tag) {
  const [asked] = tag.toLowerCase().split(/[-_]/);
  menu = await fetchJson(`words/${Object.hasOwn(start.languages, asked) ? asked : "en"}.json`);
  speak(menu);
  $("language").value = $("menu-language").value = menu.language;
}

async function switchLanguage({ target }) {
  await useLanguage(target.value);
  keep("language", menu.language);
  show(screen);
  if (screen === "play") drawTable("show");
}

function setUpSettings() {
  const useNumerals = () => document.body.classList.toggle("numerals", $("numerals").checked);
  $("numerals").checked = recall("numerals") === "true";
  $("numerals").onchange = () => keep("numerals", useNumerals());
  useNumerals();
  $("pace").value = recall("pace");
  $("pace").value ||= USUAL_PACE;
  $("pace").onchange = () => keep("pace", $("pace").value);
  for (const list of [$("language"), $("menu-language")]) {
    list.append(...Object.entries(start.languages).map(([lang, name]) => el("option", { lang, value: lang }, name)));
    list.onchange = switchLanguage;
  }
}

async function showMoves() {
  const present = await currentScene();
  const told = await ask("moves", { save: present.save });
  openSheet(say("moves"), el("ol", {}, ...told.map((news) => el("li", {}, tell(present, news)))));
  $("sheet-body").scrollTop = $("sheet-body").scrollHeight;
}

/** Before a game, a trial deal has the engine spell out the rules as they would be played. */
async function showGuide() {
  if (screen === "play") return openGuide(word(`game.${scene.game}`), scene);
  const game = offered(screen === "setup" ? setUpFor : (start.game ?? menu.games[0].name));
  const table = screen === "setup" ? choices() : choicesFor(game);
  await openGuide(game.label, await ask("new", { ...table, seed: 0, game: game.game, preset: game.preset }));
}

function setUpButtons() {
  for (const each of document.querySelectorAll(".close")) each.onclick = () => each.closest("dialog").close();
  $("open-menu").onclick = () => $("menu").showModal();
  $("to-games").onclick = () => show("home");
  $("reset").onclick = resetSetup;
  $("resume").onclick = resume;
  const sheet = (draw) => async () => {
    const refusal = await refusalOf(draw());
    if (refusal) openSheet(say("title"), el("p", { className: "error" }, refusal));
  };
  $("open-scores").onclick = sheet(async () => openSheet(say("scores"), scoreSheet(await currentScene())));
  $("open-moves").onclick = sheet(showMoves);
  $("open-guide").onclick = sheet(showGuide);
  $("setup").onsubmit = async (event) => {
    event.preventDefault();
    if (await deal(offered(setUpFor), choices())) rememberChoices();
  };
}

const isReady = connect(start);
setUpTiles(start);
setUpSound(start);
setUpSettings();
await useLanguage(recall("language") ?? start.language ?? navigator.language);
setUpButtons();
setUpTable();
setUpSaves((save) => open("show", { save }));
addEventListener("storage", offerGame);
follow((action) => {
  if (screen !== "play") document.activeElement.blur();
  show("play");
  drawTable(action);
});
if (currentSave()) await resume();
if (!scene) show("home");
// The rest of the site comes after the engine, which the first move waits for.
if (!start.is_served) isReady.then(keepOffline);

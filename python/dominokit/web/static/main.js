// Starts the page, and goes between its three screens: the games, a game's options, and the table.

import { $, el, openSheet } from "./dom.js";
import { follow, freshSeed, mayReplace, pause, request, scene } from "./game.js";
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
import { Refused, ask, connect, fetchJson } from "./transport.js";
import { explain, say, speak, tell, word } from "./words.js";

const USUAL_PACE = "800";

const start = await fetchJson("start.json");
let menu, screen;
/** The name of the game or the preset whose options are on show. */
let setUpFor;

const offered = (name) => [...menu.games, ...menu.presets].find((each) => each.name === name);

function show(next) {
  screen = next;
  document.body.dataset.screen = screen;
  for (const id of ["home", "setup", "play"]) $(id).hidden = id !== screen;
  $("to-games").hidden = screen === "home";
  $("resume").hidden = $("open-moves").hidden = $("open-scores").hidden = !scene;
  if (screen !== "play") pause();
  if (screen === "home") drawHome(menu, start.game, { play: (game) => deal(game, choicesFor(game)), setUp });
  if (screen === "setup") drawSetup(menu, offered(setUpFor));
  const titles = { home: () => say("title"), setup: () => offered(setUpFor).label, play: () => word(`game.${scene.game}`) };
  $("title").textContent = titles[screen]();
}

function setUp(game) {
  setUpFor = game.name;
  show("setup");
  $("setup").elements.players.focus();
}

/** Puts another game on the table, if it is sound and the kept one may go. Gives why not. */
async function open(action, fields) {
  try {
    const { save } = await ask(action, fields);
    if (save !== scene?.save && !(await mayReplace())) return;
    await request(action, { ...fields, seat: null });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return explain(error.details);
  }
}

async function deal(game, table) {
  const refusal = await open("new", { seed: freshSeed(), ...table, game: game.game, preset: game.preset });
  if (refusal) setUp(game);
  $("setup-error").textContent = refusal ?? "";
  return !refusal;
}

async function useLanguage(tag) {
  menu = await fetchJson(`words/${/^ja/i.test(tag) ? "ja" : "en"}.json`);
  speak(menu);
  $("language").lang = $("menu-language").lang = menu.language === "ja" ? "en" : "ja";
}

async function switchLanguage() {
  await useLanguage($("language").lang);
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
  $("language").onclick = $("menu-language").onclick = switchLanguage;
}

function setUpButtons() {
  for (const each of document.querySelectorAll(".close")) each.onclick = () => each.closest("dialog").close();
  $("open-menu").onclick = () => $("menu").showModal();
  $("to-games").onclick = () => show("home");
  $("reset").onclick = resetSetup;
  $("resume").onclick = () => request("show", { save: recall("save") ?? scene.save, seat: null });
  $("open-scores").onclick = () => openSheet(say("scores"), scoreSheet(scene));
  $("open-moves").onclick = async () => {
    const told = await ask("moves", { save: scene.save });
    openSheet(say("moves"), el("ol", {}, ...told.map((news) => el("li", {}, tell(scene, news)))));
    $("sheet-body").scrollTop = $("sheet-body").scrollHeight;
  };
  $("open-guide").onclick = () => {
    const name = { home: start.game ?? menu.games[0].name, setup: setUpFor, play: scene?.game }[screen];
    openGuide(offered(offered(name).game), screen === "play" ? scene : null);
  };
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
follow((action) => {
  if (screen !== "play") document.activeElement.blur();
  show("play");
  drawTable(action);
});
if (recall("save")) {
  await request("show", { save: recall("save") }).catch((error) => {
    $("trouble").textContent = explain(error.details);
  });
}
if (!scene) show("home");
// The rest of the site comes after the engine, which the first move waits for.
if (!start.is_served) isReady.then(keepOffline);

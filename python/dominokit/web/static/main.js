// Starts the page, and goes between its screens: the games, a game's options, the table, and the score pad.

import { openSheet, refusalOf, reporting, setUpDialogs } from "./dialogs.js";
import { $, el } from "./dom.js";
import { _secretSeed } from "./engine.js";
import { keepFinished } from "./finished.js";
import {
  askOf,
  currentSave,
  currentScene,
  pause,
  replaceGame,
  resume,
  scene,
  slot,
  trialDeal,
  watchGame,
} from "./game.js";
import { drawHome } from "./home.js";
import { visitLink } from "./links.js";
import { keepOffline } from "./offline.js";
import { setUpSaves } from "./saves.js";
import { scoreSheet } from "./seats.js";
import { choices, choicesFor, drawSetup, rememberChoices, resetSetup } from "./setup.js";
import { setUpSound } from "./sound.js";
import { forget, keep, recall, recallObject } from "./store.js";
import { drawTable, setUpTable } from "./table.js";
import { setUpTiles } from "./tiles.js";
import { drawTracker } from "./tracker.js";
import { connect, fetchJson } from "./transport.js";
import { say, speak, tell, titleOf } from "./words.js";

const USUAL_PACE = "800";
const SCREENS = ["home", "setup", "play", "pad"];

const start = await fetchJson("start.json");
let menu, screen;
/** The name of the game or the preset whose options are on show, and whether they are to "play", "follow" or "pad". */
let setUpFor, purpose;

const offered = (name) => [...menu.games, ...menu.presets].find((each) => each.name === name);
const featured = () => offered(start.game) ?? menu.games[0];
const lastRealGame = () => offered(recall("real-game")) ?? featured();

function offerGames() {
  $("resume").hidden = !currentSave("save");
  $("resume-followed").hidden = !currentSave("followed");
  $("open-moves").hidden = $("open-scores").hidden = !currentSave() || screen === "pad";
}

const showPad = reporting(async () => (await import("./pad.js")).drawPad(() => setUp(lastRealGame(), "pad")));

function show(next) {
  screen = next;
  document.body.dataset.screen = screen;
  for (const id of SCREENS) $(id).hidden = id !== screen;
  $("to-games").hidden = screen === "home";
  $("visiting").hidden = screen !== "play" || slot !== "visit";
  offerGames();
  if (screen !== "play") pause();
  if (screen === "home") drawHome(menu, start.game, { play: (game) => deal(game, choicesFor(game)), setUp });
  if (screen === "setup") drawSetup(menu, offered(setUpFor), purpose, (name) => setUp(offered(name), purpose, "game"));
  if (screen === "pad") {
    forget("visit");
    keep("last", "pad");
    showPad();
  }
  const titles = {
    home: () => say("title"),
    setup: () => (purpose === "play" ? offered(setUpFor).label : say(purpose)),
    play: () => titleOf(scene),
    pad: () => say("pad"),
  };
  $("title").textContent = titles[screen]();
}

function setUp(game, wanted = "play", focused = wanted === "play" ? "players" : "game") {
  [setUpFor, purpose] = [game.name, wanted];
  show("setup");
  $("setup").elements[focused].focus();
}

async function deal(game, table) {
  const fields = { seed: await _secretSeed(), ...table, game: game.game, preset: game.preset };
  const refusal = await refusalOf(replaceGame("new", fields));
  if (refusal) setUp(game);
  $("setup-error").textContent = refusal ?? "";
  return !refusal;
}

/** The rules, and a name for each seat. */
const tableOf = ({ game, preset }, { options, seats, names }) => ({
  ...{ game, preset, options },
  names: seats.map((_, seat) => names[seat]?.trim() ?? ""),
});

async function beginAtRealTable() {
  const table = tableOf(offered(setUpFor), choices());
  if (purpose === "follow") await (await import("./following.js")).startFollowing({ ...table, seat: 0 });
  else if (await (await import("./pad.js")).newPad(table)) show("pad");
  keep("real-game", setUpFor);
}

async function submitSetup(event) {
  event.preventDefault();
  if (purpose === "play") await deal(offered(setUpFor), choices());
  else $("setup-error").textContent = (await refusalOf(beginAtRealTable())) ?? "";
  if (!$("setup-error").textContent) rememberChoices();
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
  const switches = {
    numerals: () => document.body.classList.toggle("numerals", $("numerals").checked),
    track: () => scene && drawTracker(),
    tutor: () => {},
  };
  for (const [id, apply] of Object.entries(switches)) {
    $(id).checked = recall(id) === "true";
    $(id).addEventListener("change", () => keep(id, $(id).checked));
    $(id).addEventListener("change", apply);
    apply();
  }
  $("pace").value = recall("pace");
  $("pace").value ||= USUAL_PACE;
  $("pace").onchange = () => keep("pace", $("pace").value);
  for (const list of [$("language"), $("menu-language")]) {
    list.append(...Object.entries(start.languages).map(([lang, name]) => el("option", { lang, value: lang }, name)));
    list.onchange = switchLanguage;
  }
}

async function showMoves() {
  if (screen === "play" && scene.told) return (await import("./following.js")).openCorrections();
  const present = await currentScene();
  const told = await askOf("moves", { save: present.save });
  openSheet(say("moves"), el("ol", {}, ...told.map((news) => el("li", {}, tell(present, news)))));
  $("sheet-body").scrollTop = $("sheet-body").scrollHeight;
}

async function showGuide() {
  const { openGuide } = await import("./guide.js");
  if (screen === "play") return openGuide(titleOf(scene), scene);
  const game = screen === "setup" ? offered(setUpFor) : featured();
  const table =
    screen === "pad" ? recallObject("pad") : tableOf(game, screen === "setup" ? choices() : choicesFor(game));
  await openGuide(titleOf(table), await trialDeal(table));
}

function setUpButtons() {
  $("open-menu").onclick = () => $("menu").showModal();
  $("to-games").onclick = () => show("home");
  $("reset").onclick = resetSetup;
  $("resume").onclick = () => resume("save");
  $("resume-followed").onclick = () => resume("followed");
  $("follow").onclick = () => setUp(lastRealGame(), "follow");
  $("open-pad").onclick = async () =>
    (await import("./pad.js")).hasPad() ? show("pad") : setUp(lastRealGame(), "pad");
  $("adopt").onclick = reporting(() => replaceGame("show", { save: scene.save }));
  $("open-scores").onclick = reporting(async () => openSheet(say("scores"), scoreSheet(await currentScene())));
  $("open-moves").onclick = reporting(showMoves);
  $("open-finished").onclick = async () => (await import("./progress.js")).openProgress();
  $("open-guide").onclick = reporting(showGuide);
  $("setup").onsubmit = submitSetup;
}

/** Shows a link's game, or else whatever was last on the screen. */
async function begin() {
  await reporting(visitLink)();
  const last = recall("visit") ? "visit" : (recall("last") ?? "save");
  if (!scene && last === "pad" && recall("pad")) return show("pad");
  if (!scene && currentSave(last)) await resume(last);
  if (!scene) show("home");
}

const isReady = connect(start);
setUpTiles(start);
setUpSound(start);
setUpSettings();
await useLanguage(recall("language") ?? start.language ?? navigator.language);
setUpDialogs();
setUpButtons();
setUpTable();
setUpSaves();
addEventListener("storage", ({ key }) => (screen === "pad" && key?.endsWith(".pad") ? showPad() : offerGames()));
addEventListener("hashchange", reporting(visitLink));
watchGame((action) => {
  if (screen !== "play") document.activeElement.blur();
  if (action !== "show" && slot !== "visit") keepFinished(scene);
  show("play");
  drawTable(action);
});
await begin();
// The rest of the site comes after the engine, which the first move waits for.
if (!start.is_served) isReady.then(keepOffline);

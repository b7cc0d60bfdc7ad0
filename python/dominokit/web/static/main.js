// Starts the page, and goes between the set-up screen and the table.

import { $ } from "./dom.js";
import "./saves.js";
import { ask } from "./server.js";
import { choices, drawSetup } from "./setup.js";
import { setUpSound } from "./sound.js";
import { keep, recall } from "./store.js";
import { isPlaying, leave, open, refresh, resume } from "./table.js";
import { say, speak } from "./words.js";

async function useLanguage(language) {
  const menu = await ask("setup", undefined, language);
  speak(menu);
  drawSetup(menu);
  $("language").lang = menu.language === "ja" ? "en" : "ja";
  if ($("play").hidden) $("title").textContent = say("title");
  return menu;
}

function showSetup(error) {
  leave();
  $("setup").hidden = false;
  $("resume").hidden = !isPlaying();
  $("title").textContent = say("title");
  $("setup-error").textContent = error?.message ?? "";
}

$("new").onclick = () => showSetup();
$("resume").onclick = resume;

$("setup").onsubmit = (event) => {
  event.preventDefault();
  document.activeElement.blur();
  open("new", choices()).catch(showSetup);
};

$("language").onclick = async () => {
  const { language } = await useLanguage($("language").lang);
  keep("language", language);
  refresh();
};

setUpSound(await useLanguage(recall("language") ?? ""));
if (recall("save")) open("show", { save: recall("save") }).catch(showSetup);
else showSetup();

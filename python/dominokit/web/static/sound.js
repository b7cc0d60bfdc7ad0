// The table's sounds. None is fetched until the switch is on.

import { $ } from "./dom.js";
import { keep, recall } from "./store.js";

const VOLUME = 0.6;
let takes = {};
let played = 0;

const isOn = () => $("sound").ariaPressed === "true";

export function play(kind) {
  if (!kind || !isOn()) return;
  const audio = new Audio(`sounds/${kind}-${played++ % takes[kind]}.wav`);
  audio.volume = VOLUME;
  // A browser may have no speaker, or refuse to play before the first tap.
  audio.play().catch(() => {});
}

export function setUpSound(menu) {
  takes = menu.sounds;
  $("sound").ariaPressed = String(menu.sound || recall("sound") === "true");
  $("sound").onclick = () => {
    $("sound").ariaPressed = String(!isOn());
    keep("sound", isOn());
    play("lay");
  };
}

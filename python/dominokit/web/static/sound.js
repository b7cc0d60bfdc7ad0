// The table's sounds. None is fetched until the switch is on.

import { $ } from "./dom.js";
import { keep, recall } from "./store.js";

const VOLUME = 0.6;
const buffers = new Map();
let takes, context;
let played = 0;

/** A phone lets sound begin only within a tap. From then on it may come at any time. */
function unlock() {
  if (!$("sound").checked) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

async function bufferOf(path) {
  if (!buffers.has(path)) {
    buffers.set(path, await context.decodeAudioData(await (await fetch(path)).arrayBuffer()));
  }
  return buffers.get(path);
}

export async function play(kind) {
  if (!$("sound").checked || !context) return;
  const buffer = await bufferOf(`sounds/${kind}-${played++ % takes[kind]}.wav`).catch(() => null);
  if (!buffer || context.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  source.start();
}

export function setUpSound(start) {
  takes = start.takes;
  $("sound").checked = start.sound || recall("sound") === "true";
  $("sound").onchange = () => {
    keep("sound", $("sound").checked);
    unlock();
    play("lay");
  };
  for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, unlock, true);
}

// The dialog that copies a save out and takes one in.

import { $ } from "./dom.js";
import { currentSave } from "./game.js";
import { say } from "./words.js";

/** `open(save)` gives why a save was refused, or nothing. */
export function setUpSaves(open) {
  $("open-save").onclick = () => {
    $("menu").close();
    $("save-text").value = currentSave() ?? "";
    $("save-note").textContent = "";
    $("save").showModal();
    $("save-text").select();
  };
  $("copy").onclick = async () => {
    $("save-text").select();
    try {
      await navigator.clipboard.writeText($("save-text").value);
      $("save-note").textContent = say("copied");
    } catch {
      // Over plain HTTP, only a page on this machine has a clipboard.
      $("save-note").textContent = say("copy_by_hand");
    }
  };
  $("load").onclick = async () => {
    $("save-note").textContent = (await open($("save-text").value)) ?? "";
    if (!$("save-note").textContent) $("save").close();
  };
}

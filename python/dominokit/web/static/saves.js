// The dialog that copies a save out and takes one in.

import { $ } from "./dom.js";
import { currentSave, open } from "./table.js";
import { say } from "./words.js";

$("open-save").onclick = () => {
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

$("load").onclick = () =>
  open("show", { save: $("save-text").value }).then(
    () => $("save").close(),
    (error) => ($("save-note").textContent = error.message),
  );

$("close").onclick = () => $("save").close();

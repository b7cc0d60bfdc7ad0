// The dialog that copies a game out, as text or as a link, and takes one in.

import { refusalOf } from "./dialogs.js";
import { $ } from "./dom.js";
import { currentSave, currentScene, isFollowed, replaceGame, scene } from "./game.js";
import { linkTo, saveIn, transcriptOf } from "./links.js";
import { say } from "./words.js";

const note = (text) => ($("save-note").textContent = text ?? "");

/** Puts what `make` gives into the box, under the words of `about`. */
async function offer(about, make) {
  const fill = async () => {
    $("save-text").value = await make();
    $("save-about").textContent = say(about);
    $("save-text").select();
  };
  note(await refusalOf(fill()));
}

export function setUpSaves() {
  $("open-save").onclick = async () => {
    const save = currentSave() ?? "";
    // Among several people, only the one whose hand is uncovered has a view to give.
    const seat =
      scene?.save === save ? (scene.you ?? scene.seat) : save && (await currentScene().catch(() => ({}))).you;
    const round = () => transcriptOf(save, seat);
    $("link-view").hidden = $("as-transcript").hidden = !Number.isInteger(seat);
    $("as-transcript").hidden ||= isFollowed(save);
    $("link-game").hidden = !save || isFollowed(save);
    $("as-transcript").onclick = () => offer("transcript_about", round);
    $("link-view").onclick = () => offer("link_view_about", async () => linkTo("round", await round()));
    $("link-game").onclick = () => offer("link_game_about", () => linkTo("save", save));
    await (isFollowed(save) ? offer("transcript_about", round) : offer("save_about", () => save));
    $("menu").close();
    $("save").showModal();
    $("save-text").select();
  };
  $("copy").onclick = async () => {
    $("save-text").select();
    try {
      await navigator.clipboard.writeText($("save-text").value);
      note(say("copied"));
    } catch {
      // Over plain HTTP, only a page on this machine has a clipboard.
      note(say("copy_by_hand"));
    }
  };
  $("load").onclick = async () => {
    const open = async () => replaceGame("show", { save: await saveIn($("save-text").value) });
    if (!note(await refusalOf(open()))) $("save").close();
  };
}

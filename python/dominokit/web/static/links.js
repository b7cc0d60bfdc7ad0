// Links. One carries its game after the #, which a browser sends to no server.

import { request } from "./game.js";
import { recall } from "./store.js";
import { ask, refuse } from "./transport.js";

const LONGEST_LINK = 64_000;
const CARRIED = /#(save|round)=(\S*)/;

export const transcriptOf = async (save, seat) => (await import("./transcript-writer.js")).transcriptOf(save, seat);

function checked(link) {
  return link.length > LONGEST_LINK ? refuse("link_too_long", { most: LONGEST_LINK }) : link;
}

/** `kind` is "save", or "round" for a transcript. */
export const linkTo = (kind, text) =>
  checked(`${location.href.split(/[?#]/)[0]}#${new URLSearchParams({ [kind]: text })}`);

/** The game in a save, a transcript or a link. None of them is trusted. */
export async function saveIn(given) {
  const link = /^(https?:\S*?)?#(save|round)=/.test(given.trim()) && CARRIED.exec(checked(given));
  const text = link ? new URLSearchParams(link[0].slice(1)).get(link[1]) : given;
  if (text.replace(/#.*/g, "").includes("{") || !text.trim()) return (await ask("show", { save: text })).save;
  return (await import("./transcript-reader.js")).readTranscript(text);
}

/** Shows what the address carries, if anything, beside the games that are kept. */
export async function visitLink() {
  const { hash } = location;
  if (!CARRIED.test(hash)) return;
  try {
    await request("show", { save: await saveIn(hash), seat: null }, { key: "visit", over: recall("visit") });
  } finally {
    // A reload must not take the game back to where the link had it.
    history.replaceState(null, "", location.href.split("#")[0]);
  }
}

// The dialogs: the sheet that lists and forms share, a question, and the browser's Back button.

import { $, el } from "./dom.js";
import { Refused } from "./transport.js";
import { explain, say } from "./words.js";

export function openSheet(title, ...children) {
  $("menu").close();
  $("sheet-title").textContent = title;
  $("sheet-body").replaceChildren(...children.filter((child) => child !== null));
  if (!$("sheet").open) $("sheet").showModal();
  $("sheet-body").scrollTop = 0;
}

/** Gives why this work was refused, if it was. */
export async function refusalOf(work, scene) {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return explain(error.details, scene);
  }
}

/** A handler that shows in the sheet why its work was refused. */
export const reporting = (work) => async () => {
  const refusal = await refusalOf(work());
  if (refusal) openSheet(say("title"), el("p", { className: "error" }, refusal));
};

/** Asks the question of this key, whose answers are under `key_yes` and `key_no`. */
export function agrees(key, values) {
  $("question-text").textContent = say(key, values);
  $("question-yes").textContent = say(`${key}_yes`);
  $("question-no").textContent = say(`${key}_no`);
  $("question-yes").onclick = () => $("question").close("yes");
  $("question").returnValue = "";
  $("question").showModal();
  return new Promise((resolve) => ($("question").onclose = () => resolve($("question").returnValue === "yes")));
}

/** While any dialog is open, the history has an entry for Back to take. */
export function setUpDialogs() {
  let isGoingBack = false;
  const opened = () => document.querySelectorAll("dialog[open]");
  function keepInStep() {
    const isOpen = opened().length > 0;
    if (isGoingBack || isOpen === (history.state === "dialog")) return;
    isGoingBack = !isOpen;
    isOpen ? history.pushState("dialog", "") : history.back();
  }
  addEventListener("popstate", () => {
    if (!isGoingBack) for (const each of opened()) each.close();
    isGoingBack = false;
    keepInStep();
  });
  history.replaceState(null, "");
  new MutationObserver(keepInStep).observe(document.body, { attributeFilter: ["open"], subtree: true });
  for (const each of document.querySelectorAll(".close")) each.onclick = () => each.closest("dialog").close();
}

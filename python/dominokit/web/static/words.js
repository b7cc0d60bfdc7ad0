// The page's wording, which the server sends.

let strings = {};

export const say = (key) => strings[key] ?? "";

export function speak(menu) {
  strings = menu.strings;
  document.documentElement.lang = menu.language;
  document.title = say("title");
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
  for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = say(each.dataset.label);
}

/** The server's refusals are clauses, and here they stand alone. */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

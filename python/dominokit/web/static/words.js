// Wording. The engine gives keys and values, and the package exports the words.

let strings = {};
let plurals = [];
let presets = [];

export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (brace, name) => values[name] ?? brace);

export const word = (key, values = {}) => fill(strings[key] ?? key, values);
export const say = (key, values) => word(`page.${key}`, values);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const tileName = (tile) => `${tile & 15}–${tile >> 4}`;
export const counted = (key, count) => word(key + plurals[count < 200 ? count : 100 + (count % 100)], { count });

export const addWords = (more) => Object.assign(strings, more);

export function speak(words) {
  ({ strings, plurals, presets } = words);
  document.documentElement.lang = words.language;
  document.title = say("title");
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
  for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = say(each.dataset.label);
}

export const titleOf = ({ game, preset }) => presets.find(({ name }) => name === preset)?.label ?? word(`game.${game}`);

/** Playouts cannot show that a game is surely won or lost. */
export function percent(chance, isFinished = false) {
  const isSure = isFinished && Number.isInteger(chance);
  if (!isSure && chance < 0.01) return "<1%";
  return !isSure && chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** A share of the chance of winning, in points. */
export const points = (chance) => (100 * chance).toFixed(1);

export const assumed = () => word("cli.assumes", { player: word("cli.usual_model") });

/** Each side's first seat, with the names of all its seats. */
export function sidesOf(scene) {
  const hasTeams = scene.seats[0].team !== null;
  const named = (seat) => [seat, listed((hasTeams ? [seat, seat + 2] : [seat]).map((at) => seatName(scene, at)))];
  return (hasTeams ? [0, 1] : [...scene.seats.keys()]).map(named);
}

export function seatName(scene, seat) {
  const { name, isComputer } = scene.seats[seat];
  // A name must not turn the text round it backwards.
  if (name) return name.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
  if (seat === scene.you) return word("seat.you");
  return word(isComputer ? "seat.computer" : "seat.player", { number: seat + 1 });
}

/** One of the engine's messages. */
export function tell(scene, { key, values }) {
  const told = Object.fromEntries(values.map(([name, each]) => [name, detail(scene, each)]));
  if ("count" in told) return counted(key, told.count);
  const isYou = told.name?.toLowerCase() === word("seat.you").toLowerCase();
  return word(isYou && `${key}.you` in strings ? `${key}.you` : key, told);
}

function detail(scene, each) {
  if ("tile" in each) return tileName(each.tile);
  if ("seat" in each) return seatName(scene, each.seat);
  if ("message" in each) return tell(scene, each.message);
  if ("number" in each) return each.number;
  return listed(each.list.map((item) => detail(scene, item)));
}

export function listed(names) {
  const [others, last] = [names.slice(0, -1).join(word("list.comma")), names.at(-1)];
  return others ? word("list.and", { others, last }) : last;
}

export function placeName(scene, place) {
  const named = scene?.places.find(([at]) => at === place);
  return named ? tell(scene, named[1]) : place;
}

/** A refusal, as a sentence. With a scene, its places go by their names there. */
export function explain(refusal, scene) {
  const values = { ...refusal, place: placeName(scene, refusal.place) };
  if ("tile" in refusal) values.tile = tileName(refusal.tile);
  // Any other end is named by what it needs, so that need not be said twice.
  if (refusal.reason === "does_not_fit" && scene && scene.shape !== "trains") return say("misfit", values);
  if ("seat" in refusal) values.name ??= scene?.seats[refusal.seat] ? seatName(scene, refusal.seat) : refusal.seat + 1;
  // A transcript's errors speak of its keys, which a form does not have.
  const keys = [...("row" in refusal ? [] : [`page.error.${refusal.reason}`]), `error.${refusal.reason}`];
  const key = keys.find((each) => each in strings);
  const cause = key ? word(key, values) : (refusal.error ?? refusal.reason);
  if (refusal.row) return capital(word("error.at_line", { line: refusal.row, cause }));
  return capital("number" in refusal ? word("error.at_move", { ...values, cause }) : cause);
}

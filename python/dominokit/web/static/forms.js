// Fields, and forms in the sheet.

import { openSheet, refusalOf } from "./dialogs.js";
import { $, buttons, el } from "./dom.js";
import { byNumber, tilePicture } from "./tiles.js";
import { seatName, tileName } from "./words.js";

export const field = (label, control) => el("label", {}, el("span", {}, label), control);
export const fields = (...children) => el("div", { className: "fields" }, ...children);

export const group = (legend, ...children) =>
  el("fieldset", {}, el("legend", {}, legend), el("div", { className: "fields narrow" }, ...children));

export const tick = (name, checked = false) => el("input", { type: "checkbox", name, checked });
export const ticked = (label, box) => el("label", { className: "tick" }, box, label);

export function select(name, offered, current, choose = () => {}) {
  const items = offered.map(({ value, label }) => el("option", { value, selected: value === current }, label));
  const onchange = (event) => choose(offered[event.target.selectedIndex].value);
  return el("select", { name, onchange }, ...items);
}

export function number(name, min, max, value, placeholder = "", choose = () => {}) {
  const oninput = ({ target }) => choose(numberIn(target));
  // A field that is folded away cannot show what is wrong with it.
  const oninvalid = ({ target }) => target.closest("details")?.setAttribute("open", "");
  return el("input", { type: "number", inputMode: "numeric", name, min, max, value, placeholder, oninput, oninvalid });
}

/** Null if the field is empty. */
export const numberIn = ({ value }) => (value === "" ? null : Number(value));

/** Its value is a seat, or else empty for the choice that is labelled `nobody`. */
export function seatChoice(name, scene, current, nobody) {
  const seats = scene.seats.map((_, seat) => ({ value: seat, label: seatName(scene, seat) }));
  return select(name, [...seats, ...(nobody ? [{ value: "", label: nobody }] : [])], current ?? "");
}

/** A button for each tile. `pick(tile)` hears of a tap. */
export function tileButtons(tiles, pick) {
  const offer = (tile) => {
    const made = el("button", { type: "button", ariaLabel: tileName(tile), onclick: () => pick(tile) });
    made.dataset.tile = tile;
    made.append(tilePicture(tile));
    return made;
  };
  return el("div", { className: "tiles" }, ...[...tiles].sort((a, b) => byNumber(a) - byNumber(b)).map(offer));
}

/** Every tile of a set. A tap puts one into the Set `chosen`, or takes it out. */
export function tilePicker(set, chosen, onChange) {
  const all = Array.from({ length: 256 }, (_, tile) => tile).filter((it) => it >> 4 <= (it & 15) && (it & 15) <= set);
  const picker = tileButtons(all, (tile) => {
    if (!chosen.delete(tile)) chosen.add(tile);
    mark();
    onChange();
  });
  function mark() {
    for (const each of picker.children) each.ariaPressed = String(chosen.has(Number(each.dataset.tile)));
  }
  mark();
  return picker;
}

/** The sheet closes once `submit` has done its work. If that is refused, the form stays, and says why. */
export function openForm({ title, scene, label, submit, others = [] }, ...children) {
  const error = el("p", { className: "error", role: "alert" });
  const send = el("button", { className: "primary" }, label);
  const form = el("form", {}, ...children, el("footer", {}, error, buttons(send, ...others)));
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    error.textContent = (await refusalOf(submit(), scene).finally(() => (send.disabled = false))) ?? "";
    if (!error.textContent) $("sheet").close();
  };
  openSheet(title, form);
  return form;
}

// Making elements. Text always goes in as text, so a name is never markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== null));
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const buttons = (...children) => el("div", { className: "buttons" }, ...children);

export const button = (label, onclick, className = "") => el("button", { type: "button", onclick, className }, label);

/** The first cell of each row is its heading. */
export function grid(headings, rows) {
  const row = ([first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell)));
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows.map(row)));
}

export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

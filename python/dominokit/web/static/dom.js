// Making elements. Text always goes in as text, so a name is never markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== null));
  return element;
}

export const button = (label, onclick, className = "") =>
  el("button", { type: "button", onclick, className }, label);

/** One of the server's drawings. */
export function picture(svg) {
  return document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

// Dragging a tile of the hand, with a finger or a mouse.

/** A press that moves less is a tap. */
const SLOP = 8;

/** `over` hears of each move and `drop` of the last, with the point. No click follows a drag. */
export function draggable(element, { over, drop }) {
  element.onpointerdown = (down) => {
    if (!down.isPrimary || down.button) return;
    const grip = element.getBoundingClientRect();
    const listening = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
    let ghost;

    on("pointermove", ({ clientX: x, clientY: y }) => {
      if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLOP) return;
      ghost ??= ghostOf(element, grip);
      ghost.style.translate = `${x - down.clientX}px ${y - down.clientY}px`;
      over(x, y);
    });
    const end = (event) => {
      listening.abort();
      if (!ghost) return;
      const swallow = (click) => click.stopPropagation();
      addEventListener("click", swallow, true);
      setTimeout(() => removeEventListener("click", swallow, true));
      const isDropped = event.type === "pointerup";
      drop(isDropped ? event.clientX : -1, event.clientY, ghost.getBoundingClientRect());
      ghost.remove();
      element.classList.remove("dragged");
    };
    on("pointerup", end);
    on("pointercancel", end);
  };
}

function ghostOf(element, { left, top, width }) {
  const ghost = document.body.appendChild(element.firstChild.cloneNode(true));
  ghost.classList.add("ghost");
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  element.classList.add("dragged");
  return ghost;
}

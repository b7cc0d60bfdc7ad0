// What this browser keeps: the save, and the player's settings. Each write is atomic.

export function recall(key) {
  try {
    return localStorage.getItem(`dominokit.${key}`);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function keep(key, value) {
  try {
    localStorage.setItem(`dominokit.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function recallObject(key) {
  try {
    return Object(JSON.parse(recall(key)));
  } catch {
    return {};
  }
}

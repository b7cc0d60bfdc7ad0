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

/** Asks the browser not to clear all this when it runs short of room. Over plain HTTP it cannot be asked. */
export const keepForGood = () => navigator.storage?.persist?.().catch(() => {});

export function recallObject(key) {
  try {
    return Object(JSON.parse(recall(key)));
  } catch {
    return {};
  }
}

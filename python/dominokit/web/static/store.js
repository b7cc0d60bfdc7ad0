// What this browser keeps: games, and the player's settings. Each write is atomic.

const PREFIX = "dominokit.";

/** What a link has brought lasts only as long as its tab. */
const shelfOf = (key) => (key === "visit" ? sessionStorage : localStorage);

/** A browser may refuse all storage, or more of it. */
function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const recall = (key) => attempt(() => shelfOf(key).getItem(PREFIX + key), null);
export const recallObject = (key) => attempt(() => Object(JSON.parse(recall(key))), {});
export const forget = (key) => attempt(() => shelfOf(key).removeItem(PREFIX + key));

/** Returns whether it was kept. */
export const keep = (key, value) => attempt(() => shelfOf(key).setItem(PREFIX + key, value) ?? true, false);

export const keysFrom = (start) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Asks the browser not to clear all this when it runs short of room. Over plain HTTP it cannot be asked. */
export const keepForGood = () => navigator.storage?.persist?.().catch(() => {});

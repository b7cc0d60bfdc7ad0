// Keeps the static site for use offline, and offers a newer one once all of it has arrived.

import { $ } from "./dom.js";

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("offline-worker.js").catch(() => null);
  if (!registration) return;
  let wasKept = Boolean(workers.controller);
  // Files of two versions must not meet, and the game is kept after every move.
  workers.oncontrollerchange = () => {
    if (wasKept) location.reload();
    wasKept = true;
  };
  const offer = () => ($("update").hidden = !(wasKept && registration.waiting));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  $("update").onclick = () => registration.waiting?.postMessage("take over");
  watch();
  offer();
}

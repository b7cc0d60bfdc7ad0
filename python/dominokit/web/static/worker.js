// Answers the page's requests off its thread, so that the expert's thinking never stalls it.

import { _answer, _ownModel } from "./engine.js";

async function answer({ hasModel, ...request }) {
  return _answer(request, hasModel && request.action === "computer" ? await _ownModel() : undefined);
}

self.onmessage = async ({ data, ports: [port] }) => port.postMessage(await answer(data).catch(() => null));

// Answers the page's requests off its thread, so that the expert's thinking never stalls it.

import { _answer } from "./engine.js";

self.onmessage = async ({ data, ports: [port] }) => port.postMessage(await _answer(data).catch(() => null));

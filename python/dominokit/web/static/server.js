// Requests to the server. It keeps nothing, so any request can safely be sent again.

import { $ } from "./dom.js";
import { say, sentence } from "./words.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 30000;

export class Refusal extends Error {}

async function send(path, body) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { ok: response.ok, data: await response.json() };
  } catch {
    return null;
  }
}

/** Waits for as long as the server is away, and says so meanwhile. */
export async function ask(action, body, language = document.documentElement.lang) {
  let answer;
  while (!(answer = await send(`api/${action}?lang=${language}`, body))) {
    if ($("trouble").textContent !== say("away")) $("trouble").textContent = say("away");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  $("trouble").textContent = "";
  if (!answer.ok) throw new Refusal(sentence(answer.data.error));
  return answer.data;
}

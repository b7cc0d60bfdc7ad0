// Reads jobs as JSON, does each with the engine's module, and prints what came of them.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { Game, Refusal } = await import(pathToFileURL(process.argv[2]));

async function done({ save, deal, player, moves = 0 }) {
  let game = await (deal ? Game.deal(deal) : Game.open(save));
  for (let made = 0; made < moves && game.phase !== "finished"; made++) {
    game = await game.play(await game.computerMove(player));
  }
  return game;
}

const refused = (error) => (error instanceof Refusal ? { reason: error.reason } : Promise.reject(error));
const jobs = await json(process.stdin);
console.log(JSON.stringify(await Promise.all(jobs.map((job) => done(job).catch(refused)))));

// A reviewed game on the board, a move at a time. A mistake can be tried again before its answer is shown.

import { Board } from "./board.js";
import { button, buttons, el } from "./dom.js";
import { askOf } from "./game.js";
import { tilePicture } from "./tiles.js";
import { percent, points, say, tell, word } from "./words.js";

const MOST_JUMPS = 6;

export class Replay {
  #frame = el("div", { className: "picture" });
  #board = new Board(this.#frame);
  #heading = el("h3");
  #hand = el("p", { className: "held" });
  #comment = el("div", { className: "stack comment", ariaLive: "polite" });
  /** The moves that have been made on the board. */
  #at = 0;
  /** The judgements whose answers have been shown. */
  #answered = new Set();

  constructor(scene, seat, { review, summary, names }) {
    Object.assign(this, { scene, seat, names, judgements: review.judgements, worst: summary.worst });
    const step = (label, key, to) =>
      Object.assign(
        button(label, () => this.go(to()), "icon"),
        { ariaLabel: say(key) },
      );
    this.slider = el("input", { type: "range", min: 0, max: scene.moves, ariaLabel: say("moves") });
    this.slider.oninput = () => this.go(Number(this.slider.value));
    const jump = (index) => {
      const { number, verdict } = this.judgements[index];
      return button(`${number} · ${word(`review.${verdict}`)}`, () => this.go(number - 1), `jump ${verdict}`);
    };
    this.element = el(
      "div",
      { className: "stack replay" },
      this.worst.length ? buttons(...this.worst.slice(0, MOST_JUMPS).map(jump)) : null,
      this.#heading,
      this.#frame,
      el(
        "div",
        { className: "steps" },
        step("‹", "step_back", () => this.#at - 1),
        this.slider,
        step("›", "step_on", () => this.#at + 1),
      ),
      this.#hand,
      this.#comment,
    );
  }

  begin = () => this.go(this.worst.length ? this.judgements[this.worst[0]].number - 1 : this.scene.moves);

  #ask = (action, fields) => askOf(action, { save: this.scene.save, seat: this.seat, at: this.#at, ...fields });

  async go(to) {
    const at = Math.min(Math.max(to, 0), this.scene.moves);
    this.slider.value = this.#at = at;
    const moment = await this.#ask("moment", { room: [this.#frame.clientWidth, this.#frame.clientHeight] });
    if (at !== this.#at) return;
    const index = this.judgements.findIndex(({ number }) => number === at + 1);
    const [verdict, place] = [this.judgements[index]?.verdict, { number: at + 1, round: moment.round + 1 }];
    const heading = verdict
      ? word("review.worst", { ...place, verdict: word(`review.${verdict}`) })
      : say("move_of", place);
    this.#heading.textContent = at < this.scene.moves ? heading : say("the_end");
    this.#board.draw(moment, moment.table);
    this.#hand.replaceChildren(...moment.hand.map(({ tile }) => tilePicture(tile, true)));
    if (index < 0) this.#tell(moment.news ? tell(moment, moment.news) : "");
    else if (verdict && !this.#answered.has(index)) this.#challenge(index);
    else this.#answer(index);
  }

  #tell(text, ...others) {
    const hadFocus = this.#comment.contains(document.activeElement);
    this.#comment.replaceChildren(el("p", { tabIndex: -1 }, text), ...others);
    if (hadFocus) this.#comment.firstChild.focus();
  }

  #reveal = (index) => button(say("show_answer"), () => this.#answer(index));

  #challenge(index) {
    const made = tell(this.scene, this.names[index][0]);
    this.#tell(
      say("was_played", { made }),
      buttons(
        button(say("try_again"), () => this.#retry(index), "primary"),
        this.#reveal(index),
      ),
    );
  }

  async #retry(index) {
    const { number, move: made, best } = this.judgements[index];
    const { moves } = await this.#ask("hint");
    if (this.#at !== number - 1) return;
    const judge = ({ move, name, isClose, loss }) => {
      if (move === best || (isClose && move !== made))
        this.#answer(index, say(move === best ? "right" : "as_good", { move: tell(this.scene, name) }));
      else offer(say("not_that", { move: tell(this.scene, name), loss: points(loss) }));
    };
    // Their ranking would give the answer away.
    const others = moves.filter(({ move }) => move !== made).sort((one, other) => one.move.localeCompare(other.move));
    const choices = others.map((each) => button(tell(this.scene, each.name), () => judge(each)));
    const offer = (text) => this.#tell(text, buttons(...choices, this.#reveal(index)));
    offer(say("which_better"));
  }

  #answer(index, praise) {
    this.#answered.add(index);
    const { move, best, win_chance, loss } = this.judgements[index];
    const [made, better] = this.names[index].map((name) => tell(this.scene, name));
    const values = { made, best: better, chance: percent(win_chance), loss: points(loss) };
    const text = move === best || !loss ? say("was_best", values) : word("review.instead", values);
    praise ? this.#tell(praise, el("p", {}, text)) : this.#tell(text);
  }
}

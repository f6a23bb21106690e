// The Divisor Game, against an opponent that always leaves a losing position if there is one.
import { button, type Child, fill, h, set } from "../dom";
import type { Position } from "../types";

/** positions[0] is the number 1. */
export function game(positions: Position[], first: number): HTMLElement {
  const start = h("input", {
    type: "number",
    id: "game-start",
    min: 1,
    max: positions.length,
    value: first,
    required: true,
  });
  const colours = h("input", { type: "checkbox", checked: true });
  const [trail, words, moves] = [
    h("p", { class: "trail" }),
    h("p", { id: "game-state", role: "status", tabindex: -1 }),
    h("div", { class: "actions", id: "moves" }),
  ];
  const movesFrom = (n: number): number[] => positions[n - 1]?.moves ?? [];
  const outcome = (n: number): string => (positions[n - 1]?.wins ? "win" : "lose");
  const chip = (n: number): Child =>
    h("span", { class: "chip", "data-outcome": outcome(n), title: `The player to move will ${outcome(n)}` }, String(n));

  const turn = (played: number[]): void => {
    const [n = 1, before] = played.toReversed();
    const focused = moves.contains(document.activeElement);
    const theirs = played.length % 2 === 0;
    const options = movesFrom(n);
    if (theirs && options.length) {
      // Where every move loses, the smallest leaves the most room for a slip.
      turn([...played, options.findLast((next) => outcome(next) === "lose") ?? Math.max(...options)]);
      return;
    }
    fill(
      trail,
      played.map((number, i) => [i > 0 && h("span", { class: "quiet" }, i % 2 ? "you" : "it"), chip(number)]),
    );
    const reply = before !== undefined && !theirs && `It takes ${before - n}. `;
    if (options.length) fill(words, reply, `Your move from ${n}:`);
    else fill(words, reply, h("strong", {}, theirs ? "It has no move: you win." : "You have no move: you lose."));
    fill(
      moves,
      options.length
        ? options.map((next) => button([`Take ${n - next}, leave `, chip(next)], () => turn([...played, next])))
        : button("Play again", restart),
    );
    if (focused) moves.querySelector("button")?.focus();
  };
  const restart = (): void => {
    const valid = start.checkValidity();
    set(start, { "aria-invalid": !valid && "true" });
    if (valid) {
      turn([start.valueAsNumber]);
      return;
    }
    fill(trail);
    fill(moves);
    fill(words, h("strong", {}, `Start at a whole number from 1 to ${positions.length}.`));
  };
  // The second click of a double-click would land on the next turn's button.
  moves.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  start.addEventListener("input", restart);
  restart();

  return h(
    "section",
    { class: "card game" },
    h("h2", {}, "Play against the best strategy"),
    h(
      "div",
      { class: "body" },
      h(
        "div",
        { class: "actions" },
        h("label", { class: "check" }, "Start at", start),
        h("label", { class: "check colours" }, colours, "Colour positions"),
      ),
      h(
        "p",
        { class: "quiet key" },
        "With best play, whoever moves next will ",
        h("span", { class: "chip", "data-outcome": "win" }, "win"),
        " or ",
        h("span", { class: "chip", "data-outcome": "lose" }, "lose"),
      ),
      trail,
      words,
      moves,
    ),
  );
}

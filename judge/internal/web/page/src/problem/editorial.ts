// The editorial. The history notes a look at it, so it takes a click of its own.
import { post, routeOf } from "../api";
import { button, fill, h } from "../dom";
import { complaint, prose, quiet, warning } from "../parts";
import type { Problem, Prose } from "../types";

interface Editorial {
  editorial: Prose[];
  best: { time: string; space: string };
  warning?: string;
}

export function editorial(problem: Problem): HTMLElement {
  const article = h("article", { class: "prose editorial" });
  const failure = h("div");
  const show = (e: Editorial): void => {
    article.parentElement?.focus();
    fill(
      article,
      h("h1", {}, problem.title),
      e.best.time &&
        h("p", { class: "facts" }, h("span", {}, `Best known: ${e.best.time} time, ${e.best.space} space`)),
      warning(e.warning),
      prose(e.editorial),
    );
  };
  const open = (): Promise<unknown> =>
    post<Editorial>(`${routeOf(problem.slug)}/editorial`).then(show, (error) => fill(failure, complaint(error)));
  return fill(
    article,
    h("h1", {}, problem.title),
    quiet("The editorial gives the answer away. If you read it before you solve the problem, the review comes sooner."),
    button("Show the editorial", open, { id: "editorial" }),
    failure,
  );
}

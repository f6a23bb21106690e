// The learner's own notes on a problem: solutions/<slug>/notes.md, saved as a solution is.
import { routeOf } from "../api";
import { h } from "../dom";
import { quiet } from "../parts";
import type { Problem } from "../types";
import { OpenFile } from "./file";

/** Returns the tab's content. The file is opened when it is first asked for. */
export function notes(problem: Problem, root: string, signal: AbortSignal): () => Promise<HTMLElement> {
  let sheet: Promise<HTMLElement> | undefined;
  const open = async (): Promise<HTMLElement> => {
    const text = h("textarea", {
      id: "notes",
      "aria-label": "Notes",
      placeholder: "The idea, the trap, what to remember next time",
    });
    const file = await OpenFile.open(`${routeOf(problem.slug)}/notes`, root, (source) => {
      text.value = source;
    });
    text.value = file.sync.text;
    text.addEventListener("input", () => file.sync.edited(text.value));
    if (signal.aborted) file.close();
    else signal.addEventListener("abort", () => file.close());
    return h(
      "div",
      { class: "notes" },
      file.notices,
      text,
      h("div", { class: "heading" }, quiet("In Markdown. They come back after each review."), file.status),
    );
  };
  return async () => {
    if (problem.due) return quiet("Your notes come back when the review is done.");
    sheet ??= open().catch((error) => {
      sheet = undefined;
      throw error;
    });
    return sheet;
  };
}

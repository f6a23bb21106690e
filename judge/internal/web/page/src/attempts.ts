// A table of past attempts.
import { button, type Child, cells, fill, h, table } from "./dom";
import { qualified, quiet } from "./parts";
import { role } from "./room/seat";
import type { Attempt } from "./types";

const firstRows = 20;

/** The last column is the caller's own. */
export function attemptsTable(attempts: Attempt[], heading: string, last: (attempt: Attempt) => Child): HTMLElement {
  if (!attempts.length && role) return quiet("No submission yet.");
  if (!attempts.length)
    return quiet("No attempts yet. Each submission of changed code is kept here, from the page or the terminal.");
  const when = new Intl.DateTimeFormat(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const row = (a: Attempt): HTMLElement =>
    h(
      "tr",
      {},
      cells(
        when.format(new Date(a.at)),
        a.verdict ? qualified(a) : "Judging…",
        a.total || a.verdict !== "AC" ? `${a.passed}/${a.total}` : "Imported",
        a.language,
        last(a),
      ),
    );
  const element = h("div");
  const show = (most: number): HTMLElement =>
    fill(
      element,
      table("attempts", ["When", "Verdict", "Passed", "Language", heading], attempts.slice(0, most).map(row)),
      attempts.length > most &&
        quiet(button(`Show ${attempts.length - most} more`, () => show(attempts.length), { id: "more-attempts" })),
    );
  return show(firstRows);
}

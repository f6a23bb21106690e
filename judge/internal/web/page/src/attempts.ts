// A table of past attempts.
import { type Child, cells, h, table } from "./dom";
import { qualified, quiet } from "./parts";
import type { Attempt } from "./types";

/** The last column is the caller's own. */
export function attemptsTable(attempts: Attempt[], heading: string, last: (attempt: Attempt) => Child): HTMLElement {
  if (!attempts.length)
    return quiet("No attempts yet. Each submission of changed code is kept here, from the page or the terminal.");
  const when = new Intl.DateTimeFormat(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return table(
    "attempts",
    ["When", "Verdict", "Passed", "Language", heading],
    attempts.map((a) =>
      h(
        "tr",
        {},
        cells(
          when.format(new Date(a.at)),
          qualified(a),
          a.total || a.verdict !== "AC" ? `${a.passed}/${a.total}` : "Imported",
          a.language,
          last(a),
        ),
      ),
    ),
  );
}

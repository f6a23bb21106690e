// The calls to a class, each beside its result.
import { type Child, cells, h, table } from "../dom";
import { count, visible } from "../format";
import { quiet } from "../parts";
import type { Shape } from "../types";

const mostRows = 40;

/** Splits a JSON list into the texts of its items, since parsing would round a long number. */
function itemsOf(text = ""): string[] | undefined {
  try {
    if (!Array.isArray(JSON.parse(text))) return undefined;
  } catch {
    return undefined; // it was cut short, or is a wrong answer
  }
  const items = [""];
  let depth = 0;
  for (const token of text
    .trim()
    .slice(1, -1)
    .match(/"(?:\\.|[^"\\])*"|\S/g) ?? []) {
    depth += Number(token === "[" || token === "{") - Number(token === "]" || token === "}");
    if (token === "," && depth === 0) items.push("");
    else items[items.length - 1] += token;
  }
  return items.filter(Boolean);
}

/**
 * Each answer is a column. With `wrong`, the first row on which they differ is
 * marked, and in view. It returns null if the texts do not pair up.
 */
export function callsTable(shape: Shape | null, input: string, answers: Record<string, string>, wrong = false): Child {
  if (shape?.result !== "") return null;
  const [names, args] = input.trimEnd().split("\n").map(itemsOf);
  const columns = Object.values(answers).map(itemsOf);
  if (!names || [args, ...columns].some((items) => items?.length !== names.length)) return null;
  const differs = (i: number): boolean => wrong && columns.some((column) => column?.[i] !== columns[0]?.[i]);
  const first = names.findIndex((_, i) => differs(i));
  const lead = 4;
  const from = first > lead + 1 ? first - lead : 0;
  const rows = names.slice(from, from + mostRows).map((name, row) => {
    const i = from + row;
    const call = `${name.slice(1, -1)}(${(itemsOf(args?.[i]) ?? []).join(", ")})`;
    return h(
      "tr",
      { class: differs(i) && "differs" },
      cells(
        visible(call),
        ...columns.map((column) => (column?.[i] === "null" && !differs(i) ? "" : visible(column?.[i] ?? ""))),
      ),
    );
  });
  const after = names.length - from - rows.length;
  return [
    from > 0 && quiet(`After ${count(from, "call")}:`),
    table("difference calls", ["Call", ...Object.keys(answers)], rows),
    after > 0 && quiet(`And ${count(after, "more call")}.`),
  ];
}

// The step-by-step view: choose a solution and an input, trace a real run, and play it.
import { get, routeOf, stream } from "../api";
import { button, fill, h, select } from "../dom";
import { bind } from "../keys";
import { complaint, linkTo, output, quiet, verdict } from "../parts";
import { inTurn } from "../problem/sync";
import type { FileState, Position, Problem, Workspace } from "../types";
import { game } from "./game";
import { player } from "./player";

/** A game's samples are too small for any position to come up twice. */
const gameInput = "10";

function isBlank({ revision, source, starter }: FileState): boolean {
  return revision === "" || ["", starter.trim()].includes(source.trim());
}

export async function stepsScreen(slug: string, signal: AbortSignal): Promise<HTMLElement> {
  const route = routeOf(slug);
  const problem = await get<Problem>(route);
  const language = (await get<Workspace>("/workspace")).languages.find((l) => l.traces);
  const positions = problem.has_game ? (await get<{ positions: Position[] }>(`${route}/game`)).positions : [];
  const sources = problem.traceable.map((name): [string, string] => [
    name,
    `Reference: ${name}${problem.editorial_read ? "" : " (counts as help)"}`,
  ]);
  const ownFile = (): Promise<FileState> => inTurn(() => get<FileState>(`${route}/solutions/${language?.id}`));
  // A reference gives the answer away, so it is traced unasked only once that has happened.
  const first = problem.editorial_read && isBlank(await ownFile()) ? problem.traceable[0] : "";
  const source = select("Solution", [["", "Your solution"], ...sources], first);
  const longest =
    problem.examples.map((example) => example.input.trimEnd()).sort((a, b) => b.length - a.length)[0] ?? "";
  const input = h(
    "textarea",
    { id: "input", rows: Math.min(longest.split("\n").length, 4), spellcheck: "false" },
    problem.has_game ? gameInput : longest,
  );
  const stage = h("div", { class: "stage" });
  const board = positions.length > 0 && game(positions, Math.min(Number(gameInput), positions.length));
  let current = new AbortController();

  const traceReference = (): Promise<void> => {
    source.value = problem.traceable[0] ?? "";
    return trace();
  };
  const trace = async (): Promise<void> => {
    current.abort();
    current = new AbortController();
    const run = AbortSignal.any([signal, current.signal]);
    fill(stage, quiet("Tracing…"));
    try {
      const file = source.value ? undefined : await ownFile();
      if (file && isBlank(file)) {
        fill(
          stage,
          quiet(`Write a recursive solution in ${language?.name}, and its calls appear here.`),
          problem.traceable.length > 0 &&
            h(
              "p",
              { class: "actions" },
              button("Trace a reference", traceReference, { id: "trace-reference" }),
              h("span", { class: "quiet" }, "It counts as reading the editorial."),
            ),
        );
        return;
      }
      const order = { language: language?.id, reference: source.value, source: file?.source, input: input.value };
      for await (const event of stream(`${route}/trace`, order, run)) {
        if (event.compile_error) fill(stage, verdict("CE"), output(event.compile_error));
        if (event.trace) fill(stage, player(event.trace, board, run));
      }
    } catch (error) {
      if (!run.aborted) fill(stage, complaint(error));
    }
  };
  source.addEventListener("change", trace);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || input.rows > 1 || !problem.shape) return;
    event.preventDefault();
    void trace();
  });
  bind(signal, { "Mod+Enter": trace });
  void trace();

  return h(
    "div",
    { class: "steps" },
    h(
      "div",
      { class: "setup" },
      h(
        "h1",
        {},
        h("a", { href: linkTo(slug), title: "Back to the problem" }, problem.title),
        h("span", { class: "quiet" }, " step by step"),
      ),
      source,
      h(
        "label",
        {},
        h("span", { class: "quiet" }, problem.shape?.inputs.map((i) => i.name).join(", ") ?? "Input"),
        input,
      ),
      button("Trace", trace, { id: "trace" }),
    ),
    stage,
  );
}

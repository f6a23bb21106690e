// The host's view of one guest on one problem: the code as it is typed, and each submission.
import { get, routeOf } from "../api";
import { attemptsTable } from "../attempts";
import { button, type Child, fill, h } from "../dom";
import { complaint, output, quiet, warning } from "../parts";
import { Editor } from "../problem/editor";
import { growthReport } from "../problem/plot";
import { caseDetails, figures, headline } from "../problem/results";
import { splitter } from "../problem/splitter";
import { statement } from "../problem/statement";
import { tabs } from "../tabs";
import type { Attempt, Problem, SavedText, Submission, Work, Workspace } from "../types";
import { follow, onChange } from "./shared";
import { timeOf } from "./table";

function findings(problem: Problem, { result, complete, smallest, growth, ...rest }: Submission): Child {
  if (!result) return quiet("It is waiting to be judged.");
  const failed = result.cases.find((c) => c.verdict !== "AC");
  const small = smallest?.case;
  return [
    headline(result, null),
    small && [h("h2", {}, "Smallest failing input"), caseDetails(problem, small), h("h2", {}, "First failing case")],
    failed ? caseDetails(problem, failed) : result.message ? output(result.message) : figures(result),
    smallest && !small && quiet(smallest.note),
    growth && growthReport(growth),
    warning(rest.warning),
    !complete && h("p", { class: "notice calm" }, failed ? "Shrinking it, and measuring growth…" : "Measuring growth…"),
  ];
}

/** Shows a text that cannot be edited, and follows its changes. */
class Viewer {
  readonly element = h("div", { class: "editor" });
  private editor: Editor | undefined;
  private shown: Omit<SavedText, "at"> | undefined;

  constructor(private readonly workspace: Workspace) {
    this.show(undefined);
  }

  show(text: Omit<SavedText, "at"> | undefined): void {
    const [before, { languages }] = [this.shown, this.workspace];
    this.shown = text;
    if (text && text.language === before?.language) {
      if (text.source !== before.source) this.editor?.show(text.source);
      return;
    }
    this.editor?.close();
    const language = languages.find((l) => l.id === text?.language) ?? languages[0];
    // All of the file is shown: a guest could put code above the starter's mark.
    this.editor = text && language && new Editor(this.element, { ...language, solution_mark: "\n" }, text.source);
    if (!this.editor) fill(this.element, h("p", { class: "quiet empty" }, "Nothing has been typed yet."));
  }
}

export async function workScreen(id: string, slug: string, signal: AbortSignal): Promise<HTMLElement> {
  const [problem, workspace] = await Promise.all([get<Problem>(routeOf(slug)), get<Workspace>("/workspace")]);
  const route = `/room/guests/${encodeURIComponent(id)}`;
  const [title, time, what, list] = [h("h1"), h("span", { class: "quiet" }), h("span", { class: "grow" }), h("div")];
  const results = h("div", { id: "results" }, quiet("The latest submission is shown here."));
  const [viewer, redraw] = [new Viewer(workspace), onChange()];
  let [live, latest, chosen, reading]: [SavedText | undefined, number, number, AbortController?] = [undefined, 0, 0];
  const back = button("Back to live", () => choose(0), { id: "live", hidden: true });
  const showLive = (): void => {
    viewer.show(live);
    fill(what, live && `Live, in ${live.language}`);
  };
  // With 0, the editor follows the typing, and the results the latest submission.
  const choose = async (number: number): Promise<void> => {
    reading?.abort();
    reading = new AbortController();
    [chosen, back.hidden] = [number, !number];
    if (!number) showLive();
    if (!latest) return;
    const [area, redrawArea] = [h("div"), onChange()];
    const until = AbortSignal.any([signal, reading.signal]);
    const failure = await follow<Submission>(`${route}/submissions/${number || latest}`, 700, until, (s) => {
      const label = `Submission ${s.attempt.id}, in ${s.attempt.language}`;
      if (number) viewer.show({ language: s.attempt.language, source: s.source });
      if (number) fill(what, label);
      redrawArea(s, () => fill(area, h("p", { class: "label" }, label), findings(problem, s)));
      return s.complete;
    }).catch(complaint);
    if (!until.aborted) fill(results, failure, area);
  };
  const failure = await follow<Work>(`${route}${routeOf(slug)}`, 500, signal, (work) => {
    [live, title.textContent, time.textContent] = [work.files[0], work.name, timeOf(work)];
    if (!chosen) showLive();
    redraw(work.attempts, () => {
      const show = (a: Attempt): Child => button(`Show ${a.id}`, () => choose(a.id), { class: "plain link" });
      fill(list, attemptsTable(work.attempts, "", show));
      const before = latest;
      latest = work.attempts[0]?.id ?? 0;
      if (!chosen && latest !== before) void choose(0);
    });
  });
  signal.addEventListener("abort", () => viewer.show(undefined));
  const overview = h(
    "div",
    { class: "overview" },
    h("div", { class: "heading" }, title, time),
    quiet(problem.title),
    list,
  );
  const left = tabs("Guest", [
    { label: "Submissions", content: () => overview },
    { label: "Statement", content: () => statement(problem) },
  ]);
  const bench = h("section", { class: "workbench" });
  fill(
    bench,
    h(
      "div",
      { class: "upper" },
      h("div", { class: "bar" }, what, back),
      h("div", { class: "notices" }, failure),
      h("div", { class: "solution" }, viewer.element),
    ),
    splitter(bench, "height", 52),
    h("div", { class: "console" }, results),
  );
  const screen = h("div", { class: "problem" });
  return fill(
    screen,
    h("section", { class: "reading" }, h("div", { class: "bar" }, left.list), left.panel),
    splitter(screen, "width", 42),
    bench,
  );
}

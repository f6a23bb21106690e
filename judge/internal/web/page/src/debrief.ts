// How the latest mock interview went.
import { get, post, routeOf } from "./api";
import { type Child, cells, fill, h, table } from "./dom";
import { capital, minutes } from "./format";
import { complaint, linkTo, output, qualified, quiet, warning } from "./parts";
import { caseDetails } from "./problem/results";
import { inTurn } from "./problem/sync";
import type { Case, Growth, Problem, Result } from "./types";

interface Answer {
  problem: string;
  title?: string;
  seconds: number;
  minutes: number;
  late?: boolean;
  result?: Result & { smallest?: Case };
  growth?: Growth;
  note?: string;
}

interface Debrief {
  used_seconds: number;
  allowed_seconds: number;
  answers: Answer[];
}

/** Only a click ends a mock: a link or the Back button must not. */
let asked = false;

export function askForDebrief(): void {
  asked = true;
  location.hash = "#/debrief";
}

function row({ problem, title, seconds, minutes: usual, result, note }: Answer): Child {
  return h(
    "tr",
    {},
    cells(
      h("a", { href: linkTo(problem) }, title ?? problem),
      [result && qualified(result), note && quiet(capital(note))],
      result && `${result.passed}/${result.total}`,
      result && minutes(seconds),
      usual > 0 && minutes(usual * 60),
    ),
  );
}

async function lesson({ problem, title, late, result, growth }: Answer): Promise<Child> {
  const failed = result?.smallest ?? result?.cases.find((c) => c.verdict !== "AC");
  const parts = [
    late && warning("A file was changed after the time was up. That change was not judged."),
    growth && [growth.time, growth.memory].map((finding) => h("p", {}, capital(finding.sentence))),
    result?.message && output(result.message),
    failed && [
      quiet(result?.smallest ? "A small input that fails:" : ["It fails ", h("code", {}, failed.name), ":"]),
      await get<Problem>(routeOf(problem)).then((p) => caseDetails(p, failed), complaint),
    ],
  ];
  return parts.some(Boolean) && h("section", {}, h("h2", {}, title ?? problem), parts);
}

export function debriefScreen(onEnded: () => unknown): HTMLElement {
  const title = h("h1", {}, "Debrief");
  const sheet = h("div", { class: "sheet debrief" }, title, asked && quiet("Judging your answers on all the cases…"));
  const send = asked ? post : get;
  asked = false;
  const show = async (): Promise<void> => {
    const { debrief } = await inTurn(() => send<{ debrief: Debrief | null }>("/mock/debrief"));
    onEnded();
    if (!debrief) throw new Error("no mock interview has ended yet: `judge mock` begins one");
    const { answers, used_seconds, allowed_seconds } = debrief;
    const solved = answers.filter((a) => a.result?.verdict === "AC").length;
    fill(
      sheet,
      h(
        "div",
        { class: "heading" },
        title,
        quiet(`${solved} of ${answers.length} solved, in ${minutes(used_seconds)} of ${minutes(allowed_seconds)}`),
      ),
      table("topics", ["Problem", "Verdict", "Passed", "Took", "Usual time"], answers.map(row)),
      await Promise.all(answers.map(lesson)),
    );
  };
  show().catch((error) => fill(sheet, title, complaint(error)));
  return sheet;
}

// Ways to mend a pasted problem from a result: settle what is undecided, or change the reference.
import { post, routeOf } from "../api";
import { type Child, fill, h, select, spending } from "../dom";
import { complaint, quiet, sentence } from "../parts";
import type { Case, Problem, Result } from "../types";

type Send = (change: object) => Promise<void>;

/** The code that a result is about. The editor may hold another text by now. */
interface Judged {
  language: string;
  source: string;
}

/** Returns the doubt to put to the learner: the shrunk input, if there is one. */
export function question(result: Result): Case | undefined {
  if (result.verdict !== "UD") return undefined;
  return result.smallest && !result.smallest.clipped ? result.smallest : result.doubts?.[0];
}

function row(...children: Child[]): HTMLElement {
  return h("div", { class: "choice" }, children);
}

function askValid(shown: Case, shrunk: boolean, send: Send): Child {
  const confirm = shrunk ? { confirm_input: shown.input } : { confirm: shown.name };
  const yes = spending("Yes, it is valid", () => send(confirm), { id: "confirm" });
  const heading = h("legend", {}, "Is this input valid?");
  if (shown.doubt?.on_answer) return [heading, row(yes), quiet("If you are not sure, a reference can tell.")];
  const unread = shown.doubt?.unread ?? [];
  const which = select(
    "Unread constraint",
    unread.map((text, i) => [String(i + 1), text]),
  );
  which.hidden = unread.length === 1;
  const rule = h("input", {
    type: "text",
    id: "constraint",
    required: true,
    "aria-label": "The rule that it breaks",
    placeholder: "k <= len(nums)",
  });
  const state = (): unknown => rule.reportValidity() && send({ constraint: rule.value, for: Number(which.value) });
  rule.addEventListener("keydown", (event) => event.key === "Enter" && !event.ctrlKey && !event.metaKey && state());
  return [heading, row(yes, spending("No, it breaks this rule:", state, { id: "state" }), rule, which)];
}

function askAnswers(problem: Problem, several: "any" | "order", send: Send): Child {
  const one = spending("No, only the expected answer", () => send({ answers: "one" }), { id: "one-answer" });
  if (several === "order")
    return [
      h("legend", {}, "Is any order right?"),
      row(
        spending("Yes, any order", () => send({ answers: "any-order" }), { id: "any-order" }),
        one,
      ),
    ];
  return [
    h("legend", {}, "Can an input have several right answers?"),
    quiet(sentence(`If so, finish the checker in \`problems/${problem.slug}/problem.star\`.`)),
    row(one),
  ];
}

function askReference(send: Send, adopt: Child): Child {
  const source = h("textarea", {
    id: "accepted",
    rows: 3,
    required: true,
    spellcheck: "false",
    "aria-label": "An accepted solution",
    placeholder: "Paste any accepted solution, in any language. It stays hidden until you solve the problem.",
  });
  const use = (reference: string): Promise<void> => send({ reference });
  // A paste is sent at once and never drawn, so that it gives nothing away.
  source.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (source.value || !text.trim()) return;
    event.preventDefault();
    void use(text);
  });
  const typed = spending("Use it", () => source.reportValidity() && use(source.value), { id: "use-reference" });
  return [source, row(typed, adopt)];
}

/** shown is the case that the result shows, if any. */
export function settlements(
  problem: Problem,
  result: Result,
  shown: Case | undefined,
  judged: Judged,
  judgeAgain: () => unknown,
): Child {
  const controls = h("fieldset", { class: "settle" });
  const status = h("div", { role: "status" });
  const send: Send = async (change) => {
    controls.disabled = true;
    fill(status, quiet("Writing the cases…"));
    try {
      await post(`${routeOf(problem.slug)}/cases`, change);
      judgeAgain();
    } catch (error) {
      controls.disabled = false;
      fill(status, complaint(error)).scrollIntoView({ block: "nearest" });
    }
  };
  const adopt = (label: string): Child =>
    spending(label, () => send({ language: judged.language, reference: judged.source }), { id: "adopt" });

  const several = shown?.doubt?.several_answers;
  if (several) fill(controls, askAnswers(problem, several, send));
  else if (result.verdict === "UD")
    fill(
      controls,
      shown && askValid(shown, shown === result.smallest, send),
      result.lacks === "reference" &&
        askReference(send, !shown && adopt("The judged code is accepted elsewhere: make it the reference")),
    );
  else if (shown?.verdict === "WA" && shown.answered_by)
    fill(controls, row(adopt("The judged code is right: make it the reference")));
  else if (problem.pasted && result.verdict === "AC" && result.tested === "limits" && !result.lacks)
    fill(controls, row(adopt("The judged code is accepted elsewhere: make it the reference")));
  return controls.hasChildNodes() && [controls, status];
}

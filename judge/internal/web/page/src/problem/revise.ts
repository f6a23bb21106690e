// Ways to mend a pasted problem from a result: settle a doubt, or change the reference.
import { post, routeOf } from "../api";
import { button, type Child, fill, h, select } from "../dom";
import { complaint, quiet } from "../parts";
import type { Case, Coverage, Problem, Result } from "../types";
import type { Solution } from "./solution";

export function settlements(
  problem: Problem,
  result: Result,
  shown: Case | undefined,
  solution: () => Solution | undefined,
  judgeAgain: () => unknown,
): Child {
  const controls = h("fieldset", { class: "settle" });
  const status = h("div", { role: "status" });
  const send = async (change: object): Promise<void> => {
    controls.disabled = true;
    fill(status, quiet("Writing the cases…"));
    try {
      await post<{ coverage?: Coverage }>(`${routeOf(problem.slug)}/cases`, change);
      judgeAgain();
    } catch (error) {
      controls.disabled = false;
      fill(status, complaint(error));
    }
  };
  const adopt = (label: string): Child =>
    button(label, () => send({ language: solution()?.language, reference: solution()?.sync.text }), { id: "adopt" });

  const unread = shown?.doubt?.unread;
  if (shown && unread) {
    const which = select(
      "Unread constraint",
      unread.map((text, i) => [String(i + 1), text]),
    );
    which.hidden = unread.length === 1;
    const check = h("input", {
      type: "text",
      id: "constraint",
      "aria-label": "Constraint",
      placeholder: "k <= len(nums)",
    });
    fill(
      controls,
      button("This input is valid", () => send({ confirm: shown.name }), { id: "confirm" }),
    );
    if (!shown.doubt?.on_answer)
      controls.append(
        h("span", { class: "quiet" }, "or"),
        which,
        check,
        button("State the constraint", () => send({ constraint: check.value, for: Number(which.value) }), {
          id: "state",
        }),
      );
  } else if (shown?.verdict === "WA" && shown.answered_by && !shown.doubt) {
    fill(controls, adopt("Mine is right: make it the reference"));
  } else if (!shown && problem.pasted && result.verdict === "AC" && result.tested !== "full") {
    fill(controls, adopt("Mine is accepted elsewhere: make it the reference"));
  }
  return controls.hasChildNodes() && [controls, status];
}

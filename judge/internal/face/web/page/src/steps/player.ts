// Plays a trace: the controls, a sentence for each step, and the counts.
import { button, type Child, fill, h, select } from "../dom";
import { capital, count, longNumber } from "../format";
import { bind } from "../keys";
import { output, quiet, warning } from "../parts";
import type { StepKind, Trace } from "../types";
import { memoTable } from "./memo";
import { type Span, timeline } from "./timeline";
import { callTree } from "./tree";

function narrate(kind: StepKind, call: Span): Child {
  const words = {
    compute: " has to be worked out.",
    cache: " goes into the memo.",
    reuse: " comes from the memo, with no work.",
    return: " is handed back, and not kept.",
  }[kind];
  return [
    h("span", { class: "kind", "data-kind": kind }, kind),
    h("span", {}, h("code", {}, kind === "compute" ? call.label : `${call.label} = ${call.value}`), words),
  ];
}

function counts({ counts: c, output: answer, failure }: Trace): Child {
  const tile = (id: string, label: string, figure: string): Child =>
    h("div", { class: "tile" }, h("span", { class: "label" }, label), h("span", { class: "figure", id }, figure));
  const calls = (digits: string): string => (c.complete ? "" : "≥ ") + longNumber(digits);
  return h(
    "div",
    { class: "tiles" },
    tile("with-memo", c.cached ? "Calls with the memo" : "Calls, with no memo", calls(String(c.with_memo))),
    c.cached > 0 && tile("without-memo", "Calls without it", calls(c.without_memo)),
    c.complete && !failure && tile("answer", "Answer", answer.trim().slice(0, 200)),
  );
}

function remarks(trace: Trace): Child {
  const { steps, complete } = trace.counts;
  return [
    trace.failure && warning(`The run failed: ${trace.failure}.`),
    !complete
      ? warning(`${trace.endless ?? "The run was too long to follow to its end. Try a smaller input"}.`)
      : steps > trace.steps.length &&
        warning(`Only the first of ${count(steps, "step")} are shown. The counts cover them all.`),
    trace.stderr && h("details", { open: Boolean(trace.failure) }, h("summary", {}, "Printed"), output(trace.stderr)),
  ];
}

/** board is the game to play, where the problem has one. */
export function player(trace: Trace, board: HTMLElement | false, signal: AbortSignal): Child {
  if (!trace.steps.length)
    return [quiet("No recursive or cached function ran, so there are no steps."), remarks(trace), board];
  const spans = timeline(trace);
  const [tree, memo] = [callTree(trace, spans, Boolean(board)), memoTable(trace, spans, Boolean(board))];
  const last = trace.steps.length - 1;
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step" });
  const speed = select(
    "Speed",
    [
      ["1200", "Slow"],
      ["600", "Normal"],
      ["120", "Fast"],
    ],
    "600",
  );
  const [position, story] = [
    h("span", { class: "quiet", id: "position" }),
    h("p", { class: "story", "aria-live": "polite" }),
  ];
  let [at, timer] = [0, 0];

  const show = (step: number): void => {
    at = Math.min(Math.max(step, 0), last);
    const { kind, call } = trace.steps[at] ?? {};
    const current = spans[call ?? 0];
    if (!kind || !current) return;
    slider.value = String(at);
    fill(position, `${at + 1} / ${last + 1}`);
    fill(story, narrate(kind, current));
    tree.show(at, current);
    memo.show(at, current);
  };
  const pause = (): void => {
    clearTimeout(timer);
    timer = 0;
    play.textContent = "Play";
  };
  const advance = (): void => {
    show(at === last ? 0 : at + 1);
    play.textContent = "Pause";
    timer = setTimeout(advance, Number(speed.value));
    if (at === last) pause();
  };
  const go = (step: number): void => {
    pause();
    show(step);
  };
  const toggle = (): void => (timer ? pause() : advance());
  const play = button("Play", toggle, { id: "play", class: "primary", title: "Space" });
  const jump = (name: string, to: () => number, key: string): Child =>
    button(capital(name), () => go(to()), { id: name, title: key });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  bind(signal, {
    ArrowLeft: () => go(at - 1),
    ArrowRight: () => go(at + 1),
    Home: () => go(0),
    End: () => go(last),
    " ": toggle,
  });
  signal.addEventListener("abort", pause);
  show(0);
  queueMicrotask(() => show(at)); // now on the page, it can scroll to the root

  const legend = h(
    "span",
    { class: "kinds" },
    ["compute", "cache", "reuse"].map((kind) => h("span", { class: "kind", "data-kind": kind }, kind)),
  );
  return [
    h(
      "div",
      { class: "transport" },
      play,
      jump("back", () => at - 1, "←"),
      jump("forward", () => at + 1, "→"),
      jump("end", () => last, "End"),
      slider,
      position,
      speed,
    ),
    story,
    h(
      "div",
      { class: "panes" },
      h("section", { class: "card" }, h("h2", {}, "Call tree", legend), tree.element),
      h(
        "div",
        { class: "side" },
        counts(trace),
        remarks(trace),
        h("section", { class: "card" }, h("h2", {}, "Memo"), memo.element),
        board,
      ),
    ),
  ];
}

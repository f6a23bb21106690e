// The right-hand side: the choice of language, the open file, and the console below it.
import { post, routeOf } from "../api";
import { button, fill, h, select } from "../dom";
import { bind } from "../keys";
import { complaint, warning } from "../parts";
import type { Problem, Workspace } from "../types";
import { Clock } from "./clock";
import { Console } from "./console";
import { Solution } from "./solution";
import { splitter } from "./splitter";
import { inTurn } from "./sync";

export class Workbench {
  readonly element = h("section", { class: "workbench" });
  private readonly status = h("span", { class: "grow" });
  private readonly host = h("div", { class: "host" });
  private readonly notices = h("div", { class: "notices" });
  private readonly picker: HTMLSelectElement;
  private readonly clock: Clock;
  private readonly console: Console;
  private solution: Solution | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly workspace: Workspace,
    private readonly signal: AbortSignal,
    onJudged: () => void,
  ) {
    const installed = workspace.languages.filter((l) => l.installed);
    const first = workspace.language ?? (installed.find((l) => l.first_choice) ?? installed[0])?.id;
    this.picker = select(
      "Language",
      workspace.languages.map((l) => [l.id, l.installed ? l.name : `${l.name} (not installed)`]),
      first,
    );
    this.picker.addEventListener("change", () => this.open().then(() => this.clock.send("read", this.picker.value)));

    const review = button("Review", () => this.review(), {
      class: "plain",
      id: "review",
      hidden: true,
      title: "Solve it again from the starter. Your solution is kept.",
    });
    const reset = button("Reset", () => this.solution?.sync.replace(this.solution.sync.file.starter), {
      class: "plain",
      id: "reset",
      title: "Go back to the starter. Your text is kept.",
    });
    this.clock = new Clock(problem, signal, (solved) => {
      review.hidden = !solved;
    });
    this.console = new Console(
      problem,
      signal,
      () => this.solution,
      () => {
        void this.clock.send("read");
        onJudged();
      },
    );
    fill(
      this.element,
      h(
        "div",
        { class: "upper" },
        h("div", { class: "bar" }, this.picker, this.status, this.clock.element, review, reset),
        this.notices,
        this.host,
      ),
      splitter(this.element, "height", 52),
      this.console.element,
    );
    bind(signal, { e: () => this.solution?.editor?.focus(), "Mod+s": () => this.solution?.sync.sync() });
    signal.addEventListener("abort", () => this.solution?.close());
    void this.clock.send("read");
  }

  /** Opens the file of the language that the picker shows. */
  async open(): Promise<void> {
    const { value } = this.picker;
    const language = this.workspace.languages.find((l) => l.id === value);
    this.solution?.close();
    this.solution = undefined;
    this.console.clear();
    fill(this.status);
    fill(this.notices, !language?.installed && warning(language?.detail));
    this.picker.title = language?.detail ?? "";
    if (!language) return;
    try {
      const solution = await Solution.open(this.workspace.root, this.problem.slug, language, () =>
        this.clock.working(value),
      );
      if (this.signal.aborted || this.picker.value !== value || this.solution) return solution.close();
      this.solution = solution;
      fill(this.status, solution.status);
      fill(this.host, solution.element);
    } catch (error) {
      fill(this.host, complaint(error));
    }
  }

  /** Puts an old attempt in the editor. */
  async restore(language: string, source: string): Promise<void> {
    if (!this.workspace.languages.some((l) => l.id === language)) return;
    if (this.picker.value !== language) {
      this.picker.value = language;
      await this.open();
    }
    await this.solution?.sync.replace(source);
  }

  private async review(): Promise<void> {
    if (!this.solution) return;
    const { sync, language } = this.solution;
    try {
      await sync.sync();
      if (sync.unsaved) return; // its notice says why
      sync.kept = (
        await inTurn(() => post<{ kept: string }>(`${routeOf(this.problem.slug)}/review`, { language }))
      ).kept;
      this.console.clear();
      await Promise.all([sync.sync(), this.clock.send("start")]);
    } catch (error) {
      fill(this.notices, complaint(error));
    }
  }
}

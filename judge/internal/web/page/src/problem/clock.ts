// The problem's timer. The history owns it, so the terminal shows the same time.
import { post, routeOf } from "../api";
import { button, set } from "../dom";
import type { Problem } from "../types";

interface Reading {
  state: "new" | "running" | "paused" | "solved";
  elapsed_ms: number;
}

export class Clock {
  readonly element = button("0:00", () => this.send(this.reading.state === "running" ? "pause" : "start"), {
    id: "clock",
    class: "plain",
  });
  private reading: Reading = { state: "new", elapsed_ms: 0 };
  private readAt = 0;
  private workedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly problem: Problem,
    signal: AbortSignal,
    private readonly onSolved: (solved: boolean) => void,
  ) {
    const ticking = setInterval(() => this.render(), 500);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      // A clock that the terminal started is not this page's to stop.
      if (this.workedAt >= 0) void this.send("pause");
    });
  }

  /** Notes typing: it starts the clock, and shows the history that the learner is still there. */
  working(language: string): void {
    if (performance.now() - this.workedAt > 60_000) void this.send("start", language);
  }

  async send(action: "start" | "pause" | "read", language?: string): Promise<void> {
    if (action !== "read") this.workedAt = action === "start" ? performance.now() : Number.NEGATIVE_INFINITY;
    try {
      this.reading = await post<Reading>(`${routeOf(this.problem.slug)}/clock`, { action, language });
    } catch {
      return; // the statement and the results report a history that fails
    }
    this.readAt = performance.now();
    this.onSolved(this.reading.state === "solved");
    this.render();
  }

  private render(): void {
    const { state, elapsed_ms } = this.reading;
    const seconds = Math.floor((elapsed_ms + (state === "running" ? performance.now() - this.readAt : 0)) / 1000);
    const title = {
      new: "Start the timer",
      running: "Pause the timer",
      paused: "Resume the timer",
      solved: "The time you took",
    }[state];
    const over = this.problem.minutes > 0 && seconds > this.problem.minutes * 60;
    this.element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    set(this.element, { title, "data-state": state, "data-over": over });
  }
}

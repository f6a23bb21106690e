// Intervals, as bars over a number line.
import { type Child, svg } from "../dom";
import { canvas, line } from "./drawing";

export type Interval = [start: number, end: number];

const [length, lane, letter] = [190, 11, 7.3];

export function isInterval(value: unknown): value is Interval {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite) && value[0] <= value[1];
}

export function isIntervals(value: unknown): value is Interval[] {
  return Array.isArray(value) && value.length <= 16 && value.every(isInterval);
}

/** The line also covers the intervals of `scale`, so that an answer lines up with its input. */
export function numberLine(intervals: Interval[], marked: Interval[], scale: Interval[]): Child {
  const drawn = [...intervals, ...marked];
  if (!drawn.length) return null;
  const all = [...drawn, ...scale].flat();
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const half = (n: number): number => (String(n).length * letter) / 2;
  const margin = Math.max(half(least), half(most)) + 2;
  const xOf = (n: number): number => margin + ((n - least) / (most - least || 1)) * length;

  // Those that touch take different lanes: whether they meet is what these problems ask.
  const ends: number[] = [];
  const bars = drawn
    .toSorted((a, b) => a[0] - b[0])
    .map((interval) => {
      const [from, to] = [xOf(interval[0]), xOf(interval[1])];
      const free = ends.findIndex((end) => end + 4 < from);
      const row = free < 0 ? ends.length : free;
      ends[row] = to;
      return svg(
        "rect",
        {
          class: marked.includes(interval) ? "interval new" : "interval",
          x: from - 1,
          y: 1 + row * lane,
          width: to - from + 2,
          height: lane - 4,
          rx: 2,
        },
        svg("title", {}, JSON.stringify(interval)),
      );
    });
  const axis = ends.length * lane + 4;
  const points = [...new Set(drawn.flat())].sort((a, b) => a - b);
  const labelled: number[] = [];
  for (const n of [...points.slice(-1), ...points]) {
    if (labelled.every((other) => Math.abs(xOf(n) - xOf(other)) > half(n) + half(other) + 2)) labelled.push(n);
  }
  return canvas(
    "number line",
    length + 2 * margin,
    axis + 20,
    bars,
    line([margin, axis], [margin + length, axis]),
    points.map((n) => line([xOf(n), axis - 3], [xOf(n), axis + 3])),
    labelled.sort((a, b) => a - b).map((n) => svg("text", { x: xOf(n), y: axis + 12 }, String(n))),
  );
}

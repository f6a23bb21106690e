// A list of edges, as a graph whose nodes stand in a ring.
import { type Child, svg } from "../dom";
import { arrow, canvas, line, node, type Point, ring, tall, widthFor } from "./drawing";

/** Which way an edge [a, b] leads. */
export type Direction = "both" | "forward" | "backward";

type Edge = [from: number, to: number, weight?: number];

function isEdge(row: unknown): row is Edge {
  return Array.isArray(row) && [2, 3].includes(row.length) && row.every(Number.isFinite);
}

/** Adds the nodes that no edge names, where the edges show whether the count starts from 0 or 1. */
function nodesOf(edges: Edge[], count: number, fromZero: boolean): number[] {
  const named = edges.flatMap((edge) => [edge[0], edge[1]]);
  const first = fromZero || named.includes(0) ? 0 : named.includes(count) ? 1 : undefined;
  const rest = first === undefined ? [] : Array.from({ length: Math.min(count, 100) }, (_, i) => first + i);
  return [...new Set([...named, ...rest])].sort((a, b) => a - b);
}

function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

/** count is the number of nodes, or 0 if the input does not give it. */
export function edgeGraph(rows: unknown, direction: Direction, count: number, fromZero: boolean): Child {
  if (!Array.isArray(rows) || rows.length > 30 || !rows.every(isEdge)) return null;
  const nodes = nodesOf(rows, count, fromZero);
  if (!nodes.length || nodes.length > 12) return null;
  const wide = widthFor(nodes);
  const weighted = rows.some((row) => row.length > 2);
  const places = ring(nodes.length, (weighted ? 38 : 22) + 6 * nodes.length, [wide / 2 + 6, tall / 2 + 12]);
  const at = (n: number): Point => places[nodes.indexOf(n)] ?? [0, 0];

  const edges = rows.map(([a, b, weight]): Child[] => {
    const [from, to] = direction === "backward" ? [at(b), at(a)] : [at(a), at(b)];
    const label = ([x, y]: Point): Child => weight !== undefined && svg("text", { x, y, class: "weight" }, `${weight}`);
    if (a === b) return [svg("path", { d: `M${from[0] - 6} ${from[1] - 10}c-8 -17 20 -17 12 0` }), null];
    // Off the middle, where the diagonals cross.
    if (direction === "both") return [line(from, to), label(between(from, to, 0.4))];
    // Arrows both ways between two nodes bend apart.
    const span = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const swerve = rows.some((other) => other[0] === b && other[1] === a) ? 20 / span : 0;
    const [x, y] = between(from, to, 0.5);
    const bend: Point = [x + (to[1] - from[1]) * swerve, y - (to[0] - from[0]) * swerve];
    const tip = between(to, bend, (wide / 2 + 1) / Math.hypot(to[0] - bend[0], to[1] - bend[1]));
    return [arrow(from, tip, "edge", bend), label(between(between(from, bend, 0.4), between(bend, to, 0.4), 0.4))];
  });
  return canvas(
    direction === "both" ? "graph" : "directed graph",
    Math.max(...places.map(([x]) => x)) + wide / 2 + 6,
    Math.max(...places.map(([, y]) => y)) + tall / 2 + 6,
    edges.map(([stroke]) => stroke),
    edges.map(([, weight]) => weight),
    nodes.map((n) => node(n, at(n), wide, tall / 2)),
  );
}

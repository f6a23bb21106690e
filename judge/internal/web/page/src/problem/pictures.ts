// Drawings of trees, linked lists and grids that are small enough to take in.
import { type Child, h, svg } from "../dom";

type Item = number | string | boolean | null;

const tall = 24;

function isItems(value: unknown, most: number): value is Item[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.length <= most &&
    value.every((item) => item === null || typeof item !== "object")
  );
}

function widthFor(items: Item[]): number {
  return Math.max(tall, ...items.map((item) => (item === null ? 0 : String(item).length * 7.3 + 10)));
}

function node(item: Item, x: number, y: number, wide: number, round: number): Child {
  return [
    svg("rect", { x: x - wide / 2, y: y - tall / 2, width: wide, height: tall, rx: round }),
    svg("text", { x, y }, String(item)),
  ];
}

function canvas(label: string, width: number, height: number, ...shapes: Child[]): Child {
  return h("div", { class: "picture" }, svg("svg", { role: "img", "aria-label": label, width, height }, shapes));
}

/** Items are in level order. A node's column is its place in an in-order walk. */
function tree(items: Item[]): Child {
  if (items[0] === null) return null;
  const firstChild = new Map<number, number>();
  items.forEach((item, i) => {
    if (item !== null) firstChild.set(i, 1 + 2 * firstChild.size);
  });
  const wide = widthFor(items);
  const edges: Child[] = [];
  const nodes: Child[] = [];
  let [right, bottom] = [wide / 2 + 1, 0];
  const place = (i: number, y: number): number | undefined => {
    const child = firstChild.get(i);
    if (child === undefined) return undefined;
    const before = child > i ? place(child, y + 38) : undefined;
    const x = right;
    [right, bottom] = [right + wide * 0.85, Math.max(bottom, y)];
    for (const end of [before, child > i ? place(child + 1, y + 38) : undefined]) {
      if (end !== undefined) edges.push(svg("line", { x1: x, y1: y, x2: end, y2: y + 38 }));
    }
    nodes.push(node(items[i] ?? null, x, y, wide, tall / 2));
    return x;
  };
  place(0, tall / 2 + 1);
  return canvas("tree", right, bottom + tall / 2 + 1, edges, nodes);
}

function list(items: Item[], cycle: number): Child {
  const wide = widthFor(items);
  const x = (i: number): number => wide / 2 + 1 + i * (wide + 20);
  const [y, last] = [tall / 2 + 1, items.length - 1];
  const loops = cycle >= 0 && cycle <= last;
  return canvas(
    "linked list",
    x(last) + wide / 2 + 12,
    tall + (loops ? 18 : 2),
    items.map((item, i) => [
      i < last && svg("path", { d: `M${x(i) + wide / 2} ${y}h18m-4 -3l4 3l-4 3` }),
      node(item, x(i), y, wide, 4),
    ]),
    loops && svg("path", { d: `M${x(last) + wide / 2} ${y}h9V${tall + 15}H${x(cycle)}v-12m-3 4l3 -4l3 4` }),
  );
}

function grid(rows: unknown): Child {
  if (
    !Array.isArray(rows) ||
    rows.length > 20 ||
    !rows.every((row) => isItems(row, 24) && row.length === rows[0].length)
  )
    return null;
  const items: Item[] = rows.flat();
  const binary = items.every((item) => /^[01]$/.test(String(item)));
  // Rows of two numbers are more often pairs than a board.
  if (!items.length || (rows[0].length <= 2 && typeof items[0] === "number" && rows.length !== rows[0].length))
    return null;
  const cell = (item: Item): Child => h("td", { class: binary && String(item) === "1" && "filled" }, String(item));
  return h(
    "div",
    { class: "picture" },
    h(
      "table",
      { class: "grid", "aria-label": "grid" },
      rows.map((row: Item[]) => h("tr", {}, row.map(cell))),
    ),
  );
}

/** Draws a value of a type, given as JSON. cycle is where a list's tail links to. */
export function picture(type: string, text: string, cycle = -1): Child {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return null; // a wrong answer may be anything
  }
  if (type === "TreeNode" && isItems(value, 63)) return tree(value);
  if (type === "ListNode" && isItems(value, 24)) return list(value, cycle);
  return /^(int|char|bool)\[\]\[\]$/.test(type) ? grid(value) : null;
}

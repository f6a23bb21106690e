// Drawings of linked lists.
import { type Child, svg } from "../dom";
import { arrow, canvas, type Item, isItems, node, type Point, tall, widthFor } from "./drawing";

const gap = 20;

function column(i: number, wide: number): number {
  return wide / 2 + 1 + i * (wide + gap);
}

/** A row of nodes from a column on. mark gives the words above the node at an index, if it is marked. */
function chain(items: Item[], wide: number, from: number, y: number, mark?: (i: number) => string | undefined): Child {
  return items.map((item, i) => {
    const x = column(from + i, wide);
    return [
      i < items.length - 1 && arrow([x + wide / 2, y], [x + wide / 2 + gap - 2, y]),
      node(item, [x, y], wide, 4, mark?.(i)),
    ];
  });
}

/** cycle is the index that the tail links to. */
export function list(items: Item[], cycle: number, mark: (i: number) => string | undefined): Child {
  const wide = widthFor(items);
  const y = tall / 2 + (items.some((_, i) => mark(i)) ? 17 : 1);
  const end = column(items.length - 1, wide) + wide / 2;
  const loops = cycle >= 0 && cycle < items.length;
  return canvas(
    "linked list",
    end + 12,
    y + tall / 2 + (loops ? 17 : 1),
    chain(items, wide, 0, y, mark),
    loops && svg("path", { d: `M${end} ${y}h9v${tall / 2 + 14}H${column(cycle, wide)}v-12m-3 4l3 -4l3 4` }),
  );
}

/** Each pair is a value and the index of its random node. Pointers ahead arch above, and those back below. */
export function randomList(pairs: unknown): Child {
  if (!Array.isArray(pairs) || !pairs.length || pairs.length > 16) return null;
  const fits = (to: Item | undefined): boolean => to === null || (typeof to === "number" && to in pairs);
  if (!pairs.every((pair) => isItems(pair, 2) && fits(pair[1]))) return null;
  const items: Item[] = pairs.map(([value]) => value);
  const wide = widthFor(items);
  const rise = (span: number): number => 12 + 5 * Math.abs(span);
  const room = (side: number): number =>
    Math.max(1, ...pairs.map(([, to], i) => (to !== null && (to > i ? -1 : 1) === side ? rise(to - i) + 2 : 0)));
  const y = room(-1) + tall / 2;
  const pointers = pairs.map(([, to], i) => {
    if (to === null) return null;
    const side = to > i ? -1 : 1;
    const [from, end, edge] = [column(i, wide) - 6 * side, column(to, wide) + 6 * side, y + (side * tall) / 2];
    return arrow([from, edge], [end, edge + side], "pointer", [(from + end) / 2, edge + 2 * side * rise(to - i)]);
  });
  const width = column(items.length - 1, wide) + wide / 2 + 2;
  return canvas("list with random pointers", width, y + tall / 2 + room(1), chain(items, wide, 0, y), pointers);
}

export interface Branch {
  name: string;
  items: Item[];
  /** The index from which it shares its nodes with the other list. */
  skip: number;
}

/** Two lists and the end that they share, whose first node is marked if found. */
export function meeting(branches: Branch[], found: boolean): Child {
  const wide = widthFor(branches.flatMap(({ items }) => items));
  const shared = branches[0]?.items.slice(branches[0].skip) ?? [];
  const margin = Math.ceil((Math.max(...branches.map(({ name }) => name.length)) * 7.3 + gap + 4) / (wide + gap));
  const joint = margin + Math.max(...branches.map(({ skip }) => skip));
  const middle = tall / 2 + 18;
  const own = branches.map(({ name, items, skip }, row) => {
    const y = tall / 2 + 1 + 34 * row;
    const to: Point = [column(joint, wide) - wide / 2 - 2, middle + (row ? 5 : -5)];
    return [
      svg("text", { x: column(joint - skip, wide) - wide / 2 - gap - 2, y, class: "name before" }, name),
      chain(items.slice(0, skip), wide, joint - skip, y),
      skip > 0 &&
        arrow([column(joint - skip, wide) - wide / 2 - gap + 2, y], [column(joint - skip, wide) - wide / 2 - 2, y]),
      shared.length > 0 && arrow([column(joint - 1, wide) + wide / 2, y], to),
    ];
  });
  return canvas(
    "lists that meet",
    column(joint + shared.length, wide) - wide / 2,
    tall + 36,
    own,
    chain(shared, wide, joint, middle, (i) => (found && i === 0 ? "" : undefined)),
  );
}

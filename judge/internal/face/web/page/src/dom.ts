// Builds elements. A string is always a text node, never markup.

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function nodes(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child ? [child] : []));
}

export function fill<T extends Element>(element: T, ...children: Child[]): T {
  element.replaceChildren(...nodes(children));
  return element;
}

export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(set(document.createElement(tag), attributes), children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

export function button(label: Child, act: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** A button that spends something, and so acts once for a double-click, and not again until it is done. */
export function spending(label: Child, act: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  let busy = false;
  element.addEventListener("click", async (event) => {
    if (busy || event.detail > 1) return;
    busy = true;
    try {
      await act();
    } finally {
      busy = false;
    }
  });
  return element;
}

export function select(label: string, options: [value: string, text: string][], value = ""): HTMLSelectElement {
  return h(
    "select",
    { "aria-label": label },
    options.map(([id, text]) => h("option", { value: id, selected: id === value }, text)),
  );
}

export function table(name: string, head: string[], rows: Child): HTMLTableElement {
  return h(
    "table",
    { class: name },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", {}, rows),
  );
}

export function cells(...contents: Child[]): HTMLElement[] {
  return contents.map((content) => h("td", {}, content));
}

/** Scrolls a box, and nothing around it, until an element inside it is in view. */
export function reveal(box: Element, element: Element): void {
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  const margin = 40;
  box.scrollLeft += Math.min(inner.left - outer.left - margin, 0) || Math.max(inner.right - outer.right + margin, 0);
  box.scrollTop += Math.min(inner.top - outer.top - margin, 0) || Math.max(inner.bottom - outer.bottom + margin, 0);
}

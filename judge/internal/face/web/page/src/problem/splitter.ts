// The handle between two panes, for the pointer and the arrow keys.
import { h, set } from "../dom";
import { recall, remember } from "../storage";

/** Keeps the first pane's share, in percent, in the box's --split-width or --split-height. */
export function splitter(box: HTMLElement, side: "width" | "height", share: number): HTMLElement {
  const across = side === "width";
  const handle = h("div", {
    class: `splitter ${side}`,
    role: "separator",
    tabindex: 0,
    "aria-label": "Resize",
    "aria-orientation": across ? "vertical" : "horizontal",
  });
  const place = (percent: number): void => {
    share = Math.min(Math.max(percent, 20), 80);
    box.style.setProperty(`--split-${side}`, `${share}%`);
    set(handle, { "aria-valuenow": Math.round(share) });
    remember(`split-${side}`, share);
  };
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const area = box.getBoundingClientRect();
    place((100 * (across ? event.clientX - area.left : event.clientY - area.top)) / area[side]);
  });
  handle.addEventListener("keydown", (event) => {
    place(share + ({ ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[event.key] ?? 0));
  });
  place(recall<number>(`split-${side}`) ?? share);
  return handle;
}

// Whether a guest's time is up. It never is for a learner.
let over = false;
const changes = new EventTarget();

export function isTimeUp(): boolean {
  return over;
}

export function setTimeUp(now: boolean): void {
  if (now === over) return;
  over = now;
  changes.dispatchEvent(new Event("change"));
}

/** Calls back now, and whenever the time runs out or more is given. */
export function followTime(show: (over: boolean) => unknown, signal?: AbortSignal): void {
  changes.addEventListener("change", () => show(over), { signal });
  show(over);
}

/** Disables a button while the time is up. */
export function inTime(button: HTMLButtonElement, signal?: AbortSignal): HTMLButtonElement {
  followTime((over) => button.toggleAttribute("disabled", over), signal);
  return button;
}

// The browser's storage, which may be full or switched off.

/** sessionStorage lasts as long as the tab. */
type Store = "localStorage" | "sessionStorage";

export function recall<T>(key: string, store: Store = "localStorage"): T | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or with undefined removes it, and reports whether that worked. */
export function remember(key: string, value: unknown, store: Store = "localStorage"): boolean {
  try {
    if (value === undefined) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

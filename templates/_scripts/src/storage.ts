// The browser's storage may be full or forbidden, and may hold anything.

type Key = readonly string[];

function nameOf(key: Key): string {
  return JSON.stringify(["duipai", ...key]);
}

export function recall(key: Key): unknown {
  try {
    return JSON.parse(localStorage.getItem(nameOf(key)) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value, or forgets it if it is null. Reports whether that worked. */
export function keep(key: Key, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

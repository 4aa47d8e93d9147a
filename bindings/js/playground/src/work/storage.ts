// JSON in the browser's storage, which may be forbidden, full or damaged.

const PREFIX = "wgslc-playground/";
type Area = "localStorage" | "sessionStorage";

export function read(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function write(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  if (read(key) !== null) localStorage.removeItem(PREFIX + key);
}

export function keys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

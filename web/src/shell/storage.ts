/** What this browser remembers. Storage may be full or forbidden; then memory has to do. */
import { effect, type Signal, signal } from "@preact/signals";

const unsaved = new Map<string, unknown>();
// Several servers may share one origin, under different prefixes.
const fullKey = (key: string): string => `dayjob${new URL(document.baseURI).pathname}${key}`;

export function recall<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) as T) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(fullKey(key)) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(fullKey(key));
    else localStorage.setItem(fullKey(key), JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function preference<T>(key: string, fallback: T): Signal<T> {
  const value = signal(recall(key, fallback));
  effect(() => remember(key, value.value === fallback ? undefined : value.value));
  return value;
}

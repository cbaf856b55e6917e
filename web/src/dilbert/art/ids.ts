/** Steady choices from a pack's ids. */

/** An id may be any word, such as "constructor". */
export const lookUp = <T>(table: Record<string, T>, id: string): T | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** A number below `count`. Each `purpose` gives one that is independent of the others. */
export function numberFor(id: string, purpose: string, count: number): number {
  let hash = 1;
  for (const letter of id + purpose) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) % count;
}

export const choose = <T>(id: string, purpose: string, options: readonly T[]): T =>
  options[numberFor(id, purpose, options.length)] as T;

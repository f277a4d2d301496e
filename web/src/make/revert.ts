// Taking back one change in a book, and leaving those that came after it.

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isTable = (value: unknown): value is Record<string, unknown> => value instanceof Object && !Array.isArray(value);
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export function reverted(before: unknown, after: unknown, now: unknown): unknown {
  if (isSame(before, after)) return now;
  if (isSame(after, now)) return before;
  if (isTable(before) && isTable(after) && isTable(now)) {
    const keys = Object.keys({ ...before, ...after, ...now });
    return Object.fromEntries(keys.map((key) => [key, reverted(before[key], after[key], now[key])]));
  }
  // An address leaves out a list that is empty.
  const [old = [], then = [], present = []] = [before, after, now];
  if (!isList(old) || !isList(then) || !isList(present) || !(isList(before) || isList(after))) return before;
  if (old.length === then.length && then.length === present.length)
    return present.map((item, n) => reverted(old[n], then[n], item));
  const at = Math.max(
    0,
    [...old, undefined].findIndex((item, n) => !isSame(item, then[n])),
  );
  const more = old.length - then.length;
  const [longer, shorter] = more > 0 ? [old, then] : [then, old];
  if (!isSame(longer.toSpliced(at, Math.abs(more)), shorter)) return before;
  return more > 0 ? present.toSpliced(at, 0, ...old.slice(at, at + more)) : present.toSpliced(at, -more);
}

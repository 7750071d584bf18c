/** A phase, and the value there. */
export type Key = readonly [number, number];

/** A smooth curve through keys that never overshoots them, so a hand or a foot held between two keys stays put. */
export function curve(keys: readonly Key[], phase: number): number {
  const next = keys.findIndex(([at]) => at > phase);
  if (next === 0) return keys[0][1];
  if (next < 0) return keys[keys.length - 1][1];
  const [start, from] = keys[next - 1];
  const [end, to] = keys[next];
  const span = end - start;
  const t = (phase - start) / span;
  const eased = from + (to - from) * t * t * (3 - 2 * t);
  return eased + span * t * (1 - t) * (slopeAt(keys, next - 1) * (1 - t) - slopeAt(keys, next) * t);
}

/** The harmonic mean of the slopes on either side; flat at the ends and at turning points. */
function slopeAt(keys: readonly Key[], index: number): number {
  if (index === 0 || index === keys.length - 1) return 0;
  const slope = (a: Key, b: Key): number => (b[1] - a[1]) / (b[0] - a[0]);
  const before = slope(keys[index - 1], keys[index]);
  const after = slope(keys[index], keys[index + 1]);
  return before * after > 0 ? (2 * before * after) / (before + after) : 0;
}

/** A sine that repeats each time `cycles` grows by one. */
export function wave(cycles: number): number {
  return Math.sin(2 * Math.PI * cycles);
}

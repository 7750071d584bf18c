import { closest, distance } from 'fastest-levenshtein';
import type { LevelError } from 'hotfoot/levels';

const MOST_SLIPS = 2;

/** Text without line breaks or control characters, which a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/\s*[\p{Cc}\p{Zl}\p{Zp}]+\s*/gu, ' ').trim();
}

/** Advice about a level file gains the options that this command has for it. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { advice = [] }: Error & Partial<Pick<LevelError, 'advice'>> = error;
  const flags = advice.map(({ option, value = '' }) => `--${option} ${value}`.trim());
  return flags.length > 0 ? error.message.replace(/\.?$/, ` (${flags.join(', ')}).`) : error.message;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** The command or option that was most likely meant. */
export function closestName(written: string, names: readonly string[]): string | undefined {
  const nearest = closest(written.toLowerCase(), names);
  return distance(written.toLowerCase(), nearest) <= MOST_SLIPS ? nearest : undefined;
}

import { distance } from 'fastest-levenshtein';

const MOST_SLIPS = 2;

/** The word that was most likely meant, if any is within a slip or two of what was written. */
export function closestWord(written: string, words: readonly string[]): string | undefined {
  const slipsTo = (word: string): number => distance(written.trim().toLowerCase(), word.toLowerCase());
  return words.filter((word) => slipsTo(word) <= MOST_SLIPS).sort((a, b) => slipsTo(a) - slipsTo(b))[0];
}

/** A whole number with commas, for messages. */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

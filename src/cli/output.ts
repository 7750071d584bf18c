import type { Vec3 } from 'hotfoot/math';
import { oneLine } from './text.ts';

const DECIMALS = 5;

/** Prints a line of results. However long, it is flushed before the command exits. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Prints an error or a warning, on one line and apart from the results. */
export function complain(message: string): void {
  process.stderr.write(`hotfoot: ${oneLine(message)}\n`);
}

/** A position as `--from` and `--to` take it. */
export function formatPoint({ x, y, z }: Vec3): string {
  return [x, y, z].map((coordinate) => Number(coordinate.toFixed(2))).join(',');
}

export function toJson(value: object): string {
  return JSON.stringify(value, (_, field) => (typeof field === 'number' ? Number(field.toFixed(DECIMALS)) : field));
}

/** Waits until a pipe has taken all that was printed. */
export async function flush(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write('', resolve));
}

import { setTimeout } from 'node:timers/promises';

/** The engine holds on to what was last in use until its task, and any compiling of it, has ended. */
const LETTING_GO_MS = 100;

export function timeMs(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function timeAsyncMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of each piece of work. They take turns, so that noise hits all alike, after one turn to warm up. */
export function medianMsInTurn(rounds: number, ...works: Array<() => void>): number[] {
  const times = Array.from({ length: rounds + 1 }, () => works.map(timeMs)).slice(1);
  return works.map((_, index) => median(times.map((round) => round[index])));
}

/** `share` runs from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The least and the greatest. */
export function spreadOf(values: readonly number[]): [number, number] {
  return [Math.min(...values), Math.max(...values)];
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

/** The bytes in objects and typed arrays that are still in use. */
export async function liveBytes(): Promise<number> {
  await setTimeout(LETTING_GO_MS);
  // Typed arrays are freed one collection late.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Three significant figures. */
export function formatNumber(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en');
}

export function formatTime(ms: number): string {
  if (ms < 1) return `${formatNumber(ms * 1000)} µs`;
  return ms < 1000 ? `${formatNumber(ms)} ms` : `${formatNumber(ms / 1000)} s`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${formatNumber(bytes / 1e3)} kB` : `${formatNumber(bytes / 1e6)} MB`;
}

/** A benchmark whose answers are wrong has no result. */
export function checkAnswer(isRight: boolean, complaint: string): asserts isRight {
  if (!isRight) throw new Error(`Wrong answer: ${complaint}`);
}

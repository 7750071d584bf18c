import {
  boundsOfRect,
  type CellBox,
  type ColumnRect,
  type GridLayout,
  hasColumn,
  holds,
  overlap,
  rectAround,
  splitRect,
  widened,
} from '../../graph/layout.ts';
import type { PlainColumn } from '../../graph/plain.ts';
import { isWholeTile, rectOfTile, TILE_SIDE, tileParts } from '../../graph/tile-map.ts';
import type { Task } from '../../task.ts';
import type { Probe } from '../../world/probe.ts';
import { type BakeContext, type BakeSettings, createBakeContext, createEmptyBake } from '../bake-context.ts';
import { findChunks } from '../find-chunks.ts';
import { findPerches, type Perch } from '../find-perches.ts';
import { flagPlace } from '../flag-places.ts';
import { isUniformIn } from '../is-uniform.ts';
import { joinDiagonally, joinStraight } from '../join-neighbours.ts';
import { type ScannedTile, scan } from '../scan.ts';
import { isFloorFor } from '../scan-floors.ts';
import { addFloorPlace, addPerchPlace, fullClearance } from '../standing-points.ts';
import { copyGround, noteRuns } from './ground-patch.ts';
import { type Patch, plainColumnOf } from './plain-patch.ts';

/** What a job must know of the bakes that it is for. */
export interface JobRules {
  readonly layout: GridLayout;
  readonly limits: CellBox;
  /** For each agent type. */
  readonly settings: readonly BakeSettings[];
}

/** Finds the cells, places and runs of every agent type. They share one scan for obstacles and floors. */
export interface GroundJob extends JobRules {
  readonly kind: 'ground';
  /** Its layers hold all that is solid in and beside its columns. */
  readonly box: CellBox;
  readonly findsPlains: boolean;
}

/** For each tile that the job reaches into, a patch for each agent type. */
export type GroundResult = Patch[][];

/** A place's runs and flags depend on the places beside it, and a perch among those on the cells beside that. */
const PLACE_MARGIN = 1;
const CELL_MARGIN = 2;
/** The side, in columns, of the square that is done between two pauses. */
const STEP_SIDE = 8;

/** How many columns from a place a solid can be, and still change it. */
export function queryReachOf({ layout, settings }: JobRules): number {
  const radius = Math.max(...settings.map(({ profile }) => profile.radius));
  // One cell more, because a perch depends on the cells beside it.
  return Math.ceil((radius + fullClearance(layout)) / layout.cellSize) + 1 + PLACE_MARGIN;
}

export function* runGroundJob(probe: Probe, job: GroundJob): Task<GroundResult> {
  const parts = tileParts(job.box);
  const plains = job.findsPlains ? yield* samplePlains(probe, job, parts) : new Map<ColumnRect, PlainColumn[]>();
  const others = parts.filter((part) => !plains.has(part));
  const around = others.length > 0 ? others.reduce(rectAround) : undefined;
  // Tiles that are baked together share their margins, which pays unless plains lie among them.
  const isCompact = around && tileParts(around).length === others.length;
  const together = isCompact ? yield* bakeGround(probe, job, around) : undefined;
  const result: GroundResult = [];
  for (const rect of parts) {
    const sampled = plains.get(rect)?.map((plain) => ({ rect, plain }));
    const contexts = sampled ? [] : (together ?? (yield* bakeGround(probe, job, rect)));
    result.push(sampled ?? contexts.map((context) => patchOf(context, rect, job.findsPlains)));
    if (!sampled) yield 0;
  }
  return result;
}

function patchOf(context: BakeContext, rect: ColumnRect, findsPlains: boolean): Patch {
  const patch = copyGround(context, rect);
  const plain = findsPlains && isWholeTile(rect) ? plainColumnOf(patch) : undefined;
  return plain ? { rect, plain } : patch;
}

/** Where the solids show that all columns are alike, one of them tells whether they are a plain for every type. */
function* samplePlains(
  probe: Probe,
  job: GroundJob,
  parts: readonly ColumnRect[],
): Task<Map<ColumnRect, PlainColumn[]>> {
  const isUniform = (rect: ColumnRect): boolean => {
    const felt = widened(rect, queryReachOf(job));
    return holds(job.limits, felt) && isUniformIn(probe, boundsOfRect(job.layout, felt));
  };
  const isAllUniform = isUniform(job.box);
  const uniform = parts.filter((part) => isWholeTile(part) && (isAllUniform || isUniform(part)));
  const areAlike = uniform.length > 0 && (isAllUniform || isUniform(uniform.reduce(rectAround)));
  const plains = new Map<ColumnRect, PlainColumn[]>();
  for (const alike of areAlike ? [uniform] : uniform.map((part) => [part])) {
    const [startX, startZ] = [alike[0].startX + TILE_SIDE / 2, alike[0].startZ + TILE_SIDE / 2];
    const column = { startX, startZ, endX: startX + 1, endZ: startZ + 1 };
    const contexts = yield* bakeGround(probe, job, column);
    const sampled = contexts.flatMap((context) => plainColumnOf(copyGround(context, column)) ?? []);
    if (sampled.length === contexts.length) for (const part of alike) plains.set(part, sampled);
  }
  return plains;
}

/** Bakes a rectangle apart from the rest of the level, with enough around it for it to come out as in a whole bake. */
function* bakeGround(
  probe: Probe,
  { layout, limits, settings, box }: GroundJob,
  rect: ColumnRect,
): Task<BakeContext[]> {
  const bakes = settings.map((each) => createEmptyBake(layout, { settings: each, moves: [], limits }));
  const contexts = bakes.map((bake) => createBakeContext(probe, bake));
  yield* contexts[0].probe.prepare();
  const layers = { startY: Math.max(box.startY, limits.startY), endY: Math.min(box.endY, limits.endY) };
  const grids = bakes.map(({ cells }) => cells);
  const chunks = yield* findChunks(probe, grids, { ...overlap(widened(rect, CELL_MARGIN), limits), ...layers });
  const scanned = yield* scan(probe, contexts, chunks, { endY: limits.endY });
  const rim = widened(rect, PLACE_MARGIN);
  for (const context of contexts) {
    yield* addPlaces(context, scanned, rim);
    yield* eachPlace(context, rim, joinStraight);
    yield* eachPlace(context, rim, joinDiagonally);
    yield* eachPlace(context, rect, finishPlace, TILE_SIDE);
  }
  return contexts;
}

/** Every perch is found before any is added, so that none depends on where the rectangle ends. */
function* addPlaces(context: BakeContext, scanned: readonly ScannedTile[], rect: ColumnRect): Task<void> {
  let count = 0;
  for (const { floors } of scanned) {
    for (const floor of floors) {
      if (!hasColumn(rect, floor.x, floor.z) || !isFloorFor(context.profile, floor)) continue;
      addFloorPlace(context, floor);
      if (++count % STEP_SIDE ** 2 === 0) yield 0;
    }
  }
  const perches: Perch[] = [];
  for (const tile of scanned) {
    perches.push(...findPerches(context, overlap(tile.rect, rect)));
    yield 0;
  }
  for (const perch of perches) addPerchPlace(context, perch);
}

function finishPlace(context: BakeContext, place: number): void {
  flagPlace(context, place);
  noteRuns(context.graph, place);
}

function* eachPlace(
  context: BakeContext,
  rect: ColumnRect,
  work: (context: BakeContext, place: number) => void,
  side = STEP_SIDE,
): Task<void> {
  const { graph } = context;
  let count = 0;
  const visit = (place: number): void => {
    work(context, place);
    count++;
  };
  for (const tile of graph.tiles.within(rect)) {
    for (const square of splitRect(overlap(rectOfTile(tile), rect), STEP_SIDE)) {
      graph.forEachPlace(square, visit);
      if (count < side * side) continue;
      count = 0;
      yield 0;
    }
  }
}

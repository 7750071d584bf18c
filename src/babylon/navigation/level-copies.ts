import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import { type Bounds, distance } from '../../core/vec3.ts';
import { areSameSolids } from '../../core/world/solid.ts';
import type { Fixture, HavokLevel } from '../../havok/level.ts';
import { boundsOfSolids } from '../../havok/shapes.ts';
import type { Copy } from '../physics/copies.ts';
import { isDisposed, nodeOf, type SceneReader, type Source } from './scene-reader.ts';

/** A saved region has been rounded to single precision. */
const SAME_CORNER_METRES = 0.005;

export type PlacedCopy = Copy & Fixture;

/**
 * Parts of a level that have been an agent's, an obstacle's or the like, for any navigation. They may have been moved
 * as such, so a saved bake does not depend on them.
 */
const everIgnored = new WeakSet<Source>();

export function place(level: HavokLevel, { solids, poses, fingerprint }: Copy): PlacedCopy {
  const { bounds, dispose } = level.add(solids);
  return { solids, poses, fingerprint, bounds, dispose };
}

/** Keeps a copy of each of a scene's bodies and meshes that is part of its level. */
export class LevelCopies {
  /** Every body and mesh that has been looked at, with its copy if it is part of the level. */
  private readonly sources = new Map<Source, PlacedCopy | undefined>();
  /** Where parts of the level were when they were first ignored. */
  private readonly firstPlaces = new Map<Source, Bounds>();
  private readonly ignoreCounts = new WeakMap<Node, number>();
  /** Those that are still to be looked at. One at which a user's function has thrown stays here. */
  private readonly arrivals = new Set<Source>();

  constructor(
    private readonly level: HavokLevel,
    private readonly reader: SceneReader,
  ) {}

  all(): PlacedCopy[] {
    return [...this.sources.values()].filter((copy) => copy !== undefined);
  }

  /** Where parts were when first ignored, and where those are that have been and are no longer. */
  ignoredBounds(): Bounds[] {
    const returned = [...this.sources].flatMap(([source, copy]) =>
      copy && everIgnored.has(source) ? copy.bounds : [],
    );
    return [...this.firstPlaces.values(), ...returned];
  }

  /** Of the copies, but for those that fill one of the regions. Their order does not count. */
  fingerprintWithout(regions: readonly Bounds[]): number {
    return this.all()
      .filter(({ bounds }) => !regions.some((region) => isSameRegion(region, bounds)))
      .reduce((sum, copy) => (sum + copy.fingerprint()) >>> 0, 0);
  }

  /** Takes no time to speak of if nothing has come or gone. */
  followArrivals(): void {
    const changes = this.reader.takeChanges();
    for (const source of changes?.disposed ?? []) {
      this.forget(source);
      this.firstPlaces.delete(source);
    }
    for (const source of changes?.arrived ?? []) if (!this.sources.has(source)) this.arrivals.add(source);
    if (this.arrivals.size > 0) for (const source of this.arrivals) this.look(source);
  }

  /** Follows also what has moved, changed shape, or begun or ceased to be static. */
  followEverything(): void {
    const sources = this.reader.readAgain();
    for (const source of [...this.sources.keys(), ...this.arrivals]) if (!sources.has(source)) this.forget(source);
    for (const source of sources) this.look(source);
  }

  /** Leaves a node and its descendants out of the level, until each function that this returned has been called. */
  ignore(node: TransformNode): () => void {
    this.countIgnoring(node, 1);
    for (const source of this.reader.sourcesOf(node)) this.look(source);
    let isUndone = false;
    return (): void => {
      if (isUndone) return;
      isUndone = true;
      this.countIgnoring(node, -1);
      // They are looked at with the next arrivals, by when the caller has given the bodies their motion types back.
      for (const source of this.reader.sourcesOf(node)) {
        this.forget(source);
        this.arrivals.add(source);
      }
    };
  }

  private countIgnoring(node: TransformNode, change: number): void {
    this.ignoreCounts.set(node, (this.ignoreCounts.get(node) ?? 0) + change);
  }

  private isIgnored(source: Source): boolean {
    for (let node: Node | null = nodeOf(source); node; node = node.parent) if (this.ignoreCounts.get(node)) return true;
    return false;
  }

  /** Brings a source's copy up to date. */
  private look(source: Source): void {
    if (isDisposed(source)) {
      this.forget(source);
      return;
    }
    const old = this.sources.get(source);
    const isIgnored = this.isIgnored(source);
    const copy = this.reader.copy(source, { withSurface: !isIgnored });
    this.arrivals.delete(source);
    if (isIgnored && !this.firstPlaces.has(source)) {
      const bounds = old?.bounds ?? (copy && boundsOfSolids(this.level.havok, copy.solids));
      if (bounds) this.firstPlaces.set(source, bounds);
      if (bounds) everIgnored.add(source);
    }
    if (!isIgnored && old && copy && areSameSolids(old.solids, copy.solids)) return;
    this.sources.set(source, copy && !isIgnored ? place(this.level, copy) : undefined);
    old?.dispose();
  }

  private forget(source: Source): void {
    this.sources.get(source)?.dispose();
    this.sources.delete(source);
    this.arrivals.delete(source);
  }
}

function isSameRegion(a: Bounds, b: Bounds): boolean {
  return distance(a.min, b.min) < SAME_CORNER_METRES && distance(a.max, b.max) < SAME_CORNER_METRES;
}

import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z, STRAIGHT_DIRECTIONS } from '../../graph/layout.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Profile } from '../../motor/profile.ts';
import { canStepUp, dig, secondsToEnter } from '../../moves/dig.ts';
import type { Step } from '../../moves/move.ts';
import { type Vec3, vec3 } from '../../vec3.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';
import { type BestFirstSearch, NO_NODE } from '../best-first.ts';
import { EXTENSION_EDGE, type SpaceExtension } from '../routes/place-space.ts';
import { Stances } from './stances.ts';

export interface Digger {
  profile: Profile;
  /** The durability that it takes off a block in a second. */
  strength: number;
}

/** A route that winds back over itself does so within this many steps. */
const STEPS_REMEMBERED = 4;

/**
 * Adds digging to a route search. Its nodes are the stances that are not dug yet. An edge opens the next column,
 * level or a step up or down, or opens the floor; then the body drops to whatever is below.
 */
export class DigSpace implements SpaceExtension {
  readonly nodeCount: number;
  private readonly stances: Stances;
  private readonly mostRise: number;
  private readonly mostDrop: number;
  private readonly feet = vec3();

  constructor(
    private readonly graph: PlaceGraph,
    private readonly volume: VoxelVolume,
    private readonly digger: Digger,
  ) {
    this.stances = new Stances(volume, digger.profile);
    this.nodeCount = this.stances.count;
    let rise = this.stances.width;
    while (rise > 0 && !canStepUp(digger.profile, rise * volume.blockSize)) rise--;
    this.mostRise = rise;
    this.mostDrop = Math.floor(digger.profile.maxDrop / volume.blockSize);
  }

  expand(node: number, search: BestFirstSearch): void {
    const { stances } = this;
    const from = this.stanceOf(node);
    // Several places share a stance. One digs for them all.
    if (from === undefined || (node < this.graph.placeCount && this.placeAt(from) !== node)) return;
    const column = stances.columnOf(from);
    const layer = stances.layerOf(from);
    this.offer(search, node, from, column, layer - 1);
    for (let direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
      const next = stances.columnBeside(column, DIRECTION_X[direction], DIRECTION_Z[direction]);
      if (next === undefined) continue;
      for (let rise = -stances.width; rise <= this.mostRise; rise++) {
        if (rise <= 0 || stances.hasFloor(next, layer + rise)) this.offer(search, node, from, next, layer + rise);
      }
    }
  }

  pointOf(node: number, out: Vec3): Vec3 {
    const { placeCount } = this.graph;
    return node < placeCount ? this.graph.pointOf(node, out) : this.stances.feetOf(node - placeCount, out);
  }

  stepBetween(fromNode: number, toNode: number): Step {
    const [from, to] = [this.stanceOf(fromNode), this.stanceOf(toNode)];
    if (from === undefined || to === undefined) throw new Error('A dig must start and end within the volume.');
    const blocks: Vec3[] = [];
    const cost = this.secondsFor(from, to, this.durabilityBetween(fromNode, from, to, blocks));
    const via = blocks.map((block) => this.volume.centreOf(block));
    return {
      move: dig.name,
      from: this.pointOf(fromNode, vec3()),
      to: this.pointOf(toNode, vec3()),
      via,
      cost,
      turn: 0,
    };
  }

  /** Offers to open a column down to the layer `opened`. */
  private offer(search: BestFirstSearch, node: number, from: number, column: number, opened: number): void {
    const { stances, graph } = this;
    const lowest = Math.max(1, stances.layerOf(from) - this.mostDrop);
    let layer = opened;
    while (layer >= lowest && !stances.hasFloor(column, layer)) layer--;
    if (layer < lowest) return;
    const to = stances.at(column, layer);
    const durability = this.durabilityBetween(node, from, to);
    // With nothing to break, the only use of an edge is to step out of a hole that is not dug yet.
    if (durability === Infinity || (durability === 0 && node < graph.placeCount)) return;
    const place = this.placeAt(to);
    if ((durability === 0 && place === NONE) || this.losesFloor(search, node, column, layer)) return;
    search.reach(place === NONE ? graph.placeCount + to : place, this.secondsFor(from, to, durability), EXTENSION_EDGE);
  }

  private durabilityBetween(node: number, from: number, to: number, blocks?: Vec3[]): number {
    const { stances } = this;
    const here = stances.columnOf(from);
    const there = stances.columnOf(to);
    const start = stances.layerOf(from);
    const end = stances.layerOf(to);
    const top = Math.max(start, end) + stances.height;
    // A body at a baked place is in the clear, but small blocks may still lie in the corners of its column.
    const clearTo = node < this.graph.placeCount && stances.width > 1 ? start : start + stances.height;
    const overhead = stances.durabilityIn(here, clearTo, top, blocks);
    return overhead + stances.durabilityIn(there, end, here === there ? start : top, blocks);
  }

  private secondsFor(from: number, to: number, durability: number): number {
    const { stances, digger } = this;
    const { blockSize } = this.volume;
    const rise = (stances.layerOf(to) - stances.layerOf(from)) * blockSize;
    return durability / digger.strength + secondsToEnter(digger.profile, stances.width * blockSize, rise);
  }

  /** Whether the route's last few steps will have dug away the floor of this stance, as a zigzag upwards would. */
  private losesFloor(search: BestFirstSearch, node: number, column: number, layer: number): boolean {
    const { stances } = this;
    let earlier = node;
    for (let step = 0; step < STEPS_REMEMBERED && search.edgeInto(earlier) === EXTENSION_EDGE; step++) {
      earlier = search.parentOf(earlier);
      const stance = earlier === NO_NODE ? undefined : this.stanceOf(earlier);
      if (stance === undefined) return false;
      const above = layer - stances.layerOf(stance);
      if (stances.columnOf(stance) === column && above > 0 && above <= stances.height + stances.width) return true;
    }
    return false;
  }

  private stanceOf(node: number): number | undefined {
    const { places, placeCount } = this.graph;
    return node < placeCount ? this.stances.under(places.x[node], places.y[node], places.z[node]) : node - placeCount;
  }

  private placeAt(stance: number): number {
    return this.graph.placeAt(this.stances.feetOf(stance, this.feet), this.volume.blockSize / 2);
  }
}

import type { Navigation } from 'hotfoot';
import type { Barrier, Tag } from 'hotfoot/levels';
import { type Bounds, clamp, distance, lerp, type Vec3, vec3 } from 'hotfoot/math';
import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import type { Navigator } from '../../../core/agents/navigator.ts';
import type { World } from '../../../core/agents/world.ts';
import { NONE } from '../../../core/graph/graph-fields.ts';
import { nearestPlace } from '../../../core/graph/nearest-place.ts';
import type { Body } from '../../../core/motor/body.ts';
import type { Round } from '../../rules/round.ts';
import { groundAt } from './placement.ts';

export interface Lever {
  /** On the floor. */
  readonly position: Vec3;
  readonly gates: readonly Barrier[];
}

/** From the chest to the nearest point of what is pulled or struck. */
export const ARM_REACH = 1.3;
const CHEST_HEIGHT = 1;

export function nearestIn({ min, max }: Bounds, { x, y, z }: Vec3): Vec3 {
  return vec3(clamp(x, min.x, max.x), clamp(y, min.y, max.y), clamp(z, min.z, max.z));
}

/** Metres from the chest of a body at `feet` to a barrier. */
export function gapTo({ bounds }: Barrier, feet: Vec3): number {
  const chest = vec3(feet.x, feet.y + CHEST_HEIGHT, feet.z);
  return distance(chest, nearestIn(bounds, chest));
}

/** A level's gates, their levers, and the things that can be broken. */
export class Fittings {
  readonly levers: readonly Lever[];
  /** Told of each barrier that has opened or shut, by its place in `barriers`. */
  onChange: (index: number) => void = () => {};
  private readonly navigator: Navigator;
  private readonly world: World;
  private readonly damage = new Map<Barrier, number>();
  /** Gates that will shut as soon as nobody is in them. */
  private readonly shutting = new Set<Barrier>();

  constructor(
    readonly barriers: readonly Barrier[],
    tags: readonly Tag[],
    navigation: Navigation,
    private readonly round: Round,
  ) {
    this.navigator = navigation.navigatorOf();
    this.world = navigation.world;
    const gates = barriers.filter(({ tag }) => tag.role === 'gate');
    this.levers = tags
      .filter(({ role }) => role === 'lever')
      .map((lever) => ({
        position: groundAt(navigation, lever),
        gates: gates.filter(({ tag }) => tag.node === lever.gate),
      }));
  }

  get breakables(): Barrier[] {
    return this.barriers.filter(({ tag, isOpen }) => tag.role === 'breakable' && !isOpen);
  }

  durabilityLeft(barrier: Barrier): number {
    return (barrier.tag.durability ?? Number.POSITIVE_INFINITY) - (this.damage.get(barrier) ?? 0);
  }

  leverAt(feet: Vec3): Lever | undefined {
    return this.levers.find(({ position }) => distance(position, feet) < ARM_REACH);
  }

  breakableAt(feet: Vec3): Barrier | undefined {
    return this.breakables.find((barrier) => gapTo(barrier, feet) < ARM_REACH);
  }

  /** The nearest place within arm's reach of a barrier to which a body can get, if there is one. */
  approachTo(barrier: Barrier, feet: Vec3): Vec3 | undefined {
    const { graph, islands } = this.navigator;
    const start = this.navigator.locate(feet)?.place;
    if (start === undefined) return undefined;
    const { min, max } = barrier.bounds;
    const isBeside = (place: number): boolean =>
      gapTo(barrier, graph.pointOf(place)) < ARM_REACH / 2 && islands.canReach(start, place);
    const place = nearestPlace(graph, nearestIn(barrier.bounds, feet), isBeside, distance(min, max) + ARM_REACH);
    return place === NONE ? undefined : graph.pointOf(place);
  }

  pull({ position, gates }: Lever): void {
    this.round.emit('lever', position);
    for (const gate of gates) {
      if (!gate.isOpen) this.moveGate(gate, true);
      else if (!this.shutting.delete(gate)) this.shutting.add(gate);
    }
  }

  /** Gates that no lever works are the way out: they open with the exit. */
  openLastGates(): void {
    for (const gate of this.barriers) {
      const hasLever = this.levers.some(({ gates }) => gates.includes(gate));
      if (gate.tag.role === 'gate' && !gate.isOpen && !hasLever) this.moveGate(gate, true);
    }
  }

  strike(barrier: Barrier, from: Vec3, damage: number): void {
    if (barrier.isOpen) return;
    this.damage.set(barrier, (this.damage.get(barrier) ?? 0) + damage);
    const isBroken = this.durabilityLeft(barrier) <= 0;
    const struck = nearestIn(barrier.bounds, vec3(from.x, from.y + CHEST_HEIGHT, from.z));
    this.round.emit(isBroken ? 'block-broken' : 'block-hit', struck);
    if (isBroken) this.setOpen(barrier, true);
  }

  tick(bodies: readonly Body[]): void {
    const { height, radius } = this.navigator.profile;
    for (const gate of this.shutting) {
      if (bodies.some(({ position }) => gapTo(gate, position) < height - CHEST_HEIGHT + radius)) continue;
      this.shutting.delete(gate);
      this.moveGate(gate, false);
    }
  }

  reset(): void {
    this.damage.clear();
    this.shutting.clear();
    for (const barrier of this.barriers) this.setOpen(barrier, barrier.tag.isOpen ?? false);
  }

  private moveGate(gate: Barrier, isOpen: boolean): void {
    this.round.emit('gate', lerp(vec3(), gate.bounds.min, gate.bounds.max, 0.5));
    this.setOpen(gate, isOpen);
  }

  private setOpen(barrier: Barrier, isOpen: boolean): void {
    if (barrier.isOpen === isOpen) return;
    barrier.isOpen = isOpen;
    if (this.navigator.probe instanceof HavokProbe) this.navigator.probe.forgetMeshes();
    this.world.rebake(barrier.bounds);
    this.onChange(this.barriers.indexOf(barrier));
  }
}

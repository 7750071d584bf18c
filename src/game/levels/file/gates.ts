import type { Navigation } from 'hotfoot';
import type { Barrier, Level } from 'hotfoot/levels';
import { distance, lerp, type Vec3, vec3 } from 'hotfoot/math';
import type { Round } from '../../rules/round.ts';
import { groundAt } from './placement.ts';

export interface Lever {
  /** On the floor. */
  readonly position: Vec3;
  readonly gates: readonly Barrier[];
}

const LEVER_REACH = 1.3;

/** What opens and shuts a level's gates: their levers, and the last relic. The level has made them doors. */
export class Gates {
  readonly levers: readonly Lever[];
  private readonly gates: readonly Barrier[];

  constructor(
    level: Level,
    navigation: Navigation,
    private readonly round: Round,
  ) {
    this.gates = level.barriers.filter(({ tag }) => tag.role === 'gate');
    this.levers = level.tagged('lever').map(({ tag: lever }) => ({
      position: groundAt(navigation, lever),
      gates: this.gates.filter(({ tag }) => tag.node === lever.gate),
    }));
  }

  /** The levers that would open something. */
  get unpulledLevers(): Lever[] {
    return this.levers.filter(({ gates }) => gates.some(({ isOpen }) => !isOpen));
  }

  leverAt(feet: Vec3): Lever | undefined {
    return this.levers.find(({ position }) => distance(position, feet) < LEVER_REACH);
  }

  pull({ position, gates }: Lever): void {
    this.round.emit('lever', position);
    for (const gate of gates) this.toggle(gate);
  }

  /** Gates that no lever works are the way out: they open with the exit. */
  openLastGates(): void {
    for (const gate of this.gates) {
      if (!gate.isOpen && !this.levers.some(({ gates }) => gates.includes(gate))) this.toggle(gate);
    }
  }

  reset(): void {
    for (const gate of this.gates) gate.isOpen = gate.tag.isOpen ?? false;
  }

  private toggle(gate: Barrier): void {
    gate.isOpen = !gate.isOpen;
    this.round.emit('gate', lerp(vec3(), gate.bounds.min, gate.bounds.max, 0.5));
  }
}

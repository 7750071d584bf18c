import type { Body } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import type { Pack } from './pack.ts';
import type { Hunters } from './relic-chase.ts';

/** An enemy that hunts by itself. */
export type Loner = Hunters['enemies'][number] & {
  /** Called before the navigation's update, with the places that the player may be making for. */
  aim?(goals: readonly Vec3[]): void;
};

/** A pack, and others who hunt beside it. */
export class MixedPack implements Hunters {
  enemies: Hunters['enemies'] = [];
  private loners: readonly Loner[] = [];

  constructor(
    private readonly pack: Pack,
    private readonly raiseLoners: () => Loner[],
  ) {}

  muster(): void {
    this.dispose();
    this.pack.muster();
    this.loners = this.raiseLoners();
    this.enemies = [...this.pack.enemies, ...this.loners];
  }

  aim(_player: Body, goals: readonly Vec3[]): void {
    for (const loner of this.loners) loner.aim?.(goals);
  }

  dispose(): void {
    this.pack.dispose();
    for (const { agent } of this.loners) agent?.dispose();
  }
}

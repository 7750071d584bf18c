import type { JobProbe } from '../core/bake/jobs/job-runner.ts';
import type { Solid } from '../core/world/solid.ts';
import { HavokProbe } from './probe.ts';
import type { Havok } from './shapes.ts';
import { HavokWorld } from './world.ts';

class FixedProbe extends HavokProbe {
  constructor(
    private readonly world: HavokWorld,
    readonly solids: readonly Solid[],
  ) {
    super(world.havok, world.regions, world.interiors);
  }

  override dispose(): void {
    super.dispose();
    this.world.dispose();
  }
}

/** A probe on a new world of these solids, added in this order. The world is disposed with it. */
export function probeOn(havok: Havok, solids: readonly Solid[]): JobProbe {
  const world = new HavokWorld(havok, true);
  const measured = solids.map((solid) => ({ ...solid, bounds: world.add(solid).bounds() }));
  return new FixedProbe(world, measured);
}

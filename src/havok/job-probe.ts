import type { JobProbe } from '../core/bake/jobs/job-runner.ts';
import type { Solid } from '../core/world/solid.ts';
import type { Havok } from './shapes.ts';
import { HavokWorld } from './world.ts';

/** A probe on a new world of these solids, added in this order. The world is disposed with it. */
export function probeOn(havok: Havok, solids: readonly Solid[]): JobProbe {
  const world = new HavokWorld(havok);
  for (const solid of solids) world.add(solid);
  const { probe } = world;
  const disposeProbe = probe.dispose.bind(probe);
  probe.dispose = (): void => {
    probe.dispose = disposeProbe;
    world.dispose();
  };
  return Object.assign(probe, { solids });
}

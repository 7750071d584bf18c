import type { Vec3 } from 'hotfoot/math';
import type { Profile } from '../../../core/motor/profile.ts';
import { dig } from '../../../core/moves/dig.ts';
import { RUN } from '../../../core/moves/move.ts';
import { traceOf } from '../../../core/moves/registry.ts';
import type { VoxelVolume } from '../../../core/world/blocks/volume.ts';
import { type Raiders, routedCore } from './raiders.ts';

/** What is left of an enemy's route, in the world's coordinates. */
export interface Plan {
  readonly kind: 'digger' | 'burrower';
  readonly line: readonly Vec3[];
  /** The middles of the blocks that it means to break. */
  readonly breaks: readonly Vec3[];
}

export function plansOf({ diggers, burrowers }: Raiders, profile: Profile, volume: VoxelVolume): Plan[] {
  const isStanding = (centre: Vec3): boolean => {
    const { x, y, z } = volume.blockAt(centre);
    return volume.isSolid(x, y, z);
  };
  const digging = diggers.map((digger): Plan => {
    const { body } = digger;
    const agent = routedCore(digger.agent);
    const { steps, index } = agent.journey.follower;
    const left = [...(agent.move ? [agent.move] : []), ...steps.slice(index)];
    return {
      kind: 'digger',
      line: [
        body.position,
        ...left.flatMap((step) => (step.move === RUN ? [step.to] : traceOf(profile, step).slice(1))),
      ],
      breaks: left.flatMap(({ move, via }) => (move === dig.name ? via.filter(isStanding) : [])),
    };
  });
  const boring = burrowers.map(
    ({ borer }): Plan => ({
      kind: 'burrower',
      line: [borer.position, ...borer.ahead.map((block) => volume.centreOf(block))],
      breaks: borer.breaks.map((block) => volume.centreOf(block)),
    }),
  );
  return [...digging, ...boring];
}

import type { NavigationBlocks } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import type { Raiders } from './raiders.ts';

/** What is left of an enemy's route, in the world's coordinates. */
export interface Plan {
  readonly kind: 'digger' | 'burrower';
  readonly line: readonly Vec3[];
  /** The middles of the blocks that it means to break. */
  readonly breaks: readonly Vec3[];
}

export function plansOf({ diggers, burrowers }: Raiders, blocks: NavigationBlocks): Plan[] {
  const isStanding = (centre: Vec3): boolean => blocks.map.getDurability(blocks.blockAt(centre)) > 0;
  const digging = diggers.map(({ agent }): Plan => {
    const { points = [], steps = [] } = agent.path ?? {};
    return { kind: 'digger', line: points, breaks: steps.flatMap(({ breaks = [] }) => breaks.filter(isStanding)) };
  });
  const boring = burrowers.map(
    ({ burrow }): Plan => ({
      kind: 'burrower',
      line: [burrow.position, ...burrow.ahead.map((block) => blocks.centreOf(block))],
      breaks: burrow.breaks.map((block) => blocks.centreOf(block)),
    }),
  );
  return [...digging, ...boring];
}

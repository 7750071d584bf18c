import { formatCount } from '../format.ts';
import type { Profile } from '../motor/profile.ts';
import type { Bounds } from '../vec3.ts';
import type { BakedMove } from './bake-context.ts';

/** What one bake may hold, over all its agent types. A bake near these limits takes a few gigabytes. */
export const BAKE_LIMITS = {
  /** In the tiles that lie at or beside a solid. */
  columns: 5_000_000,
  /** In the chunks that lie in, at or beside a solid. */
  cells: 1_000_000_000,
  /** On all storeys together. */
  floorCells: 8_000_000,
  /** How many cells across a move may look, since its work at each ledge grows with the square of this. */
  rangeInCells: 1500,
} as const;

const COUNTED = { columns: 'columns of cells', cells: 'cells', floorCells: 'cells of floor' } as const;

/** Ends a stage that has passed a limit. Its caller knows what was being baked, and explains. */
export class LimitPassed extends Error {
  constructor(private readonly limit: keyof typeof COUNTED) {
    super(`The bake has too many ${COUNTED[limit]}.`);
  }

  /** `subject` is what lies within the bounds, such as "The level". */
  explain(subject: string, { min, max }: Bounds, cellSize: number, typeCount: number): RangeError {
    const size = `${formatCount(max.x - min.x)} × ${formatCount(max.z - min.z)} m and ${formatCount(max.y - min.y)} m high`;
    const perType = typeCount > 1 ? `, counted once for each of the ${typeCount} agent types` : '';
    return new RangeError(
      `${subject}, ${size}, is too large to bake: with a cellSize of ${cellSize} m it passes the limit of ` +
        `${formatCount(BAKE_LIMITS[this.limit])} ${COUNTED[this.limit]}${perType}. ` +
        'Raise cellSize, or choose the part to bake with the bounds option.',
    );
  }
}

/** Refuses a body or a move that spans too many cells. */
export function checkRanges(profile: Profile, moves: readonly BakedMove[], cellSize: number): void {
  const check = (what: string, metres: number, remedy: string): void => {
    if (!(metres >= 0)) throw new RangeError(`${what} must be a number from 0, not ${metres}.`);
    if (metres / cellSize <= BAKE_LIMITS.rangeInCells) return;
    throw new RangeError(
      `${what} is ${Number(metres.toPrecision(3))} m, which with a cellSize of ${cellSize} m passes the limit of ` +
        `${formatCount(BAKE_LIMITS.rangeInCells)} cells. Raise cellSize, or ${remedy}.`,
    );
  };
  check("The profile's radius", profile.radius, 'lower the radius');
  for (const { name, baked } of moves) {
    const remedy = "shorten the move by the profile's runSpeed, gravity, jumpHeight, maxDrop or slideLength";
    check(`The range of the move "${name}"`, baked?.range(profile) ?? 0, remedy);
  }
}

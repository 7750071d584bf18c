export interface VoxelSearchOptions {
  /** Whether a route may step to all 26 neighbours, or only to the 6 that share a face. */
  diagonals: boolean;
  /** The most blocks to expand before answering `out-of-budget`. */
  budget: number;
  /** What each point of a block's remaining durability costs, in blocks of travel. */
  durabilityModifier: number;
  /** Multiplies the cost of breaking a block by its distance from the target, so that routes break in late. */
  weighByDistance: boolean;
  /** Above 1 the search hurries, and a route costs at most this many times the best. 0 is Dijkstra's search. */
  heuristicWeight: number;
}

export const DEFAULT_OPTIONS: Readonly<VoxelSearchOptions> = {
  diagonals: true,
  budget: Infinity,
  durabilityModifier: 1,
  weighByDistance: false,
  heuristicWeight: 1,
};

export function withDefaults(given: Partial<VoxelSearchOptions>): VoxelSearchOptions {
  const options: VoxelSearchOptions = {
    diagonals: given.diagonals ?? DEFAULT_OPTIONS.diagonals,
    budget: given.budget ?? DEFAULT_OPTIONS.budget,
    durabilityModifier: given.durabilityModifier ?? DEFAULT_OPTIONS.durabilityModifier,
    weighByDistance: given.weighByDistance ?? DEFAULT_OPTIONS.weighByDistance,
    heuristicWeight: given.heuristicWeight ?? DEFAULT_OPTIONS.heuristicWeight,
  };
  if (!(options.budget >= 0)) throw new RangeError(`The search's budget must be 0 or more, not ${options.budget}.`);
  checkFactor('durabilityModifier', options.durabilityModifier);
  checkFactor('heuristicWeight', options.heuristicWeight);
  return options;
}

function checkFactor(name: string, value: number): void {
  if (value >= 0 && Number.isFinite(value)) return;
  throw new RangeError(`The search's ${name} must be a number from 0, not ${value}.`);
}

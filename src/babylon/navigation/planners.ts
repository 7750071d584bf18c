import { groundBounds } from '../../core/agents/planners/waypoint-keeper.ts';
import type { Bake } from '../../core/bake/bake-context.ts';
import { type Survey, survey, USUAL_RANGE } from '../../core/search/waypoints/survey/survey.ts';
import { finishInSlices } from '../../core/task.ts';
import { DEFAULT_TYPE, typesOf } from './agent-types.ts';
import type { BakedLevel } from './baking.ts';
import type { NavigationOptions } from './options.ts';
import type { StaticWorld } from './static-world.ts';

export interface PreparedLevel extends BakedLevel {
  /** By name, for the agent types that plan by waypoints. */
  readonly surveys?: ReadonlyMap<string, Survey>;
}

/** Bakes or loads a level. */
export type BuildLevel = (level: StaticWorld, options: NavigationOptions, signal: AbortSignal) => Promise<BakedLevel>;

/** The share of the progress that the grids take, where there are waypoints to place too. */
const GRID_SHARE = 0.6;

/** Builds the grids, and then places the waypoints of each type that plans by them. */
export async function prepareLevel(
  level: StaticWorld,
  options: NavigationOptions,
  signal: AbortSignal,
  build: BuildLevel,
): Promise<PreparedLevel> {
  const types = typesOf(options);
  const { onProgress } = options;
  const gridShare = [...types.values()].some(({ waypoints }) => waypoints) ? GRID_SHARE : 1;
  const baked = await build(level, { ...options, onProgress: (done) => onProgress?.(done * gridShare) }, signal);
  const bakes = new Map<string, Bake>();
  for (const [name, bake] of baked.bakes) {
    // A saved type keeps its planner, unless the options name one.
    const { planner } = (name === DEFAULT_TYPE ? options : options.agentTypes?.[name]) ?? {};
    const waypoints = types.get(name)?.waypoints;
    bakes.set(name, planner ? { ...bake, settings: { ...bake.settings, waypoints } } : bake);
  }
  const surveys = new Map<string, Survey>();
  const wanted = [...bakes].filter(([, { settings }]) => settings.waypoints);
  const report = (done: number): void =>
    onProgress?.(gridShare + ((1 - gridShare) * (surveys.size + done)) / wanted.length);
  for (const [name, { graph, settings }] of wanted) {
    const { profile, waypoints } = settings;
    const work = survey({
      probe: level.fixedProbe,
      profile,
      waypoints,
      bounds: groundBounds(graph, profile),
      range: USUAL_RANGE * profile.radius,
    });
    surveys.set(name, await finishInSlices(work, { onProgress: report, signal }));
  }
  if (gridShare < 1) onProgress?.(1);
  return { ...baked, bakes, surveys };
}

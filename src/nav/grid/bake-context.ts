import { type BodyShapes, proofShapes } from '../agents/body-shapes.ts';
import { FloorFinder } from '../agents/floor-finder.ts';
import type { Profile } from '../agents/profile.ts';
import { RunProof } from '../agents/run-proof.ts';
import type { Probe } from '../probe.ts';
import type { CellGrid } from './cell-grid.ts';
import type { GridLayout } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';

export interface BakeSettings {
  readonly profile: Profile;
  /** How much dearer a metre among obstacles is than one in the open; 0.5 is half as much again. */
  readonly obstaclePenalty: number;
  /** How many cells the penalty spreads from an obstacle. */
  readonly blurCells: number;
}

/** All that is known of a level for one profile. */
export interface Bake {
  readonly settings: BakeSettings;
  readonly cells: CellGrid;
  readonly graph: PlaceGraph;
}

/** What the stages of a bake, and the moves, work with. */
export interface BakeContext extends Bake {
  readonly probe: Probe;
  readonly profile: Profile;
  readonly layout: GridLayout;
  readonly shapes: BodyShapes;
  readonly floor: FloorFinder;
  readonly standing: RunProof;
  readonly sliding: RunProof;
}

export function createBakeContext(probe: Probe, { settings, cells, graph }: Bake): BakeContext {
  const { profile } = settings;
  const shapes = proofShapes(profile);
  return {
    settings,
    cells,
    graph,
    probe,
    profile,
    layout: cells.layout,
    shapes,
    floor: new FloorFinder(probe, profile, shapes.foot),
    standing: new RunProof(probe, profile),
    sliding: new RunProof(probe, profile, 'sliding'),
  };
}

import { CellGrid } from '../graph/cell-grid.ts';
import type { CellBox, GridLayout } from '../graph/layout.ts';
import { PlaceGraph } from '../graph/place-graph.ts';
import type { PlainTile } from '../graph/plain.ts';
import type { TileMap } from '../graph/tile-map.ts';
import { type BodyShapes, proofShapes, steepestNormalY } from '../motor/body-shapes.ts';
import { FloorFinder } from '../motor/floor-finder.ts';
import type { Profile } from '../motor/profile.ts';
import { RunProof } from '../motor/run-proof.ts';
import type { Vec3 } from '../vec3.ts';
import { withShortCuts } from '../world/pieces/piece-probe.ts';
import type { Probe } from '../world/probe.ts';

export interface BakeSettings {
  readonly profile: Profile;
  /** How much dearer a metre among obstacles is than one in the open; 0.5 is half as much again. */
  readonly obstaclePenalty: number;
  /** How many cells the penalty spreads from an obstacle. */
  readonly blurCells: number;
  /** Only for an agent type that plans by waypoints: the user's own, of which there may be none. */
  readonly waypoints?: readonly Vec3[];
}

/** A place at a border of the ground, from which a move looks for links. They need not start there. */
export interface Site {
  readonly place: number;
  readonly point: Vec3;
  readonly isLedge: boolean;
  addLink(link: { from: number; to: number; via: Vec3[]; seconds: number }): void;
}

/** How a move finds and proves its links. */
export interface LinkFinder {
  /** How far across from its site `findLinks` looks. An edit rebakes the sites this far around it. */
  range(profile: Profile): number;
  findLinks(context: BakeContext, site: Site): void;
  /** It is made of a user's functions, which cannot be posted to a worker. */
  readonly isLocal?: boolean;
}

/** The half of a move that the bake knows. */
export interface BakedMove {
  readonly name: string;
  readonly baked?: LinkFinder;
}

/** All that is known of a level for one profile. */
export interface Bake {
  readonly settings: BakeSettings;
  readonly moves: readonly BakedMove[];
  /** No cell outside this is baked. */
  readonly limits: CellBox;
  readonly cells: CellGrid;
  readonly graph: PlaceGraph;
  /** Only a large level keeps its plains apart. A small one has a place in every cell of its ground. */
  readonly plains?: TileMap<PlainTile>;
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

export function createEmptyBake(
  layout: GridLayout,
  rules: Pick<Bake, 'settings' | 'moves' | 'limits' | 'plains'>,
): Bake {
  return { ...rules, cells: new CellGrid(layout), graph: new PlaceGraph(layout) };
}

export function createBakeContext(world: Probe, { settings, moves, limits, cells, graph }: Bake): BakeContext {
  const { profile } = settings;
  const probe = withShortCuts(world, [steepestNormalY(profile)]);
  const shapes = proofShapes(profile);
  return {
    settings,
    moves,
    limits,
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

import type { Bounds, Vec3 } from 'hotfoot/math';

/** What a piece is made of. */
export interface Surface {
  readonly name: string;
  /** The share of its speed that a body keeps on it. */
  readonly speed: number;
}

/** From low to high, in metres. */
export type Range = readonly [low: number, high: number];

/** North is towards -Z, and east towards +X. */
export type Side = 'north' | 'east' | 'south' | 'west';

export type PieceKind =
  | 'ground'
  | 'building'
  | 'wall'
  | 'masonry'
  | 'rampart'
  | 'crate'
  | 'beam'
  | 'stairs'
  | 'ramp'
  | 'awning'
  | 'stall'
  | 'tunnel'
  | 'arch'
  | 'dome'
  | 'pillar'
  | 'pot'
  | 'palm'
  | 'torch'
  | 'sconce'
  | 'ladder'
  | 'parapet'
  | 'wall-track'
  | 'rug'
  | 'bunting'
  | 'lanterns'
  | 'boundary';

/** An axis-aligned box. */
export interface Extent {
  readonly x: Range;
  readonly y: Range;
  readonly z: Range;
}

/** One thing in a level, filling its extent. Its kind decides both its colliders and its look. */
export interface Piece extends Extent {
  readonly kind: PieceKind;
  /** The way up stairs or a ramp, the way through an opening, or the way from a wall to what hangs on it. */
  readonly facing?: Side;
  /** Paving by default. */
  readonly surface?: Surface;
}

/** A place where the player first needs a move. */
export interface HintSpot {
  readonly move: 'jump' | 'climb' | 'slide' | 'fall' | 'ladder' | 'vault' | 'wall-run';
  readonly position: Vec3;
}

/** What is built: all that colliders and scenery need. */
export interface Place {
  readonly pieces: readonly Piece[];
  /** The space that bodies can be in, and so the space to bake. */
  readonly bounds: Bounds;
}

/** A level as plain data. Every position is a point on the floor. */
export interface Layout extends Place {
  readonly playerSpawn: Vec3;
  /** The player starts facing (sin heading, 0, cos heading). */
  readonly playerHeading: number;
  /** A level with fewer chasers than spawns uses the first ones. */
  readonly chaserSpawns: readonly Vec3[];
  readonly relics: readonly Vec3[];
  readonly exit: Vec3;
  readonly hints: readonly HintSpot[];
}

import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { type Random, seededRandom, smoothstep, type Vec3, vec3 } from 'hotfoot/math';
import { Frame, SIDES } from '../../game/layout/frame.ts';
import type { Extent, Piece, Range } from '../../game/layout/layout.ts';
import { Batch, levelCorners, UP, type Vertex } from './batch.ts';
import { GRAIN_NAMES, GRAINS, type GrainName } from './grains.ts';
import type { Lamp } from './lamplight.ts';
import type { Materials } from './materials.ts';
import { noise } from './noise.ts';
import { Space } from './space.ts';

/** A colour with a grain. */
export interface Finish {
  readonly grain: GrainName;
  readonly colour: Color3;
}

/** Large faces get a vertex this often, to carry their shading. */
const FLOOR_SPACING = 1;
const WALL_SPACING = 1.5;
/** How much of each channel a fully hemmed-in corner loses: corners turn warm as they darken. */
const CORNER_LOSS = new Color3(0.5, 0.58, 0.6);
const MOTTLING = 0.13;
/** A pit is at its darkest this far below y = 0. */
const GLOOM_DEPTH = 7;

/** The range's ends, and the multiples of `spacing` between them, so that neighbours share their vertices. */
function stops([low, high]: Range, spacing: number): number[] {
  const inner: number[] = [];
  for (let stop = (Math.floor(low / spacing) + 1) * spacing; stop < high; stop += spacing) inner.push(stop);
  return [low, ...inner, high];
}

/** What a piece is drawn with: a batch for each grain, and the surroundings that shade it. */
export class Kit {
  readonly batches: Readonly<Record<GrainName, Batch>>;
  readonly space: Space;
  /** What hangs on walls, which doors and windows keep clear of. */
  readonly fittings: readonly Piece[];
  /** Where fires burn. */
  readonly flames: Vec3[] = [];
  /** What shines by its own light, such as a lantern. */
  readonly lit = new Batch();
  readonly lamps: Lamp[] = [];
  random: Random = seededRandom(0);

  constructor(
    pieces: readonly Piece[],
    readonly isDark = false,
  ) {
    this.fittings = pieces.filter(({ kind }) => kind === 'ladder' || kind === 'sconce');
    this.space = new Space(pieces);
    const entries = GRAIN_NAMES.map((name) => [name, new Batch(GRAINS[name].tileMetres)]);
    this.batches = Object.fromEntries(entries);
  }

  /** For wood, cloth, leaves and other small things. */
  get plain(): Batch {
    return this.batches.plain;
  }

  /** Seeds by place, so that a piece keeps its look when others are added. */
  begin({ x, y, z }: Extent): void {
    this.random = seededRandom(Math.round(x[0] * 7919 + z[0] * 104729 + y[1] * 613));
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** A box whose faces are mottled, and darken where they meet other things. */
  block(extent: Extent, sides: Finish, top: Finish = sides): void {
    this.sides(extent, sides);
    this.floor(extent, top);
    this.batches[sides.grain].polygon(levelCorners(extent, extent.y[0]).reverse(), sides.colour.scale(0.7));
  }

  sides(extent: Extent, finish: Finish): void {
    for (const side of SIDES) this.wallFace(new Frame(extent, side), finish);
  }

  floor({ x, y, z }: Extent, { grain, colour }: Finish): void {
    const xs = stops(x, FLOOR_SPACING);
    const zs = stops(z, FLOOR_SPACING).reverse();
    this.batches[grain].grid(xs.length, zs.length, (column, row) =>
      this.shaded(vec3(xs[column], y[1], zs[row]), UP, colour),
    );
  }

  toMeshes(materials: Materials): Mesh[] {
    return [...this.eachMesh(materials)];
  }

  /** Makes each mesh only when it is asked for. */
  *eachMesh(materials: Materials): Generator<Mesh> {
    for (const name of GRAIN_NAMES) {
      if (!this.batches[name].isEmpty) yield this.batches[name].toMesh(`scenery ${name}`, materials.grains[name]);
    }
  }

  private wallFace(frame: Frame, { grain, colour }: Finish): void {
    const acrosses = stops([0, frame.width], WALL_SPACING);
    const ups = stops([0, frame.height], WALL_SPACING);
    this.batches[grain].grid(acrosses.length, ups.length, (column, row) =>
      this.shaded(frame.point(acrosses[column], ups[row], frame.depth), frame.forward, colour),
    );
  }

  private shaded(position: Vec3, normal: Vec3, { r, g, b }: Color3): Vertex {
    const { x, y, z } = position;
    const gloom = 1 - 0.75 * smoothstep(0, GLOOM_DEPTH, -y);
    const mottle = gloom * (1 + MOTTLING * (noise(x / 3.1 + y / 2.3, z / 3.1 - y / 2.9) - 0.5));
    const hemmed = Math.min(this.space.occlusion(position, normal), 0.65);
    const colour = new Color3(
      r * mottle * (1 - hemmed * CORNER_LOSS.r),
      g * mottle * (1 - hemmed * CORNER_LOSS.g),
      b * mottle * (1 - hemmed * CORNER_LOSS.b),
    );
    return { position, normal, colour };
  }
}

/** The extent, wider by `metres` on every side, between two heights. */
export function band({ x, z }: Extent, y: Range, metres: number): Extent {
  return { x: [x[0] - metres, x[1] + metres], y, z: [z[0] - metres, z[1] + metres] };
}

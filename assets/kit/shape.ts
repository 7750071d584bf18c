import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { seededRandom } from 'hotfoot/math';
import type { Triple } from './rig.ts';

/** The joint that carries a vertex, or two joints and the share of the second. */
export type Binding = string | readonly [string, string, number];

/** A cross-section of a tube. `joint` and `colour` hold until a later ring changes them. */
export interface Ring {
  readonly at: Triple;
  /** One radius, or the radius across (X) and the other. */
  readonly radius: number | readonly [number, number];
  readonly joint?: Binding;
  /** Of the band that starts at this ring, as `#rrggbb`. */
  readonly colour?: string;
  /** Pushes every second vertex this far along the tube, for a torn hem. */
  readonly ragged?: number;
  /** A ring that only rounds the outline, and that a coarse shape leaves out. */
  readonly fine?: boolean;
}

export interface Paint {
  readonly joint: Binding;
  readonly colour: string;
}

export interface TubeOptions extends Paint {
  readonly sides?: number;
  /** How far vertices stray, as a share of the radius. */
  readonly roughness?: number;
}

export interface Vertex {
  readonly position: Vector3;
  readonly colour: Color3;
  readonly joint: Binding;
}

const FINE_SIDES = 8;
const COARSE_SIDES = 4;
/** How much the brightness varies from vertex to vertex. */
const GRAIN = 0.1;
/** Heights and radii of the rings of a unit ball. */
const BALL = [
  [-1, 0.3],
  [-0.5, 0.88],
  [0.1, 1],
  [0.65, 0.78],
  [1, 0.28],
] as const;

/** A skinned, vertex-coloured mesh, built up from tubes. */
export class Shape {
  readonly vertices: Vertex[] = [];
  readonly indices: number[] = [];
  private readonly random = seededRandom(1);

  /** A coarse shape has fewer sides and rings, for drawing in the distance. */
  constructor(readonly isCoarse: boolean = false) {}

  /** Skins a row of rings, all square to the line from the first to the last, and closes both ends. */
  tube(options: TubeOptions, allRings: readonly Ring[]): void {
    const rings = allRings.filter((ring) => !(ring.fine && this.isCoarse));
    const axis = new Vector3(...rings[rings.length - 1].at).subtract(new Vector3(...rings[0].at)).normalize();
    let { joint, colour } = options;
    let previous: number[] = [];
    for (const [index, ring] of rings.entries()) {
      joint = ring.joint ?? joint;
      const points = this.pointsOf(ring, axis, options);
      let loop = this.addLoop(points, { joint, colour });
      if (index === 0) this.cap(loop.toReversed());
      else this.band(previous, loop);
      if (ring.colour) {
        colour = ring.colour;
        loop = this.addLoop(points, { joint, colour });
      }
      previous = loop;
    }
    this.cap(previous);
  }

  /** A horn, a claw or a tooth. */
  spike(paint: Paint, base: Triple, tip: Triple, radius: Ring['radius']): void {
    this.tube({ ...paint, sides: COARSE_SIDES }, [
      { at: base, radius },
      { at: tip, radius: 0.002 },
    ]);
  }

  /** A straight bar with four sides. */
  bar(paint: Paint, from: Triple, to: Triple, radius: Ring['radius']): void {
    this.tube({ ...paint, sides: COARSE_SIDES }, [
      { at: from, radius },
      { at: to, radius },
    ]);
  }

  /** An ellipsoid; with roughness, a boulder. */
  ball(options: TubeOptions, [x, y, z]: Triple, [across, up, deep]: Triple): void {
    const rings = BALL.map(([height, radius], index): Ring => {
      return { at: [x, y + height * up, z], radius: [radius * across, radius * deep], fine: index % 2 === 1 };
    });
    this.tube(options, rings);
  }

  private pointsOf({ at, radius, ragged = 0 }: Ring, axis: Vector3, options: TubeOptions): Vector3[] {
    const sides = this.isCoarse ? COARSE_SIDES : (options.sides ?? FINE_SIDES);
    const [wide, deep] = typeof radius === 'number' ? [radius, radius] : radius;
    const reference = Math.abs(axis.x) > 0.9 ? Vector3.Up() : Vector3.Right();
    const second = axis.cross(reference).normalize();
    const first = second.cross(axis);
    // The radii are to the middles of the sides, so that a coarse tube is as thick as a fine one.
    const toCorner = 1 / Math.sqrt(Math.cos(Math.PI / sides));
    const stray = (): number => (this.random() * 2 - 1) * (options.roughness ?? 0);
    return Array.from({ length: sides }, (_, corner) => {
      const angle = ((corner + 0.5) / sides) * 2 * Math.PI;
      const scale = toCorner * (1 + stray());
      return new Vector3(...at)
        .add(first.scale(Math.cos(angle) * wide * scale))
        .add(second.scale(Math.sin(angle) * deep * scale))
        .add(axis.scale((corner % 2) * ragged + stray() * Math.min(wide, deep)));
    });
  }

  private addLoop(points: readonly Vector3[], { joint, colour }: Paint): number[] {
    return points.map((position) => {
      const shaded = Color3.FromHexString(colour).scale(1 - GRAIN * this.random());
      return this.vertices.push({ position, joint, colour: shaded }) - 1;
    });
  }

  private band(from: readonly number[], to: readonly number[]): void {
    for (let corner = 0; corner < from.length; corner++) {
      const next = (corner + 1) % from.length;
      this.indices.push(from[corner], from[next], to[next], from[corner], to[next], to[corner]);
    }
  }

  private cap(loop: readonly number[]): void {
    for (let corner = 2; corner < loop.length; corner++) this.indices.push(loop[0], loop[corner - 1], loop[corner]);
  }
}

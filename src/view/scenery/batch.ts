import { Material } from '@babylonjs/core/Materials/material.js';
import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { type Vec3, vec3 } from 'hotfoot/math';
import { Frame, SIDES } from '../../game/layout/frame.ts';
import type { Extent } from '../../game/layout/layout.ts';
import { type Outline, ROUND_SIDES } from '../../game/layout/solids.ts';

export interface Vertex {
  position: Vec3;
  normal: Vec3;
  colour: Color3;
}

/** One colour, or one for each corner or ring. */
export type Paint = Color3 | readonly Color3[];

export const UP = vec3(0, 1, 0);

function colourAt(paint: Paint, index: number): Color3 {
  return 'r' in paint ? paint : paint[index % paint.length];
}

export function unit(x: number, y: number, z: number): Vec3 {
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return vec3(x / length, y / length, z / length);
}

function normalOf([a, b, c]: readonly Vec3[]): Vec3 {
  const u = vec3(b.x - a.x, b.y - a.y, b.z - a.z);
  const v = vec3(c.x - a.x, c.y - a.y, c.z - a.z);
  return unit(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x);
}

/** Gathers coloured shapes into one mesh. Corners run anticlockwise, seen from the front. */
export class Batch {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly uvs: number[] = [];
  private readonly indices: number[] = [];

  /** Textures are projected along the world's axes, and repeat every `tileMetres`. */
  constructor(private readonly tileMetres = 1) {}

  get isEmpty(): boolean {
    return this.indices.length === 0;
  }

  /** A flat convex face. */
  polygon(corners: readonly Vec3[], paint: Paint): void {
    const normal = normalOf(corners);
    const [first] = corners.map((position, index) => this.add({ position, normal, colour: colourAt(paint, index) }));
    for (let corner = 2; corner < corners.length; corner++)
      this.indices.push(first, first + corner - 1, first + corner);
  }

  /** A face seen from both sides, such as cloth or a leaf. */
  sheet(corners: readonly Vec3[], paint: Paint): void {
    this.polygon(corners, paint);
    this.polygon(corners.toReversed(), corners.map((_, index) => colourAt(paint, index)).reverse());
  }

  /** A mesh of quads. Seen from the front, columns run to the right and rows upwards. */
  grid(columns: number, rows: number, vertexAt: (column: number, row: number) => Vertex): void {
    const first = this.positions.length / 3;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.add(vertexAt(column, row));
        if (row === 0 || column === 0) continue;
        const corner = first + row * columns + column;
        const below = corner - columns;
        this.indices.push(below - 1, below, corner, below - 1, corner, corner - 1);
      }
    }
  }

  box(extent: Extent, colour: Color3): void {
    for (const side of SIDES) {
      const frame = new Frame(extent, side);
      const { width, height, depth } = frame;
      const corners = [
        frame.point(0, 0, depth),
        frame.point(width, 0, depth),
        frame.point(width, height, depth),
        frame.point(0, height, depth),
      ];
      this.polygon(corners, colour);
    }
    this.polygon(levelCorners(extent, extent.y[1]), colour);
    this.polygon(levelCorners(extent, extent.y[0]).reverse(), colour);
  }

  /** Turns an outline about the upright through `foot`. A repeated point makes a sharp edge. */
  lathe(foot: Vec3, radius: number, height: number, outline: Outline, paint: Paint, sides = ROUND_SIDES): void {
    this.grid(sides + 1, outline.length, (side, ring) => {
      const angle = (side / sides) * 2 * Math.PI;
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      const [out, up] = outline[ring];
      const below = outline[ring - 1] ?? outline[ring];
      const above = outline[ring + 1] ?? outline[ring];
      const rise = (above[1] - below[1]) * height;
      return {
        position: vec3(foot.x + sin * out * radius, foot.y + up * height, foot.z + cos * out * radius),
        normal: unit(sin * rise, (below[0] - above[0]) * radius, cos * rise),
        colour: colourAt(paint, ring),
      };
    });
  }

  toMesh(name: string, material: Material): Mesh {
    const mesh = new Mesh(name, material.getScene());
    const { positions, normals, colours, uvs, indices } = this;
    Object.assign(new VertexData(), { positions, normals, colors: colours, uvs, indices }).applyToMesh(mesh);
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.material = material;
    mesh.isPickable = false;
    return mesh;
  }

  private add({ position: { x, y, z }, normal, colour }: Vertex): number {
    const isLevel = Math.abs(normal.y) > Math.SQRT1_2;
    const u = isLevel || Math.abs(normal.z) > Math.abs(normal.x) ? x : z;
    this.uvs.push(u / this.tileMetres, (isLevel ? z : y) / this.tileMetres);
    this.normals.push(normal.x, normal.y, normal.z);
    this.colours.push(colour.r, colour.g, colour.b, 1);
    return this.positions.push(x, y, z) / 3 - 1;
  }
}

/** The corners of a rectangle that faces up. */
export function levelCorners({ x, z }: Pick<Extent, 'x' | 'z'>, y: number): Vec3[] {
  return [vec3(x[0], y, z[1]), vec3(x[1], y, z[1]), vec3(x[1], y, z[0]), vec3(x[0], y, z[0])];
}

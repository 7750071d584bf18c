// Draws meshes flat-shaded with no GPU, so that a strip of frames takes seconds and needs no browser.
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';

export const CHANNELS = 3;

const SKY = [236, 230, 218];
const AMBIENT = 0.5;
/** In the view's space. */
const LIGHT = new Vector3(-0.35, 0.65, 0.67).normalize();

/** One picture, seen with no perspective. */
export class Canvas {
  readonly pixels: Uint8Array;
  private readonly depths: Float32Array;
  private readonly view: Matrix;

  /** `metres` is how much of the world its height takes in. */
  constructor(
    readonly width: number,
    readonly height: number,
    centre: Vector3,
    towardsEye: Vector3,
    metres: number,
  ) {
    this.pixels = Uint8Array.from({ length: width * height * CHANNELS }, (_, index) => SKY[index % CHANNELS]);
    this.depths = new Float32Array(width * height).fill(Number.NEGATIVE_INFINITY);
    const scale = height / metres;
    this.view = Matrix.LookAtRH(centre.add(towardsEye), centre, Vector3.Up()).multiply(
      Matrix.Scaling(scale, scale, scale),
    );
  }

  /** `colour` serves a mesh that has none in its vertices. */
  draw(mesh: AbstractMesh, colour: Color3): void {
    mesh.skeleton?.prepare(true);
    const positions = mesh.getPositionData(true) ?? [];
    const indices = mesh.getIndices() ?? [];
    const colours = mesh.getVerticesData('color');
    const count = positions.length / 3;
    const toView = mesh.computeWorldMatrix(true).multiply(this.view);
    const points = Array.from({ length: count }, (_, at) =>
      Vector3.TransformCoordinates(Vector3.FromArray(positions, 3 * at), toView),
    );
    for (let at = 0; at < indices.length; at += 3) {
      const own = colours && Color3.FromArray(colours, (indices[at] * colours.length) / count).toGammaSpace();
      this.fill(points[indices[at]], points[indices[at + 1]], points[indices[at + 2]], own ?? colour);
    }
  }

  private fill(a: Vector3, b: Vector3, c: Vector3, colour: Color3): void {
    const { width, height, depths, pixels } = this;
    const normal = b.subtract(a).cross(c.subtract(a));
    const area = normal.z;
    if (area === 0) return;
    const light = AMBIENT + (1 - AMBIENT) * Math.max(0, Math.sign(area) * normal.normalize().dot(LIGHT));
    const shade = colour.asArray().map((channel) => Math.min(255, 255 * channel * light));
    const span = (values: number[], size: number): number[] => [
      Math.max(-size / 2, Math.ceil(Math.min(...values))),
      Math.min(size / 2 - 1, Math.max(...values)),
    ];
    const [left, right] = span([a.x, b.x, c.x], width);
    const [bottom, top] = span([a.y, b.y, c.y], height);
    for (let y = bottom; y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const ofA = ((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x)) / area;
        const ofB = ((c.x - x) * (a.y - y) - (c.y - y) * (a.x - x)) / area;
        const ofC = 1 - ofA - ofB;
        const depth = ofA * a.z + ofB * b.z + ofC * c.z;
        const at = (height / 2 - 1 - y) * width + x + width / 2;
        if (ofA < 0 || ofB < 0 || ofC < 0 || depth <= depths[at]) continue;
        depths[at] = depth;
        pixels.set(shade, at * CHANNELS);
      }
    }
  }
}

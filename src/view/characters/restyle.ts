import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { ToGammaSpace } from '@babylonjs/core/Maths/math.constants.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Look } from './looks.ts';

const COLOUR_FLOATS = 4;
/** A design darkens each vertex's colour by up to this share. */
const GRAIN = 0.11;
const SAME_COLOUR = 0.004;

/** Gives one mesh of our own models a look's colours and bulk. */
export function restyle(mesh: Mesh, { colours = {}, bulk = 0 }: Look): void {
  const shape = VertexData.ExtractFromMesh(mesh, true, true);
  // glTF colours are linear, and StandardMaterial works in gamma space.
  const channels = Float32Array.from(shape.colors ?? [], (channel) => channel ** ToGammaSpace);
  const swaps = Object.entries(colours).map((pair) => pair.map((hex) => Color3.FromHexString(hex)));
  for (let at = 0; at < channels.length; at += COLOUR_FLOATS) {
    const colour = Color3.FromArray(channels, at);
    for (const [from, to] of swaps) {
      const shade = Math.max(...colour.asArray()) / Math.max(...from.asArray());
      const isMatch = Math.abs(shade - 1) < GRAIN && from.scale(shade).equalsWithEpsilon(colour, SAME_COLOUR);
      if (isMatch) to.scale(shade).toArray(channels, at);
    }
  }
  shape.colors = channels;
  if (bulk !== 0) shape.positions = puffedOut(shape, bulk);
  shape.applyToMesh(mesh);
}

/** Vertices that share a place move together, or the seams between colours would open. */
function puffedOut({ positions, indices }: VertexData, metres: number): Float32Array {
  const points = Float32Array.from(positions ?? []);
  const firstAt = new Map<string, number>();
  const welded = Array.from({ length: points.length / 3 }, (_, vertex) => {
    const key = points.subarray(3 * vertex, 3 * vertex + 3).join();
    if (!firstAt.has(key)) firstAt.set(key, vertex);
    return firstAt.get(key) ?? vertex;
  });
  const normals = new Float32Array(points.length);
  const triangles = Array.from(indices ?? [], (vertex) => welded[vertex]);
  VertexData.ComputeNormals(points, triangles, normals, { useRightHandedSystem: true });
  return points.map((value, at) => value + metres * normals[3 * welded[Math.floor(at / 3)] + (at % 3)]);
}

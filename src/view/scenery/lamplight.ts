import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Vec3 } from 'hotfoot/math';
import { NIGHT } from './hours.ts';
import { mix, PALETTE } from './palette.ts';
import type { Space } from './space.ts';

export interface Lamp {
  readonly position: Vec3;
  readonly colour: Color3;
  /** 1 is a torch. */
  readonly power: number;
}

/** A lamp's light has faded to nothing this far off. */
const REACH = 6.8;
/** Light bounces, so a face that is turned away still gets this share. */
const WRAP = 0.3;
/** However many lamps there are, they add no more light than this. */
const BRIGHTEST = 1;
const SHADOW_STEP = 0.7;
/** Shadows are looked for from this far off a surface, which would otherwise shade itself. */
const CLEARANCE = 0.15;

/**
 * Paints the lamps' light, with its shadows, into a mesh's colours, so that any number of them cost nothing to draw.
 * The material multiplies those colours by the light of the night sky, so the lamps' is first divided by that.
 */
export function paintLamplight(mesh: Mesh, lamps: readonly Lamp[], space: Space): void {
  const [positions, normals, colours] = [
    VertexBuffer.PositionKind,
    VertexBuffer.NormalKind,
    VertexBuffer.ColorKind,
  ].map((kind) => mesh.getVerticesData(kind) ?? []);
  const tints = lamps.map(({ colour }) => mix(colour, PALETTE.lamplight, 0.6).asArray());
  const night = NIGHT.skylight.scale(NIGHT.skylightIntensity).add(NIGHT.sunlight.scale(NIGHT.sunIntensity / 4));
  const ambient = night.asArray();
  const light = [0, 0, 0];
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const [normalX, normalY, normalZ] = [normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]];
    const x = positions[3 * vertex] + normalX * CLEARANCE;
    const y = positions[3 * vertex + 1] + normalY * CLEARANCE;
    const z = positions[3 * vertex + 2] + normalZ * CLEARANCE;
    light.fill(0);
    for (let index = 0; index < lamps.length; index++) {
      const { position, power } = lamps[index];
      const dx = position.x - x;
      const dy = position.y - y;
      const dz = position.z - z;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared >= REACH * REACH) continue;
      const metres = Math.sqrt(squared) || CLEARANCE;
      let isShaded = false;
      for (let share = 0; share < 1 && !isShaded; share += SHADOW_STEP / metres) {
        isShaded = share > 0 && space.isSolid(x + dx * share, y + dy * share, z + dz * share);
      }
      if (isShaded) continue;
      const facing = Math.max(0, (dx * normalX + dy * normalY + dz * normalZ) / metres);
      const strength = 2 * power * (WRAP + (1 - WRAP) * facing) * (1 - metres / REACH) ** 2;
      for (let channel = 0; channel < 3; channel++) light[channel] += strength * tints[index][channel];
    }
    const softened = 1 / (1 + Math.max(...light) / BRIGHTEST);
    for (let channel = 0; channel < 3; channel++) {
      colours[4 * vertex + channel] *= 1 + (light[channel] * softened) / ambient[channel];
    }
  }
  mesh.setVerticesData(VertexBuffer.ColorKind, colours);
}

import type { Material } from '@babylonjs/core/Materials/material.js';
import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { along, distance, seededRandom, smoothstep, type Vec3, vec3 } from 'hotfoot/math';
import { Batch, UP } from './batch.ts';
import type { Hour } from './hours.ts';
import { mix } from './palette.ts';

/** Radians, as a heading: the sun stands a little south of west. */
const SUN_BEARING = -1.05;
const SUN_ELEVATION = 0.42;
const SUN_RADIUS = 0.04;
const BEARINGS = 56;
const ROWS_ABOVE = 22;
const ROWS_BELOW = 4;
const CLOUDS = 26;
const STARS = 600;
const STAR_RADIUS = 0.0026;
const OVAL_SIDES = 20;

function direction(bearing: number, elevation: number): Vec3 {
  return vec3(Math.sin(bearing) * Math.cos(elevation), Math.sin(elevation), Math.cos(bearing) * Math.cos(elevation));
}

export const TOWARDS_SUN = direction(SUN_BEARING, SUN_ELEVATION);

function skyColour(hour: Hour, towards: Vec3): Color3 {
  const low = mix(hour.haze, hour.midSky, smoothstep(0, 0.24, towards.y));
  const clear = mix(low, hour.zenith, smoothstep(0.1, 0.75, towards.y));
  const fromSun = distance(towards, TOWARDS_SUN);
  // The glow stops short of the horizon, where the sky must match the haze on the land.
  const glow = Math.exp(-2.2 * fromSun ** 1.5) * smoothstep(-0.02, 0.12, towards.y);
  return mix(mix(clear, hour.sunGlow, glow), hour.sunDisc, Math.exp(-9 * fromSun));
}

interface Oval {
  bearing: number;
  elevation: number;
  width: number;
  height: number;
  /** Below 1, to be in front of the dome. */
  range: number;
  colour: Color3;
  strength: number;
  /** The share of the radius that is of full strength. */
  core: number;
}

/** A patch whose rim fades into the sky's own colour, so that it needs no blending. */
function addOval(batch: Batch, hour: Hour, oval: Oval): void {
  const rings = [1, oval.core, 0];
  batch.grid(OVAL_SIDES + 1, rings.length, (side, ring) => {
    const angle = (side / OVAL_SIDES) * 2 * Math.PI;
    const towards = direction(
      oval.bearing + (Math.cos(angle) * oval.width * rings[ring]) / Math.cos(oval.elevation),
      oval.elevation + Math.sin(angle) * oval.height * rings[ring],
    );
    const colour = mix(skyColour(hour, towards), oval.colour, ring === 0 ? 0 : oval.strength);
    return { position: along(vec3(), towards, oval.range), normal: UP, colour };
  });
}

function addClouds(batch: Batch, hour: Hour): void {
  const random = seededRandom(5);
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    addOval(batch, hour, {
      bearing: (cloud / CLOUDS) * 2 * Math.PI,
      // Stepping through the heights keeps neighbours from overlapping.
      elevation: 0.09 + ((cloud * 2) % 5) * 0.055 + random() * 0.02,
      width: 0.1 + random() * 0.2,
      height: 0.005 + random() * 0.011,
      range: 0.9,
      colour: hour.cloud,
      strength: 0.35 + random() * 0.4,
      core: 0.35,
    });
  }
}

function addStars(batch: Batch, hour: Hour): void {
  const random = seededRandom(7);
  for (let star = 0; star < STARS; star++) {
    const [bearing, elevation] = [random() * 2 * Math.PI, Math.asin(0.08 + 0.9 * random())];
    const brightness = 0.35 + 0.65 * random() ** 2;
    const corners = [0, 1, 2, 3].map((corner) => {
      const [aside, up] = [Math.cos, Math.sin].map((wave) => wave((corner * Math.PI) / 2) * STAR_RADIUS * brightness);
      return along(vec3(), direction(bearing + aside / Math.cos(elevation), elevation + up), 0.97);
    });
    batch.polygon(corners, mix(skyColour(hour, corners[0]), hour.sunDisc, brightness));
  }
}

/** A dome of radius 1 that stays around the camera: the gradient, the sun and thin clouds, in one draw call. */
export function createSky(material: Material, hour: Hour): Mesh {
  const batch = new Batch();
  batch.grid(BEARINGS + 1, ROWS_BELOW + ROWS_ABOVE + 1, (column, row) => {
    // Rows crowd towards the horizon, where the colour changes fastest.
    const share = row < ROWS_BELOW ? row / ROWS_BELOW - 1 : ((row - ROWS_BELOW) / ROWS_ABOVE) ** 1.6;
    const elevation = (share * Math.PI) / 2;
    const position = direction((column / BEARINGS) * 2 * Math.PI, elevation);
    return { position, normal: UP, colour: skyColour(hour, position) };
  });
  addClouds(batch, hour);
  if (hour.isDark) addStars(batch, hour);
  const sun = { bearing: SUN_BEARING, elevation: SUN_ELEVATION, width: SUN_RADIUS, height: SUN_RADIUS };
  addOval(batch, hour, { ...sun, range: 0.95, colour: hour.sunDisc, strength: 1, core: 0.8 });
  const sky = batch.toMesh('sky', material);
  sky.infiniteDistance = true;
  sky.alwaysSelectAsActiveMesh = true;
  return sky;
}

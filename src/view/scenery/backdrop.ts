import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { length2d, type Random, seededRandom, smoothstep, type Vec3, vec3 } from 'hotfoot/math';
import { around, middle, span } from '../../game/layout/frame.ts';
import type { Extent } from '../../game/layout/layout.ts';
import { dome, palm } from '../../game/layout/pieces.ts';
import type { Outline } from '../../game/layout/solids.ts';
import { unit } from './batch.ts';
import { Kit } from './kit.ts';
import type { Materials } from './materials.ts';
import { noise } from './noise.ts';
import { mix, PALETTE, PLASTERS } from './palette.ts';
import { drawPiece } from './pieces/draw-piece.ts';
import { divide, facesOf } from './pieces/face.ts';

/** The dunes are rings around the level, each a little wider than the last. */
const RINGS = 40;
const SPOKES = 128;
const DESERT_REACH = 750;
const DUNE_SPACING = 70;
const DUNE_HEIGHT = 17;
const HAMLETS = 9;
const FAR_STOREY = 2.6;
/** Far houses go this deep, so that none stands clear of a slope. */
const FOUNDATION = 3;
const MESAS = 13;
const MESA: Outline = [
  [1.5, 0],
  [1, 0.42],
  [1, 0.42],
  [0.9, 0.72],
  [0.84, 0.73],
  [0.78, 1],
  [0.78, 1],
  [0, 1.03],
];
const MINARET: Outline = [
  [1, 0],
  [0.85, 0.72],
  [1.35, 0.76],
  [1.35, 0.8],
  [0.7, 0.8],
  [0.7, 1],
];

/** The land around a plot, whose top is the level of the sand at its edge. */
class Desert {
  constructor(private readonly plot: Extent) {}

  heightAt(x: number, z: number): number {
    const { plot } = this;
    const outX = Math.max(0, plot.x[0] - x, x - plot.x[1]);
    const outZ = Math.max(0, plot.z[0] - z, z - plot.z[1]);
    const phase = (x + 0.45 * z) / DUNE_SPACING + 1.6 * noise(x / 90, z / 90);
    const ridge = (1 - Math.abs(Math.sin(phase * Math.PI))) ** 1.3;
    const swell = 0.3 + noise(x / 130 + 9, z / 130);
    return plot.y[1] + DUNE_HEIGHT * swell * (0.15 + ridge) * smoothstep(4, 130, length2d(outX, outZ));
  }

  /** The point on the sand that lies `metres` beyond the plot's edge, `turns` of the way around it. */
  pointAt(turns: number, metres: number): Vec3 {
    const { plot } = this;
    const [sin, cos] = [Math.sin(turns * 2 * Math.PI), Math.cos(turns * 2 * Math.PI)];
    const toEdge = 1 / Math.max(Math.abs(sin), Math.abs(cos));
    const x = middle(plot.x) + sin * ((toEdge * span(plot.x)) / 2 + metres);
    const z = middle(plot.z) + cos * ((toEdge * span(plot.z)) / 2 + metres);
    return vec3(x, this.heightAt(x, z), z);
  }
}

function drawDunes(kit: Kit, desert: Desert): void {
  kit.batches.sand.grid(RINGS + 1, SPOKES + 1, (ring, spoke) => {
    const position = desert.pointAt(spoke / SPOKES, DESERT_REACH * (ring / RINGS) ** 2.2);
    const { x, y, z } = position;
    const normal = unit(y - desert.heightAt(x + 1, z), 1, y - desert.heightAt(x, z + 1));
    return {
      position,
      normal,
      colour: mix(PALETTE.sand, PALETTE.rock, 0.3 * noise(x / 50, z / 50) * smoothstep(0, RINGS / 3, ring)),
    };
  });
}

function drawMesas(kit: Kit, desert: Desert, random: Random): void {
  const strata = MESA.map(([, up], ring) => mix(PALETTE.sand, PALETTE.rock, up * 2.4).scale(ring % 2 ? 0.88 : 1));
  for (let mesa = 0; mesa < MESAS; mesa++) {
    const turns = (mesa + random()) / MESAS;
    for (let butte = 0; butte < 3; butte++) {
      const foot = desert.pointAt(turns + 0.012 * butte, 380 + random() * 160);
      foot.y -= DUNE_HEIGHT;
      kit.plain.lathe(foot, 14 + random() * 40, 45 + random() * 50, MESA, strata, 7);
    }
  }
}

/** Too far off to need more than walls and dark windows. */
function drawFarHouse(kit: Kit, foot: Vec3, random: Random): void {
  const [width, height] = [5 + random() * 5, 4 + random() * 7];
  const house: Extent = {
    x: around(foot.x, width),
    y: [foot.y - FOUNDATION, foot.y + height],
    z: around(foot.z, width),
  };
  kit.plain.box(house, PLASTERS[Math.floor(random() * PLASTERS.length)]);
  for (const face of facesOf(house)) {
    kit.plain.polygon(face.rectangle([0, width], [face.height - 0.35, face.height], 0.08), PALETTE.limewash);
    for (let up = face.height - 1.6; up > FOUNDATION + 1; up -= FAR_STOREY) {
      for (const bay of divide([0, width], FAR_STOREY)) {
        const window = face.rectangle(around(middle(bay), 0.6), around(up, 1), 0.08);
        if (random() < 0.55) kit.plain.polygon(window, PALETTE.darkWood);
      }
    }
  }
  if (random() < 0.25) drawPiece(kit, dome(vec3(foot.x, house.y[1], foot.z), width * 0.7));
}

function drawHamlet(kit: Kit, desert: Desert, turns: number, random: Random): void {
  const nearby = (): Vec3 => desert.pointAt(turns + (random() - 0.5) * 0.055, 30 + random() * 35);
  for (let house = 0; house < 7; house++) drawFarHouse(kit, nearby(), random);
  for (let tree = 0; tree < 2; tree++) drawPiece(kit, palm(nearby(), 9 + random() * 4));
  if (random() < 0.4) return;
  const [foot, height] = [nearby(), 18 + random() * 9];
  kit.plain.lathe(vec3(foot.x, foot.y - 1, foot.z), 1.5, height + 1, MINARET, PLASTERS[2], 8);
  drawPiece(kit, dome(vec3(foot.x, foot.y + height, foot.z), 2.5, 2.6));
}

/** Dunes, hamlets and mesas around the plot, out to the horizon. Nothing here can be reached. */
export function createBackdrop(materials: Materials, plot: Extent): Mesh[] {
  const kit = new Kit([]);
  const desert = new Desert(plot);
  const random = seededRandom(11);
  drawDunes(kit, desert);
  drawMesas(kit, desert, random);
  for (let hamlet = 0; hamlet < HAMLETS; hamlet++) drawHamlet(kit, desert, (hamlet + random() * 0.6) / HAMLETS, random);
  return kit.toMeshes(materials);
}

import type { Piece } from '../../../game/layout/layout.ts';
import type { Outline } from '../../../game/layout/solids.ts';
import { lerp, type Vec3, vec3 } from '../../../nav/vec3.ts';
import type { Kit } from '../kit.ts';
import { mix, PALETTE } from '../palette.ts';
import { footprintOf } from './face.ts';

const TRUNK_RINGS = 10;
const TRUNK_RING: Outline = [
  [0.82, 0],
  [1.08, 1],
  [0.7, 1.04],
];
const FRONDS = 13;
const LEAFLETS = 7;
/** Turning by this angle each time spreads any number of fronds evenly. */
const GOLDEN_ANGLE = 2.39996;

/** A rib that arches out and droops, with leaflets hanging from both sides. `lift` is 0 for the lowest frond. */
function drawFrond(kit: Kit, crown: Vec3, bearing: number, lift: number, length: number): void {
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  const ribAt = (t: number): Vec3 => {
    const out = length * t * (1 - 0.3 * lift);
    return vec3(crown.x + sin * out, crown.y + length * t * (0.2 + lift - 0.72 * t), crown.z + cos * out);
  };
  const green = mix(PALETTE.darkLeaf, PALETTE.leaf, lift * 0.8 + 0.3 * kit.random());
  const tipGreen = mix(green, PALETTE.gold, 0.22);
  for (let leaflet = 0; leaflet < LEAFLETS; leaflet++) {
    const [start, end] = [ribAt(leaflet / LEAFLETS), ribAt((leaflet + 1) / LEAFLETS)];
    const width = length * 0.19 * Math.sin((Math.PI * (leaflet + 0.8)) / (LEAFLETS + 0.7));
    const swept = lerp(vec3(), start, end, 1.25);
    for (const side of [-width, width]) {
      const tip = vec3(swept.x + cos * side, swept.y - width * 0.55, swept.z - sin * side);
      kit.plain.sheet([start, end, tip], [green, green, tipGreen]);
    }
  }
}

export function drawPalm(kit: Kit, piece: Piece): void {
  const { foot, radius, height } = footprintOf(piece);
  const lean = vec3((kit.random() - 0.5) * height * 0.25, 0, (kit.random() - 0.5) * height * 0.25);
  // The trunk bends only near the top, so that it stays on its collider where bodies meet it.
  const trunkAt = (t: number): Vec3 => vec3(foot.x + lean.x * t ** 3, foot.y + height * t, foot.z + lean.z * t ** 3);
  const bark = [PALETTE.darkWood, PALETTE.wood, PALETTE.wood];
  for (let ring = 0; ring < TRUNK_RINGS; ring++) {
    const t = ring / TRUNK_RINGS;
    kit.plain.lathe(trunkAt(t), radius * (1.1 - 0.3 * t), height / TRUNK_RINGS, TRUNK_RING, bark, 6);
  }
  const crown = trunkAt(1 - 0.5 / TRUNK_RINGS);
  for (let frond = 0; frond < FRONDS; frond++) {
    drawFrond(kit, crown, frond * GOLDEN_ANGLE + kit.random() * 0.4, frond / FRONDS, 2 + height * 0.16);
  }
}

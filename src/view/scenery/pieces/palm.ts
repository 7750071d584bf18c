import { along, lerp, type Vec3, vec3 } from 'hotfoot/math';
import type { Piece } from '../../../game/layout/layout.ts';
import type { Kit } from '../kit.ts';
import { mix, PALETTE } from '../palette.ts';
import { footprintOf } from './face.ts';

const TRUNK_JOINTS = 14;
const TRUNK_SIDES = 6;
const BARK = mix(PALETTE.darkWood, PALETTE.wood, 0.4);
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
  // Each joint is two rings: a dark waist, then a pale lip just under the next waist.
  kit.plain.grid(TRUNK_SIDES + 1, 2 * TRUNK_JOINTS, (side, ring) => {
    const isLip = ring % 2 === 1;
    const t = (Math.floor(ring / 2) + (isLip ? 0.9 : 0)) / TRUNK_JOINTS;
    const angle = (side / TRUNK_SIDES) * 2 * Math.PI;
    const normal = vec3(Math.sin(angle), 0, Math.cos(angle));
    const girth = radius * (1.1 - 0.4 * t) * (isLip ? 1 : 0.86);
    return { position: along(trunkAt(t), normal, girth), normal, colour: isLip ? PALETTE.wood : BARK };
  });
  const crown = trunkAt(1 - 0.3 / TRUNK_JOINTS);
  for (let frond = 0; frond < FRONDS; frond++) {
    drawFrond(kit, crown, frond * GOLDEN_ANGLE + kit.random() * 0.4, frond / FRONDS, 2 + height * 0.16);
  }
}

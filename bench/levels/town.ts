import { type LevelFile, readLevel } from 'hotfoot/levels';
import { seededRandom } from 'hotfoot/math';

export interface TownPlan {
  name: string;
  /** Metres along each side. */
  side: number;
  /** Metres from one house to the next. */
  plot: number;
  seed: number;
}

/** From low to high along each axis. */
export interface Box {
  xs: [number, number];
  ys: [number, number];
  zs: [number, number];
}

export const TOWN: TownPlan = { name: 'town', side: 60, plot: 8, seed: 3 };

/** Each face as four corners, anticlockwise from outside. Bit 0 of a corner is X, bit 1 is Y and bit 2 is Z. */
const BOX_FACES = [0x0462, 0x1375, 0x0154, 0x2673, 0x0231, 0x4576];
const HOUSE = { narrowest: 2.5, widest: 5, lowest: 1, highest: 5 };

/** Flat ground with a house of random size on each plot. */
export async function generateTown({ name, side, plot, seed }: TownPlan): Promise<LevelFile> {
  const random = seededRandom(seed);
  const between = (low: number, high: number): number => low + random() * (high - low);
  const boxes: Box[] = [{ xs: [0, side], ys: [-1, 0], zs: [0, side] }];
  for (let z = plot / 2; z < side - HOUSE.widest; z += plot) {
    for (let x = plot / 2; x < side - HOUSE.widest; x += plot) {
      const [width, depth] = [between(HOUSE.narrowest, HOUSE.widest), between(HOUSE.narrowest, HOUSE.widest)];
      boxes.push({ xs: [x, x + width], ys: [0, between(HOUSE.lowest, HOUSE.highest)], zs: [z, z + depth] });
    }
  }
  return levelOfBoxes(name, boxes);
}

export async function levelOfBoxes(name: string, boxes: readonly Box[]): Promise<LevelFile> {
  const lines: string[] = [];
  for (const { xs, ys, zs } of boxes) {
    for (let corner = 0; corner < 8; corner++)
      lines.push(`v ${xs[corner & 1]} ${ys[(corner >> 1) & 1]} ${zs[corner >> 2]}`);
    // OBJ counts back from the last vertex, which is -1.
    for (const face of BOX_FACES)
      lines.push(`f ${[12, 8, 4, 0].map((shift) => ((face >> shift) & 0xf) - 8).join(' ')}`);
  }
  const bytes = new TextEncoder().encode(lines.join('\n'));
  return { ...(await readLevel({ name: 'town.obj', bytes, readSideFile: async () => undefined })), name };
}

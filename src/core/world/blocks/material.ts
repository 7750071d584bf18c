/** What a block is made of. */
export interface Material {
  readonly name: string;
  /** The damage that breaks a block: 0 for open space, `Infinity` for what nothing breaks. */
  readonly durability: number;
  /** The cost of moving one block's length into it, from 1 (as through air) upwards. */
  readonly crossCost: number;
  /** Red, green and blue in sRGB, from 0 to 1. */
  readonly colour: readonly [number, number, number];
}

/** A volume's materials go by number. Air is always 0, and the volume's own follow from 1. */
export const AIR = 0;

export const AIR_MATERIAL: Material = { name: 'air', durability: 0, crossCost: 1, colour: [1, 1, 1] };

/** What lies all around a volume, as far as a search is concerned. */
export const UNBREAKABLE: Material = { name: 'bedrock', durability: Infinity, crossCost: 1, colour: [0.3, 0.26, 0.28] };

/** A block stores its material in one byte. */
const MOST_MATERIALS = 255;

export function checkMaterials(materials: readonly Material[]): void {
  if (materials.length > MOST_MATERIALS) {
    throw new RangeError(`A volume has at most ${MOST_MATERIALS} materials, not ${materials.length}.`);
  }
  for (const { name, durability, crossCost } of materials) {
    if (!(durability >= 0)) throw new RangeError(`The durability of ${name} must be 0 or more, not ${durability}.`);
    if (!(crossCost >= 1 && Number.isFinite(crossCost))) {
      throw new RangeError(`The crossCost of ${name} must be a number from 1, not ${crossCost}.`);
    }
  }
}

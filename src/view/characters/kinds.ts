export type CharacterKind = 'player' | 'chaser' | 'digger' | 'creature' | 'burrower';

export interface Traits {
  readonly url: URL;
  /** How quickly the figure comes round to the body's heading, per second. */
  readonly turnRate: number;
  /** Is pushed about in crowds, so the slower it goes, the less it heeds its body's heading. */
  readonly isJostled?: boolean;
  /** Points its nose along its velocity. */
  readonly flies?: boolean;
  /** Sand runs off it. */
  readonly sheds?: boolean;
}

// Each address is written out in full, so that a bundler finds the file.
export const KINDS: Record<CharacterKind, Traits> = {
  player: { url: new URL('../../../assets/models/player.glb', import.meta.url), turnRate: 18 },
  chaser: { url: new URL('../../../assets/models/chaser.glb', import.meta.url), turnRate: 16, isJostled: true },
  digger: { url: new URL('../../../assets/models/digger.glb', import.meta.url), turnRate: 16 },
  creature: { url: new URL('../../../assets/models/creature.glb', import.meta.url), turnRate: 7, sheds: true },
  burrower: { url: new URL('../../../assets/models/burrower.glb', import.meta.url), turnRate: 9, flies: true },
};

import type { CharacterOptions } from 'hotfoot/characters';
import type { ActorKind } from '../../game/actor.ts';

// Each address is written out in full, so that a bundler finds the file.
export const MODEL_URLS = {
  player: new URL('../../../assets/models/player.glb', import.meta.url),
  chaser: new URL('../../../assets/models/chaser.glb', import.meta.url),
  digger: new URL('../../../assets/models/digger.glb', import.meta.url),
  creature: new URL('../../../assets/models/creature.glb', import.meta.url),
  burrower: new URL('../../../assets/models/burrower.glb', import.meta.url),
};

export type ModelName = keyof typeof MODEL_URLS;

/** How one kind of actor is drawn. */
export interface Look {
  readonly model: ModelName;
  /** Its `scale`, and how it carries itself. */
  readonly options?: CharacterOptions;
  /** From colours of the model's design to those that replace them, all as `#rrggbb`. */
  readonly colours?: Readonly<Record<string, string>>;
  /** How many metres its surface is puffed out by, before scaling. */
  readonly bulk?: number;
  /** In metres. */
  readonly shadowWidth: number;
  /** Sand runs off it. */
  readonly sheds?: boolean;
}

export const LOOKS: Record<ActorKind, Look> = {
  runner: { model: 'player', shadowWidth: 1 },
  chaser: { model: 'chaser', options: { turnRate: 16, isJostled: true }, shadowWidth: 1 },
  // Pale, to be seen by night.
  guard: {
    model: 'chaser',
    options: { turnRate: 10 },
    colours: { '#6f1220': '#e6dcc4', '#9c1626': '#e0482e', '#251d24': '#46507e', '#30262e': '#8d8fb0' },
    shadowWidth: 1,
  },
  digger: { model: 'digger', options: { turnRate: 16 }, shadowWidth: 1 },
  'sand-creature': { model: 'creature', options: { turnRate: 7 }, shadowWidth: 2.8, sheds: true },
  burrower: { model: 'burrower', options: { turnRate: 9, flies: true }, shadowWidth: 1 },
};

import type { ImportOptions } from 'hotfoot/levels';
import type { BuiltInLevel, LoadedLevel } from '../playable.ts';
import { loadBundle } from './bundle.ts';

export interface ShippedLevel extends ImportOptions {
  /** As in `?level=`. Links and best times depend on it. */
  id: string;
  name: string;
  blurb: string;
  /** One file with no side files, as `new URL('./path.glb', import.meta.url)`, so that the bundler copies it. */
  file: URL;
}

/** Level files that are part of the game, each with a card in the menu. */
export const SHIPPED_LEVELS: readonly ShippedLevel[] = [];

export function toBuiltIn({ id, name, blurb, file, ...options }: ShippedLevel): BuiltInLevel {
  const fileName = file.pathname.replace(/.*\//, '');
  return {
    id,
    name,
    blurb,
    async load(_scene, signal): Promise<LoadedLevel> {
      const response = await fetch(file, { signal });
      if (!response.ok) throw new Error(`${fileName} could not be downloaded (status ${response.status}).`);
      return loadBundle(new Map([[fileName, await response.blob()]]), options);
    },
  };
}

// `hotfoot/levels`: level files and their tags, read into a scene.
export type { Barrier } from './barrier.ts';
export { LEVEL_EXTENSIONS } from './formats.ts';
export { addLevel, type Level, type LevelFeatures } from './level.ts';
export {
  type Advice,
  type Colour,
  type ImportOptions,
  type LevelBlocks,
  LevelError,
  type LevelFile,
  type LevelPart,
  type LevelSource,
  type Paint,
} from './level-file.ts';
export type { LevelObject } from './level-object.ts';
export { type LoadOptions, loadLevel } from './load-level.ts';
export { readMovingAiMap } from './moving-ai.ts';
export { Painter } from './painter.ts';
export { readLevel } from './read-level.ts';
export { levelPathAmong, sourceFromFiles, sourceFromUrl } from './sources.ts';
export type { Role, Tag } from './tag.ts';

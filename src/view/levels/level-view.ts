import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vec3 } from 'hotfoot/math';
import type { Actor } from '../../game/actor.ts';
import type { Game } from '../../game/game.ts';
import type { Mode } from '../../game/level.ts';
import type { Effects } from '../effects/effects.ts';
import type { Environment } from '../scenery/environment.ts';

/** One drawn frame. */
export interface Frame {
  /** The game time since the last frame: 0 while paused, and less than the real time in slow motion. */
  readonly seconds: number;
  /** How far to draw each body from its `previous` to its `position`, from 0 to 1. */
  readonly blend: number;
}

/** Something for the HUD to point at. */
export interface Marker {
  readonly kind: 'relic' | 'exit' | 'enemy' | 'place';
  readonly position: Vec3;
}

/** A key that a level adds. It is listed with the controls, and gets a button on a touch screen. */
export interface Shortcut {
  /** A physical key, as in `KeyboardEvent.code`. */
  readonly code: string;
  readonly label: string;
  readonly onPress: () => void;
}

/** A drawing over the level that shows what the agents see. It exists only while it is switched on. */
export interface Overlay {
  readonly name: string;
  /** What each CSS colour means. */
  readonly legend: ReadonlyArray<{ readonly colour: string; readonly meaning: string }>;
  show(): Drawing | Promise<Drawing>;
}

export interface Drawing {
  update?(frame: Frame): void;
  dispose(): void;
}

/** What the page gives a level's view. The scene, and all that is added through the stage, goes when the level does. */
export interface Stage<Played extends Game = Game> {
  readonly game: Played;
  readonly scene: Scene;
  /** The sky, the light and the shared materials. */
  readonly environment: Environment;
  /** Dust and debris. The page updates them. */
  readonly effects: Effects;
  readonly canvas: HTMLCanvasElement;
  readonly mode: Mode;
  /** Aborted when the level closes. Pass it to `addEventListener`, and to sliced work. */
  readonly signal: AbortSignal;
  /** Whom the camera follows. */
  readonly followed: Actor;
  /** Recent averages, in milliseconds. */
  readonly timings: { readonly frameMs: number; readonly tickMs: number };

  /** Puts a box of controls at one side of the screen. Give it the class `panel`. */
  addPanel(panel: HTMLElement, side?: 'left' | 'right'): void;
  /** Shows a line of text for a few seconds. */
  announce(text: string): void;
}

/**
 * Draws what is special to a level. The page does the rest: sky and light, characters, relics and the exit, the
 * camera, the HUD, and the sound and dust of moves and events.
 */
export interface LevelView {
  /**
   * What the level's own buttons of `Input` do, such as `{ use: 'Pull lever' }`. Each gets a hint and a touch button.
   */
  readonly buttons?: Partial<Record<'use' | 'primary' | 'secondary', string>>;
  readonly shortcuts?: readonly Shortcut[];
  /** Shows where `Input.aim` points, and moves the camera over the shoulder. */
  readonly hasCrosshair?: boolean;
  /** Replaces the chase camera. The pointer then stays free, and the HUD and the touch stick are hidden. */
  readonly camera?: Camera;
  readonly overlays?: readonly Overlay[];

  /** More for the HUD to point at, besides the relics, the exit and the enemies. */
  markers?(): Iterable<Marker>;
  /** The place to read `Game.events`, since a frame may span several ticks or none. */
  afterTick?(): void;
  update?(frame: Frame): void;
  /** Needed only for what is neither in the scene nor tied to the stage's signal. */
  dispose?(): void;
}

export type LevelViewFactory<Played extends Game = Game> = (stage: Stage<Played>) => LevelView | Promise<LevelView>;

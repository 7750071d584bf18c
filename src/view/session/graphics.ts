import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { setEffectsLevel } from '../effects/effects.ts';
import type { Quality } from '../scenery/quality.ts';
import { AutoQuality, GRADES, type Grade } from '../settings/auto-quality.ts';
import type { Store } from '../settings/store.ts';
import { element } from '../ui/dom.ts';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|software|basic render/i;

/** Where to start, before any frame has been timed. Throws if there is no WebGL 2. */
function guessQuality(): Quality {
  const gl = element('canvas').getContext('webgl2');
  if (!gl) {
    throw new Error(
      'Hotfoot needs WebGL 2, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another browser.',
    );
  }
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const renderer: string = gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  if (SOFTWARE_RENDERERS.test(renderer)) return 'low';
  return matchMedia('(pointer: coarse)').matches ? 'medium' : 'high';
}

/** The canvas and its engine, which outlast the levels, and the quality at which they draw. */
export class Graphics {
  readonly canvas = element('canvas');
  readonly engine: Engine;
  isLost = false;
  private readonly auto: AutoQuality;

  constructor(
    parent: HTMLElement,
    private readonly store: Store,
    onContextChange: () => void,
  ) {
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    const guess = guessQuality();
    this.auto = new AutoQuality(guess);
    parent.append(this.canvas);
    // Smooth edges cost a graphics card little, and a software renderer much.
    const hasSmoothEdges = guess !== 'low' || this.grade.quality !== 'low';
    this.engine = new Engine(this.canvas, hasSmoothEdges, { powerPreference: 'high-performance', stencil: false });
    this.engine.enableOfflineSupport = false;
    this.engine.canvasTabIndex = -1;
    const report = (isLost: boolean) => (): void => {
      this.isLost = isLost;
      onContextChange();
    };
    this.engine.onContextLostObservable.add(report(true));
    this.engine.onContextRestoredObservable.add(report(false));
  }

  get grade(): Grade {
    const { quality } = this.store.settings;
    return quality === 'auto' ? this.auto.grade : GRADES[quality];
  }

  createScene(): Scene {
    // Babylon keeps some shaders after their scene has gone, and each of them keeps that whole scene in memory.
    if (this.engine.scenes.length === 0) this.engine.releaseEffects();
    const scene = new Scene(this.engine);
    scene.useRightHandedSystem = true;
    scene.skipPointerMovePicking = true;
    return scene;
  }

  timeFrame(frameMs: number, simulationMs: number): void {
    if (this.store.settings.quality === 'auto') this.auto.addFrame(frameMs, simulationMs);
  }

  /** Follows the window and the settings. Call it just before drawing, since a resized canvas is blank. */
  fit(): void {
    const { quality, pixelRatio } = this.grade;
    const scale = 1 / Math.min(devicePixelRatio, pixelRatio);
    if (scale !== this.engine.getHardwareScalingLevel()) this.engine.setHardwareScalingLevel(scale);
    this.engine.resize();
    if (this.store.settings.reducedMotion) setEffectsLevel('off');
    else setEffectsLevel(quality === 'low' ? 'low' : 'full');
  }

  dispose(): void {
    this.engine.dispose();
    this.canvas.remove();
  }
}

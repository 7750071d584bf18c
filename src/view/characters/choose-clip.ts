import type { Body } from '../../core/motor/body.ts';
import type { Clip } from './clip.ts';
import type { Model } from './model.ts';

interface Playing {
  readonly clip: Clip;
  readonly groundSpeed: number;
}

/** A gait is kept down to this share of its lowest speed, so that two gaits never flicker. */
const GAIT_HYSTERESIS = 0.85;

/** Finds the clip for a body's state. */
export class ClipChooser {
  readonly idle: Clip;
  private readonly clips: ReadonlyMap<string, Clip>;
  /** Fastest first. */
  private readonly gaits: Array<{ clip: Clip; fromSpeed: number }> = [];

  constructor({ clips, kind }: Model) {
    const idle = clips.get('idle');
    if (!idle) throw new Error(`The model ${kind}.glb has no idle clip.`);
    this.idle = idle;
    this.clips = clips;
    for (const clip of clips.values()) {
      if (clip.drive.by === 'stride') this.gaits.push({ clip, fromSpeed: clip.drive.fromSpeed });
    }
    this.gaits.sort((a, b) => b.fromSpeed - a.fromSpeed);
  }

  choose(body: Body, playing: Playing): Clip {
    if (body.state === 'run' && this.gaits.length > 0) return this.gait(playing);
    return this.clips.get(body.state) ?? this.standIn(body);
  }

  private gait(playing: Playing): Clip {
    for (const { clip, fromSpeed } of this.gaits) {
      if (playing.groundSpeed >= fromSpeed * (clip === playing.clip ? GAIT_HYSTERESIS : 1)) return clip;
    }
    return this.idle;
  }

  private standIn(body: Body): Clip {
    return (body.grounded ? undefined : this.clips.get('fall')) ?? this.idle;
  }
}

import type { Body } from '../../../core/motor/body.ts';
import type { Clip, Clips } from '../clips/clip.ts';

/** A gait is kept down to this share of its lowest speed, so that two gaits never flicker. */
const GAIT_HYSTERESIS = 0.85;
const STEPPING_SPEED = 1;

/** Finds the clip for a body's state. */
export class ClipChooser {
  /** Fastest first. */
  private readonly gaits: Array<{ clip: Clip; fromSpeed: number }> = [];

  constructor(
    readonly clips: Clips,
    readonly idle: Clip,
  ) {
    for (const clip of clips.values()) {
      if (clip.fromSpeed !== undefined) this.gaits.push({ clip, fromSpeed: clip.fromSpeed });
    }
    this.gaits.sort((a, b) => b.fromSpeed - a.fromSpeed);
  }

  /** A state with no clip is drawn as what the body seems to do: standing, running, rising or falling. */
  choose(body: Readonly<Body>, playing: Clip, groundSpeed: number): Clip {
    const { clips } = this;
    const named = clips.get(body.state);
    // The way on and off a ladder is level, and is walked.
    const isStepping = named?.drive.by === 'height' && groundSpeed > Math.abs(body.velocity.y) + STEPPING_SPEED;
    if (named && named.fromSpeed === undefined && !isStepping) return named;
    if (body.grounded || named) return this.gait(playing, groundSpeed);
    return (body.velocity.y > 0 ? clips.get('jump') : undefined) ?? clips.get('fall') ?? this.idle;
  }

  private gait(playing: Clip, groundSpeed: number): Clip {
    for (const { clip, fromSpeed } of this.gaits) {
      if (groundSpeed >= fromSpeed * (clip === playing ? GAIT_HYSTERESIS : 1)) return clip;
    }
    return this.idle;
  }
}

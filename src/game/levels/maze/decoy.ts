import { type Body, type Capsule, DEFAULT_PROFILE, type Probe } from 'hotfoot';
import { along, copy, lerp, set, TICK, type Vec3, vec3 } from 'hotfoot/math';

export const DECOY_RADIUS = 0.3;
/** From the throw until it falls silent, unless a creature smashes it first. */
const LURE_SECONDS = 10;
/** From the end of one decoy until the next can be thrown. */
const RELOAD_SECONDS = 5;
const SHAPE: Capsule = { radius: DECOY_RADIUS, bottom: 0, top: 2 * DECOY_RADIUS };
const HAND_HEIGHT = 1.1;
/** In m/s. A throw carries 12 m, and a toss about 2 m. */
const SPEEDS = { throw: { across: 13, up: 8 }, toss: { across: 3.5, up: 4 } } as const;
/** The share of its speed that it keeps when it hits a wall. */
const BOUNCE = 0.3;
/** It comes to rest on anything whose normal points up by this much. */
const LEAST_FLOOR_NORMAL = 0.7;

/** A rattling jar. Once it has landed, the creatures go for it as readily as for the player. */
export class Decoy {
  state: 'ready' | 'flying' | 'luring' | 'spent' = 'ready';
  /** Its underside, now and one tick ago. */
  readonly position = vec3();
  readonly previous = vec3();
  private readonly velocity = vec3();
  private secondsLeft = 0;

  constructor(
    private readonly probe: Probe,
    /** It is lost if it falls below this height. */
    private readonly lowestY: number,
  ) {}

  /** `direction` is level and 1 long. */
  throwFrom({ position }: Body, direction: Vec3, style: keyof typeof SPEEDS): void {
    const { across, up } = SPEEDS[style];
    copy(this.previous, set(this.position, position.x, position.y + HAND_HEIGHT, position.z));
    set(this.velocity, direction.x * across, up, direction.z * across);
    this.state = 'flying';
    this.secondsLeft = LURE_SECONDS;
  }

  tick(): void {
    copy(this.previous, this.position);
    this.secondsLeft -= TICK;
    if (this.state === 'flying') this.fly();
    if (this.state === 'ready' || (this.secondsLeft > 0 && this.position.y >= this.lowestY)) return;
    if (this.state !== 'spent') this.spend();
    else if (this.secondsLeft <= 0) this.reset();
  }

  spend(): void {
    this.state = 'spent';
    this.secondsLeft = RELOAD_SECONDS;
  }

  reset(): void {
    this.state = 'ready';
  }

  private fly(): void {
    const { position, velocity } = this;
    velocity.y -= DEFAULT_PROFILE.gravity * TICK;
    const next = along(position, velocity, TICK);
    const hit = this.probe.sweep(SHAPE, position, next);
    lerp(position, position, next, hit?.fraction ?? 1);
    if (!hit) return;
    const { normal } = hit;
    // The ferry would leave it hanging in the air, so there it breaks.
    if (normal.y >= LEAST_FLOOR_NORMAL && hit.surface.drift) this.spend();
    else if (normal.y >= LEAST_FLOOR_NORMAL) this.state = 'luring';
    const into = velocity.x * normal.x + velocity.y * normal.y + velocity.z * normal.z;
    copy(velocity, along(velocity, normal, -(1 + BOUNCE) * into));
  }
}

import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { ease } from '../../../core/easing.ts';
import type { Body } from '../../../core/motor/body.ts';
import { distance } from '../../../core/vec3.ts';
import type { Probe } from '../../../core/world/probe.ts';
import type { Playhead } from '../playback/playhead.ts';
import type { Armature } from '../rig/armature.ts';
import type { FigureSpace } from '../rig/figure-space.ts';
import type { Humanoid } from '../rig/rig.ts';
import { Foot } from './foot.ts';

/** How quickly a standing foot settles, and one in the air forgets its floor, per second. */
const SETTLE_RATE = 25;
const HIPS_RATE = 14;
/** The hips sink by at most this share of the leg. */
const DEEPEST_DROP = 0.8;
/** Standing feet that differ in height by more than this share of the leg are drawn together, at this rate. */
const WIDEST_STRADDLE = 0.6;
const NARROWING = { least: 0.3, rate: 6 };
/** A figure that moves further in one frame was put there. */
const TELEPORT_METRES = 2;

/** Plants both feet on the real ground, and sinks the hips as far as the lower one needs. */
export class Feet {
  private readonly feet: readonly Foot[];
  private readonly legLength: number;
  private readonly lastPosition = new Vector3();
  private drop = 0;
  /** The share of the clip's stance that the feet take up. */
  private spread = 1;

  constructor(
    private readonly armature: Armature,
    space: FigureSpace,
    { legs, ankleHeight }: Humanoid,
    probe: Probe,
  ) {
    this.feet = legs.map((leg) => new Foot(armature, space, leg, ankleHeight, probe));
    this.legLength = legs[0].length;
  }

  /** The next update starts afresh, as for another body. */
  forget(): void {
    this.lastPosition.setAll(Number.POSITIVE_INFINITY);
  }

  update(playhead: Playhead, body: Readonly<Body>, seconds: number): void {
    const { feet } = this;
    const { clip, position, isInGait, overlay } = playhead;
    const isStanding = body.grounded && (isInGait || clip.drive.by === 'time') && !overlay?.wholeBody;
    const isNew = distance(position, this.lastPosition) > TELEPORT_METRES;
    if (!isStanding || isInGait || isNew) this.spread = 1;
    else if (Math.abs(feet[0].rise - feet[1].rise) > WIDEST_STRADDLE * this.legLength) this.narrow(seconds);
    this.lastPosition.set(position.x, position.y, position.z);
    const settled = isNew ? 1 : ease(0, 1, SETTLE_RATE, seconds);
    const footfalls = isStanding && !isNew && playhead.groundSpeed > 0 ? clip.footfalls : undefined;

    let needed = Number.NEGATIVE_INFINITY;
    for (let side = 0; side < feet.length; side++) {
      const foot = feet[side];
      if (footfalls) foot.stride(footfalls[side], playhead, body, seconds);
      else foot.settle(isStanding, this.spread, settled);
      needed = Math.max(needed, foot.aim());
    }
    const easy = footfalls ? 0 : -Math.min(feet[0].rise, feet[1].rise);
    const eased = isNew ? easy : ease(this.drop, easy, HIPS_RATE, seconds);
    this.drop = Math.min(Math.max(needed, eased), DEEPEST_DROP * this.legLength);
    this.armature.shift(0, -this.drop, 0);
    for (const foot of feet) foot.reach(this.drop);
  }

  private narrow(seconds: number): void {
    this.spread = ease(this.spread, NARROWING.least, NARROWING.rate, seconds);
  }
}

import { SKIN } from '../../motor/body-shapes.ts';
import type { MoveMotor, Surroundings } from '../../motor/move-motor.ts';
import { launchSpeed, type Profile } from '../../motor/profile.ts';
import { TICK } from '../../time.ts';
import { copy, distanceAcross, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import type { MoveRun } from '../move.ts';

/** A flight under gravity, which rises `apex` metres above its start and ends on its way down. */
export interface Arc {
  readonly start: Vec3;
  readonly end: Vec3;
  readonly apex: number;
}

/** A chord of this many seconds strays 2.5 cm from the parabola at 20 m/s². */
const CHORD_SECONDS = 0.1;
/** The feet may touch down this far short of the end. */
const EARLY_LANDING = 0.45;
/** A flight may be a little faster than a run, to make up for a takeoff that was a little short. */
const SPEED_RESERVE = 1.1;

/** Seconds until a body that rises at `upwardSpeed` is on its way down, `rise` metres above where it is. */
export function secondsToDescend({ gravity }: Profile, upwardSpeed: number, rise: number): number {
  return (upwardSpeed + Math.sqrt(Math.max(0, upwardSpeed ** 2 - 2 * gravity * rise))) / gravity;
}

/** How far a full jump at run speed carries before it is down to `rise` metres above its start. */
export function reachAcross(profile: Profile, rise: number): number {
  return profile.runSpeed * secondsToDescend(profile, launchSpeed(profile), rise);
}

/** How long a flight takes. */
export function flightSeconds(profile: Profile, { start, end, apex }: Arc): number {
  return secondsToDescend(profile, launchSpeed(profile, apex), end.y - start.y);
}

export function speedAcross(profile: Profile, arc: Arc): number {
  return distanceAcross(arc.start, arc.end) / flightSeconds(profile, arc);
}

function pointOn(profile: Profile, arc: Arc, share: number, out: Vec3): Vec3 {
  const seconds = share * flightSeconds(profile, arc);
  lerp(out, arc.start, arc.end, share);
  out.y = arc.start.y + launchSpeed(profile, arc.apex) * seconds - (profile.gravity * seconds ** 2) / 2;
  return out;
}

function chordCount(profile: Profile, arc: Arc): number {
  return Math.ceil(flightSeconds(profile, arc) / CHORD_SECONDS);
}

/** Points along a flight, from its start to its end. */
export function traceArc(profile: Profile, arc: Arc): Vec3[] {
  const chords = chordCount(profile, arc);
  return Array.from({ length: chords + 1 }, (_, index) => pointOn(profile, arc, index / chords, vec3()));
}

const here = vec3();
const next = vec3();

/** The body touches nothing on the way, and its legs find no other floor before the end. */
export function isArcClear(around: Surroundings, arc: Arc): boolean {
  return firstToTouch(around, arc) === undefined;
}

/** The part that spoils a flight, if any does. */
export function firstToTouch(around: Surroundings, arc: Arc): 'body' | 'legs' | undefined {
  const { probe, profile, shapes } = around;
  if (isWalledOff(around, arc)) return 'body';
  const chords = chordCount(profile, arc);
  const shareRising = launchSpeed(profile, arc.apex) / profile.gravity / flightSeconds(profile, arc);
  let isRising = arc.apex > 0;
  copy(here, arc.start);
  for (let chord = 1; chord <= chords; chord++) {
    pointOn(profile, arc, chord / chords, next);
    if (probe.sweep(shapes.standing, here, next)) return 'body';
    if (chord / chords >= shareRising) {
      if (isRising) pointOn(profile, arc, shareRising, here);
      const touch = (isRising && probe.nearest(shapes.legs, here, 0)) || probe.sweep(shapes.legs, here, next);
      if (touch && !isLanding(profile, touch.point, arc)) return 'legs';
      isRising = false;
    }
    copy(here, next);
  }
  return undefined;
}

/** One ray rules out many arcs: the straight line between the two heads lies within the body all through a short flight. */
function isWalledOff({ probe, profile, shapes: { standing } }: Surroundings, arc: Arc): boolean {
  const { start, end } = arc;
  const mostAboveLine = (profile.gravity * flightSeconds(profile, arc) ** 2) / 8;
  const height = standing.top - SKIN;
  if (standing.bottom + mostAboveLine > height) return false;
  return (
    probe.ray(set(here, start.x, start.y + height, start.z), set(next, end.x, end.y + height, end.z)) !== undefined
  );
}

function isLanding(profile: Profile, touch: Vec3, { start, end, apex }: Arc): boolean {
  // Only a drop brushes its own edge. A jump that comes down on it has not got away.
  const isLeaving = apex === 0 && distanceAcross(touch, start) < EARLY_LANDING && touch.y < start.y + SKIN;
  return isLeaving || (distanceAcross(touch, end) < EARLY_LANDING && touch.y < end.y + profile.stepHeight);
}

/** One tick in the air, steered so as to come down on the point. Returns the seconds that were left. */
export function steerFlight(motor: MoveMotor, end: Vec3): number {
  const { position, velocity } = motor.body;
  const seconds = secondsToDescend(motor.profile, velocity.y, end.y - position.y);
  const topSpeed = motor.profile.runSpeed * SPEED_RESERVE;
  const scale = Math.min(1 / Math.max(TICK, seconds), topSpeed / (distanceAcross(position, end) || 1));
  motor.run((end.x - position.x) * scale, (end.z - position.z) * scale, Infinity);
  return seconds;
}

/** Flies until it lands, and says whether that was at the height of the end. */
export function* flyTo(motor: MoveMotor, end: Vec3): MoveRun {
  const { body, profile } = motor;
  while (!motor.hasFooting) {
    steerFlight(motor, end);
    yield;
  }
  return body.grounded && Math.abs(body.position.y - end.y) <= profile.stepHeight;
}

import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Armature } from '../rig/armature.ts';
import type { Pose } from '../rig/pose.ts';
import type { HumanoidRig } from '../rig/rig.ts';
import { type Footfall, wrapPhase } from './clip.ts';

/** A foot is down while it is within this share of the leg of its lowest, and moves back at this share of its pace. */
const DOWN = { height: 0.04, pace: 0.5 };
/** A clip whose feet cover less than this share of a leg in a loop is running on the spot. */
const SHORTEST_STRIDE = 0.2;

export interface Stride {
  /** The ground covered in one loop. */
  readonly metres: number;
  readonly footfalls: ReadonlyArray<readonly Footfall[]>;
}

/** Finds when each foot of a gait is down, and how fast the ground goes by then. */
export function measureStride({ joints, humanoid }: HumanoidRig, frames: readonly Pose[]): Stride | undefined {
  const armature = new Armature(joints);
  const { legs, ankleHeight } = humanoid;
  const steps = frames.length - 1;
  const paces: number[] = [];
  const footfalls = legs.map((leg) => {
    const samples = frames.map((frame) => {
      armature.load(frame);
      const ball = armature.ballOf(leg, new Vector3());
      const direction = new Vector3(leg.ball.x, 0, leg.ball.z).applyRotationQuaternion(armature.rotations[leg.end]);
      return { ball, direction, height: Math.min(ball.y - leg.ball.y, armature.positions[leg.end].y) - ankleHeight };
    });
    const lowest = Math.min(...samples.map(({ height }) => height));
    const lowPaces = samples.slice(1).map((after, index) => {
      const isLow = Math.max(after.height, samples[index].height) < Math.max(0, lowest) + DOWN.height * leg.length;
      return isLow ? (samples[index].ball.z - after.ball.z) * steps : 0;
    });
    const pace = medianOf(lowPaces.filter((metres) => metres > 0));
    paces.push(pace);
    const isDown = lowPaces.map((metres) => metres > DOWN.pace * pace);
    return runsOf(isDown).map(([first, count]): Footfall => {
      const { ball, direction } = samples[first];
      return { lands: first / steps, lifts: (first + count) / steps, spot: ball, direction };
    });
  });
  const isStriding = Math.min(...paces) > SHORTEST_STRIDE * legs[0].length;
  const metres = (paces[0] + paces[1]) / 2;
  return isStriding && footfalls.every(({ length }) => length > 0) ? { metres, footfalls } : undefined;
}

/** The step in which the foot is down at this phase, if it is. */
export function footfallAt(footfalls: readonly Footfall[], phase: number): Footfall | undefined {
  for (const step of footfalls) if (wrapPhase(phase - step.lands) <= step.lifts - step.lands) return step;
  return undefined;
}

export function nextFootfall(footfalls: readonly Footfall[], phase: number): Footfall {
  let [next] = footfalls;
  for (const step of footfalls) if (wrapPhase(step.lands - phase) < wrapPhase(next.lands - phase)) next = step;
  return next;
}

function medianOf(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? 0;
}

/** The start and the length of each run of `true` in a ring. */
function runsOf(ring: readonly boolean[]): Array<[number, number]> {
  return [...ring.keys()]
    .filter((index) => ring[index] && !ring.at(index - 1))
    .map((first) => {
      let count = 1;
      while (ring[(first + count) % ring.length]) count++;
      return [first, count];
    });
}

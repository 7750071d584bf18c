import { curve, type Key } from '../kit/curve.ts';
import type { Triple } from '../kit/rig.ts';

/** A pose as an animator thinks of it. Points are in the clip's space, in metres; angles are in degrees. */
export interface Stance {
  /** The root motion: the ground that the figure would be standing on. */
  readonly root: Triple;
  readonly hips: Triple;
  readonly pelvis: Triple;
  /** The bend of the back, on top of the pelvis. */
  readonly torso: Triple;
  /** The head's angles, whatever the back does. */
  readonly gaze: Triple;
  readonly wristLeft: Triple;
  readonly wristRight: Triple;
  /** The balls of the feet. */
  readonly toeLeft: Triple;
  readonly toeRight: Triple;
  /** How far each heel is raised, about the ball of the foot. */
  readonly heelLeft: number;
  readonly heelRight: number;
  /** At 1, they point as much outwards as along their natural bend. */
  readonly kneesOut: number;
  readonly elbowsOut: number;
  readonly wristTilt: number;
  /** At 1 the hands lie level, as on a ledge. */
  readonly palmsFlat: number;
}

/** A phase, and what changes in the stance since the key before. */
export type StanceKey<S extends Stance> = readonly [number, Partial<S>];

/** A stance for every phase, smoothly through the keys. */
export function keyed<S extends Stance>(base: S, keys: ReadonlyArray<StanceKey<S>>): (phase: number) => S {
  const stances: S[] = [];
  for (const [, changes] of keys) stances.push({ ...(stances.at(-1) ?? base), ...changes });

  return (phase: number): S => {
    const follow = (values: number[]): number =>
      curve(
        values.map((value, key): Key => [keys[key][0], value]),
        phase,
      );
    const entries = (Object.keys(base) as Array<keyof S>).map((name) => {
      const values = stances.map((stance) => stance[name]);
      if (typeof base[name] === 'number') return [name, follow(values as number[])];
      return [name, [0, 1, 2].map((axis) => follow((values as Triple[]).map((value) => value[axis])))];
    });
    return Object.fromEntries(entries) as S;
  };
}

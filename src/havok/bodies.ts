// Static bodies, through Havok's C entry points, which are several times faster than their JavaScript bindings.
import type { HavokPhysicsWithBindings as Havok } from '@babylonjs/havok';
import type { Pose } from '../core/world/geometry/pose.ts';
import type { ShiftedWorld } from './queries.ts';

/** The typings leave these out. They take pointers into Havok's heap. */
interface EntryPoints {
  _HP_Body_Create(output: number): number;
  _HP_Body_Release(body: bigint): number;
  _HP_Body_SetMotionType(body: bigint, type: number): number;
  _HP_Body_SetShape(body: bigint, shape: bigint): number;
  _HP_Body_SetQTransform(body: bigint, transform: number): number;
  _HP_World_AddBody(world: bigint, body: bigint, startsAsleep: number): number;
  _HP_World_RemoveBody(world: bigint, body: bigint): number;
}

const WORD_BYTES = 4;
const ID_WORDS = 2;
const POSE_WORDS = 7;

/** It is in no world yet. */
export function createBody(havok: Havok, shape: bigint): bigint {
  const calls = havok as Havok & EntryPoints;
  const output = havok._malloc(ID_WORDS * WORD_BYTES);
  calls._HP_Body_Create(output);
  const body = BigInt(havok.HEAPU32[output / WORD_BYTES]);
  havok._free(output);
  // The members of Havok's enums are objects, whatever its typings say.
  calls._HP_Body_SetMotionType(body, (havok.MotionType.STATIC as unknown as { value: number }).value);
  calls._HP_Body_SetShape(body, shape);
  return body;
}

export function releaseBody(havok: Havok, body: bigint): void {
  (havok as Havok & EntryPoints)._HP_Body_Release(body);
}

export function addBody(havok: Havok, { id, origin }: ShiftedWorld, body: bigint, { position, rotation }: Pose): void {
  const calls = havok as Havok & EntryPoints;
  const { x, y, z, w } = rotation;
  const input = havok._malloc(POSE_WORDS * WORD_BYTES);
  const transform = [position.x - origin.x, position.y - origin.y, position.z - origin.z, x, y, z, w];
  havok.HEAPF32.set(transform, input / WORD_BYTES);
  calls._HP_Body_SetQTransform(body, input);
  havok._free(input);
  calls._HP_World_AddBody(id[0], body, 0);
}

export function removeBody(havok: Havok, { id }: ShiftedWorld, body: bigint): void {
  (havok as Havok & EntryPoints)._HP_World_RemoveBody(id[0], body);
}

import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { eyeOf, isInView, metresToListeners, type Sight } from '../../../core/agents/navigator/senses.ts';
import { clone, distance, type Vec3, vec3 } from '../../../core/vec3.ts';
import { meshesOf } from '../../physics/nodes.ts';
import { checkNumber, checkPoint, checkPositive, toVector3 } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import type { Target } from '../options.ts';
import type { Noise, SightOptions } from './behaviour.ts';
import type { NavigationBody } from './navigation-body.ts';
import { TrackedTarget } from './tracked-target.ts';

/** Lifts a point on the floor clear of it. */
const OFF_FLOOR = 0.1;
/** A node with no mesh is taken for the feet of somebody about this tall. */
const UNSEEN_HEIGHT = 1.6;
const FULL_CIRCLE = 360;

/** The points of a target, any one of which gives it away, and how far its own collider may stand out from them. */
interface Outline {
  readonly points: Vec3[];
  readonly girth: number;
}

export function checkSight({ range = Number.POSITIVE_INFINITY, degrees = FULL_CIRCLE }: SightOptions): Sight {
  return {
    range: range === Infinity ? range : checkNumber('range', range, 0),
    degrees: checkNumber('degrees', degrees, 0, FULL_CIRCLE),
  };
}

export function canSee(
  { body, navigator, navigation }: NavigationBody,
  target: Target,
  options: SightOptions,
): boolean {
  const sight = checkSight(options);
  const { position, isGone } = new TrackedTarget(target);
  if (isGone || !isInView(body, position, sight)) return false;
  navigation.catchUp();
  const eye = eyeOf(body, navigator);
  const { points, girth } =
    'isDisposed' in target
      ? outlineOf(navigation, target, position)
      : { points: [raised(position, OFF_FLOOR)], girth: 0 };
  return points.some((point) => {
    const hit = navigation.probe.ray(eye, point);
    return !hit || distance(hit.point, point) <= girth;
  });
}

export function makeNoise(navigation: Navigation, point: Vec3, range: number): void {
  const noise: Noise = { point: toVector3(checkPoint('point', point)), range: checkPositive('range', range) };
  const listeners = navigation.agents.filter(
    ({ core, onHeardObservable }) => core.isActive && onHeardObservable.hasObservers(),
  );
  const feet = listeners.map(({ body }) => body.position);
  navigation.upkeep.finishGround(point);
  const metres = metresToListeners(navigation.navigatorAsItIs(), clone(point), range, feet);
  navigation.onNoiseObservable.notifyObservers(noise);
  for (const [index, agent] of listeners.entries())
    if (metres[index] <= range) agent.onHeardObservable.notifyObservers(noise);
}

function outlineOf({ bodies }: Navigation, node: TransformNode, origin: Vec3): Outline {
  const owner = bodies.ofNode(node);
  if (owner) {
    const eye = eyeOf(owner.body, owner.navigator);
    return { points: [eye, vec3(eye.x, (eye.y + owner.body.position.y) / 2, eye.z)], girth: 0 };
  }
  if (meshesOf(node).length === 0)
    return { points: [raised(origin, UNSEEN_HEIGHT / 2), raised(origin, UNSEEN_HEIGHT)], girth: 0 };
  const { min, max } = node.getHierarchyBoundingVectors();
  const centre = clone(min.add(max).scale(0.5));
  const girth = node.physicsBody ? distance(min, max) / 2 : 0;
  const isInLevel = girth > 0 && node.physicsBody?.getMotionType() === PhysicsMotionType.STATIC;
  return {
    points: [centre, vec3(centre.x, Math.max(centre.y, max.y - OFF_FLOOR), centre.z)],
    girth: isInLevel ? girth : 0,
  };
}

function raised({ x, y, z }: Vec3, metres: number): Vec3 {
  return vec3(x, y + metres, z);
}

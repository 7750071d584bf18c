// What the tags of a level become in a navigation.
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { TICK } from '../../core/time.ts';
import { along, directionOf, vec3 } from '../../core/vec3.ts';
import { boundsAround, verticesOf } from '../../core/world/geometry/triangles.ts';
import type { NavigationArea } from '../navigation/features/navigation-area.ts';
import type { NavigationLink } from '../navigation/features/navigation-link.ts';
import type { NavigationPlatform } from '../navigation/features/navigation-platform.ts';
import type { Navigation } from '../navigation/navigation.ts';
import { thinnestHeading } from '../physics/ladders.ts';
import { LevelError } from './level-file.ts';
import type { LevelObject } from './level-object.ts';
import { Shuttle } from './shuttle.ts';
import { quote } from './text.ts';

/** Added above and below an area, which may be a sheet that lies on the floor. */
const AREA_PADDING = 0.1;
/** A link's end means a floor that lies within these distances of it. */
const FLOOR_REACH = { above: 0.3, below: 2 };

/** An upright box around each of the object's meshes, turned to fit it. */
export function addArea(navigation: Navigation, { tag, node, parts }: LevelObject): NavigationArea {
  const volume = new TransformNode('volume', navigation.scene);
  for (const part of parts) {
    const points = verticesOf(part);
    const heading = thinnestHeading(points);
    const [ahead, aside] = [directionOf(heading), directionOf(heading + Math.PI / 2)];
    const turned = points.map(({ x, y, z }) => vec3(x * aside.x + z * aside.z, y, x * ahead.x + z * ahead.z));
    const { min, max } = boundsAround(turned);
    const middle = along(along(vec3(), aside, (min.x + max.x) / 2), ahead, (min.z + max.z) / 2);
    const box = CreateBox('volume', {}, navigation.scene);
    box.scaling.set(max.x - min.x, max.y - min.y + 2 * AREA_PADDING, max.z - min.z);
    box.position.set(middle.x, (min.y + max.y) / 2, middle.z);
    box.rotation.y = heading;
    box.isVisible = box.isPickable = false;
    box.parent = volume;
  }
  volume.setParent(node);
  const { name, ...effects } = tag.area ?? { name: tag.node };
  const area = navigation.addArea(name, volume, effects);
  area.onDisposeObservable.add(() => volume.dispose());
  return area;
}

/** A link whose end has a floor, but too little room for these agents, is left out with a warning. */
export function addLink(
  navigation: Navigation,
  { tag, node }: LevelObject,
  warnings: string[],
): NavigationLink | undefined {
  const { position: from, to: [to] = [], seconds, isTwoWay: twoWay } = tag;
  for (const [end, { x, y, z }] of Object.entries({ start: from, end: to })) {
    if (navigation.probe.ray(vec3(x, y + FLOOR_REACH.above, z), vec3(x, y - FLOOR_REACH.below, z))) continue;
    throw LevelError.atNode(tag.node, `there is no floor within ${FLOOR_REACH.below} m below the link's ${end}`);
  }
  try {
    const link = navigation.addLink({ from, to, seconds, twoWay });
    node.onDisposeObservable.addOnce(() => link.dispose());
    return link;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    warnings.push(`Node ${quote(tag.node)}: the link is left out, since the agents do not fit at one of its ends.`);
    return undefined;
  }
}

/** It shuttles between its stops on the navigation's ticks, and goes back to the first in the end. */
export function addPlatform(navigation: Navigation, { tag, node }: LevelObject): NavigationPlatform {
  const shuttle = new Shuttle(tag);
  const platform = navigation.addPlatform(node, { stops: shuttle.stops, patienceSeconds: Number.POSITIVE_INFINITY });
  let ticks = 0;
  const observer = navigation.onTickObservable.add(() => shuttle.positionAt(++ticks * TICK, node.position));
  platform.onDisposeObservable.add(() => {
    observer.remove(true);
    shuttle.positionAt(0, node.position);
  });
  return platform;
}

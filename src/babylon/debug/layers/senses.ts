import { eyeOf } from '../../../core/agents/navigator/senses.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { along, directionOf, distance, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Noise, SightOptions } from '../../navigation/bodies/behaviour.ts';
import type { NavigationAgent } from '../../navigation/bodies/navigation-agent.ts';
import { checkSight } from '../../navigation/bodies/senses.ts';
import { COLOURS } from '../colours.ts';
import { shownAgents } from './agents.ts';
import type { Layer, LayerContext } from './layer.ts';

const LINE_PIXELS = 3;
const DEGREES_A_RAY = 4;
/** Sight that has no limit is drawn this far. */
const FARTHEST_SIGHT = 100;
const NOISE_TICKS = TICKS_PER_SECOND;
const RING_RADIUS = 0.4;
const POST_HEIGHT = 1.8;

/** What each agent's behaviour can see and where it last knew its target to be, and each noise for a second. */
export function sensesLayer(context: LayerContext): Layer {
  const { navigation } = context;
  const lines = context.marks({ shape: 'stroke', size: LINE_PIXELS });
  let noises: Array<{ noise: Noise; until: number }> = [];
  let ticks = 0;
  const observers = [
    navigation.onTickObservable.add(() => ticks++),
    navigation.onNoiseObservable.add((noise) => noises.push({ noise, until: ticks + NOISE_TICKS })),
  ];
  return {
    update(): void {
      noises = noises.filter(({ until }) => until > ticks);
      for (const { point, range } of noises.map(({ noise }) => noise)) {
        for (const radius of [RING_RADIUS, range]) lines.addRing(point, radius, COLOURS.noise);
      }
      for (const agent of shownAgents(context)) {
        const { sight, lastKnown } = agent.behaviour ?? {};
        if (sight) lines.addLine(outlineOf(agent, sight), COLOURS.sight);
        if (!lastKnown) continue;
        const top = vec3(lastKnown.x, lastKnown.y + POST_HEIGHT, lastKnown.z);
        lines.addRing(lastKnown, RING_RADIUS, COLOURS.lastKnown);
        lines.addLine([lastKnown, top, eyeOf(agent.body, agent.navigator)], COLOURS.lastKnown);
      }
      lines.show();
    },
    dispose(): void {
      for (const observer of observers) observer.remove(true);
    },
  };
}

/** The edge of the field of view at the height of the eyes, cut short by whatever stands in it. */
function outlineOf({ body, navigator, navigation }: NavigationAgent, sight: SightOptions): Vec3[] {
  const { range, degrees } = checkSight(sight);
  const eye = eyeOf(body, navigator);
  const gaps = Math.max(1, Math.ceil(degrees / DEGREES_A_RAY));
  const rim = Array.from({ length: gaps + 1 }, (_, ray) => {
    const direction = directionOf(body.heading + ((ray / gaps - 0.5) * degrees * Math.PI) / 180);
    const end = along(eye, direction, Math.min(range, FARTHEST_SIGHT));
    return along(eye, direction, distance(eye, navigation.probe.ray(eye, end)?.point ?? end));
  });
  return degrees === 360 ? rim : [eye, ...rim, eye];
}

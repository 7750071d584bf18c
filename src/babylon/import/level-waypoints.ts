import { boundsOf } from '../../nav/geometry/triangles.ts';
import { type Bounds, vec3 } from '../../nav/vec3.ts';
import type { SurveyOptions } from '../../nav/waypoints/survey/survey.ts';
import { partsOf } from './add-level.ts';
import type { LevelFile } from './level-file.ts';
import { merged } from './parts.ts';

const FIRE_DAMAGE_PER_SECOND = 1;
const FLAME_HEIGHT = 1;

/** What a level's tags add to a waypoint network. */
export function waypointRulesOf(level: LevelFile): Pick<SurveyOptions, 'bounds' | 'waypoints' | 'hazards'> {
  return {
    bounds: level.bounds,
    waypoints: level.tags.filter(({ role }) => role === 'waypoint').map(({ position }) => position),
    hazards: firesOf(level).map((bounds) => ({ bounds, damagePerSecond: FIRE_DAMAGE_PER_SECOND })),
  };
}

function firesOf(level: LevelFile): Bounds[] {
  const floors = level.tags.filter(({ role }) => role === 'fire').map((tag) => boundsOf(merged(partsOf(level, tag))));
  return floors.map(({ min, max }) => ({ min, max: vec3(max.x, max.y + FLAME_HEIGHT, max.z) }));
}

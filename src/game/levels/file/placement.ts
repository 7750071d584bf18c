import type { Navigation } from 'hotfoot';
import { type GroundFloor, type GroundPatch, type GroundSurvey, surveyGround } from 'hotfoot/debug';
import { LevelError, type LevelFile, type Role, type Tag } from 'hotfoot/levels';
import { clamp, clone, distance, headingTo, type Vec3, vec3 } from 'hotfoot/math';
import type { Spots } from '../../chase/relic-chase.ts';

/** How far from a tagged node there may be ground to stand on. */
export const TAG_TOLERANCE = 3;
/** On a huge level, the chase keeps within this many metres of the spawn. */
const PLAY_RADIUS = 60;
const CHASER_RADIUS = 35;
const MOST_RELICS = 5;
const AREA_PER_RELIC = 25;
const MOST_CHASERS = 6;
const AREA_PER_CHASER = 150;
/** With fewer open places than this, as on a level of narrow ledges, any place will do. */
const FEWEST_OPEN_PLACES = 40;
/** Open ground has more of the same floor this many cells away on every side. */
const ELBOW_CELLS = 2;
/** A metre of height counts as this many across, which puts relics on the roofs. */
const HEIGHT_WEIGHT = 4;

/** The ground at a tagged node. */
export function groundAt(navigation: Navigation, { node, position }: Tag): Vec3 {
  const { cells } = navigation;
  const cell = cells.cellAt(position);
  const ground = cell === undefined ? navigation.getClosestPoint(position, TAG_TOLERANCE) : cells.pointOf(cell);
  if (!ground) throw LevelError.atNode(node, `there is no ground to stand on within ${TAG_TOLERANCE} m`);
  return clone(ground);
}

/**
 * Where things start: as the level's tags say, and otherwise spread over the largest ground on which everything can
 * be reached from everywhere. `chasers` is how many suit its size, on easy.
 */
export function placeSpots(level: LevelFile, navigation: Navigation): Spots & { chasers: number } {
  const tagged = (role: Role): Vec3[] =>
    level.tags.filter((tag) => tag.role === role).map((tag) => groundAt(navigation, tag));
  const [spawn] = tagged('spawn');
  const { points, area } = connectedGround(navigation, spawn);
  const playerSpawn = spawn ?? chooseSpawn(points);
  const within = (radius: number): Vec3[] => {
    const near = points.filter((point) => distance(point, playerSpawn) < radius);
    return near.length > 0 ? near : points;
  };
  const countFor = (areaEach: number, most: number): number => clamp(Math.floor(area / areaEach), 1, most);
  const orElse = (given: Vec3[], chosen: () => Vec3[]): Vec3[] => (given.length > 0 ? given : chosen());

  const field = within(PLAY_RADIUS);
  const [exit] = orElse(tagged('exit'), () => spreadOut(field, [playerSpawn], 1));
  const relics = orElse(tagged('relic'), () =>
    spreadOut(field, [playerSpawn, exit], countFor(AREA_PER_RELIC, MOST_RELICS)),
  );
  const byDistance = within(CHASER_RADIUS).sort((a, b) => distance(a, playerSpawn) - distance(b, playerSpawn));
  const farHalf = byDistance.slice(Math.floor(byDistance.length / 2));
  const middle = middleOf(field);
  return {
    playerSpawn,
    playerHeading: headingTo(playerSpawn, middle),
    chaserSpawns: spreadOut(farHalf, [playerSpawn], 2 * MOST_CHASERS),
    chasers: countFor(AREA_PER_CHASER, MOST_CHASERS),
    relics,
    exit,
    hints: [],
  };
}

/** The standing points of the spawn's region, or of the largest. */
function connectedGround(navigation: Navigation, spawn: Vec3 | undefined): { points: Vec3[]; area: number } {
  const survey = surveyGround(navigation);
  const { floors, area } = patchFor(navigation, survey, spawn);
  const points = floors.flatMap(({ cells }) => cells.map(({ point }) => clone(point)));
  const open = floors.flatMap((floor) => openPointsOf(floor, survey.cellSize));
  return { points: open.length >= FEWEST_OPEN_PLACES ? open : points, area };
}

function openPointsOf({ cells }: GroundFloor, cellSize: number): Vec3[] {
  const { centre: origin } = cells[0];
  const keyOf = ({ x, z }: Vec3, east = 0, south = 0): string =>
    `${Math.round((x - origin.x) / cellSize) + east} ${Math.round((z - origin.z) / cellSize) + south}`;
  const columns = new Set(cells.map(({ centre }) => keyOf(centre)));
  const offsets = [-ELBOW_CELLS, ELBOW_CELLS];
  return cells
    .filter(({ centre }) => offsets.every((east) => offsets.every((south) => columns.has(keyOf(centre, east, south)))))
    .map(({ point }) => clone(point));
}

function patchFor(navigation: Navigation, survey: GroundSurvey, spawn: Vec3 | undefined): GroundPatch {
  const { main, islands, noWayBack } = survey;
  // A spawn may be on a ledge from which the only way is down.
  if (!spawn || navigation.canReach(spawn, main.position)) return main;
  const isOwn = ({ position }: GroundPatch): boolean =>
    navigation.canReach(spawn, position) && navigation.canReach(position, spawn);
  return [...islands, ...noWayBack].find(isOwn) ?? main;
}

/** On low ground, halfway from the middle to the edge, so that most of the level lies ahead. */
function chooseSpawn(points: Vec3[]): Vec3 {
  const middle = middleOf(points);
  const low = points.toSorted((a, b) => a.y - b.y).slice(0, Math.ceil(points.length / 2));
  const near = low.filter((point) => distance(point, middle) < PLAY_RADIUS);
  const choices = (near.length > 0 ? near : low).sort((a, b) => distance(a, middle) - distance(b, middle));
  return choices[Math.floor(choices.length / 2)];
}

/** Points each as far as can be from those before it, and from `taken`. */
function spreadOut(points: Vec3[], taken: Vec3[], count: number): Vec3[] {
  const apart = (a: Vec3, b: Vec3): number => Math.hypot(a.x - b.x, (a.y - b.y) * HEIGHT_WEIGHT, a.z - b.z);
  let gaps = points.map((point) => Math.min(...taken.map((other) => apart(point, other))));
  return Array.from({ length: count }, () => {
    const chosen = points[gaps.reduce((best, gap, index) => (gap > gaps[best] ? index : best), 0)];
    gaps = gaps.map((gap, index) => Math.min(gap, apart(points[index], chosen)));
    return clone(chosen);
  });
}

function middleOf(points: Vec3[]): Vec3 {
  const mean = (axis: keyof Vec3): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return vec3(mean('x'), mean('y'), mean('z'));
}

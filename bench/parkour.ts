import { lerp, type Vec3, vec3 } from 'hotfoot/math';
import { AGENTS, ALL_TICKS, describeCensus, race, TIMED_TICKS, takeCensus } from './crowds/race.ts';
import { hotfootChase } from './crowds/sides.ts';
import { openNavigation } from './levels/bench-level.ts';
import { type Box, levelOfBoxes } from './levels/town.ts';
import { checkAnswer, formatNumber, mean, spreadOf } from './measure.ts';
import type { Benchmark } from './row.ts';

/** Rows of roofs, each as wide as the course, with an alley after each. There is no way round. */
const ROOF_HEIGHTS = [1, 3, 3, 5, 3, 3, 1, 3, 5, 5, 3, 3];
const ROOF_DEPTH = 3;
const ALLEY = 2;
const COURSE_WIDTH = 50;
const RUN_UP = 12;
const COURSE_LENGTH = ROOF_HEIGHTS.length * (ROOF_DEPTH + ALLEY) + RUN_UP;
const LEAST_MOVE_SHARE = 0.25;

/** A crowd crosses roofs by jumps and climbs. Recast's cannot, so there is no peer. */
export const measure: Benchmark = async () => {
  const roofs = ROOF_HEIGHTS.map((height, row): Box => {
    const x = row * (ROOF_DEPTH + ALLEY);
    return { xs: [x, x + ROOF_DEPTH], ys: [0, height], zs: [0, COURSE_WIDTH] };
  });
  const ground: Box = { xs: [-RUN_UP, COURSE_LENGTH], ys: [-1, 0], zs: [0, COURSE_WIDTH] };
  const navigation = await openNavigation(await levelOfBoxes('rows of roofs', [ground, ...roofs]));
  const starts = Array.from({ length: AGENTS }, (_, index) =>
    vec3(-1 - Math.floor(index / COURSE_WIDTH), 0, (index % COURSE_WIDTH) + 0.5),
  );
  const farEnd = (share: number): Vec3 => vec3(COURSE_LENGTH - 1, 0, share * COURSE_WIDTH);
  const track = Array.from({ length: ALL_TICKS }, (_, tick) =>
    lerp(vec3(), farEnd(0.2), farEnd(0.8), tick / ALL_TICKS),
  );

  const chase = hotfootChase(navigation, starts, track);
  const [rounds] = race(chase);
  const metres = mean(chase.positions().map(({ x }, index) => x - starts[index].x));
  chase.dispose();
  const census = takeCensus(navigation, hotfootChase(navigation, starts, track));
  checkAnswer(census.moveShare > LEAST_MOVE_SHARE, 'the crowd did little parkour');
  navigation.scene.getEngine().dispose();
  const notes = [
    `${AGENTS} chasers on rows of roofs, the mean of ${TIMED_TICKS} ticks. They gain ${formatNumber(metres)} m on average.`,
    describeCensus(census),
  ];
  return { ratio: mean(rounds), spread: spreadOf(rounds), hotfootMs: mean(rounds), notes };
};

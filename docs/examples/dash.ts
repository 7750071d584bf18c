import { along, clone, distanceAcross, type Vec3 } from 'hotfoot/math';
import { facingOf, floorAt, followLine, isLineClear, type Move, runTo, type Surroundings } from 'hotfoot/moves';

const LONGEST = 7;
const STEP = 0.5;
const DASH = { state: 'dash', speed: 8 };

/** The first floor beyond the gap that lies ahead, at about this height. Agents and the player share this test. */
function landingAhead(around: Surroundings, from: Vec3, direction: Vec3): Vec3 | undefined {
  const floorAhead = (metres: number): Vec3 | undefined => floorAt(around, along(from, direction, metres), 0.3, 0.3);
  if (floorAhead(2 * STEP)) return undefined;
  for (let metres = 3 * STEP; metres <= LONGEST; metres += STEP) {
    if (floorAhead(metres)) return floorAhead(metres + STEP);
  }
  return undefined;
}

/** A level flight over a gap. */
export const dash: Move = {
  name: 'dash',

  range: () => LONGEST + 2 * STEP,

  findLinks(site) {
    for (const { outward } of site.lips) {
      const landing = landingAhead(site, site.point, outward);
      const to = landing && site.standingPointAt(landing);
      if (!to || !isLineClear(site, [site.point, to])) continue;
      site.addLink({ from: site.point, to, via: [], seconds: distanceAcross(site.point, to) / DASH.speed + 0.5 });
    }
  },

  *perform(motor, { from, to }) {
    return (yield* runTo(motor, from)) && (yield* followLine(motor, [from, to], DASH));
  },

  attempt(motor, intent) {
    if (!intent.slide || !motor.body.grounded) return undefined;
    const from = clone(motor.body.position);
    const to = landingAhead(motor, from, facingOf(motor.body, intent));
    if (!to || !isLineClear(motor, [from, to])) return undefined;
    intent.slide = false;
    return followLine(motor, [from, to], DASH);
  },
};

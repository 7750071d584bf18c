import { TICKS_PER_SECOND } from 'hotfoot/math';
import type { GamePage } from '../../test/browser/support/game-page.ts';

/** Runs in the page. It favours enemies that the camera sees from close by, above all in mid-move, and a clear view. */
function scoreOfTick(): number {
  const { stage, position: eye, direction } = window.harness;
  if (!stage || !eye || !direction) return 0;
  const { player, enemies, navigation, outcome } = stage.game;
  const [nearest, farthest, inFrameCosine, chestHeight, clearView] = [4, 20, 0.82, 1.2, 6];
  const showy = ['jump', 'climb', 'slide', 'dig'];

  let score = showy.includes(player.body.state) ? 1 : 0;
  for (const { body } of enemies) {
    const chest = { x: body.position.x, y: body.position.y + chestHeight, z: body.position.z };
    const [x, y, z] = [chest.x - eye.x, chest.y - eye.y, chest.z - eye.z];
    const metres = Math.hypot(x, y, z);
    const isInFrame = (x * direction.x + y * direction.y + z * direction.z) / metres > inFrameCosine;
    if (metres < nearest || metres > farthest || !isInFrame || navigation.probe.ray(eye, chest)) continue;
    score += (showy.includes(body.state) ? 5 : 2) * (1 - metres / farthest);
  }
  const { x, y, z } = player.body.position;
  const room = Math.min(1, Math.hypot(x - eye.x, y - eye.y, z - eye.z) / clearView);
  const isHemmedIn = [-0.6, 0.6].some((side) => {
    const [aheadX, aheadZ] = [direction.x + side * direction.z, direction.z - side * direction.x];
    return navigation.probe.ray(eye, { x: eye.x + aheadX * nearest, y: eye.y, z: eye.z + aheadZ * nearest });
  });
  if (isHemmedIn) score /= 4;
  const isRunning = outcome === 'playing' && player.body.state !== 'idle';
  // A level view shows the sky and the town; a steep one shows the ground.
  return isRunning ? score * room ** 2 * (1 + direction.y) : 0;
}

/** Watches a chase through without drawing it, and gives the tick at which its best stretch of that length begins. */
export async function findLiveliest(game: GamePage, ticks: number, withinSeconds: number): Promise<number> {
  const scores: number[] = await game.page.evaluate(`(async () => {
    const scores = [];
    while (scores.length < ${withinSeconds * TICKS_PER_SECOND}) {
      harness.advance(1);
      await harness.settle();
      scores.push((${scoreOfTick})());
    }
    return scores;
  })()`);
  // The root keeps one crowded instant from outweighing a stretch that is good throughout.
  const sums = scores
    .slice(0, -ticks)
    .map((_, start) => scores.slice(start, start + ticks).reduce((sum, score) => sum + Math.sqrt(score), 0));
  return sums.indexOf(Math.max(...sums)) + 1;
}

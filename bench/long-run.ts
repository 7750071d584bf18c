// Runs through the endless town with all its chasers at the runner's heels: npm run -s long-run -- [--metres N] [--seed N] [--paced]
import { parseArgs } from 'node:util';
import { TICK } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { havokOf } from '../src/babylon/physics/havok-plugin.ts';
import { createInput } from '../src/game/input.ts';
import { createEndless, type EndlessGame } from '../src/game/levels/endless/endless.ts';
import { hasFaults, Tally } from '../tools/soak/tally.ts';
import { useBakeWorkers } from './bake-workers.ts';
import { formatBytes, formatNumber, formatTime, liveBytes } from './measure.ts';
import { useRouteWorker } from './route-worker.ts';
import { type TaskTime, TaskTimer } from './task-timer.ts';

/** The runner slows down while the last chaser is this far behind, so that none has cause to give up. */
const LONGEST_LEAD = 40;
const WAITING_PACE = 0.25;
const SAMPLE_METRES = 500;
/** Memory counts as level if it stays within this share of what it was at the first sample. */
const LEVEL_SHARE = 0.1;
/** The run is given up if it is slower than this, in metres a second. */
const LEAST_SPEED = 1;
const FRAME_BUDGET_MS = 4;

/** The times of one kind of task. The room is taken beforehand, or it would count as growth. */
class Times {
  private readonly times: Float32Array;
  private count = 0;
  private ownOverBudget = 0;

  constructor(capacity: number) {
    this.times = new Float32Array(capacity);
  }

  add({ ms, ownMs }: TaskTime): void {
    this.times[this.count++] = ms;
    if (ownMs > FRAME_BUDGET_MS) this.ownOverBudget++;
  }

  describe(): string {
    const sorted = this.times.slice(0, this.count).sort();
    const [median, tail, longest] = [0.5, 0.999, 1].map((share) =>
      formatTime(sorted[Math.floor(share * (this.count - 1))]),
    );
    const over = sorted.filter((ms) => ms > FRAME_BUDGET_MS).length;
    return (
      `median ${median}, 99.9th percentile ${tail}, longest ${longest}; ${over} of ${this.count} over ` +
      `${FRAME_BUDGET_MS} ms, or ${this.ownOverBudget} less the waits for a core`
    );
  }
}

/** A catch costs nothing and nobody is left behind, so that the same chasers run all the way. */
function keepTogether({ round, player, enemies }: EndlessGame): void {
  round.reset();
  const lead = Math.max(...enemies.map(({ body }) => body.position.z)) - player.body.position.z;
  if (player.agent) player.agent.pace = lead > LONGEST_LEAD ? WAITING_PACE : 1;
}

/** Lets the event loop turn at least once. */
async function longestTurnUntil(time: number): Promise<TaskTime> {
  const timer = new TaskTimer();
  do await timer.timeTurn();
  while (performance.now() < time);
  return timer.longest;
}

async function run(metres: number, seed: number, isPaced: boolean): Promise<boolean> {
  await useBakeWorkers();
  await useRouteWorker();
  const scene = await createHeadlessScene();
  const game = await createEndless({ scene, seed, difficulty: 'hard', mode: 'watch', worker: true });
  game.navigation.onErrorObservable.add((error) => console.error(error.message));
  const tally = new Tally(game, (fault) => console.error(`${game.metres} m, ${fault}`));
  const mostTicks = Math.ceil(metres / LEAST_SPEED / TICK);
  const [ticks, turns] = [new Times(mostTicks), new Times(mostTicks)];
  const input = createInput();
  const samples: number[] = [];
  console.log('| Metres | Heap and arrays | Havok | Process, with workers |\n| --- | --- | --- | --- |');
  for (let tick = 0; tick < mostTicks && game.metres < metres; tick++) {
    const frameEnd = performance.now() + (isPaced ? TICK * 1000 : 0);
    keepTogether(game);
    const timer = new TaskTimer();
    timer.time(() => game.tick(input));
    ticks.add(timer.longest);
    turns.add(await longestTurnUntil(frameEnd));
    tally.count();
    if (game.metres < (samples.length + 1) * SAMPLE_METRES) continue;
    // The watchers remember all the ground that they have seen.
    tally.forgetActors();
    const bytes = [await liveBytes(), havokOf(scene).HEAPU8.length, process.memoryUsage.rss()];
    samples.push(bytes[0] + bytes[1]);
    console.log(`| ${game.metres} | ${bytes.map(formatBytes).join(' | ')} |`);
  }

  const growth = samples.length > 0 ? Math.max(...samples) / samples[0] - 1 : 0;
  const { shakenOff } = game.pursuit;
  const { jobsInWorkers, jobsHere } = game.navigation.statistics;
  console.log(`\nTicks: ${ticks.describe()}\nBetween ticks, where workers' results come in: ${turns.describe()}`);
  console.log(`Jobs: ${jobsInWorkers} in workers, ${jobsHere} in this thread`);
  if (samples.length > 1) console.log(`Memory after ${SAMPLE_METRES} m grew by at most ${formatNumber(100 * growth)}%`);
  console.log(JSON.stringify({ metres: game.metres, chasers: game.enemies.length, shakenOff, ...tally.totals }));
  const hasPassed = game.metres >= metres && shakenOff === 0 && !hasFaults(tally.totals) && growth <= LEVEL_SHARE;
  game.dispose();
  return hasPassed;
}

const { values } = parseArgs({
  options: {
    metres: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1' },
    paced: { type: 'boolean', default: false },
  },
});
const [metres, seed] = [Number(values.metres), Number(values.seed)];
if (!Number.isInteger(metres) || metres <= 0) throw new RangeError('--metres must be a whole number above 0.');
if (!Number.isInteger(seed)) throw new RangeError('--seed must be a whole number.');
process.exitCode = (await run(metres, seed, values.paced)) ? 0 : 1;

import { distance, distanceAcross, length2d, TICK, type Vec3 } from 'hotfoot/math';
import type { Actor } from '../../game/actor.ts';
import type { EventKind } from '../../game/events.ts';
import type { Game } from '../../game/game.ts';
import type { SoundName } from './recipes.ts';
import type { Speaker } from './speaker.ts';

/** Where sounds are heard from. */
export interface Ear {
  readonly position: Vec3;
  readonly heading: number;
}

interface Gait {
  state: string;
  wasGrounded: boolean;
  metresSinceStep: number;
}

const STRIDES = { runner: 1.7, giant: 2.6 };
/** A sound is half as loud this many metres away. */
const HALF_LOUD_METRES = 7;
/** Below this many metres a second, a step is softer. */
const SOFT_STEP = { speed: 3.3, gain: 0.35 };
const FOOTSTEP_RANGE = 22;
/** Of a crowd, only this many are heard to move. */
const MOST_HEARD = 5;
/** No sound repeats sooner, so a crowd's blows do not pile up. */
const REPEAT_TICKS = 4;
const PITCH_SPREAD = 0.16;
const ENEMY_GAIN = 0.7;

/** News, heard alike from anywhere. */
const ANNOUNCEMENTS: readonly EventKind[] = ['relic', 'exit-open', 'caught', 'won', 'lost', 'wave'];
const STEPS: Partial<Record<string, SoundName>> = { sand: 'step-sand', quicksand: 'step-sand', rubble: 'step-rubble' };
const MOVES: Partial<Record<string, SoundName>> = {
  jump: 'jump',
  slide: 'slide',
  climb: 'climb',
  ladder: 'climb',
  vault: 'vault',
  'wall-run': 'wall-run',
};
const MATERIAL_PITCHES: Partial<Record<string, number>> = { earth: 0.6, wood: 0.9, stone: 1.4 };

/** A bar of the maqsum rhythm, which swells as the nearest enemy closes in. */
const DRUMS = ['drum', 'drum-rim', undefined, 'drum-rim', 'drum', undefined, 'drum-rim', undefined] as const;
const TICKS_PER_BEAT = 12;
const DRUM_RANGE = 18;

/** Turns what happens in each tick into sounds. */
export class Soundscape {
  private readonly gaits = new WeakMap<Actor, Gait>();
  private readonly playedAt = new Map<SoundName, number>();
  private ticks = 0;

  constructor(
    private readonly game: Game,
    private readonly speaker: Pick<Speaker, 'play'>,
  ) {}

  afterTick(ear: Ear): void {
    const { player, enemies, events } = this.game;
    this.ticks++;
    for (const { kind, at, material = '' } of events) {
      if (ANNOUNCEMENTS.includes(kind)) this.speaker.play(kind, { gain: 1, pan: 0, pitch: 1 });
      else this.playAt(kind, at, ear, 1, MATERIAL_PITCHES[material]);
    }

    this.listenTo(player, ear, 1);
    let heard = 0;
    let nearest = Infinity;
    for (const enemy of enemies) {
      const metres = distance(enemy.body.position, ear.position);
      nearest = Math.min(nearest, metres);
      if (metres < FOOTSTEP_RANGE && heard++ < MOST_HEARD) this.listenTo(enemy, ear, ENEMY_GAIN);
    }
    this.drum(1 - nearest / DRUM_RANGE);
  }

  private listenTo(actor: Actor, ear: Ear, gain: number): void {
    const { state, grounded, position, previous, surface } = actor.body;
    const gait = this.gaits.get(actor) ?? { state, wasGrounded: grounded, metresSinceStep: 0 };
    this.gaits.set(actor, gait);
    const isGiant = actor.kind === 'sand-creature';

    let sound = state === gait.state ? undefined : MOVES[state];
    if (grounded && !gait.wasGrounded && gait.state === 'fall') sound = 'land';
    if (state === 'run' && grounded) gait.metresSinceStep += distanceAcross(position, previous);
    if (gait.metresSinceStep > (isGiant ? STRIDES.giant : STRIDES.runner)) {
      gait.metresSinceStep = 0;
      sound ??= isGiant ? 'step-giant' : (STEPS[surface.name] ?? 'step');
    }
    gait.state = state;
    gait.wasGrounded = grounded;
    const isTreadingSoftly = state === 'run' && distanceAcross(position, previous) < SOFT_STEP.speed * TICK && !isGiant;
    if (sound) this.playAt(sound, position, ear, isTreadingSoftly ? gain * SOFT_STEP.gain : gain);
  }

  private playAt(name: SoundName, at: Vec3, ear: Ear, gain: number, pitch = 1): void {
    if (this.ticks - (this.playedAt.get(name) ?? -Infinity) < REPEAT_TICKS) return;
    this.playedAt.set(name, this.ticks);
    const [x, z] = [at.x - ear.position.x, at.z - ear.position.z];
    const toRight = z * Math.sin(ear.heading) - x * Math.cos(ear.heading);
    this.speaker.play(name, {
      gain: gain / (1 + distance(at, ear.position) / HALF_LOUD_METRES),
      pan: toRight / (length2d(x, z) + 1),
      pitch: pitch * (1 + (Math.random() - 0.5) * PITCH_SPREAD),
    });
  }

  private drum(danger: number): void {
    const { lives, outcome } = this.game;
    if (danger <= 0 || this.ticks % TICKS_PER_BEAT !== 0 || lives === undefined || outcome !== 'playing') return;
    const beat = DRUMS[(this.ticks / TICKS_PER_BEAT) % DRUMS.length];
    if (beat) this.speaker.play(beat, { gain: danger, pan: 0, pitch: 1 });
  }
}

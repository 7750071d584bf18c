import type { Body } from '../../nav/agents/body.ts';
import { Motor } from '../../nav/agents/motor.ts';
import { Pilot } from '../../nav/agents/pilot.ts';
import type { Navigator } from '../../nav/navigator.ts';
import type { Vec3 } from '../../nav/vec3.ts';
import type { Action, Actor, Enemy } from '../actor.ts';
import { type Input, Press } from '../input.ts';

/** The runner, whether a person steers it or the game does. */
export interface Player extends Actor {
  /** A level sets this for a gesture of its own, such as a throw. */
  action: Action | undefined;
  /** Call once a tick, before the navigator's. A person goes by the input, and watch mode by the rest. */
  tick(input: Input, goals: readonly Vec3[], enemies: readonly Enemy[]): void;
  spawn(feet: Vec3): void;
}

export class PilotedPlayer implements Player {
  readonly kind = 'runner';
  readonly agent = undefined;
  readonly body: Body;
  action: Action | undefined;
  private readonly pilot: Pilot;
  private readonly jump = new Press();
  private readonly slide = new Press();

  constructor({ probe, profile }: Navigator, feet: Vec3) {
    this.pilot = new Pilot(new Motor(probe, profile, feet));
    this.body = this.pilot.body;
  }

  tick({ move, jump, slide }: Input): void {
    this.pilot.tick({ move, jump: this.jump.update(jump), slide: this.slide.update(slide) });
  }

  spawn(feet: Vec3): void {
    this.action = undefined;
    this.pilot.teleport(feet);
  }
}

import type { Vec3 } from 'hotfoot/math';
import type { Navigator } from '../../core/agents/navigator.ts';
import { PlayerController } from '../../core/agents/player-controller.ts';
import type { Body } from '../../core/motor/body.ts';
import { Motor } from '../../core/motor/motor.ts';
import type { Action, Actor, Enemy } from '../actor.ts';
import type { Input } from '../input.ts';

/** The runner, whether a person steers it or the game does. */
export interface Player extends Actor {
  /** A level sets this for a gesture of its own, such as a throw. */
  action: Action | undefined;
  /** Call once a tick, before the navigator's. A person goes by the input, and watch mode by the rest. */
  tick(input: Input, goals: readonly Vec3[], enemies: readonly Enemy[]): void;
  spawn(feet: Vec3): void;
}

export class ControlledPlayer implements Player {
  readonly kind = 'runner';
  readonly agent = undefined;
  readonly body: Body;
  action: Action | undefined;
  private readonly controller: PlayerController;

  constructor({ probe, profile }: Navigator, feet: Vec3) {
    this.controller = new PlayerController(new Motor(probe, profile, feet));
    this.body = this.controller.body;
  }

  tick(input: Input): void {
    this.controller.tick(input);
  }

  spawn(feet: Vec3): void {
    this.action = undefined;
    this.controller.teleport(feet);
  }
}

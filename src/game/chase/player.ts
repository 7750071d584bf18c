import type { Body, Navigation, NavigationBody, NavigationPlayer } from 'hotfoot';
import { copy, type Vec3 } from 'hotfoot/math';
import type { Action, Actor, Enemy } from '../actor.ts';
import type { Input } from '../input.ts';
import { spawnAt } from './arena.ts';

/** The runner, whether a person steers it or the game does. */
export interface Player extends Actor {
  /** A player of the navigation, or in watch mode an agent. */
  readonly controller: NavigationBody;
  /** A level sets this for a gesture of its own, such as a throw. */
  action: Action | undefined;
  /** Call once a tick, before the navigation's update. A person goes by the input, and watch mode by the rest. */
  tick(input: Input, goals: readonly Vec3[], enemies: readonly Enemy[]): void;
  spawn(feet: Vec3): void;
}

export class ControlledPlayer implements Player {
  readonly kind = 'runner';
  readonly agent = undefined;
  readonly controller: NavigationPlayer;
  readonly body: Readonly<Body>;
  action: Action | undefined;

  constructor(navigation: Navigation, feet: Vec3) {
    this.controller = spawnAt(navigation.scene, feet, (node) => navigation.addPlayer(node));
    this.body = this.controller.body;
  }

  tick({ move, jump, slide }: Input): void {
    const { input } = this.controller;
    copy(input.move, move);
    input.jump = jump;
    input.slide = slide;
  }

  spawn(feet: Vec3): void {
    this.action = undefined;
    this.controller.teleport(feet);
  }
}

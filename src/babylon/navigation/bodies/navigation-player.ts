import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PlayerController } from '../../../core/agents/player-controller.ts';
import { Motor } from '../../../core/motor/motor.ts';
import { isFinitePoint } from '../arguments.ts';
import type { BodyOptions } from '../options.ts';
import { type BodySetup, NavigationBody } from './navigation-body.ts';

/** What the person at the controls asks for. Set it whenever you like; it is read on every tick. */
export interface PlayerInput {
  /** The way to run, in the world. Its length is the share of run speed, up to 1. */
  readonly move: Vector3;
  /** Held, like a key. Letting go early jumps lower, and keeping it down catches ledges and ladders. */
  jump: boolean;
  /** A press slides. Kept down, it slides again at each low cover. */
  slide: boolean;
}

/** Moves a node by a person's input, with the same moves as the agents. Get one from `Navigation.addPlayer`. */
export class NavigationPlayer extends NavigationBody {
  readonly input: PlayerInput = { move: Vector3.Zero(), jump: false, slide: false };
  /** @internal */
  readonly core: PlayerController;

  /** @internal */
  constructor(setup: BodySetup, options: BodyOptions) {
    const { navigator, feet } = setup;
    const core = new PlayerController(
      new Motor(navigator.probe, navigator.profile, feet),
      setup.navigation.world.playerMoves,
    );
    setup.navigation.world.controllers.push(core);
    super(setup, core, options);
    this.core = core;
  }

  /** @internal */
  tick(): void {
    const { move, jump, slide } = this.input;
    this.core.tick({ move: isFinitePoint(move) ? move : Vector3.ZeroReadOnly, jump, slide });
  }
}

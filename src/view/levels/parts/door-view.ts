import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { clamp } from 'hotfoot/math';
import { BARRED_SECONDS, type SlamDoor } from '../../../game/fixtures/slam-door.ts';
import { Frame as Axes, around } from '../../../game/layout/frame.ts';
import type { Effects } from '../../effects/effects.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { DYES, mix, PALETTE } from '../../scenery/palette.ts';
import { divide } from '../../scenery/pieces/face.ts';
import { litMesh } from './part.ts';

const BOARD = 0.27;
const THICKNESS = 0.14;
const STRAPS = [0.5, 1.5, 2.5];
const STUD = 0.08;
/** The arch's head, as a share of the doorway's height. */
const HEAD = 0.33;
const OPEN_ANGLE = 1.5;
/** Somebody in the doorway holds the leaves this far open, from 0 to 1. */
const AJAR = 0.6;
const SECONDS = { slam: 0.14, open: 0.7 };
/** The leaves rattle for the last share of the time that they hold, by this many radians. */
const RATTLE = { share: 0.25, angle: 0.035, perSecond: 40 };
const DUST = 2;

/** Two studded leaves that swing on the jambs. */
export class DoorView {
  private readonly hinges: TransformNode[];
  /** From 0, shut, to 1. */
  private openness = 1;

  constructor(
    environment: Environment,
    private readonly effects: Effects,
    private readonly door: SlamDoor,
  ) {
    const { width, height, forward } = new Axes(door.doorway, door.doorway.facing);
    const root = new TransformNode('door', environment.scene);
    root.position.set(door.position.x, door.position.y, door.position.z);
    root.rotation.y = Math.atan2(forward.x, forward.z);
    this.hinges = [-1, 1].map((side) => {
      const hinge = litMesh(environment, 'door leaf', leaf(-side * (width / 2), height));
      hinge.parent = root;
      hinge.position.x = side * (width / 2 - THICKNESS / 2);
      return hinge;
    });
  }

  update(seconds: number): void {
    const { door, openness } = this;
    const least = door.isBlocked ? AJAR : 0;
    this.openness = clamp(openness + seconds / (door.isOpen ? SECONDS.open : -SECONDS.slam), least, 1);
    if (openness > 0 && this.openness === 0) this.effects.dust(door.position, DUST);
    const isGivingWay = !door.isOpen && door.secondsLeft < RATTLE.share * BARRED_SECONDS;
    const rattle = isGivingWay ? RATTLE.angle * Math.abs(Math.sin(door.secondsLeft * RATTLE.perSecond)) : 0;
    for (const hinge of this.hinges)
      hinge.rotation.y = Math.sign(hinge.position.x) * (OPEN_ANGLE * this.openness + rattle);
  }
}

/** Boards from the hinge, at x = 0, to `reach`. Their tops follow the arch. */
function leaf(reach: number, height: number): Batch {
  const batch = new Batch();
  const length = Math.abs(reach) - THICKNESS / 2;
  const x = (from: number, to: number): [number, number] => (reach > 0 ? [from, to] : [-to, -from]);
  for (const [index, [from, to]] of divide([0, length], BOARD).entries()) {
    const top = height * (1 - HEAD + HEAD * Math.sqrt(1 - (1 - to / length) ** 2));
    const colour = mix(DYES[0], PALETTE.climb, index % 2 ? 0.1 : 0.22);
    batch.box({ x: x(from, to), y: [0.03, top], z: around(0, THICKNESS) }, colour);
    for (const y of STRAPS) {
      batch.box(
        { x: x(...around((from + to) / 2, STUD)), y: around(y, STUD), z: around(0, 2 * THICKNESS) },
        PALETTE.gold,
      );
    }
  }
  for (const y of STRAPS) {
    batch.box({ x: x(0, length), y: around(y, 2.5 * STUD), z: around(0, 1.5 * THICKNESS) }, PALETTE.darkWood);
  }
  return batch;
}

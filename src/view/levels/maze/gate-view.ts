import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { vec3 } from 'hotfoot/math';
import { around, DIRECTIONS } from '../../../game/layout/frame.ts';
import type { Outline } from '../../../game/layout/solids.ts';
import { GATE_THICKNESS, type Gate, type Lever, SHUT_SECONDS } from '../../../game/levels/maze/machines/gate.ts';
import { GATE_HEIGHT, GATE_WIDTH, WALL_THICKNESS } from '../../../game/levels/maze/walls.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { addHalo } from '../../scenery/glow.ts';
import { DYES, PALETTE } from '../../scenery/palette.ts';
import type { Frame } from '../level-view.ts';
import { follow, litMesh, type Part } from '../parts/part.ts';

/** Levers and their gates share these colours. */
const ENAMEL = DYES[0];
const BRASS = PALETTE.gold;
const BARS = 9;
const RAILS = [0.7, 1.7, 2.7, 3.6];
/** The spikes sink into the floor, and show under the lintel while the gate is up. */
const SPIKE_LENGTH = 0.45;
const SPIKE: Outline = [
  [0, 0],
  [1, 0.7],
  [0.6, 1],
];
const KNOB: Outline = [
  [0, 0],
  [1, 0.35],
  [1, 0.65],
  [0, 1],
];
const HANDLE_LENGTH = 0.65;
/** Radians from upright. A pulled lever creeps back up as the gate's time runs out. */
const SWING = { up: 0.5, down: 2.6 };
const SWINGS_PER_SECOND = 14;

function portcullis(): Batch {
  const batch = new Batch();
  for (let bar = 0; bar < BARS; bar++) {
    const x = ((bar + 0.5) / BARS - 0.5) * GATE_WIDTH;
    batch.box({ x: around(x, 0.13), y: [0, GATE_HEIGHT], z: around(0, GATE_THICKNESS / 2) }, PALETTE.recess);
    batch.lathe(vec3(x, -SPIKE_LENGTH, 0), 0.12, SPIKE_LENGTH, SPIKE, BRASS, 4);
    for (const y of RAILS)
      batch.box({ x: around(x, 0.1), y: around(y, 0.1), z: around(0, GATE_THICKNESS + 0.06) }, BRASS);
  }
  for (const y of RAILS)
    batch.box({ x: around(0, GATE_WIDTH), y: around(y, 0.22), z: around(0, GATE_THICKNESS) }, ENAMEL);
  return batch;
}

/** A frieze over the opening and a sill under it, by which a gate is known while it is up. */
function surround(): Batch {
  const batch = new Batch();
  const frieze = GATE_HEIGHT + 0.45;
  batch.box({ x: around(0, GATE_WIDTH + 1.2), y: around(frieze, 0.7), z: around(0, WALL_THICKNESS + 0.16) }, ENAMEL);
  batch.box({ x: around(0, GATE_WIDTH), y: [0, 0.03], z: around(0, 0.5) }, PALETTE.darkWood);
  for (let stud = 0; stud < BARS; stud++) {
    const x = ((stud + 0.5) / BARS - 0.5) * (GATE_WIDTH + 1);
    batch.box({ x: around(x, 0.24), y: around(frieze, 0.24), z: around(0, WALL_THICKNESS + 0.26) }, BRASS);
  }
  return batch;
}

/** Returns the handle, which swings about X. */
function drawLever(environment: Environment, { at, facing }: Lever): TransformNode {
  const [plate, rod, light] = [new Batch(), new Batch(), new Batch()];
  plate.box({ x: around(0, 0.56), y: around(0, 1.1), z: [0, 0.06] }, BRASS);
  plate.box({ x: around(0, 0.44), y: around(0, 0.98), z: [0, 0.1] }, ENAMEL);
  plate.box({ x: around(0, 0.1), y: around(0, 0.6), z: [0, 0.11] }, PALETTE.recess);
  plate.box({ x: around(0, 0.06), y: [0.55, GATE_HEIGHT - at.y + 0.1], z: [0, 0.06] }, PALETTE.recess);
  rod.box({ x: around(0, 0.07), y: [0, HANDLE_LENGTH], z: around(0, 0.07) }, PALETTE.limewash);
  rod.lathe(vec3(0, HANDLE_LENGTH - 0.05, 0), 0.13, 0.26, KNOB, BRASS, 8);
  addHalo(light, vec3(0, 0, 0.14), 0.9, ENAMEL.scale(0.8));

  const mount = litMesh(environment, 'lever', plate);
  mount.position.set(at.x, at.y, at.z);
  mount.rotation.y = Math.atan2(DIRECTIONS[facing].x, DIRECTIONS[facing].z);
  const handle = rod.toMesh('lever handle', environment.materials.unlit);
  handle.parent = mount;
  handle.position.z = 0.08;
  light.toMesh('lever light', environment.materials.glow).parent = mount;
  return handle;
}

export function drawGate(environment: Environment, gate: Gate): Part {
  const { at, facing } = gate.edge;
  const bars = litMesh(environment, 'gate', portcullis());
  const frame = litMesh(environment, 'gate surround', surround());
  frame.position.set(at.x, at.y, at.z);
  for (const node of [bars, frame]) node.rotation.y = facing === 'south' ? 0 : Math.PI / 2;
  const handles = gate.levers.map((lever) => drawLever(environment, lever));
  let swing = SWING.up;
  return (drawn: Frame): void => {
    follow(bars, gate, drawn);
    const wanted = SWING.up + ((SWING.down - SWING.up) * gate.secondsLeft) / SHUT_SECONDS;
    swing += (wanted - swing) * Math.min(1, SWINGS_PER_SECOND * drawn.seconds);
    for (const handle of handles) handle.rotation.x = swing;
  };
}

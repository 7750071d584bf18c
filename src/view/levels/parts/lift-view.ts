import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { vec3 } from 'hotfoot/math';
import { DECK_THICKNESS, type Lift } from '../../../game/fixtures/lift.ts';
import { around, middle, span } from '../../../game/layout/frame.ts';
import { beam } from '../../../game/layout/pieces.ts';
import type { Outline } from '../../../game/layout/solids.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { PALETTE } from '../../scenery/palette.ts';
import { buildProp } from '../../scenery/scenery.ts';
import { litMesh } from './part.ts';

/** From the roof to the axle of the wheels. */
const GANTRY_HEIGHT = 3.4;
const POST = 0.2;
const ROPE = 0.05;
const TRIM = 0.14;
const WHEEL_RADIUS = 0.6;
const WHEEL: Outline = [
  [0, 0],
  [1, 0],
  [0.85, 0.5],
  [1, 1],
  [0, 1],
];

/** A wooden deck that hangs by two ropes from wheels above the tower. */
export class LiftView {
  private readonly deck: TransformNode;
  private readonly ropes: TransformNode;
  private readonly wheels: TransformNode[];
  private readonly axleHeight: number;

  constructor(
    environment: Environment,
    private readonly lift: Lift,
  ) {
    const { x, y, z } = lift.shaft;
    const edges = [x[0] + TRIM / 2, x[1] - TRIM / 2];
    this.axleHeight = y[1] + GANTRY_HEIGHT;
    const [trim, ropes, gantry] = [new Batch(), new Batch(), new Batch()];
    for (const edge of edges) {
      trim.box({ x: around(edge, TRIM + 0.04), y: [-DECK_THICKNESS - 0.02, 0.03], z }, PALETTE.indigo);
      trim.box({ x: around(edge, 2 * ROPE), y: [0, 0.25], z: around(middle(z), 4 * ROPE) }, PALETTE.speed);
      ropes.box({ x: around(edge, ROPE), y: [-1, 0], z: around(middle(z), ROPE) }, PALETTE.limewash);
      const post = around(edge, POST);
      gantry.box({ x: post, y: [y[0], this.axleHeight + POST], z: around(z[0], POST) }, PALETTE.darkWood);
      gantry.box({ x: post, y: around(this.axleHeight, POST), z: [z[0], middle(z)] }, PALETTE.darkWood);
    }
    trim.box({ x, y: [-DECK_THICKNESS - 0.03, 0.035], z: around(z[1], TRIM) }, PALETTE.speed);
    gantry.box(
      { x, y: around(this.axleHeight, POST / 2), z: around(middle(z) - WHEEL_RADIUS, POST / 2) },
      PALETTE.wood,
    );
    gantry.box(
      { x: around(middle(x), span(x) + 0.3), y: [y[0], y[0] + 0.01], z: around(middle(z), span(z) + 0.3) },
      PALETTE.darkWood,
    );

    this.deck = buildProp(environment, [beam(x, z, [-DECK_THICKNESS, 0])]).root;
    litMesh(environment, 'lift trim', trim).parent = this.deck;
    litMesh(environment, 'lift gantry', gantry);
    this.ropes = litMesh(environment, 'lift ropes', ropes);
    this.ropes.position.y = this.axleHeight;
    this.wheels = edges.map((edge) => {
      const wheel = drawWheel(environment);
      wheel.position.set(edge, this.axleHeight, middle(z) - WHEEL_RADIUS);
      return wheel;
    });
  }

  update(blend: number): void {
    const { height, previousHeight } = this.lift;
    const drawnHeight = previousHeight + (height - previousHeight) * blend;
    this.deck.position.y = drawnHeight;
    this.ropes.scaling.y = this.axleHeight - drawnHeight;
    for (const wheel of this.wheels) wheel.rotation.x = -drawnHeight / WHEEL_RADIUS;
  }
}

/** Its axle lies along X. */
function drawWheel(environment: Environment): TransformNode {
  const batch = new Batch();
  const width = POST + 0.1;
  batch.lathe(vec3(0, -width / 2, 0), WHEEL_RADIUS, width, WHEEL, PALETTE.wood);
  const [spoke, through] = [around(0, 1.8 * WHEEL_RADIUS), around(0, width + 0.06)];
  batch.box({ x: spoke, y: through, z: around(0, 0.12) }, PALETTE.speed);
  batch.box({ x: around(0, 0.12), y: through, z: spoke }, PALETTE.speed);
  const wheel = litMesh(environment, 'lift wheel', batch);
  wheel.rotation.z = Math.PI / 2;
  return wheel;
}

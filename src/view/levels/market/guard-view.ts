import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Probe } from 'hotfoot';
import { along, clamp, directionOf, distance, turnBetween, type Vec3, vec3 } from 'hotfoot/math';
import { type Awareness, type Guard, SIGHT } from '../../../game/levels/market/guard.ts';
import { Batch, UP } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { addHalo } from '../../scenery/glow.ts';
import { PALETTE } from '../../scenery/palette.ts';
import { addLantern } from '../../scenery/pieces/market.ts';
import type { Space } from '../../scenery/space.ts';
import type { Frame } from '../level-view.ts';
import { follow } from '../parts/part.ts';
import { AWARENESS_COLOURS, signOf } from './signs.ts';

const EYE_HEIGHT = 1.6;
const SPOKES = 21;
/** The beam's rings: the share of the sight's range at which each lies, and its brightness. */
const RINGS = [
  [0.03, 0.5],
  [0.2, 0.42],
  [0.4, 0.33],
  [0.6, 0.26],
  [0.8, 0.2],
  [0.96, 0.17],
  [0.975, 0.42],
  [1, 0],
];
const OFF_FLOOR = 0.07;
/** The beam lies on floors up to this much above the guard's feet. */
const KERB = 0.5;
const TURNS_PER_SECOND = 12;
/** A lantern hangs from a pole on its back, over its shoulder. */
const HOOK = vec3(-0.38, 2.2, 0.42);
const POLE = { foot: 1, behind: -0.2, width: 0.02 };
const SIGN_HEIGHT = 2.45;
/** A sign grows with its distance beyond this, to stay readable. It shows through walls within `nearby`. */
const SIGN = { fullSizeAt: 9, nearby: 24, pop: 0.7, popSeconds: 0.3 };
/** Babylon clears the depth buffer before it draws this group. */
const OVER_SCENERY = 1;

/** What one guard shows: its lantern, a beam over the ground that it can see, and a sign of what it knows. */
export class GuardView {
  private readonly root: TransformNode;
  private readonly beam: Mesh;
  private readonly signs = new Map<Awareness, Mesh>();
  private readonly positions = new Float32Array(3 * SPOKES * RINGS.length);
  private readonly colours = new Float32Array(4 * SPOKES * RINGS.length).fill(1);
  private awareness: Awareness = 'calm';
  private secondsSinceChange = Number.POSITIVE_INFINITY;

  constructor(
    private readonly environment: Environment,
    private readonly probe: Probe,
    private readonly space: Space,
  ) {
    const { glow, unlit } = environment.materials;
    this.root = new TransformNode('guard', environment.scene);
    const [lantern, halo, fan] = [new Batch(), new Batch(), new Batch()];
    const { x, y, z } = addLantern(lantern, HOOK, PALETTE.lamplight);
    const across = [HOOK.x - POLE.width, HOOK.x + POLE.width] as const;
    const behind = [POLE.behind - POLE.width, POLE.behind + POLE.width] as const;
    lantern.box({ x: across, y: [POLE.foot, HOOK.y], z: behind }, PALETTE.darkWood);
    lantern.box({ x: across, y: [HOOK.y, HOOK.y + 2 * POLE.width], z: [behind[0], HOOK.z] }, PALETTE.darkWood);
    lantern.toMesh('guard lantern', unlit).parent = this.root;
    addHalo(halo, vec3(), 0.9, PALETTE.lamplight.scale(0.45));
    const aura = halo.toMesh('guard halo', glow);
    aura.billboardMode = TransformNode.BILLBOARDMODE_ALL;
    aura.parent = this.root;
    aura.position.set(x, y, z);

    fan.grid(SPOKES, RINGS.length, () => ({ position: vec3(), normal: UP, colour: Color3.Black() }));
    this.beam = fan.toMesh('guard beam', glow);
    this.beam.setVerticesData(VertexBuffer.PositionKind, this.positions, true);
    this.beam.setVerticesData(VertexBuffer.ColorKind, this.colours, true);
    for (const awareness of Object.keys(AWARENESS_COLOURS) as Awareness[]) {
      this.signs.set(awareness, signOf(awareness).toMesh(`sign ${awareness}`, unlit));
    }
  }

  update({ body, awareness }: Guard, frame: Frame): void {
    const { root } = this;
    follow(root, body, frame);
    root.rotation.y += turnBetween(root.rotation.y, body.heading) * Math.min(1, TURNS_PER_SECOND * frame.seconds);
    this.secondsSinceChange = (awareness === this.awareness ? this.secondsSinceChange : 0) + frame.seconds;
    this.awareness = awareness;
    this.castBeam(root.position, root.rotation.y);
    this.showSign(root.position);
  }

  private castBeam(feet: Vec3, heading: number): void {
    const { positions, colours } = this;
    const colour = AWARENESS_COLOURS[this.awareness];
    const eye = vec3(feet.x, feet.y + EYE_HEIGHT, feet.z);
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const direction = directionOf(heading + ((spoke / (SPOKES - 1) - 0.5) * SIGHT.degrees * Math.PI) / 180);
      const wall = this.probe.ray(eye, along(eye, direction, SIGHT.range));
      const reach = wall ? distance(eye, wall.point) - OFF_FLOOR : SIGHT.range;
      const isSide = spoke === 0 || spoke === SPOKES - 1;
      RINGS.forEach(([share, brightness], ring) => {
        const vertex = ring * SPOKES + spoke;
        const { x, z } = along(eye, direction, Math.min(reach, share * SIGHT.range));
        const floor = Math.max(0, this.space.floorUnder(vec3(x, feet.y + KERB, z)));
        positions.set([x, floor + OFF_FLOOR, z], 3 * vertex);
        colour.scale(brightness * (isSide ? 1.4 : 1)).toArray(colours, 4 * vertex);
      });
    }
    this.beam.updateVerticesData(VertexBuffer.PositionKind, positions, true);
    this.beam.updateVerticesData(VertexBuffer.ColorKind, colours);
  }

  private showSign(feet: Vec3): void {
    const camera = this.environment.scene.activeCamera?.globalPosition ?? Vector3.Zero();
    const metres = distance(camera, feet);
    const pop = 1 + SIGN.pop * clamp(1 - this.secondsSinceChange / SIGN.popSeconds, 0, 1);
    for (const [awareness, sign] of this.signs) {
      sign.setEnabled(awareness === this.awareness);
      sign.renderingGroupId = metres < SIGN.nearby ? OVER_SCENERY : 0;
      sign.position.set(feet.x, feet.y + SIGN_HEIGHT, feet.z);
      sign.lookAt(camera);
      sign.scaling.setAll(pop * Math.max(1, Math.sqrt(metres / SIGN.fullSizeAt)));
    }
  }
}

import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Body } from '../../core/motor/body.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { checkPoint, isFinitePoint } from '../navigation/arguments.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { Target } from '../navigation/options.ts';
import { Feet } from './ik/feet.ts';
import { Gaze } from './ik/gaze.ts';
import { LedgeHold } from './ik/ledge-hold.ts';
import { RungHold } from './ik/rung-hold.ts';
import { Animator } from './playback/animator.ts';
import type { Playhead } from './playback/playhead.ts';
import { Armature } from './rig/armature.ts';
import { FigureSpace } from './rig/figure-space.ts';
import type { Measurement } from './rig/measure-model.ts';
import type { ModelBone } from './rig/model-bones.ts';
import { type ModelMover, PoseWriter } from './rig/pose-writer.ts';
import type { Limb } from './rig/rig.ts';

interface Solvers {
  readonly feet: Feet;
  readonly ledge: LedgeHold;
  readonly rungs: RungHold;
  readonly gaze: Gaze;
}

const lean = new Quaternion();

/** One model in full detail, posed by whichever playhead it is given, with its hands and feet fitted to the level. */
export class Figure {
  private readonly space: FigureSpace;
  private readonly animator: Animator;
  private readonly armature: Armature;
  private readonly limbs: readonly Limb[];
  private readonly writer: PoseWriter;
  private readonly ik: Solvers | undefined;

  /** Without a `mover`, something else moves the model's own node. */
  constructor(
    readonly model: TransformNode,
    tree: readonly ModelBone[],
    measurement: Measurement,
    { probe, ladders }: Navigation,
    private readonly mover: ModelMover | undefined,
  ) {
    const { rig, mirror } = measurement;
    const { humanoid } = rig;
    const [armature, space] = [new Armature(rig.joints), new FigureSpace(mirror)];
    this.space = space;
    this.armature = armature;
    this.limbs = humanoid ? [...humanoid.arms, ...humanoid.legs] : [];
    this.animator = new Animator(rig);
    this.writer = new PoseWriter(measurement, tree);
    this.ik = humanoid && {
      feet: new Feet(armature, space, humanoid, probe),
      ledge: new LedgeHold(armature, space, humanoid.arms, probe),
      rungs: new RungHold(armature, space, humanoid, probe, ladders),
      gaze: new Gaze(armature, space, humanoid.neck),
    };
    this.forget();
  }

  show(playhead: Playhead, body: Readonly<Body>, target: Target | null | undefined, seconds: number): void {
    const { space, armature, ik } = this;
    space.place(playhead.position, playhead.heading);
    this.animator.update(playhead, seconds);
    armature.load(this.animator.pose);
    armature.lean(Quaternion.RotationYawPitchRollToRef(0, playhead.pitch, playhead.roll * space.mirror, lean));
    // A cross-fade can carry a joint past straight. A clip of the user's may do so on purpose.
    const isAsDrawn = (playhead.clip.group ?? playhead.overlay?.group) && !this.animator.isFading;
    if (!isAsDrawn) for (const limb of this.limbs) armature.limit(limb);
    if (ik) {
      ik.feet.update(playhead, body, seconds);
      if (playhead.clip.hold || playhead.clip.rungs) this.takeHold(ik, playhead, body, seconds);
      ik.gaze.update(playhead.isFree ? positionOf(target) : undefined, seconds);
    }
    this.mover?.move(this.model, space);
    this.showAgain();
  }

  /** Puts the last pose back on bones that something else has turned. */
  showAgain(): void {
    this.writer.write(this.armature.pose, this.space);
  }

  /** The next pose is shown at once, since the last one is no longer on screen. */
  forget(): void {
    this.animator.forget();
    this.ik?.feet.forget();
  }

  returnToRest(): void {
    this.writer.returnToRest();
  }

  /** The next cross-fade must start from the hands as they held on, and not as the clip had them. */
  private takeHold({ ledge, rungs }: Solvers, playhead: Playhead, body: Readonly<Body>, seconds: number): void {
    const [fitted, shown] = [this.armature.pose, this.animator.pose];
    for (let at = 0; at < shown.length; at++) shown[at] -= fitted[at];
    ledge.update(playhead, body);
    rungs.update(playhead, body, seconds, this.animator.hasNewClip);
    for (let at = 0; at < shown.length; at++) shown[at] += fitted[at];
  }
}

export function checkLookTarget(target: Target | null | undefined): Target | null | undefined {
  if (target === null || target === undefined) return target;
  return typeof target === 'object' && 'isDisposed' in target ? target : checkPoint('lookTarget', target);
}

function positionOf(target: Target | null | undefined): Vec3 | undefined {
  if (target && 'isDisposed' in target && target.isDisposed()) return undefined;
  const point = target && 'isDisposed' in target ? target.computeWorldMatrix(true).getTranslation() : target;
  return point && isFinitePoint(point) ? point : undefined;
}

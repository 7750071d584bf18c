// Measures a character on its bones, knowing nothing of how they are posed.
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { NavigationPlayer } from 'hotfoot';
import { Character, type CharacterOptions, type HumanoidBone } from 'hotfoot/characters';
import { distanceAcross, length2d, TICK } from 'hotfoot/math';
import { EXERCISES, type Exercise, type Gym, groundAt, LADDER, LEDGE_HEIGHTS, perform, standAt } from './gym.ts';

/** Each is the worst that was seen, in metres unless it says otherwise. */
export interface Measures {
  /** From a wrist to the edge, while hanging and pulling up. */
  wristToEdge: number;
  /** From the nearer wrist to a rung. */
  wristToRung: number;
  /** From the ground to a foot that stands on the slope or the stairs, at the ankle and at the toes. */
  standingFoot: number;
  /** The same for the toes of a foot that bears weight, walking and running. */
  steppingFoot: number;
  /** The mean speed of a foot that is down, as a share of the ground speed, in the worst gait. */
  slip: number;
  /** In degrees, at a knee or an elbow. */
  backwardBend: number;
  lengthChange: number;
}

export const LIMITS: Measures = {
  wristToEdge: 0.08,
  wristToRung: 0.08,
  standingFoot: 0.04,
  steppingFoot: 0.04,
  slip: 0.05,
  backwardBend: 1,
  lengthChange: 0.0005,
};

const SIDES = ['left', 'right'] as const;
/** A foot whose toes are within this of the ground is down. */
const DOWN = 0.03;
/** One that moves less than this in a tick is still. */
const STILL = 0.001;
/** The hands take this long to get to an edge or a ladder, and hold an edge up to this progress. */
const GRAB_TICKS = { edge: 3, ladder: 10 };
const HOLDS_UNTIL = 0.7;
const RUNG_SPACING = 0.3;
/** A gait is measured once it is up to speed. */
const RUN_UP_TICKS = 20;
const STANDS = [2.02, 3.11, 4.2, 5.29].flatMap((x) => [0, 1.57, 2.3, -1.57].map((heading) => ({ x, heading })));

interface Hinge {
  readonly bones: readonly TransformNode[];
  /** In the upper bone's own space. A bend about it is the way that the joint goes. */
  readonly axis: Vector3;
}

/** Puts a model through the gym. It must stand at rest on y = 0, upright, with its bones linked to nodes. */
export async function measureModel(gym: Gym, model: TransformNode, options?: CharacterOptions): Promise<Measures> {
  const player = gym.navigation.addPlayer(new TransformNode('player', gym.scene));
  const nodes = [model, ...model.getChildTransformNodes()];
  const rest = new Map(nodes.map((node) => [node, node.computeWorldMatrix(true).clone()]));
  const size = model.scaling.length();
  const character = await Character.attach(player, model, options);
  const scale = model.scaling.length() / size;
  for (const matrix of rest.values()) matrix.multiplyToRef(Matrix.Scaling(scale, scale, scale), matrix);
  const measures = new Examiner(gym, player, character, rest).examine();
  player.node.dispose();
  return measures;
}

class Examiner {
  private readonly worst = Object.fromEntries(Object.keys(LIMITS).map((name) => [name, -1])) as unknown as Measures;
  private readonly hinges: readonly Hinge[];
  private readonly children: readonly TransformNode[];

  constructor(
    private readonly gym: Gym,
    private readonly player: NavigationPlayer,
    private readonly character: Character,
    private readonly rest: ReadonlyMap<TransformNode, Matrix>,
  ) {
    const bones = character.model.getChildMeshes().flatMap(({ skeleton }) => skeleton?.bones ?? []);
    const children = bones.filter((bone) => bone.getParent()).map((bone) => bone.getTransformNode());
    this.children = [...new Set(children)].filter((node) => node !== null);
    const across = this.atRest(this.bone('leftUpperLeg')).subtract(this.atRest(this.bone('rightUpperLeg')));
    const forward = across.cross(Vector3.Up()).scale(gym.scene.useRightHandedSystem ? 1 : -1);
    this.hinges = SIDES.flatMap((side) => [
      this.hinge([`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`], forward.negate()),
      this.hinge([`${side}UpperArm`, `${side}LowerArm`, `${side}Hand`], forward),
    ]);
  }

  examine(): Measures {
    for (const [name, exercise] of Object.entries(EXERCISES)) {
      if (/^(walk|jog|run)/.test(name)) this.examineGait(exercise);
      else this.examineMove(exercise);
    }
    for (const lane of ['slope', 'stairs'] as const) {
      for (const { x, heading } of STANDS) {
        standAt(this.gym, this.player, lane, x, heading);
        this.examineJoints();
        const bones = SIDES.flatMap((side) => [this.bone(`${side}Foot`), this.toes(side)]);
        for (const bone of bones) this.note('standingFoot', Math.abs(this.offGround(bone)));
      }
    }
    const unseen = Object.entries(this.worst).find(([, value]) => !(value >= 0));
    if (unseen) throw new Error(`${unseen[0]} could not be measured.`);
    return this.worst;
  }

  private examineGait(exercise: Exercise): void {
    const { body } = this.player;
    const tracks = SIDES.map((side) => ({ toes: this.toes(side), samples: [] as Array<[Vector3, number]> }));
    const speeds: number[] = [];
    for (const _ of perform(this.gym, this.player, exercise)) {
      this.examineJoints();
      speeds.push(length2d(body.velocity.x, body.velocity.z));
      if (speeds.length < RUN_UP_TICKS) continue;
      for (const { toes, samples } of tracks) samples.push([positionOf(toes), this.offGround(toes)]);
    }
    const slips: number[] = [];
    for (const { samples } of tracks) {
      for (const [index, [point, gap]] of samples.slice(1).entries()) {
        const [before, gapBefore] = samples[index];
        const speed = distanceAcross(point, before) / TICK / speeds[index + RUN_UP_TICKS];
        if (Math.max(gap, gapBefore) < DOWN) slips.push(speed);
        // A foot that is still is one that bears weight, wherever it is. None may be in the ground.
        if (Vector3.Distance(point, before) < STILL || gap < 0) this.note('steppingFoot', Math.abs(gap));
      }
    }
    this.note('slip', slips.reduce((sum, slip) => sum + slip, 0) / slips.length);
  }

  private examineMove(exercise: Exercise): void {
    const { body } = this.player;
    const ledge = LEDGE_HEIGHTS[exercise.lane as keyof typeof LEDGE_HEIGHTS];
    let ticks = 0;
    for (const _ of perform(this.gym, this.player, exercise)) {
      this.examineJoints();
      ticks = body.state === 'climb' || body.state === 'ladder' ? ticks + 1 : 0;
      const wrists = SIDES.map((side) => positionOf(this.bone(`${side}Hand`)));
      if (body.state === 'climb' && ticks >= GRAB_TICKS.edge && body.progress <= HOLDS_UNTIL) {
        for (const { x, y } of wrists) this.note('wristToEdge', length2d(x, y - ledge));
      }
      if (body.state === 'ladder' && ticks >= GRAB_TICKS.ladder && wrists.every(({ y }) => y < LADDER.height - 0.5)) {
        const toRung = ({ x, y }: Vector3): number =>
          length2d(x - LADDER.face, y - RUNG_SPACING * Math.round(y / RUNG_SPACING));
        this.note('wristToRung', Math.min(...wrists.map(toRung)));
      }
    }
  }

  private examineJoints(): void {
    for (const { bones, axis } of this.hinges) {
      const toUpper = Matrix.Invert(bones[0].getWorldMatrix());
      const [middle, end] = bones.slice(1).map((bone) => Vector3.TransformCoordinates(positionOf(bone), toUpper));
      const [first, second] = [middle.normalizeToNew(), end.subtract(middle).normalize()];
      const radians = Math.atan2(first.cross(second).dot(axis), first.dot(second));
      this.note('backwardBend', Math.max(0, (-radians * 180) / Math.PI));
    }
    for (const child of this.children) {
      const parent = child.parent as TransformNode;
      const atRest = Vector3.Distance(this.atRest(child), this.atRest(parent));
      this.note('lengthChange', Math.abs(Vector3.Distance(positionOf(child), positionOf(parent)) - atRest));
    }
  }

  private hinge(names: readonly HumanoidBone[], foldsTowards: Vector3): Hinge {
    const bones = names.map((name) => this.bone(name));
    const toUpper = Matrix.Invert(this.rest.get(bones[0]) ?? Matrix.Identity());
    const along = Vector3.TransformCoordinates(this.atRest(bones[1]), toUpper);
    return { bones, axis: along.cross(Vector3.TransformNormal(foldsTowards, toUpper)).normalize() };
  }

  /** How much further a bone is from the ground than at rest, along the ground's normal. */
  private offGround(bone: TransformNode): number {
    const point = positionOf(bone);
    const { height, level } = groundAt(this.gym, point);
    return (point.y - height) * level - this.atRest(bone).y;
  }

  private note(name: keyof Measures, value: number): void {
    this.worst[name] = Math.max(this.worst[name], value);
  }

  private bone(name: HumanoidBone): TransformNode {
    return this.character.bones[name] as TransformNode;
  }

  private toes(side: (typeof SIDES)[number]): TransformNode {
    return this.bone(`${side}Toes`) ?? this.bone(`${side}Foot`);
  }

  private atRest(bone: TransformNode): Vector3 {
    return this.rest.get(bone)?.getTranslation() ?? Vector3.Zero();
  }
}

function positionOf(node: TransformNode): Vector3 {
  return node.getWorldMatrix().getTranslation();
}

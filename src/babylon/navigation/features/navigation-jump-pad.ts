import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Body } from '../../../core/motor/body.ts';
import type { Motor } from '../../../core/motor/motor.ts';
import type { Surroundings } from '../../../core/motor/move-motor.ts';
import type { GivenLink, LinkSetting } from '../../../core/moves/given-link.ts';
import type { MoveRun } from '../../../core/moves/move.ts';
import { floorAt } from '../../../core/moves/parts/floor-at.ts';
import { LONGEST_REHEARSAL_SECONDS } from '../../../core/moves/parts/rehearse.ts';
import { TICK } from '../../../core/time.ts';
import { along, type Bounds, clone, lerp, union, type Vec3, vec3 } from '../../../core/vec3.ts';
import { areaContains, type Box, boundsOfArea } from '../../../core/world/area.ts';
import { beLaunched, type Flight, findFlight, takeFlight } from '../../moves/jump-pad.ts';
import { DEFAULT_TYPE } from '../agent-types.ts';
import { checkBoolean, checkNumber, checkPoint, checkPositive, toVector3 } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import { areSameBoxes, boxesOf, checkBoxes, isNode } from './boxes.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface JumpPadOptions {
  /** What it launches a body at, in the world, in metres a second. It must point upwards. */
  velocity: Vec3;
  isEnabled?: boolean;
}

/** The floor is looked for this far above and below the pad. */
const FLOOR_SEARCH = 0.4;
/** In m/s along each axis. Anything faster is in other units. */
const FASTEST = 200;
/** A link keeps the flight's point of every so many ticks, for drawing. */
const TICKS_PER_VIA_POINT = 4;

/** A patch of floor that launches the player, and agents whose route it shortens. Get one from `addJumpPad`. */
export class NavigationJumpPad extends NavigationFeature {
  /** The node whose meshes give it its shape, and which it follows. */
  readonly node: TransformNode | null;
  private readonly core: GivenLink & { regions: Bounds[] };
  private readonly launchVelocity: Vec3;
  private boxes: readonly Box[];
  /** By agent type. */
  private readonly flights = new Map<string, Flight>();
  /** Players whom it has launched, and who have not stood anywhere else since: they must be able to walk off it. */
  private readonly launched = new WeakSet<Body>();

  /** @internal */
  constructor(navigation: Navigation, where: TransformNode | Bounds, options: JumpPadOptions) {
    const boxes = checkBoxes('The jump pad', where);
    const velocity = clone(checkPoint('velocity', options?.velocity));
    checkPositive('velocity.y', velocity.y);
    for (const axis of ['x', 'y', 'z'] as const) checkNumber(`velocity.${axis}`, velocity[axis], -FASTEST, FASTEST);
    const { isEnabled = true } = options;
    checkBoolean('isEnabled', isEnabled);
    if (!middleOf(navigation, boxes)) throw new RangeError('The jump pad must have a floor under its middle.');
    const node = isNode(where) ? where : undefined;
    super(navigation, node);
    this.node = node ?? null;
    this.launchVelocity = velocity;
    this.boxes = boxes;
    this.core = {
      move: { name: 'jump-pad', perform: (motor) => this.perform(motor), attempt: (motor) => this.attempt(motor) },
      regions: [],
      isEnabled,
      findLinks: (setting) => this.findLinks(setting),
    };
    navigation.world.add(this.core);
  }

  /** A copy. */
  get velocity(): Vector3 {
    return toVector3(this.launchVelocity);
  }

  /** Where a body of the bake's `profile` comes down; null if it never does. */
  get landing(): Vector3 | null {
    if (!this.isDisposed) this.navigation.upkeep.finishGround();
    const landing = this.flights.get(DEFAULT_TYPE)?.line?.at(-1);
    return landing ? toVector3(landing) : null;
  }

  get isEnabled(): boolean {
    return this.core.isEnabled;
  }

  set isEnabled(isEnabled: boolean) {
    if (checkBoolean('isEnabled', isEnabled) === this.isEnabled) return;
    this.core.isEnabled = isEnabled;
    if (!this.isDisposed) this.navigation.world.reprice(this.core, isEnabled);
  }

  /** @internal */
  override catchUp(): void {
    const boxes = this.node && !this.isDisposed ? boxesOf(this.node) : [];
    if (boxes.length === 0 || areSameBoxes(boxes, this.boxes)) return;
    this.boxes = boxes;
    this.navigation.world.reshape(this.core);
  }

  /** @internal */
  protected leaveWorld(): void {
    this.navigation.world.remove(this.core);
  }

  private findLinks({ type, context, placeOf, addLink }: LinkSetting): void {
    const start = middleOf(context, this.boxes);
    const flight = start && findFlight(context, start, this.launchVelocity);
    if (flight) this.flights.set(type, flight);
    else this.flights.delete(type);
    const points = [...this.flights.values()].flatMap(({ start, line }) => line ?? this.pointsAhead(start));
    const pad = boundsOfArea({ boxes: this.boxes });
    this.core.regions = [points.reduce((bounds: Bounds, point) => union(bounds, { min: point, max: point }), pad)];

    if (!flight?.line) return;
    const { line } = flight;
    const [from, to] = [placeOf(flight.start), placeOf(line[line.length - 1])];
    if (from === undefined || to === undefined || from === to) return;
    const via = line.filter((_, tick) => tick % TICKS_PER_VIA_POINT === 0);
    addLink({ from, to, via, seconds: line.length * TICK });
  }

  /** Seen from above, as far as a flight that finds no floor has looked for one. A floor may yet be built there. */
  private pointsAhead(start: Vec3): Vec3[] {
    return [along(start, this.launchVelocity, LONGEST_REHEARSAL_SECONDS)];
  }

  private flightOf({ body }: Motor): Flight | undefined {
    const type = this.navigation.bodies.ownerOf(body)?.type;
    return type !== undefined && this.isEnabled ? this.flights.get(type) : undefined;
  }

  private *perform(motor: Motor): MoveRun {
    const flight = this.flightOf(motor);
    return flight !== undefined && (yield* takeFlight(motor, flight));
  }

  private attempt(motor: Motor): MoveRun | undefined {
    const { body, profile } = motor;
    const flight = body.grounded && !motor.isSliding ? this.flightOf(motor) : undefined;
    if (!flight) return undefined;
    const { x, y, z } = body.position;
    const isOnPad =
      Math.abs(y - flight.start.y) <= profile.stepHeight &&
      this.boxes.some((box) => areaContains({ boxes: [box] }, vec3(x, box.centre.y, z)));
    if (!isOnPad) this.launched.delete(body);
    if (!isOnPad || this.launched.has(body)) return undefined;
    this.launched.add(body);
    return beLaunched(motor, flight);
  }
}

/** The floor in the middle of a pad. */
function middleOf(around: Pick<Surroundings, 'probe' | 'profile'>, boxes: readonly Box[]): Vec3 | undefined {
  const { min, max } = boundsOfArea({ boxes });
  const reach = (max.y - min.y) / 2 + FLOOR_SEARCH;
  return floorAt(around, lerp(vec3(), min, max, 0.5), reach, reach);
}

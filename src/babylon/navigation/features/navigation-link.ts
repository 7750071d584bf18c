import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Motor } from '../../../core/motor/motor.ts';
import type { GivenLink, LinkSetting } from '../../../core/moves/given-link.ts';
import type { Intent, MoveRun, Step } from '../../../core/moves/move.ts';
import { runTo } from '../../../core/moves/parts/run-to.ts';
import { TICK } from '../../../core/time.ts';
import { clone, copy, distance, distanceAcross, headingTo, lerp, set, type Vec3, vec3 } from '../../../core/vec3.ts';
import { checkBoolean, checkName, checkNumber, checkPoint, isFinitePoint, toVector3 } from '../arguments.ts';
import type { NavigationAgent } from '../bodies/navigation-agent.ts';
import type { NavigationPlayer } from '../bodies/navigation-player.ts';
import type { Navigation } from '../navigation.ts';
import { NavigationFeature } from './navigation-feature.ts';

export interface LinkOptions {
  /** Each on the ground, or up to 2 m above it. */
  from: Vec3;
  to: Vec3;
  /** How long it takes, which is what it costs. By default, as long as running there in a straight line. */
  seconds?: number;
  twoWay?: boolean;
  /** The agent types that may use it; all by default. The bake's own `profile` is the type `default`. */
  types?: readonly string[];
  /** The `state` of whoever is using it; `link` by default. */
  state?: string;
  isEnabled?: boolean;
  /** Moves `agent.node` until it returns, or its promise settles. Without it, the agent is carried along the line. */
  traverse?(agent: NavigationAgent | NavigationPlayer, from: Vector3, to: Vector3): unknown;
}

/** A player who jumps this close to its start takes it. */
const PLAYER_REACH = 1;
const HANDS_HEIGHT = 2.1;
/** Once a link is disposed, a `traverse` that is still going gets the link's own time again, and these seconds. */
const GRACE_SECONDS = 1;
const CLOSE_ENOUGH = 0.15;

/** A way that no geometry shows, such as a teleporter or a zip line. Get one from `Navigation.addLink`. */
export class NavigationLink extends NavigationFeature {
  /** @internal */
  readonly core: GivenLink;
  private readonly ways: ReadonlyArray<readonly [from: Vec3, to: Vec3]>;
  private readonly seconds: number;
  private readonly types: readonly string[] | undefined;
  private readonly state: string;
  private readonly traverse: LinkOptions['traverse'];

  /** @internal */
  constructor(navigation: Navigation, options: LinkOptions) {
    const [from, to] = [clone(checkPoint('from', options?.from)), clone(checkPoint('to', options.to))];
    const { seconds = distance(from, to) / navigation.profile.runSpeed, twoWay = false } = options;
    const { types, state = 'link', isEnabled = true, traverse } = options;
    checkNumber('seconds', seconds, 0);
    checkBoolean('twoWay', twoWay);
    checkBoolean('isEnabled', isEnabled);
    checkName('state', state);
    if (traverse !== undefined && typeof traverse !== 'function') throw new TypeError('traverse must be a function.');
    checkEnds(navigation, { from, to }, types);
    super(navigation);
    this.ways = twoWay
      ? [
          [from, to],
          [to, from],
        ]
      : [[from, to]];
    this.seconds = seconds;
    this.types = types && [...types];
    this.state = state;
    this.traverse = traverse;
    this.core = {
      move: {
        name: 'link',
        perform: (motor, step) => this.perform(motor, step),
        attempt: (motor, intent) => this.attempt(motor, intent),
      },
      regions: [from, to].map((point) => ({ min: point, max: point })),
      isEnabled,
      findLinks: (setting) => this.findLinks(setting),
    };
    navigation.world.add(this.core);
  }

  get from(): Vector3 {
    return toVector3(this.ways[0][0]);
  }

  get to(): Vector3 {
    return toVector3(this.ways[0][1]);
  }

  /** Whoever is on it when it is disabled still gets to the end. */
  get isEnabled(): boolean {
    return this.core.isEnabled;
  }

  set isEnabled(isEnabled: boolean) {
    if (checkBoolean('isEnabled', isEnabled) === this.isEnabled) return;
    this.core.isEnabled = isEnabled;
    if (!this.isDisposed) this.navigation.world.reprice(this.core, isEnabled);
  }

  /** @internal */
  protected leaveWorld(): void {
    this.navigation.world.remove(this.core);
  }

  private findLinks({ type, placeOf, addLink }: LinkSetting): void {
    if (this.types?.includes(type) === false) return;
    for (const way of this.ways) {
      const [from, to] = way.map(placeOf);
      if (from !== undefined && to !== undefined)
        addLink({ from, to, via: [...way], seconds: Math.max(TICK, this.seconds) });
    }
  }

  private attempt(motor: Motor, intent: Intent): MoveRun | undefined {
    if (!intent.jump || !this.isEnabled || !motor.body.grounded) return undefined;
    const { position } = motor.body;
    const isAtHand = (start: Vec3): boolean =>
      distanceAcross(position, start) <= PLAYER_REACH && Math.abs(start.y - position.y) <= HANDS_HEIGHT;
    const way = this.ways.find(([start]) => isAtHand(start));
    const type = this.navigation.bodies.ownerOf(motor.body)?.type;
    if (!way || !type || this.types?.includes(type) === false) return undefined;
    intent.jump = false;
    return this.cross(motor, ...way);
  }

  private *perform(motor: Motor, { via: [start] }: Step): MoveRun {
    // The graph keeps its points in single precision.
    const [from, to] = this.ways.toSorted(([a], [b]) => distance(a, start) - distance(b, start))[0];
    // It may not fit on the very point, and then starts from as near as it gets.
    yield* runTo(motor, from, CLOSE_ENOUGH);
    return this.isEnabled && !this.isDisposed ? yield* this.cross(motor, from, to) : true;
  }

  private *cross(motor: Motor, from: Vec3, to: Vec3): MoveRun {
    const owner = this.navigation.bodies.ownerOf(motor.body);
    if (!owner) return false;
    if (distanceAcross(from, to) > 0) motor.body.heading = headingTo(from, to);
    const hasSucceeded = yield* this.traverse ? this.lend(motor, owner, from, to) : this.carry(motor, to);
    const { feet, isInAir } = owner.navigator.startFor(clone(motor.body.position));
    motor.place(feet);
    if (isInAir) motor.launch(0);
    return hasSucceeded;
  }

  private *carry(motor: Motor, to: Vec3): MoveRun {
    const start = clone(motor.body.position);
    const ticks = Math.max(1, Math.round(this.seconds / TICK));
    for (let tick = 1; tick <= ticks; tick++) {
      this.put(motor, lerp(vec3(), start, to, tick / ticks), tick / ticks);
      yield;
    }
    return true;
  }

  /** The body follows its node, instead of the node its body, until the user's function is done. */
  private *lend(motor: Motor, owner: NavigationAgent | NavigationPlayer, from: Vec3, to: Vec3): MoveRun {
    const { navigation } = this;
    let hasSucceeded: boolean | undefined;
    const succeed = (): void => {
      hasSucceeded = true;
    };
    const fail = (error: unknown): void => {
      hasSucceeded = false;
      navigation.reportError(error instanceof Error ? error : new Error(`A link's traverse failed: ${error}`));
    };
    // After the tick, since the function may teleport, disable or dispose of the agent.
    const observer = navigation.onTickObservable.addOnce(() => {
      try {
        const result = this.traverse?.(owner, toVector3(from), toVector3(to));
        if (typeof (result as PromiseLike<unknown>)?.then === 'function') Promise.resolve(result).then(succeed, fail);
        else succeed();
      } catch (error) {
        fail(error);
      }
    });
    owner.lendNode(true);
    try {
      for (let seconds = 0, overdue = 0; overdue <= this.seconds + GRACE_SECONDS; seconds += TICK) {
        const feet = owner.nodeFeet;
        this.put(
          motor,
          isFinitePoint(feet) ? feet : motor.body.position,
          Math.min(1, seconds / (this.seconds || TICK)),
        );
        if (hasSucceeded !== undefined) return hasSucceeded;
        if (this.isDisposed) overdue += TICK;
        yield;
      }
      return false;
    } finally {
      observer.remove(true);
      owner.lendNode(false);
    }
  }

  private put({ body }: Motor, feet: Vec3, progress: number): void {
    const { position, previous } = body;
    copy(previous, position);
    copy(position, feet);
    set(body.velocity, (feet.x - previous.x) / TICK, (feet.y - previous.y) / TICK, (feet.z - previous.z) / TICK);
    body.grounded = false;
    body.state = this.state;
    body.progress = progress;
  }
}

/** Refuses an unknown type, and an end on which none of the types could stand. Ground that is not loaded may do. */
function checkEnds(navigation: Navigation, ends: Record<string, Vec3>, types: readonly string[] | undefined): void {
  if (types !== undefined && !Array.isArray(types)) throw new TypeError('types must be an array of agent types.');
  const navigators = (types ?? navigation.types).map((type) => navigation.navigatorOf(type));
  for (const [name, { x, y, z }] of Object.entries(ends)) {
    const end = vec3(x, y, z);
    if (navigators.length === 0 || !navigation.world.features.isLoaded(end)) continue;
    if (navigators.some((navigator) => navigator.locate(end))) continue;
    throw new RangeError(
      `${name} must be on ground that an agent fits on, or up to 2 m above it, and ${x}, ${y}, ${z} is not.`,
    );
  }
}

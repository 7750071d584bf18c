import { NONE, Place } from '../graph/graph-fields.ts';
import type { KnownGround } from '../motor/motor.ts';
import type { Location } from '../search/routes/locate.ts';
import { TICK, TICKS_PER_SECOND } from '../time.ts';
import type { Vec3 } from '../vec3.ts';
import type { PendingRequest } from '../worker/nav-service.ts';
import type { Surface } from '../world/probe.ts';
import type { Agent } from './agent.ts';
import { FieldGuide } from './field-guide.ts';
import type { Navigator } from './navigator.ts';
import { TargetTracker } from './target-tracker.ts';

const REFRESH_TICKS = TICKS_PER_SECOND / 4;
const SAME_HEIGHT = 0.005;

/** Any number of chasers of one target. They share one field of costs, so routing does not grow with their number. */
export class Crowd implements KnownGround {
  readonly agents: Array<Agent<FieldGuide>> = [];
  /** The seconds from each place to the target; undefined until the first answer. */
  field: Float32Array | undefined;
  private readonly tracker: TargetTracker;
  private pending: PendingRequest | undefined;
  private floodedPlace = NONE;
  private floodedVersion = NONE;
  private ticksSinceAsked = Infinity;

  constructor(readonly navigator: Navigator) {
    this.tracker = new TargetTracker(navigator);
  }

  get goal(): Location | undefined {
    return this.tracker.location;
  }

  get isTargetOffGrid(): boolean {
    return this.tracker.isOffGrid;
  }

  add(feet: Vec3): Agent<FieldGuide> {
    const agent = this.navigator.addGuidedAgent(feet, new FieldGuide(this));
    // Chasers skip collision queries on open ground, so whatever else moves in the level must be rebaked.
    agent.motor.knownGround = this;
    this.agents.push(agent);
    return agent;
  }

  remove(agent: Agent<FieldGuide>): void {
    const index = this.agents.indexOf(agent);
    if (index >= 0) this.agents.splice(index, 1);
    this.navigator.removeAgent(agent);
  }

  /** Call once a tick, before the navigator's. It sets every chaser's target. */
  chase(target: Vec3): void {
    for (let index = 0; index < this.agents.length; index++) this.agents[index].setTarget(target);
    this.tracker.update(target, TICK);
    const { goal, navigator } = this;
    const isEdited = navigator.version !== this.floodedVersion;
    const isDue = ++this.ticksSinceAsked >= REFRESH_TICKS && goal?.place !== this.floodedPlace;
    if (!goal || this.pending || !(isEdited || isDue)) return;
    this.floodedPlace = goal.place;
    this.floodedVersion = navigator.version;
    this.ticksSinceAsked = 0;
    this.pending = navigator.service.call('routes', 'chaseField', goal.place, (field) => {
      this.pending = undefined;
      this.field = field;
    });
  }

  levelSurfaceAt(feet: Vec3): Surface | undefined {
    const { graph } = this.navigator;
    const place = graph.placeAt(feet, SAME_HEIGHT);
    return place !== NONE && graph.places.flags[place] & Place.Level
      ? graph.surfaces[graph.places.surface[place]]
      : undefined;
  }

  dispose(): void {
    this.pending?.cancel();
    for (const agent of this.agents.splice(0)) this.navigator.removeAgent(agent);
  }
}

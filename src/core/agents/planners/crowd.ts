import { NONE } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { Prices } from '../../graph/zones.ts';
import type { ChaseField } from '../../search/routes/chase-field.ts';
import { Downhill } from '../../search/routes/downhill.ts';
import { TICK, TICKS_PER_SECOND } from '../../time.ts';
import { clone, copy, type Vec3 } from '../../vec3.ts';
import type { PendingRequest } from '../../worker/nav-service.ts';
import { ANYONE, type Traveller } from '../navigator/features.ts';
import type { Navigator } from '../navigator/navigator.ts';
import { TargetTracker } from '../target-tracker.ts';

/** A field, and what it was flooded for. */
export interface Flood extends ChaseField {
  readonly goalPlace: number;
  readonly goal: Vec3;
  readonly version: number;
  /** It knows nothing of a tile whose generation is later. */
  readonly generation: number;
}

const REFRESH_TICKS = TICKS_PER_SECOND / 4;
/** After a change of the world it floods sooner, though not on every tick of a steady one. */
const EDIT_TICKS = 4;

/** One search for any number of chasers of one target, so that routing does not grow with their number. */
export class Crowd {
  /** The one target, or none. Its members share the list, which is replaced when that changes. */
  targets: readonly TargetTracker[] = [];
  /** Undefined until the first answer. */
  flood: Flood | undefined;
  private pending: PendingRequest | undefined;
  private askedPlace = NONE;
  private askedVersion = NONE;
  private ticksSinceAsked = Infinity;
  private knownDownhill: { version: number; flood: Flood; downhill: Downhill } | undefined;
  private knownPrices: { version: number; prices: Prices | undefined } | undefined;

  constructor(
    readonly navigator: Navigator,
    readonly traveller: Traveller = ANYONE,
  ) {}

  /** As they are now, which may be newer than the field. */
  get prices(): Prices | undefined {
    const { version, zoning } = this.navigator;
    if (this.knownPrices?.version !== version) this.knownPrices = { version, prices: zoning.pricesFor(this.traveller) };
    return this.knownPrices.prices;
  }

  /** Reads the field on the graph as it is now. */
  get downhill(): Downhill | undefined {
    const { flood, knownDownhill: known } = this;
    const { version, graph, zoning } = this.navigator;
    if (!flood) return undefined;
    if (known?.flood === flood && known.version === version) return known.downhill;
    const downhill = new Downhill(graph, zoning.map, flood.costs, this.prices);
    this.knownDownhill = { version, flood, downhill };
    return downhill;
  }

  /** May be called on every tick. */
  setTarget(point: Vec3 | undefined): void {
    const [tracker] = this.targets;
    if (point && tracker) copy(tracker.point, point);
    else if (point) this.targets = [new TargetTracker(this.navigator, this.traveller, point)];
    else if (tracker) this.clear();
  }

  /** Call once a tick, before the world's. */
  tick(): void {
    const { navigator } = this;
    const { version, type } = navigator;
    const [tracker] = this.targets;
    tracker?.update(TICK);
    const goal = tracker?.location;
    const wait =
      version !== this.askedVersion ? EDIT_TICKS : goal?.place !== this.askedPlace ? REFRESH_TICKS : Infinity;
    if (++this.ticksSinceAsked < wait || !goal || this.pending) return;
    this.askedPlace = goal.place;
    this.askedVersion = version;
    this.ticksSinceAsked = 0;
    const floodedFor = {
      goalPlace: goal.place,
      goal: clone(goal.point),
      version,
      generation: latestGeneration(navigator.graph),
    };
    const onField = (field: ChaseField): void => {
      this.pending = undefined;
      this.flood = { ...field, ...floodedFor };
    };
    const request = { type, goal: goal.place, prices: this.prices };
    this.pending = navigator.service.call('routes', 'chaseField', request, onField, () => this.forgetRequest());
  }

  /** Drops its target, and the field that led there. */
  clear(): void {
    this.pending?.cancel();
    this.forgetRequest();
    this.ticksSinceAsked = Infinity;
    this.targets = [];
    this.flood = undefined;
    this.knownDownhill = undefined;
  }

  private forgetRequest(): void {
    this.pending = undefined;
    this.askedVersion = NONE;
  }
}

function latestGeneration({ tiles: { table } }: PlaceGraph): number {
  let latest = NONE;
  for (let row = 0; row < table.count; row++) latest = Math.max(latest, table.fields.generation[row]);
  return latest;
}

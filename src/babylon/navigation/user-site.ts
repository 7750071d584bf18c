import type { BakeContext, Site as GridSite } from '../../core/bake/bake-context.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z } from '../../core/graph/layout.ts';
import type { Profile } from '../../core/motor/profile.ts';
import { type Lip, lipsOf } from '../../core/moves/parts/lips.ts';
import { clone, directionAcross, distanceAcross, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Probe } from '../../core/world/probe.ts';
import type { MoveLink, Site } from '../moves/move.ts';
import { checkPoint, checkPositive } from './arguments.ts';

/** A site as a user's move sees it: points in the world, and nothing of the grid. */
export class UserSite implements Site {
  readonly point: Vec3;
  readonly probe: Probe;
  readonly profile: Profile;
  readonly shapes: Site['shapes'];

  constructor(
    private readonly context: BakeContext,
    private readonly site: GridSite,
    private readonly range: number,
  ) {
    this.point = clone(site.point);
    this.probe = context.probe;
    this.profile = context.profile;
    this.shapes = context.shapes;
  }

  get directions(): Vec3[] {
    return DIRECTION_X.map((x, direction) => directionAcross(vec3(), vec3(x, 0, DIRECTION_Z[direction]))).filter(
      (_, direction) => this.context.graph.neighbour(this.site.place, direction) === NONE,
    );
  }

  get lips(): Lip[] {
    return lipsOf(this.context, this.site).map(({ edge, outward }) => ({ edge: clone(edge), outward: clone(outward) }));
  }

  standingPointAt(point: Vec3): Vec3 | undefined {
    const place = this.placeAt('point', point);
    return place === NONE ? undefined : this.context.graph.pointOf(place);
  }

  canRun(from: Vec3, to: Vec3): boolean {
    return this.context.standing.canRun(checkPoint('from', from), checkPoint('to', to));
  }

  addLink({ from, to, via = [], seconds }: MoveLink & { readonly seconds: number }): void {
    this.site.addLink({
      from: this.endAt('from', from),
      to: this.endAt('to', to),
      via: via.map((point) => checkPoint('Each via point', point)),
      seconds: checkPositive('seconds', seconds),
    });
  }

  private placeAt(name: string, point: Vec3): number {
    return this.context.graph.placeAt(checkPoint(name, point), this.profile.stepHeight);
  }

  private endAt(name: string, point: Vec3): number {
    const place = this.placeAt(name, point);
    if (place === NONE) throw new RangeError(`A link's "${name}" must be a standing point. See standingPointAt.`);
    // An edit that far off would not rebake this site, and the link would outlive its ground.
    if (distanceAcross(this.site.point, point) > this.range + this.context.layout.cellSize) {
      throw new RangeError(`A link's "${name}" is farther from its site than the move's range of ${this.range} m.`);
    }
    return place;
  }
}

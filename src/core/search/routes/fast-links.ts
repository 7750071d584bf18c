import { NONE } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { length2d } from '../../vec3.ts';

/** Costs are single precision, and a link that is as fast as a run must not count as faster. */
const ROUNDING_SECONDS = 1e-4;

/** A place from which a fast link starts, with a lower bound on the seconds from there to the goal by that link. */
export interface Shortcut {
  readonly x: number;
  readonly z: number;
  readonly seconds: number;
}

/** The links that cover ground faster than running, such as teleporters. A straight line is no bound beside them. */
export class FastLinks {
  private readonly links = new Set<number>();

  constructor(
    private readonly graph: PlaceGraph,
    private readonly runSpeed: number,
  ) {
    for (let link = 0; link < graph.linkCount; link++) this.noticeLink(link);
  }

  /** Call for each row of the links that has changed. */
  noticeLink(link: number): void {
    const { from, to, cost } = this.graph.links;
    if (from[link] !== NONE && cost[link] + ROUNDING_SECONDS < this.run(from[link], to[link])) this.links.add(link);
    else if (this.links.size > 0) this.links.delete(link);
  }

  /** Dijkstra's search back from the goal over these links alone, with straight runs between them. */
  towards(goal: number): Shortcut[] {
    if (this.links.size === 0) return [];
    const { x, z } = this.graph.places;
    const { from, to, cost } = this.graph.links;
    const open = [...this.links].map((link) => ({ link, seconds: cost[link] + this.run(to[link], goal) }));
    const shortcuts: Shortcut[] = [];
    while (open.length > 0) {
      const nearest = open.reduce((best, each, index) => (each.seconds < open[best].seconds ? index : best), 0);
      const [{ link, seconds }] = open.splice(nearest, 1);
      if (seconds >= this.run(from[link], goal)) continue;
      shortcuts.push({ x: x[from[link]], z: z[from[link]], seconds });
      for (const other of open) {
        other.seconds = Math.min(other.seconds, cost[other.link] + this.run(to[other.link], from[link]) + seconds);
      }
    }
    return shortcuts;
  }

  private run(from: number, to: number): number {
    const { x, z } = this.graph.places;
    return length2d(x[to] - x[from], z[to] - z[from]) / this.runSpeed;
  }
}

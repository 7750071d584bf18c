import type { Link } from '../search/waypoints/graph.ts';

const lanes = new WeakMap<Link, Lane>();

/** Whose turn it is on a ride, which takes one body at a time. */
export class Lane {
  private rider: object | undefined;
  /** Those near the dock, in the order in which they came. */
  private queue = new Set<object>();

  static of(link: Link): Lane {
    const lane = lanes.get(link) ?? new Lane();
    lanes.set(link, lane);
    return lane;
  }

  get isFree(): boolean {
    return this.rider === undefined;
  }

  /** Returns how many are ahead. Joining again keeps the place. */
  join(member: object): number {
    return [...this.queue.add(member)].indexOf(member);
  }

  board(member: object): void {
    this.queue.delete(member);
    this.rider = member;
  }

  /** One that the platform left behind is nearest the dock, with the others in its way back, so it stays first. */
  putBack(rider: object): void {
    this.rider = undefined;
    this.queue = new Set([rider, ...this.queue]);
  }

  leave(member: object): void {
    this.queue.delete(member);
    if (this.rider === member) this.rider = undefined;
  }
}

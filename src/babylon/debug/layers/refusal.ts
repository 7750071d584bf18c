import { type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Path } from '../../navigation/path.ts';
import { COLOURS } from '../colours.ts';
import { PathPen } from '../path-pen.ts';
import type { Refusal } from '../why-not.ts';
import type { Layer, LayerContext } from './layer.ts';

const RING_RADIUS = 0.5;
const POST_HEIGHT = 1.8;

/** The route as far as it goes, a ring at its end and at the target, and a red line over the barrier, if any. */
export function refusalLayer(
  { navigator, marks }: LayerContext,
  path: Path,
  target: Vec3,
  refusal: Refusal | null,
): Layer {
  const pen = new PathPen(marks);
  const lines = marks({ shape: 'stroke', size: 4 });
  const addPost = (foot: Vec3, colour: number): void => {
    lines.addRing(foot, RING_RADIUS, colour);
    lines.addLine([foot, vec3(foot.x, foot.y + POST_HEIGHT, foot.z)], colour);
  };
  pen.addPath(navigator, path);
  pen.show();
  addPost(target, COLOURS.target);
  if (refusal) {
    const { from, at, to } = refusal;
    const end = path.points.at(-1);
    if (end) lines.addRing(end, RING_RADIUS, COLOURS.path);
    // Square corners, so that a height reads as a height and a gap as a gap.
    const top = Math.max(from.y, to.y);
    const overTheTop = [from, vec3(from.x, top, from.z), vec3(to.x, top, to.z), to];
    lines.addLine(refusal.reason === 'too-steep' ? [from, to] : overTheTop, COLOURS.barrier);
    lines.addRing(at, RING_RADIUS, COLOURS.barrier);
  }
  lines.showsThroughScenery = true;
  lines.show();
  return { update(): void {} };
}

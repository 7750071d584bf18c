import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { distance, lerp, vec3 } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import type { Seeker } from './built-in.ts';
import { type ScreenPoint, toScreen } from './to-screen.ts';

const MOST_LABELS = 24;
/** The room that a label needs, in CSS pixels. */
const ROOM = { width: 130, height: 36 };
const ABOVE_HEAD = 0.3;

/** Two lines: what the seeker is doing, and what its last search said. */
function describeSeeker({ agent, body, action }: Seeker): string {
  const doing = action?.name ?? agent.move ?? body.state;
  return `${doing === agent.status ? doing : `${doing}, ${agent.status}`}\nsearch: ${agent.path?.status ?? 'none yet'}`;
}

/** A label over each seeker's head. Where labels would overlap, the seeker nearest the camera gets its own. */
export class Labels {
  private readonly labels = Array.from({ length: MOST_LABELS }, () => element('p', { hidden: true }));
  private readonly root = element('div', { className: 'seeker-labels', ariaHidden: 'true' }, ...this.labels);
  private readonly head = vec3();

  constructor(private readonly stage: Stage) {
    stage.canvas.after(this.root);
  }

  update(seekers: readonly Seeker[], blend: number): void {
    const eye = this.stage.scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly;
    const project = toScreen(this.stage);
    const nearestFirst = seekers
      .map((seeker) => ({ seeker, metres: distance(seeker.body.position, eye) }))
      .sort((a, b) => a.metres - b.metres);
    const taken: ScreenPoint[] = [];
    for (const { seeker } of nearestFirst) {
      if (taken.length === MOST_LABELS) break;
      lerp(this.head, seeker.body.previous, seeker.body.position, blend);
      this.head.y += seeker.agent.profile.height + ABOVE_HEAD;
      const at = project(this.head);
      if (!at || taken.some((other) => overlap(at, other))) continue;
      const label = this.labels[taken.push(at) - 1];
      setText(label, describeSeeker(seeker));
      label.style.transform = `translate(${Math.round(at.x)}px, ${Math.round(at.y)}px)`;
    }
    for (const [index, label] of this.labels.entries()) label.hidden = index >= taken.length;
  }

  dispose(): void {
    this.root.remove();
  }
}

function overlap(a: ScreenPoint, b: ScreenPoint): boolean {
  return Math.abs(a.x - b.x) < ROOM.width && Math.abs(a.y - b.y) < ROOM.height;
}

import type { DrawnMember } from 'hotfoot/characters';
import { set, vec3 } from 'hotfoot/math';
import { STRIKE_LANDS_AT } from '../../game/actor.ts';
import type { Effects } from '../effects/effects.ts';
import type { FigureMaterials } from './materials.ts';

/** What goes with a clip. */
interface Cue {
  /** Dust that it raises all along, in puffs a second. */
  readonly dust?: number;
  /** The phase at which it strikes the ground, how far ahead, and how hard (1 is a runner's landing). */
  readonly impact?: { phase: number; ahead: number; strength: number };
  /** The phase up to which it is a warning, during which the figure glows. */
  readonly windUp?: number;
}

const CUES: Partial<Record<string, Cue>> = {
  slide: { dust: 45 },
  'wall-run': { dust: 20 },
  land: { impact: { phase: 0, ahead: 0, strength: 1 } },
  grab: { windUp: 0.8 * STRIKE_LANDS_AT },
  prowl: { dust: 4 },
  lumber: { dust: 7.6 },
  roar: { impact: { phase: 0.34, ahead: 0, strength: 2 } },
  slam: { windUp: 0.75 * STRIKE_LANDS_AT, impact: { phase: STRIKE_LANDS_AT, ahead: 1.7, strength: 2.6 } },
  rise: { dust: 30, impact: { phase: 0.1, ahead: 0.3, strength: 2.4 } },
  crumble: { dust: 30, impact: { phase: 0.55, ahead: 0, strength: 2.8 } },
};

const GRAINS_PER_SECOND = 70;
/** Each metre a second shakes this many more grains loose. */
const GRAINS_PER_METRE = 14;

const point = vec3();

/** The dust of a slide, a landing or a blow. */
export function raiseDust(effects: Effects, { playing }: DrawnMember, seconds: number): void {
  const { position, heading, clip, overlay, overlayPhase, overlayPhaseBefore } = playing;
  const { dust = 0, impact } = (overlay && CUES[overlay.name]) ?? {};
  const puffsPerSecond = (CUES[clip.name]?.dust ?? 0) + (overlayPhase < 1 ? dust : 0);
  if (puffsPerSecond > 0) effects.trail(position, puffsPerSecond * seconds, impact?.strength);
  if (impact && overlayPhaseBefore < impact.phase && overlayPhase >= impact.phase) {
    const { ahead, strength } = impact;
    set(point, position.x + Math.sin(heading) * ahead, position.y, position.z + Math.cos(heading) * ahead);
    effects.dust(point, strength);
  }
}

/** Lets sand run from a joint chosen at random. */
export function shedSand(effects: Effects, { meshes, playing }: DrawnMember, seconds: number): void {
  const bones = meshes[0]?.skeleton?.bones;
  const joint = bones?.[Math.floor(Math.random() * bones.length)].getTransformNode()?.absolutePosition;
  if (!joint || joint.y <= playing.position.y) return;
  effects.shed(joint, (GRAINS_PER_SECOND + GRAINS_PER_METRE * playing.groundSpeed) * seconds);
}

export function showWarning({ cloth, warning, glow }: FigureMaterials, { meshes, playing }: DrawnMember): void {
  const { overlay, overlayPhase } = playing;
  const isWarning = overlay !== undefined && overlayPhase < (CUES[overlay.name]?.windUp ?? 0);
  for (const mesh of meshes) if (mesh.material !== glow) mesh.material = isWarning ? warning : cloth;
}

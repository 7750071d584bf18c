import { clamp, distance, set, type Vec3, vec3 } from 'hotfoot/math';
import type { Game } from '../../game/game.ts';
import type { Marker } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import { placeOnScreen } from './marker-place.ts';
import './markers.css';

const ENEMY_RANGE = 28;
/** A crowd would ring the whole screen. */
const MOST_ENEMIES = 6;
/** How far above its position each kind of marker floats. */
const LIFTS: Record<Marker['kind'], number> = { relic: 2.1, exit: 3, enemy: 1, place: 1.5 };
/** The ring on which markers out of view sit, as shares of the screen's half width and half height. */
const RING = { x: 0.86, y: 0.68 };
/** Nearer than this, a goal in view speaks for itself. */
const OBVIOUS_METRES = 5;
const FAINTEST = 0.7;

/** Points at the goals, and at near enemies that are out of view. */
export class Markers {
  readonly root = element('div', { className: 'markers', ariaHidden: 'true' });
  private readonly point = vec3();
  private used = 0;

  update(game: Game, extras: Iterable<Marker>, from: Vec3, viewProjection: ArrayLike<number>): void {
    this.used = 0;
    const goals = [...goalsOf(game), ...extras];
    const nearest = Math.min(...goals.map(({ position }) => distance(position, from)));
    for (const goal of goals) {
      const metres = distance(goal.position, from);
      const isNearest = metres === nearest;
      this.show(goal, viewProjection, metres, isNearest ? 1 : FAINTEST, isNearest ? `${Math.round(metres)} m` : '');
    }
    for (const { position, metres } of nearEnemies(game, from)) {
      const strength = clamp(1.25 - metres / ENEMY_RANGE, FAINTEST, 1);
      this.show({ kind: 'enemy', position }, viewProjection, metres, strength, '');
    }
    for (const spare of [...this.root.children].slice(this.used)) spare.remove();
  }

  private show(marker: Marker, matrix: ArrayLike<number>, metres: number, strength: number, label: string): void {
    const { kind, position } = marker;
    const { x, y, isInView } = placeOnScreen(set(this.point, position.x, position.y + LIFTS[kind], position.z), matrix);
    if (isInView && (kind === 'enemy' || metres < OBVIOUS_METRES)) return;

    const node = (this.root.children[this.used++] as HTMLElement | undefined) ?? this.addNode();
    node.className = `marker ${kind}${isInView ? '' : ' aside'}`;
    const [across, down] = isInView ? [x, y] : [x * RING.x, y * RING.y];
    node.style.cssText = `translate:${across * 50}vw ${down * 50}vh;opacity:${strength};--turn:${Math.atan2(y, x)}rad`;
    setText(node.children[1], label);
  }

  private addNode(): HTMLElement {
    return this.root.appendChild(element('div', {}, element('i'), element('span')));
  }
}

function goalsOf({ relics, exit }: Game): Marker[] {
  if (exit?.open) return [{ kind: 'exit', position: exit.position }];
  return relics.filter(({ taken }) => !taken).map(({ position }) => ({ kind: 'relic', position }));
}

function nearEnemies({ enemies }: Game, from: Vec3): Array<{ position: Vec3; metres: number }> {
  const near: Array<{ position: Vec3; metres: number }> = [];
  for (const { body } of enemies) {
    const metres = distance(body.position, from);
    if (metres === 0 || metres >= (near[MOST_ENEMIES - 1]?.metres ?? ENEMY_RANGE)) continue;
    near[Math.min(near.length, MOST_ENEMIES - 1)] = { position: body.position, metres };
    near.sort((a, b) => a.metres - b.metres);
  }
  return near;
}

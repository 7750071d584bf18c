import type { Scene } from '@babylonjs/core/scene.js';
import type { Actor } from '../../game/actor.ts';
import type { Game } from '../../game/game.ts';
import { Disposables } from '../../game/level.ts';
import { Director } from '../camera/director.ts';
import { Lens } from '../camera/lens.ts';
import { Effects } from '../effects/effects.ts';
import { Hud } from '../hud/hud.ts';
import type { Stage } from '../levels/level-view.ts';
import { Environment } from '../scenery/environment.ts';
import type { Graphics } from './graphics.ts';
import { enableHavok, loadHavok } from './load-havok.ts';
import { Playback } from './playback.ts';
import type { SessionRequest } from './request.ts';
import { Session, type SessionParts } from './session.ts';

export { Graphics } from './graphics.ts';

/** Where the bake starts and ends on the progress bar. */
const BAKE = { from: 0.2, to: 0.9 };
/** Lifts the chase above the menu's cards. */
const BACKDROP_DIP = 0.2;

/** Loads, bakes and dresses a level. All that it makes is disposed of when the request's signal is aborted. */
export async function openSession(graphics: Graphics, request: SessionRequest): Promise<Session> {
  const { signal } = request;
  const disposables = new Disposables();
  let session: Session;
  try {
    session = await build(graphics, request, disposables);
    signal.throwIfAborted();
  } catch (error) {
    // Not at the abort itself: what is still loading would go on with a scene that is gone.
    disposables.dispose();
    throw error;
  }
  signal.addEventListener('abort', () => disposables.dispose());
  return session;
}

async function build(graphics: Graphics, request: SessionRequest, disposables: Disposables): Promise<Session> {
  const { level, mode, difficulty, seed, signal, onProgress } = request;
  const havok = await loadHavok();
  signal.throwIfAborted();
  const scene = disposables.keep(graphics.createScene());
  enableHavok(scene, havok);

  const { createGame, createView } = await level.load(scene, signal);
  const baking = createGame({
    scene,
    seed,
    difficulty,
    mode,
    worker: true,
    signal,
    onProgress: (done) => onProgress('Finding every way through', BAKE.from + (BAKE.to - BAKE.from) * done),
  });
  const game = disposables.keep(await baking);
  // The navigation carries on from these, with another worker or with none.
  game.navigation.onErrorObservable.add(({ message }) => console.warn(message));

  onProgress('Raising the scenery', BAKE.to);
  const parts = setStage(game, scene, graphics, request, disposables);
  const view = await createView(parts.stage as Stage<never>);
  disposables.keep({ dispose: () => view.dispose?.() });
  signal.throwIfAborted();
  scene.activeCamera = view.camera ?? parts.lens.camera;
  // Babylon's own pointer handling serves only a level with its own camera.
  if (!view.camera) scene.detachControl();

  const session = new Session(request, { ...parts, view });
  disposables.keep(session.overlays);
  await session.ready();
  return session;
}

function setStage(
  game: Game,
  scene: Scene,
  graphics: Graphics,
  { mode, controls, isBackdrop, signal, onPause }: SessionRequest,
  disposables: Disposables,
): Omit<SessionParts, 'view'> {
  const director = new Director(game, mode);
  const playback = new Playback(game, mode, director, controls);
  const lens = new Lens(scene, isBackdrop ? BACKDROP_DIP : 0);
  const hud = disposables.keep(new Hud(game, mode, onPause));
  const stage: Stage = {
    game,
    scene,
    mode,
    signal,
    canvas: graphics.canvas,
    environment: disposables.keep(new Environment(scene, graphics.grade.quality)),
    effects: disposables.keep(new Effects(scene)),
    timings: playback.timings,
    get followed(): Actor {
      return director.followed;
    },
    addPanel: (panel, side = 'left') => hud.sides[side].append(panel),
    announce: (text) => hud.announce(text),
  };
  return { stage, director, playback, lens, hud, graphics };
}

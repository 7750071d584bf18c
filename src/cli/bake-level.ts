import { createHeadlessScene } from '../babylon/headless.ts';
import { addLevel } from '../babylon/import/add-level.ts';
import type { LevelFile } from '../babylon/import/level-file.ts';
import { checkGround } from '../babylon/import/measure.ts';
import { HavokProbe } from '../babylon/physics/havok-probe.ts';
import type { Profile } from '../nav/agents/profile.ts';
import { bake } from '../nav/grid/bake.ts';
import { Navigator } from '../nav/navigator.ts';
import { LocalChannel } from '../nav/service/local-channel.ts';
import { NavService } from '../nav/service/nav-service.ts';
import { finish } from '../nav/task.ts';

/** Bakes a level in a headless scene, which lasts until the command exits. */
export async function bakeLevel(level: LevelFile, profile: Profile, opensGates = false): Promise<Navigator> {
  const scene = await createHeadlessScene();
  const { bounds, barriers } = addLevel(scene, level);
  for (const barrier of barriers) if (opensGates && barrier.tag.role === 'gate') barrier.isOpen = true;
  const probe = new HavokProbe(scene);
  const baked = finish(bake(probe, { bounds, profile }));
  checkGround(level, baked);
  return new Navigator(probe, baked, new NavService(new LocalChannel()));
}

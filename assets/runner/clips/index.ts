import type { ClipDesign } from '../../kit/design.ts';
import { fall, jump, land } from './airborne.ts';
import { link, ride } from './carried.ts';
import { climb } from './climb.ts';
import { dig } from './dig.ts';
import { jog, run, walk, wallRun } from './gaits.ts';
import { grab } from './grab.ts';
import { build, throwing } from './handling.ts';
import { idle } from './idle.ts';
import { ladder } from './ladder.ts';
import { cheer, flinch, slump } from './reactions.ts';
import { slide } from './slide.ts';
import { vault } from './vault.ts';

export const RUNNER_CLIPS: readonly ClipDesign[] = [
  idle,
  walk,
  jog,
  run,
  jump,
  fall,
  land,
  climb,
  slide,
  ladder,
  vault,
  wallRun,
  ride,
  link,
  grab,
  dig,
  throwing,
  build,
  flinch,
  slump,
  cheer,
];

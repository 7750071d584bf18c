// @ts-nocheck
import type { Vec3 } from 'hotfoot/math';
import type { Crowd } from '../../core/agents/crowd.ts';
import { FieldGuide } from '../../core/agents/field-guide.ts';
import type { Frame, Stage } from '../levels/level-view.ts';
import { type BuiltInOverlay, type PanelDrawing, type Seeker, seekersOf } from './built-in.ts';
import { COLOURS, entry, legendOfMoves } from './colours.ts';
import { Labels } from './labels.ts';
import { RoutePen } from './route-pen.ts';

export const pathsOverlay: BuiltInOverlay = {
  name: 'Paths',
  legend: [
    entry(COLOURS.path, 'Where each seeker plans to run'),
    entry(COLOURS.turn, 'Where it starts to turn a corner'),
    ...legendOfMoves(),
  ],
  show: showPaths,
};

function showPaths(stage: Stage): PanelDrawing {
  const pen = new RoutePen(stage.scene);
  const labels = new Labels(stage);

  function drawPlans(seekers: readonly Seeker[]): void {
    const crowds = new Map<Crowd, Vec3[]>();
    for (const { agent, body } of seekers) {
      const { guide, move, motor } = agent;
      if (move) pen.addMove(motor.profile, move);
      if (guide.follower)
        pen.addSteps(stage.game.navigation.navigatorOf(), guide.follower.steps.slice(guide.follower.index));
      if (!(guide instanceof FieldGuide && agent.target)) continue;
      if (!crowds.has(guide.crowd)) crowds.set(guide.crowd, []);
      crowds.get(guide.crowd)?.push(move?.to ?? body.position);
    }
    for (const [crowd, starts] of crowds) pen.addDescents(crowd, starts);
    pen.show();
  }

  return {
    update({ blend }: Frame): void {
      const seekers = seekersOf(stage.game);
      drawPlans(seekers);
      labels.update(seekers, blend);
    },
    dispose(): void {
      pen.dispose();
      labels.dispose();
    },
  };
}

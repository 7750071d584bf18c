import { COLOURS, surveyGround } from 'hotfoot/debug';
import { distance, type Vec3 } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';
import { button, element, setText } from '../ui/dom.ts';
import type { BuiltInOverlay, PanelDrawing } from './built-in.ts';
import { entry } from './colours.ts';
import { GameView } from './game-view.ts';

/** Smaller floors are the tops of posts and pots, which nobody means to reach. */
const LEAST_AREA = 2;

export const whyNotOverlay: BuiltInOverlay = {
  name: 'Why not',
  legend: [
    entry(COLOURS.target, 'The nearest ground that is out of reach'),
    entry(COLOURS.path, 'The route, as far as it goes'),
    entry(COLOURS.barrier, 'What stops it'),
  ],
  show: showWhyNot,
};

function showWhyNot(stage: Stage): PanelDrawing {
  const view = new GameView(stage.game, { doors: true });
  const answer = element('p', { className: 'note', role: 'status' });
  let questionsOpen = 0;

  async function ask(): Promise<void> {
    const { navigation } = stage.game;
    const from = navigation.getClosestPoint(stage.followed.body.position);
    const to = from && nearestOutOfReach(stage, from);
    view.current.clearWhyNot();
    questionsOpen++;
    const refusal = from && to && (await view.current.whyNot(from, to));
    questionsOpen--;
    setText(answer, refusal?.message ?? 'All the ground can be reached from here.');
  }

  void ask();
  return {
    controls: element(
      'div',
      {},
      answer,
      button('Ask from here', () => void ask()),
    ),
    get isBusy(): boolean {
      return questionsOpen > 0;
    },
    dispose: () => view.dispose(),
  };
}

function nearestOutOfReach({ game: { navigation } }: Stage, from: Vec3): Vec3 | undefined {
  const { floors, cellSize } = surveyGround(navigation);
  const points = floors
    .filter(({ cells }) => cells.length * cellSize ** 2 >= LEAST_AREA && !navigation.canReach(from, cells[0].point))
    .flatMap(({ cells }) => cells.map(({ point }) => point));
  return points.reduce((best, point) => (distance(point, from) < distance(best, from) ? point : best), points[0]);
}

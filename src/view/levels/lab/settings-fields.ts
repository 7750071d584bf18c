import { type NumberSetting, RANGES } from '../../../game/levels/lab/lab-case.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { element } from '../../ui/dom.ts';
import { checkbox, slider } from '../../ui/fields.ts';

const metres = (value: number): string => `${value.toFixed(1)} m`;

/** The fields, holding the case's settings as they are now. */
export function createSettingsFields(game: LabGame): HTMLElement[] {
  const { settings } = game.labCase;
  const flag = (name: 'earlyExit' | 'diagonals', label: string): HTMLElement =>
    checkbox({ label, value: settings[name], onChange: (value) => game.change({ [name]: value }) });
  const number = (name: NumberSetting, label: string, format?: (value: number) => string): HTMLElement =>
    slider({
      label,
      format,
      ...RANGES[name],
      value: settings[name],
      onChange: (value) => game.change({ [name]: value }),
    });

  return [
    element('h4', {}, 'Search'),
    flag('earlyExit', 'Early exit'),
    flag('diagonals', 'Diagonals'),
    number('heuristicWeight', 'Heuristic weight'),
    number('budget', 'Budget'),
    element('h4', {}, 'Grid'),
    number('obstaclePenalty', 'Obstacle penalty'),
    number('blurCells', 'Blur size'),
    element('h4', {}, 'Body'),
    number('jumpHeight', 'Jump height', metres),
    number('reach', 'Reach', metres),
    number('maxDrop', 'Drop', metres),
    number('slideLength', 'Slide length', metres),
  ];
}

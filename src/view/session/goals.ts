import type { Stage } from '../levels/level-view.ts';
import { ExitBeacon } from '../scenery/exit-beacon.ts';
import { PALETTE } from '../scenery/palette.ts';
import { RelicView } from '../scenery/relic-view.ts';

const SPARKS = 28;
const SPARK_HEIGHT = 1.1;

/** Draws the relics and the exit. */
export class Goals {
  private readonly relics: RelicView[];
  private readonly exit: ExitBeacon | undefined;

  constructor(private readonly stage: Stage) {
    const { game, environment } = stage;
    this.relics = game.relics.map(({ position }) => new RelicView(environment, position));
    this.exit = game.exit && new ExitBeacon(environment, game.exit.position);
  }

  afterTick(): void {
    for (const { kind, at } of this.stage.game.events) {
      if (kind !== 'relic' && kind !== 'won') continue;
      const colour = kind === 'relic' ? PALETTE.gold : PALETTE.exit;
      this.stage.effects.burst({ x: at.x, y: at.y + SPARK_HEIGHT, z: at.z }, colour, SPARKS);
    }
  }

  update(): void {
    const { relics, exit } = this.stage.game;
    for (const [index, view] of this.relics.entries()) view.setCollected(relics[index].taken);
    this.exit?.setOpen(exit?.open ?? false);
  }
}

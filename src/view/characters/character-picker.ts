import { button, element } from '../ui/dom.ts';
import { type DroppedCharacter, isCharacterFile, playerModel } from './dropped-character.ts';

/** Takes a rigged .glb as the player's figure, and says so in the menu. */
export class CharacterPicker {
  readonly root = element('span', { className: 'row' });

  constructor(private readonly showProblem: (text: string) => void) {}

  /** Whether the files were a character, and so no level. */
  async take(files: ReadonlyMap<string, Blob>): Promise<boolean> {
    const [[path, file] = []] = files;
    if (files.size !== 1 || !path || !file || !/\.(glb|vrm)$/i.test(path) || !(await isCharacterFile(file)))
      return false;
    const before = playerModel.dropped;
    const dropped: DroppedCharacter = {
      name: path.replace(/.*\//, ''),
      bytes: new Uint8Array(await file.arrayBuffer()),
      onRefused: (reason) => {
        if (playerModel.dropped === dropped) this.choose(before);
        this.showProblem(`You cannot play as ${dropped.name}. ${reason}`);
      },
    };
    this.choose(dropped);
    return true;
  }

  private choose(dropped: DroppedCharacter | undefined): void {
    playerModel.dropped = dropped;
    this.root.replaceChildren();
    if (!dropped) return;
    const undo = button(`Playing as ${dropped.name} ✕`, () => this.choose(undefined), 'file-name');
    this.root.append(Object.assign(undo, { title: 'Play as the runner again' }));
  }
}

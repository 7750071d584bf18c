import type { ImportOptions } from 'hotfoot/levels';
import { levelPathAmong } from 'hotfoot/levels';
import type { Mode } from '../../../game/level.ts';
import { messageOf } from '../../app/failure.ts';
import { CharacterPicker } from '../../characters/character-picker.ts';
import type { MenuHost } from '../../menu/menu-host.ts';
import { button, element } from '../../ui/dom.ts';
import { type Bundle, chosenBundle, droppedBundle, loadBundle } from './bundle.ts';
import { fetchServedLevel } from './served.ts';
import './open-level.css';

/** Adds "Open level…" to the menu, takes files that are dropped on the page, and opens the one that is served. */
export function addOpenLevel(host: MenuHost): void {
  const opener = new Opener(host);
  host.addControl(opener.controls);
  acceptDrops((bundle) => opener.open(bundle));
  const parameters = new URLSearchParams(location.search);
  if (parameters.has('open')) void opener.openServed(parameters.has('watch') ? 'watch' : 'play');
}

class Opener {
  readonly controls: HTMLElement;
  private readonly scale = element('input', { type: 'number', value: '1', min: '0', step: 'any', ariaLabel: 'Scale' });
  private readonly up = element(
    'select',
    { ariaLabel: 'Up axis' },
    element('option', { value: '' }, 'Auto'),
    element('option', { value: 'y' }, 'Y'),
    element('option', { value: 'z' }, 'Z'),
  );
  /** Starts the last file again, as after a change of scale. */
  private readonly again = element('span', { className: 'row' });
  /** The file that Scale and Up were last used for. None once they have been changed, perhaps for the next one. */
  private optionsFor: string | undefined;
  private readonly characters = new CharacterPicker((text) => this.host.showProblem(text));

  constructor(private readonly host: MenuHost) {
    for (const field of [this.scale, this.up]) {
      field.oninput = (): void => {
        this.optionsFor = undefined;
      };
    }
    const picker = element('input', { type: 'file', multiple: true, hidden: true });
    picker.onchange = (): void => {
      if (picker.files?.length) void this.open(chosenBundle(picker.files));
      // Otherwise choosing the same file again, newly exported, would go unnoticed.
      picker.value = '';
    };
    const choose = button('Open level…', () => picker.click());
    choose.title = 'A .glb, .gltf, .obj or .vox, with any side files. You can also drop them on the page.';
    this.controls = element(
      'div',
      { className: 'row open-level' },
      choose,
      picker,
      element('label', { className: 'field note', title: 'Metres to one unit of the file' }, 'Scale', this.scale),
      element('label', { className: 'field note' }, 'Up', this.up),
      this.again,
      this.characters.root,
    );
  }

  async open(arriving: Bundle | Promise<Bundle>, mode: Mode = 'play'): Promise<void> {
    try {
      const bundle = await arriving;
      if (await this.characters.take(bundle)) return;
      const name = levelPathAmong(bundle.keys()).replace(/.*\//, '');
      this.again.replaceChildren(
        button(name, () => this.open(bundle), 'file-name'),
        Object.assign(
          button('Watch', () => this.open(bundle, 'watch')),
          { ariaLabel: `Watch ${name}` },
        ),
      );
      if (this.optionsFor !== undefined && this.optionsFor !== name) this.showOptions({});
      this.optionsFor = name;
      const options: ImportOptions = {
        scale: this.scale.value === '' ? 1 : this.scale.valueAsNumber,
        up: (this.up.value || undefined) as ImportOptions['up'],
      };
      this.host.start({ id: 'file', name, load: () => loadBundle(bundle, options) }, mode);
    } catch (error) {
      this.host.showProblem(messageOf(error));
    }
  }

  openServed(mode: Mode): Promise<void> {
    const arriving = fetchServedLevel().then(({ bundle, options }) => {
      this.showOptions(options);
      this.optionsFor = undefined;
      return bundle;
    });
    return this.open(arriving, mode);
  }

  private showOptions({ scale, up }: ImportOptions): void {
    this.scale.valueAsNumber = scale ?? 1;
    this.up.value = up ?? '';
  }
}

function acceptDrops(onDrop: (bundle: Promise<Bundle>) => void): void {
  const showTarget = (isShown: boolean): void => void document.body.classList.toggle('accepts-drop', isShown);
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  // Left to the browser, a dropped link or file would replace the page.
  const claim = (event: DragEvent): void => {
    if (hasFiles(event) || !(event.target instanceof HTMLInputElement)) event.preventDefault();
  };
  addEventListener('dragover', (event) => {
    claim(event);
    showTarget(hasFiles(event));
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    claim(event);
    showTarget(false);
    if (event.dataTransfer && hasFiles(event)) onDrop(droppedBundle(event.dataTransfer));
  });
}

import { RECIPES, type SoundName } from './recipes.ts';
import { Synthesiser, type Voicing } from './synthesiser.ts';

/** Brings the loudest recipe up to about full scale. A compressor catches sounds that coincide. */
const LOUDEST = 1.8;

/** The page's one audio output. It is silent until the first click or key, as browsers demand. */
export class Speaker {
  private output: { context: AudioContext; master: GainNode; synthesiser: Synthesiser } | undefined;
  private volume = 0;

  constructor() {
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => this.wake(), true);
  }

  /** From 0 to 1, as the ear hears it. */
  setVolume(volume: number): void {
    this.volume = volume;
    if (this.output) this.output.master.gain.value = LOUDEST * volume ** 2;
  }

  play(name: SoundName, voicing: Voicing): void {
    // A suspended context would keep every sound, and play them all at once on waking.
    if (this.volume > 0 && this.output?.context.state === 'running')
      this.output.synthesiser.play(RECIPES[name], voicing);
  }

  private wake(): void {
    if (!globalThis.AudioContext) return;
    if (!this.output) {
      const context = new AudioContext();
      const master = new GainNode(context);
      master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      this.output = { context, master, synthesiser: new Synthesiser(context, master) };
      this.setVolume(this.volume);
    }
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
  }
}

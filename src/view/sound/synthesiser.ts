import type { Layer } from './recipes.ts';

const NOISE_SECONDS = 2;
const SHORTEST_ATTACK = 0.004;
/** An exponential fade cannot reach zero. */
const SILENT = 0.001;

export interface Voicing {
  readonly gain: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  /** Multiplies every frequency. */
  readonly pitch: number;
}

/** Makes sounds from oscillators and noise, so there is nothing to download. */
export class Synthesiser {
  private readonly noise: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly output: AudioNode,
  ) {
    this.noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  play(layers: readonly Layer[], { gain, pan, pitch }: Voicing): void {
    const panner = new StereoPannerNode(this.context, { pan });
    panner.connect(this.output);
    for (const layer of layers) {
      const start = this.context.currentTime + (layer.delay ?? 0);
      const end = start + layer.seconds;
      const envelope = new GainNode(this.context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(layer.gain * gain, start + (layer.attack ?? SHORTEST_ATTACK));
      envelope.gain.exponentialRampToValueAtTime(SILENT * gain, end);

      const voice = layer.wave === 'noise' ? this.band(start, end) : this.tone(layer.wave, start, end);
      voice.frequency.setValueAtTime(layer.hertz[0] * pitch, start);
      voice.frequency.exponentialRampToValueAtTime(layer.hertz[1] * pitch, end);
      const shaped = layer.flutter ? voice.connect(this.flutter(layer.flutter, start, end)) : voice;
      shaped.connect(envelope).connect(panner);
    }
  }

  private tone(type: OscillatorType, start: number, end: number): OscillatorNode {
    const oscillator = new OscillatorNode(this.context, { type });
    oscillator.start(start);
    oscillator.stop(end);
    return oscillator;
  }

  private band(start: number, end: number): BiquadFilterNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: 'bandpass' });
    source.connect(filter);
    source.start(start, Math.random() * NOISE_SECONDS);
    source.stop(end);
    return filter;
  }

  private flutter(hertz: number, start: number, end: number): GainNode {
    const gate = new GainNode(this.context, { gain: 0.6 });
    const wobble = this.tone('sine', start, end);
    wobble.frequency.value = hertz;
    wobble.connect(new GainNode(this.context, { gain: 0.4 })).connect(gate.gain);
    return gate;
  }
}

import { BakedLayer } from '../../../src/babylon/debug/layers/layer.ts';

/** A layer whose builds take three frames, and the versions that it has shown. */
function setUp() {
  const state = { navigator: { version: 0 }, choice: 'a', shown: [] };
  let written;
  function* build() {
    const begunAt = `${state.navigator.version}${state.choice}`;
    for (let pause = 0; pause < 100; pause++) yield 0;
    written = begunAt;
  }
  const marks = { discard() {}, show: () => state.shown.push(written) };
  return { state, layer: new BakedLayer(state.navigator, [marks], build, () => [state.choice]) };
}

test('edits let a build finish, and the next catches up with all of them', () => {
  const { state, layer } = setUp();
  for (; state.navigator.version < 3; state.navigator.version++) layer.update();
  while (layer.isBusy) layer.update();
  expect(state.shown).toEqual(['0a', '3a']);
});

test('a new choice drops the build that is under way', () => {
  const { state, layer } = setUp();
  layer.update();
  state.choice = 'b';
  while (layer.isBusy) layer.update();
  expect(state.shown).toEqual(['0b']);
});

import { nextMacrotask } from '../../../src/core/task.ts';
import { Rebuilder } from '../../../src/view/overlays/rebuilder.ts';

/** A rebuilder whose builds go on until `release`, and the versions that it has shown. */
function setUp() {
  const game = { navigator: { version: 0 }, navigation: { navigatorOf: () => game.navigator } };
  const shown = [];
  let written;
  let isHeld = true;
  const marks = { discard() {}, dispose() {}, show: () => shown.push(written) };
  const rebuilder = new Rebuilder(game, [marks], function* ({ version }) {
    while (isHeld) yield 0;
    written = version;
  });
  async function release(expected) {
    isHeld = false;
    while (shown.length < expected) {
      await nextMacrotask();
      rebuilder.update();
    }
  }
  return { game, shown, rebuilder, release };
}

test('edits let a build finish, and the next catches up with all of them', async () => {
  const { game, shown, rebuilder, release } = setUp();
  for (; game.navigator.version < 3; game.navigator.version++) rebuilder.update();
  await release(2);
  expect(shown).toEqual([0, 3]);
});

test('a navigator that is replaced is drawn again, though its version is the same', async () => {
  const { game, shown, release } = setUp();
  await release(1);
  game.navigator = { version: 0 };
  await release(2);
  expect(shown).toEqual([0, 0]);
});

test('a restart drops the build that is under way', async () => {
  const { game, shown, rebuilder, release } = setUp();
  rebuilder.update();
  game.navigator.version = 1;
  rebuilder.restart();
  await release(1);
  await nextMacrotask();
  expect(shown).toEqual([1]);
});

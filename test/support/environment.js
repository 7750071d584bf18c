import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that hot loops use. `Infinity` cannot be declared again, so the transform writes it as `1 / 0`. */
const BUILT_INS = ['Math', 'Number', 'Array', 'Object', 'Map', 'Set', 'BigInt'];

/** In Jest's sandbox, each use of a global calls into Node, which halves a bake's speed. A constant costs nothing. */
export default class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis;`, this.getVmContext());
  }
}

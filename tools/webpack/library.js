import MinimizerPlugin from 'minimizer-webpack-plugin';
import { fromRoot, typescript } from './shared.js';

const WORKER_FOLDER = fromRoot('.cache/library');

/** The worker's script, which the library carries as a string. */
export const libraryWorker = {
  name: 'library-worker',
  target: 'webworker',
  entry: { worker: fromRoot('src/core/worker/worker.ts') },
  output: { path: WORKER_FOLDER, filename: '[name].js' },
  module: { rules: [typescript] },
  optimization: { minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, extractComments: false })] },
  stats: 'minimal',
};

/** What `import 'hotfoot'` gives: one ES module, which imports Babylon from the user's own copy. */
export const library = {
  name: 'library',
  dependencies: [libraryWorker.name],
  target: 'es2022',
  entry: { index: fromRoot('src/index.ts') },
  output: {
    path: fromRoot('dist/lib'),
    filename: '[name].js',
    module: true,
    chunkFormat: 'module',
    library: { type: 'module' },
    clean: true,
  },
  experiments: { outputModule: true },
  externalsType: 'module',
  externals: /^@babylonjs\//,
  resolve: {
    alias: { [fromRoot('src/core/worker/start-worker.ts')]: fromRoot('tools/webpack/start-inline-worker.js') },
  },
  module: { rules: [typescript, { include: WORKER_FOLDER, type: 'asset/source' }] },
  optimization: { minimize: false },
  performance: false,
  stats: 'minimal',
};

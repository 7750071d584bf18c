import webpack from 'webpack';
import { fromRoot, typescript } from './shared.js';

/** The `hotfoot` command. */
export const command = {
  name: 'command',
  target: 'node20',
  entry: { hotfoot: fromRoot('src/cli/main.ts') },
  output: { path: fromRoot('dist/cli'), filename: '[name].js', module: true, clean: true },
  experiments: { outputModule: true },
  externalsType: 'module-import',
  externals: /^(?!hotfoot)[^./]/,
  resolve: { tsconfig: true },
  module: { rules: [typescript], parser: { javascript: { importMeta: false, createRequire: false, url: false } } },
  optimization: { minimize: false, chunkIds: 'named' },
  stats: 'minimal',
  plugins: [new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, entryOnly: true })],
};

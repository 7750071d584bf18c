import { fileURLToPath } from 'node:url';
import HtmlPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));

const typescript = { test: /\.ts$/, loader: 'swc-loader', options: { jsc: { target: 'es2022' } } };

/** An entry only passes exports on, so a program that takes one of them need not load the others. */
const entries = { test: /[\\/]src[\\/](babylon[\\/]\w+[\\/])?index\.ts$/, sideEffects: false };

/** The game as a static site. Every address in it is relative, so it works from any sub-path. */
export default {
  name: 'site',
  target: 'web',
  entry: { main: fromRoot('src/view/main.ts') },
  output: {
    path: fromRoot('dist/site'),
    filename: '[name].[contenthash:8].js',
    workerChunkFilename: 'worker.[contenthash:8].js',
    assetModuleFilename: '[name].[contenthash:8][ext]',
    publicPath: 'auto',
    clean: true,
  },
  experiments: { css: true, html: false },
  module: { rules: [typescript, entries] },
  // The glTF decoders also run in Node, and name modules that a browser never reaches.
  resolve: { tsconfig: true, fallback: { fs: false, path: false } },
  externals: { 'node:fs': '{}', 'node:path': '{}' },
  plugins: [new HtmlPlugin({ template: fromRoot('src/view/index.html') })],
  optimization: {
    // The default minifier miscompiles Havok: the page throws "e.pop(...) is not a function".
    minimizer: [new MinimizerPlugin({ test: /\.js$/, minify: MinimizerPlugin.swcMinify, extractComments: false })],
  },
  cache: {
    type: 'filesystem',
    cacheDirectory: fromRoot('.cache/webpack'),
    buildDependencies: { config: [fileURLToPath(import.meta.url)] },
  },
  // A browser test holds the download to its budget, in gzipped bytes.
  performance: false,
  stats: 'minimal',
  devServer: { host: 'localhost', static: false, hot: false, client: { overlay: { runtimeErrors: false } } },
};

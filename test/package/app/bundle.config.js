export default {
  publicDir: false,
  build: {
    lib: { entry: 'entry.js', formats: ['es'], fileName: 'bundle' },
    rollupOptions: { external: /^@babylonjs/ },
  },
};

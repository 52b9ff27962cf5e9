export default {
  title: "Puzzles",
  // Vue would otherwise look for components with these names.
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("topple-") } } },
  // The dev server would otherwise move the script away from its wasm.
  vite: { optimizeDeps: { exclude: ["topple-wasm"] } },
};

// Only to find what a browser in `browserslist` lacks. Biome does the rest of the linting.
import compat from "eslint-plugin-compat";

export default [
  { ignores: ["**/vendor"] },
  {
    ...compat.configs["flat/recommended"],
    // js/table/screen.js stands in for a wake lock that is missing.
    settings: { lintAllEsApis: true, polyfills: ["navigator.wakeLock"] },
  },
];

// Only to find what a browser in `browserslist` lacks. Biome does the rest of the linting.

/** Every browser has the part of these that Meez uses. */
const IN_PART = ["css-clip-path", "css-container-queries", "css-display-contents", "multicolumn"];
/** The bundler adds the prefix that some browsers need. */
const PREFIXED = ["css-masks", "text-size-adjust"];
/** A page does as well without these. */
const OPTIONAL = ["css-overflow-anchor", "css-scrollbar", "css-touch-action"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: [...IN_PART, ...PREFIXED, ...OPTIONAL] },
    ],
  },
};

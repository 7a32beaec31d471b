export { Trouble as Page } from "../parts/site.js";

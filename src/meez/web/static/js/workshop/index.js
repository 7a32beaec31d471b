/** What `pages/workshop.js` loads. */
import { PrintPage } from "./print/page.js";

export const pages = { print: PrintPage };

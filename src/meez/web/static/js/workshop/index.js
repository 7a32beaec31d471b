/** What `pages/workshop.js` loads. */
import { WorkshopPage } from "./edit/page.js";
import { PrintPage } from "./print/page.js";
import { ScorePage } from "./score/page.js";

export const pages = { workshop: WorkshopPage, print: PrintPage, score: ScorePage };

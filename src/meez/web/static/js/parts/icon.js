import { html } from "../ui.js";

/** Strokes on a 24 × 24 grid. */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
  again: "M19.5 12a7.5 7.5 0 11-2.4-5.5M18 3v4.5h-4.5",
  chat: "M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z",
  send: "M4 5l17 7-17 7 3-7zM7 12h6",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7h.01",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19.5c1-6 12-6 13 0M16 5.3a3.5 3.5 0 010 6.4M18 15c2 .7 3.2 2.2 3.5 4.5",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4h2M9 13v1.5M15 13v1.5",
  crown: "M5 18.5L3.5 7.5l5 4L12 5l3.5 6.5 5-4-1.5 11z",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V4.5M7.5 8.5L12 4l4.5 4.5M5 20h14",
  phone: "M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2",
  tv: "M3 5h18v12H3zM8 20.5h8",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.2 6.3a8 8 0 010 11.4",
  sliders: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  learn: "M2.5 9L12 4.5 21.5 9 12 13.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  print: "M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7z",
  pad: "M5.5 4.5h13v16h-13zM9 3v3M15 3v3M9 11h6M9 15.5h4",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
};

/** These point along the line of text, so they turn round with it. */
const POINTING = new Set(["back", "next", "undo", "send", "leave", "log"]);

/** @typedef {keyof typeof STROKES} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) => html`
  <svg class=${POINTING.has(name) ? "icon pointing" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;

/** A round button with only an icon. @param {{icon: IconName, label: string}} props */
export const IconButton = ({ icon, label, ...rest }) => html`
  <button type="button" class="icon-button" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{n as t}from"../../js/main.js";var e=()=>t("Pack a suitcase, keep a straight face, and lie to the sheriff.");export{e as blurb};

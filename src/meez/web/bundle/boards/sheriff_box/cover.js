// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{n as r}from"../../js/main.js";var o=()=>r("Pack a suitcase, name your bribe, and haggle with the sheriff.");export{o as blurb};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{n as t}from"../../js/main.js";var e=()=>t("Roll dice, win guests and build the best tavern in town. Everyone plays at once.");export{e as blurb};

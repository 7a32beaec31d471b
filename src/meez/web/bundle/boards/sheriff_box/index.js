// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{da as e,na as r,x as o,z as a}from"../../js/main.js";var i=["fox","owl","hare","cat","bear","lion"],p=r(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),l=new Map;var s=t=>o`<${l.get(t.name)??p} ...${t} class=${a("sh-picture",t.class)} />`,h=({seat:t,mood:c="calm",sheriff:n,liar:m})=>o`
  <span class="sh-face">
    <${s} name=${i[t]} />
    <${s} name=${c} />
    ${n&&o`<${s} name="hat" class="sh-hat" />`}
    ${m&&o`<${s} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,$=t=>o`
  <span class="sh-portrait" style=${{background:e(t.seat)}}>
    <${h} ...${t} />
  </span>`;var g=()=>o`<div class="sh-board" />`,P=()=>"";export{g as Board,$ as Portrait,P as status};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{da as a,na as e,x as t,z as r}from"../../js/main.js";var i=["fox","owl","hare","cat","bear","lion"],p=e(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),o=s=>t`<${p} ...${s} class=${r("sh-picture",s.class)} />`,l=({seat:s,mood:c="calm",sheriff:m,liar:n})=>t`
  <span class="sh-face">
    <${o} name=${i[s]} />
    <${o} name=${c} />
    ${m&&t`<${o} name="hat" class="sh-hat" />`}
    ${n&&t`<${o} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,$=s=>t`
  <span class="sh-portrait" style=${{background:a(s.seat)}}>
    <${l} ...${s} />
  </span>`;var w=()=>t`<div class="sh-board" />`,b=()=>"";export{w as Board,$ as Portrait,b as status};

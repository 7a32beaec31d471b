// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{B as ws,P,Q as Hs,_ as _s,da as es,i as _,ia as ns,j as ys,ja as Gs,k as ks,ka as qs,m as vs,n as a,na as Ks,o as Z,oa as Us,p as ss,q as A,r as Vs,t as xs,u as Ds,x as n,z as b}from"../../js/main.js";var Mt=["fox","owl","hare","cat","bear","lion"],zt=Ks(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),Ot=new Map;var h=s=>n`<${Ot.get(s.name)??zt} ...${s} class=${b("sh-picture",s.class)} />`,O=({seat:s,mood:t="calm",sheriff:o,liar:r})=>n`
  <span class="sh-face">
    <${h} name=${Mt[s]} />
    <${h} name=${t} />
    ${o&&n`<${h} name="hat" class="sh-hat" />`}
    ${r&&n`<${h} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,C=s=>n`
  <span class="sh-portrait" style=${{background:es(s.seat)}}>
    <${O} ...${s} />
  </span>`;function H(s){let t=new Map;for(let o of s)t.set(o,(t.get(o)??0)+1);return[...t]}var us=s=>Object.fromEntries(H(s)),ts=s=>Object.entries(s).flatMap(([t,o])=>Array(o).fill(t));function rs(s,t){let o=[...t];return[...s.keys()].filter(r=>{let e=o.indexOf(s[r]);return e>=0&&o.splice(e,1).length>0})}function ms(s,t,o){let r=[...o,...[...s.keys()].filter(i=>!o.includes(i))],e=r.map(i=>s[i]);return rs(e,t).map(i=>r[i])}var G=(s,t)=>s.length===t.length&&!M(s,t).length;function M(s,t){let o=rs(s,t);return s.filter((r,e)=>!o.includes(e))}var Cs=(s,t)=>s.includes(t)?s.filter(o=>o!==t):[...s,t],Js=s=>H(s).sort((t,o)=>o[1]-t[1])[0]?.[0];function Qs(s,t,o){let r=e=>o.includes(e);return Js(s.filter(r))??Js(t.filter(r))??o[0]}var z=s=>Z("{count} coin","{count} coins",s),T=s=>Z("{count} point","{count} points",s),q=({good:s})=>n`
  <span class="sh-good" data-initials=${s.initials} aria-hidden="true">
    <${h} name=${s.picture} />
  </span>`;function j({good:s,children:t}){return s?n`
    <span class=${b("sh-card",s.contraband&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${_(s.value)}</b>
      ${s.contraband&&n`<${h} name="mask" class="sh-card-mask" />`}
      <${q} good=${s} />
      <bdi class="sh-card-name">${s.name}</bdi>
      ${t}
    </span>`:n`<span class="sh-card back"><${h} name="oak" /></span>`}var as=({children:s})=>n`
  <span class="sh-hint-mark"><${P} name="hint" /><span class="sr-only">${a("Suggested")} </span>${s}</span>`,Xs=({good:s,label:t,onTap:o,chosen:r,suggested:e,children:i})=>n`
  <button type="button" class=${b("sh-card-button",e&&"suggested")}
    aria-label=${e?`${t}. ${a("Suggested")}`:t}
    aria-pressed=${r} data-good=${s.key} onClick=${o}>
    ${i}
    ${r&&n`<span class="sh-tick"><${P} name="check" /></span>`}
    ${e&&n`<${as} />`}
  </button>`,W=({cards:s,pile:t})=>H(t).map(([o,r])=>n`
      <span class="sh-count" key=${o} aria-hidden="true">
        <${q} good=${s.good(o)} />${_(r)}
      </span>`),L=({picture:s,count:t})=>n`
  <span class="sh-count" data-count=${s}><${h} name=${s} />${_(t)}</span>`;function jt(s,t,o){let r=Object.keys(s),e=new Map;for(let i of r){let p=o(i),c=r.every($=>$===i||o($)!==p);if(s[i].picture?c:p===i)continue;let[l,u=""]=t[i],d=t[i].match(/[0-9۰-۹]{1,2}(?=\)?$)/),m=l+(d?.[0]??u);for(let $=2;[...e.values()].includes(m);$++)m=l+_($);e.set(i,m)}return e}function Zs(s,{names:t,plurals:o,drawn:r,isContraband:e}){function i(c){let l=e(c)?"casket":"crate";return s[c].picture??(r.includes(c)?c:l)}let p=jt(s,t,i);return c=>({key:c,name:t[c],plural:Object.hasOwn(o,c)?o[c]:t[c],value:s[c].value,contraband:e(c),picture:i(c),initials:p.get(c)??null})}var Rs=(s,t)=>`${_(t)} ${t===1?s.name:s.plural}`,x=(s,t)=>vs(H(t).map(([o,r])=>Rs(s.good(o),r)));var os=({table:s,seat:t,...o})=>n`
  <div class=${b("sh-figure",o.sheriff?"sheriff":"merchant",o.mood)}>
    <${O} seat=${t} ...${o} />
    <bdi class="sh-figure-name" style=${{background:es(t)}}>
      ${s.snapshot.names[t]}
    </bdi>
  </div>`,Ss=({table:s,declared:t,bribe:o})=>n`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${W} cards=${s.cards} pile=${t} /></span>
    <q>${x(s.cards,t)}</q>
    ${o>0&&n`<span class="sh-offer">
        <${h} name="coin" />${a("Bribe: {count}",{count:o})}
      </span>`}
  </div>`,st=({table:s,seat:t,sheriff:o,title:r,line:e})=>n`
  <div class="sh-scene">
    <${os} table=${s} seat=${t} mood="glad" sheriff=${o} />
    <p class="sh-banner"><b>${r}</b><span>${e}</span></p>
  </div>`;function tt({table:s,event:{round:t,sheriff:o}}){let{names:r,board:e}=s.snapshot,{rounds:i}=e;return n`<${st} table=${s} seat=${o} sheriff
    title=${t===i?a("The last round!"):a("Round {round} of {rounds}",{round:t,rounds:i})}
    line=${a("{name} is sheriff",{name:r[o]})} />`}function ot({table:s}){let{view:t,names:o,winners:r}=s.snapshot,e={names:(r??[]).map(i=>o[i])};return n`<${st} table=${s} seat=${r?.[0]??t.sheriff} title=${a("The gate is shut")}
    line=${a("The best in town: {names}",e)} />`}var B=s=>s.type==="passed"||s.type==="inspected";function et(s,t,o,r){let e=M(s,t).length>0;return o?{lied:e,kind:e?"caught":"honest"}:e?{lied:e,kind:r?"smuggled":"fooled"}:{lied:e,kind:"passed"}}var is=s=>({caught:a("Caught!"),honest:a("Honest!"),smuggled:a("Smuggled!"),fooled:a("Fooled you!"),passed:a("Passed")})[s];function Ps({kind:s,seat:t,sheriff:o},r){let e={name:r[t],sheriff:r[o]};return{caught:a("{sheriff} caught {name} lying",e),honest:a("{name} told the truth",e),smuggled:a("{name} smuggled past {sheriff}",e),fooled:a("{name} lied and got through",e),passed:a("{sheriff} let {name} in",e)}[s]}function cs(s,t){let o=s.filter(e=>e.seat===t),r=o.filter(e=>e.lied);return{suitcases:o,lies:r.length,caught:r.filter(e=>e.opened).length}}var ls=({suitcases:s,lies:t,caught:o})=>a("Lies: {lies} of {suitcases} · caught: {caught}",{lies:t,suitcases:s.length,caught:o});var nt=900,Rt=s=>s.some(({type:t})=>t==="inspected")?nt:0,Yt={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},At=({table:s,pile:t,seizedFrom:o=t.length})=>n`
  <div class=${b("sh-contents",t.length>5&&"many")}>
    ${t.map((r,e)=>n`
        <span class=${b("sh-shown",e>=o&&"seized")} style=${{"--place":e}}>
          <${j} good=${r&&s.cards.good(r)} />
          ${e>=o&&n`<span class="sh-cross"><${P} name="close" /></span>`}
        </span>`)}
  </div>`;function rt({table:s,verdict:t,suspense:o,fine:r,children:e}){let{kind:i,seat:p,sheriff:c,arrived:l,seized:u,bagged:d,paid:m,opened:$}=t,[f,g]=o?["sly","stern"]:Yt[i],k=$?r:a("Bribe: {count}",{count:m});return n`
    <div class=${b("sh-scene",o?"suspense":["settled",i].join(" "))}
      style=${{"--cards":t.declared.length}}>
      <${os} table=${s} seat=${p} mood=${f} liar=${!o&&i==="caught"} />
      <${os} table=${s} seat=${c} mood=${g} sheriff />
      <div class="sh-headline">
        <${Ss} table=${s} declared=${t.declared} bribe=${0} />
        ${!o&&n`<p class="sh-stamp">${is(i)}</p>`}
        ${!o&&m>0&&n`<p class="sh-offer"><${h} name="coin" />${k}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${nt}ms`}}>
        <${h} name=${$&&!o?"suitcase-open":"suitcase"} />
        ${o&&n`<${h} name="glass" class="sh-glass" />`}
      </div>
      ${!o&&n`
          <${At} table=${s} pile=${[...l,...d,...u]}
            seizedFrom=${l.length+d.length} />
          ${u.length>0&&e}`}
    </div>`}function at({bubbles:s,players:t}){let o=Object.keys(s).map(Number),r={"--before":Math.min(...o),"--after":t-1-Math.max(...o)};return n`
    <div class="sh-talk" style=${r} aria-hidden="true">
      ${o.map(e=>n`
          <p class="sh-bubble" key=${`${e} ${s[e]}`} data-speaker=${e}>
            <${C} seat=${e} mood="sly" /><span dir="auto">${s[e]}</span>
          </p>`)}
    </div>`}function Ys({say:s,words:t,keys:o}){return s?n`
    <div class="sh-phrases" role="group" aria-label=${a("Say something")}>
      ${o.map(r=>n`<button type="button" key=${r} onClick=${()=>s(r)}>${t[r]}</button>`)}
    </div>`:null}var Lt=["apple","cheese","bread","chicken","straw","pelt","silk","pepper"];function N(s,t,o={}){let r=c=>!!s.goods[c].price,e=Zs(s.goods,{names:t,plurals:o,drawn:Lt,isContraband:r}),i=c=>({...e(c),price:s.goods[c].price??0});function p(c){let{good:l,needs:u,points:d}=s.bonuses[c];return{key:c,good:i(l),needs:u,points:d}}return{good:i,bonus:p}}var As=(s,t,o)=>t.reduce((r,e)=>r+s.good(e)[o],0);var ds=({name:s,price:t,value:o})=>t?a("{good}, contraband, sells for {coins}",{good:s,coins:z(t)}):a("{good}, legal, {points}",{good:s,points:T(o)}),K=({good:s,priced:t,...o})=>n`
  <${Xs} good=${s} label=${ds(s)} ...${o}>
    <${j} good=${s} />
    ${t&&n`<${L} picture="coin" count=${s.price} />`}
  <//>`,Is=({good:s,needs:t,points:o})=>a("Bonus card: {points} for the first to {goods}",{points:T(o),goods:Rs(s,t)}),ps=({bonus:s,winner:t=null})=>n`
  <span class="sh-bonus" aria-hidden="true">
    <span class="sh-count">${_(s.needs)}<${q} good=${s.good} /></span>
    <b>${ys(s.points)}${t!==null&&n`<${C} seat=${t} mood="glad" />`}</b>
  </span>`;function it({table:{snapshot:s,cards:t,explain:o}}){let{view:r}=s,{rounds:e}=s.board,i=r.players.flatMap((l,u)=>l.bonuses.map(d=>({key:d,seat:u}))),p=[...r.bonuses.map(l=>({key:l,seat:null})),...i];p.sort((l,u)=>l.key.localeCompare(u.key));let c=p.map(({key:l,seat:u})=>{let d=Is(t.bonus(l));return n`
      <button type="button" key=${l} class=${b("sh-bonus-button",u!==null&&"won")}
        aria-label=${u===null?d:a("{bonus}. Won by {name}",{bonus:d,name:s.names[u]})}
        onClick=${()=>o(l)}>
        <${ps} bonus=${t.bonus(l)} winner=${u} />
      </button>`});return n`
    <div class=${b("sh-top",p.length>4&&"full")}>
      <p class="sh-round" data-focus="round">
        <span>${r.round===e?a("Last round"):a("Round")}</span>
        <b>${ks(r.round,e)}</b>
      </p>
      <div class="sh-bonuses" data-focus="bonuses" role="group"
        aria-label=${a("Bonus cards")}>${c}</div>
      <p class="sh-round sh-deck"><span>${a("Deck")}</span><b>${_(r.deck_size)}</b></p>
    </div>`}function Nt(s){let[t,o]=[Math.min(0,...s),Math.max(19,...s)+1],r=(o-t)/8,e=10**Math.floor(Math.log10(r)),i=e*([1,2,5].find(c=>c*e>=r)??10),p=Math.floor(t/i);return Array.from({length:Math.ceil(o/i)-p+1},(c,l)=>(p+l)*i)}function Ws({scores:s}){let t=Nt(s),o=e=>(e-t[0])/(t[t.length-1]-t[0]),r=s.map((e,i)=>{let p=s.slice(0,i).filter(c=>c===e).length;return n`
      <span class="sh-marker" key=${i} style=${{"--along":o(e),"--beneath":p}}>
        <${C} seat=${i} />
      </span>`});return n`
    <div class="sh-track" aria-hidden="true">
      ${t.map(e=>n`<span class="sh-milestone" key=${`at ${e}`} style=${{"--along":o(e)}}>${_(e)}</span>`)}
      ${r}
    </div>`}function ct({table:s,seat:t,offer:o}){let{snapshot:r,cards:e,draftKey:i,suggestion:p,play:c,busy:l}=s,u=r.view.players[t].bag??[],d=[...u,...o.from_hand],m=s.focus?[]:[...u.keys()],[$,f]=ws(`${i}:sale:${r.view.round}`,m),[g,k]=A(!1),v=$.map(X=>d[X]),y=p?.type==="sell"?ts(p.cards):null,V=ms(d,y??[],$),R=M(u,v),w={goods:x(e,R),points:T(As(e,R,"value"))},D=o.last_chance&&R.length>0,hs=()=>c({type:"sell",cards:us(v)}),fs=(X,gs,Y,bs)=>bs.length>0&&n`<div class=${b("sh-cards",d.length>5&&"many")} role="group" aria-label=${gs}>
      <p class="sh-shelf-title"><${h} name=${X} />${gs}</p>
      ${bs.map((I,S)=>n`
          <${K} key=${S} good=${e.good(I)} priced chosen=${$.includes(Y+S)}
            suggested=${V.includes(Y+S)} onTap=${()=>f(Cs($,Y+S))} />`)}
    </div>`,Q=a("Contraband that is still in your bag at the end costs its value in points.");return o.last_chance&&(Q=a("This is your last chance to sell.")),D&&(Q=a("Last chance! Keeping {goods} will cost you {points}.",w)),n`
    <div class=${b("sh-caption",u.length>0&&"optional")}>
      <p>${d.length?a("The ticked cards are for sale. Tap one to change that."):a("You have no contraband, but no one else knows that.")}</p>
    </div>
    <div class="sh-stall" data-focus="market">
      ${fs("bag",a("Bag"),0,u)}${fs("hand",a("Hand"),u.length,o.from_hand)}
    </div>
    ${u.length>0&&n`<p class=${b("notice",D&&"bad")}>${Q}</p>`}
    <div class="sh-actions">
      <button type="button" class=${b("button sh-go",y&&G(v,y)&&"suggested")} data-action="sell"
        aria-disabled=${l} onClick=${()=>l||(D?k(!0):hs())}>
        ${v.length?a("Sell for {coins}",{coins:z(As(e,v,"price"))}):a("Sell nothing")}
      </button>
    </div>
    ${g&&n`<${Gs} title=${a("This is your last chance to sell.")} action=${a("Keep it anyway")}
        onConfirm=${hs} onClose=${()=>k(!1)}>
        <p>${a("You will not be at the black market again. Keeping {goods} will cost you {points}.",w)}</p>
      <//>`}`}var Et=5;function lt({cards:s,slots:t,legal:o,suggested:r,onClaim:e}){let[i,p]=A(null);function c(d){o.length>Et?p(d):e(d.place,o[(o.indexOf(d.claim)+1)%o.length])}function l(d,m){p(null),e(d.place,m)}let u=t.map(d=>{let m={card:s.good(d.card).name,claim:s.good(d.claim).name},$=d.lie?a("{card}, declared as {claim}: a lie. Change it",m):a("{card}, declared as {claim}. Change it",m),f=r[d.place]??d.claim,g=f===d.claim?null:s.good(f);return n`
      <button type="button" key=${d.place} class=${b("sh-claim",d.lie&&"lie",g&&"suggested")}
        aria-label=${g?`${$}. ${a("Suggested")}: ${g.name}`:$}
        data-claim=${d.claim} onClick=${()=>c(d)}>
        <${q} key=${d.claim} good=${s.good(d.claim)} />
        <span class="sh-claim-note">
          ${d.lie?n`<${q} good=${s.good(d.card)} />${a("lie")}`:n`<${P} name="check" />`}
        </span>
        ${g&&n`<${as}><${q} good=${g} /><//>`}
      </button>`});return n`
    <div class=${b("sh-claims",t.length>3&&"full")} data-focus="claims" role="group"
      aria-label=${a("You say")}>
      ${t.length>0?n`<p class="sh-claims-title"><b>${a("You say")}</b><span>${a("tap to change")}</span></p>${u}`:n`<p class="sh-claims-empty">${a("Then say what is inside. You may lie!")}</p>`}
    </div>
    ${i&&n`<${_s} title=${a("You say")} onClose=${()=>p(null)}>
        <div class="sh-cards">
          ${o.map(d=>n`<${K} good=${s.good(d)} suggested=${r[i.place]===d} onTap=${()=>l(i,d)} />`)}
        </div>
      <//>`}`}function dt({bribe:s,most:t,suggested:o,onChange:r}){let e=c=>r(Number(c.currentTarget.value)),i=c=>c?a("Bribe: {count}",{count:c}):a("No bribe"),p=[...Array(t+1).keys()];return n`
    <label class="sh-bribe">
      <${h} name="coin" />
      <select class=${b(o!==null&&"suggested")} aria-label=${a("Bribe, paid only if you pass")} value=${s} onChange=${e}>
        ${p.map(c=>n`<option value=${c}>${i(c)}</option>`)}
      </select>
      ${o!==null&&n`<${as}>${i(o)}<//>`}
    </label>`}var pt={hand:[],packed:[],claims:{},bribe:0};function ut(s,t){if(G(s.hand,t))return s;let o={...s,hand:t,packed:[],claims:{}};for(let r of s.packed){let e=t.findIndex((i,p)=>i===s.hand[r]&&!o.packed.includes(p));e<0||(o.packed.push(e),r in s.claims&&(o.claims[e]=s.claims[r]))}return o}function mt(s,{packed:t,claims:o},r){let e=d=>r.includes(d),i=t.map(d=>s[d]),p=Qs(i,s,r),c=t.map(d=>o[d]??(e(s[d])?s[d]:p)),l=M(c,i),u=t.map((d,m)=>{let $=c[m]===i[m]?-1:l.indexOf(c[m]);return $>=0&&l.splice($,1),{place:d,card:i[m],claim:c[m],lie:$>=0}});return{inside:i,said:c,slots:u}}function $t(s,t,o){let r=t.map(p=>s[p]),e=rs(r,o),i=M(o,r);return Object.fromEntries(t.map((p,c)=>[p,e.includes(c)?r[c]:String(i.shift())]))}function Ft({name:s,value:t,price:o},r){let e={good:s,points:T(t),coins:z(o)};return o?r.market_ahead?a("{good}: smuggle it in, then sell for {coins}.",e):a("No market is left for you: smuggled {good} will cost you {points}.",e):a("{good}: legal. {points} in your warehouse.",e)}function Vt({snapshot:{view:s},draftKey:t},o,r){let e=s.merchant===o?s.suitcase:null,i=[...s.players[o].hand??[],...e??[]].sort(),[p,c]=ws(`${t}:packing:${s.round}`,pt),l=ut(p,i),u=e?ms(i,e,l.packed):l.packed,d={...l,hand:i,packed:u,bribe:Math.min(l.bribe,r.most_bribe)};return{hand:i,loaded:e!==null,draft:d,save:c}}function Dt(s,{hand:t,packed:o,bribe:r},{inside:e,said:i}){let p={cards:[],claims:{},bribe:null,agreed:!1};if(s?.type==="load"){let u=ts(s.cards);return{...p,cards:ms(t,u,o),agreed:G(e,u)}}if(s?.type!=="declare")return p;let[c,l]=[ts(s.goods),Number(s.bribe??0)];return{...p,claims:G(i,c)?{}:$t(t,o,c),bribe:l===r?null:l,agreed:G(i,c)&&l===r}}function ht({table:s,seat:t,limits:o}){let{snapshot:r,cards:e,suggestion:i,play:p,explain:c}=s,{hand:l,loaded:u,draft:d,save:m}=Vt(s,t,o),$=Us(s),f=s.busy||$.sending,[g,k]=A(null),v=mt(l,d,o.legal),{inside:y,said:V,slots:R}=v,w=Dt(i,d,v),D=r.view.merchant===t;function hs(I){let S=Cs(d.packed,I);if(k(e.good(l[I])),u)return ss(a("The suitcase is shut. Take your move back to pack it again."));if(S.length>o.most)return ss(o.too_full);let{[I]:js,...Bt}=d.claims;ns("tap"),m({...d,packed:S,claims:Bt})}function fs(){let I={type:"load",cards:us(y)},S=d.bribe?{bribe:d.bribe}:{},js={type:"declare",goods:us(V),...S};f||(y.length?D?u?p(js):$.send([I,js]):ss(a("Your suitcase is ready. Send it when you reach the gate.")):ss(o.empty))}let Q=a("Declare {goods}",{goods:x(e,[...V].sort())});y.length?D||(Q=a("Ready for your turn")):Q=a("Choose your cards");let X=a("Pack while you wait: tap up to {most}.",{most:o.most});u?X=a("The suitcase is shut. Now say what is inside."):D&&(X=a("Tap the cards to pack: up to {most}.",{most:o.most}));let gs=o.market_ahead?null:y.map(e.good).find(I=>I.price),Y=g?.price?g:gs??g,bs=Y?.price&&!o.market_ahead;return n`
    <div class="sh-caption">
      <p class=${b("grow",bs&&"warning")} aria-live="polite">
        ${Y?Ft(Y,o):X}
      </p>
      ${Y&&n`<${Hs} icon="info" label=${a("About {good}",{good:Y.name})}
          onClick=${()=>c(Y.key)} />`}
    </div>
    <div class=${b("sh-cards",l.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${a("Your hand")}>
      ${l.map((I,S)=>n`
          <${K} key=${S} good=${e.good(I)} chosen=${d.packed.includes(S)}
            suggested=${w.cards.includes(S)} onTap=${()=>hs(S)} />`)}
    </div>
    <${lt} cards=${e} slots=${R} legal=${o.legal} suggested=${w.claims}
      onClaim=${(I,S)=>m({...d,claims:{...d.claims,[I]:S}})} />
    <div class="sh-actions">
      ${r.rules.options.max_bribe>0&&n`<${dt} bribe=${d.bribe} most=${o.most_bribe} suggested=${w.bribe}
          onChange=${I=>m({...d,bribe:I})} />`}
      <button type="button" class=${b("button sh-go",w.agreed&&"suggested")}
        data-action="declare" aria-disabled=${f||!D||!y.length} onClick=${fs}>
        ${Q}
      </button>
    </div>`}function E(s){let{seat:t,sheriff:o,declared:r,arrived:e,seized:i=[],bagged:p=0}=s,c=s.type==="inspected";return{...et(r,e,c,p),opened:c,seat:t,sheriff:o,declared:r,arrived:e,seized:i,bagged:s.contraband??Array(p).fill(null),paid:c?s.fine:s.bribe}}var U=s=>s.filter(B).map(E);function Ts(s,{board:t,rules:o}){let r=s.filter(i=>t.unscored.includes(i));return[{place:"seized",pile:M(s,r)},{place:o.options.seized_contraband==="penalty"?"bag":"gone",pile:r}].filter(({pile:i})=>i.length>0)}function Ls({view:s,names:t,seat:o},r){let e=o!==null&&s.to_move.includes(o),i=r&&!r.suspense&&r.events.find(B);if(i&&!e&&s.step==="load")return Ps(E(i),t);let p={name:t[s.merchant??s.sheriff],sheriff:t[s.sheriff],names:s.to_move.map(c=>t[c])};switch(s.step){case"market":return e?a("Your turn: sell on the black market."):a("Black market: waiting for {names}.",p);case"load":return e?a("Your turn: pack your suitcase."):a("{name} is packing a suitcase.",p);case"declare":return e?a("Your turn: declare your goods."):a("{name} is about to declare.",p);case"judge":return e?a("Your turn: is {name} lying?",p):o===s.merchant?a("Will {sheriff} open your suitcase?",p):a("Will {sheriff} believe {name}?",p);case"round_over":return a("The end of round {round}.",{round:s.round});default:return a("The game is over.")}}var Bs=()=>({trust_me:a("Would I lie to you?"),dare_you:a("Open it. I dare you!"),for_granny:a("It's for my granny!"),are_you_sure:a("Sure about that?"),smells:a("I smell pepper…"),look_at_me:a("Look me in the eye."),open_it:a("Open it!"),honest_face:a("Such an honest face!"),knew_it:a("I knew it!"),not_mine:a("That isn't mine!"),told_you:a("Told you so!"),remember:a("I'll remember this.")});function Ns(s,t){return s.step!=="judge"?t===s.sheriff?["knew_it","remember","smells"]:["not_mine","told_you","remember"]:t===s.sheriff?["are_you_sure","look_at_me","smells"]:t===s.merchant?["trust_me","dare_you","for_granny"]:["open_it","honest_face","smells"]}function ft({table:{snapshot:s,cards:t,explain:o},seat:r}){let e=s.view.players[r].hand??[];return n`
    <div class=${b("sh-cards",e.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${a("Your hand")}>
      ${e.map(i=>n`<${K} good=${t.good(i)} onTap=${()=>o(i)} />`)}
    </div>`}function Ht({table:s,seat:t}){let{snapshot:o,cards:r,events:e,suggestion:i,play:p,busy:c}=s,{view:l,names:u,board:d}=o,m=l.step==="judge"?l.merchant:null,$=m!==null&&o.decision!==null&&!c,f=(y,V,R,w)=>n`
    <button type="button" class=${b("button sh-choice",y,i?.type===y&&"suggested")}
      data-action=${y} aria-disabled=${!$}
      onClick=${()=>m===null?ss(Ls(o,s.scene)):$&&p({type:y})}>
      <${h} name=${V} />
      <span><b>${R}</b>${m!==null&&n` <small>${w}</small>`}</span>
      ${i?.type===y&&n`<${as} />`}
    </button>`,g=cs(U(e),m??t),k=l.bribe?a("and take {coins}",{coins:z(l.bribe)}):a("unopened"),v=a("if true, pay {coins}",{coins:z(d.fine_if_true)});return n`
    <div class="sh-caption">
      ${m===null?n`<p>${a("You are the sheriff. Catch the liars!")}</p>`:n`<p>
              <span class="sr-only">${u[m]}: </span><q>${x(r,l.declared)}</q>
              ${g.suitcases.length>0&&n` <span class="sh-record"><${C} seat=${m} />${ls(g)}</span>`}
            </p>`}
    </div>
    <${ft} table=${s} seat=${t} />
    <${Ys} say=${s.say} words=${Bs()} keys=${Ns(s.snapshot.view,t)} />
    <div class="sh-actions" data-focus="choices">
      ${f("pass","door",a("Let pass"),k)}${f("inspect","glass",a("Inspect"),v)}
    </div>`}function Gt({table:s,seat:t}){let{bag:o,score:r}=s.snapshot.view.players[t];return n`
    <div class="sh-caption optional"><p>${a("Your hand. Tap a card to read about it.")}</p></div>
    <${ft} table=${s} seat=${t} />
    <${Ys} say=${s.say} words=${Bs()} keys=${Ns(s.snapshot.view,t)} />
    <p class="sh-own-bag" data-focus="bag">
      <${h} name="bag" />
      ${o?.length?n`<span class="grow">${a("In your bag: {goods}",{goods:x(s.cards,o)})}</span>
              <span class="chip">${a("With the bag: {score}",{score:r??0})}</span>`:a("Your bag is empty.")}
    </p>`}function gt({table:s,seat:t}){let{view:o,board:r}=s.snapshot,e={table:s,seat:t,key:o.round},i=n`<${Gt} ...${e} />`;return r.market?i=n`<${ct} ...${e} offer=${r.market} />`:r.packing?i=n`<${ht} ...${e} limits=${r.packing} />`:t===o.sheriff&&o.step!=="over"&&(i=n`<${Ht} ...${e} />`),n`
    <section class=${b("dock sh-dock",o.to_move.includes(t)&&"moving")}
      aria-label=${a("Your cards and choices")}>${i}</section>`}function qt({table:{snapshot:s,cards:t},seized:o}){let r=s.board.flat_seizure,e=l=>t.good(l).price?r:t.good(l).value,i=T(o.reduce((l,u)=>l+e(u),0)),p={seized:r?a("the sheriff scores {points}",{points:i}):a("to the seized pile"),bag:a("to the sheriff's bag"),gone:a("out of the game")},c=Ts(o,s);return n`
    <ul class="sh-seizures">
      ${c.map(({place:l,pile:u})=>n`
          <li data-place=${l}>
            ${c.length>1?n`<${W} cards=${t} pile=${u} />`:n`<${h} name="seized" />`}
            <span class="sr-only">${x(t,u)}: </span>${p[l]}
          </li>`)}
    </ul>`}function bt({table:s,event:t,suspense:o}){let r=E(t),e=a("Fine: {count}",{count:r.paid});return n`
    <${rt} table=${s} verdict=${r} suspense=${o} fine=${e}>
      <${qt} table=${s} seized=${r.seized} />
    <//>`}var Kt=["sold","loaded","declared","passed","inspected"],Ut=s=>s.some(B),Ms=s=>s.filter(({type:t})=>Kt.includes(t)).at(-1);function yt({scene:s,events:t,mode:o,focus:r,remark:e}){let i=s?.events.filter(l=>B(l)||l.type==="round_began"),p=Ms(t),c=p&&B(p)?p:null;return r==="verdict"&&c?c:i?.at(-1)??(o==="replay"&&!e?c:null)}function Jt({events:s,snapshot:t}){let o=s.filter(B).at(-1);return o?a("Just now: {verdict}",{verdict:Ps(E(o),t.names)}):a("Get your goods past the sheriff. Lie if you dare!")}var Qt=({table:s})=>n`
  <div class="sh-scene night">
    <${h} name="lantern" class="sh-lantern" />
    <p class="sh-banner">
      <b>${a("Black market")}</b>
      <span>${a("Merchants sell their contraband while the sheriff sleeps.")}</span>
    </p>
    <div class="sh-crowd">
      ${s.snapshot.view.to_move.map(t=>n`<${O} key=${t} seat=${t} mood="sly" />`)}
    </div>
  </div>`;function Xt({table:s,merchant:t}){let{step:o,sheriff:r,suitcase:e,suitcase_size:i,declared:p,bribe:c}=s.snapshot.view,l=o==="judge";return n`
    <div class="sh-scene arriving">
      <${os} table=${s} seat=${t} mood=${l?"sly":"calm"} />
      <${os} table=${s} seat=${r} mood=${l?"stern":"calm"} sheriff />
      <div class="sh-headline">
        ${l?n`<${Ss} table=${s} declared=${p} bribe=${c} />`:n`<p class="sh-banner reminder"><span>${Jt(s)}</span></p>`}
      </div>
      <div class=${b("sh-luggage",!i&&"packing")}>
        <${h} name=${i?"suitcase":"suitcase-open"} />
        ${i>0&&n`<b class="sh-tag" aria-hidden="true">${_(i)}</b>
            <span class="sr-only">${Z("{count} card in the suitcase","{count} cards in the suitcase",i)}</span>`}
      </div>
      ${e&&n`<p class="sh-xray">
          <${P} name="eye" /><${W} cards=${s.cards} pile=${e} />
          <span class="sr-only">${a("Really inside: {goods}",{goods:x(s.cards,e)})}</span>
        </p>`}
    </div>`}function Zt({table:s,moment:t,suspense:o}){let{view:r}=s.snapshot;return t&&B(t)?n`<${bt} key=${t} table=${s} event=${t} suspense=${o} />`:t?n`<${tt} table=${s} event=${t} />`:r.step==="market"?n`<${Qt} table=${s} />`:r.merchant!==null?n`<${Xt} key=${r.merchant} table=${s} merchant=${r.merchant} />`:n`<${ot} table=${s} />`}function kt({table:s}){let{snapshot:t,events:o,scene:r}=s,e=yt(s),[i,p]=A(void 0),c=t.view.step==="judge"&&t.seat===t.view.sheriff,l=e||c?void 0:o.filter(B).at(-1),u=l&&i===Ms(o)?l:null;return n`
    <section class=${b("sh-gate",(e||u)&&"staging",l&&"recallable")}
      data-focus="gate verdict" aria-label=${a("The city gate")}>
      <div class="sh-backdrop">
        <${Zt} table=${s} moment=${e??u} suspense=${!!(e&&r?.suspense)} />
        ${l&&n`<button type="button" class="sh-again" aria-label=${a("See the last suitcase again")}
            aria-pressed=${u!==null} onClick=${()=>p(u?void 0:Ms(o))}>
            <${P} name=${u?"close":"again"} />
          </button>`}
      </div>
    </section>`}function Es({value:s,table:{events:t,fresh:o},by:r}){let e=xs({value:s,latest:t.at(-1),change:0}),i=e.current;if(s!==i.value||t.at(-1)!==i.latest){let c=o.length>0&&t.at(-1-o.length)===i.latest,l=c&&o.some(({type:d})=>r.includes(d)),u=c&&s===i.value?i.change:0;e.current={value:s,latest:t.at(-1),change:l?s-i.value:u}}let{change:p}=e.current;return n`
    <span class="sh-changing">
      ${_(s)}
      ${p!==0&&n`<i key=${s} class=${b("sh-change",p<0&&"loss")} data-change=${ys(p)} />`}
    </span>`}function $s({table:s,picture:t,title:o,pile:r,size:e=r?.length??0,note:i,label:p,Face:c=j}){let l=H(r??[]).map(([u,d])=>{let m=s.cards.good(u);return n`
      <button type="button" class="sh-card-button" onClick=${()=>s.explain(u)}
        aria-label=${`${_(d)} × ${p(m)}`}>
        <${c} good=${m} /><b class="sh-copies" aria-hidden="true">×${_(d)}</b>
      </button>`});return n`
    <section class="sh-pile">
      <h3>
        <${h} name=${t} />${o}
        <span class="muted">${Z("{count} card","{count} cards",e)}</span>
      </h3>
      ${l.length>0&&n`<div class="sh-cards">${l}</div>`}
      ${l.length>0&&i&&n`<p class="muted">${i}</p>`}
    </section>`}function Fs({cards:s,verdicts:t}){let o=t.map(({kind:r,declared:e,arrived:i,seized:p,bagged:c})=>{let l=[...i,...p,...c.filter(m=>m!==null)],u=e.length-l.length,d=[x(s,l),u&&a("Cards in the bag: {count}",{count:u})];return n`
      <tr>
        <td><${W} cards=${s} pile=${e} /><span class="sr-only">${x(s,e)}</span></td>
        <td>
          <span aria-hidden="true">
            <${W} cards=${s} pile=${l} />${u>0&&n`<${L} picture="mask" count=${u} />`}
          </span>
          <span class="sr-only">${d.filter(Boolean).join(". ")}</span>
        </td>
        <td><span class="sh-badge ${r}">${is(r)}</span></td>
      </tr>`});return n`
    <table class="sh-suitcases">
      <thead><tr><th>${a("Declared")}</th><th>${a("Carried")}</th><th>${a("At the gate")}</th></tr></thead>
      <tbody>${o}</tbody>
    </table>`}function so({snapshot:{names:s,rules:t,card_names:o,board:r},events:e}){let i=U(e),p=N(t,o,r.plurals),c=s.map((u,d)=>{let m=i.filter(f=>f.sheriff===d&&f.opened),$=m.filter(f=>f.lied).length;return{name:u,seat:d,opened:m.length,catches:$,...cs(i,d)}});function l(u,d,m){let $=Math.max(...c.map(m)),f=c.filter(g=>m(g)===$).map(({name:g})=>g);return $===0||f.length===c.length?null:n`<li><${h} name=${u} /><b>${d}</b>${vs(f)}</li>`}return n`
    <section class="sh-epilogue stack">
      <h2>${a("Who lied, and who was caught")}</h2>
      <ul class="sh-awards">
        ${l("mask",a("Smoothest liar"),({lies:u,caught:d})=>u-d)}
        ${l("nose",a("Longest nose"),({caught:u})=>u)}
        ${l("star",a("Sharpest sheriff"),({catches:u})=>u)}
        ${l("apple",a("Most honest"),({suitcases:u,lies:d})=>u.length-d)}
      </ul>
      ${c.map(u=>n`
          <details>
            <summary>
              <${C} seat=${u.seat} mood=${u.lies?"sly":"calm"} />
              <span class="grow">
                <bdi class="sh-name">${u.name}</bdi>
                <span class="muted">${ls(u)}</span>
                ${u.opened>0&&n`<span class="muted">
                    ${a("Right as sheriff: {share}",{share:ks(u.catches,u.opened)})}
                  </span>`}
              </span>
              <${P} name="plus" />
            </summary>
            <${Fs} cards=${p} verdicts=${u.suitcases} />
          </details>`)}
    </section>`}function vt({table:s,seat:t,onClose:o}){let{snapshot:r,cards:e,events:i,explain:p}=s,c=r.view.players[t],l=r.board.flat_seizure,u=cs(U(i),t);return n`
    <${_s} title=${r.names[t]} onClose=${o}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${C} seat=${t} sheriff=${t===r.view.sheriff} />
          <span class="chip">${T(c.board_score)}</span>
          ${c.score!==null&&c.score!==c.board_score&&n`<span class="chip">${a("With the bag: {score}",{score:c.score})}</span>`}
          <span class="chip"><${h} name="coin" />${z(c.coins)}</span>
          ${c.debt>0&&n`<span class="chip bad">${a("Debt: {count}",{count:c.debt})}</span>`}
        </div>
        <${$s} table=${s} label=${ds} picture="warehouse" title=${a("Warehouse")} pile=${c.warehouse} />
        <${$s} table=${s} label=${ds} picture="seized" title=${a("Seized pile")} pile=${c.seized}
          note=${l?a("Here each contraband card scores {points}.",{points:T(l)}):""} />
        <${$s} table=${s} label=${ds} picture="bag" title=${a("Bag")} pile=${c.bag} size=${c.bag_size} />
        <${$s} table=${s} label=${ds} picture="hand" title=${a("Hand")} pile=${c.hand} size=${c.hand_size} />
        <p class="muted">${a("Cards left in the deck: {count}",{count:r.view.deck_size})}</p>
        ${c.bonuses.length>0&&n`<section class="sh-pile">
            <h3><${h} name="bonus" />${a("Bonus cards")}</h3>
            ${c.bonuses.map(d=>n`
                <button type="button" class="sh-bonus-button" aria-label=${Is(e.bonus(d))}
                  onClick=${()=>p(d)}><${ps} bonus=${e.bonus(d)} /></button>`)}
          </section>`}
        ${u.suitcases.length>0&&n`<section class="sh-pile">
            <h3><${h} name="suitcase" />${ls(u)}</h3>
            <${Fs} cards=${e} verdicts=${u.suitcases} />
          </section>`}
      </div>
    <//>`}var xt=["sold","passed","inspected","round_began","game_ended"];function to({snapshot:s,cards:t},o,r,e){let i=s.names[r];return[e?a("Sheriff {name}",{name:i}):i,s.seats[r].away&&a("Away"),T(o.board_score),z(o.coins),o.debt&&a("Debt: {count}",{count:o.debt}),o.bag_size&&a("Cards in the bag: {count}",{count:o.bag_size}),o.warehouse.length&&a("Warehouse: {goods}",{goods:x(t,o.warehouse)})].filter(Boolean).join(". ")}var oo=({kind:s})=>n`
  <span class="sh-badge ${s}">
    ${s==="smuggled"||s==="fooled"?n`<${h} name="mask" />`:n`<${P} name=${s==="caught"?"close":"check"} />`}<span>${is(s)}</span>
  </span>`;function eo({table:s,seat:t,verdict:o,onOpen:r}){let{snapshot:e,cards:i}=s,{view:p}=e,{away:c}=e.seats[t],l=p.players[t],u=t===p.sheriff,d=o?.kind==="caught";return n`
    <li class=${b("sh-player",p.to_move.includes(t)&&"moving",t===e.seat&&"own",c&&"away")}
      data-seat=${t} style=${{"--seat":es(t)}}>
      <button type="button" class="sh-tile" onClick=${r}>
        <span class="sr-only">${to(s,l,t,u)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${C} seat=${t} sheriff=${u} mood=${d?"shocked":"calm"} />
          <bdi class="sh-name">${t===e.seat?a("You"):e.names[t]}</bdi>
          <b class="sh-score"><${Es} value=${l.board_score} table=${s} by=${xt} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${h} name="coin" /><${Es} value=${l.coins} table=${s} by=${xt} /></span>
          ${l.bag_size>0&&n`<${L} picture="bag" count=${l.bag_size} />`}
          ${l.debt>0&&n`<${L} picture="debt" count=${l.debt} />`}
          ${l.seized.length>0&&n`<${L} picture="seized" count=${l.seized.length} />`}
          ${c&&n`<span class="sh-away">${a("Away")}</span>`}
        </span>
        <span class="sh-shelf">
          ${l.warehouse.length?n`<${W} cards=${i} pile=${l.warehouse} />`:n`<${h} name="warehouse" />`}
        </span>
      </button>
      ${o&&n`<${oo} kind=${o.kind} />`}
      ${u&&n`<span class="sh-badge sheriff" aria-hidden="true">${a("Sheriff")}</span>`}
    </li>`}function wt({table:s}){let{events:t}=s,{view:o}=s.snapshot,[r,e]=A(null),i=t.map(c=>c.type).lastIndexOf("round_began"),p=U(t.slice(i));return n`
    <ul class="sh-players" data-focus="players scores" aria-label=${a("Players")}>
      ${o.players.map((c,l)=>n`
          <${eo} key=${l} table=${s} seat=${l} onOpen=${()=>e(l)}
            verdict=${p.find(u=>u.seat===l)} />`)}
    </ul>
    ${r!==null&&n`<${vt} table=${s} seat=${r} onClose=${()=>e(null)} />`}`}function _t({table:{snapshot:s,cards:t},piles:o}){let r=({picture:e,title:i,pile:p})=>p?.length?n`<span class="sh-secret">
          <${h} name=${e} /><${W} cards=${t} pile=${p} />
          <span class="sr-only">${i}: ${x(t,p)}</span>
        </span>`:null;return n`
    <ul class="sh-secrets" aria-label=${a("Everyone's secrets")}>
      ${o.map((e,i)=>n`
          <li>
            <${C} seat=${i} /><bdi class="sh-name">${s.names[i]}</bdi>
            ${e.map(r)}
          </li>`)}
    </ul>`}function Ct({table:s,seat:t,title:o,pile:r,options:e,played:i,better:p}){let c=m=>n`
    ${i.includes(m)&&n`<span class="sh-badge played">${a("Played")}</span>`}
    ${p.includes(m)&&n`<span class="sh-badge better">${a("Better")}</span>`}`,l=r.map((m,$)=>{let f=s.cards.good(m);return n`
      <li data-good=${m} class=${b(p.includes($)&&"better")}>
        <${j} good=${f} /><span class="sr-only">${f.name}</span>${c($)}
      </li>`}),u=e?.map(({type:m,picture:$,words:f},g)=>n`
      <li class=${b("sh-option",p.includes(g)&&"better")} data-verdict=${m}>
        <b><${h} name=${$} />${f}</b>${c(g)}
      </li>`),d=t===s.snapshot.view.sheriff;return n`
    <section class="sh-remarked" data-seat=${t} aria-label=${o}>
      <p><${C} seat=${t} sheriff=${d} />${o}</p>
      <ul class="sh-cards">${u??l}</ul>
    </section>`}function St({table:s}){let t=s.snapshot.view.players.map(({hand:o,bag:r})=>[{picture:"hand",title:a("Hand"),pile:o},{picture:"bag",title:a("Bag"),pile:r}]);return n`<${_t} table=${s} piles=${t} />`}function no({snapshot:{view:s,names:t},cards:o},{seat:r,move:e,better:i}){let{hand:p,bag:c}=s.players[r],l={name:t[r]},u=f=>ts(f.cards??f.goods??{}),d=(f,g)=>({title:f,pile:g,named:k=>rs(g,u(k))});if(e.type==="load")return d(a("What {name} could pack",l),p??[]);let m=[...u(e),...M(u(i),u(e))].sort();if(e.type==="sell")return d(a("What {name} could sell",l),[...c??[],...M(m,c??[])]);if(e.type==="declare")return d(a("What {name} could declare",l),m);let $={name:t[s.merchant??r],goods:x(o,s.declared)};return d(a("{name}: “{goods}”",$),[])}function Pt({table:s,remark:t}){let{title:o,pile:r,named:e}=no(s,t),i=s.snapshot.view.step==="judge",p=[{type:"pass",picture:"door",words:a("Let pass")},{type:"inspect",picture:"glass",words:a("Inspect")}],c=l=>i?[+(l.type==="inspect")]:e(l);return n`<${Ct} table=${s} seat=${t.seat} title=${o} pile=${r}
    options=${i?p:null} played=${c(t.move)} better=${c(t.better)} />`}var ro=6,F=s=>`.sh-player[data-seat="${s}"]`,zs=s=>Array(Math.min(s,ro)).fill("coin"),It=s=>[{translate:s,scale:1,opacity:1},{scale:2,opacity:1,offset:1/3},{translate:s,scale:0,rotate:"1turn",opacity:0}];function J(s,t,o,r,e=0,i=void 0){let[p,c]=[o,r].map(d=>s.querySelector(d)?.getBoundingClientRect()),l=2*Number.parseFloat(getComputedStyle(s).fontSize),u=t.map(d=>n`<${h} name=${d} class="sh-flyer" />`);qs(u,p,c,{size:l,duration:700,delay:e,path:i})}var Os=".sh-luggage",Wt=".sh-gate";function ao(s,t,{cards:o,snapshot:r}){let{kind:e,seat:i,sheriff:p,arrived:c,seized:l,bagged:u,paid:d}=E(t),m=g=>g.map(k=>o.good(k).picture),[$,f]=e==="honest"?[p,i]:[i,p];ns(e==="caught"?"bad":e==="passed"?"tap":"good"),J(s,[...m(c),...u.map(()=>"mask")],Os,F(i),800);for(let{place:g,pile:k}of Ts(l,r))if(g==="gone")J(s,m(k),Os,Os,1200,It);else{let v=`${F(p)} .sh-purse [data-picture="${g}"]`,y=s.querySelector(v)?.getBoundingClientRect().width;J(s,m(k),Os,y?v:F(p),1200)}J(s,zs(d),F($),F(f),400)}function Tt(s,t,o){if(B(t)&&ao(s,t,o),t.type==="bonus_won"&&J(s,["bonus"],".sh-bonuses",F(t.seat),1600),t.type==="sold"&&t.coins&&(ns("coins"),J(s,zs(t.coins),Wt,F(t.seat))),t.type==="round_began"){ns("coins");for(let r of o.snapshot.names.keys())J(s,zs(3),Wt,F(r),r*60)}}function io(s){let{snapshot:t,fresh:o,mode:r,remark:e,focus:i,suggestion:p,bubbles:c}=s,{rules:l,card_names:u,seat:d,view:m}=t,$=Ds(()=>N(l,u,t.board.plurals),[l,u]),f=i&&(p?"doing":"reading"),g={...s,cards:$},k=Object.keys(c).length>0,v=xs(null);return Vs(()=>{for(let y of o)v.current&&Tt(v.current,y,g)},[o]),n`
    <div class="sh-board" data-mode=${r} data-step=${m.step} data-lesson=${f}
      data-players=${m.players.length} data-decision=${t.decision} ref=${v}>
      <${it} table=${g} />
      <${wt} table=${g} />
      ${k?n`<${at} bubbles=${c} players=${m.players.length} />`:n`<${Ws} scores=${m.players.map(y=>y.board_score)} />`}
      <${kt} table=${g} />
      ${r==="play"&&d!==null&&n`<${gt} table=${g} seat=${d} />`}
      ${e&&n`<${Pt} table=${g} remark=${e} />`}
      ${r==="replay"&&!e&&n`<${St} table=${g} />`}
    </div>`}function co({card:s,picture:t,rules:o,names:r}){if(t==="badge")return n`<${O} seat=${4} mood="stern" sheriff />`;if(!s)return n`<${h} name=${t} />`;let e=Object.hasOwn(o.goods,s);return n`<${h} name=${e?N(o,r).good(s).picture:"bonus"} />`}function lo(s,t,o){let r=N(t,o),e=Object.hasOwn(t.goods,s)?n`<${j} good=${r.good(s)} />`:n`<${ps} bonus=${r.bonus(s)} />`;return n`<span class="sh-specimen">${e}</span>`}function po(s,t,o){let r=N(t,o),e=Object.keys(t.goods).map(r.good),i=e.filter(w=>!w.price),p=i.find(w=>w.key==="cheese")??i[0],c=e.filter(w=>w.price).at(-2)??e[e.length-1],{starting_coins:l,merchant_income:u,sheriff_income:d,max_bribe:m}=t.options,$=w=>n`<${h} name=${w} />`,f=w=>n`<${j} good=${w} />`,g=w=>n`<${L} picture="coin" count=${w} />`,k=n`<${P} name="next" />`,v=n`<${O} seat=${0} mood="sly" />`,y=n`<${O} seat=${4} mood="stern" sheriff />`,V=n`
    <span class="sh-said"><${W} cards=${r} pile=${Array(3).fill(p.key)} /></span>`,R={about:[v,$("suitcase"),y],setup:[f(null),f(null),f(null),$("bag"),g(l)],round:[v,g(u),y,g(d)],market:[$("lantern"),f(c),k,g(c.price)],gate:[f(p),f(p),f(c),k,v,V],pass:[f(p),k,$("warehouse"),f(null),k,$("bag")],inspect:[n`<${O} seat=${0} mood="shocked" liar />`,$("suitcase-open"),f(c),n`<${O} seat=${4} mood="glad" sheriff />`],bribes:[v,g(m),k,y],scoring:[n`<${Ws} scores=${[12,27,21]} />`],secrets:[f(null),$("bag"),$("suitcase")]};return s in R?n`<div class="sh-strip" aria-hidden="true">${R[s]}</div>`:null}export{io as Board,so as Epilogue,co as Illustration,C as Portrait,lo as cardPicture,Ut as lingers,Bs as phrases,po as sectionPicture,Ls as status,Rt as suspenseMs};

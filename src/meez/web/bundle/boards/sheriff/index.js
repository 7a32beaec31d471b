// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as Cs,A as b,C as ws,Q as P,R as Gs,ea as ns,i as C,j as ks,ja as rs,k as vs,ka as qs,la as Ks,m as xs,n as a,o as Z,oa as Us,p as ss,pa as Js,r as N,s as Vs,t as Ds,u as os,v as Hs,y as n}from"../../js/main.js";var zt=["fox","owl","hare","cat","bear","lion"],Ot=Us(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),jt=new Map;var f=s=>n`<${jt.get(s.name)??Ot} ...${s} class=${b("sh-picture",s.class)} />`,O=({seat:s,mood:t="calm",sheriff:e,liar:r})=>n`
  <span class="sh-face">
    <${f} name=${zt[s]} />
    <${f} name=${t} />
    ${e&&n`<${f} name="hat" class="sh-hat" />`}
    ${r&&n`<${f} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,_=s=>n`
  <span class="sh-portrait" style=${{background:ns(s.seat)}}>
    <${O} ...${s} />
  </span>`;function H(s){let t=new Map;for(let e of s)t.set(e,(t.get(e)??0)+1);return[...t]}var ms=s=>Object.fromEntries(H(s)),ts=s=>Object.entries(s).flatMap(([t,e])=>Array(e).fill(t));function as(s,t){let e=[...t];return[...s.keys()].filter(r=>{let o=e.indexOf(s[r]);return o>=0&&e.splice(o,1).length>0})}function $s(s,t,e){let r=[...e,...[...s.keys()].filter(i=>!e.includes(i))],o=r.map(i=>s[i]);return as(o,t).map(i=>r[i])}var G=(s,t)=>s.length===t.length&&!M(s,t).length;function M(s,t){let e=as(s,t);return s.filter((r,o)=>!e.includes(o))}var _s=(s,t)=>s.includes(t)?s.filter(e=>e!==t):[...s,t],Qs=s=>H(s).sort((t,e)=>e[1]-t[1])[0]?.[0];function Xs(s,t,e){let r=o=>e.includes(o);return Qs(s.filter(r))??Qs(t.filter(r))??e[0]}var z=s=>Z("{count} coin","{count} coins",s),T=s=>Z("{count} point","{count} points",s),q=({good:s})=>n`
  <span class="sh-good" data-initials=${s.initials} aria-hidden="true">
    <${f} name=${s.picture} />
  </span>`;function Rt({name:s}){let t=os(null);return Ds(()=>{let[e,r]=[t.current,t.current?.parentElement];if(!e||!r)return;let o=new ResizeObserver(()=>{let i=(r.clientWidth-2)/e.offsetWidth;e.style.scale=i>0&&i<1?`${i} 1`:""});return o.observe(e),o.observe(r),()=>o.disconnect()},[]),n`<bdi class="sh-card-name" ref=${t}>${s}</bdi>`}function j({good:s,children:t}){return s?n`
    <span class=${b("sh-card",s.contraband&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${C(s.value)}</b>
      ${s.contraband&&n`<${f} name="mask" class="sh-card-mask" />`}
      <${q} good=${s} />
      <${Rt} name=${s.name} />
      ${t}
    </span>`:n`<span class="sh-card back"><${f} name="oak" /></span>`}var is=({children:s})=>n`
  <span class="sh-hint-mark"><${P} name="hint" /><span class="sr-only">${a("Suggested")} </span>${s}</span>`,Zs=({good:s,label:t,onTap:e,chosen:r,suggested:o,children:i})=>n`
  <button type="button" class=${b("sh-card-button",o&&"suggested")}
    aria-label=${o?`${t}. ${a("Suggested")}`:t}
    aria-pressed=${r} data-good=${s.key} onClick=${e}>
    ${i}
    ${r&&n`<span class="sh-tick"><${P} name="check" /></span>`}
    ${o&&n`<${is} />`}
  </button>`,I=({cards:s,pile:t})=>H(t).map(([e,r])=>n`
      <span class="sh-count" key=${e} aria-hidden="true">
        <${q} good=${s.good(e)} />${C(r)}
      </span>`),Y=({picture:s,count:t})=>n`
  <span class="sh-count" data-count=${s}><${f} name=${s} />${C(t)}</span>`;function Lt(s,t,e){let r=Object.keys(s),o=new Map;for(let i of r){let p=e(i),c=r.every($=>$===i||e($)!==p);if(s[i].picture?c:p===i)continue;let[l,u=""]=t[i],d=t[i].match(/[0-9۰-۹]{1,2}(?=\)?$)/),m=l+(d?.[0]??u);for(let $=2;[...o.values()].includes(m);$++)m=l+C($);o.set(i,m)}return o}function st(s,{names:t,plurals:e,drawn:r,isContraband:o}){function i(c){let l=o(c)?"casket":"crate";return s[c].picture??(r.includes(c)?c:l)}let p=Lt(s,t,i);return c=>({key:c,name:t[c],plural:Object.hasOwn(e,c)?e[c]:t[c],value:s[c].value,contraband:o(c),picture:i(c),initials:p.get(c)??null})}var Rs=(s,t)=>`${C(t)} ${t===1?s.name:s.plural}`,x=(s,t)=>xs(H(t).map(([e,r])=>Rs(s.good(e),r)));var es=({table:s,seat:t,...e})=>n`
  <div class=${b("sh-figure",e.sheriff?"sheriff":"merchant",e.mood)}>
    <${O} seat=${t} ...${e} />
    <bdi class="sh-figure-name" style=${{background:ns(t)}}>
      ${s.snapshot.names[t]}
    </bdi>
  </div>`,Ss=({table:s,declared:t,bribe:e})=>n`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${I} cards=${s.cards} pile=${t} /></span>
    <q>${x(s.cards,t)}</q>
    ${e>0&&n`<span class="sh-offer">
        <${f} name="coin" />${a("Bribe: {count}",{count:e})}
      </span>`}
  </div>`,tt=({table:s,seat:t,sheriff:e,title:r,line:o})=>n`
  <div class="sh-scene">
    <${es} table=${s} seat=${t} mood="glad" sheriff=${e} />
    <p class="sh-banner"><b>${r}</b><span>${o}</span></p>
  </div>`;function et({table:s,event:{round:t,sheriff:e}}){let{names:r,board:o}=s.snapshot,{rounds:i}=o;return n`<${tt} table=${s} seat=${e} sheriff
    title=${t===i?a("The last round!"):a("Round {round} of {rounds}",{round:t,rounds:i})}
    line=${a("{name} is sheriff",{name:r[e]})} />`}function ot({table:s}){let{view:t,names:e,winners:r}=s.snapshot,o={names:(r??[]).map(i=>e[i])};return n`<${tt} table=${s} seat=${r?.[0]??t.sheriff} title=${a("The gate is shut")}
    line=${a("The best in town: {names}",o)} />`}var B=s=>s.type==="passed"||s.type==="inspected";function nt(s,t,e,r){let o=M(s,t).length>0;return e?{lied:o,kind:o?"caught":"honest"}:o?{lied:o,kind:r?"smuggled":"fooled"}:{lied:o,kind:"passed"}}var cs=s=>({caught:a("Caught!"),honest:a("Honest!"),smuggled:a("Smuggled!"),fooled:a("Fooled you!"),passed:a("Passed")})[s];function Ps({kind:s,seat:t,sheriff:e},r){let o={name:r[t],sheriff:r[e]};return{caught:a("{sheriff} caught {name} lying",o),honest:a("{name} told the truth",o),smuggled:a("{name} smuggled past {sheriff}",o),fooled:a("{name} lied and got through",o),passed:a("{sheriff} let {name} in",o)}[s]}function ls(s,t){let e=s.filter(o=>o.seat===t),r=e.filter(o=>o.lied);return{suitcases:e,lies:r.length,caught:r.filter(o=>o.opened).length}}var ds=({suitcases:s,lies:t,caught:e})=>a("Lies: {lies} of {suitcases} · caught: {caught}",{lies:t,suitcases:s.length,caught:e});var rt=900,Nt=s=>s.some(({type:t})=>t==="inspected")?rt:0,Yt={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},At=({table:s,pile:t,seizedFrom:e=t.length})=>n`
  <div class=${b("sh-contents",t.length>5&&"many")}>
    ${t.map((r,o)=>n`
        <span class=${b("sh-shown",o>=e&&"seized")} style=${{"--place":o}}>
          <${j} good=${r&&s.cards.good(r)} />
          ${o>=e&&n`<span class="sh-cross"><${P} name="close" /></span>`}
        </span>`)}
  </div>`;function at({table:s,verdict:t,suspense:e,fine:r,children:o}){let{kind:i,seat:p,sheriff:c,arrived:l,seized:u,bagged:d,paid:m,opened:$}=t,[h,g]=e?["sly","stern"]:Yt[i],k=$?r:a("Bribe: {count}",{count:m});return n`
    <div class=${b("sh-scene",e?"suspense":["settled",i].join(" "))}
      style=${{"--cards":t.declared.length}}>
      <${es} table=${s} seat=${p} mood=${h} liar=${!e&&i==="caught"} />
      <${es} table=${s} seat=${c} mood=${g} sheriff />
      <div class="sh-headline">
        <${Ss} table=${s} declared=${t.declared} bribe=${0} />
        ${!e&&n`<p class="sh-stamp">${cs(i)}</p>`}
        ${!e&&m>0&&n`<p class="sh-offer"><${f} name="coin" />${k}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${rt}ms`}}>
        <${f} name=${$&&!e?"suitcase-open":"suitcase"} />
        ${e&&n`<${f} name="glass" class="sh-glass" />`}
      </div>
      ${!e&&n`
          <${At} table=${s} pile=${[...l,...d,...u]}
            seizedFrom=${l.length+d.length} />
          ${u.length>0&&o}`}
    </div>`}function it({bubbles:s,players:t}){let e=Object.keys(s).map(Number),r={"--before":Math.min(...e),"--after":t-1-Math.max(...e)};return n`
    <div class="sh-talk" style=${r} aria-hidden="true">
      ${e.map(o=>n`
          <p class="sh-bubble" key=${`${o} ${s[o]}`} data-speaker=${o}>
            <${_} seat=${o} mood="sly" /><span dir="auto">${s[o]}</span>
          </p>`)}
    </div>`}function Ls({say:s,words:t,keys:e}){return s?n`
    <div class="sh-phrases" role="group" aria-label=${a("Say something")}>
      ${e.map(r=>n`<button type="button" key=${r} onClick=${()=>s(r)}>${t[r]}</button>`)}
    </div>`:null}var Et=["apple","cheese","bread","chicken","straw","pelt","silk","pepper"];function A(s,t,e={}){let r=c=>!!s.goods[c].price,o=st(s.goods,{names:t,plurals:e,drawn:Et,isContraband:r}),i=c=>({...o(c),price:s.goods[c].price??0});function p(c){let{good:l,needs:u,points:d}=s.bonuses[c];return{key:c,good:i(l),needs:u,points:d}}return{good:i,bonus:p}}var Ns=(s,t,e)=>t.reduce((r,o)=>r+s.good(o)[e],0);var ps=({name:s,price:t,value:e})=>t?a("{good}, contraband, sells for {coins}",{good:s,coins:z(t)}):a("{good}, legal, {points}",{good:s,points:T(e)}),K=({good:s,priced:t,...e})=>n`
  <${Zs} good=${s} label=${ps(s)} ...${e}>
    <${j} good=${s} />
    ${t&&n`<${Y} picture="coin" count=${s.price} />`}
  <//>`,Ws=({good:s,needs:t,points:e})=>a("Bonus card: {points} for the first to {goods}",{points:T(e),goods:Rs(s,t)}),us=({bonus:s,winner:t=null})=>n`
  <span class="sh-bonus" aria-hidden="true">
    <span class="sh-count">${C(s.needs)}<${q} good=${s.good} /></span>
    <b>${ks(s.points)}${t!==null&&n`<${_} seat=${t} mood="glad" />`}</b>
  </span>`;function ct({table:{snapshot:s,cards:t,explain:e}}){let{view:r}=s,{rounds:o}=s.board,i=r.players.flatMap((l,u)=>l.bonuses.map(d=>({key:d,seat:u}))),p=[...r.bonuses.map(l=>({key:l,seat:null})),...i];p.sort((l,u)=>l.key.localeCompare(u.key));let c=p.map(({key:l,seat:u})=>{let d=Ws(t.bonus(l));return n`
      <button type="button" key=${l} class=${b("sh-bonus-button",u!==null&&"won")}
        aria-label=${u===null?d:a("{bonus}. Won by {name}",{bonus:d,name:s.names[u]})}
        onClick=${()=>e(l)}>
        <${us} bonus=${t.bonus(l)} winner=${u} />
      </button>`});return n`
    <div class=${b("sh-top",p.length>4&&"full")}>
      <p class="sh-round" data-focus="round">
        <span>${r.round===o?a("Last round"):a("Round")}</span>
        <b>${vs(r.round,o)}</b>
      </p>
      <div class="sh-bonuses" data-focus="bonuses" role="group"
        aria-label=${a("Bonus cards")}>${c}</div>
      <p class="sh-round sh-deck"><span>${a("Deck")}</span><b>${C(r.deck_size)}</b></p>
    </div>`}function Ft(s){let[t,e]=[Math.min(0,...s),Math.max(19,...s)+1],r=(e-t)/8,o=10**Math.floor(Math.log10(r)),i=o*([1,2,5].find(c=>c*o>=r)??10),p=Math.floor(t/i);return Array.from({length:Math.ceil(e/i)-p+1},(c,l)=>(p+l)*i)}function Is({scores:s}){let t=Ft(s),e=o=>(o-t[0])/(t[t.length-1]-t[0]),r=s.map((o,i)=>{let p=s.slice(0,i).filter(c=>c===o).length;return n`
      <span class="sh-marker" key=${i} style=${{"--along":e(o),"--beneath":p}}>
        <${_} seat=${i} />
      </span>`});return n`
    <div class="sh-track" aria-hidden="true">
      ${t.map(o=>n`<span class="sh-milestone" key=${`at ${o}`} style=${{"--along":e(o)}}>${C(o)}</span>`)}
      ${r}
    </div>`}function lt({table:s,seat:t,offer:e}){let{snapshot:r,cards:o,draftKey:i,suggestion:p,play:c,busy:l}=s,u=r.view.players[t].bag??[],d=[...u,...e.from_hand],m=s.focus?[]:[...u.keys()],[$,h]=ws(`${i}:sale:${r.view.round}`,m),[g,k]=N(!1),v=$.map(X=>d[X]),y=p?.type==="sell"?ts(p.cards):null,V=$s(d,y??[],$),R=M(u,v),w={goods:x(o,R),points:T(Ns(o,R,"value"))},D=e.last_chance&&R.length>0,hs=()=>c({type:"sell",cards:ms(v)}),gs=(X,bs,L,ys)=>ys.length>0&&n`<div class=${b("sh-cards",d.length>5&&"many")} role="group" aria-label=${bs}>
      <p class="sh-shelf-title"><${f} name=${X} />${bs}</p>
      ${ys.map((W,S)=>n`
          <${K} key=${S} good=${o.good(W)} priced chosen=${$.includes(L+S)}
            suggested=${V.includes(L+S)} onTap=${()=>h(_s($,L+S))} />`)}
    </div>`,Q=a("Contraband that is still in your bag at the end costs its value in points.");return e.last_chance&&(Q=a("This is your last chance to sell.")),D&&(Q=a("Last chance! Keeping {goods} will cost you {points}.",w)),n`
    <div class=${b("sh-caption",u.length>0&&"optional")}>
      <p>${d.length?a("The ticked cards are for sale. Tap one to change that."):a("You have no contraband, but no one else knows that.")}</p>
    </div>
    <div class="sh-stall" data-focus="market">
      ${gs("bag",a("Bag"),0,u)}${gs("hand",a("Hand"),u.length,e.from_hand)}
    </div>
    ${u.length>0&&n`<p class=${b("notice",D&&"bad")}>${Q}</p>`}
    <div class="sh-actions">
      <button type="button" class=${b("button sh-go",y&&G(v,y)&&"suggested")} data-action="sell"
        aria-disabled=${l} onClick=${()=>l||(D?k(!0):hs())}>
        ${v.length?a("Sell for {coins}",{coins:z(Ns(o,v,"price"))}):a("Sell nothing")}
      </button>
    </div>
    ${g&&n`<${qs} title=${a("This is your last chance to sell.")} action=${a("Keep it anyway")}
        onConfirm=${hs} onClose=${()=>k(!1)}>
        <p>${a("You will not be at the black market again. Keeping {goods} will cost you {points}.",w)}</p>
      <//>`}`}var Vt=5;function dt({cards:s,slots:t,legal:e,suggested:r,onClaim:o}){let[i,p]=N(null);function c(d){e.length>Vt?p(d):o(d.place,e[(e.indexOf(d.claim)+1)%e.length])}function l(d,m){p(null),o(d.place,m)}let u=t.map(d=>{let m={card:s.good(d.card).name,claim:s.good(d.claim).name},$=d.lie?a("{card}, declared as {claim}: a lie. Change it",m):a("{card}, declared as {claim}. Change it",m),h=r[d.place]??d.claim,g=h===d.claim?null:s.good(h);return n`
      <button type="button" key=${d.place} class=${b("sh-claim",d.lie&&"lie",g&&"suggested")}
        aria-label=${g?`${$}. ${a("Suggested")}: ${g.name}`:$}
        data-claim=${d.claim} onClick=${()=>c(d)}>
        <${q} key=${d.claim} good=${s.good(d.claim)} />
        <span class="sh-claim-note">
          ${d.lie?n`<${q} good=${s.good(d.card)} />${a("lie")}`:n`<${P} name="check" />`}
        </span>
        ${g&&n`<${is}><${q} good=${g} /><//>`}
      </button>`});return n`
    <div class=${b("sh-claims",t.length>3&&"full")} data-focus="claims" role="group"
      aria-label=${a("You say")}>
      ${t.length>0?n`<p class="sh-claims-title"><b>${a("You say")}</b><span>${a("tap to change")}</span></p>${u}`:n`<p class="sh-claims-empty">${a("Then say what is inside. You may lie!")}</p>`}
    </div>
    ${i&&n`<${Cs} title=${a("You say")} onClose=${()=>p(null)}>
        <div class="sh-cards">
          ${e.map(d=>n`<${K} good=${s.good(d)} suggested=${r[i.place]===d} onTap=${()=>l(i,d)} />`)}
        </div>
      <//>`}`}function pt({bribe:s,most:t,suggested:e,onChange:r}){let o=c=>r(Number(c.currentTarget.value)),i=c=>c?a("Bribe: {count}",{count:c}):a("No bribe"),p=[...Array(t+1).keys()];return n`
    <label class="sh-bribe">
      <${f} name="coin" />
      <select class=${b(e!==null&&"suggested")} aria-label=${a("Bribe, paid only if you pass")} value=${s} onChange=${o}>
        ${p.map(c=>n`<option value=${c}>${i(c)}</option>`)}
      </select>
      ${e!==null&&n`<${is}>${i(e)}<//>`}
    </label>`}var ut={hand:[],packed:[],claims:{},bribe:0};function mt(s,t){if(G(s.hand,t))return s;let e={...s,hand:t,packed:[],claims:{}};for(let r of s.packed){let o=t.findIndex((i,p)=>i===s.hand[r]&&!e.packed.includes(p));o<0||(e.packed.push(o),r in s.claims&&(e.claims[o]=s.claims[r]))}return e}function $t(s,{packed:t,claims:e},r){let o=d=>r.includes(d),i=t.map(d=>s[d]),p=Xs(i,s,r),c=t.map(d=>e[d]??(o(s[d])?s[d]:p)),l=M(c,i),u=t.map((d,m)=>{let $=c[m]===i[m]?-1:l.indexOf(c[m]);return $>=0&&l.splice($,1),{place:d,card:i[m],claim:c[m],lie:$>=0}});return{inside:i,said:c,slots:u}}function ft(s,t,e){let r=t.map(p=>s[p]),o=as(r,e),i=M(e,r);return Object.fromEntries(t.map((p,c)=>[p,o.includes(c)?r[c]:String(i.shift())]))}function Dt({name:s,value:t,price:e},r){let o={good:s,points:T(t),coins:z(e)};return e?r.market_ahead?a("{good}: smuggle it in, then sell for {coins}.",o):a("No market is left for you: smuggled {good} will cost you {points}.",o):a("{good}: legal. {points} in your warehouse.",o)}function Ht({snapshot:{view:s},draftKey:t},e,r){let o=s.merchant===e?s.suitcase:null,i=[...s.players[e].hand??[],...o??[]].sort(),[p,c]=ws(`${t}:packing:${s.round}`,ut),l=mt(p,i),u=o?$s(i,o,l.packed):l.packed,d={...l,hand:i,packed:u,bribe:Math.min(l.bribe,r.most_bribe)};return{hand:i,loaded:o!==null,draft:d,save:c}}function Gt(s,{hand:t,packed:e,bribe:r},{inside:o,said:i}){let p={cards:[],claims:{},bribe:null,agreed:!1};if(s?.type==="load"){let u=ts(s.cards);return{...p,cards:$s(t,u,e),agreed:G(o,u)}}if(s?.type!=="declare")return p;let[c,l]=[ts(s.goods),Number(s.bribe??0)];return{...p,claims:G(i,c)?{}:ft(t,e,c),bribe:l===r?null:l,agreed:G(i,c)&&l===r}}function ht({table:s,seat:t,limits:e}){let{snapshot:r,cards:o,suggestion:i,play:p,explain:c}=s,{hand:l,loaded:u,draft:d,save:m}=Ht(s,t,e),$=Js(s),h=s.busy||$.sending,[g,k]=N(null),v=$t(l,d,e.legal),{inside:y,said:V,slots:R}=v,w=Gt(i,d,v),D=r.view.merchant===t;function hs(W){let S=_s(d.packed,W);if(k(o.good(l[W])),u)return ss(a("The suitcase is shut. Take your move back to pack it again."));if(S.length>e.most)return ss(e.too_full);let{[W]:js,...Mt}=d.claims;rs("tap"),m({...d,packed:S,claims:Mt})}function gs(){let W={type:"load",cards:ms(y)},S=d.bribe?{bribe:d.bribe}:{},js={type:"declare",goods:ms(V),...S};h||(y.length?D?u?p(js):$.send([W,js]):ss(a("Your suitcase is ready. Send it when you reach the gate.")):ss(e.empty))}let Q=a("Declare {goods}",{goods:x(o,[...V].sort())});y.length?D||(Q=a("Ready for your turn")):Q=a("Choose your cards");let X=a("Pack while you wait: tap up to {most}.",{most:e.most});u?X=a("The suitcase is shut. Now say what is inside."):D&&(X=a("Tap the cards to pack: up to {most}.",{most:e.most}));let bs=e.market_ahead?null:y.map(o.good).find(W=>W.price),L=g?.price?g:bs??g,ys=L?.price&&!e.market_ahead;return n`
    <div class="sh-caption">
      <p class=${b("grow",ys&&"warning")} aria-live="polite">
        ${L?Dt(L,e):X}
      </p>
      ${L&&n`<${Gs} icon="info" label=${a("About {good}",{good:L.name})}
          onClick=${()=>c(L.key)} />`}
    </div>
    <div class=${b("sh-cards",l.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${a("Your hand")}>
      ${l.map((W,S)=>n`
          <${K} key=${S} good=${o.good(W)} chosen=${d.packed.includes(S)}
            suggested=${w.cards.includes(S)} onTap=${()=>hs(S)} />`)}
    </div>
    <${dt} cards=${o} slots=${R} legal=${e.legal} suggested=${w.claims}
      onClaim=${(W,S)=>m({...d,claims:{...d.claims,[W]:S}})} />
    <div class="sh-actions">
      ${r.rules.options.max_bribe>0&&n`<${pt} bribe=${d.bribe} most=${e.most_bribe} suggested=${w.bribe}
          onChange=${W=>m({...d,bribe:W})} />`}
      <button type="button" class=${b("button sh-go",w.agreed&&"suggested")}
        data-action="declare" aria-disabled=${h||!D||!y.length} onClick=${gs}>
        ${Q}
      </button>
    </div>`}function E(s){let{seat:t,sheriff:e,declared:r,arrived:o,seized:i=[],bagged:p=0}=s,c=s.type==="inspected";return{...nt(r,o,c,p),opened:c,seat:t,sheriff:e,declared:r,arrived:o,seized:i,bagged:s.contraband??Array(p).fill(null),paid:c?s.fine:s.bribe}}var U=s=>s.filter(B).map(E);function Ts(s,{board:t,rules:e}){let r=s.filter(i=>t.unscored.includes(i));return[{place:"seized",pile:M(s,r)},{place:e.options.seized_contraband==="penalty"?"bag":"gone",pile:r}].filter(({pile:i})=>i.length>0)}function Ys({view:s,names:t,seat:e},r){let o=e!==null&&s.to_move.includes(e),i=r&&!r.suspense&&r.events.find(B);if(i&&!o&&s.step==="load")return Ps(E(i),t);let p={name:t[s.merchant??s.sheriff],sheriff:t[s.sheriff],names:s.to_move.map(c=>t[c])};switch(s.step){case"market":return o?a("Your turn: sell on the black market."):a("Black market: waiting for {names}.",p);case"load":return o?a("Your turn: pack your suitcase."):a("{name} is packing a suitcase.",p);case"declare":return o?a("Your turn: declare your goods."):a("{name} is about to declare.",p);case"judge":return o?a("Your turn: is {name} lying?",p):e===s.merchant?a("Will {sheriff} open your suitcase?",p):a("Will {sheriff} believe {name}?",p);case"round_over":return a("The end of round {round}.",{round:s.round});default:return a("The game is over.")}}var Bs=()=>({trust_me:a("Would I lie to you?"),dare_you:a("Open it. I dare you!"),for_granny:a("It's for my granny!"),are_you_sure:a("Sure about that?"),smells:a("I smell pepper…"),look_at_me:a("Look me in the eye."),open_it:a("Open it!"),honest_face:a("Such an honest face!"),knew_it:a("I knew it!"),not_mine:a("That isn't mine!"),told_you:a("Told you so!"),remember:a("I'll remember this.")});function As(s,t){return s.step!=="judge"?t===s.sheriff?["knew_it","remember","smells"]:["not_mine","told_you","remember"]:t===s.sheriff?["are_you_sure","look_at_me","smells"]:t===s.merchant?["trust_me","dare_you","for_granny"]:["open_it","honest_face","smells"]}function gt({table:{snapshot:s,cards:t,explain:e},seat:r}){let o=s.view.players[r].hand??[];return n`
    <div class=${b("sh-cards",o.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${a("Your hand")}>
      ${o.map(i=>n`<${K} good=${t.good(i)} onTap=${()=>e(i)} />`)}
    </div>`}function qt({table:s,seat:t}){let{snapshot:e,cards:r,events:o,suggestion:i,play:p,busy:c}=s,{view:l,names:u,board:d}=e,m=l.step==="judge"?l.merchant:null,$=m!==null&&e.decision!==null&&!c,h=(y,V,R,w)=>n`
    <button type="button" class=${b("button sh-choice",y,i?.type===y&&"suggested")}
      data-action=${y} aria-disabled=${!$}
      onClick=${()=>m===null?ss(Ys(e,s.scene)):$&&p({type:y})}>
      <${f} name=${V} />
      <span><b>${R}</b>${m!==null&&n` <small>${w}</small>`}</span>
      ${i?.type===y&&n`<${is} />`}
    </button>`,g=ls(U(o),m??t),k=l.bribe?a("and take {coins}",{coins:z(l.bribe)}):a("unopened"),v=a("if true, pay {coins}",{coins:z(d.fine_if_true)});return n`
    <div class="sh-caption">
      ${m===null?n`<p>${a("You are the sheriff. Catch the liars!")}</p>`:n`<p>
              <span class="sr-only">${u[m]}: </span><q>${x(r,l.declared)}</q>
              ${g.suitcases.length>0&&n` <span class="sh-record"><${_} seat=${m} />${ds(g)}</span>`}
            </p>`}
    </div>
    <${gt} table=${s} seat=${t} />
    <${Ls} say=${s.say} words=${Bs()} keys=${As(s.snapshot.view,t)} />
    <div class="sh-actions" data-focus="choices">
      ${h("pass","door",a("Let pass"),k)}${h("inspect","glass",a("Inspect"),v)}
    </div>`}function Kt({table:s,seat:t}){let{bag:e,score:r}=s.snapshot.view.players[t];return n`
    <div class="sh-caption optional"><p>${a("Your hand. Tap a card to read about it.")}</p></div>
    <${gt} table=${s} seat=${t} />
    <${Ls} say=${s.say} words=${Bs()} keys=${As(s.snapshot.view,t)} />
    <p class="sh-own-bag" data-focus="bag">
      <${f} name="bag" />
      ${e?.length?n`<span class="grow">${a("In your bag: {goods}",{goods:x(s.cards,e)})}</span>
              <span class="chip">${a("With the bag: {score}",{score:r??0})}</span>`:a("Your bag is empty.")}
    </p>`}function bt({table:s,seat:t}){let{view:e,board:r}=s.snapshot,o={table:s,seat:t,key:e.round},i=n`<${Kt} ...${o} />`;return r.market?i=n`<${lt} ...${o} offer=${r.market} />`:r.packing?i=n`<${ht} ...${o} limits=${r.packing} />`:t===e.sheriff&&e.step!=="over"&&(i=n`<${qt} ...${o} />`),n`
    <section class=${b("dock sh-dock",e.to_move.includes(t)&&"moving")}
      aria-label=${a("Your cards and choices")}>${i}</section>`}function Ut({table:{snapshot:s,cards:t},seized:e}){let r=s.board.flat_seizure,o=l=>t.good(l).price?r:t.good(l).value,i=T(e.reduce((l,u)=>l+o(u),0)),p={seized:r?a("the sheriff scores {points}",{points:i}):a("to the seized pile"),bag:a("to the sheriff's bag"),gone:a("out of the game")},c=Ts(e,s);return n`
    <ul class="sh-seizures">
      ${c.map(({place:l,pile:u})=>n`
          <li data-place=${l}>
            ${c.length>1?n`<${I} cards=${t} pile=${u} />`:n`<${f} name="seized" />`}
            <span class="sr-only">${x(t,u)}: </span>${p[l]}
          </li>`)}
    </ul>`}function yt({table:s,event:t,suspense:e}){let r=E(t),o=a("Fine: {count}",{count:r.paid});return n`
    <${at} table=${s} verdict=${r} suspense=${e} fine=${o}>
      <${Ut} table=${s} seized=${r.seized} />
    <//>`}var Jt=["sold","loaded","declared","passed","inspected"],Qt=s=>s.some(B),Ms=s=>s.filter(({type:t})=>Jt.includes(t)).at(-1);function kt({scene:s,events:t,mode:e,focus:r,remark:o}){let i=s?.events.filter(l=>B(l)||l.type==="round_began"),p=Ms(t),c=p&&B(p)?p:null;return r==="verdict"&&c?c:i?.at(-1)??(e==="replay"&&!o?c:null)}function Xt({events:s,snapshot:t}){let e=s.filter(B).at(-1);return e?a("Just now: {verdict}",{verdict:Ps(E(e),t.names)}):a("Get your goods past the sheriff. Lie if you dare!")}var Zt=({table:s})=>n`
  <div class="sh-scene night">
    <${f} name="lantern" class="sh-lantern" />
    <p class="sh-banner">
      <b>${a("Black market")}</b>
      <span>${a("Merchants sell their contraband while the sheriff sleeps.")}</span>
    </p>
    <div class="sh-crowd">
      ${s.snapshot.view.to_move.map(t=>n`<${O} key=${t} seat=${t} mood="sly" />`)}
    </div>
  </div>`;function se({table:s,merchant:t}){let{step:e,sheriff:r,suitcase:o,suitcase_size:i,declared:p,bribe:c}=s.snapshot.view,l=e==="judge";return n`
    <div class="sh-scene arriving">
      <${es} table=${s} seat=${t} mood=${l?"sly":"calm"} />
      <${es} table=${s} seat=${r} mood=${l?"stern":"calm"} sheriff />
      <div class="sh-headline">
        ${l?n`<${Ss} table=${s} declared=${p} bribe=${c} />`:n`<p class="sh-banner reminder"><span>${Xt(s)}</span></p>`}
      </div>
      <div class=${b("sh-luggage",!i&&"packing")}>
        <${f} name=${i?"suitcase":"suitcase-open"} />
        ${i>0&&n`<b class="sh-tag" aria-hidden="true">${C(i)}</b>
            <span class="sr-only">${Z("{count} card in the suitcase","{count} cards in the suitcase",i)}</span>`}
      </div>
      ${o&&n`<p class="sh-xray">
          <${P} name="eye" /><${I} cards=${s.cards} pile=${o} />
          <span class="sr-only">${a("Really inside: {goods}",{goods:x(s.cards,o)})}</span>
        </p>`}
    </div>`}function te({table:s,moment:t,suspense:e}){let{view:r}=s.snapshot;return t&&B(t)?n`<${yt} key=${t} table=${s} event=${t} suspense=${e} />`:t?n`<${et} table=${s} event=${t} />`:r.step==="market"?n`<${Zt} table=${s} />`:r.merchant!==null?n`<${se} key=${r.merchant} table=${s} merchant=${r.merchant} />`:n`<${ot} table=${s} />`}function vt({table:s}){let{snapshot:t,events:e,scene:r}=s,o=kt(s),[i,p]=N(void 0),c=t.view.step==="judge"&&t.seat===t.view.sheriff,l=o||c?void 0:e.filter(B).at(-1),u=l&&i===Ms(e)?l:null;return n`
    <section class=${b("sh-gate",(o||u)&&"staging",l&&"recallable")}
      data-focus="gate verdict" aria-label=${a("The city gate")}>
      <div class="sh-backdrop">
        <${te} table=${s} moment=${o??u} suspense=${!!(o&&r?.suspense)} />
        ${l&&n`<button type="button" class="sh-again" aria-label=${a("See the last suitcase again")}
            aria-pressed=${u!==null} onClick=${()=>p(u?void 0:Ms(e))}>
            <${P} name=${u?"close":"again"} />
          </button>`}
      </div>
    </section>`}function Es({value:s,table:{events:t,fresh:e},by:r}){let o=os({value:s,latest:t.at(-1),change:0}),i=o.current;if(s!==i.value||t.at(-1)!==i.latest){let c=e.length>0&&t.at(-1-e.length)===i.latest,l=c&&e.some(({type:d})=>r.includes(d)),u=c&&s===i.value?i.change:0;o.current={value:s,latest:t.at(-1),change:l?s-i.value:u}}let{change:p}=o.current;return n`
    <span class="sh-changing">
      ${C(s)}
      ${p!==0&&n`<i key=${s} class=${b("sh-change",p<0&&"loss")} data-change=${ks(p)} />`}
    </span>`}function fs({table:s,picture:t,title:e,pile:r,size:o=r?.length??0,note:i,label:p,Face:c=j}){let l=H(r??[]).map(([u,d])=>{let m=s.cards.good(u);return n`
      <button type="button" class="sh-card-button" onClick=${()=>s.explain(u)}
        aria-label=${`${C(d)} × ${p(m)}`}>
        <${c} good=${m} /><b class="sh-copies" aria-hidden="true">×${C(d)}</b>
      </button>`});return n`
    <section class="sh-pile">
      <h3>
        <${f} name=${t} />${e}
        <span class="muted">${Z("{count} card","{count} cards",o)}</span>
      </h3>
      ${l.length>0&&n`<div class="sh-cards">${l}</div>`}
      ${l.length>0&&i&&n`<p class="muted">${i}</p>`}
    </section>`}function Fs({cards:s,verdicts:t}){let e=t.map(({kind:r,declared:o,arrived:i,seized:p,bagged:c})=>{let l=[...i,...p,...c.filter(m=>m!==null)],u=o.length-l.length,d=[x(s,l),u&&a("Cards in the bag: {count}",{count:u})];return n`
      <tr>
        <td><${I} cards=${s} pile=${o} /><span class="sr-only">${x(s,o)}</span></td>
        <td>
          <span aria-hidden="true">
            <${I} cards=${s} pile=${l} />${u>0&&n`<${Y} picture="mask" count=${u} />`}
          </span>
          <span class="sr-only">${d.filter(Boolean).join(". ")}</span>
        </td>
        <td><span class="sh-badge ${r}">${cs(r)}</span></td>
      </tr>`});return n`
    <table class="sh-suitcases">
      <thead><tr><th>${a("Declared")}</th><th>${a("Carried")}</th><th>${a("At the gate")}</th></tr></thead>
      <tbody>${e}</tbody>
    </table>`}function ee({snapshot:{names:s,rules:t,card_names:e,board:r},events:o}){let i=U(o),p=A(t,e,r.plurals),c=s.map((u,d)=>{let m=i.filter(h=>h.sheriff===d&&h.opened),$=m.filter(h=>h.lied).length;return{name:u,seat:d,opened:m.length,catches:$,...ls(i,d)}});function l(u,d,m){let $=Math.max(...c.map(m)),h=c.filter(g=>m(g)===$).map(({name:g})=>g);return $===0||h.length===c.length?null:n`<li><${f} name=${u} /><b>${d}</b>${xs(h)}</li>`}return n`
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
              <${_} seat=${u.seat} mood=${u.lies?"sly":"calm"} />
              <span class="grow">
                <bdi class="sh-name">${u.name}</bdi>
                <span class="muted">${ds(u)}</span>
                ${u.opened>0&&n`<span class="muted">
                    ${a("Right as sheriff: {share}",{share:vs(u.catches,u.opened)})}
                  </span>`}
              </span>
              <${P} name="plus" />
            </summary>
            <${Fs} cards=${p} verdicts=${u.suitcases} />
          </details>`)}
    </section>`}function xt({table:s,seat:t,onClose:e}){let{snapshot:r,cards:o,events:i,explain:p}=s,c=r.view.players[t],l=r.board.flat_seizure,u=ls(U(i),t);return n`
    <${Cs} title=${r.names[t]} onClose=${e}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${_} seat=${t} sheriff=${t===r.view.sheriff} />
          <span class="chip">${T(c.board_score)}</span>
          ${c.score!==null&&c.score!==c.board_score&&n`<span class="chip">${a("With the bag: {score}",{score:c.score})}</span>`}
          <span class="chip"><${f} name="coin" />${z(c.coins)}</span>
          ${c.debt>0&&n`<span class="chip bad">${a("Debt: {count}",{count:c.debt})}</span>`}
        </div>
        <${fs} table=${s} label=${ps} picture="warehouse" title=${a("Warehouse")} pile=${c.warehouse} />
        <${fs} table=${s} label=${ps} picture="seized" title=${a("Seized pile")} pile=${c.seized}
          note=${l?a("Here each contraband card scores {points}.",{points:T(l)}):""} />
        <${fs} table=${s} label=${ps} picture="bag" title=${a("Bag")} pile=${c.bag} size=${c.bag_size} />
        <${fs} table=${s} label=${ps} picture="hand" title=${a("Hand")} pile=${c.hand} size=${c.hand_size} />
        <p class="muted">${a("Cards left in the deck: {count}",{count:r.view.deck_size})}</p>
        ${c.bonuses.length>0&&n`<section class="sh-pile">
            <h3><${f} name="bonus" />${a("Bonus cards")}</h3>
            ${c.bonuses.map(d=>n`
                <button type="button" class="sh-bonus-button" aria-label=${Ws(o.bonus(d))}
                  onClick=${()=>p(d)}><${us} bonus=${o.bonus(d)} /></button>`)}
          </section>`}
        ${u.suitcases.length>0&&n`<section class="sh-pile">
            <h3><${f} name="suitcase" />${ds(u)}</h3>
            <${Fs} cards=${o} verdicts=${u.suitcases} />
          </section>`}
      </div>
    <//>`}var wt=["sold","passed","inspected","round_began","game_ended"];function oe({snapshot:s,cards:t},e,r,o){let i=s.names[r];return[o?a("Sheriff {name}",{name:i}):i,s.seats[r].away&&a("Away"),T(e.board_score),z(e.coins),e.debt&&a("Debt: {count}",{count:e.debt}),e.bag_size&&a("Cards in the bag: {count}",{count:e.bag_size}),e.warehouse.length&&a("Warehouse: {goods}",{goods:x(t,e.warehouse)})].filter(Boolean).join(". ")}var ne=({kind:s})=>n`
  <span class="sh-badge ${s}">
    ${s==="smuggled"||s==="fooled"?n`<${f} name="mask" />`:n`<${P} name=${s==="caught"?"close":"check"} />`}<span>${cs(s)}</span>
  </span>`;function re({table:s,seat:t,verdict:e,onOpen:r}){let{snapshot:o,cards:i}=s,{view:p}=o,{away:c}=o.seats[t],l=p.players[t],u=t===p.sheriff,d=e?.kind==="caught";return n`
    <li class=${b("sh-player",p.to_move.includes(t)&&"moving",t===o.seat&&"own",c&&"away")}
      data-seat=${t} style=${{"--seat":ns(t)}}>
      <button type="button" class="sh-tile" onClick=${r}>
        <span class="sr-only">${oe(s,l,t,u)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${_} seat=${t} sheriff=${u} mood=${d?"shocked":"calm"} />
          <bdi class="sh-name">${t===o.seat?a("You"):o.names[t]}</bdi>
          <b class="sh-score"><${Es} value=${l.board_score} table=${s} by=${wt} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${f} name="coin" /><${Es} value=${l.coins} table=${s} by=${wt} /></span>
          ${l.bag_size>0&&n`<${Y} picture="bag" count=${l.bag_size} />`}
          ${l.debt>0&&n`<${Y} picture="debt" count=${l.debt} />`}
          ${l.seized.length>0&&n`<${Y} picture="seized" count=${l.seized.length} />`}
          ${c&&n`<span class="sh-away">${a("Away")}</span>`}
        </span>
        <span class="sh-shelf">
          ${l.warehouse.length?n`<${I} cards=${i} pile=${l.warehouse} />`:n`<${f} name="warehouse" />`}
        </span>
      </button>
      ${e&&n`<${ne} kind=${e.kind} />`}
      ${u&&n`<span class="sh-badge sheriff" aria-hidden="true">${a("Sheriff")}</span>`}
    </li>`}function Ct({table:s}){let{events:t}=s,{view:e}=s.snapshot,[r,o]=N(null),i=t.map(c=>c.type).lastIndexOf("round_began"),p=U(t.slice(i));return n`
    <ul class="sh-players" data-focus="players scores" aria-label=${a("Players")}>
      ${e.players.map((c,l)=>n`
          <${re} key=${l} table=${s} seat=${l} onOpen=${()=>o(l)}
            verdict=${p.find(u=>u.seat===l)} />`)}
    </ul>
    ${r!==null&&n`<${xt} table=${s} seat=${r} onClose=${()=>o(null)} />`}`}function _t({table:{snapshot:s,cards:t},piles:e}){let r=({picture:o,title:i,pile:p})=>p?.length?n`<span class="sh-secret">
          <${f} name=${o} /><${I} cards=${t} pile=${p} />
          <span class="sr-only">${i}: ${x(t,p)}</span>
        </span>`:null;return n`
    <ul class="sh-secrets" aria-label=${a("Everyone's secrets")}>
      ${e.map((o,i)=>n`
          <li>
            <${_} seat=${i} /><bdi class="sh-name">${s.names[i]}</bdi>
            ${o.map(r)}
          </li>`)}
    </ul>`}function St({table:s,seat:t,title:e,pile:r,options:o,played:i,better:p}){let c=m=>n`
    ${i.includes(m)&&n`<span class="sh-badge played">${a("Played")}</span>`}
    ${p.includes(m)&&n`<span class="sh-badge better">${a("Better")}</span>`}`,l=r.map((m,$)=>{let h=s.cards.good(m);return n`
      <li data-good=${m} class=${b(p.includes($)&&"better")}>
        <${j} good=${h} /><span class="sr-only">${h.name}</span>${c($)}
      </li>`}),u=o?.map(({type:m,picture:$,words:h},g)=>n`
      <li class=${b("sh-option",p.includes(g)&&"better")} data-verdict=${m}>
        <b><${f} name=${$} />${h}</b>${c(g)}
      </li>`),d=t===s.snapshot.view.sheriff;return n`
    <section class="sh-remarked" data-seat=${t} aria-label=${e}>
      <p><${_} seat=${t} sheriff=${d} />${e}</p>
      <ul class="sh-cards">${u??l}</ul>
    </section>`}function Pt({table:s}){let t=s.snapshot.view.players.map(({hand:e,bag:r})=>[{picture:"hand",title:a("Hand"),pile:e},{picture:"bag",title:a("Bag"),pile:r}]);return n`<${_t} table=${s} piles=${t} />`}function ae({snapshot:{view:s,names:t},cards:e},{seat:r,move:o,better:i}){let{hand:p,bag:c}=s.players[r],l={name:t[r]},u=h=>ts(h.cards??h.goods??{}),d=(h,g)=>({title:h,pile:g,named:k=>as(g,u(k))});if(o.type==="load")return d(a("What {name} could pack",l),p??[]);let m=[...u(o),...M(u(i),u(o))].sort();if(o.type==="sell")return d(a("What {name} could sell",l),[...c??[],...M(m,c??[])]);if(o.type==="declare")return d(a("What {name} could declare",l),m);let $={name:t[s.merchant??r],goods:x(e,s.declared)};return d(a("{name}: “{goods}”",$),[])}function Wt({table:s,remark:t}){let{title:e,pile:r,named:o}=ae(s,t),i=s.snapshot.view.step==="judge",p=[{type:"pass",picture:"door",words:a("Let pass")},{type:"inspect",picture:"glass",words:a("Inspect")}],c=l=>i?[+(l.type==="inspect")]:o(l);return n`<${St} table=${s} seat=${t.seat} title=${e} pile=${r}
    options=${i?p:null} played=${c(t.move)} better=${c(t.better)} />`}var ie=6,F=s=>`.sh-player[data-seat="${s}"]`,zs=s=>Array(Math.min(s,ie)).fill("coin"),It=s=>[{translate:s,scale:1,opacity:1},{scale:2,opacity:1,offset:1/3},{translate:s,scale:0,rotate:"1turn",opacity:0}];function J(s,t,e,r,o=0,i=void 0){let[p,c]=[e,r].map(d=>s.querySelector(d)?.getBoundingClientRect()),l=2*Number.parseFloat(getComputedStyle(s).fontSize),u=t.map(d=>n`<${f} name=${d} class="sh-flyer" />`);Ks(u,p,c,{size:l,duration:700,delay:o,path:i})}var Os=".sh-luggage",Tt=".sh-gate";function ce(s,t,{cards:e,snapshot:r}){let{kind:o,seat:i,sheriff:p,arrived:c,seized:l,bagged:u,paid:d}=E(t),m=g=>g.map(k=>e.good(k).picture),[$,h]=o==="honest"?[p,i]:[i,p];rs(o==="caught"?"bad":o==="passed"?"tap":"good"),J(s,[...m(c),...u.map(()=>"mask")],Os,F(i),800);for(let{place:g,pile:k}of Ts(l,r))if(g==="gone")J(s,m(k),Os,Os,1200,It);else{let v=`${F(p)} .sh-purse [data-picture="${g}"]`,y=s.querySelector(v)?.getBoundingClientRect().width;J(s,m(k),Os,y?v:F(p),1200)}J(s,zs(d),F($),F(h),400)}function Bt(s,t,e){if(B(t)&&ce(s,t,e),t.type==="bonus_won"&&J(s,["bonus"],".sh-bonuses",F(t.seat),1600),t.type==="sold"&&t.coins&&(rs("coins"),J(s,zs(t.coins),Tt,F(t.seat))),t.type==="round_began"){rs("coins");for(let r of e.snapshot.names.keys())J(s,zs(3),Tt,F(r),r*60)}}function le(s){let{snapshot:t,fresh:e,mode:r,remark:o,focus:i,suggestion:p,bubbles:c}=s,{rules:l,card_names:u,seat:d,view:m}=t,$=Hs(()=>A(l,u,t.board.plurals),[l,u]),h=i&&(p?"doing":"reading"),g={...s,cards:$},k=Object.keys(c).length>0,v=os(null);return Vs(()=>{for(let y of e)v.current&&Bt(v.current,y,g)},[e]),n`
    <div class="sh-board" data-mode=${r} data-step=${m.step} data-lesson=${h}
      data-players=${m.players.length} data-decision=${t.decision} ref=${v}>
      <${ct} table=${g} />
      <${Ct} table=${g} />
      ${k?n`<${it} bubbles=${c} players=${m.players.length} />`:n`<${Is} scores=${m.players.map(y=>y.board_score)} />`}
      <${vt} table=${g} />
      ${r==="play"&&d!==null&&n`<${bt} table=${g} seat=${d} />`}
      ${o&&n`<${Wt} table=${g} remark=${o} />`}
      ${r==="replay"&&!o&&n`<${Pt} table=${g} />`}
    </div>`}function de({card:s,picture:t,rules:e,names:r}){if(t==="badge")return n`<${O} seat=${4} mood="stern" sheriff />`;if(!s)return n`<${f} name=${t} />`;let o=Object.hasOwn(e.goods,s);return n`<${f} name=${o?A(e,r).good(s).picture:"bonus"} />`}function pe(s,t,e){let r=A(t,e),o=Object.hasOwn(t.goods,s)?n`<${j} good=${r.good(s)} />`:n`<${us} bonus=${r.bonus(s)} />`;return n`<span class="sh-specimen">${o}</span>`}function ue(s,t,e){let r=A(t,e),o=Object.keys(t.goods).map(r.good),i=o.filter(w=>!w.price),p=i.find(w=>w.key==="cheese")??i[0],c=o.filter(w=>w.price).at(-2)??o[o.length-1],{starting_coins:l,merchant_income:u,sheriff_income:d,max_bribe:m}=t.options,$=w=>n`<${f} name=${w} />`,h=w=>n`<${j} good=${w} />`,g=w=>n`<${Y} picture="coin" count=${w} />`,k=n`<${P} name="next" />`,v=n`<${O} seat=${0} mood="sly" />`,y=n`<${O} seat=${4} mood="stern" sheriff />`,V=n`
    <span class="sh-said"><${I} cards=${r} pile=${Array(3).fill(p.key)} /></span>`,R={about:[v,$("suitcase"),y],setup:[h(null),h(null),h(null),$("bag"),g(l)],round:[v,g(u),y,g(d)],market:[$("lantern"),h(c),k,g(c.price)],gate:[h(p),h(p),h(c),k,v,V],pass:[h(p),k,$("warehouse"),h(null),k,$("bag")],inspect:[n`<${O} seat=${0} mood="shocked" liar />`,$("suitcase-open"),h(c),n`<${O} seat=${4} mood="glad" sheriff />`],bribes:[v,g(m),k,y],scoring:[n`<${Is} scores=${[12,27,21]} />`],secrets:[h(null),$("bag"),$("suitcase")]};return s in R?n`<div class="sh-strip" aria-hidden="true">${R[s]}</div>`:null}export{le as Board,ee as Epilogue,de as Illustration,_ as Portrait,pe as cardPicture,Qt as lingers,Bs as phrases,ue as sectionPicture,Ys as status,Nt as suspenseMs};

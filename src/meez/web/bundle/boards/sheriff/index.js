// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{B as ks,P as I,Q as Vs,_ as xs,da as es,i as _,ia as ns,j as gs,ja as Hs,k as bs,ka as Gs,m as ys,n as r,na as qs,o as Z,oa as Ks,p as ss,q as E,r as Fs,t as vs,u as Ds,x as n,z as b}from"../../js/main.js";var Ct=["fox","owl","hare","cat","bear","lion"],St=qs(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),h=s=>n`<${St} ...${s} class=${b("sh-picture",s.class)} />`,O=({seat:s,mood:t="calm",sheriff:o,liar:a})=>n`
  <span class="sh-face">
    <${h} name=${Ct[s]} />
    <${h} name=${t} />
    ${o&&n`<${h} name="hat" class="sh-hat" />`}
    ${a&&n`<${h} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,C=s=>n`
  <span class="sh-portrait" style=${{background:es(s.seat)}}>
    <${O} ...${s} />
  </span>`;function Us({bubbles:s,players:t}){let o=Object.keys(s).map(Number),a={"--before":Math.min(...o),"--after":t-1-Math.max(...o)};return n`
    <div class="sh-talk" style=${a} aria-hidden="true">
      ${o.map(e=>n`
          <p class="sh-bubble" key=${`${e} ${s[e]}`} data-speaker=${e}>
            <${C} seat=${e} mood="sly" /><span dir="auto">${s[e]}</span>
          </p>`)}
    </div>`}function R(s){let t=new Map;for(let o of s)t.set(o,(t.get(o)??0)+1);return[...t]}var ps=s=>Object.fromEntries(R(s)),ts=s=>Object.entries(s).flatMap(([t,o])=>Array(o).fill(t));function as(s,t){let o=[...t];return[...s.keys()].filter(a=>{let e=o.indexOf(s[a]);return e>=0&&o.splice(e,1).length>0})}function us(s,t,o){let a=[...o,...[...s.keys()].filter(i=>!o.includes(i))],e=a.map(i=>s[i]);return as(e,t).map(i=>a[i])}var G=(s,t)=>s.length===t.length&&!z(s,t).length;function z(s,t){let o=as(s,t);return s.filter((a,e)=>!o.includes(e))}var ws=(s,t)=>s.includes(t)?s.filter(o=>o!==t):[...s,t];function It(s,t,o){let a=Object.keys(s),e=new Map;for(let i of a){let u=o(i),c=a.every($=>$===i||o($)!==u);if(s[i].picture?c:u===i)continue;let[l,d=""]=t[i],p=t[i].match(/[0-9۰-۹]{1,2}(?=\)?$)/),m=l+(p?.[0]??d);for(let $=2;[...e.values()].includes(m);$++)m=l+_($);e.set(i,m)}return e}function Js(s,{names:t,plurals:o,drawn:a,isContraband:e}){function i(c){let l=e(c)?"casket":"crate";return s[c].picture??(a.includes(c)?c:l)}let u=It(s,t,i);return c=>({key:c,name:t[c],plural:Object.hasOwn(o,c)?o[c]:t[c],value:s[c].value,contraband:e(c),picture:i(c),initials:u.get(c)??null})}var zs=(s,t)=>`${_(t)} ${t===1?s.name:s.plural}`,w=(s,t)=>ys(R(t).map(([o,a])=>zs(s.good(o),a)));var Pt=["apple","cheese","bread","chicken","straw","pelt","silk","pepper"];function N(s,t,o={}){let a=c=>!!s.goods[c].price,e=Js(s.goods,{names:t,plurals:o,drawn:Pt,isContraband:a}),i=c=>({...e(c),price:s.goods[c].price??0});function u(c){let{good:l,needs:d,points:p}=s.bonuses[c];return{key:c,good:i(l),needs:d,points:p}}return{good:i,bonus:u}}var js=(s,t,o)=>t.reduce((a,e)=>a+s.good(e)[o],0);var B=s=>Z("{count} coin","{count} coins",s),T=s=>Z("{count} point","{count} points",s),q=({good:s})=>n`
  <span class="sh-good" data-initials=${s.initials} aria-hidden="true">
    <${h} name=${s.picture} />
  </span>`;function j({good:s,children:t}){return s?n`
    <span class=${b("sh-card",s.contraband&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${_(s.value)}</b>
      ${s.contraband&&n`<${h} name="mask" class="sh-card-mask" />`}
      <${q} good=${s} />
      <bdi class="sh-card-name">${s.name}</bdi>
      ${t}
    </span>`:n`<span class="sh-card back"><${h} name="oak" /></span>`}var rs=({children:s})=>n`
  <span class="sh-hint-mark"><${I} name="hint" /><span class="sr-only">${r("Suggested")} </span>${s}</span>`,Qs=({good:s,label:t,onTap:o,chosen:a,suggested:e,children:i})=>n`
  <button type="button" class=${b("sh-card-button",e&&"suggested")}
    aria-label=${e?`${t}. ${r("Suggested")}`:t}
    aria-pressed=${a} data-good=${s.key} onClick=${o}>
    ${i}
    ${a&&n`<span class="sh-tick"><${I} name="check" /></span>`}
    ${e&&n`<${rs} />`}
  </button>`,W=({cards:s,pile:t})=>R(t).map(([o,a])=>n`
      <span class="sh-count" key=${o} aria-hidden="true">
        <${q} good=${s.good(o)} />${_(a)}
      </span>`),L=({picture:s,count:t})=>n`
  <span class="sh-count" data-count=${s}><${h} name=${s} />${_(t)}</span>`;var Ys=({name:s,price:t,value:o})=>t?r("{good}, contraband, sells for {coins}",{good:s,coins:B(t)}):r("{good}, legal, {points}",{good:s,points:T(o)}),K=({good:s,priced:t,...o})=>n`
  <${Qs} good=${s} label=${Ys(s)} ...${o}>
    <${j} good=${s} />
    ${t&&n`<${L} picture="coin" count=${s.price} />`}
  <//>`,_s=({good:s,needs:t,points:o})=>r("Bonus card: {points} for the first to {goods}",{points:T(o),goods:zs(s,t)}),is=({bonus:s,winner:t=null})=>n`
  <span class="sh-bonus" aria-hidden="true">
    <span class="sh-count">${_(s.needs)}<${q} good=${s.good} /></span>
    <b>${gs(s.points)}${t!==null&&n`<${C} seat=${t} mood="glad" />`}</b>
  </span>`;function Xs({table:{snapshot:s,cards:t,explain:o}}){let{view:a}=s,{rounds:e}=s.board,i=a.players.flatMap((l,d)=>l.bonuses.map(p=>({key:p,seat:d}))),u=[...a.bonuses.map(l=>({key:l,seat:null})),...i];u.sort((l,d)=>l.key.localeCompare(d.key));let c=u.map(({key:l,seat:d})=>{let p=_s(t.bonus(l));return n`
      <button type="button" key=${l} class=${b("sh-bonus-button",d!==null&&"won")}
        aria-label=${d===null?p:r("{bonus}. Won by {name}",{bonus:p,name:s.names[d]})}
        onClick=${()=>o(l)}>
        <${is} bonus=${t.bonus(l)} winner=${d} />
      </button>`});return n`
    <div class=${b("sh-top",u.length>4&&"full")}>
      <p class="sh-round" data-focus="round">
        <span>${a.round===e?r("Last round"):r("Round")}</span>
        <b>${bs(a.round,e)}</b>
      </p>
      <div class="sh-bonuses" data-focus="bonuses" role="group"
        aria-label=${r("Bonus cards")}>${c}</div>
      <p class="sh-round sh-deck"><span>${r("Deck")}</span><b>${_(a.deck_size)}</b></p>
    </div>`}function Wt(s){let[t,o]=[Math.min(0,...s),Math.max(19,...s)+1],a=(o-t)/8,e=10**Math.floor(Math.log10(a)),i=e*([1,2,5].find(c=>c*e>=a)??10),u=Math.floor(t/i);return Array.from({length:Math.ceil(o/i)-u+1},(c,l)=>(u+l)*i)}function Cs({scores:s}){let t=Wt(s),o=e=>(e-t[0])/(t[t.length-1]-t[0]),a=s.map((e,i)=>{let u=s.slice(0,i).filter(c=>c===e).length;return n`
      <span class="sh-marker" key=${i} style=${{"--along":o(e),"--beneath":u}}>
        <${C} seat=${i} />
      </span>`});return n`
    <div class="sh-track" aria-hidden="true">
      ${t.map(e=>n`<span class="sh-milestone" key=${`at ${e}`} style=${{"--along":o(e)}}>${_(e)}</span>`)}
      ${a}
    </div>`}function Zs({table:s,seat:t,offer:o}){let{snapshot:a,cards:e,draftKey:i,suggestion:u,play:c,busy:l}=s,d=a.view.players[t].bag??[],p=[...d,...o.from_hand],m=s.focus?[]:[...d.keys()],[$,f]=ks(`${i}:sale:${a.view.round}`,m),[g,k]=E(!1),v=$.map(X=>p[X]),y=u?.type==="sell"?ts(u.cards):null,V=us(p,y??[],$),Y=z(d,v),x={goods:w(e,Y),points:T(js(e,Y,"value"))},H=o.last_chance&&Y.length>0,ms=()=>c({type:"sell",cards:ps(v)}),$s=(X,hs,A,fs)=>fs.length>0&&n`<div class=${b("sh-cards",p.length>5&&"many")} role="group" aria-label=${hs}>
      <p class="sh-shelf-title"><${h} name=${X} />${hs}</p>
      ${fs.map((P,S)=>n`
          <${K} key=${S} good=${e.good(P)} priced chosen=${$.includes(A+S)}
            suggested=${V.includes(A+S)} onTap=${()=>f(ws($,A+S))} />`)}
    </div>`,Q=r("Contraband that is still in your bag at the end costs its value in points.");return o.last_chance&&(Q=r("This is your last chance to sell.")),H&&(Q=r("Last chance! Keeping {goods} will cost you {points}.",x)),n`
    <div class=${b("sh-caption",d.length>0&&"optional")}>
      <p>${p.length?r("The ticked cards are for sale. Tap one to change that."):r("You have no contraband, but no one else knows that.")}</p>
    </div>
    <div class="sh-stall" data-focus="market">
      ${$s("bag",r("Bag"),0,d)}${$s("hand",r("Hand"),d.length,o.from_hand)}
    </div>
    ${d.length>0&&n`<p class=${b("notice",H&&"bad")}>${Q}</p>`}
    <div class="sh-actions">
      <button type="button" class=${b("button sh-go",y&&G(v,y)&&"suggested")} data-action="sell"
        aria-disabled=${l} onClick=${()=>l||(H?k(!0):ms())}>
        ${v.length?r("Sell for {coins}",{coins:B(js(e,v,"price"))}):r("Sell nothing")}
      </button>
    </div>
    ${g&&n`<${Hs} title=${r("This is your last chance to sell.")} action=${r("Keep it anyway")}
        onConfirm=${ms} onClose=${()=>k(!1)}>
        <p>${r("You will not be at the black market again. Keeping {goods} will cost you {points}.",x)}</p>
      <//>`}`}var Tt=5;function st({cards:s,slots:t,legal:o,suggested:a,onClaim:e}){let[i,u]=E(null);function c(p){o.length>Tt?u(p):e(p.place,o[(o.indexOf(p.claim)+1)%o.length])}function l(p,m){u(null),e(p.place,m)}let d=t.map(p=>{let m={card:s.good(p.card).name,claim:s.good(p.claim).name},$=p.lie?r("{card}, declared as {claim}: a lie. Change it",m):r("{card}, declared as {claim}. Change it",m),f=a[p.place]??p.claim,g=f===p.claim?null:s.good(f);return n`
      <button type="button" key=${p.place} class=${b("sh-claim",p.lie&&"lie",g&&"suggested")}
        aria-label=${g?`${$}. ${r("Suggested")}: ${g.name}`:$}
        data-claim=${p.claim} onClick=${()=>c(p)}>
        <${q} key=${p.claim} good=${s.good(p.claim)} />
        <span class="sh-claim-note">
          ${p.lie?n`<${q} good=${s.good(p.card)} />${r("lie")}`:n`<${I} name="check" />`}
        </span>
        ${g&&n`<${rs}><${q} good=${g} /><//>`}
      </button>`});return n`
    <div class=${b("sh-claims",t.length>3&&"full")} data-focus="claims" role="group"
      aria-label=${r("You say")}>
      ${t.length>0?n`<p class="sh-claims-title"><b>${r("You say")}</b><span>${r("tap to change")}</span></p>${d}`:n`<p class="sh-claims-empty">${r("Then say what is inside. You may lie!")}</p>`}
    </div>
    ${i&&n`<${xs} title=${r("You say")} onClose=${()=>u(null)}>
        <div class="sh-cards">
          ${o.map(p=>n`<${K} good=${s.good(p)} suggested=${a[i.place]===p} onTap=${()=>l(i,p)} />`)}
        </div>
      <//>`}`}function tt({bribe:s,most:t,suggested:o,onChange:a}){let e=c=>a(Number(c.currentTarget.value)),i=c=>c?r("Bribe: {count}",{count:c}):r("No bribe"),u=[...Array(t+1).keys()];return n`
    <label class="sh-bribe">
      <${h} name="coin" />
      <select class=${b(o!==null&&"suggested")} aria-label=${r("Bribe, paid only if you pass")} value=${s} onChange=${e}>
        ${u.map(c=>n`<option value=${c}>${i(c)}</option>`)}
      </select>
      ${o!==null&&n`<${rs}>${i(o)}<//>`}
    </label>`}var et={hand:[],packed:[],claims:{},bribe:0};function nt(s,t){if(G(s.hand,t))return s;let o={...s,hand:t,packed:[],claims:{}};for(let a of s.packed){let e=t.findIndex((i,u)=>i===s.hand[a]&&!o.packed.includes(u));e<0||(o.packed.push(e),a in s.claims&&(o.claims[e]=s.claims[a]))}return o}var ot=s=>R(s).sort((t,o)=>o[1]-t[1])[0]?.[0];function at(s,{packed:t,claims:o},a){let e=p=>a.includes(p),i=t.map(p=>s[p]),u=ot(i.filter(e))??ot(s.filter(e))??a[0],c=t.map(p=>o[p]??(e(s[p])?s[p]:u)),l=z(c,i),d=t.map((p,m)=>{let $=c[m]===i[m]?-1:l.indexOf(c[m]);return $>=0&&l.splice($,1),{place:p,card:i[m],claim:c[m],lie:$>=0}});return{inside:i,said:c,slots:d}}function rt(s,t,o){let a=t.map(u=>s[u]),e=as(a,o),i=z(o,a);return Object.fromEntries(t.map((u,c)=>[u,e.includes(c)?a[c]:String(i.shift())]))}function Bt({name:s,value:t,price:o},a){let e={good:s,points:T(t),coins:B(o)};return o?a.market_ahead?r("{good}: smuggle it in, then sell for {coins}.",e):r("No market is left for you: smuggled {good} will cost you {points}.",e):r("{good}: legal. {points} in your warehouse.",e)}function Mt({snapshot:{view:s},draftKey:t},o,a){let e=s.merchant===o?s.suitcase:null,i=[...s.players[o].hand??[],...e??[]].sort(),[u,c]=ks(`${t}:packing:${s.round}`,et),l=nt(u,i),d=e?us(i,e,l.packed):l.packed,p={...l,hand:i,packed:d,bribe:Math.min(l.bribe,a.most_bribe)};return{hand:i,loaded:e!==null,draft:p,save:c}}function Ot(s,{hand:t,packed:o,bribe:a},{inside:e,said:i}){let u={cards:[],claims:{},bribe:null,agreed:!1};if(s?.type==="load"){let d=ts(s.cards);return{...u,cards:us(t,d,o),agreed:G(e,d)}}if(s?.type!=="declare")return u;let[c,l]=[ts(s.goods),Number(s.bribe??0)];return{...u,claims:G(i,c)?{}:rt(t,o,c),bribe:l===a?null:l,agreed:G(i,c)&&l===a}}function it({table:s,seat:t,limits:o}){let{snapshot:a,cards:e,suggestion:i,play:u,explain:c}=s,{hand:l,loaded:d,draft:p,save:m}=Mt(s,t,o),$=Ks(s),f=s.busy||$.sending,[g,k]=E(null),v=at(l,p,o.legal),{inside:y,said:V,slots:Y}=v,x=Ot(i,p,v),H=a.view.merchant===t;function ms(P){let S=ws(p.packed,P);if(k(e.good(l[P])),d)return ss(r("The suitcase is shut. Take your move back to pack it again."));if(S.length>o.most)return ss(o.too_full);let{[P]:Os,..._t}=p.claims;ns("tap"),m({...p,packed:S,claims:_t})}function $s(){let P={type:"load",cards:ps(y)},S=p.bribe?{bribe:p.bribe}:{},Os={type:"declare",goods:ps(V),...S};f||(y.length?H?d?u(Os):$.send([P,Os]):ss(r("Your suitcase is ready. Send it when you reach the gate.")):ss(o.empty))}let Q=r("Declare {goods}",{goods:w(e,[...V].sort())});y.length?H||(Q=r("Ready for your turn")):Q=r("Choose your cards");let X=r("Pack while you wait: tap up to {most}.",{most:o.most});d?X=r("The suitcase is shut. Now say what is inside."):H&&(X=r("Tap the cards to pack: up to {most}.",{most:o.most}));let hs=o.market_ahead?null:y.map(e.good).find(P=>P.price),A=g?.price?g:hs??g,fs=A?.price&&!o.market_ahead;return n`
    <div class="sh-caption">
      <p class=${b("grow",fs&&"warning")} aria-live="polite">
        ${A?Bt(A,o):X}
      </p>
      ${A&&n`<${Vs} icon="info" label=${r("About {good}",{good:A.name})}
          onClick=${()=>c(A.key)} />`}
    </div>
    <div class=${b("sh-cards",l.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${r("Your hand")}>
      ${l.map((P,S)=>n`
          <${K} key=${S} good=${e.good(P)} chosen=${p.packed.includes(S)}
            suggested=${x.cards.includes(S)} onTap=${()=>ms(S)} />`)}
    </div>
    <${st} cards=${e} slots=${Y} legal=${o.legal} suggested=${x.claims}
      onClaim=${(P,S)=>m({...p,claims:{...p.claims,[P]:S}})} />
    <div class="sh-actions">
      ${a.rules.options.max_bribe>0&&n`<${tt} bribe=${p.bribe} most=${o.most_bribe} suggested=${x.bribe}
          onChange=${P=>m({...p,bribe:P})} />`}
      <button type="button" class=${b("button sh-go",x.agreed&&"suggested")}
        data-action="declare" aria-disabled=${f||!H||!y.length} onClick=${$s}>
        ${Q}
      </button>
    </div>`}var M=s=>s.type==="passed"||s.type==="inspected";function F(s){let{seat:t,sheriff:o,declared:a,arrived:e,seized:i=[],bagged:u=0}=s,c=s.type==="inspected",l=z(a,e).length>0,d="passed";return c?d=l?"caught":"honest":l&&(d=u?"smuggled":"fooled"),{kind:d,lied:l,opened:c,seat:t,sheriff:o,declared:a,arrived:e,seized:i,bagged:s.contraband??Array(u).fill(null),paid:c?s.fine:s.bribe}}var U=s=>s.filter(M).map(F);function Ss(s,{board:t,rules:o}){let a=s.filter(i=>t.unscored.includes(i));return[{place:"seized",pile:z(s,a)},{place:o.options.seized_contraband==="penalty"?"bag":"gone",pile:a}].filter(({pile:i})=>i.length>0)}var cs=s=>({caught:r("Caught!"),honest:r("Honest!"),smuggled:r("Smuggled!"),fooled:r("Fooled you!"),passed:r("Passed")})[s];function Is({kind:s,seat:t,sheriff:o},a){let e={name:a[t],sheriff:a[o]};return{caught:r("{sheriff} caught {name} lying",e),honest:r("{name} told the truth",e),smuggled:r("{name} smuggled past {sheriff}",e),fooled:r("{name} lied and got through",e),passed:r("{sheriff} let {name} in",e)}[s]}function ls(s,t){let o=s.filter(e=>e.seat===t),a=o.filter(e=>e.lied);return{suitcases:o,lies:a.length,caught:a.filter(e=>e.opened).length}}var ds=({suitcases:s,lies:t,caught:o})=>r("Lies: {lies} of {suitcases} · caught: {caught}",{lies:t,suitcases:s.length,caught:o});function As({view:s,names:t,seat:o},a){let e=o!==null&&s.to_move.includes(o),i=a&&!a.suspense&&a.events.find(M);if(i&&!e&&s.step==="load")return Is(F(i),t);let u={name:t[s.merchant??s.sheriff],sheriff:t[s.sheriff],names:s.to_move.map(c=>t[c])};switch(s.step){case"market":return e?r("Your turn: sell on the black market."):r("Black market: waiting for {names}.",u);case"load":return e?r("Your turn: pack your suitcase."):r("{name} is packing a suitcase.",u);case"declare":return e?r("Your turn: declare your goods."):r("{name} is about to declare.",u);case"judge":return e?r("Your turn: is {name} lying?",u):o===s.merchant?r("Will {sheriff} open your suitcase?",u):r("Will {sheriff} believe {name}?",u);case"round_over":return r("The end of round {round}.",{round:s.round});default:return r("The game is over.")}}var Es=()=>({trust_me:r("Would I lie to you?"),dare_you:r("Open it. I dare you!"),for_granny:r("It's for my granny!"),are_you_sure:r("Sure about that?"),smells:r("I smell pepper…"),look_at_me:r("Look me in the eye."),open_it:r("Open it!"),honest_face:r("Such an honest face!"),knew_it:r("I knew it!"),not_mine:r("That isn't mine!"),told_you:r("Told you so!"),remember:r("I'll remember this.")});function ct(s,t){return s.step!=="judge"?t===s.sheriff?["knew_it","remember","smells"]:["not_mine","told_you","remember"]:t===s.sheriff?["are_you_sure","look_at_me","smells"]:t===s.merchant?["trust_me","dare_you","for_granny"]:["open_it","honest_face","smells"]}function lt({table:{say:s,snapshot:t},seat:o}){if(!s)return null;let a=Es();return n`
    <div class="sh-phrases" role="group" aria-label=${r("Say something")}>
      ${ct(t.view,o).map(e=>n`<button type="button" key=${e} onClick=${()=>s(e)}>${a[e]}</button>`)}
    </div>`}function dt({table:{snapshot:s,cards:t,explain:o},seat:a}){let e=s.view.players[a].hand??[];return n`
    <div class=${b("sh-cards",e.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${r("Your hand")}>
      ${e.map(i=>n`<${K} good=${t.good(i)} onTap=${()=>o(i)} />`)}
    </div>`}function zt({table:s,seat:t}){let{snapshot:o,cards:a,events:e,suggestion:i,play:u,busy:c}=s,{view:l,names:d,board:p}=o,m=l.step==="judge"?l.merchant:null,$=m!==null&&o.decision!==null&&!c,f=(y,V,Y,x)=>n`
    <button type="button" class=${b("button sh-choice",y,i?.type===y&&"suggested")}
      data-action=${y} aria-disabled=${!$}
      onClick=${()=>m===null?ss(As(o,s.scene)):$&&u({type:y})}>
      <${h} name=${V} />
      <span><b>${Y}</b>${m!==null&&n` <small>${x}</small>`}</span>
      ${i?.type===y&&n`<${rs} />`}
    </button>`,g=ls(U(e),m??t),k=l.bribe?r("and take {coins}",{coins:B(l.bribe)}):r("unopened"),v=r("if true, pay {coins}",{coins:B(p.fine_if_true)});return n`
    <div class="sh-caption">
      ${m===null?n`<p>${r("You are the sheriff. Catch the liars!")}</p>`:n`<p>
              <span class="sr-only">${d[m]}: </span><q>${w(a,l.declared)}</q>
              ${g.suitcases.length>0&&n` <span class="sh-record"><${C} seat=${m} />${ds(g)}</span>`}
            </p>`}
    </div>
    <${dt} table=${s} seat=${t} />
    <${lt} table=${s} seat=${t} />
    <div class="sh-actions" data-focus="choices">
      ${f("pass","door",r("Let pass"),k)}${f("inspect","glass",r("Inspect"),v)}
    </div>`}function jt({table:s,seat:t}){let{bag:o,score:a}=s.snapshot.view.players[t];return n`
    <div class="sh-caption optional"><p>${r("Your hand. Tap a card to read about it.")}</p></div>
    <${dt} table=${s} seat=${t} />
    <${lt} table=${s} seat=${t} />
    <p class="sh-own-bag" data-focus="bag">
      <${h} name="bag" />
      ${o?.length?n`<span class="grow">${r("In your bag: {goods}",{goods:w(s.cards,o)})}</span>
              <span class="chip">${r("With the bag: {score}",{score:a??0})}</span>`:r("Your bag is empty.")}
    </p>`}function pt({table:s,seat:t}){let{view:o,board:a}=s.snapshot,e={table:s,seat:t,key:o.round},i=n`<${jt} ...${e} />`;return a.market?i=n`<${Zs} ...${e} offer=${a.market} />`:a.packing?i=n`<${it} ...${e} limits=${a.packing} />`:t===o.sheriff&&o.step!=="over"&&(i=n`<${zt} ...${e} />`),n`
    <section class=${b("dock sh-dock",o.to_move.includes(t)&&"moving")}
      aria-label=${r("Your cards and choices")}>${i}</section>`}var os=({table:s,seat:t,...o})=>n`
  <div class=${b("sh-figure",o.sheriff?"sheriff":"merchant",o.mood)}>
    <${O} seat=${t} ...${o} />
    <bdi class="sh-figure-name" style=${{background:es(t)}}>
      ${s.snapshot.names[t]}
    </bdi>
  </div>`;var Ps=({table:s,declared:t,bribe:o})=>n`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${W} cards=${s.cards} pile=${t} /></span>
    <q>${w(s.cards,t)}</q>
    ${o>0&&n`<span class="sh-offer">
        <${h} name="coin" />${r("Bribe: {count}",{count:o})}
      </span>`}
  </div>`;var Ls=900,Yt=["sold","loaded","declared","passed","inspected"],At=s=>s.some(({type:t})=>t==="inspected")?Ls:0,Et=s=>s.some(M),Ws=s=>s.filter(({type:t})=>Yt.includes(t)).at(-1);function ut({scene:s,events:t,mode:o,focus:a,remark:e}){let i=s?.events.filter(l=>M(l)||l.type==="round_began"),u=Ws(t),c=u&&M(u)?u:null;return a==="verdict"&&c?c:i?.at(-1)??(o==="replay"&&!e?c:null)}var Lt={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},Rt=({table:s,pile:t,seizedFrom:o=t.length})=>n`
  <div class=${b("sh-contents",t.length>5&&"many")}>
    ${t.map((a,e)=>n`
        <span class=${b("sh-shown",e>=o&&"seized")} style=${{"--place":e}}>
          <${j} good=${a&&s.cards.good(a)} />
          ${e>=o&&n`<span class="sh-cross"><${I} name="close" /></span>`}
        </span>`)}
  </div>`;function Nt({table:{snapshot:s,cards:t},seized:o}){let a=s.board.flat_seizure,e=l=>t.good(l).price?a:t.good(l).value,i=T(o.reduce((l,d)=>l+e(d),0)),u={seized:a?r("the sheriff scores {points}",{points:i}):r("to the seized pile"),bag:r("to the sheriff's bag"),gone:r("out of the game")},c=Ss(o,s);return n`
    <ul class="sh-seizures">
      ${c.map(({place:l,pile:d})=>n`
          <li data-place=${l}>
            ${c.length>1?n`<${W} cards=${t} pile=${d} />`:n`<${h} name="seized" />`}
            <span class="sr-only">${w(t,d)}: </span>${u[l]}
          </li>`)}
    </ul>`}function mt({table:s,event:t,suspense:o}){let a=F(t),{kind:e,seat:i,sheriff:u,arrived:c,seized:l,bagged:d,paid:p,opened:m}=a,[$,f]=o?["sly","stern"]:Lt[e],g=m?r("Fine: {count}",{count:p}):r("Bribe: {count}",{count:p});return n`
    <div class=${b("sh-scene",o?"suspense":["settled",e].join(" "))}
      style=${{"--cards":a.declared.length}}>
      <${os} table=${s} seat=${i} mood=${$} liar=${!o&&e==="caught"} />
      <${os} table=${s} seat=${u} mood=${f} sheriff />
      <div class="sh-headline">
        <${Ps} table=${s} declared=${a.declared} bribe=${0} />
        ${!o&&n`<p class="sh-stamp">${cs(e)}</p>`}
        ${!o&&p>0&&n`<p class="sh-offer"><${h} name="coin" />${g}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${Ls}ms`}}>
        <${h} name=${m&&!o?"suitcase-open":"suitcase"} />
        ${o&&n`<${h} name="glass" class="sh-glass" />`}
      </div>
      ${!o&&n`
          <${Rt} table=${s} pile=${[...c,...d,...l]}
            seizedFrom=${c.length+d.length} />
          ${l.length>0&&n`<${Nt} table=${s} seized=${l} />`}`}
    </div>`}var $t=({table:s,seat:t,sheriff:o,title:a,line:e})=>n`
  <div class="sh-scene">
    <${os} table=${s} seat=${t} mood="glad" sheriff=${o} />
    <p class="sh-banner"><b>${a}</b><span>${e}</span></p>
  </div>`;function Ft({events:s,snapshot:t}){let o=s.filter(M).at(-1);return o?r("Just now: {verdict}",{verdict:Is(F(o),t.names)}):r("Get your goods past the sheriff. Lie if you dare!")}var Dt=({table:s})=>n`
  <div class="sh-scene night">
    <${h} name="lantern" class="sh-lantern" />
    <p class="sh-banner">
      <b>${r("Black market")}</b>
      <span>${r("Merchants sell their contraband while the sheriff sleeps.")}</span>
    </p>
    <div class="sh-crowd">
      ${s.snapshot.view.to_move.map(t=>n`<${O} key=${t} seat=${t} mood="sly" />`)}
    </div>
  </div>`;function Vt({table:s,merchant:t}){let{step:o,sheriff:a,suitcase:e,suitcase_size:i,declared:u,bribe:c}=s.snapshot.view,l=o==="judge";return n`
    <div class="sh-scene arriving">
      <${os} table=${s} seat=${t} mood=${l?"sly":"calm"} />
      <${os} table=${s} seat=${a} mood=${l?"stern":"calm"} sheriff />
      <div class="sh-headline">
        ${l?n`<${Ps} table=${s} declared=${u} bribe=${c} />`:n`<p class="sh-banner reminder"><span>${Ft(s)}</span></p>`}
      </div>
      <div class=${b("sh-luggage",!i&&"packing")}>
        <${h} name=${i?"suitcase":"suitcase-open"} />
        ${i>0&&n`<b class="sh-tag" aria-hidden="true">${_(i)}</b>
            <span class="sr-only">${Z("{count} card in the suitcase","{count} cards in the suitcase",i)}</span>`}
      </div>
      ${e&&n`<p class="sh-xray">
          <${I} name="eye" /><${W} cards=${s.cards} pile=${e} />
          <span class="sr-only">${r("Really inside: {goods}",{goods:w(s.cards,e)})}</span>
        </p>`}
    </div>`}function Ht({table:s,moment:t,suspense:o}){let{view:a,names:e,board:i,winners:u}=s.snapshot;if(t&&M(t))return n`<${mt} key=${t} table=${s} event=${t} suspense=${o} />`;if(t){let l={round:t.round,rounds:i.rounds};return n`<${$t} table=${s} seat=${t.sheriff} sheriff
      title=${t.round===i.rounds?r("The last round!"):r("Round {round} of {rounds}",l)}
      line=${r("{name} is sheriff",{name:e[t.sheriff]})} />`}if(a.step==="market")return n`<${Dt} table=${s} />`;if(a.merchant!==null)return n`<${Vt} key=${a.merchant} table=${s} merchant=${a.merchant} />`;let c={names:(u??[]).map(l=>e[l])};return n`<${$t} table=${s} seat=${u?.[0]??a.sheriff} title=${r("The gate is shut")}
    line=${r("The best in town: {names}",c)} />`}function ht({table:s}){let{snapshot:t,events:o,scene:a}=s,e=ut(s),[i,u]=E(void 0),c=t.view.step==="judge"&&t.seat===t.view.sheriff,l=e||c?void 0:o.filter(M).at(-1),d=l&&i===Ws(o)?l:null;return n`
    <section class=${b("sh-gate",(e||d)&&"staging",l&&"recallable")}
      data-focus="gate verdict" aria-label=${r("The city gate")}>
      <div class="sh-backdrop">
        <${Ht} table=${s} moment=${e??d} suspense=${!!(e&&a?.suspense)} />
        ${l&&n`<button type="button" class="sh-again" aria-label=${r("See the last suitcase again")}
            aria-pressed=${d!==null} onClick=${()=>u(d?void 0:Ws(o))}>
            <${I} name=${d?"close":"again"} />
          </button>`}
      </div>
    </section>`}function Rs({value:s,table:{events:t,fresh:o},by:a}){let e=vs({value:s,latest:t.at(-1),change:0}),i=e.current;if(s!==i.value||t.at(-1)!==i.latest){let c=o.length>0&&t.at(-1-o.length)===i.latest,l=c&&o.some(({type:p})=>a.includes(p)),d=c&&s===i.value?i.change:0;e.current={value:s,latest:t.at(-1),change:l?s-i.value:d}}let{change:u}=e.current;return n`
    <span class="sh-changing">
      ${_(s)}
      ${u!==0&&n`<i key=${s} class=${b("sh-change",u<0&&"loss")} data-change=${gs(u)} />`}
    </span>`}function Ns({cards:s,verdicts:t}){let o=t.map(({kind:a,declared:e,arrived:i,seized:u,bagged:c})=>{let l=[...i,...u,...c.filter(m=>m!==null)],d=e.length-l.length,p=[w(s,l),d&&r("Cards in the bag: {count}",{count:d})];return n`
      <tr>
        <td><${W} cards=${s} pile=${e} /><span class="sr-only">${w(s,e)}</span></td>
        <td>
          <span aria-hidden="true">
            <${W} cards=${s} pile=${l} />${d>0&&n`<${L} picture="mask" count=${d} />`}
          </span>
          <span class="sr-only">${p.filter(Boolean).join(". ")}</span>
        </td>
        <td><span class="sh-badge ${a}">${cs(a)}</span></td>
      </tr>`});return n`
    <table class="sh-suitcases">
      <thead><tr><th>${r("Declared")}</th><th>${r("Carried")}</th><th>${r("At the gate")}</th></tr></thead>
      <tbody>${o}</tbody>
    </table>`}function Gt({snapshot:{names:s,rules:t,card_names:o,board:a},events:e}){let i=U(e),u=N(t,o,a.plurals),c=s.map((d,p)=>{let m=i.filter(f=>f.sheriff===p&&f.opened),$=m.filter(f=>f.lied).length;return{name:d,seat:p,opened:m.length,catches:$,...ls(i,p)}});function l(d,p,m){let $=Math.max(...c.map(m)),f=c.filter(g=>m(g)===$).map(({name:g})=>g);return $===0||f.length===c.length?null:n`<li><${h} name=${d} /><b>${p}</b>${ys(f)}</li>`}return n`
    <section class="sh-epilogue stack">
      <h2>${r("Who lied, and who was caught")}</h2>
      <ul class="sh-awards">
        ${l("mask",r("Smoothest liar"),({lies:d,caught:p})=>d-p)}
        ${l("nose",r("Longest nose"),({caught:d})=>d)}
        ${l("star",r("Sharpest sheriff"),({catches:d})=>d)}
        ${l("apple",r("Most honest"),({suitcases:d,lies:p})=>d.length-p)}
      </ul>
      ${c.map(d=>n`
          <details>
            <summary>
              <${C} seat=${d.seat} mood=${d.lies?"sly":"calm"} />
              <span class="grow">
                <bdi class="sh-name">${d.name}</bdi>
                <span class="muted">${ds(d)}</span>
                ${d.opened>0&&n`<span class="muted">
                    ${r("Right as sheriff: {share}",{share:bs(d.catches,d.opened)})}
                  </span>`}
              </span>
              <${I} name="plus" />
            </summary>
            <${Ns} cards=${u} verdicts=${d.suitcases} />
          </details>`)}
    </section>`}function Ts({table:s,picture:t,title:o,pile:a,size:e=a?.length??0,note:i}){let u=R(a??[]).map(([c,l])=>{let d=s.cards.good(c);return n`
      <button type="button" class="sh-card-button" onClick=${()=>s.explain(c)}
        aria-label=${`${_(l)} × ${Ys(d)}`}>
        <${j} good=${d} /><b class="sh-copies" aria-hidden="true">×${_(l)}</b>
      </button>`});return n`
    <section class="sh-pile">
      <h3>
        <${h} name=${t} />${o}
        <span class="muted">${Z("{count} card","{count} cards",e)}</span>
      </h3>
      ${u.length>0&&n`<div class="sh-cards">${u}</div>`}
      ${u.length>0&&i&&n`<p class="muted">${i}</p>`}
    </section>`}function ft({table:s,seat:t,onClose:o}){let{snapshot:a,cards:e,events:i,explain:u}=s,c=a.view.players[t],l=a.board.flat_seizure,d=ls(U(i),t);return n`
    <${xs} title=${a.names[t]} onClose=${o}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${C} seat=${t} sheriff=${t===a.view.sheriff} />
          <span class="chip">${T(c.board_score)}</span>
          ${c.score!==null&&c.score!==c.board_score&&n`<span class="chip">${r("With the bag: {score}",{score:c.score})}</span>`}
          <span class="chip"><${h} name="coin" />${B(c.coins)}</span>
          ${c.debt>0&&n`<span class="chip bad">${r("Debt: {count}",{count:c.debt})}</span>`}
        </div>
        <${Ts} table=${s} picture="warehouse" title=${r("Warehouse")} pile=${c.warehouse} />
        <${Ts} table=${s} picture="seized" title=${r("Seized pile")} pile=${c.seized}
          note=${l?r("Here each contraband card scores {points}.",{points:T(l)}):""} />
        <${Ts} table=${s} picture="bag" title=${r("Bag")} pile=${c.bag} size=${c.bag_size} />
        <${Ts} table=${s} picture="hand" title=${r("Hand")} pile=${c.hand} size=${c.hand_size} />
        <p class="muted">${r("Cards left in the deck: {count}",{count:a.view.deck_size})}</p>
        ${c.bonuses.length>0&&n`<section class="sh-pile">
            <h3><${h} name="bonus" />${r("Bonus cards")}</h3>
            ${c.bonuses.map(p=>n`
                <button type="button" class="sh-bonus-button" aria-label=${_s(e.bonus(p))}
                  onClick=${()=>u(p)}><${is} bonus=${e.bonus(p)} /></button>`)}
          </section>`}
        ${d.suitcases.length>0&&n`<section class="sh-pile">
            <h3><${h} name="suitcase" />${ds(d)}</h3>
            <${Ns} cards=${e} verdicts=${d.suitcases} />
          </section>`}
      </div>
    <//>`}var gt=["sold","passed","inspected","round_began","game_ended"];function qt({snapshot:s,cards:t},o,a,e){let i=s.names[a];return[e?r("Sheriff {name}",{name:i}):i,s.seats[a].away&&r("Away"),T(o.board_score),B(o.coins),o.debt&&r("Debt: {count}",{count:o.debt}),o.bag_size&&r("Cards in the bag: {count}",{count:o.bag_size}),o.warehouse.length&&r("Warehouse: {goods}",{goods:w(t,o.warehouse)})].filter(Boolean).join(". ")}var Kt=({kind:s})=>n`
  <span class="sh-badge ${s}">
    ${s==="smuggled"||s==="fooled"?n`<${h} name="mask" />`:n`<${I} name=${s==="caught"?"close":"check"} />`}<span>${cs(s)}</span>
  </span>`;function Ut({table:s,seat:t,verdict:o,onOpen:a}){let{snapshot:e,cards:i}=s,{view:u}=e,{away:c}=e.seats[t],l=u.players[t],d=t===u.sheriff,p=o?.kind==="caught";return n`
    <li class=${b("sh-player",u.to_move.includes(t)&&"moving",t===e.seat&&"own",c&&"away")}
      data-seat=${t} style=${{"--seat":es(t)}}>
      <button type="button" class="sh-tile" onClick=${a}>
        <span class="sr-only">${qt(s,l,t,d)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${C} seat=${t} sheriff=${d} mood=${p?"shocked":"calm"} />
          <bdi class="sh-name">${t===e.seat?r("You"):e.names[t]}</bdi>
          <b class="sh-score"><${Rs} value=${l.board_score} table=${s} by=${gt} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${h} name="coin" /><${Rs} value=${l.coins} table=${s} by=${gt} /></span>
          ${l.bag_size>0&&n`<${L} picture="bag" count=${l.bag_size} />`}
          ${l.debt>0&&n`<${L} picture="debt" count=${l.debt} />`}
          ${l.seized.length>0&&n`<${L} picture="seized" count=${l.seized.length} />`}
          ${c&&n`<span class="sh-away">${r("Away")}</span>`}
        </span>
        <span class="sh-shelf">
          ${l.warehouse.length?n`<${W} cards=${i} pile=${l.warehouse} />`:n`<${h} name="warehouse" />`}
        </span>
      </button>
      ${o&&n`<${Kt} kind=${o.kind} />`}
      ${d&&n`<span class="sh-badge sheriff" aria-hidden="true">${r("Sheriff")}</span>`}
    </li>`}function bt({table:s}){let{events:t}=s,{view:o}=s.snapshot,[a,e]=E(null),i=t.map(c=>c.type).lastIndexOf("round_began"),u=U(t.slice(i));return n`
    <ul class="sh-players" data-focus="players scores" aria-label=${r("Players")}>
      ${o.players.map((c,l)=>n`
          <${Ut} key=${l} table=${s} seat=${l} onOpen=${()=>e(l)}
            verdict=${u.find(d=>d.seat===l)} />`)}
    </ul>
    ${a!==null&&n`<${ft} table=${s} seat=${a} onClose=${()=>e(null)} />`}`}function yt({table:{snapshot:s,cards:t}}){let o=(a,e,i)=>i?.length?n`<span class="sh-secret">
          <${h} name=${a} /><${W} cards=${t} pile=${i} />
          <span class="sr-only">${e}: ${w(t,i)}</span>
        </span>`:null;return n`
    <ul class="sh-secrets" aria-label=${r("Everyone's secrets")}>
      ${s.view.players.map((a,e)=>n`
          <li>
            <${C} seat=${e} /><bdi class="sh-name">${s.names[e]}</bdi>
            ${o("hand",r("Hand"),a.hand)}${o("bag",r("Bag"),a.bag)}
          </li>`)}
    </ul>`}function Jt({snapshot:{view:s,names:t},cards:o},{seat:a,move:e,better:i}){let{hand:u,bag:c}=s.players[a],l={name:t[a]},d=f=>ts(f.cards??f.goods??{}),p=(f,g)=>({title:f,pile:g,named:k=>as(g,d(k))});if(e.type==="load")return p(r("What {name} could pack",l),u??[]);let m=[...d(e),...z(d(i),d(e))].sort();if(e.type==="sell")return p(r("What {name} could sell",l),[...c??[],...z(m,c??[])]);if(e.type==="declare")return p(r("What {name} could declare",l),m);let $={name:t[s.merchant??a],goods:w(o,s.declared)};return p(r("{name}: “{goods}”",$),[])}function vt({table:s,remark:t}){let{title:o,pile:a,named:e}=Jt(s,t),[i,u]=[t.move,t.better].map(e),c=(m,$)=>n`
    ${m&&n`<span class="sh-badge played">${r("Played")}</span>`}
    ${$&&n`<span class="sh-badge better">${r("Better")}</span>`}`,l=a.map((m,$)=>{let f=s.cards.good(m);return n`
      <li data-good=${m} class=${b(u.includes($)&&"better")}>
        <${j} good=${f} /><span class="sr-only">${f.name}</span>
        ${c(i.includes($),u.includes($))}
      </li>`}),d=(m,$,f)=>n`
    <li class=${b("sh-option",t.better.type===m&&"better")} data-verdict=${m}>
      <b><${h} name=${$} />${f}</b>
      ${c(t.move.type===m,t.better.type===m)}
    </li>`,p=s.snapshot.view.step==="judge";return n`
    <section class="sh-remarked" data-seat=${t.seat} aria-label=${o}>
      <p><${C} seat=${t.seat} sheriff=${p} />${o}</p>
      <ul class="sh-cards">
        ${p?[d("pass","door",r("Let pass")),d("inspect","glass",r("Inspect"))]:l}
      </ul>
    </section>`}var Qt=6,D=s=>`.sh-player[data-seat="${s}"]`,Bs=s=>Array(Math.min(s,Qt)).fill("coin"),kt=s=>[{translate:s,scale:1,opacity:1},{scale:2,opacity:1,offset:1/3},{translate:s,scale:0,rotate:"1turn",opacity:0}];function J(s,t,o,a,e=0,i=void 0){let[u,c]=[o,a].map(p=>s.querySelector(p)?.getBoundingClientRect()),l=2*Number.parseFloat(getComputedStyle(s).fontSize),d=t.map(p=>n`<${h} name=${p} class="sh-flyer" />`);Gs(d,u,c,{size:l,duration:700,delay:e,path:i})}var Ms=".sh-luggage",xt=".sh-gate";function Xt(s,t,{cards:o,snapshot:a}){let{kind:e,seat:i,sheriff:u,arrived:c,seized:l,bagged:d,paid:p}=F(t),m=g=>g.map(k=>o.good(k).picture),[$,f]=e==="honest"?[u,i]:[i,u];ns(e==="caught"?"bad":e==="passed"?"tap":"good"),J(s,[...m(c),...d.map(()=>"mask")],Ms,D(i),800);for(let{place:g,pile:k}of Ss(l,a))if(g==="gone")J(s,m(k),Ms,Ms,1200,kt);else{let v=`${D(u)} .sh-purse [data-picture="${g}"]`,y=s.querySelector(v)?.getBoundingClientRect().width;J(s,m(k),Ms,y?v:D(u),1200)}J(s,Bs(p),D($),D(f),400)}function wt(s,t,o){if(M(t)&&Xt(s,t,o),t.type==="bonus_won"&&J(s,["bonus"],".sh-bonuses",D(t.seat),1600),t.type==="sold"&&t.coins&&(ns("coins"),J(s,Bs(t.coins),xt,D(t.seat))),t.type==="round_began"){ns("coins");for(let a of o.snapshot.names.keys())J(s,Bs(3),xt,D(a),a*60)}}function Zt(s){let{snapshot:t,fresh:o,mode:a,remark:e,focus:i,suggestion:u,bubbles:c}=s,{rules:l,card_names:d,seat:p,view:m}=t,$=Ds(()=>N(l,d,t.board.plurals),[l,d]),f=i&&(u?"doing":"reading"),g={...s,cards:$},k=Object.keys(c).length>0,v=vs(null);return Fs(()=>{for(let y of o)v.current&&wt(v.current,y,g)},[o]),n`
    <div class="sh-board" data-mode=${a} data-step=${m.step} data-lesson=${f}
      data-players=${m.players.length} data-decision=${t.decision} ref=${v}>
      <${Xs} table=${g} />
      <${bt} table=${g} />
      ${k?n`<${Us} bubbles=${c} players=${m.players.length} />`:n`<${Cs} scores=${m.players.map(y=>y.board_score)} />`}
      <${ht} table=${g} />
      ${a==="play"&&p!==null&&n`<${pt} table=${g} seat=${p} />`}
      ${e&&n`<${vt} table=${g} remark=${e} />`}
      ${a==="replay"&&!e&&n`<${yt} table=${g} />`}
    </div>`}function so({card:s,picture:t,rules:o,names:a}){if(t==="badge")return n`<${O} seat=${4} mood="stern" sheriff />`;if(!s)return n`<${h} name=${t} />`;let e=Object.hasOwn(o.goods,s);return n`<${h} name=${e?N(o,a).good(s).picture:"bonus"} />`}function to(s,t,o){let a=N(t,o),e=Object.hasOwn(t.goods,s)?n`<${j} good=${a.good(s)} />`:n`<${is} bonus=${a.bonus(s)} />`;return n`<span class="sh-specimen">${e}</span>`}function oo(s,t,o){let a=N(t,o),e=Object.keys(t.goods).map(a.good),i=e.filter(x=>!x.price),u=i.find(x=>x.key==="cheese")??i[0],c=e.filter(x=>x.price).at(-2)??e[e.length-1],{starting_coins:l,merchant_income:d,sheriff_income:p,max_bribe:m}=t.options,$=x=>n`<${h} name=${x} />`,f=x=>n`<${j} good=${x} />`,g=x=>n`<${L} picture="coin" count=${x} />`,k=n`<${I} name="next" />`,v=n`<${O} seat=${0} mood="sly" />`,y=n`<${O} seat=${4} mood="stern" sheriff />`,V=n`
    <span class="sh-said"><${W} cards=${a} pile=${Array(3).fill(u.key)} /></span>`,Y={about:[v,$("suitcase"),y],setup:[f(null),f(null),f(null),$("bag"),g(l)],round:[v,g(d),y,g(p)],market:[$("lantern"),f(c),k,g(c.price)],gate:[f(u),f(u),f(c),k,v,V],pass:[f(u),k,$("warehouse"),f(null),k,$("bag")],inspect:[n`<${O} seat=${0} mood="shocked" liar />`,$("suitcase-open"),f(c),n`<${O} seat=${4} mood="glad" sheriff />`],bribes:[v,g(m),k,y],scoring:[n`<${Cs} scores=${[12,27,21]} />`],secrets:[f(null),$("bag"),$("suitcase")]};return s in Y?n`<div class="sh-strip" aria-hidden="true">${Y[s]}</div>`:null}export{Zt as Board,Gt as Epilogue,so as Illustration,C as Portrait,to as cardPicture,Et as lingers,Es as phrases,oo as sectionPicture,As as status,At as suspenseMs};

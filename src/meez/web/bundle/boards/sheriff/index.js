// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as os,A as ks,M as I,N as Vs,X as ws,ea as ns,fa as Hs,ga as Gs,h as C,i as gs,ia as qs,j as bs,ja as Ks,l as ys,m as r,n as Q,o as X,p as A,q as Fs,s as vs,t as Ds,w as n,y as b}from"../../js/main.js";var ke=["fox","owl","hare","cat","bear","lion"],we=qs(new URL("art/pictures.svg",import.meta.url)),f=s=>n`<${we} ...${s} class=${b("sh-picture",s.class)} />`,M=({seat:s,mood:e="calm",sheriff:t,liar:a})=>n`
  <span class="sh-face">
    <${f} name=${ke[s]} />
    <${f} name=${e} />
    ${t&&n`<${f} name="hat" class="sh-hat" />`}
    ${a&&n`<${f} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,_=s=>n`
  <span class="sh-portrait" style=${{background:os(s.seat)}}>
    <${M} ...${s} />
  </span>`;function L(s){let e=new Map;for(let t of s)e.set(t,(e.get(t)??0)+1);return[...e]}var us=s=>Object.fromEntries(L(s)),Z=s=>Object.entries(s).flatMap(([e,t])=>Array(t).fill(e));function as(s,e){let t=[...e];return[...s.keys()].filter(a=>{let o=t.indexOf(s[a]);return o>=0&&t.splice(o,1).length>0})}function ps(s,e,t){let a=[...t,...[...s.keys()].filter(i=>!t.includes(i))],o=a.map(i=>s[i]);return as(o,e).map(i=>a[i])}var H=(s,e)=>s.length===e.length&&!z(s,e).length;function z(s,e){let t=as(s,e);return s.filter((a,o)=>!t.includes(o))}var xs=(s,e)=>s.includes(e)?s.filter(t=>t!==e):[...s,e];var xe=["apple","cheese","bread","chicken","straw","pelt","silk","pepper"];function R(s,e,t={}){function a(i){let{value:p,price:l=0,picture:c=i}=s.goods[i],d=e[i],u={key:i,name:d,plural:Object.hasOwn(t,i)?t[i]:d,value:p,price:l},$=[...d].slice(0,2).join("");if(!s.goods[i].picture&&!xe.includes(i))return{...u,picture:l?"casket":"crate",initials:$};let m=Object.entries(s.goods).some(([h,g])=>h!==i&&(g.picture??h)===c);return{...u,picture:c,initials:m&&c!==i?$:null}}function o(i){let{good:p,needs:l,points:c}=s.bonuses[i];return{key:i,good:a(p),needs:l,points:c}}return{good:a,bonus:o}}var Os=(s,e)=>`${C(e)} ${e===1?s.name:s.plural}`,x=(s,e)=>ys(L(e).map(([t,a])=>Os(s.good(t),a))),js=(s,e,t)=>e.reduce((a,o)=>a+s.good(o)[t],0);var O=s=>Q("{count} coin","{count} coins",s),B=s=>Q("{count} point","{count} points",s),_s=({name:s,price:e,value:t})=>e?r("{good}, contraband, sells for {coins}",{good:s,coins:O(e)}):r("{good}, legal, {points}",{good:s,points:B(t)}),ss=({good:s})=>n`
  <span class="sh-good" data-initials=${s.initials} aria-hidden="true">
    <${f} name=${s.picture} />
  </span>`;function E({good:s}){return s?n`
    <span class=${b("sh-card",s.price&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${C(s.value)}</b>
      ${s.price>0&&n`<${f} name="mask" class="sh-card-mask" />`}
      <${ss} good=${s} />
      <bdi class="sh-card-name">${s.name}</bdi>
    </span>`:n`<span class="sh-card back"><${f} name="oak" /></span>`}var rs=({children:s})=>n`
  <span class="sh-hint-mark"><${I} name="hint" /><span class="sr-only">${r("Suggested")} </span>${s}</span>`,G=({good:s,onTap:e,chosen:t,suggested:a,priced:o})=>n`
  <button type="button" class=${b("sh-card-button",a&&"suggested")}
    aria-label=${a?`${_s(s)}. ${r("Suggested")}`:_s(s)}
    aria-pressed=${t} data-good=${s.key} onClick=${e}>
    <${E} good=${s} />
    ${o&&n`<${N} picture="coin" count=${s.price} />`}
    ${t&&n`<span class="sh-tick"><${I} name="check" /></span>`}
    ${a&&n`<${rs} />`}
  </button>`,W=({cards:s,pile:e})=>L(e).map(([t,a])=>n`
      <span class="sh-count" key=${t} aria-hidden="true">
        <${ss} good=${s.good(t)} />${C(a)}
      </span>`),N=({picture:s,count:e})=>n`
  <span class="sh-count" data-count=${s}><${f} name=${s} />${C(e)}</span>`,Cs=({good:s,needs:e,points:t})=>r("Bonus card: {points} for the first to {goods}",{points:B(t),goods:Os(s,e)}),is=({bonus:s,winner:e=null})=>n`
  <span class="sh-bonus" aria-hidden="true">
    <span class="sh-count">${C(s.needs)}<${ss} good=${s.good} /></span>
    <b>${gs(s.points)}${e!==null&&n`<${_} seat=${e} mood="glad" />`}</b>
  </span>`;function Us({table:{snapshot:s,cards:e,explain:t}}){let{view:a}=s,{rounds:o}=s.board,i=a.players.flatMap((c,d)=>c.bonuses.map(u=>({key:u,seat:d}))),p=[...a.bonuses.map(c=>({key:c,seat:null})),...i];p.sort((c,d)=>c.key.localeCompare(d.key));let l=p.map(({key:c,seat:d})=>{let u=Cs(e.bonus(c));return n`
      <button type="button" key=${c} class=${b("sh-bonus-button",d!==null&&"won")}
        aria-label=${d===null?u:r("{bonus}. Won by {name}",{bonus:u,name:s.names[d]})}
        onClick=${()=>t(c)}>
        <${is} bonus=${e.bonus(c)} winner=${d} />
      </button>`});return n`
    <div class=${b("sh-top",p.length>4&&"full")}>
      <p class="sh-round" data-focus="round">
        <span>${a.round===o?r("Last round"):r("Round")}</span>
        <b>${bs(a.round,o)}</b>
      </p>
      <div class="sh-bonuses" data-focus="bonuses" role="group"
        aria-label=${r("Bonus cards")}>${l}</div>
      <p class="sh-round sh-deck"><span>${r("Deck")}</span><b>${C(a.deck_size)}</b></p>
    </div>`}function _e(s){let[e,t]=[Math.min(0,...s),Math.max(19,...s)+1],a=(t-e)/8,o=10**Math.floor(Math.log10(a)),i=o*([1,2,5].find(l=>l*o>=a)??10),p=Math.floor(e/i);return Array.from({length:Math.ceil(t/i)-p+1},(l,c)=>(p+c)*i)}function Ss({scores:s}){let e=_e(s),t=o=>(o-e[0])/(e[e.length-1]-e[0]),a=s.map((o,i)=>{let p=s.slice(0,i).filter(l=>l===o).length;return n`
      <span class="sh-marker" key=${i} style=${{"--along":t(o),"--beneath":p}}>
        <${_} seat=${i} />
      </span>`});return n`
    <div class="sh-track" aria-hidden="true">
      ${e.map(o=>n`<span class="sh-milestone" key=${`at ${o}`} style=${{"--along":t(o)}}>${C(o)}</span>`)}
      ${a}
    </div>`}function Js({table:s,seat:e,offer:t}){let{snapshot:a,cards:o,draftKey:i,suggestion:p,play:l,busy:c}=s,d=a.view.players[e].bag??[],u=[...d,...t.from_hand],$=s.focus?[]:[...d.keys()],[m,h]=ks(`${i}:sale:${a.view.round}`,$),[g,k]=A(!1),v=m.map(J=>u[J]),y=p?.type==="sell"?Z(p.cards):null,D=ps(u,y??[],m),j=z(d,v),w={goods:x(o,j),points:B(js(o,j,"value"))},V=t.last_chance&&j.length>0,$s=()=>l({type:"sell",cards:us(v)}),ms=(J,hs,Y,fs)=>fs.length>0&&n`<div class=${b("sh-cards",u.length>5&&"many")} role="group" aria-label=${hs}>
      <p class="sh-shelf-title"><${f} name=${J} />${hs}</p>
      ${fs.map((P,S)=>n`
          <${G} key=${S} good=${o.good(P)} priced chosen=${m.includes(Y+S)}
            suggested=${D.includes(Y+S)} onTap=${()=>h(xs(m,Y+S))} />`)}
    </div>`,U=r("Contraband that is still in your bag at the end costs its value in points.");return t.last_chance&&(U=r("This is your last chance to sell.")),V&&(U=r("Last chance! Keeping {goods} will cost you {points}.",w)),n`
    <div class=${b("sh-caption",d.length>0&&"optional")}>
      <p>${u.length?r("The ticked cards are for sale. Tap one to change that."):r("You have no contraband, but no one else knows that.")}</p>
    </div>
    <div class="sh-stall" data-focus="market">
      ${ms("bag",r("Bag"),0,d)}${ms("hand",r("Hand"),d.length,t.from_hand)}
    </div>
    ${d.length>0&&n`<p class=${b("notice",V&&"bad")}>${U}</p>`}
    <div class="sh-actions">
      <button type="button" class=${b("button sh-go",y&&H(v,y)&&"suggested")} data-action="sell"
        aria-disabled=${c} onClick=${()=>c||(V?k(!0):$s())}>
        ${v.length?r("Sell for {coins}",{coins:O(js(o,v,"price"))}):r("Sell nothing")}
      </button>
    </div>
    ${g&&n`<${Hs} title=${r("This is your last chance to sell.")} action=${r("Keep it anyway")}
        onConfirm=${$s} onClose=${()=>k(!1)}>
        <p>${r("You will not be at the black market again. Keeping {goods} will cost you {points}.",w)}</p>
      <//>`}`}var Ce=5;function Qs({cards:s,slots:e,legal:t,suggested:a,onClaim:o}){let[i,p]=A(null);function l(u){t.length>Ce?p(u):o(u.place,t[(t.indexOf(u.claim)+1)%t.length])}function c(u,$){p(null),o(u.place,$)}let d=e.map(u=>{let $={card:s.good(u.card).name,claim:s.good(u.claim).name},m=u.lie?r("{card}, declared as {claim}: a lie. Change it",$):r("{card}, declared as {claim}. Change it",$),h=a[u.place]??u.claim,g=h===u.claim?null:s.good(h);return n`
      <button type="button" key=${u.place} class=${b("sh-claim",u.lie&&"lie",g&&"suggested")}
        aria-label=${g?`${m}. ${r("Suggested")}: ${g.name}`:m}
        data-claim=${u.claim} onClick=${()=>l(u)}>
        <${ss} key=${u.claim} good=${s.good(u.claim)} />
        <span class="sh-claim-note">
          ${u.lie?n`<${ss} good=${s.good(u.card)} />${r("lie")}`:n`<${I} name="check" />`}
        </span>
        ${g&&n`<${rs}><${ss} good=${g} /><//>`}
      </button>`});return n`
    <div class=${b("sh-claims",e.length>3&&"full")} data-focus="claims" role="group"
      aria-label=${r("You say")}>
      ${e.length>0?n`<p class="sh-claims-title"><b>${r("You say")}</b><span>${r("tap to change")}</span></p>${d}`:n`<p class="sh-claims-empty">${r("Then say what is inside. You may lie!")}</p>`}
    </div>
    ${i&&n`<${ws} title=${r("You say")} onClose=${()=>p(null)}>
        <div class="sh-cards">
          ${t.map(u=>n`<${G} good=${s.good(u)} suggested=${a[i.place]===u} onTap=${()=>c(i,u)} />`)}
        </div>
      <//>`}`}function Xs({bribe:s,most:e,suggested:t,onChange:a}){let o=l=>a(Number(l.currentTarget.value)),i=l=>l?r("Bribe: {count}",{count:l}):r("No bribe"),p=[...Array(e+1).keys()];return n`
    <label class="sh-bribe">
      <${f} name="coin" />
      <select class=${b(t!==null&&"suggested")} aria-label=${r("Bribe, paid only if you pass")} value=${s} onChange=${o}>
        ${p.map(l=>n`<option value=${l}>${i(l)}</option>`)}
      </select>
      ${t!==null&&n`<${rs}>${i(t)}<//>`}
    </label>`}var se={hand:[],packed:[],claims:{},bribe:0};function ee(s,e){if(H(s.hand,e))return s;let t={...s,hand:e,packed:[],claims:{}};for(let a of s.packed){let o=e.findIndex((i,p)=>i===s.hand[a]&&!t.packed.includes(p));o<0||(t.packed.push(o),a in s.claims&&(t.claims[o]=s.claims[a]))}return t}var Zs=s=>L(s).sort((e,t)=>t[1]-e[1])[0]?.[0];function te(s,{packed:e,claims:t},a){let o=u=>a.includes(u),i=e.map(u=>s[u]),p=Zs(i.filter(o))??Zs(s.filter(o))??a[0],l=e.map(u=>t[u]??(o(s[u])?s[u]:p)),c=z(l,i),d=e.map((u,$)=>{let m=l[$]===i[$]?-1:c.indexOf(l[$]);return m>=0&&c.splice(m,1),{place:u,card:i[$],claim:l[$],lie:m>=0}});return{inside:i,said:l,slots:d}}function oe(s,e,t){let a=e.map(p=>s[p]),o=as(a,t),i=z(t,a);return Object.fromEntries(e.map((p,l)=>[p,o.includes(l)?a[l]:String(i.shift())]))}function Se({name:s,value:e,price:t},a){let o={good:s,points:B(e),coins:O(t)};return t?a.market_ahead?r("{good}: smuggle it in, then sell for {coins}.",o):r("No market is left for you: smuggled {good} will cost you {points}.",o):r("{good}: legal. {points} in your warehouse.",o)}function Ie({snapshot:{view:s},draftKey:e},t,a){let o=s.merchant===t?s.suitcase:null,i=[...s.players[t].hand??[],...o??[]].sort(),[p,l]=ks(`${e}:packing:${s.round}`,se),c=ee(p,i),d=o?ps(i,o,c.packed):c.packed,u={...c,hand:i,packed:d,bribe:Math.min(c.bribe,a.most_bribe)};return{hand:i,loaded:o!==null,draft:u,save:l}}function Pe(s,{hand:e,packed:t,bribe:a},{inside:o,said:i}){let p={cards:[],claims:{},bribe:null,agreed:!1};if(s?.type==="load"){let d=Z(s.cards);return{...p,cards:ps(e,d,t),agreed:H(o,d)}}if(s?.type!=="declare")return p;let[l,c]=[Z(s.goods),Number(s.bribe??0)];return{...p,claims:H(i,l)?{}:oe(e,t,l),bribe:c===a?null:c,agreed:H(i,l)&&c===a}}function ne({table:s,seat:e,limits:t}){let{snapshot:a,cards:o,suggestion:i,play:p,explain:l}=s,{hand:c,loaded:d,draft:u,save:$}=Ie(s,e,t),m=Ks(s),h=s.busy||m.sending,[g,k]=A(null),v=te(c,u,t.legal),{inside:y,said:D,slots:j}=v,w=Pe(i,u,v),V=a.view.merchant===e;function $s(P){let S=xs(u.packed,P);if(k(o.good(c[P])),d)return X(r("The suitcase is shut. Take your move back to pack it again."));if(S.length>t.most)return X(t.too_full);let{[P]:zs,...ve}=u.claims;ns("tap"),$({...u,packed:S,claims:ve})}function ms(){let P={type:"load",cards:us(y)},S=u.bribe?{bribe:u.bribe}:{},zs={type:"declare",goods:us(D),...S};h||(y.length?V?d?p(zs):m.send([P,zs]):X(r("Your suitcase is ready. Send it when you reach the gate.")):X(t.empty))}let U=r("Declare {goods}",{goods:x(o,[...D].sort())});y.length?V||(U=r("Ready for your turn")):U=r("Choose your cards");let J=r("Pack while you wait: tap up to {most}.",{most:t.most});d?J=r("The suitcase is shut. Now say what is inside."):V&&(J=r("Tap the cards to pack: up to {most}.",{most:t.most}));let hs=t.market_ahead?null:y.map(o.good).find(P=>P.price),Y=g?.price?g:hs??g,fs=Y?.price&&!t.market_ahead;return n`
    <div class="sh-caption">
      <p class=${b("grow",fs&&"warning")} aria-live="polite">
        ${Y?Se(Y,t):J}
      </p>
      ${Y&&n`<${Vs} icon="info" label=${r("About {good}",{good:Y.name})}
          onClick=${()=>l(Y.key)} />`}
    </div>
    <div class=${b("sh-cards",c.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${r("Your hand")}>
      ${c.map((P,S)=>n`
          <${G} key=${S} good=${o.good(P)} chosen=${u.packed.includes(S)}
            suggested=${w.cards.includes(S)} onTap=${()=>$s(S)} />`)}
    </div>
    <${Qs} cards=${o} slots=${j} legal=${t.legal} suggested=${w.claims}
      onClaim=${(P,S)=>$({...u,claims:{...u.claims,[P]:S}})} />
    <div class="sh-actions">
      ${a.rules.options.max_bribe>0&&n`<${Xs} bribe=${u.bribe} most=${t.most_bribe} suggested=${w.bribe}
          onChange=${P=>$({...u,bribe:P})} />`}
      <button type="button" class=${b("button sh-go",w.agreed&&"suggested")}
        data-action="declare" aria-disabled=${h||!V||!y.length} onClick=${ms}>
        ${U}
      </button>
    </div>`}var T=s=>s.type==="passed"||s.type==="inspected";function F(s){let{seat:e,sheriff:t,declared:a,arrived:o,seized:i=[],bagged:p=0}=s,l=s.type==="inspected",c=z(a,o).length>0,d="passed";return l?d=c?"caught":"honest":c&&(d=p?"smuggled":"fooled"),{kind:d,lied:c,opened:l,seat:e,sheriff:t,declared:a,arrived:o,seized:i,bagged:s.contraband??Array(p).fill(null),paid:l?s.fine:s.bribe}}var q=s=>s.filter(T).map(F);function Is(s,{board:e,rules:t}){let a=s.filter(i=>e.unscored.includes(i));return[{place:"seized",pile:z(s,a)},{place:t.options.seized_contraband==="penalty"?"bag":"gone",pile:a}].filter(({pile:i})=>i.length>0)}var cs=s=>({caught:r("Caught!"),honest:r("Honest!"),smuggled:r("Smuggled!"),fooled:r("Fooled you!"),passed:r("Passed")})[s];function Ps({kind:s,seat:e,sheriff:t},a){let o={name:a[e],sheriff:a[t]};return{caught:r("{sheriff} caught {name} lying",o),honest:r("{name} told the truth",o),smuggled:r("{name} smuggled past {sheriff}",o),fooled:r("{name} lied and got through",o),passed:r("{sheriff} let {name} in",o)}[s]}function ls(s,e){let t=s.filter(o=>o.seat===e),a=t.filter(o=>o.lied);return{suitcases:t,lies:a.length,caught:a.filter(o=>o.opened).length}}var ds=({suitcases:s,lies:e,caught:t})=>r("Lies: {lies} of {suitcases} · caught: {caught}",{lies:e,suitcases:s.length,caught:t});function Ys({view:s,names:e,seat:t},a){let o=t!==null&&s.to_move.includes(t),i=a&&!a.suspense&&a.events.find(T);if(i&&!o&&s.step==="load")return Ps(F(i),e);let p={name:e[s.merchant??s.sheriff],sheriff:e[s.sheriff],names:s.to_move.map(l=>e[l])};switch(s.step){case"market":return o?r("Your turn: sell on the black market."):r("Black market: waiting for {names}.",p);case"load":return o?r("Your turn: pack your suitcase."):r("{name} is packing a suitcase.",p);case"declare":return o?r("Your turn: declare your goods."):r("{name} is about to declare.",p);case"judge":return o?r("Your turn: is {name} lying?",p):t===s.merchant?r("Will {sheriff} open your suitcase?",p):r("Will {sheriff} believe {name}?",p);case"round_over":return r("The end of round {round}.",{round:s.round});default:return r("The game is over.")}}var As=()=>({trust_me:r("Would I lie to you?"),dare_you:r("Open it. I dare you!"),for_granny:r("It's for my granny!"),are_you_sure:r("Sure about that?"),smells:r("I smell pepper…"),look_at_me:r("Look me in the eye."),open_it:r("Open it!"),honest_face:r("Such an honest face!"),knew_it:r("I knew it!"),not_mine:r("That isn't mine!"),told_you:r("Told you so!"),remember:r("I'll remember this.")});function ae(s,e){return s.step!=="judge"?e===s.sheriff?["knew_it","remember","smells"]:["not_mine","told_you","remember"]:e===s.sheriff?["are_you_sure","look_at_me","smells"]:e===s.merchant?["trust_me","dare_you","for_granny"]:["open_it","honest_face","smells"]}function re({table:{say:s,snapshot:e},seat:t}){if(!s)return null;let a=As();return n`
    <div class="sh-phrases" role="group" aria-label=${r("Say something")}>
      ${ae(e.view,t).map(o=>n`<button type="button" key=${o} onClick=${()=>s(o)}>${a[o]}</button>`)}
    </div>`}function ie({table:{snapshot:s,cards:e,explain:t},seat:a}){let o=s.view.players[a].hand??[];return n`
    <div class=${b("sh-cards",o.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${r("Your hand")}>
      ${o.map(i=>n`<${G} good=${e.good(i)} onTap=${()=>t(i)} />`)}
    </div>`}function We({table:s,seat:e}){let{snapshot:t,cards:a,events:o,suggestion:i,play:p,busy:l}=s,{view:c,names:d,board:u}=t,$=c.step==="judge"?c.merchant:null,m=$!==null&&t.decision!==null&&!l,h=(y,D,j,w)=>n`
    <button type="button" class=${b("button sh-choice",y,i?.type===y&&"suggested")}
      data-action=${y} aria-disabled=${!m}
      onClick=${()=>$===null?X(Ys(t,s.scene)):m&&p({type:y})}>
      <${f} name=${D} />
      <span><b>${j}</b>${$!==null&&n` <small>${w}</small>`}</span>
      ${i?.type===y&&n`<${rs} />`}
    </button>`,g=ls(q(o),$??e),k=c.bribe?r("and take {coins}",{coins:O(c.bribe)}):r("unopened"),v=r("if true, pay {coins}",{coins:O(u.fine_if_true)});return n`
    <div class="sh-caption">
      ${$===null?n`<p>${r("You are the sheriff. Catch the liars!")}</p>`:n`<p>
              <span class="sr-only">${d[$]}: </span><q>${x(a,c.declared)}</q>
              ${g.suitcases.length>0&&n` <span class="sh-record"><${_} seat=${$} />${ds(g)}</span>`}
            </p>`}
    </div>
    <${ie} table=${s} seat=${e} />
    <${re} table=${s} seat=${e} />
    <div class="sh-actions" data-focus="choices">
      ${h("pass","door",r("Let pass"),k)}${h("inspect","glass",r("Inspect"),v)}
    </div>`}function Be({table:s,seat:e}){let{bag:t,score:a}=s.snapshot.view.players[e];return n`
    <div class="sh-caption optional"><p>${r("Your hand. Tap a card to read about it.")}</p></div>
    <${ie} table=${s} seat=${e} />
    <${re} table=${s} seat=${e} />
    <p class="sh-own-bag" data-focus="bag">
      <${f} name="bag" />
      ${t?.length?n`<span class="grow">${r("In your bag: {goods}",{goods:x(s.cards,t)})}</span>
              <span class="chip">${r("With the bag: {score}",{score:a??0})}</span>`:r("Your bag is empty.")}
    </p>`}function ce({table:s,seat:e}){let{view:t,board:a}=s.snapshot,o={table:s,seat:e,key:t.round},i=n`<${Be} ...${o} />`;return a.market?i=n`<${Js} ...${o} offer=${a.market} />`:a.packing?i=n`<${ne} ...${o} limits=${a.packing} />`:e===t.sheriff&&t.step!=="over"&&(i=n`<${We} ...${o} />`),n`
    <section class=${b("dock sh-dock",t.to_move.includes(e)&&"moving")}
      aria-label=${r("Your cards and choices")}>${i}</section>`}var es=({table:s,seat:e,...t})=>n`
  <div class=${b("sh-figure",t.sheriff?"sheriff":"merchant",t.mood)}>
    <${M} seat=${e} ...${t} />
    <bdi class="sh-figure-name" style=${{background:os(e)}}>
      ${s.snapshot.names[e]}
    </bdi>
  </div>`,Ws=({table:s,declared:e,bribe:t})=>n`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${W} cards=${s.cards} pile=${e} /></span>
    <q>${x(s.cards,e)}</q>
    ${t>0&&n`<span class="sh-offer">
        <${f} name="coin" />${r("Bribe: {count}",{count:t})}
      </span>`}
  </div>`;var Es=900,Te=["sold","loaded","declared","passed","inspected"],Me=s=>s.some(({type:e})=>e==="inspected")?Es:0,ze=s=>s.some(T),Bs=s=>s.filter(({type:e})=>Te.includes(e)).at(-1);function le({scene:s,events:e,mode:t,focus:a,remark:o}){let i=s?.events.filter(c=>T(c)||c.type==="round_began"),p=Bs(e),l=p&&T(p)?p:null;return a==="verdict"&&l?l:i?.at(-1)??(t==="replay"&&!o?l:null)}var Oe={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},je=({table:s,pile:e,seizedFrom:t=e.length})=>n`
  <div class=${b("sh-contents",e.length>5&&"many")}>
    ${e.map((a,o)=>n`
        <span class=${b("sh-shown",o>=t&&"seized")} style=${{"--place":o}}>
          <${E} good=${a&&s.cards.good(a)} />
          ${o>=t&&n`<span class="sh-cross"><${I} name="close" /></span>`}
        </span>`)}
  </div>`;function Ye({table:{snapshot:s,cards:e},seized:t}){let a=s.board.flat_seizure,o=c=>e.good(c).price?a:e.good(c).value,i=B(t.reduce((c,d)=>c+o(d),0)),p={seized:a?r("the sheriff scores {points}",{points:i}):r("to the seized pile"),bag:r("to the sheriff's bag"),gone:r("out of the game")},l=Is(t,s);return n`
    <ul class="sh-seizures">
      ${l.map(({place:c,pile:d})=>n`
          <li data-place=${c}>
            ${l.length>1?n`<${W} cards=${e} pile=${d} />`:n`<${f} name="seized" />`}
            <span class="sr-only">${x(e,d)}: </span>${p[c]}
          </li>`)}
    </ul>`}function de({table:s,event:e,suspense:t}){let a=F(e),{kind:o,seat:i,sheriff:p,arrived:l,seized:c,bagged:d,paid:u,opened:$}=a,[m,h]=t?["sly","stern"]:Oe[o],g=$?r("Fine: {count}",{count:u}):r("Bribe: {count}",{count:u});return n`
    <div class=${b("sh-scene",t?"suspense":["settled",o].join(" "))}
      style=${{"--cards":a.declared.length}}>
      <${es} table=${s} seat=${i} mood=${m} liar=${!t&&o==="caught"} />
      <${es} table=${s} seat=${p} mood=${h} sheriff />
      <div class="sh-headline">
        <${Ws} table=${s} declared=${a.declared} bribe=${0} />
        ${!t&&n`<p class="sh-stamp">${cs(o)}</p>`}
        ${!t&&u>0&&n`<p class="sh-offer"><${f} name="coin" />${g}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${Es}ms`}}>
        <${f} name=${$&&!t?"suitcase-open":"suitcase"} />
        ${t&&n`<${f} name="glass" class="sh-glass" />`}
      </div>
      ${!t&&n`
          <${je} table=${s} pile=${[...l,...d,...c]}
            seizedFrom=${l.length+d.length} />
          ${c.length>0&&n`<${Ye} table=${s} seized=${c} />`}`}
    </div>`}var ue=({table:s,seat:e,sheriff:t,title:a,line:o})=>n`
  <div class="sh-scene">
    <${es} table=${s} seat=${e} mood="glad" sheriff=${t} />
    <p class="sh-banner"><b>${a}</b><span>${o}</span></p>
  </div>`;function Ae({events:s,snapshot:e}){let t=s.filter(T).at(-1);return t?r("Just now: {verdict}",{verdict:Ps(F(t),e.names)}):r("Get your goods past the sheriff. Lie if you dare!")}var Ee=({table:s})=>n`
  <div class="sh-scene night">
    <${f} name="lantern" class="sh-lantern" />
    <p class="sh-banner">
      <b>${r("Black market")}</b>
      <span>${r("Merchants sell their contraband while the sheriff sleeps.")}</span>
    </p>
    <div class="sh-crowd">
      ${s.snapshot.view.to_move.map(e=>n`<${M} key=${e} seat=${e} mood="sly" />`)}
    </div>
  </div>`;function Le({table:s,merchant:e}){let{step:t,sheriff:a,suitcase:o,suitcase_size:i,declared:p,bribe:l}=s.snapshot.view,c=t==="judge";return n`
    <div class="sh-scene arriving">
      <${es} table=${s} seat=${e} mood=${c?"sly":"calm"} />
      <${es} table=${s} seat=${a} mood=${c?"stern":"calm"} sheriff />
      <div class="sh-headline">
        ${c?n`<${Ws} table=${s} declared=${p} bribe=${l} />`:n`<p class="sh-banner reminder"><span>${Ae(s)}</span></p>`}
      </div>
      <div class=${b("sh-luggage",!i&&"packing")}>
        <${f} name=${i?"suitcase":"suitcase-open"} />
        ${i>0&&n`<b class="sh-tag" aria-hidden="true">${C(i)}</b>
            <span class="sr-only">${Q("{count} card in the suitcase","{count} cards in the suitcase",i)}</span>`}
      </div>
      ${o&&n`<p class="sh-xray">
          <${I} name="eye" /><${W} cards=${s.cards} pile=${o} />
          <span class="sr-only">${r("Really inside: {goods}",{goods:x(s.cards,o)})}</span>
        </p>`}
    </div>`}function Re({table:s,moment:e,suspense:t}){let{view:a,names:o,board:i,winners:p}=s.snapshot;if(e&&T(e))return n`<${de} key=${e} table=${s} event=${e} suspense=${t} />`;if(e){let c={round:e.round,rounds:i.rounds};return n`<${ue} table=${s} seat=${e.sheriff} sheriff
      title=${e.round===i.rounds?r("The last round!"):r("Round {round} of {rounds}",c)}
      line=${r("{name} is sheriff",{name:o[e.sheriff]})} />`}if(a.step==="market")return n`<${Ee} table=${s} />`;if(a.merchant!==null)return n`<${Le} key=${a.merchant} table=${s} merchant=${a.merchant} />`;let l={names:(p??[]).map(c=>o[c])};return n`<${ue} table=${s} seat=${p?.[0]??a.sheriff} title=${r("The gate is shut")}
    line=${r("The best in town: {names}",l)} />`}function pe({table:s}){let{snapshot:e,events:t,scene:a}=s,o=le(s),[i,p]=A(void 0),l=e.view.step==="judge"&&e.seat===e.view.sheriff,c=o||l?void 0:t.filter(T).at(-1),d=c&&i===Bs(t)?c:null;return n`
    <section class=${b("sh-gate",(o||d)&&"staging",c&&"recallable")}
      data-focus="gate verdict" aria-label=${r("The city gate")}>
      <div class="sh-backdrop">
        <${Re} table=${s} moment=${o??d} suspense=${!!(o&&a?.suspense)} />
        ${c&&n`<button type="button" class="sh-again" aria-label=${r("See the last suitcase again")}
            aria-pressed=${d!==null} onClick=${()=>p(d?void 0:Bs(t))}>
            <${I} name=${d?"close":"again"} />
          </button>`}
      </div>
    </section>`}var Ne=["sold","passed","inspected","round_began","game_ended"];function Ls({value:s,table:{events:e,fresh:t}}){let a=vs({value:s,latest:e.at(-1),change:0}),o=a.current;if(s!==o.value||e.at(-1)!==o.latest){let p=t.length>0&&e.at(-1-t.length)===o.latest,l=p&&t.some(({type:d})=>Ne.includes(d)),c=p&&s===o.value?o.change:0;a.current={value:s,latest:e.at(-1),change:l?s-o.value:c}}let{change:i}=a.current;return n`
    <span class="sh-changing">
      ${C(s)}
      ${i!==0&&n`<i key=${s} class=${b("sh-change",i<0&&"loss")} data-change=${gs(i)} />`}
    </span>`}function Rs({cards:s,verdicts:e}){let t=e.map(({kind:a,declared:o,arrived:i,seized:p,bagged:l})=>{let c=[...i,...p,...l.filter($=>$!==null)],d=o.length-c.length,u=[x(s,c),d&&r("Cards in the bag: {count}",{count:d})];return n`
      <tr>
        <td><${W} cards=${s} pile=${o} /><span class="sr-only">${x(s,o)}</span></td>
        <td>
          <span aria-hidden="true">
            <${W} cards=${s} pile=${c} />${d>0&&n`<${N} picture="mask" count=${d} />`}
          </span>
          <span class="sr-only">${u.filter(Boolean).join(". ")}</span>
        </td>
        <td><span class="sh-badge ${a}">${cs(a)}</span></td>
      </tr>`});return n`
    <table class="sh-suitcases">
      <thead><tr><th>${r("Declared")}</th><th>${r("Carried")}</th><th>${r("At the gate")}</th></tr></thead>
      <tbody>${t}</tbody>
    </table>`}function Fe({snapshot:{names:s,rules:e,card_names:t,board:a},events:o}){let i=q(o),p=R(e,t,a.plurals),l=s.map((d,u)=>{let $=i.filter(h=>h.sheriff===u&&h.opened),m=$.filter(h=>h.lied).length;return{name:d,seat:u,opened:$.length,catches:m,...ls(i,u)}});function c(d,u,$){let m=Math.max(...l.map($)),h=l.filter(g=>$(g)===m).map(({name:g})=>g);return m===0||h.length===l.length?null:n`<li><${f} name=${d} /><b>${u}</b>${ys(h)}</li>`}return n`
    <section class="sh-epilogue stack">
      <h2>${r("Who lied, and who was caught")}</h2>
      <ul class="sh-awards">
        ${c("mask",r("Smoothest liar"),({lies:d,caught:u})=>d-u)}
        ${c("nose",r("Longest nose"),({caught:d})=>d)}
        ${c("star",r("Sharpest sheriff"),({catches:d})=>d)}
        ${c("apple",r("Most honest"),({suitcases:d,lies:u})=>d.length-u)}
      </ul>
      ${l.map(d=>n`
          <details>
            <summary>
              <${_} seat=${d.seat} mood=${d.lies?"sly":"calm"} />
              <span class="grow">
                <bdi class="sh-name">${d.name}</bdi>
                <span class="muted">${ds(d)}</span>
                ${d.opened>0&&n`<span class="muted">
                    ${r("Right as sheriff: {share}",{share:bs(d.catches,d.opened)})}
                  </span>`}
              </span>
              <${I} name="plus" />
            </summary>
            <${Rs} cards=${p} verdicts=${d.suitcases} />
          </details>`)}
    </section>`}function Ts({table:s,picture:e,title:t,pile:a,size:o=a?.length??0,note:i}){let p=L(a??[]).map(([l,c])=>{let d=s.cards.good(l);return n`
      <button type="button" class="sh-card-button" onClick=${()=>s.explain(l)}
        aria-label=${`${C(c)} × ${_s(d)}`}>
        <${E} good=${d} /><b class="sh-copies" aria-hidden="true">×${C(c)}</b>
      </button>`});return n`
    <section class="sh-pile">
      <h3>
        <${f} name=${e} />${t}
        <span class="muted">${Q("{count} card","{count} cards",o)}</span>
      </h3>
      ${p.length>0&&n`<div class="sh-cards">${p}</div>`}
      ${p.length>0&&i&&n`<p class="muted">${i}</p>`}
    </section>`}function $e({table:s,seat:e,onClose:t}){let{snapshot:a,cards:o,events:i,explain:p}=s,l=a.view.players[e],c=a.board.flat_seizure,d=ls(q(i),e);return n`
    <${ws} title=${a.names[e]} onClose=${t}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${_} seat=${e} sheriff=${e===a.view.sheriff} />
          <span class="chip">${B(l.board_score)}</span>
          ${l.score!==null&&l.score!==l.board_score&&n`<span class="chip">${r("With the bag: {score}",{score:l.score})}</span>`}
          <span class="chip"><${f} name="coin" />${O(l.coins)}</span>
          ${l.debt>0&&n`<span class="chip bad">${r("Debt: {count}",{count:l.debt})}</span>`}
        </div>
        <${Ts} table=${s} picture="warehouse" title=${r("Warehouse")} pile=${l.warehouse} />
        <${Ts} table=${s} picture="seized" title=${r("Seized pile")} pile=${l.seized}
          note=${c?r("Here each contraband card scores {points}.",{points:B(c)}):""} />
        <${Ts} table=${s} picture="bag" title=${r("Bag")} pile=${l.bag} size=${l.bag_size} />
        <${Ts} table=${s} picture="hand" title=${r("Hand")} pile=${l.hand} size=${l.hand_size} />
        <p class="muted">${r("Cards left in the deck: {count}",{count:a.view.deck_size})}</p>
        ${l.bonuses.length>0&&n`<section class="sh-pile">
            <h3><${f} name="bonus" />${r("Bonus cards")}</h3>
            ${l.bonuses.map(u=>n`
                <button type="button" class="sh-bonus-button" aria-label=${Cs(o.bonus(u))}
                  onClick=${()=>p(u)}><${is} bonus=${o.bonus(u)} /></button>`)}
          </section>`}
        ${d.suitcases.length>0&&n`<section class="sh-pile">
            <h3><${f} name="suitcase" />${ds(d)}</h3>
            <${Rs} cards=${o} verdicts=${d.suitcases} />
          </section>`}
      </div>
    <//>`}function De({snapshot:s,cards:e},t,a,o){let i=s.names[a];return[o?r("Sheriff {name}",{name:i}):i,s.seats[a].away&&r("Away"),B(t.board_score),O(t.coins),t.debt&&r("Debt: {count}",{count:t.debt}),t.bag_size&&r("Cards in the bag: {count}",{count:t.bag_size}),t.warehouse.length&&r("Warehouse: {goods}",{goods:x(e,t.warehouse)})].filter(Boolean).join(". ")}var Ve=({kind:s})=>n`
  <span class="sh-badge ${s}">
    ${s==="smuggled"||s==="fooled"?n`<${f} name="mask" />`:n`<${I} name=${s==="caught"?"close":"check"} />`}<span>${cs(s)}</span>
  </span>`;function He({table:s,seat:e,verdict:t,onOpen:a}){let{snapshot:o,cards:i}=s,{view:p}=o,{away:l}=o.seats[e],c=p.players[e],d=e===p.sheriff,u=t?.kind==="caught";return n`
    <li class=${b("sh-player",p.to_move.includes(e)&&"moving",e===o.seat&&"own",l&&"away")}
      data-seat=${e} style=${{"--seat":os(e)}}>
      <button type="button" class="sh-tile" onClick=${a}>
        <span class="sr-only">${De(s,c,e,d)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${_} seat=${e} sheriff=${d} mood=${u?"shocked":"calm"} />
          <bdi class="sh-name">${e===o.seat?r("You"):o.names[e]}</bdi>
          <b class="sh-score"><${Ls} value=${c.board_score} table=${s} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${f} name="coin" /><${Ls} value=${c.coins} table=${s} /></span>
          ${c.bag_size>0&&n`<${N} picture="bag" count=${c.bag_size} />`}
          ${c.debt>0&&n`<${N} picture="debt" count=${c.debt} />`}
          ${c.seized.length>0&&n`<${N} picture="seized" count=${c.seized.length} />`}
          ${l&&n`<span class="sh-away">${r("Away")}</span>`}
        </span>
        <span class="sh-shelf">
          ${c.warehouse.length?n`<${W} cards=${i} pile=${c.warehouse} />`:n`<${f} name="warehouse" />`}
        </span>
      </button>
      ${t&&n`<${Ve} kind=${t.kind} />`}
      ${d&&n`<span class="sh-badge sheriff" aria-hidden="true">${r("Sheriff")}</span>`}
    </li>`}function me({table:s}){let{events:e}=s,{view:t}=s.snapshot,[a,o]=A(null),i=e.map(l=>l.type).lastIndexOf("round_began"),p=q(e.slice(i));return n`
    <ul class="sh-players" data-focus="players scores" aria-label=${r("Players")}>
      ${t.players.map((l,c)=>n`
          <${He} key=${c} table=${s} seat=${c} onOpen=${()=>o(c)}
            verdict=${p.find(d=>d.seat===c)} />`)}
    </ul>
    ${a!==null&&n`<${$e} table=${s} seat=${a} onClose=${()=>o(null)} />`}`}function he({table:{snapshot:s,cards:e}}){let t=(a,o,i)=>i?.length?n`<span class="sh-secret">
          <${f} name=${a} /><${W} cards=${e} pile=${i} />
          <span class="sr-only">${o}: ${x(e,i)}</span>
        </span>`:null;return n`
    <ul class="sh-secrets" aria-label=${r("Everyone's secrets")}>
      ${s.view.players.map((a,o)=>n`
          <li>
            <${_} seat=${o} /><bdi class="sh-name">${s.names[o]}</bdi>
            ${t("hand",r("Hand"),a.hand)}${t("bag",r("Bag"),a.bag)}
          </li>`)}
    </ul>`}function Ge({snapshot:{view:s,names:e},cards:t},{seat:a,move:o,better:i}){let{hand:p,bag:l}=s.players[a],c={name:e[a]},d=h=>Z(h.cards??h.goods??{}),u=(h,g)=>({title:h,pile:g,named:k=>as(g,d(k))});if(o.type==="load")return u(r("What {name} could pack",c),p??[]);let $=[...d(o),...z(d(i),d(o))].sort();if(o.type==="sell")return u(r("What {name} could sell",c),[...l??[],...z($,l??[])]);if(o.type==="declare")return u(r("What {name} could declare",c),$);let m={name:e[s.merchant??a],goods:x(t,s.declared)};return u(r("{name}: “{goods}”",m),[])}function fe({table:s,remark:e}){let{title:t,pile:a,named:o}=Ge(s,e),[i,p]=[e.move,e.better].map(o),l=($,m)=>n`
    ${$&&n`<span class="sh-badge played">${r("Played")}</span>`}
    ${m&&n`<span class="sh-badge better">${r("Better")}</span>`}`,c=a.map(($,m)=>{let h=s.cards.good($);return n`
      <li data-good=${$} class=${b(p.includes(m)&&"better")}>
        <${E} good=${h} /><span class="sr-only">${h.name}</span>
        ${l(i.includes(m),p.includes(m))}
      </li>`}),d=($,m,h)=>n`
    <li class=${b("sh-option",e.better.type===$&&"better")} data-verdict=${$}>
      <b><${f} name=${m} />${h}</b>
      ${l(e.move.type===$,e.better.type===$)}
    </li>`,u=s.snapshot.view.step==="judge";return n`
    <section class="sh-remarked" data-seat=${e.seat} aria-label=${t}>
      <p><${_} seat=${e.seat} sheriff=${u} />${t}</p>
      <ul class="sh-cards">
        ${u?[d("pass","door",r("Let pass")),d("inspect","glass",r("Inspect"))]:c}
      </ul>
    </section>`}var qe=6,Ms=".sh-luggage",ge=".sh-gate",K=s=>`.sh-player[data-seat="${s}"]`,Ns=s=>Array(Math.min(s,qe)).fill("coin"),Ke=s=>[{translate:s,scale:1,opacity:1},{scale:2,opacity:1,offset:1/3},{translate:s,scale:0,rotate:"1turn",opacity:0}];function ts(s,e,t,a,o=0,i=void 0){let[p,l]=[t,a].map(u=>s.querySelector(u)?.getBoundingClientRect()),c=2*Number.parseFloat(getComputedStyle(s).fontSize),d=e.map(u=>n`<${f} name=${u} class="sh-flyer" />`);Gs(d,p,l,{size:c,duration:700,delay:o,path:i})}function Ue(s,e,{cards:t,snapshot:a}){let{kind:o,seat:i,sheriff:p,arrived:l,seized:c,bagged:d,paid:u}=F(e),$=g=>g.map(k=>t.good(k).picture),[m,h]=o==="honest"?[p,i]:[i,p];ns(o==="caught"?"bad":o==="passed"?"tap":"good"),ts(s,[...$(l),...d.map(()=>"mask")],Ms,K(i),800);for(let{place:g,pile:k}of Is(c,a))if(g==="gone")ts(s,$(k),Ms,Ms,1200,Ke);else{let v=`${K(p)} .sh-purse [data-picture="${g}"]`,y=s.querySelector(v)?.getBoundingClientRect().width;ts(s,$(k),Ms,y?v:K(p),1200)}ts(s,Ns(u),K(m),K(h),400)}function be(s,e,t){if(T(e)&&Ue(s,e,t),e.type==="bonus_won"&&ts(s,["bonus"],".sh-bonuses",K(e.seat),1600),e.type==="sold"&&e.coins&&(ns("coins"),ts(s,Ns(e.coins),ge,K(e.seat))),e.type==="round_began"){ns("coins");for(let a of t.snapshot.names.keys())ts(s,Ns(3),ge,K(a),a*60)}}function ye({bubbles:s,players:e}){let t=Object.keys(s).map(Number),a={"--before":Math.min(...t),"--after":e-1-Math.max(...t)};return n`
    <div class="sh-talk" style=${a} aria-hidden="true">
      ${t.map(o=>n`
          <p class="sh-bubble" key=${`${o} ${s[o]}`} data-speaker=${o}>
            <${_} seat=${o} mood="sly" /><span dir="auto">${s[o]}</span>
          </p>`)}
    </div>`}function Je(s){let{snapshot:e,fresh:t,mode:a,remark:o,focus:i,suggestion:p,bubbles:l}=s,{rules:c,card_names:d,seat:u,view:$}=e,m=Ds(()=>R(c,d,e.board.plurals),[c,d]),h=i&&(p?"doing":"reading"),g={...s,cards:m},k=Object.keys(l).length>0,v=vs(null);return Fs(()=>{for(let y of t)v.current&&be(v.current,y,g)},[t]),n`
    <div class="sh-board" data-mode=${a} data-step=${$.step} data-lesson=${h}
      data-players=${$.players.length} ref=${v}>
      <${Us} table=${g} />
      <${me} table=${g} />
      ${k?n`<${ye} bubbles=${l} players=${$.players.length} />`:n`<${Ss} scores=${$.players.map(y=>y.board_score)} />`}
      <${pe} table=${g} />
      ${a==="play"&&u!==null&&n`<${ce} table=${g} seat=${u} />`}
      ${o&&n`<${fe} table=${g} remark=${o} />`}
      ${a==="replay"&&!o&&n`<${he} table=${g} />`}
    </div>`}function Qe({card:s,picture:e,rules:t,names:a}){if(e==="badge")return n`<${M} seat=${4} mood="stern" sheriff />`;if(!s)return n`<${f} name=${e} />`;let o=Object.hasOwn(t.goods,s);return n`<${f} name=${o?R(t,a).good(s).picture:"bonus"} />`}function Xe(s,e,t){let a=R(e,t),o=Object.hasOwn(e.goods,s)?n`<${E} good=${a.good(s)} />`:n`<${is} bonus=${a.bonus(s)} />`;return n`<span class="sh-specimen">${o}</span>`}function Ze(s,e,t){let a=R(e,t),o=Object.keys(e.goods).map(a.good),i=o.filter(w=>!w.price),p=i.find(w=>w.key==="cheese")??i[0],l=o.filter(w=>w.price).at(-2)??o[o.length-1],{starting_coins:c,merchant_income:d,sheriff_income:u,max_bribe:$}=e.options,m=w=>n`<${f} name=${w} />`,h=w=>n`<${E} good=${w} />`,g=w=>n`<${N} picture="coin" count=${w} />`,k=n`<${I} name="next" />`,v=n`<${M} seat=${0} mood="sly" />`,y=n`<${M} seat=${4} mood="stern" sheriff />`,D=n`
    <span class="sh-said"><${W} cards=${a} pile=${Array(3).fill(p.key)} /></span>`,j={about:[v,m("suitcase"),y],setup:[h(null),h(null),h(null),m("bag"),g(c)],round:[v,g(d),y,g(u)],market:[m("lantern"),h(l),k,g(l.price)],gate:[h(p),h(p),h(l),k,v,D],pass:[h(p),k,m("warehouse"),h(null),k,m("bag")],inspect:[n`<${M} seat=${0} mood="shocked" liar />`,m("suitcase-open"),h(l),n`<${M} seat=${4} mood="glad" sheriff />`],bribes:[v,g($),k,y],scoring:[n`<${Ss} scores=${[12,27,21]} />`],secrets:[h(null),m("bag"),m("suitcase")]};return s in j?n`<div class="sh-strip" aria-hidden="true">${j[s]}</div>`:null}export{Je as Board,Fe as Epilogue,Qe as Illustration,_ as Portrait,Xe as cardPicture,ze as lingers,As as phrases,Ze as sectionPicture,Ys as status,Me as suspenseMs};

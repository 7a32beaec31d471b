// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{B as ks,P as I,Q as Hs,_ as ws,da as os,i as _,ia as ns,j as gs,ja as Gs,k as bs,ka as qs,m as ys,n as r,na as Ks,o as Q,oa as Us,p as X,q as A,r as Ds,t as vs,u as Vs,x as n,z as b}from"../../js/main.js";var wt=["fox","owl","hare","cat","bear","lion"],xt=Ks(new URL("art/pictures.svg",import.meta.url)),h=s=>n`<${xt} ...${s} class=${b("sh-picture",s.class)} />`,T=({seat:s,mood:t="calm",sheriff:e,liar:a})=>n`
  <span class="sh-face">
    <${h} name=${wt[s]} />
    <${h} name=${t} />
    ${e&&n`<${h} name="hat" class="sh-hat" />`}
    ${a&&n`<${h} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,C=s=>n`
  <span class="sh-portrait" style=${{background:os(s.seat)}}>
    <${T} ...${s} />
  </span>`;function L(s){let t=new Map;for(let e of s)t.set(e,(t.get(e)??0)+1);return[...t]}var us=s=>Object.fromEntries(L(s)),Z=s=>Object.entries(s).flatMap(([t,e])=>Array(e).fill(t));function as(s,t){let e=[...t];return[...s.keys()].filter(a=>{let o=e.indexOf(s[a]);return o>=0&&e.splice(o,1).length>0})}function ps(s,t,e){let a=[...e,...[...s.keys()].filter(c=>!e.includes(c))],o=a.map(c=>s[c]);return as(o,t).map(c=>a[c])}var H=(s,t)=>s.length===t.length&&!z(s,t).length;function z(s,t){let e=as(s,t);return s.filter((a,o)=>!e.includes(o))}var xs=(s,t)=>s.includes(t)?s.filter(e=>e!==t):[...s,t];var _t=["apple","cheese","bread","chicken","straw","pelt","silk","pepper"];function Os({goods:s},t){let e=s[t].price?"casket":"crate";return s[t].picture??(_t.includes(t)?t:e)}function Ct(s,t){let e=Object.keys(s.goods),a=new Map;for(let o of e){let c=Os(s,o),u=e.every($=>$===o||Os(s,$)!==c);if(s.goods[o].picture?u:c===o)continue;let[l,i=""]=t[o],d=t[o].match(/[0-9۰-۹]{1,2}(?=\)?$)/),p=l+(d?.[0]??i);for(let $=2;[...a.values()].includes(p);$++)p=l+_($);a.set(o,p)}return a}function R(s,t,e={}){let a=Ct(s,t);function o(u){let{value:l,price:i=0}=s.goods[u],d=t[u];return{...{key:u,name:d,plural:Object.hasOwn(e,u)?e[u]:d,value:l,price:i},picture:Os(s,u),initials:a.get(u)??null}}function c(u){let{good:l,needs:i,points:d}=s.bonuses[u];return{key:u,good:o(l),needs:i,points:d}}return{good:o,bonus:c}}var js=(s,t)=>`${_(t)} ${t===1?s.name:s.plural}`,x=(s,t)=>ys(L(t).map(([e,a])=>js(s.good(e),a))),Ys=(s,t,e)=>t.reduce((a,o)=>a+s.good(o)[e],0);var O=s=>Q("{count} coin","{count} coins",s),B=s=>Q("{count} point","{count} points",s),_s=({name:s,price:t,value:e})=>t?r("{good}, contraband, sells for {coins}",{good:s,coins:O(t)}):r("{good}, legal, {points}",{good:s,points:B(e)}),ss=({good:s})=>n`
  <span class="sh-good" data-initials=${s.initials} aria-hidden="true">
    <${h} name=${s.picture} />
  </span>`;function E({good:s}){return s?n`
    <span class=${b("sh-card",s.price&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${_(s.value)}</b>
      ${s.price>0&&n`<${h} name="mask" class="sh-card-mask" />`}
      <${ss} good=${s} />
      <bdi class="sh-card-name">${s.name}</bdi>
    </span>`:n`<span class="sh-card back"><${h} name="oak" /></span>`}var rs=({children:s})=>n`
  <span class="sh-hint-mark"><${I} name="hint" /><span class="sr-only">${r("Suggested")} </span>${s}</span>`,G=({good:s,onTap:t,chosen:e,suggested:a,priced:o})=>n`
  <button type="button" class=${b("sh-card-button",a&&"suggested")}
    aria-label=${a?`${_s(s)}. ${r("Suggested")}`:_s(s)}
    aria-pressed=${e} data-good=${s.key} onClick=${t}>
    <${E} good=${s} />
    ${o&&n`<${N} picture="coin" count=${s.price} />`}
    ${e&&n`<span class="sh-tick"><${I} name="check" /></span>`}
    ${a&&n`<${rs} />`}
  </button>`,W=({cards:s,pile:t})=>L(t).map(([e,a])=>n`
      <span class="sh-count" key=${e} aria-hidden="true">
        <${ss} good=${s.good(e)} />${_(a)}
      </span>`),N=({picture:s,count:t})=>n`
  <span class="sh-count" data-count=${s}><${h} name=${s} />${_(t)}</span>`,Cs=({good:s,needs:t,points:e})=>r("Bonus card: {points} for the first to {goods}",{points:B(e),goods:js(s,t)}),is=({bonus:s,winner:t=null})=>n`
  <span class="sh-bonus" aria-hidden="true">
    <span class="sh-count">${_(s.needs)}<${ss} good=${s.good} /></span>
    <b>${gs(s.points)}${t!==null&&n`<${C} seat=${t} mood="glad" />`}</b>
  </span>`;function Js({table:{snapshot:s,cards:t,explain:e}}){let{view:a}=s,{rounds:o}=s.board,c=a.players.flatMap((i,d)=>i.bonuses.map(p=>({key:p,seat:d}))),u=[...a.bonuses.map(i=>({key:i,seat:null})),...c];u.sort((i,d)=>i.key.localeCompare(d.key));let l=u.map(({key:i,seat:d})=>{let p=Cs(t.bonus(i));return n`
      <button type="button" key=${i} class=${b("sh-bonus-button",d!==null&&"won")}
        aria-label=${d===null?p:r("{bonus}. Won by {name}",{bonus:p,name:s.names[d]})}
        onClick=${()=>e(i)}>
        <${is} bonus=${t.bonus(i)} winner=${d} />
      </button>`});return n`
    <div class=${b("sh-top",u.length>4&&"full")}>
      <p class="sh-round" data-focus="round">
        <span>${a.round===o?r("Last round"):r("Round")}</span>
        <b>${bs(a.round,o)}</b>
      </p>
      <div class="sh-bonuses" data-focus="bonuses" role="group"
        aria-label=${r("Bonus cards")}>${l}</div>
      <p class="sh-round sh-deck"><span>${r("Deck")}</span><b>${_(a.deck_size)}</b></p>
    </div>`}function St(s){let[t,e]=[Math.min(0,...s),Math.max(19,...s)+1],a=(e-t)/8,o=10**Math.floor(Math.log10(a)),c=o*([1,2,5].find(l=>l*o>=a)??10),u=Math.floor(t/c);return Array.from({length:Math.ceil(e/c)-u+1},(l,i)=>(u+i)*c)}function Ss({scores:s}){let t=St(s),e=o=>(o-t[0])/(t[t.length-1]-t[0]),a=s.map((o,c)=>{let u=s.slice(0,c).filter(l=>l===o).length;return n`
      <span class="sh-marker" key=${c} style=${{"--along":e(o),"--beneath":u}}>
        <${C} seat=${c} />
      </span>`});return n`
    <div class="sh-track" aria-hidden="true">
      ${t.map(o=>n`<span class="sh-milestone" key=${`at ${o}`} style=${{"--along":e(o)}}>${_(o)}</span>`)}
      ${a}
    </div>`}function Qs({table:s,seat:t,offer:e}){let{snapshot:a,cards:o,draftKey:c,suggestion:u,play:l,busy:i}=s,d=a.view.players[t].bag??[],p=[...d,...e.from_hand],$=s.focus?[]:[...d.keys()],[m,f]=ks(`${c}:sale:${a.view.round}`,$),[g,k]=A(!1),v=m.map(J=>p[J]),y=u?.type==="sell"?Z(u.cards):null,D=ps(p,y??[],m),j=z(d,v),w={goods:x(o,j),points:B(Ys(o,j,"value"))},V=e.last_chance&&j.length>0,$s=()=>l({type:"sell",cards:us(v)}),ms=(J,hs,Y,fs)=>fs.length>0&&n`<div class=${b("sh-cards",p.length>5&&"many")} role="group" aria-label=${hs}>
      <p class="sh-shelf-title"><${h} name=${J} />${hs}</p>
      ${fs.map((P,S)=>n`
          <${G} key=${S} good=${o.good(P)} priced chosen=${m.includes(Y+S)}
            suggested=${D.includes(Y+S)} onTap=${()=>f(xs(m,Y+S))} />`)}
    </div>`,U=r("Contraband that is still in your bag at the end costs its value in points.");return e.last_chance&&(U=r("This is your last chance to sell.")),V&&(U=r("Last chance! Keeping {goods} will cost you {points}.",w)),n`
    <div class=${b("sh-caption",d.length>0&&"optional")}>
      <p>${p.length?r("The ticked cards are for sale. Tap one to change that."):r("You have no contraband, but no one else knows that.")}</p>
    </div>
    <div class="sh-stall" data-focus="market">
      ${ms("bag",r("Bag"),0,d)}${ms("hand",r("Hand"),d.length,e.from_hand)}
    </div>
    ${d.length>0&&n`<p class=${b("notice",V&&"bad")}>${U}</p>`}
    <div class="sh-actions">
      <button type="button" class=${b("button sh-go",y&&H(v,y)&&"suggested")} data-action="sell"
        aria-disabled=${i} onClick=${()=>i||(V?k(!0):$s())}>
        ${v.length?r("Sell for {coins}",{coins:O(Ys(o,v,"price"))}):r("Sell nothing")}
      </button>
    </div>
    ${g&&n`<${Gs} title=${r("This is your last chance to sell.")} action=${r("Keep it anyway")}
        onConfirm=${$s} onClose=${()=>k(!1)}>
        <p>${r("You will not be at the black market again. Keeping {goods} will cost you {points}.",w)}</p>
      <//>`}`}var It=5;function Xs({cards:s,slots:t,legal:e,suggested:a,onClaim:o}){let[c,u]=A(null);function l(p){e.length>It?u(p):o(p.place,e[(e.indexOf(p.claim)+1)%e.length])}function i(p,$){u(null),o(p.place,$)}let d=t.map(p=>{let $={card:s.good(p.card).name,claim:s.good(p.claim).name},m=p.lie?r("{card}, declared as {claim}: a lie. Change it",$):r("{card}, declared as {claim}. Change it",$),f=a[p.place]??p.claim,g=f===p.claim?null:s.good(f);return n`
      <button type="button" key=${p.place} class=${b("sh-claim",p.lie&&"lie",g&&"suggested")}
        aria-label=${g?`${m}. ${r("Suggested")}: ${g.name}`:m}
        data-claim=${p.claim} onClick=${()=>l(p)}>
        <${ss} key=${p.claim} good=${s.good(p.claim)} />
        <span class="sh-claim-note">
          ${p.lie?n`<${ss} good=${s.good(p.card)} />${r("lie")}`:n`<${I} name="check" />`}
        </span>
        ${g&&n`<${rs}><${ss} good=${g} /><//>`}
      </button>`});return n`
    <div class=${b("sh-claims",t.length>3&&"full")} data-focus="claims" role="group"
      aria-label=${r("You say")}>
      ${t.length>0?n`<p class="sh-claims-title"><b>${r("You say")}</b><span>${r("tap to change")}</span></p>${d}`:n`<p class="sh-claims-empty">${r("Then say what is inside. You may lie!")}</p>`}
    </div>
    ${c&&n`<${ws} title=${r("You say")} onClose=${()=>u(null)}>
        <div class="sh-cards">
          ${e.map(p=>n`<${G} good=${s.good(p)} suggested=${a[c.place]===p} onTap=${()=>i(c,p)} />`)}
        </div>
      <//>`}`}function Zs({bribe:s,most:t,suggested:e,onChange:a}){let o=l=>a(Number(l.currentTarget.value)),c=l=>l?r("Bribe: {count}",{count:l}):r("No bribe"),u=[...Array(t+1).keys()];return n`
    <label class="sh-bribe">
      <${h} name="coin" />
      <select class=${b(e!==null&&"suggested")} aria-label=${r("Bribe, paid only if you pass")} value=${s} onChange=${o}>
        ${u.map(l=>n`<option value=${l}>${c(l)}</option>`)}
      </select>
      ${e!==null&&n`<${rs}>${c(e)}<//>`}
    </label>`}var tt={hand:[],packed:[],claims:{},bribe:0};function et(s,t){if(H(s.hand,t))return s;let e={...s,hand:t,packed:[],claims:{}};for(let a of s.packed){let o=t.findIndex((c,u)=>c===s.hand[a]&&!e.packed.includes(u));o<0||(e.packed.push(o),a in s.claims&&(e.claims[o]=s.claims[a]))}return e}var st=s=>L(s).sort((t,e)=>e[1]-t[1])[0]?.[0];function ot(s,{packed:t,claims:e},a){let o=p=>a.includes(p),c=t.map(p=>s[p]),u=st(c.filter(o))??st(s.filter(o))??a[0],l=t.map(p=>e[p]??(o(s[p])?s[p]:u)),i=z(l,c),d=t.map((p,$)=>{let m=l[$]===c[$]?-1:i.indexOf(l[$]);return m>=0&&i.splice(m,1),{place:p,card:c[$],claim:l[$],lie:m>=0}});return{inside:c,said:l,slots:d}}function nt(s,t,e){let a=t.map(u=>s[u]),o=as(a,e),c=z(e,a);return Object.fromEntries(t.map((u,l)=>[u,o.includes(l)?a[l]:String(c.shift())]))}function Pt({name:s,value:t,price:e},a){let o={good:s,points:B(t),coins:O(e)};return e?a.market_ahead?r("{good}: smuggle it in, then sell for {coins}.",o):r("No market is left for you: smuggled {good} will cost you {points}.",o):r("{good}: legal. {points} in your warehouse.",o)}function Wt({snapshot:{view:s},draftKey:t},e,a){let o=s.merchant===e?s.suitcase:null,c=[...s.players[e].hand??[],...o??[]].sort(),[u,l]=ks(`${t}:packing:${s.round}`,tt),i=et(u,c),d=o?ps(c,o,i.packed):i.packed,p={...i,hand:c,packed:d,bribe:Math.min(i.bribe,a.most_bribe)};return{hand:c,loaded:o!==null,draft:p,save:l}}function Bt(s,{hand:t,packed:e,bribe:a},{inside:o,said:c}){let u={cards:[],claims:{},bribe:null,agreed:!1};if(s?.type==="load"){let d=Z(s.cards);return{...u,cards:ps(t,d,e),agreed:H(o,d)}}if(s?.type!=="declare")return u;let[l,i]=[Z(s.goods),Number(s.bribe??0)];return{...u,claims:H(c,l)?{}:nt(t,e,l),bribe:i===a?null:i,agreed:H(c,l)&&i===a}}function at({table:s,seat:t,limits:e}){let{snapshot:a,cards:o,suggestion:c,play:u,explain:l}=s,{hand:i,loaded:d,draft:p,save:$}=Wt(s,t,e),m=Us(s),f=s.busy||m.sending,[g,k]=A(null),v=ot(i,p,e.legal),{inside:y,said:D,slots:j}=v,w=Bt(c,p,v),V=a.view.merchant===t;function $s(P){let S=xs(p.packed,P);if(k(o.good(i[P])),d)return X(r("The suitcase is shut. Take your move back to pack it again."));if(S.length>e.most)return X(e.too_full);let{[P]:zs,...kt}=p.claims;ns("tap"),$({...p,packed:S,claims:kt})}function ms(){let P={type:"load",cards:us(y)},S=p.bribe?{bribe:p.bribe}:{},zs={type:"declare",goods:us(D),...S};f||(y.length?V?d?u(zs):m.send([P,zs]):X(r("Your suitcase is ready. Send it when you reach the gate.")):X(e.empty))}let U=r("Declare {goods}",{goods:x(o,[...D].sort())});y.length?V||(U=r("Ready for your turn")):U=r("Choose your cards");let J=r("Pack while you wait: tap up to {most}.",{most:e.most});d?J=r("The suitcase is shut. Now say what is inside."):V&&(J=r("Tap the cards to pack: up to {most}.",{most:e.most}));let hs=e.market_ahead?null:y.map(o.good).find(P=>P.price),Y=g?.price?g:hs??g,fs=Y?.price&&!e.market_ahead;return n`
    <div class="sh-caption">
      <p class=${b("grow",fs&&"warning")} aria-live="polite">
        ${Y?Pt(Y,e):J}
      </p>
      ${Y&&n`<${Hs} icon="info" label=${r("About {good}",{good:Y.name})}
          onClick=${()=>l(Y.key)} />`}
    </div>
    <div class=${b("sh-cards",i.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${r("Your hand")}>
      ${i.map((P,S)=>n`
          <${G} key=${S} good=${o.good(P)} chosen=${p.packed.includes(S)}
            suggested=${w.cards.includes(S)} onTap=${()=>$s(S)} />`)}
    </div>
    <${Xs} cards=${o} slots=${j} legal=${e.legal} suggested=${w.claims}
      onClaim=${(P,S)=>$({...p,claims:{...p.claims,[P]:S}})} />
    <div class="sh-actions">
      ${a.rules.options.max_bribe>0&&n`<${Zs} bribe=${p.bribe} most=${e.most_bribe} suggested=${w.bribe}
          onChange=${P=>$({...p,bribe:P})} />`}
      <button type="button" class=${b("button sh-go",w.agreed&&"suggested")}
        data-action="declare" aria-disabled=${f||!V||!y.length} onClick=${ms}>
        ${U}
      </button>
    </div>`}var M=s=>s.type==="passed"||s.type==="inspected";function F(s){let{seat:t,sheriff:e,declared:a,arrived:o,seized:c=[],bagged:u=0}=s,l=s.type==="inspected",i=z(a,o).length>0,d="passed";return l?d=i?"caught":"honest":i&&(d=u?"smuggled":"fooled"),{kind:d,lied:i,opened:l,seat:t,sheriff:e,declared:a,arrived:o,seized:c,bagged:s.contraband??Array(u).fill(null),paid:l?s.fine:s.bribe}}var q=s=>s.filter(M).map(F);function Is(s,{board:t,rules:e}){let a=s.filter(c=>t.unscored.includes(c));return[{place:"seized",pile:z(s,a)},{place:e.options.seized_contraband==="penalty"?"bag":"gone",pile:a}].filter(({pile:c})=>c.length>0)}var cs=s=>({caught:r("Caught!"),honest:r("Honest!"),smuggled:r("Smuggled!"),fooled:r("Fooled you!"),passed:r("Passed")})[s];function Ps({kind:s,seat:t,sheriff:e},a){let o={name:a[t],sheriff:a[e]};return{caught:r("{sheriff} caught {name} lying",o),honest:r("{name} told the truth",o),smuggled:r("{name} smuggled past {sheriff}",o),fooled:r("{name} lied and got through",o),passed:r("{sheriff} let {name} in",o)}[s]}function ls(s,t){let e=s.filter(o=>o.seat===t),a=e.filter(o=>o.lied);return{suitcases:e,lies:a.length,caught:a.filter(o=>o.opened).length}}var ds=({suitcases:s,lies:t,caught:e})=>r("Lies: {lies} of {suitcases} · caught: {caught}",{lies:t,suitcases:s.length,caught:e});function As({view:s,names:t,seat:e},a){let o=e!==null&&s.to_move.includes(e),c=a&&!a.suspense&&a.events.find(M);if(c&&!o&&s.step==="load")return Ps(F(c),t);let u={name:t[s.merchant??s.sheriff],sheriff:t[s.sheriff],names:s.to_move.map(l=>t[l])};switch(s.step){case"market":return o?r("Your turn: sell on the black market."):r("Black market: waiting for {names}.",u);case"load":return o?r("Your turn: pack your suitcase."):r("{name} is packing a suitcase.",u);case"declare":return o?r("Your turn: declare your goods."):r("{name} is about to declare.",u);case"judge":return o?r("Your turn: is {name} lying?",u):e===s.merchant?r("Will {sheriff} open your suitcase?",u):r("Will {sheriff} believe {name}?",u);case"round_over":return r("The end of round {round}.",{round:s.round});default:return r("The game is over.")}}var Es=()=>({trust_me:r("Would I lie to you?"),dare_you:r("Open it. I dare you!"),for_granny:r("It's for my granny!"),are_you_sure:r("Sure about that?"),smells:r("I smell pepper…"),look_at_me:r("Look me in the eye."),open_it:r("Open it!"),honest_face:r("Such an honest face!"),knew_it:r("I knew it!"),not_mine:r("That isn't mine!"),told_you:r("Told you so!"),remember:r("I'll remember this.")});function rt(s,t){return s.step!=="judge"?t===s.sheriff?["knew_it","remember","smells"]:["not_mine","told_you","remember"]:t===s.sheriff?["are_you_sure","look_at_me","smells"]:t===s.merchant?["trust_me","dare_you","for_granny"]:["open_it","honest_face","smells"]}function it({table:{say:s,snapshot:t},seat:e}){if(!s)return null;let a=Es();return n`
    <div class="sh-phrases" role="group" aria-label=${r("Say something")}>
      ${rt(t.view,e).map(o=>n`<button type="button" key=${o} onClick=${()=>s(o)}>${a[o]}</button>`)}
    </div>`}function ct({table:{snapshot:s,cards:t,explain:e},seat:a}){let o=s.view.players[a].hand??[];return n`
    <div class=${b("sh-cards",o.length>6&&"many")} data-focus="hand" role="group"
      aria-label=${r("Your hand")}>
      ${o.map(c=>n`<${G} good=${t.good(c)} onTap=${()=>e(c)} />`)}
    </div>`}function Mt({table:s,seat:t}){let{snapshot:e,cards:a,events:o,suggestion:c,play:u,busy:l}=s,{view:i,names:d,board:p}=e,$=i.step==="judge"?i.merchant:null,m=$!==null&&e.decision!==null&&!l,f=(y,D,j,w)=>n`
    <button type="button" class=${b("button sh-choice",y,c?.type===y&&"suggested")}
      data-action=${y} aria-disabled=${!m}
      onClick=${()=>$===null?X(As(e,s.scene)):m&&u({type:y})}>
      <${h} name=${D} />
      <span><b>${j}</b>${$!==null&&n` <small>${w}</small>`}</span>
      ${c?.type===y&&n`<${rs} />`}
    </button>`,g=ls(q(o),$??t),k=i.bribe?r("and take {coins}",{coins:O(i.bribe)}):r("unopened"),v=r("if true, pay {coins}",{coins:O(p.fine_if_true)});return n`
    <div class="sh-caption">
      ${$===null?n`<p>${r("You are the sheriff. Catch the liars!")}</p>`:n`<p>
              <span class="sr-only">${d[$]}: </span><q>${x(a,i.declared)}</q>
              ${g.suitcases.length>0&&n` <span class="sh-record"><${C} seat=${$} />${ds(g)}</span>`}
            </p>`}
    </div>
    <${ct} table=${s} seat=${t} />
    <${it} table=${s} seat=${t} />
    <div class="sh-actions" data-focus="choices">
      ${f("pass","door",r("Let pass"),k)}${f("inspect","glass",r("Inspect"),v)}
    </div>`}function Tt({table:s,seat:t}){let{bag:e,score:a}=s.snapshot.view.players[t];return n`
    <div class="sh-caption optional"><p>${r("Your hand. Tap a card to read about it.")}</p></div>
    <${ct} table=${s} seat=${t} />
    <${it} table=${s} seat=${t} />
    <p class="sh-own-bag" data-focus="bag">
      <${h} name="bag" />
      ${e?.length?n`<span class="grow">${r("In your bag: {goods}",{goods:x(s.cards,e)})}</span>
              <span class="chip">${r("With the bag: {score}",{score:a??0})}</span>`:r("Your bag is empty.")}
    </p>`}function lt({table:s,seat:t}){let{view:e,board:a}=s.snapshot,o={table:s,seat:t,key:e.round},c=n`<${Tt} ...${o} />`;return a.market?c=n`<${Qs} ...${o} offer=${a.market} />`:a.packing?c=n`<${at} ...${o} limits=${a.packing} />`:t===e.sheriff&&e.step!=="over"&&(c=n`<${Mt} ...${o} />`),n`
    <section class=${b("dock sh-dock",e.to_move.includes(t)&&"moving")}
      aria-label=${r("Your cards and choices")}>${c}</section>`}var ts=({table:s,seat:t,...e})=>n`
  <div class=${b("sh-figure",e.sheriff?"sheriff":"merchant",e.mood)}>
    <${T} seat=${t} ...${e} />
    <bdi class="sh-figure-name" style=${{background:os(t)}}>
      ${s.snapshot.names[t]}
    </bdi>
  </div>`,Ws=({table:s,declared:t,bribe:e})=>n`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${W} cards=${s.cards} pile=${t} /></span>
    <q>${x(s.cards,t)}</q>
    ${e>0&&n`<span class="sh-offer">
        <${h} name="coin" />${r("Bribe: {count}",{count:e})}
      </span>`}
  </div>`;var Ls=900,zt=["sold","loaded","declared","passed","inspected"],Ot=s=>s.some(({type:t})=>t==="inspected")?Ls:0,jt=s=>s.some(M),Bs=s=>s.filter(({type:t})=>zt.includes(t)).at(-1);function dt({scene:s,events:t,mode:e,focus:a,remark:o}){let c=s?.events.filter(i=>M(i)||i.type==="round_began"),u=Bs(t),l=u&&M(u)?u:null;return a==="verdict"&&l?l:c?.at(-1)??(e==="replay"&&!o?l:null)}var Yt={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},At=({table:s,pile:t,seizedFrom:e=t.length})=>n`
  <div class=${b("sh-contents",t.length>5&&"many")}>
    ${t.map((a,o)=>n`
        <span class=${b("sh-shown",o>=e&&"seized")} style=${{"--place":o}}>
          <${E} good=${a&&s.cards.good(a)} />
          ${o>=e&&n`<span class="sh-cross"><${I} name="close" /></span>`}
        </span>`)}
  </div>`;function Et({table:{snapshot:s,cards:t},seized:e}){let a=s.board.flat_seizure,o=i=>t.good(i).price?a:t.good(i).value,c=B(e.reduce((i,d)=>i+o(d),0)),u={seized:a?r("the sheriff scores {points}",{points:c}):r("to the seized pile"),bag:r("to the sheriff's bag"),gone:r("out of the game")},l=Is(e,s);return n`
    <ul class="sh-seizures">
      ${l.map(({place:i,pile:d})=>n`
          <li data-place=${i}>
            ${l.length>1?n`<${W} cards=${t} pile=${d} />`:n`<${h} name="seized" />`}
            <span class="sr-only">${x(t,d)}: </span>${u[i]}
          </li>`)}
    </ul>`}function ut({table:s,event:t,suspense:e}){let a=F(t),{kind:o,seat:c,sheriff:u,arrived:l,seized:i,bagged:d,paid:p,opened:$}=a,[m,f]=e?["sly","stern"]:Yt[o],g=$?r("Fine: {count}",{count:p}):r("Bribe: {count}",{count:p});return n`
    <div class=${b("sh-scene",e?"suspense":["settled",o].join(" "))}
      style=${{"--cards":a.declared.length}}>
      <${ts} table=${s} seat=${c} mood=${m} liar=${!e&&o==="caught"} />
      <${ts} table=${s} seat=${u} mood=${f} sheriff />
      <div class="sh-headline">
        <${Ws} table=${s} declared=${a.declared} bribe=${0} />
        ${!e&&n`<p class="sh-stamp">${cs(o)}</p>`}
        ${!e&&p>0&&n`<p class="sh-offer"><${h} name="coin" />${g}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${Ls}ms`}}>
        <${h} name=${$&&!e?"suitcase-open":"suitcase"} />
        ${e&&n`<${h} name="glass" class="sh-glass" />`}
      </div>
      ${!e&&n`
          <${At} table=${s} pile=${[...l,...d,...i]}
            seizedFrom=${l.length+d.length} />
          ${i.length>0&&n`<${Et} table=${s} seized=${i} />`}`}
    </div>`}var pt=({table:s,seat:t,sheriff:e,title:a,line:o})=>n`
  <div class="sh-scene">
    <${ts} table=${s} seat=${t} mood="glad" sheriff=${e} />
    <p class="sh-banner"><b>${a}</b><span>${o}</span></p>
  </div>`;function Lt({events:s,snapshot:t}){let e=s.filter(M).at(-1);return e?r("Just now: {verdict}",{verdict:Ps(F(e),t.names)}):r("Get your goods past the sheriff. Lie if you dare!")}var Rt=({table:s})=>n`
  <div class="sh-scene night">
    <${h} name="lantern" class="sh-lantern" />
    <p class="sh-banner">
      <b>${r("Black market")}</b>
      <span>${r("Merchants sell their contraband while the sheriff sleeps.")}</span>
    </p>
    <div class="sh-crowd">
      ${s.snapshot.view.to_move.map(t=>n`<${T} key=${t} seat=${t} mood="sly" />`)}
    </div>
  </div>`;function Nt({table:s,merchant:t}){let{step:e,sheriff:a,suitcase:o,suitcase_size:c,declared:u,bribe:l}=s.snapshot.view,i=e==="judge";return n`
    <div class="sh-scene arriving">
      <${ts} table=${s} seat=${t} mood=${i?"sly":"calm"} />
      <${ts} table=${s} seat=${a} mood=${i?"stern":"calm"} sheriff />
      <div class="sh-headline">
        ${i?n`<${Ws} table=${s} declared=${u} bribe=${l} />`:n`<p class="sh-banner reminder"><span>${Lt(s)}</span></p>`}
      </div>
      <div class=${b("sh-luggage",!c&&"packing")}>
        <${h} name=${c?"suitcase":"suitcase-open"} />
        ${c>0&&n`<b class="sh-tag" aria-hidden="true">${_(c)}</b>
            <span class="sr-only">${Q("{count} card in the suitcase","{count} cards in the suitcase",c)}</span>`}
      </div>
      ${o&&n`<p class="sh-xray">
          <${I} name="eye" /><${W} cards=${s.cards} pile=${o} />
          <span class="sr-only">${r("Really inside: {goods}",{goods:x(s.cards,o)})}</span>
        </p>`}
    </div>`}function Ft({table:s,moment:t,suspense:e}){let{view:a,names:o,board:c,winners:u}=s.snapshot;if(t&&M(t))return n`<${ut} key=${t} table=${s} event=${t} suspense=${e} />`;if(t){let i={round:t.round,rounds:c.rounds};return n`<${pt} table=${s} seat=${t.sheriff} sheriff
      title=${t.round===c.rounds?r("The last round!"):r("Round {round} of {rounds}",i)}
      line=${r("{name} is sheriff",{name:o[t.sheriff]})} />`}if(a.step==="market")return n`<${Rt} table=${s} />`;if(a.merchant!==null)return n`<${Nt} key=${a.merchant} table=${s} merchant=${a.merchant} />`;let l={names:(u??[]).map(i=>o[i])};return n`<${pt} table=${s} seat=${u?.[0]??a.sheriff} title=${r("The gate is shut")}
    line=${r("The best in town: {names}",l)} />`}function $t({table:s}){let{snapshot:t,events:e,scene:a}=s,o=dt(s),[c,u]=A(void 0),l=t.view.step==="judge"&&t.seat===t.view.sheriff,i=o||l?void 0:e.filter(M).at(-1),d=i&&c===Bs(e)?i:null;return n`
    <section class=${b("sh-gate",(o||d)&&"staging",i&&"recallable")}
      data-focus="gate verdict" aria-label=${r("The city gate")}>
      <div class="sh-backdrop">
        <${Ft} table=${s} moment=${o??d} suspense=${!!(o&&a?.suspense)} />
        ${i&&n`<button type="button" class="sh-again" aria-label=${r("See the last suitcase again")}
            aria-pressed=${d!==null} onClick=${()=>u(d?void 0:Bs(e))}>
            <${I} name=${d?"close":"again"} />
          </button>`}
      </div>
    </section>`}var Dt=["sold","passed","inspected","round_began","game_ended"];function Rs({value:s,table:{events:t,fresh:e}}){let a=vs({value:s,latest:t.at(-1),change:0}),o=a.current;if(s!==o.value||t.at(-1)!==o.latest){let u=e.length>0&&t.at(-1-e.length)===o.latest,l=u&&e.some(({type:d})=>Dt.includes(d)),i=u&&s===o.value?o.change:0;a.current={value:s,latest:t.at(-1),change:l?s-o.value:i}}let{change:c}=a.current;return n`
    <span class="sh-changing">
      ${_(s)}
      ${c!==0&&n`<i key=${s} class=${b("sh-change",c<0&&"loss")} data-change=${gs(c)} />`}
    </span>`}function Ns({cards:s,verdicts:t}){let e=t.map(({kind:a,declared:o,arrived:c,seized:u,bagged:l})=>{let i=[...c,...u,...l.filter($=>$!==null)],d=o.length-i.length,p=[x(s,i),d&&r("Cards in the bag: {count}",{count:d})];return n`
      <tr>
        <td><${W} cards=${s} pile=${o} /><span class="sr-only">${x(s,o)}</span></td>
        <td>
          <span aria-hidden="true">
            <${W} cards=${s} pile=${i} />${d>0&&n`<${N} picture="mask" count=${d} />`}
          </span>
          <span class="sr-only">${p.filter(Boolean).join(". ")}</span>
        </td>
        <td><span class="sh-badge ${a}">${cs(a)}</span></td>
      </tr>`});return n`
    <table class="sh-suitcases">
      <thead><tr><th>${r("Declared")}</th><th>${r("Carried")}</th><th>${r("At the gate")}</th></tr></thead>
      <tbody>${e}</tbody>
    </table>`}function Vt({snapshot:{names:s,rules:t,card_names:e,board:a},events:o}){let c=q(o),u=R(t,e,a.plurals),l=s.map((d,p)=>{let $=c.filter(f=>f.sheriff===p&&f.opened),m=$.filter(f=>f.lied).length;return{name:d,seat:p,opened:$.length,catches:m,...ls(c,p)}});function i(d,p,$){let m=Math.max(...l.map($)),f=l.filter(g=>$(g)===m).map(({name:g})=>g);return m===0||f.length===l.length?null:n`<li><${h} name=${d} /><b>${p}</b>${ys(f)}</li>`}return n`
    <section class="sh-epilogue stack">
      <h2>${r("Who lied, and who was caught")}</h2>
      <ul class="sh-awards">
        ${i("mask",r("Smoothest liar"),({lies:d,caught:p})=>d-p)}
        ${i("nose",r("Longest nose"),({caught:d})=>d)}
        ${i("star",r("Sharpest sheriff"),({catches:d})=>d)}
        ${i("apple",r("Most honest"),({suitcases:d,lies:p})=>d.length-p)}
      </ul>
      ${l.map(d=>n`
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
    </section>`}function Ms({table:s,picture:t,title:e,pile:a,size:o=a?.length??0,note:c}){let u=L(a??[]).map(([l,i])=>{let d=s.cards.good(l);return n`
      <button type="button" class="sh-card-button" onClick=${()=>s.explain(l)}
        aria-label=${`${_(i)} × ${_s(d)}`}>
        <${E} good=${d} /><b class="sh-copies" aria-hidden="true">×${_(i)}</b>
      </button>`});return n`
    <section class="sh-pile">
      <h3>
        <${h} name=${t} />${e}
        <span class="muted">${Q("{count} card","{count} cards",o)}</span>
      </h3>
      ${u.length>0&&n`<div class="sh-cards">${u}</div>`}
      ${u.length>0&&c&&n`<p class="muted">${c}</p>`}
    </section>`}function mt({table:s,seat:t,onClose:e}){let{snapshot:a,cards:o,events:c,explain:u}=s,l=a.view.players[t],i=a.board.flat_seizure,d=ls(q(c),t);return n`
    <${ws} title=${a.names[t]} onClose=${e}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${C} seat=${t} sheriff=${t===a.view.sheriff} />
          <span class="chip">${B(l.board_score)}</span>
          ${l.score!==null&&l.score!==l.board_score&&n`<span class="chip">${r("With the bag: {score}",{score:l.score})}</span>`}
          <span class="chip"><${h} name="coin" />${O(l.coins)}</span>
          ${l.debt>0&&n`<span class="chip bad">${r("Debt: {count}",{count:l.debt})}</span>`}
        </div>
        <${Ms} table=${s} picture="warehouse" title=${r("Warehouse")} pile=${l.warehouse} />
        <${Ms} table=${s} picture="seized" title=${r("Seized pile")} pile=${l.seized}
          note=${i?r("Here each contraband card scores {points}.",{points:B(i)}):""} />
        <${Ms} table=${s} picture="bag" title=${r("Bag")} pile=${l.bag} size=${l.bag_size} />
        <${Ms} table=${s} picture="hand" title=${r("Hand")} pile=${l.hand} size=${l.hand_size} />
        <p class="muted">${r("Cards left in the deck: {count}",{count:a.view.deck_size})}</p>
        ${l.bonuses.length>0&&n`<section class="sh-pile">
            <h3><${h} name="bonus" />${r("Bonus cards")}</h3>
            ${l.bonuses.map(p=>n`
                <button type="button" class="sh-bonus-button" aria-label=${Cs(o.bonus(p))}
                  onClick=${()=>u(p)}><${is} bonus=${o.bonus(p)} /></button>`)}
          </section>`}
        ${d.suitcases.length>0&&n`<section class="sh-pile">
            <h3><${h} name="suitcase" />${ds(d)}</h3>
            <${Ns} cards=${o} verdicts=${d.suitcases} />
          </section>`}
      </div>
    <//>`}function Ht({snapshot:s,cards:t},e,a,o){let c=s.names[a];return[o?r("Sheriff {name}",{name:c}):c,s.seats[a].away&&r("Away"),B(e.board_score),O(e.coins),e.debt&&r("Debt: {count}",{count:e.debt}),e.bag_size&&r("Cards in the bag: {count}",{count:e.bag_size}),e.warehouse.length&&r("Warehouse: {goods}",{goods:x(t,e.warehouse)})].filter(Boolean).join(". ")}var Gt=({kind:s})=>n`
  <span class="sh-badge ${s}">
    ${s==="smuggled"||s==="fooled"?n`<${h} name="mask" />`:n`<${I} name=${s==="caught"?"close":"check"} />`}<span>${cs(s)}</span>
  </span>`;function qt({table:s,seat:t,verdict:e,onOpen:a}){let{snapshot:o,cards:c}=s,{view:u}=o,{away:l}=o.seats[t],i=u.players[t],d=t===u.sheriff,p=e?.kind==="caught";return n`
    <li class=${b("sh-player",u.to_move.includes(t)&&"moving",t===o.seat&&"own",l&&"away")}
      data-seat=${t} style=${{"--seat":os(t)}}>
      <button type="button" class="sh-tile" onClick=${a}>
        <span class="sr-only">${Ht(s,i,t,d)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${C} seat=${t} sheriff=${d} mood=${p?"shocked":"calm"} />
          <bdi class="sh-name">${t===o.seat?r("You"):o.names[t]}</bdi>
          <b class="sh-score"><${Rs} value=${i.board_score} table=${s} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${h} name="coin" /><${Rs} value=${i.coins} table=${s} /></span>
          ${i.bag_size>0&&n`<${N} picture="bag" count=${i.bag_size} />`}
          ${i.debt>0&&n`<${N} picture="debt" count=${i.debt} />`}
          ${i.seized.length>0&&n`<${N} picture="seized" count=${i.seized.length} />`}
          ${l&&n`<span class="sh-away">${r("Away")}</span>`}
        </span>
        <span class="sh-shelf">
          ${i.warehouse.length?n`<${W} cards=${c} pile=${i.warehouse} />`:n`<${h} name="warehouse" />`}
        </span>
      </button>
      ${e&&n`<${Gt} kind=${e.kind} />`}
      ${d&&n`<span class="sh-badge sheriff" aria-hidden="true">${r("Sheriff")}</span>`}
    </li>`}function ht({table:s}){let{events:t}=s,{view:e}=s.snapshot,[a,o]=A(null),c=t.map(l=>l.type).lastIndexOf("round_began"),u=q(t.slice(c));return n`
    <ul class="sh-players" data-focus="players scores" aria-label=${r("Players")}>
      ${e.players.map((l,i)=>n`
          <${qt} key=${i} table=${s} seat=${i} onOpen=${()=>o(i)}
            verdict=${u.find(d=>d.seat===i)} />`)}
    </ul>
    ${a!==null&&n`<${mt} table=${s} seat=${a} onClose=${()=>o(null)} />`}`}function ft({table:{snapshot:s,cards:t}}){let e=(a,o,c)=>c?.length?n`<span class="sh-secret">
          <${h} name=${a} /><${W} cards=${t} pile=${c} />
          <span class="sr-only">${o}: ${x(t,c)}</span>
        </span>`:null;return n`
    <ul class="sh-secrets" aria-label=${r("Everyone's secrets")}>
      ${s.view.players.map((a,o)=>n`
          <li>
            <${C} seat=${o} /><bdi class="sh-name">${s.names[o]}</bdi>
            ${e("hand",r("Hand"),a.hand)}${e("bag",r("Bag"),a.bag)}
          </li>`)}
    </ul>`}function Kt({snapshot:{view:s,names:t},cards:e},{seat:a,move:o,better:c}){let{hand:u,bag:l}=s.players[a],i={name:t[a]},d=f=>Z(f.cards??f.goods??{}),p=(f,g)=>({title:f,pile:g,named:k=>as(g,d(k))});if(o.type==="load")return p(r("What {name} could pack",i),u??[]);let $=[...d(o),...z(d(c),d(o))].sort();if(o.type==="sell")return p(r("What {name} could sell",i),[...l??[],...z($,l??[])]);if(o.type==="declare")return p(r("What {name} could declare",i),$);let m={name:t[s.merchant??a],goods:x(e,s.declared)};return p(r("{name}: “{goods}”",m),[])}function gt({table:s,remark:t}){let{title:e,pile:a,named:o}=Kt(s,t),[c,u]=[t.move,t.better].map(o),l=($,m)=>n`
    ${$&&n`<span class="sh-badge played">${r("Played")}</span>`}
    ${m&&n`<span class="sh-badge better">${r("Better")}</span>`}`,i=a.map(($,m)=>{let f=s.cards.good($);return n`
      <li data-good=${$} class=${b(u.includes(m)&&"better")}>
        <${E} good=${f} /><span class="sr-only">${f.name}</span>
        ${l(c.includes(m),u.includes(m))}
      </li>`}),d=($,m,f)=>n`
    <li class=${b("sh-option",t.better.type===$&&"better")} data-verdict=${$}>
      <b><${h} name=${m} />${f}</b>
      ${l(t.move.type===$,t.better.type===$)}
    </li>`,p=s.snapshot.view.step==="judge";return n`
    <section class="sh-remarked" data-seat=${t.seat} aria-label=${e}>
      <p><${C} seat=${t.seat} sheriff=${p} />${e}</p>
      <ul class="sh-cards">
        ${p?[d("pass","door",r("Let pass")),d("inspect","glass",r("Inspect"))]:i}
      </ul>
    </section>`}var Ut=6,Ts=".sh-luggage",bt=".sh-gate",K=s=>`.sh-player[data-seat="${s}"]`,Fs=s=>Array(Math.min(s,Ut)).fill("coin"),Jt=s=>[{translate:s,scale:1,opacity:1},{scale:2,opacity:1,offset:1/3},{translate:s,scale:0,rotate:"1turn",opacity:0}];function es(s,t,e,a,o=0,c=void 0){let[u,l]=[e,a].map(p=>s.querySelector(p)?.getBoundingClientRect()),i=2*Number.parseFloat(getComputedStyle(s).fontSize),d=t.map(p=>n`<${h} name=${p} class="sh-flyer" />`);qs(d,u,l,{size:i,duration:700,delay:o,path:c})}function Qt(s,t,{cards:e,snapshot:a}){let{kind:o,seat:c,sheriff:u,arrived:l,seized:i,bagged:d,paid:p}=F(t),$=g=>g.map(k=>e.good(k).picture),[m,f]=o==="honest"?[u,c]:[c,u];ns(o==="caught"?"bad":o==="passed"?"tap":"good"),es(s,[...$(l),...d.map(()=>"mask")],Ts,K(c),800);for(let{place:g,pile:k}of Is(i,a))if(g==="gone")es(s,$(k),Ts,Ts,1200,Jt);else{let v=`${K(u)} .sh-purse [data-picture="${g}"]`,y=s.querySelector(v)?.getBoundingClientRect().width;es(s,$(k),Ts,y?v:K(u),1200)}es(s,Fs(p),K(m),K(f),400)}function yt(s,t,e){if(M(t)&&Qt(s,t,e),t.type==="bonus_won"&&es(s,["bonus"],".sh-bonuses",K(t.seat),1600),t.type==="sold"&&t.coins&&(ns("coins"),es(s,Fs(t.coins),bt,K(t.seat))),t.type==="round_began"){ns("coins");for(let a of e.snapshot.names.keys())es(s,Fs(3),bt,K(a),a*60)}}function vt({bubbles:s,players:t}){let e=Object.keys(s).map(Number),a={"--before":Math.min(...e),"--after":t-1-Math.max(...e)};return n`
    <div class="sh-talk" style=${a} aria-hidden="true">
      ${e.map(o=>n`
          <p class="sh-bubble" key=${`${o} ${s[o]}`} data-speaker=${o}>
            <${C} seat=${o} mood="sly" /><span dir="auto">${s[o]}</span>
          </p>`)}
    </div>`}function Xt(s){let{snapshot:t,fresh:e,mode:a,remark:o,focus:c,suggestion:u,bubbles:l}=s,{rules:i,card_names:d,seat:p,view:$}=t,m=Vs(()=>R(i,d,t.board.plurals),[i,d]),f=c&&(u?"doing":"reading"),g={...s,cards:m},k=Object.keys(l).length>0,v=vs(null);return Ds(()=>{for(let y of e)v.current&&yt(v.current,y,g)},[e]),n`
    <div class="sh-board" data-mode=${a} data-step=${$.step} data-lesson=${f}
      data-players=${$.players.length} data-decision=${t.decision} ref=${v}>
      <${Js} table=${g} />
      <${ht} table=${g} />
      ${k?n`<${vt} bubbles=${l} players=${$.players.length} />`:n`<${Ss} scores=${$.players.map(y=>y.board_score)} />`}
      <${$t} table=${g} />
      ${a==="play"&&p!==null&&n`<${lt} table=${g} seat=${p} />`}
      ${o&&n`<${gt} table=${g} remark=${o} />`}
      ${a==="replay"&&!o&&n`<${ft} table=${g} />`}
    </div>`}function Zt({card:s,picture:t,rules:e,names:a}){if(t==="badge")return n`<${T} seat=${4} mood="stern" sheriff />`;if(!s)return n`<${h} name=${t} />`;let o=Object.hasOwn(e.goods,s);return n`<${h} name=${o?R(e,a).good(s).picture:"bonus"} />`}function se(s,t,e){let a=R(t,e),o=Object.hasOwn(t.goods,s)?n`<${E} good=${a.good(s)} />`:n`<${is} bonus=${a.bonus(s)} />`;return n`<span class="sh-specimen">${o}</span>`}function te(s,t,e){let a=R(t,e),o=Object.keys(t.goods).map(a.good),c=o.filter(w=>!w.price),u=c.find(w=>w.key==="cheese")??c[0],l=o.filter(w=>w.price).at(-2)??o[o.length-1],{starting_coins:i,merchant_income:d,sheriff_income:p,max_bribe:$}=t.options,m=w=>n`<${h} name=${w} />`,f=w=>n`<${E} good=${w} />`,g=w=>n`<${N} picture="coin" count=${w} />`,k=n`<${I} name="next" />`,v=n`<${T} seat=${0} mood="sly" />`,y=n`<${T} seat=${4} mood="stern" sheriff />`,D=n`
    <span class="sh-said"><${W} cards=${a} pile=${Array(3).fill(u.key)} /></span>`,j={about:[v,m("suitcase"),y],setup:[f(null),f(null),f(null),m("bag"),g(i)],round:[v,g(d),y,g(p)],market:[m("lantern"),f(l),k,g(l.price)],gate:[f(u),f(u),f(l),k,v,D],pass:[f(u),k,m("warehouse"),f(null),k,m("bag")],inspect:[n`<${T} seat=${0} mood="shocked" liar />`,m("suitcase-open"),f(l),n`<${T} seat=${4} mood="glad" sheriff />`],bribes:[v,g($),k,y],scoring:[n`<${Ss} scores=${[12,27,21]} />`],secrets:[f(null),m("bag"),m("suitcase")]};return s in j?n`<div class="sh-strip" aria-hidden="true">${j[s]}</div>`:null}export{Xt as Board,Vt as Epilogue,Zt as Illustration,C as Portrait,se as cardPicture,jt as lingers,Es as phrases,te as sectionPicture,As as status,Ot as suspenseMs};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{B as pt,P as L,_ as U,da as Y,h as Xt,i as _,ia as V,j as st,k as Zt,ka as ts,m as lt,n as e,na as Dt,o as G,oa as It,p as z,q as B,r as Pt,t as St,u as dt,x as i,z as g}from"../../js/main.js";var Zs=["fox","owl","hare","cat","bear","lion"],to=Dt(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),ss=new Map;function os(t,s){let o=Dt(t);for(let n of s)ss.set(n,o)}var h=t=>i`<${ss.get(t.name)??to} ...${t} class=${g("sh-picture",t.class)} />`,N=({seat:t,mood:s="calm",sheriff:o,liar:n})=>i`
  <span class="sh-face">
    <${h} name=${Zs[t]} />
    <${h} name=${s} />
    ${o&&i`<${h} name="hat" class="sh-hat" />`}
    ${n&&i`<${h} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,S=t=>i`
  <span class="sh-portrait" style=${{background:Y(t.seat)}}>
    <${N} ...${t} />
  </span>`;function J(t){let s=new Map;for(let o of t)s.set(o,(s.get(o)??0)+1);return[...s]}var Mt=t=>Object.fromEntries(J(t)),ut=t=>Object.entries(t).flatMap(([s,o])=>Array(o).fill(s));function mt(t,s){let o=[...s];return[...t.keys()].filter(n=>{let r=o.indexOf(t[n]);return r>=0&&o.splice(r,1).length>0})}function vt(t,s,o){let n=[...o,...[...t.keys()].filter(a=>!o.includes(a))],r=n.map(a=>t[a]);return mt(r,s).map(a=>n[a])}var Wt=(t,s)=>t.length===s.length&&!_t(t,s).length;function _t(t,s){let o=mt(t,s);return t.filter((n,r)=>!o.includes(r))}var At=(t,s)=>t.includes(s)?t.filter(o=>o!==s):[...t,s],es=t=>J(t).sort((s,o)=>o[1]-s[1])[0]?.[0];function ns(t,s,o){let n=r=>o.includes(r);return es(t.filter(n))??es(s.filter(n))??o[0]}var W=t=>G("{count} coin","{count} coins",t),X=t=>G("{count} point","{count} points",t),I=({good:t})=>i`
  <span class="sh-good" data-initials=${t.initials} aria-hidden="true">
    <${h} name=${t.picture} />
  </span>`;function ot({good:t,children:s}){return t?i`
    <span class=${g("sh-card",t.contraband&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${_(t.value)}</b>
      ${t.contraband&&i`<${h} name="mask" class="sh-card-mask" />`}
      <${I} good=${t} />
      <bdi class="sh-card-name">${t.name}</bdi>
      ${s}
    </span>`:i`<span class="sh-card back"><${h} name="oak" /></span>`}var R=({children:t})=>i`
  <span class="sh-hint-mark"><${L} name="hint" /><span class="sr-only">${e("Suggested")} </span>${t}</span>`,rs=({good:t,label:s,onTap:o,chosen:n,suggested:r,children:a})=>i`
  <button type="button" class=${g("sh-card-button",r&&"suggested")}
    aria-label=${r?`${s}. ${e("Suggested")}`:s}
    aria-pressed=${n} data-good=${t.key} onClick=${o}>
    ${a}
    ${n&&i`<span class="sh-tick"><${L} name="check" /></span>`}
    ${r&&i`<${R} />`}
  </button>`,A=({cards:t,pile:s})=>J(s).map(([o,n])=>i`
      <span class="sh-count" key=${o} aria-hidden="true">
        <${I} good=${t.good(o)} />${_(n)}
      </span>`),nt=({picture:t,count:s})=>i`
  <span class="sh-count" data-count=${t}><${h} name=${t} />${_(s)}</span>`;function so(t,s,o){let n=Object.keys(t),r=new Map;for(let a of n){let c=o(a),l=n.every(f=>f===a||o(f)!==c);if(t[a].picture?l:c===a)continue;let[d,p=""]=s[a],m=s[a].match(/[0-9۰-۹]{1,2}(?=\)?$)/),u=d+(m?.[0]??p);for(let f=2;[...r.values()].includes(u);f++)u=d+_(f);r.set(a,u)}return r}function as(t,{names:s,plurals:o,drawn:n,isContraband:r}){function a(l){let d=r(l)?"casket":"crate";return t[l].picture??(n.includes(l)?l:d)}let c=so(t,s,a);return l=>({key:l,name:s[l],plural:Object.hasOwn(o,l)?o[l]:s[l],value:t[l].value,contraband:r(l),picture:a(l),initials:c.get(l)??null})}var rt=(t,s)=>`${_(s)} ${s===1?t.name:t.plural}`,v=(t,s)=>lt(J(s).map(([o,n])=>rt(t.good(o),n)));var at=({table:t,seat:s,...o})=>i`
  <div class=${g("sh-figure",o.sheriff?"sheriff":"merchant",o.mood)}>
    <${N} seat=${s} ...${o} />
    <bdi class="sh-figure-name" style=${{background:Y(s)}}>
      ${t.snapshot.names[s]}
    </bdi>
  </div>`,is=({table:t,declared:s,bribe:o})=>i`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${A} cards=${t.cards} pile=${s} /></span>
    <q>${v(t.cards,s)}</q>
    ${o>0&&i`<span class="sh-offer">
        <${h} name="coin" />${e("Bribe: {count}",{count:o})}
      </span>`}
  </div>`,cs=({table:t,seat:s,sheriff:o,title:n,line:r})=>i`
  <div class="sh-scene">
    <${at} table=${t} seat=${s} mood="glad" sheriff=${o} />
    <p class="sh-banner"><b>${n}</b><span>${r}</span></p>
  </div>`;function ls({table:t,event:{round:s,sheriff:o}}){let{names:n,board:r}=t.snapshot,{rounds:a}=r;return i`<${cs} table=${t} seat=${o} sheriff
    title=${s===a?e("The last round!"):e("Round {round} of {rounds}",{round:s,rounds:a})}
    line=${e("{name} is sheriff",{name:n[o]})} />`}function ds({table:t}){let{view:s,names:o,winners:n}=t.snapshot,r={names:(n??[]).map(a=>o[a])};return i`<${cs} table=${t} seat=${n?.[0]??s.sheriff} title=${e("The gate is shut")}
    line=${e("The best in town: {names}",r)} />`}var H=t=>t.type==="passed"||t.type==="inspected";function ps(t,s,o,n){let r=_t(t,s).length>0;return o?{lied:r,kind:r?"caught":"honest"}:r?{lied:r,kind:n?"smuggled":"fooled"}:{lied:r,kind:"passed"}}var Nt=t=>({caught:e("Caught!"),honest:e("Honest!"),smuggled:e("Smuggled!"),fooled:e("Fooled you!"),passed:e("Passed")})[t];function us({kind:t,seat:s,sheriff:o},n){let r={name:n[s],sheriff:n[o]};return{caught:e("{sheriff} caught {name} lying",r),honest:e("{name} told the truth",r),smuggled:e("{name} smuggled past {sheriff}",r),fooled:e("{name} lied and got through",r),passed:e("{sheriff} let {name} in",r)}[t]}function ms(t,s){let o=t.filter(r=>r.seat===s),n=o.filter(r=>r.lied);return{suitcases:o,lies:n.length,caught:n.filter(r=>r.opened).length}}var fs=({suitcases:t,lies:s,caught:o})=>e("Lies: {lies} of {suitcases} · caught: {caught}",{lies:s,suitcases:t.length,caught:o});var $s=900,oo=t=>t.some(({type:s})=>s==="inspected")?$s:0,eo={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},Ft=({table:t,pile:s,seizedFrom:o=s.length})=>i`
  <div class=${g("sh-contents",s.length>5&&"many")}>
    ${s.map((n,r)=>i`
        <span class=${g("sh-shown",r>=o&&"seized")} style=${{"--place":r}}>
          <${ot} good=${n&&t.cards.good(n)} />
          ${r>=o&&i`<span class="sh-cross"><${L} name="close" /></span>`}
        </span>`)}
  </div>`;function hs({table:t,verdict:s,suspense:o,fine:n,children:r}){let{kind:a,seat:c,sheriff:l,arrived:d,seized:p,bagged:m,paid:u,opened:f}=s,[y,$]=o?["sly","stern"]:eo[a],w=f?n:e("Bribe: {count}",{count:u});return i`
    <div class=${g("sh-scene",o?"suspense":["settled",a].join(" "))}
      style=${{"--cards":s.declared.length}}>
      <${at} table=${t} seat=${c} mood=${y} liar=${!o&&a==="caught"} />
      <${at} table=${t} seat=${l} mood=${$} sheriff />
      <div class="sh-headline">
        <${is} table=${t} declared=${s.declared} bribe=${0} />
        ${!o&&i`<p class="sh-stamp">${Nt(a)}</p>`}
        ${!o&&u>0&&i`<p class="sh-offer"><${h} name="coin" />${w}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${$s}ms`}}>
        <${h} name=${f&&!o?"suitcase-open":"suitcase"} />
        ${o&&i`<${h} name="glass" class="sh-glass" />`}
      </div>
      ${!o&&i`
          <${Ft} table=${t} pile=${[...d,...m,...p]}
            seizedFrom=${d.length+m.length} />
          ${p.length>0&&r}`}
    </div>`}function gs({bubbles:t,players:s}){let o=Object.keys(t).map(Number),n={"--before":Math.min(...o),"--after":s-1-Math.max(...o)};return i`
    <div class="sh-talk" style=${n} aria-hidden="true">
      ${o.map(r=>i`
          <p class="sh-bubble" key=${`${r} ${t[r]}`} data-speaker=${r}>
            <${S} seat=${r} mood="sly" /><span dir="auto">${t[r]}</span>
          </p>`)}
    </div>`}function bs({say:t,words:s,keys:o}){return t?i`
    <div class="sh-phrases" role="group" aria-label=${e("Say something")}>
      ${o.map(n=>i`<button type="button" key=${n} onClick=${()=>t(n)}>${s[n]}</button>`)}
    </div>`:null}var ys=3,no=["seat","type","good","size","coins","card","paid","penalty"];function ro(...t){let s=2166136261;for(let o of t.join(" "))s=Math.imul(s^o.charCodeAt(0),16777619);return(s^s>>>16)>>>0}function ao({type:t,coins:s,card:o,smuggled:n,seized:r},a){switch(t){case"declared":return[e("Only {good}. On my honour!",{good:a}),e("The finest {good} in the shire!",{good:a}),e("Careful, it's fragile!"),e("That rattle? It's the hinges."),e("Lovely hat, Sheriff!")];case"offered":return s||o?[e("A little something for your trouble."),e("It's not a bribe, it's a gift."),e("Buy yourself a new feather.")]:[e("A clear conscience pays nothing."),e("I can offer you a smile.")];case"bounty_put":return[e("I'd look in that one, Sheriff."),e("You didn't hear it from me…")];case"countered":return[e("I have ten children to feed!"),e("And they call Robin Hood a thief!"),e("Take it or leave it.")];case"accepted":return[e("Daylight robbery. Deal!"),e("Fine. Take my boots too.")];case"passed":return n?[e("Oh, how did that get in there?"),e("A pleasure doing business!")]:[e("Good day, Sheriff!"),e("Same time tomorrow?")];case"promise_empty":return[e("I must have left it at home."),e("It's the thought that counts.")];case"inspected":return r.length?[e("My donkey packed that!"),e("I've never seen this suitcase."),e("I can explain…")]:[e("An apology will do. In coins."),e("Now fold it all up again.")];default:return[]}}function io({type:t,smuggled:s,seized:o}){switch(t){case"demanded":return[e("Gates don't oil themselves."),e("My eyes shut for a price."),e("Hmm. It looks heavy…")];case"passed":return s?[e("I saw nothing."),e("Wait. What was that?")]:[e("Move along. Next!"),e("Welcome to Nottingham.")];case"promise_empty":return[e("That goes in my little book."),e("Paid in thin air!")];case"bounty_paid":return[e("I do love a good citizen.")];case"inspected":return o.length?[e("This nose is never wrong."),e("Well, well, well!")]:[e("Just a routine check."),e("The sun was in my eyes.")];default:return[]}}function co({type:t,card:s},o){if((t==="offered"||t==="countered")&&s)return[e("Like the {good} you once promised?",{good:o}),e("Is this one real, for a change?")];if(t==="demanded"&&!s)return[e("Coins this time. I know your promises.")]}function lo(t,{view:s,card_names:o,board:n,events:r=[]}){let{good:a}=t,c=Object.hasOwn(n.plurals,a)?n.plurals[a]:o[a],d=r.filter(({type:m,seat:u})=>m==="promise_empty"&&u===t.seat).at(-1)?.card,p=d&&co(t,o[d]);return[{seat:t.seat,lines:ao(t,c)},{seat:s.sheriff,lines:p||io(t),pointed:!!p}]}function po({view:t,events:s=[]}){if(t.phase!=="offers")return[];let o=s.map(({type:n})=>n).lastIndexOf("round_began");return s.slice(o).filter(({type:n})=>n==="declared")}function ks(t,s){if(s?.suspense)return{};let o=t.seats,n=(s?.events??po(t)).flatMap(a=>lo(a,t).flatMap(({seat:c,lines:l,pointed:d})=>{if(l.length===0||o[c]?.kind!=="bot")return[];let p=ro(t.view.round,c,...no.map(u=>a[u]));if(!d&&p%ys>0)return[];let m=l[Math.floor(p/ys)%l.length];return[{seat:c,line:m,order:d?-1:p}]})),[r]=n.sort((a,c)=>a.order-c.order);return r?{[r.seat]:r.line}:{}}var uo=["apple","cheese","bread","chicken","pepper","silk"],ws=["mead","crossbow","green_apples","golden_apples","gouda","blue_cheese","rye_bread","pumpernickel","royal_rooster"],mo=["king","queen","bounty","empty_promise","purse","stall","scales"];os(new URL("art/pictures.svg",import.meta.url),[...ws,...mo]);function K({goods:t},s,o={}){let n=c=>t[c].king===void 0,r=[...uo,...ws],a=as(t,{names:s,plurals:o,drawn:r,isContraband:n});return{good(c){let{penalty:l=0,king:d=0,queen:p=0,counts_as:m=null,times:u=1}=t[c],f=m&&Object.hasOwn(t,m)?a(m):null,y=!n(c);return{...a(c),penalty:l,legal:y,king:d,queen:p,counts_as:m,likeness:f,times:u}}}}function ft({table:t,picture:s,title:o,pile:n,size:r=n?.length??0,note:a,label:c,Face:l=ot}){let d=J(n??[]).map(([p,m])=>{let u=t.cards.good(p);return i`
      <button type="button" class="sh-card-button" onClick=${()=>t.explain(p)}
        aria-label=${`${_(m)} × ${c(u)}`}>
        <${l} good=${u} /><b class="sh-copies" aria-hidden="true">×${_(m)}</b>
      </button>`});return i`
    <section class="sh-pile">
      <h3>
        <${h} name=${s} />${o}
        <span class="muted">${G("{count} card","{count} cards",r)}</span>
      </h3>
      ${d.length>0&&i`<div class="sh-cards">${d}</div>`}
      ${d.length>0&&a&&i`<p class="muted">${a}</p>`}
    </section>`}function $t({name:t,value:s,penalty:o,legal:n,likeness:r,times:a}){let c={good:t,points:X(s),coins:W(o)};return n?e("{good}, legal, {points}, penalty {coins}",c):r?e("{good}, royal contraband that counts as {goods}, {points}, penalty {coins}",{...c,goods:rt(r,a)}):e("{good}, contraband, {points}, penalty {coins}",c)}var Z=({good:t})=>i`
  <${ot} good=${t}>
    ${t&&i`<b class="sb-card-penalty">${_(-t.penalty)}</b>`}
    ${t?.likeness&&i`<b class="sb-card-royal">
        <${I} good=${t.likeness} />${Xt(`×${_(t.times)}`)}
      </b>`}
  <//>`;function fo({kings:t,king_points:s,queens:o,queen_points:n},r){return t.includes(r)?{crown:"king",points:s}:o.includes(r)?{crown:"queen",points:n}:null}function Yt({kings:t,king_points:s,queens:o,queen_points:n},r){if(t.length===0)return e("No one has any, so there is no king.");let a={names:t.map(d=>r[d]),points:X(s)};if(t.length>1)return e("Tied for king: {names}, {points} each. No queen.",a);let c={names:o.map(d=>r[d]),points:X(n)},l=[e("No queen."),e("Queen: {names}, {points}.",c),e("Tied for queen: {names}, {points} each.",c)];return`${e("King: {names}, {points}.",a)} ${l[Math.min(o.length,2)]}`}function Ht({standing:t,names:s}){let o=Math.max(1,...t.counts),n=t.counts.map((r,a)=>{let c=fo(t,a);return i`
      <li data-seat=${a} data-crown=${c?.crown}
        style=${{"--share":r/o,"--seat":Y(a)}}>
        <span class="sb-head" aria-hidden="true">
          <${N} seat=${a} mood=${c?"glad":"calm"} />
          ${c&&i`<${h} name=${c.crown} class="sb-crown" />`}
        </span>
        <bdi class="sh-name">${s[a]}</bdi>
        <span class="sb-step">
          <b>${_(r)}</b>
          ${c&&i`<b class="sb-prize" aria-hidden="true">${st(c.points)}</b>`}
        </span>
      </li>`});return i`<ul class="sb-podium">${n}</ul>`}function Bt({standing:t,good:s,names:o,children:n}){let r={king:X(s.king),queen:X(s.queen)};return i`
    <section class="sb-crowns" data-race=${s.key}>
      <h3>
        <${I} good=${s} /><bdi>${s.plural}</bdi>
        <span class="sb-bonuses" aria-hidden="true">
          <${nt} picture="king" count=${s.king} /><${nt} picture="queen" count=${s.queen} />
        </span>
      </h3>
      <p class="sr-only">${e("The king gets {king}, and the queen {queen}.",r)}</p>
      <${Ht} standing=${t} names=${o} />
      <p class="muted">${Yt(t,o)}</p>
      ${n}
    </section>`}var $o=4;function ho(t,s){let o=({counts:a})=>s===null?0:a[s],n=({counts:a})=>Math.max(...a),r=[...t].sort((a,c)=>o(c)-o(a)||n(c)-n(a));return t.filter(a=>r.indexOf(a)<$o)}function go(t,s){let o=[];for(let n of t){if(n.type!=="promise_kept"&&n.type!=="penalty_paid")continue;let r=n.cards??[n.card];n.seat===s&&(o=_t(o,r)),(n.payee??n.sheriff)===s&&(o=[...o,...r])}return o}function bo({counts:t,kings:s},{name:o},{names:n,seat:r}){let a={good:o,count:Math.max(...t),names:s.map(l=>n[l])};if(s.length===0)return e("{good}: no one has any.",a);let c=e("{good}: {count} is the most, held by {names}.",a);return r===null?c:`${c} ${e("You have {count}.",{count:t[r]})}`}function yo({race:t,cards:s,snapshot:o,events:n}){let{seat:r,view:a}=o,c=s.good(t.good),l=a.phase==="crowning"&&!n.some(p=>p.type==="crowned"&&p.good===t.good),d=l?[]:t.kings;return i`
    <span class=${g("sb-lane",r!==null&&d.includes(r)&&"own")} data-race=${t.good}>
      <${I} good=${c} />
      <span class="sb-lead" aria-hidden="true">
        <span class="sb-leaders">
          ${d.map(p=>i`<span><${S} seat=${p} /></span>`)}
          <${h} name="king" class=${d.length?"worn":"unclaimed"} />
        </span>
        ${d.length>0&&_(t.counts[d[0]])}
      </span>
      ${r!==null&&i`<span class="sb-mine" aria-hidden="true">${e("You {count}",{count:t.counts[r]})}</span>`}
      ${!l&&i`<span class="sr-only">${bo(t,c,o)}</span>`}
    </span>`}function ko({race:t,cards:s,snapshot:{names:o,view:n},events:r}){let a=o.map((c,l)=>{let d=n.players[l].contraband,p=(d??go(r,l)).filter(f=>t.royal.includes(f));if(p.length===0)return null;let m=p.reduce((f,y)=>f+s.good(y).times,0),u={name:c,cards:v(s,p),goods:rt(s.good(t.good),m)};return i`
      <li>
        ${J(p).map(([f])=>i`<${I} good=${s.good(f)} />`)}
        <span>${d?e("{name}: {cards}, counted above as {goods}.",u):e("{name} was seen to get {cards}. Add {goods} to the count above.",u)}</span>
      </li>`});return a.some(Boolean)&&i`<ul class="sb-royals">${a}</ul>`}function xs({snapshot:t,events:s}){let{rules:o,card_names:n,board:r,view:a,seat:c,names:l}=t,[d,p]=B(!1),m=dt(()=>K(o,n,r.plurals),[o,n]),u=r.races,f=ho(u,c),y={cards:m,snapshot:t,events:s},$=a.players,w=u.some(({royal:b})=>b.length>0)&&$.some(({contraband:b,contraband_size:k})=>!b&&k>0);return i`
    <button type="button" class="sb-race" data-focus="race" aria-haspopup="dialog"
      onClick=${()=>p(!0)}>
      <span class="sr-only">${e("The race for king and queen")}.</span>
      ${f.map(b=>i`<${yo} key=${b.good} race=${b} ...${y} />`)}
      ${u.length>f.length&&i`<b aria-hidden="true">${st(u.length-f.length)}</b>`}
    </button>
    ${d&&i`<${U} title=${e("The race for king and queen")} onClose=${()=>p(!1)}>
        <div class="sb-races stack">
          <p>${e("Whoever ends with the most of a legal good is its king, and the next is its queen. Tied players share.")}</p>
          ${w&&i`<p class="sb-unsure">
              <${h} name="mask" />${e("Face-down cards may hide royal goods, which count too.")}
            </p>`}
          ${u.map(b=>i`
              <${Bt} key=${b.good} standing=${b} good=${m.good(b.good)} names=${l}>
                <${ko} race=${b} ...${y} />
              <//>`)}
        </div>
      <//>`}`}function wo({table:t,onClose:s}){let{view:o}=t.snapshot;return i`
    <${U} title=${e("Discards")} onClose=${s}>
      <div class="sh-holdings stack">
        <${ft} table=${t} label=${$t} Face=${Z} picture="seized"
          title=${e("All the discards")} pile=${o.discards} />
        <p class="muted">${e("Cards left in the deck: {count}",{count:o.deck_size})}</p>
      </div>
    <//>`}function vs({table:t}){let{snapshot:s,events:o}=t,{view:n,board:r}=s,[a,c]=B(!1);return i`
    <div class="sh-top">
      <p class="sh-round" data-focus="round">
        <span>${n.round===r.rounds?e("Last round"):e("Round")}</span>
        <b>${Zt(n.round,r.rounds)}</b>
      </p>
      <${xs} snapshot=${s} events=${o} />
      <button type="button" class="sh-round sb-discards" data-focus="discards" aria-haspopup="dialog"
        onClick=${()=>c(!0)}>
        <span>${e("Discards")}</span> <b>${_(n.discards.length)}</b>
      </button>
    </div>
    ${a&&i`<${wo} table=${t} onClose=${()=>c(!1)} />`}`}var _s=14;function xo({shown:t,cards:s,names:o}){let n=t.map(r=>{let a=r.contraband,c=a.reduce((l,d)=>l+s.good(d).value,0);return i`
      <li data-seat=${r.seat} style=${{"--seat":Y(r.seat),"--place":r.seat}}>
        <span class="sb-head"><${N} seat=${r.seat} mood=${a.length?"sly":"calm"} /></span>
        <bdi class="sh-name">${o[r.seat]}</bdi>
        <span class="sb-turned-up">
          <${A} cards=${s} pile=${a} />
          <span class="sr-only">${v(s,a)}</span>
          ${a.length?i`<b class="sb-prize">${st(c)}</b>`:e("Clean!")}
        </span>
      </li>`});return i`
    <div class="sb-ceremony">
      <h2><${h} name="mask" />${e("Contraband on the table!")}</h2>
      <ul class="sb-podium">${n}</ul>
    </div>`}var vo=({good:t})=>i`
  <div class="sb-confetti" aria-hidden="true">
    ${Array.from({length:_s},(s,o)=>i`
        <span style=${{"--along":(o+.5)/_s,"--lag":o*5%7/7}}>
          <${h} name=${o%2?"coin":t.picture} />
        </span>`)}
  </div>`,_o=({standing:t,good:s,names:o})=>i`
  <div class="sb-ceremony" data-crowned=${s.key}>
    ${t.kings.length>0&&i`<${vo} good=${s} />`}
    <h2><${I} good=${s} /><span>${e("The king of {goods}",{goods:s.plural})}</span></h2>
    <${Ht} standing=${t} names=${o} />
    <p>${Yt(t,o)}</p>
  </div>`;function Cs({snapshot:{rules:t,card_names:s,board:o,names:n},scene:r,events:a}){let c=dt(()=>K(t,s,o.plurals),[t,s]),l=a.filter(({type:p})=>p==="crowned").at(-1),d=a.filter(({type:p})=>p==="stall_shown");return Pt(()=>{r&&V(l?.kings.length?"good":"tap")},[l?.good]),i`
    <section class="sb-finale" aria-label=${e("The crowning")}>
      ${l?i`<${_o} key=${l.good} standing=${l}
              good=${c.good(l.good)} names=${n} />`:i`<${xo} shown=${d} cards=${c} names=${n} />`}
    </section>`}var it={coins:0,card:null};function ht(t){let{coins:s=0,card:o=null}=t;return{coins:s,card:o}}var gt=({coins:t,card:s})=>s?{coins:t,card:s}:{coins:t},D=({coins:t,card:s})=>t>0||s!==null,j=(t,s)=>t.coins===s?.coins&&t.card===s.card;function E(t,{coins:s,card:o}){let n=[s>0&&W(s),o&&rt(t.good(o),1)];return lt(n.filter(r=>typeof r=="string"))||e("No bribe")}var bt=({suggestion:t},s)=>t?.type===s?ht(t):null;var jt=({title:t,least:s,most:o,suggested:n,label:r,onPick:a})=>i`
  <h3><${h} name="coin" />${t}</h3>
  <div class="sb-amounts" role="group" aria-label=${t}>
    ${Array.from({length:o-s+1},(c,l)=>s+l).map(c=>i`
        <button type="button" class=${g(c===n&&"suggested")} data-coins=${c}
          aria-label=${c===n?`${r(c)}. ${e("Suggested")}`:r(c)}
          onClick=${()=>a(c)}>${_(c)}</button>`)}
  </div>`;function Et({table:t,title:s,note:o,send:n,most:r,held:a,suggested:c,onPick:l,onClose:d}){let{cards:p,snapshot:m}=t,[u,f]=B(null),y=m.board.kinds.map(b=>{let k=p.good(b),x=c?.card===b;return i`
      <button type="button" class=${g("sb-option",x&&"suggested",!a.includes(b)&&"unsure")}
        data-good=${b} aria-pressed=${b===u} onClick=${()=>f(b===u?null:b)}>
        <${I} good=${k} /><bdi>${k.name}</bdi>
        ${a.includes(b)&&i`<span class="sr-only">(${e("can be handed over")})</span>`}
        ${x&&i`<${R} />`}
      </button>`});function $(b){d(),l({coins:b,card:u})}let w={coins:0,card:u};return i`
    <${U} title=${s} onClose=${d} wide>
      <div class="sb-sheet">
        <div>
          <h3><${h} name="hand" />${e("Add a card, if you like")}</h3>
          <div class="sb-options" role="group" aria-label=${e("Add a card, if you like")}>${y}</div>
          <p class="muted">${o}</p>
        </div>
        <div>
          <${jt} least=${0} most=${r} suggested=${c?.card===u?c.coins:null}
            title=${D(w)?e("Tap the coins to go with {goods}",{goods:E(p,w)}):n}
            label=${b=>E(p,{coins:b,card:u})} onPick=${$} />
        </div>
      </div>
    <//>`}var Gt=({cards:t,terms:{coins:s,card:o}})=>i`
  <span class="sh-count" aria-hidden="true">
    ${s>0&&i`<${h} name="coin" />${_(s)}`}
    ${o&&i`<${I} good=${t.good(o)} />`}
  </span>`;function Rt({table:t,merchant:s,ready:o,own:n=null,except:r=null,drafting:a,onOffer:c}){let{cards:l,snapshot:d,busy:p}=t,[m,u]=B(!1),f=bt(t,"offer"),y=s.stakes.most_coins,$=o.filter(T=>T.coins<=y&&!j(T,r)),w=[f,n].find(T=>T&&![...$,r].some(q=>j(T,q))),b=w?[...$.slice(0,Math.max(1,$.length-1)),w]:$,{stall:k,contraband:x}=d.view.players[s.seat],O=b.map(T=>{let q=E(l,T),M=j(T,f);return i`
      <button type="button" key=${q} class=${g("button sb-offer",M&&"suggested",j(T,n)&&"chosen")}
        data-action="offer" data-coins=${T.coins} data-card=${T.card} aria-disabled=${p}
        aria-pressed=${a?j(T,n):void 0} onClick=${()=>p||c(T)}>
        ${D(T)?i`<${Gt} cards=${l} terms=${T} />
                <span class="sr-only">${e("Offer {terms}",{terms:q})}</span>`:q}
        ${M&&i`<${R} />`}
      </button>`});return i`
    <div class="sb-offers" role="group" aria-label=${e("Your offer")}>
      ${O}
      <button type="button" class="button sb-other" data-action="terms" aria-haspopup="dialog" onClick=${()=>u(!0)}>
        <${L} name="pencil" />${e("Other…")}
      </button>
    </div>
    ${m&&i`<${Et} table=${t} title=${e("Your offer")} send=${e("Tap the coins to offer")}
        note=${e("You have no card of the faded goods. Promising one is a bluff, and costs nothing.")}
        held=${[...k,...x??[],...s.trip.suitcase??[]]}
        most=${y} suggested=${f} onPick=${c} onClose=${()=>u(!1)} />`}`}var et=({view:t,board:s})=>t.players.flatMap(({trip:o},n)=>{let r=s.stakes[n];return o&&r?[{seat:n,trip:o,stakes:r}]:[]}),yt=({good:t,size:s})=>t?Array(s).fill(t):[],qt=({players:t},s)=>t.flatMap(({trip:o},n)=>o?.bounty?.seat===s?[{giver:n,coins:o.bounty.coins}]:[]),zt=t=>t.slice(Math.max(0,t.map(({type:s})=>s).lastIndexOf("round_began")));function Os(t,s,o){let n=s.filter(a=>a!==o),r=(n.length?n:s).reduce((a,c)=>a+t.good(c).penalty,0);return{lying:n.length>0,coins:r}}function Q(t){let{seat:s,sheriff:o,good:n,arrived:r,seized:a=[],smuggled:c=0}=t,l=t.type==="inspected",d=Array(r.length+a.length+c).fill(n);return{...ps(d,r,l,c),opened:l,seat:s,sheriff:o,declared:d,arrived:r,seized:a,bagged:t.contraband??Array(c).fill(null),paid:l?t.penalty:t.paid}}var kt=({table:t,hand:s,onTap:o,chosen:n,suggested:r=[],drawn:a=[]})=>i`
  <div class=${g("sh-cards",s.length>6&&"many")} data-focus="hand" role="group"
    aria-label=${e("Your hand")}>
    ${s.map((c,l)=>{let d=t.cards.good(c);return i`
        <${rs} key=${l} good=${d} label=${$t(d)} chosen=${n?.includes(l)}
          suggested=${r.includes(l)} onTap=${()=>o(l)}>
          <${Z} good=${d} />
          ${a.includes(l)&&!n?.includes(l)&&i`<span class="sb-drawn" aria-hidden="true">${e("New")}</span>`}
        <//>`})}
  </div>`;function Vt({cards:t},s,o){let{lying:n,coins:r}=Os(t,s,o),a={coins:W(r)},c=n?e("A lie: if it is opened, you pay {coins}.",a):e("The truth: if it is opened, you get {coins}.",a);return i`<span class=${g("sb-risk",n&&"lie")}>${c}</span>`}function wt({table:t,merchant:{trip:s}}){return!s.suitcase?.length||!s.good?null:i`
    <p class="sb-own" data-focus="suitcase">
      <span class="sb-inside">
        <${h} name="suitcase-open" /><${A} cards=${t.cards} pile=${s.suitcase} />
        <span class="sr-only">${e("Really inside: {goods}",{goods:v(t.cards,s.suitcase)})}. </span>
      </span>
      ${Vt(t,s.suitcase,s.good)}
    </p>`}function Co(t,s){let o=[.25,.5,.75].map(r=>Math.round(t.coins+r*(s.coins-t.coins))),n=[it,...o.map(r=>({coins:r,card:t.card}))];return n.filter((r,a)=>!j(r,s)&&a===n.findIndex(c=>j(r,c)))}function Ts({table:t,merchant:s,demand:o}){let{cards:n,suggestion:r,play:a,busy:c}=t,l=s.trip.offer??it,d={...l,coins:Math.min(l.coins,s.stakes.most_coins)},p=u=>a({type:"offer",...gt(u)}),m=(u,f,y,$,w)=>i`
    <button type="button" class=${g("button sh-choice",u,$&&"suggested")}
      data-action=${u} aria-disabled=${c} onClick=${()=>c||w()}>
      <span><b>${f}</b> <small>${E(n,y)}</small></span>
      ${$&&i`<${R} />`}
    </button>`;return i`
    <${wt} table=${t} merchant=${s} />
    <div class="sb-choices" data-focus="answer">
      <p class="sb-prompt">${e("Make a new offer, or answer below:")}</p>
      <${Rt} table=${t} merchant=${s} ready=${Co(d,o)} except=${d} onOffer=${p} />
      <div class="sh-actions">
        ${m("accept",e("Accept"),o,r?.type==="accept",()=>a({type:"accept"}))}
        ${m("repeat",D(d)?e("Repeat my offer"):e("No deal"),d,j(d,bt(t,"offer")),()=>p(d))}
      </div>
    </div>`}function Oo({players:t},s){switch(t[s].trip?.step){case"exchange":return e("Your turn: exchange cards at the market.");case"load":return e("Your turn: pack your suitcase.");case"declare":return e("Your turn: declare your goods.");case"offer":return e("Your turn: make the sheriff an offer.");case"gate":return e("Your turn: answer the sheriff's demand.");default:return e("Your turn: settle the suitcases, in any order.")}}function Kt({view:t,names:s,seat:o},n){if(o!==null&&t.to_move.includes(o))return Oo(t,o);let r=n&&!n.suspense&&n.events.find(H);if(r)return us(Q(r),s);let a={sheriff:s[t.sheriff],names:t.to_move.map(c=>s[c])};switch(t.phase){case"pack":return e("Still packing: {names}.",a);case"offers":return e("Waiting for offers from {names}.",a);case"gate":return t.demand?e("Will {names} meet the demand?",a):e("{sheriff} is settling the suitcases.",a);case"round_over":return e("The end of round {round}.",{round:t.round});case"crowning":return e("Kings and queens are crowned.");default:return e("The game is over.")}}var Ut=()=>({trust_me:e("Would I lie to you?"),dare_you:e("Open it. I dare you!"),last_offer:e("That's my last offer."),robbery:e("That's robbery!"),be_generous:e("Be generous, now."),look_at_me:e("Look me in the eye."),open_it:e("Open it!"),told_you:e("Told you so!"),pleasure:e("A pleasure doing business."),remember:e("I'll remember this.")});function Ps({players:t},s){let{trip:o}=t[s];return o?o.size?o.demands?["last_offer","robbery","dare_you"]:["trust_me","dare_you","last_offer"]:["open_it","told_you",o.step==="passed"?"pleasure":"remember"]:["be_generous","look_at_me","remember"]}function To({table:t,merchant:{seat:s,trip:o,stakes:n},onClose:r}){let{snapshot:a,cards:c,suggestion:l,play:d}=t,p=E(c,o.offer??it);return i`
    <${Et} table=${t} title=${e("Your demand of {name}",{name:a.names[s]})}
      send=${e("Tap the coins to demand")} most=${n.most_coins}
      note=${`${e("Their offer: {terms}.",{terms:p})} ${e("They may have no card of the faded goods.")}`}
      held=${a.view.players[s].stall} suggested=${l?.seat===s?bt(t,"demand"):null}
      onPick=${m=>d({type:"demand",seat:s,...gt(m)})} onClose=${r} />`}function Po({table:t,merchant:s}){let{snapshot:o,cards:n,suggestion:r,play:a,busy:c}=t,{view:l,names:d,board:p,rules:m}=o,{seat:u,trip:f,stakes:y}=s,[$,w]=B(!1),b=o.decision!==null&&!c,k=yt(f),x=qt(l,u).reduce((F,{coins:P})=>F+P,0),O=i`
    <p class="sb-whose" aria-hidden="true">
      <${S} seat=${u} /><${A} cards=${n} pile=${k} />
    </p>`;if(!f.size)return i`<div class="sb-judged done">${O}</div>`;function T(F,P,ct,Ot,Tt=!0){let C=r?.type===F&&r.seat===u;return i`
      <button type="button" class=${g("button sh-choice",F,C&&"suggested")}
        data-action=${F} data-seat=${u} aria-disabled=${!b||!Tt} onClick=${()=>c||Ot()}>
        <span><b>${P}</b><span class="sr-only"> (${d[u]})</span> <small>${ct}</small></span>
        ${C&&i`<${R} />`}
      </button>`}let q=f.offer&&D(f.offer)?i`<${Gt} cards=${n} terms=${f.offer} /><span class="sr-only">${E(n,f.offer)}</span>`:e("No bribe"),M=i`${e("risk {count}",{count:y.if_true})}${x>0&&i`<span class="sr-only">. ${e("Bounty: {count}",{count:x})}</span>`}`;function tt(){l.demand?z(Kt(o)):y.demands_left?w(!0):z(p.why_not.demand)}return i`
    <div class="sb-judged sh-actions" role="group"
      aria-label=${e("{name}: “{goods}”",{name:d[u],goods:v(n,k)})}>
      ${O}
      ${T("pass",e("Let pass"),q,()=>a({type:"pass",seat:u}))}
      ${T("inspect",e("Inspect"),M,()=>a({type:"inspect",seat:u}))}
      ${m.options.haggles>0&&T("demand",e("Demand…"),e("{count} left",{count:y.demands_left}),tt,y.demands_left>0)}
      ${$&&i`<${To} table=${t} merchant=${s} onClose=${()=>w(!1)} />`}
    </div>`}var Ss=({table:t})=>i`
  <div class="sb-judging">
    ${et(t.snapshot).map(s=>i`<${Po} key=${s.seat} table=${t} merchant=${s} />`)}
  </div>
  <p class="sb-prompt optional">
    ${e("The risk is what you pay if the claim is true.")}
  </p>`;function Is({table:t,merchant:s}){let{snapshot:o,draftKey:n,suggestion:r,play:a,busy:c}=t,{view:l,board:d,rules:p}=o,m=l.players[s.seat].hand??[],u=p.options.max_exchange,[f,y]=pt(`${n}:market:${l.round}`,[]),$=f.map(k=>m[k]),w=r?.type==="exchange"?ut(r.cards??{}):null;function b(k){let x=At(f,k);if(x.length>u)return z(d.why_not.exchange_more);V("tap"),y(x)}return i`
    <div class="sh-caption">
      <p>${e("Tap up to {most} cards to swap for new ones. Everyone will see what you set aside.",{most:u})}</p>
    </div>
    <${kt} table=${t} hand=${m} chosen=${f} suggested=${vt(m,w??[],f)} onTap=${b} />
    <div class="sh-actions" data-focus="market">
      <button type="button" class=${g("button sh-go",w&&Wt($,w)&&"suggested")}
        data-action="exchange" aria-disabled=${c}
        onClick=${()=>c||a({type:"exchange",cards:Mt($)})}>
        ${$.length?G("Exchange {count} card","Exchange {count} cards",$.length):e("Keep my hand")}
      </button>
    </div>`}function So({table:t,merchant:s,bounty:o,rivals:n,onChoose:r,onClose:a}){let{snapshot:c,cards:l,suggestion:d}=t,[p,m]=B(o?.seat??n[0].seat),u=d?.type==="bounty"?d:null;function f($){a(),r($)}let y=n.map($=>i`
      <button type="button" class=${g("sb-option",u?.seat===$.seat&&"suggested")}
        data-rival=${$.seat} aria-pressed=${$.seat===p} onClick=${()=>m($.seat)}>
        <${S} seat=${$.seat} /><bdi class="sh-name">${c.names[$.seat]}</bdi>
        ${$.trip.good&&i`<q>${v(l,yt($.trip))}</q>`}
        ${u?.seat===$.seat&&i`<${R} />`}
      </button>`);return i`
    <${U} title=${e("Put a bounty")} onClose=${a} wide>
      <div class="sb-sheet">
        <div>
          <h3><${h} name="bounty" />${e("On whose suitcase?")}</h3>
          <div class="sb-options rivals" role="group" aria-label=${e("On whose suitcase?")}>${y}</div>
          <p class="muted">${e("You pay the sheriff only if that suitcase is inspected.")}</p>
          ${o&&i`<button type="button" class="button" data-action="no-bounty" onClick=${()=>f(null)}>${e("No bounty")}</button>`}
        </div>
        <div>
          <${jt} title=${e("Tap the coins to put on it")} least=${1} most=${s.stakes.most_coins}
            suggested=${u?.seat===p?u.coins:null} label=${W}
            onPick=${$=>f({seat:p,coins:$})} />
        </div>
      </div>
    <//>`}function Ms(t){let{table:s,merchant:o,bounty:n}=t,[r,a]=B(!1),c=et(s.snapshot).filter(({seat:m,trip:u})=>m!==o.seat&&u.step!=="sat_out");if(!c.length||!o.stakes.most_coins)return null;let l=s.suggestion?.type==="bounty",d=o.trip.bounty!==null,p=()=>z(e("Your bounty is put. Take your move back to change it."));return i`
    <button type="button" class=${g("button sb-bounty",l&&"suggested",n&&"chosen")}
      data-action="bounty" data-focus="bounty" aria-haspopup="dialog" onClick=${d?p:()=>a(!0)}>
      ${n?i`<${S} seat=${n.seat} />`:i`<${h} name="bounty" />`}
      <span>${n?e("Bounty: {count}",{count:n.coins}):e("Put a bounty")}</span>
      ${n&&i`<span class="sr-only">(${s.snapshot.names[n.seat]})</span>`}
      ${l&&i`<${R} />`}
    </button>
    ${r&&i`<${So} ...${t} rivals=${c} onClose=${()=>a(!1)} />`}`}var Io={terms:null,bounty:null},Ws=({terms:t,bounty:s})=>[...s?[{type:"bounty",...s}]:[],...t?[{type:"offer",...gt(t)}]:[]];function As(t){let[s,o]=Ws(t);return[{after:{type:"offers_called"},move:s,next:o?[{after:{},move:o}]:[]}]}function Mo({table:{plan:t,setPlan:s},draft:o}){if(!s)return null;let n=t.length>0;function r(){n||o.terms?s?.(n?[]:As(o)):z(e("Choose an offer first."))}return i`
    <button type="button" class=${g("button sb-ahead",n&&"chosen")} data-action="plan"
      aria-pressed=${n} onClick=${r}>
      <${L} name=${n?"check":"clock"} /><span>${e("Send when all have packed")}</span>
    </button>`}function Ns({table:t,merchant:s}){let{snapshot:o,draftKey:n,plan:r,setPlan:a,play:c}=t,{view:l,board:d}=o,[p,m]=pt(`${n}:offer:${l.round}`,Io),u=It(t),f=l.phase==="pack",y=p.bounty&&l.players[p.bounty.seat].trip?.step!=="sat_out",$={...p,bounty:y&&!s.trip.bounty?p.bounty:null};function w(O){m(O),r.length&&a?.(O.terms?As(O):[])}let b=O=>f?w({...$,terms:O}):u.send(Ws({...$,terms:O}));function k(O){if(f)return w({...$,bounty:O});m({...$,bounty:null}),O&&c({type:"bounty",...O})}let x=[it,...d.usual_bribes.map(O=>({coins:O,card:null}))];return i`
    <${wt} table=${t} merchant=${s} />
    <div class="sb-extras">
      <${Ms} table=${t} merchant=${s} bounty=${s.trip.bounty??$.bounty} onChoose=${k} />
      ${f&&i`<${Mo} table=${t} draft=${$} />`}
    </div>
    <div class="sb-choices" data-focus="offer">
      <p class="sb-prompt">${f?e("Prepare your offer while the others pack:"):e("Offer the sheriff, to let you pass:")}</p>
      <${Rt} table=${t} merchant=${s} ready=${x} own=${$.terms} drafting=${f} onOffer=${b} />
    </div>`}var Wo={packed:[],good:null},Ao=({table:{snapshot:t,cards:s,suggestion:o},good:n,onChoose:r})=>i`
  <div class="sb-claims" role="group" aria-label=${e("You say")}>
    <b aria-hidden="true">${e("You say")}</b>
    ${t.board.legal.map(a=>{let c=o?.type==="declare"&&o.good===a&&a!==n;return i`
        <button type="button" class=${g("sb-option",c&&"suggested")} data-claim=${a}
          aria-pressed=${a===n} onClick=${()=>r(a)}>
          <${I} good=${s.good(a)} /><span class="sr-only">${s.good(a).name}</span>
          ${c&&i`<${R} />`}
        </button>`})}
  </div>`;function Bs({table:t,merchant:{seat:s,trip:o}}){let{snapshot:n,cards:r,draftKey:a,suggestion:c}=t,{view:l,board:d,rules:p}=n,m=o.step==="declare"?o.suitcase??[]:null,u=[...l.players[s].hand??[],...m??[]].sort(),[f,y]=pt(`${a}:packing:${l.round}:${u}`,Wo),$=It(t),w=m?vt(u,m,f.packed):f.packed,b=w.map(P=>u[P]),k=f.good??ns(b,u,d.legal),x=p.options.max_load,O=o.drawn??[];function T(P){let ct=At(w,P);if(m)return z(e("The suitcase is shut. Take your move back to pack it again."));if(ct.length>x)return z(d.why_not.load_more);V("tap"),y({...f,packed:ct})}function q(){let P=m?[]:[{type:"load",cards:Mt(b)}];b.length?$.sending||$.send([...P,{type:"declare",good:k}]):z(d.why_not.load_nothing)}let M=c?.type==="load"?ut(c.cards):null,tt=M?Wt(b,M):c?.type==="declare"&&c.good===k,F=i`
    ${O.length>0&&`${e("You drew {goods}.",{goods:v(r,O)})} `}
    ${e("Tap the cards to pack: up to {most}.",{most:x})}`;return i`
    <div class="sh-caption"><p data-focus="suitcase">${b.length?Vt(t,b,k):F}</p></div>
    <${kt} table=${t} hand=${u} chosen=${w} drawn=${mt(u,O)}
      suggested=${vt(u,M??[],w)} onTap=${T} />
    <div class="sb-choices" data-focus="claim">
      <${Ao} table=${t} good=${b.length?k:f.good}
        onChoose=${P=>y({...f,good:P})} />
      <div class="sh-actions">
        <button type="button" class=${g("button sh-go",tt&&"suggested")} data-action="declare"
          aria-disabled=${$.sending||!b.length} onClick=${q}>
          ${b.length?e("Declare {goods}",{goods:v(r,b.map(()=>k))}):e("Choose your cards")}
        </button>
      </div>
    </div>`}function No({table:t,seat:s,merchant:o}){let{view:n}=t.snapshot,r=n.players[s].hand??[],a=o?e("Your hand. Tap a card to read about it."):e("You are the sheriff. Catch the liars!");return i`
    ${o?.trip.size?i`<${wt} table=${t} merchant=${o} />`:r.length>0&&i`<div class="sh-caption optional"><p>${a}</p></div>`}
    <${kt} table=${t} hand=${r} onTap=${c=>t.explain(r[c])} />`}function Bo({snapshot:{view:t}},s,o){if(!o)return["gate","round_over"].includes(t.phase)?"judge":"wait";let{step:n,size:r}=o.trip;return n==="exchange"?"exchange":n==="load"||n==="declare"?"pack":n==="offer"||n==="packed"&&r>0?"offer":t.demand&&t.to_move.includes(s)?"answer":"wait"}var Eo=["answer","judge","wait"],Ro={exchange:Is,pack:Bs,offer:Ns,answer:Ts,judge:Ss,wait:No};function Es({table:t,seat:s}){let{view:o}=t.snapshot,n=et(t.snapshot).find(l=>l.seat===s),r=Bo(t,s,n),a=n?.trip.drawn??[],c=a.length>0&&e("You drew {goods}.",{goods:v(t.cards,a)});return i`
    <section class=${g("dock sh-dock sb-dock",o.to_move.includes(s)&&"moving")} data-task=${r}
      aria-label=${e("Your cards and choices")}>
      <${Ro[r]} key=${o.round} table=${t} seat=${s} merchant=${n} demand=${o.demand} />
      ${Eo.includes(r)&&i`<${bs} say=${t.say} words=${Ut()} keys=${Ps(o,s)} />`}
    </section>
    <p class="sr-only sb-news" aria-live="polite">${r==="pack"&&c}</p>`}var qo=5;function zo({snapshot:{names:t,view:s},cards:o},n){let r=t[n.seat];if(n.type==="bounty_paid"){let d={name:r,coins:W(n.paid)},p=e("{name} pays for a look inside: {coins}",d);return{stamp:e("Bounty collected!"),line:p,pile:[],moods:["sly","glad"]}}if(n.type==="promise_kept"){let d=e("{name} hands over {goods}",{name:r,goods:v(o,[n.card])});return{stamp:e("As promised"),line:d,pile:[n.card],moods:["calm","glad"]}}if(n.type==="promise_empty"){let d=e("{name} has no {good} to give",{name:r,good:o.good(n.card).name});return{stamp:e("An empty promise!"),line:d,pile:[n.card],moods:["glad","shocked"]}}let a=n.seat===s.sheriff?["glad","shocked"]:["shocked","glad"];if(!n.cards.length){let d={name:r,coins:W(n.forgiven)},p=e("{name} has nothing left, and is let off {coins}",d);return{stamp:e("Penniless!"),line:p,pile:[],moods:a}}let c=v(o,n.cards),l=e("{name} is out of coins, and gives {goods}",{name:r,goods:c});return{stamp:e("Paid in goods!"),line:l,pile:n.cards.slice(0,qo),moods:a}}function Rs({table:t,event:s}){let{sheriff:o}=t.snapshot.view,{stamp:n,line:r,pile:a,moods:c}=zo(t,s),l=s.type==="promise_empty",d=s.type==="bounty_paid";return i`
    <div class="sh-scene settled sb-handover ${s.type}" style=${{"--cards":Math.max(a.length,2)}}>
      <${at} table=${t} seat=${s.seat===o?s.payee:s.seat} mood=${c[0]} liar=${l} />
      <${at} table=${t} seat=${o} mood=${c[1]} sheriff />
      <p class="sb-told">${r}</p>
      ${a.length?i`<${Ft} table=${t} pile=${a} seizedFrom=${l?0:a.length} />`:i`<p class="sb-token" aria-hidden="true">
              <${h} name=${d?"bounty":"purse"} /><b>${_(d?s.paid:0)}</b>
            </p>`}
      <p class="sh-stamp">${n}</p>
    </div>`}var Lo=["offered","countered","accepted"];function Do({events:t,cards:s},{seat:o,trip:n}){let r=zt(t).filter(p=>p.seat===o&&Lo.includes(p.type)),[a,c]=[r.at(-1),r.at(-2)],l=ht(n.offer??{}),d={terms:E(s,l)};return a?.type==="accepted"?D(l)?e("Deal! {terms}.",d):e("Deal!"):D(l)?c?j(ht(c),l)?e("Still {terms}.",d):e("{terms}, then?",d):l.card?d.terms:e("{terms} for you",d):c?e("Not one coin!"):e("No bribe")}function qs(t,s){let{step:o,offer:n}=s.trip,{phase:r}=t.snapshot.view;return o==="sat_out"?{words:e("No cards this round"),tone:"quiet"}:r==="pack"?{words:o==="packed"?e("Packed!"):e("Packing…"),tone:"quiet"}:n?{words:Do(t,s),tone:D(n)?"bribe":"plain"}:{words:o==="offer"?e("Thinking…"):e("Offer sealed"),tone:"quiet"}}function zs({snapshot:{view:t,names:s},cards:o}){if(t.phase==="pack")return e("Pack your suitcases. I have all day.");if(t.phase==="offers")return e("Well? What is it worth to you?");if(!t.demand)return e("Now, whose suitcase shall I open?");let n={name:s[t.to_move[0]],terms:E(o,t.demand)};return D(t.demand)?e("{name}, give me {terms} and you may pass.",n):e("{name}, you may pass for nothing.",n)}function Fo({table:t,merchant:s}){let o=t.snapshot.view.phase==="pack"?[]:yt(s.trip),{words:n,tone:r}=qs(t,s);return i`
    <p class=${g("sb-bubble",!o.length&&"thought")}>
      ${o.length>0&&i`<span class="sb-claim">
          <${I} good=${t.cards.good(o[0])} /><q>${v(t.cards,o)}</q>
        </span>`}
      <span class="sb-terms ${r}" key=${n}>${n}</span>
    </p>`}function Yo({table:{snapshot:t,cards:s,mode:o},merchant:{seat:n,trip:r}}){let{view:a,names:c}=t,l=r.size?qt(a,n):[],d=l.reduce((u,{coins:f})=>u+f,0),p=l.map(({giver:u})=>c[u]),m=o==="replay"&&r.suitcase?.length?r.suitcase:null;return i`
    <div class="sb-clues">
      ${d>0&&i`<p class="sb-clue bounty" key=${d}>
          ${e("Bounty: {count}",{count:d})}
          <span class="sr-only"> (${e("from {names}",{names:p})})</span>
          ${l.map(({giver:u})=>i`<${S} seat=${u} />`)}
        </p>`}
      ${m&&i`<p class="sb-clue inside">
          <${L} name="eye" /><${A} cards=${s} pile=${m} />
          <span class="sr-only">${e("Really inside: {goods}",{goods:v(s,m)})}</span>
        </p>`}
      ${r.set_aside.length>0&&i`<p class="sb-clue aside">
          <span>${e("Set aside")}</span><${A} cards=${s} pile=${r.set_aside} />
          <span class="sr-only">: ${v(s,r.set_aside)}</span>
        </p>`}
    </div>`}function Ho({table:t,merchant:s}){let{view:o,names:n,seat:r}=t.snapshot,{seat:a,trip:c}=s,l=zt(t.events).find(y=>H(y)&&y.seat===a),d=l&&Q(l).kind,p=["exchange","load"].includes(c.step),m=o.demand!==null&&o.to_move.includes(a),u=d||c.step==="sat_out",f=c.good&&o.phase!=="pack"?"sly":"calm";return d&&(f=d==="caught"?"shocked":"glad"),i`
    <li class=${g("sb-place",m&&"asked",u&&"gone")} data-merchant=${a}>
      <span class="sr-only">${n[a]}: </span>
      <${Yo} table=${t} merchant=${s} />
      ${d?i`<p class="sh-badge ${d}">${Nt(d)}</p>`:i`<${Fo} table=${t} merchant=${s} />`}
      <div class="sb-stand" aria-hidden="true">
        <span class="sb-who">
          <${N} seat=${a} mood=${m?"shocked":f} />
          ${!u&&i`<span class=${g("sb-luggage",p&&"packing")}>
              <${h} name=${p?"suitcase-open":"suitcase"} />
              ${c.size>0&&i`<b>${_(c.size)}</b>`}
            </span>`}
        </span>
        <bdi class="sb-name" style=${{background:Y(a)}}>${a===r?e("You"):n[a]}</bdi>
      </div>
    </li>`}function Ls({table:t}){let{view:s,names:o}=t.snapshot,n=zs(t);return i`
    <div class="sb-queue">
      <p class=${g("sb-sheriff",s.demand&&"demanding")}>
        <${S} seat=${s.sheriff} mood="stern" sheriff />
        <span class="sr-only">${e("Sheriff {name}",{name:o[s.sheriff]})}: </span>
        <span class="sb-bubble" key=${n}>${n}</span>
      </p>
      <ul class="sb-places" aria-label=${e("Merchants")}>
        ${et(t.snapshot).map(r=>i`<${Ho} key=${r.seat} table=${t} merchant=${r} />`)}
      </ul>
    </div>`}var jo=["bounty_paid","passed","inspected","promise_kept","promise_empty","penalty_paid"],Go=["packed","short_handed","demanded","accepted","countered"],Ct=({type:t})=>jo.includes(t),Vo=t=>t.some(Ct);function Ko(t,s){return t.type==="penalty_paid"&&!t.cards.length&&!t.forgiven?s.filter(H).at(-1)??null:t}function Ds({scene:t,events:s,mode:o,focus:n,remark:r,snapshot:a}){let c=t?.events.filter(y=>Ct(y)||y.type==="round_began"),l=s.filter(y=>Ct(y)||Go.includes(y.type)).at(-1),d=l&&Ct(l)?l:null,p=c?.at(-1),m=o==="replay"&&!r&&["gate","round_over"].includes(a.view.phase),u=n==="verdict"||m,f=p&&Ct(p)?p:u&&d||p;return f?Ko(f,s):null}function Uo({table:t,event:s}){if(s.type==="round_began")return i`<${ls} table=${t} event=${s} />`;if(!H(s))return i`<${Rs} table=${t} event=${s} />`;let o=Q(s);return i`
    <${hs} table=${t} verdict=${o} suspense=${!!t.scene?.suspense}
      fine=${e("Penalty: {count}",{count:o.paid})}>
      <ul class="sh-seizures"><li><${h} name="seized" />${e("to the discards")}</li></ul>
    <//>`}function Fs({table:t,children:s}){let o=Ds(t),n=!o&&t.snapshot.view.phase==="over";return i`
    <section class=${g("sh-gate sb-gate",(o||n)&&"staging",s?"talking":"")} data-focus="gate verdict"
      aria-label=${e("The city gate")}>
      <div class="sh-backdrop">
        ${o&&i`<${Uo} key=${`${o.version} ${o.type} ${o.seat}`} table=${t} event=${o} />`}
        ${n&&i`<${ds} table=${t} />`}
      </div>
      <${Ls} table=${t} />
      ${s}
    </section>`}function Ys({value:t,table:{events:s,fresh:o},by:n}){let r=St({value:t,latest:s.at(-1),change:0}),a=r.current;if(t!==a.value||s.at(-1)!==a.latest){let l=o.length>0&&s.at(-1-o.length)===a.latest,d=l&&o.some(({type:m})=>n.includes(m)),p=l&&t===a.value?a.change:0;r.current={value:t,latest:s.at(-1),change:d?t-a.value:p}}let{change:c}=r.current;return i`
    <span class="sh-changing">
      ${_(t)}
      ${c!==0&&i`<i key=${t} class=${g("sh-change",c<0&&"loss")} data-change=${st(c)} />`}
    </span>`}function Hs({table:t,seat:s,onClose:o}){let{snapshot:n,events:r}=t,a=n.view.players[s],c=ms(r.filter(H).map(Q),s),l=r.filter(p=>p.type==="promise_empty"&&p.seat===s),d={table:t,label:$t,Face:Z};return i`
    <${U} title=${n.names[s]} onClose=${o}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${S} seat=${s} sheriff=${s===n.view.sheriff} />
          <span class="chip"><${h} name="coin" />${W(a.coins)}</span>
          ${l.length>0&&i`<span class="chip bad">${e("Empty promises: {count}",{count:l.length})}</span>`}
        </div>
        ${c.suitcases.length>0&&i`<p>${fs(c)}</p>`}
        <${ft} ...${d} picture="stall" title=${e("Stall")} pile=${a.stall} />
        <${ft} ...${d} picture="mask" title=${e("Contraband")} pile=${a.contraband} size=${a.contraband_size} />
        <${ft} ...${d} picture="hand" title=${e("Hand")} pile=${a.hand} size=${a.hand_size} />
      </div>
    <//>`}var Jo=["passed","bounty_paid","penalty_paid"];function Qo({snapshot:{view:t,names:s,seats:o},cards:n},r){let{coins:a,stall:c,contraband_size:l}=t.players[r];return[r===t.sheriff?e("Sheriff {name}",{name:s[r]}):s[r],o[r].away&&e("Away"),W(a),c.length&&e("Stall: {goods}",{goods:v(n,c)}),l&&e("Contraband cards: {count}",{count:l})].filter(Boolean).join(". ")}function Xo({table:t,seat:s,onOpen:o}){let{view:n,names:r,seats:a,seat:c}=t.snapshot,{coins:l,stall:d,contraband_size:p}=n.players[s],{away:m}=a[s];return i`
    <li class=${g("sh-player",n.to_move.includes(s)&&"moving",s===c&&"own",m&&"away")}
      data-seat=${s} style=${{"--seat":Y(s)}}>
      <button type="button" class="sh-tile" aria-haspopup="dialog" onClick=${o}>
        <span class="sr-only">${Qo(t,s)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${S} seat=${s} sheriff=${s===n.sheriff} />
          <bdi class="sh-name">${s===c?e("You"):r[s]}</bdi>
        </span>
        <span class="sh-purse" data-focus="coins" aria-hidden="true">
          <span class="sh-count"><${h} name="coin" /><${Ys} value=${l} table=${t} by=${Jo} /></span>
          ${p>0&&i`<${nt} picture="mask" count=${p} />`}
        </span>
        <span class="sh-shelf">
          ${d.length?i`<${A} cards=${t.cards} pile=${d} />`:i`<${h} name="stall" />`}
        </span>
      </button>
      ${m&&i`<span class="sh-badge sb-away" aria-hidden="true">${e("Away")}</span>`}
    </li>`}function js({table:t}){let[s,o]=B(null);return i`
    <ul class="sh-players" data-focus="stall" aria-label=${e("Players")}>
      ${t.snapshot.view.players.map((n,r)=>i`<${Xo} key=${r} table=${t} seat=${r} onOpen=${()=>o(r)} />`)}
    </ul>
    ${s!==null&&i`<${Hs} table=${t} seat=${s} onClose=${()=>o(null)} />`}`}function Gs({table:{snapshot:t,cards:s},piles:o}){let n=({picture:r,title:a,pile:c})=>c?.length?i`<span class="sh-secret">
          <${h} name=${r} /><${A} cards=${s} pile=${c} />
          <span class="sr-only">${a}: ${v(s,c)}</span>
        </span>`:null;return i`
    <ul class="sh-secrets" aria-label=${e("Everyone's secrets")}>
      ${o.map((r,a)=>i`
          <li>
            <${S} seat=${a} /><bdi class="sh-name">${t.names[a]}</bdi>
            ${r.map(n)}
          </li>`)}
    </ul>`}function Jt({table:t,seat:s,title:o,pile:n,options:r,played:a,better:c}){let l=u=>i`
    ${a.includes(u)&&i`<span class="sh-badge played">${e("Played")}</span>`}
    ${c.includes(u)&&i`<span class="sh-badge better">${e("Better")}</span>`}`,d=n.map((u,f)=>{let y=t.cards.good(u);return i`
      <li data-good=${u} class=${g(c.includes(f)&&"better")}>
        <${ot} good=${y} /><span class="sr-only">${y.name}</span>${l(f)}
      </li>`}),p=r?.map(({type:u,picture:f,words:y},$)=>i`
      <li class=${g("sh-option",c.includes($)&&"better")} data-verdict=${u}>
        <b><${h} name=${f} />${y}</b>${l($)}
      </li>`),m=s===t.snapshot.view.sheriff;return i`
    <section class="sh-remarked" data-seat=${s} aria-label=${o}>
      <p><${S} seat=${s} sheriff=${m} />${o}</p>
      <ul class="sh-cards">${p??d}</ul>
    </section>`}function Vs({table:t}){let s=t.snapshot.view.players.map(({hand:o,contraband:n})=>[{picture:"hand",title:e("Hand"),pile:o},{picture:"mask",title:e("Contraband"),pile:n}]);return i`<${Gs} table=${t} piles=${s} />`}function Zo({snapshot:{view:t,names:s},cards:o},n,r){let{type:a}=r,c={name:s[Number(r.seat)],terms:E(o,ht(r))};if(a==="declare"){let l=v(o,Array(t.players[n].trip?.size).fill(r.good));return{type:a,picture:"suitcase",words:e("Declare {goods}",{goods:l})}}return a==="pass"?{type:a,picture:"door",words:e("Let {name} pass",c)}:a==="inspect"?{type:a,picture:"glass",words:e("Inspect {name}",c)}:a==="accept"?{type:a,picture:"door",words:e("Accept")}:a==="bounty"?{type:a,picture:"bounty",words:e("Bounty on {name}: {terms}",c)}:a==="demand"?{type:a,picture:"coin",words:e("Demand of {name}: {terms}",c)}:{type:a,picture:"coin",words:c.terms}}function Ks({table:t,remark:{seat:s,move:o,better:n}}){let{view:r,names:a}=t.snapshot,c={name:a[s]},l={table:t,seat:s,pile:[],options:null};if(o.type!=="exchange"&&o.type!=="load")return i`<${Jt} ...${l} title=${e("What {name} could do",c)}
      options=${[o,n].map(u=>Zo(t,s,u))} played=${[0]} better=${[1]} />`;let d=r.players[s].hand??[],p=u=>mt(d,ut(u.cards??{})),m=o.type==="load"?e("What {name} could pack",c):e("What {name} could exchange",c);return i`<${Jt} ...${l} title=${m} pile=${d} played=${p(o)} better=${p(n)} />`}var te=6,Lt=t=>`.sh-player[data-seat="${t}"]`,Qt=t=>Array(Math.min(t,te)).fill("coin");function xt(t,s,o,n,r=0,a=void 0){let[c,l]=[o,n].map(m=>t.querySelector(m)?.getBoundingClientRect()),d=2*Number.parseFloat(getComputedStyle(t).fontSize),p=s.map(m=>i`<${h} name=${m} class="sh-flyer" />`);ts(p,c,l,{size:d,duration:700,delay:r,path:a})}var Us=".sh-gate",se=".sb-discards";function Js(t,s,{cards:o}){let n=c=>c.map(l=>o.good(l).picture),[r,a]=[Lt(s.seat),Lt(s.sheriff)];if(H(s)){let{kind:c,arrived:l,seized:d,bagged:p}=Q(s);V(c==="caught"?"bad":c==="passed"?"tap":"good"),xt(t,[...n(l),...p.map(()=>"mask")],Us,r,600),xt(t,n(d),Us,se,900)}["passed","bounty_paid"].includes(s.type)&&xt(t,Qt(s.paid),r,a,300),s.type==="promise_kept"&&xt(t,n([s.card]),r,a,400),s.type==="penalty_paid"&&xt(t,[...Qt(s.coins),...n(s.cards)],r,Lt(s.payee)),["bounty_paid","penalty_paid","accepted"].includes(s.type)&&V("coins"),["demanded","countered"].includes(s.type)&&V("chat"),s.type==="promise_empty"&&V("bad")}function oe(t){let{snapshot:s,events:o,scene:n,fresh:r,mode:a,remark:c,focus:l,suggestion:d}=t,{rules:p,card_names:m,seat:u,view:f}=s,y=dt(()=>K(p,m,s.board.plurals),[p,m]),$={...t,cards:y},w={...ks(s,n),...t.bubbles},b=f.phase==="crowning",k=St(null);return Pt(()=>{for(let x of r)k.current&&Js(k.current,x,$)},[r]),i`
    <div class=${g("sh-board sb-board",f.players.length>3&&"crowded")}
      data-mode=${a} data-phase=${f.phase}
      data-lesson=${l&&(d?"doing":"reading")}
      data-players=${f.players.length} data-decision=${s.decision} ref=${k}>
      <${vs} table=${$} />
      <${js} table=${$} />
      ${b?i`<${Cs} snapshot=${s} scene=${n} events=${o} />`:i`<${Fs} table=${$}>
              ${Object.keys(w).length>0&&i`<${gs} bubbles=${w} players=${f.players.length} />`}
            <//>`}
      ${a==="play"&&u!==null&&!b&&i`<${Es} table=${$} seat=${u} />`}
      ${c&&i`<${Ks} table=${$} remark=${c} />`}
      ${a==="replay"&&!c&&!b&&i`<${Vs} table=${$} />`}
    </div>`}function Qs({picture:t,title:s,names:o,merit:n,reason:r}){let a=o.map((d,p)=>n(p)),c=Math.max(...a),l=o.filter((d,p)=>a[p]===c);return c===0||l.length===o.length?null:i`
    <li>
      <${h} name=${t} /><b>${s}</b>${lt(l)}
      ${r&&i`<span class="muted">${r(c)}</span>`}
    </li>`}function ee(t,s){let o=(a,c,l)=>d=>t.filter(p=>p.type===a&&p[c]===d).reduce((p,m)=>p+Number(l(m)),0),n=a=>a.reduce((c,l)=>c+s.good(l).value,0),r=a=>G("{count} suitcase","{count} suitcases",a);return[{picture:"mask",title:e("Best smuggler"),merit:o("passed","seat",({contraband:a})=>n(a)),reason:X},{picture:"purse",title:e("Most bribed sheriff"),merit:o("passed","sheriff",({paid:a})=>a),reason:W},{picture:"star",title:e("Sharpest sheriff"),merit:o("inspected","sheriff",({seized:a})=>a.length>0),reason:r},{picture:"nose",title:e("Longest nose"),merit:o("inspected","seat",({seized:a})=>a.length>0),reason:r},{picture:"apple",title:e("Most wrongly accused"),merit:o("inspected","seat",({seized:a})=>a.length===0),reason:r},{picture:"empty_promise",title:e("Emptiest promises"),merit:o("promise_empty","seat",()=>1),reason:a=>G("{count} promise","{count} promises",a)},{picture:"scales",title:e("Hardest bargainer"),merit:o("demanded","sheriff",()=>1),reason:a=>G("{count} demand","{count} demands",a)},{picture:"bounty",title:e("Biggest telltale"),merit:o("bounty_paid","seat",({paid:a})=>a),reason:W}]}function ne({snapshot:{names:t,rules:s,card_names:o,board:n},events:r}){let a=K(s,o,n.plurals),c=r.filter(({type:l,kings:d})=>l==="crowned"&&d.length>0);return i`
    <section class="sh-epilogue stack">
      ${c.length>0&&i`<h2>${e("Kings and queens")}</h2>`}
      <div class="sb-all-crowns">
        ${c.map(l=>i`<${Bt} standing=${l} good=${a.good(l.good)} names=${t} />`)}
      </div>
      <h2>${e("Tales from the gate")}</h2>
      <ul class="sh-awards">
        ${ee(r,a).map(l=>i`<${Qs} names=${t} ...${l} />`)}
      </ul>
    </section>`}var re=(t,s,o)=>i`<span class="sh-specimen"><${Z} good=${K(s,o).good(t)} /></span>`;function ae(t,s,o){let n=K(s,o),a=Object.keys(s.goods).filter(C=>s.goods[C].count||s.goods[C].count_for_three).map(n.good),c=a.filter(C=>C.legal),l=c.find(C=>C.key==="cheese")??c[0],d=a.find(C=>!C.legal),p=a.find(C=>C.likeness),m=d??c.find(C=>C!==l)??l,{starting_coins:u,max_bribe:f,max_load:y,max_exchange:$,haggles:w}=s.options,b=[l,l,m].slice(-y),k=C=>i`<${h} name=${C} />`,x=C=>i`<${Z} good=${C} />`,O=(C,Xs="coin")=>i`<${nt} picture=${Xs} count=${C} />`,T=C=>i`<span class="sh-said">${C}</span>`,q=C=>T(O(Math.min(C,f))),M=i`<${L} name="next" />`,tt=i`<${N} seat=${0} mood="sly" />`,F=i`<${N} seat=${4} mood="stern" sheriff />`,P=k("suitcase"),ct=T(i`<${A} cards=${n} pile=${b.map(()=>l.key)} />`),Ot={goal:[tt,P,M,k("stall"),k("king")],cards:[l,d!==p&&d,p].flatMap(C=>C?[x(C)]:[]),setup:[x(null),x(null),x(null),O(u),k("stall")],market:$>0&&[x(l),M,x(null)],load:[...b.map(x),M,P],declare:[P,tt,ct],offers:[tt,q(3),M,F],bounty:f>0&&[i`<${N} seat=${1} mood="sly" />`,k("bounty"),M,P],gate:[P,P,F],haggle:w>0&&[tt,q(3),k("scales"),q(6),F],pass:[P,k("door"),M,k("stall")],inspection:[i`<${N} seat=${0} mood="shocked" liar />`,k("suitcase-open"),x(m),i`<${N} seat=${4} mood="glad" sheriff />`],penalty:[k("purse"),M,x(l),...d?[M,x(null)]:[]],next_round:[F,M,i`<${N} seat=${0} mood="glad" sheriff />`],kings:[x(l),O(l.king,"king"),O(l.queen,"queen")],end:[k("purse"),k("stall"),k("king"),k("queen")],secrets:[k("hand"),P,x(null)]},Tt=Object.hasOwn(Ot,t)&&Ot[t];return Tt?i`<div class="sh-strip" aria-hidden="true">${Tt}</div>`:null}export{oe as Board,ne as Epilogue,S as Portrait,re as cardPicture,Vo as lingers,Ut as phrases,ae as sectionPicture,Kt as status,oo as suspenseMs};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as X,A as g,C as $t,J as es,Q as L,ea as H,h as Zt,i as C,j as Q,ja as K,k as ts,la as ns,m as ut,n as e,o as F,oa as Ft,p as E,pa as It,q as ss,r as W,s as St,t as os,u as mt,v as ft,y as i}from"../../js/main.js";var oo=["fox","owl","hare","cat","bear","lion"],eo=Ft(new URL("../sheriff_common/art/pictures.svg",import.meta.url)),rs=new Map;function as(t,s){let o=Ft(t);for(let n of s)rs.set(n,o)}var h=t=>i`<${rs.get(t.name)??eo} ...${t} class=${g("sh-picture",t.class)} />`,B=({seat:t,mood:s="calm",sheriff:o,liar:n})=>i`
  <span class="sh-face">
    <${h} name=${oo[t]} />
    <${h} name=${s} />
    ${o&&i`<${h} name="hat" class="sh-hat" />`}
    ${n&&i`<${h} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`,P=t=>i`
  <span class="sh-portrait" style=${{background:H(t.seat)}}>
    <${B} ...${t} />
  </span>`;function Z(t){let s=new Map;for(let o of t)s.set(o,(s.get(o)??0)+1);return[...s]}var Mt=t=>Object.fromEntries(Z(t)),ht=t=>Object.entries(t).flatMap(([s,o])=>Array(o).fill(s));function gt(t,s){let o=[...s];return[...t.keys()].filter(n=>{let r=o.indexOf(t[n]);return r>=0&&o.splice(r,1).length>0})}function Ct(t,s,o){let n=[...o,...[...t.keys()].filter(a=>!o.includes(a))],r=n.map(a=>t[a]);return gt(r,s).map(a=>n[a])}var Wt=(t,s)=>t.length===s.length&&!Ot(t,s).length;function Ot(t,s){let o=gt(t,s);return t.filter((n,r)=>!o.includes(r))}var Nt=(t,s)=>t.includes(s)?t.filter(o=>o!==s):[...t,s],is=t=>Z(t).sort((s,o)=>o[1]-s[1])[0]?.[0];function cs(t,s,o){let n=r=>o.includes(r);return is(t.filter(n))??is(s.filter(n))??o[0]}var M=t=>F("{count} coin","{count} coins",t),st=t=>F("{count} point","{count} points",t),S=({good:t})=>i`
  <span class="sh-good" data-initials=${t.initials} aria-hidden="true">
    <${h} name=${t.picture} />
  </span>`;function no({name:t}){let s=mt(null);return os(()=>{let[o,n]=[s.current,s.current?.parentElement];if(!o||!n)return;let r=new ResizeObserver(()=>{let a=(n.clientWidth-2)/o.offsetWidth;o.style.scale=a>0&&a<1?`${a} 1`:""});return r.observe(o),r.observe(n),()=>r.disconnect()},[]),i`<bdi class="sh-card-name" ref=${s}>${t}</bdi>`}function nt({good:t,children:s}){return t?i`
    <span class=${g("sh-card",t.contraband&&"contraband")} aria-hidden="true">
      <b class="sh-card-value">${C(t.value)}</b>
      ${t.contraband&&i`<${h} name="mask" class="sh-card-mask" />`}
      <${S} good=${t} />
      <${no} name=${t.name} />
      ${s}
    </span>`:i`<span class="sh-card back"><${h} name="oak" /></span>`}var q=({children:t})=>i`
  <span class="sh-hint-mark"><${L} name="hint" /><span class="sr-only">${e("Suggested")} </span>${t}</span>`,ls=({good:t,label:s,onTap:o,chosen:n,suggested:r,children:a})=>i`
  <button type="button" class=${g("sh-card-button",r&&"suggested")}
    aria-label=${r?`${s}. ${e("Suggested")}`:s}
    aria-pressed=${n} data-good=${t.key} onClick=${o}>
    ${a}
    ${n&&i`<span class="sh-tick"><${L} name="check" /></span>`}
    ${r&&i`<${q} />`}
  </button>`,N=({cards:t,pile:s})=>Z(s).map(([o,n])=>i`
      <span class="sh-count" key=${o} aria-hidden="true">
        <${S} good=${t.good(o)} />${C(n)}
      </span>`),at=({picture:t,count:s})=>i`
  <span class="sh-count" data-count=${t}><${h} name=${t} />${C(s)}</span>`;function ro(t,s,o){let n=Object.keys(t),r=new Map;for(let a of n){let c=o(a),l=n.every(f=>f===a||o(f)!==c);if(t[a].picture?l:c===a)continue;let[d,p=""]=s[a],m=s[a].match(/[0-9۰-۹]{1,2}(?=\)?$)/),u=d+(m?.[0]??p);for(let f=2;[...r.values()].includes(u);f++)u=d+C(f);r.set(a,u)}return r}function ds(t,{names:s,plurals:o,drawn:n,isContraband:r}){function a(l){let d=r(l)?"casket":"crate";return t[l].picture??(n.includes(l)?l:d)}let c=ro(t,s,a);return l=>({key:l,name:s[l],plural:Object.hasOwn(o,l)?o[l]:s[l],value:t[l].value,contraband:r(l),picture:a(l),initials:c.get(l)??null})}var it=(t,s)=>`${C(s)} ${s===1?t.name:t.plural}`,_=(t,s)=>ut(Z(s).map(([o,n])=>it(t.good(o),n)));var ct=({table:t,seat:s,...o})=>i`
  <div class=${g("sh-figure",o.sheriff?"sheriff":"merchant",o.mood)}>
    <${B} seat=${s} ...${o} />
    <bdi class="sh-figure-name" style=${{background:H(s)}}>
      ${t.snapshot.names[s]}
    </bdi>
  </div>`,ps=({table:t,declared:s,bribe:o})=>i`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${N} cards=${t.cards} pile=${s} /></span>
    <q>${_(t.cards,s)}</q>
    ${o>0&&i`<span class="sh-offer">
        <${h} name="coin" />${e("Bribe: {count}",{count:o})}
      </span>`}
  </div>`,us=({table:t,seat:s,sheriff:o,title:n,line:r})=>i`
  <div class="sh-scene">
    <${ct} table=${t} seat=${s} mood="glad" sheriff=${o} />
    <p class="sh-banner"><b>${n}</b><span>${r}</span></p>
  </div>`;function ms({table:t,event:{round:s,sheriff:o}}){let{names:n,board:r}=t.snapshot,{rounds:a}=r;return i`<${us} table=${t} seat=${o} sheriff
    title=${s===a?e("The last round!"):e("Round {round} of {rounds}",{round:s,rounds:a})}
    line=${e("{name} is sheriff",{name:n[o]})} />`}function fs({table:t}){let{view:s,names:o,winners:n}=t.snapshot,r={names:(n??[]).map(a=>o[a])};return i`<${us} table=${t} seat=${n?.[0]??s.sheriff} title=${e("The gate is shut")}
    line=${e("The best in town: {names}",r)} />`}var j=t=>t.type==="passed"||t.type==="inspected";function $s(t,s,o,n){let r=Ot(t,s).length>0;return o?{lied:r,kind:r?"caught":"honest"}:r?{lied:r,kind:n?"smuggled":"fooled"}:{lied:r,kind:"passed"}}var At=t=>({caught:e("Caught!"),honest:e("Honest!"),smuggled:e("Smuggled!"),fooled:e("Fooled you!"),passed:e("Passed")})[t];function hs({kind:t,seat:s,sheriff:o},n){let r={name:n[s],sheriff:n[o]};return{caught:e("{sheriff} caught {name} lying",r),honest:e("{name} told the truth",r),smuggled:e("{name} smuggled past {sheriff}",r),fooled:e("{name} lied and got through",r),passed:e("{sheriff} let {name} in",r)}[t]}function gs(t,s){let o=t.filter(r=>r.seat===s),n=o.filter(r=>r.lied);return{suitcases:o,lies:n.length,caught:n.filter(r=>r.opened).length}}var bs=({suitcases:t,lies:s,caught:o})=>e("Lies: {lies} of {suitcases} · caught: {caught}",{lies:s,suitcases:t.length,caught:o});var ys=900,ao=t=>t.some(({type:s})=>s==="inspected")?ys:0,io={caught:["shocked","glad"],honest:["glad","shocked"],smuggled:["glad","shocked"],fooled:["glad","stern"],passed:["calm","calm"]},Ht=({table:t,pile:s,seizedFrom:o=s.length})=>i`
  <div class=${g("sh-contents",s.length>5&&"many")}>
    ${s.map((n,r)=>i`
        <span class=${g("sh-shown",r>=o&&"seized")} style=${{"--place":r}}>
          <${nt} good=${n&&t.cards.good(n)} />
          ${r>=o&&i`<span class="sh-cross"><${L} name="close" /></span>`}
        </span>`)}
  </div>`;function ks({table:t,verdict:s,suspense:o,fine:n,children:r}){let{kind:a,seat:c,sheriff:l,arrived:d,seized:p,bagged:m,paid:u,opened:f}=s,[$,b]=o?["sly","stern"]:io[a],v=f?n:e("Bribe: {count}",{count:u});return i`
    <div class=${g("sh-scene",o?"suspense":["settled",a].join(" "))}
      style=${{"--cards":s.declared.length}}>
      <${ct} table=${t} seat=${c} mood=${$} liar=${!o&&a==="caught"} />
      <${ct} table=${t} seat=${l} mood=${b} sheriff />
      <div class="sh-headline">
        <${ps} table=${t} declared=${s.declared} bribe=${0} />
        ${!o&&i`<p class="sh-stamp">${At(a)}</p>`}
        ${!o&&u>0&&i`<p class="sh-offer"><${h} name="coin" />${v}</p>`}
      </div>
      <div class="sh-luggage" style=${{"--suspense":`${ys}ms`}}>
        <${h} name=${f&&!o?"suitcase-open":"suitcase"} />
        ${o&&i`<${h} name="glass" class="sh-glass" />`}
      </div>
      ${!o&&i`
          <${Ht} table=${t} pile=${[...d,...m,...p]}
            seizedFrom=${d.length+m.length} />
          ${p.length>0&&r}`}
    </div>`}function ws({bubbles:t,players:s}){let o=Object.keys(t).map(Number),n={"--before":Math.min(...o),"--after":s-1-Math.max(...o)};return i`
    <div class="sh-talk" style=${n} aria-hidden="true">
      ${o.map(r=>i`
          <p class="sh-bubble" key=${`${r} ${t[r]}`} data-speaker=${r}>
            <${P} seat=${r} mood="sly" /><span dir="auto">${t[r]}</span>
          </p>`)}
    </div>`}function xs({say:t,words:s,keys:o}){return t?i`
    <div class="sh-phrases" role="group" aria-label=${e("Say something")}>
      ${o.map(n=>i`<button type="button" key=${n} onClick=${()=>t(n)}>${s[n]}</button>`)}
    </div>`:null}var vs=3,co=["seat","type","good","size","coins","card","paid","penalty"];function lo(...t){let s=2166136261;for(let o of t.join(" "))s=Math.imul(s^o.charCodeAt(0),16777619);return(s^s>>>16)>>>0}function po({type:t,coins:s,card:o,smuggled:n,seized:r},a){switch(t){case"declared":return[e("Only {good}. On my honour!",{good:a}),e("The finest {good} in the shire!",{good:a}),e("Careful, it's fragile!"),e("That rattle? It's the hinges."),e("Lovely hat, Sheriff!")];case"offered":return s||o?[e("A little something for your trouble."),e("It's not a bribe, it's a gift."),e("Buy yourself a new feather.")]:[e("A clear conscience pays nothing."),e("I can offer you a smile.")];case"bounty_put":return[e("I'd look in that one, Sheriff."),e("You didn't hear it from me…")];case"countered":return[e("I have ten children to feed!"),e("And they call Robin Hood a thief!"),e("Take it or leave it.")];case"accepted":return[e("Daylight robbery. Deal!"),e("Fine. Take my boots too.")];case"passed":return n?[e("Oh, how did that get in there?"),e("A pleasure doing business!")]:[e("Good day, Sheriff!"),e("Same time tomorrow?")];case"promise_empty":return[e("I must have left it at home."),e("It's the thought that counts.")];case"inspected":return r.length?[e("My donkey packed that!"),e("I've never seen this suitcase."),e("I can explain…")]:[e("An apology will do. In coins."),e("Now fold it all up again.")];default:return[]}}function uo({type:t,smuggled:s,seized:o}){switch(t){case"demanded":return[e("Gates don't oil themselves."),e("My eyes shut for a price."),e("Hmm. It looks heavy…")];case"passed":return s?[e("I saw nothing."),e("Wait. What was that?")]:[e("Move along. Next!"),e("Welcome to Nottingham.")];case"promise_empty":return[e("That goes in my little book."),e("Paid in thin air!")];case"bounty_paid":return[e("I do love a good citizen.")];case"inspected":return o.length?[e("This nose is never wrong."),e("Well, well, well!")]:[e("Just a routine check."),e("The sun was in my eyes.")];default:return[]}}function mo({type:t,card:s},o){if((t==="offered"||t==="countered")&&s)return[e("Like the {good} you once promised?",{good:o}),e("Is this one real, for a change?")];if(t==="demanded"&&!s)return[e("Coins this time. I know your promises.")]}function fo(t,{view:s,card_names:o,board:n,events:r=[]}){let{good:a}=t,c=Object.hasOwn(n.plurals,a)?n.plurals[a]:o[a],d=r.filter(({type:m,seat:u})=>m==="promise_empty"&&u===t.seat).at(-1)?.card,p=d&&mo(t,o[d]);return[{seat:t.seat,lines:po(t,c)},{seat:s.sheriff,lines:p||uo(t),pointed:!!p}]}function $o({view:t,events:s=[]}){if(t.phase!=="offers")return[];let o=s.map(({type:n})=>n).lastIndexOf("round_began");return s.slice(o).filter(({type:n})=>n==="declared")}function _s(t,s){if(s?.suspense)return{};let o=t.seats,n=(s?.events??$o(t)).flatMap(a=>fo(a,t).flatMap(({seat:c,lines:l,pointed:d})=>{if(l.length===0||o[c]?.kind!=="bot")return[];let p=lo(t.view.round,c,...co.map(u=>a[u]));if(!d&&p%vs>0)return[];let m=l[Math.floor(p/vs)%l.length];return[{seat:c,line:m,order:d?-1:p}]})),[r]=n.sort((a,c)=>a.order-c.order);return r?{[r.seat]:r.line}:{}}var ho=["apple","cheese","bread","chicken","pepper","silk"],Cs=["mead","crossbow","green_apples","golden_apples","gouda","blue_cheese","rye_bread","pumpernickel","royal_rooster"],go=["king","queen","bounty","empty_promise","purse","stall","scales"];as(new URL("art/pictures.svg",import.meta.url),[...Cs,...go]);function U({goods:t},s,o={}){let n=c=>t[c].king===void 0,r=[...ho,...Cs],a=ds(t,{names:s,plurals:o,drawn:r,isContraband:n});return{good(c){let{penalty:l=0,king:d=0,queen:p=0,counts_as:m=null,times:u=1}=t[c],f=m&&Object.hasOwn(t,m)?a(m):null,$=!n(c);return{...a(c),penalty:l,legal:$,king:d,queen:p,counts_as:m,likeness:f,times:u}}}}function bt({table:t,picture:s,title:o,pile:n,size:r=n?.length??0,note:a,label:c,Face:l=nt}){let d=Z(n??[]).map(([p,m])=>{let u=t.cards.good(p);return i`
      <button type="button" class="sh-card-button" onClick=${()=>t.explain(p)}
        aria-label=${`${C(m)} × ${c(u)}`}>
        <${l} good=${u} /><b class="sh-copies" aria-hidden="true">×${C(m)}</b>
      </button>`});return i`
    <section class="sh-pile">
      <h3>
        <${h} name=${s} />${o}
        <span class="muted">${F("{count} card","{count} cards",r)}</span>
      </h3>
      ${d.length>0&&i`<div class="sh-cards">${d}</div>`}
      ${d.length>0&&a&&i`<p class="muted">${a}</p>`}
    </section>`}function yt({name:t,value:s,penalty:o,legal:n,likeness:r,times:a}){let c={good:t,points:st(s),coins:M(o)};return n?e("{good}, legal, {points}, penalty {coins}",c):r?e("{good}, royal contraband that counts as {goods}, {points}, penalty {coins}",{...c,goods:it(r,a)}):e("{good}, contraband, {points}, penalty {coins}",c)}var ot=({good:t})=>i`
  <${nt} good=${t}>
    ${t&&i`<b class="sb-card-penalty">${C(-t.penalty)}</b>`}
    ${t?.likeness&&i`<b class="sb-card-royal">
        <${S} good=${t.likeness} />${Zt(`×${C(t.times)}`)}
      </b>`}
  <//>`;function bo({kings:t,king_points:s,queens:o,queen_points:n},r){return t.includes(r)?{crown:"king",points:s}:o.includes(r)?{crown:"queen",points:n}:null}function jt({kings:t,king_points:s,queens:o,queen_points:n},r){if(t.length===0)return e("No one has any, so there is no king.");let a={names:t.map(d=>r[d]),points:st(s)};if(t.length>1)return e("Tied for king: {names}, {points} each. No queen.",a);let c={names:o.map(d=>r[d]),points:st(n)},l=[e("No queen."),e("Queen: {names}, {points}.",c),e("Tied for queen: {names}, {points} each.",c)];return`${e("King: {names}, {points}.",a)} ${l[Math.min(o.length,2)]}`}function Gt({standing:t,names:s}){let o=Math.max(1,...t.counts),n=t.counts.map((r,a)=>{let c=bo(t,a);return i`
      <li data-seat=${a} data-crown=${c?.crown}
        style=${{"--share":r/o,"--seat":H(a)}}>
        <span class="sb-head" aria-hidden="true">
          <${B} seat=${a} mood=${c?"glad":"calm"} />
          ${c&&i`<${h} name=${c.crown} class="sb-crown" />`}
        </span>
        <bdi class="sh-name">${s[a]}</bdi>
        <span class="sb-step">
          <b>${C(r)}</b>
          ${c&&i`<b class="sb-prize" aria-hidden="true">${Q(c.points)}</b>`}
        </span>
      </li>`});return i`<ul class="sb-podium">${n}</ul>`}function Bt({standing:t,good:s,names:o,children:n}){let r={king:st(s.king),queen:st(s.queen)};return i`
    <section class="sb-crowns" data-race=${s.key}>
      <h3>
        <${S} good=${s} /><bdi>${s.plural}</bdi>
        <span class="sb-bonuses" aria-hidden="true">
          <${at} picture="king" count=${s.king} /><${at} picture="queen" count=${s.queen} />
        </span>
      </h3>
      <p class="sr-only">${e("The king gets {king}, and the queen {queen}.",r)}</p>
      <${Gt} standing=${t} names=${o} />
      <p class="muted">${jt(t,o)}</p>
      ${n}
    </section>`}var yo=4;function ko(t,s){let o=({counts:a})=>s===null?0:a[s],n=({counts:a})=>Math.max(...a),r=[...t].sort((a,c)=>o(c)-o(a)||n(c)-n(a));return t.filter(a=>r.indexOf(a)<yo)}function wo(t,s){let o=[];for(let n of t){if(n.type!=="promise_kept"&&n.type!=="penalty_paid")continue;let r=n.cards??[n.card];n.seat===s&&(o=Ot(o,r)),(n.payee??n.sheriff)===s&&(o=[...o,...r])}return o}function xo({counts:t,kings:s},{name:o},{names:n,seat:r}){let a={good:o,count:Math.max(...t),names:s.map(l=>n[l])};if(s.length===0)return e("{good}: no one has any.",a);let c=e("{good}: {count} is the most, held by {names}.",a);return r===null?c:`${c} ${e("You have {count}.",{count:t[r]})}`}function vo({race:t,cards:s,snapshot:o,events:n}){let{seat:r,view:a}=o,c=s.good(t.good),l=a.phase==="crowning"&&!n.some(p=>p.type==="crowned"&&p.good===t.good),d=l?[]:t.kings;return i`
    <span class=${g("sb-lane",r!==null&&d.includes(r)&&"own")} data-race=${t.good}>
      <${S} good=${c} />
      <span class="sb-lead" aria-hidden="true">
        <span class="sb-leaders">
          ${d.map(p=>i`<span><${P} seat=${p} /></span>`)}
          <${h} name="king" class=${d.length?"worn":"unclaimed"} />
        </span>
        ${d.length>0&&C(t.counts[d[0]])}
      </span>
      ${r!==null&&i`<span class="sb-mine" aria-hidden="true">${e("You {count}",{count:t.counts[r]})}</span>`}
      ${!l&&i`<span class="sr-only">${xo(t,c,o)}</span>`}
    </span>`}function _o({race:t,cards:s,snapshot:{names:o,view:n},events:r}){let a=o.map((c,l)=>{let d=n.players[l].contraband,p=(d??wo(r,l)).filter(f=>t.royal.includes(f));if(p.length===0)return null;let m=p.reduce((f,$)=>f+s.good($).times,0),u={name:c,cards:_(s,p),goods:it(s.good(t.good),m)};return i`
      <li>
        ${Z(p).map(([f])=>i`<${S} good=${s.good(f)} />`)}
        <span>${d?e("{name}: {cards}, counted above as {goods}.",u):e("{name} was seen to get {cards}. Add {goods} to the count above.",u)}</span>
      </li>`});return a.some(Boolean)&&i`<ul class="sb-royals">${a}</ul>`}function Os({snapshot:t,events:s}){let{rules:o,card_names:n,board:r,view:a,seat:c,names:l}=t,[d,p]=W(!1),m=ft(()=>U(o,n,r.plurals),[o,n]),u=r.races,f=ko(u,c),$={cards:m,snapshot:t,events:s},b=a.players,v=u.some(({royal:y})=>y.length>0)&&b.some(({contraband:y,contraband_size:x})=>!y&&x>0);return i`
    <button type="button" class="sb-race" data-focus="race" aria-haspopup="dialog"
      onClick=${()=>p(!0)}>
      <span class="sr-only">${e("The race for king and queen")}.</span>
      ${f.map(y=>i`<${vo} key=${y.good} race=${y} ...${$} />`)}
      ${u.length>f.length&&i`<b aria-hidden="true">${Q(u.length-f.length)}</b>`}
    </button>
    ${d&&i`<${X} title=${e("The race for king and queen")} onClose=${()=>p(!1)}>
        <div class="sb-races stack">
          <p>${e("Whoever ends with the most of a legal good is its king, and the next is its queen. Tied players share.")}</p>
          ${v&&i`<p class="sb-unsure">
              <${h} name="mask" />${e("Face-down cards may hide royal goods, which count too.")}
            </p>`}
          ${u.map(y=>i`
              <${Bt} key=${y.good} standing=${y} good=${m.good(y.good)} names=${l}>
                <${_o} race=${y} ...${$} />
              <//>`)}
        </div>
      <//>`}`}function Co({table:t,onClose:s}){let{view:o}=t.snapshot;return i`
    <${X} title=${e("Discards")} onClose=${s}>
      <div class="sh-holdings stack">
        <${bt} table=${t} label=${yt} Face=${ot} picture="seized"
          title=${e("All the discards")} pile=${o.discards} />
        <p class="muted">${e("Cards left in the deck: {count}",{count:o.deck_size})}</p>
      </div>
    <//>`}function Ts({table:t}){let{snapshot:s,events:o}=t,{view:n,board:r}=s,[a,c]=W(!1);return i`
    <div class="sh-top">
      <p class="sh-round" data-focus="round">
        <span>${n.round===r.rounds?e("Last round"):e("Round")}</span>
        <b>${ts(n.round,r.rounds)}</b>
      </p>
      <${Os} snapshot=${s} events=${o} />
      <button type="button" class="sh-round sb-discards" data-focus="discards" aria-haspopup="dialog"
        onClick=${()=>c(!0)}>
        <span>${e("Discards")}</span> <b>${C(n.discards.length)}</b>
      </button>
    </div>
    ${a&&i`<${Co} table=${t} onClose=${()=>c(!1)} />`}`}var Ps=14;function Oo({shown:t,cards:s,names:o}){let n=t.map(r=>{let a=r.contraband,c=a.reduce((l,d)=>l+s.good(d).value,0);return i`
      <li data-seat=${r.seat} style=${{"--seat":H(r.seat),"--place":r.seat}}>
        <span class="sb-head"><${B} seat=${r.seat} mood=${a.length?"sly":"calm"} /></span>
        <bdi class="sh-name">${o[r.seat]}</bdi>
        <span class="sb-turned-up">
          <${N} cards=${s} pile=${a} />
          <span class="sr-only">${_(s,a)}</span>
          ${a.length?i`<b class="sb-prize">${Q(c)}</b>`:e("Clean!")}
        </span>
      </li>`});return i`
    <div class="sb-ceremony">
      <h2><${h} name="mask" />${e("Contraband on the table!")}</h2>
      <ul class="sb-podium">${n}</ul>
    </div>`}var To=({good:t})=>i`
  <div class="sb-confetti" aria-hidden="true">
    ${Array.from({length:Ps},(s,o)=>i`
        <span style=${{"--along":(o+.5)/Ps,"--lag":o*5%7/7}}>
          <${h} name=${o%2?"coin":t.picture} />
        </span>`)}
  </div>`,Po=({standing:t,good:s,names:o})=>i`
  <div class="sb-ceremony" data-crowned=${s.key}>
    ${t.kings.length>0&&i`<${To} good=${s} />`}
    <h2><${S} good=${s} /><span>${e("The king of {goods}",{goods:s.plural})}</span></h2>
    <${Gt} standing=${t} names=${o} />
    <p>${jt(t,o)}</p>
  </div>`;function Ss({snapshot:{rules:t,card_names:s,board:o,names:n},scene:r,events:a}){let c=ft(()=>U(t,s,o.plurals),[t,s]),l=a.filter(({type:p})=>p==="crowned").at(-1),d=a.filter(({type:p})=>p==="stall_shown");return St(()=>{r&&K(l?.kings.length?"good":"tap")},[l?.good]),i`
    <section class="sb-finale" aria-label=${e("The crowning")}>
      ${l?i`<${Po} key=${l.good} standing=${l}
              good=${c.good(l.good)} names=${n} />`:i`<${Oo} shown=${d} cards=${c} names=${n} />`}
    </section>`}var lt={coins:0,card:null};function et(t){let{coins:s=0,card:o=null}=t;return{coins:s,card:o}}var kt=({coins:t,card:s})=>s?{coins:t,card:s}:{coins:t},Y=({coins:t,card:s})=>t>0||s!==null,G=(t,s)=>t.coins===s?.coins&&t.card===s.card;function A(t,{coins:s,card:o}){let n=[s>0&&M(s),o&&it(t.good(o),1)];return ut(n.filter(r=>typeof r=="string"))||e("No bribe")}var wt=({suggestion:t},s)=>t?.type===s?et(t):null;var So=50,Io=20;function Mo({least:t,most:s,label:o,onPick:n}){let[r,a]=W(""),c=es(r),l=c>=t&&c<=s;function d(m){m.preventDefault(),l?n(c):E(e("Choose a whole number from {least} to {most}.",{least:t,most:s}))}let p=e("Up to {most}",{most:s});return i`
    <form class="sb-typed" onSubmit=${d}>
      <input type="text" inputmode="numeric" autocomplete="off" aria-label=${p} placeholder=${p} value=${r}
        onInput=${m=>a(m.currentTarget.value)} />
      <button class="button" aria-disabled=${!l}>${l?o(c):e("Type the coins")}</button>
    </form>`}function Et({title:t,suggested:s,...o}){let{least:n,most:r,label:a,onPick:c}=o,l=r>So?Io:r,d=Array.from({length:l-n+1},(m,u)=>n+u);s&&s>l&&d.push(s);let p=r===0;return i`
    ${!p&&i`<h3><${h} name="coin" />${t}</h3>`}
    <div class=${g("sb-amounts",p&&"lone")} role="group" aria-label=${t}>
      ${d.map(m=>i`
          <button type="button" class=${g(m===s&&"suggested")} data-coins=${m}
            aria-label=${m===s?`${a(m)}. ${e("Suggested")}`:a(m)}
            onClick=${()=>c(m)}>${p?a(m):C(m)}</button>`)}
    </div>
    ${l<r&&i`<${Mo} ...${o} />`}`}function Rt(t){let{table:s,title:o,about:n,note:r,send:a,most:c,held:l,suggested:d,onPick:p,onClose:m}=t,{cards:u,snapshot:f}=s,[$,b]=W(null),v=f.board.kinds.map(w=>{let T=u.good(w),z=d?.card===w;return i`
      <button type="button" class=${g("sb-option",z&&"suggested",!l.includes(w)&&"unsure")}
        data-good=${w} aria-pressed=${w===$} onClick=${()=>b(w===$?null:w)}>
        <${S} good=${T} /><bdi>${T.name}</bdi>
        ${l.includes(w)&&i`<span class="sr-only">(${e("can be handed over")})</span>`}
        ${z&&i`<${q} />`}
      </button>`});function y(w){m(),p({coins:w,card:$})}let x={coins:0,card:$};return i`
    <${X} title=${o} onClose=${m} wide>
      <div class="sb-sheet">
        ${n&&i`<p class="sb-about">${n}</p>`}
        <div>
          <h3><${h} name="hand" />${e("Add a card, if you like")}</h3>
          <div class="sb-options" role="group" aria-label=${e("Add a card, if you like")}>${v}</div>
          <p class="muted">${r}</p>
        </div>
        <div>
          <${Et} least=${0} most=${c} suggested=${d?.card===$?d.coins:null}
            title=${Y(x)?e("Tap the coins to go with {goods}",{goods:A(u,x)}):a}
            label=${w=>A(u,{coins:w,card:$})} onPick=${y} />
        </div>
      </div>
    <//>`}var Vt=({cards:t,terms:{coins:s,card:o}})=>i`
  <span class="sh-count" aria-hidden="true">
    ${s>0&&i`<${h} name="coin" />${C(s)}`}
    ${o&&i`<${S} good=${t.good(o)} />`}
  </span>`;function qt(t){let{table:s,merchant:o,ready:n,own:r=null,except:a=null,drafting:c,about:l,onOffer:d}=t,{cards:p,snapshot:m,busy:u}=s,[f,$]=W(!1),b=wt(s,"offer"),v=o.stakes.most_coins,y=n.filter(k=>k.coins<=v&&!G(k,a)),x=[b,r].find(k=>k&&![...y,a].some(R=>G(k,R))),w=x?[...y.slice(0,Math.max(1,y.length-1)),x]:y,{stall:T,contraband:z}=m.view.players[o.seat],D=w.map(k=>{let R=A(p,k),V=G(k,b);return i`
      <button type="button" key=${R} class=${g("button sb-offer",V&&"suggested",G(k,r)&&"chosen")}
        data-action="offer" data-coins=${k.coins} data-card=${k.card} aria-disabled=${u}
        aria-pressed=${c?G(k,r):void 0} onClick=${()=>u||d(k)}>
        ${Y(k)?i`<${Vt} cards=${p} terms=${k} />
                <span class="sr-only">${e("Offer {terms}",{terms:R})}</span>`:R}
        ${V&&i`<${q} />`}
      </button>`});return i`
    <div class="sb-offers" role="group" aria-label=${e("Your offer")}>
      ${D}
      <button type="button" class="button sb-other" data-action="terms" aria-haspopup="dialog" onClick=${()=>$(!0)}>
        <${L} name="pencil" />${e("Other…")}
      </button>
    </div>
    ${f&&i`<${Rt} table=${s} title=${e("Your offer")} about=${l} send=${e("Tap the coins to offer")}
        note=${e("You have no card of the faded goods. Promising one is a bluff, and costs nothing.")}
        held=${[...T,...z??[],...o.trip.suitcase??[]]}
        most=${v} suggested=${b} onPick=${d} onClose=${()=>$(!1)} />`}`}var rt=({view:t,board:s})=>t.players.flatMap(({trip:o},n)=>{let r=s.stakes[n];return o&&r?[{seat:n,trip:o,stakes:r}]:[]}),dt=({good:t,size:s})=>t?Array(s).fill(t):[],zt=({players:t},s)=>t.flatMap(({trip:o},n)=>o?.bounty?.seat===s?[{giver:n,coins:o.bounty.coins}]:[]),Dt=t=>t.slice(Math.max(0,t.map(({type:s})=>s).lastIndexOf("round_began")));function Is(t,s,o){let n=s.filter(a=>a!==o),r=(n.length?n:s).reduce((a,c)=>a+t.good(c).penalty,0);return{lying:n.length>0,coins:r}}function tt(t){let{seat:s,sheriff:o,good:n,arrived:r,seized:a=[],smuggled:c=0}=t,l=t.type==="inspected",d=Array(r.length+a.length+c).fill(n);return{...$s(d,r,l,c),opened:l,seat:s,sheriff:o,declared:d,arrived:r,seized:a,bagged:t.contraband??Array(c).fill(null),paid:l?t.penalty:t.paid}}var xt=({table:t,hand:s,onTap:o,chosen:n,suggested:r=[],drawn:a=[]})=>i`
  <div class=${g("sh-cards",s.length>6&&"many")} data-focus="hand" role="group"
    aria-label=${e("Your hand")}>
    ${s.map((c,l)=>{let d=t.cards.good(c);return i`
        <${ls} key=${l} good=${d} label=${yt(d)} chosen=${n?.includes(l)}
          suggested=${r.includes(l)} onTap=${()=>o(l)}>
          <${ot} good=${d} />
          ${a.includes(l)&&!n?.includes(l)&&i`<span class="sb-drawn" aria-hidden="true">${e("New")}</span>`}
        <//>`})}
  </div>`;function Kt({cards:t},s,o){let{lying:n,coins:r}=Is(t,s,o),a={coins:M(r)},c=n?e("A lie: if it is opened, you pay {coins}.",a):e("The truth: if it is opened, you get {coins}.",a);return i`<span class=${g("sb-risk",n&&"lie")}>${c}</span>`}function vt({table:t,merchant:{trip:s}}){return!s.suitcase?.length||!s.good?null:i`
    <p class="sb-own" data-focus="suitcase">
      <span class="sb-inside">
        <${h} name="suitcase-open" /><${N} cards=${t.cards} pile=${s.suitcase} />
        <span class="sr-only">${e("Really inside: {goods}",{goods:_(t.cards,s.suitcase)})}. </span>
      </span>
      ${Kt(t,s.suitcase,s.good)}
    </p>`}function Wo(t,s){let o=[.25,.5,.75].map(r=>Math.round(t.coins+r*(s.coins-t.coins))),n=[lt,...o.map(r=>({coins:r,card:t.card}))];return n.filter((r,a)=>!G(r,s)&&a===n.findIndex(c=>G(r,c)))}function Ms({table:t,merchant:s,demand:o}){let{cards:n,suggestion:r,play:a,busy:c}=t,l=s.trip.offer??lt,d={...l,coins:Math.min(l.coins,s.stakes.most_coins)},p=f=>a({type:"offer",...kt(f)}),m=(f,$,b,v,y)=>i`
    <button type="button" class=${g("button sh-choice",f,v&&"suggested")}
      data-action=${f} aria-disabled=${c} onClick=${()=>c||y()}>
      <span><b>${$}</b> <small>${A(n,b)}</small></span>
      ${v&&i`<${q} />`}
    </button>`,u=e("The demand: {demand}. Your offer: {offer}.",{demand:A(n,o),offer:A(n,l)});return i`
    <${vt} table=${t} merchant=${s} />
    <div class="sb-choices" data-focus="answer">
      <p class="sb-prompt">${e("Make a new offer, or answer below:")}</p>
      <${qt} table=${t} merchant=${s} ready=${Wo(d,o)} except=${d}
        about=${u} onOffer=${p} />
      <div class="sh-actions">
        ${m("accept",e("Accept"),o,r?.type==="accept",()=>a({type:"accept"}))}
        ${m("repeat",Y(d)?e("Repeat my offer"):e("No deal"),d,G(d,wt(t,"offer")),()=>p(d))}
      </div>
    </div>`}function No({table:t,merchant:{seat:s,trip:o,stakes:n},onClose:r}){let{snapshot:a,cards:c,suggestion:l,play:d}=t,p=e("“{goods}”. Their offer: {terms}.",{goods:_(c,dt(o)),terms:A(c,o.offer??lt)});return i`
    <${Rt} table=${t} title=${e("Your demand of {name}",{name:a.names[s]})}
      send=${e("Tap the coins to demand")} most=${n.most_coins}
      about=${p} note=${e("They may have no card of the faded goods.")}
      held=${a.view.players[s].stall} suggested=${l?.seat===s?wt(t,"demand"):null}
      onPick=${m=>d({type:"demand",seat:s,...kt(m)})} onClose=${r} />`}function Ao({table:t,merchant:s}){let{snapshot:o,cards:n,suggestion:r,play:a,busy:c}=t,{view:l,names:d,board:p,rules:m}=o,{seat:u,trip:f,stakes:$}=s,[b,v]=W(!1),y=o.decision!==null&&!c,x=dt(f),w=zt(l,u).reduce((J,{coins:pt})=>J+pt,0),T=i`
    <p class="sb-whose" aria-hidden="true">
      <${P} seat=${u} /><bdi class="sh-name">${d[u]}</bdi><${N} cards=${n} pile=${x} />
    </p>`;if(!f.size)return i`<div class="sb-judged done">${T}</div>`;let z=()=>E(e("{name} must answer first.",{name:d[l.to_move[0]]}));function D(J,pt,Pt,O,Yt=!0){let Xt=r?.type===J&&r.seat===u;return i`
      <button type="button" class=${g("button sh-choice",J,Xt&&"suggested")}
        data-action=${J} data-seat=${u} aria-disabled=${!y||!Yt} onClick=${()=>c||(l.demand?z():O())}>
        <span><b>${pt}</b><span class="sr-only"> (${d[u]})</span> <small>${Pt}</small></span>
        ${Xt&&i`<${q} />`}
      </button>`}let k=f.offer&&Y(f.offer)?i`<${Vt} cards=${n} terms=${f.offer} /><span class="sr-only">${A(n,f.offer)}</span>`:e("No bribe"),R=w>0&&i` <span class="sb-reward" aria-hidden="true">${Q(w)}</span>
      <span class="sr-only">(${e("Bounty: {count}",{count:w})})</span>`,V=e("risk {count}",{count:$.if_true});function I(){$.demands_left?v(!0):E(p.why_not.demand)}return i`
    <div class="sb-judged sh-actions" role="group"
      aria-label=${e("{name}: “{goods}”",{name:d[u],goods:_(n,x)})}>
      ${T}
      ${D("pass",e("Let pass"),k,()=>a({type:"pass",seat:u}))}
      ${D("inspect",[e("Inspect"),R],V,()=>a({type:"inspect",seat:u}))}
      ${m.options.haggles>0&&D("demand",e("Demand…"),e("{count} left",{count:$.demands_left}),I,$.demands_left>0)}
      ${b&&i`<${No} table=${t} merchant=${s} onClose=${()=>v(!1)} />`}
    </div>`}var Ws=({table:t})=>i`
  <div class="sb-judging">
    ${rt(t.snapshot).map(s=>i`<${Ao} key=${s.seat} table=${t} merchant=${s} />`)}
  </div>
  <p class="sb-prompt optional">
    ${e("The risk is what you pay if the claim is true.")}
  </p>`;function Ns({table:t,merchant:s}){let{snapshot:o,draftKey:n,suggestion:r,play:a,busy:c}=t,{view:l,board:d,rules:p}=o,m=l.players[s.seat].hand??[],u=Math.min(p.options.max_exchange,m.length),[f,$]=$t(`${n}:market:${l.round}`,[]),b=f.map(w=>m[w]),v=r?.type==="exchange"?ht(r.cards??{}):null;function y(w){let T=Nt(f,w);if(T.length>u)return E(d.why_not.exchange_more);K("tap"),$(T)}let x=u?F("Tap {count} card to swap it for a new one. Everyone will see what you set aside.","Tap up to {count} cards to swap for new ones. Everyone will see what you set aside.",u):e("You can exchange no cards. Go on to pack.");return i`
    <div class="sh-caption"><p>${x}</p></div>
    <${xt} table=${t} hand=${m} chosen=${f} suggested=${Ct(m,v??[],f)} onTap=${y} />
    <div class="sh-actions" data-focus="market">
      <button type="button" class=${g("button sh-go",v&&Wt(b,v)&&"suggested")}
        data-action="exchange" aria-disabled=${c}
        onClick=${()=>c||a({type:"exchange",cards:Mt(b)})}>
        ${b.length?F("Exchange {count} card","Exchange {count} cards",b.length):e("Keep my hand")}
      </button>
    </div>`}function Bo({table:t,merchant:s,bounty:o,rivals:n,onChoose:r,onClose:a}){let{snapshot:c,cards:l,suggestion:d}=t,[p,m]=W(o?.seat??n[0].seat),u=d?.type==="bounty"?d:null;function f(b){a(),r(b)}let $=n.map(b=>i`
      <button type="button" class=${g("sb-option",u?.seat===b.seat&&"suggested")}
        data-rival=${b.seat} aria-pressed=${b.seat===p} onClick=${()=>m(b.seat)}>
        <${P} seat=${b.seat} /><bdi class="sh-name">${c.names[b.seat]}</bdi>
        ${b.trip.good&&i`<q>${_(l,dt(b.trip))}</q>`}
        ${u?.seat===b.seat&&i`<${q} />`}
      </button>`);return i`
    <${X} title=${e("Put a bounty")} onClose=${a} wide>
      <div class="sb-sheet">
        <div>
          <h3><${h} name="bounty" />${e("On whose suitcase?")}</h3>
          <div class="sb-options rivals" role="group" aria-label=${e("On whose suitcase?")}>${$}</div>
          <p class="muted">${e("You pay the sheriff only if that suitcase is inspected.")}</p>
          ${o&&i`<button type="button" class="button" data-action="no-bounty" onClick=${()=>f(null)}>${e("No bounty")}</button>`}
        </div>
        <div>
          <${Et} title=${e("Tap the coins to put on it")} least=${1} most=${s.stakes.most_coins}
            suggested=${u?.seat===p?u.coins:null} label=${M}
            onPick=${b=>f({seat:p,coins:b})} />
        </div>
      </div>
    <//>`}function As(t){let{table:s,merchant:o,bounty:n}=t,[r,a]=W(!1),c=rt(s.snapshot).filter(({seat:m,trip:u})=>m!==o.seat&&u.step!=="sat_out");if(!c.length||!o.stakes.most_coins)return null;let l=s.suggestion?.type==="bounty",d=o.trip.bounty!==null,p=()=>E(e("Your bounty is put. Take your move back to change it."));return i`
    <button type="button" class=${g("button sb-bounty",l&&"suggested",n&&"chosen")}
      data-action="bounty" data-focus="bounty" aria-haspopup="dialog" onClick=${d?p:()=>a(!0)}>
      ${n?i`<${P} seat=${n.seat} />`:i`<${h} name="bounty" />`}
      <span>${n?e("Bounty: {count}",{count:n.coins}):e("Put a bounty")}</span>
      ${n&&i`<span class="sr-only">(${s.snapshot.names[n.seat]})</span>`}
      ${l&&i`<${q} />`}
    </button>
    ${r&&i`<${Bo} ...${t} rivals=${c} onClose=${()=>a(!1)} />`}`}var Eo={terms:null,bounty:null},Bs=({terms:t,bounty:s})=>[...s?[{type:"bounty",...s}]:[],...t?[{type:"offer",...kt(t)}]:[]];function Es(t){let[s,o]=Bs(t);return[{after:{type:"offers_called"},move:s,next:o?[{after:{},move:o}]:[]}]}function Ro([{move:t,next:s}]){if(t.type!=="bounty")return{terms:et(t),bounty:null};let o=s?.[0]?.move,n={seat:Number(t.seat),coins:Number(t.coins)};return{terms:o?et(o):null,bounty:n}}function qo({table:{plan:t,setPlan:s},draft:o}){if(!s)return null;let n=t.length>0;function r(){n||o.terms?s?.(n?[]:Es(o)):E(e("Choose an offer first."))}return i`
    <button type="button" class=${g("button sb-ahead",n&&"chosen")} data-action="plan"
      aria-pressed=${n} onClick=${r}>
      <${L} name=${n?"check":"clock"} /><span>${e("Send when all have packed")}</span>
    </button>`}function Rs({table:t,merchant:s}){let{snapshot:o,draftKey:n,plan:r,setPlan:a,play:c}=t,{view:l,board:d}=o,[p,m]=$t(`${n}:offer:${l.round}`,Eo),u=r.length?Ro(r):p,f=It(t),$=l.phase==="pack",b=u.bounty&&l.players[u.bounty.seat].trip?.step!=="sat_out",v={...u,bounty:b&&!s.trip.bounty?u.bounty:null};function y(k){ss(),m(k),r.length&&a?.(k.terms?Es(k):[])}let x=k=>$?y({...v,terms:k}):f.send(Bs({...v,terms:k}));function w(k){if($)return y({...v,bounty:k});m({...v,bounty:null}),k&&c({type:"bounty",...k})}let T=e("Prepare your offer while the others pack:"),z=v.terms?e("Not sent yet. Tap your offer to send it:"):e("Offer the sheriff, to let you pass:"),D=[lt,...d.usual_bribes.map(k=>({coins:k,card:null}))];return i`
    <${vt} table=${t} merchant=${s} />
    <div class="sb-extras">
      <${As} table=${t} merchant=${s} bounty=${s.trip.bounty??v.bounty} onChoose=${w} />
      ${$&&i`<${qo} table=${t} draft=${v} />`}
    </div>
    <div class="sb-choices" data-focus="offer">
      <p class="sb-prompt">${$?T:z}</p>
      <${qt} table=${t} merchant=${s} ready=${D} own=${v.terms} drafting=${$} onOffer=${x} />
    </div>`}var zo={packed:[],good:null},Do=({table:{snapshot:t,cards:s,suggestion:o},good:n,onChoose:r})=>i`
  <div class="sb-claims" role="group" aria-label=${e("You say")}>
    <b aria-hidden="true">${e("You say")}</b>
    ${t.board.legal.map(a=>{let c=o?.type==="declare"&&o.good===a&&a!==n;return i`
        <button type="button" class=${g("sb-option",c&&"suggested")} data-claim=${a}
          aria-pressed=${a===n} onClick=${()=>r(a)}>
          <${S} good=${s.good(a)} /><span class="sr-only">${s.good(a).name}</span>
          ${c&&i`<${q} />`}
        </button>`})}
  </div>`;function qs({table:t,merchant:{seat:s,trip:o}}){let{snapshot:n,cards:r,draftKey:a,suggestion:c}=t,{view:l,board:d,rules:p}=n,m=o.step==="declare"?o.suitcase??[]:null,u=[...l.players[s].hand??[],...m??[]].sort(),[f,$]=$t(`${a}:packing:${l.round}:${u}`,zo),b=It(t),v=m?Ct(u,m,f.packed):f.packed,y=v.map(I=>u[I]),x=f.good??cs(y,u,d.legal),w=p.options.max_load,T=o.drawn??[];function z(I){let J=Nt(v,I);if(m)return E(e("The suitcase is shut. Take your move back to pack it again."));if(J.length>w)return E(d.why_not.load_more);K("tap"),$({...f,packed:J})}function D(){let I=m?[]:[{type:"load",cards:Mt(y)}];y.length?b.sending||b.send([...I,{type:"declare",good:x}]):E(d.why_not.load_nothing)}let k=c?.type==="load"?ht(c.cards):null,R=k?Wt(y,k):c?.type==="declare"&&c.good===x,V=i`
    ${T.length>0&&`${e("You drew {goods}.",{goods:_(r,T)})} `}
    ${e("Tap the cards to pack: up to {most}.",{most:w})}`;return i`
    <div class="sh-caption"><p data-focus="suitcase">${y.length?Kt(t,y,x):V}</p></div>
    <${xt} table=${t} hand=${u} chosen=${v} drawn=${gt(u,T)}
      suggested=${Ct(u,k??[],v)} onTap=${z} />
    <div class="sb-choices" data-focus="claim">
      <${Do} table=${t} good=${y.length?x:f.good}
        onChoose=${I=>$({...f,good:I})} />
      <div class="sh-actions">
        <button type="button" class=${g("button sh-go",R&&"suggested")} data-action="declare"
          aria-disabled=${b.sending||!y.length} onClick=${D}>
          ${y.length?e("Declare {goods}",{goods:_(r,y.map(()=>x))}):e("Choose your cards")}
        </button>
      </div>
    </div>`}function Lo({view:t,rules:s},o){switch(t.players[o].trip?.step){case"exchange":return s.options.max_exchange?e("Your turn: exchange cards at the market."):e("Your turn: pack your suitcase.");case"load":return e("Your turn: pack your suitcase.");case"declare":return e("Your turn: declare your goods.");case"offer":return e("Your turn: make the sheriff an offer.");case"gate":return e("Your turn: answer the sheriff's demand.");default:return e("Your turn: settle the suitcases, in any order.")}}function Yo(t,s){let{view:o,names:n,seat:r}=t;if(r!==null&&o.to_move.includes(r))return Lo(t,r);let a=s&&!s.suspense&&s.events.find(j);if(a)return hs(tt(a),n);let c={sheriff:n[o.sheriff],names:o.to_move.map(l=>n[l])};switch(o.phase){case"pack":return e("Still packing: {names}.",c);case"offers":return e("Waiting for offers from {names}.",c);case"gate":return o.demand?e("Will {names} meet the demand?",c):e("{sheriff} is settling the suitcases.",c);case"round_over":return e("The end of round {round}.",{round:o.round});case"crowning":return e("Kings and queens are crowned.");default:return e("The game is over.")}}var Ut=()=>({trust_me:e("Would I lie to you?"),dare_you:e("Open it. I dare you!"),last_offer:e("That's my last offer."),robbery:e("That's robbery!"),be_generous:e("Be generous, now."),look_at_me:e("Look me in the eye."),open_it:e("Open it!"),told_you:e("Told you so!"),pleasure:e("A pleasure doing business."),remember:e("I'll remember this.")});function zs({players:t},s){let{trip:o}=t[s];return o?o.size?o.demands?["last_offer","robbery","dare_you"]:["trust_me","dare_you","last_offer"]:["open_it","told_you",o.step==="passed"?"pleasure":"remember"]:["be_generous","look_at_me","remember"]}function Fo({table:t,seat:s,merchant:o}){let{view:n}=t.snapshot,r=n.players[s].hand??[],a=o?e("Your hand. Tap a card to read about it."):e("You are the sheriff. Catch the liars!");return i`
    ${o?.trip.size?i`<${vt} table=${t} merchant=${o} />`:r.length>0&&i`<div class="sh-caption optional"><p>${a}</p></div>`}
    <${xt} table=${t} hand=${r} onTap=${c=>t.explain(r[c])} />`}function Ho({snapshot:{view:t}},s,o){if(!o)return["gate","round_over"].includes(t.phase)?"judge":"wait";let{step:n,size:r}=o.trip;return n==="exchange"?"exchange":n==="load"||n==="declare"?"pack":n==="offer"||n==="packed"&&r>0?"offer":t.demand&&t.to_move.includes(s)?"answer":"wait"}var jo=["answer","judge","wait"],Go={exchange:Ns,pack:qs,offer:Rs,answer:Ms,judge:Ws,wait:Fo};function Ds({table:t,seat:s}){let{view:o}=t.snapshot,n=rt(t.snapshot).find(l=>l.seat===s),r=Ho(t,s,n),a=n?.trip.drawn??[],c=a.length>0&&e("You drew {goods}.",{goods:_(t.cards,a)});return i`
    <section class=${g("dock sh-dock sb-dock",o.to_move.includes(s)&&"moving")} data-task=${r}
      aria-label=${e("Your cards and choices")}>
      <${Go[r]} key=${o.round} table=${t} seat=${s} merchant=${n} demand=${o.demand} />
      ${jo.includes(r)&&i`<${xs} say=${t.say} words=${Ut()} keys=${zs(o,s)} />`}
    </section>
    <p class="sr-only sb-news" aria-live="polite">${r==="pack"&&c}</p>`}var Vo=5;function Ko({snapshot:{names:t,view:s},cards:o},n){let r=t[n.seat];if(n.type==="bounty_paid"){let d={name:r,coins:M(n.paid)},p=e("{name} pays for a look inside: {coins}",d);return{stamp:e("Bounty collected!"),line:p,pile:[],moods:["sly","glad"]}}if(n.type==="promise_kept"){let d=e("{name} hands over {goods}",{name:r,goods:_(o,[n.card])});return{stamp:e("As promised"),line:d,pile:[n.card],moods:["calm","glad"]}}if(n.type==="promise_empty"){let d=e("{name} has no {good} to give",{name:r,good:o.good(n.card).name});return{stamp:e("An empty promise!"),line:d,pile:[n.card],moods:["glad","shocked"]}}let a=n.seat===s.sheriff?["glad","shocked"]:["shocked","glad"];if(!n.cards.length){let d={name:r,coins:M(n.forgiven)},p=e("{name} has nothing left, and is let off {coins}",d);return{stamp:e("Penniless!"),line:p,pile:[],moods:a}}let c=_(o,n.cards),l=e("{name} is out of coins, and gives {goods}",{name:r,goods:c});return{stamp:e("Paid in goods!"),line:l,pile:n.cards.slice(0,Vo),moods:a}}function Ls({table:t,event:s}){let{sheriff:o}=t.snapshot.view,{stamp:n,line:r,pile:a,moods:c}=Ko(t,s),l=s.type==="promise_empty",d=s.type==="bounty_paid";return i`
    <div class="sh-scene settled sb-handover ${s.type}" style=${{"--cards":Math.max(a.length,2)}}>
      <${ct} table=${t} seat=${s.seat===o?s.payee:s.seat} mood=${c[0]} liar=${l} />
      <${ct} table=${t} seat=${o} mood=${c[1]} sheriff />
      <p class="sb-told">${r}</p>
      ${a.length?i`<${Ht} table=${t} pile=${a} seizedFrom=${l?0:a.length} />`:i`<p class="sb-token" aria-hidden="true">
              <${h} name=${d?"bounty":"purse"} /><b>${C(d?s.paid:0)}</b>
            </p>`}
      <p class="sh-stamp">${n}</p>
    </div>`}var Uo=["offered","countered","accepted"];function Jo({events:t,cards:s},{seat:o,trip:n}){let r=Dt(t).filter(p=>p.seat===o&&Uo.includes(p.type)),[a,c]=[r.at(-1),r.at(-2)],l=et(n.offer??{}),d={terms:A(s,l)};return a?.type==="accepted"?Y(l)?e("Deal! {terms}.",d):e("Deal!"):Y(l)?c?G(et(c),l)?e("Still {terms}.",d):e("{terms}, then?",d):l.card?d.terms:e("{terms} for you",d):c?e("Not one coin!"):e("No bribe")}function Ys(t,s){let{step:o,offer:n}=s.trip,{phase:r}=t.snapshot.view;return o==="sat_out"?{words:e("No cards this round"),tone:"quiet"}:r==="pack"?{words:o==="packed"?e("Packed!"):e("Packing…"),tone:"quiet"}:n?{words:Jo(t,s),tone:Y(n)?"bribe":"plain"}:{words:o==="offer"?e("Thinking…"):e("Offer sealed"),tone:"quiet"}}function Fs({snapshot:{view:t,names:s},cards:o}){if(t.phase==="pack")return e("Pack your suitcases. I have all day.");if(t.phase==="offers")return e("Well? What is it worth to you?");if(!t.demand)return e("Now, whose suitcase shall I open?");let n={name:s[t.to_move[0]],terms:A(o,t.demand)};return Y(t.demand)?e("{name}, give me {terms} and you may pass.",n):e("{name}, you may pass for nothing.",n)}function Qo({table:t,merchant:s}){let o=t.snapshot.view.phase==="pack"?[]:dt(s.trip),{words:n,tone:r}=Ys(t,s);return i`
    <p class=${g("sb-bubble",!o.length&&"thought")}>
      ${o.length>0&&i`<span class="sb-claim">
          <${S} good=${t.cards.good(o[0])} /><q>${_(t.cards,o)}</q>
        </span>`}
      <span class="sb-terms ${r}" key=${n}>${n}</span>
    </p>`}function Xo({table:{snapshot:t,cards:s,mode:o},merchant:{seat:n,trip:r},settled:a}){let{view:c,names:l}=t,d=r.size?zt(c,n):[],p=d.reduce((f,{coins:$})=>f+$,0),m=d.map(({giver:f})=>l[f]),u=o==="replay"&&r.suitcase?.length?r.suitcase:null;return i`
    <div class="sb-clues">
      ${p>0&&i`<p class="sb-clue bounty" key=${p}>
          ${e("Bounty: {count}",{count:p})}
          <span class="sr-only"> (${e("from {names}",{names:m})})</span>
          ${d.map(({giver:f})=>i`<${P} seat=${f} />`)}
        </p>`}
      ${u&&i`<p class="sb-clue inside">
          <${L} name="eye" /><${N} cards=${s} pile=${u} />
          <span class="sr-only">${e("Really inside: {goods}",{goods:_(s,u)})}</span>
        </p>`}
      ${!a&&r.set_aside.length>0&&i`<p class="sb-clue aside">
          <span>${e("Set aside")}</span><${N} cards=${s} pile=${r.set_aside} />
          <span class="sr-only">: ${_(s,r.set_aside)}</span>
        </p>`}
    </div>`}function Zo({table:t,merchant:s}){let{view:o,names:n,seat:r}=t.snapshot,{seat:a,trip:c}=s,l=Dt(t.events).find($=>j($)&&$.seat===a),d=l&&tt(l).kind,p=["exchange","load"].includes(c.step),m=o.demand!==null&&o.to_move.includes(a),u=d||c.step==="sat_out",f=c.good&&o.phase!=="pack"?"sly":"calm";return d&&(f=d==="caught"?"shocked":"glad"),i`
    <li class=${g("sb-place",m&&"asked",u&&"gone")} data-merchant=${a}>
      <span class="sr-only">${n[a]}: </span>
      <${Xo} table=${t} merchant=${s} settled=${!!l} />
      ${d?i`<p class="sh-badge ${d}">${At(d)}</p>`:i`<${Qo} table=${t} merchant=${s} />`}
      <div class="sb-stand" aria-hidden="true">
        <span class="sb-who">
          <${B} seat=${a} mood=${m?"shocked":f} />
          ${!u&&i`<span class=${g("sb-luggage",p&&"packing")}>
              <${h} name=${p?"suitcase-open":"suitcase"} />
              ${c.size>0&&i`<b>${C(c.size)}</b>`}
            </span>`}
        </span>
        <bdi class="sb-name" style=${{background:H(a)}}>${a===r?e("You"):n[a]}</bdi>
      </div>
    </li>`}function Hs({table:t}){let{view:s,names:o}=t.snapshot,n=Fs(t);return i`
    <div class="sb-queue">
      <p class=${g("sb-sheriff",s.demand&&"demanding")}>
        <${P} seat=${s.sheriff} mood="stern" sheriff />
        <span class="sr-only">${e("Sheriff {name}",{name:o[s.sheriff]})}: </span>
        <span class="sb-bubble" key=${n}>${n}</span>
      </p>
      <ul class="sb-places" aria-label=${e("Merchants")}>
        ${rt(t.snapshot).map(r=>i`<${Zo} key=${r.seat} table=${t} merchant=${r} />`)}
      </ul>
    </div>`}var te=["bounty_paid","passed","inspected","promise_kept","promise_empty","penalty_paid"],se=["packed","short_handed","demanded","accepted","countered"],Tt=({type:t})=>te.includes(t),oe=t=>t.some(Tt);function ee(t,s){return t.type==="penalty_paid"&&!t.cards.length&&!t.forgiven?s.filter(j).at(-1)??null:t}function js({scene:t,events:s,mode:o,focus:n,remark:r,snapshot:a}){let c=t?.events.filter($=>Tt($)||$.type==="round_began"),l=s.filter($=>Tt($)||se.includes($.type)).at(-1),d=l&&Tt(l)?l:null,p=c?.at(-1),m=o==="replay"&&!r&&["gate","round_over"].includes(a.view.phase),u=n==="verdict"||m,f=p&&Tt(p)?p:u&&d||p;return f?ee(f,s):null}function ne({table:t,event:s}){if(s.type==="round_began")return i`<${ms} table=${t} event=${s} />`;if(!j(s))return i`<${Ls} table=${t} event=${s} />`;let o=tt(s);return i`
    <${ks} table=${t} verdict=${o} suspense=${!!t.scene?.suspense}
      fine=${e("Penalty: {count}",{count:o.paid})}>
      <ul class="sh-seizures"><li><${h} name="seized" />${e("to the discards")}</li></ul>
    <//>`}function Gs({table:t,children:s}){let o=js(t),n=!o&&t.snapshot.view.phase==="over";return i`
    <section class=${g("sh-gate sb-gate",(o||n)&&"staging",s?"talking":"")} data-focus="gate verdict"
      aria-label=${e("The city gate")}>
      <div class="sh-backdrop">
        ${o&&i`<${ne} key=${`${o.version} ${o.type} ${o.seat}`} table=${t} event=${o} />`}
        ${n&&i`<${fs} table=${t} />`}
      </div>
      <${Hs} table=${t} />
      ${s}
    </section>`}function Vs({value:t,table:{events:s,fresh:o},by:n}){let r=mt({value:t,latest:s.at(-1),change:0}),a=r.current;if(t!==a.value||s.at(-1)!==a.latest){let l=o.length>0&&s.at(-1-o.length)===a.latest,d=l&&o.some(({type:m})=>n.includes(m)),p=l&&t===a.value?a.change:0;r.current={value:t,latest:s.at(-1),change:d?t-a.value:p}}let{change:c}=r.current;return i`
    <span class="sh-changing">
      ${C(t)}
      ${c!==0&&i`<i key=${t} class=${g("sh-change",c<0&&"loss")} data-change=${Q(c)} />`}
    </span>`}function Ks({table:t,seat:s,onClose:o}){let{snapshot:n,events:r}=t,a=n.view.players[s],c=gs(r.filter(j).map(tt),s),l=r.filter(p=>p.type==="promise_empty"&&p.seat===s),d={table:t,label:yt,Face:ot};return i`
    <${X} title=${n.names[s]} onClose=${o}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${P} seat=${s} sheriff=${s===n.view.sheriff} />
          <span class="chip"><${h} name="coin" />${M(a.coins)}</span>
          ${l.length>0&&i`<span class="chip bad">${e("Empty promises: {count}",{count:l.length})}</span>`}
        </div>
        ${c.suitcases.length>0&&i`<p>${bs(c)}</p>`}
        <${bt} ...${d} picture="stall" title=${e("Stall")} pile=${a.stall} />
        <${bt} ...${d} picture="mask" title=${e("Contraband")} pile=${a.contraband} size=${a.contraband_size} />
        <${bt} ...${d} picture="hand" title=${e("Hand")} pile=${a.hand} size=${a.hand_size} />
      </div>
    <//>`}var re=["passed","bounty_paid","penalty_paid"];function ae({snapshot:{view:t,names:s,seats:o},cards:n},r){let{coins:a,stall:c,contraband_size:l}=t.players[r];return[r===t.sheriff?e("Sheriff {name}",{name:s[r]}):s[r],o[r].away&&e("Away"),M(a),c.length&&e("Stall: {goods}",{goods:_(n,c)}),l&&e("Contraband cards: {count}",{count:l})].filter(Boolean).join(". ")}function ie({table:t,seat:s,onOpen:o}){let{view:n,names:r,seats:a,seat:c}=t.snapshot,{coins:l,stall:d,contraband_size:p}=n.players[s],{away:m}=a[s];return i`
    <li class=${g("sh-player",n.to_move.includes(s)&&"moving",s===c&&"own",m&&"away")}
      data-seat=${s} style=${{"--seat":H(s)}}>
      <button type="button" class="sh-tile" aria-haspopup="dialog" onClick=${o}>
        <span class="sr-only">${ae(t,s)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${P} seat=${s} sheriff=${s===n.sheriff} />
          <bdi class="sh-name">${s===c?e("You"):r[s]}</bdi>
        </span>
        <span class="sh-purse" data-focus="coins" aria-hidden="true">
          <span class="sh-count"><${h} name="coin" /><${Vs} value=${l} table=${t} by=${re} /></span>
          ${p>0&&i`<${at} picture="mask" count=${p} />`}
        </span>
        <span class="sh-shelf">
          ${d.length?i`<${N} cards=${t.cards} pile=${d} />`:i`<${h} name="stall" />`}
        </span>
      </button>
      ${m&&i`<span class="sh-badge sb-away" aria-hidden="true">${e("Away")}</span>`}
    </li>`}function Us({table:t}){let[s,o]=W(null);return i`
    <ul class="sh-players" data-focus="stall" aria-label=${e("Players")}>
      ${t.snapshot.view.players.map((n,r)=>i`<${ie} key=${r} table=${t} seat=${r} onOpen=${()=>o(r)} />`)}
    </ul>
    ${s!==null&&i`<${Ks} table=${t} seat=${s} onClose=${()=>o(null)} />`}`}function Js({table:{snapshot:t,cards:s},piles:o}){let n=({picture:r,title:a,pile:c})=>c?.length?i`<span class="sh-secret">
          <${h} name=${r} /><${N} cards=${s} pile=${c} />
          <span class="sr-only">${a}: ${_(s,c)}</span>
        </span>`:null;return i`
    <ul class="sh-secrets" aria-label=${e("Everyone's secrets")}>
      ${o.map((r,a)=>i`
          <li>
            <${P} seat=${a} /><bdi class="sh-name">${t.names[a]}</bdi>
            ${r.map(n)}
          </li>`)}
    </ul>`}function Jt({table:t,seat:s,title:o,pile:n,options:r,played:a,better:c}){let l=u=>i`
    ${a.includes(u)&&i`<span class="sh-badge played">${e("Played")}</span>`}
    ${c.includes(u)&&i`<span class="sh-badge better">${e("Better")}</span>`}`,d=n.map((u,f)=>{let $=t.cards.good(u);return i`
      <li data-good=${u} class=${g(c.includes(f)&&"better")}>
        <${nt} good=${$} /><span class="sr-only">${$.name}</span>${l(f)}
      </li>`}),p=r?.map(({type:u,picture:f,words:$},b)=>i`
      <li class=${g("sh-option",c.includes(b)&&"better")} data-verdict=${u}>
        <b><${h} name=${f} />${$}</b>${l(b)}
      </li>`),m=s===t.snapshot.view.sheriff;return i`
    <section class="sh-remarked" data-seat=${s} aria-label=${o}>
      <p><${P} seat=${s} sheriff=${m} />${o}</p>
      <ul class="sh-cards">${p??d}</ul>
    </section>`}function Qs({table:t}){let s=t.snapshot.view.players.map(({hand:o,contraband:n})=>[{picture:"hand",title:e("Hand"),pile:o},{picture:"mask",title:e("Contraband"),pile:n}]);return i`<${Js} table=${t} piles=${s} />`}function ce({snapshot:{view:t,names:s},cards:o},n,r){let{type:a}=r,c={name:s[Number(r.seat)],terms:A(o,et(r))};if(a==="declare"){let l=_(o,Array(t.players[n].trip?.size).fill(r.good));return{type:a,picture:"suitcase",words:e("Declare {goods}",{goods:l})}}return a==="pass"?{type:a,picture:"door",words:e("Let {name} pass",c)}:a==="inspect"?{type:a,picture:"glass",words:e("Inspect {name}",c)}:a==="accept"?{type:a,picture:"door",words:e("Accept")}:a==="bounty"?{type:a,picture:"bounty",words:e("Bounty on {name}: {terms}",c)}:a==="demand"?{type:a,picture:"coin",words:e("Demand of {name}: {terms}",c)}:{type:a,picture:"coin",words:c.terms}}function Xs({table:t,remark:{seat:s,move:o,better:n}}){let{view:r,names:a}=t.snapshot,c={name:a[s]},l={table:t,seat:s,pile:[],options:null};if(o.type!=="exchange"&&o.type!=="load")return i`<${Jt} ...${l} title=${e("What {name} could do",c)}
      options=${[o,n].map(u=>ce(t,s,u))} played=${[0]} better=${[1]} />`;let d=r.players[s].hand??[],p=u=>gt(d,ht(u.cards??{})),m=o.type==="load"?e("What {name} could pack",c):e("What {name} could exchange",c);return i`<${Jt} ...${l} title=${m} pile=${d} played=${p(o)} better=${p(n)} />`}var le=6,Lt=t=>`.sh-player[data-seat="${t}"]`,Qt=t=>Array(Math.min(t,le)).fill("coin");function _t(t,s,o,n,r=0,a=void 0){let[c,l]=[o,n].map(m=>t.querySelector(m)?.getBoundingClientRect()),d=2*Number.parseFloat(getComputedStyle(t).fontSize),p=s.map(m=>i`<${h} name=${m} class="sh-flyer" />`);ns(p,c,l,{size:d,duration:700,delay:r,path:a})}var Zs=".sh-gate",de=".sb-discards";function to(t,s,{cards:o}){let n=c=>c.map(l=>o.good(l).picture),[r,a]=[Lt(s.seat),Lt(s.sheriff)];if(j(s)){let{kind:c,arrived:l,seized:d,bagged:p}=tt(s);K(c==="caught"?"bad":c==="passed"?"tap":"good"),_t(t,[...n(l),...p.map(()=>"mask")],Zs,r,600),_t(t,n(d),Zs,de,900)}["passed","bounty_paid"].includes(s.type)&&_t(t,Qt(s.paid),r,a,300),s.type==="promise_kept"&&_t(t,n([s.card]),r,a,400),s.type==="penalty_paid"&&_t(t,[...Qt(s.coins),...n(s.cards)],r,Lt(s.payee)),["bounty_paid","penalty_paid","accepted"].includes(s.type)&&K("coins"),["demanded","countered"].includes(s.type)&&K("chat"),s.type==="promise_empty"&&K("bad")}function pe(t){let{snapshot:s,events:o,scene:n,fresh:r,mode:a,remark:c,focus:l,suggestion:d}=t,{rules:p,card_names:m,seat:u,view:f}=s,$=ft(()=>U(p,m,s.board.plurals),[p,m]),b={...t,cards:$},v={..._s(s,n),...t.bubbles},y=f.phase==="crowning",x=mt(null);return St(()=>{for(let w of r)x.current&&to(x.current,w,b)},[r]),i`
    <div class=${g("sh-board sb-board",f.players.length>3&&"crowded")}
      data-mode=${a} data-phase=${f.phase}
      data-lesson=${l&&(d?"doing":"reading")}
      data-players=${f.players.length} data-decision=${s.decision} ref=${x}>
      <${Ts} table=${b} />
      <${Us} table=${b} />
      ${y?i`<${Ss} snapshot=${s} scene=${n} events=${o} />`:i`<${Gs} table=${b}>
              ${Object.keys(v).length>0&&i`<${ws} bubbles=${v} players=${f.players.length} />`}
            <//>`}
      ${a==="play"&&u!==null&&!y&&i`<${Ds} table=${b} seat=${u} />`}
      ${c&&i`<${Xs} table=${b} remark=${c} />`}
      ${a==="replay"&&!c&&!y&&i`<${Qs} table=${b} />`}
    </div>`}function so({picture:t,title:s,names:o,merit:n,reason:r}){let a=o.map((d,p)=>n(p)),c=Math.max(...a),l=o.filter((d,p)=>a[p]===c);return c===0||l.length===o.length?null:i`
    <li>
      <${h} name=${t} /><b>${s}</b>${ut(l)}
      ${r&&i`<span class="muted">${r(c)}</span>`}
    </li>`}function ue(t,s){let o=(a,c,l)=>d=>t.filter(p=>p.type===a&&p[c]===d).reduce((p,m)=>p+Number(l(m)),0),n=a=>a.reduce((c,l)=>c+s.good(l).value,0),r=a=>F("{count} suitcase","{count} suitcases",a);return[{picture:"mask",title:e("Best smuggler"),merit:o("passed","seat",({contraband:a})=>n(a)),reason:st},{picture:"purse",title:e("Most bribed sheriff"),merit:o("passed","sheriff",({paid:a})=>a),reason:M},{picture:"star",title:e("Sharpest sheriff"),merit:o("inspected","sheriff",({seized:a})=>a.length>0),reason:r},{picture:"nose",title:e("Longest nose"),merit:o("inspected","seat",({seized:a})=>a.length>0),reason:r},{picture:"apple",title:e("Most wrongly accused"),merit:o("inspected","seat",({seized:a})=>a.length===0),reason:r},{picture:"empty_promise",title:e("Emptiest promises"),merit:o("promise_empty","seat",()=>1),reason:a=>F("{count} promise","{count} promises",a)},{picture:"scales",title:e("Hardest bargainer"),merit:o("demanded","sheriff",()=>1),reason:a=>F("{count} demand","{count} demands",a)},{picture:"bounty",title:e("Biggest telltale"),merit:o("bounty_paid","seat",({paid:a})=>a),reason:M}]}function me({snapshot:{names:t,rules:s,card_names:o,board:n},events:r}){let a=U(s,o,n.plurals),c=r.filter(({type:l,kings:d})=>l==="crowned"&&d.length>0);return i`
    <section class="sh-epilogue stack">
      ${c.length>0&&i`<h2>${e("Kings and queens")}</h2>`}
      <div class="sb-all-crowns">
        ${c.map(l=>i`<${Bt} standing=${l} good=${a.good(l.good)} names=${t} />`)}
      </div>
      <h2>${e("Tales from the gate")}</h2>
      <ul class="sh-awards">
        ${ue(r,a).map(l=>i`<${so} names=${t} ...${l} />`)}
      </ul>
    </section>`}var fe=(t,s,o)=>i`<span class="sh-specimen"><${ot} good=${U(s,o).good(t)} /></span>`;function $e(t,s,o){let n=U(s,o),a=Object.keys(s.goods).filter(O=>s.goods[O].count||s.goods[O].count_for_three).map(n.good),c=a.filter(O=>O.legal),l=c.find(O=>O.key==="cheese")??c[0],d=a.find(O=>!O.legal),p=a.find(O=>O.likeness),m=d??c.find(O=>O!==l)??l,{starting_coins:u,max_bribe:f,max_load:$,max_exchange:b,haggles:v}=s.options,y=[l,l,m].slice(-$),x=O=>i`<${h} name=${O} />`,w=O=>i`<${ot} good=${O} />`,T=(O,Yt="coin")=>i`<${at} picture=${Yt} count=${O} />`,z=O=>i`<span class="sh-said">${O}</span>`,D=O=>z(T(Math.min(O,f))),k=i`<${L} name="next" />`,R=i`<${B} seat=${0} mood="sly" />`,V=i`<${B} seat=${4} mood="stern" sheriff />`,I=x("suitcase"),J=z(i`<${N} cards=${n} pile=${y.map(()=>l.key)} />`),pt={goal:[R,I,k,x("stall"),x("king")],cards:[l,d!==p&&d,p].flatMap(O=>O?[w(O)]:[]),setup:[w(null),w(null),w(null),T(u),x("stall")],market:b>0&&[w(l),k,w(null)],load:[...y.map(w),k,I],declare:[I,R,J],offers:[R,D(3),k,V],bounty:f>0&&[i`<${B} seat=${1} mood="sly" />`,x("bounty"),k,I],gate:[I,I,V],haggle:v>0&&[R,D(3),D(6),V],pass:[I,x("door"),k,x("stall")],inspection:[i`<${B} seat=${0} mood="shocked" liar />`,x("suitcase-open"),w(m),i`<${B} seat=${4} mood="glad" sheriff />`],penalty:[x("purse"),k,w(l),...d?[k,w(null)]:[]],next_round:[V,k,i`<${B} seat=${0} mood="glad" sheriff />`],kings:[w(l),T(l.king,"king"),T(l.queen,"queen")],end:[x("purse"),x("stall"),x("king"),x("queen")],secrets:[x("hand"),I,w(null)]},Pt=Object.hasOwn(pt,t)&&pt[t];return Pt?i`<div class="sh-strip" aria-hidden="true">${Pt}</div>`:null}export{pe as Board,me as Epilogue,P as Portrait,fe as cardPicture,oe as lingers,Ut as phrases,$e as sectionPicture,Yo as status,ao as suspenseMs};

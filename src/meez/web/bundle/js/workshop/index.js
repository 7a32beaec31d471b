// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{A,B as G,E as _,F as Y,G as J,H as Q,I as X,K as Z,L,M as tt,a as W,b as M,c as j,f as y,j as q,k as l,l as P,n as b,p as R,q as k,r as S,s as r,t as v,w as K,x as T,y as E,z as V}from"../main.js";function et(t){let e=j(`workshop:${t.name}`,null);return t.presets.some(({name:o})=>o===e?.preset)&&t.players.includes(e?.players??0)?e:null}async function Ct(t,e){let{game:s,...o}=await T(`tables/${encodeURIComponent(e)}/variant`);if(s!==t.name)throw new K(l("That table now plays another game."),409);return o}function st(t,e={}){let[s]=b(()=>new URLSearchParams(location.search)),[o]=b(()=>et(t)),a=s.get("table"),n=[{value:"preset",label:l("As they come")},...o?.rules?[{value:"draft",label:l("My variant")}]:[],...a?[{value:"table",label:l("The table's")}]:[]],[c,i]=b(()=>({from:n.find(({value:g})=>g===s.get("from"))?.value??"preset",rules:A(t).rules,players:s.has("players")?A(t).players:null})),p=g=>D=>{M({[g]:D}),i(St=>({...St,[g]:D}))},{from:m,rules:u}=c,d=E(()=>a?Ct(t,a):null,[]),$={draft:o,table:d.value}[m],h=e.players??c.players??$?.players??A(t).players,x=S(()=>m==="preset"?{preset:u,players:h}:$?{...$,players:h}:void 0,[m,u,$,h]),O=r`
    ${n.length>1&&r`<${_} label=${l("Rules")} value=${m} choices=${n} onChange=${p("from")} />`}
    ${!x&&r`<${L} ...${d} />`}
    ${!e.players&&r`<${Y} label=${l("Players")} value=${h} onChange=${p("players")}
        choices=${t.players.map(g=>({value:g,label:y(g)}))} />`}
    ${m==="preset"&&r`<${X} game=${t} value=${u} players=${h} compact onChange=${p("rules")} />`}`;return{variant:x,controls:O}}var Mt=3.5,Pt=1.2,B=t=>t.reduce((e,{copies:s})=>e+s,0),ot=t=>t.reduce((e,{size:s,cutouts:o})=>e+Math.ceil(B(o)/(s.columns*s.rows)),0);function Rt({size:{width:t,height:e,columns:s,rows:o},count:a}){let n=i=>i?Mt:Pt,c=new Set;for(let i=0;i<a;i++)for(let p of[0,1,2,3]){let m=i%s+p%2,u=Math.floor(i/s)+Math.floor(p/2),[d,$]=[m*t,u*e];c.add(`M${d-n(m===0)} ${$}H${d+n(m===s)}`),c.add(`M${d} ${$-n(u===0)}V${$+n(u===o)}`)}return r`
    <svg class="print-marks">
      <path transform="scale(${96/25.4})" d=${[...c].join("")} />
    </svg>`}function Tt({size:t,cutouts:e,side:s}){let{width:o,height:a,columns:n,rows:c}=t;function i(p){let u=`translate(${(s==="front"?p%n:n-1-p%n)*o}mm, ${Math.floor(p/n)*a}mm)`;return{width:`${o}mm`,height:`${a}mm`,transform:u}}return r`
    <div class="print-grid" style=${{width:`${n*o}mm`,height:`${c*a}mm`}}>
      ${e.map((p,m)=>r`<div class="print-cutout" style=${i(m)}>${p[s]}</div>`)}
      ${s==="front"&&r`<${Rt} size=${t} count=${e.length} />`}
    </div>`}function rt(t,e){let s=[];for(let{size:o,cutouts:a}of t){let n=a.flatMap(c=>Array(c.copies).fill(c));for(;n.length>0;){let c=n.splice(0,o.columns*o.rows);for(let i of e?["front","back"]:["front"])s.push(r`<${Tt} size=${o} cutouts=${c} side=${i} />`)}}return s}function nt({Illustration:t,cardPicture:e},{rules:s,card_names:o}){return({card:a,picture:n})=>{if(t&&(a||n))return r`
        <span class="print-picture">
          <${t} card=${a} picture=${n} rules=${s} names=${o} />
        </span>`;let c=a&&e(a,s,o);return c&&r`<span class="print-specimen">${c}</span>`}}function f(t,e){let s=e?.seat??null;return{"--colour":e?.colour??(s===null?t.colour:tt(s))}}var w=(t,e,s,o=2)=>({fontSize:`${e*Math.min(1,s/t.length)**(1/o)}mm`});var Et=20,at=({piece:t,pile:e,draw:s})=>r`
  <div class="print-board" style=${f(e,t)}>
    <header>${s({picture:t.picture??e.picture})}<b>${t.name}</b>${t.text}</header>
    <div class="print-areas">
      ${t.areas.map(o=>r`
          <div style=${{gridColumn:`span ${o.width}`}}>
            ${s(o)}<b>${o.name}</b>${o.text}
          </div>`)}
    </div>
  </div>`;function it({track:t,draw:e}){let{title:s,text:o,spaces:a,goal:n}=t,c=a.length>Et?10:Math.ceil(a.length/Math.ceil(a.length/5));return r`
    <div class="print-track" style=${f(t)}>
      <header>${e(t)}<p><b>${s}</b>${o}</p></header>
      <div class="print-spaces" style=${{gridTemplateColumns:`repeat(${c}, 1fr)`}}>
        ${a.map(i=>r`<b class=${v(c===10&&i%5===0&&"fifth",i===n&&"goal")}>${y(i)}</b>`)}
      </div>
    </div>`}var N=12,At=3,_t=4,ct=t=>[Math.cos,Math.sin].map(e=>(99*e(t*2*Math.PI)).toFixed(1)).join(" "),Lt=Array.from({length:N},(t,e)=>`M0 0L${ct((e-.25)/N)}L${ct((e+.25)/N)}z`).join(""),Ft=()=>r`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${Lt} />
  </svg>`,lt=({figures:t,kind:e,draw:s})=>t.length>0&&r`<div class=${v("print-figures",e,t.length>At&&"many")}>
    ${t.map(({label:o,value:a,picture:n})=>r`
        <span class="print-figure">
          <small>${o}</small>${s({picture:n})}
          <b class=${v(a.length>_t&&"words")}>${a}</b>
        </span>`)}
  </div>`;function pt({piece:t,pile:e,draw:s}){let{name:o,text:a,corner:n,seat:c}=t,i=c===null?null:l("Player {number}",{number:c+1});return r`
    <div class="print-card" style=${f(e,t)}>
      <div class="print-scene">
        <${Ft} />
        ${s(t)}
        ${n&&r`<span class="print-corner">
            <b style=${w(n.value,8.5,2.6,1)}>${n.value}</b><small>${n.label}</small>
          </span>`}
        ${n?.picture&&r`<span class="print-sign">${s(n)}</span>`}
      </div>
      <bdi class="print-name" style=${w(o,5.4,14)}>${o}</bdi>
      <div class="print-effects">
        <${lt} figures=${t.figures} kind="gains" draw=${s} />
        ${a&&r`<p style=${w(a,3.1,130)}>${a}</p>`}
        <${lt} figures=${t.cost} kind="cost" draw=${s} />
      </div>
      <small class="print-label">${t.label??i??e.title}</small>
    </div>`}var F=({pile:t,draw:e})=>r`
  <div class=${v("print-back",t.shape!=="card"&&"plain")} style=${f(t)}>
    <div>
      ${t.picture&&r`<span class="print-emblem">${e(t)}</span>`}
      <b>${t.title}</b>
    </div>
  </div>`;function mt({piece:t,pile:e,draw:s}){let o=s({card:t.card,picture:t.picture??e.picture});return r`
    <div class=${v("print-token",!o&&"marker")} style=${f(e,t)}>
      ${o}
      <bdi style=${w(t.name,o?6:10,3,1)}>${t.name}</bdi>
    </div>`}var ut=({pile:t,draw:e})=>r`
  <div class="print-token reverse" style=${f(t)}>${e(t)}</div>`;var Ot={width:63,height:88,columns:3,rows:3},Bt={width:21,height:21,columns:9,rows:12},Nt={width:189,height:264,columns:1,rows:1},zt={width:189,height:132,columns:1,rows:2},It=50,Ht={card:[pt,F],token:[mt,ut],board:[at,F]},z=(t,e)=>e.changed==="yes"&&t.changes.length>0;function dt(t,e,s){function o(c,i="copies"){let[p,m]=Ht[c];return t.piles.filter(u=>u.shape===c).flatMap(u=>u.pieces.map(d=>{let $=r`<${p} piece=${d} pile=${u} draw=${s} />`,h=u.two_sided?$:r`<${m} pile=${u} draw=${s} />`;return{front:$,back:h,copies:d[i]}}))}let a=c=>t.tracks.filter(({spaces:i})=>c===i.length>It).map(i=>({front:r`<${it} track=${i} draw=${s} />`,back:r`<${F} pile=${i} draw=${s} />`,copies:1})),n=o("card",z(t,e)?"new_copies":"copies");return[{wanted:e.cards,size:Ot,cutouts:n},{wanted:e.boards,size:Nt,cutouts:[...o("board"),...a(!0)]},{wanted:e.boards,size:zt,cutouts:a(!1)},{wanted:e.tokens,size:Bt,cutouts:o("token")}].filter(({wanted:c})=>c==="yes")}var Ut=20,Dt=10,C=(t,[e,...s])=>e?[r`<h3>${t}</h3>${e}`,...s]:[],I=t=>r`<p class="print-item">${t}</p>`;function ht({way:t,changes:e,players:s}){let o=e.length>0?l("A variant of {way}",{way:t}):t;return P("{rules}, for {count} player","{rules}, for {count} players",s,{rules:o})}function Wt({pieces:t,shape:e}){let s=new Map;for(let{name:a,copies:n}of t)s.set(a,(s.get(a)??0)+n);return(e==="card"?s.size:new Set(s.values()).size)<2||s.size>Ut?null:q([...s].map(([a,n])=>l("{count} × {name}",{name:a,count:n})))}var $t=(t,e,...s)=>r`
  <div class="print-counted">
    <b>${y(t)}</b>
    <p>${e}${s.filter(Boolean).map(o=>r`<small>${o}</small>`)}</p>
  </div>`,jt=()=>r`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({length:Dt},(t,e)=>r`<span>${y(e+1)}</span>`)}
    </div>
    <small>${l("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;function ft(t,e,s){let o=[...e.piles.map(i=>$t(B(i.pieces),i.title,Wt(i),i.note)),...e.tracks.map(i=>$t(1,i.title))],a=o.length>0,n=[...e.bring,...a?[l("Scissors, or a knife and a ruler")]:[]],c=[l("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),l("Use thick paper or sleeves with a solid back, so that no face shows through."),s.backs==="no"&&l("There are no backs. The foot of each card says what it is."),z(e,s)&&l("Of the cards, only the new and changed ones are printed here.")].filter(i=>typeof i=="string");return{head:r`
      <div class="print-cover">
        ${s.ink==="colour"&&r`<img src=${V(t.name)} alt="" />`}
        <div><h2>${t.title}</h2><p>${ht(e)}</p></div>
      </div>
      <p class="print-unofficial">
        ${l("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${a&&r`<${jt} />`}`,blocks:[...C(l("What the game has"),o),...C(l("What to bring"),n.map(I)),...C(l("Making the pieces"),a?c.map(I):[]),...C(l("What differs from {way}",{way:e.way}),e.changes.map(I))]}}var bt=(t,e,s)=>({head:r`<h2>${l("{game}: the rules",{game:t.title})}</h2><p>${ht(e)}</p>`,blocks:e.sections.flatMap(({title:o,paragraphs:a,cards:n})=>C(o,[...a.map(({text:c,ruling:i})=>i?r`<p class="print-ruling"><b>${l("Ruling")}:</b> ${c}</p>`:r`<p>${c}</p>`),...n.map(({key:c,name:i,text:p})=>r`
          <div class="print-note">${s({card:c})}<p><b><bdi>${i}</bdi>:</b> ${p}</p></div>`)]))});var H={paper:["a4","letter"],ink:["colour","low"],backs:["yes","no"],contents:["yes","no"],rulebook:["yes","no"],cards:["yes","no"],changed:["no","yes"],boards:["yes","no"],tokens:["yes","no"]};function vt(){let[t,e]=b(()=>{let s=new URLSearchParams(location.search),o=Object.entries(H).map(([a,n])=>[a,n.find(c=>c===s.get(a)?.trim().toLowerCase())??n[0]]);return Object.fromEntries(o)});return[t,(s,o)=>{M({[s]:o===H[s][0]?null:o}),e(a=>({...a,[s]:o}))}]}function gt({choices:t,choose:e,set:s}){let o=(i,p,m)=>r`
    <${_} label=${p} value=${t[i]}
      choices=${H[i].map((u,d)=>({value:u,label:m[d]}))}
      onChange=${u=>e(i,u)} />`,a=(i,p)=>r`
    <${J} key=${i} label=${p} value=${t[i]==="yes"}
      onChange=${m=>e(i,m?"yes":"no")} />`,n=i=>s?.piles.some(p=>p.shape===i),c=t.cards==="yes"&&!!s?.changes.length;return r`
    ${o("paper",l("Paper"),[l("A4"),l("Letter")])}
    ${o("ink",l("Ink"),[l("Full colour"),l("Save ink")])}
    <div>
      ${a("backs",l("Double-sided, with backs"))}
      ${a("contents",l("List of contents"))}
      ${!!s?.sections.length&&a("rulebook",l("Rulebook"))}
      ${n("card")&&a("cards",l("The cards"))}
      ${n("card")&&c&&a("changed",l("Only new and changed cards"))}
      ${(n("board")||!!s?.tracks.length)&&a("boards",l("Boards and tracks"))}
      ${n("token")&&a("tokens",l("Coins and markers"))}
    </div>`}function yt({pages:t,choices:{paper:e,ink:s}}){let o=k(null);return R(()=>{let a=o.current,[n,c]=a.querySelectorAll(".print-frame, .print-page"),i=()=>a.style.setProperty("--fit",`${n.clientWidth/c.clientWidth}`);i();let p=new ResizeObserver(i);return p.observe(n),()=>p.disconnect()},[e]),r`
    <div class="print-preview" ref=${o} data-paper=${e} data-ink=${s}>
      <link rel="stylesheet" href=${W(`css/workshop/print-${e}.css`)} />
      ${t.map((a,n)=>r`
          <div class="print-frame" role="img"
            aria-label=${l("Page {number} of {count}",{number:n+1,count:t.length})}>
            <div class="print-page print-paper">${a}</div>
          </div>`)}
    </div>`}var qt=926,Kt=24;function Vt(t){let[e,...s]=[...t.children].map(n=>n.clientHeight),o=[0],a=e;return s.forEach((n,c)=>{a+n>qt&&c>0&&(a=o.push(c)<=2?e:0),a+=n}),o}function Gt({head:t,blocks:e},s){let o=s.map((a,n)=>e.slice(a,s[n+1]));return Array.from({length:Math.ceil(o.length/2)},(a,n)=>r`
      <div class="print-text">
        ${n===0&&r`<header>${t}</header>`}
        ${o.slice(2*n,2*n+2).map(c=>r`<div>${c.map(i=>r`<div class="print-block">${i}</div>`)}</div>`)}
      </div>`)}function kt(t){let e=k(null),[s,o]=b([]);R(()=>{let n=[...e.current?.children??[]],c=()=>o(t.flatMap((p,m)=>Gt(p,Vt(n[m]))));c();let i=new ResizeObserver(c);for(let p of n)i.observe(p);return()=>i.disconnect()},[t]);let a=r`
    <div class="print-measured print-paper" ref=${e}>
      ${t.map(({head:n,blocks:c})=>r`
          <div>
            <header>${n}</header>
            ${c.map(i=>r`<div class="print-block">${i}</div>`)}
          </div>`)}
    </div>`;return{pages:s,measured:a}}var wt=()=>r`
  <div class="print-text">
    <header>
      <h2>${l("Notes from your games")}</h2>
      ${Array.from({length:Kt},()=>r`<hr />`)}
    </header>
  </div>`;var U=120;function Yt(t,e,s,o){let{articles:a,batches:n}=S(()=>{if(!s||!o)return{articles:[],batches:[]};let x=nt(o,s),O=e.rulebook==="yes"&&s.sections.length>0;return{articles:[...e.contents==="yes"?[ft(t,s,e)]:[],...O?[bt(t,s,x)]:[]],batches:dt(s,e,x)}},[s,o,e]),{pages:c,measured:i}=kt(a),p=e.backs==="yes"?2:1,m=ot(n),u=Math.ceil(c.length/p)+m,d=u<=U,$=S(()=>d?rt(n,p===2):[],[n,d]),h=m>0&&c.length%p>0?[r`<${wt} />`]:[];return{sheets:u,pages:d?[...c,...h,...$]:[],measured:i}}function Jt({sheets:t,pages:e,choices:s}){if(t>U){let o=l("This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",{sheets:t,most:U});return r`<${Q} text=${o} />`}return e?r`
    <p role="status"><b>${P("{count} sheet of paper","{count} sheets of paper",t)}</b></p>
    <button type="button" class="button primary large" onClick=${()=>window.print()}>
      ${l("Print or save as PDF")}
    </button>
    <p class="muted">
      ${l("Print at 100%, not “Fit to page”.")}${" "}
      ${s.backs==="yes"&&l("Print on both sides, and flip on the long edge.")}
    </p>`:r`<p class="notice" role="status">${l("These choices leave nothing to print.")}</p>`}function xt({game:t}){let{variant:e,controls:s}=st(t),[o,a]=vt(),n=G(t.name),c=E(()=>e?T(`games/${t.name}/components`,{body:e}):null,[e]),i=k(c.value);i.current=c.value??i.current;let{sheets:p,pages:m,measured:u}=Yt(t,o,c.value,n.value),d=[c,n].find(({value:$})=>!$);return r`
    <${Z} title=${l("Print {game}",{game:t.title})} kind="print-site">
      <div class="print-controls column">
        <h1>${l("Print {game}",{game:t.title})}</h1>
        <div class="panel stack">${s}</div>
        <div class="panel stack">
          <${gt} choices=${o} choose=${a} set=${i.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${d?e&&r`<${L} ...${d} />`:r`<${Jt} sheets=${p} pages=${m.length} choices=${o} />`}
        </div>
        ${!d&&m.length>0&&r`<${yt} pages=${m} choices=${o} />`}
      </div>
      ${u}
    <//>`}var ms={print:xt};export{ms as pages};

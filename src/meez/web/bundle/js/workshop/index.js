// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as oe,B as ve,C as we,D as U,E as tt,F as X,G as nt,H as Fe,I as Z,J as st,K as ot,L as D,M as ee,N as w,O as H,P as Ce,Q as rt,R as te,S as ne,T as Se,U as Ie,V as at,W as z,X as it,Y as xe,Z as se,_ as lt,a as pe,aa as F,b as Xe,ba as ct,c as I,d as be,da as ut,e as ge,ea as pt,f as Q,h as M,ha as re,l as ye,m as l,n as N,o as ke,p as k,q as B,r as V,s as T,t as W,u as Ze,v as et,w as a,x as Ne,y as O}from"../main.js";var ae=e=>e.toLocaleString(Q,{style:"percent",maximumFractionDigits:1}),Le=({low:e,high:t})=>l("{low} to {high}",{low:ae(e),high:ae(t)});function gn({column:e,share:t,even:n,most:s}){let o=Object.entries({...t,even:n}).map(([r,i])=>[`--${r}`,i/s]);return a`
    <p class="playtest-bar">
      <span class="sr-only">${e.label}${": "}</span>
      <span class="playtest-track ${e.kind}" style=${Object.fromEntries(o)}><i /><u /></span>
      <span><b>${ae(t.value)}</b> <small>${Le(t)}</small></span>
    </p>`}function mt({columns:e}){let t=1/e[0].places.length,n=Math.max(...e.flatMap(({places:o})=>o.map(({high:r})=>r))),s=Math.min(1,Math.max(2,Math.ceil(n/t))*t);return a`
    <section class="panel stack playtest-plot">
      <h2>${l("Wins by place in the turn order")}</h2>
      <p class="playtest-key" aria-hidden="true">
        ${e.map(({kind:o,label:r})=>a`<span><i class=${o} />${r}</span>`)}
      </p>
      <ol class="stack">
        ${e[0].places.map((o,r)=>a`
            <li>
              <h3>${l("Place {place}",{place:r+1})}</h3>
              ${e.map(i=>a`<${gn} column=${i} share=${i.places[r]} even=${t} most=${s} />`)}
            </li>`)}
      </ol>
      <p class="muted">
        ${l("The dashed line is an even share, {even}. Each range shows where the true share very likely lies.",{even:ae(t)})}
      </p>
    </section>`}var yn={too_early:["waiting","clock"],measured:["","info"],even:["good","check"],pays:["good","check"],none:["good","check"]};function kn({finding:{topic:e,answer:t,text:n}}){let[s,o]=yn[t]??["bad","warning"],r={places:l("Is any place favoured?"),length:l("How long is a game?"),skill:l("Does skill pay?"),cards:l("Is any card never worth taking?")}[e];return a`
    <div class=${O("playtest-answer",s)}>
      <dt><${w} name=${o} />${r}</dt>
      <dd>${n}</dd>
    </div>`}var vn=({changes:e,preset:t})=>a`
  <h3>${l("Compared with {preset}",{preset:t})}</h3>
  ${e.length?a`<ul class="playtest-changes">${e.map(({text:n})=>a`<li>${n}</li>`)}</ul>`:a`<p>${l("These games show no clear difference.")}</p>`}`;function wn({columns:e}){let t=[[l("Mean rounds"),"rounds"],[l("Decisions of each player"),"decisions"],[l("Mean score"),"score"],[l("Wins of the stronger bot"),"skill"]];function n(s){return s===null?"–":typeof s=="number"?M(s):a`${ae(s.value)} <small>${Le(s)}</small>`}return a`
    <div class="playtest-figures">
      ${t.filter(([,s])=>e.some(o=>o[s]!==null)).map(([s,o])=>a`
            <div>
              <h3>${s}</h3>
              <dl>
                ${e.map(r=>a`<div><dt>${r.label}</dt><dd>${n(r[o])}</dd></div>`)}
              </dl>
            </div>`)}
    </div>`}function $t({game:e,report:t,preset:n,earlier:s}){let{findings:o,note:r}=t.verdict,i=e.presets.find(({name:p})=>p===n)?.title??n,c=[{...t.preset,kind:"preset",label:i}];t.variant&&c.unshift({...t.variant,kind:"variant",label:l("My variant")});let u=t.progress===1&&o.some(({answer:p})=>p==="too_early");return a`
    ${s&&a`<p class="notice playtest-earlier"><${w} name="warning" />
        ${l("These results are for the earlier rules. Test again to try your latest changes.")}
      </p>`}
    <section class="panel stack">
      <h2>${l("Verdict")}</h2>
      <dl class="stack">${o.map(p=>a`<${kn} key=${p.topic} finding=${p} />`)}</dl>
      ${t.variant&&a`<${vn} changes=${t.changes} preset=${i} />`}
      ${u&&a`<p class="muted">${l("The test reached its limit first. “meez simulate” can play more games.")}</p>`}
      <p class="muted">${r}</p>
    </section>
    ${t.preset.places.length>1&&a`<${mt} columns=${c} />`}
    <section class="panel stack">
      <h2>${l("The figures")}</h2>
      <${wn} columns=${c} />
    </section>`}function dt(e){let[t,n]=k({status:"idle"}),[s,o]=k(null),r=T(null);function i(u,p){r.current?.abort(),r.current=null,n(m=>({...m,status:u,error:p}))}async function c(u){if(r.current)return;let p=new AbortController;r.current=p,n({status:"running",games:0,progress:0});function m($){r.current===p&&(n({status:"running",games:$.games,progress:$.progress}),$.games&&o({report:$,of:u}))}try{if((await U(`games/${e}/playtest`,{body:u,onLine:m,stopper:p}))?.progress!==1)throw new ve(we(),0);r.current===p&&i("done")}catch($){r.current===p&&i("failed",tt($))}}return B(()=>()=>r.current?.abort(),[]),{run:t,result:s,start:c,stop:()=>i("stopped")}}var ft=e=>JSON.stringify(e,(t,n)=>n?.constructor===Object?Object.fromEntries(Object.entries(n).sort()):n);function Cn({status:e,games:t=0}){return e==="running"?l("The bots are playing."):e==="done"?N("Done: {count} game.","Done: {count} games.",t):e==="idle"||e==="failed"&&!t?"":N("Stopped after {count} game.","Stopped after {count} games.",t)}function ht({game:e,variant:t,ready:n,enabled:s}){let{run:o,result:r,start:i,stop:c}=dt(e.name);if(!s)return a`<p class="notice"><${w} name="info" />
      ${l("Tests with bots are turned off on this server. You can download your rules and test them with “meez simulate”.")}
    </p>`;let u=o.status==="running",p=u?c:()=>n&&i(t);return a`
    <div class="playtest stack">
      <section class="panel stack">
        <p>${l("Bots play these rules many times. If you have changed anything, they play the original rules too, with the same luck.")}</p>
        <button type="button" class=${u?"button large":"button large primary"}
          data-action=${u?"stop":"test"} aria-disabled=${!(u||n)} onClick=${p}>
          <${w} name=${u?"pause":"play"} />${u?l("Stop"):l("Test with bots")}
        </button>
        ${!(u||n)&&a`<p class="muted">${l("A test can start once the rules are checked and have no faults.")}</p>`}
        ${u&&a`<progress value=${o.progress} aria-hidden="true" />`}
        <p class="playtest-status muted">
          <span role="status">${Cn(o)}</span>
          ${u&&a`<span>${N("{count} game so far","{count} games so far",o.games??0)}</span>`}
        </p>
        <${z} text=${o.error} />
      </section>
      ${r&&a`<${$t} game=${e} report=${r.report} preset=${r.of.preset}
          earlier=${ft(r.of)!==ft(t)} />`}
    </div>`}var v=(e,t)=>t.reduce((n,s)=>Object.hasOwn(n??{},s)?n[s]:void 0,e);function K(e,[t,...n],s){let o=n.length?K(v(e,[t])??{},n,s):s,{[t]:r,...i}=e,c=t==="name"&&n.length>0&&Object.keys(o).length===0;return o==null||c?i:{...e,[t]:o}}var je=(e,t)=>t.every((n,s)=>e[s]===n),L=e=>`at:${e.join(":")}`;function A(e,t){if(![e,t].every(s=>s&&typeof s=="object"))return e===t;let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(s=>A(e[s],v(t,[s])))}function bt({tables:e,cards:t},[n,...s]){let o=e.find(u=>u.key===n),r=o.kind==="cards"?v(t,[s.shift()??""])?.title:null,c=[...o.fields,...o.name_fields??[]].find(u=>u.key===s.at(-1));return r&&c?l("{card} – {figure}",{card:r,figure:c.label}):r??c?.label??o.label}var Be=({checked:e,onSeek:t})=>e.faults.map(({places:n,text:s})=>a`
      <div class="notice bad fault">
        <${w} name="warning" />
        <div class="grow">
          <p>${s}</p>
          <div class="row wrap">
            ${n.map(o=>a`<button type="button" class="button" onClick=${()=>t(o)}>${bt(e,o)}</button>`)}
          </div>
        </div>
      </div>`);function gt({editing:{checked:e,change:t,trouble:n},way:s,onSeek:o}){let[r,i]=k(null),c=T(null);function u(p){let $=e.tables.find(({key:f})=>f===p.place[0])?.kind==="cards"&&p.place.length===2;c.current?.focus({preventScroll:!0}),$&&v(e.rules,p.place)?i(p):t(p.undo)}return a`
    <div class="stack" ref=${c} tabindex="-1">
      ${n}
      <${Be} checked=${e} onSeek=${o} />
      ${!e.changes.length&&!e.faults.length&&a`<p class="muted">${l("Nothing differs from {way} yet.",{way:s})}</p>`}
      <ul class="change-list">
        ${e.changes.map(p=>a`
            <li key=${p.place.join(":")} class="row">
              <span class="grow">${p.text}</span>
              <${H} icon="undo" label=${l("Undo: {change}",{change:p.text})} onClick=${()=>u(p)} />
            </li>`)}
      </ul>
    </div>
    ${r&&a`<${Ue} title=${bt(e,r.place)}
        onConfirm=${()=>t(r.undo)} onClose=${()=>i(null)} />`}`}var Ue=({title:e,...t})=>a`
  <${re} title=${l("Remove {card}?",{card:e})} action=${l("Remove")} ...${t}>
    <p>${l("What you have set on this card is lost.")}</p>
  <//>`;function yt({game:e,draft:t,file:n}){let[s,o]=k(""),r=`${t.rules?"from=draft":`rules=${t.preset}`}&players=${t.players}`;return a`
    <section class="panel stack">
      <h2>${l("Play it")}</h2>
      <div class="row wrap answers">
        <button type="button" class="button primary large" onClick=${()=>o("friends")}>${l("Play with friends")}</button>
        <button type="button" class="button large" onClick=${()=>o("bots")}>${l("Play with bots")}</button>
      </div>
    </section>
    <section class="panel stack">
      <h2>${l("With real cards")}</h2>
      <div class="row wrap answers">
        <a class="button" href=${pe(`print/${e.name}?${r}`)}><${w} name="print" />${l("Print and play")}</a>
        ${e.parts.includes("score_pad")&&a`<a class="button" href=${pe(`score/${e.name}?${r}`)}><${w} name="pad" />${l("Score pad")}</a>`}
      </div>
    </section>
    <section class="panel stack">
      <h2>${l("Keep it, or send it to a friend")}</h2>
      <p class="muted">${l("The file holds only your changes. It opens here, in a table's lobby and on the command line.")}</p>
      <pre class="rules-text" dir="ltr" lang="en">${n}</pre>
      <a class="button" download=${`${e.name}-rules.toml`} href=${`data:application/toml;charset=utf-8,${encodeURIComponent(n)}`}>
        <${w} name="download" />${l("Download the rules file")}
      </a>
    </section>
    ${s&&a`<${lt} game=${e} variant=${t} alone=${s==="bots"} onClose=${()=>o("")} />`}`}function Te(e){let t=be(`workshop:${e.name}`,null);return e.presets.some(({name:s})=>s===t?.preset)&&e.players.includes(t?.players??0)?t:null}var kt=(e,t)=>ge(`workshop:${e.name}`,t);var Sn=150,xn=3e3;function Y(e,t){let[n,s]=[T(t),T(void 0)],o=T(void 0);n.current=t;let{value:r,error:i,retry:c}=X(async()=>(s.current&&await new Promise(u=>setTimeout(u,Sn)),t&&n.current===t?U(e,{body:t}):void 0),[t]);return B(()=>{if(i!==we())return;let u=setTimeout(c,xn);return()=>clearTimeout(u)},[i]),s.current=r??s.current,o.current=r?void 0:i??o.current,{answer:s.current,current:!!r,error:o.current,retry:c}}function ie(e,t,n){let[s,o]=k(e),r=T(s);function i(u){r.current=u,o(u)}function c(){let u=t();u&&!A(u,r.current)&&i(u)}return Ne(window,"storage",c),Ne(window,"pageshow",c),[s,u=>{i(u(r.current)),n(r.current)}]}async function Oe(e,t){let{game:n,...s}=await U(`tables/${encodeURIComponent(t)}/variant`);if(n!==e.name)throw new ve(l("That table now plays another game."),409);return s}function Tn(e,t){let n=new URLSearchParams(location.search);return t!=="preset"?!1:n.get("from")==="draft"?l("This browser has no variant, so these are ready-made rules."):n.has("rules")&&!ot(e,n.get("rules"))&&l("The address names a way to play that this game lacks. Choose one.")}function Pe(e,t={}){let[n]=k(()=>new URLSearchParams(location.search)),s=()=>Te(e),[o]=ie(s,s,()=>{}),r=n.get("table"),[i,c]=k(()=>({from:{draft:o?.rules,table:r}[n.get("from")??""]?n.get("from")??"":"preset",rules:D(e).rules,players:n.has("players")?D(e).players:null})),u=S=>j=>{I({[S]:j}),c(P=>({...P,[S]:j}))},{from:p,rules:m}=i,$=[{value:"preset",label:l("Ready-made")},...o?.rules||p==="draft"?[{value:"draft",label:l("My variant")}]:[],...r?[{value:"table",label:l("The table's")}]:[]],f=X(()=>r?Oe(e,r):null,[]),d={draft:o,table:f.value}[p],b=t.players??i.players??d?.players??D(e).players,g=W(()=>p==="preset"?{preset:m,players:b}:d?{...d,players:b}:void 0,[p,m,d,b]),h=Y(`games/${e.name}/draft`,p==="draft"?g:void 0),y=p==="draft"&&h.current?h.answer.faults[0]:void 0,x=p==="draft"?!h.current&&h:!g&&f,R=Tn(e,p),E=a`
    ${$.length>1&&a`<${te} label=${l("Rules")} value=${p} choices=${$} onChange=${u("from")} />`}
    ${R&&a`<p class="notice"><${w} name="info" />${R}</p>`}
    ${!t.players&&a`<${ne} label=${l("Players")} value=${b} onChange=${u("players")}
        choices=${e.players.map(S=>({value:S,label:M(S)}))} />`}
    ${p==="preset"&&a`<${xe} game=${e} value=${m} players=${b} compact onChange=${u("rules")} />`}
    ${y&&a`<${z} text=${l("Your variant has a fault to mend first: {fault}",{fault:y.text})} />`}
    ${p==="draft"&&a`<p><a class="button quiet" href=${pe(`workshop/${e.name}`)}><${w} name="pencil" />${l("Edit my variant")}</a></p>`}
    ${x&&a`<${F} error=${x.error} retry=${x.retry} />`}`;return{variant:x||y?void 0:g,controls:E}}var vt={from:null,table:null,rules:null,players:null};function On(e){let t=new URLSearchParams(location.search),n=t.get("table");if(n)return Oe(e,n);let{rules:s,players:o}=D(e);return t.has("rules")?Promise.resolve({preset:s,players:o}):null}function wt({game:e,draft:t,open:n,replace:s,onClose:o}){let[r,i]=k(""),[c,u]=k(null);function p(h){s(h),I(vt),o()}function m(){I(vt),u(null)}let{submit:$,error:f}=nt(async h=>{let y=await h;t.rules&&!A(t.rules,y.rules)?u(y):p(y)});B(()=>{let h=On(e);h&&$(h)},[]);let{players:d}=t,b=h=>U(`games/${e.name}/rules-file`,{body:h}).then(y=>({...y,players:d})),g=it().filter(h=>h.game===e.name);return a`
    ${!n&&a`<${z} text=${f} />`}
    ${n&&a`
      <${se} title=${l("Start from…")} onClose=${o}>
        <div class="stack">
          <${xe} game=${e} value=${r||t.preset} players=${d} compact onChange=${i} />
          <button type="button" class="button primary" onClick=${()=>$({preset:r||t.preset,players:d})}>
            ${l("Start from this way to play")}
          </button>
          <${at} label=${l("Open a rules file")} accept=".toml,.txt"
            onFile=${h=>$(b(h))} />
          <${z} text=${f} />
          ${g.length>0&&a`<h3>${l("The rules of one of your tables")}</h3>`}
          ${g.map(({id:h,names:y,at:x})=>a`
              <button type="button" class="button table-choice" onClick=${()=>$(Oe(e,h))}>
                <span>${ye(y.filter(Boolean))}</span> <small>${new Date(x).toLocaleString(Q,{dateStyle:"medium",timeStyle:"short"})}</small>
              </button>`)}
        </div>
      <//>`}
    ${c&&a`
      <${re} title=${l("Replace your draft?")} action=${l("Replace it")}
        onConfirm=${()=>p(c)} onClose=${m}>
        <p>${l("This browser keeps one draft of each game. To keep yours, download it first.")}</p>
      <//>`}`}var Pn=({board:e,card:t,rules:n,names:s})=>e?.cardPicture(t,n,s);function G(e){let[t,n]=Ze();return B(()=>{t&&n()},[e.rules]),a`<span class="card-picture" inert>${!t&&a`<${Pn} ...${e} />`}</span>`}var Rn=20,Re=e=>typeof e=="number"?M(e):`${e??""}`,St=e=>Number.isNaN(Fe(e))?e:Fe(e);function De({text:e,onText:t,...n}){let[s,o]=k(null);function r({currentTarget:{value:i}}){o(i),t(i)}return a`<input type="text" autocomplete="off" value=${s??e} ...${n}
    onInput=${r} onBlur=${()=>o(null)} />`}function En({field:{label:e,least:t,most:n,optional:s,left_out:o},value:r,onChange:i,input:c}){let u=s&&o===null,[p,m]=k(0);function $(d){m(p+1);let b=typeof r=="number"?r+d:t-(d<0?1:0);i(u&&b<t?null:Math.max(t,Math.min(b,n)))}let f=d=>i(s&&!d.trim()?null:St(d));return a`
    <div class="stepper">
      <${H} icon="minus" label=${l("Less: {setting}",{setting:e})}
        aria-disabled=${r===(u?null:t)} onClick=${()=>$(-1)} />
      <${De} key=${p} inputmode="numeric" maxlength="9" text=${Re(r)} onText=${f}
        placeholder=${u?"–":void 0} ...${Ce} ...${c} />
      <${H} icon="plus" label=${l("More: {setting}",{setting:e})}
        aria-disabled=${r===n} onClick=${()=>$(1)} />
    </div>`}function Ct({field:{choices:e,optional:t},value:n,onChange:s,input:o}){let r=e.some(i=>i.value===n);return a`
    <select value=${r?n:""} ...${o}
      onChange=${i=>s(i.currentTarget.value||null)}>
      ${(!r||t)&&a`<option value="" disabled=${!t}>–</option>`}
      ${e.map(i=>a`<option value=${i.value} disabled=${i.gone}>${i.label}</option>`)}
    </select>`}var Mn=({field:e,value:t,onChange:n,input:s})=>a`
  <${De} dir="auto" maxlength="200" text=${Re(t)} ...${s}
    onText=${o=>n(e.optional&&!o.trim()?null:o)} />`;function An({kind:e,choices:t,least:n,most:s}){return e!=="number"?t:s-n>=Rn?void 0:Array.from({length:s-n+1},(r,i)=>n+i).map(r=>({value:r,label:M(r)}))}function _n({field:e,value:t,onChange:n,input:s}){let o=Array.isArray(t)?t:[t].filter(Boolean),r=An(e.item),i=T(null);if(!r){let p=e.item.kind==="number"?St:String,m=$=>n(($.match(/[^\s,،]+/g)??[]).map(f=>p(f)));return a`<${De} dir="auto" text=${o.map(Re).join(" ")} onText=${m} ...${s} />`}let c=r.filter(({gone:p})=>!p);function u(){let p=c[i.current?.selectedIndex??-1],m=p?[...o,p.value]:o;n(e.item.kind==="number"?m.sort(($,f)=>Number($)-Number(f)):m)}return a`
    <div class="row wrap list-items">
      ${o.map((p,m)=>{let{label:$=Re(p),gone:f=!1}=r.find(b=>b.value===p)??{gone:!0},d=`${p} ${o.slice(0,m).filter(b=>b===p).length}`;return a`
          <button type="button" key=${d} class=${O("pill",f&&"gone")} aria-label=${l("Take out {item}",{item:$})}
            onClick=${()=>n(o.filter((b,g)=>g!==m))}>
            <bdi>${$}</bdi><${w} name="close" />
          </button>`})}
      <span class="row adder">
        <select ref=${i} ...${s}>${c.map(p=>a`<option>${p.label}</option>`)}</select>
        <${H} icon="plus" label=${l("Add to {list}",{list:e.label})} onClick=${u} />
      </span>
    </div>`}var xt={number:En,choice:Ct,picture:Ct,text:Mn,list:_n};var We=({checked:e},t)=>e.faults.filter(({places:n})=>n.some(s=>A(s,t))),Ee=({editing:e,place:t})=>a`
  <div id=${`${L(t)}:fault`} class="figure-faults" aria-live="polite">
    ${We(e,t).map(({text:n})=>a`<p class="notice bad"><${w} name="warning" />${n}</p>`)}
  </div>`;function Nn({editing:{checked:e,change:t},field:n,place:s}){let o=e.changes.find(i=>A(i.place,s))?.undo;function r({currentTarget:i}){i.parentElement?.focus({preventScroll:!0}),o&&t(o)}return a`<${H} icon="undo" label=${l("Undo: {change}",{change:n.label})}
    class=${O("icon-button undo",!o&&"unseen")} onClick=${r} />`}function Fn({kind:e,least:t,most:n,optional:s,left_out:o}){return e!=="number"?null:s&&o===null?l("{least} to {most}, or none",{least:t,most:n}):l("{least} to {most}",{least:t,most:n})}function me({editing:e,field:t,place:n,attributes:s,...o}){let{rules:r,checked:i,change:c}=e;function u(g){let h=v(i.usual,n);c([[n,A(g,h??t.left_out)?h:g]])}let{value:p=v(r,n)??t.left_out,onChange:m=u}=o,$=L(n),f=We(e,n).length>0,d={id:$,"aria-invalid":f,"aria-describedby":`${$}:fault`,...s},b=i.changes.some(g=>A(g.place,n));return a`
    <div class=${O("figure",t.kind,b&&"is-changed")} tabindex="-1">
      <label for=${$}>${t.label} <small>${Fn(t)}</small></label>
      <${Nn} editing=${e} field=${t} place=${n} />
      <${xt[t.kind]} field=${t} value=${p} onChange=${m} input=${d} />
      <${Ee} editing=${e} place=${n} />
    </div>`}var In=({kind:e,least:t,most:n,choices:s},o)=>e==="number"?Number.isInteger(o)&&t<=o&&o<=n:s?.some(r=>r.value===o);function Ln({editing:e,field:t,place:n,list:s}){let{rules:o,checked:r,players:i,change:c}=e,u=[n[0],s.key],p=v(o,u),m=v(o,n)===void 0&&p?.length>0,$=s.counts.map((h,y)=>Array.isArray(p)?p[y]??"":""),f=T(v(r.usual,u));m&&(f.current=$);function d(h){let y=v(r.usual,n),x=v(o,n)??y??$[s.counts.indexOf(i)],R=f.current.length?f.current:s.counts.map(()=>x);c([[n,h?null:x],[u,h?R:[]]])}function b(h,y){let x=N("{count} player","{count} players",h),R=j=>c([[u,$.map((P,J)=>J===y?j:P)]]),E=[...u,`${h}`],S=In(s.item,$[y])?[]:We(e,u).map(({text:j})=>({text:j,places:[E]}));return a`<${me} editing=${{...e,checked:{...r,faults:S}}} place=${E} value=${$[y]}
      field=${{...s.item,label:x,optional:!1}} onChange=${R} />`}let g=l("{setting}: by the number of players",{setting:t.label});return a`
    <div role="group" aria-label=${t.label} id=${L(u)} tabindex="-1">
      <${Se} label=${g} value=${m} onChange=${d} />
      ${m?s.counts.map(b):a`<${me} editing=${e} field=${{...t,optional:!1}} place=${n} />`}
    </div>`}var $e=({editing:e,fields:t,place:n})=>t.map(s=>{let o={key:s.key,editing:e,place:[...n,s.key]},r=t.find(i=>i.of===s.key);return s.kind==="by_players"?null:r?a`<${Ln} ...${o} field=${s} list=${r} />`:s.kind!=="table"?a`<${me} ...${o} field=${s} />`:a`
      <fieldset class="field">
        <legend>${s.label}</legend>
        <${$e} ...${o} fields=${s.fields} />
      </fieldset>`});var Tt=34,Ot=/ \([0-9۰-۹]+\)$/,Me=e=>Ot.test(`${e}`),ze=({rules:e,checked:{tables:t,usual:n}})=>t.filter(({kind:s})=>s==="cards").flatMap(({key:s})=>[e,n].flatMap(o=>Object.entries(o[s]??{}))),Pt=(e,t)=>ze(e).some(([n])=>n===t);function Rt(e,t){let n=e;for(;t(n);)n++;return n}var Et=(e,t,n)=>`${t}_${Rt(n,s=>Pt(e,`${t}_${s}`))}`;function Mt(e,t,n){let s=i=>Object.entries(t).map(([c,u])=>{let p=[...u.replace(Ot,"")].slice(0,Tt).join("");return[c,`${p} (${i.toLocaleString(c)})`]}),o=ze(e).flatMap(([,i])=>Object.values(i.name??{})),r=Rt(n,i=>s(i).some(([,c])=>o.includes(c)));return Object.fromEntries(s(r))}function At(e,t){let n=Object.values(e.checked.rules[t.key]??{})[0]??t.blank,{name:s,...o}=n;for(let{key:r,choices:i}of t.fields.filter(({kind:c})=>c==="picture")){let c=ze(e).map(([u,p])=>p[r]??u);o[r]=i.find(({value:u})=>!c.includes(u))?.value,o[r]||delete o[r]}return t.name_fields.length&&(o.name=Mt(e,{[Q]:l("New card")},1)),[Et(e,"card",1),o]}function _t(e,t,n){let s={...v(e.rules,[t.key,n])};for(let{key:i,kind:c,choices:u}of t.fields)c==="picture"&&u.some(({value:p})=>p===n)&&(s[i]??=n);let{en:o=n,fa:r=o}={...v(e.checked.cards,[n])?.name,...s.name};return t.name_fields.length&&(s.name=Mt(e,{en:o,fa:r},2)),[Et(e,n.replace(/_\d+$/,"").slice(0,Tt),2),s]}function Nt(e,t){let n=`${t?.name?.en??""}`.trim().toLowerCase().replace(/\s+/g,"_");return/^[a-z][a-z0-9_]{0,39}$/.test(n)&&!Pt(e,n)?n:null}function jn({editing:{rules:e,checked:t,board:n,change:s},field:o,place:r}){let i=et(),c=r[1],u=v(e,r)??c,p=W(()=>o.choices.map(({value:m})=>K(t.rules,r,m)),[t]);return a`
    <details class="more">
      <summary id=${L(r)}><${w} name="pencil" />${o.label}</summary>
      <div class="card-grid" role="radiogroup" aria-label=${o.label}>
        ${o.choices.map(({value:m,label:$},f)=>a`
            <label class="picture-choice">
              <input type="radio" name=${i} aria-label=${$} checked=${m===u}
                onChange=${()=>s([[r,m===c?null:m]])} />
              <${G} board=${n} card=${c} rules=${p[f]}
                names=${{...t.card_names,[c]:$}} />
            </label>`)}
      </div>
    </details>`}function Bn({editing:e,table:t,place:n}){let s=v(e.checked.cards,[n[1]]),o=v(e.rules,[...n,"name"])??{},r=i=>c=>{let u=i==="plural"||!c||Me(c)?[]:["en","fa"].filter(p=>Me(o[p]));e.change([...u.map(p=>[[...n,"name",p],null]),[[...n,"name",i],c]])};return a`
    ${t.name_fields.map(i=>a`
        <${me} key=${i.key} editing=${e} field=${{...i,optional:!0}}
          place=${[...n,"name",i.key]} onChange=${r(i.key)}
          attributes=${{placeholder:s?.name[i.key]||s?.name.en,lang:i.key==="fa"?"fa":"en",...Me(o[i.key])&&Ce}} />`)}
    ${s?.warning&&a`<p class="notice" role="status"><${w} name="warning" />${s.warning}</p>`}`}function Ft({editing:e,table:t,card:n,onCopy:s,onClose:o}){let{rules:r,checked:i,board:c,change:u,trouble:p}=e,[m,$]=k(!1),f=[t.key,n],d=v(i.cards,[n]),b=d?.title??t.label,g=()=>u([[f,null]]),h=!A(v(r,f),v(i.usual,f)),y=!v(i.usual,f),x=a`<${Bn} editing=${e} table=${t} place=${f} />`,R=t.fields.filter(({kind:E})=>E==="picture");return a`
    <${se} title=${b} onClose=${o} tall>
      <div class=${O("card-note card-preview",d?.note&&"noted")}>
        <${G} board=${c} card=${n} rules=${i.rules} names=${i.card_names} />
        ${p?a`<div class="grow">${p}</div>`:a`<p class="grow">${d?.note}</p>`}
      </div>
      <${Ee} editing=${e} place=${f} />
      ${y&&x}
      <${$e} editing=${e} place=${f} fields=${t.fields.filter(E=>!R.includes(E))} />
      ${!y&&x}
      ${R.map(E=>a`
          <${jn} editing=${e} field=${E} place=${[...f,E.key]} />
          <${Ee} editing=${e} place=${[...f,E.key]} />`)}
      <div class="sheet-foot row wrap answers">
        <button type="button" class="button" onClick=${h?()=>$(!0):g}>${l("Remove")}</button>
        <button type="button" class="button" onClick=${s}>${l("Make a copy")}</button>
        <button type="button" class="button primary" onClick=${o}>${l("Done")}</button>
      </div>
    <//>
    ${m&&a`<${Ue} title=${b} onConfirm=${g} onClose=${()=>$(!1)} />`}`}function jt({checked:{faults:e,changes:t},place:n}){return e.some(({places:o})=>o.some(r=>je(r,n)))?a`<span class="chip bad">${l("Fault")}</span>`:t.some(o=>je(o.place,n))&&a`<span class="chip is-changed">${l("Changed")}</span>`}var It=(e,t)=>v(e.cards,[t])?.title??"…",Un=({editing:{rules:e,checked:t,board:n},table:s,onOpen:o,onAdd:r})=>a`
  <div class="card-grid">
    ${Object.keys(e[s.key]??{}).map(i=>a`
        <button type="button" key=${i} id=${L([s.key,i])} class="card-tile" data-card=${i}
          aria-haspopup="dialog" onClick=${()=>o(i)}>
          <${G} board=${n} card=${i} rules=${t.rules} names=${t.card_names} />
          <bdi class="tile-name" aria-hidden="true">${It(t,i)}</bdi>
          <span class="sr-only">${It(t,i)}</span>
          <${jt} checked=${t} place=${[s.key,i]} />
        </button>`)}
    <button type="button" class="card-tile add" onClick=${r}><${w} name="plus" />${l("Add a card")}</button>
  </div>`,Lt=e=>requestAnimationFrame(()=>document.getElementById(L(e))?.focus({preventScroll:!0}));function Dn(e){let t=[e,e.slice(0,1)].map(o=>document.getElementById(L(o))),n=t[0]?.querySelector("[aria-invalid=true]")??t.find(Boolean),s=n?.closest("details");s&&(s.open=!0),n instanceof HTMLElement&&n.focus(),n?.scrollIntoView({block:"center"})}function Bt({editing:e,sought:t}){let{rules:n,checked:s,change:o}=e,[r,i]=k(null),c=r&&v(n,[r.table.key,r.card])?r:null;V(()=>{if(!t)return;let[d,b]=t.place,g=s.tables.find(h=>h.key===d&&h.kind==="cards");g&&i({table:g,card:b}),requestAnimationFrame(()=>Dn(t.place))},[t]),V(()=>{!r||c||(Lt([r.table.key]),i(null))});function u(d,[b,g]){let h=o([[[d.key,b],g]]);return h&&i({table:d,card:b,isNew:!0}),h}function p({table:d,card:b,isNew:g}){let h=v(n,[d.key,b]),y=g&&Nt(e,h);return y&&o([[[d.key,b],null],[[d.key,y],h]]),y||b}function m(d){Lt([d.table.key,p(d)]),i(null)}function $(d){u(d.table,_t(e,d.table,d.card))&&p(d)}let f=s.tables.some(({kind:d})=>d==="cards");return a`
    ${s.tables.map(d=>a`
        <details key=${d.key} class="panel more" open=${d.kind==="cards"||!f}>
          <summary id=${L([d.key])}>
            <h2>${d.label}</h2>
            <${jt} checked=${s} place=${[d.key]} />
          </summary>
          ${d.kind==="cards"?a`<${Un} editing=${e} table=${d} onAdd=${()=>u(d,At(e,d))}
                  onOpen=${b=>i({table:d,card:b})} />`:a`<${$e} editing=${e} fields=${d.fields} place=${[d.key]} />`}
        </details>`)}
    ${c&&a`<${Ft} key=${c.card} editing=${e} card=${c.card}
        table=${s.tables.find(({key:d})=>d===c.table.key)}
        onCopy=${()=>$(c)} onClose=${()=>m(c)} />`}`}function Wn(e,{tables:t,usual:n}){let s={...e};for(let{key:o}of t.filter(({kind:r,key:i})=>r==="cards"&&e[i])){let r=Object.keys(n[o]??{}).filter(i=>Object.hasOwn(e[o],i));s[o]={...Object.fromEntries(r.map(i=>[i,null])),...e[o]}}return s}function Ut(e){function t(){let{rules:m,players:$}=D(e);return{preset:m,players:$}}let n=()=>Te(e),[s,o]=ie(()=>n()??t(),n,m=>kt(e,m)),{answer:r,...i}=Y(`games/${e.name}/draft`,s),c=r?.preset===s.preset?r:void 0;function u(m){if(!c)return!1;let $;return o(f=>{let{preset:d,players:b,rules:g=c.usual}=f,h=m.reduce((x,R)=>K(x,...R),g);if($=c.tables.find(({key:x,most:R})=>Object.keys(h[x]??{}).length>R),$)return f;let y=Wn(h,c);return A(y,c.usual)?{preset:d,players:b}:{preset:d,players:b,rules:y}}),$&&ke(l("There is room for {most} kinds of card here.",{most:$.most})),!$}return{draft:s,checked:c,replace:m=>o(()=>m),change:u,...i}}var Dt=()=>[{value:"edit",label:l("Edit")},{value:"test",label:l("Test")},{value:"share",label:l("Play and share")}];function zn(){let e=new URLSearchParams(location.search).get("tab");return Dt().find(({value:t})=>t===e)?.value??"edit"}function qn({faults:e,changes:t}){return e.length?N("{count} fault to mend","{count} faults to mend",e.length):t.length?N("{count} change","{count} changes",t.length):l("No changes")}function Wt({game:e,playtests:t}){let{draft:n,checked:s,current:o,error:r,retry:i,replace:c,change:u}=Ut(e),p=ee(e.name).value,[m,$]=k(zn),[f,d]=k(""),[b,g]=k(null);function h(P){I({tab:P==="edit"?null:P}),$(P)}function y(P){d(""),h("edit"),g({place:P})}let{preset:x,players:R}=n,E=e.presets.find(({name:P})=>P===x)?.title??x,S=s&&{rules:n.rules??s.usual,players:R,checked:s,board:p,change:u,trouble:r&&a`<${F} error=${r} retry=${i} />`},j=o&&!s?.faults.length;return a`
    <${oe} title=${l("Workshop: {game}",{game:e.title})} kind="reading workshop">
      <section class="lobby-banner">
        <img src=${Z(e.name)} alt="" />
        <div>
          <h1>${l("Workshop: {game}",{game:e.title})}</h1>
          <p class="badges"><span class="chip">${l("Based on {way}",{way:E})}</span></p>
          <button type="button" class="button quiet" onClick=${()=>d("start")}>
            <${w} name="again" />${l("Start from…")}
          </button>
        </div>
      </section>
      <${wt} game=${e} draft=${n} open=${f==="start"} replace=${c} onClose=${()=>d("")} />
      <div class="panel workshop-head">
        <${te} bare label=${l("Workshop")} value=${m} choices=${Dt()} onChange=${h} />
        <${ne} label=${l("Players")} value=${R} onChange=${P=>c({...n,players:P})}
          choices=${e.players.map(P=>({value:P,label:M(P)}))} />
      </div>
      ${!S&&a`<${F} error=${r} retry=${i} />`}
      ${S&&a`<div class="column" hidden=${m!=="edit"}><${Bt} editing=${S} sought=${b} /></div>`}
      ${s&&m!=="edit"&&a`<${Be} checked=${s} onSeek=${y} />`}
      <div class="column" hidden=${m!=="test"||!s}>
        <${ht} game=${e} variant=${n} ready=${j} enabled=${t} />
      </div>
      ${m==="share"&&s?.file&&a`
        ${s.notes.map(P=>a`<p class="notice"><${w} name="info" />${P}</p>`)}
        ${o?a`<${yt} game=${e} draft=${n} file=${s.file} />`:!r&&a`<${F} />`}`}
      ${S&&a`
        <div class="dock stack">
          ${S.trouble}
          <button type="button" class=${O("button standing",S.checked.faults.length&&"faulty")}
            aria-haspopup="dialog" data-current=${o} onClick=${()=>d("changes")}>
            <${w} name=${S.checked.faults.length?"warning":"log"} />
            <span aria-live="polite">${r?l("Not checked yet"):qn(S.checked)}</span>
          </button>
        </div>
        ${f==="changes"&&a`
          <${se} title=${l("Changes from {way}",{way:E})} onClose=${()=>d("")}>
            <${gt} editing=${S} way=${E} onSeek=${y} />
          <//>`}`}
    <//>`}var Hn=3.5,Vn=1.2,qe=e=>e.reduce((t,{copies:n})=>t+n,0),zt=e=>e.reduce((t,{size:n,cutouts:s})=>t+Math.ceil(qe(s)/(n.columns*n.rows)),0);function Kn({size:{width:e,height:t,columns:n,rows:s},count:o}){let r=c=>c?Hn:Vn,i=new Set;for(let c=0;c<o;c++)for(let u of[0,1,2,3]){let p=c%n+u%2,m=Math.floor(c/n)+Math.floor(u/2),[$,f]=[p*e,m*t];i.add(`M${$-r(p===0)} ${f}H${$+r(p===n)}`),i.add(`M${$} ${f-r(m===0)}V${f+r(m===s)}`)}return a`
    <svg class="print-marks">
      <path transform="scale(${96/25.4})" d=${[...i].join("")} />
    </svg>`}function Yn({size:e,cutouts:t,side:n}){let{width:s,height:o,columns:r,rows:i}=e;function c(u){let m=`translate(${(n==="front"?u%r:r-1-u%r)*s}mm, ${Math.floor(u/r)*o}mm)`;return{width:`${s}mm`,height:`${o}mm`,transform:m}}return a`
    <div class="print-grid" style=${{width:`${r*s}mm`,height:`${i*o}mm`}}>
      ${t.map((u,p)=>a`<div class="print-cutout" style=${c(p)}>${u[n]}</div>`)}
      ${n==="front"&&a`<${Kn} size=${e} count=${t.length} />`}
    </div>`}function qt(e,t){let n=[];for(let{size:s,cutouts:o}of e){let r=o.flatMap(i=>Array(i.copies).fill(i));for(;r.length>0;){let i=r.splice(0,s.columns*s.rows);for(let c of t?["front","back"]:["front"])n.push(a`<${Yn} size=${s} cutouts=${i} side=${c} />`)}}return n}function Ht({Illustration:e,cardPicture:t},{rules:n,card_names:s}){return({card:o,picture:r})=>{if(e&&(o||r))return a`
        <span class="print-picture">
          <${e} card=${o} picture=${r} rules=${n} names=${s} />
        </span>`;let i=o&&t(o,n,s);return i&&a`<span class="print-specimen">${i}</span>`}}function q(e,t){let n=t?.seat??null;return{"--colour":t?.colour??(n===null?e.colour:ct(n))}}var le=(e,t,n,s=2)=>({fontSize:`${t*Math.min(1,n/e.length)**(1/s)}mm`});var Gn=20,Vt=({piece:e,pile:t,draw:n})=>a`
  <div class="print-board" style=${q(t,e)}>
    <header>${n({picture:e.picture??t.picture})}<b>${e.name}</b>${e.text}</header>
    <div class="print-areas">
      ${e.areas.map(s=>a`
          <div style=${{gridColumn:`span ${s.width}`}}>
            ${n(s)}<b>${s.name}</b>${s.text}
          </div>`)}
    </div>
  </div>`;function Kt({track:e,draw:t}){let{title:n,text:s,spaces:o,goal:r}=e,i=o.length>Gn?10:Math.ceil(o.length/Math.ceil(o.length/5));return a`
    <div class="print-track" style=${q(e)}>
      <header>${t(e)}<p><b>${n}</b>${s}</p></header>
      <div class="print-spaces" style=${{gridTemplateColumns:`repeat(${i}, 1fr)`}}>
        ${o.map(c=>a`<b class=${O(i===10&&c%5===0&&"fifth",c===r&&"goal")}>${M(c)}</b>`)}
      </div>
    </div>`}var He=12,Jn=3,Qn=4,Yt=e=>[Math.cos,Math.sin].map(t=>(99*t(e*2*Math.PI)).toFixed(1)).join(" "),Xn=Array.from({length:He},(e,t)=>`M0 0L${Yt((t-.25)/He)}L${Yt((t+.25)/He)}z`).join(""),Zn=()=>a`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${Xn} />
  </svg>`,Gt=({figures:e,kind:t,draw:n})=>e.length>0&&a`<div class=${O("print-figures",t,e.length>Jn&&"many")}>
    ${e.map(({label:s,value:o,picture:r})=>a`
        <span class="print-figure">
          <small>${s}</small>${n({picture:r})}
          <b class=${O(o.length>Qn&&"words")}>${o}</b>
        </span>`)}
  </div>`;function Jt({piece:e,pile:t,draw:n}){let{text:s,corner:o,seat:r}=e,i=e.name.replace(/^./,u=>u.toUpperCase()),c=r===null?null:l("Player {number}",{number:r+1});return a`
    <div class="print-card" style=${q(t,e)}>
      <div class="print-scene">
        <${Zn} />
        ${n(e)||a`<b class="print-initial">${[...i][0]}</b>`}
        ${o&&a`<span class="print-corner">
            <b style=${le(o.value,8.5,2.6,1)}>${o.value}</b><small>${o.label}</small>
          </span>`}
        ${o?.picture&&a`<span class="print-sign">${n(o)}</span>`}
      </div>
      <bdi class="print-name" style=${le(i,5.4,14)}>${i}</bdi>
      <div class="print-effects">
        <${Gt} figures=${e.figures} kind="gains" draw=${n} />
        ${s&&a`<p style=${le(s,3.1,130)}>${s}</p>`}
        <${Gt} figures=${e.cost} kind="cost" draw=${n} />
      </div>
      <small class="print-label">${e.label??c??t.title}</small>
    </div>`}var Ae=({pile:e,draw:t})=>a`
  <div class=${O("print-back",e.shape!=="card"&&"plain")} style=${q(e)}>
    <div>
      ${e.picture&&a`<span class="print-emblem">${t(e)}</span>`}
      <b>${e.title}</b>
    </div>
  </div>`;function Qt({piece:e,pile:t,draw:n}){let s=n({card:e.card,picture:e.picture??t.picture});return a`
    <div class=${O("print-token",!s&&"marker")} style=${q(t,e)}>
      ${s}
      <bdi style=${le(e.name,s?6:10,3,1)}>${e.name}</bdi>
    </div>`}var Xt=({pile:e,draw:t})=>a`
  <div class="print-token reverse" style=${q(e)}>${t(e)}</div>`;var es={width:63,height:88,columns:3,rows:3},ts={width:21,height:21,columns:9,rows:12},ns={width:189,height:264,columns:1,rows:1},ss={width:189,height:132,columns:1,rows:2},os=50,rs={card:[Jt,Ae],token:[Qt,Xt],board:[Vt,Ae]},Ve=(e,t)=>t.changed==="yes"&&e.changes.length>0;function Zt(e,t,n){function s(i,c="copies"){let[u,p]=rs[i];return e.piles.filter(m=>m.shape===i).flatMap(m=>m.pieces.map($=>{let f=a`<${u} piece=${$} pile=${m} draw=${n} />`,d=m.two_sided?f:a`<${p} pile=${m} draw=${n} />`;return{front:f,back:d,copies:$[c]}}))}let o=i=>e.tracks.filter(({spaces:c})=>i===c.length>os).map(c=>({front:a`<${Kt} track=${c} draw=${n} />`,back:a`<${Ae} pile=${c} draw=${n} />`,copies:1})),r=s("card",Ve(e,t)?"new_copies":"copies");return[{wanted:t.cards,size:es,cutouts:r},{wanted:t.boards,size:ns,cutouts:[...s("board"),...o(!0)]},{wanted:t.boards,size:ss,cutouts:o(!1)},{wanted:t.tokens,size:ts,cutouts:s("token")}].filter(({wanted:i})=>i==="yes")}var as=20,is=10,de=(e,[t,...n])=>t?[a`<h3>${e}</h3>${t}`,...n]:[],Ke=e=>a`<p class="print-item">${e}</p>`;function tn({way:e,changes:t,players:n}){let s=t.length>0?l("A variant of {way}",{way:e}):e;return N("{rules}, for {count} player","{rules}, for {count} players",n,{rules:s})}function ls({pieces:e,shape:t}){let n=new Map;for(let{name:o,copies:r}of e)n.set(o,(n.get(o)??0)+r);return(t==="card"?n.size:new Set(n.values()).size)<2||n.size>as?null:ye([...n].map(([o,r])=>l("{count} × {name}",{name:o,count:r})))}var en=(e,t,...n)=>a`
  <div class="print-counted">
    <b>${M(e)}</b>
    <p>${t}${n.filter(Boolean).map(s=>a`<small>${s}</small>`)}</p>
  </div>`,cs=()=>a`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({length:is},(e,t)=>a`<span>${M(t+1)}</span>`)}
    </div>
    <small>${l("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;function nn(e,t,n){let s=[...t.piles.map(c=>en(qe(c.pieces),c.title,ls(c),c.note)),...t.tracks.map(c=>en(1,c.title))],o=s.length>0,r=[...t.bring,...o?[l("Scissors, or a knife and a ruler")]:[]],i=[l("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),l("Use thick paper or sleeves with a solid back, so that no face shows through."),n.backs==="no"&&l("There are no backs. The foot of each card says what it is."),Ve(t,n)&&l("Of the cards, only the new and changed ones are printed here.")].filter(c=>typeof c=="string");return{head:a`
      <div class="print-cover">
        ${n.ink==="colour"&&a`<img src=${Z(e.name)} alt="" />`}
        <div><h2>${e.title}</h2><p>${tn(t)}</p></div>
      </div>
      <p class="print-unofficial">
        ${l("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${o&&a`<${cs} />`}`,blocks:[...de(l("What the game has"),s),...de(l("What to bring"),r.map(Ke)),...de(l("Making the pieces"),o?i.map(Ke):[]),...de(l("What differs from {way}",{way:t.way}),t.changes.map(Ke))]}}var sn=(e,t,n)=>({head:a`<h2>${l("{game}: the rules",{game:e.title})}</h2><p>${tn(t)}</p>`,blocks:t.sections.flatMap(({title:s,paragraphs:o,cards:r})=>de(s,[...o.map(({text:i,ruling:c})=>c?a`<p class="print-ruling"><b>${l("Ruling")}:</b> ${i}</p>`:a`<p>${i}</p>`),...r.map(({key:i,name:c,text:u})=>a`
          <div class="print-note">${n({card:i})}<p><b><bdi>${c}</bdi>:</b> ${u}</p></div>`)]))});var Ye={paper:["a4","letter"],ink:["colour","low"],backs:["yes","no"],contents:["yes","no"],rulebook:["yes","no"],cards:["yes","no"],changed:["no","yes"],boards:["yes","no"],tokens:["yes","no"]};function on(){let[e,t]=k(()=>{let n=new URLSearchParams(location.search),s=Object.entries(Ye).map(([o,r])=>[o,r.find(i=>i===n.get(o)?.trim().toLowerCase())??r[0]]);return Object.fromEntries(s)});return[e,(n,s)=>{I({[n]:s===Ye[n][0]?null:s}),t(o=>({...o,[n]:s}))}]}function rn({choices:e,choose:t,set:n}){let s=(c,u,p)=>a`
    <${te} label=${u} value=${e[c]}
      choices=${Ye[c].map((m,$)=>({value:m,label:p[$]}))}
      onChange=${m=>t(c,m)} />`,o=(c,u)=>a`
    <${Se} key=${c} label=${u} value=${e[c]==="yes"}
      onChange=${p=>t(c,p?"yes":"no")} />`,r=c=>n?.piles.some(u=>u.shape===c),i=e.cards==="yes"&&!!n?.changes.length;return a`
    ${s("paper",l("Paper"),[l("A4"),l("Letter")])}
    ${s("ink",l("Ink"),[l("Full colour"),l("Save ink")])}
    <div>
      ${o("backs",l("Double-sided, with backs"))}
      ${o("contents",l("List of contents"))}
      ${!!n?.sections.length&&o("rulebook",l("Rulebook"))}
      ${r("card")&&o("cards",l("The cards"))}
      ${r("card")&&i&&o("changed",l("Only new and changed cards"))}
      ${(r("board")||!!n?.tracks.length)&&o("boards",l("Boards and tracks"))}
      ${r("token")&&o("tokens",l("Coins and markers"))}
    </div>`}function an({pages:e,choices:{paper:t,ink:n}}){let s=T(null);return V(()=>{let o=s.current,[r,i]=o.querySelectorAll(".print-frame, .print-page"),c=()=>o.style.setProperty("--fit",`${r.clientWidth/i.clientWidth}`);c();let u=new ResizeObserver(c);return u.observe(r),()=>u.disconnect()},[t]),a`
    <div class="print-preview" ref=${s} data-paper=${t} data-ink=${n}>
      <link rel="stylesheet" href=${Xe(`css/workshop/print-${t}.css`)} />
      ${e.map((o,r)=>a`
          <div class="print-frame" role="img"
            aria-label=${l("Page {number} of {count}",{number:r+1,count:e.length})}>
            <div class="print-page print-paper">${o}</div>
          </div>`)}
    </div>`}var us={a4:990,letter:926},ps=24;function ms(e,t){let[n,...s]=[...e.children].map(i=>i.clientHeight),o=[0],r=n;return s.forEach((i,c)=>{r+i>t&&c>0&&(o.push(c),r=o.length>2?0:n),r+=i}),o}function $s({head:e,blocks:t},n){let s=n.map((o,r)=>t.slice(o,n[r+1]));return Array.from({length:Math.ceil(s.length/2)},(o,r)=>a`
      <div class="print-text">
        ${r===0&&a`<header>${e}</header>`}
        ${s.slice(2*r,2*r+2).map(i=>a`<div>${i.map(c=>a`<div class="print-block">${c}</div>`)}</div>`)}
      </div>`)}function ln(e,t){let n=T(null),[s,o]=k([]);V(()=>{let i=[...n.current?.children??[]],c=us[t],u=()=>o(e.flatMap((m,$)=>$s(m,ms(i[$],c))));u();let p=new ResizeObserver(u);for(let m of i)p.observe(m);return()=>p.disconnect()},[e,t]);let r=a`
    <div class="print-measured print-paper" ref=${n}>
      ${e.map(({head:i,blocks:c})=>a`
          <div>
            <header>${i}</header>
            ${c.map(u=>a`<div class="print-block">${u}</div>`)}
          </div>`)}
    </div>`;return{pages:s,measured:r}}var cn=()=>a`
  <div class="print-text">
    <header>
      <h2>${l("Notes from your games")}</h2>
      ${Array.from({length:ps},()=>a`<hr />`)}
    </header>
  </div>`;var Ge=120;function ds(e,t,n,s){let{articles:o,batches:r}=W(()=>{if(!n||!s)return{articles:[],batches:[]};let b=Ht(s,n),g=t.rulebook==="yes"&&n.sections.length>0;return{articles:[...t.contents==="yes"?[nn(e,n,t)]:[],...g?[sn(e,n,b)]:[]],batches:Zt(n,t,b)}},[n,s,t]),{pages:i,measured:c}=ln(o,t.paper),u=t.backs==="yes"?2:1,p=zt(r),m=Math.ceil(i.length/u)+p,$=m<=Ge,f=W(()=>$?qt(r,u===2):[],[r,$]),d=p>0&&i.length%u>0?[a`<${cn} />`]:[];return{sheets:m,pages:$?[...i,...d,...f]:[],measured:c}}function fs({sheets:e,pages:t,choices:n}){if(e>Ge){let s=l("This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",{sheets:e,most:Ge});return a`<${z} text=${s} />`}return t?a`
    <p role="status"><b>${N("{count} sheet of paper","{count} sheets of paper",e)}</b></p>
    <button type="button" class="button primary large" onClick=${()=>window.print()}>
      ${l("Print or save as PDF")}
    </button>
    <p class="muted">
      ${l("Print at 100%, not “Fit to page”.")}${" "}
      ${n.backs==="yes"&&l("Print on both sides, and flip on the long edge.")}
    </p>`:a`<p class="notice" role="status">${l("These choices leave nothing to print.")}</p>`}function un({game:e}){let{variant:t,controls:n}=Pe(e),[s,o]=on(),r=ee(e.name),i=X(()=>t?U(`games/${e.name}/components`,{body:t}):null,[t]),c=T(i.value);c.current=i.value??c.current;let{sheets:u,pages:p,measured:m}=ds(e,s,i.value,r.value),$=[i,r].find(({value:f})=>!f);return a`
    <${oe} title=${l("Print {game}",{game:e.title})} kind="print-site">
      <div class="print-controls column">
        <h1>${l("Print {game}",{game:e.title})}</h1>
        <div class="panel stack">${n}</div>
        <div class="panel stack">
          <${rn} choices=${s} choose=${o} set=${c.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${$?t&&a`<${F} ...${$} />`:a`<${fs} sheets=${u} pages=${p.length} choices=${s} />`}
        </div>
        ${!$&&p.length>0&&a`<${an} pages=${p} choices=${s} />`}
      </div>
      ${m}
    <//>`}function hs({pad:e,board:t,held:n,onChange:s,pile:o,card:{key:r,label:i,most:c}}){let u=[o.key,r],p=v(n,u)??0,m=c===1;function $(){m?s(u,p?0:1):p<c?s(u,p+1):ke(l("The game has only {most} of them.",{most:c}))}return a`
    <div class=${O("pad-card",m&&"single",p&&"held")} data-card=${r}>
      <button type="button" class="card-tile" aria-pressed=${m?p>0:void 0}
        aria-label=${m?i:l("One more: {card}",{card:i})} onClick=${$}>
        <${G} board=${t} card=${r} rules=${e.rules} names=${e.card_names} />
        <bdi class="tile-name">${i}</bdi>
      </button>
      ${!m&&a`<${Ie} bare label=${i} value=${p} least=${0} most=${c} onChange=${f=>s(u,f)} />`}
    </div>`}var pn=e=>e.pad.holdings.map(t=>{let{key:n,label:s,most:o,cards:r}=t;return r?r.length>0&&a`
      <fieldset class="field" data-holding=${n}>
        <legend>${s}</legend>
        <div class="pad-cards">${r.map(i=>a`<${hs} key=${i.key} ...${e} pile=${t} card=${i} />`)}</div>
      </fieldset>`:a`
        <div data-holding=${n}>
          <${Ie} label=${s} value=${v(e.held,[n])??0} least=${0} most=${o}
            onChange=${i=>e.onChange([n],i)} />
        </div>`}),mn=(e,t)=>Object.fromEntries(e.holdings.map(({key:n,cards:s})=>[n,s?Object.fromEntries(s.map(o=>[o.key,v(t,[n,o.key])??0])):v(t,[n])??0]));var bs=20,_e=e=>typeof e=="object"?Object.values(e).reduce((t,n)=>t+_e(n),0):e;function $n(){let e=[...new URLSearchParams(location.search)].filter(([t])=>["rules","from","table"].includes(t));return e.length?Object.fromEntries(e):void 0}function gs(e){let t=`score:${e.name}`,n=()=>{let o=be(t,null);return o&&e.players.includes(o.players)?o:null};function s(){let o=n()??{players:st(e),seats:{}},i=new URLSearchParams(location.search).has("players")?D(e).players:o.players;return I({...$n()??o.rules,players:null}),{...o,players:i}}return ie(s,n,o=>ge(t,o))}var ys=({result:{outcome:e,doubts:t},names:n,empty:s,Face:o})=>a`
  ${t.map(({seat:r,text:i})=>a`
      <p class="notice">
        <${w} name="warning" />${r===null?i:l("{name}: {doubt}",{name:n[r],doubt:i})}
      </p>`)}
  ${!s&&a`<${ut} names=${n} outcome=${{...e,ending_text:""}} seat=${null} Face=${o} />`}
  <${pt} names=${n} outcome=${e} Face=${o} />`;function dn({game:e}){let[{players:t,seats:n},s]=gs(e),{variant:o,controls:r}=Pe(e,{players:t}),i=ee(e.name).value,[c,u]=k(0),[p,m]=k(!1),$=T(null),f=`games/${e.name}/score`,d=Y(f,o),b=o&&d.answer;B(()=>s(C=>({...C,rules:$n()})),[o]);let g=Array.from({length:t},(C,ue)=>ue),h=b&&g.map(C=>mn(b,n[C]?.held??{})),y=W(()=>d.current?{...o,held:h}:void 0,[o,d.current,JSON.stringify(h)]),x=Y(f,y),{answer:R,current:E}=x,{error:S,retry:j}=d.error?d:x,P=b&&g.some(C=>_e(n[C]?.held??{})>_e(h[C])),J=R?.outcome.scores.length===t?R:void 0,ce=g.map(C=>n[C]?.name?.trim()||l("Player {number}",{number:C+1})),_=Math.min(c,t),fe=(C,ue)=>s(bn=>K(bn,C,ue));function he(C){u(C),$.current?.focus({preventScroll:!0}),$.current?.scrollIntoView()}function fn(){for(let C of Object.keys(n))fe(["seats",C,"held"],null);he(0)}let Je=l("Score pad: {game}",{game:e.title}),Qe=["seats",`${_}`],hn=_<t?a`
        <${rt} label=${l("Name")} value=${n[_]?.name??""} placeholder=${ce[_]} maxlength=${bs}
          onInput=${C=>fe([...Qe,"name"],C)} />
        <${pn} key=${_} pad=${b} board=${i} held=${n[_]?.held??{}}
          onChange=${(C,ue)=>fe([...Qe,"held",...C],ue||null)} />
        <button type="button" class="button primary large" data-action=${_} onClick=${()=>he(_+1)}>
          ${_+1<t?l("Next: {name}",{name:ce[_+1]}):l("See the result")}
        </button>`:a`
        ${J&&E?a`<${ys} result=${J} names=${ce} empty=${!_e(h)} Face=${i?.Portrait} />`:!S&&a`<${F} />`}
        <button type="button" class="button" onClick=${()=>m(!0)}>${l("Clear the pad")}</button>`;return a`
    <${oe} title=${Je} kind="reading workshop score-pad">
      <section class="lobby-banner">
        <img src=${Z(e.name)} alt="" />
        <div>
          <h1>${Je}</h1>
          <p class="muted">${l("Tap in what each player holds at the end.")}</p>
        </div>
      </section>
      <div class="panel">
        <${ne} label=${l("Players")} value=${t} onChange=${C=>fe(["players"],C)}
          choices=${e.players.map(C=>({value:C,label:M(C)}))} />
        ${r}
      </div>
      <section class="panel stack" hidden=${!o||!b&&S} ref=${$} tabindex="-1" aria-label=${ce[_]??l("Results")}>
        ${P&&a`<p class="notice"><${w} name="warning" />${l("Some of what was tapped in has no place in these rules, and is not counted.")}</p>`}
        ${b?hn:o&&!S&&a`<${F} />`}
      </section>
      <div class="dock stack">
        ${S&&a`<${F} error=${S} retry=${j} />`}
        <div class="pad-seats" data-current=${E}>
          ${g.map(C=>a`
              <button type="button" aria-current=${C===_} onClick=${()=>he(C)}>
                <bdi>${ce[C]}</bdi>
                <b>${J&&!S?M(J.outcome.scores[C]):"–"}</b>
              </button>`)}
          <button type="button" aria-current=${_===t} onClick=${()=>he(t)}>
            <span>${l("Results")}</span><${w} name="crown" />
          </button>
        </div>
      </div>
      ${p&&a`
        <${re} title=${l("Clear the pad?")} action=${l("Clear it")} onConfirm=${fn} onClose=${()=>m(!1)}>
          <p>${l("The names stay, for your next game.")}</p>
        <//>`}
    <//>`}var pi={workshop:Wt,print:un,score:dn};export{pi as pages};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as ct,C as ve,D as we,E as D,F as nt,G as ee,H as st,I as Ie,J as te,K as ot,L as rt,M as U,N as ne,O as w,P as H,Q as Ce,R as at,S as se,T as oe,U as Se,V as Le,W as lt,X as q,Y as it,Z as xe,_ as re,a as $e,aa as ae,b as Ze,ba as I,c as L,ca as ut,d as Ne,e as Q,ea as pt,f as X,fa as mt,g as Z,i as M,ia as le,m as ye,n as i,o as A,p as ke,q as k,r as F,s as V,t as T,u as W,v as et,w as tt,x as a,y as Fe,z as P}from"../main.js";var v=(e,t)=>t.reduce((n,s)=>Object.hasOwn(n??{},s)?n[s]:void 0,e);function K(e,[t,...n],s){let o=n.length?K(v(e,[t])??{},n,s):s,{[t]:r,...l}=e,c=t==="name"&&n.length>0&&Object.keys(o).length===0;return o==null||c?l:{...e,[t]:o}}var Be=(e,t)=>t.every((n,s)=>e[s]===n),B=e=>`at:${e.join(":")}`;function _(e,t){if(![e,t].every(s=>s&&typeof s=="object"))return e===t;let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(s=>_(e[s],v(t,[s])))}var ie=e=>e.toLocaleString(Z,{style:"percent",maximumFractionDigits:1}),je=({low:e,high:t})=>i("{low} to {high}",{low:ie(e),high:ie(t)});function gn({column:e,share:t,even:n,most:s}){let o=Object.entries({...t,even:n}).map(([r,l])=>[`--${r}`,l/s]);return a`
    <p class="playtest-bar">
      <span class="sr-only">${e.label}${": "}</span>
      <span class="playtest-track ${e.kind}" style=${Object.fromEntries(o)}><i /><u /></span>
      <span><b>${ie(t.value)}</b> <small>${je(t)}</small></span>
    </p>`}function $t({columns:e}){let t=1/e[0].places.length,n=Math.max(...e.flatMap(({places:o})=>o.map(({high:r})=>r))),s=Math.min(1,Math.max(2,Math.ceil(n/t))*t);return a`
    <section class="panel stack playtest-plot">
      <h2>${i("Wins by place in the turn order")}</h2>
      <p class="playtest-key" aria-hidden="true">
        ${e.map(({kind:o,label:r})=>a`<span><i class=${o} />${r}</span>`)}
      </p>
      <ol class="stack">
        ${e[0].places.map((o,r)=>a`
            <li>
              <h3>${i("Place {place}",{place:r+1})}</h3>
              ${e.map(l=>a`<${gn} column=${l} share=${l.places[r]} even=${t} most=${s} />`)}
            </li>`)}
      </ol>
      <p class="muted">
        ${i("The dashed line is an even share, {even}. Each range shows where the true share very likely lies.",{even:ie(t)})}
      </p>
    </section>`}var yn={too_early:["waiting","clock"],measured:["","info"],nearly_even:["","info"],even:["good","check"],pays:["good","check"],none:["good","check"]};function kn({finding:{topic:e,answer:t,text:n}}){let[s,o]=yn[t]??["bad","warning"],r={places:i("Is any place favoured?"),length:i("How long is a game?"),skill:i("Does skill pay?"),cards:i("Is any card never worth taking?")}[e];return a`
    <div class=${P("playtest-answer",s)}>
      <dt><${w} name=${o} />${r}</dt>
      <dd>${n}</dd>
    </div>`}var vn=({changes:e,preset:t})=>a`
  <h3>${i("Compared with {preset}",{preset:t})}</h3>
  ${e.length?a`<ul class="playtest-changes">${e.map(({text:n})=>a`<li>${n}</li>`)}</ul>`:a`<p>${i("These games show no clear difference.")}</p>`}`;function wn({columns:e}){let t=[[i("Mean rounds"),"rounds"],[i("Decisions of each player"),"decisions"],[i("Mean score"),"score"],[i("Wins of the stronger bot"),"skill"]];function n(s){return s===null?"–":typeof s=="number"?M(s):a`${ie(s.value)} <small>${je(s)}</small>`}return a`
    <div class="playtest-figures">
      ${t.filter(([,s])=>e.some(o=>o[s]!==null)).map(([s,o])=>a`
            <div>
              <h3>${s}</h3>
              <dl>
                ${e.map(r=>a`<div><dt>${r.label}</dt><dd>${n(r[o])}</dd></div>`)}
              </dl>
            </div>`)}
    </div>`}function dt({game:e,report:t,of:{preset:n,players:s},earlier:o}){let{verdict:r,changes:l}=t.translations[Z]??t,{findings:c,note:p}=r,u=e.presets.find(({name:f})=>f===n)?.title??n,m=[{...t.preset,kind:"preset",label:u}];t.variant&&m.unshift({...t.variant,kind:"variant",label:i("My variant")});let $=t.progress===1&&c.some(({answer:f})=>f==="too_early");return a`
    ${o&&a`<p class="notice playtest-earlier"><${w} name="warning" />
        ${i("These results are for the earlier rules, without your latest changes.")}
      </p>`}
    <section class="panel stack">
      <h2>${i("Verdict")}</h2>
      <p class="muted">${A("From {count} game for {players}.","From {count} games for {players}.",t.games,{players:A("{count} player","{count} players",s)})}</p>
      <dl class="stack">${c.map(f=>a`<${kn} key=${f.topic} finding=${f} />`)}</dl>
      ${t.variant&&a`<${vn} changes=${l} preset=${u} />`}
      ${$&&a`<p class="muted">${i("The test reached its limit first. “meez simulate” can play more games.")}</p>`}
      <p class="muted">${p}</p>
    </section>
    ${t.preset.places.length>1&&a`<${$t} columns=${m} />`}
    <section class="panel stack">
      <h2>${i("The figures")}</h2>
      <${wn} columns=${m} />
    </section>`}function Cn(e){let t=Q(`playtest:${e}`,null);return t?.build===Ne.build?t:null}function ft(e){let[t,n]=k({status:"idle"}),[s,o]=k(()=>Cn(e)),r=T(null);function l(p,u){r.current?.abort(),r.current=null,n(m=>({...m,status:p,error:u}))}async function c(p){if(r.current)return;let u=new AbortController;r.current=u,n({status:"running",games:0,progress:0});function m($){if(r.current!==u||(n({status:"running",games:$.games,progress:$.progress}),!$.games))return;let f={report:$,of:p,build:Ne.build};o(f),X(`playtest:${e}`,f)}try{if((await D(`games/${e}/playtest`,{body:p,onLine:m,stopper:u}))?.progress!==1)throw new ve(we(),0);r.current===u&&l("done")}catch($){r.current===u&&l("failed",nt($))}}return F(()=>()=>r.current?.abort(),[]),{run:t,result:s,start:c,stop:()=>l("stopped")}}function Sn({status:e,games:t=0}){return e==="running"?i("The bots are playing."):e==="done"?A("Done: {count} game.","Done: {count} games.",t):e==="idle"||e==="failed"&&!t?"":A("Stopped after {count} game.","Stopped after {count} games.",t)}function ht({game:e,variant:t,ready:n,enabled:s}){let{run:o,result:r,start:l,stop:c}=ft(e.name),p=T(null),u=o.status==="running"&&!!o.games;if(F(()=>{let f=document.querySelector(".playtest-answer"),d=f&&f.getBoundingClientRect().bottom>innerHeight*.75;u&&d&&p.current?.scrollIntoView()},[u]),!s)return a`<p class="notice"><${w} name="info" />
      ${i("Tests with bots are turned off on this server. You can download your rules and test them with “meez simulate”.")}
    </p>`;let m=o.status==="running",$=m?c:()=>n&&l(t);return a`
    <div class="playtest stack">
      <section class="panel stack">
        <p>${i("Bots play these rules many times. If you have changed anything, they play the original rules too, with the same luck.")}</p>
        <button type="button" ref=${p} class=${m?"button large":"button large primary"}
          data-action=${m?"stop":"test"} aria-disabled=${!(m||n)} onClick=${$}>
          <${w} name=${m?"pause":"play"} />${m?i("Stop"):i("Test with bots")}
        </button>
        ${!(m||n)&&a`<p class="muted">${i("A test can start once the rules are checked and have no faults.")}</p>`}
        ${m&&a`<progress value=${o.progress} aria-hidden="true" />`}
        <p class="playtest-status muted">
          <span role="status">${Sn(o)}</span>
          ${m&&a`<span>${A("{count} game so far","{count} games so far",o.games??0)}</span>`}
        </p>
        <${q} text=${o.error} />
      </section>
      ${r&&a`<${dt} game=${e} report=${r.report} of=${r.of}
          earlier=${!_(r.of,t)} />`}
    </div>`}function bt({tables:e,cards:t},[n,...s]){let o=e.find(p=>p.key===n),r=o.kind==="cards"?v(t,[s.shift()??""])?.title:null,c=[...o.fields,...o.name_fields??[]].find(p=>p.key===s.at(-1));return r&&c?i("{card} – {figure}",{card:r,figure:c.label}):r??c?.label??o.label}var De=({checked:e,onSeek:t})=>e.faults.map(({places:n,text:s})=>a`
      <div class="notice bad fault">
        <${w} name="warning" />
        <div class="grow">
          <p>${s}</p>
          <div class="row wrap">
            ${n.map(o=>a`<button type="button" class="button" onClick=${()=>t(o)}>${bt(e,o)}</button>`)}
          </div>
        </div>
      </div>`);function gt({editing:{checked:e,change:t,trouble:n},way:s,onSeek:o}){let[r,l]=k(null),c=T(null);function p(u){let $=e.tables.find(({key:f})=>f===u.place[0])?.kind==="cards"&&u.place.length===2;c.current?.focus({preventScroll:!0}),$&&v(e.rules,u.place)?l(u):t(u.undo)}return a`
    <div class="stack" ref=${c} tabindex="-1">
      ${n}
      <${De} checked=${e} onSeek=${o} />
      ${!e.changes.length&&!e.faults.length&&a`<p class="muted">${i("Nothing differs from {way} yet.",{way:s})}</p>`}
      <ul class="change-list">
        ${e.changes.map(u=>a`
            <li key=${u.place.join(":")} class="row">
              <span class="grow">${u.text}</span>
              <${H} icon="undo" label=${i("Undo: {change}",{change:u.text})} onClick=${()=>p(u)} />
            </li>`)}
      </ul>
    </div>
    ${r&&a`<${Ue} title=${bt(e,r.place)}
        onConfirm=${()=>t(r.undo)} onClose=${()=>l(null)} />`}`}var Ue=({title:e,...t})=>a`
  <${le} title=${i("Remove {card}?",{card:e})} action=${i("Remove")} ...${t}>
    <p>${i("What you have set on this card is lost.")}</p>
  <//>`;function yt({game:e,draft:t,file:n}){let[s,o]=k(""),r=`${t.rules?"from=draft":`rules=${t.preset}`}&players=${t.players}`;return a`
    <section class="panel stack">
      <h2>${i("Play it")}</h2>
      <div class="row wrap answers">
        <button type="button" class="button primary large" onClick=${()=>o("friends")}>${i("Play with friends")}</button>
        <button type="button" class="button large" onClick=${()=>o("bots")}>${i("Play with bots")}</button>
      </div>
    </section>
    <section class="panel stack">
      <h2>${i("With real cards")}</h2>
      <div class="row wrap answers">
        <a class="button" href=${$e(`print/${e.name}?${r}`)}><${w} name="print" />${i("Print and play")}</a>
        ${e.parts.includes("score_pad")&&a`<a class="button" href=${$e(`score/${e.name}?${r}`)}><${w} name="pad" />${i("Score pad")}</a>`}
      </div>
    </section>
    <section class="panel stack">
      <h2>${i("Keep it, or send it to a friend")}</h2>
      <p class="muted">${i("The file holds only your changes. It opens here, in a table's lobby and on the command line.")}</p>
      <pre class="rules-text" dir="ltr" lang="en">${n}</pre>
      <a class="button" download=${`${e.name}-rules.toml`} href=${`data:application/toml;charset=utf-8,${encodeURIComponent(n)}`}>
        <${w} name="download" />${i("Download the rules file")}
      </a>
    </section>
    ${s&&a`<${ct} game=${e} variant=${t} alone=${s==="bots"} onClose=${()=>o("")} />`}`}function Te(e){let t=Q(`workshop:${e.name}`,null);return e.presets.some(({name:s})=>s===t?.preset)&&e.players.includes(t?.players??0)?t:null}var kt=(e,t)=>X(`workshop:${e.name}`,t);var xn=150,Tn=3e3;function Y(e,t){let[n,s]=[T(t),T(void 0)],o=T(void 0);n.current=t;let{value:r,error:l,retry:c}=ee(async()=>(s.current&&await new Promise(p=>setTimeout(p,xn)),t&&n.current===t?D(e,{body:t}):void 0),[t]);return F(()=>{if(l!==we())return;let p=setTimeout(c,Tn);return()=>clearTimeout(p)},[l]),s.current=r??s.current,o.current=r?void 0:l??o.current,{answer:s.current,current:!!r,error:o.current,retry:c}}function ce(e,t,n){let[s,o]=k(e),r=T(s);function l(p){r.current=p,o(p)}function c(){let p=t();p&&!_(p,r.current)&&l(p)}return Fe(window,"storage",c),Fe(window,"pageshow",c),[s,p=>{l(p(r.current)),n(r.current)}]}async function Pe(e,t){let{game:n,...s}=await D(`tables/${encodeURIComponent(t)}/variant`);if(n!==e.name)throw new ve(i("That table now plays another game."),409);return s}function Pn(e,t){let n=new URLSearchParams(location.search);return t!=="preset"?!1:n.get("from")==="draft"?i("This browser has no variant, so these are ready-made rules."):n.has("rules")&&!rt(e,n.get("rules"))&&i("The address names a way to play that this game lacks. Choose one.")}function Re(e,t={}){let[n]=k(()=>new URLSearchParams(location.search)),s=()=>Te(e),[o]=ce(s,s,()=>{}),r=n.get("table"),[l,c]=k(()=>({from:{draft:o?.rules,table:r}[n.get("from")??""]?n.get("from")??"":"preset",rules:U(e).rules,players:n.has("players")?U(e).players:null})),p=S=>j=>{L({[S]:j}),c(R=>({...R,[S]:j}))},{from:u,rules:m}=l,$=[{value:"preset",label:i("Ready-made")},...o?.rules||u==="draft"?[{value:"draft",label:i("My variant")}]:[],...r?[{value:"table",label:i("The table's")}]:[]],f=ee(()=>r?Pe(e,r):null,[]),d={draft:o,table:f.value}[u],b=t.players??l.players??d?.players??U(e).players,g=W(()=>u==="preset"?{preset:m,players:b}:d?{...d,players:b}:void 0,[u,m,d,b]),h=Y(`games/${e.name}/draft`,u==="draft"?g:void 0),y=u==="draft"&&h.current?h.answer.faults[0]:void 0,x=u==="draft"?!h.current&&h:!g&&f,O=Pn(e,u),E=a`
    ${$.length>1&&a`<${se} label=${i("Rules")} value=${u} choices=${$} onChange=${p("from")} />`}
    ${O&&a`<p class="notice"><${w} name="info" />${O}</p>`}
    ${!t.players&&a`<${oe} label=${i("Players")} value=${b} onChange=${p("players")}
        choices=${e.players.map(S=>({value:S,label:M(S)}))} />`}
    ${u==="preset"&&a`<${xe} game=${e} value=${m} players=${b} compact onChange=${p("rules")} />`}
    ${y&&a`<${q} text=${i("Your variant has a fault to mend first: {fault}",{fault:y.text})} />`}
    ${u==="draft"&&a`<p><a class="button quiet" href=${$e(`workshop/${e.name}`)}><${w} name="pencil" />${i("Edit my variant")}</a></p>`}
    ${x&&a`<${I} error=${x.error} retry=${x.retry} />`}`;return{variant:x||y?void 0:g,controls:E}}var vt={from:null,table:null,rules:null,players:null};function Rn(e){let t=new URLSearchParams(location.search),n=t.get("table");if(n)return Pe(e,n);let{rules:s,players:o}=U(e);return t.has("rules")?Promise.resolve({preset:s,players:o}):null}function wt({game:e,draft:t,open:n,replace:s,onClose:o}){let[r,l]=k(""),[c,p]=k(null);function u(h){s(h),L(vt),o()}function m(){L(vt),p(null)}let{submit:$,error:f}=st(async h=>{let y=await h;t.rules&&!_(t.rules,y.rules)?p(y):u(y)});F(()=>{let h=Rn(e);h&&$(h)},[]);let{players:d}=t,b=h=>D(`games/${e.name}/rules-file`,{body:h}).then(y=>({...y,players:d})),g=it().filter(h=>h.game===e.name);return a`
    ${!n&&a`<${q} text=${f} />`}
    ${n&&a`
      <${re} title=${i("Start from…")} onClose=${o}>
        <div class="stack">
          <${xe} game=${e} value=${r||t.preset} players=${d} compact onChange=${l} />
          <button type="button" class="button primary" onClick=${()=>$({preset:r||t.preset,players:d})}>
            ${i("Start from this way to play")}
          </button>
          <${lt} label=${i("Open a rules file")} accept=".toml,.txt"
            onFile=${h=>$(b(h))} />
          <${q} text=${f} />
          ${g.length>0&&a`<h3>${i("The rules of one of your tables")}</h3>`}
          ${g.map(({id:h,names:y,at:x})=>a`
              <button type="button" class="button table-choice" onClick=${()=>$(Pe(e,h))}>
                <span>${ye(y.filter(Boolean))}</span> <small>${new Date(x).toLocaleString(Z,{dateStyle:"medium",timeStyle:"short"})}</small>
              </button>`)}
        </div>
      <//>`}
    ${c&&a`
      <${le} title=${i("Replace your draft?")} action=${i("Replace it")}
        onConfirm=${()=>u(c)} onClose=${m}>
        <p>${i("This browser keeps one draft of each game. To keep yours, download it first.")}</p>
      <//>`}`}var On=({board:e,card:t,rules:n,names:s})=>e?.cardPicture(t,n,s);function G(e){let[t,n]=et();return F(()=>{t&&n()},[e.rules]),a`<span class="card-picture" inert>${!t&&a`<${On} ...${e} />`}</span>`}var En=20,Oe=e=>typeof e=="number"?M(e):`${e??""}`,St=e=>Number.isNaN(Ie(e))?e:Ie(e);function We({text:e,onText:t,...n}){let[s,o]=k(null);function r({currentTarget:{value:l}}){o(l),t(l)}return a`<input type="text" autocomplete="off" value=${s??e} ...${n}
    onInput=${r} onBlur=${()=>o(null)} />`}function Mn({field:{label:e,least:t,most:n,optional:s,left_out:o},value:r,onChange:l,input:c}){let p=s&&o===null,[u,m]=k(0);function $(d){m(u+1);let b=typeof r=="number"?r+d:t-(d<0?1:0);l(p&&b<t?null:Math.max(t,Math.min(b,n)))}let f=d=>l(s&&!d.trim()?null:St(d));return a`
    <div class="stepper">
      <${H} icon="minus" label=${i("Less: {setting}",{setting:e})}
        aria-disabled=${r===(p?null:t)} onClick=${()=>$(-1)} />
      <${We} key=${u} inputmode="numeric" maxlength="9" text=${Oe(r)} onText=${f}
        placeholder=${p?"–":void 0} ...${Ce} ...${c} />
      <${H} icon="plus" label=${i("More: {setting}",{setting:e})}
        aria-disabled=${r===n} onClick=${()=>$(1)} />
    </div>`}function Ct({field:{choices:e,optional:t},value:n,onChange:s,input:o}){let r=e.some(l=>l.value===n);return a`
    <select value=${r?n:""} ...${o}
      onChange=${l=>s(l.currentTarget.value||null)}>
      ${(!r||t)&&a`<option value="" disabled=${!t}>–</option>`}
      ${e.map(l=>a`<option value=${l.value} disabled=${l.gone}>${l.label}</option>`)}
    </select>`}var An=({field:e,value:t,onChange:n,input:s})=>a`
  <${We} dir="auto" maxlength="200" text=${Oe(t)} ...${s}
    onText=${o=>n(e.optional&&!o.trim()?null:o)} />`;function _n({kind:e,choices:t,least:n,most:s}){return e!=="number"?t:s-n>=En?void 0:Array.from({length:s-n+1},(r,l)=>n+l).map(r=>({value:r,label:M(r)}))}function Nn({field:e,value:t,onChange:n,input:s}){let o=Array.isArray(t)?t:[t].filter(Boolean),r=_n(e.item),l=T(null);if(!r){let u=e.item.kind==="number"?St:String,m=$=>n(($.match(/[^\s,،]+/g)??[]).map(f=>u(f)));return a`<${We} dir="auto" text=${o.map(Oe).join(" ")} onText=${m} ...${s} />`}let c=r.filter(({gone:u})=>!u);function p(){let u=c[l.current?.selectedIndex??-1],m=u?[...o,u.value]:o;n(e.item.kind==="number"?m.sort(($,f)=>Number($)-Number(f)):m)}return a`
    <div class="row wrap list-items">
      ${o.map((u,m)=>{let{label:$=Oe(u),gone:f=!1}=r.find(b=>b.value===u)??{gone:!0},d=`${u} ${o.slice(0,m).filter(b=>b===u).length}`;return a`
          <button type="button" key=${d} class=${P("pill",f&&"gone")} aria-label=${i("Take out {item}",{item:$})}
            onClick=${()=>n(o.filter((b,g)=>g!==m))}>
            <bdi>${$}</bdi><${w} name="close" />
          </button>`})}
      <span class="row adder">
        <select ref=${l} ...${s}>${c.map(u=>a`<option>${u.label}</option>`)}</select>
        <${H} icon="plus" label=${i("Add to {list}",{list:e.label})} onClick=${p} />
      </span>
    </div>`}var xt={number:Mn,choice:Ct,picture:Ct,text:An,list:Nn};var qe=({checked:e},t)=>e.faults.filter(({places:n})=>n.some(s=>_(s,t))),Ee=({editing:e,place:t})=>a`
  <div id=${`${B(t)}:fault`} class="figure-faults" aria-live="polite">
    ${qe(e,t).map(({text:n})=>a`<p class="notice bad"><${w} name="warning" />${n}</p>`)}
  </div>`;function Fn({editing:{checked:e,change:t},field:n,place:s}){let o=e.changes.find(l=>_(l.place,s))?.undo;function r({currentTarget:l}){l.parentElement?.focus({preventScroll:!0}),o&&t(o)}return a`<${H} icon="undo" label=${i("Undo: {change}",{change:n.label})}
    class=${P("icon-button undo",!o&&"unseen")} onClick=${r} />`}function In({kind:e,least:t,most:n,optional:s,left_out:o}){return e!=="number"?null:s&&o===null?i("{least} to {most}, or none",{least:t,most:n}):i("{least} to {most}",{least:t,most:n})}function de({editing:e,field:t,place:n,attributes:s,...o}){let{rules:r,checked:l,change:c}=e;function p(g){let h=v(l.usual,n);c([[n,_(g,h??t.left_out)?h:g]])}let{value:u=v(r,n)??t.left_out,onChange:m=p}=o,$=B(n),f=qe(e,n).length>0,d={id:$,"aria-invalid":f,"aria-describedby":`${$}:fault`,...s},b=l.changes.some(g=>_(g.place,n));return a`
    <div class=${P("figure",t.kind,b&&"is-changed")} tabindex="-1">
      <label for=${$}>${t.label} <small>${In(t)}</small></label>
      <${Fn} editing=${e} field=${t} place=${n} />
      <${xt[t.kind]} field=${t} value=${u} onChange=${m} input=${d} />
      <${Ee} editing=${e} place=${n} />
    </div>`}var Ln=({kind:e,least:t,most:n,choices:s},o)=>e==="number"?Number.isInteger(o)&&t<=o&&o<=n:s?.some(r=>r.value===o);function Bn({editing:e,field:t,place:n,list:s}){let{rules:o,checked:r,players:l,change:c}=e,p=[n[0],s.key],u=v(o,p),m=v(o,n)===void 0&&u?.length>0,$=s.counts.map((h,y)=>Array.isArray(u)?u[y]??"":""),f=T(v(r.usual,p));m&&(f.current=$);function d(h){let y=v(r.usual,n),x=v(o,n)??y??$[s.counts.indexOf(l)],O=f.current.length?f.current:s.counts.map(()=>x);c([[n,h?null:x],[p,h?O:[]]])}function b(h,y){let x=A("{count} player","{count} players",h),O=j=>c([[p,$.map((R,J)=>J===y?j:R)]]),E=[...p,`${h}`],S=Ln(s.item,$[y])?[]:qe(e,p).map(({text:j})=>({text:j,places:[E]}));return a`<${de} editing=${{...e,checked:{...r,faults:S}}} place=${E} value=${$[y]}
      field=${{...s.item,label:x,optional:!1}} onChange=${O} />`}let g=i("{setting}: by the number of players",{setting:t.label});return a`
    <div role="group" aria-label=${t.label} id=${B(p)} tabindex="-1">
      <${Se} label=${g} value=${m} onChange=${d} />
      ${m?s.counts.map(b):a`<${de} editing=${e} field=${{...t,optional:!1}} place=${n} />`}
    </div>`}var fe=({editing:e,fields:t,place:n})=>t.map(s=>{let o={key:s.key,editing:e,place:[...n,s.key]},r=t.find(l=>l.of===s.key);return s.kind==="by_players"?null:r?a`<${Bn} ...${o} field=${s} list=${r} />`:s.kind!=="table"?a`<${de} ...${o} field=${s} />`:a`
      <fieldset class="field">
        <legend>${s.label}</legend>
        <${fe} ...${o} fields=${s.fields} />
      </fieldset>`});var Tt=34,Pt=/ \([0-9۰-۹]+\)$/,Me=e=>Pt.test(`${e}`),ze=({rules:e,checked:{tables:t,usual:n}})=>t.filter(({kind:s})=>s==="cards").flatMap(({key:s})=>[e,n].flatMap(o=>Object.entries(o[s]??{}))),Rt=(e,t)=>ze(e).some(([n])=>n===t);function Ot(e,t){let n=e;for(;t(n);)n++;return n}var Et=(e,t,n)=>`${t}_${Ot(n,s=>Rt(e,`${t}_${s}`))}`;function Mt(e,t,n){let s=l=>Object.entries(t).map(([c,p])=>{let u=[...p.replace(Pt,"")].slice(0,Tt).join("");return[c,`${u} (${l.toLocaleString(c)})`]}),o=ze(e).flatMap(([,l])=>Object.values(l.name??{})),r=Ot(n,l=>s(l).some(([,c])=>o.includes(c)));return Object.fromEntries(s(r))}function At(e,t){let n=Object.values(e.checked.rules[t.key]??{})[0]??t.blank,{name:s,...o}=n;for(let{key:r,choices:l}of t.fields.filter(({kind:c})=>c==="picture")){let c=ze(e).map(([p,u])=>u[r]??p);o[r]=l.find(({value:p})=>!c.includes(p))?.value,o[r]||delete o[r]}return t.name_fields.length&&(o.name=Mt(e,e.checked.new_name,1)),[Et(e,"card",1),o]}function _t(e,t,n){let s={...v(e.rules,[t.key,n])};for(let{key:l,kind:c,choices:p}of t.fields)c==="picture"&&p.some(({value:u})=>u===n)&&(s[l]??=n);let{en:o=n,fa:r=o}={...v(e.checked.cards,[n])?.name,...s.name};return t.name_fields.length&&(s.name=Mt(e,{en:o,fa:r},2)),[Et(e,n.replace(/_\d+$/,"").slice(0,Tt),2),s]}function Nt(e,t){let n=`${t?.name?.en??""}`.trim().toLowerCase().replace(/\s+/g,"_");return/^[a-z][a-z0-9_]{0,39}$/.test(n)&&!Rt(e,n)?n:null}function jn({editing:{rules:e,checked:t,board:n,change:s},field:o,place:r}){let l=tt(),c=r[1],p=v(e,r)??c,u=W(()=>o.choices.map(({value:m})=>K(t.rules,r,m)),[t]);return a`
    <details class="more">
      <summary id=${B(r)}><${w} name="pencil" />${o.label}</summary>
      <div class="card-grid" role="radiogroup" aria-label=${o.label}>
        ${o.choices.map(({value:m,label:$},f)=>a`
            <label class="picture-choice">
              <input type="radio" name=${l} aria-label=${$} checked=${m===p}
                onChange=${()=>s([[r,m===c?null:m]])} />
              <${G} board=${n} card=${c} rules=${u[f]}
                names=${{...t.card_names,[c]:$}} />
            </label>`)}
      </div>
    </details>`}function Dn({editing:e,table:t,place:n}){let s=v(e.checked.cards,[n[1]]),o=v(e.rules,[...n,"name"])??{},r=l=>c=>{let p=l==="plural"||!c||Me(c)?[]:["en","fa"].filter(u=>Me(o[u]));e.change([...p.map(u=>[[...n,"name",u],null]),[[...n,"name",l],c]])};return a`
    ${t.name_fields.map(l=>a`
        <${de} key=${l.key} editing=${e} field=${{...l,optional:!0}}
          place=${[...n,"name",l.key]} onChange=${r(l.key)}
          attributes=${{placeholder:s?.name[l.key]||s?.name.en,lang:l.key==="fa"?"fa":"en",...Me(o[l.key])&&Ce}} />`)}
    ${s?.warning&&a`<p class="notice" role="status"><${w} name="warning" />${s.warning}</p>`}`}function Ft({editing:e,table:t,card:n,onCopy:s,onClose:o}){let{rules:r,checked:l,board:c,change:p,trouble:u}=e,[m,$]=k(!1),f=[t.key,n],d=v(l.cards,[n]),b=d?.title??t.label,g=()=>p([[f,null]]),h=!_(v(r,f),v(l.usual,f)),y=!v(l.usual,f),x=a`<${Dn} editing=${e} table=${t} place=${f} />`,O=t.fields.filter(({kind:E})=>E==="picture");return a`
    <${re} title=${b} onClose=${o} tall>
      <div class=${P("card-note card-preview",d?.note&&"noted")}>
        <${G} board=${c} card=${n} rules=${l.rules} names=${l.card_names} />
        ${u?a`<div class="grow">${u}</div>`:a`<p class="grow">${d?.note}</p>`}
      </div>
      <${Ee} editing=${e} place=${f} />
      ${y&&x}
      <${fe} editing=${e} place=${f} fields=${t.fields.filter(E=>!O.includes(E))} />
      ${!y&&x}
      ${O.map(E=>a`
          <${jn} editing=${e} field=${E} place=${[...f,E.key]} />
          <${Ee} editing=${e} place=${[...f,E.key]} />`)}
      <div class="sheet-foot row wrap answers">
        <button type="button" class="button" onClick=${h?()=>$(!0):g}>${i("Remove")}</button>
        <button type="button" class="button" onClick=${s}>${i("Make a copy")}</button>
        <button type="button" class="button primary" onClick=${o}>${i("Done")}</button>
      </div>
    <//>
    ${m&&a`<${Ue} title=${b} onConfirm=${g} onClose=${()=>$(!1)} />`}`}function Bt({checked:{faults:e,changes:t},place:n}){return e.some(({places:o})=>o.some(r=>Be(r,n)))?a`<span class="chip bad">${i("Fault")}</span>`:t.some(o=>Be(o.place,n))&&a`<span class="chip is-changed">${i("Changed")}</span>`}var It=(e,t)=>v(e.cards,[t])?.title??"…",Un=({editing:{rules:e,checked:t,board:n},table:s,onOpen:o,onAdd:r})=>a`
  <div class="card-grid">
    ${Object.keys(e[s.key]??{}).map(l=>a`
        <button type="button" key=${l} id=${B([s.key,l])} class="card-tile" data-card=${l}
          aria-haspopup="dialog" onClick=${()=>o(l)}>
          <${G} board=${n} card=${l} rules=${t.rules} names=${t.card_names} />
          <bdi class="tile-name" aria-hidden="true">${It(t,l)}</bdi>
          <span class="sr-only">${It(t,l)}</span>
          <${Bt} checked=${t} place=${[s.key,l]} />
        </button>`)}
    <button type="button" class="card-tile add" onClick=${r}><${w} name="plus" />${i("Add a card")}</button>
  </div>`,Lt=e=>requestAnimationFrame(()=>document.getElementById(B(e))?.focus({preventScroll:!0}));function Wn(e){let t=[e,e.slice(0,1)].map(o=>document.getElementById(B(o))),n=t[0]?.querySelector("[aria-invalid=true]")??t.find(Boolean),s=n?.closest("details");s&&(s.open=!0),n instanceof HTMLElement&&n.focus(),n?.scrollIntoView({block:"center"})}function jt({editing:e,sought:t}){let{rules:n,checked:s,change:o}=e,[r,l]=k(null),c=r&&v(n,[r.table.key,r.card])?r:null;V(()=>{if(!t)return;let[d,b]=t.place,g=s.tables.find(h=>h.key===d&&h.kind==="cards");g&&l({table:g,card:b}),requestAnimationFrame(()=>Wn(t.place))},[t]),V(()=>{!r||c||(Lt([r.table.key]),l(null))});function p(d,[b,g]){let h=o([[[d.key,b],g]]);return h&&l({table:d,card:b,isNew:!0}),h}function u({table:d,card:b,isNew:g}){let h=v(n,[d.key,b]),y=g&&Nt(e,h);return y&&o([[[d.key,b],null],[[d.key,y],h]]),y||b}function m(d){Lt([d.table.key,u(d)]),l(null)}function $(d){p(d.table,_t(e,d.table,d.card))&&u(d)}let f=s.tables.some(({kind:d})=>d==="cards");return a`
    ${s.tables.map(d=>a`
        <details key=${d.key} class="panel more" open=${d.kind==="cards"||!f}>
          <summary id=${B([d.key])}>
            <h2>${d.label}</h2>
            <${Bt} checked=${s} place=${[d.key]} />
          </summary>
          ${d.kind==="cards"?a`<${Un} editing=${e} table=${d} onAdd=${()=>p(d,At(e,d))}
                  onOpen=${b=>l({table:d,card:b})} />`:a`<${fe} editing=${e} fields=${d.fields} place=${[d.key]} />`}
        </details>`)}
    ${c&&a`<${Ft} key=${c.card} editing=${e} card=${c.card}
        table=${s.tables.find(({key:d})=>d===c.table.key)}
        onCopy=${()=>$(c)} onClose=${()=>m(c)} />`}`}function qn(e,{tables:t,usual:n}){let s={...e};for(let{key:o}of t.filter(({kind:r,key:l})=>r==="cards"&&e[l])){let r=Object.keys(n[o]??{}).filter(l=>Object.hasOwn(e[o],l));s[o]={...Object.fromEntries(r.map(l=>[l,null])),...e[o]}}return s}function Dt(e){function t(){let{rules:m,players:$}=U(e);return{preset:m,players:$}}let n=()=>Te(e),[s,o]=ce(()=>n()??t(),n,m=>kt(e,m)),{answer:r,...l}=Y(`games/${e.name}/draft`,s),c=r?.preset===s.preset?r:void 0;function p(m){if(!c)return!1;let $;return o(f=>{let{preset:d,players:b,rules:g=c.usual}=f,h=m.reduce((x,O)=>K(x,...O),g);if($=c.tables.find(({key:x,most:O})=>Object.keys(h[x]??{}).length>O),$)return f;let y=qn(h,c);return _(y,c.usual)?{preset:d,players:b}:{preset:d,players:b,rules:y}}),$&&ke(i("There is room for {most} kinds of card here.",{most:$.most})),!$}return{draft:s,checked:c,replace:m=>o(()=>m),change:p,...l}}var Ut=()=>[{value:"edit",label:i("Edit")},{value:"test",label:i("Test")},{value:"share",label:i("Play and share")}];function zn(){let e=new URLSearchParams(location.search).get("tab");return Ut().find(({value:t})=>t===e)?.value??"edit"}function Hn({faults:e,changes:t}){return e.length?A("{count} fault to mend","{count} faults to mend",e.length):t.length?A("{count} change","{count} changes",t.length):i("No changes")}function Wt({game:e,playtests:t}){let{draft:n,checked:s,current:o,error:r,retry:l,replace:c,change:p}=Dt(e),u=ne(e.name).value,[m,$]=k(zn),[f,d]=k(""),[b,g]=k(null);function h(R){L({tab:R==="edit"?null:R}),$(R)}function y(R){d(""),h("edit"),g({place:R})}let{preset:x,players:O}=n,E=e.presets.find(({name:R})=>R===x)?.title??x,S=s&&{rules:n.rules??s.usual,players:O,checked:s,board:u,change:p,trouble:r&&a`<${I} error=${r} retry=${l} />`},j=o&&!s?.faults.length;return a`
    <${ae} title=${i("Workshop: {game}",{game:e.title})} kind="reading workshop">
      <section class="lobby-banner">
        <img src=${te(e.name)} alt="" />
        <div>
          <h1>${i("Workshop: {game}",{game:e.title})}</h1>
          <p class="badges"><span class="chip">${i("Based on {way}",{way:E})}</span></p>
          <button type="button" class="button quiet" onClick=${()=>d("start")}>
            <${w} name="again" />${i("Start from…")}
          </button>
        </div>
      </section>
      <${wt} game=${e} draft=${n} open=${f==="start"} replace=${c} onClose=${()=>d("")} />
      <div class="panel workshop-head">
        <${se} bare label=${i("Workshop")} value=${m} choices=${Ut()} onChange=${h} />
        <${oe} label=${i("Players")} value=${O} onChange=${R=>c({...n,players:R})}
          choices=${e.players.map(R=>({value:R,label:M(R)}))} />
      </div>
      ${!S&&a`<${I} error=${r} retry=${l} />`}
      ${S&&a`<div class="column" hidden=${m!=="edit"}><${jt} editing=${S} sought=${b} /></div>`}
      ${s&&m!=="edit"&&a`<${De} checked=${s} onSeek=${y} />`}
      <div class="column" hidden=${m!=="test"||!s}>
        <${ht} game=${e} variant=${n} ready=${j} enabled=${t} />
      </div>
      ${m==="share"&&s?.file&&a`
        ${s.notes.map(R=>a`<p class="notice"><${w} name="info" />${R}</p>`)}
        ${o?a`<${yt} game=${e} draft=${n} file=${s.file} />`:!r&&a`<${I} />`}`}
      ${S&&a`
        <div class="dock stack">
          ${S.trouble}
          <button type="button" class=${P("button standing",S.checked.faults.length&&"faulty")}
            aria-haspopup="dialog" data-current=${o} onClick=${()=>d("changes")}>
            <${w} name=${S.checked.faults.length?"warning":"log"} />
            <span aria-live="polite">${r?i("Not checked yet"):Hn(S.checked)}</span>
          </button>
        </div>
        ${f==="changes"&&a`
          <${re} title=${i("Changes from {way}",{way:E})} onClose=${()=>d("")}>
            <${gt} editing=${S} way=${E} onSeek=${y} />
          <//>`}`}
    <//>`}var Vn=3.5,Kn=1.2,He=e=>e.reduce((t,{copies:n})=>t+n,0),qt=e=>e.reduce((t,{size:n,cutouts:s})=>t+Math.ceil(He(s)/(n.columns*n.rows)),0);function Yn({size:{width:e,height:t,columns:n,rows:s},count:o}){let r=c=>c?Vn:Kn,l=new Set;for(let c=0;c<o;c++)for(let p of[0,1,2,3]){let u=c%n+p%2,m=Math.floor(c/n)+Math.floor(p/2),[$,f]=[u*e,m*t];l.add(`M${$-r(u===0)} ${f}H${$+r(u===n)}`),l.add(`M${$} ${f-r(m===0)}V${f+r(m===s)}`)}return a`
    <svg class="print-marks">
      <path transform="scale(${96/25.4})" d=${[...l].join("")} />
    </svg>`}function Gn({size:e,cutouts:t,side:n}){let{width:s,height:o,columns:r,rows:l}=e;function c(p){let m=`translate(${(n==="front"?p%r:r-1-p%r)*s}mm, ${Math.floor(p/r)*o}mm)`;return{width:`${s}mm`,height:`${o}mm`,transform:m}}return a`
    <div class="print-grid" style=${{width:`${r*s}mm`,height:`${l*o}mm`}}>
      ${t.map((p,u)=>a`<div class="print-cutout" style=${c(u)}>${p[n]}</div>`)}
      ${n==="front"&&a`<${Yn} size=${e} count=${t.length} />`}
    </div>`}function zt(e,t){let n=[];for(let{size:s,cutouts:o}of e){let r=o.flatMap(l=>Array(l.copies).fill(l));for(;r.length>0;){let l=r.splice(0,s.columns*s.rows);for(let c of t?["front","back"]:["front"])n.push(a`<${Gn} size=${s} cutouts=${l} side=${c} />`)}}return n}function Ht({Illustration:e,cardPicture:t},{rules:n,card_names:s}){return({card:o,picture:r})=>{if(e&&(o||r))return a`
        <span class="print-picture">
          <${e} card=${o} picture=${r} rules=${n} names=${s} />
        </span>`;let l=o&&t(o,n,s);return l&&a`<span class="print-specimen">${l}</span>`}}function z(e,t){let n=t?.seat??null;return{"--colour":t?.colour??(n===null?e.colour:ut(n))}}var ue=(e,t,n,s=2)=>({fontSize:`${t*Math.min(1,n/e.length)**(1/s)}mm`});var Jn=20,Vt=({piece:e,pile:t,draw:n})=>a`
  <div class="print-board" style=${z(t,e)}>
    <header>${n({picture:e.picture??t.picture})}<b>${e.name}</b>${e.text}</header>
    <div class="print-areas">
      ${e.areas.map(s=>a`
          <div style=${{gridColumn:`span ${s.width}`}}>
            ${n(s)}<b>${s.name}</b>${s.text}
          </div>`)}
    </div>
  </div>`;function Kt({track:e,draw:t}){let{title:n,text:s,spaces:o,goal:r}=e,l=o.length>Jn?10:Math.ceil(o.length/Math.ceil(o.length/5));return a`
    <div class="print-track" style=${z(e)}>
      <header>${t(e)}<p><b>${n}</b>${s}</p></header>
      <div class="print-spaces" style=${{gridTemplateColumns:`repeat(${l}, 1fr)`}}>
        ${o.map(c=>a`<b class=${P(l===10&&c%5===0&&"fifth",c===r&&"goal")}>${M(c)}</b>`)}
      </div>
    </div>`}var Ve=12,Qn=3,Xn=4,Yt=e=>[Math.cos,Math.sin].map(t=>(99*t(e*2*Math.PI)).toFixed(1)).join(" "),Zn=Array.from({length:Ve},(e,t)=>`M0 0L${Yt((t-.25)/Ve)}L${Yt((t+.25)/Ve)}z`).join(""),es=()=>a`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${Zn} />
  </svg>`,Gt=({figures:e,kind:t,draw:n})=>e.length>0&&a`<div class=${P("print-figures",t,e.length>Qn&&"many")}>
    ${e.map(({label:s,value:o,picture:r})=>a`
        <span class="print-figure">
          <small>${s}</small>${n({picture:r})}
          <b class=${P(o.length>Xn&&"words")}>${o}</b>
        </span>`)}
  </div>`;function Jt({piece:e,pile:t,draw:n}){let{text:s,corner:o,seat:r}=e,l=e.name.replace(/^./,p=>p.toUpperCase()),c=r===null?null:i("Player {number}",{number:r+1});return a`
    <div class="print-card" style=${z(t,e)}>
      <div class="print-scene">
        <${es} />
        ${n(e)||a`<b class="print-initial">${[...l][0]}</b>`}
        ${o&&a`<span class="print-corner">
            <b style=${ue(o.value,8.5,2.6,1)}>${o.value}</b><small>${o.label}</small>
          </span>`}
        ${o?.picture&&a`<span class="print-sign">${n(o)}</span>`}
      </div>
      <bdi class="print-name" style=${ue(l,5.4,14)}>${l}</bdi>
      <div class="print-effects">
        <${Gt} figures=${e.figures} kind="gains" draw=${n} />
        ${s&&a`<p style=${ue(s,3.1,130)}>${s}</p>`}
        <${Gt} figures=${e.cost} kind="cost" draw=${n} />
      </div>
      <small class="print-label">${e.label??c??t.title}</small>
    </div>`}var Ae=({pile:e,draw:t})=>a`
  <div class=${P("print-back",e.shape!=="card"&&"plain")} style=${z(e)}>
    <div>
      ${e.picture&&a`<span class="print-emblem">${t(e)}</span>`}
      <b>${e.title}</b>
    </div>
  </div>`;function Qt({piece:e,pile:t,draw:n}){let s=n({card:e.card,picture:e.picture??t.picture});return a`
    <div class=${P("print-token",!s&&"marker")} style=${z(t,e)}>
      ${s}
      <bdi style=${ue(e.name,s?6:10,3,1)}>${e.name}</bdi>
    </div>`}var Xt=({pile:e,draw:t})=>a`
  <div class="print-token reverse" style=${z(e)}>${t(e)}</div>`;var ts={width:63,height:88,columns:3,rows:3},ns={width:21,height:21,columns:9,rows:12},ss={width:189,height:264,columns:1,rows:1},os={width:189,height:132,columns:1,rows:2},rs=50,as={card:[Jt,Ae],token:[Qt,Xt],board:[Vt,Ae]},Ke=(e,t)=>t.changed==="yes"&&e.changes.length>0;function Zt(e,t,n){function s(l,c="copies"){let[p,u]=as[l];return e.piles.filter(m=>m.shape===l).flatMap(m=>m.pieces.map($=>{let f=a`<${p} piece=${$} pile=${m} draw=${n} />`,d=m.two_sided?f:a`<${u} pile=${m} draw=${n} />`;return{front:f,back:d,copies:$[c]}}))}let o=l=>e.tracks.filter(({spaces:c})=>l===c.length>rs).map(c=>({front:a`<${Kt} track=${c} draw=${n} />`,back:a`<${Ae} pile=${c} draw=${n} />`,copies:1})),r=s("card",Ke(e,t)?"new_copies":"copies");return[{wanted:t.cards,size:ts,cutouts:r},{wanted:t.boards,size:ss,cutouts:[...s("board"),...o(!0)]},{wanted:t.boards,size:os,cutouts:o(!1)},{wanted:t.tokens,size:ns,cutouts:s("token")}].filter(({wanted:l})=>l==="yes")}var ls=20,is=10,he=(e,[t,...n])=>t?[a`<h3>${e}</h3>${t}`,...n]:[],Ye=e=>a`<p class="print-item">${e}</p>`;function tn({way:e,changes:t,players:n}){let s=t.length>0?i("A variant of {way}",{way:e}):e;return A("{rules}, for {count} player","{rules}, for {count} players",n,{rules:s})}function cs({pieces:e,shape:t}){let n=new Map;for(let{name:o,copies:r}of e)n.set(o,(n.get(o)??0)+r);return(t==="card"?n.size:new Set(n.values()).size)<2||n.size>ls?null:ye([...n].map(([o,r])=>i("{count} × {name}",{name:o,count:r})))}var en=(e,t,...n)=>a`
  <div class="print-counted">
    <b>${M(e)}</b>
    <p>${t}${n.filter(Boolean).map(s=>a`<small>${s}</small>`)}</p>
  </div>`,us=()=>a`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({length:is},(e,t)=>a`<span>${M(t+1)}</span>`)}
    </div>
    <small>${i("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;function nn(e,t,n){let s=[...t.piles.map(c=>en(He(c.pieces),c.title,cs(c),c.note)),...t.tracks.map(c=>en(1,c.title))],o=s.length>0,r=[...t.bring,...o?[i("Scissors, or a knife and a ruler")]:[]],l=[i("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),i("Use thick paper or sleeves with a solid back, so that no face shows through."),n.backs==="no"&&i("There are no backs. The foot of each card says what it is."),Ke(t,n)&&i("Of the cards, only the new and changed ones are printed here.")].filter(c=>typeof c=="string");return{head:a`
      <div class="print-cover">
        ${n.ink==="colour"&&a`<img src=${te(e.name)} alt="" />`}
        <div><h2>${e.title}</h2><p>${tn(t)}</p></div>
      </div>
      <p class="print-unofficial">
        ${i("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${o&&a`<${us} />`}`,blocks:[...he(i("What the game has"),s),...he(i("What to bring"),r.map(Ye)),...he(i("Making the pieces"),o?l.map(Ye):[]),...he(i("What differs from {way}",{way:t.way}),t.changes.map(Ye))]}}var sn=(e,t,n)=>({head:a`<h2>${i("{game}: the rules",{game:e.title})}</h2><p>${tn(t)}</p>`,blocks:t.sections.flatMap(({title:s,paragraphs:o,cards:r})=>he(s,[...o.map(({text:l,ruling:c})=>c?a`<p class="print-ruling"><b>${i("Ruling")}:</b> ${l}</p>`:a`<p>${l}</p>`),...r.map(({key:l,name:c,text:p})=>a`
          <div class="print-note">${n({card:l})}<p><b><bdi>${c}</bdi>:</b> ${p}</p></div>`)]))});var Ge={paper:["a4","letter"],ink:["colour","low"],backs:["yes","no"],contents:["yes","no"],rulebook:["yes","no"],cards:["yes","no"],changed:["no","yes"],boards:["yes","no"],tokens:["yes","no"]};function on(){let[e,t]=k(()=>{let n=new URLSearchParams(location.search),s=Object.entries(Ge).map(([o,r])=>[o,r.find(l=>l===n.get(o)?.trim().toLowerCase())??r[0]]);return Object.fromEntries(s)});return[e,(n,s)=>{L({[n]:s===Ge[n][0]?null:s}),t(o=>({...o,[n]:s}))}]}function rn({choices:e,choose:t,set:n}){let s=(c,p,u)=>a`
    <${se} label=${p} value=${e[c]}
      choices=${Ge[c].map((m,$)=>({value:m,label:u[$]}))}
      onChange=${m=>t(c,m)} />`,o=(c,p)=>a`
    <${Se} key=${c} label=${p} value=${e[c]==="yes"}
      onChange=${u=>t(c,u?"yes":"no")} />`,r=c=>n?.piles.some(p=>p.shape===c),l=e.cards==="yes"&&!!n?.changes.length;return a`
    ${s("paper",i("Paper"),[i("A4"),i("Letter")])}
    ${s("ink",i("Ink"),[i("Full colour"),i("Save ink")])}
    <div>
      ${o("backs",i("Double-sided, with backs"))}
      ${o("contents",i("List of contents"))}
      ${!!n?.sections.length&&o("rulebook",i("Rulebook"))}
      ${r("card")&&o("cards",i("The cards"))}
      ${r("card")&&l&&o("changed",i("Only new and changed cards"))}
      ${(r("board")||!!n?.tracks.length)&&o("boards",i("Boards and tracks"))}
      ${r("token")&&o("tokens",i("Coins and markers"))}
    </div>`}function an({pages:e,choices:{paper:t,ink:n}}){let s=T(null);return V(()=>{let o=s.current,[r,l]=o.querySelectorAll(".print-frame, .print-page"),c=()=>o.style.setProperty("--fit",`${r.clientWidth/l.clientWidth}`);c();let p=new ResizeObserver(c);return p.observe(r),()=>p.disconnect()},[t]),a`
    <div class="print-preview" ref=${s} data-paper=${t} data-ink=${n}>
      <link rel="stylesheet" href=${Ze(`css/workshop/print-${t}.css`)} />
      ${e.map((o,r)=>a`
          <div class="print-frame" role="img"
            aria-label=${i("Page {number} of {count}",{number:r+1,count:e.length})}>
            <div class="print-page print-paper">${o}</div>
          </div>`)}
    </div>`}var ps={a4:990,letter:926},ms=24;function $s(e,t){let[n,...s]=[...e.children].map(l=>l.clientHeight),o=[0],r=n;return s.forEach((l,c)=>{r+l>t&&c>0&&(o.push(c),r=o.length>2?0:n),r+=l}),o}function ds({head:e,blocks:t},n){let s=n.map((o,r)=>t.slice(o,n[r+1]));return Array.from({length:Math.ceil(s.length/2)},(o,r)=>a`
      <div class="print-text">
        ${r===0&&a`<header>${e}</header>`}
        ${s.slice(2*r,2*r+2).map(l=>a`<div>${l.map(c=>a`<div class="print-block">${c}</div>`)}</div>`)}
      </div>`)}function ln(e,t){let n=T(null),[s,o]=k([]);V(()=>{let l=[...n.current?.children??[]],c=ps[t],p=()=>o(e.flatMap((m,$)=>ds(m,$s(l[$],c))));p();let u=new ResizeObserver(p);for(let m of l)u.observe(m);return()=>u.disconnect()},[e,t]);let r=a`
    <div class="print-measured print-paper" ref=${n}>
      ${e.map(({head:l,blocks:c})=>a`
          <div>
            <header>${l}</header>
            ${c.map(p=>a`<div class="print-block">${p}</div>`)}
          </div>`)}
    </div>`;return{pages:s,measured:r}}var cn=()=>a`
  <div class="print-text">
    <header>
      <h2>${i("Notes from your games")}</h2>
      ${Array.from({length:ms},()=>a`<hr />`)}
    </header>
  </div>`;var Je=120;function fs(e,t,n,s){let{articles:o,batches:r}=W(()=>{if(!n||!s)return{articles:[],batches:[]};let b=Ht(s,n),g=t.rulebook==="yes"&&n.sections.length>0;return{articles:[...t.contents==="yes"?[nn(e,n,t)]:[],...g?[sn(e,n,b)]:[]],batches:Zt(n,t,b)}},[n,s,t]),{pages:l,measured:c}=ln(o,t.paper),p=t.backs==="yes"?2:1,u=qt(r),m=Math.ceil(l.length/p)+u,$=m<=Je,f=W(()=>$?zt(r,p===2):[],[r,$]),d=u>0&&l.length%p>0?[a`<${cn} />`]:[];return{sheets:m,pages:$?[...l,...d,...f]:[],measured:c}}function hs({sheets:e,pages:t,choices:n}){if(e>Je){let s=i("This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",{sheets:e,most:Je});return a`<${q} text=${s} />`}return t?a`
    <p role="status"><b>${A("{count} sheet of paper","{count} sheets of paper",e)}</b></p>
    <button type="button" class="button primary large" onClick=${()=>window.print()}>
      ${i("Print or save as PDF")}
    </button>
    <p class="muted">
      ${i("Print at 100%, not “Fit to page”.")}${" "}
      ${n.backs==="yes"&&i("Print on both sides, and flip on the long edge.")}
    </p>`:a`<p class="notice" role="status">${i("These choices leave nothing to print.")}</p>`}function un({game:e}){let{variant:t,controls:n}=Re(e),[s,o]=on(),r=ne(e.name),l=ee(()=>t?D(`games/${e.name}/components`,{body:t}):null,[t]),c=T(l.value);c.current=l.value??c.current;let{sheets:p,pages:u,measured:m}=fs(e,s,l.value,r.value),$=[l,r].find(({value:f})=>!f);return a`
    <${ae} title=${i("Print {game}",{game:e.title})} kind="print-site">
      <div class="print-controls column">
        <h1>${i("Print {game}",{game:e.title})}</h1>
        <div class="panel stack">${n}</div>
        <div class="panel stack">
          <${rn} choices=${s} choose=${o} set=${c.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${$?t&&a`<${I} ...${$} />`:a`<${hs} sheets=${p} pages=${u.length} choices=${s} />`}
        </div>
        ${!$&&u.length>0&&a`<${an} pages=${u} choices=${s} />`}
      </div>
      ${m}
    <//>`}function bs({pad:e,board:t,held:n,onChange:s,pile:o,card:{key:r,label:l,most:c}}){let p=[o.key,r],u=v(n,p)??0,m=c===1;function $(){m?s(p,u?0:1):u<c?s(p,u+1):ke(i("The game has only {most} of them.",{most:c}))}return a`
    <div class=${P("pad-card",m&&"single",u&&"held")} data-card=${r}>
      <button type="button" class="card-tile" aria-pressed=${m?u>0:void 0}
        aria-label=${m?l:i("One more: {card}",{card:l})} onClick=${$}>
        <${G} board=${t} card=${r} rules=${e.rules} names=${e.card_names} />
        <bdi class="tile-name">${l}</bdi>
      </button>
      ${!m&&a`<${Le} bare label=${l} value=${u} least=${0} most=${c} onChange=${f=>s(p,f)} />`}
    </div>`}var pn=e=>e.pad.holdings.map(t=>{let{key:n,label:s,most:o,cards:r}=t;return r?r.length>0&&a`
      <fieldset class="field" data-holding=${n}>
        <legend>${s}</legend>
        <div class="pad-cards">${r.map(l=>a`<${bs} key=${l.key} ...${e} pile=${t} card=${l} />`)}</div>
      </fieldset>`:a`
        <div data-holding=${n}>
          <${Le} label=${s} value=${v(e.held,[n])??0} least=${0} most=${o}
            onChange=${l=>e.onChange([n],l)} />
        </div>`}),mn=(e,t)=>Object.fromEntries(e.holdings.map(({key:n,cards:s})=>[n,s?Object.fromEntries(s.map(o=>[o.key,v(t,[n,o.key])??0])):v(t,[n])??0]));var gs=20,_e=e=>typeof e=="object"?Object.values(e).reduce((t,n)=>t+_e(n),0):e;function $n(){let e=[...new URLSearchParams(location.search)].filter(([t])=>["rules","from","table"].includes(t));return e.length?Object.fromEntries(e):void 0}function ys(e){let t=`score:${e.name}`,n=()=>{let o=Q(t,null);return o&&e.players.includes(o.players)?o:null};function s(){let o=n()??{players:ot(e),seats:{}},l=new URLSearchParams(location.search).has("players")?U(e).players:o.players;return L({...$n()??o.rules,players:null}),{...o,players:l}}return ce(s,n,o=>X(t,o))}var ks=({result:{outcome:e,doubts:t},names:n,empty:s,Face:o})=>a`
  ${t.map(({seat:r,text:l})=>a`
      <p class="notice">
        <${w} name="warning" />${r===null?l:i("{name}: {doubt}",{name:n[r],doubt:l})}
      </p>`)}
  ${!s&&a`<${pt} names=${n} outcome=${{...e,ending_text:""}} seat=${null} Face=${o} />`}
  <${mt} names=${n} outcome=${e} Face=${o} />`;function dn({game:e}){let[{players:t,seats:n},s]=ys(e),{variant:o,controls:r}=Re(e,{players:t}),l=ne(e.name).value,[c,p]=k(0),[u,m]=k(!1),$=T(null),f=`games/${e.name}/score`,d=Y(f,o),b=o&&d.answer;F(()=>s(C=>({...C,rules:$n()})),[o]);let g=Array.from({length:t},(C,me)=>me),h=b&&g.map(C=>mn(b,n[C]?.held??{})),y=W(()=>d.current?{...o,held:h}:void 0,[o,d.current,JSON.stringify(h)]),x=Y(f,y),{answer:O,current:E}=x,{error:S,retry:j}=d.error?d:x,R=b&&g.some(C=>_e(n[C]?.held??{})>_e(h[C])),J=O?.outcome.scores.length===t?O:void 0,pe=g.map(C=>n[C]?.name?.trim()||i("Player {number}",{number:C+1})),N=Math.min(c,t),be=(C,me)=>s(bn=>K(bn,C,me));function ge(C){p(C),$.current?.focus({preventScroll:!0}),$.current?.scrollIntoView()}function fn(){for(let C of Object.keys(n))be(["seats",C,"held"],null);ge(0)}let Qe=i("Score pad: {game}",{game:e.title}),Xe=["seats",`${N}`],hn=N<t?a`
        <${at} label=${i("Name")} value=${n[N]?.name??""} placeholder=${pe[N]} maxlength=${gs}
          onInput=${C=>be([...Xe,"name"],C)} />
        <${pn} key=${N} pad=${b} board=${l} held=${n[N]?.held??{}}
          onChange=${(C,me)=>be([...Xe,"held",...C],me||null)} />
        <button type="button" class="button primary large" data-action=${N} onClick=${()=>ge(N+1)}>
          ${N+1<t?i("Next: {name}",{name:pe[N+1]}):i("See the result")}
        </button>`:a`
        ${J&&E?a`<${ks} result=${J} names=${pe} empty=${!_e(h)} Face=${l?.Portrait} />`:!S&&a`<${I} />`}
        <button type="button" class="button" onClick=${()=>m(!0)}>${i("Clear the pad")}</button>`;return a`
    <${ae} title=${Qe} kind="reading workshop score-pad">
      <section class="lobby-banner">
        <img src=${te(e.name)} alt="" />
        <div>
          <h1>${Qe}</h1>
          <p class="muted">${i("Tap in what each player holds at the end.")}</p>
        </div>
      </section>
      <div class="panel">
        <${oe} label=${i("Players")} value=${t} onChange=${C=>be(["players"],C)}
          choices=${e.players.map(C=>({value:C,label:M(C)}))} />
        ${r}
      </div>
      <section class="panel stack" hidden=${!o||!b&&S} ref=${$} tabindex="-1" aria-label=${pe[N]??i("Results")}>
        ${R&&a`<p class="notice"><${w} name="warning" />${i("Some of what was tapped in has no place in these rules, and is not counted.")}</p>`}
        ${b?hn:o&&!S&&a`<${I} />`}
      </section>
      <div class="dock stack">
        ${S&&a`<${I} error=${S} retry=${j} />`}
        <div class="pad-seats" data-current=${E}>
          ${g.map(C=>a`
              <button type="button" aria-current=${C===N} onClick=${()=>ge(C)}>
                <bdi>${pe[C]}</bdi>
                <b>${J&&!S?M(J.outcome.scores[C]):"–"}</b>
              </button>`)}
          <button type="button" aria-current=${N===t} onClick=${()=>ge(t)}>
            <span>${i("Results")}</span><${w} name="crown" />
          </button>
        </div>
      </div>
      ${u&&a`
        <${le} title=${i("Clear the pad?")} action=${i("Clear it")} onConfirm=${fn} onClose=${()=>m(!1)}>
          <p>${i("The names stay, for your next game.")}</p>
        <//>`}
    <//>`}var dl={workshop:Wt,print:un,score:dn};export{dl as pages};

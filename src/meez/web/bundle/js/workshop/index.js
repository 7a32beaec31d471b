// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as ie,A as P,D as se,E as Te,F as U,G as ct,H as J,I as ut,J as ze,K as V,L as pt,M as mt,N as D,O as Pe,P as re,Q as C,R as K,S as Oe,T as $t,U as ae,V as le,W as Re,X as qe,Y as dt,Z as q,_ as Ee,a as fe,aa as ft,b as he,ba as ht,c as B,ca as ce,d as De,da as L,e as te,ea as bt,f as ne,g as oe,ga as gt,ha as yt,i as A,ka as ue,l as at,m as Se,n as i,na as kt,o as M,p as xe,r as v,s as I,t as G,u as T,v as z,w as lt,x as it,y as a,z as We}from"../main.js";var w=(e,t)=>t.reduce((n,o)=>Object.hasOwn(n??{},o)?n[o]:void 0,e);function Q(e,[t,...n],o){let s=n.length?Q(w(e,[t])??{},n,o):o,{[t]:r,...l}=e,c=t==="name"&&n.length>0&&Object.keys(s).length===0;return s==null||c?l:{...e,[t]:s}}var He=(e,t)=>t.every((n,o)=>e[o]===n),j=e=>`at:${e.join(":")}`;function _(e,t){if(![e,t].every(o=>o&&typeof o=="object"))return e===t;let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(o=>_(e[o],w(t,[o])))}var pe=e=>e.toLocaleString(oe,{style:"percent",maximumFractionDigits:1}),Ve=({low:e,high:t})=>i("{low} to {high}",{low:pe(e),high:pe(t)});function Mn({column:e,share:t,even:n,most:o}){let s=Object.entries({...t,even:n}).map(([r,l])=>[`--${r}`,l/o]);return a`
    <p class="playtest-bar">
      <span class="sr-only">${e.label}${": "}</span>
      <span class="playtest-track ${e.kind}" style=${Object.fromEntries(s)}><i /><u /></span>
      <span><b>${pe(t.value)}</b> <small>${Ve(t)}</small></span>
    </p>`}function vt({columns:e}){let t=1/e[0].places.length,n=Math.max(...e.flatMap(({places:s})=>s.map(({high:r})=>r))),o=Math.min(1,Math.max(2,Math.ceil(n/t))*t);return a`
    <section class="panel stack playtest-plot">
      <h2>${i("Wins by place in the turn order")}</h2>
      <p class="playtest-key" aria-hidden="true">
        ${e.map(({kind:s,label:r})=>a`<span><i class=${s} />${r}</span>`)}
      </p>
      <ol class="stack">
        ${e[0].places.map((s,r)=>a`
            <li>
              <h3>${i("Place {place}",{place:r+1})}</h3>
              ${e.map(l=>a`<${Mn} column=${l} share=${l.places[r]} even=${t} most=${o} />`)}
            </li>`)}
      </ol>
      <p class="muted">
        ${i("The dashed line is an even share, {even}. Each range shows where the true share very likely lies.",{even:pe(t)})}
      </p>
    </section>`}var An={too_early:["waiting","clock"],measured:["","info"],nearly_even:["","info"],even:["good","check"],pays:["good","check"],none:["good","check"]};function _n({finding:{topic:e,answer:t,text:n}}){let[o,s]=An[t]??["bad","warning"],r={places:i("Is any place favoured?"),length:i("How long is a game?"),skill:i("Does skill pay?"),cards:i("Is any card never worth taking?")}[e];return a`
    <div class=${P("playtest-answer",o)}>
      <dt><${C} name=${s} />${r}</dt>
      <dd>${n}</dd>
    </div>`}var Fn=({changes:e,preset:t})=>a`
  <h3>${i("Compared with “{preset}”",{preset:t})}</h3>
  ${e.length?a`<ul class="playtest-changes">${e.map(({text:n})=>a`<li>${n}</li>`)}</ul>`:a`<p>${i("These games show no clear difference.")}</p>`}`;function Nn({columns:e}){let t=[[i("Mean rounds"),"rounds"],[i("Decisions of each player"),"decisions"],[i("Mean score"),"score"],[i("Wins of the stronger bot"),"skill"]];function n(o){return o===null?"–":typeof o=="number"?A(o):a`${pe(o.value)} <small>${Ve(o)}</small>`}return a`
    <div class="playtest-figures">
      ${t.filter(([,o])=>e.some(s=>s[o]!==null)).map(([o,s])=>a`
            <div>
              <h3>${o}</h3>
              <dl>
                ${e.map(r=>a`<div><dt>${r.label}</dt><dd>${n(r[s])}</dd></div>`)}
              </dl>
            </div>`)}
    </div>`}function wt({game:e,report:t,of:{preset:n,players:o},earlier:s}){let{verdict:r,changes:l}=t.translations[oe]??t,{findings:c,note:p}=r,u=e.presets.find(({name:f})=>f===n)?.title??n,m=[{...t.preset,kind:"preset",label:u}];t.variant&&m.unshift({...t.variant,kind:"variant",label:i("My variant")});let d=t.progress===1&&c.some(({answer:f})=>f==="too_early");return a`
    ${s&&a`<p class="notice playtest-earlier"><${C} name="warning" />
        ${i("These results are for the earlier rules, without your latest changes.")}
      </p>`}
    <section class="panel stack">
      <h2>${i("Verdict")}</h2>
      <p class="muted">${M("From {count} game for {players}.","From {count} games for {players}.",t.games,{players:M("{count} player","{count} players",o)})}</p>
      <dl class="stack">${c.map(f=>a`<${_n} key=${f.topic} finding=${f} />`)}</dl>
      ${t.variant&&a`<${Fn} changes=${l} preset=${u} />`}
      ${d&&a`<p class="muted">${i("The test reached its limit first. “meez simulate” can play more games.")}</p>`}
      <p class="muted">${p}</p>
    </section>
    ${t.preset.places.length>1&&a`<${vt} columns=${m} />`}
    <section class="panel stack">
      <h2>${i("The figures")}</h2>
      <${Nn} columns=${m} />
    </section>`}function In(e){let t=te(`playtest:${e}`,null);return t?.build===De.build?t:null}function Ct(e){let[t,n]=v({status:"idle"}),[o,s]=v(()=>In(e)),r=T(null);function l(p,u){r.current?.abort(),r.current=null,n(m=>({...m,status:p,error:u}))}async function c(p){if(r.current)return;let u=new AbortController;r.current=u,n({status:"running",games:0,progress:0});function m(d){if(r.current!==u||(n({status:"running",games:d.games,progress:d.progress}),!d.games))return;let f={report:d,of:p,build:De.build};s(f),ne(`playtest:${e}`,f)}try{if((await U(`games/${e}/playtest`,{body:p,onLine:m,stopper:u}))?.progress!==1)throw new se(Te(),0);r.current===u&&l("done")}catch(d){r.current===u&&l("failed",ct(d))}}return I(()=>()=>r.current?.abort(),[]),{run:t,result:o,start:c,stop:()=>l("stopped")}}function Ln({status:e,games:t=0}){return e==="running"?i("The bots are playing."):e==="done"?M("Done: {count} game.","Done: {count} games.",t):e==="idle"||e==="failed"&&!t?"":M("Stopped after {count} game.","Stopped after {count} games.",t)}function St({game:e,variant:t,ready:n,enabled:o}){let{run:s,result:r,start:l,stop:c}=Ct(e.name),p=T(null),u=s.status==="running"&&!!s.games;if(I(()=>{let f=document.querySelector(".playtest-answer"),$=f&&f.getBoundingClientRect().bottom>innerHeight*.75;u&&$&&p.current?.scrollIntoView()},[u]),!o)return a`<p class="notice"><${C} name="info" />
      ${i("Tests with bots are turned off on this server. You can download your rules and test them with “meez simulate”.")}
    </p>`;let m=s.status==="running",d=m?c:()=>n&&l(t);return a`
    <div class="playtest stack">
      <section class="panel stack">
        <p>${i("Bots play these rules many times. If you have changed anything, they play the original rules too, with the same luck.")}</p>
        <button type="button" ref=${p} class=${m?"button large":"button large primary"}
          data-action=${m?"stop":"test"} aria-disabled=${!(m||n)} onClick=${d}>
          <${C} name=${m?"pause":"play"} />${m?i("Stop"):i("Test with bots")}
        </button>
        ${!(m||n)&&a`<p class="muted">${i("A test can start once the rules are checked and have no faults.")}</p>`}
        ${m&&a`<progress value=${s.progress} aria-hidden="true" />`}
        <p class="playtest-status muted">
          <span role="status">${Ln(s)}</span>
          ${m&&a`<span>${M("{count} game so far","{count} games so far",s.games??0)}</span>`}
        </p>
        <${q} text=${s.error} />
      </section>
      ${r&&a`<${wt} game=${e} report=${r.report} of=${r.of}
          earlier=${!_(r.of,t)} />`}
    </div>`}function xt({tables:e,cards:t},[n,...o]){let s=e.find(p=>p.key===n),r=s.kind==="cards"?w(t,[o.shift()??""])?.title:null,c=[...s.fields,...s.name_fields??[]].find(p=>p.key===o.at(-1));return r&&c?i("{card} – {figure}",{card:r,figure:c.label}):r??c?.label??s.label}var Ke=({checked:e,onSeek:t})=>e.faults.map(({places:n,text:o})=>a`
      <div class="notice bad fault">
        <${C} name="warning" />
        <div class="grow">
          <p>${o}</p>
          <div class="row wrap">
            ${n.map(s=>a`<button type="button" class="button" onClick=${()=>t(s)}>${xt(e,s)}</button>`)}
          </div>
        </div>
      </div>`);function Tt({editing:{checked:e,change:t,trouble:n},way:o,onSeek:s}){let[r,l]=v(null),c=T(null);function p(u){let d=e.tables.find(({key:f})=>f===u.place[0])?.kind==="cards"&&u.place.length===2;c.current?.focus({preventScroll:!0}),d&&w(e.rules,u.place)?l(u):t(u.undo)}return a`
    <div class="stack" ref=${c} tabindex="-1">
      ${n}
      <${Ke} checked=${e} onSeek=${s} />
      ${!e.changes.length&&!e.faults.length&&a`<p class="muted">${i("Nothing differs from “{way}” yet.",{way:o})}</p>`}
      <ul class="change-list">
        ${e.changes.map(u=>a`
            <li key=${u.place.join(":")} class="row">
              <span class="grow">${u.text}</span>
              <${K} icon="undo" label=${i("Undo: {change}",{change:u.text})} onClick=${()=>p(u)} />
            </li>`)}
      </ul>
    </div>
    ${r&&a`<${Ye} title=${xt(e,r.place)}
        onConfirm=${()=>t(r.undo)} onClose=${()=>l(null)} />`}`}var Ye=({title:e,...t})=>a`
  <${ue} title=${i("Remove {card}?",{card:e})} action=${i("Remove")} ...${t}>
    <p>${i("What you have set on this card is lost.")}</p>
  <//>`;function Pt({game:e,draft:t,file:n}){let[o,s]=v(""),r=`${t.rules?"from=draft":`rules=${t.preset}`}&players=${t.players}`;return a`
    <section class="panel stack">
      <h2>${i("Play it")}</h2>
      <div class="row wrap answers">
        <button type="button" class="button primary large" onClick=${()=>s("friends")}>${i("Play with friends")}</button>
        <button type="button" class="button large" onClick=${()=>s("bots")}>${i("Play with bots")}</button>
      </div>
    </section>
    <section class="panel stack" hidden=${!e.printable&&!e.parts.includes("score_pad")}>
      <h2>${i("With real cards")}</h2>
      <div class="row wrap answers">
        ${e.printable&&a`<a class="button" href=${fe(`print/${e.name}?${r}`)}><${C} name="print" />${i("Print and play")}</a>`}
        ${e.parts.includes("score_pad")&&a`<a class="button" href=${fe(`score/${e.name}?${r}`)}><${C} name="pad" />${i("Score pad")}</a>`}
      </div>
    </section>
    <section class="panel stack">
      <h2>${i("Keep it, or send it to a friend")}</h2>
      <p class="muted">${i("The file holds only your changes. It opens here, in a table's lobby and on the command line.")}</p>
      <pre class="rules-text" dir="ltr" lang="en">${n}</pre>
      <a class="button" download=${`${e.name}-rules.toml`} href=${`data:application/toml;charset=utf-8,${encodeURIComponent(n)}`}>
        <${C} name="download" />${i("Download the rules file")}
      </a>
    </section>
    ${o&&a`<${ht} game=${e} variant=${t} alone=${o==="bots"} onClose=${()=>s("")} />`}`}function Me(e){let t=te(`workshop:${e.name}`,null);return e.presets.some(({name:o})=>o===t?.preset)&&e.players.includes(t?.players??0)?t:null}var Ot=(e,t)=>ne(`workshop:${e.name}`,t);var Bn=150,jn=3e3;function X(e,t){let[n,o]=[T(t),T(void 0)],s=T(void 0);n.current=t;let{value:r,error:l,retry:c}=J(async()=>(o.current&&await new Promise(p=>setTimeout(p,Bn)),t&&n.current===t?U(e,{body:t}):void 0),[t]);return I(()=>{if(l!==Te())return;let p=setTimeout(c,jn);return()=>clearTimeout(p)},[l]),o.current=r??o.current,s.current=r?void 0:l??s.current,{answer:o.current,current:!!r,error:s.current,retry:c}}function me(e,t,n){let[o,s]=v(e),r=T(o);function l(p){r.current=p,s(p)}function c(){let p=t();p&&!_(p,r.current)&&l(p)}return We(window,"storage",c),We(window,"pageshow",c),[o,p=>{l(p(r.current)),n(r.current)}]}async function Ae(e,t){let{game:n,...o}=await U(`tables/${encodeURIComponent(t)}/variant`);if(n!==e.name)throw new se(i("That table now plays another game."),409);return o}function Un(e,t){let n=new URLSearchParams(location.search);return t!=="preset"?!1:n.get("from")==="draft"?i("This browser has no variant, so these are ready-made rules."):n.has("rules")&&!mt(e,n.get("rules"))&&i("The address names a way to play that this game lacks. Choose one.")}function _e(e,t={}){let[n]=v(()=>new URLSearchParams(location.search)),o=()=>Me(e),[s]=me(o,o,()=>{}),r=n.get("table"),[l,c]=v(()=>({from:{draft:s?.rules,table:r}[n.get("from")??""]?n.get("from")??"":"preset",rules:D(e).rules,players:n.has("players")?D(e).players:null})),p=x=>N=>{B({[x]:N}),c(Y=>({...Y,[x]:N}))},{from:u,rules:m}=l,d=[{value:"preset",label:i("Ready-made")},...s?.rules||u==="draft"?[{value:"draft",label:i("My variant")}]:[],...r?[{value:"table",label:i("The table's")}]:[]],f=J(()=>r?Ae(e,r):null,[]),$={draft:s,table:f.value}[u],h=t.players??l.players??$?.players??D(e).players,y=z(()=>u==="preset"?{preset:m,players:h}:$?{...$,players:h}:void 0,[u,m,$,h]),g=X(`games/${e.name}/draft`,u==="draft"?y:void 0),b=u==="draft"&&g.current?g.answer.faults[0]:void 0,k=u==="draft"?!g.current&&g:!y&&f,O=Un(e,u),{family:R}=t,E=(x,N)=>R&&N!==e?Pe(R.page,N,x,h):p("rules")(x),W=a`
    ${d.length>1&&a`<${ae} label=${i("Rules")} value=${u} choices=${d} onChange=${p("from")} />`}
    ${O&&a`<p class="notice"><${C} name="info" />${O}</p>`}
    ${!t.players&&a`<${le} label=${i("Players")} value=${h} onChange=${p("players")}
        choices=${e.players.map(x=>({value:x,label:A(x)}))} />`}
    ${u==="preset"&&a`<${Ee} game=${e} value=${m} players=${h} compact family=${R?.part} onChange=${E} />`}
    ${b&&a`<${q} text=${i("Your variant has a fault to mend first: {fault}",{fault:b.text})} />`}
    ${u==="draft"&&a`<p><a class="button quiet" href=${fe(`workshop/${e.name}`)}><${C} name="pencil" />${i("Edit my variant")}</a></p>`}
    ${k&&a`<${L} error=${k.error} retry=${k.retry} />`}`;return{variant:k||b?void 0:y,controls:W}}var Rt={from:null,table:null,rules:null,players:null};function Dn(e){let t=new URLSearchParams(location.search),n=t.get("table");if(n)return Ae(e,n);let{rules:o,players:s}=D(e);return t.has("rules")?Promise.resolve({preset:o,players:s}):null}function Et({game:e,draft:t,open:n,replace:o,onClose:s}){let[r,l]=v(""),[c,p]=v(null);function u(b){o(b),B(Rt),s()}function m(){B(Rt),p(null)}let{submit:d,error:f}=ut(async b=>{let k=await b;t.rules&&!_(t.rules,k.rules)?p(k):u(k)});I(()=>{let b=Dn(e);b&&d(b)},[]);let{players:$}=t,h=b=>U(`games/${e.name}/rules-file`,{body:b}).then(k=>({...k,players:$})),y=(b,k)=>k===e?l(b):Pe("workshop",k,b,$),g=ft().filter(b=>b.game===e.name);return a`
    ${!n&&a`<${q} text=${f} />`}
    ${n&&a`
      <${ie} title=${i("Start from…")} onClose=${s}>
        <div class="stack">
          <${Ee} game=${e} value=${r||t.preset} players=${$} compact family="board" onChange=${y} />
          <button type="button" class="button primary" onClick=${()=>d({preset:r||t.preset,players:$})}>
            ${i("Start from this way to play")}
          </button>
          <${dt} label=${i("Open a rules file")} accept=".toml,.txt"
            onFile=${b=>d(h(b))} />
          <${q} text=${f} />
          ${g.length>0&&a`<h3>${i("The rules of one of your tables")}</h3>`}
          ${g.map(({id:b,names:k,at:O})=>a`
              <button type="button" class="button table-choice" onClick=${()=>d(Ae(e,b))}>
                <span>${Se(k.filter(Boolean))}</span> <small>${new Date(O).toLocaleString(oe,{dateStyle:"medium",timeStyle:"short"})}</small>
              </button>`)}
        </div>
      <//>`}
    ${c&&a`
      <${ue} title=${i("Replace your draft?")} action=${i("Replace it")}
        onConfirm=${()=>u(c)} onClose=${m}>
        <p>${i("This browser keeps one draft of each game. To keep yours, download it first.")}</p>
      <//>`}`}var Wn=({board:e,card:t,rules:n,names:o})=>e?.cardPicture(t,n,o);function Z(e){let[t,n]=lt();return I(()=>{t&&n()},[e.rules]),a`<span class="card-picture" inert>${!t&&a`<${Wn} ...${e} />`}</span>`}var zn=20,Fe=e=>typeof e=="number"?A(e):`${e??""}`,At=e=>Number.isNaN(ze(e))?e:ze(e);function Ge({text:e,onText:t,...n}){let[o,s]=v(null);function r({currentTarget:{value:l}}){s(l),t(l)}return a`<input type="text" autocomplete="off" value=${o??e} ...${n}
    onInput=${r} onBlur=${()=>s(null)} />`}function qn({field:{label:e,least:t,most:n,optional:o,left_out:s},value:r,onChange:l,input:c}){let p=o&&s===null,[u,m]=v(0);function d($){m(u+1);let h=typeof r=="number"?r+$:t-($<0?1:0);l(p&&h<t?null:Math.max(t,Math.min(h,n)))}let f=$=>l(o&&!$.trim()?null:At($));return a`
    <div class="stepper">
      <${K} icon="minus" label=${i("Less: {setting}",{setting:e})}
        aria-disabled=${r===(p?null:t)} onClick=${()=>d(-1)} />
      <${Ge} key=${u} inputmode="numeric" maxlength="9" text=${Fe(r)} onText=${f}
        placeholder=${p?"–":void 0} ...${Oe} ...${c} />
      <${K} icon="plus" label=${i("More: {setting}",{setting:e})}
        aria-disabled=${r===n} onClick=${()=>d(1)} />
    </div>`}function Mt({field:{choices:e,optional:t},value:n,onChange:o,input:s}){let r=e.some(l=>l.value===n);return a`
    <select value=${r?n:""} ...${s}
      onChange=${l=>o(l.currentTarget.value||null)}>
      ${(!r||t)&&a`<option value="" disabled=${!t}>–</option>`}
      ${e.map(l=>a`<option value=${l.value} disabled=${l.gone}>${l.label}</option>`)}
    </select>`}var Hn=({field:e,value:t,onChange:n,input:o})=>a`
  <${Ge} dir="auto" maxlength="200" text=${Fe(t)} ...${o}
    onText=${s=>n(e.optional&&!s.trim()?null:s)} />`;function Vn({kind:e,choices:t,least:n,most:o}){return e!=="number"?t:o-n>=zn?void 0:Array.from({length:o-n+1},(r,l)=>n+l).map(r=>({value:r,label:A(r)}))}function Kn({field:e,value:t,onChange:n,input:o}){let s=Array.isArray(t)?t:[t].filter(Boolean),r=Vn(e.item),l=T(null);if(!r){let u=e.item.kind==="number"?At:String,m=d=>n((d.match(/[^\s,،]+/g)??[]).map(f=>u(f)));return a`<${Ge} dir="auto" text=${s.map(Fe).join(" ")} onText=${m} ...${o} />`}let c=r.filter(({gone:u})=>!u);function p(){let u=c[l.current?.selectedIndex??-1],m=u?[...s,u.value]:s;n(e.item.kind==="number"?m.sort((d,f)=>Number(d)-Number(f)):m)}return a`
    <div class="row wrap list-items">
      ${s.map((u,m)=>{let{label:d=Fe(u),gone:f=!1}=r.find(h=>h.value===u)??{gone:!0},$=`${u} ${s.slice(0,m).filter(h=>h===u).length}`;return a`
          <button type="button" key=${$} class=${P("pill",f&&"gone")} aria-label=${i("Take out {item}",{item:d})}
            onClick=${()=>n(s.filter((h,y)=>y!==m))}>
            <bdi>${d}</bdi><${C} name="close" />
          </button>`})}
      <span class="row adder">
        <select ref=${l} ...${o}>${c.map(u=>a`<option>${u.label}</option>`)}</select>
        <${K} icon="plus" label=${i("Add to {list}",{list:e.label})} onClick=${p} />
      </span>
    </div>`}var _t={number:qn,choice:Mt,picture:Mt,text:Hn,list:Kn};var Je=({checked:e},t)=>e.faults.filter(({places:n})=>n.some(o=>_(o,t))),Ne=({editing:e,place:t})=>a`
  <div id=${`${j(t)}:fault`} class="figure-faults" aria-live="polite">
    ${Je(e,t).map(({text:n})=>a`<p class="notice bad"><${C} name="warning" />${n}</p>`)}
  </div>`;function Yn({editing:{checked:e,change:t},field:n,place:o}){let s=e.changes.find(l=>_(l.place,o))?.undo;function r({currentTarget:l}){l.parentElement?.focus({preventScroll:!0}),s&&t(s)}return a`<${K} icon="undo" label=${i("Undo: {change}",{change:n.label})}
    class=${P("icon-button undo",!s&&"unseen")} onClick=${r} />`}function Gn({kind:e,least:t,most:n,optional:o,left_out:s}){return e!=="number"?null:o&&s===null?i("{least} to {most}, or none",{least:t,most:n}):i("{least} to {most}",{least:t,most:n})}function be({editing:e,field:t,place:n,attributes:o,...s}){let{rules:r,checked:l,change:c}=e;function p(y){let g=w(l.usual,n);c([[n,_(y,g??t.left_out)?g:y]])}let{value:u=w(r,n)??t.left_out,onChange:m=p}=s,d=j(n),f=Je(e,n).length>0,$={id:d,"aria-invalid":f,"aria-describedby":`${d}:fault`,...o},h=l.changes.some(y=>_(y.place,n));return a`
    <div class=${P("figure",t.kind,h&&"is-changed")} tabindex="-1">
      <label for=${d}>${t.label} <small>${Gn(t)}</small></label>
      <${Yn} editing=${e} field=${t} place=${n} />
      <${_t[t.kind]} field=${t} value=${u} onChange=${m} input=${$} />
      <${Ne} editing=${e} place=${n} />
    </div>`}var Jn=({kind:e,least:t,most:n,choices:o},s)=>e==="number"?Number.isInteger(s)&&t<=s&&s<=n:o?.some(r=>r.value===s);function Qn({editing:e,field:t,place:n,list:o}){let{rules:s,checked:r,players:l,change:c}=e,p=[n[0],o.key],u=w(s,p),m=w(s,n)===void 0&&u?.length>0,d=o.counts.map((g,b)=>Array.isArray(u)?u[b]??"":""),f=T(w(r.usual,p));m&&(f.current=d);function $(g){let b=w(r.usual,n),k=w(s,n)??b??d[o.counts.indexOf(l)],O=f.current.length?f.current:o.counts.map(()=>k);c([[n,g?null:k],[p,g?O:[]]])}function h(g,b){let k=M("{count} player","{count} players",g),O=W=>c([[p,d.map((x,N)=>N===b?W:x)]]),R=[...p,`${g}`],E=Jn(o.item,d[b])?[]:Je(e,p).map(({text:W})=>({text:W,places:[R]}));return a`<${be} editing=${{...e,checked:{...r,faults:E}}} place=${R} value=${d[b]}
      field=${{...o.item,label:k,optional:!1}} onChange=${O} />`}let y=i("{setting}: by the number of players",{setting:t.label});return a`
    <div role="group" aria-label=${t.label} id=${j(p)} tabindex="-1">
      <${Re} label=${y} value=${m} onChange=${$} />
      ${m?o.counts.map(h):a`<${be} editing=${e} field=${{...t,optional:!1}} place=${n} />`}
    </div>`}var ge=({editing:e,fields:t,place:n})=>t.map(o=>{let s={key:o.key,editing:e,place:[...n,o.key]},r=t.find(l=>l.of===o.key);return o.kind==="by_players"?null:r?a`<${Qn} ...${s} field=${o} list=${r} />`:o.kind!=="table"?a`<${be} ...${s} field=${o} />`:a`
      <fieldset class="field">
        <legend>${o.label}</legend>
        <${ge} ...${s} fields=${o.fields} />
      </fieldset>`});var Ft=34,Nt=/ \([0-9۰-۹]+\)$/,Ie=e=>Nt.test(`${e}`),Qe=({rules:e,checked:{tables:t,usual:n}})=>t.filter(({kind:o})=>o==="cards").flatMap(({key:o})=>[e,n].flatMap(s=>Object.entries(s[o]??{}))),It=(e,t)=>Qe(e).some(([n])=>n===t);function Lt(e,t){let n=e;for(;t(n);)n++;return n}var Bt=(e,t,n)=>`${t}_${Lt(n,o=>It(e,`${t}_${o}`))}`;function jt(e,t,n){let o=l=>Object.entries(t).map(([c,p])=>{let u=[...p.replace(Nt,"")].slice(0,Ft).join("");return[c,`${u} (${l.toLocaleString(c)})`]}),s=Qe(e).flatMap(([,l])=>Object.values(l.name??{})),r=Lt(n,l=>o(l).some(([,c])=>s.includes(c)));return Object.fromEntries(o(r))}function Ut(e,t){let n=Object.values(e.checked.rules[t.key]??{})[0]??t.blank,{name:o,...s}=n;for(let{key:r,choices:l}of t.fields.filter(({kind:c})=>c==="picture")){let c=Qe(e).map(([p,u])=>u[r]??p);s[r]=l.find(({value:p})=>!c.includes(p))?.value,s[r]||delete s[r]}return t.name_fields.length&&(s.name=jt(e,e.checked.new_name,1)),[Bt(e,"card",1),s]}function Dt(e,t,n){let o={...w(e.rules,[t.key,n])};for(let{key:l,kind:c,choices:p}of t.fields)c==="picture"&&p.some(({value:u})=>u===n)&&(o[l]??=n);let{en:s=n,fa:r=s}={...w(e.checked.cards,[n])?.name,...o.name};return t.name_fields.length&&(o.name=jt(e,{en:s,fa:r},2)),[Bt(e,n.replace(/_\d+$/,"").slice(0,Ft),2),o]}function Wt(e,t){let n=`${t?.name?.en??""}`.trim().toLowerCase().replace(/\s+/g,"_");return/^[a-z][a-z0-9_]{0,39}$/.test(n)&&!It(e,n)?n:null}function Xn({editing:{rules:e,checked:t,board:n,change:o},field:s,place:r}){let l=it(),c=r[1],p=w(e,r)??c,u=z(()=>s.choices.map(({value:m})=>Q(t.rules,r,m)),[t]);return a`
    <details class="more">
      <summary id=${j(r)}><${C} name="pencil" />${s.label}</summary>
      <div class="card-grid" role="radiogroup" aria-label=${s.label}>
        ${s.choices.map(({value:m,label:d},f)=>a`
            <label class="picture-choice">
              <input type="radio" name=${l} aria-label=${d} checked=${m===p}
                onChange=${()=>o([[r,m===c?null:m]])} />
              <${Z} board=${n} card=${c} rules=${u[f]}
                names=${{...t.card_names,[c]:d}} />
            </label>`)}
      </div>
    </details>`}function Zn({editing:e,table:t,place:n}){let o=w(e.checked.cards,[n[1]]),s=w(e.rules,[...n,"name"])??{},r=l=>c=>{let p=l==="plural"||!c||Ie(c)?[]:["en","fa"].filter(u=>Ie(s[u]));e.change([...p.map(u=>[[...n,"name",u],null]),[[...n,"name",l],c]])};return a`
    ${t.name_fields.map(l=>a`
        <${be} key=${l.key} editing=${e} field=${{...l,optional:!0}}
          place=${[...n,"name",l.key]} onChange=${r(l.key)}
          attributes=${{placeholder:o?.name[l.key]||o?.name.en,lang:l.key==="fa"?"fa":"en",...Ie(s[l.key])&&Oe}} />`)}
    ${o?.warning&&a`<p class="notice" role="status"><${C} name="warning" />${o.warning}</p>`}`}function zt({editing:e,table:t,card:n,onCopy:o,onClose:s}){let{rules:r,checked:l,board:c,change:p,trouble:u}=e,[m,d]=v(!1),f=[t.key,n],$=w(l.cards,[n]),h=$?.title??t.label,y=()=>p([[f,null]]),g=!_(w(r,f),w(l.usual,f)),b=!w(l.usual,f),k=a`<${Zn} editing=${e} table=${t} place=${f} />`,O=t.fields.filter(({kind:R})=>R==="picture");return a`
    <${ie} title=${h} onClose=${s} tall>
      <div class=${P("card-note card-preview",$?.note&&"noted")}>
        <${Z} board=${c} card=${n} rules=${l.rules} names=${l.card_names} />
        ${u?a`<div class="grow">${u}</div>`:a`<p class="grow">${$?.note}</p>`}
      </div>
      <${Ne} editing=${e} place=${f} />
      ${b&&k}
      <${ge} editing=${e} place=${f} fields=${t.fields.filter(R=>!O.includes(R))} />
      ${!b&&k}
      ${O.map(R=>a`
          <${Xn} editing=${e} field=${R} place=${[...f,R.key]} />
          <${Ne} editing=${e} place=${[...f,R.key]} />`)}
      <div class="sheet-foot row wrap answers">
        <button type="button" class="button" onClick=${g?()=>d(!0):y}>${i("Remove")}</button>
        <button type="button" class="button" onClick=${o}>${i("Make a copy")}</button>
        <button type="button" class="button primary" onClick=${s}>${i("Done")}</button>
      </div>
    <//>
    ${m&&a`<${Ye} title=${h} onConfirm=${y} onClose=${()=>d(!1)} />`}`}function Vt({checked:{faults:e,changes:t},place:n}){return e.some(({places:s})=>s.some(r=>He(r,n)))?a`<span class="chip bad">${i("Fault")}</span>`:t.some(s=>He(s.place,n))&&a`<span class="chip is-changed">${i("Changed")}</span>`}var qt=(e,t)=>w(e.cards,[t])?.title??"…",eo=({editing:{rules:e,checked:t,board:n},table:o,onOpen:s,onAdd:r})=>a`
  <div class="card-grid">
    ${Object.keys(e[o.key]??{}).map(l=>a`
        <button type="button" key=${l} id=${j([o.key,l])} class="card-tile" data-card=${l}
          aria-haspopup="dialog" onClick=${()=>s(l)}>
          <${Z} board=${n} card=${l} rules=${t.rules} names=${t.card_names} />
          <bdi class="tile-name" aria-hidden="true">${qt(t,l)}</bdi>
          <span class="sr-only">${qt(t,l)}</span>
          <${Vt} checked=${t} place=${[o.key,l]} />
        </button>`)}
    <button type="button" class="card-tile add" onClick=${r}><${C} name="plus" />${i("Add a card")}</button>
  </div>`,Ht=e=>requestAnimationFrame(()=>document.getElementById(j(e))?.focus({preventScroll:!0}));function to(e){let t=[e,e.slice(0,1)].map(s=>document.getElementById(j(s))),n=t[0]?.querySelector("[aria-invalid=true]")??t.find(Boolean),o=n?.closest("details");o&&(o.open=!0),n instanceof HTMLElement&&n.focus(),n?.scrollIntoView({block:"center"})}function Kt({editing:e,sought:t}){let{rules:n,checked:o,change:s}=e,[r,l]=v(null),c=r&&w(n,[r.table.key,r.card])?r:null;G(()=>{if(!t)return;let[$,h]=t.place,y=o.tables.find(g=>g.key===$&&g.kind==="cards");y&&l({table:y,card:h}),requestAnimationFrame(()=>to(t.place))},[t]),G(()=>{!r||c||(Ht([r.table.key]),l(null))});function p($,[h,y]){let g=s([[[$.key,h],y]]);return g&&l({table:$,card:h,isNew:!0}),g}function u({table:$,card:h,isNew:y}){let g=w(n,[$.key,h]),b=y&&Wt(e,g);return b&&s([[[$.key,h],null],[[$.key,b],g]]),b||h}function m($){Ht([$.table.key,u($)]),l(null)}function d($){p($.table,Dt(e,$.table,$.card))&&u($)}let f=o.tables.some(({kind:$})=>$==="cards");return a`
    ${o.tables.map($=>a`
        <details key=${$.key} class="panel more" open=${$.kind==="cards"||!f}>
          <summary id=${j([$.key])}>
            <h2>${$.label}</h2>
            <${Vt} checked=${o} place=${[$.key]} />
          </summary>
          ${$.kind==="cards"?a`<${eo} editing=${e} table=${$} onAdd=${()=>p($,Ut(e,$))}
                  onOpen=${h=>l({table:$,card:h})} />`:a`<${ge} editing=${e} fields=${$.fields} place=${[$.key]} />`}
        </details>`)}
    ${c&&a`<${zt} key=${c.card} editing=${e} card=${c.card}
        table=${o.tables.find(({key:$})=>$===c.table.key)}
        onCopy=${()=>d(c)} onClose=${()=>m(c)} />`}`}function no(e,{tables:t,usual:n}){let o={...e};for(let{key:s}of t.filter(({kind:r,key:l})=>r==="cards"&&e[l])){let r=Object.keys(n[s]??{}).filter(l=>Object.hasOwn(e[s],l));o[s]={...Object.fromEntries(r.map(l=>[l,null])),...e[s]}}return o}function Yt(e){function t(){let{rules:m,players:d}=D(e);return{preset:m,players:d}}let n=()=>Me(e),[o,s]=me(()=>n()??t(),n,m=>Ot(e,m)),{answer:r,...l}=X(`games/${e.name}/draft`,o),c=r?.preset===o.preset?r:void 0;function p(m){if(!c)return!1;let d;return s(f=>{let{preset:$,players:h,rules:y=c.usual}=f,g=m.reduce((k,O)=>Q(k,...O),y);if(d=c.tables.find(({key:k,most:O})=>Object.keys(g[k]??{}).length>O),d)return f;let b=no(g,c);return _(b,c.usual)?{preset:$,players:h}:{preset:$,players:h,rules:b}}),d&&xe(i("There is room for {most} kinds of card here.",{most:d.most})),!d}return{draft:o,checked:c,replace:m=>s(()=>m),change:p,...l}}var Gt=()=>[{value:"edit",label:i("Edit")},{value:"test",label:i("Test")},{value:"share",label:i("Play and share")}];function oo(){let e=new URLSearchParams(location.search).get("tab");return Gt().find(({value:t})=>t===e)?.value??"edit"}function so({faults:e,changes:t}){return e.length?M("{count} fault to mend","{count} faults to mend",e.length):t.length?M("{count} change","{count} changes",t.length):i("No changes")}function Jt({game:e,playtests:t}){let{draft:n,checked:o,current:s,error:r,retry:l,replace:c,change:p}=Yt(e),u=re(e.name).value,[m,d]=v(oo),[f,$]=v(""),[h,y]=v(null);function g(x){B({tab:x==="edit"?null:x}),d(x)}function b(x){$(""),g("edit"),y({place:x})}let{preset:k,players:O}=n,R=e.presets.find(({name:x})=>x===k)?.title??k,E=o&&{rules:n.rules??o.usual,players:O,checked:o,board:u,change:p,trouble:r&&a`<${L} error=${r} retry=${l} />`},W=s&&!o?.faults.length;return a`
    <${ce} title=${i("Workshop: {game}",{game:e.title})} kind="reading workshop">
      <section class="lobby-banner">
        <img src=${V(e.name)} alt="" />
        <div>
          <h1>${i("Workshop: {game}",{game:e.title})}</h1>
          <p class="badges"><span class="chip">${i("Based on “{way}”",{way:R})}</span></p>
          <button type="button" class="button quiet" onClick=${()=>$("start")}>
            <${C} name="again" />${i("Start from…")}
          </button>
        </div>
      </section>
      <${Et} game=${e} draft=${n} open=${f==="start"} replace=${c} onClose=${()=>$("")} />
      <div class="panel workshop-head">
        <${ae} bare label=${i("Workshop")} value=${m} choices=${Gt()} onChange=${g} />
        <${le} label=${i("Players")} value=${O} onChange=${x=>c({...n,players:x})}
          choices=${e.players.map(x=>({value:x,label:A(x)}))} />
      </div>
      ${!E&&a`<${L} error=${r} retry=${l} />`}
      ${E&&a`<div class="column" hidden=${m!=="edit"}><${Kt} editing=${E} sought=${h} /></div>`}
      ${o&&m!=="edit"&&a`<${Ke} checked=${o} onSeek=${b} />`}
      <div class="column" hidden=${m!=="test"||!o}>
        <${St} game=${e} variant=${n} ready=${W} enabled=${t} />
      </div>
      ${m==="share"&&o?.file&&a`
        ${o.notes.map(x=>a`<p class="notice"><${C} name="info" />${x}</p>`)}
        ${s?a`<${Pt} game=${e} draft=${n} file=${o.file} />`:!r&&a`<${L} />`}`}
      ${E&&a`
        <div class="dock stack">
          ${E.trouble}
          <button type="button" class=${P("button standing",E.checked.faults.length&&"faulty")}
            aria-haspopup="dialog" data-current=${s} onClick=${()=>$("changes")}>
            <${C} name=${E.checked.faults.length?"warning":"log"} />
            <span aria-live="polite">${r?i("Not checked yet"):so(E.checked)}</span>
          </button>
        </div>
        ${f==="changes"&&a`
          <${ie} title=${i("Changes from “{way}”",{way:R})} onClose=${()=>$("")}>
            <${Tt} editing=${E} way=${R} onSeek=${b} />
          <//>`}`}
    <//>`}function Qt({Illustration:e,cardPicture:t},{rules:n,card_names:o}){return({card:s,picture:r})=>{if(e&&(s||r))return a`
        <span class="print-picture">
          <${e} card=${s} picture=${r} rules=${n} names=${o} />
        </span>`;let l=s&&t(s,n,o);return l&&a`<span class="print-specimen">${l}</span>`}}function H(e,t){let n=t?.seat??null;return{"--colour":t?.colour??(n===null?e.colour:bt(n))}}var $e=(e,t,n,o=2)=>({fontSize:`${t*Math.min(1,n/e.length)**(1/o)}mm`});var Xe=12,ro=3,ao=4,Ze=e=>e.replace(/^./,t=>t.toUpperCase()),Xt=e=>[Math.cos,Math.sin].map(t=>(99*t(e*2*Math.PI)).toFixed(1)).join(" "),lo=Array.from({length:Xe},(e,t)=>`M0 0L${Xt((t-.25)/Xe)}L${Xt((t+.25)/Xe)}z`).join(""),io=()=>a`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${lo} />
  </svg>`,Zt=({figures:e,kind:t,draw:n})=>e.length>0&&a`<div class=${P("print-figures",t,e.length>ro&&"many")}>
    ${e.map(({label:o,value:s,picture:r})=>a`
        <span class="print-figure">
          <small>${o}</small>${n({picture:r})}
          <b class=${P(s.length>ao&&"words")}>${s}</b>
        </span>`)}
  </div>`;function en({piece:e,pile:t,draw:n}){let{text:o,corner:s,seat:r}=e,l=Ze(e.name),c=e.figures.length+e.cost.length>0?130:260,p=r===null?null:i("Player {number}",{number:r+1});return a`
    <div class="print-card" style=${H(t,e)}>
      <div class="print-scene">
        <${io} />
        ${n(e)||a`<b class="print-initial">${[...l][0]}</b>`}
        ${s&&a`<span class="print-corner">
            <b style=${$e(s.value,8.5,2.6,1)}>${s.value}</b><small>${s.label}</small>
          </span>`}
        ${s?.picture&&a`<span class="print-sign">${n(s)}</span>`}
      </div>
      <bdi class="print-name" style=${$e(l,5.4,14)}>${l}</bdi>
      <div class="print-effects">
        <${Zt} figures=${e.figures} kind="gains" draw=${n} />
        ${o&&a`<p style=${$e(o,3.1,c)}>${o}</p>`}
        <${Zt} figures=${e.cost} kind="cost" draw=${n} />
      </div>
      <small class="print-label">${e.label??p??t.title}</small>
    </div>`}var Le=({pile:e,draw:t})=>a`
  <div class=${P("print-back",e.shape!=="card"&&"plain")} style=${H(e)}>
    <div>
      ${e.picture&&a`<span class="print-emblem">${t(e)}</span>`}
      <b>${e.title}</b>
    </div>
  </div>`;var co=3.5,uo=1.2,ye=e=>e.reduce((t,{copies:n})=>t+n,0),tn=e=>e.reduce((t,{size:n,cutouts:o})=>t+Math.ceil(ye(o)/(n.columns*n.rows)),0);function po({size:{width:e,height:t,columns:n,rows:o},count:s}){let r=c=>c?co:uo,l=new Set;for(let c=0;c<s;c++)for(let p of[0,1,2,3]){let u=c%n+p%2,m=Math.floor(c/n)+Math.floor(p/2),[d,f]=[u*e,m*t];l.add(`M${d-r(u===0)} ${f}H${d+r(u===n)}`),l.add(`M${d} ${f-r(m===0)}V${f+r(m===o)}`)}return a`
    <svg class="print-marks">
      <path transform="scale(${96/25.4})" d=${[...l].join("")} />
    </svg>`}function et({size:e,cutouts:t,side:n}){let{width:o,height:s,columns:r,rows:l}=e;function c(p){let m=`translate(${(n==="front"?p%r:r-1-p%r)*o}mm, ${Math.floor(p/r)*s}mm)`;return{width:`${o}mm`,height:`${s}mm`,transform:m}}return a`
    <div class="print-grid" style=${{width:`${r*o}mm`,height:`${l*s}mm`}}>
      ${t.map((p,u)=>a`<div class="print-cutout" style=${c(u)}>${p[n]}</div>`)}
      ${n==="front"&&a`<${po} size=${e} count=${t.length} />`}
    </div>`}function nn(e,t){let n=[];for(let{size:o,cutouts:s}of e){let r=s.flatMap(l=>Array(l.copies).fill(l));for(;r.length>0;){let l=r.splice(0,o.columns*o.rows);for(let c of t?["front","back"]:["front"])n.push(a`<${et} size=${o} cutouts=${l} side=${c} />`)}}return n}var mo=20,on=({piece:e,pile:t,draw:n})=>a`
  <div class="print-board" style=${H(t,e)}>
    <header>${n({picture:e.picture??t.picture})}<b>${e.name}</b>${e.text}</header>
    <div class="print-areas">
      ${e.areas.map(o=>a`
          <div style=${{gridColumn:`span ${o.width}`}}>
            ${n(o)}<b>${o.name}</b>${o.text}
          </div>`)}
    </div>
  </div>`;function sn({track:e,draw:t}){let{title:n,text:o,spaces:s,goal:r}=e,l=s.length>mo?10:Math.ceil(s.length/Math.ceil(s.length/5));return a`
    <div class="print-track" style=${H(e)}>
      <header>${t(e)}<p><b>${n}</b>${o}</p></header>
      <div class="print-spaces" style=${{gridTemplateColumns:`repeat(${l}, 1fr)`}}>
        ${s.map(c=>a`<b class=${P(l===10&&c%5===0&&"fifth",c===r&&"goal")}>${A(c)}</b>`)}
      </div>
    </div>`}function rn({piece:e,pile:t,draw:n}){let o=n({card:e.card,picture:e.picture??t.picture});return a`
    <div class=${P("print-token",!o&&"marker")} style=${H(t,e)}>
      ${o}
      <bdi style=${$e(e.name,o?6:10,3,1)}>${at(e.name)}</bdi>
    </div>`}var an=({pile:e,draw:t})=>a`
  <div class="print-token reverse" style=${H(e)}>${t(e)}</div>`;var ke={width:63,height:88,columns:3,rows:3},$o={width:21,height:21,columns:9,rows:12},fo={width:189,height:264,columns:1,rows:1},ho={width:189,height:132,columns:1,rows:2},bo=50,go={card:[en,Le],token:[rn,an],board:[on,Le]},tt=(e,t)=>t.cards==="yes"&&t.changed==="yes"&&e.changes.length>0;function yo(e,t){let n=ye(e)%(ke.columns*ke.rows);if(n===0||n>ke.columns||t.length%2===0)return[e,t];let o=e.map(c=>({...c})),s=[];for(let c of[...o].reverse())for(;c.copies>0&&s.length<n;c.copies--)s.unshift(c);let[r,l]=["front","back"].map(c=>a`<${et} size=${{...ke,rows:1}} cutouts=${s} side=${c} />`);return[o,[...t,{front:r,back:l,copies:1}]]}function ln(e,t,n){function o(p,u="copies"){let[m,d]=go[p];return e.piles.filter(f=>f.shape===p).flatMap(f=>f.pieces.map($=>{let h=a`<${m} piece=${$} pile=${f} draw=${n} />`,y=f.two_sided?h:a`<${d} pile=${f} draw=${n} />`;return{front:h,back:y,copies:$[u]}}))}let s=p=>e.tracks.filter(({spaces:u})=>p===u.length>bo).map(u=>({front:a`<${sn} track=${u} draw=${n} />`,back:a`<${Le} pile=${u} draw=${n} />`,copies:1})),r=tt(e,t)?"new_copies":"copies",[l,c]=yo(t.cards==="yes"?o("card",r):[],t.boards==="yes"?s(!1):[]);return[{wanted:t.cards,size:ke,cutouts:l},{wanted:t.boards,size:fo,cutouts:[...o("board"),...s(!0)]},{wanted:t.boards,size:ho,cutouts:c},{wanted:t.tokens,size:$o,cutouts:o("token")}].filter(({wanted:p})=>p==="yes")}var ko=20,vo=/^[+−]?[0-9۰-۹]+$/,wo=10,ee=(e,[t,...n])=>t?[a`<h3>${e}</h3>${t}`,...n]:[],ve=e=>a`<p class="print-item">${e}</p>`;function un({way:e,changes:t,players:n}){let o=t.length>0?i("A variant of {way}",{way:e}):e;return M("{rules}, for {count} player","{rules}, for {count} players",n,{rules:o})}var pn=(e,t)=>M("{name}: {count} card","{name}: {count} cards",t,{name:Ze(e)}),Co=(e,t)=>vo.test(e)?i("{count} worth {name}",{name:e,count:t}):M("{name}: {count} piece","{name}: {count} pieces",t,{name:e});function So({pieces:e,shape:t}){let n=new Map;for(let{name:r,copies:l}of e)n.set(r,(n.get(r)??0)+l);if(!(t==="card"||e.some(({copies:r})=>r>1))||n.size<2||n.size>ko)return null;let s=t==="card"?pn:Co;return[...n].map(([r,l])=>a`<span class="print-kind">${s(r,l)}</span>`)}function xo({swaps:e,way:t}){return e.length===0?ee(i("The cards"),[ve(i("No card differs from {way}, so none is printed.",{way:t}))]):Object.entries({remove:i("Take out of your old set"),replace:i("Replace with the new cards"),add:i("Add to your old set")}).flatMap(([n,o])=>ee(o,e.filter(({action:s})=>s===n).map(({name:s,marks:r,count:l})=>ve(pn(r.length>0?`${s} (${Se(r)})`:s,l)))))}var Be=()=>i("Print on both sides, and flip on the long edge.");function nt({backs:e,ink:t}){if(e==="no")return[];let n=i("Backs that save ink let the faces show through, so use sleeves with a solid back.");return t==="low"?[Be(),n]:[Be()]}var cn=(e,t,...n)=>a`
  <div class="print-counted">
    <b>${A(e)}</b>
    <p>${t}${n.filter(Boolean).map(o=>a`<small>${o}</small>`)}</p>
  </div>`,To=()=>a`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({length:wo},(e,t)=>a`<span>${A(t+1)}</span>`)}
    </div>
    <small>${i("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;function mn(e,t,n){let o=tt(t,n),r=[...t.piles.filter(({shape:u})=>!o||u!=="card").map(u=>cn(ye(u.pieces),u.title,So(u),u.note)),...t.tracks.map(u=>cn(1,u.title))],l=t.piles.length+t.tracks.length>0,c=[...t.bring,...l?[i("Scissors, or a knife and a ruler")]:[]],p=[...nt(n),i("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),(n.ink==="colour"||n.backs==="no")&&i("Use thick paper or sleeves with a solid back, so that no face shows through."),n.backs==="no"&&i("There are no backs. The foot of each card says what it is.")].filter(u=>typeof u=="string");return{head:a`
      <div class="print-cover">
        ${n.ink==="colour"&&a`<img src=${V(e.name)} alt="" />`}
        <div><h2>${e.title}</h2><p>${un(t)}</p></div>
      </div>
      <p class="print-unofficial">
        ${i("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${l&&a`<${To} />`}`,blocks:[...o?xo(t):[],...ee(o?i("Besides the cards"):i("What the game has"),r),...ee(i("What to bring"),c.map(ve)),...ee(i("Making the pieces"),l?p.map(ve):[]),...ee(i("What differs from {way}",{way:t.way}),t.changes.map(ve))]}}var $n=(e,t,n)=>({head:a`<h2>${i("{game}: the rules",{game:e.title})}</h2><p>${un(t)}</p>`,blocks:t.sections.flatMap(({title:o,paragraphs:s,cards:r})=>ee(o,[...s.map(({text:l,ruling:c})=>c?a`<p class="print-ruling"><b>${i("Ruling")}:</b> ${l}</p>`:a`<p>${l}</p>`),...r.map(({key:l,name:c,text:p})=>a`
          <div class="print-note">${n({card:l})}<p><b><bdi>${c}</bdi>:</b> ${p}</p></div>`)]))});var ot={paper:["a4","letter"],ink:["colour","low"],backs:["yes","no"],contents:["yes","no"],rulebook:["yes","no"],cards:["yes","no"],changed:["no","yes"],boards:["yes","no"],tokens:["yes","no"]};function dn(){let[e,t]=v(()=>{let n=new URLSearchParams(location.search),o=Object.entries(ot).map(([s,r])=>[s,r.find(l=>l===n.get(s)?.trim().toLowerCase())??r[0]]);return Object.fromEntries(o)});return[e,(n,o)=>{B({[n]:o===ot[n][0]?null:o}),t(s=>({...s,[n]:o}))}]}function fn({choices:e,choose:t,set:n}){let o=(c,p,u)=>a`
    <${ae} label=${p} value=${e[c]}
      choices=${ot[c].map((m,d)=>({value:m,label:u[d]}))}
      onChange=${m=>t(c,m)} />`,s=(c,p)=>a`
    <${Re} key=${c} label=${p} value=${e[c]==="yes"}
      onChange=${u=>t(c,u?"yes":"no")} />`,r=c=>n?.piles.some(p=>p.shape===c),l=e.cards==="yes"&&!!n?.changes.length;return a`
    ${o("paper",i("Paper"),[i("A4"),i("Letter")])}
    ${o("ink",i("Ink"),[i("Full colour"),i("Save ink")])}
    <div>
      ${s("backs",i("Double-sided, with backs"))}
      ${s("contents",i("List of contents"))}
      ${!!n?.sections.length&&s("rulebook",i("Rulebook"))}
      ${r("card")&&s("cards",i("The cards"))}
      ${r("card")&&l&&s("changed",i("Only new and changed cards"))}
      ${(r("board")||!!n?.tracks.length)&&s("boards",i("Boards and tracks"))}
      ${r("token")&&s("tokens",i("Coins and markers"))}
    </div>`}var hn="Vazirmatn",Po=()=>document.fonts.load(`1em ${hn}`).catch(async()=>{let e=`url("${he("fonts/vazirmatn.woff2")}")`;document.fonts.add(await new FontFace(hn,e,{weight:"400 900"}).load())}),Oo=e=>Object.assign(new Image,{src:V(e)}).decode();async function Ro(e){let t=await fetch(he(`css/workshop/print-${e}.css`));if(!t.ok)throw new Error(t.statusText);await t.blob()}var bn=e=>Promise.all([kt(),Po(),Oo(e),...["a4","letter"].map(Ro)]).catch(()=>{let t=i("The pictures or the font did not load. Check your connection and try again.");throw new se(t,0)});function Eo(e,t,n){if(!n)return i("Sheet {sheet} of {sheets}",{sheet:e+1,sheets:t});let o={sheet:Math.floor(e/2)+1,sheets:Math.ceil(t/2),page:e+1};return e%2?i("Sheet {sheet} of {sheets}, back (page {page}).",o):`${i("Sheet {sheet} of {sheets}, front (page {page}).",o)} ${Be()}`}function gn({pages:e,choices:{paper:t,ink:n,backs:o}}){let s=T(null);return G(()=>{let r=s.current,[l,c]=r.querySelectorAll(".print-frame, .print-page"),p=()=>r.style.setProperty("--fit",`${l.clientWidth/c.clientWidth}`);p();let u=new ResizeObserver(p);return u.observe(l),()=>u.disconnect()},[t]),a`
    <div class="print-preview" ref=${s} data-paper=${t} data-ink=${n}>
      <link rel="stylesheet" href=${he(`css/workshop/print-${t}.css`)} />
      ${e.map((r,l)=>a`
          <div class="print-frame" role="img"
            aria-label=${i("Page {number} of {count}",{number:l+1,count:e.length})}>
            <div class="print-page print-paper">
              ${r}
              <small class="print-sheet-label">${Eo(l,e.length,o==="yes")}</small>
            </div>
          </div>`)}
    </div>`}var Mo={a4:990,letter:926},Ao=24;function _o(e,t){let[n,...o]=[...e.children].map(l=>l.clientHeight),s=[0],r=n;return o.forEach((l,c)=>{r+l>t&&c>0&&(s.push(c),r=s.length>2?0:n),r+=l}),s}function Fo({head:e,blocks:t},n){let o=n.map((s,r)=>t.slice(s,n[r+1]));return Array.from({length:Math.ceil(o.length/2)},(s,r)=>a`
      <div class="print-text">
        ${r===0&&a`<header>${e}</header>`}
        ${o.slice(2*r,2*r+2).map(l=>a`<div>${l.map(c=>a`<div class="print-block">${c}</div>`)}</div>`)}
      </div>`)}function yn(e,t){let n=T(null),[o,s]=v([]);G(()=>{let l=[...n.current?.children??[]],c=Mo[t],p=()=>s(e.flatMap((m,d)=>Fo(m,_o(l[d],c))));p();let u=new ResizeObserver(p);for(let m of l)u.observe(m);return()=>u.disconnect()},[e,t]);let r=a`
    <div class="print-measured print-paper" ref=${n}>
      ${e.map(({head:l,blocks:c})=>a`
          <div>
            <header>${l}</header>
            ${c.map(p=>a`<div class="print-block">${p}</div>`)}
          </div>`)}
    </div>`;return{pages:o,measured:r}}var kn=()=>a`
  <div class="print-text">
    <header>
      <h2>${i("Notes from your games")}</h2>
      ${Array.from({length:Ao},()=>a`<hr />`)}
    </header>
  </div>`;var je=120;function No(e,t,n,o){let{articles:s,batches:r}=z(()=>{if(!n||!o)return{articles:[],batches:[]};let h=Qt(o,n),y=t.rulebook==="yes"&&n.sections.length>0;return{articles:[...t.contents==="yes"?[mn(e,n,t)]:[],...y?[$n(e,n,h)]:[]],batches:ln(n,t,h)}},[n,o,t]),{pages:l,measured:c}=yn(s,t.paper),p=t.backs==="yes"?2:1,u=tn(r),m=Math.ceil(l.length/p)+u,d=m<=je,f=z(()=>d?nn(r,p===2):[],[r,d]),$=u>0&&l.length%p>0?[a`<${kn} />`]:[];return{sheets:m,pages:d?[...l,...$,...f]:[],measured:c}}var vn=e=>i("This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",{sheets:e,most:je}),wn=()=>i("These choices leave nothing to print."),Io=e=>e.detail<2&&window.print();function Lo({sheets:e,pages:t,choices:n}){return e>je?a`<${q} text=${vn(e)} />`:t?a`
    <p role="status"><b>${M("{count} sheet of paper","{count} sheets of paper",e)}</b></p>
    <button type="button" class="button primary large" onClick=${Io}>
      ${i("Print or save as PDF")}
    </button>
    <p class="muted">
      ${[i("Print at 100%, not “Fit to page”."),...nt(n)].join(" ")}
    </p>`:a`<p class="notice" role="status">${wn()}</p>`}function Bo({waiting:e,sheets:t}){let n=i("The pages are not ready. Print again when the screen shows them."),o=t>je?vn(t):wn();return a`<p class="print-why">${e?e.error??n:o}</p>`}function Cn({game:e}){let{variant:t,controls:n}=_e(e),[o,s]=dn(),r=re(e.name),l=J(()=>r.value?bn(e.name):null,[r.value]),c=J(()=>t?U(`games/${e.name}/components`,{body:t}):null,[t]),p=T(c.value);p.current=c.value??p.current;let{sheets:u,pages:m,measured:d}=No(e,o,c.value,l.value&&r.value),f=[c,r,l].filter(({value:h})=>!h),$=f.find(({error:h})=>h)??f[0];return a`
    <${ce} title=${i("Print {game}",{game:e.title})} kind="print-site">
      <div class=${P("print-controls column",!t&&"unsettled")}>
        <h1>${i("Print {game}",{game:e.title})}</h1>
        <div class="panel stack">${n}</div>
        <div class="panel stack">
          <${fn} choices=${o} choose=${s} set=${p.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${$?t&&a`<${L} ...${$} />`:a`<${Lo} sheets=${u} pages=${m.length} choices=${o} />`}
        </div>
        ${!$&&m.length>0?a`<${gn} pages=${m} choices=${o} />`:a`<${Bo} waiting=${$} sheets=${u} />`}
      </div>
      ${d}
    <//>`}function jo({pad:e,board:t,held:n,onChange:o,pile:s,card:{key:r,label:l,most:c}}){let p=[s.key,r],u=w(n,p)??0,m=c===1;function d(){m?o(p,u?0:1):u<c?o(p,u+1):xe(i("The game has only {most} of them.",{most:c}))}return a`
    <div class=${P("pad-card",m&&"single",u&&"held")} data-card=${r}>
      <button type="button" class="card-tile" aria-pressed=${m?u>0:void 0}
        aria-label=${m?l:i("One more: {card}",{card:l})} onClick=${d}>
        <${Z} board=${t} card=${r} rules=${e.rules} names=${e.card_names} />
        <bdi class="tile-name">${l}</bdi>
      </button>
      ${!m&&a`<${qe} bare label=${l} value=${u} least=${0} most=${c} onChange=${f=>o(p,f)} />`}
    </div>`}var Sn=e=>e.pad.holdings.map(t=>{let{key:n,label:o,most:s,cards:r}=t;return r?r.length>0&&a`
      <fieldset class="field" data-holding=${n}>
        <legend>${o}</legend>
        <div class="pad-cards">${r.map(l=>a`<${jo} key=${l.key} ...${e} pile=${t} card=${l} />`)}</div>
      </fieldset>`:a`
        <div data-holding=${n}>
          <${qe} label=${o} value=${w(e.held,[n])??0} least=${0} most=${s}
            onChange=${l=>e.onChange([n],l)} />
        </div>`}),xn=(e,t)=>Object.fromEntries(e.holdings.map(({key:n,cards:o})=>[n,o?Object.fromEntries(o.map(s=>[s.key,w(t,[n,s.key])??0])):w(t,[n])??0]));var Uo=20,Ue=e=>typeof e=="object"?Object.values(e).reduce((t,n)=>t+Ue(n),0):e;function Tn(){let e=[...new URLSearchParams(location.search)].filter(([t])=>["rules","from","table"].includes(t));return e.length?Object.fromEntries(e):void 0}function Do(e){let t=`score:${e.name}`,n=()=>{let s=te(t,null);return s&&e.players.includes(s.players)?s:null};function o(){let s=n()??{players:pt(e),seats:{}},l=new URLSearchParams(location.search).has("players")?D(e).players:s.players;return B({...Tn()??s.rules,players:null}),{...s,players:l}}return me(o,n,s=>ne(t,s))}var Wo=({result:{outcome:e,doubts:t},names:n,empty:o,Face:s})=>a`
  ${t.map(({seat:r,text:l})=>a`
      <p class="notice">
        <${C} name="warning" />${r===null?l:i("{name}: {doubt}",{name:n[r],doubt:l})}
      </p>`)}
  ${!o&&a`<${gt} names=${n} outcome=${{...e,ending_text:""}} seat=${null} Face=${s} />`}
  <${yt} names=${n} outcome=${e} Face=${s} />`;function Pn({game:e}){let[{players:t,seats:n},o]=Do(e),{variant:s,controls:r}=_e(e,{players:t,family:{page:"score",part:"score_pad"}}),l=re(e.name).value,[c,p]=v(0),[u,m]=v(!1),d=T(null),f=`games/${e.name}/score`,$=X(f,s),h=s&&$.answer;I(()=>o(S=>({...S,rules:Tn()})),[s]);let y=Array.from({length:t},(S,de)=>de),g=h&&y.map(S=>xn(h,n[S]?.held??{})),b=z(()=>$.current?{...s,held:g}:void 0,[s,$.current,JSON.stringify(g)]),k=X(f,b),{answer:O,current:R}=k,{error:E,retry:W}=$.error?$:k,x=h&&y.some(S=>Ue(n[S]?.held??{})>Ue(g[S])),N=O?.outcome.scores.length===t?O:void 0,Y=y.map(S=>n[S]?.name?.trim()||i("Player {number}",{number:S+1})),F=Math.min(c,t),we=(S,de)=>o(En=>Q(En,S,de));function Ce(S){p(S),d.current?.focus({preventScroll:!0}),d.current?.scrollIntoView()}function On(){for(let S of Object.keys(n))we(["seats",S,"held"],null);Ce(0)}let st=i("Score pad: {game}",{game:e.title}),rt=["seats",`${F}`],Rn=F<t?a`
        <${$t} label=${i("Name")} value=${n[F]?.name??""} placeholder=${Y[F]} maxlength=${Uo}
          onInput=${S=>we([...rt,"name"],S)} />
        <${Sn} key=${F} pad=${h} board=${l} held=${n[F]?.held??{}}
          onChange=${(S,de)=>we([...rt,"held",...S],de||null)} />
        <button type="button" class="button primary large" data-action=${F} onClick=${()=>Ce(F+1)}>
          ${F+1<t?i("Next: {name}",{name:Y[F+1]}):i("See the result")}
        </button>`:a`
        ${N&&R?a`<${Wo} result=${N} names=${Y} empty=${!Ue(g)} Face=${l?.Portrait} />`:!E&&a`<${L} />`}
        <button type="button" class="button" onClick=${()=>m(!0)}>${i("Clear the pad")}</button>`;return a`
    <${ce} title=${st} kind="reading workshop score-pad">
      <section class="lobby-banner">
        <img src=${V(e.name)} alt="" />
        <div>
          <h1>${st}</h1>
          <p class="muted">${i("Tap in what each player holds at the end.")}</p>
        </div>
      </section>
      <div class="panel">
        <${le} label=${i("Players")} value=${t} onChange=${S=>we(["players"],S)}
          choices=${e.players.map(S=>({value:S,label:A(S)}))} />
        ${r}
      </div>
      <section class="panel stack" hidden=${!s||!h&&E} ref=${d} tabindex="-1" aria-label=${Y[F]??i("Results")}>
        ${x&&a`<p class="notice"><${C} name="warning" />${i("Some of what was tapped in has no place in these rules, and is not counted.")}</p>`}
        ${h?Rn:s&&!E&&a`<${L} />`}
      </section>
      <div class="dock stack">
        ${E&&a`<${L} error=${E} retry=${W} />`}
        <div class="pad-seats" data-current=${R}>
          ${y.map(S=>a`
              <button type="button" aria-current=${S===F} onClick=${()=>Ce(S)}>
                <bdi>${Y[S]}</bdi>
                <b>${N&&!E?A(N.outcome.scores[S]):"–"}</b>
              </button>`)}
          <button type="button" aria-current=${F===t} onClick=${()=>Ce(t)}>
            <span>${i("Results")}</span><${C} name="crown" />
          </button>
        </div>
      </div>
      ${u&&a`
        <${ue} title=${i("Clear the pad?")} action=${i("Clear it")} onConfirm=${On} onClose=${()=>m(!1)}>
          <p>${i("The names stay, for your next game.")}</p>
        <//>`}
    <//>`}var Vl={workshop:Jt,print:Cn,score:Pn};export{Vl as pages};

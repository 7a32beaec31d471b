// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as ft,C as oe,D as Te,E as U,F as it,G as Y,H as ct,I as We,J as H,K as ut,L as pt,M as D,N as se,O as w,P as V,Q as Pe,R as mt,S as re,T as ae,U as Oe,V as ze,W as $t,X as z,Y as dt,Z as Re,_ as le,a as fe,aa as ie,b as he,ba as I,c as L,ca as ht,d as Ue,e as ee,ea as bt,f as te,fa as gt,g as ne,i as A,ia as ce,l as rt,la as yt,m as Se,n as i,o as M,p as xe,q as k,r as N,s as K,t as T,u as W,v as at,w as lt,x as a,y as De,z as P}from"../main.js";var v=(e,t)=>t.reduce((n,o)=>Object.hasOwn(n??{},o)?n[o]:void 0,e);function G(e,[t,...n],o){let s=n.length?G(v(e,[t])??{},n,o):o,{[t]:r,...l}=e,c=t==="name"&&n.length>0&&Object.keys(s).length===0;return s==null||c?l:{...e,[t]:s}}var qe=(e,t)=>t.every((n,o)=>e[o]===n),B=e=>`at:${e.join(":")}`;function _(e,t){if(![e,t].every(o=>o&&typeof o=="object"))return e===t;let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(o=>_(e[o],v(t,[o])))}var ue=e=>e.toLocaleString(ne,{style:"percent",maximumFractionDigits:1}),He=({low:e,high:t})=>i("{low} to {high}",{low:ue(e),high:ue(t)});function En({column:e,share:t,even:n,most:o}){let s=Object.entries({...t,even:n}).map(([r,l])=>[`--${r}`,l/o]);return a`
    <p class="playtest-bar">
      <span class="sr-only">${e.label}${": "}</span>
      <span class="playtest-track ${e.kind}" style=${Object.fromEntries(s)}><i /><u /></span>
      <span><b>${ue(t.value)}</b> <small>${He(t)}</small></span>
    </p>`}function kt({columns:e}){let t=1/e[0].places.length,n=Math.max(...e.flatMap(({places:s})=>s.map(({high:r})=>r))),o=Math.min(1,Math.max(2,Math.ceil(n/t))*t);return a`
    <section class="panel stack playtest-plot">
      <h2>${i("Wins by place in the turn order")}</h2>
      <p class="playtest-key" aria-hidden="true">
        ${e.map(({kind:s,label:r})=>a`<span><i class=${s} />${r}</span>`)}
      </p>
      <ol class="stack">
        ${e[0].places.map((s,r)=>a`
            <li>
              <h3>${i("Place {place}",{place:r+1})}</h3>
              ${e.map(l=>a`<${En} column=${l} share=${l.places[r]} even=${t} most=${o} />`)}
            </li>`)}
      </ol>
      <p class="muted">
        ${i("The dashed line is an even share, {even}. Each range shows where the true share very likely lies.",{even:ue(t)})}
      </p>
    </section>`}var Mn={too_early:["waiting","clock"],measured:["","info"],nearly_even:["","info"],even:["good","check"],pays:["good","check"],none:["good","check"]};function An({finding:{topic:e,answer:t,text:n}}){let[o,s]=Mn[t]??["bad","warning"],r={places:i("Is any place favoured?"),length:i("How long is a game?"),skill:i("Does skill pay?"),cards:i("Is any card never worth taking?")}[e];return a`
    <div class=${P("playtest-answer",o)}>
      <dt><${w} name=${s} />${r}</dt>
      <dd>${n}</dd>
    </div>`}var _n=({changes:e,preset:t})=>a`
  <h3>${i("Compared with {preset}",{preset:t})}</h3>
  ${e.length?a`<ul class="playtest-changes">${e.map(({text:n})=>a`<li>${n}</li>`)}</ul>`:a`<p>${i("These games show no clear difference.")}</p>`}`;function Fn({columns:e}){let t=[[i("Mean rounds"),"rounds"],[i("Decisions of each player"),"decisions"],[i("Mean score"),"score"],[i("Wins of the stronger bot"),"skill"]];function n(o){return o===null?"–":typeof o=="number"?A(o):a`${ue(o.value)} <small>${He(o)}</small>`}return a`
    <div class="playtest-figures">
      ${t.filter(([,o])=>e.some(s=>s[o]!==null)).map(([o,s])=>a`
            <div>
              <h3>${o}</h3>
              <dl>
                ${e.map(r=>a`<div><dt>${r.label}</dt><dd>${n(r[s])}</dd></div>`)}
              </dl>
            </div>`)}
    </div>`}function vt({game:e,report:t,of:{preset:n,players:o},earlier:s}){let{verdict:r,changes:l}=t.translations[ne]??t,{findings:c,note:p}=r,u=e.presets.find(({name:f})=>f===n)?.title??n,m=[{...t.preset,kind:"preset",label:u}];t.variant&&m.unshift({...t.variant,kind:"variant",label:i("My variant")});let d=t.progress===1&&c.some(({answer:f})=>f==="too_early");return a`
    ${s&&a`<p class="notice playtest-earlier"><${w} name="warning" />
        ${i("These results are for the earlier rules, without your latest changes.")}
      </p>`}
    <section class="panel stack">
      <h2>${i("Verdict")}</h2>
      <p class="muted">${M("From {count} game for {players}.","From {count} games for {players}.",t.games,{players:M("{count} player","{count} players",o)})}</p>
      <dl class="stack">${c.map(f=>a`<${An} key=${f.topic} finding=${f} />`)}</dl>
      ${t.variant&&a`<${_n} changes=${l} preset=${u} />`}
      ${d&&a`<p class="muted">${i("The test reached its limit first. “meez simulate” can play more games.")}</p>`}
      <p class="muted">${p}</p>
    </section>
    ${t.preset.places.length>1&&a`<${kt} columns=${m} />`}
    <section class="panel stack">
      <h2>${i("The figures")}</h2>
      <${Fn} columns=${m} />
    </section>`}function Nn(e){let t=ee(`playtest:${e}`,null);return t?.build===Ue.build?t:null}function wt(e){let[t,n]=k({status:"idle"}),[o,s]=k(()=>Nn(e)),r=T(null);function l(p,u){r.current?.abort(),r.current=null,n(m=>({...m,status:p,error:u}))}async function c(p){if(r.current)return;let u=new AbortController;r.current=u,n({status:"running",games:0,progress:0});function m(d){if(r.current!==u||(n({status:"running",games:d.games,progress:d.progress}),!d.games))return;let f={report:d,of:p,build:Ue.build};s(f),te(`playtest:${e}`,f)}try{if((await U(`games/${e}/playtest`,{body:p,onLine:m,stopper:u}))?.progress!==1)throw new oe(Te(),0);r.current===u&&l("done")}catch(d){r.current===u&&l("failed",it(d))}}return N(()=>()=>r.current?.abort(),[]),{run:t,result:o,start:c,stop:()=>l("stopped")}}function In({status:e,games:t=0}){return e==="running"?i("The bots are playing."):e==="done"?M("Done: {count} game.","Done: {count} games.",t):e==="idle"||e==="failed"&&!t?"":M("Stopped after {count} game.","Stopped after {count} games.",t)}function Ct({game:e,variant:t,ready:n,enabled:o}){let{run:s,result:r,start:l,stop:c}=wt(e.name),p=T(null),u=s.status==="running"&&!!s.games;if(N(()=>{let f=document.querySelector(".playtest-answer"),$=f&&f.getBoundingClientRect().bottom>innerHeight*.75;u&&$&&p.current?.scrollIntoView()},[u]),!o)return a`<p class="notice"><${w} name="info" />
      ${i("Tests with bots are turned off on this server. You can download your rules and test them with “meez simulate”.")}
    </p>`;let m=s.status==="running",d=m?c:()=>n&&l(t);return a`
    <div class="playtest stack">
      <section class="panel stack">
        <p>${i("Bots play these rules many times. If you have changed anything, they play the original rules too, with the same luck.")}</p>
        <button type="button" ref=${p} class=${m?"button large":"button large primary"}
          data-action=${m?"stop":"test"} aria-disabled=${!(m||n)} onClick=${d}>
          <${w} name=${m?"pause":"play"} />${m?i("Stop"):i("Test with bots")}
        </button>
        ${!(m||n)&&a`<p class="muted">${i("A test can start once the rules are checked and have no faults.")}</p>`}
        ${m&&a`<progress value=${s.progress} aria-hidden="true" />`}
        <p class="playtest-status muted">
          <span role="status">${In(s)}</span>
          ${m&&a`<span>${M("{count} game so far","{count} games so far",s.games??0)}</span>`}
        </p>
        <${z} text=${s.error} />
      </section>
      ${r&&a`<${vt} game=${e} report=${r.report} of=${r.of}
          earlier=${!_(r.of,t)} />`}
    </div>`}function St({tables:e,cards:t},[n,...o]){let s=e.find(p=>p.key===n),r=s.kind==="cards"?v(t,[o.shift()??""])?.title:null,c=[...s.fields,...s.name_fields??[]].find(p=>p.key===o.at(-1));return r&&c?i("{card} – {figure}",{card:r,figure:c.label}):r??c?.label??s.label}var Ve=({checked:e,onSeek:t})=>e.faults.map(({places:n,text:o})=>a`
      <div class="notice bad fault">
        <${w} name="warning" />
        <div class="grow">
          <p>${o}</p>
          <div class="row wrap">
            ${n.map(s=>a`<button type="button" class="button" onClick=${()=>t(s)}>${St(e,s)}</button>`)}
          </div>
        </div>
      </div>`);function xt({editing:{checked:e,change:t,trouble:n},way:o,onSeek:s}){let[r,l]=k(null),c=T(null);function p(u){let d=e.tables.find(({key:f})=>f===u.place[0])?.kind==="cards"&&u.place.length===2;c.current?.focus({preventScroll:!0}),d&&v(e.rules,u.place)?l(u):t(u.undo)}return a`
    <div class="stack" ref=${c} tabindex="-1">
      ${n}
      <${Ve} checked=${e} onSeek=${s} />
      ${!e.changes.length&&!e.faults.length&&a`<p class="muted">${i("Nothing differs from {way} yet.",{way:o})}</p>`}
      <ul class="change-list">
        ${e.changes.map(u=>a`
            <li key=${u.place.join(":")} class="row">
              <span class="grow">${u.text}</span>
              <${V} icon="undo" label=${i("Undo: {change}",{change:u.text})} onClick=${()=>p(u)} />
            </li>`)}
      </ul>
    </div>
    ${r&&a`<${Ke} title=${St(e,r.place)}
        onConfirm=${()=>t(r.undo)} onClose=${()=>l(null)} />`}`}var Ke=({title:e,...t})=>a`
  <${ce} title=${i("Remove {card}?",{card:e})} action=${i("Remove")} ...${t}>
    <p>${i("What you have set on this card is lost.")}</p>
  <//>`;function Tt({game:e,draft:t,file:n}){let[o,s]=k(""),r=`${t.rules?"from=draft":`rules=${t.preset}`}&players=${t.players}`;return a`
    <section class="panel stack">
      <h2>${i("Play it")}</h2>
      <div class="row wrap answers">
        <button type="button" class="button primary large" onClick=${()=>s("friends")}>${i("Play with friends")}</button>
        <button type="button" class="button large" onClick=${()=>s("bots")}>${i("Play with bots")}</button>
      </div>
    </section>
    <section class="panel stack">
      <h2>${i("With real cards")}</h2>
      <div class="row wrap answers">
        <a class="button" href=${fe(`print/${e.name}?${r}`)}><${w} name="print" />${i("Print and play")}</a>
        ${e.parts.includes("score_pad")&&a`<a class="button" href=${fe(`score/${e.name}?${r}`)}><${w} name="pad" />${i("Score pad")}</a>`}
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
    ${o&&a`<${ft} game=${e} variant=${t} alone=${o==="bots"} onClose=${()=>s("")} />`}`}function Ee(e){let t=ee(`workshop:${e.name}`,null);return e.presets.some(({name:o})=>o===t?.preset)&&e.players.includes(t?.players??0)?t:null}var Pt=(e,t)=>te(`workshop:${e.name}`,t);var Ln=150,Bn=3e3;function J(e,t){let[n,o]=[T(t),T(void 0)],s=T(void 0);n.current=t;let{value:r,error:l,retry:c}=Y(async()=>(o.current&&await new Promise(p=>setTimeout(p,Ln)),t&&n.current===t?U(e,{body:t}):void 0),[t]);return N(()=>{if(l!==Te())return;let p=setTimeout(c,Bn);return()=>clearTimeout(p)},[l]),o.current=r??o.current,s.current=r?void 0:l??s.current,{answer:o.current,current:!!r,error:s.current,retry:c}}function pe(e,t,n){let[o,s]=k(e),r=T(o);function l(p){r.current=p,s(p)}function c(){let p=t();p&&!_(p,r.current)&&l(p)}return De(window,"storage",c),De(window,"pageshow",c),[o,p=>{l(p(r.current)),n(r.current)}]}async function Me(e,t){let{game:n,...o}=await U(`tables/${encodeURIComponent(t)}/variant`);if(n!==e.name)throw new oe(i("That table now plays another game."),409);return o}function jn(e,t){let n=new URLSearchParams(location.search);return t!=="preset"?!1:n.get("from")==="draft"?i("This browser has no variant, so these are ready-made rules."):n.has("rules")&&!pt(e,n.get("rules"))&&i("The address names a way to play that this game lacks. Choose one.")}function Ae(e,t={}){let[n]=k(()=>new URLSearchParams(location.search)),o=()=>Ee(e),[s]=pe(o,o,()=>{}),r=n.get("table"),[l,c]=k(()=>({from:{draft:s?.rules,table:r}[n.get("from")??""]?n.get("from")??"":"preset",rules:D(e).rules,players:n.has("players")?D(e).players:null})),p=S=>j=>{L({[S]:j}),c(O=>({...O,[S]:j}))},{from:u,rules:m}=l,d=[{value:"preset",label:i("Ready-made")},...s?.rules||u==="draft"?[{value:"draft",label:i("My variant")}]:[],...r?[{value:"table",label:i("The table's")}]:[]],f=Y(()=>r?Me(e,r):null,[]),$={draft:s,table:f.value}[u],h=t.players??l.players??$?.players??D(e).players,g=W(()=>u==="preset"?{preset:m,players:h}:$?{...$,players:h}:void 0,[u,m,$,h]),b=J(`games/${e.name}/draft`,u==="draft"?g:void 0),y=u==="draft"&&b.current?b.answer.faults[0]:void 0,x=u==="draft"?!b.current&&b:!g&&f,R=jn(e,u),E=a`
    ${d.length>1&&a`<${re} label=${i("Rules")} value=${u} choices=${d} onChange=${p("from")} />`}
    ${R&&a`<p class="notice"><${w} name="info" />${R}</p>`}
    ${!t.players&&a`<${ae} label=${i("Players")} value=${h} onChange=${p("players")}
        choices=${e.players.map(S=>({value:S,label:A(S)}))} />`}
    ${u==="preset"&&a`<${Re} game=${e} value=${m} players=${h} compact onChange=${p("rules")} />`}
    ${y&&a`<${z} text=${i("Your variant has a fault to mend first: {fault}",{fault:y.text})} />`}
    ${u==="draft"&&a`<p><a class="button quiet" href=${fe(`workshop/${e.name}`)}><${w} name="pencil" />${i("Edit my variant")}</a></p>`}
    ${x&&a`<${I} error=${x.error} retry=${x.retry} />`}`;return{variant:x||y?void 0:g,controls:E}}var Ot={from:null,table:null,rules:null,players:null};function Un(e){let t=new URLSearchParams(location.search),n=t.get("table");if(n)return Me(e,n);let{rules:o,players:s}=D(e);return t.has("rules")?Promise.resolve({preset:o,players:s}):null}function Rt({game:e,draft:t,open:n,replace:o,onClose:s}){let[r,l]=k(""),[c,p]=k(null);function u(b){o(b),L(Ot),s()}function m(){L(Ot),p(null)}let{submit:d,error:f}=ct(async b=>{let y=await b;t.rules&&!_(t.rules,y.rules)?p(y):u(y)});N(()=>{let b=Un(e);b&&d(b)},[]);let{players:$}=t,h=b=>U(`games/${e.name}/rules-file`,{body:b}).then(y=>({...y,players:$})),g=dt().filter(b=>b.game===e.name);return a`
    ${!n&&a`<${z} text=${f} />`}
    ${n&&a`
      <${le} title=${i("Start from…")} onClose=${s}>
        <div class="stack">
          <${Re} game=${e} value=${r||t.preset} players=${$} compact onChange=${l} />
          <button type="button" class="button primary" onClick=${()=>d({preset:r||t.preset,players:$})}>
            ${i("Start from this way to play")}
          </button>
          <${$t} label=${i("Open a rules file")} accept=".toml,.txt"
            onFile=${b=>d(h(b))} />
          <${z} text=${f} />
          ${g.length>0&&a`<h3>${i("The rules of one of your tables")}</h3>`}
          ${g.map(({id:b,names:y,at:x})=>a`
              <button type="button" class="button table-choice" onClick=${()=>d(Me(e,b))}>
                <span>${Se(y.filter(Boolean))}</span> <small>${new Date(x).toLocaleString(ne,{dateStyle:"medium",timeStyle:"short"})}</small>
              </button>`)}
        </div>
      <//>`}
    ${c&&a`
      <${ce} title=${i("Replace your draft?")} action=${i("Replace it")}
        onConfirm=${()=>u(c)} onClose=${m}>
        <p>${i("This browser keeps one draft of each game. To keep yours, download it first.")}</p>
      <//>`}`}var Dn=({board:e,card:t,rules:n,names:o})=>e?.cardPicture(t,n,o);function Q(e){let[t,n]=at();return N(()=>{t&&n()},[e.rules]),a`<span class="card-picture" inert>${!t&&a`<${Dn} ...${e} />`}</span>`}var Wn=20,_e=e=>typeof e=="number"?A(e):`${e??""}`,Mt=e=>Number.isNaN(We(e))?e:We(e);function Ye({text:e,onText:t,...n}){let[o,s]=k(null);function r({currentTarget:{value:l}}){s(l),t(l)}return a`<input type="text" autocomplete="off" value=${o??e} ...${n}
    onInput=${r} onBlur=${()=>s(null)} />`}function zn({field:{label:e,least:t,most:n,optional:o,left_out:s},value:r,onChange:l,input:c}){let p=o&&s===null,[u,m]=k(0);function d($){m(u+1);let h=typeof r=="number"?r+$:t-($<0?1:0);l(p&&h<t?null:Math.max(t,Math.min(h,n)))}let f=$=>l(o&&!$.trim()?null:Mt($));return a`
    <div class="stepper">
      <${V} icon="minus" label=${i("Less: {setting}",{setting:e})}
        aria-disabled=${r===(p?null:t)} onClick=${()=>d(-1)} />
      <${Ye} key=${u} inputmode="numeric" maxlength="9" text=${_e(r)} onText=${f}
        placeholder=${p?"–":void 0} ...${Pe} ...${c} />
      <${V} icon="plus" label=${i("More: {setting}",{setting:e})}
        aria-disabled=${r===n} onClick=${()=>d(1)} />
    </div>`}function Et({field:{choices:e,optional:t},value:n,onChange:o,input:s}){let r=e.some(l=>l.value===n);return a`
    <select value=${r?n:""} ...${s}
      onChange=${l=>o(l.currentTarget.value||null)}>
      ${(!r||t)&&a`<option value="" disabled=${!t}>–</option>`}
      ${e.map(l=>a`<option value=${l.value} disabled=${l.gone}>${l.label}</option>`)}
    </select>`}var qn=({field:e,value:t,onChange:n,input:o})=>a`
  <${Ye} dir="auto" maxlength="200" text=${_e(t)} ...${o}
    onText=${s=>n(e.optional&&!s.trim()?null:s)} />`;function Hn({kind:e,choices:t,least:n,most:o}){return e!=="number"?t:o-n>=Wn?void 0:Array.from({length:o-n+1},(r,l)=>n+l).map(r=>({value:r,label:A(r)}))}function Vn({field:e,value:t,onChange:n,input:o}){let s=Array.isArray(t)?t:[t].filter(Boolean),r=Hn(e.item),l=T(null);if(!r){let u=e.item.kind==="number"?Mt:String,m=d=>n((d.match(/[^\s,،]+/g)??[]).map(f=>u(f)));return a`<${Ye} dir="auto" text=${s.map(_e).join(" ")} onText=${m} ...${o} />`}let c=r.filter(({gone:u})=>!u);function p(){let u=c[l.current?.selectedIndex??-1],m=u?[...s,u.value]:s;n(e.item.kind==="number"?m.sort((d,f)=>Number(d)-Number(f)):m)}return a`
    <div class="row wrap list-items">
      ${s.map((u,m)=>{let{label:d=_e(u),gone:f=!1}=r.find(h=>h.value===u)??{gone:!0},$=`${u} ${s.slice(0,m).filter(h=>h===u).length}`;return a`
          <button type="button" key=${$} class=${P("pill",f&&"gone")} aria-label=${i("Take out {item}",{item:d})}
            onClick=${()=>n(s.filter((h,g)=>g!==m))}>
            <bdi>${d}</bdi><${w} name="close" />
          </button>`})}
      <span class="row adder">
        <select ref=${l} ...${o}>${c.map(u=>a`<option>${u.label}</option>`)}</select>
        <${V} icon="plus" label=${i("Add to {list}",{list:e.label})} onClick=${p} />
      </span>
    </div>`}var At={number:zn,choice:Et,picture:Et,text:qn,list:Vn};var Ge=({checked:e},t)=>e.faults.filter(({places:n})=>n.some(o=>_(o,t))),Fe=({editing:e,place:t})=>a`
  <div id=${`${B(t)}:fault`} class="figure-faults" aria-live="polite">
    ${Ge(e,t).map(({text:n})=>a`<p class="notice bad"><${w} name="warning" />${n}</p>`)}
  </div>`;function Kn({editing:{checked:e,change:t},field:n,place:o}){let s=e.changes.find(l=>_(l.place,o))?.undo;function r({currentTarget:l}){l.parentElement?.focus({preventScroll:!0}),s&&t(s)}return a`<${V} icon="undo" label=${i("Undo: {change}",{change:n.label})}
    class=${P("icon-button undo",!s&&"unseen")} onClick=${r} />`}function Yn({kind:e,least:t,most:n,optional:o,left_out:s}){return e!=="number"?null:o&&s===null?i("{least} to {most}, or none",{least:t,most:n}):i("{least} to {most}",{least:t,most:n})}function be({editing:e,field:t,place:n,attributes:o,...s}){let{rules:r,checked:l,change:c}=e;function p(g){let b=v(l.usual,n);c([[n,_(g,b??t.left_out)?b:g]])}let{value:u=v(r,n)??t.left_out,onChange:m=p}=s,d=B(n),f=Ge(e,n).length>0,$={id:d,"aria-invalid":f,"aria-describedby":`${d}:fault`,...o},h=l.changes.some(g=>_(g.place,n));return a`
    <div class=${P("figure",t.kind,h&&"is-changed")} tabindex="-1">
      <label for=${d}>${t.label} <small>${Yn(t)}</small></label>
      <${Kn} editing=${e} field=${t} place=${n} />
      <${At[t.kind]} field=${t} value=${u} onChange=${m} input=${$} />
      <${Fe} editing=${e} place=${n} />
    </div>`}var Gn=({kind:e,least:t,most:n,choices:o},s)=>e==="number"?Number.isInteger(s)&&t<=s&&s<=n:o?.some(r=>r.value===s);function Jn({editing:e,field:t,place:n,list:o}){let{rules:s,checked:r,players:l,change:c}=e,p=[n[0],o.key],u=v(s,p),m=v(s,n)===void 0&&u?.length>0,d=o.counts.map((b,y)=>Array.isArray(u)?u[y]??"":""),f=T(v(r.usual,p));m&&(f.current=d);function $(b){let y=v(r.usual,n),x=v(s,n)??y??d[o.counts.indexOf(l)],R=f.current.length?f.current:o.counts.map(()=>x);c([[n,b?null:x],[p,b?R:[]]])}function h(b,y){let x=M("{count} player","{count} players",b),R=j=>c([[p,d.map((O,Z)=>Z===y?j:O)]]),E=[...p,`${b}`],S=Gn(o.item,d[y])?[]:Ge(e,p).map(({text:j})=>({text:j,places:[E]}));return a`<${be} editing=${{...e,checked:{...r,faults:S}}} place=${E} value=${d[y]}
      field=${{...o.item,label:x,optional:!1}} onChange=${R} />`}let g=i("{setting}: by the number of players",{setting:t.label});return a`
    <div role="group" aria-label=${t.label} id=${B(p)} tabindex="-1">
      <${Oe} label=${g} value=${m} onChange=${$} />
      ${m?o.counts.map(h):a`<${be} editing=${e} field=${{...t,optional:!1}} place=${n} />`}
    </div>`}var ge=({editing:e,fields:t,place:n})=>t.map(o=>{let s={key:o.key,editing:e,place:[...n,o.key]},r=t.find(l=>l.of===o.key);return o.kind==="by_players"?null:r?a`<${Jn} ...${s} field=${o} list=${r} />`:o.kind!=="table"?a`<${be} ...${s} field=${o} />`:a`
      <fieldset class="field">
        <legend>${o.label}</legend>
        <${ge} ...${s} fields=${o.fields} />
      </fieldset>`});var _t=34,Ft=/ \([0-9۰-۹]+\)$/,Ne=e=>Ft.test(`${e}`),Je=({rules:e,checked:{tables:t,usual:n}})=>t.filter(({kind:o})=>o==="cards").flatMap(({key:o})=>[e,n].flatMap(s=>Object.entries(s[o]??{}))),Nt=(e,t)=>Je(e).some(([n])=>n===t);function It(e,t){let n=e;for(;t(n);)n++;return n}var Lt=(e,t,n)=>`${t}_${It(n,o=>Nt(e,`${t}_${o}`))}`;function Bt(e,t,n){let o=l=>Object.entries(t).map(([c,p])=>{let u=[...p.replace(Ft,"")].slice(0,_t).join("");return[c,`${u} (${l.toLocaleString(c)})`]}),s=Je(e).flatMap(([,l])=>Object.values(l.name??{})),r=It(n,l=>o(l).some(([,c])=>s.includes(c)));return Object.fromEntries(o(r))}function jt(e,t){let n=Object.values(e.checked.rules[t.key]??{})[0]??t.blank,{name:o,...s}=n;for(let{key:r,choices:l}of t.fields.filter(({kind:c})=>c==="picture")){let c=Je(e).map(([p,u])=>u[r]??p);s[r]=l.find(({value:p})=>!c.includes(p))?.value,s[r]||delete s[r]}return t.name_fields.length&&(s.name=Bt(e,e.checked.new_name,1)),[Lt(e,"card",1),s]}function Ut(e,t,n){let o={...v(e.rules,[t.key,n])};for(let{key:l,kind:c,choices:p}of t.fields)c==="picture"&&p.some(({value:u})=>u===n)&&(o[l]??=n);let{en:s=n,fa:r=s}={...v(e.checked.cards,[n])?.name,...o.name};return t.name_fields.length&&(o.name=Bt(e,{en:s,fa:r},2)),[Lt(e,n.replace(/_\d+$/,"").slice(0,_t),2),o]}function Dt(e,t){let n=`${t?.name?.en??""}`.trim().toLowerCase().replace(/\s+/g,"_");return/^[a-z][a-z0-9_]{0,39}$/.test(n)&&!Nt(e,n)?n:null}function Qn({editing:{rules:e,checked:t,board:n,change:o},field:s,place:r}){let l=lt(),c=r[1],p=v(e,r)??c,u=W(()=>s.choices.map(({value:m})=>G(t.rules,r,m)),[t]);return a`
    <details class="more">
      <summary id=${B(r)}><${w} name="pencil" />${s.label}</summary>
      <div class="card-grid" role="radiogroup" aria-label=${s.label}>
        ${s.choices.map(({value:m,label:d},f)=>a`
            <label class="picture-choice">
              <input type="radio" name=${l} aria-label=${d} checked=${m===p}
                onChange=${()=>o([[r,m===c?null:m]])} />
              <${Q} board=${n} card=${c} rules=${u[f]}
                names=${{...t.card_names,[c]:d}} />
            </label>`)}
      </div>
    </details>`}function Xn({editing:e,table:t,place:n}){let o=v(e.checked.cards,[n[1]]),s=v(e.rules,[...n,"name"])??{},r=l=>c=>{let p=l==="plural"||!c||Ne(c)?[]:["en","fa"].filter(u=>Ne(s[u]));e.change([...p.map(u=>[[...n,"name",u],null]),[[...n,"name",l],c]])};return a`
    ${t.name_fields.map(l=>a`
        <${be} key=${l.key} editing=${e} field=${{...l,optional:!0}}
          place=${[...n,"name",l.key]} onChange=${r(l.key)}
          attributes=${{placeholder:o?.name[l.key]||o?.name.en,lang:l.key==="fa"?"fa":"en",...Ne(s[l.key])&&Pe}} />`)}
    ${o?.warning&&a`<p class="notice" role="status"><${w} name="warning" />${o.warning}</p>`}`}function Wt({editing:e,table:t,card:n,onCopy:o,onClose:s}){let{rules:r,checked:l,board:c,change:p,trouble:u}=e,[m,d]=k(!1),f=[t.key,n],$=v(l.cards,[n]),h=$?.title??t.label,g=()=>p([[f,null]]),b=!_(v(r,f),v(l.usual,f)),y=!v(l.usual,f),x=a`<${Xn} editing=${e} table=${t} place=${f} />`,R=t.fields.filter(({kind:E})=>E==="picture");return a`
    <${le} title=${h} onClose=${s} tall>
      <div class=${P("card-note card-preview",$?.note&&"noted")}>
        <${Q} board=${c} card=${n} rules=${l.rules} names=${l.card_names} />
        ${u?a`<div class="grow">${u}</div>`:a`<p class="grow">${$?.note}</p>`}
      </div>
      <${Fe} editing=${e} place=${f} />
      ${y&&x}
      <${ge} editing=${e} place=${f} fields=${t.fields.filter(E=>!R.includes(E))} />
      ${!y&&x}
      ${R.map(E=>a`
          <${Qn} editing=${e} field=${E} place=${[...f,E.key]} />
          <${Fe} editing=${e} place=${[...f,E.key]} />`)}
      <div class="sheet-foot row wrap answers">
        <button type="button" class="button" onClick=${b?()=>d(!0):g}>${i("Remove")}</button>
        <button type="button" class="button" onClick=${o}>${i("Make a copy")}</button>
        <button type="button" class="button primary" onClick=${s}>${i("Done")}</button>
      </div>
    <//>
    ${m&&a`<${Ke} title=${h} onConfirm=${g} onClose=${()=>d(!1)} />`}`}function Ht({checked:{faults:e,changes:t},place:n}){return e.some(({places:s})=>s.some(r=>qe(r,n)))?a`<span class="chip bad">${i("Fault")}</span>`:t.some(s=>qe(s.place,n))&&a`<span class="chip is-changed">${i("Changed")}</span>`}var zt=(e,t)=>v(e.cards,[t])?.title??"…",Zn=({editing:{rules:e,checked:t,board:n},table:o,onOpen:s,onAdd:r})=>a`
  <div class="card-grid">
    ${Object.keys(e[o.key]??{}).map(l=>a`
        <button type="button" key=${l} id=${B([o.key,l])} class="card-tile" data-card=${l}
          aria-haspopup="dialog" onClick=${()=>s(l)}>
          <${Q} board=${n} card=${l} rules=${t.rules} names=${t.card_names} />
          <bdi class="tile-name" aria-hidden="true">${zt(t,l)}</bdi>
          <span class="sr-only">${zt(t,l)}</span>
          <${Ht} checked=${t} place=${[o.key,l]} />
        </button>`)}
    <button type="button" class="card-tile add" onClick=${r}><${w} name="plus" />${i("Add a card")}</button>
  </div>`,qt=e=>requestAnimationFrame(()=>document.getElementById(B(e))?.focus({preventScroll:!0}));function eo(e){let t=[e,e.slice(0,1)].map(s=>document.getElementById(B(s))),n=t[0]?.querySelector("[aria-invalid=true]")??t.find(Boolean),o=n?.closest("details");o&&(o.open=!0),n instanceof HTMLElement&&n.focus(),n?.scrollIntoView({block:"center"})}function Vt({editing:e,sought:t}){let{rules:n,checked:o,change:s}=e,[r,l]=k(null),c=r&&v(n,[r.table.key,r.card])?r:null;K(()=>{if(!t)return;let[$,h]=t.place,g=o.tables.find(b=>b.key===$&&b.kind==="cards");g&&l({table:g,card:h}),requestAnimationFrame(()=>eo(t.place))},[t]),K(()=>{!r||c||(qt([r.table.key]),l(null))});function p($,[h,g]){let b=s([[[$.key,h],g]]);return b&&l({table:$,card:h,isNew:!0}),b}function u({table:$,card:h,isNew:g}){let b=v(n,[$.key,h]),y=g&&Dt(e,b);return y&&s([[[$.key,h],null],[[$.key,y],b]]),y||h}function m($){qt([$.table.key,u($)]),l(null)}function d($){p($.table,Ut(e,$.table,$.card))&&u($)}let f=o.tables.some(({kind:$})=>$==="cards");return a`
    ${o.tables.map($=>a`
        <details key=${$.key} class="panel more" open=${$.kind==="cards"||!f}>
          <summary id=${B([$.key])}>
            <h2>${$.label}</h2>
            <${Ht} checked=${o} place=${[$.key]} />
          </summary>
          ${$.kind==="cards"?a`<${Zn} editing=${e} table=${$} onAdd=${()=>p($,jt(e,$))}
                  onOpen=${h=>l({table:$,card:h})} />`:a`<${ge} editing=${e} fields=${$.fields} place=${[$.key]} />`}
        </details>`)}
    ${c&&a`<${Wt} key=${c.card} editing=${e} card=${c.card}
        table=${o.tables.find(({key:$})=>$===c.table.key)}
        onCopy=${()=>d(c)} onClose=${()=>m(c)} />`}`}function to(e,{tables:t,usual:n}){let o={...e};for(let{key:s}of t.filter(({kind:r,key:l})=>r==="cards"&&e[l])){let r=Object.keys(n[s]??{}).filter(l=>Object.hasOwn(e[s],l));o[s]={...Object.fromEntries(r.map(l=>[l,null])),...e[s]}}return o}function Kt(e){function t(){let{rules:m,players:d}=D(e);return{preset:m,players:d}}let n=()=>Ee(e),[o,s]=pe(()=>n()??t(),n,m=>Pt(e,m)),{answer:r,...l}=J(`games/${e.name}/draft`,o),c=r?.preset===o.preset?r:void 0;function p(m){if(!c)return!1;let d;return s(f=>{let{preset:$,players:h,rules:g=c.usual}=f,b=m.reduce((x,R)=>G(x,...R),g);if(d=c.tables.find(({key:x,most:R})=>Object.keys(b[x]??{}).length>R),d)return f;let y=to(b,c);return _(y,c.usual)?{preset:$,players:h}:{preset:$,players:h,rules:y}}),d&&xe(i("There is room for {most} kinds of card here.",{most:d.most})),!d}return{draft:o,checked:c,replace:m=>s(()=>m),change:p,...l}}var Yt=()=>[{value:"edit",label:i("Edit")},{value:"test",label:i("Test")},{value:"share",label:i("Play and share")}];function no(){let e=new URLSearchParams(location.search).get("tab");return Yt().find(({value:t})=>t===e)?.value??"edit"}function oo({faults:e,changes:t}){return e.length?M("{count} fault to mend","{count} faults to mend",e.length):t.length?M("{count} change","{count} changes",t.length):i("No changes")}function Gt({game:e,playtests:t}){let{draft:n,checked:o,current:s,error:r,retry:l,replace:c,change:p}=Kt(e),u=se(e.name).value,[m,d]=k(no),[f,$]=k(""),[h,g]=k(null);function b(O){L({tab:O==="edit"?null:O}),d(O)}function y(O){$(""),b("edit"),g({place:O})}let{preset:x,players:R}=n,E=e.presets.find(({name:O})=>O===x)?.title??x,S=o&&{rules:n.rules??o.usual,players:R,checked:o,board:u,change:p,trouble:r&&a`<${I} error=${r} retry=${l} />`},j=s&&!o?.faults.length;return a`
    <${ie} title=${i("Workshop: {game}",{game:e.title})} kind="reading workshop">
      <section class="lobby-banner">
        <img src=${H(e.name)} alt="" />
        <div>
          <h1>${i("Workshop: {game}",{game:e.title})}</h1>
          <p class="badges"><span class="chip">${i("Based on {way}",{way:E})}</span></p>
          <button type="button" class="button quiet" onClick=${()=>$("start")}>
            <${w} name="again" />${i("Start from…")}
          </button>
        </div>
      </section>
      <${Rt} game=${e} draft=${n} open=${f==="start"} replace=${c} onClose=${()=>$("")} />
      <div class="panel workshop-head">
        <${re} bare label=${i("Workshop")} value=${m} choices=${Yt()} onChange=${b} />
        <${ae} label=${i("Players")} value=${R} onChange=${O=>c({...n,players:O})}
          choices=${e.players.map(O=>({value:O,label:A(O)}))} />
      </div>
      ${!S&&a`<${I} error=${r} retry=${l} />`}
      ${S&&a`<div class="column" hidden=${m!=="edit"}><${Vt} editing=${S} sought=${h} /></div>`}
      ${o&&m!=="edit"&&a`<${Ve} checked=${o} onSeek=${y} />`}
      <div class="column" hidden=${m!=="test"||!o}>
        <${Ct} game=${e} variant=${n} ready=${j} enabled=${t} />
      </div>
      ${m==="share"&&o?.file&&a`
        ${o.notes.map(O=>a`<p class="notice"><${w} name="info" />${O}</p>`)}
        ${s?a`<${Tt} game=${e} draft=${n} file=${o.file} />`:!r&&a`<${I} />`}`}
      ${S&&a`
        <div class="dock stack">
          ${S.trouble}
          <button type="button" class=${P("button standing",S.checked.faults.length&&"faulty")}
            aria-haspopup="dialog" data-current=${s} onClick=${()=>$("changes")}>
            <${w} name=${S.checked.faults.length?"warning":"log"} />
            <span aria-live="polite">${r?i("Not checked yet"):oo(S.checked)}</span>
          </button>
        </div>
        ${f==="changes"&&a`
          <${le} title=${i("Changes from {way}",{way:E})} onClose=${()=>$("")}>
            <${xt} editing=${S} way=${E} onSeek=${y} />
          <//>`}`}
    <//>`}function Jt({Illustration:e,cardPicture:t},{rules:n,card_names:o}){return({card:s,picture:r})=>{if(e&&(s||r))return a`
        <span class="print-picture">
          <${e} card=${s} picture=${r} rules=${n} names=${o} />
        </span>`;let l=s&&t(s,n,o);return l&&a`<span class="print-specimen">${l}</span>`}}function q(e,t){let n=t?.seat??null;return{"--colour":t?.colour??(n===null?e.colour:ht(n))}}var me=(e,t,n,o=2)=>({fontSize:`${t*Math.min(1,n/e.length)**(1/o)}mm`});var Qe=12,so=3,ro=4,Xe=e=>e.replace(/^./,t=>t.toUpperCase()),Qt=e=>[Math.cos,Math.sin].map(t=>(99*t(e*2*Math.PI)).toFixed(1)).join(" "),ao=Array.from({length:Qe},(e,t)=>`M0 0L${Qt((t-.25)/Qe)}L${Qt((t+.25)/Qe)}z`).join(""),lo=()=>a`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${ao} />
  </svg>`,Xt=({figures:e,kind:t,draw:n})=>e.length>0&&a`<div class=${P("print-figures",t,e.length>so&&"many")}>
    ${e.map(({label:o,value:s,picture:r})=>a`
        <span class="print-figure">
          <small>${o}</small>${n({picture:r})}
          <b class=${P(s.length>ro&&"words")}>${s}</b>
        </span>`)}
  </div>`;function Zt({piece:e,pile:t,draw:n}){let{text:o,corner:s,seat:r}=e,l=Xe(e.name),c=e.figures.length+e.cost.length>0?130:260,p=r===null?null:i("Player {number}",{number:r+1});return a`
    <div class="print-card" style=${q(t,e)}>
      <div class="print-scene">
        <${lo} />
        ${n(e)||a`<b class="print-initial">${[...l][0]}</b>`}
        ${s&&a`<span class="print-corner">
            <b style=${me(s.value,8.5,2.6,1)}>${s.value}</b><small>${s.label}</small>
          </span>`}
        ${s?.picture&&a`<span class="print-sign">${n(s)}</span>`}
      </div>
      <bdi class="print-name" style=${me(l,5.4,14)}>${l}</bdi>
      <div class="print-effects">
        <${Xt} figures=${e.figures} kind="gains" draw=${n} />
        ${o&&a`<p style=${me(o,3.1,c)}>${o}</p>`}
        <${Xt} figures=${e.cost} kind="cost" draw=${n} />
      </div>
      <small class="print-label">${e.label??p??t.title}</small>
    </div>`}var Ie=({pile:e,draw:t})=>a`
  <div class=${P("print-back",e.shape!=="card"&&"plain")} style=${q(e)}>
    <div>
      ${e.picture&&a`<span class="print-emblem">${t(e)}</span>`}
      <b>${e.title}</b>
    </div>
  </div>`;var io=3.5,co=1.2,ye=e=>e.reduce((t,{copies:n})=>t+n,0),en=e=>e.reduce((t,{size:n,cutouts:o})=>t+Math.ceil(ye(o)/(n.columns*n.rows)),0);function uo({size:{width:e,height:t,columns:n,rows:o},count:s}){let r=c=>c?io:co,l=new Set;for(let c=0;c<s;c++)for(let p of[0,1,2,3]){let u=c%n+p%2,m=Math.floor(c/n)+Math.floor(p/2),[d,f]=[u*e,m*t];l.add(`M${d-r(u===0)} ${f}H${d+r(u===n)}`),l.add(`M${d} ${f-r(m===0)}V${f+r(m===o)}`)}return a`
    <svg class="print-marks">
      <path transform="scale(${96/25.4})" d=${[...l].join("")} />
    </svg>`}function Ze({size:e,cutouts:t,side:n}){let{width:o,height:s,columns:r,rows:l}=e;function c(p){let m=`translate(${(n==="front"?p%r:r-1-p%r)*o}mm, ${Math.floor(p/r)*s}mm)`;return{width:`${o}mm`,height:`${s}mm`,transform:m}}return a`
    <div class="print-grid" style=${{width:`${r*o}mm`,height:`${l*s}mm`}}>
      ${t.map((p,u)=>a`<div class="print-cutout" style=${c(u)}>${p[n]}</div>`)}
      ${n==="front"&&a`<${uo} size=${e} count=${t.length} />`}
    </div>`}function tn(e,t){let n=[];for(let{size:o,cutouts:s}of e){let r=s.flatMap(l=>Array(l.copies).fill(l));for(;r.length>0;){let l=r.splice(0,o.columns*o.rows);for(let c of t?["front","back"]:["front"])n.push(a`<${Ze} size=${o} cutouts=${l} side=${c} />`)}}return n}var po=20,nn=({piece:e,pile:t,draw:n})=>a`
  <div class="print-board" style=${q(t,e)}>
    <header>${n({picture:e.picture??t.picture})}<b>${e.name}</b>${e.text}</header>
    <div class="print-areas">
      ${e.areas.map(o=>a`
          <div style=${{gridColumn:`span ${o.width}`}}>
            ${n(o)}<b>${o.name}</b>${o.text}
          </div>`)}
    </div>
  </div>`;function on({track:e,draw:t}){let{title:n,text:o,spaces:s,goal:r}=e,l=s.length>po?10:Math.ceil(s.length/Math.ceil(s.length/5));return a`
    <div class="print-track" style=${q(e)}>
      <header>${t(e)}<p><b>${n}</b>${o}</p></header>
      <div class="print-spaces" style=${{gridTemplateColumns:`repeat(${l}, 1fr)`}}>
        ${s.map(c=>a`<b class=${P(l===10&&c%5===0&&"fifth",c===r&&"goal")}>${A(c)}</b>`)}
      </div>
    </div>`}function sn({piece:e,pile:t,draw:n}){let o=n({card:e.card,picture:e.picture??t.picture});return a`
    <div class=${P("print-token",!o&&"marker")} style=${q(t,e)}>
      ${o}
      <bdi style=${me(e.name,o?6:10,3,1)}>${rt(e.name)}</bdi>
    </div>`}var rn=({pile:e,draw:t})=>a`
  <div class="print-token reverse" style=${q(e)}>${t(e)}</div>`;var ke={width:63,height:88,columns:3,rows:3},mo={width:21,height:21,columns:9,rows:12},$o={width:189,height:264,columns:1,rows:1},fo={width:189,height:132,columns:1,rows:2},ho=50,bo={card:[Zt,Ie],token:[sn,rn],board:[nn,Ie]},et=(e,t)=>t.cards==="yes"&&t.changed==="yes"&&e.changes.length>0;function go(e,t){let n=ye(e)%(ke.columns*ke.rows);if(n===0||n>ke.columns||t.length%2===0)return[e,t];let o=e.map(c=>({...c})),s=[];for(let c of[...o].reverse())for(;c.copies>0&&s.length<n;c.copies--)s.unshift(c);let[r,l]=["front","back"].map(c=>a`<${Ze} size=${{...ke,rows:1}} cutouts=${s} side=${c} />`);return[o,[...t,{front:r,back:l,copies:1}]]}function an(e,t,n){function o(p,u="copies"){let[m,d]=bo[p];return e.piles.filter(f=>f.shape===p).flatMap(f=>f.pieces.map($=>{let h=a`<${m} piece=${$} pile=${f} draw=${n} />`,g=f.two_sided?h:a`<${d} pile=${f} draw=${n} />`;return{front:h,back:g,copies:$[u]}}))}let s=p=>e.tracks.filter(({spaces:u})=>p===u.length>ho).map(u=>({front:a`<${on} track=${u} draw=${n} />`,back:a`<${Ie} pile=${u} draw=${n} />`,copies:1})),r=et(e,t)?"new_copies":"copies",[l,c]=go(t.cards==="yes"?o("card",r):[],t.boards==="yes"?s(!1):[]);return[{wanted:t.cards,size:ke,cutouts:l},{wanted:t.boards,size:$o,cutouts:[...o("board"),...s(!0)]},{wanted:t.boards,size:fo,cutouts:c},{wanted:t.tokens,size:mo,cutouts:o("token")}].filter(({wanted:p})=>p==="yes")}var yo=20,ko=/^[+−]?[0-9۰-۹]+$/,vo=10,X=(e,[t,...n])=>t?[a`<h3>${e}</h3>${t}`,...n]:[],ve=e=>a`<p class="print-item">${e}</p>`;function cn({way:e,changes:t,players:n}){let o=t.length>0?i("A variant of {way}",{way:e}):e;return M("{rules}, for {count} player","{rules}, for {count} players",n,{rules:o})}var un=(e,t)=>M("{name}: {count} card","{name}: {count} cards",t,{name:Xe(e)}),wo=(e,t)=>ko.test(e)?i("{count} worth {name}",{name:e,count:t}):M("{name}: {count} piece","{name}: {count} pieces",t,{name:e});function Co({pieces:e,shape:t}){let n=new Map;for(let{name:r,copies:l}of e)n.set(r,(n.get(r)??0)+l);if(!(t==="card"||e.some(({copies:r})=>r>1))||n.size<2||n.size>yo)return null;let s=t==="card"?un:wo;return[...n].map(([r,l])=>a`<span class="print-kind">${s(r,l)}</span>`)}function So({swaps:e,way:t}){return e.length===0?X(i("The cards"),[ve(i("No card differs from {way}, so none is printed.",{way:t}))]):Object.entries({remove:i("Take out of your old set"),replace:i("Replace with the new cards"),add:i("Add to your old set")}).flatMap(([n,o])=>X(o,e.filter(({action:s})=>s===n).map(({name:s,marks:r,count:l})=>ve(un(r.length>0?`${s} (${Se(r)})`:s,l)))))}var Le=()=>i("Print on both sides, and flip on the long edge.");function tt({backs:e,ink:t}){if(e==="no")return[];let n=i("Backs that save ink let the faces show through, so use sleeves with a solid back.");return t==="low"?[Le(),n]:[Le()]}var ln=(e,t,...n)=>a`
  <div class="print-counted">
    <b>${A(e)}</b>
    <p>${t}${n.filter(Boolean).map(o=>a`<small>${o}</small>`)}</p>
  </div>`,xo=()=>a`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({length:vo},(e,t)=>a`<span>${A(t+1)}</span>`)}
    </div>
    <small>${i("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;function pn(e,t,n){let o=et(t,n),r=[...t.piles.filter(({shape:u})=>!o||u!=="card").map(u=>ln(ye(u.pieces),u.title,Co(u),u.note)),...t.tracks.map(u=>ln(1,u.title))],l=t.piles.length+t.tracks.length>0,c=[...t.bring,...l?[i("Scissors, or a knife and a ruler")]:[]],p=[...tt(n),i("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),(n.ink==="colour"||n.backs==="no")&&i("Use thick paper or sleeves with a solid back, so that no face shows through."),n.backs==="no"&&i("There are no backs. The foot of each card says what it is.")].filter(u=>typeof u=="string");return{head:a`
      <div class="print-cover">
        ${n.ink==="colour"&&a`<img src=${H(e.name)} alt="" />`}
        <div><h2>${e.title}</h2><p>${cn(t)}</p></div>
      </div>
      <p class="print-unofficial">
        ${i("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${l&&a`<${xo} />`}`,blocks:[...o?So(t):[],...X(o?i("Besides the cards"):i("What the game has"),r),...X(i("What to bring"),c.map(ve)),...X(i("Making the pieces"),l?p.map(ve):[]),...X(i("What differs from {way}",{way:t.way}),t.changes.map(ve))]}}var mn=(e,t,n)=>({head:a`<h2>${i("{game}: the rules",{game:e.title})}</h2><p>${cn(t)}</p>`,blocks:t.sections.flatMap(({title:o,paragraphs:s,cards:r})=>X(o,[...s.map(({text:l,ruling:c})=>c?a`<p class="print-ruling"><b>${i("Ruling")}:</b> ${l}</p>`:a`<p>${l}</p>`),...r.map(({key:l,name:c,text:p})=>a`
          <div class="print-note">${n({card:l})}<p><b><bdi>${c}</bdi>:</b> ${p}</p></div>`)]))});var nt={paper:["a4","letter"],ink:["colour","low"],backs:["yes","no"],contents:["yes","no"],rulebook:["yes","no"],cards:["yes","no"],changed:["no","yes"],boards:["yes","no"],tokens:["yes","no"]};function $n(){let[e,t]=k(()=>{let n=new URLSearchParams(location.search),o=Object.entries(nt).map(([s,r])=>[s,r.find(l=>l===n.get(s)?.trim().toLowerCase())??r[0]]);return Object.fromEntries(o)});return[e,(n,o)=>{L({[n]:o===nt[n][0]?null:o}),t(s=>({...s,[n]:o}))}]}function dn({choices:e,choose:t,set:n}){let o=(c,p,u)=>a`
    <${re} label=${p} value=${e[c]}
      choices=${nt[c].map((m,d)=>({value:m,label:u[d]}))}
      onChange=${m=>t(c,m)} />`,s=(c,p)=>a`
    <${Oe} key=${c} label=${p} value=${e[c]==="yes"}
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
    </div>`}var fn="Vazirmatn",To=()=>document.fonts.load(`1em ${fn}`).catch(async()=>{let e=`url("${he("fonts/vazirmatn.woff2")}")`;document.fonts.add(await new FontFace(fn,e,{weight:"400 900"}).load())}),Po=e=>Object.assign(new Image,{src:H(e)}).decode();async function Oo(e){let t=await fetch(he(`css/workshop/print-${e}.css`));if(!t.ok)throw new Error(t.statusText);await t.blob()}var hn=e=>Promise.all([yt(),To(),Po(e),...["a4","letter"].map(Oo)]).catch(()=>{let t=i("The pictures or the font did not load. Check your connection and try again.");throw new oe(t,0)});function Ro(e,t,n){if(!n)return i("Sheet {sheet} of {sheets}",{sheet:e+1,sheets:t});let o={sheet:Math.floor(e/2)+1,sheets:Math.ceil(t/2),page:e+1};return e%2?i("Sheet {sheet} of {sheets}, back (page {page}).",o):`${i("Sheet {sheet} of {sheets}, front (page {page}).",o)} ${Le()}`}function bn({pages:e,choices:{paper:t,ink:n,backs:o}}){let s=T(null);return K(()=>{let r=s.current,[l,c]=r.querySelectorAll(".print-frame, .print-page"),p=()=>r.style.setProperty("--fit",`${l.clientWidth/c.clientWidth}`);p();let u=new ResizeObserver(p);return u.observe(l),()=>u.disconnect()},[t]),a`
    <div class="print-preview" ref=${s} data-paper=${t} data-ink=${n}>
      <link rel="stylesheet" href=${he(`css/workshop/print-${t}.css`)} />
      ${e.map((r,l)=>a`
          <div class="print-frame" role="img"
            aria-label=${i("Page {number} of {count}",{number:l+1,count:e.length})}>
            <div class="print-page print-paper">
              ${r}
              <small class="print-sheet-label">${Ro(l,e.length,o==="yes")}</small>
            </div>
          </div>`)}
    </div>`}var Eo={a4:990,letter:926},Mo=24;function Ao(e,t){let[n,...o]=[...e.children].map(l=>l.clientHeight),s=[0],r=n;return o.forEach((l,c)=>{r+l>t&&c>0&&(s.push(c),r=s.length>2?0:n),r+=l}),s}function _o({head:e,blocks:t},n){let o=n.map((s,r)=>t.slice(s,n[r+1]));return Array.from({length:Math.ceil(o.length/2)},(s,r)=>a`
      <div class="print-text">
        ${r===0&&a`<header>${e}</header>`}
        ${o.slice(2*r,2*r+2).map(l=>a`<div>${l.map(c=>a`<div class="print-block">${c}</div>`)}</div>`)}
      </div>`)}function gn(e,t){let n=T(null),[o,s]=k([]);K(()=>{let l=[...n.current?.children??[]],c=Eo[t],p=()=>s(e.flatMap((m,d)=>_o(m,Ao(l[d],c))));p();let u=new ResizeObserver(p);for(let m of l)u.observe(m);return()=>u.disconnect()},[e,t]);let r=a`
    <div class="print-measured print-paper" ref=${n}>
      ${e.map(({head:l,blocks:c})=>a`
          <div>
            <header>${l}</header>
            ${c.map(p=>a`<div class="print-block">${p}</div>`)}
          </div>`)}
    </div>`;return{pages:o,measured:r}}var yn=()=>a`
  <div class="print-text">
    <header>
      <h2>${i("Notes from your games")}</h2>
      ${Array.from({length:Mo},()=>a`<hr />`)}
    </header>
  </div>`;var Be=120;function Fo(e,t,n,o){let{articles:s,batches:r}=W(()=>{if(!n||!o)return{articles:[],batches:[]};let h=Jt(o,n),g=t.rulebook==="yes"&&n.sections.length>0;return{articles:[...t.contents==="yes"?[pn(e,n,t)]:[],...g?[mn(e,n,h)]:[]],batches:an(n,t,h)}},[n,o,t]),{pages:l,measured:c}=gn(s,t.paper),p=t.backs==="yes"?2:1,u=en(r),m=Math.ceil(l.length/p)+u,d=m<=Be,f=W(()=>d?tn(r,p===2):[],[r,d]),$=u>0&&l.length%p>0?[a`<${yn} />`]:[];return{sheets:m,pages:d?[...l,...$,...f]:[],measured:c}}var kn=e=>i("This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",{sheets:e,most:Be}),vn=()=>i("These choices leave nothing to print."),No=e=>e.detail<2&&window.print();function Io({sheets:e,pages:t,choices:n}){return e>Be?a`<${z} text=${kn(e)} />`:t?a`
    <p role="status"><b>${M("{count} sheet of paper","{count} sheets of paper",e)}</b></p>
    <button type="button" class="button primary large" onClick=${No}>
      ${i("Print or save as PDF")}
    </button>
    <p class="muted">
      ${[i("Print at 100%, not “Fit to page”."),...tt(n)].join(" ")}
    </p>`:a`<p class="notice" role="status">${vn()}</p>`}function Lo({waiting:e,sheets:t}){let n=i("The pages are not ready. Print again when the screen shows them."),o=t>Be?kn(t):vn();return a`<p class="print-why">${e?e.error??n:o}</p>`}function wn({game:e}){let{variant:t,controls:n}=Ae(e),[o,s]=$n(),r=se(e.name),l=Y(()=>r.value?hn(e.name):null,[r.value]),c=Y(()=>t?U(`games/${e.name}/components`,{body:t}):null,[t]),p=T(c.value);p.current=c.value??p.current;let{sheets:u,pages:m,measured:d}=Fo(e,o,c.value,l.value&&r.value),f=[c,r,l].filter(({value:h})=>!h),$=f.find(({error:h})=>h)??f[0];return a`
    <${ie} title=${i("Print {game}",{game:e.title})} kind="print-site">
      <div class=${P("print-controls column",!t&&"unsettled")}>
        <h1>${i("Print {game}",{game:e.title})}</h1>
        <div class="panel stack">${n}</div>
        <div class="panel stack">
          <${dn} choices=${o} choose=${s} set=${p.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${$?t&&a`<${I} ...${$} />`:a`<${Io} sheets=${u} pages=${m.length} choices=${o} />`}
        </div>
        ${!$&&m.length>0?a`<${bn} pages=${m} choices=${o} />`:a`<${Lo} waiting=${$} sheets=${u} />`}
      </div>
      ${d}
    <//>`}function Bo({pad:e,board:t,held:n,onChange:o,pile:s,card:{key:r,label:l,most:c}}){let p=[s.key,r],u=v(n,p)??0,m=c===1;function d(){m?o(p,u?0:1):u<c?o(p,u+1):xe(i("The game has only {most} of them.",{most:c}))}return a`
    <div class=${P("pad-card",m&&"single",u&&"held")} data-card=${r}>
      <button type="button" class="card-tile" aria-pressed=${m?u>0:void 0}
        aria-label=${m?l:i("One more: {card}",{card:l})} onClick=${d}>
        <${Q} board=${t} card=${r} rules=${e.rules} names=${e.card_names} />
        <bdi class="tile-name">${l}</bdi>
      </button>
      ${!m&&a`<${ze} bare label=${l} value=${u} least=${0} most=${c} onChange=${f=>o(p,f)} />`}
    </div>`}var Cn=e=>e.pad.holdings.map(t=>{let{key:n,label:o,most:s,cards:r}=t;return r?r.length>0&&a`
      <fieldset class="field" data-holding=${n}>
        <legend>${o}</legend>
        <div class="pad-cards">${r.map(l=>a`<${Bo} key=${l.key} ...${e} pile=${t} card=${l} />`)}</div>
      </fieldset>`:a`
        <div data-holding=${n}>
          <${ze} label=${o} value=${v(e.held,[n])??0} least=${0} most=${s}
            onChange=${l=>e.onChange([n],l)} />
        </div>`}),Sn=(e,t)=>Object.fromEntries(e.holdings.map(({key:n,cards:o})=>[n,o?Object.fromEntries(o.map(s=>[s.key,v(t,[n,s.key])??0])):v(t,[n])??0]));var jo=20,je=e=>typeof e=="object"?Object.values(e).reduce((t,n)=>t+je(n),0):e;function xn(){let e=[...new URLSearchParams(location.search)].filter(([t])=>["rules","from","table"].includes(t));return e.length?Object.fromEntries(e):void 0}function Uo(e){let t=`score:${e.name}`,n=()=>{let s=ee(t,null);return s&&e.players.includes(s.players)?s:null};function o(){let s=n()??{players:ut(e),seats:{}},l=new URLSearchParams(location.search).has("players")?D(e).players:s.players;return L({...xn()??s.rules,players:null}),{...s,players:l}}return pe(o,n,s=>te(t,s))}var Do=({result:{outcome:e,doubts:t},names:n,empty:o,Face:s})=>a`
  ${t.map(({seat:r,text:l})=>a`
      <p class="notice">
        <${w} name="warning" />${r===null?l:i("{name}: {doubt}",{name:n[r],doubt:l})}
      </p>`)}
  ${!o&&a`<${bt} names=${n} outcome=${{...e,ending_text:""}} seat=${null} Face=${s} />`}
  <${gt} names=${n} outcome=${e} Face=${s} />`;function Tn({game:e}){let[{players:t,seats:n},o]=Uo(e),{variant:s,controls:r}=Ae(e,{players:t}),l=se(e.name).value,[c,p]=k(0),[u,m]=k(!1),d=T(null),f=`games/${e.name}/score`,$=J(f,s),h=s&&$.answer;N(()=>o(C=>({...C,rules:xn()})),[s]);let g=Array.from({length:t},(C,de)=>de),b=h&&g.map(C=>Sn(h,n[C]?.held??{})),y=W(()=>$.current?{...s,held:b}:void 0,[s,$.current,JSON.stringify(b)]),x=J(f,y),{answer:R,current:E}=x,{error:S,retry:j}=$.error?$:x,O=h&&g.some(C=>je(n[C]?.held??{})>je(b[C])),Z=R?.outcome.scores.length===t?R:void 0,$e=g.map(C=>n[C]?.name?.trim()||i("Player {number}",{number:C+1})),F=Math.min(c,t),we=(C,de)=>o(Rn=>G(Rn,C,de));function Ce(C){p(C),d.current?.focus({preventScroll:!0}),d.current?.scrollIntoView()}function Pn(){for(let C of Object.keys(n))we(["seats",C,"held"],null);Ce(0)}let ot=i("Score pad: {game}",{game:e.title}),st=["seats",`${F}`],On=F<t?a`
        <${mt} label=${i("Name")} value=${n[F]?.name??""} placeholder=${$e[F]} maxlength=${jo}
          onInput=${C=>we([...st,"name"],C)} />
        <${Cn} key=${F} pad=${h} board=${l} held=${n[F]?.held??{}}
          onChange=${(C,de)=>we([...st,"held",...C],de||null)} />
        <button type="button" class="button primary large" data-action=${F} onClick=${()=>Ce(F+1)}>
          ${F+1<t?i("Next: {name}",{name:$e[F+1]}):i("See the result")}
        </button>`:a`
        ${Z&&E?a`<${Do} result=${Z} names=${$e} empty=${!je(b)} Face=${l?.Portrait} />`:!S&&a`<${I} />`}
        <button type="button" class="button" onClick=${()=>m(!0)}>${i("Clear the pad")}</button>`;return a`
    <${ie} title=${ot} kind="reading workshop score-pad">
      <section class="lobby-banner">
        <img src=${H(e.name)} alt="" />
        <div>
          <h1>${ot}</h1>
          <p class="muted">${i("Tap in what each player holds at the end.")}</p>
        </div>
      </section>
      <div class="panel">
        <${ae} label=${i("Players")} value=${t} onChange=${C=>we(["players"],C)}
          choices=${e.players.map(C=>({value:C,label:A(C)}))} />
        ${r}
      </div>
      <section class="panel stack" hidden=${!s||!h&&S} ref=${d} tabindex="-1" aria-label=${$e[F]??i("Results")}>
        ${O&&a`<p class="notice"><${w} name="warning" />${i("Some of what was tapped in has no place in these rules, and is not counted.")}</p>`}
        ${h?On:s&&!S&&a`<${I} />`}
      </section>
      <div class="dock stack">
        ${S&&a`<${I} error=${S} retry=${j} />`}
        <div class="pad-seats" data-current=${E}>
          ${g.map(C=>a`
              <button type="button" aria-current=${C===F} onClick=${()=>Ce(C)}>
                <bdi>${$e[C]}</bdi>
                <b>${Z&&!S?A(Z.outcome.scores[C]):"–"}</b>
              </button>`)}
          <button type="button" aria-current=${F===t} onClick=${()=>Ce(t)}>
            <span>${i("Results")}</span><${w} name="crown" />
          </button>
        </div>
      </div>
      ${u&&a`
        <${ce} title=${i("Clear the pad?")} action=${i("Clear it")} onConfirm=${Pn} onClose=${()=>m(!1)}>
          <p>${i("The names stay, for your next game.")}</p>
        <//>`}
    <//>`}var Hl={workshop:Gt,print:wn,score:Tn};export{Hl as pages};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as ee,B as bt,C as Kt,D as N,E as Gt,F as W,G as Yt,H as Q,I as Jt,J as U,K as X,L as At,M as v,N as q,O as Qt,P as Z,Q as tt,R as gt,S as Mt,T as Xt,U as H,V as Zt,W as yt,X as et,Y as te,Z as nt,_ as I,a as Pt,b as qt,ba as ne,c as B,ca as oe,d as $t,e as dt,f as Y,fa as ot,h as P,l as ft,m as l,n as E,o as ht,p as y,q as J,r as z,s as A,t as j,u as Ht,v as Vt,w as r,x as Ot,y as O}from"../main.js";var st=t=>t.toLocaleString(Y,{style:"percent",maximumFractionDigits:1}),Rt=({low:t,high:e})=>l("{low} to {high}",{low:st(t),high:st(e)});function an({column:t,share:e,even:n,most:o}){let s=Object.entries({...e,even:n}).map(([a,i])=>[`--${a}`,i/o]);return r`
    <p class="playtest-bar">
      <span class="sr-only">${t.label}${": "}</span>
      <span class="playtest-track ${t.kind}" style=${Object.fromEntries(s)}><i /><u /></span>
      <span><b>${st(e.value)}</b> <small>${Rt(e)}</small></span>
    </p>`}function se({columns:t}){let e=1/t[0].places.length,n=Math.max(...t.flatMap(({places:s})=>s.map(({high:a})=>a))),o=Math.min(1,Math.max(2,Math.ceil(n/e))*e);return r`
    <section class="panel stack playtest-plot">
      <h2>${l("Wins by place in the turn order")}</h2>
      <p class="playtest-key" aria-hidden="true">
        ${t.map(({kind:s,label:a})=>r`<span><i class=${s} />${a}</span>`)}
      </p>
      <ol class="stack">
        ${t[0].places.map((s,a)=>r`
            <li>
              <h3>${l("Place {place}",{place:a+1})}</h3>
              ${t.map(i=>r`<${an} column=${i} share=${i.places[a]} even=${e} most=${o} />`)}
            </li>`)}
      </ol>
      <p class="muted">
        ${l("The dashed line is an even share, {even}. Each range shows where the true share very likely lies.",{even:st(e)})}
      </p>
    </section>`}var ln={too_early:["waiting","clock"],measured:["","info"],even:["good","check"],pays:["good","check"],none:["good","check"]};function cn({finding:{topic:t,answer:e,text:n}}){let[o,s]=ln[e]??["bad","warning"],a={places:l("Is any place favoured?"),length:l("How long is a game?"),skill:l("Does skill pay?"),cards:l("Is any card never worth taking?")}[t];return r`
    <div class=${O("playtest-answer",o)}>
      <dt><${v} name=${s} />${a}</dt>
      <dd>${n}</dd>
    </div>`}var un=({changes:t,preset:e})=>r`
  <h3>${l("Compared with {preset}",{preset:e})}</h3>
  ${t.length?r`<ul class="playtest-changes">${t.map(({text:n})=>r`<li>${n}</li>`)}</ul>`:r`<p>${l("These games show no clear difference.")}</p>`}`;function pn({columns:t}){let e=[[l("Mean rounds"),"rounds"],[l("Decisions of each player"),"decisions"],[l("Mean score"),"score"],[l("Wins of the stronger bot"),"skill"]];function n(o){return o===null?"–":typeof o=="number"?P(o):r`${st(o.value)} <small>${Rt(o)}</small>`}return r`
    <div class="playtest-figures">
      ${e.filter(([,o])=>t.some(s=>s[o]!==null)).map(([o,s])=>r`
            <div>
              <h3>${o}</h3>
              <dl>
                ${t.map(a=>r`<div><dt>${a.label}</dt><dd>${n(a[s])}</dd></div>`)}
              </dl>
            </div>`)}
    </div>`}function re({game:t,report:e,preset:n,earlier:o}){let{findings:s,note:a}=e.verdict,i=t.presets.find(({name:p})=>p===n)?.title??n,c=[{...e.preset,kind:"preset",label:i}];e.variant&&c.unshift({...e.variant,kind:"variant",label:l("My variant")});let u=e.progress===1&&s.some(({answer:p})=>p==="too_early");return r`
    ${o&&r`<p class="notice playtest-earlier"><${v} name="warning" />
        ${l("These results are for the earlier rules. Test again to try your latest changes.")}
      </p>`}
    <section class="panel stack">
      <h2>${l("Verdict")}</h2>
      <dl class="stack">${s.map(p=>r`<${cn} key=${p.topic} finding=${p} />`)}</dl>
      ${e.variant&&r`<${un} changes=${e.changes} preset=${i} />`}
      ${u&&r`<p class="muted">${l("The test reached its limit first. “meez simulate” can play more games.")}</p>`}
      <p class="muted">${a}</p>
    </section>
    ${e.preset.places.length>1&&r`<${se} columns=${c} />`}
    <section class="panel stack">
      <h2>${l("The figures")}</h2>
      <${pn} columns=${c} />
    </section>`}function ae(t){let[e,n]=y({status:"idle"}),[o,s]=y(null),a=A(null);function i(u,p){a.current?.abort(),a.current=null,n($=>({...$,status:u,error:p}))}async function c(u){if(a.current)return;let p=new AbortController;a.current=p,n({status:"running",games:0,progress:0});function $(d){a.current===p&&(n({status:"running",games:d.games,progress:d.progress}),d.games&&s({report:d,of:u}))}try{if((await N(`games/${t}/playtest`,{body:u,onLine:$,stopper:p}))?.progress!==1)throw new bt(Kt(),0);a.current===p&&i("done")}catch(d){a.current===p&&i("failed",Gt(d))}}return J(()=>()=>a.current?.abort(),[]),{run:e,result:o,start:c,stop:()=>i("stopped")}}var ie=t=>JSON.stringify(t,(e,n)=>n?.constructor===Object?Object.fromEntries(Object.entries(n).sort()):n);function mn({status:t,games:e=0}){return t==="running"?l("The bots are playing."):t==="done"?E("Done: {count} game.","Done: {count} games.",e):t==="idle"||t==="failed"&&!e?"":E("Stopped after {count} game.","Stopped after {count} games.",e)}function le({game:t,variant:e,ready:n,enabled:o}){let{run:s,result:a,start:i,stop:c}=ae(t.name);if(!o)return r`<p class="notice"><${v} name="info" />
      ${l("Tests with bots are turned off on this server. You can download your rules and test them with “meez simulate”.")}
    </p>`;let u=s.status==="running",p=u?c:()=>n&&i(e);return r`
    <div class="playtest stack">
      <section class="panel stack">
        <p>${l("Bots play these rules many times. If you have changed anything, they play the original rules too, with the same luck.")}</p>
        <button type="button" class=${u?"button large":"button large primary"}
          data-action=${u?"stop":"test"} aria-disabled=${!(u||n)} onClick=${p}>
          <${v} name=${u?"pause":"play"} />${u?l("Stop"):l("Test with bots")}
        </button>
        ${!(u||n)&&r`<p class="muted">${l("A test can start once the rules are checked and have no faults.")}</p>`}
        ${u&&r`<progress value=${s.progress} aria-hidden="true" />`}
        <p class="playtest-status muted">
          <span role="status">${mn(s)}</span>
          ${u&&r`<span>${E("{count} game so far","{count} games so far",s.games??0)}</span>`}
        </p>
        <${H} text=${s.error} />
      </section>
      ${a&&r`<${re} game=${t} report=${a.report} preset=${a.of.preset}
          earlier=${ie(a.of)!==ie(e)} />`}
    </div>`}var k=(t,e)=>e.reduce((n,o)=>Object.hasOwn(n??{},o)?n[o]:void 0,t);function V(t,[e,...n],o){let s=n.length?V(k(t,[e])??{},n,o):o,{[e]:a,...i}=t,c=e==="name"&&n.length>0&&Object.keys(s).length===0;return s==null||c?i:{...t,[e]:s}}var _t=(t,e)=>e.every((n,o)=>t[o]===n),L=t=>`at:${t.join(":")}`;function M(t,e){if(![t,e].every(o=>o&&typeof o=="object"))return t===e;let n=Object.keys(t);return n.length===Object.keys(e).length&&n.every(o=>M(t[o],k(e,[o])))}function ce({tables:t,cards:e},[n,...o]){let s=t.find(u=>u.key===n),a=s.kind==="cards"?k(e,[o.shift()??""])?.title:null,c=[...s.fields,...s.name_fields??[]].find(u=>u.key===o.at(-1));return a&&c?l("{card} – {figure}",{card:a,figure:c.label}):a??c?.label??s.label}var Et=({checked:t,onSeek:e})=>t.faults.map(({places:n,text:o})=>r`
      <div class="notice bad fault">
        <${v} name="warning" />
        <div class="grow">
          <p>${o}</p>
          <div class="row wrap">
            ${n.map(s=>r`<button type="button" class="button" onClick=${()=>e(s)}>${ce(t,s)}</button>`)}
          </div>
        </div>
      </div>`);function ue({editing:{checked:t,change:e},way:n,onSeek:o}){let[s,a]=y(null);function i(c){t.tables.find(({key:$})=>$===c.place[0])?.kind==="cards"&&c.place.length===2&&k(t.rules,c.place)?a(c):e(c.undo)}return r`
    <div class="stack">
      <${Et} checked=${t} onSeek=${o} />
      ${!t.changes.length&&!t.faults.length&&r`<p class="muted">${l("Nothing differs from {way} yet.",{way:n})}</p>`}
      <ul class="change-list">
        ${t.changes.map(c=>r`
            <li key=${c.place.join(":")} class="row">
              <span class="grow">${c.text}</span>
              <${q} icon="undo" label=${l("Undo: {change}",{change:c.text})} onClick=${()=>i(c)} />
            </li>`)}
      </ul>
    </div>
    ${s&&r`<${Ft} title=${ce(t,s.place)}
        onConfirm=${()=>e(s.undo)} onClose=${()=>a(null)} />`}`}var Ft=({title:t,...e})=>r`
  <${ot} title=${l("Remove {card}?",{card:t})} action=${l("Remove")} ...${e}>
    <p>${l("What you have set on this card is lost.")}</p>
  <//>`;function pe({game:t,draft:e,file:n}){let[o,s]=y(""),a=e.rules?"from=draft":`rules=${e.preset}&players=${e.players}`;return r`
    <section class="panel stack">
      <h2>${l("Play it")}</h2>
      <div class="row wrap answers">
        <button type="button" class="button primary large" onClick=${()=>s("friends")}>${l("Play with friends")}</button>
        <button type="button" class="button large" onClick=${()=>s("bots")}>${l("Play with bots")}</button>
      </div>
    </section>
    <section class="panel stack">
      <h2>${l("With real cards")}</h2>
      <div class="row wrap answers">
        <a class="button" href=${Pt(`print/${t.name}?${a}`)}><${v} name="print" />${l("Print and play")}</a>
        ${t.parts.includes("score_pad")&&r`<a class="button" href=${Pt(`score/${t.name}?${a}`)}><${v} name="pad" />${l("Score pad")}</a>`}
      </div>
    </section>
    <section class="panel stack">
      <h2>${l("Keep it, or send it to a friend")}</h2>
      <p class="muted">${l("The file holds only your changes. It opens here, in a table's lobby and on the command line.")}</p>
      <pre class="rules-text" dir="ltr" lang="en">${n}</pre>
      <a class="button" download=${`${t.name}-rules.toml`} href=${`data:application/toml;charset=utf-8,${encodeURIComponent(n)}`}>
        <${v} name="download" />${l("Download the rules file")}
      </a>
    </section>
    ${o&&r`<${te} game=${t} variant=${e} alone=${o==="bots"} onClose=${()=>s("")} />`}`}function kt(t){let e=$t(`workshop:${t.name}`,null);return t.presets.some(({name:o})=>o===e?.preset)&&t.players.includes(e?.players??0)?e:null}var me=(t,e)=>dt(`workshop:${t.name}`,e);async function vt(t,e){let{game:n,...o}=await N(`tables/${encodeURIComponent(e)}/variant`);if(n!==t.name)throw new bt(l("That table now plays another game."),409);return o}function wt(t,e={}){let[n]=y(()=>new URLSearchParams(location.search)),[o]=y(()=>kt(t)),s=n.get("table"),a=[{value:"preset",label:l("As they come")},...o?.rules?[{value:"draft",label:l("My variant")}]:[],...s?[{value:"table",label:l("The table's")}]:[]],[i,c]=y(()=>({from:a.find(({value:h})=>h===n.get("from"))?.value??"preset",rules:U(t).rules,players:n.has("players")?U(t).players:null})),u=h=>C=>{B({[h]:C}),c(T=>({...T,[h]:C}))},{from:p,rules:$}=i,d=W(()=>s?vt(t,s):null,[]),m={draft:o,table:d.value}[p],f=e.players??i.players??m?.players??U(t).players,b=j(()=>p==="preset"?{preset:$,players:f}:m?{...m,players:f}:void 0,[p,$,m,f]),g=r`
    ${a.length>1&&r`<${Z} label=${l("Rules")} value=${p} choices=${a} onChange=${u("from")} />`}
    ${!b&&r`<${I} ...${d} />`}
    ${!e.players&&r`<${tt} label=${l("Players")} value=${f} onChange=${u("players")}
        choices=${t.players.map(h=>({value:h,label:P(h)}))} />`}
    ${p==="preset"&&r`<${yt} game=${t} value=${$} players=${f} compact onChange=${u("rules")} />`}`;return{variant:b,controls:g}}var $e={from:null,table:null,rules:null,players:null};function $n(t){let e=new URLSearchParams(location.search),n=e.get("table");if(n)return vt(t,n);let{rules:o,players:s}=U(t);return e.has("rules")?Promise.resolve({preset:o,players:s}):null}function de({game:t,draft:e,open:n,replace:o,onClose:s}){let[a,i]=y(""),[c,u]=y(null);function p(h){o(h),B($e),s()}function $(){B($e),u(null)}let{submit:d,error:m}=Yt(async h=>{let C=await h;e.rules&&!M(e.rules,C.rules)?u(C):p(C)});J(()=>{let h=$n(t);h&&d(h)},[]);let{players:f}=e,b=h=>N(`games/${t.name}/rules-file`,{body:h}).then(C=>({...C,players:f})),g=Zt().filter(h=>h.game===t.name);return r`
    ${!n&&r`<${H} text=${m} />`}
    ${n&&r`
      <${et} title=${l("Start from…")} onClose=${s}>
        <div class="stack">
          <${yt} game=${t} value=${a||e.preset} players=${f} compact onChange=${i} />
          <button type="button" class="button primary" onClick=${()=>d({preset:a||e.preset,players:f})}>
            ${l("Start from this way to play")}
          </button>
          <${Xt} label=${l("Open a rules file")} accept=".toml,.txt"
            onFile=${h=>d(b(h))} />
          <${H} text=${m} />
          ${g.length>0&&r`<h3>${l("The rules of one of your tables")}</h3>`}
          ${g.map(({id:h,names:C,at:T})=>r`
              <button type="button" class="button table-choice" onClick=${()=>d(vt(t,h))}>
                <span>${ft(C.filter(Boolean))}</span> <small>${new Date(T).toLocaleString(Y,{dateStyle:"medium",timeStyle:"short"})}</small>
              </button>`)}
        </div>
      <//>`}
    ${c&&r`
      <${ot} title=${l("Replace your draft?")} action=${l("Replace it")}
        onConfirm=${()=>p(c)} onClose=${$}>
        <p>${l("This browser keeps one draft of each game. To keep yours, download it first.")}</p>
      <//>`}`}var dn=({board:t,card:e,rules:n,names:o})=>t?.cardPicture(e,n,o);function K(t){let[e,n]=Ht();return J(()=>{e&&n()},[t.rules]),r`<span class="card-picture" inert>${!e&&r`<${dn} ...${t} />`}</span>`}var fn=20,Ct=t=>typeof t=="number"?P(t):`${t??""}`,he=t=>Number.isNaN(At(t))?t:At(t);function Nt({text:t,onText:e,...n}){let[o,s]=y(null);function a({currentTarget:{value:i}}){s(i),e(i)}return r`<input type="text" autocomplete="off" value=${o??t} ...${n}
    onInput=${a} onBlur=${()=>s(null)} />`}function hn({field:{label:t,least:e,most:n,optional:o,left_out:s},value:a,onChange:i,input:c}){let u=o&&s===null,[p,$]=y(0);function d(f){$(p+1);let b=typeof a=="number"?a+f:e-(f<0?1:0);i(u&&b<e?null:Math.max(e,Math.min(b,n)))}let m=f=>i(o&&!f.trim()?null:he(f));return r`
    <div class="stepper">
      <${q} icon="minus" label=${l("Less: {setting}",{setting:t})}
        aria-disabled=${a===(u?null:e)} onClick=${()=>d(-1)} />
      <${Nt} key=${p} inputmode="numeric" maxlength="9" text=${Ct(a)} onText=${m}
        placeholder=${u?"–":void 0} ...${c} />
      <${q} icon="plus" label=${l("More: {setting}",{setting:t})}
        aria-disabled=${a===n} onClick=${()=>d(1)} />
    </div>`}function fe({field:{choices:t,optional:e},value:n,onChange:o,input:s}){let a=t.some(i=>i.value===n);return r`
    <select value=${a?n:""} ...${s}
      onChange=${i=>o(i.currentTarget.value||null)}>
      ${(!a||e)&&r`<option value="" disabled=${!e}>–</option>`}
      ${t.map(i=>r`<option value=${i.value}>${i.label}</option>`)}
    </select>`}var bn=({field:t,value:e,onChange:n,input:o})=>r`
  <${Nt} dir="auto" maxlength="200" text=${Ct(e)} ...${o}
    onText=${s=>n(t.optional&&!s.trim()?null:s)} />`;function gn({kind:t,choices:e,least:n,most:o}){return t!=="number"?e:o-n>=fn?void 0:Array.from({length:o-n+1},(a,i)=>n+i).map(a=>({value:a,label:P(a)}))}function yn({field:t,value:e,onChange:n,input:o}){let s=Array.isArray(e)?e:[e].filter(Boolean),a=gn(t.item);if(!a){let c=t.item.kind==="number"?he:String,u=p=>n((p.match(/[^\s,،]+/g)??[]).map($=>c($)));return r`<${Nt} dir="auto" text=${s.map(Ct).join(" ")} onText=${u} ...${o} />`}function i({currentTarget:c}){let u=[...s,a?.[c.selectedIndex-1].value];n(t.item.kind==="number"?u.sort((p,$)=>Number(p)-Number($)):u),c.value=""}return r`
    <div class="row wrap list-items">
      ${s.map((c,u)=>{let p=a.find(d=>d.value===c)?.label??Ct(c),$=`${c} ${s.slice(0,u).filter(d=>d===c).length}`;return r`
          <button type="button" key=${$} class="pill" aria-label=${l("Take out {item}",{item:p})}
            onClick=${()=>n(s.filter((d,m)=>m!==u))}>
            <bdi>${p}</bdi><${v} name="close" />
          </button>`})}
      <select value="" onChange=${i} ...${o}>
        <option value="" disabled>${l("Add…")}</option>
        ${a.map(c=>r`<option>${c.label}</option>`)}
      </select>
    </div>`}var be={number:hn,choice:fe,picture:fe,text:bn,list:yn};var ge=({checked:t},e)=>t.faults.filter(({places:n})=>n.some(o=>M(o,e))),lt=({editing:t,place:e})=>r`
  <div id=${`${L(e)}:fault`} class="figure-faults" aria-live="polite">
    ${ge(t,e).map(({text:n})=>r`<p class="notice bad"><${v} name="warning" />${n}</p>`)}
  </div>`;function kn({editing:{checked:t,change:e},field:n,place:o}){let s=t.changes.find(a=>M(a.place,o))?.undo;return r`<${q} icon="undo" label=${l("Undo: {change}",{change:n.label})}
    class=${O("icon-button undo",!s&&"unseen")} onClick=${()=>s&&e(s)} />`}function vn({kind:t,least:e,most:n,optional:o,left_out:s}){return t!=="number"?null:o&&s===null?l("{least} to {most}, or none",{least:e,most:n}):l("{least} to {most}",{least:e,most:n})}function it({editing:t,field:e,place:n,attributes:o,...s}){let{rules:a,checked:i,change:c}=t;function u(g){let h=k(i.usual,n);c([[n,M(g,h??e.left_out)?h:g]])}let{value:p=k(a,n)??e.left_out,onChange:$=u}=s,d=L(n),m=ge(t,n).length>0,f={id:d,"aria-invalid":m,"aria-describedby":`${d}:fault`,...o},b=i.changes.some(g=>M(g.place,n));return r`
    <div class=${O("figure",e.kind,b&&"is-changed")}>
      <label for=${d}>${e.label} <small>${vn(e)}</small></label>
      <${kn} editing=${t} field=${e} place=${n} />
      <${be[e.kind]} field=${e} value=${p} onChange=${$} input=${f} />
      <${lt} editing=${t} place=${n} />
    </div>`}function wn({editing:t,field:e,place:n,list:o}){let{rules:s,checked:a,players:i,change:c}=t,u=[n[0],o.key],p=k(s,u),$=k(s,n)===void 0&&p?.length>0,d=o.counts.map((g,h)=>Array.isArray(p)?p[h]??"":"");function m(g){let[h,C]=[u,n].map(S=>k(a.usual,S)),T=k(s,n)??C??d[o.counts.indexOf(i)],F=h.length?h:o.counts.map(()=>T);c([[n,g?null:T],[u,g?F:[]]])}function f(g,h){let C=E("{count} player","{count} players",g),T=F=>c([[u,d.map((S,R)=>R===h?F:S)]]);return r`<${it} editing=${t} place=${[...u,`${g}`]} value=${d[h]}
      field=${{...o.item,label:C,optional:!1}} onChange=${T}
      attributes=${{"aria-describedby":`${L(u)}:fault`}} />`}let b=l("{setting}: by the number of players",{setting:e.label});return r`
    <div role="group" aria-label=${e.label} id=${L(u)} tabindex="-1">
      <${gt} label=${b} value=${$} onChange=${m} />
      ${$?o.counts.map(f):r`<${it} editing=${t} field=${{...e,optional:!1}} place=${n} />`}
      <${lt} editing=${t} place=${u} />
    </div>`}var ct=({editing:t,fields:e,place:n})=>e.map(o=>{let s={key:o.key,editing:t,place:[...n,o.key]},a=e.find(i=>i.of===o.key);return o.kind==="by_players"?null:a?r`<${wn} ...${s} field=${o} list=${a} />`:o.kind!=="table"?r`<${it} ...${s} field=${o} />`:r`
      <fieldset class="field">
        <legend>${o.label}</legend>
        <${ct} ...${s} fields=${o.fields} />
      </fieldset>`});function Cn({editing:{rules:t,checked:e,board:n,change:o},field:s,place:a}){let i=Vt(),c=a[1],u=k(t,a)??c,p=j(()=>s.choices.map(({value:$})=>V(e.rules,a,$)),[e]);return r`
    <details class="more">
      <summary id=${L(a)}><${v} name="pencil" />${s.label}</summary>
      <div class="card-grid" role="radiogroup" aria-label=${s.label}>
        ${s.choices.map(({value:$,label:d},m)=>r`
            <label class="picture-choice">
              <input type="radio" name=${i} aria-label=${d} checked=${$===u}
                onChange=${()=>o([[a,$===c?null:$]])} />
              <${K} board=${n} card=${c} rules=${p[m]}
                names=${{...e.card_names,[c]:d}} />
            </label>`)}
      </div>
    </details>`}function Sn({editing:t,table:e,place:n}){let o=k(t.checked.cards,[n[1]])?.name??{};return e.name_fields.map(s=>r`
      <${it} key=${s.key} editing=${t} field=${{...s,optional:!0}}
        place=${[...n,"name",s.key]}
        attributes=${{placeholder:o[s.key]||o.en,lang:s.key==="fa"?"fa":"en"}} />`)}function ye({editing:t,table:e,card:n,onCopy:o,onClose:s}){let{rules:a,checked:i,board:c,change:u,trouble:p}=t,[$,d]=y(!1),m=[e.key,n],f=k(i.cards,[n]),b=f?.title??e.label,g=()=>u([[m,null]]),h=!M(k(a,m),k(i.usual,m)),C=!k(i.usual,m),T=r`<${Sn} editing=${t} table=${e} place=${m} />`,F=e.fields.filter(({kind:S})=>S==="picture");return r`
    <${et} title=${b} onClose=${s} tall>
      <div class="card-note card-preview">
        <${K} board=${c} card=${n} rules=${i.rules} names=${i.card_names} />
        ${p?r`<div class="grow">${p}</div>`:r`<p class="grow">${f?.note}</p>`}
      </div>
      <${lt} editing=${t} place=${m} />
      ${C&&T}
      <${ct} editing=${t} place=${m} fields=${e.fields.filter(S=>!F.includes(S))} />
      ${!C&&T}
      ${F.map(S=>r`
          <${Cn} editing=${t} field=${S} place=${[...m,S.key]} />
          <${lt} editing=${t} place=${[...m,S.key]} />`)}
      <div class="sheet-foot row wrap answers">
        <button type="button" class="button" onClick=${h?()=>d(!0):g}>${l("Remove")}</button>
        <button type="button" class="button" onClick=${o}>${l("Make a copy")}</button>
        <button type="button" class="button primary" onClick=${s}>${l("Done")}</button>
      </div>
    <//>
    ${$&&r`<${Ft} title=${b} onConfirm=${g} onClose=${()=>d(!1)} />`}`}var ke=34,ve=({rules:t,checked:{tables:e,usual:n}},o)=>e.some(s=>s.kind==="cards"&&[t,n].some(a=>k(a,[s.key,o])));function we(t,e,n){let o=n;for(;ve(t,`${e}_${o}`);)o++;return{key:`${e}_${o}`,count:o}}function Ce(t,e){let{key:n,count:o}=we(t,"card",1),s=Object.values(t.checked.rules[e.key]??{})[0]??e.blank,a=e.fields.filter(({kind:u})=>u==="picture").map(({key:u})=>u),i=Object.entries(s).filter(([u])=>![...a,"name"].includes(u)),c=e.name_fields.length>0&&{[Y]:l("New card {count}",{count:o})};return[n,{...Object.fromEntries(i),...c&&{name:c}}]}function Se(t,e,n){let{key:o,count:s}=we(t,n.replace(/_\d+$/,"").slice(0,ke),2),a={...k(t.rules,[e.key,n])};for(let{key:u,kind:p,choices:$}of e.fields)p==="picture"&&$.some(({value:d})=>d===n)&&(a[u]??=n);let i={...k(t.checked.cards,[n])?.name,...a.name},c=u=>`${[...(i[u]??n).replace(/ [0-9۰-۹]+$/,"")].slice(0,ke).join("")} ${s.toLocaleString(u)}`;return e.name_fields.length&&(a.name={en:c("en"),fa:c("fa")}),[o,a]}function xe(t,e){let n=`${e?.name?.en??""}`.trim().toLowerCase().replace(/\s+/g,"_");return/^[a-z][a-z0-9_]{0,39}$/.test(n)&&!ve(t,n)?n:null}function Pe({checked:{faults:t,changes:e},place:n}){return t.some(({places:s})=>s.some(a=>_t(a,n)))?r`<span class="chip bad">${l("Fault")}</span>`:e.some(s=>_t(s.place,n))&&r`<span class="chip is-changed">${l("Changed")}</span>`}var Te=(t,e)=>k(t.cards,[e])?.title??"…",xn=({editing:{rules:t,checked:e,board:n},table:o,onOpen:s,onAdd:a})=>r`
  <div class="card-grid">
    ${Object.keys(t[o.key]??{}).map(i=>r`
        <button type="button" key=${i} id=${L([o.key,i])} class="card-tile" data-card=${i}
          aria-haspopup="dialog" onClick=${()=>s(i)}>
          <${K} board=${n} card=${i} rules=${e.rules} names=${e.card_names} />
          <bdi class="tile-name" aria-hidden="true">${Te(e,i)}</bdi>
          <span class="sr-only">${Te(e,i)}</span>
          <${Pe} checked=${e} place=${[o.key,i]} />
        </button>`)}
    <button type="button" class="card-tile add" onClick=${a}><${v} name="plus" />${l("Add a card")}</button>
  </div>`;function Tn(t){let n=[t,t.slice(0,1)].map(s=>document.getElementById(L(s))).find(Boolean),o=n?.closest("details");o&&(o.open=!0),n?.focus(),n?.scrollIntoView({block:"center"})}function Oe({editing:t,sought:e}){let{rules:n,checked:o,change:s}=t,[a,i]=y(null),c=a&&k(n,[a.table.key,a.card])?a:null;z(()=>{if(!e)return;let[m,f]=e.place,b=o.tables.find(g=>g.key===m&&g.kind==="cards");b&&i({table:b,card:f}),requestAnimationFrame(()=>Tn(e.place))},[e]),z(()=>{a&&!c&&i(null)});function u(m,[f,b]){if(Object.keys(n[m.key]??{}).length>=m.most)return ht(l("There is room for {most} kinds of card here.",{most:m.most}));s([[[m.key,f],b]]),i({table:m,card:f,isNew:!0})}function p({table:m,card:f,isNew:b}){let g=k(n,[m.key,f]),h=b&&xe(t,g);h&&(s([[[m.key,f],null],[[m.key,h],g]]),requestAnimationFrame(()=>document.getElementById(L([m.key,h]))?.focus())),i(null)}function $(m){let f=Se(t,m.table,m.card);p(m),u(m.table,f)}let d=o.tables.some(({kind:m})=>m==="cards");return r`
    ${o.tables.map(m=>r`
        <details key=${m.key} class="panel more" open=${m.kind==="cards"||!d}>
          <summary id=${L([m.key])}>
            <h2>${m.label}</h2>
            <${Pe} checked=${o} place=${[m.key]} />
          </summary>
          ${m.kind==="cards"?r`<${xn} editing=${t} table=${m} onAdd=${()=>u(m,Ce(t,m))}
                  onOpen=${f=>i({table:m,card:f})} />`:r`<${ct} editing=${t} fields=${m.fields} place=${[m.key]} />`}
        </details>`)}
    ${c&&r`<${ye} key=${c.card} editing=${t} card=${c.card}
        table=${o.tables.find(({key:m})=>m===c.table.key)}
        onCopy=${()=>$(c)} onClose=${()=>p(c)} />`}`}var Pn=150;function St(t,e){let[n,o]=[A(e),A(void 0)];n.current=e;let{value:s,error:a,retry:i}=W(async()=>(o.current&&await new Promise(c=>setTimeout(c,Pn)),e&&n.current===e?N(t,{body:e}):void 0),[e]);return o.current=s??o.current,{answer:o.current,current:!!s,error:a,retry:i}}function xt(t,e,n){let[o,s]=y(()=>t()??n()),a=A(o);function i(u){a.current=u,s(u)}function c(){let u=t();u&&!M(u,a.current)&&i(u)}return Ot(window,"storage",c),Ot(window,"pageshow",c),[o,u=>{i(u(a.current)),e(a.current)}]}function On(t,{tables:e,usual:n}){let o={...t};for(let{key:s}of e.filter(({kind:a,key:i})=>a==="cards"&&t[i])){let a=Object.keys(n[s]??{}).filter(i=>Object.hasOwn(t[s],i));o[s]={...Object.fromEntries(a.map(i=>[i,null])),...t[s]}}return o}function Ae(t){function e(){let{rules:p,players:$}=U(t);return{preset:p,players:$}}let[n,o]=xt(()=>kt(t),p=>me(t,p),e),{answer:s,...a}=St(`games/${t.name}/draft`,n),i=s?.preset===n.preset?s:void 0;function c(p){i&&o(({preset:$,players:d,rules:m=i.usual})=>{let f=p.reduce((g,h)=>V(g,...h),m),b=On(f,i);return M(b,i.usual)?{preset:$,players:d}:{preset:$,players:d,rules:b}})}return{draft:n,checked:i,replace:p=>o(()=>p),change:c,...a}}var Me=()=>[{value:"edit",label:l("Edit")},{value:"test",label:l("Test")},{value:"share",label:l("Play and share")}];function An(){let t=new URLSearchParams(location.search).get("tab");return Me().find(({value:e})=>e===t)?.value??"edit"}function Mn({faults:t,changes:e}){return t.length?E("{count} fault to mend","{count} faults to mend",t.length):e.length?E("{count} change","{count} changes",e.length):l("No changes")}function Re({game:t,playtests:e}){let{draft:n,checked:o,current:s,error:a,retry:i,replace:c,change:u}=Ae(t),p=X(t.name).value,[$,d]=y(An),[m,f]=y(""),[b,g]=y(null);function h(x){B({tab:x==="edit"?null:x}),d(x)}function C(x){f(""),h("edit"),g({place:x})}let{preset:T,players:F}=n,S=t.presets.find(({name:x})=>x===T)?.title??T,R=o&&{rules:n.rules??o.usual,players:F,checked:o,board:p,change:u,trouble:a&&r`<${I} error=${a} retry=${i} />`},G=s&&!o?.faults.length;return r`
    <${nt} title=${l("Workshop: {game}",{game:t.title})} kind="reading workshop">
      <section class="lobby-banner">
        <img src=${Q(t.name)} alt="" />
        <div>
          <h1>${l("Workshop: {game}",{game:t.title})}</h1>
          <p class="badges"><span class="chip">${l("Based on {way}",{way:S})}</span></p>
          <button type="button" class="button quiet" onClick=${()=>f("start")}>
            <${v} name="again" />${l("Start from…")}
          </button>
        </div>
      </section>
      <${de} game=${t} draft=${n} open=${m==="start"} replace=${c} onClose=${()=>f("")} />
      <div class="panel workshop-head">
        <${Z} bare label=${l("Workshop")} value=${$} choices=${Me()} onChange=${h} />
        <${tt} label=${l("Players")} value=${F} onChange=${x=>c({...n,players:x})}
          choices=${t.players.map(x=>({value:x,label:P(x)}))} />
      </div>
      ${!R&&r`<${I} error=${a} retry=${i} />`}
      ${R&&r`<div class="column" hidden=${$!=="edit"}><${Oe} editing=${R} sought=${b} /></div>`}
      ${o&&$!=="edit"&&r`<${Et} checked=${o} onSeek=${C} />`}
      <div class="column" hidden=${$!=="test"||!o}>
        <${le} game=${t} variant=${n} ready=${G} enabled=${e} />
      </div>
      ${$==="share"&&o?.file&&r`
        ${o.notes.map(x=>r`<p class="notice"><${v} name="info" />${x}</p>`)}
        ${s?r`<${pe} game=${t} draft=${n} file=${o.file} />`:!a&&r`<${I} />`}`}
      ${R&&r`
        <div class="dock stack">
          ${R.trouble}
          <button type="button" class=${O("button standing",R.checked.faults.length&&"faulty")}
            aria-haspopup="dialog" data-current=${s} onClick=${()=>f("changes")}>
            <${v} name=${R.checked.faults.length?"warning":"log"} />
            <span aria-live="polite">${Mn(R.checked)}</span>
          </button>
        </div>
        ${m==="changes"&&r`
          <${et} title=${l("Changes from {way}",{way:S})} onClose=${()=>f("")}>
            <${ue} editing=${R} way=${S} onSeek=${C} />
          <//>`}`}
    <//>`}var Rn=3.5,_n=1.2,It=t=>t.reduce((e,{copies:n})=>e+n,0),_e=t=>t.reduce((e,{size:n,cutouts:o})=>e+Math.ceil(It(o)/(n.columns*n.rows)),0);function En({size:{width:t,height:e,columns:n,rows:o},count:s}){let a=c=>c?Rn:_n,i=new Set;for(let c=0;c<s;c++)for(let u of[0,1,2,3]){let p=c%n+u%2,$=Math.floor(c/n)+Math.floor(u/2),[d,m]=[p*t,$*e];i.add(`M${d-a(p===0)} ${m}H${d+a(p===n)}`),i.add(`M${d} ${m-a($===0)}V${m+a($===o)}`)}return r`
    <svg class="print-marks">
      <path transform="scale(${96/25.4})" d=${[...i].join("")} />
    </svg>`}function Fn({size:t,cutouts:e,side:n}){let{width:o,height:s,columns:a,rows:i}=t;function c(u){let $=`translate(${(n==="front"?u%a:a-1-u%a)*o}mm, ${Math.floor(u/a)*s}mm)`;return{width:`${o}mm`,height:`${s}mm`,transform:$}}return r`
    <div class="print-grid" style=${{width:`${a*o}mm`,height:`${i*s}mm`}}>
      ${e.map((u,p)=>r`<div class="print-cutout" style=${c(p)}>${u[n]}</div>`)}
      ${n==="front"&&r`<${En} size=${t} count=${e.length} />`}
    </div>`}function Ee(t,e){let n=[];for(let{size:o,cutouts:s}of t){let a=s.flatMap(i=>Array(i.copies).fill(i));for(;a.length>0;){let i=a.splice(0,o.columns*o.rows);for(let c of e?["front","back"]:["front"])n.push(r`<${Fn} size=${o} cutouts=${i} side=${c} />`)}}return n}function Fe({Illustration:t,cardPicture:e},{rules:n,card_names:o}){return({card:s,picture:a})=>{if(t&&(s||a))return r`
        <span class="print-picture">
          <${t} card=${s} picture=${a} rules=${n} names=${o} />
        </span>`;let i=s&&e(s,n,o);return i&&r`<span class="print-specimen">${i}</span>`}}function D(t,e){let n=e?.seat??null;return{"--colour":e?.colour??(n===null?t.colour:ee(n))}}var rt=(t,e,n,o=2)=>({fontSize:`${e*Math.min(1,n/t.length)**(1/o)}mm`});var Nn=20,Ne=({piece:t,pile:e,draw:n})=>r`
  <div class="print-board" style=${D(e,t)}>
    <header>${n({picture:t.picture??e.picture})}<b>${t.name}</b>${t.text}</header>
    <div class="print-areas">
      ${t.areas.map(o=>r`
          <div style=${{gridColumn:`span ${o.width}`}}>
            ${n(o)}<b>${o.name}</b>${o.text}
          </div>`)}
    </div>
  </div>`;function Ie({track:t,draw:e}){let{title:n,text:o,spaces:s,goal:a}=t,i=s.length>Nn?10:Math.ceil(s.length/Math.ceil(s.length/5));return r`
    <div class="print-track" style=${D(t)}>
      <header>${e(t)}<p><b>${n}</b>${o}</p></header>
      <div class="print-spaces" style=${{gridTemplateColumns:`repeat(${i}, 1fr)`}}>
        ${s.map(c=>r`<b class=${O(i===10&&c%5===0&&"fifth",c===a&&"goal")}>${P(c)}</b>`)}
      </div>
    </div>`}var Lt=12,In=3,Ln=4,Le=t=>[Math.cos,Math.sin].map(e=>(99*e(t*2*Math.PI)).toFixed(1)).join(" "),Bn=Array.from({length:Lt},(t,e)=>`M0 0L${Le((e-.25)/Lt)}L${Le((e+.25)/Lt)}z`).join(""),jn=()=>r`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${Bn} />
  </svg>`,Be=({figures:t,kind:e,draw:n})=>t.length>0&&r`<div class=${O("print-figures",e,t.length>In&&"many")}>
    ${t.map(({label:o,value:s,picture:a})=>r`
        <span class="print-figure">
          <small>${o}</small>${n({picture:a})}
          <b class=${O(s.length>Ln&&"words")}>${s}</b>
        </span>`)}
  </div>`;function je({piece:t,pile:e,draw:n}){let{text:o,corner:s,seat:a}=t,i=t.name.replace(/^./,u=>u.toUpperCase()),c=a===null?null:l("Player {number}",{number:a+1});return r`
    <div class="print-card" style=${D(e,t)}>
      <div class="print-scene">
        <${jn} />
        ${n(t)||r`<b class="print-initial">${[...i][0]}</b>`}
        ${s&&r`<span class="print-corner">
            <b style=${rt(s.value,8.5,2.6,1)}>${s.value}</b><small>${s.label}</small>
          </span>`}
        ${s?.picture&&r`<span class="print-sign">${n(s)}</span>`}
      </div>
      <bdi class="print-name" style=${rt(i,5.4,14)}>${i}</bdi>
      <div class="print-effects">
        <${Be} figures=${t.figures} kind="gains" draw=${n} />
        ${o&&r`<p style=${rt(o,3.1,130)}>${o}</p>`}
        <${Be} figures=${t.cost} kind="cost" draw=${n} />
      </div>
      <small class="print-label">${t.label??c??e.title}</small>
    </div>`}var Tt=({pile:t,draw:e})=>r`
  <div class=${O("print-back",t.shape!=="card"&&"plain")} style=${D(t)}>
    <div>
      ${t.picture&&r`<span class="print-emblem">${e(t)}</span>`}
      <b>${t.title}</b>
    </div>
  </div>`;function De({piece:t,pile:e,draw:n}){let o=n({card:t.card,picture:t.picture??e.picture});return r`
    <div class=${O("print-token",!o&&"marker")} style=${D(e,t)}>
      ${o}
      <bdi style=${rt(t.name,o?6:10,3,1)}>${t.name}</bdi>
    </div>`}var We=({pile:t,draw:e})=>r`
  <div class="print-token reverse" style=${D(t)}>${e(t)}</div>`;var Dn={width:63,height:88,columns:3,rows:3},Wn={width:21,height:21,columns:9,rows:12},Un={width:189,height:264,columns:1,rows:1},zn={width:189,height:132,columns:1,rows:2},qn=50,Hn={card:[je,Tt],token:[De,We],board:[Ne,Tt]},Bt=(t,e)=>e.changed==="yes"&&t.changes.length>0;function Ue(t,e,n){function o(i,c="copies"){let[u,p]=Hn[i];return t.piles.filter($=>$.shape===i).flatMap($=>$.pieces.map(d=>{let m=r`<${u} piece=${d} pile=${$} draw=${n} />`,f=$.two_sided?m:r`<${p} pile=${$} draw=${n} />`;return{front:m,back:f,copies:d[c]}}))}let s=i=>t.tracks.filter(({spaces:c})=>i===c.length>qn).map(c=>({front:r`<${Ie} track=${c} draw=${n} />`,back:r`<${Tt} pile=${c} draw=${n} />`,copies:1})),a=o("card",Bt(t,e)?"new_copies":"copies");return[{wanted:e.cards,size:Dn,cutouts:a},{wanted:e.boards,size:Un,cutouts:[...o("board"),...s(!0)]},{wanted:e.boards,size:zn,cutouts:s(!1)},{wanted:e.tokens,size:Wn,cutouts:o("token")}].filter(({wanted:i})=>i==="yes")}var Vn=20,Kn=10,ut=(t,[e,...n])=>e?[r`<h3>${t}</h3>${e}`,...n]:[],jt=t=>r`<p class="print-item">${t}</p>`;function qe({way:t,changes:e,players:n}){let o=e.length>0?l("A variant of {way}",{way:t}):t;return E("{rules}, for {count} player","{rules}, for {count} players",n,{rules:o})}function Gn({pieces:t,shape:e}){let n=new Map;for(let{name:s,copies:a}of t)n.set(s,(n.get(s)??0)+a);return(e==="card"?n.size:new Set(n.values()).size)<2||n.size>Vn?null:ft([...n].map(([s,a])=>l("{count} × {name}",{name:s,count:a})))}var ze=(t,e,...n)=>r`
  <div class="print-counted">
    <b>${P(t)}</b>
    <p>${e}${n.filter(Boolean).map(o=>r`<small>${o}</small>`)}</p>
  </div>`,Yn=()=>r`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({length:Kn},(t,e)=>r`<span>${P(e+1)}</span>`)}
    </div>
    <small>${l("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;function He(t,e,n){let o=[...e.piles.map(c=>ze(It(c.pieces),c.title,Gn(c),c.note)),...e.tracks.map(c=>ze(1,c.title))],s=o.length>0,a=[...e.bring,...s?[l("Scissors, or a knife and a ruler")]:[]],i=[l("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),l("Use thick paper or sleeves with a solid back, so that no face shows through."),n.backs==="no"&&l("There are no backs. The foot of each card says what it is."),Bt(e,n)&&l("Of the cards, only the new and changed ones are printed here.")].filter(c=>typeof c=="string");return{head:r`
      <div class="print-cover">
        ${n.ink==="colour"&&r`<img src=${Q(t.name)} alt="" />`}
        <div><h2>${t.title}</h2><p>${qe(e)}</p></div>
      </div>
      <p class="print-unofficial">
        ${l("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${s&&r`<${Yn} />`}`,blocks:[...ut(l("What the game has"),o),...ut(l("What to bring"),a.map(jt)),...ut(l("Making the pieces"),s?i.map(jt):[]),...ut(l("What differs from {way}",{way:e.way}),e.changes.map(jt))]}}var Ve=(t,e,n)=>({head:r`<h2>${l("{game}: the rules",{game:t.title})}</h2><p>${qe(e)}</p>`,blocks:e.sections.flatMap(({title:o,paragraphs:s,cards:a})=>ut(o,[...s.map(({text:i,ruling:c})=>c?r`<p class="print-ruling"><b>${l("Ruling")}:</b> ${i}</p>`:r`<p>${i}</p>`),...a.map(({key:i,name:c,text:u})=>r`
          <div class="print-note">${n({card:i})}<p><b><bdi>${c}</bdi>:</b> ${u}</p></div>`)]))});var Dt={paper:["a4","letter"],ink:["colour","low"],backs:["yes","no"],contents:["yes","no"],rulebook:["yes","no"],cards:["yes","no"],changed:["no","yes"],boards:["yes","no"],tokens:["yes","no"]};function Ke(){let[t,e]=y(()=>{let n=new URLSearchParams(location.search),o=Object.entries(Dt).map(([s,a])=>[s,a.find(i=>i===n.get(s)?.trim().toLowerCase())??a[0]]);return Object.fromEntries(o)});return[t,(n,o)=>{B({[n]:o===Dt[n][0]?null:o}),e(s=>({...s,[n]:o}))}]}function Ge({choices:t,choose:e,set:n}){let o=(c,u,p)=>r`
    <${Z} label=${u} value=${t[c]}
      choices=${Dt[c].map(($,d)=>({value:$,label:p[d]}))}
      onChange=${$=>e(c,$)} />`,s=(c,u)=>r`
    <${gt} key=${c} label=${u} value=${t[c]==="yes"}
      onChange=${p=>e(c,p?"yes":"no")} />`,a=c=>n?.piles.some(u=>u.shape===c),i=t.cards==="yes"&&!!n?.changes.length;return r`
    ${o("paper",l("Paper"),[l("A4"),l("Letter")])}
    ${o("ink",l("Ink"),[l("Full colour"),l("Save ink")])}
    <div>
      ${s("backs",l("Double-sided, with backs"))}
      ${s("contents",l("List of contents"))}
      ${!!n?.sections.length&&s("rulebook",l("Rulebook"))}
      ${a("card")&&s("cards",l("The cards"))}
      ${a("card")&&i&&s("changed",l("Only new and changed cards"))}
      ${(a("board")||!!n?.tracks.length)&&s("boards",l("Boards and tracks"))}
      ${a("token")&&s("tokens",l("Coins and markers"))}
    </div>`}function Ye({pages:t,choices:{paper:e,ink:n}}){let o=A(null);return z(()=>{let s=o.current,[a,i]=s.querySelectorAll(".print-frame, .print-page"),c=()=>s.style.setProperty("--fit",`${a.clientWidth/i.clientWidth}`);c();let u=new ResizeObserver(c);return u.observe(a),()=>u.disconnect()},[e]),r`
    <div class="print-preview" ref=${o} data-paper=${e} data-ink=${n}>
      <link rel="stylesheet" href=${qt(`css/workshop/print-${e}.css`)} />
      ${t.map((s,a)=>r`
          <div class="print-frame" role="img"
            aria-label=${l("Page {number} of {count}",{number:a+1,count:t.length})}>
            <div class="print-page print-paper">${s}</div>
          </div>`)}
    </div>`}var Jn={a4:990,letter:926},Qn=24;function Xn(t,e){let[n,...o]=[...t.children].map(i=>i.clientHeight),s=[0],a=n;return o.forEach((i,c)=>{a+i>e&&c>0&&(s.push(c),a=s.length>2?0:n),a+=i}),s}function Zn({head:t,blocks:e},n){let o=n.map((s,a)=>e.slice(s,n[a+1]));return Array.from({length:Math.ceil(o.length/2)},(s,a)=>r`
      <div class="print-text">
        ${a===0&&r`<header>${t}</header>`}
        ${o.slice(2*a,2*a+2).map(i=>r`<div>${i.map(c=>r`<div class="print-block">${c}</div>`)}</div>`)}
      </div>`)}function Je(t,e){let n=A(null),[o,s]=y([]);z(()=>{let i=[...n.current?.children??[]],c=Jn[e],u=()=>s(t.flatMap(($,d)=>Zn($,Xn(i[d],c))));u();let p=new ResizeObserver(u);for(let $ of i)p.observe($);return()=>p.disconnect()},[t,e]);let a=r`
    <div class="print-measured print-paper" ref=${n}>
      ${t.map(({head:i,blocks:c})=>r`
          <div>
            <header>${i}</header>
            ${c.map(u=>r`<div class="print-block">${u}</div>`)}
          </div>`)}
    </div>`;return{pages:o,measured:a}}var Qe=()=>r`
  <div class="print-text">
    <header>
      <h2>${l("Notes from your games")}</h2>
      ${Array.from({length:Qn},()=>r`<hr />`)}
    </header>
  </div>`;var Wt=120;function to(t,e,n,o){let{articles:s,batches:a}=j(()=>{if(!n||!o)return{articles:[],batches:[]};let b=Fe(o,n),g=e.rulebook==="yes"&&n.sections.length>0;return{articles:[...e.contents==="yes"?[He(t,n,e)]:[],...g?[Ve(t,n,b)]:[]],batches:Ue(n,e,b)}},[n,o,e]),{pages:i,measured:c}=Je(s,e.paper),u=e.backs==="yes"?2:1,p=_e(a),$=Math.ceil(i.length/u)+p,d=$<=Wt,m=j(()=>d?Ee(a,u===2):[],[a,d]),f=p>0&&i.length%u>0?[r`<${Qe} />`]:[];return{sheets:$,pages:d?[...i,...f,...m]:[],measured:c}}function eo({sheets:t,pages:e,choices:n}){if(t>Wt){let o=l("This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",{sheets:t,most:Wt});return r`<${H} text=${o} />`}return e?r`
    <p role="status"><b>${E("{count} sheet of paper","{count} sheets of paper",t)}</b></p>
    <button type="button" class="button primary large" onClick=${()=>window.print()}>
      ${l("Print or save as PDF")}
    </button>
    <p class="muted">
      ${l("Print at 100%, not “Fit to page”.")}${" "}
      ${n.backs==="yes"&&l("Print on both sides, and flip on the long edge.")}
    </p>`:r`<p class="notice" role="status">${l("These choices leave nothing to print.")}</p>`}function Xe({game:t}){let{variant:e,controls:n}=wt(t),[o,s]=Ke(),a=X(t.name),i=W(()=>e?N(`games/${t.name}/components`,{body:e}):null,[e]),c=A(i.value);c.current=i.value??c.current;let{sheets:u,pages:p,measured:$}=to(t,o,i.value,a.value),d=[i,a].find(({value:m})=>!m);return r`
    <${nt} title=${l("Print {game}",{game:t.title})} kind="print-site">
      <div class="print-controls column">
        <h1>${l("Print {game}",{game:t.title})}</h1>
        <div class="panel stack">${n}</div>
        <div class="panel stack">
          <${Ge} choices=${o} choose=${s} set=${c.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${d?e&&r`<${I} ...${d} />`:r`<${eo} sheets=${u} pages=${p.length} choices=${o} />`}
        </div>
        ${!d&&p.length>0&&r`<${Ye} pages=${p} choices=${o} />`}
      </div>
      ${$}
    <//>`}function no({pad:t,board:e,held:n,onChange:o,pile:s,card:{key:a,label:i,most:c}}){let u=[s.key,a],p=k(n,u)??0,$=c===1;function d(){$?o(u,p?0:1):p<c?o(u,p+1):ht(l("The game has only {most} of them.",{most:c}))}return r`
    <div class=${O("pad-card",$&&"single",p&&"held")} data-card=${a}>
      <button type="button" class="card-tile" aria-pressed=${$?p>0:void 0}
        aria-label=${$?i:l("One more: {card}",{card:i})} onClick=${d}>
        <${K} board=${e} card=${a} rules=${t.rules} names=${t.card_names} />
        <bdi class="tile-name">${i}</bdi>
      </button>
      ${!$&&r`<${Mt} bare label=${i} value=${p} least=${0} most=${c} onChange=${m=>o(u,m)} />`}
    </div>`}var Ze=t=>t.pad.holdings.map(e=>{let{key:n,label:o,most:s,cards:a}=e;return a?a.length>0&&r`
      <fieldset class="field" data-holding=${n}>
        <legend>${o}</legend>
        <div class="pad-cards">${a.map(i=>r`<${no} key=${i.key} ...${t} pile=${e} card=${i} />`)}</div>
      </fieldset>`:r`
        <div data-holding=${n}>
          <${Mt} label=${o} value=${k(t.held,[n])??0} least=${0} most=${s}
            onChange=${i=>t.onChange([n],i)} />
        </div>`}),tn=(t,e)=>Object.fromEntries(t.holdings.map(({key:n,cards:o})=>[n,o?Object.fromEntries(o.map(s=>[s.key,k(e,[n,s.key])??0])):k(e,[n])??0]));var oo=20,en=t=>typeof t=="object"?Object.values(t).some(en):t>0;function so(t){let e=`score:${t.name}`;return xt(()=>{let s=$t(e,null);return s&&t.players.includes(s.players)?s:null},s=>dt(e,s),()=>({players:Jt(t),seats:{}}))}var ro=({result:{outcome:t,doubts:e},names:n,empty:o,Face:s})=>r`
  ${e.map(({seat:a,text:i})=>r`
      <p class="notice">
        <${v} name="warning" />${a===null?i:l("{name}: {doubt}",{name:n[a],doubt:i})}
      </p>`)}
  ${!o&&r`<${ne} names=${n} outcome=${{...t,ending_text:""}} seat=${null} Face=${s} />`}
  <${oe} names=${n} outcome=${t} Face=${s} />`;function nn({game:t}){let[{players:e,seats:n},o]=so(t),{variant:s,controls:a}=wt(t,{players:e}),i=X(t.name).value,[c,u]=y(0),[p,$]=y(!1),d=A(null),m=`games/${t.name}/score`,f=W(()=>s?N(m,{body:s}):null,[s]),b=f.value,g=Array.from({length:e},(w,at)=>at),h=b&&g.map(w=>tn(b,n[w]?.held??{})),C=j(()=>b&&{...s,held:h},[b,JSON.stringify(h)]),{answer:T,current:F,error:S,retry:R}=St(m,C),G=T?.outcome.scores.length===e?T:void 0,x=g.map(w=>n[w]?.name?.trim()||l("Player {number}",{number:w+1})),_=Math.min(c,e),pt=(w,at)=>o(rn=>V(rn,w,at));function mt(w){u(w),d.current?.focus({preventScroll:!0}),d.current?.scrollIntoView()}function on(){for(let w of Object.keys(n))pt(["seats",w,"held"],null);mt(0)}let Ut=l("Score pad: {game}",{game:t.title}),zt=["seats",`${_}`],sn=_<e?r`
        <${Qt} label=${l("Name")} value=${n[_]?.name??""} placeholder=${x[_]} maxlength=${oo}
          onInput=${w=>pt([...zt,"name"],w)} />
        <${Ze} key=${_} pad=${b} board=${i} held=${n[_]?.held??{}}
          onChange=${(w,at)=>pt([...zt,"held",...w],at||null)} />
        <button type="button" class="button primary large" data-action=${_} onClick=${()=>mt(_+1)}>
          ${_+1<e?l("Next: {name}",{name:x[_+1]}):l("See the result")}
        </button>`:r`
        ${G&&F?r`<${ro} result=${G} names=${x} empty=${!en(h)} Face=${i?.Portrait} />`:!S&&r`<${I} />`}
        <button type="button" class="button" onClick=${()=>$(!0)}>${l("Clear the pad")}</button>`;return r`
    <${nt} title=${Ut} kind="reading workshop score-pad">
      <section class="lobby-banner">
        <img src=${Q(t.name)} alt="" />
        <div>
          <h1>${Ut}</h1>
          <p class="muted">${l("Tap in what each player holds at the end.")}</p>
        </div>
      </section>
      <div class="panel">
        <${tt} label=${l("Players")} value=${e} onChange=${w=>pt(["players"],w)}
          choices=${t.players.map(w=>({value:w,label:P(w)}))} />
        ${a}
      </div>
      <section class="panel stack" ref=${d} tabindex="-1" aria-label=${x[_]??l("Results")}>
        ${b?sn:r`<${I} ...${f} />`}
      </section>
      <div class="dock stack">
        ${S&&r`<${I} error=${S} retry=${R} />`}
        <div class="pad-seats" data-current=${F}>
          ${g.map(w=>r`
              <button type="button" aria-current=${w===_} onClick=${()=>mt(w)}>
                <bdi>${x[w]}</bdi>
                <b>${G&&!S?P(G.outcome.scores[w]):"–"}</b>
              </button>`)}
          <button type="button" aria-current=${_===e} onClick=${()=>mt(e)}>
            <span>${l("Results")}</span><${v} name="crown" />
          </button>
        </div>
      </div>
      ${p&&r`
        <${ot} title=${l("Clear the pad?")} action=${l("Clear it")} onConfirm=${on} onClose=${()=>$(!1)}>
          <p>${l("The names stay, for your next game.")}</p>
        <//>`}
    <//>`}var qa={workshop:Re,print:Xe,score:nn};export{qa as pages};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
import{$ as et,A as S,B as Ze,C as Qe,Q as R,R as Oe,ea as W,fa as tt,h as me,i as D,ia as nt,j as Je,ja as ot,k as J,ka as st,la as $e,m as G,ma as rt,n as i,o as _,oa as De,p as H,pa as at,r as X,t as Z,u as fe,v as Xe,y as c}from"../../js/main.js";var it=new Set(`beggar shepherd washer farmer miller fisher weaver baker hunter monk carter scribe smith judge
  trader knight countess minstrel herald mayor stranger waiter server host brewer`.split(/\s+/)),sn=new Set("cashbox fireplace tapestry guestbook bench table cellar signboard".split(" ")),rn=De(new URL("art/people.svg",import.meta.url)),ct=De(new URL("art/things.svg",import.meta.url)),T=({name:e,kind:t,dye:n})=>c`
  <${it.has(e)?rn:ct} name=${e} class=${S("tv-art",t)} color=${n} />`,A=({name:e})=>c`<${T} name=${e} kind="tv-token" />`;function M({card:{kind:e,pile:t,picture:n}}){if(!n&&(it.has(e)||sn.has(e)))return c`<${T} name=${e} kind="tv-portrait" />`;let o=[...e].reduce((s,a)=>(s*47+a.charCodeAt(0))%360,0);return c`<${T} name=${n??(t==="equipment"||t==="upgrades"?"crate":"stranger")} kind="tv-portrait" dye=${`hsl(${o} 42% 48%)`} />`}var P=({colour:e,face:t})=>c`
  <${ct} name=${`die-${e}`} overlay=${t?`pips-${t}`:void 0}
    class=${`tv-art tv-die tv-${e}`} />`;var dt={roll:i("Roll"),hire:i("Hire"),serve:i("Serve"),improve:i("Improve")},se=[i("picks 1st"),i("picks 2nd"),i("picks 3rd"),i("picks 4th")],L=e=>_("{count} coin","{count} coins",e),oe=e=>_("{count} point","{count} points",e),pt=e=>_("{count} gold die","{count} gold dice",e),ut={coins:L,points:oe,gold:pt,white:e=>_("{count} white die","{count} white dice",e),green:e=>_("{count} green die","{count} green dice",e),chairs:e=>_("{count} chair","{count} chairs",e),income:e=>i("{coins} each round",{coins:L(e)}),end_points:e=>i("{points} at the end",{points:oe(e)}),point_per_guests:e=>_("1 final point for each guest served","1 final point for each {count} guests served",e)},Te=e=>Object.keys(ut).flatMap(t=>e[t]?[{effect:t,count:e[t]}]:[]),q=e=>G(Te(e).map(({effect:t,count:n})=>ut[t](n)))||i("nothing");function re(e){let t={card:e.name,gains:q(e)};return e.target?i("{card}: needs {target}, gives {gains}.",{...t,target:e.target}):i("{card}: gives {gains}.",t)}var mt=e=>e.number?i("Costs {price} and a green {number}.",{price:L(e.price),number:e.number}):i("Costs {price}.",{price:L(e.price)});function he(e,t){return e==="gold"?i("gold die"):e==="white"?i("white {face}",{face:t}):i("green {face}",{face:t})}var U=({white:e=[],green:t=[],gold:n=0})=>G([...e.map(o=>he("white",o)),...t.map(o=>he("green",o)),...n?[pt(n)]:[]])||i("no dice");function Ce({picked:e,phase:t}){return e.length?i("The picks are opened one by one."):t==="serve"?i("The taverns take their income."):i("The round is over.")}function lt({view:e,seat:t,names:n}){if(e.phase==="over")return i("The taverns are closed.");if(!e.to_move.length)return Ce(e);if(t!==null&&e.to_move.includes(t))return{roll:i("Your move: reroll dice, or keep them."),hire:i("Your move: bring guests to your table."),serve:i("Your move: serve your guests."),improve:i("Your move: buy cards for your tavern.")}[e.phase];let o={names:e.to_move.map(r=>n[r])};return{roll:i("Waiting for {names} to roll.",o),hire:i("Waiting for {names} to hire.",o),serve:i("Waiting for {names} to serve.",o),improve:i("Waiting for {names} to buy.",o)}[e.phase]}function an(e){let{last_round:t,phase:n}=e.view;return t&&n!=="over"?`${i("Last round!")} ${lt(e)}`:lt(e)}var cn=()=>({cheers:i("Cheers!"),mine:i("That one is mine!"),leave_it:i("Leave that guest for me…"),not_interested:i("Take it, I don't want it anyway."),my_guest:i("Hey, that was my guest!"),dice_hate_me:i("These dice hate me."),what_a_roll:i("What a roll!"),on_the_house:i("This round is on the house!")});var ln={coins:"coin",points:"star",gold:"die-gold",white:"die-white",green:"die-green",chairs:"chair",income:"coin",end_points:"pennant",point_per_guests:"pennant"},dn=["gold","white","green","chairs"],Y=e=>c`<b class="tv-figure">${e}</b>`,F=e=>Y(me(`×${D(e)}`));function B({effect:e,count:t}){let n=c`<${A} name=${ln[e]} />`;if(e==="point_per_guests")return c`<span class="tv-amount">${n}${Y(`/${D(t)}`)}<${A} name="mug" /></span>`;let o=dn.includes(e)?Je(t):D(t);return c`
    <span class="tv-amount">
      ${n}${Y(o)}${e==="income"&&c`<${R} name="again" />`}
    </span>`}var ae=({of:e})=>Te(e).map(t=>c`<${B} ...${t} />`),ge=e=>!!e.target&&e.green===1,Pe=e=>ge(e)?{...e,green:0}:e;function ie({card:e,count:t=1,mark:{ribbon:n,ticked:o,suggested:r}={}}){return c`
    <span class=${S("tv-face",`tv-${e.pile}`,t>1&&"tv-stacked")}>
      <span class=${S("tv-scene",n&&"tv-ribboned")}>
        ${e.target&&c`<span class="tv-target">${Y(D(e.target))}</span>`}
        ${o&&c`<${T} name="tick" kind="tv-tick" />`}
        ${ge(e)&&!n&&c`<span class="tv-brings">${Y("+")}<${A} name="die-green" /></span>`}
        <${M} card=${e} />
        ${t>1&&c`<span class="tv-count">${F(t)}</span>`}
        ${r&&!n&&c`<span class="tv-hinted"><${R} name="hint" /></span>`}
        ${n&&c`<span class="tv-ribbon">${n}</span>`}
      </span>
      <bdi class="tv-name">${e.name}</bdi>
      <span class="tv-gains"><${ae} of=${Pe(e)} /></span>
    </span>`}var Ee=({card:e})=>c`
  <span class="tv-tag">
    ${e.number&&c`<${P} colour="green" face=${e.number} />`}
    <${B} effect="coins" count=${e.price} />
  </span>`;function ve({card:e,count:t=1,priced:n,mark:o={},explain:r}){let{look:s,ribbon:a,tag:l,note:d,suggested:p,tap:u}=o,$=t>1&&_("{count} on offer.","{count} on offer.",t),m=[re(e),n&&mt(e),$,a,d,p&&i("Suggested.")].filter(Boolean).join(" ");return c`
    <button type="button" class=${S("tv-card",p&&"suggested")}
      data-card=${e.id} data-look=${s} aria-label=${m} title=${m}
      aria-pressed=${u&&(s==="chosen"||s==="refused")} aria-haspopup=${u?void 0:"dialog"}
      onClick=${u??(()=>r(e.kind))}>
      <${ie} card=${e} count=${t} mark=${o} />
      ${l?c`<span class="tv-tag">${l}</span>`:n&&c`<${Ee} card=${e} />`}
    </button>`}var ft=["guests","specials"],Q=["staff","equipment","upgrades"];function x({rules:e,card_names:t},n){let o=Q.find(a=>Object.hasOwn(e[a],n));if(o)return{...e[o][n],id:n,kind:n,name:t[n],pile:o};let r=Object.hasOwn(e.guests,n)?n:n.slice(0,-2),s=e.guests[r];return{...s,id:n,kind:r,name:t[r],pile:s.green?"specials":"guests",number:r===n?void 0:Number(n.at(-1))}}var ee=e=>e.map((t,n)=>({id:t,copy:e.slice(0,n).filter(o=>o===t).length}));function be(e,t){let{served:n}=e.taverns[t];return n.slice(n.length-e.served_this_round[t])}function ye(e,t){let n={coins:0,points:0};for(let o of t){let{coins:r=0,points:s=0}=x(e,o);n.coins+=r,n.points+=s}return n}var pn=7;function Ae(e){let{top:t,bottom:n,width:o}=e.getBoundingClientRect(),r=e.querySelector(".tv-dock"),s=r?.getBoundingClientRect(),a=r&&s&&s.width>o/2&&getComputedStyle(r).position==="sticky";return{top:t,bottom:a?s.top:n}}function te(e,t){let n=e?.closest(".stage");if(!(!e||!n))for(let o of t)for(let r of[...e.querySelectorAll(o)].reverse()){let{top:s,bottom:a,height:l}=r.getBoundingClientRect();if(!l||r.closest(".tv-dock"))continue;let d=Ae(n),p=r.matches(".tv-card")?pn:0,u=Math.ceil(a+p-d.bottom),$=Math.floor(s-p-d.top);n.scrollBy(0,Math.min(Math.max(0,u),$))}}var Ie=".tv-own .tv-interior",un='.tv-own .tv-table [data-look="open"]',Re=".tv-active > .tv-cards",mn={roll:[Re,Ie],hire:[Ie,Re,un],serve:[Ie],improve:[Re]},fn=".tv-card.suggested",$n='.tv-card:is([data-look="chosen"], [data-look="queued"])';function $t(e,{snapshot:t,mode:n,suggestion:o,focus:r}){let{decision:s,view:a}=t;Z(()=>{let l=e.current,d=l?.closest(".stage"),p=l?.querySelector(".tv-dock");if(!l||!d||!p)return;let u=r?[`[data-focus~="${CSS.escape(r)}"]`]:[],m=[...s===null?[]:mn[a.phase],$n,...u,fn],f=0,b="",w=()=>{let g=`${d.clientWidth} ${d.clientHeight}`;g!==b&&d.scrollTo(0,0),te(l,m),[f,b]=[d.scrollTop,g]};w();let h=new ResizeObserver(()=>{let g=!b.startsWith(`${d.clientWidth} `),y=d.scrollTop!==f||l.querySelector(".tv-unfolded");(g||!y)&&w()});return h.observe(d),h.observe(p),()=>h.disconnect()},[n,s,a.round,a.phase,r,JSON.stringify(o)])}var ht=(e,t)=>e?.zone===t.zone&&e.id===t.id&&e.copy===t.copy;function hn(e){let t=document.querySelector('.tv-own [data-zone="seated"] [data-look="open"]'),n=document.querySelector('.tv-main-action:not([aria-disabled="true"])');!n&&t&&te(t.closest(".tv-own"),[".tv-table"]);let o=n??t;e.detail===0&&o instanceof HTMLElement&&o.focus()}function gt({choices:e},t){let{hiring:n,sealed:o,place:r,first:s,second:a,leaver:l,askingSecond:d,edit:p,queue:u}=t,$=new Map(e.refusals),m=(h,g)=>y=>{let v={...h,askingSecond:!1};g?u(g,v):p(v),requestAnimationFrame(()=>hn(y))};function f(h,g){let y=g??i("You can take this card.");return ht(r,h)?{look:g?"refused":"chosen",note:y,tap:()=>p({place:null})}:{look:g?"closed":"open",note:y,tap:m({place:h})}}function b(h){let{id:g}=h,y=$.get(g);if(!y&&!e.allowed.includes(g))return{};if(d)return g===s?{look:"chosen",tap:()=>p({askingSecond:!1})}:y?{look:"closed",note:y,tap:()=>H(y)}:{look:"open",tap:o&&e.no_green_die.includes(g)?m({place:h}):m({},{second:g})};if(g===o?.card)return{look:"chosen",ribbon:i("Your pick")};let v=f(h,y);return g===a?{...v,look:"queued",ribbon:i("2nd choice")}:v}function w(h){let g=e.must_replace&&r?.zone==="offer"&&!$.has(r.id),y=g?m({leaver:h}):void 0;return ht(l,h)&&(g||o)?{look:"chosen",ribbon:i("Leaves"),tap:y}:g?{look:"open",tap:y}:{}}return h=>h.zone==="offer"?b(h):!n||d?{}:h.zone==="hand"?f(h,e.hand_refusal):w(h)}var Me=({phase:e},{card:t,replace:n})=>e==="hire"?{type:"hire",card:t,...n&&{replace:n}}:{type:"buy",card:t};function ne(e,t,{second:n,thenDone:o}){let{seat:r,card:s}=t,a=[];if(n){let l={...t,card:n},d=ne(e,l,{thenDone:o});a.push({after:{type:"pick_lapsed",seat:r,card:s},move:Me(e,l),next:d})}if(o){let l=e.phase==="hire"?"hired":"bought";a.push({after:{type:l,seat:r,card:s},move:{type:"done"}})}return a}var vt=e=>({second:e.map(({move:t})=>t.card).find(t=>typeof t=="string"),thenDone:e.some(({move:t})=>t.type==="done")}),bt=({snapshot:e,seat:t})=>e.view.picks.find(n=>n.seat===t);async function yt({snapshot:e,seat:t,draft:n,setDraft:o,play:r},s){if(s.type!=="hire"&&s.type!=="buy")return r(s);let a={seat:t,card:s.card,replace:s.replace??null},l=n.second===a.card?void 0:n.second,d=ne(e.view,a,{second:l,thenDone:n.thenDone}),p=await r(s,{plan:d});return p&&o({}),p}function kt(e){let{snapshot:t,events:n,seat:o,tavern:r,choices:s,draft:a,setDraft:l,plan:d,setPlan:p}=e,{view:u,board:$,names:m}=t,f=bt(e),b={offer:Object.values(u.offer).flat(),hand:r.hand,seated:r.seated,owned:r.fittings.cards};function w(k){let O=k?b[k.zone].filter(z=>z===k.id).length:0;return k&&O?{...k,copy:Math.min(k.copy,O-1)}:void 0}let h=a.place?.id===f?.card?void 0:w(a.place),g=a.leaver??(f?.replace?{zone:"seated",id:f.replace,copy:0}:void 0),y=h?.id??f?.card,v=f?vt(d):{second:a.second,thenDone:a.thenDone},C=a.place?.zone==="offer"&&!w(a.place)&&a.place.id,I=n.filter(({type:k,card:O})=>O===C&&["hired","bought"].includes(k)).at(-1);return{hiring:u.phase==="hire",sealed:f,place:h,first:y,leaver:s.must_replace?w(g):void 0,second:s.allowed.find(k=>k===v.second&&k!==y),thenDone:!!v.thenDone,askingSecond:!!(a.askingSecond&&y),taken:I?.seat===o?void 0:I,ahead:$.order.slice(0,$.order.indexOf(o)).filter(k=>u.to_move.includes(k)||u.picked.includes(k)).map(k=>m[k]),edit:k=>l({...a,...k}),queue(k,O){l({...a,...!f&&k,...O}),f&&p?.(ne(u,f,{...v,...k}))}}}var wt=({ahead:e})=>e.length?i("Ahead of you: {names}.",{names:e}):i("No one picks before you.");function xt({setPlan:e},{ahead:t,edit:n,queue:o,second:r,thenDone:s}){if(!e)return[];let a={name:"second",label:i("2nd choice"),pressed:!!r,run:()=>r?o({second:void 0}):n({askingSecond:!0})},l={name:"then-done",label:i("Then done"),pressed:s,run:()=>o({thenDone:!s})};return t.length?[a,l]:[l]}function gn({snapshot:e,choices:t},{second:n},o){let r=[o.id,n].find(s=>s&&t.no_green_die.includes(s));return r?{title:i("No new green die"),text:i("You already roll the most green dice allowed ({most}), so the {card} adds none.",{most:e.rules.options.max_green_dice,card:x(e,r).name}),action:i("Take it anyway")}:null}function vn({tavern:e,choices:t,suggestion:n,play:o},{hiring:r}){let s=r&&e.hand.length>0&&!t.hand_refusal,a=i("Tap a bright card to buy it, or save your coins.");r&&!t.allowed.length?a=i("You can hire no one now, but a guest from your hand sits down for free."):r&&(a=s?i("Tap a bright guest to hire, or one from your hand to seat for free."):i("Tap a bright guest to hire. Your green dice show which you can get."));let l={name:"done",label:r?i("Done hiring"):i("Done buying"),suggested:n?.type==="done",run:()=>o({type:"done"})};return{prompt:a,actions:[l]}}function bn({choices:e,suggestion:t,play:n},{sealed:o,edit:r},s){let a=o?i("Wait until your pick is settled."):e.hand_refusal,l={name:"seat",label:i("Seat for free"),refusal:a,suggested:t?.type==="seat"&&t.card===s.id,run:async()=>await n({type:"seat",card:s.id})&&r({place:null})};return{prompt:c`${re(s)} <b>${a}</b>`,actions:[l]}}function yn(e,t,n){let{snapshot:o,seat:r,choices:s,suggestion:a,takeBack:l,play:d,setDraft:p}=e,{hiring:u,sealed:$,leaver:m,second:f,thenDone:b,queue:w}=t,h=new Map(s.refusals).get(n.id),g=s.must_replace&&!m,y=h??(g?i("Every chair is taken. Tap the guest who leaves."):null),v=gn(e,t,n),C=n.points||n.end_points||n.point_per_guests,k=o.view.last_round&&!u&&!C?i("The game ends with this round, and it adds no points."):wt(t),O=u?i("Hire"):i("Buy"),z={name:"pick",label:c`
      ${$?i("Switch to this"):O}
      <span class="tv-sum" role="img" aria-label=${L(n.price)}>
        <${B} effect="coins" count=${n.price} />
      </span>`,refusal:y,warning:v,suggested:a?.card===n.id&&a.type!=="seat"&&a.replace===m?.id,async run(){let ue={seat:r,card:n.id,replace:m?.id??null},N=ne(o.view,ue,{second:f,thenDone:b}),K=Me(o.view,ue);await($?_t(l,{move:K,plan:N}):d(K,{plan:N}))&&p({})}},_e={name:"second",label:i("Make it my 2nd choice"),warning:v,run:()=>w({second:n.id},{place:null})},pe=t.ahead.length&&e.setPlan?[_e]:[],Se=$?pe:xt(e,t);return{prompt:c`${re(n)} <b>${y??v?.text??k}</b>`,actions:h?[z]:[...Se,z]}}async function _t(e,t){return e||H(i("This pick can no longer be changed.")),!!await e?.(t)}function kn(e,t,n){let o={name:"change",label:i("Change pick"),run:async()=>await _t(e.takeBack)&&e.setDraft({second:t.second,thenDone:t.thenDone})};return{prompt:c`
      <${R} name="lock" /> ${i("Your pick is sealed: {card}.",{card:n.name})}${" "}
      <b>${wt(t)}</b>`,actions:[...xt(e,t),o]}}function Be(e){let t=kt(e),{place:n,sealed:o,taken:r,edit:s}=t,a=gt(e,t);if(t.askingSecond){let u={name:"back",label:i("No 2nd choice"),run:()=>s({askingSecond:!1})};return{prompt:i("Tap the card to pick instead, if someone takes your first choice."),actions:[u],mark:a}}if(n){let u=x(e.snapshot,n.id),$={card:u,drop:()=>s({place:null})};return{...(n.zone==="hand"?bn:yn)(e,t,u),subject:$,mark:a}}let{snapshot:l}=e,d=o?kn(e,t,x(l,o.card)):vn(e,t),p=r&&i("{name} took the {card}, which you had chosen.",{name:l.names[r.seat],card:x(l,r.card).name});return{...d,prompt:c`${p&&c`<b>${p}</b> `}${d.prompt}`,mark:a}}function ce({white:e=[],green:t=[],gold:n=0}){let o=(r,s)=>s.map((a,l)=>({key:`${r}-${l}`,colour:r,face:a}));return[...o("white",e),...o("gold",Array(n).fill(0)),...o("green",t)]}function ke(e,t){let n=ce(e).filter(({key:r})=>t.includes(r)),o=r=>n.filter(s=>s.colour===r).map(s=>s.face);return{white:o("white"),green:o("green"),gold:o("gold").length}}function we(e,t){let n=ce(e);return ce(t).flatMap(({colour:o,face:r})=>{let s=n.findIndex(a=>a.colour===o&&a.face===r);return s<0?[]:n.splice(s,1)[0].key})}var E=({dice:e})=>c`
  <span class="tv-dice" role="img" aria-label=${U(e)}>
    ${ce(e).map(t=>c`<span data-die=${t.key}><${P} ...${t} /></span>`)}
  </span>`,St=({count:e})=>c`
  <span class="tv-wild" role="img" aria-label=${U({gold:e})}>
    <span data-die="gold-0"><${P} colour="gold" /></span>${F(e)}
  </span>`;function xe({dice:e,label:t,chosen:n,suggested:o=[],onChange:r,children:s}){let a=l=>r(n.includes(l)?n.filter(d=>d!==l):[...n,l]);return c`
    <div class="tv-picker" role="group" aria-label=${t}>
      ${ce(e).map(({key:l,colour:d,face:p})=>c`
          <button type="button" key=${l} data-die=${l}
            class=${S(o.includes(l)&&"suggested")}
            aria-label=${he(d,p)} aria-description=${o.includes(l)?i("Suggested."):void 0}
            aria-pressed=${n.includes(l)}
            onClick=${()=>a(l)}>
            <${P} colour=${d} face=${p} />
          </button>`)}
      ${s}
    </div>`}var wn={hire:"offer",buy:"offer",seat:"hand",serve:"seated"},le=(e,{zone:t,id:n,copy:o})=>e!==null&&o===0&&(t===wn[e.type]&&n===e.card||t==="seated"&&n===e.replace),V=(e,t)=>e?we(t,e).sort():[];function Ot({snapshot:e,tavern:t,choices:n,draft:o,setDraft:r,suggestion:s,play:a}){let{dice:l}=t,d=V(s,l),p=o.dice??[],{white:u,green:$}=ke(l,p),m={type:"reroll",white:u,green:$};return{prompt:e.view.round>1?i("Tap dice to reroll. A tick marks who they can serve."):i("Green dice hire guests, white and gold serve them. Tap any to reroll, once."),dice:c`
      <${xe} dice=${{...l,gold:0}} label=${i("Dice to reroll")} chosen=${p}
        suggested=${d} onChange=${f=>r({dice:f})}>
        ${l.gold>0&&c`<${St} count=${l.gold} />`}
      <//>`,actions:[{name:"reroll",label:p.length?_("Reroll {count} die","Reroll {count} dice",p.length):i("Keep these dice"),suggested:s!==null&&`${V(m,l)}`==`${d}`,run:()=>a(m)}],mark({zone:f,id:b}){return f==="offer"&&n.allowed.includes(b)?{look:"open",note:i("You could hire this guest.")}:f==="seated"&&n.servable.includes(b)?{ticked:!0,note:i("Your dice can serve this guest.")}:{}}}}var Ne=e=>e.reduce((t,n)=>t+n,0);function Dt(e,t){let n=[{used:[],left:e}];for(let[o,r]of e.entries())if(!(r>t||r===e[o-1]))for(let{used:s,left:a}of Dt(e.slice(o+1),t-r))n.push({used:[r,...s],left:[...e.slice(0,o),...a]});return n}function Tt(e,t,n){let o=new Set;function r(s,a,l){if(s===e.length)return[];let d=`${s} ${a} ${l}`;if(o.has(d)||Ne(e.slice(s))>Ne(a)+6*l)return null;let p=Dt(a,e[s]).map(u=>({...u,needed:n[e[s]-Ne(u.used)]})).filter(({needed:u})=>u<=l).sort((u,$)=>u.needed-$.needed);for(let{used:u,left:$,needed:m}of p){let f=r(s+1,$,l-m);if(f)return[{white:u,gold:m},...f]}return o.add(d),null}return r(0,t.white,t.gold)}var Le=(e,t)=>e.id===t.id&&e.copy===t.copy;function xn(e,t){let n=e;for(let o of t){let r=Math.min(...n.filter(s=>s.id===o).map(({copy:s})=>s));n=n.filter(s=>!Le(s,{id:o,copy:r})).map(s=>s.id===o?{id:o,copy:s.copy-1}:s)}return n}function _n({snapshot:e,tavern:t,choices:n},o){let r=o.map(({id:d})=>d),s=ee(r).map(({id:d,copy:p})=>n.plans[0].filter(u=>u.card===d)[p]);if(s.every(Boolean))return s;let a=r.map(d=>x(e,d).target??0);return Tt(a,t.dice,n.gold_needed)?.map((d,p)=>({type:"serve",card:r[p],...d}))??null}function Ct(e){let{snapshot:t,seat:n,tavern:o,choices:r,draft:s,setDraft:a,setPlan:l}=e,d=be(t.view,n),p=l?r.plans[0].map(f=>f.card):[],u=s.guests?xn(s.guests,d):ee(p),$=u.filter(({id:f})=>r.servable.includes(f)),m=JSON.stringify(o.dice);return{plan:_n(e,$),placeOf:f=>$.findIndex(b=>Le(b,f)),toggle({id:f,copy:b}){let w=u.filter(y=>!Le(y,{id:f,copy:b})),g=(w.length<u.length?w:[...u,{id:f,copy:b}]).map(y=>({id:y.id,copy:y.copy+d.filter(v=>v===y.id).length}));a({...s,guests:[...ee(d),...g]})},byHand:s.tray===m&&s.dice||[],chooseDice:f=>a({...s,dice:f,tray:m})}}function Ye({snapshot:e,choices:t,play:n,suggestion:o}){let r=t.servable.map(s=>x(e,s).name);return{name:"done",label:i("Done"),suggested:o?.type==="done",run:()=>n({type:"done"}),warning:r.length?{title:i("Finish without serving?"),text:i("Your dice could still serve: {guests}. Unused dice are lost.",{guests:r}),action:i("Finish anyway")}:null}}function Sn({snapshot:e,tavern:t,suggestion:n,sendMoves:o,setPlan:r,setDraft:s},a){let l=ye(e,a.map(p=>p.card)),d=`${V(a[0],t.dice)}`==`${V(n,t.dice)}`;return{name:"serve",label:c`
      ${_("Serve {count} guest","Serve {count} guests",a.length)}
      <span class="tv-sum" role="img" aria-label=${q(l)}><${ae} of=${l} /></span>`,suggested:a.length===1&&a[0].card===n?.card&&d,async run(){!await o(a)&&!r&&s({})}}}function Pt(e){let{snapshot:t,tavern:n,choices:o,suggestion:r,play:s}=e,{plan:a,placeOf:l,toggle:d,byHand:p,chooseDice:u}=Ct(e),$=i("Your dice cannot serve these guests together. Tap one who can wait.");function m(b){let{zone:w,id:h}=b;if(w!=="seated")return{};let g=x(t,h);if(!o.servable.includes(h)){let k={card:g.name,target:g.target??0},O=i("{card} needs exactly {target}, and your dice cannot make it.",k);return{look:"closed",note:O,tap:()=>H(O)}}if(p.length){let{white:k,gold:O}=ke(n.dice,p);return{look:"open",tap:()=>s({type:"serve",card:h,white:k,gold:O})}}let y=()=>d(b),v=(k,O)=>({look:k,tag:c`<bdi>${O}</bdi>`,note:O,tap:y});if(l(b)<0)return v("open",i("Waits"));if(!a)return v("refused",i("No dice"));let C=a[l(b)],I=i("To be served with {dice}.",{dice:U(C)});return{look:"chosen",tag:c`<${E} dice=${C} />`,note:I,tap:y}}let f=c`
    <${xe} dice=${{...n.dice,green:[]}} label=${i("Dice to serve by hand")}
      chosen=${p} suggested=${V(r,n.dice)} onChange=${u} />`;if(p.length){let b={name:"plan",label:i("Back to the plan"),run:()=>u([])};return{prompt:i("Now tap the guest that these dice serve."),dice:f,actions:[b],mark:m}}if(!a){let b={name:"serve",label:i("Too few dice"),refusal:$,run(){}};return{prompt:c`<b>${$}</b>`,dice:f,actions:[Ye(e),b],mark:m}}return a.length?{prompt:i("Tap a guest to change this plan, or dice to serve by hand."),dice:f,actions:[Ye(e),Sn(e,a)],mark:m}:{prompt:i("Tap a guest to serve."),dice:f,actions:[Ye(e)],mark:m}}var On=["white","gold","green"],Fe=({count:e})=>c`
  <span class="tv-purse" role="img" aria-label=${L(e)}><${B} effect="coins" count=${e} /></span>`;function Ge({view:e,rules:t},n){let{fittings:o}=e.taverns[n];return{white:o.white_dice,gold:o.gold_dice,green:Math.min(o.green_dice,t.options.max_green_dice),coins:o.income}}function Dn({snapshot:e,seat:t}){let{fittings:n}=e.view.taverns[t],o=Ge(e,t);return c`
    <span class="tv-fittings" role="img" aria-label=${q({...o,coins:0,chairs:n.chairs})}>
      ${On.map(r=>c`<span class="tv-amount"><${P} colour=${r} />${F(o[r])}</span>`)}
      <span class="tv-amount"><${A} name="chair" />${F(n.chairs)}</span>
    </span>
    <span class="tv-amount">
      ${i("Cards")} ${Y(J(n.cards.length,e.rules.options.max_cards))}
    </span>`}function Et({snapshot:e,seat:t}){let{phase:n,taverns:o}=e.view;return c`
    <div class="tv-means">
      <${Fe} count=${o[t].coins} />
      ${n==="improve"?c`<${Dn} snapshot=${e} seat=${t} />`:c`<${E} dice=${o[t].dice} />`}
    </div>`}var Tn=2,Cn=["rerolled","picked","seated","served"],Pn={hire:i("You could hire no one."),serve:i("You could serve no one."),improve:i("You could buy nothing.")};function En(e,t){let n=t.card?x(e,t.card).name:"";switch(t.type){case"pick_lapsed":return i("{name} had priority and took the {card}. You paid nothing.",{name:e.names[t.taken_by],card:n});case"hired":case"bought":return i("You got the {card}.",{card:n});case"income_paid":return i("Your cards paid {coins}.",{coins:L(t.coins)});case"guest_arrived":return i("A free guest sat down: {card}.",{card:n});default:return null}}function It(e,t,n){let o=t.filter(d=>d.seat===n),r=o.map(d=>Cn.includes(d.type)).lastIndexOf(!0),s=o.filter(d=>d.type==="table_formality"),a=[];if(o[r]?.type==="served"){let d=o.slice(0,r).map($=>$.type).lastIndexOf("rolled"),p=o.slice(d,r+1).filter($=>$.type==="served"),u=q(ye(e,p.map($=>$.card)));a.push(_("You served {count} guest for {pay}.","You served {count} guests for {pay}.",p.length,{pay:u}))}if(o[r]?.type==="rerolled"&&e.view.phase==="hire"){let{new_white:d,new_green:p}=o[r];d.length+p.length&&a.push(i("Your reroll gave {dice}.",{dice:U({white:d,green:p})}))}let l=o[r]?.type!=="rerolled";for(let d of o.slice(r+1)){if(d.type!=="finished"){a.push(En(e,d));continue}s.some(p=>p.version===d.version)?l||a.push(Pn[d.phase]):a.length=0,l=!1}return a.filter(Boolean).slice(-Tn).join(" ")}function In({action:{name:e,label:t,refusal:n,pressed:o,suggested:r},main:s,onPress:a}){let l=s&&!["done","change","back","plan"].includes(e);return c`
    <button type="button" data-action=${e} aria-disabled=${!!n}
      class=${S("button",s&&"tv-main-action",l&&"primary",r&&"suggested")}
      aria-pressed=${o} onClick=${a}>
      ${o!==void 0&&c`<span class="tv-box"><${R} name="check" /></span>`}${t}
    </button>`}function Rt({board:e,seat:t,choice:n}){let{snapshot:o,events:r,busy:s,explain:a}=e,{view:l}=o,{actions:d=[],subject:p}=n??{},[u,$]=X(""),m=v=>`${l.round} ${l.phase} ${v.name}`,f=d.find(v=>v.warning&&m(v)===u);function b(v){s||(v.refusal?H(v.refusal):v.warning?$(m(v)):v.run())}let w=p?"":It(o,r,t),h=l.to_move.length?i("The next phase begins when everyone has finished."):Ce(l),g=l.phase==="serve"&&n!==null,y=!p&&!g&&d.length<2;return c`
    <section class=${S("dock tv-dock",y&&"tv-one-button",g&&"tv-steady")}
      aria-label=${i("Your dice and your decision")} data-focus="dock"
      data-phase=${l.phase} aria-busy=${s}>
      <div class="tv-tray" data-tavern=${t}>
        ${n?.dice??c`<${Et} snapshot=${o} seat=${t} />`}
      </div>
      ${w&&c`<p class="tv-news">${w}</p>`}
      <div class="tv-prompt">
        <p class="grow" aria-live="polite">${n?.prompt??h}</p>
        ${p&&c`
            <div class="tv-tools">
              <${Oe} icon="info" label=${i("About the {card}",{card:p.card.name})}
                onClick=${()=>a(p.card.kind)} />
              <${Oe} icon="close" label=${i("Put the card back")} data-action="drop"
                onClick=${p.drop} />
            </div>`}
      </div>
      <div class="tv-actions">
        ${d.map((v,C)=>{let I=C===d.length-1;return c`<${In} key=${I?"main":v.name} action=${v} main=${I}
            onPress=${()=>b(v)} />`})}
      </div>
      ${f?.warning&&c`
          <${st} title=${f.warning.title} action=${f.warning.action}
            onConfirm=${f.run} onClose=${()=>$("")}>
            <p>${f.warning.text}</p>
          <//>`}
    </section>`}var At={tile:2,bar:5},Rn=12,An=[1,2,3,4,5,6],Mt=(e,t)=>c`
  <span class="tv-faces">${e.slice(0,t).map(({card:n})=>c`<${M} card=${n} />`)}</span>`,Bt=c`<span class="tv-chevron"><${R} name="next" /></span>`,Nt=({stacks:e,open:t})=>c`
  <span class="tv-fold-tile">
    ${Mt(e,At.tile)}
    ${t?i("Fewer"):_("{count} more","{count} more",e.length)}${Bt}
  </span>`,qe=({title:e,stacks:t})=>c`
  <span class="tv-fold-bar"><b>${e}</b>${Mt(t,At.bar)}${Bt}</span>`,Mn=({stack:{card:e,count:t},lit:n})=>c`
  <span class=${S("tv-slip",`tv-${e.pile}`,n&&"tv-lit")} data-slip=${e.id}>
    <${M} card=${e} />
    <span class="tv-target">${Y(D(e.target??0))}</span>
    <span class="tv-gains">
      <${ae} of=${Pe(e)} />${ge(e)&&c`<${A} name="die-green" />`}
    </span>
    <span class="tv-amount tv-slip-price"><${A} name="coin" />${Y(me(`−${D(e.price)}`))}</span>
    ${t>1&&c`<span class="tv-gains">${F(t)}</span>`}
  </span>`;function Lt({title:e,stacks:t,markOf:n}){let o=An.map(s=>{let a=t.filter(({card:l})=>l.number===s).map(l=>c`<${Mn} stack=${l} lit=${n(l)?.look==="open"} />`);return c`
      <span class="tv-slate-row">
        <${P} colour="green" face=${s} /><span>${a.length?a:i("no one")}</span>
      </span>`}),r=S("tv-slate",t.length>Rn&&"tv-crowded");return c`<span class=${r} role="img" aria-label=${e}>${o}</span>`}var Yt=e=>e.number??Q.indexOf(e.pile),Bn=({card:e},{card:t})=>Yt(e)-Yt(t)||e.price-t.price||e.id.localeCompare(t.id);function Ft(e,t,n){let o=(n?ft:Q).flatMap(a=>e.view.offer[a]),r=t.map(a=>a.type).lastIndexOf("offer_dealt"),s=t.slice(r+1).filter(({type:a})=>a===(n?"hired":"bought"));return[...new Set([...o,...s.map(a=>a.card)])].map(a=>({card:x(e,a),count:o.filter(l=>l===a).length,takers:s.filter(l=>l.card===a).map(l=>l.seat)})).sort(Bn)}function Gt({snapshot:e,mode:t},n,o){let{view:r,board:s}=e,a=`${r.round} ${r.phase}`,l=[],d=fe({moment:a,now:l,before:l});d.current.moment!==a&&(d.current={moment:a,now:l,before:l});let p=s.choices?.allowed;if(p&&`${p}`!=`${d.current.now}`&&(d.current={moment:a,now:p,before:d.current.now}),!o)return[];if(t!=="play")return n;let{now:u,before:$}=d.current;return[...n.filter(({card:m})=>u.includes(m.id)),...n.filter(({card:m,count:f})=>!f&&$.includes(m.id)&&!u.includes(m.id))]}function Nn({stack:{card:e,takers:t},names:n}){let o=G([...new Set(t)].map(s=>n[s])),r=i("{card}: taken by {name}",{card:e.name,name:o});return c`
    <span class="tv-card tv-taken" data-taken=${e.id} role="img" aria-label=${r} title=${r}
      style=${{"--seat":W(t[0])}}>
      <${ie} card=${e} />
      <span class="tv-tag"><bdi>${o}</bdi></span>
    </span>`}var Ln=e=>e?.suggested||e?.ribbon||e?.look==="refused";function Yn(e,t){return e<=(t?4:8)?4:e<=10?5:6}function qt({board:e,guests:t,active:n,mark:o}){let{snapshot:r,events:s,explain:a,focus:l}=e,{view:d,names:p}=r,u=t?"guests":"cards",$=t?i("Guests for hire"):i("Tavern cards"),m=`${d.round} ${d.phase}`,[f,b]=X(""),w=f===m,h=l===u||t&&l==="specials",g=n&&d.phase==="roll",y=Ft(r,s,t),v=Gt(e,y,n&&!g),C=y.filter(N=>!v.includes(N)),I=!h&&C.length>(v.length?1:0),k=({card:N})=>o?.({zone:"offer",id:N.id,copy:0});function O(N){let{card:K,count:Ke}=N,on=C.includes(N)&&I&&!w&&!Ln(k(N));return c`
      <li key=${`${d.round} ${K.id}`} class=${S(on&&"tv-folded")}
        data-focus=${K.pile==="specials"?"specials":void 0}>
        ${Ke?c`<${ve} card=${K} count=${Ke} priced explain=${a} mark=${k(N)} />`:c`<${Nn} stack=${N} names=${p} />`}
      </li>`}let z=v.length?Nt:qe;g&&!w&&(z=Lt);let _e=I&&c`
      <li key="fold" class=${S("tv-fold",!v.length&&"tv-whole-row")}>
        <button type="button" aria-expanded=${w} onClick=${()=>b(w?"":m)}>
          <${z} title=${$} stacks=${C} open=${w} markOf=${k} />
        </button>
      </li>`,pe=v.length&&I?v.length+1:y.length,Se=t?_("{count} more in the pile","{count} more in the pile",d.pile_sizes[0]):!n&&i("Bought in the improve phase"),ue=I&&z===qe;return c`
    <section data-focus=${u}
      class=${S("tv-offer",`tv-offer-${u}`,n&&"tv-active",w&&"tv-unfolded")}>
      <div class=${S("tv-heading",ue&&"tv-folded")}>
        <h2>${$}</h2>
        <span>${Se}</span>
      </div>
      <ul class="tv-cards" style=${{"--cells":pe,"--columns":Yn(pe,t)}}>
        ${[...v.map(O),_e,...C.map(O)]}
      </ul>
    </section>`}var Ht=({move:e,better:t})=>n=>{let[o,r]=[le(e,n),le(t,n)];return o?{look:"chosen",ribbon:i("Chosen"),suggested:r}:r?{ribbon:i("Better"),suggested:!0}:{}},ze=({type:e})=>e==="reroll"||e==="serve";function zt({label:e,move:t,kind:n}){let{white:o=[],green:r=[],gold:s=0}=t,a=o.length+r.length+s>0;return c`
    <p data-remark=${n}>
      <b>${e}</b>${a?c`<${E} dice=${t} />`:i("Keep these dice")}
    </p>`}var Wt=({remark:{move:e,better:t}})=>[e,t].some(ze)&&c`
    <div class="tv-remark">
      ${ze(e)&&c`<${zt} label=${i("Chosen")} move=${e} kind="made" />`}
      ${ze(t)&&c`<${zt} label=${i("Better")} move=${t} kind="better" />`}
    </div>`,Fn=[".tv-remarked",".tv-players",'[data-phase="hire"] .tv-remarked > .tv-dice','[data-look="chosen"]',".suggested",".tv-remark"];function jt(e,t){Z(()=>{if(t)return te(e.current,Fn),()=>te(e.current,[".tv-head"])},[JSON.stringify(t)])}var Gn=5,qn={rolled:"dice",served:"coins",income_paid:"coins",hired:"good",bought:"good",pick_lapsed:"bad"},Ut={class:"tv-flying",size:56,duration:950,easing:"ease-in-out"},Vt=e=>(t,n)=>[{translate:t,scale:e*.6,opacity:0},{translate:t,scale:e*1.15,opacity:1,offset:.25},{translate:n,scale:e*.8,opacity:1,offset:.9},{translate:n,scale:e*.5,opacity:0}],zn=e=>[{translate:e,scale:.6,opacity:0},{translate:e,scale:1,opacity:1,offset:.2},{translate:e,scale:1,opacity:1,offset:.8},{translate:e,scale:1.1,opacity:0}];function Kt(e,t){let n=[{transform:`translateY(-70%) rotate(${t%2?420:-420}deg) scale(0.3)`,opacity:0},{transform:"translateY(8%) rotate(14deg) scale(1.15)",opacity:1,offset:.65},{transform:"translateY(-10%) rotate(-6deg)",offset:.82},{transform:"none"}];e.animate(n,{duration:650,delay:t*45,easing:"ease-out",fill:"backwards"})}function Jt(e){let t=e?.getBoundingClientRect(),n=e?.closest(".stage");if(!t?.width||!n)return;let o=Ae(n);return t.bottom>o.top&&t.top<o.bottom?t:void 0}var He=(e,t)=>`[data-tavern="${e}"] [data-zone="seated"] [data-card="${CSS.escape(t)}"]`;function Hn(e,t,n,o){let r=m=>Jt(e.querySelector(m)),s=r(`[data-player="${n.seat}"]`),a=r(`[data-tavern="${n.seat}"] .tv-shelf`),l=n.card?x(t,n.card):null,d={...Ut,duration:nt(n)||Ut.duration},p=(m,f)=>$e([c`<${M} card=${l} />`],m,f,{...d,path:Vt(1)});function u(m,f,b,w){let h=Math.min(f,Gn),g=Array.from({length:h},()=>c`<${T} name=${m} />`);$e(g,b,w,{...d,delay:150,path:Vt(.42)})}let $=m=>[...e.querySelectorAll(`[data-tavern="${n.seat}"] ${m} > svg`)];switch(n.type){case"rolled":return $("[data-die]").forEach(Kt);case"rerolled":{let m={white:n.new_white,green:n.new_green};return we(t.view.taverns[n.seat].dice,m).flatMap(b=>$(`[data-die="${b}"]`)).forEach(Kt)}case"hired":case"bought":{let m=CSS.escape(n.card),f=r(`.tv-offer :is([data-taken="${m}"], [data-card="${m}"])`)??r(".tv-active .tv-fold"),b=n.type==="hired"?r(He(n.seat,n.card)):a;return u("coin",l?.price??0,s,f),p(f,b??s)}case"guest_arrived":return p(r(".tv-offer-guests")??s,r(He(n.seat,n.card)));case"served":return u("coin",l?.coins??0,o??s,s),u("star",l?.points??0,o??s,r(".tv-track")),p(o??s,a??o??s);case"income_paid":return u("coin",n.coins,a??s,s);case"round_began":{let m=r(".tv-head")??r(".tv-active"),f=c`<b>${i("Round {round}",{round:n.round})}</b>`;return $e([f],m,m,{...d,class:"tv-flying tv-banner",path:zn})}}}function Xt(e,{snapshot:t,fresh:n,scene:o}){let r=Xe(()=>n.map(({type:s,seat:a,card:l})=>s==="served"?Jt(e.current?.querySelector(He(a,l))??null):void 0),[n]);Z(()=>{!n.length&&!o&&rt();let s=e.current;if(!s||document.hidden)return;let a=n.filter(l=>t.seat===null||l.seat===t.seat);for(let l of new Set(a.map(d=>qn[d.type])))l&&ot(l);if(!Ze())for(let[l,d]of n.entries())Hn(s,t,d,r[l])},[n])}var Wn=30,jn=({view:e})=>c`
  <div class="tv-phases" data-focus="phases">
    <b>${i("Round {round}",{round:e.round})}</b>
    <ol>
      ${Object.entries(dt).map(([t,n])=>c`<li aria-current=${t===e.phase?"step":void 0}>${n}</li>`)}
    </ol>
  </div>`;function Un(e,t){return e.to_move.includes(t)?{token:"hourglass",text:i("still deciding")}:e.picked.includes(t)?{token:"seal",text:i("has picked")}:{token:"tick",text:i("finished")}}function Vn({board:{snapshot:e},seat:t,onOpen:n}){let{view:o,names:r}=e,s=o.taverns[t],a=se[e.board.order.indexOf(t)],{token:l,text:d}=Un(o,t),{away:p}=e.seats[t],u=i("{name}, {state}. {points}, {coins}, final score {score}, {place}.",{name:r[t],state:p?i("away, {state}",{state:d}):d,points:oe(s.points),coins:L(s.coins),score:o.scores[t],place:a});return c`
    <li style=${{"--seat":W(t)}}>
      <button type="button" class=${S("tv-player",t===e.seat&&"tv-you")}
        data-player=${t} data-state=${l} aria-label=${u} title=${u}
        aria-haspopup="dialog" onClick=${n}>
        <span class="tv-who">
          <bdi>${r[t]}</bdi>
          ${p?c`<b class="tv-away">${i("Away")}</b>`:c`<${A} key=${l} name=${l} />`}
        </span>
        <span class="tv-holdings">
          <${B} effect="points" count=${s.points} />
          <small>${i("final {score}",{score:o.scores[t]})}</small>
        </span>
        <span class="tv-holdings">
          <${B} effect="coins" count=${s.coins} />
          <small class=${S(a===se[0]&&"tv-first")}>${a}</small>
        </span>
      </button>
    </li>`}function We({scores:e,target:t}){let n=e.map((o,r)=>{let s=e.slice(0,r).filter(d=>d===o).length,a=Math.min(o/t,1),l={"--along":a,"--fan":a<.5?s:-s,"--seat":W(r)};return c`<span class="tv-marker" style=${l} />`});return c`
    <div class="tv-race" role="img" aria-label=${i("The race to {points}",{points:oe(t)})}>
      <div class="tv-track" style=${{"--notches":t>Wn?1:t}}>${n}</div>
      <${B} effect="points" count=${t} />
    </div>`}var Kn=({bubbles:e,names:t})=>c`
  <div class="tv-talk" aria-hidden="true">
    ${t.map((n,o)=>e[o]?c`<bdi key=${o} class="tv-bubble" style=${{"--seat":W(o)}}>${e[o]}</bdi>`:c`<span key=${o} />`)}
  </div>`;function Jn({snapshot:{view:e,board:t}}){if(e.phase==="over"||!(e.last_round||t.few_guests))return null;let n=e.last_round?i("Last round! It is played out, then the best final score wins."):i("The guests are running out: this may be the last round.");return c`<p class="tv-last" role="status">${n}</p>`}function Zt({board:e,onOpen:t}){let{view:n,names:o,rules:r}=e.snapshot;return c`
    <div class="tv-head">
      <${jn} view=${n} />
      <div class="tv-standings" data-focus="players">
        <ul class="tv-players">
          ${o.map((s,a)=>c`<${Vn} board=${e} seat=${a} onOpen=${()=>t(a)} />`)}
        </ul>
        ${Object.keys(e.bubbles).length?c`<${Kn} bubbles=${e.bubbles} names=${o} />`:c`<${We} scores=${n.taverns.map(s=>s.points)} target=${r.options.target_points} />`}
      </div>
      <${Jn} snapshot=${e.snapshot} />
    </div>`}var Ue=({seat:e,names:t},n)=>n===e?i("Your tavern"):i("{name}'s tavern",{name:t[n]}),Xn=(e,t)=>t==="seated"?{...e,green:0}:e,je=({board:{snapshot:e,explain:t},ids:n,zone:o,mark:r})=>ee(n).map(({id:s,copy:a})=>c`
      <li key=${`${s} ${a}`}>
        <${ve} card=${Xn(x(e,s),o)} explain=${t}
          mark=${r?.({zone:o,id:s,copy:a})} />
      </li>`),Zn=.5,Qn=({count:e})=>c`
  <li class="tv-chair">
    <span role="img" aria-label=${_("{count} empty chair","{count} empty chairs",e)}>
      ${e>1&&F(e)}<${T} name="chair" />
    </span>
  </li>`;function Qt({board:e,seat:t,own:n,mark:o}){let{view:r}=e.snapshot,{seated:s,hand:a,fittings:l}=r.taverns[t],d=n&&r.phase==="serve"&&e.focus!=="hand"?[]:a,p=l.chairs-s.length,u=s.length+d.length+(p?Zn:0);return c`
    <div class="tv-interior" style=${{"--places":u}}>
      <div class="tv-table" data-zone="seated">
        <ul class="tv-cards" aria-label=${i("At the table")}>
          <${je} board=${e} ids=${s} zone="seated" mark=${o} />
          ${p>0&&c`<${Qn} count=${p} />`}
        </ul>
      </div>
      ${d.length>0&&c`
          <div class="tv-hand" data-zone="hand" data-focus=${n?"hand":void 0}>
            <ul class="tv-cards" aria-label=${i("In hand")}>
              <${je} board=${e} ids=${d} zone="hand" mark=${o} />
            </ul>
            <span aria-hidden="true">${i("In hand")}</span>
          </div>`}
    </div>`}function eo({snapshot:e,seat:t}){let{fittings:n,served:o}=e.view.taverns[t],r=be(e.view,t),s=l=>c`<${M} card=${x(e,l)} />`,a=()=>c`<${T} name="waiter" kind="tv-portrait" />`;return c`
    <span class="tv-owned">
      ${Array.from({length:e.rules.options.waiters},a)}${n.cards.map(s)}
    </span>
    <span class="tv-served">
      ${r.map(s)}
      <span class="tv-amount"><${A} name="mug" />${Y(D(o.length))}</span>
    </span>`}function en({board:e,seat:t,own:n,mark:o,onOpen:r}){let{snapshot:s}=e,a=s.view.taverns[t],l=Ue(s,t),d=e.remark?.seat===t&&e.remark;return c`
    <section class=${S("tv-tavern",n&&"tv-own",d&&"tv-remarked")} data-tavern=${t}
      data-focus=${n?"tavern":void 0} style=${{"--seat":W(t)}}>
      <div class="tv-sign">
        <h2>${l}</h2>
        ${s.seats[t].away&&c`<b class="tv-away">${i("Away")}</b>`}
        <${Fe} count=${a.coins} />
      </div>
      <${Qt} board=${e} seat=${t} own=${n} mark=${o} />
      ${!n&&c`<${E} dice=${a.dice} />`}
      ${d&&c`<${Wt} remark=${d} />`}
      <button type="button" class="tv-shelf" aria-haspopup="dialog" onClick=${r}
        aria-label=${i("{tavern}: staff and cards",{tavern:l})}>
        <${eo} snapshot=${s} seat=${t} /><${R} name="next" />
      </button>
    </section>`}function tn({board:e,seat:t}){let{view:n,rules:o}=e.snapshot,{fittings:r,dice:s,served:a,points:l,coins:d}=n.taverns[t],{options:p}=o,u=[[i("Points"),J(l,p.target_points)],[i("Final score, were the game to end now"),D(n.scores[t])],[i("Coins"),D(d)],[i("Each round"),q(Ge(e.snapshot,t))],[i("Staff"),J(r.staff,p.max_staff)],[i("Tavern cards"),J(r.cards.length,p.max_cards)],[i("Guests served"),D(a.length)]];return c`
    <div class="tv-details stack">
      <div class="tv-tavern"><${Qt} board=${e} seat=${t} /><${E} dice=${s} /></div>
      <ul class="tv-cards"><${je} board=${e} ids=${r.cards} zone="owned" /></ul>
      ${p.waiters>0&&c`<p class="row">
          <${T} name="waiter" kind="tv-portrait" />
          ${_("{count} waiter, who gives a gold die.","{count} waiters, who give a gold die each.",p.waiters)}
        </p>`}
      <dl>${u.map(([$,m])=>c`<div><dt>${$}</dt><dd>${m}</dd></div>`)}</dl>
    </div>`}var to={roll:Ot,hire:Be,serve:Pt,improve:Be};function no(e){let{snapshot:t,mode:n,draftKey:o}=e,{view:r,seat:s}=t,{choices:a}=t.board,l=`${o}:${r.round}:${r.phase}`,[d,p]=Qe(l,{}),u=at(e).send,$=n==="play"&&s!==null&&a?{...e,sendMoves:u,seat:s,tavern:r.taverns[s],choices:a,draft:d,setDraft:p}:null;return e.playHintsBy?.(m=>$?yt($,m):e.play(m)),$&&r.phase!=="over"?to[r.phase]($):null}var oo=({snapshot:{view:e,names:t}})=>({zone:n,id:o})=>{let s=e.picks.filter(a=>n==="offer"&&a.card===o).map(a=>t[a.seat]);return s.length?{look:"chosen",ribbon:G(s)}:{}};function so(e,t){return e.remark?Ht(e.remark):t?n=>({...t.mark(n),suggested:le(e.suggestion,n)}):oo(e)}function ro(e){let{snapshot:t,mode:n,remark:o}=e,{view:r,names:s}=t,a=n==="play"?t.seat:null,l=fe(null),[d,p]=X(null),u=no(e);Xt(l,e),jt(l,o),$t(l,e);let $=so(e,u),m=(h,g)=>c`
    <${qt} board=${e} guests=${h} active=${g} mark=${$} />`,f=h=>c`
    <${en} board=${e} seat=${h} own=${h===a}
      mark=${h===(o?.seat??a)?$:void 0} onOpen=${()=>p(h)} />`,b=s.map((h,g)=>(g+(a??o?.seat??0))%s.length).filter(h=>h!==a),w=a!==null&&r.phase!=="over";return c`
    <div ref=${l} class=${S("tv-board",a===null&&"tv-watching")}
      data-phase=${r.phase} data-round=${r.round} data-decision=${t.decision}>
      <${Zt} board=${e} onOpen=${p} />
      ${m(!0,r.phase==="roll"||r.phase==="hire")}
      ${m(!1,r.phase==="improve")}
      ${a!==null&&f(a)}
      ${w&&c`<${Rt} board=${e} seat=${a} choice=${u} />`}
      <div class="tv-others">${b.map(f)}</div>
      ${d!==null&&c`
          <${et} title=${Ue(t,d)} onClose=${()=>p(null)}>
            <${tn} board=${e} seat=${d} />
          <//>`}
    </div>`}function ao({snapshot:e,events:t}){function n(r){let s=r.map(l=>x(e,l)),a=G(s.map(l=>l.name));return r.length>0&&c`
        <p class="tv-gallery" role="img" aria-label=${a} title=${a}>
          ${s.map(l=>c`<${M} card=${l} />`)}
        </p>`}let o=e.view.taverns.map(({served:r,fittings:s},a)=>{let l=e.names[a],d=t.filter(p=>p.taken_by===a).length;return c`
      <li>
        <p class="row"><${tt} seat=${a} name=${l} /><b class="grow"><bdi>${l}</bdi></b></p>
        <p class="row wrap">
          <span class="chip">${_("{count} guest served","{count} guests served",r.length)}</span>
          ${d>0&&c`<span class="chip">${_("Got there first once","Got there first {count} times",d)}</span>`}
        </p>
        ${n(r)}${n(s.cards)}
      </li>`});return c`
    <div class="stack tv-epilogue">
      <h3>${i("The taverns at closing time")}</h3>
      <ul class="stack">${o}</ul>
    </div>`}function io({card:e,picture:t,rules:n,names:o}){if(e)return c`<${M} card=${x({rules:n,card_names:o},e)} />`;let r=t?.match(/^green-(\d)$/)?.[1];return r?c`<${P} colour="green" face=${Number(r)} />`:c`<${T} name=${t} />`}var nn=6,Ve=c`<${R} name="next" />`,j=(e,t=!1)=>e&&c`<span class="tv-card"><${ie} card=${e} />${t&&c`<${Ee} card=${e} />`}</span>`,de=e=>c`<${T} name=${e} kind="tv-large" />`;function co(e){let{rules:t}=e,{options:n}=t,o=Object.keys(t.guests).map(p=>x(e,`${p}-4`)),r=o.find(p=>p.target===nn),s=r??o[0],a=Q.flatMap(p=>Object.keys(t[p]).slice(0,1)),l=p=>c`
    <span class="tv-captioned">${de("seal")}${se[p]}</span>`,d=(p,u)=>c`<span class="tv-captioned">${p}${u}</span>`;return{goal:c`
      <${We} scores=${[.75,.5,.25].map(p=>Math.round(p*n.target_points))}
        target=${n.target_points} />`,setup:[...t.start.seated.slice(0,2).map(p=>j(x(e,p))),de("chair"),c`<${B} effect="coins" count=${n.starting_coins} />`],roll:[d(c`<${E} dice=${{white:[2,5]}} />`,i("Serve")),d(c`<${E} dice=${{gold:1}} />`,i("any number")),d(c`<${E} dice=${{green:[4]}} />`,i("Hire"))],hire:s&&[c`<${P} colour="green" face=${s.number} />`,c`<${B} effect="coins" count=${s.price} />`,Ve,j(s,!0)],serve:[c`<${E} dice=${{white:[2,4]}} />`,Ve,r?j(r):D(nn)],improve:a.map(p=>j(x(e,p),!0)),picks:[l(0),j(s),l(1)],round_end:[de("chair"),Ve,j(o.at(1)??s)],game_end:[d(de("star"),i("Points")),"+",d(de("pennant"),i("At the end"))],guests:j(s,!0)}}var lo=e=>e?c`<div class="tv-picture" aria-hidden="true">${e}</div>`:null,po=(e,t,n)=>lo(co({rules:t,card_names:n})[e]),uo=(e,t,n)=>c`
  <div class="tv-specimen" aria-hidden="true">
    ${j(x({rules:t,card_names:n},e),!0)}
  </div>`;export{ro as Board,ao as Epilogue,io as Illustration,uo as cardPicture,cn as phrases,po as sectionPicture,an as status};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
var ua=new URL(document.documentElement.dataset.root??"/",location.href),M=t=>new URL(t,ua).href,lt=t=>new URL(`../${t}`,import.meta.url).href;function $t(t){let e=new URL(location.href);for(let[o,n]of Object.entries(t))n===null?e.searchParams.delete(o):e.searchParams.set(o,`${n}`);try{e.href!==location.href&&history.replaceState(history.state,"",e)}catch{}}var ut=JSON.parse(document.getElementById("page-data")?.textContent??"{}");var Mn="meez:";function ma(t){try{return JSON.parse(localStorage.getItem(Mn+t)??"null")}catch{return null}}var G=(t,e)=>history.state?.[t]??ma(t)??e;function W(t,e){if(history.state?.[t]===void 0)try{localStorage.setItem(Mn+t,JSON.stringify(e));return}catch{}history.replaceState({...history.state,[t]:e},"")}function ue(t){return history.state?(history.pushState(history.state,"",t),location.reload()):(addEventListener("pageshow",({persisted:e})=>e&&location.reload()),location.assign(t)),new Promise(()=>{})}var Tn=()=>location.pathname+location.search,pa=Tn();addEventListener("popstate",()=>Tn()!==pa&&location.reload());addEventListener("click",t=>{let e=t.target instanceof Element?t.target.closest("a"):null,o=t.ctrlKey||t.metaKey||e?.target||e?.hasAttribute("download");!history.state||e?.origin!==location.origin||o||(t.preventDefault(),ue(e.href))});var Io=document.documentElement,fa=new URLSearchParams(location.search).get("lang"),R=(fa??G("language",Io.lang))==="fa"?"fa":"en";Io.lang=R;Io.dir=R==="fa"?"rtl":"ltr";var Ln;async function En(){Ln=R==="en"?{}:await fetch(M(ut.catalogues[R])).then(t=>t.json()).catch(()=>({}))}var da=new Intl.NumberFormat(R,{useGrouping:!1,maximumFractionDigits:1}),me=t=>R==="fa"?`⁦${t}⁩`:t,I=t=>t<0?me(`−${I(-t)}`):da.format(Math.abs(t)),Rn=t=>t>0?me(`+${I(t)}`):I(t),Ut=(t,e)=>me(`${I(t)} / ${I(e)}`),Le=t=>t.toLocaleString(R,{style:"percent"});function tt(t){if(R==="en"&&/^[ -~]*$/.test(t))return t;let e=R==="fa"?"⁧":"⁦";return`${/[\u2066-\u2068]/.test(t)?e:"⁨"}${t}⁩`}var ha=new Intl.ListFormat(R,{style:"narrow"}),$a=new Intl.ListFormat(R);function zt(t){let e=t.map(tt);return e.length<2?e.join(""):$a.format([ha.format(e.slice(0,-1)),...e.slice(-1)])}function ga(t){return typeof t=="number"?I(t):Array.isArray(t)?zt(t):tt(t??"")}var c=(t,e={})=>(Ln[t]??t).replace(/\{(\w+)\}/g,(o,n)=>ga(e[n]));function ot(t,e,o,n={}){return c(o===1?t:e,{count:o,...n})}function Pn(){W("language",R==="fa"?"en":"fa");let t=new URL(location.href);t.searchParams.delete("lang"),history.replaceState(history.state,"",t),location.reload()}var Be,F,Bn,ba,kt,An,Fn,qn,No,Re,pe,Hn,Fo,Oo,Bo,va,Ie={},Ne=[],_a=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Fe=Array.isArray;function gt(t,e){for(var o in e)t[o]=e[o];return t}function qo(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function Ho(t,e,o){var n,s,r,a={};for(r in e)r=="key"?n=e[r]:r=="ref"?s=e[r]:a[r]=e[r];if(arguments.length>2&&(a.children=arguments.length>3?Be.call(arguments,2):o),typeof t=="function"&&t.defaultProps!=null)for(r in t.defaultProps)a[r]===void 0&&(a[r]=t.defaultProps[r]);return Pe(t,a,n,s,null)}function Pe(t,e,o,n,s){var r={type:t,props:e,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++Bn,__i:-1,__u:0};return s==null&&F.vnode!=null&&F.vnode(r),r}function fe(t){return t.children}function Ae(t,e){this.props=t,this.context=e}function Ot(t,e){if(e==null)return t.__?Ot(t.__,t.__i+1):null;for(var o;e<t.__k.length;e++)if((o=t.__k[e])!=null&&o.__e!=null)return o.__e;return typeof t.type=="function"?Ot(t):null}function ya(t){if(t.__P&&t.__d){var e=t.__v,o=e.__e,n=[],s=[],r=gt({},e);r.__v=e.__v+1,F.vnode&&F.vnode(r),Do(t.__P,r,e,t.__n,t.__P.namespaceURI,32&e.__u?[o]:null,n,o??Ot(e),!!(32&e.__u),s),r.__v=e.__v,r.__.__k[r.__i]=r,zn(n,r,s),e.__e=e.__=null,r.__e!=o&&Dn(r)}}function Dn(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),Dn(t)}function In(t){(!t.__d&&(t.__d=!0)&&kt.push(t)&&!Oe.__r++||An!=F.debounceRendering)&&((An=F.debounceRendering)||Fn)(Oe)}function Oe(){try{for(var t,e=1;kt.length;)kt.length>e&&kt.sort(qn),t=kt.shift(),e=kt.length,ya(t)}finally{kt.length=Oe.__r=0}}function Wn(t,e,o,n,s,r,a,l,m,u,p){var d,f,h,g,k,w,_=n&&n.__k||Ne,y=e.length;for(m=wa(o,e,_,m,y),d=0;d<y;d++)(h=o.__k[d])!=null&&(f=h.__i!=-1&&_[h.__i]||Ie,h.__i=d,w=Do(t,h,f,s,r,a,l,m,u,p),g=h.__e,h.ref&&f.ref!=h.ref&&(f.ref&&Wo(f.ref,null,h),p.push(h.ref,h.__c||g,h)),k==null&&g!=null&&(k=g),4&h.__u?(m=jn(h,m,t),f.__e&&(f.__e=null)):typeof h.type=="function"&&w!==void 0?m=w:g&&(m=g.nextSibling),h.__u&=-7);return o.__e=k,m}function wa(t,e,o,n,s){var r,a,l,m,u,p=o.length,d=p,f=0;for(t.__k=new Array(s),r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=t.__k[r]=Pe(null,a,null,null,null):Fe(a)?a=t.__k[r]=Pe(fe,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=t.__k[r]=Pe(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):t.__k[r]=a,m=r+f,a.__=t,a.__b=t.__b+1,l=null,(u=a.__i=ka(a,o,m,d))!=-1&&(d--,(l=o[u])&&(l.__u|=2)),l==null||l.__v==null?(u==-1&&(s>p?f--:s<p&&f++),typeof a.type!="function"&&(a.__u|=4)):u!=m&&(u==m-1?f--:u==m+1?f++:(u>m?f--:f++,a.__u|=4))):t.__k[r]=null;if(d)for(r=0;r<p;r++)(l=o[r])!=null&&(2&l.__u)==0&&(l.__e==n&&(n=Ot(l)),Gn(l,l));return n}function jn(t,e,o){var n,s;if(typeof t.type=="function"){for(n=t.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=t,e=jn(n[s],e,o));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=Ot(t)),e=o.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function ka(t,e,o,n){var s,r,a,l=t.key,m=t.type,u=e[o],p=u!=null&&(2&u.__u)==0;if(u===null&&l==null||p&&l==u.key&&m==u.type)return o;if(n>(p?1:0)){for(s=o-1,r=o+1;s>=0||r<e.length;)if((u=e[a=s>=0?s--:r++])!=null&&(2&u.__u)==0&&l==u.key&&m==u.type)return a}return-1}function Nn(t,e,o){e[0]=="-"?t.setProperty(e,o??""):t[e]=o==null?"":typeof o!="number"||_a.test(e)?o:o+"px"}function Ee(t,e,o,n,s){var r,a;t:if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof n=="string"&&(t.style.cssText=n=""),n)for(e in n)o&&e in o||Nn(t.style,e,"");if(o)for(e in o)n&&o[e]==n[e]||Nn(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")r=e!=(e=e.replace(Hn,"$1")),a=e.toLowerCase(),e=a in t||e=="onFocusOut"||e=="onFocusIn"?a.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+r]=o,o?n?o[pe]=n[pe]:(o[pe]=Fo,t.addEventListener(e,r?Bo:Oo,r)):t.removeEventListener(e,r?Bo:Oo,r);else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=o??"";break t}catch{}typeof o=="function"||(o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o))}}function On(t){return function(e){if(this.l){var o=this.l[e.type+t];if(e[Re]==null)e[Re]=Fo++;else if(e[Re]<o[pe])return;return o(F.event?F.event(e):e)}}}function Do(t,e,o,n,s,r,a,l,m,u){var p,d,f,h,g,k,w,_,y,v,x,P,B,U,q,it,A=e.type;if(e.constructor!==void 0)return null;128&o.__u&&(m=!!(32&o.__u),r=[l=e.__e=o.__e]),(p=F.__b)&&p(e);t:if(typeof A=="function"){d=a.length;try{if(y=e.props,v=A.prototype&&A.prototype.render,x=(p=A.contextType)&&n[p.__c],P=p?x?x.props.value:p.__:n,o.__c?_=(f=e.__c=o.__c).__=f.__E:(v?e.__c=f=new A(y,P):(e.__c=f=new Ae(y,P),f.constructor=A,f.render=xa),x&&x.sub(f),f.state||(f.state={}),f.__n=n,h=f.__d=!0,f.__h=[],f._sb=[]),v&&f.__s==null&&(f.__s=f.state),v&&A.getDerivedStateFromProps!=null&&(f.__s==f.state&&(f.__s=gt({},f.__s)),gt(f.__s,A.getDerivedStateFromProps(y,f.__s))),g=f.props,k=f.state,f.__v=e,h)v&&A.getDerivedStateFromProps==null&&f.componentWillMount!=null&&f.componentWillMount(),v&&f.componentDidMount!=null&&f.__h.push(f.componentDidMount);else{if(v&&A.getDerivedStateFromProps==null&&y!==g&&f.componentWillReceiveProps!=null&&f.componentWillReceiveProps(y,P),e.__v==o.__v||!f.__e&&f.shouldComponentUpdate!=null&&f.shouldComponentUpdate(y,f.__s,P)===!1){e.__v!=o.__v&&(f.props=y,f.state=f.__s,f.__d=!1),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(L){L&&(L.__=e)}),Ne.push.apply(f.__h,f._sb),f._sb=[],f.__h.length&&a.push(f),l=Ot(o);break t}f.componentWillUpdate!=null&&f.componentWillUpdate(y,f.__s,P),v&&f.componentDidUpdate!=null&&f.__h.push(function(){f.componentDidUpdate(g,k,w)})}if(f.context=P,f.props=y,f.__P=t,f.__e=!1,B=F.__r,U=0,v)f.state=f.__s,f.__d=!1,B&&B(e),p=f.render(f.props,f.state,f.context),Ne.push.apply(f.__h,f._sb),f._sb=[];else do f.__d=!1,B&&B(e),p=f.render(f.props,f.state,f.context),f.state=f.__s;while(f.__d&&++U<25);f.state=f.__s,f.getChildContext!=null&&(n=gt(gt({},n),f.getChildContext())),v&&!h&&f.getSnapshotBeforeUpdate!=null&&(w=f.getSnapshotBeforeUpdate(g,k)),q=p!=null&&p.type===fe&&p.key==null?Vn(p.props.children):p,l=Wn(t,Fe(q)?q:[q],e,o,n,s,r,a,l,m,u),f.base=e.__e,e.__u&=-161,f.__h.length&&a.push(f),_&&(f.__E=f.__=null)}catch(L){if(a.length=d,e.__v=null,m||r!=null){if(L.then){for(e.__u|=m?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),e.__e=l}else if(r!=null)for(it=r.length;it--;)qo(r[it])}else e.__e=o.__e;e.__k==null&&(e.__k=o.__k||[]),L.then||Un(e),F.__e(L,e,o)}}else r==null&&e.__v==o.__v?(e.__k=o.__k,e.__e=o.__e):l=e.__e=Sa(o.__e,e,o,n,s,r,a,m,u);return(p=F.diffed)&&p(e),128&e.__u?void 0:l}function Un(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(Un))}function zn(t,e,o){for(var n=0;n<o.length;n++)Wo(o[n],o[++n],o[++n]);F.__c&&F.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){F.__e(r,s.__v)}})}function Vn(t){return typeof t!="object"||t==null||t.__b>0?t:Fe(t)?t.map(Vn):t.constructor!==void 0?null:gt({},t)}function Sa(t,e,o,n,s,r,a,l,m){var u,p,d,f,h,g,k,w=o.props||Ie,_=e.props,y=e.type;if(y=="svg"?s="http://www.w3.org/2000/svg":y=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(u=0;u<r.length;u++)if((h=r[u])&&"setAttribute"in h==!!y&&(y?h.localName==y:h.nodeType==3)){t=h,r[u]=null;break}}if(t==null){if(y==null)return document.createTextNode(_);t=document.createElementNS(s,y,_.is&&_),l&&(F.__m&&F.__m(e,r),l=!1),r=null}if(y==null)w===_||l&&t.data==_||(t.data=_);else{if(r=y=="textarea"&&_.defaultValue!=null?null:r&&Be.call(t.childNodes),!l&&r!=null)for(w={},u=0;u<t.attributes.length;u++)w[(h=t.attributes[u]).name]=h.value;for(u in w)h=w[u],u=="dangerouslySetInnerHTML"?d=h:u=="children"||u in _||u=="value"&&"defaultValue"in _||u=="checked"&&"defaultChecked"in _||Ee(t,u,null,h,s);for(u in _)h=_[u],u=="children"?f=h:u=="dangerouslySetInnerHTML"?p=h:u=="value"?g=h:u=="checked"?k=h:l&&typeof h!="function"||w[u]===h||Ee(t,u,h,w[u],s);if(p)l||d&&(p.__html==d.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),e.__k=[];else if(d&&(t.innerHTML=""),Wn(e.type=="template"?t.content:t,Fe(f)?f:[f],e,o,n,y=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,a,r?r[0]:o.__k&&Ot(o,0),l,m),r!=null)for(u=r.length;u--;)qo(r[u]);l&&y!="textarea"||(u="value",y=="progress"&&g==null?t.removeAttribute("value"):g!=null&&(g!==t[u]||y=="progress"&&!g||y=="option"&&g!=w[u])&&Ee(t,u,g,w[u],s),u="checked",k!=null&&k!=t[u]&&Ee(t,u,k,w[u],s))}return t}function Wo(t,e,o){try{if(typeof t=="function"){var n=typeof t.__u=="function";n&&t.__u(),n&&e==null||(t.__u=t(e))}else t.current=e}catch(s){F.__e(s,o)}}function Gn(t,e,o){var n,s;if(F.unmount&&F.unmount(t),(n=t.ref)&&(n.current&&n.current!=t.__e||Wo(n,null,e)),(n=t.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(r){F.__e(r,e)}n.base=n.__P=n.__n=null}if(n=t.__k)for(s=0;s<n.length;s++)n[s]&&Gn(n[s],e,o||typeof t.type!="function");o||qo(t.__e),t.__c=t.__=t.__e=void 0}function xa(t,e,o){return this.constructor(t,o)}function de(t,e,o){var n,s,r,a;e==document&&(e=document.documentElement),F.__&&F.__(t,e),s=(n=typeof o=="function")?null:o&&o.__k||e.__k,r=[],a=[],Do(e,t=(!n&&o||e).__k=Ho(fe,null,[t]),s||Ie,Ie,e.namespaceURI,!n&&o?[o]:s?null:e.firstChild?Be.call(e.childNodes):null,r,!n&&o?o:s?s.__e:e.firstChild,n,a),zn(r,t,a),t.props.children=null}Be=Ne.slice,F={__e:function(t,e,o,n){for(var s,r,a;e=e.__;)if((s=e.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(t)),a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(t,n||{}),a=s.__d),a)return s.__E=s}catch(l){t=l}throw t}},Bn=0,ba=function(t){return t!=null&&t.constructor===void 0},Ae.prototype.setState=function(t,e){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=gt({},this.state),typeof t=="function"&&(t=t(gt({},o),this.props)),t&&gt(o,t),t!=null&&this.__v&&(e&&this._sb.push(e),In(this))},Ae.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),In(this))},Ae.prototype.render=fe,kt=[],Fn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,qn=function(t,e){return t.__v.__b-e.__v.__b},Oe.__r=0,No=Math.random().toString(8),Re="__d"+No,pe="__a"+No,Hn=/(PointerCapture)$|Capture$/i,Fo=0,Oo=On(!1),Bo=On(!0),va=0;var St,H,jo,Kn,He=0,os=[],z=F,Yn=z.__b,Jn=z.__r,Qn=z.diffed,Xn=z.__c,Zn=z.unmount,ts=z.__;function Vt(t,e){z.__h&&z.__h(H,t,He||e),He=0;var o=H.__H||(H.__H={__:[],__h:[]});return t>=o.__.length&&o.__.push({}),o.__[t]}function $(t){return He=1,ns(ss,t)}function ns(t,e,o){var n=Vt(St++,2);if(n.t=t,!n.__c&&(n.__=[o?o(e):ss(void 0,e),function(l){var m=n.__N?n.__N[0]:n.__[0],u=n.t(m,l);m!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=H,!H.__f)){var s=function(l,m,u){if(!n.__c.__H)return!0;var p=!1,d=n.__c.props!==l;if(n.__c.__H.__.some(function(h){if(h.__N){p=!0;var g=h.__[0];h.__=h.__N,h.__N=void 0,g!==h.__[0]&&(d=!0)}}),r){var f=r.call(this,l,m,u);return p?f||d:f}return!p||d};H.__f=!0;var r=H.shouldComponentUpdate,a=H.componentWillUpdate;H.componentWillUpdate=function(l,m,u){if(this.__e){var p=r;r=void 0,s(l,m,u),r=p}a&&a.call(this,l,m,u)},H.shouldComponentUpdate=s}return n.__N||n.__}function S(t,e){var o=Vt(St++,3);!z.__s&&zo(o.__H,e)&&(o.__=t,o.u=e,H.__H.__h.push(o))}function D(t,e){var o=Vt(St++,4);!z.__s&&zo(o.__H,e)&&(o.__=t,o.u=e,H.__h.push(o))}function C(t){return He=5,E(function(){return{current:t}},[])}function E(t,e){var o=Vt(St++,7);return zo(o.__H,e)&&(o.__=t(),o.__H=e,o.__h=t),o.__}function he(t){var e=Vt(St++,10),o=$();return e.__=t,H.componentDidCatch||(H.componentDidCatch=function(n,s){e.__&&e.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function mt(){var t=Vt(St++,11);if(!t.__){for(var e=H.__v;e!==null&&!e.__m&&e.__!==null;)e=e.__;var o=e.__m||(e.__m=[0,0]);t.__="P"+o[0]+"-"+o[1]++}return t.__}function Ca(){for(var t;t=os.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(qe),e.__h.some(Uo),e.__h=[]}catch(o){e.__h=[],z.__e(o,t.__v)}}}z.__b=function(t){H=null,Yn&&Yn(t)},z.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),ts&&ts(t,e)},z.__r=function(t){Jn&&Jn(t),St=0;var e=(H=t.__c).__H;e&&(jo===H?(e.__h=[],H.__h=[],e.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(e.__h.some(qe),e.__h.some(Uo),e.__h=[],St=0)),jo=H},z.diffed=function(t){Qn&&Qn(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(os.push(e)!==1&&Kn===z.requestAnimationFrame||((Kn=z.requestAnimationFrame)||Ma)(Ca)),e.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),jo=H=null},z.__c=function(t,e){e.some(function(o){try{o.__h.some(qe),o.__h=o.__h.filter(function(n){return!n.__||Uo(n)})}catch(n){e.some(function(s){s.__h&&(s.__h=[])}),e=[],z.__e(n,o.__v)}}),Xn&&Xn(t,e)},z.unmount=function(t){Zn&&Zn(t);var e,o=t.__c;o&&o.__H&&(o.__H.__.some(function(n){try{qe(n)}catch(s){e=s}}),o.__H=void 0,e&&z.__e(e,o.__v))};var es=typeof requestAnimationFrame=="function";function Ma(t){var e,o=function(){clearTimeout(n),es&&cancelAnimationFrame(e),setTimeout(t)},n=setTimeout(o,35);es&&(e=requestAnimationFrame(o))}function qe(t){var e=H,o=t.__c;typeof o=="function"&&(t.__c=void 0,o()),H=e}function Uo(t){var e=H;t.__c=t.__(),H=e}function zo(t,e){return!t||t.length!==e.length||e.some(function(o,n){return o!==t[n]})}function ss(t,e){return typeof e=="function"?e(t):e}var as=function(t,e,o,n){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],l=e[r]?(e[0]|=a?1:2,o[e[r++]]):e[++r];a===3?n[0]=l:a===4?n[1]=Object.assign(n[1]||{},l):a===5?(n[1]=n[1]||{})[e[++r]]=l:a===6?n[1][e[++r]]+=l+"":a?(s=t.apply(l,as(t,l,o,["",null])),n.push(s),l[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):n.push(l)}return n},rs=new Map;function is(t){var e=rs.get(this);return e||(e=new Map,rs.set(this,e)),(e=as(this,e.get(t)||(e.set(t,e=(function(o){for(var n,s,r=1,a="",l="",m=[0],u=function(f){r===1&&(f||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?m.push(0,f,a):r===3&&(f||a)?(m.push(3,f,a),r=2):r===2&&a==="..."&&f?m.push(4,f,0):r===2&&a&&!f?m.push(5,0,!0,a):r>=5&&((a||!f&&r===5)&&(m.push(r,0,a,s),r=6),f&&(m.push(r,f,0,s),r=6)),a=""},p=0;p<o.length;p++){p&&(r===1&&u(),u(p));for(var d=0;d<o[p].length;d++)n=o[p][d],r===1?n==="<"?(u(),m=[m],r=3):a+=n:r===4?a==="--"&&n===">"?(r=1,a=""):a=n+a[0]:l?n===l?l="":a+=n:n==='"'||n==="'"?l=n:n===">"?(u(),r=1):r&&(n==="="?(r=5,s=a,a=""):n==="/"&&(r<5||o[p][d+1]===">")?(u(),r===3&&(m=m[0]),r=m,(m=m[0]).push(2,0,r),r=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),r=2):a+=n),r===3&&a==="!--"&&(r=4,m=m[0])}return u(),m})(t)),e),arguments,[])).length>1?e:e[0]}var i=is.bind(Ho);function et(t,e,o){D(()=>{let n=o;return t.addEventListener(e,n),()=>t.removeEventListener(e,n)},[])}var J=(...t)=>t.filter(Boolean).join(" "),Vo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Gt=new Map(history.state?.drafts);Gt.size&&history.replaceState({...history.state,drafts:void 0},"");var cs=()=>history.replaceState({...history.state,drafts:[...Gt]},"");function Ta(t){try{return JSON.parse(sessionStorage.getItem(`meez:draft:${t}`)??"null")}catch{return null}}function $e(t,e){let[,o]=$({});Gt.has(t)||Gt.set(t,Ta(t));function n(s){Gt.set(t,s),o({});try{sessionStorage.setItem(`meez:draft:${t}`,JSON.stringify(s))}catch{}}return[Gt.get(t)??e,n]}var La=6,Kt=t=>`var(--seat-${t%La})`,nt=({seat:t,name:e})=>i`
  <span class="avatar" aria-hidden="true" style=${{background:Kt(t)}}>
    ${(e.match(/[\p{L}\p{N}]/u)?.[0]??[...e][0]??"").toUpperCase()}
  </span>`;var ls=t=>1e3*(t.pause_after??0),Bt=t=>Math.max(0,...t.map(ls));var Ea=90,Ra=(t,e)=>[{translate:t,scale:.7,opacity:1},{scale:1.3,offset:1/2},{opacity:1,offset:2/3},{translate:e,scale:.6,opacity:.4}],us=t=>`${t.x+t.width/2}px ${t.y+t.height/2}px`;function Pa(t,e,o,n){if(!e||!o||document.hidden||Vo())return;let{size:s,duration:r,delay:a=0,easing:l="ease",path:m=Ra}=n,u=m(us(e),us(o));for(let[p,d]of t.entries()){let f=document.createElement("div");f.className=`flying ${n.class??""}`,f.setAttribute("aria-hidden","true"),f.style.setProperty("--size",`${s}px`),de(d,f),document.body.append(f);let h=f.animate(u,{duration:r,delay:a+p*Ea,easing:l});h.onfinish=()=>f.remove()}}function ms(){for(let t of document.querySelectorAll(".flying"))t.remove()}var Go,De=null,Aa=()=>[...document.querySelectorAll("dialog[open] > .sheet-head")].at(-1)??document.querySelector(".frame")??document.body;function K(t){if(Go?.remove(),De&&!document.querySelector("dialog[open]"))return De(t);let e=document.createElement("p");e.className="toast",e.setAttribute("role","alert"),e.textContent=t,Aa().prepend(e),setTimeout(()=>e.remove(),4500+t.length*30),Go=e}var ps=()=>Go?.remove();function fs(t){return De=t,()=>{De=null}}var Ia=250,Na=1e3,ge=ut.build,ds=!1,hs=-1/0,Ko=0,be=null;for(let t of["pointerdown","pointerup","keydown"])addEventListener(t,({timeStamp:e})=>hs=e,{capture:!0});addEventListener("input",({target:t})=>{t instanceof HTMLInputElement&&t.type==="text"&&(be=t)});addEventListener("change",()=>{be?.inputMode==="numeric"&&(be=null)});function Yo(t){ge=t.headers.get("meez-build")??ge,ds||We(),ds=!0}var $s=()=>fetch(M("healthz"),{method:"HEAD"}).then(Yo,()=>{});function We(){return[ut.build,history.state?.renewedFor].includes(ge)?!1:(history.replaceState({...history.state,renewedFor:ge},""),cs(),location.reload(),!0)}function gs(t){return Ko++,t.finally(()=>Ko--)}var Oa=()=>Ko>0||performance.now()-hs<Na||!!(be?.isConnected&&be.value)||!!document.querySelector("dialog[open], [aria-busy=true]");function bs(t){S(()=>{if(!t)return;let e=setInterval(()=>{ge!==ut.build&&!Oa()&&We()},Ia);return()=>clearInterval(e)},[t])}var Ba=15e3,V=class extends Error{constructor(e,o){super(e),this.status=o}get passing(){return this.status===0||this.status>=500}},Yt=()=>c("The server did not answer. Check your connection and try again.");function Fa({body:t,token:e,others:o}){let n=new Headers({"Accept-Language":R});if(e&&n.set("Authorization",`Bearer ${e}`),o?.length&&n.set("Meez-Tokens",o.join(",")),t){let s=t instanceof Blob?"application/octet-stream":"application/json";n.set("Content-Type",s)}return n}async function qa(t,e){let o=t.body.getReader(),n=new TextDecoder,[s,r]=["",void 0];for(let a=!1;!a;){let l=await o.read();a=l.done;let m=(s+(a?`
`:n.decode(l.value,{stream:!0}))).split(`
`);s=m.pop()??"";for(let u of m.filter(Boolean)){let p=JSON.parse(u);if(p.error)throw new V(p.message,503);r=p,e(p)}}return r}async function N(t,e={}){let{body:o,onLine:n,patience:s=Ba,stopper:r=new AbortController}=e,a=()=>setTimeout(()=>r.abort(),s),l=a();function m(u){clearTimeout(l),l=a(),n?.(u)}try{let u=await fetch(M(`api/${t}`),{method:o?"POST":"GET",headers:Fa(e),body:o instanceof Blob?o:JSON.stringify(o),signal:r.signal});if(Yo(u),u.ok)return await(n?qa(u,m):u.json());let p=await u.json().catch(()=>({}));throw new V(p.message??Yt(),u.status)}catch(u){throw u instanceof V?u:new V(Yt(),0)}finally{clearTimeout(l)}}function Jo(t){return t instanceof V?t.message:(console.error(t),c("Something did not load. Check your connection and try again."))}var Q=t=>t.then(()=>!0,e=>(K(Jo(e)),!1));function O(t,e){let[o,n]=$(0),s=[...e,o],[r,a]=$({asked:[],outcome:{}});return S(()=>{let m=!0;return t()?.then(u=>m&&a({asked:s,outcome:{value:u}}),u=>m&&a({asked:s,outcome:{error:Jo(u)}})),()=>{m=!1}},s),{...s.every((m,u)=>m===r.asked[u])&&r.outcome,retry:()=>n(o+1)}}function ft(t){let[e,o]=$(!1),[n,s]=$("");async function r(a){a instanceof Event&&a.preventDefault(),!e&&(o(!0),s(""),await t(a).catch(l=>s(Jo(l))),o(!1))}return{submit:r,busy:e,error:n}}var bt=()=>Array.from(crypto.getRandomValues(new Uint32Array(5)),t=>t.toString(16).padStart(8,"0")).join("");var Ha=/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,Qo=t=>t.normalize("NFKC").replace(Ha,"").replace(/[۰-۹٠-٩]/g,e=>String(e.charCodeAt(0)%16));function ve(t){let e=Qo(t).replace("−","-").trim();return/^[+-]?\d+(\.0*)?$/.test(e)?Number(e):Number.NaN}var Da=4,Wa={sectionPicture:()=>null,cardPicture:()=>null,phrases:()=>({})},Ft=ut.games[R].filter(({parts:t})=>t.includes("board")),pt=t=>Ft.find(({name:e})=>e===t),xt=t=>lt(`boards/${t}/cover.svg`),Xo=({players:t})=>Math.max(t[0],Math.min(Da,Math.max(...t))),ja=({presets:t},e)=>t.find(({name:o})=>o===e?.trim().toLowerCase());function vs(t){let e=new URLSearchParams(location.search),o=ja(t,e.get("rules")),n=t.players.find(s=>s===ve(e.get("players")??""));return{rules:o?.name??t.suggested_preset,players:n??Xo(t)}}var _e=()=>c("This game has no board, so only programs can play it.");function _s(t){return console.error(t),new V(c("The board could not be drawn. The game is safe."),500)}function Ua(t){if(!t.Board||!t.status)throw _s("A board must export Board and status.");return{...Wa,...t}}var Zo=t=>import(lt(`boards/${t}/index.js`)).then(Ua,e=>{throw e instanceof SyntaxError?_s(e):e});function tn(t){let e=lt(t);return[...document.styleSheets].some(o=>o.href===e)?null:new Promise((o,n)=>{let s=document.createElement("link");document.head.append(Object.assign(s,{rel:"stylesheet",href:e,onload:o,onerror:n}))})}async function za(t){if(We()&&await new Promise(()=>{}),!pt(t))throw new V(_e(),404);let[e]=await Promise.all([Zo(t),tn(`boards/${t}/board.css`)]);return e}var Ct=t=>O(()=>t?za(t):null,[t]);function ye({bots:t,stand_in:e}){let o={easy:c("Easy"),normal:c("Normal"),hard:c("Hard")},n=new Map(Object.entries({...o,random:c("Random")})),s=c;return t.filter(a=>Object.hasOwn(o,e)?Object.hasOwn(o,a):a===e||a!=="random").map(a=>({value:a,label:n.get(a)??s(a)}))}function je(t){let e=G("level","");return ye(t).some(({value:o})=>o===e)?e:t.stand_in}var Va={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",close:"M6 6l12 12M18 6L6 18",check:"M5 12.5l4.5 4.5L19 7.5",plus:"M12 5v14M5 12h14",minus:"M5 12h14",menu:"M4 7h16M4 12h16M4 17h16",play:"M8 5l11 7-11 7z",pause:"M8.5 5v14M15.5 5v14",undo:"M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",again:"M19.5 12a7.5 7.5 0 11-2.4-5.5M18 3v4.5h-4.5",chat:"M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z",send:"M4 5l17 7-17 7 3-7zM7 12h6",log:"M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",book:"M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",hint:"M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",info:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7h.01",warning:"M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",clock:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",person:"M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0",people:"M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19.5c1-6 12-6 13 0M16 5.3a3.5 3.5 0 010 6.4M18 15c2 .7 3.2 2.2 3.5 4.5",bot:"M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4h2M9 13v1.5M15 13v1.5",crown:"M5 18.5L3.5 7.5l5 4L12 5l3.5 6.5 5-4-1.5 11z",eye:"M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",lock:"M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",link:"M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",share:"M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",copy:"M9 9h11v11H9zM5.5 15H4V4h11v1.5",download:"M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",upload:"M12 16V4.5M7.5 8.5L12 4l4.5 4.5M5 20h14",phone:"M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2",tv:"M3 5h18v12H3zM8 20.5h8",sound:"M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.2 6.3a8 8 0 010 11.4",sliders:"M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",chart:"M4 4v16h16M8 15l4-5 3 3 5-7",home:"M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",learn:"M2.5 9L12 4.5 21.5 9 12 13.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5",leave:"M10 4H5v16h5M10 12h10M16 8l4 4-4 4",pencil:"M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",print:"M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7z",pad:"M5.5 4.5h13v16h-13zM9 3v3M15 3v3M9 11h6M9 15.5h4",moon:"M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",sun:"M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",globe:"M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"},Ga=new Set(["back","next","undo","send","leave","log"]),b=({name:t})=>i`
  <svg class=${Ga.has(t)?"icon pointing":"icon"} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${Va[t]} />
  </svg>`,T=({icon:t,label:e,...o})=>i`
  <button type="button" class="icon-button" aria-label=${e} title=${e} ...${o}>
    <${b} name=${t} />
  </button>`;var ys=t=>t.currentTarget.select(),Ka={onFocus:ys,onClick:ys},Mt=({label:t,value:e,onInput:o,...n})=>i`
  <label class="field">
    <span>${t}</span>
    <input type="text" dir=${e?"auto":void 0} value=${e} ...${n}
      onInput=${s=>o(s.currentTarget.value)} />
  </label>`;function ws(t){let[,e]=$({});return async o=>{await t(o),e({})}}function vt({label:t,value:e,choices:o,bare:n,onChange:s}){let r=ws(s),a=mt();return i`
    <fieldset class="field">
      <legend class=${n?"sr-only":void 0}>${t}</legend>
      <div class=${o.some(l=>l.note)?"radio-list":"segments"}>
        ${o.map(l=>i`
            <label>
              <input type="radio" name=${a} checked=${l.value===e}
                onChange=${()=>r(l.value)} />
              <b>${l.label}</b>
              ${l.note&&i`<small>${l.note}</small>`}
            </label>`)}
      </div>
    </fieldset>`}function dt({label:t,value:e,choices:o,bare:n,onChange:s}){let r=ws(s),a=mt();return i`
    <div class=${n?"bare-setting":"setting"}>
      <label for=${a} class=${n?"sr-only":"grow"}>${t}</label>
      <select id=${a} value=${String(e)}
        onChange=${l=>r(o[l.currentTarget.selectedIndex].value)}>
        ${o.map(l=>i`<option value=${String(l.value)}>${l.label}</option>`)}
      </select>
    </div>`}var ht=({label:t,value:e,onChange:o})=>i`
  <button type="button" role="switch" class="setting switch" aria-checked=${e}
    onClick=${()=>o(!e)}>
    <span class="grow">${t}</span><i />
  </button>`;function Ue({label:t,value:e,least:o,most:n,bare:s,onChange:r}){let a=mt(),[l,m]=$(null),u=l===null?e:ve(l);async function p(d){Number.isInteger(d)&&d>=o&&d<=n?(m(I(d)),await r(d),m(f=>f===I(d)?null:f)):(K(c("Choose a whole number from {least} to {most}.",{least:o,most:n})),m(null))}return i`
    <div class="setting">
      <label class=${s?"sr-only":"grow"} for=${a}>${t}</label>
      <div class="stepper">
        <${T} icon="minus" label=${c("Less: {setting}",{setting:t})}
          aria-disabled=${u<=o} onClick=${()=>p(u-1)} />
        <input id=${a} type="text" inputmode="numeric" autocomplete="off" ...${Ka}
          value=${l??I(e)}
          onInput=${d=>m(d.currentTarget.value)}
          onChange=${d=>p(ve(d.currentTarget.value))} />
        <${T} icon="plus" label=${c("More: {setting}",{setting:t})}
          aria-disabled=${u>=n} onClick=${()=>p(u+1)} />
      </div>
    </div>`}function ze({label:t,accept:e,kind:o="",onFile:n}){function s({currentTarget:r}){r.files?.[0]&&n(r.files[0]),r.value=""}return i`
    <label class="button file-button ${o}">
      <${b} name="upload" />${t}
      <input type="file" accept=${e} onChange=${s} />
    </label>`}var X=({text:t})=>t?i`<p class="notice bad" role="alert"><${b} name="warning" />${t}</p>`:null;function ks(){let[t,e]=$(""),{submit:o,busy:n,error:s}=ft(async()=>{let r=Qo(t).replace(/[^\p{L}\p{N}]/gu,"");if(!r)throw new V(c("Type the code that the host reads out."),422);let{id:a}=await N(`codes/${encodeURIComponent(r)}`);await ue(M(`t/${a}`))});return i`
    <form class="panel stack" onSubmit=${o}>
      <h2>${c("Have a code?")}</h2>
      <div class="row code-entry">
        <${Mt} label=${c("Table code")} value=${t} onInput=${e} dir="ltr"
          inputmode="numeric" autocomplete="off" maxlength="20" />
        <button class="button" aria-busy=${n}>${c("Join")}</button>
      </div>
      <${X} text=${s} />
    </form>`}var Ya=30,Z=t=>G(`keys:${t}`,{host:null,seats:[]});function j(t,e){W(`keys:${t}`,{...Z(t),...e}),dispatchEvent(new Event("storage"))}function _t(t){let[,e]=$({});return et(window,"storage",()=>e({})),Z(t)}var Ss=(t,e)=>[...new Set([...Z(t).seats,e])];async function en(t,{route:e,body:o,token:n}){let s=Z(t).claim?.body.key??bt(),r={route:e,body:{...o,key:s},token:n};j(t,{claim:r});try{let a=await N(`tables/${t}/${e}`,r);j(t,{seats:Ss(t,a.token),claim:null}),Z(t).request?.outcome&&j(t,{request:null})}catch(a){throw a instanceof V&&!a.passing&&j(t,{claim:null}),a}}function Ve(t,e,o=null){let{host:n,seats:s}=Z(t);return en(t,{route:"seats",body:{name:e,seat:o,choose:!0},token:n??s[0]})}async function on(t,e){let{host:o,seats:n,request:s}=Z(t),r={name:e,key:s?.name===e&&!s.outcome?s.key:bt()};j(t,{request:r});try{let a=await N(`tables/${t}/seats/requests`,{body:r,token:n[0]??o});j(t,{request:{...r,number:a.request,token:a.token}})}catch(a){throw a instanceof V&&!a.passing&&j(t,{request:null}),a}}var nn=(t,e)=>N(`tables/${t}/token`,{token:e});async function xs(t){let e=Z(t).request;if(!e?.token)return;let{seat:o,request:n}=await nn(t,e.token);n==="open"||Z(t).request?.key!==e.key||(o!==null?j(t,{seats:Ss(t,e.token),request:null}):n==="withdrawn"?j(t,{request:null}):j(t,{request:{...e,outcome:n??"ended"}}))}var Cs=(t,e)=>en(t,{route:"seats/transfer",body:{},token:e});function Ms(t){let{claim:e}=Z(t);return e?en(t,e):null}var Ge=()=>G("tables",[]),Ts=t=>Ge().filter(e=>e.id!==t),Ls=t=>W("tables",Ts(t));function Es({id:t,game:e,names:o,status:n}){let s={id:t,game:e,names:o.filter(Boolean),status:n,at:Date.now()};W("tables",[s,...Ts(t)].slice(0,Ya))}var Rs=2;function Ja({visit:t,games:e,forget:o}){let n=O(()=>N(`tables/${t.id}`).catch(p=>p.status===404&&o()),[]).value,{game:s,names:r,status:a}=n||t,l=e.find(({name:p})=>p===s)?.title??s,m={waiting:c("In the lobby"),playing:c("In play"),over:c("Finished")}[a],u=new Date(t.at).toLocaleDateString(R,{day:"numeric",month:"long"});return i`
    <li class="visit">
      <a href=${M(`t/${t.id}`)}>
        <img src=${xt(s)} alt="" />
        <span class="grow">
          <b>${l}</b>
          <small>${zt(r.filter(Boolean))}</small>
          <small><span class="chip ${a==="over"?"":"good"}">${m}</span> ${u}</small>
        </span>
      </a>
      <${T} icon="close" label=${c("Remove from this list")} onClick=${o} />
    </li>`}function Ps({games:t}){let[e,o]=$(Ge),[n,s]=$(!1);if(!e.length)return null;function r(a){Ls(a),o(Ge())}return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Your tables")}</h2>
        ${e.length>Rs&&i`<button type="button" class="button quiet" aria-expanded=${n} onClick=${()=>s(!n)}>
            ${n?c("Show fewer"):c("Show all {count}",{count:e.length})}
          </button>`}
      </div>
      <ul class="pair visits">
        ${(n?e:e.slice(0,Rs)).map(a=>i`<${Ja} key=${a.id} visit=${a} games=${t} forget=${()=>r(a.id)} />`)}
      </ul>
    </section>`}var Jt=(t,e)=>t.presets.find(({name:o})=>o===e),sn=(t,e)=>t.ways.find(({full:o,quick:n})=>e&&[o,n].includes(e));function As(t,e){let o=sn(t,e);if(!o||!e)return null;let{title:n}=Jt(t,o.full);return{title:n,quick:e===o.quick,blurb:Jt(t,e).blurb}}function Qa(t,e,o){let{full:n,quick:s}=sn(t,e)??t.ways[0],r=t.ways.map(m=>{let u=e===s&&m.quick||m.full;return{value:u,label:Jt(t,m.full).title,note:Jt(t,u).blurb}});function a(m,u){let p=Jt(t,m).lengths[o];return{value:m,length:p,label:p?c("{title}: {length}",{title:u,length:p}):u}}let l=s?[a(n,c("Full")),a(s,c("Quick"))]:[];return{ways:r.length>1||!s?r:[],lengths:l}}function Qt({game:t,value:e,players:o,changed:n,compact:s,onChange:r}){let[a,l]=$("");async function m(v){l(v),await r(v),l(x=>x===v?"":x)}let u=a||e,p=u&&sn(t,u)?u:t.suggested_preset,{ways:d,lengths:f}=Qa(t,p,o),h=s?dt:vt,g={value:n?null:u,onChange:m},k=d.length>0&&!s,[w,_]=f,y=w?.length&&w.length===_.length;return i`
    ${d.length>0&&i`<${h} label=${c("Way to play")} choices=${d} ...${g} />`}
    ${f.length>0&&i`<${h} label=${c("Length")} choices=${f} ...${g} />`}
    ${y&&i`<p class="muted preset-line">${c("With {players} players, this way to play cannot be any shorter.",{players:o})}</p>`}
    ${!k&&!n&&i`<p class="muted preset-line">${Jt(t,p).blurb}</p>`}`}function Y({title:t,onClose:e,wide:o,tall:n,children:s}){let r=C(null),a=mt();D(()=>{let u=r.current;return u?.showModal(),()=>u?.close()},[]);let l=u=>u.target===r.current&&e(),m=u=>{u.target===r.current&&(u.preventDefault(),e())};return i`
    <dialog ref=${r} class=${J("sheet",o&&"wide",n&&"tall")} aria-labelledby=${a}
      onCancel=${m} onClick=${l}>
      <div class="sheet-head">
        <h2 id=${a}>${t}</h2>
        <${T} icon="close" label=${c("Close")} onClick=${e} />
      </div>
      <div class="sheet-body" tabindex="0">${s}</div>
    </dialog>`}async function Xa({game:t,rules:e,variant:o,name:n,level:s,isBot:r}){let a=r.every(Boolean),l=a?r.map(()=>s):[],m={game:t,rules:e,variant:o,players:r.length+1,bots:l,host_starts:!0,rotate_first:!0},{id:u,host_token:p}=await N("tables",{body:m});j(u,{host:p}),await Ve(u,n);let d=f=>N(`tables/${u}/actions`,{body:f,token:p});for(let[f,h]of r.entries())h&&!a&&await d({type:"add_bot",bot:s,seat:f+1});return a&&await d({type:"start"}),u}var Za=({isBot:t,onToggle:e})=>i`
  <fieldset class="field">
    <legend>${c("Who sits where (tap to change)")}</legend>
    <div class="seat-plan">
      <span class="own"><${b} name="crown" />${c("You")}</span>
      ${t.map((o,n)=>{let s=o?c("Bot"):c("Friend");return i`
          <button type="button" class=${o?"bot":""} onClick=${()=>e(n)}
            aria-label=${c("Seat {seat}: {sitter}",{seat:n+2,sitter:s})}>
            <${b} name=${o?"bot":"person"} />${s}
          </button>`})}
    </div>
  </fieldset>`;function Ke({game:t,alone:e,variant:o,onClose:n}){let s=Math.max(...t.players),[r,a]=$(G("name","")),[l,m]=$(o?.players??(e?Xo(t):s)),[u,p]=$(Array.from({length:s-1},()=>e)),[d,f]=$(je(t)),[h,g]=$(o?.preset??t.suggested_preset),k=u.slice(0,l-1),w=k.every(Boolean),{submit:_,busy:y,error:v}=ft(async()=>{let B={game:t.name,rules:h,name:r||c("Traveller"),level:d,isBot:k},U=await Xa({...B,variant:o?.rules});W("name",r),W("level",d),await ue(M(`t/${U}`))}),x=B=>p(u.map((U,q)=>q===B?!U:U)),P=ye(t);return i`
    <${Y} title=${t.title} onClose=${n}>
      <form class="stack" onSubmit=${_}>
        <${Mt} label=${c("Your name")} value=${r} onInput=${a}
          placeholder=${c("Traveller")} autocomplete="nickname" />
        <${vt} label=${c("Players")} value=${l} onChange=${m}
          choices=${t.players.map(B=>({value:B,label:I(B)}))} />
        ${!e&&i`<${Za} isBot=${k} onToggle=${x} />`}
        ${k.some(Boolean)&&i`<${vt} label=${c("Bots' level")} value=${d} choices=${P} onChange=${f} />`}
        ${!o&&i`<${Qt} game=${t} value=${h} players=${l} onChange=${g} />`}
        <div class="sheet-foot stack">
          <${X} text=${v} />
          <button class="button primary large" aria-busy=${y}>
            <${b} name=${w?"play":"link"} />
            ${w?c("Start the game"):c("Get the invite link")}
          </button>
        </div>
      </form>
    <//>`}var Xt=({game:t,table:e})=>t.parts.includes("lesson")&&i`<a class="button quiet" href=${M(`learn/${t.name}${e?`?table=${e}`:""}`)}>
    <${b} name="learn" />${c("Learn to play")}
  </a>`,Is=({game:t,place:e})=>e&&i`<a class="button quiet section-lesson"
    href=${M(`learn/${t}?chapter=${encodeURIComponent(e.chapter)}&step=${e.step}`)}>
    <${b} name="learn" />${c("Learn this step by step")}
  </a>`;function qt(t){S(()=>{document.title=[t,c("Meez")].filter(Boolean).join(" · ")},[t])}function rn(){let[,t]=$({}),e=document.documentElement.dataset;return[e.theme==="dark",o=>{e.theme=o?"dark":"light",W("theme",e.theme),t({})}]}var an=({kind:t})=>i`
  <button type="button" class=${t} lang=${R==="fa"?"en":"fa"} onClick=${Pn}>
    <${b} name="globe" />${R==="fa"?"English":"فارسی"}
  </button>`;function yt({title:t,kind:e="",children:o}){let[n,s]=rn();return qt(t),i`
    <header class="site-bar">
      <div class="row">
        <a class="brand" href=${M("")}>
          <img src=${lt("img/logo.svg")} width="34" height="34" alt="" />${c("Meez")}
        </a>
        <${an} kind="button quiet" />
        <${T} icon=${n?"sun":"moon"} label=${c("Dark theme")} aria-pressed=${n}
          onClick=${()=>s(!n)} />
      </div>
    </header>
    <main class="site ${e}">${o}</main>`}var cn=({message:t,retry:e})=>i`
  <${yt} kind="narrow">
    <div class="panel stack">
      <h1>${c("This page cannot be shown")}</h1>
      <${X} text=${t} />
      ${e&&i`<button type="button" class="button" onClick=${()=>location.reload()}>${c("Try again")}</button>`}
      <a class="button primary" href=${M("")}>${c("Go to the home page")}</a>
    </div>
  <//>`,st=({error:t,text:e=c("Setting the table…")})=>t?i`<${cn} message=${t} retry />`:i`
      <main class="splash">
        <img src=${lt("img/logo.svg")} width="72" height="72" alt="" />
        <h1 aria-live="polite">${e}</h1>
      </main>`,rt=({error:t,retry:e,text:o=c("Loading…")})=>t?i`
      <div class="stack">
        <${X} text=${t} />
        <button type="button" class="button" onClick=${e}>${c("Try again")}</button>
      </div>`:i`<p class="row muted" role="status"><span class="spinner" />${o}</p>`;function we({game:t,parts:e,query:o="",kind:n="button quiet",target:s}){let r=(a,l,m)=>i`
    <a class=${n} target=${s} href=${M(`${a}/${t}${o&&`?${o}`}`)}>
      <${b} name=${l} />${m}
    </a>`;return i`
    ${r("print","print",c("Print and play"))}
    ${e.includes("score_pad")&&r("score","pad",c("Score pad"))}
    ${r("workshop","pencil",c("Workshop"))}`}var Ye=({table:{id:t,game:e,parts:o,players:n}})=>i`
  <div class="menu">
    <a class="menu-item" download href=${M(`api/tables/${t}/rules-file`)}>
      <${b} name="download" />${c("Download the rules file")}
    </a>
    <${we} game=${e} parts=${o} query=${`from=table&table=${t}&players=${n}`} kind="menu-item" target="_blank" />
  </div>`;function ti({game:t}){let[e,o]=$(""),s=O(()=>import(lt(`boards/${t.name}/cover.js`)).then(u=>u.blurb()),[]).value,r=mt(),[a,l]=[t.players[0],Math.max(...t.players)],m=a===l?ot("{count} player","{count} players",l):c("{least} to {most} players",{least:a,most:l});return i`
    <section class="game-card" aria-labelledby=${r} data-game=${t.name}>
      <div class="game-cover">
        <img src=${xt(t.name)} alt="" />
        <span class="chip"><${b} name="people" />${m}</span>
      </div>
      <div class="game-text">
        <h2 id=${r}>${t.title}</h2>
        <p class="game-blurb">${s}</p>
        <div class="game-actions">
          <button type="button" class="button primary large" onClick=${()=>o("friends")}>
            ${c("Play with friends")}
          </button>
          <button type="button" class="button large" onClick=${()=>o("bots")}>
            ${c("Play with bots")}
          </button>
          <${Xt} game=${t} />
          ${t.parts.includes("rulebook")&&i`<a class="button quiet" href=${M(`rules/${t.name}`)}>
              <${b} name="book" />${c("Rules")}
            </a>`}
        </div>
      </div>
    </section>
    ${e&&i`<${Ke} game=${t} alone=${e==="bots"} onClose=${()=>o("")} />`}`}function Ns(){return i`
    <${yt} kind="home">
      <div class="hero">
        <h1>${c("Pull up a chair.")}</h1>
        <p>${c("Board games with friends or bots. No account, nothing to install: just send a link.")}</p>
      </div>
      <${Ps} games=${Ft} />
      <div class="pair">${Ft.map(t=>i`<${ti} game=${t} />`)}</div>
      <div class="pair">
        <${ks} />
        <section class="panel stack">
          <h2>${c("Have a saved game?")}</h2>
          <p class="muted grow">${c("Step through it move by move, with every secret shown.")}</p>
          <a class="button" href=${M("replay")}><${b} name="upload" />${c("Watch a record")}</a>
        </section>
      </div>
      <section class="panel stack">
        <h2>${c("With real cards, or your own rules")}</h2>
        ${Ft.map(({name:t,title:e,parts:o})=>i`
            <nav class="workshop-links" aria-label=${e}>
              <h3>${e}</h3>
              <div class="row wrap"><${we} game=${t} parts=${o} /></div>
            </nav>`)}
      </section>
      <p class="muted colophon">
        ${c("Meez is free software. It is unofficial, and not tied to the games' publishers.")}
      </p>
    <//>`}var ei=4;function Je({names:t,outcome:{winners:e,ending_text:o,tie:n},seat:s,Face:r=nt}){let a=()=>e.length>1?c("{names} share the win!",{names:e.map(l=>t[l])}):e[0]===s?c("You win!"):c("{name} wins!",{name:t[e[0]]});return i`
    <div class="winners">
      <div class="winners-crown"><${b} name="crown" /></div>
      <div class="row">${e.map(l=>i`<${r} seat=${l} name=${t[l]} />`)}</div>
      <h2>${a()}</h2>
      <p>${o} ${n?.broken&&n.label&&c("The tie is broken by {label}.",{label:n.label})}</p>
    </div>`}function oi({broken:t,label:e}){return e===null?c("Won on the game's tie-break"):t?c("Tie broken by {label}",{label:e}):c("Tied on {label} too",{label:e})}function ni({outcome:{tie:t,winners:e},seat:o}){let n=t?.figures.find(s=>s.seat===o);return!t||!(n||e.includes(o))?null:i`<p class="tie-break"><span>${oi(t)}</span> ${n&&i`<b>${I(n.figure)}</b>`}</p>`}function Tt({names:t,outcome:e,Face:o=nt}){let{scores:n,winners:s,parts:r}=e,a=m=>n[m]+(s.includes(m)?.5:0),l=[...t.keys()].sort((m,u)=>a(u)-a(m));return i`
    <ol class="scores" aria-label=${c("Results")}>
      ${l.map(m=>i`
          <li class=${s.includes(m)?"winner":""}>
            <div class="row">
              <span class="place">${I(1+l.filter(u=>a(u)>a(m)).length)}</span>
              <${o} seat=${m} name=${t[m]} />
              <b class="grow">${tt(t[m])}</b>
              <strong class="score">${I(n[m])}</strong>
            </div>
            <dl class=${r[m].length>ei?"many":""}>
              ${r[m].map(({label:u,points:p})=>i`<div class=${p?"":"nil"}><dt>${u}</dt><dd>${Rn(p)}</dd></div>`)}
            </dl>
            <${ni} outcome=${e} seat=${m} />
          </li>`)}
    </ol>`}var Os="end",Qe=t=>G(`lesson:${t}`,[]);function si(t){let e=new URLSearchParams(location.search).get("step")??"";return e===Os?t:Math.min(Math.max(Number.parseInt(e,10)||1,1),t)-1}function ke(t){if(!t)return"";if(typeof t!="object")return String(t);let o=(Array.isArray(t)?t.map(ke):Object.entries(t).map(([n,s])=>ke(s)&&`${n}:${ke(s)}`)).filter(Boolean).sort();return o.length?`(${o})`:""}function Bs(t,{chapter:e,steps:o}){let[n,s]=$(()=>({at:si(o.length),forward:!1,remark:"",draft:bt()}));D(()=>$t({chapter:e,step:n.at<o.length?n.at+1:Os}),[n.at]);let r=C(n);function a(d){r.current={...r.current,remark:"",...d},s(r.current)}function l(){let d=Math.min(r.current.at+1,o.length);d===o.length&&W(`lesson:${t}`,[...new Set([...Qe(t),e])]),a(o[d]?.jump?{at:d,forward:!1,draft:bt()}:{at:d,forward:!0})}let m=d=>a({remark:d});async function u(d,{more:f=[]}={}){let h=o[r.current.at];return h?.move&&ke(d)===ke(h.move)?(l(),await new Promise(g=>setTimeout(g)),f.length&&await u(f[0],{more:f.slice(1)}),!0):(m(h?.move_text?c("Not this time. Follow the marks: {move}.",{move:h.move_text}):c("Read this step, then tap Next.")),!1)}return{...n,advance:l,back:()=>a({at:Math.max(0,r.current.at-1),forward:!1,draft:bt()}),play:u,say:m}}function ln({game:t,lesson:e,open:o}){let n=Qe(t.name);return i`
    <ol class="chapters" aria-label=${c("Chapters")}>
      ${e.chapters.map(({key:s,title:r,steps:a},l)=>{let m=n.includes(s);return i`
          <li>
            <button type="button" class=${J("menu-item",m&&"done")} data-chapter=${s}
              aria-current=${s===e.chapter} onClick=${()=>o(s)}>
              <b class="chapter-mark">
                ${m?i`<${b} name="check" /><span class="sr-only">${c("Finished")}</span>`:I(l+1)}
              </b>
              <span class="grow">${r} <small>${ot("{count} step","{count} steps",a)}</small></span>
            </button>
          </li>`})}
    </ol>`}function ri({game:t,lesson:{chapter:e,chapters:o}}){let n=Qe(t.name),s=o.findIndex(({key:r})=>r===e);return[...o.slice(s+1),...o.slice(0,s)].find(({key:r})=>!n.includes(r))}function Fs({last:t,tableAddress:e,...o}){let{game:n,lesson:s,open:r}=o,[a,l]=$(""),m=ri(o),u=!m||s.chapter===s.chapters[0].key,p=(d,f,h)=>i`<button type="button" class=${J("button grow",h&&"primary")} onClick=${()=>l(d)}>${f}</button>`;return i`
    <div class="results graduation stack">
      <div class="winners">
        <div class="winners-crown"><${b} name="learn" /></div>
        <h2>${u?c("You are ready to play!"):c("Chapter done!")}</h2>
      </div>
      ${e&&i`<a class="button primary large" href=${e}>${c("Back to your table")}</a>`}
      ${m&&i`<button type="button" class=${J("button large",!u&&!e&&"primary")}
          data-action="next-chapter" onClick=${()=>r(m.key)}>
          ${c("Next chapter: {title}",{title:m.title})}
        </button>`}
      <div class="row wrap">
        ${p("bots",c("Play with bots"),u&&!e)}
        ${p("friends",c("Play with friends"))}
      </div>
      ${t.outcome&&i`<${Tt} names=${t.names} outcome=${t.outcome} />`}
      ${s.chapters.length>1&&i`<h2>${c("Chapters")}</h2><${ln} ...${o} />`}
    </div>
    ${a&&i`<${Ke} game=${n} alone=${a==="bots"} onClose=${()=>l("")} />`}`}var Xe=450,ai=12,Ds="button, a[href], label",ii="dialog, .chart *",at,mn=t=>t instanceof Element?t.closest(Ds):null,qs=new WeakMap;function Ws(t,e){t.setAttribute("data-new",""),clearTimeout(qs.get(t)),qs.set(t,setTimeout(()=>t.removeAttribute("data-new"),e))}var un=t=>t?t.scrollTop+un(t.parentElement):0;function js(t){if(!at)return!1;let{left:e,right:o,top:n,bottom:s}=t.getBoundingClientRect();return e<=at.x&&at.x<=o&&n<=at.y&&at.y<=s&&(t!==at.control||t.getAttribute("data-action")!==at.action)}function ci(t){let e=performance.now()+Xe;function o(){let n=e-performance.now();if(n<=0||at!==t)return;let s=mn(document.elementFromPoint(t.x,t.y));s&&!s.hasAttribute("data-new")&&js(s)&&Ws(s,n),requestAnimationFrame(o)}requestAnimationFrame(o)}function li(t){let{target:e,timeStamp:o,clientX:n,clientY:s,detail:r}=t,a=mn(e),l=r>0&&at&&o-at.at<Xe,m=a?js(a)&&un(a)===(at?.scrolls.get(a)??0):e instanceof Element&&e.matches(ii);if(l&&m||a?.closest("[data-settling], [data-new]"))t.preventDefault(),t.stopPropagation();else if(r&&a){let u=[...document.querySelectorAll(Ds)],p=new Map(u.map(d=>[d,un(d)]));at={at:o,x:n,y:s,control:a,action:a.getAttribute("data-action"),scrolls:p},ci(at)}}function Us(){addEventListener("click",li,!0),addEventListener("keydown",t=>{t.repeat&&t.key==="Enter"&&mn(t.target)&&t.preventDefault()})}function Lt(t){let e=E(()=>({}),[t]),[o,n]=$(null);return S(()=>{let s=setTimeout(()=>n(e),Xe);return()=>clearTimeout(s)},[e]),o===e?void 0:""}var Hs=t=>new Map([...t?.querySelectorAll("button:not(dialog *)")??[]].map(e=>[e,{box:e.getBoundingClientRect(),action:e.getAttribute("data-action")}]));function zs(){let t=C(null),e=Hs(t.current);return D(()=>{for(let[o,{box:n,action:s}]of Hs(t.current)){let r=e.get(o),a=["left","right","top","bottom"];r?.action===s&&a.every(m=>Math.abs(r.box[m]-n[m])<ai)||Ws(o,Xe)}}),t}var Ze=({text:t})=>i`<span class="ruling inline"><span class="chip">${c("Our ruling")}</span> ${t}</span>`;var ui=({step:{text:t,ruling:e}})=>i`${t}${e&&i` <${Ze} text=${e} />`}`,Vs=({action:t,icon:e,label:o,onClick:n})=>i`
  <button type="button" class=${J("button coach-onward",t==="next"&&"primary")}
    data-action=${t} aria-label=${o} onClick=${n}>
    <span>${o}</span><${b} name=${e} />
  </button>`;function Gs({title:t,steps:e,behind:o,progress:n,onChapters:s}){let{at:r,remark:a,advance:l,back:m,say:u}=n,p=e[r],d=C(null);D(()=>fs(u),[]),D(()=>{d.current?.scrollTo(0,a?d.current.scrollHeight:0)},[r,a]);let f=p.move?a&&i`<${Vs} action="help" icon="skip" label=${c("Do it for me")} onClick=${l} />`:i`<${Vs} action="next" icon="next" label=${c("Next")} onClick=${l} />`;return i`
    <section class="coach" aria-label=${c("Lesson")} data-settling=${Lt(`${r} ${o}`)}>
      <progress max=${e.length} value=${r+1} aria-label=${Ut(r+1,e.length)} />
      <h2>${t}</h2>
      <div class="coach-words" ref=${d} tabindex="0" aria-live="polite">
        <p class="coach-step" key=${r}>
          ${o?i`<i>${c("Watch the board…")}</i>`:i`<${ui} step=${p} />`}
        </p>
        ${a&&i`<p class="coach-remark">${a}</p>`}
      </div>
      <div class="coach-buttons">
        ${!o&&f}
        <${T} icon="undo" label=${c("Previous step")} disabled=${r===0} data-action="back" onClick=${m} />
        <${T} icon="log" label=${c("Chapters")} data-action="chapters" onClick=${s} />
      </div>
    </section>`}function mi(t){let e=t.closest(".stage");if(!e||t.closest(".dock"))return t.scrollIntoView({block:"nearest"});let[o,n]=[t.getBoundingClientRect(),e.getBoundingClientRect()],s=e.querySelector(".dock")?.getBoundingClientRect(),a=s&&s.left<o.right&&o.left<s.right?Math.min(s.top,n.bottom):n.bottom;e.scrollBy(0,Math.min(o.top-n.top,Math.max(0,o.bottom-a)))}function Ks(t,e){S(()=>{let n=[...t?document.querySelectorAll(`[data-focus~="${CSS.escape(t)}"]`):[]].filter(s=>s.getClientRects().length>0);for(let s of n)s.setAttribute("data-pointed","");return n[0]&&mi(n[0]),()=>{for(let s of n)s.removeAttribute("data-pointed")}},[t,e])}var pi=10;function to({id:t,rules:e,players:o,settings:n,names:s,number:r},a){let l=C(!1),m=C(void 0);l.current||=a;let u=()=>l.current?N(`tables/${t}/rulebook`):null,p=n.first===null?null:s[n.first],d=JSON.stringify([e,o,n,p,r]),f=O(u,[l.current,d]);return(f.value||f.error)&&(m.current=f.value),{...f,value:m.current}}var Js=({changes:t})=>t.map(({text:e})=>i`<p class="changed"><span class="chip">${c("Changed")}</span> ${e}</p>`),Ys=({kind:t,title:e,changes:o,open:n})=>o.length>0&&i`<details class="particulars ${t}" open=${n}>
    <summary>${e}</summary>
    <ul>${o.map(({text:s})=>i`<li>${s}</li>`)}</ul>
  </details>`,fi=({rulebook:{table:t,way:e,house_changes:o,usual:n,usual_changes:s}})=>i`
  ${t.length>0&&i`<div class="particulars table-rules">
      <b>${c("At this table")}</b>
      <ul>${t.map(r=>i`<li>${r}</li>`)}</ul>
    </div>`}
  <${Ys} kind="house-changes" title=${c("House rules: what differs from {way}",{way:e})}
    changes=${o} open=${o.length<=pi} />
  <${Ys} kind="usual-changes" changes=${s}
    title=${c("What differs from the usual rules ({preset})",{preset:n})} />`,Qs=({rulebook:t,card:e,board:o})=>i`
  <div class="card-note">
    <div class="card-picture" inert>${o?.cardPicture(e.key,t.rules,t.card_names)}</div>
    <div class="grow">
      <p key=${e.text} translate="yes"><b><bdi>${e.name}</bdi></b>${e.text}</p>
      <${Js} changes=${e.house_changes} />
    </div>
  </div>`,di=({text:t,ruling:e,house_changes:o})=>i`
  <div key=${JSON.stringify([t,o])} translate="yes">
    ${e?i`<p class="ruling"><span class="chip">${c("Ruling")}</span> ${t}</p>`:i`<p>${t}</p>`}
    <${Js} changes=${o} />
  </div>`;function pn({rulebook:t,heading:e,lessonLinks:o}){let n=Ct(t.game).value,s=mt();function r(a){let l=document.getElementById(s+a);l?.focus({preventScroll:!0}),l?.scrollIntoView()}return i`
    <div class="rulebook">
      <details class="more">
        <summary><${b} name="log" />${c("Contents")}</summary>
        <nav class="row wrap" aria-label=${c("Contents")}>
          ${t.sections.map(({key:a,title:l})=>i`<button type="button" class="pill" onClick=${()=>r(a)}>${l}</button>`)}
        </nav>
      </details>
      <${fi} rulebook=${t} />
      ${t.sections.map(({key:a,title:l,paragraphs:m,cards:u,lesson:p})=>{let d=n?.sectionPicture(a,t.rules,t.card_names);return i`
          <section class="stack">
            <${e} id=${s+a} tabindex="-1">${l}<//>
            ${d&&i`<div class="rule-picture" inert>${d}</div>`}
            ${m.map(f=>i`<${di} ...${f} />`)}
            ${u.length>0&&i`<div class="card-notes">
                ${u.map(f=>i`<${Qs} rulebook=${t} card=${f} board=${n} />`)}
              </div>`}
            ${o&&i`<${Is} game=${t.game} place=${p} />`}
          </section>`})}
    </div>`}var Se=({rulebook:t,onClose:e})=>i`
  <${Y} title=${c("Rules")} onClose=${e} wide>
    ${t.value?i`<${pn} rulebook=${t.value} heading="h3" />`:i`<${rt} ...${t} />`}
  <//>`;function Xs({rulebook:t,cardKey:e,board:o,onClose:n}){let r=t.value?.sections.flatMap(a=>a.cards)?.find(({key:a})=>a===e);return r?i`
    <${Y} title=${c("About this card")} onClose=${n}>
      <${Qs} rulebook=${t.value} card=${r} board=${o} />
    <//>`:i`<${Se} rulebook=${t} onClose=${n} />`}var fn=matchMedia("(min-width: 1000px)");function Zt(){let[t,e]=$(fn.matches);return et(fn,"change",()=>e(fn.matches)),t}function te(t,e,o){let n=o.includes("rulebook"),[s,r]=$(null),l={rulebook:t(s!==null),onClose:()=>r(null)},m=s?.card?i`<${Xs} ...${l} cardKey=${s.card} board=${e} />`:i`<${Se} ...${l} />`;return{explain:u=>r(n?{card:u}:null),button:n&&i`<${T} icon="book" label=${c("Rules")} onClick=${()=>r({})} />`,sheet:s&&m}}function ee({children:t}){let e=C(null),o=C(null),[n,s]=he(a=>console.error(a));et(window,"focusin",({target:a})=>{o.current=a}),D(()=>{let a=new MutationObserver(()=>{o.current instanceof Element&&!o.current.isConnected&&document.activeElement===document.body&&e.current?.focus({preventScroll:!0})});return a.observe(document.body,{childList:!0,subtree:!0}),()=>a.disconnect()},[]);let r=i`
    <div class="stack stage-trouble">
      <${X} text=${c("The board could not be drawn. The game is safe.")} />
      <button type="button" class="button" onClick=${s}>${c("Try again")}</button>
    </div>`;return i`
    <section class="stage" ref=${e} tabindex="0" aria-label=${c("Board")}>
      ${n?r:t}
    </section>`}var oe=({status:t,note:e,urgent:o,kind:n,asking:s,skip:r,start:a,end:l,tools:m,side:u,children:p})=>i`
  <div class=${J("frame",n,u&&"with-side")}>
    <header class=${J("frame-bar",o&&"urgent")}>
      ${a}
      <h1 class="status grow"><span role="status">${t}${e&&i` <small>${e}</small>`}</span></h1>
      ${r&&i`<button type="button" class="tool" data-action="skip" onClick=${r}>
          <${b} name="skip" /><span>${c("Skip")}</span>
        </button>`}
      ${l}
    </header>
    <main class="frame-main" ref=${zs()} data-settling=${Lt(s)}>${p}</main>
    ${m&&i`<footer class="frame-tools">${m}</footer>`}
    ${u&&i`<aside class="frame-side">${u}</aside>`}
  </div>`;function ne(){let[t,e]=$("");return{open:t,show:e,sheet:(o,n,s,r)=>t===o&&i`<${Y} title=${n} onClose=${()=>e("")} ...${r}>${s()}<//>`}}var eo={busy:!1,takeBack:null,say:null,bubbles:{},plan:[],setPlan:null,remark:null},oo=({to:t})=>i`
  <a class="icon-button" href=${t} aria-label=${c("Leave")} title=${c("Leave")}><${b} name="close" /></a>`;function tr(t,e){if(!t||e.fresh)return{...e,events:Zs([],e.events)};let o=n=>n.version>t.version;return{...e,rules:t.rules,card_names:t.card_names,parts:t.parts,tips:t.tips,events:Zs(t.events,e.events.filter(o)),chat:[...t.chat,...e.chat.filter(o)]}}function Zs(t,e){if(!e.length)return t;let o=[...t];for(let n of e)n.type==="table_started"&&(o=[]),n.type==="table_took_back"&&(o=o.filter(s=>!n.versions.includes(s.version))),o.push(n);return o}function no(t){let{rules:e,card_names:o}=t[0],n=t.flatMap(({events:a})=>a),[s,r]=[0,n];return t.map(a=>{s+=a.events.length;let l=s;return{...a,rules:e,card_names:o,news:a.events,get events(){return l===n.length?n:(l!==r.length&&(r=n.slice(0,l)),r)}}})}function er({moments:t,news:e,version:o},n){let s=t??[],r=s.findIndex(u=>u.version===o),a=e.filter(u=>u.version===o);if(r<0||!n.lingers?.(a.slice(0,s[r].shown)))return null;let[l,m]=[s.slice(0,r),s.slice(r+1)];return{moment:s[r],before:l,after:m,total:a.length,left:a.length-s[r].shown}}function so(t,e,o,n,s=r=>r<t.length-1){let r=t[e],a=s(e)&&er(r,o);if(a){let[k,w]=[r.events,r.news].map(_=>_.slice(0,-a.left));r={...r,...a.moment,outcome:null,events:k,news:w,moments:a.before}}let l=n&&s(e-1)&&er(t[e-1],o);if(!l)return r;let{version:m,view:u,board:p,to_move:d,decision:f,news:h}=t[e-1],g={version:m,view:u,board:p,to_move:d,decision:f,shown:l.total};return{...r,news:[...h.slice(-l.left),...r.news],moments:[...l.after,...r.news.length?[g]:[],...r.moments??[]]}}var hi=40,or=t=>`${t.scrollHeight} ${t.clientHeight}`;function dn({label:t,kind:e,children:o}){let n=C(null),s=C(!0),r=C("");D(()=>{let l=n.current;if(!l)return;let m=()=>{r.current=or(l),s.current&&l.scrollTo(0,l.scrollHeight)};m();let u=new ResizeObserver(m);return u.observe(l),l.lastElementChild&&u.observe(l.lastElementChild),()=>u.disconnect()},[o]);function a({currentTarget:l}){or(l)===r.current&&(s.current=l.scrollHeight-l.scrollTop-l.clientHeight<hi)}return i`
    <ol class="feed ${e}" ref=${n} tabindex="0" aria-label=${t} onScroll=${a}>
      ${o}
    </ol>`}function Ht({events:t}){let e=E(()=>t.filter(({text:o})=>o).map(({type:o,seat:n,text:s})=>{let r=typeof n=="number"?{"--seat":Kt(n)}:void 0;return i`<li data-event=${o} style=${r}>${s}</li>`}),[t]);return i`<${dn} label=${c("Log")} kind="log">${e}<//>`}var ro=t=>t.filter(({text:e})=>e).at(-1)?.text??"",ao=({text:t,onClick:e})=>i`
  <button type="button" class="ticker grow" onClick=${e}>
    <span class="sr-only">${c("Log")}: </span>
    <span key=${t} class="ticker-line">${t}</span>
    <span class="ticker-icon" aria-hidden="true"><${b} name="log" /><span>${c("Log")}</span></span>
  </button>`,se=({events:t})=>i`
  <div class="sr-only" aria-live="polite">
    ${t.map(({text:e,version:o},n)=>e&&i`<p key=${`${o}:${n}`}>${e}</p>`)}
  </div>`;var Dt=[],$i=12e3,gi=1e3,bi={status:"playing",scores:null,winners:null,outcome:null},io=({type:t})=>!t.startsWith("table_");function hn(t){let{version:e,view:o,board:n,to_move:s,decision:r,plan:a,events:l}=t,{status:m,scores:u,winners:p,outcome:d}=t;return{version:e,view:o,board:n,to_move:s,decision:r,plan:a,events:l,status:m,scores:u,winners:p,outcome:d}}function vi(t,{version:e,shown:o}){let n=t.filter(s=>s.version===e&&io(s));return t.indexOf(n[o-1])+1}var xe=class{moment={position:{},fresh:Dt};before=this.moment;since=0;scene=null;#t=[];#e=0;constructor(e){this.onChange=e}get behind(){return this.#t.length>0}get newest(){return(this.#t.at(-1)??this.moment).position}receive(e){let o=this.newest.version??1/0;if(e.version===o)return;let n=e.events.filter(({version:a})=>a>o),s=n.some(({type:a})=>a==="table_started")&&new Set(n.filter(io).map(({version:a})=>a)).size<=1,r=n.some(({type:a})=>a==="table_took_back");if(s&&this.jump({...e,events:[]}),document.hidden||r||!(s||e.moments)){let a=n.filter(l=>!io(l));this.jump(e,r?a:Dt)}else this.follow(e,n,o)}jump(e,o=Dt){this.#t=[],this.#s({position:hn(e),fresh:o})}follow(e,o,n=0){let{events:s}=e;if(!this.behind&&!o.some(io)){this.moment={position:hn(e),fresh:o.length?o:this.moment.fresh};return}let{plan:r}=this.newest,a=s.length-o.length;for(let m of e.moments?.filter(({version:u})=>u>n)??[]){let u=vi(s,m),p={...m,...bi,plan:r,events:s.slice(0,u)};this.#t.push({position:p,fresh:s.slice(a,u)}),a=u}this.#t.push({position:hn(e),fresh:s.slice(a)});let l=Math.min($i,250*(e.clocks[e.seat??-1]??1/0));do(!this.scene||this.#o()>l)&&this.#n();while(this.behind&&this.#o()>l)}skip=()=>{let e=this.newest,o=this.behind?Dt:this.moment.fresh;this.#t=[],this.#s({position:e,fresh:o}),this.onChange()};passOver(e){for(;this.behind&&this.moment.position.decision===e;)this.#n();this.onChange()}stop(){clearTimeout(this.#e)}#o(){let e=this.scene?this.since+Bt(this.scene)-performance.now():0;return this.#t.slice(0,-1).reduce((o,{fresh:n})=>o+Bt(n),e)}#n(){let e=this.#t.findIndex(({fresh:r})=>Bt(r)>0),o=this.#t.splice(0,e<0?1/0:e+1),{position:n}=o[o.length-1],s=o.flatMap(r=>r.fresh);this.#s({position:n,fresh:s}),!(e<0)&&(this.scene=s,this.#e=setTimeout(()=>{this.scene=null,this.behind&&this.#n(),this.onChange()},Bt(s)))}#s(e){this.stop(),this.before=this.moment,this.moment=e,this.since=performance.now(),this.scene=null}};function $n(t,e,o){let n=t?.scene??null,[s,r]=$(null),a=performance.now()-(t?.since??0),l=n&&n!==s?(o.suspenseMs?.(n)??0)-a:0,m=l>0;S(()=>{if(!m)return;let g=setTimeout(()=>r(n),l);return()=>clearTimeout(g)},[n]);let[u]=$(!n&&a>gi?t?.moment.fresh:null),p=m?t?.before:t?.moment,d=m||!!t?.behind,f=p?.position.decision!==t?.moment.position.decision,h=E(()=>d?{...e,...p?.position,...f&&{decision:null}}:e,[e,p,d,f]);return{snapshot:h,events:h.events,fresh:!p||p.fresh===u?Dt:p.fresh,scene:E(()=>n&&{events:n,suspense:m},[n,m]),skip:d&&t?t.skip:null}}function co(t,e,o){let[,n]=$({}),s=E(()=>new xe(()=>n({})),[]);return S(()=>()=>s.stop(),[]),E(()=>{let r={...t,...s.newest};s.jump(e?r:t),e&&s.follow(t,t.news)},[t]),$n(s,t,o)}var _i={turn:["sine",[659,0,.18],[880,.12,.35]],tap:["triangle",[320,0,.05]],chat:["sine",[988,0,.12]],coins:["sine",[1568,0,.08],[2093,.07,.25]],dice:["triangle",[210,0,.04],[260,.07,.04],[180,.16,.04],[230,.22,.06]],good:["triangle",[523,0,.15],[659,.1,.15],[784,.2,.3]],bad:["triangle",[311,0,.22],[294,.2,.22],[220,.4,.5]],win:["triangle",[523,0,.16],[659,.14,.16],[784,.28,.16],[1047,.42,.7]]},Et;addEventListener("click",()=>{!lo()||!("AudioContext"in window)||(Et??=new AudioContext,Et.state!=="running"&&Et.resume().catch(()=>{}))});var lo=()=>G("sound",!0),nr=t=>W("sound",t);function Rt(t){if(Et?.state!=="running"||!lo())return;let[e,...o]=_i[t];for(let[n,s,r]of o){let a=Et.currentTime+s,l=new OscillatorNode(Et,{type:e,frequency:n}),m=new GainNode(Et,{gain:0});m.gain.setValueAtTime(.001,a),m.gain.exponentialRampToValueAtTime(.18,a+.01),m.gain.exponentialRampToValueAtTime(.001,a+r),l.connect(m).connect(Et.destination),l.start(a),l.stop(a+r)}}function re({table:t,act:e}){let o=t.requests.filter(({seat:p})=>t.host||t.held.includes(p)),{number:n,seat:s}=o[0]??{},r=t.names[s],a=n?c("Request {number}: someone in another browser says that they are {name}.",{number:n,name:r}):"";S(()=>{n&&(Rt("chat"),document.querySelector("dialog[open]")&&K(a))},[n]);let l=Lt(n);if(!n)return null;let m=o.filter(p=>p.seat===s).length-1,u=p=>e({type:"answer_request",request:n,approve:p});return i`
    <div class="strip request to-answer" data-settling=${l}>
      <p role="alert">
        <b>${a}</b>
        ${m?ot("{count} more request is for this seat. Ask {name} which number is theirs.","{count} more requests are for this seat. Ask {name} which number is theirs.",m,{name:r}):c("If you approve, the seat moves there.")}
      </p>
      <button type="button" class="button" onClick=${()=>u(!1)}>${c("Refuse")}</button>
      <button type="button" class="button primary" onClick=${()=>u(!0)}>${c("Approve")}</button>
    </div>`}var yi=[500,1e3,2e3,3e3],uo=t=>new Promise(e=>setTimeout(e,t)),gn=(t,e)=>t[Math.min(e,t.length-1)]*(.75+Math.random()/2),mo=class{#t=1e4;#e=null;constructor(e){this.follower=e}async start(){if(this.#e)return;let e={};this.#e=e;let o=()=>(e.stopper=new AbortController,this.#e!==e&&e.stopper.abort(),{stopper:e.stopper});for(let n=0;this.#e===e;)try{for(await this.#n(e,this.follower.catchUp(o())),n=0;this.#e===e;)await this.#o(e,o)}catch(s){if(this.#e!==e)return;this.follower.onFailure(s),await uo(gn(yi,n++))}}stop(){this.#e?.stopper?.abort(),this.#e=null}async#o(e,o){let[n,s]=[this.#t,performance.now()];try{await this.follower.readNews(n,{...o(),patience:n+5e3}),this.#t=Math.min(1e4,n*1.02)}catch{let r=performance.now()-s;await this.#n(e,this.follower.readNews(0,o())),this.#t=Math.max(1e3,Math.min(n,r)/2),await uo(1e3-r)}}async#n(e,o){let n=setTimeout(()=>this.#e===e&&this.follower.onLate(),5e3);await o.finally(()=>clearTimeout(n))}};function po(t,e){let o=new Set;function n(r,[a,...l],m){if(a===void 0)return m.value;let u=o.has(r)?r:Array.isArray(r)?[...r]:{...r};return o.add(u),l.length||m.op==="replace"?u[a]=n(r[a],l,m):Array.isArray(u)?m.op==="add"?u.splice(Number(a),0,m.value):u.splice(Number(a),1):m.op==="add"?u[a]=m.value:delete u[a],u}function s(r,a){let{op:l,path:m,from:u=""}=a;if(l!=="copy")return n(r,bn(m),a);let p=bn(u).reduce((d,f)=>d[f],r);return o.clear(),n(r,bn(m),{op:"add",path:m,value:p})}return e.reduce(s,t)}function bn(t){return t.split("/").slice(1).map(o=>o.replaceAll("~1","/").replaceAll("~0","~"))}var wi=5e3,ki=5e3,Si=2e3,sr=4e4;function rr(t,e,o,n){let s,r=performance.now(),a=r,l=0,m,u=new Map,p=v=>s?.send(JSON.stringify(v));function d(v,x){u.get(v)?.(x),u.delete(v)}async function f(v){if(s?.readyState!==WebSocket.OPEN)return null;let x=++l;return p({...v,id:x}),setTimeout(()=>d(x,null),Si),new Promise(P=>u.set(x,P))}function h(){for(let v of u.keys())d(v,null);clearInterval(y),document.removeEventListener("visibilitychange",k),s&&Object.assign(s,{onopen:null,onmessage:null,onclose:null}).close()}function g(v){h(),n(v)}function k(){let v=performance.now();v-r>sr||a&&v-a>ki?g(!0):!a&&v-r>wi&&(a=v,p({type:"ping"}))}function w(v){try{return m=po(m,v),!0}catch{return!1}}function _(v){if(performance.now()-r>sr)return g(!0);r=performance.now(),a=0;let x=JSON.parse(v.data);if(x.type==="ping"&&p({type:"pong"}),x.type==="snapshot"&&(m=x),x.type==="patch"&&!w(x.patch))return g(!1);(x.type==="snapshot"||x.type==="patch")&&o(m);let P=x.type==="ok"?x:x.ok;P&&d(P.id,P),x.type==="refused"&&d(x.id,null)}let y=setInterval(k,1e3);document.addEventListener("visibilitychange",k);try{s=new WebSocket(M(`api/tables/${t}/socket`).replace(/^http/,"ws")),s.onopen=()=>p({type:"hello",patches:!0,...e()}),s.onmessage=_,s.onclose=()=>g(!1)}catch{}return{close:h,act:f}}function ar(t){let e=()=>Date.now()-performance.now(),o=e(),n=performance.now();function s(){if(document.hidden)return;let a=Math.abs(e()-o)>1e3,l=performance.now()-n>3e3;n=performance.now(),!(!a&&!l)&&(o=e(),t(a))}let r=setInterval(s,1e3);return document.addEventListener("visibilitychange",s),()=>{clearInterval(r),document.removeEventListener("visibilitychange",s)}}var xi=[500,2e3,5e3,15e3,6e4],Ci=[500,1500,3e3],Mi=1500,ir=new Set(["move","plan","take_back","chat"]),fo=class{table;receivedAt=0;online=!0;refusal="";#t=!1;#e=!1;#o=new mo({catchUp:e=>this.#m(e),readNews:(e,o)=>this.#p(e,o),onLate:()=>this.#i(),onFailure:e=>this.#v(e)});#n=()=>{};#s;#c=0;#l=0;#a=new Set;constructor(e,o,n){this.id=e,this.tokens=o,this.onChange=n,this.staging=new xe(n)}open(){addEventListener("online",this.#r),addEventListener("offline",this.#r),this.#n=ar(this.#b),this.#r()}close(){this.#e=!0,this.staging.stop(),removeEventListener("online",this.#r),removeEventListener("offline",this.#r),this.#n(),this.#h();for(let e of this.#a)e()}async change(e,o){let{version:n}=await gs(this.#$(e,o));await this.#g(n)||await this.#m().catch(()=>{})}async#$(e,o){let n=this.#t&&ir.has(o.type)&&await this.#s?.act(o);if(n)return n;for(let s of ir.has(o.type)?Ci:[])try{return await this.ask(e,{body:o})}catch(r){if(!(r instanceof V&&r.passing))throw r;await uo(s)}return this.ask(e,{body:o})}ask(e,o={}){return N(`tables/${this.id}/${e}`,{...this.tokens,...o})}#g(e){return new Promise(o=>{let n=()=>this.#e||(this.table?.version??-1)>=e,s=()=>{clearTimeout(a),this.#a.delete(r),o(n())},r=()=>n()&&s(),a=setTimeout(s,Mi);this.#a.add(r),r()})}#u(e){if(!this.#e){(!this.table||e.version>=this.table.version)&&(this.table=tr(this.table,e),this.receivedAt=performance.now(),this.staging.receive(this.table)),this.online=!0,this.refusal="",this.onChange();for(let o of this.#a)o()}}#i(){this.online=!1,this.onChange()}async#m(e){let o=this.table;this.#f(o,await this.ask("snapshot",e))}async#p(e,o){let n=this.table,s=`snapshot?after=${n?.version}&wait=${(e/1e3).toFixed(1)}`;this.#f(n,await this.ask(s,o))}#f(e,o){!this.#e&&o.fresh&&this.table===e&&(this.table=void 0),this.#u(o)}#d(){let e=!!this.#s;this.#s=rr(this.id,()=>({...this.tokens,lang:R,after:this.table?.version}),o=>{this.#t&&o.version<=(this.table?.version??-1)||(e&&!this.#t&&$s(),this.#t=!0,this.#c=0,this.#o.stop(),this.#u(o))},o=>{o&&this.#t&&this.#i(),this.#t=!1;let n=gn(xi,this.#c++);this.#l=setTimeout(()=>this.#d(),n),this.#o.start()})}#h(){clearTimeout(this.#l),this.#s?.close(),this.#o.stop(),this.#t=!1}#r=()=>{this.#h(),this.#o.start(),this.#d()};#b=e=>{e?this.#r():this.table&&this.#p(0).catch(()=>this.#e||this.#r())};#v(e){let o=[404,410].includes(e.status)||!this.table&&e.status!==0;this.refusal=o?e.message:"",e.status===404&&this.close(),this.#i()}};function Ce(t,e,o){let[,n]=$({}),s=[...e.seats,e.host].flatMap(l=>l&&l!==o?[l]:[]),r=C(null),a=E(()=>{if(o===void 0)return null;let l=new fo(t,{token:o,others:s},()=>n({}));return l.online=r.current?.online??!0,l},[o,s.join()]);return r.current=a,D(()=>(a?.open(),()=>a?.close()),[a]),a}function ho({id:t}){let e=Ce(t,_t(t),null),o=e?.table;return o?i`
    <${re} table=${o} act=${s=>Q(e.change("actions",s))} />
    ${o.status==="playing"&&i`
      <div class="strip">
        <p class="grow" role="alert">${o.number>1?c("The next game has begun."):c("Your game has started.")}</p>
        <a class="button quiet" href=${M(`t/${t}`)}>${c("Back to your table")}</a>
      </div>`}`:null}var cr=t=>new URLSearchParams(location.search).get(t);function Ti({board:t,...e}){let{game:o,lesson:n}=e,{steps:s,rulebook:r}=n,a=n.chapters.find(({key:A})=>A===n.chapter)?.title,l=cr("table")?.match(/^[\w-]+$/)?.[0],m=M(l?`t/${l}`:""),u=E(()=>no(s.map(({snapshot:A})=>A)),[s]),p=Bs(o.name,n),d=s.at(p.at),f=Math.min(p.at,u.length-1),h=E(()=>so(u,f,t,p.forward,A=>!s[A].move),[f]),{skip:g,...k}=co(h,p.forward,t),{snapshot:w,events:_,fresh:y}=k,v=s.map(({move:A},L)=>!A&&L<f).lastIndexOf(!0),x=te(()=>({value:r,retry(){}}),t,o.parts),P=ne(),B=Zt();qt(`${c("Learn {game}",{game:o.title})} · ${a}`),Ks(g?null:d?.focus,p.at);let U=d&&i`<${Gs} title=${a} steps=${s} progress=${p} behind=${!!g}
      onChapters=${()=>P.show("chapters")} />`,q=i`${U}<h2>${c("Log")}</h2><${Ht} events=${_} />`,it=d?w.outcome?.ending_text??t.status(w,k.scene):a;return i`
    <${oe} status=${it} urgent=${!!d?.move&&!g}
      asking=${`${w.decision} ${!d}`} skip=${d&&g}
      start=${i`<${oo} to=${m} />`} end=${x.button} side=${B&&q}>
      ${l&&i`<${ho} id=${l} />`}
      ${!B&&U}
      <${ee} key=${!d}>
        ${d?i`<${t.Board} key=${p.draft} ...${eo} ...${k}
                mode="play" play=${p.play} suggestion=${g?null:d.move} focus=${d.focus}
                explain=${x.explain} draftKey=${`${p.draft}:${v}`} />`:i`<${Fs} ...${e} last=${u[f]} tableAddress=${l&&m} />`}
      <//>
      <${se} events=${y} />
    <//>
    ${P.sheet("chapters",c("Chapters"),()=>i`<${ln} ...${e} />`)}
    ${x.sheet}`}async function Li(t,e){let o=`games/${t}/lesson`;if(!e)return N(o);try{return await N(`${o}?chapter=${encodeURIComponent(e)}`)}catch(n){if(!(n instanceof V&&n.status===404))throw n;return $t({chapter:null,step:null}),N(o)}}function lr({game:t}){let[e,o]=$(()=>({key:cr("chapter")})),n=O(()=>Li(t,e.key),[e]),s=Ct(t),r=pt(t);function a(l){$t({chapter:l,step:null}),o({key:l})}return!n.value||!s.value||!r?i`<${st} error=${n.error??s.error} />`:i`<${Ti} lesson=${n.value} board=${s.value} game=${r} open=${a} />`}function $o({first:t,patches:e}){let o=[t];for(let n of e)o.push(po(o.at(-1),n));return no(o)}function ur(t){let e=new URLSearchParams(location.search),o=Number(e.get("decision")??e.get("move"));return Number.isInteger(o)&&o>=1&&o<=t?{at:o,deciding:e.has("decision")}:{at:0}}var mr=({at:t,deciding:e},o)=>$t({move:t&&!e?t:null,decision:e?t:null,review:o?"":null});var Ei=1600,Ri=500;function pr(t,e){let[o,n]=$(e),[s,r]=$(!1),a=u=>n(p=>{let d=Math.min(t,Math.max(0,u(p)));return d===p.at?p.deciding?{at:d,from:"decision"}:p:d===p.at+1&&!p.deciding?{at:d,from:"move"}:{at:d}}),l=u=>a(p=>p.deciding&&u>0?p.at:p.at+u);et(window,"keydown",({key:u,altKey:p,target:d})=>{let f={ArrowRight:1,ArrowLeft:-1}[u],h=p||d instanceof Element&&d.closest("input, dialog");f&&!h&&l(f)});let m=o.at===t&&!o.deciding;return s&&m&&r(!1),{place:o,last:t,ended:m,running:s,step:l,goTo(u){r(!1),a(()=>u)},goToDecision(u){r(!1),n({at:u,deciding:!0})},toggle(){m?a(()=>0):s||l(1),r(!s)}}}function fr({place:t,running:e,step:o},{scene:n,fresh:s}){S(()=>{if(!e||n)return;let r=setTimeout(()=>o(1),Bt(s)?Ri:Ei);return()=>clearTimeout(r)},[e,t,n])}function dr({playback:{place:t,last:e,ended:o,running:n,goTo:s,toggle:r}}){let{at:a,deciding:l}=t;return i`
    <div class="player" dir="ltr">
      <${T} icon="back" label=${c("Previous move")} aria-disabled=${a===0} onClick=${()=>s(a-1)} />
      <${T} icon=${n?"pause":"play"} label=${n?c("Pause"):c("Play the replay")} onClick=${r} />
      <${T} icon="next" label=${c("Next move")} aria-disabled=${o} onClick=${()=>s(l?a:a+1)} />
      <input class="grow" type="range" min="0" max=${e} value=${a} aria-label=${c("Place in the game")}
        onInput=${m=>s(m.currentTarget.valueAsNumber)} />
      <span class="player-count">${Ut(a,e)}</span>
    </div>`}var[vn,_n]=[300,150],hr=["","7 4","1 5","10 4 1 4","14 5","4 4 1 4 1 4"];function Pi(t){let[e,o]=t.reduce(([m,u],p)=>[Math.min(m,p),Math.max(u,p)],[0,1]),n=Math.max(1,(o-e)/5),s=10**Math.floor(Math.log10(n)),r=s*([1,2,5].find(m=>m*s>=n)??10),[a,l]=[Math.floor(e/r),Math.ceil(o/r)];return Array.from({length:l-a+1},(m,u)=>(a+u)*r)}var $r=t=>({stroke:Kt(t),strokeDasharray:hr[t%hr.length]});function go({title:t,names:e,points:o,ticks:n,cursor:s,length:r,format:a=I,onPick:l}){let m=Math.max(1,r??o[o.length-1].at),u=w=>w/m*vn,p=E(()=>n??Pi(o.flatMap(({values:w})=>w)),[o]),d=E(()=>{let[w,_]=[p[0],p[p.length-1]],y=v=>(_-v)/(_-w)*_n;return i`
      ${p.map(v=>i`<path class="chart-grid" d="M0 ${y(v)}H${vn}" />`)}
      ${e.map((v,x)=>i`<polyline class="chart-line" style=${$r(x)}
            points=${o.map(({at:P,values:B})=>`${u(P)},${y(B[x])}`).join(" ")} />`)}`},[o]),f=o.filter(({at:w})=>w<=(s??m)).at(-1)??o[0],h=s===void 0?null:s?c("Move {number}",{number:s}):c("At the start"),g=zt(e.map((w,_)=>`${tt(w)} ${a(f.values[_])}`));function k({clientX:w,currentTarget:_}){let y=_.getBoundingClientRect(),v=(w-y.left)/y.width;l?.(Math.round(Math.min(1,Math.max(0,v))*m))}return i`
    <figure class="chart">
      <figcaption>
        ${t}${h&&i` <span class="muted">· ${h}</span>`}
      </figcaption>
      <div class="chart-plot">
        <div class="chart-levels" aria-hidden="true">${p.map(w=>i`<span>${a(w)}</span>`)}</div>
        <svg viewBox="0 0 ${vn} ${_n}" preserveAspectRatio="none" role="img" aria-label=${g} onClick=${k}>
          ${d}
          ${s!==void 0&&i`<path class="chart-cursor" d="M${u(s)} 0V${_n}" />`}
        </svg>
      </div>
      <ul class="legend">
        ${e.map((w,_)=>i`
            <li>
              <svg viewBox="0 0 28 6" aria-hidden="true"><path class="chart-line" style=${$r(_)} d="M1 3h26" /></svg>
              <bdi>${w}</bdi><b>${a(f.values[_])}</b>
            </li>`)}
      </ul>
    </figure>`}var Ai=[0,.25,.5,.75,1],bo=({index:t})=>t+1;function gr(t,e){let[o,n]=$(void 0);async function s(){if((await e(n))?.progress<1)throw new V(Yt(),0)}let{error:r,retry:a}=O(()=>t?s():null,[t]);return{value:o,error:r,retry:a}}var br=(t,e)=>t.mistakes.flatMap((o,n)=>(o??[]).map(s=>({...s,seat:n}))).find(o=>bo(o)===e),vr=({mistake:t})=>i`
  <span>${c("Played: {move}",{move:t.move_text})}</span>
  <b>${c("Better: {move}",{move:t.better_text})}</b>`,_r=({mistake:t,name:e})=>i`
  <p class="strip remark">
    <strong>${c("Move {number}: {name}",{number:bo(t),name:e})}</strong>
    <${vr} mistake=${t} />
  </p>`;function Ii({mistake:t,onPick:e}){let{cost:o,margin:n}=t,s={cost:Le(o),margin:Le(n)};return i`
    <li>
      <button type="button" class="mistake" onClick=${()=>e(bo(t))}>
        <span class="grow">
          <small>${c("Move {number}",{number:bo(t)})}</small>
          <${vr} mistake=${t} />
          <small>${c("Chance of winning lost: {cost}, give or take {margin}",s)}</small>
        </span>
        <${b} name="next" />
      </button>
    </li>`}function Ni({mistakes:t,onPick:e}){return t?t.length?i`<ol class="stack">${t.map(o=>i`<${Ii} mistake=${o} onPick=${e} />`)}</ol>`:i`<p class="muted">
      ${c("No decision was clearly a mistake.")}${" "}
      ${c("The review finds only single decisions that clearly cost. Small losses can still add up.")}
    </p>`:i`<p class="muted">${c("Not checked yet.")}</p>`}function yr({review:{value:t,...e},names:o,length:n,cursor:s,onPick:r,onMistake:a}){let{chances:l=[],mistakes:m=[],progress:u=1,own:p=[]}=t??{},d=E(()=>l.map(({index:g,chances:k})=>({at:g,values:k})),[l.length]),f=c("The coach is going over the game.");if(!t)return i`<${rt} ...${e} text=${f} />`;let h=[...new Set([...p,...m.keys()])];return i`
    <div class="stack">
      ${e.error&&i`<${rt} ...${e} />`}
      <progress class=${J("review-progress",u===1&&"done")} value=${u} aria-label=${f} />
      ${d.length>0&&i`<${go} title=${c("Chance of winning")} names=${o} points=${d} length=${n}
          ticks=${Ai} format=${Le} cursor=${s} onPick=${r} />`}
      ${h.map(g=>i`
          <section class="stack" key=${g}>
            <h3 class="row"><${nt} seat=${g} name=${o[g]} /><span class="grow">${tt(o[g])}</span></h3>
            <${Ni} mistakes=${m[g]} onPick=${a} />
          </section>`)}
      <p class="muted">
        ${c("Bots played on from each point many times. A decision is judged only by what its player could know.")}
      </p>
    </div>`}function vo({frames:t,board:e,cursor:o,onPick:n}){let s=t[t.length-1],r=E(()=>t.map(({standing:a},l)=>({at:l,values:a})),[t]);return i`
    <div class="story stack">
      <${go} title=${c("Scores over the game")} names=${s.names} points=${r}
        cursor=${o} onPick=${n} />
      ${e.Epilogue&&i`<${e.Epilogue} snapshot=${s} events=${s.events} />`}
    </div>`}var Oi=6e4,Bi=3e5,_o=new URLSearchParams(location.search);function Fi({replay:t,board:e,review:o,onReview:n,table:s}){let r=E(()=>$o(t),[t]),a=r.length-1,l=pr(a,s?ur(a):{at:0}),{at:m,deciding:u,from:p}=l.place,d=E(()=>u?r[m-1]:so(r,m,e,p==="move"),[l.place]),{names:f,outcome:h}=r[a],{parts:g}=t.rulebook,k=Zt(),{open:w,show:_,sheet:y}=ne(),v=te(()=>({value:t.rulebook,retry(){}}),e,g);qt(c("Replay"));function x(){n(),_("review")}S(()=>{_o.has("review")?x():u&&n()},[]),D(()=>{s&&mr(l.place,w==="review")},[m,u,w]);let P=Nt=>la=>{Nt(la),_("")},{skip:B,...U}=co(d,p!==void 0,e);fr(l,U);let{snapshot:q,events:it,fresh:A}=U,L={cursor:m,onPick:P(l.goTo)},ct=o.value&&br(o.value,m),ae=()=>i`<${Ht} events=${it} />`,ie=()=>i`<${vo} frames=${r} board=${e} ...${L} />`,ce=i`
    ${!k&&i`<${ao} text=${ro(it)} onClick=${()=>_("log")} />`}
    <button type="button" class="tool" onClick=${()=>_("results")}>
      <${b} name="crown" /><span>${c("Results")}</span>
    </button>
    ${g.includes("analyst")&&i`<button type="button" class="tool" onClick=${x}>
        <${b} name="chart" /><span>${c("Review")}</span>
      </button>`}`,le=i`<h2>${c("Log")}</h2>${ae()}<div class="side-story" tabindex="0">${ie()}</div>`;return i`
    <${oe} status=${q.outcome?.ending_text??e.status(q,U.scene)} skip=${B} end=${v.button}
      start=${i`<${oo} to=${M(s?`t/${s}`:"")} />`} tools=${ce} side=${k&&le}>
      ${s&&i`<${ho} id=${s} />`}
      ${ct&&i`<${_r} mistake=${ct} name=${f[ct.seat]} />`}
      <${ee}>
        <${e.Board} ...${eo} ...${U} remark=${u?ct:null}
          mode="replay" play=${async()=>!1} suggestion=${null} focus=${null} explain=${v.explain} draftKey="replay" />
      <//>
      <${dr} playback=${l} />
      <${se} events=${A} />
    <//>
    ${y("log",c("Log"),ae)}
    ${y("results",c("Results"),()=>i`
        <div class="stack">
          ${h?i`<${Tt} Face=${e.Portrait} names=${f} outcome=${h} />`:i`<p class="notice">${c("This record stops before the end of the game.")}</p>`}
          ${ie()}
        </div>`)}
    ${y("review",c("Review"),()=>i`<${yr} review=${o} names=${f} length=${a} ...${L}
        onMistake=${P(l.goToDecision)} />`,{tall:!0})}
    ${v.sheet}`}var qi=({error:t,busy:e,onFile:o})=>i`
  <${yt} title=${c("Watch a record")} kind="narrow">
    <div class="panel stack">
      <h1>${c("Watch a record")}</h1>
      <p>${c("A record is the file that you can download after a game.")}</p>
      <${ze} label=${c("Choose a record")} accept=".json,application/json" kind="primary large" onFile=${o} />
      ${e&&i`<${rt} />`}
      <${X} text=${t} />
    </div>
  <//>`;function wr({table:t}){let[e,o]=$(void 0);function n(p,d){let f=new URLSearchParams(p==="replay"?{patches:"true"}:{stream:"true"});t&&_o.has("number")&&f.set("number",`${Number(_o.get("number"))}`);let h=t?`tables/${t}/${p}`:p;return N([h,`${f}`].filter(Boolean).join("?"),{body:e,...d})}let s=O(()=>t||e?n("replay",{patience:Oi}):null,[e]),[r,a]=$(!!t&&_o.has("review")),l=gr(r,p=>n("review",{patience:Bi,others:t?Z(t).seats:[],onLine:p})),m=Ct(s.value?.rulebook.game),u=s.error??m.error;return m.value?i`<${Fi} replay=${s.value} board=${m.value} review=${l}
      onReview=${()=>a(!0)} table=${t} />`:t?i`<${st} error=${u} />`:i`<${qi} error=${u} busy=${e&&!u} onFile=${o} />`}function Hi({game:t}){let[e,o]=$(()=>vs(t)),{rules:n,players:s}=e,r=l=>m=>{$t({[l]:m}),o(u=>({...u,[l]:m}))},a=O(()=>N(`games/${t.name}/rulebook?rules=${n}&players=${s}`),[n,s]);return i`
    <${yt} title=${t.title} kind="reading">
      <section class="lobby-banner">
        <img src=${xt(t.name)} alt="" />
        <div>
          <h1>${t.title}</h1>
          <${Xt} game=${t} />
        </div>
      </section>
      <div class="panel">
        <${dt} label=${c("Players")} value=${s} onChange=${r("players")}
          choices=${t.players.map(l=>({value:l,label:I(l)}))} />
        <${Qt} game=${t} value=${n} players=${s} compact onChange=${r("rules")} />
        <div class="row wrap">
          <${we} game=${t.name} parts=${t.parts} query=${`rules=${n}&players=${s}`} />
        </div>
      </div>
      <div class="panel">
        ${a.value?i`<${pn} rulebook=${a.value} heading="h2" lessonLinks />`:i`<${rt} ...${a} />`}
      </div>
    <//>`}function kr({game:t}){let e=pt(t);return e?i`<${Hi} game=${e} />`:i`<${st} error=${_e()} />`}async function Di(t){try{return await navigator.clipboard.writeText(t.value),!0}catch{return t.focus(),t.setSelectionRange(0,t.value.length),document.execCommand("copy")}}function yo({url:t,label:e}){let o=C(null);async function n(){let r=o.current&&await Di(o.current);K(r?c("Link copied."):c("The link is selected. Hold it and choose Copy."))}let s=()=>navigator.share({url:t}).catch(()=>{});return i`
    <div class="row share">
      <input ref=${o} class="grow" type="text" dir="ltr" readonly value=${t} aria-label=${e}
        onClick=${()=>o.current?.select()} />
      <button type="button" class="button primary" onClick=${n}>
        <${b} name="copy" />${c("Copy")}
      </button>
      ${"share"in navigator&&i`<${T} icon="share" label=${c("Share")} onClick=${s} />`}
    </div>`}function wo({url:t}){let{value:e}=O(()=>N("qr",{body:{text:t}}),[t]);return i`<div class="qr">${e&&i`<img src=${e.image} alt=${c("QR code of the link")} />`}</div>`}var Sr=(t,e)=>new URL(`t/${t}`,e??M("")).href,Wi=t=>t.replace(/\d/g,e=>Number(e).toLocaleString(R)),ko=({url:t,code:e})=>i`
  <div class="invite">
    <${yo} url=${t} label=${c("Invite link")} />
    <${wo} url=${t} />
    <div>
      ${e?i`
            <p class="muted">${c("Or read out this code, to type on the home page:")}</p>
            <p class="table-code" dir="ltr">${Wi(e)}</p>`:i`<p class="muted">${c("Anyone with this link can watch, or take a free seat.")}</p>`}
    </div>
  </div>`;function So({id:t,game:{number:e,game:o,parts:n}}){let s=M(`t/${t}/replay?number=${e}`);return i`
    <div class="after-links">
      <a class="button" href=${s}><${b} name="play" />${c("Replay")}</a>
      ${n.includes("analyst")&&i`<a class="button" href="${s}&review"><${b} name="chart" />${c("Review")}</a>`}
      <a class="button" href=${M(`api/tables/${t}/record?number=${e}&lang=${R}`)} download="meez-${o}.json">
        <${b} name="download" />${c("Record")}
      </a>
    </div>`}function xr({id:t,number:e},o){let n=({games:s})=>s.slice(0,e-1).reverse();return O(()=>o?N(`tables/${t}/games`).then(n):null,[e,o])}var yn=({number:t,title:e})=>c("Game {number}: {title}",{number:t,title:e}),Cr=({id:t,game:e})=>i`
  <div class="stack">
    <${Je} names=${e.names} outcome=${e.outcome} seat=${null} />
    <${So} id=${t} game=${e} />
    <${Tt} names=${e.names} outcome=${e.outcome} />
  </div>`;function wn({table:t}){let e=xr(t,!0),[o,n]=$(null);return e.value?i`
    <ol class="earlier-games">
      ${e.value.map(s=>i`
          <li key=${s.number}>
            <div class="row wrap">
              <p class="grow">
                <b>${yn(s)}</b>
                <small>${c("Won by {names}",{names:s.outcome.winners.map(r=>s.names[r])})}</small>
              </p>
              <button type="button" class="button quiet" onClick=${()=>n(s)}>${c("Results")}</button>
            </div>
            <${So} id=${t.id} game=${s} />
          </li>`)}
    </ol>
    ${o&&i`<${Y} title=${yn(o)} onClose=${()=>n(null)}>
        <${Cr} id=${t.id} game=${o} />
      <//>`}`:i`<${rt} ...${e} />`}var xo=({table:t})=>t.number>1&&i`
    <section class="panel stack">
      <h2>${c("Earlier games")}</h2>
      <${wn} table=${t} />
    </section>`;function Co({table:t}){let{id:e,number:o,status:n}=t,{followed:s=0}=_t(e),[r,a]=$(!1),l=xr(t,r);if(S(()=>{(n==="over"||n==="playing"&&!s)&&j(e,{followed:o})},[o,n]),!s||s>=o)return null;function m(){a(!1),j(e,{followed:o})}let u=l.value?.[0];return i`
    <div class="strip last-results">
      <p class="grow" role="status">
        ${t.status==="waiting"?c("The next game is being set up."):c("The next game has begun.")}
      </p>
      <button type="button" class="button quiet" onClick=${()=>a(!0)}>${c("Last results")}</button>
      <${T} icon="close" label=${c("Close")} onClick=${m} />
    </div>
    ${r&&i`<${Y} title=${u?yn(u):c("Last results")} onClose=${m}>
        ${u?i`<${Cr} id=${t.id} game=${u} />`:i`<${rt} ...${l} />`}
      <//>`}`}var ji=6e3,Ui=()=>({hello:c("Hello!"),good_luck:c("Good luck!"),ha:c("Ha ha!"),one_moment:c("One moment…"),well_played:c("Well played!")}),zi=t=>Zo(t).then(e=>Object.entries(e.phrases()).map(([o,n])=>[`${t}.${o}`,n]),()=>[]);function Mr({game:t,chat:e}){let o=e.flatMap(({phrase:m})=>m?.match(/^(\w+)\./)?.[1]??[]),n=[...new Set([t,...o])],r=[...(O(()=>Promise.all(n.map(zi)),[n.join()]).value??[]).flat(),...Object.entries(Ui())],a=new Map(r.map(([m,u])=>[m,u]));return{words:a,word:({text:m,phrase:u})=>m??a.get(u??"")??"…"}}function Mo({act:t,actAs:e},o,n){let s={type:"chat",key:bt(),...o};return n?e(n,s):t(s)}function To(t,e){let{word:o}=Mr(t),[n,s]=$([]),[r,a]=[C(t.version),C(t.version)];e&&(a.current=t.version),S(()=>{let m=t.chat.filter(({version:u})=>u>r.current);r.current=t.version,m.length&&(m.some(({seat:u})=>u!==t.seat)&&Rt("chat"),s(u=>[...u,...m]),setTimeout(()=>s(u=>u.filter(p=>!m.includes(p))),ji))},[t.chat.at(-1)?.version]);let l=n.at(-1);return{bubbles:Object.fromEntries(n.map(m=>[m.seat,o(m)])),latest:l?c("{name}: {text}",{name:l.name,text:o(l)}):"",unread:t.chat.filter(({version:m,seat:u})=>m>a.current&&u!==t.seat).length}}function Vi({session:t,words:e,speaker:o,onPhrase:n}){let{id:s,game:r,status:a,seat:l}=t.table,[m,u]=$e(`${s}:chat:${l}:${o?.seat}`,""),p=[...e].filter(([h])=>!h.includes(".")||a==="playing"&&h.startsWith(`${r}.`));async function d(h){h.preventDefault(),m.trim()&&(u(""),await Mo(t,{text:m},o)||u(m))}function f(h){Mo(t,{phrase:h},o),n?.()}return i`
    <form class="row" onSubmit=${d}>
      <input class="grow" type="text" dir=${m?"auto":void 0} value=${m} autocomplete="off"
        enterkeyhint="send" aria-label=${c("Message")} placeholder=${c("Say something…")}
        onInput=${h=>u(h.currentTarget.value)} />
      <${T} type="submit" icon="send" label=${c("Send")} />
    </form>
    <div class="phrases" role="group" aria-label=${c("Quick phrases")}>
      ${p.map(([h,g])=>i`<button key=${h} type="button" class="pill" onClick=${()=>f(h)}>${g}</button>`)}
    </div>`}var Gi=({session:{locals:t,table:e},speaker:o,onChoose:n})=>i`
  <div class="speakers" role="group" aria-label=${c("Who is speaking?")}>
    <span aria-hidden="true">${c("Who is speaking?")}</span>
    ${t.map(s=>i`
        <button key=${s.token} type="button" class="pill" aria-pressed=${s===o}
          onClick=${()=>n(s.token)}><bdi>${e.names[s.seat]}</bdi></button>`)}
  </div>`;function Me({session:t,onPhrase:e}){let{words:o,word:n}=Mr(t.table),{table:s,locals:r,covered:a}=t,{chat:l}=s,[m,u]=$(""),p=a?r.find(f=>f.token===m):void 0,d=a?p:r.length>0;return m&&!a&&u(""),i`
    <div class="chat">
      ${a&&i`<${Gi} session=${t} speaker=${p} onChoose=${u} />`}
      <${dn} label=${c("Chat")} kind="chat-lines">
        ${l.length===0&&i`<li class="muted">${c("No one has said anything yet.")}</li>`}
        ${l.map(f=>i`
            <li key=${f.version}>
              ${f.seat===null?i`<span class="avatar empty" />`:i`<${nt} seat=${f.seat} name=${f.name} />`}
              <p><b><bdi>${f.name}</bdi></b><bdi>${n(f)}</bdi></p>
            </li>`)}
      <//>
      ${d&&i`<${Vi} key=${m} session=${t} words=${o} speaker=${p} onPhrase=${e} />`}
    </div>`}var Ki=60;function Lo({online:t}){let e=C(!1);return S(()=>{t&&e.current&&K(c("The connection dropped. You are up to date again.")),e.current=!t},[t]),t?null:i`<p class="strip bad" role="alert"><span class="spinner" />${c("Connection lost. Reconnecting…")}</p>`}function Tr({session:{table:t,act:e}}){if(!t.settings.paused||t.status!=="playing")return null;let o=()=>e({type:"pause",paused:!1});return i`
    <div class="strip">
      <${b} name="pause" />
      <p class="grow">${c("Timers and stand-ins are paused.")}</p>
      ${t.host&&i`<button type="button" class="button quiet" onClick=${o}>${c("Resume")}</button>`}
    </div>`}var Lr=({hint:t,onPlay:e,onClose:o})=>i`
  <div class="strip hint">
    <div class="grow" role="alert"><b>${t.text}</b> <p>${t.reason}</p></div>
    <button type="button" class="button quiet" onClick=${e}>${c("Make this move")}</button>
    <${T} icon="close" label=${c("Close")} onClick=${o} />
  </div>`;function Er({events:t,version:e},o){let[n,s]=$e(`${o}:plans read`,0),r=t.slice(-Ki).filter(m=>m.type==="table_plan"&&m.version>n),a=()=>s(e);return{strip:r.length>0&&i`<div class="strip plan-news">
      <div class="grow">${r.slice(-2).map(({text:m})=>i`<p>${m}</p>`)}</div>
      <${T} icon="close" label=${c("Close")} onClick=${a} />
    </div>`,dismiss:a}}var Yi=3e3;function Te(t){let{request:e}=_t(t);return!!(e?.token&&!e.outcome)}var Pt=({table:t})=>t.host?[]:[...t.seats.keys()].filter(e=>t.seats[e].kind==="person"&&!t.held.includes(e));function Wt({table:t,seats:e,onAsked:o}){let{submit:n,busy:s,error:r}=ft(a=>on(t.id,a).then(o));return e.length?i`
    <p class="muted">${c("Were you playing here in another browser? Ask the host for your seat.")}</p>
    <ul class="claimable">
      ${e.map(a=>{let l=t.names[a];return i`
          <li key=${l}>
            <${nt} seat=${a} name=${l} />
            <b class="grow">${tt(l)}</b>
            <button type="button" class="button" aria-label=${c("That is me: {name}",{name:l})}
              aria-busy=${s} onClick=${()=>n(l)}>${c("That is me")}</button>
          </li>`})}
    </ul>
    ${t.status==="playing"&&t.seats.some(({kind:a})=>a==="bot")&&i`<p class="muted">${c("If a bot has been given your seat, ask the host to free it.")}</p>`}
    <${X} text=${r} />`:null}function Ji(t,e,o){S(()=>{if(!e)return;let n=()=>xs(t).catch(()=>{}),s=setInterval(n,Yi);return n(),()=>clearInterval(s)},[e,o])}function Qi({seats:t},e){return e===void 0||!t[e].host?c("Waiting for the host to approve it…"):t.some(({kind:o,host:n})=>o==="person"&&!n)?c("Approve it in your other browser. If that is closed, another player soon can."):c("Approve it in your other browser.")}function Eo({session:{table:t,connection:e}}){let{id:o}=t,{request:n}=_t(o),s=t.requests.find(({number:d})=>d===n?.number);if(Ji(o,Te(o)&&!s,t.version),S(()=>{n&&!n.token&&Q(on(o,n.name))},[]),!n?.token)return null;let{name:r,number:a=0,token:l,outcome:m}=n;if(m)return i`
      <div class="strip request">
        <${b} name="warning" />
        <p class="grow" role="alert">
          ${m==="refused"?c("Your request for the seat of {name} was refused.",{name:r}):c("The seat of {name} has changed hands, so your request has ended.",{name:r})}
        </p>
        <${T} icon="close" label=${c("Close")} onClick=${()=>j(o,{request:null})} />
      </div>`;let u={type:"answer_request",request:a,approve:!1},p=()=>Q(e.ask("actions",{body:u,token:l,others:[]}));return i`
    <div class="strip request">
      <span class="spinner" />
      <p class="grow" role="status">
        <b>${c("Request {number}: you asked for the seat of {name}.",{number:a,name:r})}</b>
        ${Qi(t,s?.seat)}
      </p>
      <button type="button" class="button quiet" onClick=${p}>${c("Withdraw")}</button>
    </div>`}var Xi=new Intl.Collator("fa",{sensitivity:"base",ignorePunctuation:!0}),At=({seats:t})=>[...t.keys()].filter(e=>t[e].kind==="open");function jt({session:t,onDone:e}){let{table:o,locals:n}=t,[s]=$(n.length===0),[r,a]=$(s?G("name",""):""),l=o.status==="playing"&&s?At(o):[],[m,u]=$(l.length===1?l[0]:null),p=v=>Xi.compare(o.names[v]??"",r.trim())===0,d=l.find(v=>v===m)??null,f=l.find(p),{submit:h,busy:g,error:k}=ft(async()=>{let v=Ve(o.id,r,f??d);await(s||o.status==="waiting"?v:Q(v)),s&&W("name",r),e?.()}),w=g?[]:Pt(t),_=w.some(p)||!k||l.length||!s?w.filter(p):w,y=(f===void 0?l:[f]).map(v=>({value:v,label:c("The seat of {name}",{name:o.names[v]}),note:c("With its cards and its score so far.")}));return i`
    <form class="stack" onSubmit=${h}>
      <${Mt} label=${s?c("Your name"):c("Their name")} value=${r} onInput=${a}
        autocomplete=${s?"nickname":"off"} enterkeyhint="go" autofocus />
      ${l.length>0&&i`<${vt} label=${c("Where to sit")} value=${f??d} choices=${y} onChange=${u} />`}
      <div class=${J("stack",l.length>0&&"sheet-foot")}>
        <${X} text=${k} />
        <button class="button primary large" aria-busy=${g}>${c("Sit down")}</button>
      </div>
    </form>
    <${Wt} table=${o} seats=${_} onAsked=${e} />`}var Rr=({session:t})=>At(t.table).length?i`<${jt} session=${t} />`:i`
      <p>${c("Every seat is taken, so you are watching.")}</p>
      <${Wt} table=${t.table} seats=${Pt(t)} />`;function It({title:t,action:e,onConfirm:o,onClose:n,children:s}){function r(){n(),o()}return i`
    <${Y} title=${t} onClose=${n}>
      <div class="stack">
        ${s}
        <div class="row wrap answers">
          <button type="button" class="button" onClick=${n}>${c("Not yet")}</button>
          <button type="button" class="button primary" onClick=${r}>${e}</button>
        </div>
      </div>
    <//>`}function Zi({session:{table:t,locals:e},seat:o}){let{kind:n,host:s,away:r,wins:a}=t.seats[o],l=e.some(m=>m.seat===o);return i`
    <span class="badges">
      ${l&&i`<span class="chip good">${e.length>1?c("On this device"):c("You")}</span>`}
      ${s&&i`<span class="chip"><${b} name="crown" />${c("Host")}</span>`}
      ${n==="bot"&&i`<span class="chip"><${b} name="bot" />${c("Bot")}</span>`}
      ${n==="open"&&t.names[o]&&i`<span class="chip">${c("Free seat")}</span>`}
      ${r&&i`<span class="chip bad">${c("Away")}</span>`}
      ${a>0&&i`<span class="chip">${ot("{count} win","{count} wins",a)}</span>`}
    </span>`}function tc({session:{table:t,act:e},seat:o}){let{kind:n,bot:s,name:r}=t.seats[o],a=pt(t.game);if(!a)return null;let l=u=>e({type:"add_bot",bot:u,seat:o});if(n==="open")return i`
      <button type="button" class="button quiet" onClick=${()=>l(je(a))}>
        <${b} name="bot" />${c("Add a bot")}
      </button>`;if(!s)return null;let m=ye(a);return m.some(({value:u})=>u===s)||m.unshift({value:s,label:s}),i`
    <${dt} bare label=${c("Level of {name}",{name:r??""})} value=${s} onChange=${l}
      choices=${m} />`}function ec({session:{table:t,locals:e,act:o,actAs:n},seat:s}){let[r,a]=$(!1),{kind:l,away:m,name:u}=t.seats[s],p=e.find(k=>k.seat===s),d=t.status==="waiting",f=t.host&&l!=="open"&&(d||l==="bot"||m);if(!p&&!f)return null;let h=()=>p?n(p,{type:"leave"}):o({type:"free_seat",seat:s}),g=c("Free the seat of {name}",{name:u??""});return i`
    <${T} icon="close" label=${g}
      onClick=${d&&l==="bot"?h:()=>a(!0)} />
    ${r&&i`
      <${It} title=${g} action=${c("Free the seat")} onConfirm=${h} onClose=${()=>a(!1)}>
        <p>
          ${d?c("Anyone with the link can then take it."):c("A bot plays it until someone with the link takes it.")}
        </p>
      <//>`}`}function oc({session:{table:t,locals:e,actAs:o},seat:n}){let[s,r]=$(null),a=e.find(u=>u.seat===n);if(!a||t.status!=="waiting")return null;let l=()=>r(null),m=async u=>{u.preventDefault(),await o(a,{type:"rename",name:s})&&l()};return i`
    <${T} icon="pencil" label=${c("Change the name")} onClick=${()=>r(t.names[n])} />
    ${s!==null&&i`
      <${Y} title=${c("Change the name")} onClose=${l}>
        <form class="stack" onSubmit=${m}>
          <${Mt} label=${c("Your name")} value=${s} onInput=${r} autofocus />
          <button class="button primary large">${c("Save")}</button>
        </form>
      <//>`}`}var Ro=({session:t})=>i`
  <ol class="seats">
    ${t.table.seats.map(({kind:e},o)=>{let n=t.table.names[o];return i`
        <li key=${o} class=${e}>
          ${n?i`<${nt} key=${n} seat=${o} name=${n} />`:i`<span class="avatar empty" />`}
          <span class="grow">
            ${n?i`<b>${tt(n)}</b>`:i`<span class="muted">${c("Free seat")}</span>`}
            <${Zi} session=${t} seat=${o} />
          </span>
          <div class="row seat-controls">
            ${t.table.host&&i`<${tc} session=${t} seat=${o} />`}
            <${oc} session=${t} seat=${o} />
            <${ec} session=${t} seat=${o} />
          </div>
        </li>`})}
  </ol>`;var Pr=t=>Array.isArray(t)&&t.length>0;function Ar({table:t,game:e,list:o,onChange:n}){let s=e.options.find(({key:l})=>l===o.by_players_of)?.label??"",r=e.presets.find(({name:l})=>l===t.settings.preset)?.options[o.key],a=Pr(t.rules.options[o.key]);return!a&&!Pr(r)?null:i`
    <div class="follow-seats">
      <p class="muted preset-line">
        ${a?c("{setting}: set by the number of seats, until you change it.",{setting:s}):c("{setting}: stays as you set it, however many play.",{setting:s})}
      </p>
      ${!a&&i`<button type="button" class="button" onClick=${()=>n({[o.key]:r})}>
          ${c("Follow the seats again")}
        </button>`}
    </div>`}function Po({connection:t},e){let[o,n]=$(null),s=a=>e({game:a.name,rules:a.suggested_preset});async function r(a){let{losses:l}=await t.ask(`switch?game=${encodeURIComponent(a.name)}`);l.length?n({game:a,losses:l}):await s(a)}return{to:a=>Q(r(a)),question:o&&i`
      <${It} title=${c("Switch to {game}?",{game:o.game.title})} action=${c("Switch")}
        onConfirm=${()=>s(o.game)} onClose=${()=>n(null)}>
        <ul class="losses">${o.losses.map(a=>i`<li>${a}</li>`)}</ul>
      <//>`}}var nc=[0,15,30,60,120,300],wt=(t,e)=>o=>t.act({type:"configure",[e]:o});function kn(t){return t?t%60?ot("{count} second","{count} seconds",t):ot("{count} minute","{count} minutes",t/60):c("No timer")}function Sn({session:t}){let{timer:e,hints:o,stand_ins:n}=t.table.settings,s=[...new Set([...nc,e])].sort((r,a)=>r-a);return i`
    <${dt} label=${c("Time for each move")} value=${e} onChange=${wt(t,"timer")}
      choices=${s.map(r=>({value:r,label:kn(r)}))} />
    <${ht} label=${c("A bot plays for anyone who is away")} value=${n}
      onChange=${wt(t,"stand_ins")} />
    ${t.table.parts.includes("coach")&&i`<${ht} label=${c("Allow hints")} value=${o} onChange=${wt(t,"hints")} />`}`}function sc({session:t,option:{key:e,label:o,least:n,most:s,choices:r}}){let a=t.table.rules.options[e],m={label:o,value:a,onChange:u=>wt(t,"options")({[e]:u})};return typeof a=="boolean"?i`<${ht} ...${m} />`:r?.length?i`<div class="setting tall"><${dt} ...${m} choices=${r} /></div>`:n===null?null:i`<${Ue} ...${m} least=${n} most=${s} />`}function rc({session:t,game:e}){let o=ft(n=>t.connection.change("rules-file",n));return i`
    <details class="more">
      <summary><${b} name="sliders" />${c("House rules")}</summary>
      ${e.options.map(n=>n.by_players_of?i`<${Ar} key=${n.key} table=${t.table} game=${e} list=${n}
              onChange=${wt(t,"options")} />`:i`<${sc} key=${n.key} session=${t} option=${n} />`)}
      <div class="stack">
        <${ze} label=${c("Use a rules file")} accept=".toml,.txt" onFile=${o.submit} />
        <${X} text=${o.error} />
      </div>
    </details>`}var ac=({title:t,onDrop:e})=>i`
  <div class="own-rules stack">
    <p>
      ${t?c("This table plays {way} with your house rules, so nothing is ticked below.",{way:t}):c("This table plays your rules file, so nothing is ticked below. Choose a way to play to drop the file.")}
    </p>
    ${t&&i`<button type="button" class="button" onClick=${e}>${c("Back to plain {way}",{way:t})}</button>`}
  </div>`;function ic({session:t,game:e}){let{preset:o,custom:n}=t.table.settings,[s,r]=$(""),a=wt(t,"rules"),l=u=>e.presets.find(({name:p})=>p===u)?.title,m=l(s);return i`
    ${n&&i`<${ac} title=${l(o)} onDrop=${()=>r(o??"")} />`}
    <${Qt} game=${e} value=${o} players=${t.table.players} changed=${n}
      onChange=${n?r:a} />
    ${m&&i`
      <${It} title=${c("Switch to {game}?",{game:m})} action=${c("Switch")}
        onConfirm=${()=>a(s)} onClose=${()=>r("")}>
        <p>${o?c("Your house rules are dropped."):c("Your rules file is dropped.")}</p>
      <//>`}`}function Ir({session:t,games:e,game:o}){let{settings:n,names:s,number:r,next_first:a}=t.table,l=Po(t,h=>t.act({type:"configure",...h})),m=h=>l.to(e.find(({name:g})=>g===h)??o),u=s.map((h,g)=>({value:g,label:h?tt(h):c("Seat {seat}",{seat:g+1})})),p=n.first===null&&a!==null&&s[a],d=p?c("Next in turn: {name}",{name:p}):c("Next in turn"),f=n.rotate_first&&r>1?d:c("Drawn by lot");return i`
    <${vt} label=${c("Game")} value=${o.name} onChange=${m}
      choices=${e.map(({name:h,title:g})=>({value:h,label:g}))} />
    ${l.question}
    <${ic} session=${t} game=${o} />
    <div>
      <${dt} label=${c("Who starts")} value=${n.first} onChange=${wt(t,"first")}
        choices=${[{value:null,label:f},...u]} />
      <${Sn} session=${t} />
      <${rc} key=${o.name} session=${t} game=${o} />
    </div>`}var xn=t=>t.seats.filter(({kind:e})=>e!=="open").length;function cc({session:{table:t},game:e}){let[o,n]=$(!1),s=to(t,o),{preset:r,custom:a,timer:l}=t.settings,m=As(e,r),u=e.parts.includes("rulebook"),p=u&&c("The host has changed the rules. Tap Rules to see what differs."),d=m&&a?c("House rules, based on {way}",{way:m.title}):m?.title;return i`
    <section class="lobby-banner">
      <img src=${xt(e.name)} alt="" />
      <div>
        <h1>${e.title}</h1>
        <p class="badges">
          <span class="chip">${d??c("Rules file")}</span>
          ${m?.quick&&i`<span class="chip">${c("Quick")}</span>`}
          <span class="chip"><${b} name="clock" />${kn(l)}</span>
        </p>
        <p class="muted">${a?p:m?.blurb}</p>
        <div class="row wrap">
          ${u&&i`<button type="button" class="button quiet" onClick=${()=>n(!0)}>
              <${b} name="book" />${c("Rules")}
            </button>`}
          <${Xt} game=${e} table=${t.id} />
        </div>
      </div>
    </section>
    ${o&&i`<${Se} rulebook=${s} onClose=${()=>n(!1)} />`}`}function lc({session:t,game:e,tv:o}){let{table:n,locals:s}=t,[r,a]=$(!1),l=()=>a(!1);return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Players")}</h2>
        <span class="chip" role="status">${Ut(xn(n),n.players)}</span>
      </div>
      <${Ro} session=${t} />
      ${n.host&&i`<${Ue} label=${c("Seats")} value=${n.players} least=${e.players[0]}
          most=${Math.max(...e.players)} onChange=${wt(t,"players")} />`}
      ${n.notes.map(m=>i`<p class="notice"><${b} name="info" />${m}</p>`)}
      ${s.length>0&&xn(n)<n.players&&i`<button type="button" class="button" onClick=${()=>a(!0)}>
          <${b} name="phone" />${c("Add a player on this device")}
        </button>`}
      ${!o&&i`<a class="button quiet" href=${M(`t/${n.id}?tv`)} target="_blank">
          <${b} name="tv" />${c("Open the TV view")}
        </a>`}
    </section>
    ${r&&i`
      <${Y} title=${c("Add a player on this device")} onClose=${l}>
        <div class="stack">
          <p class="muted">${c("Pass the device around. A cover hides each player's secrets from the next.")}</p>
          <${jt} session=${t} onDone=${l} />
        </div>
      <//>`}`}function uc({session:{table:t,act:e},game:o}){let[n,s]=[xn(t),o.players[0]],{latest:r}=To(t,!0),a=()=>K(c("It takes {least} to play. Invite a friend or add a bot.",{least:s})),l=i`
    <button type="button" class="button primary large" aria-disabled=${n<s}
      onClick=${n<s?a:()=>e({type:"start"})}>
      <${b} name="play" />
      ${n<s?c("Start the game"):ot("Start with {count} player","Start with {count} players",n)}
    </button>`;return i`
    <div class="start-bar">
      <p class="overheard" aria-live="polite">${r}</p>
      ${t.host?l:i`<p class="row"><span class="spinner" />${t.settings.host_starts?c("Waiting for the host to start…"):c("Waiting for the game to start…")}</p>`}
    </div>`}function Nr({session:t,games:e,game:o,invite:n,tv:s}){let{table:r,locals:a}=t,l=a.length===0&&!s,m=Te(r.id),u=i`
    <section class="panel stack">
      <h2>${c("Invite friends")}</h2>
      <${ko} url=${n} code=${r.code} />
    </section>`;return i`
    <${yt} title=${o.title} kind=${s?"lobby tv":"lobby"}>
      <${Lo} online=${t.connection.online} />
      ${!s&&i`
        <${re} table=${r} act=${t.act} />
        <${Eo} session=${t} />
        <${Co} table=${r} />`}
      <${cc} session=${t} game=${o} />
      <div class="pair">
        <div class="column">
          ${l&&!m&&i`
            <section class="panel stack welcome">
              <h2>${c("Pull up a chair.")}</h2>
              <${Rr} session=${t} />
            </section>`}
          ${r.host&&u}
          <${lc} session=${t} game=${o} tv=${s} />
        </div>
        <div class="column">
          ${r.host?i`
              <section class="panel stack">
                <h2>${c("Set-up")}</h2>
                <${Ir} session=${t} games=${e} game=${o} />
              </section>`:u}
          ${!s&&i`
            <section class="panel stack lobby-chat">
              <h2>${c("Chat")}</h2>
              <${Me} session=${t} />
            </section>`}
          <${xo} table=${r} />
          ${!s&&i`
            <details class="panel more">
              <summary><${b} name="download" />${c("Take these rules")}</summary>
              <${Ye} table=${r} />
            </details>`}
        </div>
      </div>
      ${(r.host||!l)&&i`<${uc} session=${t} game=${o} />`}
    <//>`}function mc({session:t,games:e}){let{table:o,act:n}=t,s=C(!1);async function r(m){s.current||(s.current=!0,j(o.id,{followed:o.number+1}),await n({type:"again",...m}),s.current=!1)}let a=Po(t,r);if(!o.host)return i`<p class="muted">${c("Stay here: the host can start another game at this table.")}</p>`;let l=e.length>2?[]:e.filter(({name:m})=>m!==o.game);return i`
    <div class="row again">
      <button type="button" class="button primary large grow" onClick=${()=>r({})}>
        <${b} name="again" />${c("Play again")}
      </button>
      <button type="button" class="button large" onClick=${()=>r({start:!1})}>
        <${b} name="sliders" />${c("Set-up")}
      </button>
    </div>
    ${l.map(m=>i`<button type="button" class="button quiet" onClick=${()=>a.to(m)}>
          ${c("Switch to {game}",{game:m.title})}
        </button>`)}
    ${a.question}`}var pc=({table:t})=>i`
  <section class="panel stack">
    <h3>${c("Wins at this table")}</h3>
    <ul class="tally">
      ${t.seats.map(({wins:e},o)=>i`<li><b>${I(e)}</b><bdi>${t.names[o]}</bdi></li>`)}
    </ul>
  </section>`;function Or({session:t,board:e,games:o}){let{table:n,locals:s}=t,{id:r,names:a,outcome:l}=n,m=`?number=${n.number}&patches=true`,u=O(()=>N(`tables/${r}/replay${m}`).then($o),[]);return i`
    <div class="results">
      <${Je} Face=${e.Portrait} names=${a} outcome=${l} seat=${s.length>1?null:n.seat} />
      <div class="pair">
        <div class="column">
          <${Tt} Face=${e.Portrait} names=${a} outcome=${l} />
          <${pc} table=${n} />
        </div>
        <div class="column">
          <${So} id=${r} game=${n} />
          <div class="panel">
            ${u.value?i`<${vo} frames=${u.value} board=${e} />`:i`<${rt} ...${u} />`}
          </div>
          <${xo} table=${n} />
        </div>
      </div>
    </div>
    ${(n.host||s.length>0)&&i`<div class="dock results-dock"><${mc} session=${t} games=${o} /></div>`}`}var Br=8e3,fc=25e3,qr=()=>G("tips",!0),Hr=t=>G(`tips read:${t}`,[]),Fr=(t,{key:e})=>W(`tips read:${t}`,[...new Set([...Hr(t),e])]);function dc({game:t,tips:e},o){let n=[...Hr(t),o?.key];return e.filter(({key:s})=>!n.includes(s))}var hc=({key:t,own:e},o,n)=>o.some(s=>s.tips?.includes(t)&&(!e||s.seat===n));function Dr({snapshot:t,fresh:e},o,n){let{game:s,seat:r,decision:a}=t,l=!o&&t.tips_now||[],[,m]=$({}),u=C({since:0}).current,p=n&&qr();E(()=>{let g=a!==null&&a===u.decision,k=performance.now()-u.since;if(u.decision=a,!p)return Object.assign(u,{shown:void 0,waiting:void 0});let w=dc(t,u.shown);u.waiting=w.find(y=>hc(y,e,r))??u.waiting;let _=w.find(y=>y.key===u.waiting?.key||l.includes(y.key));g||u.shown&&k<(_?Br:fc)||Object.assign(u,{shown:_,waiting:void 0,since:performance.now()})},[e,a,l.join(),p]);let d=u.shown;if(S(()=>{if(!d)return;let g=setTimeout(()=>Fr(s,d),Br);return()=>clearTimeout(g)},[d]),!d)return null;let f=()=>{Fr(s,d),u.shown=void 0,m({})},h=()=>{W("tips",!1),f()};return i`
    <aside class="strip tip" aria-label=${c("Tip")}>
      <p class="grow" role="alert" tabindex="0">${d.ruling?i`<${Ze} text=${d.text} />`:d.text}</p>
      <button type="button" class="button quiet" onClick=${h}>${c("No more tips")}</button>
      <${T} icon="close" label=${c("Got it")} onClick=${f} />
    </aside>`}function Wr(){let[t,e]=$(qr);function o(n){W("tips",n),e(n)}return i`<${ht} label=${c("Tips on the rules")} value=${t} onChange=${o} />`}var $c=[80,60,80];function jr(t,e){qt(t?`${c("Your turn!")} · ${e}`:e),S(()=>{t&&(Rt("turn"),(navigator.userActivation?.hasBeenActive??!0)&&navigator.vibrate?.($c))},[t])}var gc=10;function bc(t){let e=(t%60).toLocaleString(R,{minimumIntegerDigits:2});return me(`${I(Math.floor(t/60))}:${e}`)}function Ur({table:{clocks:t,seat:e,settings:o},receivedAt:n}){let[,s]=$({}),r=t.filter(p=>p!==null),a=r.length>0&&!o.paused;if(S(()=>{if(!a)return;let p=setInterval(()=>s({}),250);return()=>clearInterval(p)},[a]),!a)return null;let l=t[e??-1]??Math.min(...r),m=Math.max(0,Math.ceil(l-(performance.now()-n)/1e3)),u=m<=gc;return i`
    <span class=${J("clock",u&&"hurry")} role="timer">
      <${b} name=${u?"warning":"clock"} />
      <span class="sr-only">${c("Time left")} </span>${bc(m)}
    </span>`}function Vr({invite:t,token:e}){let o=`${t}#seat=${e}`;return i`
    <div class="stack">
      <p class="notice bad">
        <${b} name="lock" />
        ${c("This link is private: whoever opens it gets your seat. Open it on your other device.")}
      </p>
      <${wo} url=${o} />
      <${yo} url=${o} label=${c("Private link")} />
    </div>`}function zr(){let t=location.hash.match(/^#seat=([\w-]+)/)?.[1];return t&&history.replaceState(history.state,"",location.pathname+location.search),t}function Gr({id:t}){let[e,o]=$(zr);et(window,"hashchange",()=>o(zr()));let{value:n,error:s}=O(()=>e?nn(t,e):null,[e]);if(!e||Z(t).seats.includes(e)||!(n||s))return null;let r=()=>o(void 0);if(n?.seat===null)return i`
      <${Y} title=${c("This private link no longer works")} onClose=${r}>
        <div class="stack">
          <p>${c("It has been used, or its seat was freed. If the seat is yours, make a new link where you are playing, or ask the host for it here.")}</p>
          <button type="button" class="button primary" onClick=${r}>${c("Go to the table")}</button>
        </div>
      <//>`;let a=()=>Q(Cs(t,e));return i`
    <${It} title=${c("Move your seat to this device?")} action=${c("Play here")}
      onConfirm=${a} onClose=${r}>
      <p>${c("The other device will lose it, and the table will be told.")}</p>
    <//>`}function vc(){let[t,e]=rn(),[o,n]=$(lo);function s(r){nr(r),n(r)}return i`
    <${ht} label=${c("Sound")} value=${o} onChange=${s} />
    <${ht} label=${c("Dark theme")} value=${t} onChange=${e} />`}var _c=({session:t})=>i`
  <${Sn} session=${t} />
  <${ht} label=${c("Pause timers and stand-ins")} value=${t.table.settings.paused}
    onChange=${e=>t.act({type:"pause",paused:e})} />`;function Kr({session:t,invite:e,tv:o,sheets:{show:n,sheet:s}}){let{table:r,locals:a}=t,l=a.find(({seat:f})=>f===r.seat),m=a.length>0&&At(r).length+Pt(t).length>0,u=(f,h,g)=>i`<button type="button" class="menu-item" onClick=${g}><${b} name=${f} />${h}</button>`;function p(){t.show(null),n("")}let d=()=>i`
    <div class="menu">
      ${u("people",c("Players"),()=>n("players"))}
      ${u("link",c("Invite friends"),()=>n("invite"))}
      ${r.host&&u("crown",c("Host's controls"),()=>n("host"))}
      ${l&&u("phone",c("Move to another device"),()=>n("transfer"))}
      ${l&&a.length>1&&u("lock",c("Hide my secrets"),p)}
      ${m&&u("person",c("Add a player on this device"),()=>n("return"))}
      ${r.number>1&&u("log",c("Earlier games"),()=>n("games"))}
      ${!o&&u("download",c("Take these rules"),()=>n("take"))}
      ${!o&&i`<a class="menu-item" href=${M(`t/${r.id}?tv`)} target="_blank">
          <${b} name="tv" />${c("Open the TV view")}
        </a>`}
      <${an} kind="menu-item" />
      <a class="menu-item" href=${M("")}><${b} name="home" />${c("Home page")}</a>
    </div>
    <${vc} />
    ${!o&&r.tips.length>0&&i`<${Wr} />`}`;return[s("menu",c("Menu"),d),s("players",c("Players"),()=>i`<${Ro} session=${t} />`),s("invite",c("Invite friends"),()=>i`<${ko} url=${e} code=${r.code} />`),r.host&&s("host",c("Host's controls"),()=>i`<${_c} session=${t} />`),l&&s("transfer",c("Move to another device"),()=>i`<${Vr} invite=${e} token=${l.token} />`),s("return",c("Add a player on this device"),()=>i`
        <div class="stack">
          <p>${c("Someone who was playing in this game can come back here, under the same name.")}</p>
          ${At(r).length>0&&i`<${jt} session=${t} onDone=${()=>n("")} />`}
          ${!At(r).length&&i`<${Wt} table=${r} seats=${Pt(t)} onAsked=${()=>n("")} />`}
        </div>`),s("take",c("Take these rules"),()=>i`<${Ye} table=${r} />`),s("games",c("Earlier games"),()=>i`<${wn} table=${r} />`)]}var yc=45e3;function wc({table:{take_back:t,take_back_seconds:e},receivedAt:o}){let[n,s]=$(0);return S(()=>{if(e===null)return;let r=o+1e3*e-performance.now(),a=setTimeout(()=>s(o),r);return()=>clearTimeout(a)},[o]),n===o?null:t}function Yr(t,e,o){let{act:n,staging:s}=t,[r,a]=$(!1),l=C(!1),m=wc(t),{decision:u}=e;async function p(h){if(l.current)return!1;l.current=!0,a(!0);let g=await n(h);return l.current=!1,a(!1),g}async function d(h,g){if(u===null)return s?.behind?s.skip():K(c("You have nothing to decide just now.")),!1;s?.skip(),o();let k=await p({...g,type:"move",decision:u,move:h});return k&&s?.passOver(u),k}function f(h){let{move:g,plan:k}=h??{};return p({type:"take_back",decision:m,move:g,plan:k})}return{busy:r,play:d,plan:e.plan,setPlan:h=>p({type:"plan",version:e.version,plan:h}),takeBack:m===null?null:f}}function Jr({connection:t},e){let[o,n]=$(null),[s,r]=$(!1);async function a(){if(!s){if(e===null)return K(c("You have nothing to decide just now."));r(!0),await Q(t.ask("hint",{body:{},patience:yc}).then(n)),r(!1)}}return{hint:o?.decision===e?o:null,thinking:s,ask:a,dismiss:()=>n(null)}}function Qr({session:{table:t,locals:e,next:o,awaited:n,show:s}}){let r=o?t.names[o.seat]:"";return i`
    <section class="cover" aria-label=${c("Cover screen")}>
      <div class="row">
        ${o?i`<${nt} key=${r} seat=${o.seat} name=${r} />`:i`<${b} name="lock" />`}
        <h2 class="grow" aria-live="polite">
          ${o?c("Pass the device to {name}",{name:r}):c("Everyone may look. Nothing secret is on show.")}
        </h2>
      </div>
      ${o&&i`<button key=${o.seat} type="button" class="button gold large" aria-busy=${n?.seat===o.seat} onClick=${()=>s(o)}>
          <${b} name="eye" />${c("I am {name}",{name:r})}
        </button>`}
      <div class="cover-others">
        ${e.map(a=>a!==o&&i`<button key=${a.seat} type="button" class="button quiet" aria-busy=${n?.seat===a.seat}
              aria-label=${c("I am {name}",{name:t.names[a.seat]})} onClick=${()=>s(a)}>
              <${b} name="eye" /><bdi>${t.names[a.seat]}</bdi>
            </button>`)}
      </div>
    </section>`}function kc(){let t=Object.assign(document.createElement("canvas"),{width:2,height:2}),e=t.getContext("2d");if(!e||!t.captureStream)return()=>{};let o=t.captureStream(),n=document.createElement("video");Object.assign(n,{muted:!0,playsInline:!0,srcObject:o}),n.setAttribute("aria-hidden","true"),n.style.cssText="position:fixed;top:0;left:0;width:1px;height:1px;opacity:0.01;pointer-events:none",document.body.append(n);let s=()=>{e.fillRect(0,0,1,1),n.play().catch(()=>{})};return s(),document.addEventListener("visibilitychange",s),document.addEventListener("click",s),()=>{document.removeEventListener("visibilitychange",s),document.removeEventListener("click",s);for(let r of o.getTracks())r.stop();n.remove()}}function Xr(t){let[e,o]=$(!("wakeLock"in navigator));S(()=>{if(!t||!("wakeLock"in navigator))return;let s,r=()=>{document.hidden||(s=navigator.wakeLock.request("screen").catch(()=>null),s.then(a=>document.hidden||o(!a)))};return r(),document.addEventListener("visibilitychange",r),()=>{document.removeEventListener("visibilitychange",r),s?.then(a=>a?.release())}},[t]);let n=t&&e;return S(()=>n?kc():void 0,[n]),n}function Zr({session:{table:t,locals:e},maySleep:o}){let[n,s]=$(()=>G("screenNotice","")===t.id),r=t.seats.filter(({kind:p})=>p!=="bot").length,a=o&&!n&&e.length>0&&r>e.length;function l(){W("screenNotice",t.id),s(!0)}let m=C(t.decision);if(S(()=>{a&&m.current!==null&&m.current!==t.decision&&l(),m.current=t.decision},[t.decision]),!a)return null;let u=t.settings.stand_ins?c("Your screen may go to sleep. Keep it on, or a bot plays for you until you are back."):c("Your screen may go to sleep. Keep it on, or you may miss your turn.");return i`
    <div class="strip screen-notice">
      <p class="grow" role="status">${u}</p>
      <${T} icon="close" label=${c("Close")} onClick=${l} />
    </div>`}function Sc({session:t}){let{table:e}=t,[o,n]=$(!1),[s,r]=$(""),a=At(e).length>0,l=Pt(t);if(!a&&(o||e.status==="over"&&!l.length))return null;let m=(u,p)=>i`<button type="button" class="button quiet" onClick=${()=>r(u)}>${p}</button>`;return i`
    <div class="strip watching">
      <${b} name="eye" />
      <p class="grow">${a?c("A seat is free."):c("Every seat is taken, so you are watching.")}</p>
      ${l.length>0&&m("ask",c("That is me"))}
      ${a?m("join",c("Sit down")):i`<${T} icon="close" label=${c("Close")} onClick=${()=>n(!0)} />`}
    </div>
    ${s&&i`
      <${Y} title=${s==="join"?c("Pull up a chair."):c("Which player are you?")} onClose=${()=>r("")}>
        <div class="stack">
          ${s==="join"?i`<${jt} session=${t} />`:i`<${Wt} table=${e} seats=${l} />`}
        </div>
      <//>`}`}function ta({session:t}){let{table:e,locals:o,act:n}=t,s=Te(e.id);return i`
    <${re} table=${e} act=${n} />
    <${Eo} session=${t} />
    ${!o.length&&!s&&i`<${Sc} session=${t} />`}
    <${Co} table=${e} />`}var xc=1500;function Cc(t,e){let[o,n]=$(t&&!e),[s,r]=$(o),[a,l]=$(!1);return S(()=>{if(!t)return;let m=setTimeout(()=>l(!0),xc);return()=>clearTimeout(m)},[t]),S(()=>{!a||e||s||(n(!0),r(!0),Rt("win"))},[a,e]),{shown:o,staged:s,toggle:()=>n(!o)}}function Mc({table:t,takeBack:e,coach:o}){let n=()=>K(t.settings.timer?c("A move can be taken back only if it revealed nothing, no one has answered it, and its time is not nearly up."):c("A move can be taken back only if it revealed nothing and no one has answered it."));return i`
    <button type="button" class="tool" aria-disabled=${!e}
      data-settling=${Lt(t.take_back)} onClick=${e??n}>
      <${b} name="undo" /><span>${c("Take back")}</span>
    </button>
    ${t.settings.hints&&t.parts.includes("coach")&&i`<button type="button" class="tool" aria-disabled=${t.decision===null}
        aria-busy=${o.thinking} onClick=${o.ask}>
        ${o.thinking?i`<i class="spinner" />`:i`<${b} name="hint" />`}<span>${c("Hint")}</span>
      </button>`}`}var Tc=({unread:t,onClick:e})=>i`
  <button type="button" class="tool" onClick=${e}>
    <${b} name="chat" /><span>${c("Chat")}</span>
    ${t>0&&i`<b class="unread">${I(t)}</b>`}
  </button>`,Lc=({session:t,events:e})=>i`
  <h2>${c("Log")}</h2>
  <${Ht} events=${e} />
  <h2>${c("Chat")}</h2>
  <${Me} session=${t} />`;function Ec({seats:t,names:e}){let o=e.filter((n,s)=>t[s].away||t[s].kind==="open");return o.length?c("Away: {names}",{names:o}):""}function Rc({session:t,board:e,games:o,invite:n,tv:s,maySleep:r}){let{table:a,covered:l}=t,{skip:m,...u}=$n(t.staging,a,e),{snapshot:p,events:d,fresh:f,scene:h}=u,g=p.status==="playing",k=a.seat!==null,w=`${a.id}:${a.number}:${a.seat}`,_=Zt(),y=ne(),v=te(Nt=>to(a,Nt),e,a.parts),x=To(a,_||y.open==="chat"),P=Er(p,w),B=Yr(t,p,P.dismiss),U=Jr(t,p.decision),q=Cc(!g,h!==null),it=Dr(u,!!m,g&&!s),{hint:A}=U,L=C(B.play);L.current=B.play,D(()=>()=>{ps(),ms()},[]);let ct={...B,...u,...q.staged&&{fresh:Dt},mode:s?"tv":k?"play":"watch",suggestion:A?.move??null,playHintsBy(Nt){L.current=Nt},focus:null,remark:null,explain:v.explain,draftKey:w,say:k?Nt=>Mo(t,{phrase:`${a.game}.${Nt}`}):null,bubbles:x.bubbles},ae=x.latest||ro(d),ie=i`
    ${!_&&i`<${ao} text=${ae} onClick=${()=>y.show(x.latest?"chat":"log")} />`}
    ${g&&k&&i`<${Mc} table=${p} takeBack=${B.takeBack} coach=${U} />`}
    ${q.staged&&i`<button type="button" class="tool" onClick=${q.toggle}>
        <${b} name=${q.shown?"eye":"crown"} /><span>${q.shown?c("Board"):c("Results")}</span>
      </button>`}
    ${!_&&i`<${Tc} unread=${x.unread} onClick=${()=>y.show("chat")} />`}`,ce=g?p.view&&e.status(p,h):c("The game is over."),le=[p.decision,A?.decision,q.shown,l&&t.next?.seat];return i`
    <${oe} kind=${s&&"tv"} urgent=${p.decision!==null} status=${ce}
      note=${g&&Ec(a)} asking=${le.join()} skip=${m}
      start=${i`<${T} icon="menu" label=${c("Menu")} onClick=${()=>y.show("menu")} />`}
      end=${i`<${Ur} table=${a} receivedAt=${t.receivedAt} />${v.button}`}
      tools=${ie} side=${_&&i`<${Lc} session=${t} events=${d} />`}>
      <${Lo} online=${t.connection.online} />
      <${Tr} session=${t} />
      <${Zr} session=${t} maySleep=${r} />
      ${!s&&i`<${ta} session=${t} />`}
      ${g&&P.strip}
      ${!A&&it}
      ${A&&i`<${Lr} hint=${A} onPlay=${()=>L.current(A.move)} onClose=${U.dismiss} />`}
      <${ee}>
        ${q.shown?i`<${Or} session=${t} board=${e} games=${o} />`:p.view&&i`<${e.Board} ...${ct} />`}
      <//>
      ${l&&a.status==="playing"&&i`<${Qr} session=${t} />`}
      <${se} events=${f} />
      <p class="sr-only" aria-live="polite">${x.latest}</p>
    <//>
    <${Kr} session=${t} invite=${n} tv=${s} sheets=${y} />
    ${y.sheet("log",c("Log"),()=>i`<${Ht} events=${d} />`)}
    ${y.sheet("chat",c("Chat"),()=>i`<${Me} session=${t} onPhrase=${()=>y.show("")} />`)}
    ${v.sheet}`}function ea({title:t,...e}){let{table:o,next:n}=e.session;jr(!!n,t);let s=Xr(o.status==="playing");return i`<${Rc} key=${String(o.seat)} maySleep=${s} ...${e} />`}var Pc=8e3,Ac=15e3,Ic=4e3;function oa(){let[t,e]=$(null),o=()=>e(null);return et(document,"visibilitychange",o),et(window,"pagehide",o),{look:t,end:o,start:n=>e({token:n})}}function na(t,e,o){t.first??=e;let{first:n}=t;if(e.seat===null||e.status!=="playing"||e.number!==n.number)return!0;if(e.decision!==null)return t.decided=!0,!1;let s=e.to_move.filter(r=>!n.to_move.includes(r));return!!t.decided||s.some(r=>o.includes(r))}function sa(t,e,o){let n=C(0),s=()=>{n.current=performance.now()};et(window,"pointerdown",s),et(window,"keydown",s),et(window,"wheel",s);let r=e?Ac:Pc;e&&e.to_move.join()!==t?.first?.to_move.join()&&(r=Ic);let a=t&&(e?.decision??null)===null;S(s,[t,!!e]),S(()=>{if(!a)return;let l=setInterval(()=>performance.now()-n.current>r&&o(),250);return()=>clearInterval(l)},[a,r])}var ra=t=>({...t,seat:null,decision:null,view:null,board:null,events:[],moments:null,plan:[],take_back:null});var Nc=1e3,Oc={host:null,seats:[]};function Bc({tokens:t,table:e},o){let n=t.token?[t.token,...t.others]:t.others,s=o.map(r=>({token:r,seat:e?.held[n.indexOf(r)]}));return{locals:s.filter(({seat:r})=>typeof r=="number"),lost:s.filter(({seat:r})=>r===null).map(({token:r})=>r)}}function Fc(t,{seats:e,claim:o,shared:n=!1}){let s=e.length>0&&(n||e.length>1||!!o);return D(()=>{s!==n&&j(t,{shared:s})},[s,n]),s}function aa(t,e){let o=_t(t),n=e?Oc:o,s=Fc(t,n),{look:r,start:a,end:l}=oa(),m=s?null:n.seats[0]??null,u=Ce(t,n,m),p=s&&r&&n.seats.includes(r.token)?r:null,d=Ce(t,n,p?.token),f=C(u);u.table&&(f.current=u);let{locals:h,lost:g}=Bc(f.current,n.seats),k=h.map(({seat:L})=>L),w=!!r&&(!p||!!(d?.table&&na(p,d.table,k)));D(()=>{w&&l()}),sa(p,d?.table,l);let _=d?.table&&!w?d:f.current,y=_!==d&&_.tokens.token&&_.tokens.token!==m,v=E(()=>y&&_.table?ra(_.table):_.table,[_.table,y]),x=C(_);x.current=_,S(()=>{let L=e?null:Ms(t);L&&Q(L)},[]);let[P,B]=$("");S(()=>{g.length&&(j(t,{seats:Z(t).seats.filter(L=>!g.includes(L))}),B(g.join()))},[g.join()]),S(()=>{P&&K(c("That seat is no longer on this device."))},[P]);let U=h.length>0||!!v?.host;S(()=>{v&&U&&Es(v)},[U,v?.status,v?.game,v?.names.join()]);let q=_===d?d:u;async function it(L){let ct=q.change("actions",L),ce=q===d&&(L.type==="move"||!!L.move)?setTimeout(()=>x.current===d&&l(),q.online?Nc:0):0,le=await ct.then(()=>!1,()=>!0);return clearTimeout(ce),!le||q!==d||x.current===d?Q(ct):(K(c("The last thing that {name} did here did not go through.",{name:v?.names[v.seat??0]??""})),!1)}function A(L){L?n.seats.length>1||n.claim?a(L.token):j(t,{shared:!1}):l()}return{table:v,connection:q,staging:y?null:_.staging,receivedAt:_.receivedAt,locals:h,covered:s&&v?.seat===null,awaited:h.find(({token:L})=>L===p?.token),next:h.find(({seat:L})=>v?.to_move.includes(L)),show:A,act:it,actAs:({token:L},ct)=>Q(u.ask("actions",{body:ct,token:L,others:[]}))}}var ia=new URLSearchParams(location.search).has("tv");function ca({table:t,game:e,invite_base:o}){let n=aa(t,ia),{table:s,connection:r}=n,a=Ct(s?.game??e),l=pt(s?.game),m={session:n,games:Ft,invite:Sr(t,o),tv:ia},u=n.covered?n.awaited:n.next;bs(r.online&&!u&&!n.staging?.scene);function p(){return r.refusal?i`<${st} error=${r.refusal} />`:!s&&!r.online?i`<${st} error=${Yt()} />`:l&&s?.status==="waiting"?i`<${Nr} ...${m} game=${l} />`:!l||!a.value?i`<${st} error=${a.error} />`:i`<${ea} key=${s?.number} ...${m} board=${a.value} title=${l.title} />`}return i`${p()}<${Gr} id=${t} />`}async function qc(){let t=tn("css/workshop/all.css");return(await Promise.all([import(lt("js/workshop/index.js")),t]))[0].pages}function Ao({page:t,game:e,...o}){let{value:n,error:s}=O(qc,[]),r=pt(e);return!r||!n?i`<${st} error=${r?s:_e()} />`:i`<${n[t]} game=${r} ...${o} />`}var Hc={workshop:Ao,print:Ao,score:Ao},Dc={error:cn,home:Ns,learn:lr,replay:wr,rules:kr,table:ca,...Hc}[ut.page];function Wc(){let[t]=he(e=>console.error(e));return t?i`<${st} error=${c("This page has met a mistake in its code. Your games are safe.")} />`:i`<${Dc} ...${ut} />`}function jc(){let t=document.getElementById("page");t.replaceChildren(),Us(),de(i`<${Wc} />`,t)}var Uc=!!document.getElementById("too-old")?.offsetHeight;Uc||En().then(jc);var zc=5e3,Cn=[],Jb=()=>Promise.all(Cn.map(t=>t()));async function Vc(t,e){let o=await fetch(t);if(!o.ok)throw new Error(`${t}: ${o.status}`);let n=(await o.text()).replace(/\sid=["']|href=["']#|url\(#/g,`$&${e}`),s=new DOMParser().parseFromString(n,"image/svg+xml").documentElement;for(let r of s.querySelectorAll("title"))r.remove();s.setAttribute("class","sr-only"),s.setAttribute("aria-hidden","true"),document.body.prepend(s)}function Gc(t){let e=`sheet${Cn.length+1}-`,o=null;function n(){return o??=Vc(t,e).catch(r=>{throw o=null,r}),o}let s=()=>n().catch(()=>setTimeout(s,zc));return Cn.push(n),s(),function({name:a,overlay:l,...m}){return i`
      <svg viewBox="0 0 64 64" aria-hidden="true" data-picture=${a} ...${m}>
        <use href=${`#${e}${a}`} />
        ${l&&i`<use href=${`#${e}${l}`} />`}
      </svg>`}}var Kc=({busy:t,play:e})=>({sending:t,send:async([o,...n])=>!o||e(o,{more:n})});export{M as a,lt as b,$t as c,ut as d,G as e,W as f,R as g,me as h,I as i,Rn as j,Ut as k,tt as l,zt as m,c as n,ot as o,K as p,$ as q,S as r,D as s,C as t,E as u,he as v,mt as w,i as x,et as y,J as z,Vo as A,$e as B,V as C,Yt as D,N as E,Jo as F,O as G,ft as H,ve as I,xt as J,Xo as K,ja as L,vs as M,Ct as N,b as O,T as P,Ka as Q,Mt as R,vt as S,dt as T,ht as U,Ue as V,ze as W,X,Ge as Y,Qt as Z,Y as _,Ke as $,yt as aa,rt as ba,Kt as ca,nt as da,Je as ea,Tt as fa,ls as ga,Rt as ha,It as ia,Pa as ja,ms as ka,Jb as la,Gc as ma,Kc as na};

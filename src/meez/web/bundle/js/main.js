// Made by bundle.js. Preact's and htm's licences are in static/vendor.
var oa=new URL(document.documentElement.dataset.root??"/",location.href),T=t=>new URL(t,oa).href,dt=t=>new URL(`../${t}`,import.meta.url).href;function ht(t){let e=new URL(location.href);for(let[n,o]of Object.entries(t))o===null?e.searchParams.delete(n):e.searchParams.set(n,`${o}`);try{e.href!==location.href&&history.replaceState(history.state,"",e)}catch{}}var lt=JSON.parse(document.getElementById("page-data")?.textContent??"{}");var wo="meez:";function sa(t){try{return JSON.parse(localStorage.getItem(wo+t)??"null")}catch{return null}}var V=(t,e)=>history.state?.[t]??sa(t)??e;function W(t,e){if(history.state?.[t]===void 0)try{localStorage.setItem(wo+t,JSON.stringify(e));return}catch{}history.replaceState({...history.state,[t]:e},"")}function ue(t){return history.state?(history.pushState(history.state,"",t),location.reload()):(addEventListener("pageshow",({persisted:e})=>e&&location.reload()),location.assign(t)),new Promise(()=>{})}var ko=()=>location.pathname+location.search,ra=ko();addEventListener("popstate",()=>ko()!==ra&&location.reload());addEventListener("click",t=>{let e=t.target instanceof Element?t.target.closest("a"):null,n=t.ctrlKey||t.metaKey||e?.target||e?.hasAttribute("download");!history.state||e?.origin!==location.origin||n||(t.preventDefault(),ue(e.href))});var En=document.documentElement,aa=new URLSearchParams(location.search).get("lang"),P=(aa??V("language",En.lang))==="fa"?"fa":"en";En.lang=P;En.dir=P==="fa"?"rtl":"ltr";var So;async function xo(){So=P==="en"?{}:await fetch(T(lt.catalogues[P])).then(t=>t.json()).catch(()=>({}))}var ia=new Intl.NumberFormat(P,{useGrouping:!1,maximumFractionDigits:1}),me=t=>P==="fa"?`⁦${t}⁩`:t,I=t=>t<0?me(`−${I(-t)}`):ia.format(Math.abs(t)),Co=t=>t>0?me(`+${I(t)}`):I(t),jt=(t,e)=>me(`${I(t)} / ${I(e)}`),Ce=t=>t.toLocaleString(P,{style:"percent"});function tt(t){if(P==="en"&&/^[ -~]*$/.test(t))return t;let e=P==="fa"?"⁧":"⁦";return`${/[\u2066-\u2068]/.test(t)?e:"⁨"}${t}⁩`}var ca=new Intl.ListFormat(P,{style:"narrow"}),la=new Intl.ListFormat(P);function Ut(t){let e=t.map(tt);return e.length<2?e.join(""):la.format([ca.format(e.slice(0,-1)),...e.slice(-1)])}function ua(t){return typeof t=="number"?I(t):Array.isArray(t)?Ut(t):tt(t??"")}var c=(t,e={})=>(So[t]??t).replace(/\{(\w+)\}/g,(n,o)=>ua(e[o]));function nt(t,e,n,o={}){return c(n===1?t:e,{count:n,...o})}function Mo(){W("language",P==="fa"?"en":"fa");let t=new URL(location.href);t.searchParams.delete("lang"),history.replaceState(history.state,"",t),location.reload()}var Ie,B,Po,ma,kt,To,Ao,Io,Rn,Te,pe,Oo,In,Pn,An,pa,Re={},Pe=[],fa=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Oe=Array.isArray;function $t(t,e){for(var n in e)t[n]=e[n];return t}function On(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function Bn(t,e,n){var o,s,r,a={};for(r in e)r=="key"?o=e[r]:r=="ref"?s=e[r]:a[r]=e[r];if(arguments.length>2&&(a.children=arguments.length>3?Ie.call(arguments,2):n),typeof t=="function"&&t.defaultProps!=null)for(r in t.defaultProps)a[r]===void 0&&(a[r]=t.defaultProps[r]);return Le(t,a,o,s,null)}function Le(t,e,n,o,s){var r={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++Po,__i:-1,__u:0};return s==null&&B.vnode!=null&&B.vnode(r),r}function fe(t){return t.children}function Ee(t,e){this.props=t,this.context=e}function Bt(t,e){if(e==null)return t.__?Bt(t.__,t.__i+1):null;for(var n;e<t.__k.length;e++)if((n=t.__k[e])!=null&&n.__e!=null)return n.__e;return typeof t.type=="function"?Bt(t):null}function da(t){if(t.__P&&t.__d){var e=t.__v,n=e.__e,o=[],s=[],r=$t({},e);r.__v=e.__v+1,B.vnode&&B.vnode(r),Nn(t.__P,r,e,t.__n,t.__P.namespaceURI,32&e.__u?[n]:null,o,n??Bt(e),!!(32&e.__u),s),r.__v=e.__v,r.__.__k[r.__i]=r,Ho(o,r,s),e.__e=e.__=null,r.__e!=n&&Bo(r)}}function Bo(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),Bo(t)}function Lo(t){(!t.__d&&(t.__d=!0)&&kt.push(t)&&!Ae.__r++||To!=B.debounceRendering)&&((To=B.debounceRendering)||Ao)(Ae)}function Ae(){try{for(var t,e=1;kt.length;)kt.length>e&&kt.sort(Io),t=kt.shift(),e=kt.length,da(t)}finally{kt.length=Ae.__r=0}}function No(t,e,n,o,s,r,a,l,m,u,p){var d,f,h,g,S,w,_=o&&o.__k||Pe,y=e.length;for(m=ha(n,e,_,m,y),d=0;d<y;d++)(h=n.__k[d])!=null&&(f=h.__i!=-1&&_[h.__i]||Re,h.__i=d,w=Nn(t,h,f,s,r,a,l,m,u,p),g=h.__e,h.ref&&f.ref!=h.ref&&(f.ref&&Fn(f.ref,null,h),p.push(h.ref,h.__c||g,h)),S==null&&g!=null&&(S=g),4&h.__u?(m=Fo(h,m,t),f.__e&&(f.__e=null)):typeof h.type=="function"&&w!==void 0?m=w:g&&(m=g.nextSibling),h.__u&=-7);return n.__e=S,m}function ha(t,e,n,o,s){var r,a,l,m,u,p=n.length,d=p,f=0;for(t.__k=new Array(s),r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=t.__k[r]=Le(null,a,null,null,null):Oe(a)?a=t.__k[r]=Le(fe,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=t.__k[r]=Le(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):t.__k[r]=a,m=r+f,a.__=t,a.__b=t.__b+1,l=null,(u=a.__i=$a(a,n,m,d))!=-1&&(d--,(l=n[u])&&(l.__u|=2)),l==null||l.__v==null?(u==-1&&(s>p?f--:s<p&&f++),typeof a.type!="function"&&(a.__u|=4)):u!=m&&(u==m-1?f--:u==m+1?f++:(u>m?f--:f++,a.__u|=4))):t.__k[r]=null;if(d)for(r=0;r<p;r++)(l=n[r])!=null&&(2&l.__u)==0&&(l.__e==o&&(o=Bt(l)),Wo(l,l));return o}function Fo(t,e,n){var o,s;if(typeof t.type=="function"){for(o=t.__k,s=0;o&&s<o.length;s++)o[s]&&(o[s].__=t,e=Fo(o[s],e,n));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=Bt(t)),e=n.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function $a(t,e,n,o){var s,r,a,l=t.key,m=t.type,u=e[n],p=u!=null&&(2&u.__u)==0;if(u===null&&l==null||p&&l==u.key&&m==u.type)return n;if(o>(p?1:0)){for(s=n-1,r=n+1;s>=0||r<e.length;)if((u=e[a=s>=0?s--:r++])!=null&&(2&u.__u)==0&&l==u.key&&m==u.type)return a}return-1}function Eo(t,e,n){e[0]=="-"?t.setProperty(e,n??""):t[e]=n==null?"":typeof n!="number"||fa.test(e)?n:n+"px"}function Me(t,e,n,o,s){var r,a;t:if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||Eo(t.style,e,"");if(n)for(e in n)o&&n[e]==o[e]||Eo(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")r=e!=(e=e.replace(Oo,"$1")),a=e.toLowerCase(),e=a in t||e=="onFocusOut"||e=="onFocusIn"?a.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+r]=n,n?o?n[pe]=o[pe]:(n[pe]=In,t.addEventListener(e,r?An:Pn,r)):t.removeEventListener(e,r?An:Pn,r);else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=n??"";break t}catch{}typeof n=="function"||(n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n))}}function Ro(t){return function(e){if(this.l){var n=this.l[e.type+t];if(e[Te]==null)e[Te]=In++;else if(e[Te]<n[pe])return;return n(B.event?B.event(e):e)}}}function Nn(t,e,n,o,s,r,a,l,m,u){var p,d,f,h,g,S,w,_,y,v,x,E,H,Y,D,at,A=e.type;if(e.constructor!==void 0)return null;128&n.__u&&(m=!!(32&n.__u),r=[l=e.__e=n.__e]),(p=B.__b)&&p(e);t:if(typeof A=="function"){d=a.length;try{if(y=e.props,v=A.prototype&&A.prototype.render,x=(p=A.contextType)&&o[p.__c],E=p?x?x.props.value:p.__:o,n.__c?_=(f=e.__c=n.__c).__=f.__E:(v?e.__c=f=new A(y,E):(e.__c=f=new Ee(y,E),f.constructor=A,f.render=ba),x&&x.sub(f),f.state||(f.state={}),f.__n=o,h=f.__d=!0,f.__h=[],f._sb=[]),v&&f.__s==null&&(f.__s=f.state),v&&A.getDerivedStateFromProps!=null&&(f.__s==f.state&&(f.__s=$t({},f.__s)),$t(f.__s,A.getDerivedStateFromProps(y,f.__s))),g=f.props,S=f.state,f.__v=e,h)v&&A.getDerivedStateFromProps==null&&f.componentWillMount!=null&&f.componentWillMount(),v&&f.componentDidMount!=null&&f.__h.push(f.componentDidMount);else{if(v&&A.getDerivedStateFromProps==null&&y!==g&&f.componentWillReceiveProps!=null&&f.componentWillReceiveProps(y,E),e.__v==n.__v||!f.__e&&f.shouldComponentUpdate!=null&&f.shouldComponentUpdate(y,f.__s,E)===!1){e.__v!=n.__v&&(f.props=y,f.state=f.__s,f.__d=!1),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(L){L&&(L.__=e)}),Pe.push.apply(f.__h,f._sb),f._sb=[],f.__h.length&&a.push(f),l=Bt(n);break t}f.componentWillUpdate!=null&&f.componentWillUpdate(y,f.__s,E),v&&f.componentDidUpdate!=null&&f.__h.push(function(){f.componentDidUpdate(g,S,w)})}if(f.context=E,f.props=y,f.__P=t,f.__e=!1,H=B.__r,Y=0,v)f.state=f.__s,f.__d=!1,H&&H(e),p=f.render(f.props,f.state,f.context),Pe.push.apply(f.__h,f._sb),f._sb=[];else do f.__d=!1,H&&H(e),p=f.render(f.props,f.state,f.context),f.state=f.__s;while(f.__d&&++Y<25);f.state=f.__s,f.getChildContext!=null&&(o=$t($t({},o),f.getChildContext())),v&&!h&&f.getSnapshotBeforeUpdate!=null&&(w=f.getSnapshotBeforeUpdate(g,S)),D=p!=null&&p.type===fe&&p.key==null?Do(p.props.children):p,l=No(t,Oe(D)?D:[D],e,n,o,s,r,a,l,m,u),f.base=e.__e,e.__u&=-161,f.__h.length&&a.push(f),_&&(f.__E=f.__=null)}catch(L){if(a.length=d,e.__v=null,m||r!=null){if(L.then){for(e.__u|=m?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),e.__e=l}else if(r!=null)for(at=r.length;at--;)On(r[at])}else e.__e=n.__e;e.__k==null&&(e.__k=n.__k||[]),L.then||qo(e),B.__e(L,e,n)}}else r==null&&e.__v==n.__v?(e.__k=n.__k,e.__e=n.__e):l=e.__e=ga(n.__e,e,n,o,s,r,a,m,u);return(p=B.diffed)&&p(e),128&e.__u?void 0:l}function qo(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(qo))}function Ho(t,e,n){for(var o=0;o<n.length;o++)Fn(n[o],n[++o],n[++o]);B.__c&&B.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){B.__e(r,s.__v)}})}function Do(t){return typeof t!="object"||t==null||t.__b>0?t:Oe(t)?t.map(Do):t.constructor!==void 0?null:$t({},t)}function ga(t,e,n,o,s,r,a,l,m){var u,p,d,f,h,g,S,w=n.props||Re,_=e.props,y=e.type;if(y=="svg"?s="http://www.w3.org/2000/svg":y=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(u=0;u<r.length;u++)if((h=r[u])&&"setAttribute"in h==!!y&&(y?h.localName==y:h.nodeType==3)){t=h,r[u]=null;break}}if(t==null){if(y==null)return document.createTextNode(_);t=document.createElementNS(s,y,_.is&&_),l&&(B.__m&&B.__m(e,r),l=!1),r=null}if(y==null)w===_||l&&t.data==_||(t.data=_);else{if(r=y=="textarea"&&_.defaultValue!=null?null:r&&Ie.call(t.childNodes),!l&&r!=null)for(w={},u=0;u<t.attributes.length;u++)w[(h=t.attributes[u]).name]=h.value;for(u in w)h=w[u],u=="dangerouslySetInnerHTML"?d=h:u=="children"||u in _||u=="value"&&"defaultValue"in _||u=="checked"&&"defaultChecked"in _||Me(t,u,null,h,s);for(u in _)h=_[u],u=="children"?f=h:u=="dangerouslySetInnerHTML"?p=h:u=="value"?g=h:u=="checked"?S=h:l&&typeof h!="function"||w[u]===h||Me(t,u,h,w[u],s);if(p)l||d&&(p.__html==d.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),e.__k=[];else if(d&&(t.innerHTML=""),No(e.type=="template"?t.content:t,Oe(f)?f:[f],e,n,o,y=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,a,r?r[0]:n.__k&&Bt(n,0),l,m),r!=null)for(u=r.length;u--;)On(r[u]);l&&y!="textarea"||(u="value",y=="progress"&&g==null?t.removeAttribute("value"):g!=null&&(g!==t[u]||y=="progress"&&!g||y=="option"&&g!=w[u])&&Me(t,u,g,w[u],s),u="checked",S!=null&&S!=t[u]&&Me(t,u,S,w[u],s))}return t}function Fn(t,e,n){try{if(typeof t=="function"){var o=typeof t.__u=="function";o&&t.__u(),o&&e==null||(t.__u=t(e))}else t.current=e}catch(s){B.__e(s,n)}}function Wo(t,e,n){var o,s;if(B.unmount&&B.unmount(t),(o=t.ref)&&(o.current&&o.current!=t.__e||Fn(o,null,e)),(o=t.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(r){B.__e(r,e)}o.base=o.__P=o.__n=null}if(o=t.__k)for(s=0;s<o.length;s++)o[s]&&Wo(o[s],e,n||typeof t.type!="function");n||On(t.__e),t.__c=t.__=t.__e=void 0}function ba(t,e,n){return this.constructor(t,n)}function de(t,e,n){var o,s,r,a;e==document&&(e=document.documentElement),B.__&&B.__(t,e),s=(o=typeof n=="function")?null:n&&n.__k||e.__k,r=[],a=[],Nn(e,t=(!o&&n||e).__k=Bn(fe,null,[t]),s||Re,Re,e.namespaceURI,!o&&n?[n]:s?null:e.firstChild?Ie.call(e.childNodes):null,r,!o&&n?n:s?s.__e:e.firstChild,o,a),Ho(r,t,a),t.props.children=null}Ie=Pe.slice,B={__e:function(t,e,n,o){for(var s,r,a;e=e.__;)if((s=e.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(t)),a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(t,o||{}),a=s.__d),a)return s.__E=s}catch(l){t=l}throw t}},Po=0,ma=function(t){return t!=null&&t.constructor===void 0},Ee.prototype.setState=function(t,e){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=$t({},this.state),typeof t=="function"&&(t=t($t({},n),this.props)),t&&$t(n,t),t!=null&&this.__v&&(e&&this._sb.push(e),Lo(this))},Ee.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),Lo(this))},Ee.prototype.render=fe,kt=[],Ao=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Io=function(t,e){return t.__v.__b-e.__v.__b},Ae.__r=0,Rn=Math.random().toString(8),Te="__d"+Rn,pe="__a"+Rn,Oo=/(PointerCapture)$|Capture$/i,In=0,Pn=Ro(!1),An=Ro(!0),pa=0;var St,F,qn,jo,Ne=0,Qo=[],U=B,Uo=U.__b,zo=U.__r,Vo=U.diffed,Go=U.__c,Ko=U.unmount,Yo=U.__;function zt(t,e){U.__h&&U.__h(F,t,Ne||e),Ne=0;var n=F.__H||(F.__H={__:[],__h:[]});return t>=n.__.length&&n.__.push({}),n.__[t]}function $(t){return Ne=1,Xo(Zo,t)}function Xo(t,e,n){var o=zt(St++,2);if(o.t=t,!o.__c&&(o.__=[n?n(e):Zo(void 0,e),function(l){var m=o.__N?o.__N[0]:o.__[0],u=o.t(m,l);m!==u&&(o.__N=[u,o.__[1]],o.__c.setState({}))}],o.__c=F,!F.__f)){var s=function(l,m,u){if(!o.__c.__H)return!0;var p=!1,d=o.__c.props!==l;if(o.__c.__H.__.some(function(h){if(h.__N){p=!0;var g=h.__[0];h.__=h.__N,h.__N=void 0,g!==h.__[0]&&(d=!0)}}),r){var f=r.call(this,l,m,u);return p?f||d:f}return!p||d};F.__f=!0;var r=F.shouldComponentUpdate,a=F.componentWillUpdate;F.componentWillUpdate=function(l,m,u){if(this.__e){var p=r;r=void 0,s(l,m,u),r=p}a&&a.call(this,l,m,u)},F.shouldComponentUpdate=s}return o.__N||o.__}function k(t,e){var n=zt(St++,3);!U.__s&&Dn(n.__H,e)&&(n.__=t,n.u=e,F.__H.__h.push(n))}function q(t,e){var n=zt(St++,4);!U.__s&&Dn(n.__H,e)&&(n.__=t,n.u=e,F.__h.push(n))}function C(t){return Ne=5,R(function(){return{current:t}},[])}function R(t,e){var n=zt(St++,7);return Dn(n.__H,e)&&(n.__=t(),n.__H=e,n.__h=t),n.__}function he(t){var e=zt(St++,10),n=$();return e.__=t,F.componentDidCatch||(F.componentDidCatch=function(o,s){e.__&&e.__(o,s),n[1](o)}),[n[0],function(){n[1](void 0)}]}function ut(){var t=zt(St++,11);if(!t.__){for(var e=F.__v;e!==null&&!e.__m&&e.__!==null;)e=e.__;var n=e.__m||(e.__m=[0,0]);t.__="P"+n[0]+"-"+n[1]++}return t.__}function va(){for(var t;t=Qo.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Be),e.__h.some(Hn),e.__h=[]}catch(n){e.__h=[],U.__e(n,t.__v)}}}U.__b=function(t){F=null,Uo&&Uo(t)},U.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),Yo&&Yo(t,e)},U.__r=function(t){zo&&zo(t),St=0;var e=(F=t.__c).__H;e&&(qn===F?(e.__h=[],F.__h=[],e.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(e.__h.some(Be),e.__h.some(Hn),e.__h=[],St=0)),qn=F},U.diffed=function(t){Vo&&Vo(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(Qo.push(e)!==1&&jo===U.requestAnimationFrame||((jo=U.requestAnimationFrame)||_a)(va)),e.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),qn=F=null},U.__c=function(t,e){e.some(function(n){try{n.__h.some(Be),n.__h=n.__h.filter(function(o){return!o.__||Hn(o)})}catch(o){e.some(function(s){s.__h&&(s.__h=[])}),e=[],U.__e(o,n.__v)}}),Go&&Go(t,e)},U.unmount=function(t){Ko&&Ko(t);var e,n=t.__c;n&&n.__H&&(n.__H.__.some(function(o){try{Be(o)}catch(s){e=s}}),n.__H=void 0,e&&U.__e(e,n.__v))};var Jo=typeof requestAnimationFrame=="function";function _a(t){var e,n=function(){clearTimeout(o),Jo&&cancelAnimationFrame(e),setTimeout(t)},o=setTimeout(n,35);Jo&&(e=requestAnimationFrame(n))}function Be(t){var e=F,n=t.__c;typeof n=="function"&&(t.__c=void 0,n()),F=e}function Hn(t){var e=F;t.__c=t.__(),F=e}function Dn(t,e){return!t||t.length!==e.length||e.some(function(n,o){return n!==t[o]})}function Zo(t,e){return typeof e=="function"?e(t):e}var es=function(t,e,n,o){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],l=e[r]?(e[0]|=a?1:2,n[e[r++]]):e[++r];a===3?o[0]=l:a===4?o[1]=Object.assign(o[1]||{},l):a===5?(o[1]=o[1]||{})[e[++r]]=l:a===6?o[1][e[++r]]+=l+"":a?(s=t.apply(l,es(t,l,n,["",null])),o.push(s),l[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):o.push(l)}return o},ts=new Map;function ns(t){var e=ts.get(this);return e||(e=new Map,ts.set(this,e)),(e=es(this,e.get(t)||(e.set(t,e=(function(n){for(var o,s,r=1,a="",l="",m=[0],u=function(f){r===1&&(f||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?m.push(0,f,a):r===3&&(f||a)?(m.push(3,f,a),r=2):r===2&&a==="..."&&f?m.push(4,f,0):r===2&&a&&!f?m.push(5,0,!0,a):r>=5&&((a||!f&&r===5)&&(m.push(r,0,a,s),r=6),f&&(m.push(r,f,0,s),r=6)),a=""},p=0;p<n.length;p++){p&&(r===1&&u(),u(p));for(var d=0;d<n[p].length;d++)o=n[p][d],r===1?o==="<"?(u(),m=[m],r=3):a+=o:r===4?a==="--"&&o===">"?(r=1,a=""):a=o+a[0]:l?o===l?l="":a+=o:o==='"'||o==="'"?l=o:o===">"?(u(),r=1):r&&(o==="="?(r=5,s=a,a=""):o==="/"&&(r<5||n[p][d+1]===">")?(u(),r===3&&(m=m[0]),r=m,(m=m[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),r=2):a+=o),r===3&&a==="!--"&&(r=4,m=m[0])}return u(),m})(t)),e),arguments,[])).length>1?e:e[0]}var i=ns.bind(Bn);function et(t,e,n){q(()=>{let o=n;return t.addEventListener(e,o),()=>t.removeEventListener(e,o)},[])}var J=(...t)=>t.filter(Boolean).join(" "),Wn=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Vt=new Map(history.state?.drafts);Vt.size&&history.replaceState({...history.state,drafts:void 0},"");var os=()=>history.replaceState({...history.state,drafts:[...Vt]},"");function ya(t){try{return JSON.parse(sessionStorage.getItem(`meez:draft:${t}`)??"null")}catch{return null}}function $e(t,e){let[,n]=$({});Vt.has(t)||Vt.set(t,ya(t));function o(s){Vt.set(t,s),n({});try{sessionStorage.setItem(`meez:draft:${t}`,JSON.stringify(s))}catch{}}return[Vt.get(t)??e,o]}var wa=6,Gt=t=>`var(--seat-${t%wa})`,ot=({seat:t,name:e})=>i`
  <span class="avatar" aria-hidden="true" style=${{background:Gt(t)}}>
    ${(e.match(/[\p{L}\p{N}]/u)?.[0]??[...e][0]??"").toUpperCase()}
  </span>`;var ss=t=>1e3*(t.pause_after??0),Nt=t=>Math.max(0,...t.map(ss));var ka=90,Sa=(t,e)=>[{translate:t,scale:.7,opacity:1},{scale:1.3,offset:1/2},{opacity:1,offset:2/3},{translate:e,scale:.6,opacity:.4}],rs=t=>`${t.x+t.width/2}px ${t.y+t.height/2}px`;function xa(t,e,n,o){if(!e||!n||document.hidden||Wn())return;let{size:s,duration:r,delay:a=0,easing:l="ease",path:m=Sa}=o,u=m(rs(e),rs(n));for(let[p,d]of t.entries()){let f=document.createElement("div");f.className=`flying ${o.class??""}`,f.setAttribute("aria-hidden","true"),f.style.setProperty("--size",`${s}px`),de(d,f),document.body.append(f);let h=f.animate(u,{duration:r,delay:a+p*ka,easing:l});h.onfinish=()=>f.remove()}}function as(){for(let t of document.querySelectorAll(".flying"))t.remove()}var jn,Fe=null,Ca=()=>[...document.querySelectorAll("dialog[open] > .sheet-head")].at(-1)??document.querySelector(".frame")??document.body;function G(t){if(jn?.remove(),Fe&&!document.querySelector("dialog[open]"))return Fe(t);let e=document.createElement("p");e.className="toast",e.setAttribute("role","alert"),e.textContent=t,Ca().prepend(e),setTimeout(()=>e.remove(),4500+t.length*30),jn=e}var is=()=>jn?.remove();function cs(t){return Fe=t,()=>{Fe=null}}var Ma=250,Ta=1e3,ge=lt.build,ls=!1,us=-1/0,Un=0,be=null;for(let t of["pointerdown","pointerup","keydown"])addEventListener(t,({timeStamp:e})=>us=e,{capture:!0});addEventListener("input",({target:t})=>{t instanceof HTMLInputElement&&t.type==="text"&&(be=t)});addEventListener("change",()=>{be?.inputMode==="numeric"&&(be=null)});function zn(t){ge=t.headers.get("meez-build")??ge,ls||qe(),ls=!0}var ms=()=>fetch(T("healthz"),{method:"HEAD"}).then(zn,()=>{});function qe(){return[lt.build,history.state?.renewedFor].includes(ge)?!1:(history.replaceState({...history.state,renewedFor:ge},""),os(),location.reload(),!0)}function ps(t){return Un++,t.finally(()=>Un--)}var La=()=>Un>0||performance.now()-us<Ta||!!(be?.isConnected&&be.value)||!!document.querySelector("dialog[open], [aria-busy=true]");function fs(t){k(()=>{if(!t)return;let e=setInterval(()=>{ge!==lt.build&&!La()&&qe()},Ma);return()=>clearInterval(e)},[t])}var Ea=15e3,z=class extends Error{constructor(e,n){super(e),this.status=n}get passing(){return this.status===0||this.status>=500}},Kt=()=>c("The server did not answer. Check your connection and try again.");function Ra({body:t,token:e,others:n}){let o=new Headers({"Accept-Language":P});if(e&&o.set("Authorization",`Bearer ${e}`),n?.length&&o.set("Meez-Tokens",n.join(",")),t){let s=t instanceof Blob?"application/octet-stream":"application/json";o.set("Content-Type",s)}return o}async function Pa(t,e){let n=t.body.getReader(),o=new TextDecoder,[s,r]=["",void 0];for(let a=!1;!a;){let l=await n.read();a=l.done;let m=(s+(a?`
`:o.decode(l.value,{stream:!0}))).split(`
`);s=m.pop()??"";for(let u of m.filter(Boolean)){let p=JSON.parse(u);if(p.error)throw new z(p.message,503);r=p,e(p)}}return r}async function O(t,e={}){let{body:n,onLine:o,patience:s=Ea,stopper:r=new AbortController}=e,a=setTimeout(()=>r.abort(),s);try{let l=await fetch(T(`api/${t}`),{method:n?"POST":"GET",headers:Ra(e),body:n instanceof Blob?n:JSON.stringify(n),signal:r.signal});if(zn(l),l.ok)return await(o?Pa(l,o):l.json());let m=await l.json().catch(()=>({}));throw new z(m.message??Kt(),l.status)}catch(l){throw l instanceof z?l:new z(Kt(),0)}finally{clearTimeout(a)}}function Vn(t){return t instanceof z?t.message:(console.error(t),c("Something did not load. Check your connection and try again."))}var Q=t=>t.then(()=>!0,e=>(G(Vn(e)),!1));function N(t,e){let[n,o]=$(0),s=[...e,n],[r,a]=$({asked:[],outcome:{}});return k(()=>{let m=!0;return t()?.then(u=>m&&a({asked:s,outcome:{value:u}}),u=>m&&a({asked:s,outcome:{error:Vn(u)}})),()=>{m=!1}},s),{...s.every((m,u)=>m===r.asked[u])&&r.outcome,retry:()=>o(n+1)}}function mt(t){let[e,n]=$(!1),[o,s]=$("");async function r(a){a instanceof Event&&a.preventDefault(),!e&&(n(!0),s(""),await t(a).catch(l=>s(Vn(l))),n(!1))}return{submit:r,busy:e,error:o}}var gt=()=>Array.from(crypto.getRandomValues(new Uint32Array(5)),t=>t.toString(16).padStart(8,"0")).join("");var Aa=4,Ia={sectionPicture:()=>null,cardPicture:()=>null,phrases:()=>({})},Yt=lt.games[P].filter(({parts:t})=>t.includes("board")),bt=t=>Yt.find(({name:e})=>e===t),xt=t=>dt(`boards/${t}/cover.svg`),He=({players:t})=>Math.max(t[0],Math.min(Aa,Math.max(...t))),Gn=()=>c("This game has no board, so only programs can play it.");function ds(t){return console.error(t),new z(c("The board could not be drawn. The game is safe."),500)}function Oa(t){if(!t.Board||!t.status)throw ds("A board must export Board and status.");return{...Ia,...t}}var Kn=t=>import(dt(`boards/${t}/index.js`)).then(Oa,e=>{throw e instanceof SyntaxError?ds(e):e});function Ba(t){let e=dt(`boards/${t}/board.css`);return[...document.styleSheets].some(n=>n.href===e)?null:new Promise((n,o)=>{let s=document.createElement("link");document.head.append(Object.assign(s,{rel:"stylesheet",href:e,onload:n,onerror:o}))})}async function Na(t){if(qe()&&await new Promise(()=>{}),!bt(t))throw new z(Gn(),404);let[e]=await Promise.all([Kn(t),Ba(t)]);return e}var Ct=t=>N(()=>t?Na(t):null,[t]);function ve({bots:t,stand_in:e}){let n={easy:c("Easy"),normal:c("Normal"),hard:c("Hard")},o=new Map(Object.entries({...n,random:c("Random")})),s=c;return t.filter(a=>Object.hasOwn(n,e)?Object.hasOwn(n,a):a===e||a!=="random").map(a=>({value:a,label:o.get(a)??s(a)}))}function De(t){let e=V("level","");return ve(t).some(({value:n})=>n===e)?e:t.stand_in}var Fa=/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,Yn=t=>t.normalize("NFKC").replace(Fa,"").replace(/[۰-۹٠-٩]/g,e=>String(e.charCodeAt(0)%16));function Jn(t){let e=Yn(t).replace("−","-").trim();return/^[+-]?\d+(\.0*)?$/.test(e)?Number(e):Number.NaN}var qa={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",close:"M6 6l12 12M18 6L6 18",check:"M5 12.5l4.5 4.5L19 7.5",plus:"M12 5v14M5 12h14",minus:"M5 12h14",menu:"M4 7h16M4 12h16M4 17h16",play:"M8 5l11 7-11 7z",pause:"M8.5 5v14M15.5 5v14",undo:"M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",again:"M19.5 12a7.5 7.5 0 11-2.4-5.5M18 3v4.5h-4.5",chat:"M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z",send:"M4 5l17 7-17 7 3-7zM7 12h6",log:"M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",book:"M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",hint:"M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",info:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7h.01",warning:"M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",clock:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",person:"M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0",people:"M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19.5c1-6 12-6 13 0M16 5.3a3.5 3.5 0 010 6.4M18 15c2 .7 3.2 2.2 3.5 4.5",bot:"M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4h2M9 13v1.5M15 13v1.5",crown:"M5 18.5L3.5 7.5l5 4L12 5l3.5 6.5 5-4-1.5 11z",eye:"M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",lock:"M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",link:"M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",share:"M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",copy:"M9 9h11v11H9zM5.5 15H4V4h11v1.5",download:"M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",upload:"M12 16V4.5M7.5 8.5L12 4l4.5 4.5M5 20h14",phone:"M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2",tv:"M3 5h18v12H3zM8 20.5h8",sound:"M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.2 6.3a8 8 0 010 11.4",sliders:"M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",chart:"M4 4v16h16M8 15l4-5 3 3 5-7",home:"M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",learn:"M2.5 9L12 4.5 21.5 9 12 13.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5",leave:"M10 4H5v16h5M10 12h10M16 8l4 4-4 4",pencil:"M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",moon:"M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",sun:"M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",globe:"M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"},Ha=new Set(["back","next","undo","send","leave","log"]),b=({name:t})=>i`
  <svg class=${Ha.has(t)?"icon pointing":"icon"} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${qa[t]} />
  </svg>`,M=({icon:t,label:e,...n})=>i`
  <button type="button" class="icon-button" aria-label=${e} title=${e} ...${n}>
    <${b} name=${t} />
  </button>`;var Mt=({label:t,value:e,onInput:n,...o})=>i`
  <label class="field">
    <span>${t}</span>
    <input type="text" dir=${e?"auto":void 0} value=${e} ...${o}
      onInput=${s=>n(s.currentTarget.value)} />
  </label>`;function hs(t){let[,e]=$({});return async n=>{await t(n),e({})}}function vt({label:t,value:e,choices:n,onChange:o}){let s=hs(o),r=ut();return i`
    <fieldset class="field">
      <legend>${t}</legend>
      <div class=${n.some(a=>a.note)?"radio-list":"segments"}>
        ${n.map(a=>i`
            <label>
              <input type="radio" name=${r} checked=${a.value===e}
                onChange=${()=>s(a.value)} />
              <b>${a.label}</b>
              ${a.note&&i`<small>${a.note}</small>`}
            </label>`)}
      </div>
    </fieldset>`}function pt({label:t,value:e,choices:n,bare:o,onChange:s}){let r=hs(s),a=ut();return i`
    <div class=${o?"bare-setting":"setting"}>
      <label for=${a} class=${o?"sr-only":"grow"}>${t}</label>
      <select id=${a} value=${String(e)}
        onChange=${l=>r(n[l.currentTarget.selectedIndex].value)}>
        ${n.map(l=>i`<option value=${String(l.value)}>${l.label}</option>`)}
      </select>
    </div>`}var ft=({label:t,value:e,onChange:n})=>i`
  <button type="button" role="switch" class="setting switch" aria-checked=${e}
    onClick=${()=>n(!e)}>
    <span class="grow">${t}</span><i />
  </button>`;function We({label:t,value:e,least:n,most:o,onChange:s}){let r=ut(),[a,l]=$(null),m=a===null?e:Jn(a);async function u(p){Number.isInteger(p)&&p>=n&&p<=o?(l(I(p)),await s(p),l(d=>d===I(p)?null:d)):(G(c("Choose a whole number from {least} to {most}.",{least:n,most:o})),l(null))}return i`
    <div class="setting">
      <label class="grow" for=${r}>${t}</label>
      <div class="stepper">
        <${M} icon="minus" label=${c("Less: {setting}",{setting:t})}
          aria-disabled=${m<=n} onClick=${()=>u(m-1)} />
        <input id=${r} type="text" inputmode="numeric" autocomplete="off"
          value=${a??I(e)}
          onInput=${p=>l(p.currentTarget.value)}
          onChange=${p=>u(Jn(p.currentTarget.value))} />
        <${M} icon="plus" label=${c("More: {setting}",{setting:t})}
          aria-disabled=${m>=o} onClick=${()=>u(m+1)} />
      </div>
    </div>`}function je({label:t,accept:e,kind:n="",onFile:o}){function s({currentTarget:r}){r.files?.[0]&&o(r.files[0]),r.value=""}return i`
    <label class="button file-button ${n}">
      <${b} name="upload" />${t}
      <input type="file" accept=${e} onChange=${s} />
    </label>`}var X=({text:t})=>t?i`<p class="notice bad" role="alert"><${b} name="warning" />${t}</p>`:null;function $s(){let[t,e]=$(""),{submit:n,busy:o,error:s}=mt(async()=>{let r=Yn(t).replace(/[^\p{L}\p{N}]/gu,"");if(!r)throw new z(c("Type the code that the host reads out."),422);let{id:a}=await O(`codes/${encodeURIComponent(r)}`);await ue(T(`t/${a}`))});return i`
    <form class="panel stack" onSubmit=${n}>
      <h2>${c("Have a code?")}</h2>
      <div class="row code-entry">
        <${Mt} label=${c("Table code")} value=${t} onInput=${e} dir="ltr"
          inputmode="numeric" autocomplete="off" maxlength="20" />
        <button class="button" aria-busy=${o}>${c("Join")}</button>
      </div>
      <${X} text=${s} />
    </form>`}var Da=30,Z=t=>V(`keys:${t}`,{host:null,seats:[]});function j(t,e){W(`keys:${t}`,{...Z(t),...e}),dispatchEvent(new Event("storage"))}function _t(t){let[,e]=$({});return et(window,"storage",()=>e({})),Z(t)}var gs=(t,e)=>[...new Set([...Z(t).seats,e])];async function Qn(t,{route:e,body:n,token:o}){let s=Z(t).claim?.body.key??gt(),r={route:e,body:{...n,key:s},token:o};j(t,{claim:r});try{let a=await O(`tables/${t}/${e}`,r);j(t,{seats:gs(t,a.token),claim:null}),Z(t).request?.outcome&&j(t,{request:null})}catch(a){throw a instanceof z&&!a.passing&&j(t,{claim:null}),a}}function Ue(t,e,n=null){let{host:o,seats:s}=Z(t);return Qn(t,{route:"seats",body:{name:e,seat:n,choose:!0},token:o??s[0]})}async function Xn(t,e){let{host:n,seats:o,request:s}=Z(t),r={name:e,key:s?.name===e&&!s.outcome?s.key:gt()};j(t,{request:r});try{let a=await O(`tables/${t}/seats/requests`,{body:r,token:o[0]??n});j(t,{request:{...r,number:a.request,token:a.token}})}catch(a){throw a instanceof z&&!a.passing&&j(t,{request:null}),a}}var Zn=(t,e)=>O(`tables/${t}/token`,{token:e});async function bs(t){let e=Z(t).request;if(!e?.token)return;let{seat:n,request:o}=await Zn(t,e.token);o==="open"||Z(t).request?.key!==e.key||(n!==null?j(t,{seats:gs(t,e.token),request:null}):o==="withdrawn"?j(t,{request:null}):j(t,{request:{...e,outcome:o??"ended"}}))}var vs=(t,e)=>Qn(t,{route:"seats/transfer",body:{},token:e});function _s(t){let{claim:e}=Z(t);return e?Qn(t,e):null}var ze=()=>V("tables",[]),ys=t=>ze().filter(e=>e.id!==t),ws=t=>W("tables",ys(t));function ks({id:t,game:e,names:n,status:o}){let s={id:t,game:e,names:n.filter(Boolean),status:o,at:Date.now()};W("tables",[s,...ys(t)].slice(0,Da))}var Ss=2;function Wa({visit:t,games:e,forget:n}){let o=N(()=>O(`tables/${t.id}`).catch(p=>p.status===404&&n()),[]).value,{game:s,names:r,status:a}=o||t,l=e.find(({name:p})=>p===s)?.title??s,m={waiting:c("In the lobby"),playing:c("In play"),over:c("Finished")}[a],u=new Date(t.at).toLocaleDateString(P,{day:"numeric",month:"long"});return i`
    <li class="visit">
      <a href=${T(`t/${t.id}`)}>
        <img src=${xt(s)} alt="" />
        <span class="grow">
          <b>${l}</b>
          <small>${Ut(r.filter(Boolean))}</small>
          <small><span class="chip ${a==="over"?"":"good"}">${m}</span> ${u}</small>
        </span>
      </a>
      <${M} icon="close" label=${c("Remove from this list")} onClick=${n} />
    </li>`}function xs({games:t}){let[e,n]=$(ze),[o,s]=$(!1);if(!e.length)return null;function r(a){ws(a),n(ze())}return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Your tables")}</h2>
        ${e.length>Ss&&i`<button type="button" class="button quiet" aria-expanded=${o} onClick=${()=>s(!o)}>
            ${o?c("Show fewer"):c("Show all {count}",{count:e.length})}
          </button>`}
      </div>
      <ul class="pair visits">
        ${(o?e:e.slice(0,Ss)).map(a=>i`<${Wa} key=${a.id} visit=${a} games=${t} forget=${()=>r(a.id)} />`)}
      </ul>
    </section>`}var Jt=(t,e)=>t.presets.find(({name:n})=>n===e),to=(t,e)=>t.ways.find(({full:n,quick:o})=>e&&[n,o].includes(e));function Cs(t,e){let n=to(t,e);if(!n||!e)return null;let{title:o}=Jt(t,n.full);return{title:o,quick:e===n.quick,blurb:Jt(t,e).blurb}}function ja(t,e,n){let{full:o,quick:s}=to(t,e)??t.ways[0],r=t.ways.map(m=>{let u=e===s&&m.quick||m.full;return{value:u,label:Jt(t,m.full).title,note:Jt(t,u).blurb}});function a(m,u){let p=Jt(t,m).lengths[n];return{value:m,length:p,label:p?c("{title}: {length}",{title:u,length:p}):u}}let l=s?[a(o,c("Full")),a(s,c("Quick"))]:[];return{ways:r.length>1||!s?r:[],lengths:l}}function Qt({game:t,value:e,players:n,changed:o,compact:s,onChange:r}){let[a,l]=$("");async function m(v){l(v),await r(v),l(x=>x===v?"":x)}let u=a||e,p=u&&to(t,u)?u:t.suggested_preset,{ways:d,lengths:f}=ja(t,p,n),h=s?pt:vt,g={value:o?null:u,onChange:m},S=d.length>0&&!s,[w,_]=f,y=w?.length&&w.length===_.length;return i`
    ${d.length>0&&i`<${h} label=${c("Way to play")} choices=${d} ...${g} />`}
    ${f.length>0&&i`<${h} label=${c("Length")} choices=${f} ...${g} />`}
    ${y&&i`<p class="muted preset-line">${c("With {players} players, this way to play cannot be any shorter.",{players:n})}</p>`}
    ${!S&&!o&&i`<p class="muted preset-line">${Jt(t,p).blurb}</p>`}`}function K({title:t,onClose:e,wide:n,tall:o,children:s}){let r=C(null),a=ut();q(()=>{let u=r.current;return u?.showModal(),()=>u?.close()},[]);let l=u=>u.target===r.current&&e(),m=u=>{u.target===r.current&&(u.preventDefault(),e())};return i`
    <dialog ref=${r} class=${J("sheet",n&&"wide",o&&"tall")} aria-labelledby=${a}
      onCancel=${m} onClick=${l}>
      <div class="sheet-head">
        <h2 id=${a}>${t}</h2>
        <${M} icon="close" label=${c("Close")} onClick=${e} />
      </div>
      <div class="sheet-body" tabindex="0">${s}</div>
    </dialog>`}async function Ua({game:t,rules:e,name:n,level:o,isBot:s}){let r=s.every(Boolean),a=r?s.map(()=>o):[],l={game:t,rules:e,players:s.length+1,bots:a,host_starts:!0,rotate_first:!0},{id:m,host_token:u}=await O("tables",{body:l});j(m,{host:u}),await Ue(m,n);let p=d=>O(`tables/${m}/actions`,{body:d,token:u});for(let[d,f]of s.entries())f&&!r&&await p({type:"add_bot",bot:o,seat:d+1});return r&&await p({type:"start"}),m}var za=({isBot:t,onToggle:e})=>i`
  <fieldset class="field">
    <legend>${c("Who sits where (tap to change)")}</legend>
    <div class="seat-plan">
      <span class="own"><${b} name="crown" />${c("You")}</span>
      ${t.map((n,o)=>{let s=n?c("Bot"):c("Friend");return i`
          <button type="button" class=${n?"bot":""} onClick=${()=>e(o)}
            aria-label=${c("Seat {seat}: {sitter}",{seat:o+2,sitter:s})}>
            <${b} name=${n?"bot":"person"} />${s}
          </button>`})}
    </div>
  </fieldset>`;function Ve({game:t,alone:e,onClose:n}){let o=Math.max(...t.players),[s,r]=$(V("name","")),[a,l]=$(e?He(t):o),[m,u]=$(Array.from({length:o-1},()=>e)),[p,d]=$(De(t)),[f,h]=$(t.suggested_preset),g=m.slice(0,a-1),S=g.every(Boolean),{submit:w,busy:_,error:y}=mt(async()=>{let E={game:t.name,rules:f,name:s||c("Traveller"),level:p,isBot:g},H=await Ua(E);W("name",s),W("level",p),await ue(T(`t/${H}`))}),v=E=>u(m.map((H,Y)=>Y===E?!H:H)),x=ve(t);return i`
    <${K} title=${t.title} onClose=${n}>
      <form class="stack" onSubmit=${w}>
        <${Mt} label=${c("Your name")} value=${s} onInput=${r}
          placeholder=${c("Traveller")} autocomplete="nickname" />
        <${vt} label=${c("Players")} value=${a} onChange=${l}
          choices=${t.players.map(E=>({value:E,label:I(E)}))} />
        ${!e&&i`<${za} isBot=${g} onToggle=${v} />`}
        ${g.some(Boolean)&&i`<${vt} label=${c("Bots' level")} value=${p} choices=${x} onChange=${d} />`}
        <${Qt} game=${t} value=${f} players=${a} onChange=${h} />
        <div class="sheet-foot stack">
          <${X} text=${y} />
          <button class="button primary large" aria-busy=${_}>
            <${b} name=${S?"play":"link"} />
            ${S?c("Start the game"):c("Get the invite link")}
          </button>
        </div>
      </form>
    <//>`}var Xt=({game:t,table:e})=>t.parts.includes("lesson")&&i`<a class="button quiet" href=${T(`learn/${t.name}${e?`?table=${e}`:""}`)}>
    <${b} name="learn" />${c("Learn to play")}
  </a>`,Ms=({game:t,place:e})=>e&&i`<a class="button quiet section-lesson"
    href=${T(`learn/${t}?chapter=${encodeURIComponent(e.chapter)}&step=${e.step}`)}>
    <${b} name="learn" />${c("Learn this step by step")}
  </a>`;function Ft(t){k(()=>{document.title=[t,c("Meez")].filter(Boolean).join(" · ")},[t])}function eo(){let[,t]=$({}),e=document.documentElement.dataset;return[e.theme==="dark",n=>{e.theme=n?"dark":"light",W("theme",e.theme),t({})}]}var no=({kind:t})=>i`
  <button type="button" class=${t} lang=${P==="fa"?"en":"fa"} onClick=${Mo}>
    <${b} name="globe" />${P==="fa"?"English":"فارسی"}
  </button>`;function yt({title:t,kind:e="",children:n}){let[o,s]=eo();return Ft(t),i`
    <header class="site-bar">
      <div class="row">
        <a class="brand" href=${T("")}>
          <img src=${dt("img/logo.svg")} width="34" height="34" alt="" />${c("Meez")}
        </a>
        <${no} kind="button quiet" />
        <${M} icon=${o?"sun":"moon"} label=${c("Dark theme")} aria-pressed=${o}
          onClick=${()=>s(!o)} />
      </div>
    </header>
    <main class="site ${e}">${n}</main>`}var oo=({message:t,retry:e})=>i`
  <${yt} kind="narrow">
    <div class="panel stack">
      <h1>${c("This page cannot be shown")}</h1>
      <${X} text=${t} />
      ${e&&i`<button type="button" class="button" onClick=${()=>location.reload()}>${c("Try again")}</button>`}
      <a class="button primary" href=${T("")}>${c("Go to the home page")}</a>
    </div>
  <//>`,it=({error:t,text:e=c("Setting the table…")})=>t?i`<${oo} message=${t} retry />`:i`
      <main class="splash">
        <img src=${dt("img/logo.svg")} width="72" height="72" alt="" />
        <h1 aria-live="polite">${e}</h1>
      </main>`,st=({error:t,retry:e,text:n=c("Loading…")})=>t?i`
      <div class="stack">
        <${X} text=${t} />
        <button type="button" class="button" onClick=${e}>${c("Try again")}</button>
      </div>`:i`<p class="row muted" role="status"><span class="spinner" />${n}</p>`;function Va({game:t}){let[e,n]=$(""),s=N(()=>import(dt(`boards/${t.name}/cover.js`)).then(u=>u.blurb()),[]).value,r=ut(),[a,l]=[t.players[0],Math.max(...t.players)],m=a===l?nt("{count} player","{count} players",l):c("{least} to {most} players",{least:a,most:l});return i`
    <section class="game-card" aria-labelledby=${r} data-game=${t.name}>
      <div class="game-cover">
        <img src=${xt(t.name)} alt="" />
        <span class="chip"><${b} name="people" />${m}</span>
      </div>
      <div class="game-text">
        <h2 id=${r}>${t.title}</h2>
        <p class="game-blurb">${s}</p>
        <div class="game-actions">
          <button type="button" class="button primary large" onClick=${()=>n("friends")}>
            ${c("Play with friends")}
          </button>
          <button type="button" class="button large" onClick=${()=>n("bots")}>
            ${c("Play with bots")}
          </button>
          <${Xt} game=${t} />
          ${t.parts.includes("rulebook")&&i`<a class="button quiet" href=${T(`rules/${t.name}`)}>
              <${b} name="book" />${c("Rules")}
            </a>`}
        </div>
      </div>
    </section>
    ${e&&i`<${Ve} game=${t} alone=${e==="bots"} onClose=${()=>n("")} />`}`}function Ts(){return i`
    <${yt} kind="home">
      <div class="hero">
        <h1>${c("Pull up a chair.")}</h1>
        <p>${c("Board games with friends or bots. No account, nothing to install: just send a link.")}</p>
      </div>
      <${xs} games=${Yt} />
      <div class="pair">${Yt.map(t=>i`<${Va} game=${t} />`)}</div>
      <div class="pair">
        <${$s} />
        <section class="panel stack">
          <h2>${c("Have a saved game?")}</h2>
          <p class="muted grow">${c("Step through it move by move, with every secret shown.")}</p>
          <a class="button" href=${T("replay")}><${b} name="upload" />${c("Watch a record")}</a>
        </section>
      </div>
      <p class="muted colophon">
        ${c("Meez is free software. It is unofficial, and not tied to the games' publishers.")}
      </p>
    <//>`}var Ga=4;function Ge({names:t,outcome:{winners:e,ending_text:n,tie:o},seat:s,Face:r=ot}){let a=()=>e.length>1?c("{names} share the win!",{names:e.map(l=>t[l])}):e[0]===s?c("You win!"):c("{name} wins!",{name:t[e[0]]});return i`
    <div class="winners">
      <div class="winners-crown"><${b} name="crown" /></div>
      <div class="row">${e.map(l=>i`<${r} seat=${l} name=${t[l]} />`)}</div>
      <h2>${a()}</h2>
      <p>${n} ${o?.broken&&o.label&&c("The tie is broken by {label}.",{label:o.label})}</p>
    </div>`}function Ka({broken:t,label:e}){return e===null?c("Won on the game's tie-break"):t?c("Tie broken by {label}",{label:e}):c("Tied on {label} too",{label:e})}function Ya({outcome:{tie:t,winners:e},seat:n}){let o=t?.figures.find(s=>s.seat===n);return!t||!(o||e.includes(n))?null:i`<p class="tie-break"><span>${Ka(t)}</span> ${o&&i`<b>${I(o.figure)}</b>`}</p>`}function Tt({names:t,outcome:e,Face:n=ot}){let{scores:o,winners:s,parts:r}=e,a=m=>o[m]+(s.includes(m)?.5:0),l=[...t.keys()].sort((m,u)=>a(u)-a(m));return i`
    <ol class="scores" aria-label=${c("Results")}>
      ${l.map(m=>i`
          <li class=${s.includes(m)?"winner":""}>
            <div class="row">
              <span class="place">${I(1+l.filter(u=>a(u)>a(m)).length)}</span>
              <${n} seat=${m} name=${t[m]} />
              <b class="grow">${tt(t[m])}</b>
              <strong class="score">${I(o[m])}</strong>
            </div>
            <dl class=${r[m].length>Ga?"many":""}>
              ${r[m].map(({label:u,points:p})=>i`<div class=${p?"":"nil"}><dt>${u}</dt><dd>${Co(p)}</dd></div>`)}
            </dl>
            <${Ya} outcome=${e} seat=${m} />
          </li>`)}
    </ol>`}var Ls="end",Ke=t=>V(`lesson:${t}`,[]);function Ja(t){let e=new URLSearchParams(location.search).get("step")??"";return e===Ls?t:Math.min(Math.max(Number.parseInt(e,10)||1,1),t)-1}function _e(t){if(!t)return"";if(typeof t!="object")return String(t);let n=(Array.isArray(t)?t.map(_e):Object.entries(t).map(([o,s])=>_e(s)&&`${o}:${_e(s)}`)).filter(Boolean).sort();return n.length?`(${n})`:""}function Es(t,{chapter:e,steps:n}){let[o,s]=$(()=>({at:Ja(n.length),forward:!1,remark:"",draft:gt()}));q(()=>ht({chapter:e,step:o.at<n.length?o.at+1:Ls}),[o.at]);let r=C(o);function a(d){r.current={...r.current,remark:"",...d},s(r.current)}function l(){let d=Math.min(r.current.at+1,n.length);d===n.length&&W(`lesson:${t}`,[...new Set([...Ke(t),e])]),a(n[d]?.jump?{at:d,forward:!1,draft:gt()}:{at:d,forward:!0})}let m=d=>a({remark:d});async function u(d,{more:f=[]}={}){let h=n[r.current.at];return h?.move&&_e(d)===_e(h.move)?(l(),await new Promise(g=>setTimeout(g)),f.length&&await u(f[0],{more:f.slice(1)}),!0):(m(h?.move_text?c("Not this time. Follow the marks: {move}.",{move:h.move_text}):c("Read this step, then tap Next.")),!1)}return{...o,advance:l,back:()=>a({at:Math.max(0,r.current.at-1),forward:!1,draft:gt()}),play:u,say:m}}function so({game:t,lesson:e,open:n}){let o=Ke(t.name);return i`
    <ol class="chapters" aria-label=${c("Chapters")}>
      ${e.chapters.map(({key:s,title:r,steps:a},l)=>{let m=o.includes(s);return i`
          <li>
            <button type="button" class=${J("menu-item",m&&"done")} data-chapter=${s}
              aria-current=${s===e.chapter} onClick=${()=>n(s)}>
              <b class="chapter-mark">
                ${m?i`<${b} name="check" /><span class="sr-only">${c("Finished")}</span>`:I(l+1)}
              </b>
              <span class="grow">${r} <small>${nt("{count} step","{count} steps",a)}</small></span>
            </button>
          </li>`})}
    </ol>`}function Qa({game:t,lesson:{chapter:e,chapters:n}}){let o=Ke(t.name),s=n.findIndex(({key:r})=>r===e);return[...n.slice(s+1),...n.slice(0,s)].find(({key:r})=>!o.includes(r))}function Rs({last:t,tableAddress:e,...n}){let{game:o,lesson:s,open:r}=n,[a,l]=$(""),m=Qa(n),u=!m||s.chapter===s.chapters[0].key,p=(d,f,h)=>i`<button type="button" class=${J("button grow",h&&"primary")} onClick=${()=>l(d)}>${f}</button>`;return i`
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
      ${s.chapters.length>1&&i`<h2>${c("Chapters")}</h2><${so} ...${n} />`}
    </div>
    ${a&&i`<${Ve} game=${o} alone=${a==="bots"} onClose=${()=>l("")} />`}`}var Ye=450,Xa=12,Is="button, a[href], label",Za="dialog, .chart *",rt,ao=t=>t instanceof Element?t.closest(Is):null,Ps=new WeakMap;function Os(t,e){t.setAttribute("data-new",""),clearTimeout(Ps.get(t)),Ps.set(t,setTimeout(()=>t.removeAttribute("data-new"),e))}var ro=t=>t?t.scrollTop+ro(t.parentElement):0;function Bs(t){if(!rt)return!1;let{left:e,right:n,top:o,bottom:s}=t.getBoundingClientRect();return e<=rt.x&&rt.x<=n&&o<=rt.y&&rt.y<=s&&(t!==rt.control||t.getAttribute("data-action")!==rt.action)}function ti(t){let e=performance.now()+Ye;function n(){let o=e-performance.now();if(o<=0||rt!==t)return;let s=ao(document.elementFromPoint(t.x,t.y));s&&!s.hasAttribute("data-new")&&Bs(s)&&Os(s,o),requestAnimationFrame(n)}requestAnimationFrame(n)}function ei(t){let{target:e,timeStamp:n,clientX:o,clientY:s,detail:r}=t,a=ao(e),l=r>0&&rt&&n-rt.at<Ye,m=a?Bs(a)&&ro(a)===(rt?.scrolls.get(a)??0):e instanceof Element&&e.matches(Za);if(l&&m||a?.closest("[data-settling], [data-new]"))t.preventDefault(),t.stopPropagation();else if(r&&a){let u=[...document.querySelectorAll(Is)],p=new Map(u.map(d=>[d,ro(d)]));rt={at:n,x:o,y:s,control:a,action:a.getAttribute("data-action"),scrolls:p},ti(rt)}}function Ns(){addEventListener("click",ei,!0),addEventListener("keydown",t=>{t.repeat&&t.key==="Enter"&&ao(t.target)&&t.preventDefault()})}function Lt(t){let e=R(()=>({}),[t]),[n,o]=$(null);return k(()=>{let s=setTimeout(()=>o(e),Ye);return()=>clearTimeout(s)},[e]),n===e?void 0:""}var As=t=>new Map([...t?.querySelectorAll("button:not(dialog *)")??[]].map(e=>[e,{box:e.getBoundingClientRect(),action:e.getAttribute("data-action")}]));function Fs(){let t=C(null),e=As(t.current);return q(()=>{for(let[n,{box:o,action:s}]of As(t.current)){let r=e.get(n),a=["left","right","top","bottom"];r?.action===s&&a.every(m=>Math.abs(r.box[m]-o[m])<Xa)||Os(n,Ye)}}),t}var Je=({text:t})=>i`<span class="ruling inline"><span class="chip">${c("Our ruling")}</span> ${t}</span>`;var ni=({step:{text:t,ruling:e}})=>i`${t}${e&&i` <${Je} text=${e} />`}`,qs=({action:t,icon:e,label:n,onClick:o})=>i`
  <button type="button" class=${J("button coach-onward",t==="next"&&"primary")}
    data-action=${t} aria-label=${n} onClick=${o}>
    <span>${n}</span><${b} name=${e} />
  </button>`;function Hs({title:t,steps:e,behind:n,progress:o,onChapters:s}){let{at:r,remark:a,advance:l,back:m,say:u}=o,p=e[r],d=C(null);q(()=>cs(u),[]),q(()=>{d.current?.scrollTo(0,a?d.current.scrollHeight:0)},[r,a]);let f=p.move?a&&i`<${qs} action="help" icon="skip" label=${c("Do it for me")} onClick=${l} />`:i`<${qs} action="next" icon="next" label=${c("Next")} onClick=${l} />`;return i`
    <section class="coach" aria-label=${c("Lesson")} data-settling=${Lt(`${r} ${n}`)}>
      <progress max=${e.length} value=${r+1} aria-label=${jt(r+1,e.length)} />
      <h2>${t}</h2>
      <div class="coach-words" ref=${d} tabindex="0" aria-live="polite">
        <p class="coach-step" key=${r}>
          ${n?i`<i>${c("Watch the board…")}</i>`:i`<${ni} step=${p} />`}
        </p>
        ${a&&i`<p class="coach-remark">${a}</p>`}
      </div>
      <div class="coach-buttons">
        ${!n&&f}
        <${M} icon="undo" label=${c("Previous step")} disabled=${r===0} data-action="back" onClick=${m} />
        <${M} icon="log" label=${c("Chapters")} data-action="chapters" onClick=${s} />
      </div>
    </section>`}function oi(t){let e=t.closest(".stage");if(!e||t.closest(".dock"))return t.scrollIntoView({block:"nearest"});let[n,o]=[t.getBoundingClientRect(),e.getBoundingClientRect()],s=e.querySelector(".dock")?.getBoundingClientRect(),a=s&&s.left<n.right&&n.left<s.right?Math.min(s.top,o.bottom):o.bottom;e.scrollBy(0,Math.min(n.top-o.top,Math.max(0,n.bottom-a)))}function Ds(t,e){k(()=>{let o=[...t?document.querySelectorAll(`[data-focus~="${CSS.escape(t)}"]`):[]].filter(s=>s.getClientRects().length>0);for(let s of o)s.setAttribute("data-pointed","");return o[0]&&oi(o[0]),()=>{for(let s of o)s.removeAttribute("data-pointed")}},[t,e])}var si=10;function Qe({id:t,rules:e,players:n,settings:o,names:s,number:r},a){let l=C(!1),m=C(void 0);l.current||=a;let u=()=>l.current?O(`tables/${t}/rulebook`):null,p=o.first===null?null:s[o.first],d=JSON.stringify([e,n,o,p,r]),f=N(u,[l.current,d]);return(f.value||f.error)&&(m.current=f.value),{...f,value:m.current}}var js=({changes:t})=>t.map(({text:e})=>i`<p class="changed"><span class="chip">${c("Changed")}</span> ${e}</p>`),Ws=({kind:t,title:e,changes:n,open:o})=>n.length>0&&i`<details class="particulars ${t}" open=${o}>
    <summary>${e}</summary>
    <ul>${n.map(({text:s})=>i`<li>${s}</li>`)}</ul>
  </details>`,ri=({rulebook:{table:t,way:e,house_changes:n,usual:o,usual_changes:s}})=>i`
  ${t.length>0&&i`<div class="particulars table-rules">
      <b>${c("At this table")}</b>
      <ul>${t.map(r=>i`<li>${r}</li>`)}</ul>
    </div>`}
  <${Ws} kind="house-changes" title=${c("House rules: what differs from {way}",{way:e})}
    changes=${n} open=${n.length<=si} />
  <${Ws} kind="usual-changes" changes=${s}
    title=${c("What differs from the usual rules ({preset})",{preset:o})} />`,Us=({rulebook:t,card:e,board:n})=>i`
  <div class="card-note">
    <div class="card-picture" inert>${n?.cardPicture(e.key,t.rules,t.card_names)}</div>
    <div class="grow">
      <p key=${e.text} translate="yes"><b><bdi>${e.name}</bdi></b>${e.text}</p>
      <${js} changes=${e.house_changes} />
    </div>
  </div>`,ai=({text:t,ruling:e,house_changes:n})=>i`
  <div key=${JSON.stringify([t,n])} translate="yes">
    ${e?i`<p class="ruling"><span class="chip">${c("Ruling")}</span> ${t}</p>`:i`<p>${t}</p>`}
    <${js} changes=${n} />
  </div>`;function io({rulebook:t,heading:e,lessonLinks:n}){let o=Ct(t.game).value,s=ut();function r(a){let l=document.getElementById(s+a);l?.focus({preventScroll:!0}),l?.scrollIntoView()}return i`
    <div class="rulebook">
      <details class="more">
        <summary><${b} name="log" />${c("Contents")}</summary>
        <nav class="row wrap" aria-label=${c("Contents")}>
          ${t.sections.map(({key:a,title:l})=>i`<button type="button" class="pill" onClick=${()=>r(a)}>${l}</button>`)}
        </nav>
      </details>
      <${ri} rulebook=${t} />
      ${t.sections.map(({key:a,title:l,paragraphs:m,cards:u,lesson:p})=>{let d=o?.sectionPicture(a,t.rules,t.card_names);return i`
          <section class="stack">
            <${e} id=${s+a} tabindex="-1">${l}<//>
            ${d&&i`<div class="rule-picture" inert>${d}</div>`}
            ${m.map(f=>i`<${ai} ...${f} />`)}
            ${u.length>0&&i`<div class="card-notes">
                ${u.map(f=>i`<${Us} rulebook=${t} card=${f} board=${o} />`)}
              </div>`}
            ${n&&i`<${Ms} game=${t.game} place=${p} />`}
          </section>`})}
    </div>`}var ye=({rulebook:t,onClose:e})=>i`
  <${K} title=${c("Rules")} onClose=${e} wide>
    ${t.value?i`<${io} rulebook=${t.value} heading="h3" />`:i`<${st} ...${t} />`}
  <//>`;function zs({rulebook:t,cardKey:e,board:n,onClose:o}){let r=t.value?.sections.flatMap(a=>a.cards)?.find(({key:a})=>a===e);return r?i`
    <${K} title=${c("About this card")} onClose=${o}>
      <${Us} rulebook=${t.value} card=${r} board=${n} />
    <//>`:i`<${ye} rulebook=${t} onClose=${o} />`}var co=matchMedia("(min-width: 1000px)");function Zt(){let[t,e]=$(co.matches);return et(co,"change",()=>e(co.matches)),t}function te(t,e,n){let o=n.includes("rulebook"),[s,r]=$(null),l={rulebook:t(s!==null),onClose:()=>r(null)},m=s?.card?i`<${zs} ...${l} cardKey=${s.card} board=${e} />`:i`<${ye} ...${l} />`;return{explain:u=>r(o?{card:u}:null),button:o&&i`<${M} icon="book" label=${c("Rules")} onClick=${()=>r({})} />`,sheet:s&&m}}function ee({children:t}){let e=C(null),n=C(null),[o,s]=he(a=>console.error(a));et(window,"focusin",({target:a})=>{n.current=a}),q(()=>{let a=new MutationObserver(()=>{n.current instanceof Element&&!n.current.isConnected&&document.activeElement===document.body&&e.current?.focus({preventScroll:!0})});return a.observe(document.body,{childList:!0,subtree:!0}),()=>a.disconnect()},[]);let r=i`
    <div class="stack stage-trouble">
      <${X} text=${c("The board could not be drawn. The game is safe.")} />
      <button type="button" class="button" onClick=${s}>${c("Try again")}</button>
    </div>`;return i`
    <section class="stage" ref=${e} tabindex="0" aria-label=${c("Board")}>
      ${o?r:t}
    </section>`}var ne=({status:t,note:e,urgent:n,kind:o,asking:s,skip:r,start:a,end:l,tools:m,side:u,children:p})=>i`
  <div class=${J("frame",o,u&&"with-side")}>
    <header class=${J("frame-bar",n&&"urgent")}>
      ${a}
      <h1 class="status grow"><span role="status">${t}${e&&i` <small>${e}</small>`}</span></h1>
      ${r&&i`<button type="button" class="tool" data-action="skip" onClick=${r}>
          <${b} name="skip" /><span>${c("Skip")}</span>
        </button>`}
      ${l}
    </header>
    <main class="frame-main" ref=${Fs()} data-settling=${Lt(s)}>${p}</main>
    ${m&&i`<footer class="frame-tools">${m}</footer>`}
    ${u&&i`<aside class="frame-side">${u}</aside>`}
  </div>`;function oe(){let[t,e]=$("");return{open:t,show:e,sheet:(n,o,s,r)=>t===n&&i`<${K} title=${o} onClose=${()=>e("")} ...${r}>${s()}<//>`}}var Xe={busy:!1,takeBack:null,say:null,bubbles:{},plan:[],setPlan:null,remark:null},Ze=({to:t})=>i`
  <a class="icon-button" href=${t} aria-label=${c("Leave")} title=${c("Leave")}><${b} name="close" /></a>`;function Gs(t,e){if(!t||e.fresh)return{...e,events:Vs([],e.events)};let n=o=>o.version>t.version;return{...e,rules:t.rules,card_names:t.card_names,parts:t.parts,tips:t.tips,events:Vs(t.events,e.events.filter(n)),chat:[...t.chat,...e.chat.filter(n)]}}function Vs(t,e){if(!e.length)return t;let n=[...t];for(let o of e)o.type==="table_started"&&(n=[]),o.type==="table_took_back"&&(n=n.filter(s=>!o.versions.includes(s.version))),n.push(o);return n}function tn(t){let{rules:e,card_names:n}=t[0],o=t.flatMap(({events:a})=>a),[s,r]=[0,o];return t.map(a=>{s+=a.events.length;let l=s;return{...a,rules:e,card_names:n,news:a.events,get events(){return l===o.length?o:(l!==r.length&&(r=o.slice(0,l)),r)}}})}function Ks({moments:t,news:e,version:n},o){let s=t??[],r=s.findIndex(u=>u.version===n),a=e.filter(u=>u.version===n);if(r<0||!o.lingers?.(a.slice(0,s[r].shown)))return null;let[l,m]=[s.slice(0,r),s.slice(r+1)];return{moment:s[r],before:l,after:m,total:a.length,left:a.length-s[r].shown}}function en(t,e,n,o,s=r=>r<t.length-1){let r=t[e],a=s(e)&&Ks(r,n);if(a){let[S,w]=[r.events,r.news].map(_=>_.slice(0,-a.left));r={...r,...a.moment,outcome:null,events:S,news:w,moments:a.before}}let l=o&&s(e-1)&&Ks(t[e-1],n);if(!l)return r;let{version:m,view:u,board:p,to_move:d,decision:f,news:h}=t[e-1],g={version:m,view:u,board:p,to_move:d,decision:f,shown:l.total};return{...r,news:[...h.slice(-l.left),...r.news],moments:[...l.after,...r.news.length?[g]:[],...r.moments??[]]}}var ii=40,Ys=t=>`${t.scrollHeight} ${t.clientHeight}`;function lo({label:t,kind:e,children:n}){let o=C(null),s=C(!0),r=C("");q(()=>{let l=o.current;if(!l)return;let m=()=>{r.current=Ys(l),s.current&&l.scrollTo(0,l.scrollHeight)};m();let u=new ResizeObserver(m);return u.observe(l),l.lastElementChild&&u.observe(l.lastElementChild),()=>u.disconnect()},[n]);function a({currentTarget:l}){Ys(l)===r.current&&(s.current=l.scrollHeight-l.scrollTop-l.clientHeight<ii)}return i`
    <ol class="feed ${e}" ref=${o} tabindex="0" aria-label=${t} onScroll=${a}>
      ${n}
    </ol>`}function qt({events:t}){let e=R(()=>t.filter(({text:n})=>n).map(({type:n,seat:o,text:s})=>{let r=typeof o=="number"?{"--seat":Gt(o)}:void 0;return i`<li data-event=${n} style=${r}>${s}</li>`}),[t]);return i`<${lo} label=${c("Log")} kind="log">${e}<//>`}var nn=t=>t.filter(({text:e})=>e).at(-1)?.text??"",on=({text:t,onClick:e})=>i`
  <button type="button" class="ticker grow" onClick=${e}>
    <span class="sr-only">${c("Log")}: </span>
    <span key=${t} class="ticker-line">${t}</span>
    <span class="ticker-icon" aria-hidden="true"><${b} name="log" /><span>${c("Log")}</span></span>
  </button>`,se=({events:t})=>i`
  <div class="sr-only" aria-live="polite">
    ${t.map(({text:e,version:n},o)=>e&&i`<p key=${`${n}:${o}`}>${e}</p>`)}
  </div>`;var Ht=[],ci=12e3,li=1e3,ui={status:"playing",scores:null,winners:null,outcome:null},sn=({type:t})=>!t.startsWith("table_");function uo(t){let{version:e,view:n,board:o,to_move:s,decision:r,plan:a,events:l}=t,{status:m,scores:u,winners:p,outcome:d}=t;return{version:e,view:n,board:o,to_move:s,decision:r,plan:a,events:l,status:m,scores:u,winners:p,outcome:d}}function mi(t,{version:e,shown:n}){let o=t.filter(s=>s.version===e&&sn(s));return t.indexOf(o[n-1])+1}var we=class{moment={position:{},fresh:Ht};before=this.moment;since=0;scene=null;#t=[];#e=0;constructor(e){this.onChange=e}get behind(){return this.#t.length>0}get newest(){return(this.#t.at(-1)??this.moment).position}receive(e){let n=this.newest.version??1/0;if(e.version===n)return;let o=e.events.filter(({version:a})=>a>n),s=o.some(({type:a})=>a==="table_started")&&new Set(o.filter(sn).map(({version:a})=>a)).size<=1,r=o.some(({type:a})=>a==="table_took_back");if(s&&this.jump({...e,events:[]}),document.hidden||r||!(s||e.moments)){let a=o.filter(l=>!sn(l));this.jump(e,r?a:Ht)}else this.follow(e,o,n)}jump(e,n=Ht){this.#t=[],this.#s({position:uo(e),fresh:n})}follow(e,n,o=0){let{events:s}=e;if(!this.behind&&!n.some(sn)){this.moment={position:uo(e),fresh:n.length?n:this.moment.fresh};return}let{plan:r}=this.newest,a=s.length-n.length;for(let m of e.moments?.filter(({version:u})=>u>o)??[]){let u=mi(s,m),p={...m,...ui,plan:r,events:s.slice(0,u)};this.#t.push({position:p,fresh:s.slice(a,u)}),a=u}this.#t.push({position:uo(e),fresh:s.slice(a)});let l=Math.min(ci,250*(e.clocks[e.seat??-1]??1/0));do(!this.scene||this.#n()>l)&&this.#o();while(this.behind&&this.#n()>l)}skip=()=>{let e=this.newest,n=this.behind?Ht:this.moment.fresh;this.#t=[],this.#s({position:e,fresh:n}),this.onChange()};passOver(e){for(;this.behind&&this.moment.position.decision===e;)this.#o();this.onChange()}stop(){clearTimeout(this.#e)}#n(){let e=this.scene?this.since+Nt(this.scene)-performance.now():0;return this.#t.slice(0,-1).reduce((n,{fresh:o})=>n+Nt(o),e)}#o(){let e=this.#t.findIndex(({fresh:r})=>Nt(r)>0),n=this.#t.splice(0,e<0?1/0:e+1),{position:o}=n[n.length-1],s=n.flatMap(r=>r.fresh);this.#s({position:o,fresh:s}),!(e<0)&&(this.scene=s,this.#e=setTimeout(()=>{this.scene=null,this.behind&&this.#o(),this.onChange()},Nt(s)))}#s(e){this.stop(),this.before=this.moment,this.moment=e,this.since=performance.now(),this.scene=null}};function mo(t,e,n){let o=t?.scene??null,[s,r]=$(null),a=performance.now()-(t?.since??0),l=o&&o!==s?(n.suspenseMs?.(o)??0)-a:0,m=l>0;k(()=>{if(!m)return;let g=setTimeout(()=>r(o),l);return()=>clearTimeout(g)},[o]);let[u]=$(!o&&a>li?t?.moment.fresh:null),p=m?t?.before:t?.moment,d=m||!!t?.behind,f=p?.position.decision!==t?.moment.position.decision,h=R(()=>d?{...e,...p?.position,...f&&{decision:null}}:e,[e,p,d,f]);return{snapshot:h,events:h.events,fresh:!p||p.fresh===u?Ht:p.fresh,scene:R(()=>o&&{events:o,suspense:m},[o,m]),skip:d&&t?t.skip:null}}function rn(t,e,n){let[,o]=$({}),s=R(()=>new we(()=>o({})),[]);return k(()=>()=>s.stop(),[]),R(()=>{let r={...t,...s.newest};s.jump(e?r:t),e&&s.follow(t,t.news)},[t]),mo(s,t,n)}var pi={turn:["sine",[659,0,.18],[880,.12,.35]],tap:["triangle",[320,0,.05]],chat:["sine",[988,0,.12]],coins:["sine",[1568,0,.08],[2093,.07,.25]],dice:["triangle",[210,0,.04],[260,.07,.04],[180,.16,.04],[230,.22,.06]],good:["triangle",[523,0,.15],[659,.1,.15],[784,.2,.3]],bad:["triangle",[311,0,.22],[294,.2,.22],[220,.4,.5]],win:["triangle",[523,0,.16],[659,.14,.16],[784,.28,.16],[1047,.42,.7]]},Et;addEventListener("click",()=>{!an()||!("AudioContext"in window)||(Et??=new AudioContext,Et.state!=="running"&&Et.resume().catch(()=>{}))});var an=()=>V("sound",!0),Js=t=>W("sound",t);function Rt(t){if(Et?.state!=="running"||!an())return;let[e,...n]=pi[t];for(let[o,s,r]of n){let a=Et.currentTime+s,l=new OscillatorNode(Et,{type:e,frequency:o}),m=new GainNode(Et,{gain:0});m.gain.setValueAtTime(.001,a),m.gain.exponentialRampToValueAtTime(.18,a+.01),m.gain.exponentialRampToValueAtTime(.001,a+r),l.connect(m).connect(Et.destination),l.start(a),l.stop(a+r)}}function re({table:t,act:e}){let n=t.requests.filter(({seat:p})=>t.host||t.held.includes(p)),{number:o,seat:s}=n[0]??{},r=t.names[s],a=o?c("Request {number}: someone in another browser says that they are {name}.",{number:o,name:r}):"";k(()=>{o&&(Rt("chat"),document.querySelector("dialog[open]")&&G(a))},[o]);let l=Lt(o);if(!o)return null;let m=n.filter(p=>p.seat===s).length-1,u=p=>e({type:"answer_request",request:o,approve:p});return i`
    <div class="strip request to-answer" data-settling=${l}>
      <p role="alert">
        <b>${a}</b>
        ${m?nt("{count} more request is for this seat. Ask {name} which number is theirs.","{count} more requests are for this seat. Ask {name} which number is theirs.",m,{name:r}):c("If you approve, the seat moves there.")}
      </p>
      <button type="button" class="button" onClick=${()=>u(!1)}>${c("Refuse")}</button>
      <button type="button" class="button primary" onClick=${()=>u(!0)}>${c("Approve")}</button>
    </div>`}var fi=[500,1e3,2e3,3e3],cn=t=>new Promise(e=>setTimeout(e,t)),po=(t,e)=>t[Math.min(e,t.length-1)]*(.75+Math.random()/2),ln=class{#t=1e4;#e=null;constructor(e){this.follower=e}async start(){if(this.#e)return;let e={};this.#e=e;let n=()=>(e.stopper=new AbortController,this.#e!==e&&e.stopper.abort(),{stopper:e.stopper});for(let o=0;this.#e===e;)try{for(await this.#o(e,this.follower.catchUp(n())),o=0;this.#e===e;)await this.#n(e,n)}catch(s){if(this.#e!==e)return;this.follower.onFailure(s),await cn(po(fi,o++))}}stop(){this.#e?.stopper?.abort(),this.#e=null}async#n(e,n){let[o,s]=[this.#t,performance.now()];try{await this.follower.readNews(o,{...n(),patience:o+5e3}),this.#t=Math.min(1e4,o*1.02)}catch{let r=performance.now()-s;await this.#o(e,this.follower.readNews(0,n())),this.#t=Math.max(1e3,Math.min(o,r)/2),await cn(1e3-r)}}async#o(e,n){let o=setTimeout(()=>this.#e===e&&this.follower.onLate(),5e3);await n.finally(()=>clearTimeout(o))}};function un(t,e){let n=new Set;function o(r,[a,...l],m){if(a===void 0)return m.value;let u=n.has(r)?r:Array.isArray(r)?[...r]:{...r};return n.add(u),l.length||m.op==="replace"?u[a]=o(r[a],l,m):Array.isArray(u)?m.op==="add"?u.splice(Number(a),0,m.value):u.splice(Number(a),1):m.op==="add"?u[a]=m.value:delete u[a],u}function s(r,a){let{op:l,path:m,from:u=""}=a;if(l!=="copy")return o(r,fo(m),a);let p=fo(u).reduce((d,f)=>d[f],r);return n.clear(),o(r,fo(m),{op:"add",path:m,value:p})}return e.reduce(s,t)}function fo(t){return t.split("/").slice(1).map(n=>n.replaceAll("~1","/").replaceAll("~0","~"))}var di=5e3,hi=5e3,$i=2e3,Qs=4e4;function Xs(t,e,n,o){let s,r=performance.now(),a=r,l=0,m,u=new Map,p=v=>s?.send(JSON.stringify(v));function d(v,x){u.get(v)?.(x),u.delete(v)}async function f(v){if(s?.readyState!==WebSocket.OPEN)return null;let x=++l;return p({...v,id:x}),setTimeout(()=>d(x,null),$i),new Promise(E=>u.set(x,E))}function h(){for(let v of u.keys())d(v,null);clearInterval(y),document.removeEventListener("visibilitychange",S),s&&Object.assign(s,{onopen:null,onmessage:null,onclose:null}).close()}function g(v){h(),o(v)}function S(){let v=performance.now();v-r>Qs||a&&v-a>hi?g(!0):!a&&v-r>di&&(a=v,p({type:"ping"}))}function w(v){try{return m=un(m,v),!0}catch{return!1}}function _(v){if(performance.now()-r>Qs)return g(!0);r=performance.now(),a=0;let x=JSON.parse(v.data);if(x.type==="ping"&&p({type:"pong"}),x.type==="snapshot"&&(m=x),x.type==="patch"&&!w(x.patch))return g(!1);(x.type==="snapshot"||x.type==="patch")&&n(m);let E=x.type==="ok"?x:x.ok;E&&d(E.id,E),x.type==="refused"&&d(x.id,null)}let y=setInterval(S,1e3);document.addEventListener("visibilitychange",S);try{s=new WebSocket(T(`api/tables/${t}/socket`).replace(/^http/,"ws")),s.onopen=()=>p({type:"hello",patches:!0,...e()}),s.onmessage=_,s.onclose=()=>g(!1)}catch{}return{close:h,act:f}}function Zs(t){let e=()=>Date.now()-performance.now(),n=e(),o=performance.now();function s(){if(document.hidden)return;let a=Math.abs(e()-n)>1e3,l=performance.now()-o>3e3;o=performance.now(),!(!a&&!l)&&(n=e(),t(a))}let r=setInterval(s,1e3);return document.addEventListener("visibilitychange",s),()=>{clearInterval(r),document.removeEventListener("visibilitychange",s)}}var gi=[500,2e3,5e3,15e3,6e4],bi=[500,1500,3e3],vi=1500,tr=new Set(["move","plan","take_back","chat"]),mn=class{table;receivedAt=0;online=!0;refusal="";#t=!1;#e=!1;#n=new ln({catchUp:e=>this.#m(e),readNews:(e,n)=>this.#p(e,n),onLate:()=>this.#i(),onFailure:e=>this.#v(e)});#o=()=>{};#s;#c=0;#l=0;#a=new Set;constructor(e,n,o){this.id=e,this.tokens=n,this.onChange=o,this.staging=new we(o)}open(){addEventListener("online",this.#r),addEventListener("offline",this.#r),this.#o=Zs(this.#b),this.#r()}close(){this.#e=!0,this.staging.stop(),removeEventListener("online",this.#r),removeEventListener("offline",this.#r),this.#o(),this.#h();for(let e of this.#a)e()}async change(e,n){let{version:o}=await ps(this.#$(e,n));await this.#g(o)||await this.#m().catch(()=>{})}async#$(e,n){let o=this.#t&&tr.has(n.type)&&await this.#s?.act(n);if(o)return o;for(let s of tr.has(n.type)?bi:[])try{return await this.ask(e,{body:n})}catch(r){if(!(r instanceof z&&r.passing))throw r;await cn(s)}return this.ask(e,{body:n})}ask(e,n={}){return O(`tables/${this.id}/${e}`,{...this.tokens,...n})}#g(e){return new Promise(n=>{let o=()=>this.#e||(this.table?.version??-1)>=e,s=()=>{clearTimeout(a),this.#a.delete(r),n(o())},r=()=>o()&&s(),a=setTimeout(s,vi);this.#a.add(r),r()})}#u(e){if(!this.#e){(!this.table||e.version>=this.table.version)&&(this.table=Gs(this.table,e),this.receivedAt=performance.now(),this.staging.receive(this.table)),this.online=!0,this.refusal="",this.onChange();for(let n of this.#a)n()}}#i(){this.online=!1,this.onChange()}async#m(e){let n=this.table;this.#f(n,await this.ask("snapshot",e))}async#p(e,n){let o=this.table,s=`snapshot?after=${o?.version}&wait=${(e/1e3).toFixed(1)}`;this.#f(o,await this.ask(s,n))}#f(e,n){!this.#e&&n.fresh&&this.table===e&&(this.table=void 0),this.#u(n)}#d(){let e=!!this.#s;this.#s=Xs(this.id,()=>({...this.tokens,lang:P,after:this.table?.version}),n=>{this.#t&&n.version<=(this.table?.version??-1)||(e&&!this.#t&&ms(),this.#t=!0,this.#c=0,this.#n.stop(),this.#u(n))},n=>{n&&this.#t&&this.#i(),this.#t=!1;let o=po(gi,this.#c++);this.#l=setTimeout(()=>this.#d(),o),this.#n.start()})}#h(){clearTimeout(this.#l),this.#s?.close(),this.#n.stop(),this.#t=!1}#r=()=>{this.#h(),this.#n.start(),this.#d()};#b=e=>{e?this.#r():this.table&&this.#p(0).catch(()=>this.#e||this.#r())};#v(e){let n=[404,410].includes(e.status)||!this.table&&e.status!==0;this.refusal=n?e.message:"",e.status===404&&this.close(),this.#i()}};function ke(t,e,n){let[,o]=$({}),s=[...e.seats,e.host].flatMap(l=>l&&l!==n?[l]:[]),r=C(null),a=R(()=>{if(n===void 0)return null;let l=new mn(t,{token:n,others:s},()=>o({}));return l.online=r.current?.online??!0,l},[n,s.join()]);return r.current=a,q(()=>(a?.open(),()=>a?.close()),[a]),a}function pn({id:t}){let e=ke(t,_t(t),null),n=e?.table;return n?i`
    <${re} table=${n} act=${s=>Q(e.change("actions",s))} />
    ${n.status==="playing"&&i`
      <div class="strip">
        <p class="grow" role="alert">${n.number>1?c("The next game has begun."):c("Your game has started.")}</p>
        <a class="button quiet" href=${T(`t/${t}`)}>${c("Back to your table")}</a>
      </div>`}`:null}var er=t=>new URLSearchParams(location.search).get(t);function _i({board:t,...e}){let{game:n,lesson:o}=e,{steps:s,rulebook:r}=o,a=o.chapters.find(({key:A})=>A===o.chapter)?.title,l=er("table")?.match(/^[\w-]+$/)?.[0],m=T(l?`t/${l}`:""),u=R(()=>tn(s.map(({snapshot:A})=>A)),[s]),p=Es(n.name,o),d=s.at(p.at),f=Math.min(p.at,u.length-1),h=R(()=>en(u,f,t,p.forward,A=>!s[A].move),[f]),{skip:g,...S}=rn(h,p.forward,t),{snapshot:w,events:_,fresh:y}=S,v=s.map(({move:A},L)=>!A&&L<f).lastIndexOf(!0),x=te(()=>({value:r,retry(){}}),t,n.parts),E=oe(),H=Zt();Ft(`${c("Learn {game}",{game:n.title})} · ${a}`),Ds(g?null:d?.focus,p.at);let Y=d&&i`<${Hs} title=${a} steps=${s} progress=${p} behind=${!!g}
      onChapters=${()=>E.show("chapters")} />`,D=i`${Y}<h2>${c("Log")}</h2><${qt} events=${_} />`,at=d?w.outcome?.ending_text??t.status(w,S.scene):a;return i`
    <${ne} status=${at} urgent=${!!d?.move&&!g}
      asking=${`${w.decision} ${!d}`} skip=${d&&g}
      start=${i`<${Ze} to=${m} />`} end=${x.button} side=${H&&D}>
      ${l&&i`<${pn} id=${l} />`}
      ${!H&&Y}
      <${ee} key=${!d}>
        ${d?i`<${t.Board} key=${p.draft} ...${Xe} ...${S}
                mode="play" play=${p.play} suggestion=${g?null:d.move} focus=${d.focus}
                explain=${x.explain} draftKey=${`${p.draft}:${v}`} />`:i`<${Rs} ...${e} last=${u[f]} tableAddress=${l&&m} />`}
      <//>
      <${se} events=${y} />
    <//>
    ${E.sheet("chapters",c("Chapters"),()=>i`<${so} ...${e} />`)}
    ${x.sheet}`}async function yi(t,e){let n=`games/${t}/lesson`;if(!e)return O(n);try{return await O(`${n}?chapter=${encodeURIComponent(e)}`)}catch(o){if(!(o instanceof z&&o.status===404))throw o;return ht({chapter:null,step:null}),O(n)}}function nr({game:t}){let[e,n]=$(()=>({key:er("chapter")})),o=N(()=>yi(t,e.key),[e]),s=Ct(t),r=bt(t);function a(l){ht({chapter:l,step:null}),n({key:l})}return!o.value||!s.value||!r?i`<${it} error=${o.error??s.error} />`:i`<${_i} lesson=${o.value} board=${s.value} game=${r} open=${a} />`}function fn({first:t,patches:e}){let n=[t];for(let o of e)n.push(un(n.at(-1),o));return tn(n)}function or(t){let e=new URLSearchParams(location.search),n=Number(e.get("decision")??e.get("move"));return Number.isInteger(n)&&n>=1&&n<=t?{at:n,deciding:e.has("decision")}:{at:0}}var sr=({at:t,deciding:e},n)=>ht({move:t&&!e?t:null,decision:e?t:null,review:n?"":null});var wi=1600,ki=500;function rr(t,e){let[n,o]=$(e),[s,r]=$(!1),a=u=>o(p=>{let d=Math.min(t,Math.max(0,u(p)));return d===p.at?p.deciding?{at:d,from:"decision"}:p:d===p.at+1&&!p.deciding?{at:d,from:"move"}:{at:d}}),l=u=>a(p=>p.deciding&&u>0?p.at:p.at+u);et(window,"keydown",({key:u,altKey:p,target:d})=>{let f={ArrowRight:1,ArrowLeft:-1}[u],h=p||d instanceof Element&&d.closest("input, dialog");f&&!h&&l(f)});let m=n.at===t&&!n.deciding;return s&&m&&r(!1),{place:n,last:t,ended:m,running:s,step:l,goTo(u){r(!1),a(()=>u)},goToDecision(u){r(!1),o({at:u,deciding:!0})},toggle(){m?a(()=>0):s||l(1),r(!s)}}}function ar({place:t,running:e,step:n},{scene:o,fresh:s}){k(()=>{if(!e||o)return;let r=setTimeout(()=>n(1),Nt(s)?ki:wi);return()=>clearTimeout(r)},[e,t,o])}function ir({playback:{place:t,last:e,ended:n,running:o,goTo:s,toggle:r}}){let{at:a,deciding:l}=t;return i`
    <div class="player" dir="ltr">
      <${M} icon="back" label=${c("Previous move")} aria-disabled=${a===0} onClick=${()=>s(a-1)} />
      <${M} icon=${o?"pause":"play"} label=${o?c("Pause"):c("Play the replay")} onClick=${r} />
      <${M} icon="next" label=${c("Next move")} aria-disabled=${n} onClick=${()=>s(l?a:a+1)} />
      <input class="grow" type="range" min="0" max=${e} value=${a} aria-label=${c("Place in the game")}
        onInput=${m=>s(m.currentTarget.valueAsNumber)} />
      <span class="player-count">${jt(a,e)}</span>
    </div>`}var[ho,$o]=[300,150],cr=["","7 4","1 5","10 4 1 4","14 5","4 4 1 4 1 4"];function Si(t){let[e,n]=t.reduce(([m,u],p)=>[Math.min(m,p),Math.max(u,p)],[0,1]),o=Math.max(1,(n-e)/5),s=10**Math.floor(Math.log10(o)),r=s*([1,2,5].find(m=>m*s>=o)??10),[a,l]=[Math.floor(e/r),Math.ceil(n/r)];return Array.from({length:l-a+1},(m,u)=>(a+u)*r)}var lr=t=>({stroke:Gt(t),strokeDasharray:cr[t%cr.length]});function dn({title:t,names:e,points:n,ticks:o,cursor:s,length:r,format:a=I,onPick:l}){let m=Math.max(1,r??n[n.length-1].at),u=w=>w/m*ho,p=R(()=>o??Si(n.flatMap(({values:w})=>w)),[n]),d=R(()=>{let[w,_]=[p[0],p[p.length-1]],y=v=>(_-v)/(_-w)*$o;return i`
      ${p.map(v=>i`<path class="chart-grid" d="M0 ${y(v)}H${ho}" />`)}
      ${e.map((v,x)=>i`<polyline class="chart-line" style=${lr(x)}
            points=${n.map(({at:E,values:H})=>`${u(E)},${y(H[x])}`).join(" ")} />`)}`},[n]),f=n.filter(({at:w})=>w<=(s??m)).at(-1)??n[0],h=s===void 0?null:s?c("Move {number}",{number:s}):c("At the start"),g=Ut(e.map((w,_)=>`${tt(w)} ${a(f.values[_])}`));function S({clientX:w,currentTarget:_}){let y=_.getBoundingClientRect(),v=(w-y.left)/y.width;l?.(Math.round(Math.min(1,Math.max(0,v))*m))}return i`
    <figure class="chart">
      <figcaption>
        ${t}${h&&i` <span class="muted">· ${h}</span>`}
      </figcaption>
      <div class="chart-plot">
        <div class="chart-levels" aria-hidden="true">${p.map(w=>i`<span>${a(w)}</span>`)}</div>
        <svg viewBox="0 0 ${ho} ${$o}" preserveAspectRatio="none" role="img" aria-label=${g} onClick=${S}>
          ${d}
          ${s!==void 0&&i`<path class="chart-cursor" d="M${u(s)} 0V${$o}" />`}
        </svg>
      </div>
      <ul class="legend">
        ${e.map((w,_)=>i`
            <li>
              <svg viewBox="0 0 28 6" aria-hidden="true"><path class="chart-line" style=${lr(_)} d="M1 3h26" /></svg>
              <bdi>${w}</bdi><b>${a(f.values[_])}</b>
            </li>`)}
      </ul>
    </figure>`}var xi=[0,.25,.5,.75,1],hn=({index:t})=>t+1;function ur(t,e){let[n,o]=$(void 0);async function s(){if((await e(o))?.progress<1)throw new z(Kt(),0)}let{error:r,retry:a}=N(()=>t?s():null,[t]);return{value:n,error:r,retry:a}}var mr=(t,e)=>t.mistakes.flatMap((n,o)=>(n??[]).map(s=>({...s,seat:o}))).find(n=>hn(n)===e),pr=({mistake:t})=>i`
  <span>${c("Played: {move}",{move:t.move_text})}</span>
  <b>${c("Better: {move}",{move:t.better_text})}</b>`,fr=({mistake:t,name:e})=>i`
  <p class="strip remark">
    <strong>${c("Move {number}: {name}",{number:hn(t),name:e})}</strong>
    <${pr} mistake=${t} />
  </p>`;function Ci({mistake:t,onPick:e}){let{cost:n,margin:o}=t,s={cost:Ce(n),margin:Ce(o)};return i`
    <li>
      <button type="button" class="mistake" onClick=${()=>e(hn(t))}>
        <span class="grow">
          <small>${c("Move {number}",{number:hn(t)})}</small>
          <${pr} mistake=${t} />
          <small>${c("Chance of winning lost: {cost}, give or take {margin}",s)}</small>
        </span>
        <${b} name="next" />
      </button>
    </li>`}function Mi({mistakes:t,onPick:e}){return t?t.length?i`<ol class="stack">${t.map(n=>i`<${Ci} mistake=${n} onPick=${e} />`)}</ol>`:i`<p class="muted">
      ${c("No decision was clearly a mistake.")}${" "}
      ${c("The review finds only single decisions that clearly cost. Small losses can still add up.")}
    </p>`:i`<p class="muted">${c("Not checked yet.")}</p>`}function dr({review:{value:t,...e},names:n,length:o,cursor:s,onPick:r,onMistake:a}){let{chances:l=[],mistakes:m=[],progress:u=1,own:p=[]}=t??{},d=R(()=>l.map(({index:g,chances:S})=>({at:g,values:S})),[l.length]),f=c("The coach is going over the game.");if(!t)return i`<${st} ...${e} text=${f} />`;let h=[...new Set([...p,...m.keys()])];return i`
    <div class="stack">
      ${e.error&&i`<${st} ...${e} />`}
      <progress class=${J("review-progress",u===1&&"done")} value=${u} aria-label=${f} />
      ${d.length>0&&i`<${dn} title=${c("Chance of winning")} names=${n} points=${d} length=${o}
          ticks=${xi} format=${Ce} cursor=${s} onPick=${r} />`}
      ${h.map(g=>i`
          <section class="stack" key=${g}>
            <h3 class="row"><${ot} seat=${g} name=${n[g]} /><span class="grow">${tt(n[g])}</span></h3>
            <${Mi} mistakes=${m[g]} onPick=${a} />
          </section>`)}
      <p class="muted">
        ${c("Bots played on from each point many times. A decision is judged only by what its player could know.")}
      </p>
    </div>`}function $n({frames:t,board:e,cursor:n,onPick:o}){let s=t[t.length-1],r=R(()=>t.map(({standing:a},l)=>({at:l,values:a})),[t]);return i`
    <div class="story stack">
      <${dn} title=${c("Scores over the game")} names=${s.names} points=${r}
        cursor=${n} onPick=${o} />
      ${e.Epilogue&&i`<${e.Epilogue} snapshot=${s} events=${s.events} />`}
    </div>`}var Ti=6e4,Li=3e5,gn=new URLSearchParams(location.search);function Ei({replay:t,board:e,review:n,onReview:o,table:s}){let r=R(()=>fn(t),[t]),a=r.length-1,l=rr(a,s?or(a):{at:0}),{at:m,deciding:u,from:p}=l.place,d=R(()=>u?r[m-1]:en(r,m,e,p==="move"),[l.place]),{names:f,outcome:h}=r[a],{parts:g}=t.rulebook,S=Zt(),{open:w,show:_,sheet:y}=oe(),v=te(()=>({value:t.rulebook,retry(){}}),e,g);Ft(c("Replay"));function x(){o(),_("review")}k(()=>{gn.has("review")?x():u&&o()},[]),q(()=>{s&&sr(l.place,w==="review")},[m,u,w]);let E=Ot=>na=>{Ot(na),_("")},{skip:H,...Y}=rn(d,p!==void 0,e);ar(l,Y);let{snapshot:D,events:at,fresh:A}=Y,L={cursor:m,onPick:E(l.goTo)},ct=n.value&&mr(n.value,m),ae=()=>i`<${qt} events=${at} />`,ie=()=>i`<${$n} frames=${r} board=${e} ...${L} />`,ce=i`
    ${!S&&i`<${on} text=${nn(at)} onClick=${()=>_("log")} />`}
    <button type="button" class="tool" onClick=${()=>_("results")}>
      <${b} name="crown" /><span>${c("Results")}</span>
    </button>
    ${g.includes("analyst")&&i`<button type="button" class="tool" onClick=${x}>
        <${b} name="chart" /><span>${c("Review")}</span>
      </button>`}`,le=i`<h2>${c("Log")}</h2>${ae()}<div class="side-story" tabindex="0">${ie()}</div>`;return i`
    <${ne} status=${D.outcome?.ending_text??e.status(D,Y.scene)} skip=${H} end=${v.button}
      start=${i`<${Ze} to=${T(s?`t/${s}`:"")} />`} tools=${ce} side=${S&&le}>
      ${s&&i`<${pn} id=${s} />`}
      ${ct&&i`<${fr} mistake=${ct} name=${f[ct.seat]} />`}
      <${ee}>
        <${e.Board} ...${Xe} ...${Y} remark=${u?ct:null}
          mode="replay" play=${async()=>!1} suggestion=${null} focus=${null} explain=${v.explain} draftKey="replay" />
      <//>
      <${ir} playback=${l} />
      <${se} events=${A} />
    <//>
    ${y("log",c("Log"),ae)}
    ${y("results",c("Results"),()=>i`
        <div class="stack">
          ${h?i`<${Tt} Face=${e.Portrait} names=${f} outcome=${h} />`:i`<p class="notice">${c("This record stops before the end of the game.")}</p>`}
          ${ie()}
        </div>`)}
    ${y("review",c("Review"),()=>i`<${dr} review=${n} names=${f} length=${a} ...${L}
        onMistake=${E(l.goToDecision)} />`,{tall:!0})}
    ${v.sheet}`}var Ri=({error:t,busy:e,onFile:n})=>i`
  <${yt} title=${c("Watch a record")} kind="narrow">
    <div class="panel stack">
      <h1>${c("Watch a record")}</h1>
      <p>${c("A record is the file that you can download after a game.")}</p>
      <${je} label=${c("Choose a record")} accept=".json,application/json" kind="primary large" onFile=${n} />
      ${e&&i`<${st} />`}
      <${X} text=${t} />
    </div>
  <//>`;function hr({table:t}){let[e,n]=$(void 0);function o(p,d){let f=new URLSearchParams(p==="replay"?{patches:"true"}:{stream:"true"});t&&gn.has("number")&&f.set("number",`${Number(gn.get("number"))}`);let h=t?`tables/${t}/${p}`:p;return O([h,`${f}`].filter(Boolean).join("?"),{body:e,...d})}let s=N(()=>t||e?o("replay",{patience:Ti}):null,[e]),[r,a]=$(!!t&&gn.has("review")),l=ur(r,p=>o("review",{patience:Li,others:t?Z(t).seats:[],onLine:p})),m=Ct(s.value?.rulebook.game),u=s.error??m.error;return m.value?i`<${Ei} replay=${s.value} board=${m.value} review=${l}
      onReview=${()=>a(!0)} table=${t} />`:t?i`<${it} error=${u} />`:i`<${Ri} error=${u} busy=${e&&!u} onFile=${n} />`}function Pi(t){let e=new URLSearchParams(location.search),n=t.presets.find(({name:s})=>s===e.get("rules")),o=t.players.find(s=>`${s}`===e.get("players"));return{rules:n?.name??t.suggested_preset,players:o??He(t)}}function Ai({game:t}){let[e,n]=$(()=>Pi(t)),{rules:o,players:s}=e,r=l=>m=>{ht({[l]:m}),n(u=>({...u,[l]:m}))},a=N(()=>O(`games/${t.name}/rulebook?rules=${o}&players=${s}`),[o,s]);return i`
    <${yt} title=${t.title} kind="reading">
      <section class="lobby-banner">
        <img src=${xt(t.name)} alt="" />
        <div>
          <h1>${t.title}</h1>
          <${Xt} game=${t} />
        </div>
      </section>
      <div class="panel">
        <${pt} label=${c("Players")} value=${s} onChange=${r("players")}
          choices=${t.players.map(l=>({value:l,label:I(l)}))} />
        <${Qt} game=${t} value=${o} players=${s} compact onChange=${r("rules")} />
      </div>
      <div class="panel">
        ${a.value?i`<${io} rulebook=${a.value} heading="h2" lessonLinks />`:i`<${st} ...${a} />`}
      </div>
    <//>`}function $r({game:t}){let e=bt(t);return e?i`<${Ai} game=${e} />`:i`<${it} error=${Gn()} />`}async function Ii(t){try{return await navigator.clipboard.writeText(t.value),!0}catch{return t.focus(),t.setSelectionRange(0,t.value.length),document.execCommand("copy")}}function bn({url:t,label:e}){let n=C(null);async function o(){let r=n.current&&await Ii(n.current);G(r?c("Link copied."):c("The link is selected. Hold it and choose Copy."))}let s=()=>navigator.share({url:t}).catch(()=>{});return i`
    <div class="row share">
      <input ref=${n} class="grow" type="text" dir="ltr" readonly value=${t} aria-label=${e}
        onClick=${()=>n.current?.select()} />
      <button type="button" class="button primary" onClick=${o}>
        <${b} name="copy" />${c("Copy")}
      </button>
      ${"share"in navigator&&i`<${M} icon="share" label=${c("Share")} onClick=${s} />`}
    </div>`}function vn({url:t}){let{value:e}=N(()=>O("qr",{body:{text:t}}),[t]);return i`<div class="qr">${e&&i`<img src=${e.image} alt=${c("QR code of the link")} />`}</div>`}var gr=(t,e)=>new URL(`t/${t}`,e??T("")).href,Oi=t=>t.replace(/\d/g,e=>Number(e).toLocaleString(P)),_n=({url:t,code:e})=>i`
  <div class="invite">
    <${bn} url=${t} label=${c("Invite link")} />
    <${vn} url=${t} />
    <div>
      ${e?i`
            <p class="muted">${c("Or read out this code, to type on the home page:")}</p>
            <p class="table-code" dir="ltr">${Oi(e)}</p>`:i`<p class="muted">${c("Anyone with this link can watch, or take a free seat.")}</p>`}
    </div>
  </div>`;function yn({id:t,game:{number:e,game:n,parts:o}}){let s=T(`t/${t}/replay?number=${e}`);return i`
    <div class="after-links">
      <a class="button" href=${s}><${b} name="play" />${c("Replay")}</a>
      ${o.includes("analyst")&&i`<a class="button" href="${s}&review"><${b} name="chart" />${c("Review")}</a>`}
      <a class="button" href=${T(`api/tables/${t}/record?number=${e}&lang=${P}`)} download="meez-${n}.json">
        <${b} name="download" />${c("Record")}
      </a>
    </div>`}function br({id:t,number:e},n){let o=({games:s})=>s.slice(0,e-1).reverse();return N(()=>n?O(`tables/${t}/games`).then(o):null,[e,n])}var go=({number:t,title:e})=>c("Game {number}: {title}",{number:t,title:e}),vr=({id:t,game:e})=>i`
  <div class="stack">
    <${Ge} names=${e.names} outcome=${e.outcome} seat=${null} />
    <${yn} id=${t} game=${e} />
    <${Tt} names=${e.names} outcome=${e.outcome} />
  </div>`;function bo({table:t}){let e=br(t,!0),[n,o]=$(null);return e.value?i`
    <ol class="earlier-games">
      ${e.value.map(s=>i`
          <li key=${s.number}>
            <div class="row wrap">
              <p class="grow">
                <b>${go(s)}</b>
                <small>${c("Won by {names}",{names:s.outcome.winners.map(r=>s.names[r])})}</small>
              </p>
              <button type="button" class="button quiet" onClick=${()=>o(s)}>${c("Results")}</button>
            </div>
            <${yn} id=${t.id} game=${s} />
          </li>`)}
    </ol>
    ${n&&i`<${K} title=${go(n)} onClose=${()=>o(null)}>
        <${vr} id=${t.id} game=${n} />
      <//>`}`:i`<${st} ...${e} />`}var wn=({table:t})=>t.number>1&&i`
    <section class="panel stack">
      <h2>${c("Earlier games")}</h2>
      <${bo} table=${t} />
    </section>`;function kn({table:t}){let{id:e,number:n,status:o}=t,{followed:s=0}=_t(e),[r,a]=$(!1),l=br(t,r);if(k(()=>{(o==="over"||o==="playing"&&!s)&&j(e,{followed:n})},[n,o]),!s||s>=n)return null;function m(){a(!1),j(e,{followed:n})}let u=l.value?.[0];return i`
    <div class="strip last-results">
      <p class="grow" role="status">
        ${t.status==="waiting"?c("The next game is being set up."):c("The next game has begun.")}
      </p>
      <button type="button" class="button quiet" onClick=${()=>a(!0)}>${c("Last results")}</button>
      <${M} icon="close" label=${c("Close")} onClick=${m} />
    </div>
    ${r&&i`<${K} title=${u?go(u):c("Last results")} onClose=${m}>
        ${u?i`<${vr} id=${t.id} game=${u} />`:i`<${st} ...${l} />`}
      <//>`}`}var Bi=6e3,Ni=()=>({hello:c("Hello!"),good_luck:c("Good luck!"),ha:c("Ha ha!"),one_moment:c("One moment…"),well_played:c("Well played!")}),Fi=t=>Kn(t).then(e=>Object.entries(e.phrases()).map(([n,o])=>[`${t}.${n}`,o]),()=>[]);function _r({game:t,chat:e}){let n=e.flatMap(({phrase:m})=>m?.match(/^(\w+)\./)?.[1]??[]),o=[...new Set([t,...n])],r=[...(N(()=>Promise.all(o.map(Fi)),[o.join()]).value??[]).flat(),...Object.entries(Ni())],a=new Map(r.map(([m,u])=>[m,u]));return{words:a,word:({text:m,phrase:u})=>m??a.get(u??"")??"…"}}function Sn({act:t,actAs:e},n,o){let s={type:"chat",key:gt(),...n};return o?e(o,s):t(s)}function xn(t,e){let{word:n}=_r(t),[o,s]=$([]),[r,a]=[C(t.version),C(t.version)];e&&(a.current=t.version),k(()=>{let m=t.chat.filter(({version:u})=>u>r.current);r.current=t.version,m.length&&(m.some(({seat:u})=>u!==t.seat)&&Rt("chat"),s(u=>[...u,...m]),setTimeout(()=>s(u=>u.filter(p=>!m.includes(p))),Bi))},[t.chat.at(-1)?.version]);let l=o.at(-1);return{bubbles:Object.fromEntries(o.map(m=>[m.seat,n(m)])),latest:l?c("{name}: {text}",{name:l.name,text:n(l)}):"",unread:t.chat.filter(({version:m,seat:u})=>m>a.current&&u!==t.seat).length}}function qi({session:t,words:e,speaker:n,onPhrase:o}){let{id:s,game:r,status:a,seat:l}=t.table,[m,u]=$e(`${s}:chat:${l}:${n?.seat}`,""),p=[...e].filter(([h])=>!h.includes(".")||a==="playing"&&h.startsWith(`${r}.`));async function d(h){h.preventDefault(),m.trim()&&(u(""),await Sn(t,{text:m},n)||u(m))}function f(h){Sn(t,{phrase:h},n),o?.()}return i`
    <form class="row" onSubmit=${d}>
      <input class="grow" type="text" dir=${m?"auto":void 0} value=${m} autocomplete="off"
        enterkeyhint="send" aria-label=${c("Message")} placeholder=${c("Say something…")}
        onInput=${h=>u(h.currentTarget.value)} />
      <${M} type="submit" icon="send" label=${c("Send")} />
    </form>
    <div class="phrases" role="group" aria-label=${c("Quick phrases")}>
      ${p.map(([h,g])=>i`<button key=${h} type="button" class="pill" onClick=${()=>f(h)}>${g}</button>`)}
    </div>`}var Hi=({session:{locals:t,table:e},speaker:n,onChoose:o})=>i`
  <div class="speakers" role="group" aria-label=${c("Who is speaking?")}>
    <span aria-hidden="true">${c("Who is speaking?")}</span>
    ${t.map(s=>i`
        <button key=${s.token} type="button" class="pill" aria-pressed=${s===n}
          onClick=${()=>o(s.token)}><bdi>${e.names[s.seat]}</bdi></button>`)}
  </div>`;function Se({session:t,onPhrase:e}){let{words:n,word:o}=_r(t.table),{table:s,locals:r,covered:a}=t,{chat:l}=s,[m,u]=$(""),p=a?r.find(f=>f.token===m):void 0,d=a?p:r.length>0;return m&&!a&&u(""),i`
    <div class="chat">
      ${a&&i`<${Hi} session=${t} speaker=${p} onChoose=${u} />`}
      <${lo} label=${c("Chat")} kind="chat-lines">
        ${l.length===0&&i`<li class="muted">${c("No one has said anything yet.")}</li>`}
        ${l.map(f=>i`
            <li key=${f.version}>
              ${f.seat===null?i`<span class="avatar empty" />`:i`<${ot} seat=${f.seat} name=${f.name} />`}
              <p><b><bdi>${f.name}</bdi></b><bdi>${o(f)}</bdi></p>
            </li>`)}
      <//>
      ${d&&i`<${qi} key=${m} session=${t} words=${n} speaker=${p} onPhrase=${e} />`}
    </div>`}var Di=60;function Cn({online:t}){let e=C(!1);return k(()=>{t&&e.current&&G(c("The connection dropped. You are up to date again.")),e.current=!t},[t]),t?null:i`<p class="strip bad" role="alert"><span class="spinner" />${c("Connection lost. Reconnecting…")}</p>`}function yr({session:{table:t,act:e}}){if(!t.settings.paused||t.status!=="playing")return null;let n=()=>e({type:"pause",paused:!1});return i`
    <div class="strip">
      <${b} name="pause" />
      <p class="grow">${c("Timers and stand-ins are paused.")}</p>
      ${t.host&&i`<button type="button" class="button quiet" onClick=${n}>${c("Resume")}</button>`}
    </div>`}var wr=({hint:t,onPlay:e,onClose:n})=>i`
  <div class="strip hint">
    <div class="grow" role="alert"><b>${t.text}</b> <p>${t.reason}</p></div>
    <button type="button" class="button quiet" onClick=${e}>${c("Make this move")}</button>
    <${M} icon="close" label=${c("Close")} onClick=${n} />
  </div>`;function kr({events:t,version:e},n){let[o,s]=$e(`${n}:plans read`,0),r=t.slice(-Di).filter(m=>m.type==="table_plan"&&m.version>o),a=()=>s(e);return{strip:r.length>0&&i`<div class="strip plan-news">
      <div class="grow">${r.slice(-2).map(({text:m})=>i`<p>${m}</p>`)}</div>
      <${M} icon="close" label=${c("Close")} onClick=${a} />
    </div>`,dismiss:a}}var Wi=3e3;function xe(t){let{request:e}=_t(t);return!!(e?.token&&!e.outcome)}var Pt=({table:t})=>t.host?[]:[...t.seats.keys()].filter(e=>t.seats[e].kind==="person"&&!t.held.includes(e));function Dt({table:t,seats:e,onAsked:n}){let{submit:o,busy:s,error:r}=mt(a=>Xn(t.id,a).then(n));return e.length?i`
    <p class="muted">${c("Were you playing here in another browser? Ask the host for your seat.")}</p>
    <ul class="claimable">
      ${e.map(a=>{let l=t.names[a];return i`
          <li key=${l}>
            <${ot} seat=${a} name=${l} />
            <b class="grow">${tt(l)}</b>
            <button type="button" class="button" aria-label=${c("That is me: {name}",{name:l})}
              aria-busy=${s} onClick=${()=>o(l)}>${c("That is me")}</button>
          </li>`})}
    </ul>
    ${t.status==="playing"&&t.seats.some(({kind:a})=>a==="bot")&&i`<p class="muted">${c("If a bot has been given your seat, ask the host to free it.")}</p>`}
    <${X} text=${r} />`:null}function ji(t,e,n){k(()=>{if(!e)return;let o=()=>bs(t).catch(()=>{}),s=setInterval(o,Wi);return o(),()=>clearInterval(s)},[e,n])}function Ui({seats:t},e){return e===void 0||!t[e].host?c("Waiting for the host to approve it…"):t.some(({kind:n,host:o})=>n==="person"&&!o)?c("Approve it in your other browser. If that is closed, another player soon can."):c("Approve it in your other browser.")}function Mn({session:{table:t,connection:e}}){let{id:n}=t,{request:o}=_t(n),s=t.requests.find(({number:d})=>d===o?.number);if(ji(n,xe(n)&&!s,t.version),k(()=>{o&&!o.token&&Q(Xn(n,o.name))},[]),!o?.token)return null;let{name:r,number:a=0,token:l,outcome:m}=o;if(m)return i`
      <div class="strip request">
        <${b} name="warning" />
        <p class="grow" role="alert">
          ${m==="refused"?c("Your request for the seat of {name} was refused.",{name:r}):c("The seat of {name} has changed hands, so your request has ended.",{name:r})}
        </p>
        <${M} icon="close" label=${c("Close")} onClick=${()=>j(n,{request:null})} />
      </div>`;let u={type:"answer_request",request:a,approve:!1},p=()=>Q(e.ask("actions",{body:u,token:l,others:[]}));return i`
    <div class="strip request">
      <span class="spinner" />
      <p class="grow" role="status">
        <b>${c("Request {number}: you asked for the seat of {name}.",{number:a,name:r})}</b>
        ${Ui(t,s?.seat)}
      </p>
      <button type="button" class="button quiet" onClick=${p}>${c("Withdraw")}</button>
    </div>`}var zi=new Intl.Collator("fa",{sensitivity:"base",ignorePunctuation:!0}),At=({seats:t})=>[...t.keys()].filter(e=>t[e].kind==="open");function Wt({session:t,onDone:e}){let{table:n,locals:o}=t,[s]=$(o.length===0),[r,a]=$(s?V("name",""):""),l=n.status==="playing"&&s?At(n):[],[m,u]=$(l.length===1?l[0]:null),p=v=>zi.compare(n.names[v]??"",r.trim())===0,d=l.find(v=>v===m)??null,f=l.find(p),{submit:h,busy:g,error:S}=mt(async()=>{let v=Ue(n.id,r,f??d);await(s||n.status==="waiting"?v:Q(v)),s&&W("name",r),e?.()}),w=g?[]:Pt(t),_=w.some(p)||!S||l.length||!s?w.filter(p):w,y=(f===void 0?l:[f]).map(v=>({value:v,label:c("The seat of {name}",{name:n.names[v]}),note:c("With its cards and its score so far.")}));return i`
    <form class="stack" onSubmit=${h}>
      <${Mt} label=${s?c("Your name"):c("Their name")} value=${r} onInput=${a}
        autocomplete=${s?"nickname":"off"} enterkeyhint="go" autofocus />
      ${l.length>0&&i`<${vt} label=${c("Where to sit")} value=${f??d} choices=${y} onChange=${u} />`}
      <div class=${J("stack",l.length>0&&"sheet-foot")}>
        <${X} text=${S} />
        <button class="button primary large" aria-busy=${g}>${c("Sit down")}</button>
      </div>
    </form>
    <${Dt} table=${n} seats=${_} onAsked=${e} />`}var Sr=({session:t})=>At(t.table).length?i`<${Wt} session=${t} />`:i`
      <p>${c("Every seat is taken, so you are watching.")}</p>
      <${Dt} table=${t.table} seats=${Pt(t)} />`;function It({title:t,action:e,onConfirm:n,onClose:o,children:s}){function r(){o(),n()}return i`
    <${K} title=${t} onClose=${o}>
      <div class="stack">
        ${s}
        <div class="row wrap answers">
          <button type="button" class="button" onClick=${o}>${c("Not yet")}</button>
          <button type="button" class="button primary" onClick=${r}>${e}</button>
        </div>
      </div>
    <//>`}function Vi({session:{table:t,locals:e},seat:n}){let{kind:o,host:s,away:r,wins:a}=t.seats[n],l=e.some(m=>m.seat===n);return i`
    <span class="badges">
      ${l&&i`<span class="chip good">${e.length>1?c("On this device"):c("You")}</span>`}
      ${s&&i`<span class="chip"><${b} name="crown" />${c("Host")}</span>`}
      ${o==="bot"&&i`<span class="chip"><${b} name="bot" />${c("Bot")}</span>`}
      ${o==="open"&&t.names[n]&&i`<span class="chip">${c("Free seat")}</span>`}
      ${r&&i`<span class="chip bad">${c("Away")}</span>`}
      ${a>0&&i`<span class="chip">${nt("{count} win","{count} wins",a)}</span>`}
    </span>`}function Gi({session:{table:t,act:e},seat:n}){let{kind:o,bot:s,name:r}=t.seats[n],a=bt(t.game);if(!a)return null;let l=u=>e({type:"add_bot",bot:u,seat:n});if(o==="open")return i`
      <button type="button" class="button quiet" onClick=${()=>l(De(a))}>
        <${b} name="bot" />${c("Add a bot")}
      </button>`;if(!s)return null;let m=ve(a);return m.some(({value:u})=>u===s)||m.unshift({value:s,label:s}),i`
    <${pt} bare label=${c("Level of {name}",{name:r??""})} value=${s} onChange=${l}
      choices=${m} />`}function Ki({session:{table:t,locals:e,act:n,actAs:o},seat:s}){let[r,a]=$(!1),{kind:l,away:m,name:u}=t.seats[s],p=e.find(S=>S.seat===s),d=t.status==="waiting",f=t.host&&l!=="open"&&(d||l==="bot"||m);if(!p&&!f)return null;let h=()=>p?o(p,{type:"leave"}):n({type:"free_seat",seat:s}),g=c("Free the seat of {name}",{name:u??""});return i`
    <${M} icon="close" label=${g}
      onClick=${d&&l==="bot"?h:()=>a(!0)} />
    ${r&&i`
      <${It} title=${g} action=${c("Free the seat")} onConfirm=${h} onClose=${()=>a(!1)}>
        <p>
          ${d?c("Anyone with the link can then take it."):c("A bot plays it until someone with the link takes it.")}
        </p>
      <//>`}`}function Yi({session:{table:t,locals:e,actAs:n},seat:o}){let[s,r]=$(null),a=e.find(u=>u.seat===o);if(!a||t.status!=="waiting")return null;let l=()=>r(null),m=async u=>{u.preventDefault(),await n(a,{type:"rename",name:s})&&l()};return i`
    <${M} icon="pencil" label=${c("Change the name")} onClick=${()=>r(t.names[o])} />
    ${s!==null&&i`
      <${K} title=${c("Change the name")} onClose=${l}>
        <form class="stack" onSubmit=${m}>
          <${Mt} label=${c("Your name")} value=${s} onInput=${r} autofocus />
          <button class="button primary large">${c("Save")}</button>
        </form>
      <//>`}`}var Tn=({session:t})=>i`
  <ol class="seats">
    ${t.table.seats.map(({kind:e},n)=>{let o=t.table.names[n];return i`
        <li key=${n} class=${e}>
          ${o?i`<${ot} key=${o} seat=${n} name=${o} />`:i`<span class="avatar empty" />`}
          <span class="grow">
            ${o?i`<b>${tt(o)}</b>`:i`<span class="muted">${c("Free seat")}</span>`}
            <${Vi} session=${t} seat=${n} />
          </span>
          <div class="row seat-controls">
            ${t.table.host&&i`<${Gi} session=${t} seat=${n} />`}
            <${Yi} session=${t} seat=${n} />
            <${Ki} session=${t} seat=${n} />
          </div>
        </li>`})}
  </ol>`;var xr=t=>Array.isArray(t)&&t.length>0;function Cr({table:t,game:e,list:n,onChange:o}){let s=e.options.find(({key:l})=>l===n.by_players_of)?.label??"",r=e.presets.find(({name:l})=>l===t.settings.preset)?.options[n.key],a=xr(t.rules.options[n.key]);return!a&&!xr(r)?null:i`
    <div class="follow-seats">
      <p class="muted preset-line">
        ${a?c("{setting}: set by the number of seats, until you change it.",{setting:s}):c("{setting}: stays as you set it, however many play.",{setting:s})}
      </p>
      ${!a&&i`<button type="button" class="button" onClick=${()=>o({[n.key]:r})}>
          ${c("Follow the seats again")}
        </button>`}
    </div>`}function Ln({connection:t},e){let[n,o]=$(null),s=a=>e({game:a.name,rules:a.suggested_preset});async function r(a){let{losses:l}=await t.ask(`switch?game=${encodeURIComponent(a.name)}`);l.length?o({game:a,losses:l}):await s(a)}return{to:a=>Q(r(a)),question:n&&i`
      <${It} title=${c("Switch to {game}?",{game:n.game.title})} action=${c("Switch")}
        onConfirm=${()=>s(n.game)} onClose=${()=>o(null)}>
        <ul class="losses">${n.losses.map(a=>i`<li>${a}</li>`)}</ul>
      <//>`}}var Ji=[0,15,30,60,120,300],wt=(t,e)=>n=>t.act({type:"configure",[e]:n});function vo(t){return t?t%60?nt("{count} second","{count} seconds",t):nt("{count} minute","{count} minutes",t/60):c("No timer")}function _o({session:t}){let{timer:e,hints:n,stand_ins:o}=t.table.settings,s=[...new Set([...Ji,e])].sort((r,a)=>r-a);return i`
    <${pt} label=${c("Time for each move")} value=${e} onChange=${wt(t,"timer")}
      choices=${s.map(r=>({value:r,label:vo(r)}))} />
    <${ft} label=${c("A bot plays for anyone who is away")} value=${o}
      onChange=${wt(t,"stand_ins")} />
    ${t.table.parts.includes("coach")&&i`<${ft} label=${c("Allow hints")} value=${n} onChange=${wt(t,"hints")} />`}`}function Qi({session:t,option:{key:e,label:n,least:o,most:s,choices:r}}){let a=t.table.rules.options[e],m={label:n,value:a,onChange:u=>wt(t,"options")({[e]:u})};return typeof a=="boolean"?i`<${ft} ...${m} />`:r?.length?i`<div class="setting tall"><${pt} ...${m} choices=${r} /></div>`:o===null?null:i`<${We} ...${m} least=${o} most=${s} />`}function Xi({session:t,game:e}){let n=mt(o=>t.connection.change("rules-file",o));return i`
    <details class="more">
      <summary><${b} name="sliders" />${c("House rules")}</summary>
      ${e.options.map(o=>o.by_players_of?i`<${Cr} key=${o.key} table=${t.table} game=${e} list=${o}
              onChange=${wt(t,"options")} />`:i`<${Qi} key=${o.key} session=${t} option=${o} />`)}
      <div class="stack">
        <${je} label=${c("Use a rules file")} accept=".toml,.txt" onFile=${n.submit} />
        <${X} text=${n.error} />
      </div>
    </details>`}var Zi=({title:t,onDrop:e})=>i`
  <div class="own-rules stack">
    <p>
      ${t?c("This table plays {way} with your house rules, so nothing is ticked below.",{way:t}):c("This table plays your rules file, so nothing is ticked below. Choose a way to play to drop the file.")}
    </p>
    ${t&&i`<button type="button" class="button" onClick=${e}>${c("Back to plain {way}",{way:t})}</button>`}
  </div>`;function tc({session:t,game:e}){let{preset:n,custom:o}=t.table.settings,[s,r]=$(""),a=wt(t,"rules"),l=u=>e.presets.find(({name:p})=>p===u)?.title,m=l(s);return i`
    ${o&&i`<${Zi} title=${l(n)} onDrop=${()=>r(n??"")} />`}
    <${Qt} game=${e} value=${n} players=${t.table.players} changed=${o}
      onChange=${o?r:a} />
    ${m&&i`
      <${It} title=${c("Switch to {game}?",{game:m})} action=${c("Switch")}
        onConfirm=${()=>a(s)} onClose=${()=>r("")}>
        <p>${n?c("Your house rules are dropped."):c("Your rules file is dropped.")}</p>
      <//>`}`}function Mr({session:t,games:e,game:n}){let{settings:o,names:s,number:r,next_first:a}=t.table,l=Ln(t,h=>t.act({type:"configure",...h})),m=h=>l.to(e.find(({name:g})=>g===h)??n),u=s.map((h,g)=>({value:g,label:h?tt(h):c("Seat {seat}",{seat:g+1})})),p=o.first===null&&a!==null&&s[a],d=p?c("Next in turn: {name}",{name:p}):c("Next in turn"),f=o.rotate_first&&r>1?d:c("Drawn by lot");return i`
    <${vt} label=${c("Game")} value=${n.name} onChange=${m}
      choices=${e.map(({name:h,title:g})=>({value:h,label:g}))} />
    ${l.question}
    <${tc} session=${t} game=${n} />
    <div>
      <${pt} label=${c("Who starts")} value=${o.first} onChange=${wt(t,"first")}
        choices=${[{value:null,label:f},...u]} />
      <${_o} session=${t} />
      <${Xi} key=${n.name} session=${t} game=${n} />
    </div>`}var yo=t=>t.seats.filter(({kind:e})=>e!=="open").length;function ec({session:{table:t},game:e}){let[n,o]=$(!1),s=Qe(t,n),{preset:r,custom:a,timer:l}=t.settings,m=Cs(e,r),u=e.parts.includes("rulebook"),p=u&&c("The host has changed the rules. Tap Rules to see what differs."),d=m&&a?c("House rules, based on {way}",{way:m.title}):m?.title;return i`
    <section class="lobby-banner">
      <img src=${xt(e.name)} alt="" />
      <div>
        <h1>${e.title}</h1>
        <p class="badges">
          <span class="chip">${d??c("Rules file")}</span>
          ${m?.quick&&i`<span class="chip">${c("Quick")}</span>`}
          <span class="chip"><${b} name="clock" />${vo(l)}</span>
        </p>
        <p class="muted">${a?p:m?.blurb}</p>
        <div class="row wrap">
          ${u&&i`<button type="button" class="button quiet" onClick=${()=>o(!0)}>
              <${b} name="book" />${c("Rules")}
            </button>`}
          <${Xt} game=${e} table=${t.id} />
        </div>
      </div>
    </section>
    ${n&&i`<${ye} rulebook=${s} onClose=${()=>o(!1)} />`}`}function nc({session:t,game:e,tv:n}){let{table:o,locals:s}=t,[r,a]=$(!1),l=()=>a(!1);return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Players")}</h2>
        <span class="chip" role="status">${jt(yo(o),o.players)}</span>
      </div>
      <${Tn} session=${t} />
      ${o.host&&i`<${We} label=${c("Seats")} value=${o.players} least=${e.players[0]}
          most=${Math.max(...e.players)} onChange=${wt(t,"players")} />`}
      ${o.notes.map(m=>i`<p class="notice"><${b} name="info" />${m}</p>`)}
      ${s.length>0&&yo(o)<o.players&&i`<button type="button" class="button" onClick=${()=>a(!0)}>
          <${b} name="phone" />${c("Add a player on this device")}
        </button>`}
      ${!n&&i`<a class="button quiet" href=${T(`t/${o.id}?tv`)} target="_blank">
          <${b} name="tv" />${c("Open the TV view")}
        </a>`}
    </section>
    ${r&&i`
      <${K} title=${c("Add a player on this device")} onClose=${l}>
        <div class="stack">
          <p class="muted">${c("Pass the device around. A cover hides each player's secrets from the next.")}</p>
          <${Wt} session=${t} onDone=${l} />
        </div>
      <//>`}`}function oc({session:{table:t,act:e},game:n}){let[o,s]=[yo(t),n.players[0]],{latest:r}=xn(t,!0),a=()=>G(c("It takes {least} to play. Invite a friend or add a bot.",{least:s})),l=i`
    <button type="button" class="button primary large" aria-disabled=${o<s}
      onClick=${o<s?a:()=>e({type:"start"})}>
      <${b} name="play" />
      ${o<s?c("Start the game"):nt("Start with {count} player","Start with {count} players",o)}
    </button>`;return i`
    <div class="start-bar">
      <p class="overheard" aria-live="polite">${r}</p>
      ${t.host?l:i`<p class="row"><span class="spinner" />${t.settings.host_starts?c("Waiting for the host to start…"):c("Waiting for the game to start…")}</p>`}
    </div>`}function Tr({session:t,games:e,game:n,invite:o,tv:s}){let{table:r,locals:a}=t,l=a.length===0&&!s,m=xe(r.id),u=i`
    <section class="panel stack">
      <h2>${c("Invite friends")}</h2>
      <${_n} url=${o} code=${r.code} />
    </section>`;return i`
    <${yt} title=${n.title} kind=${s?"lobby tv":"lobby"}>
      <${Cn} online=${t.connection.online} />
      ${!s&&i`
        <${re} table=${r} act=${t.act} />
        <${Mn} session=${t} />
        <${kn} table=${r} />`}
      <${ec} session=${t} game=${n} />
      <div class="pair">
        <div class="column">
          ${l&&!m&&i`
            <section class="panel stack welcome">
              <h2>${c("Pull up a chair.")}</h2>
              <${Sr} session=${t} />
            </section>`}
          ${r.host&&u}
          <${nc} session=${t} game=${n} tv=${s} />
        </div>
        <div class="column">
          ${r.host?i`
              <section class="panel stack">
                <h2>${c("Set-up")}</h2>
                <${Mr} session=${t} games=${e} game=${n} />
              </section>`:u}
          ${!s&&i`
            <section class="panel stack lobby-chat">
              <h2>${c("Chat")}</h2>
              <${Se} session=${t} />
            </section>`}
          <${wn} table=${r} />
        </div>
      </div>
      ${(r.host||!l)&&i`<${oc} session=${t} game=${n} />`}
    <//>`}function sc({session:t,games:e}){let{table:n,act:o}=t,s=C(!1);async function r(m){s.current||(s.current=!0,j(n.id,{followed:n.number+1}),await o({type:"again",...m}),s.current=!1)}let a=Ln(t,r);if(!n.host)return i`<p class="muted">${c("Stay here: the host can start another game at this table.")}</p>`;let l=e.length>2?[]:e.filter(({name:m})=>m!==n.game);return i`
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
    ${a.question}`}var rc=({table:t})=>i`
  <section class="panel stack">
    <h3>${c("Wins at this table")}</h3>
    <ul class="tally">
      ${t.seats.map(({wins:e},n)=>i`<li><b>${I(e)}</b><bdi>${t.names[n]}</bdi></li>`)}
    </ul>
  </section>`;function Lr({session:t,board:e,games:n}){let{table:o,locals:s}=t,{id:r,names:a,outcome:l}=o,m=`?number=${o.number}&patches=true`,u=N(()=>O(`tables/${r}/replay${m}`).then(fn),[]);return i`
    <div class="results">
      <${Ge} Face=${e.Portrait} names=${a} outcome=${l} seat=${s.length>1?null:o.seat} />
      <div class="pair">
        <div class="column">
          <${Tt} Face=${e.Portrait} names=${a} outcome=${l} />
          <${rc} table=${o} />
        </div>
        <div class="column">
          <${yn} id=${r} game=${o} />
          <div class="panel">
            ${u.value?i`<${$n} frames=${u.value} board=${e} />`:i`<${st} ...${u} />`}
          </div>
          <${wn} table=${o} />
        </div>
      </div>
    </div>
    ${(o.host||s.length>0)&&i`<div class="dock results-dock"><${sc} session=${t} games=${n} /></div>`}`}var Er=8e3,ac=25e3,Pr=()=>V("tips",!0),Ar=t=>V(`tips read:${t}`,[]),Rr=(t,{key:e})=>W(`tips read:${t}`,[...new Set([...Ar(t),e])]);function ic({game:t,tips:e},n){let o=[...Ar(t),n?.key];return e.filter(({key:s})=>!o.includes(s))}var cc=({key:t,own:e},n,o)=>n.some(s=>s.tips?.includes(t)&&(!e||s.seat===o));function Ir({snapshot:t,fresh:e},n,o){let{game:s,seat:r,decision:a}=t,l=!n&&t.tips_now||[],[,m]=$({}),u=C({since:0}).current,p=o&&Pr();R(()=>{let g=a!==null&&a===u.decision,S=performance.now()-u.since;if(u.decision=a,!p)return Object.assign(u,{shown:void 0,waiting:void 0});let w=ic(t,u.shown);u.waiting=w.find(y=>cc(y,e,r))??u.waiting;let _=w.find(y=>y.key===u.waiting?.key||l.includes(y.key));g||u.shown&&S<(_?Er:ac)||Object.assign(u,{shown:_,waiting:void 0,since:performance.now()})},[e,a,l.join(),p]);let d=u.shown;if(k(()=>{if(!d)return;let g=setTimeout(()=>Rr(s,d),Er);return()=>clearTimeout(g)},[d]),!d)return null;let f=()=>{Rr(s,d),u.shown=void 0,m({})},h=()=>{W("tips",!1),f()};return i`
    <aside class="strip tip" aria-label=${c("Tip")}>
      <p class="grow" role="alert" tabindex="0">${d.ruling?i`<${Je} text=${d.text} />`:d.text}</p>
      <button type="button" class="button quiet" onClick=${h}>${c("No more tips")}</button>
      <${M} icon="close" label=${c("Got it")} onClick=${f} />
    </aside>`}function Or(){let[t,e]=$(Pr);function n(o){W("tips",o),e(o)}return i`<${ft} label=${c("Tips on the rules")} value=${t} onChange=${n} />`}var lc=[80,60,80];function Br(t,e){Ft(t?`${c("Your turn!")} · ${e}`:e),k(()=>{t&&(Rt("turn"),(navigator.userActivation?.hasBeenActive??!0)&&navigator.vibrate?.(lc))},[t])}var uc=10;function mc(t){let e=(t%60).toLocaleString(P,{minimumIntegerDigits:2});return me(`${I(Math.floor(t/60))}:${e}`)}function Nr({table:{clocks:t,seat:e,settings:n},receivedAt:o}){let[,s]=$({}),r=t.filter(p=>p!==null),a=r.length>0&&!n.paused;if(k(()=>{if(!a)return;let p=setInterval(()=>s({}),250);return()=>clearInterval(p)},[a]),!a)return null;let l=t[e??-1]??Math.min(...r),m=Math.max(0,Math.ceil(l-(performance.now()-o)/1e3)),u=m<=uc;return i`
    <span class=${J("clock",u&&"hurry")} role="timer">
      <${b} name=${u?"warning":"clock"} />
      <span class="sr-only">${c("Time left")} </span>${mc(m)}
    </span>`}function qr({invite:t,token:e}){let n=`${t}#seat=${e}`;return i`
    <div class="stack">
      <p class="notice bad">
        <${b} name="lock" />
        ${c("This link is private: whoever opens it gets your seat. Open it on your other device.")}
      </p>
      <${vn} url=${n} />
      <${bn} url=${n} label=${c("Private link")} />
    </div>`}function Fr(){let t=location.hash.match(/^#seat=([\w-]+)/)?.[1];return t&&history.replaceState(history.state,"",location.pathname+location.search),t}function Hr({id:t}){let[e,n]=$(Fr);et(window,"hashchange",()=>n(Fr()));let{value:o,error:s}=N(()=>e?Zn(t,e):null,[e]);if(!e||Z(t).seats.includes(e)||!(o||s))return null;let r=()=>n(void 0);if(o?.seat===null)return i`
      <${K} title=${c("This private link no longer works")} onClose=${r}>
        <div class="stack">
          <p>${c("It has been used, or its seat was freed. If the seat is yours, make a new link where you are playing, or ask the host for it here.")}</p>
          <button type="button" class="button primary" onClick=${r}>${c("Go to the table")}</button>
        </div>
      <//>`;let a=()=>Q(vs(t,e));return i`
    <${It} title=${c("Move your seat to this device?")} action=${c("Play here")}
      onConfirm=${a} onClose=${r}>
      <p>${c("The other device will lose it, and the table will be told.")}</p>
    <//>`}function pc(){let[t,e]=eo(),[n,o]=$(an);function s(r){Js(r),o(r)}return i`
    <${ft} label=${c("Sound")} value=${n} onChange=${s} />
    <${ft} label=${c("Dark theme")} value=${t} onChange=${e} />`}var fc=({session:t})=>i`
  <${_o} session=${t} />
  <${ft} label=${c("Pause timers and stand-ins")} value=${t.table.settings.paused}
    onChange=${e=>t.act({type:"pause",paused:e})} />`;function Dr({session:t,invite:e,tv:n,sheets:{show:o,sheet:s}}){let{table:r,locals:a}=t,l=a.find(({seat:f})=>f===r.seat),m=a.length>0&&At(r).length+Pt(t).length>0,u=(f,h,g)=>i`<button type="button" class="menu-item" onClick=${g}><${b} name=${f} />${h}</button>`;function p(){t.show(null),o("")}let d=()=>i`
    <div class="menu">
      ${u("people",c("Players"),()=>o("players"))}
      ${u("link",c("Invite friends"),()=>o("invite"))}
      ${r.host&&u("crown",c("Host's controls"),()=>o("host"))}
      ${l&&u("phone",c("Move to another device"),()=>o("transfer"))}
      ${l&&a.length>1&&u("lock",c("Hide my secrets"),p)}
      ${m&&u("person",c("Add a player on this device"),()=>o("return"))}
      ${r.number>1&&u("log",c("Earlier games"),()=>o("games"))}
      ${!n&&i`<a class="menu-item" href=${T(`t/${r.id}?tv`)} target="_blank">
          <${b} name="tv" />${c("Open the TV view")}
        </a>`}
      <${no} kind="menu-item" />
      <a class="menu-item" href=${T("")}><${b} name="home" />${c("Home page")}</a>
    </div>
    <${pc} />
    ${!n&&r.tips.length>0&&i`<${Or} />`}`;return[s("menu",c("Menu"),d),s("players",c("Players"),()=>i`<${Tn} session=${t} />`),s("invite",c("Invite friends"),()=>i`<${_n} url=${e} code=${r.code} />`),r.host&&s("host",c("Host's controls"),()=>i`<${fc} session=${t} />`),l&&s("transfer",c("Move to another device"),()=>i`<${qr} invite=${e} token=${l.token} />`),s("return",c("Add a player on this device"),()=>i`
        <div class="stack">
          <p>${c("Someone who was playing in this game can come back here, under the same name.")}</p>
          ${At(r).length>0&&i`<${Wt} session=${t} onDone=${()=>o("")} />`}
          ${!At(r).length&&i`<${Dt} table=${r} seats=${Pt(t)} onAsked=${()=>o("")} />`}
        </div>`),s("games",c("Earlier games"),()=>i`<${bo} table=${r} />`)]}var dc=45e3;function hc({table:{take_back:t,take_back_seconds:e},receivedAt:n}){let[o,s]=$(0);return k(()=>{if(e===null)return;let r=n+1e3*e-performance.now(),a=setTimeout(()=>s(n),r);return()=>clearTimeout(a)},[n]),o===n?null:t}function Wr(t,e,n){let{act:o,staging:s}=t,[r,a]=$(!1),l=C(!1),m=hc(t),{decision:u}=e;async function p(h){if(l.current)return!1;l.current=!0,a(!0);let g=await o(h);return l.current=!1,a(!1),g}async function d(h,g){if(u===null)return s?.behind?s.skip():G(c("You have nothing to decide just now.")),!1;s?.skip(),n();let S=await p({...g,type:"move",decision:u,move:h});return S&&s?.passOver(u),S}function f(h){let{move:g,plan:S}=h??{};return p({type:"take_back",decision:m,move:g,plan:S})}return{busy:r,play:d,plan:e.plan,setPlan:h=>p({type:"plan",version:e.version,plan:h}),takeBack:m===null?null:f}}function jr({connection:t},e){let[n,o]=$(null),[s,r]=$(!1);async function a(){if(!s){if(e===null)return G(c("You have nothing to decide just now."));r(!0),await Q(t.ask("hint",{body:{},patience:dc}).then(o)),r(!1)}}return{hint:n?.decision===e?n:null,thinking:s,ask:a,dismiss:()=>o(null)}}function Ur({session:{table:t,locals:e,next:n,awaited:o,show:s}}){let r=n?t.names[n.seat]:"";return i`
    <section class="cover" aria-label=${c("Cover screen")}>
      <div class="row">
        ${n?i`<${ot} key=${r} seat=${n.seat} name=${r} />`:i`<${b} name="lock" />`}
        <h2 class="grow" aria-live="polite">
          ${n?c("Pass the device to {name}",{name:r}):c("Everyone may look. Nothing secret is on show.")}
        </h2>
      </div>
      ${n&&i`<button key=${n.seat} type="button" class="button gold large" aria-busy=${o?.seat===n.seat} onClick=${()=>s(n)}>
          <${b} name="eye" />${c("I am {name}",{name:r})}
        </button>`}
      <div class="cover-others">
        ${e.map(a=>a!==n&&i`<button key=${a.seat} type="button" class="button quiet" aria-busy=${o?.seat===a.seat}
              aria-label=${c("I am {name}",{name:t.names[a.seat]})} onClick=${()=>s(a)}>
              <${b} name="eye" /><bdi>${t.names[a.seat]}</bdi>
            </button>`)}
      </div>
    </section>`}function $c(){let t=Object.assign(document.createElement("canvas"),{width:2,height:2}),e=t.getContext("2d");if(!e||!t.captureStream)return()=>{};let n=t.captureStream(),o=document.createElement("video");Object.assign(o,{muted:!0,playsInline:!0,srcObject:n}),o.setAttribute("aria-hidden","true"),o.style.cssText="position:fixed;top:0;left:0;width:1px;height:1px;opacity:0.01;pointer-events:none",document.body.append(o);let s=()=>{e.fillRect(0,0,1,1),o.play().catch(()=>{})};return s(),document.addEventListener("visibilitychange",s),document.addEventListener("click",s),()=>{document.removeEventListener("visibilitychange",s),document.removeEventListener("click",s);for(let r of n.getTracks())r.stop();o.remove()}}function zr(t){let[e,n]=$(!("wakeLock"in navigator));k(()=>{if(!t||!("wakeLock"in navigator))return;let s,r=()=>{document.hidden||(s=navigator.wakeLock.request("screen").catch(()=>null),s.then(a=>document.hidden||n(!a)))};return r(),document.addEventListener("visibilitychange",r),()=>{document.removeEventListener("visibilitychange",r),s?.then(a=>a?.release())}},[t]);let o=t&&e;return k(()=>o?$c():void 0,[o]),o}function Vr({session:{table:t,locals:e},maySleep:n}){let[o,s]=$(()=>V("screenNotice","")===t.id),r=t.seats.filter(({kind:p})=>p!=="bot").length,a=n&&!o&&e.length>0&&r>e.length;function l(){W("screenNotice",t.id),s(!0)}let m=C(t.decision);if(k(()=>{a&&m.current!==null&&m.current!==t.decision&&l(),m.current=t.decision},[t.decision]),!a)return null;let u=t.settings.stand_ins?c("Your screen may go to sleep. Keep it on, or a bot plays for you until you are back."):c("Your screen may go to sleep. Keep it on, or you may miss your turn.");return i`
    <div class="strip screen-notice">
      <p class="grow" role="status">${u}</p>
      <${M} icon="close" label=${c("Close")} onClick=${l} />
    </div>`}function gc({session:t}){let{table:e}=t,[n,o]=$(!1),[s,r]=$(""),a=At(e).length>0,l=Pt(t);if(!a&&(n||e.status==="over"&&!l.length))return null;let m=(u,p)=>i`<button type="button" class="button quiet" onClick=${()=>r(u)}>${p}</button>`;return i`
    <div class="strip watching">
      <${b} name="eye" />
      <p class="grow">${a?c("A seat is free."):c("Every seat is taken, so you are watching.")}</p>
      ${l.length>0&&m("ask",c("That is me"))}
      ${a?m("join",c("Sit down")):i`<${M} icon="close" label=${c("Close")} onClick=${()=>o(!0)} />`}
    </div>
    ${s&&i`
      <${K} title=${s==="join"?c("Pull up a chair."):c("Which player are you?")} onClose=${()=>r("")}>
        <div class="stack">
          ${s==="join"?i`<${Wt} session=${t} />`:i`<${Dt} table=${e} seats=${l} />`}
        </div>
      <//>`}`}function Gr({session:t}){let{table:e,locals:n,act:o}=t,s=xe(e.id);return i`
    <${re} table=${e} act=${o} />
    <${Mn} session=${t} />
    ${!n.length&&!s&&i`<${gc} session=${t} />`}
    <${kn} table=${e} />`}var bc=1500;function vc(t,e){let[n,o]=$(t&&!e),[s,r]=$(n),[a,l]=$(!1);return k(()=>{if(!t)return;let m=setTimeout(()=>l(!0),bc);return()=>clearTimeout(m)},[t]),k(()=>{!a||e||s||(o(!0),r(!0),Rt("win"))},[a,e]),{shown:n,staged:s,toggle:()=>o(!n)}}function _c({table:t,takeBack:e,coach:n}){let o=()=>G(t.settings.timer?c("A move can be taken back only if it revealed nothing, no one has answered it, and its time is not nearly up."):c("A move can be taken back only if it revealed nothing and no one has answered it."));return i`
    <button type="button" class="tool" aria-disabled=${!e}
      data-settling=${Lt(t.take_back)} onClick=${e??o}>
      <${b} name="undo" /><span>${c("Take back")}</span>
    </button>
    ${t.settings.hints&&t.parts.includes("coach")&&i`<button type="button" class="tool" aria-disabled=${t.decision===null}
        aria-busy=${n.thinking} onClick=${n.ask}>
        ${n.thinking?i`<i class="spinner" />`:i`<${b} name="hint" />`}<span>${c("Hint")}</span>
      </button>`}`}var yc=({unread:t,onClick:e})=>i`
  <button type="button" class="tool" onClick=${e}>
    <${b} name="chat" /><span>${c("Chat")}</span>
    ${t>0&&i`<b class="unread">${I(t)}</b>`}
  </button>`,wc=({session:t,events:e})=>i`
  <h2>${c("Log")}</h2>
  <${qt} events=${e} />
  <h2>${c("Chat")}</h2>
  <${Se} session=${t} />`;function kc({seats:t,names:e}){let n=e.filter((o,s)=>t[s].away||t[s].kind==="open");return n.length?c("Away: {names}",{names:n}):""}function Sc({session:t,board:e,games:n,invite:o,tv:s,maySleep:r}){let{table:a,covered:l}=t,{skip:m,...u}=mo(t.staging,a,e),{snapshot:p,events:d,fresh:f,scene:h}=u,g=p.status==="playing",S=a.seat!==null,w=`${a.id}:${a.number}:${a.seat}`,_=Zt(),y=oe(),v=te(Ot=>Qe(a,Ot),e,a.parts),x=xn(a,_||y.open==="chat"),E=kr(p,w),H=Wr(t,p,E.dismiss),Y=jr(t,p.decision),D=vc(!g,h!==null),at=Ir(u,!!m,g&&!s),{hint:A}=Y,L=C(H.play);L.current=H.play,q(()=>()=>{is(),as()},[]);let ct={...H,...u,...D.staged&&{fresh:Ht},mode:s?"tv":S?"play":"watch",suggestion:A?.move??null,playHintsBy(Ot){L.current=Ot},focus:null,remark:null,explain:v.explain,draftKey:w,say:S?Ot=>Sn(t,{phrase:`${a.game}.${Ot}`}):null,bubbles:x.bubbles},ae=x.latest||nn(d),ie=i`
    ${!_&&i`<${on} text=${ae} onClick=${()=>y.show(x.latest?"chat":"log")} />`}
    ${g&&S&&i`<${_c} table=${p} takeBack=${H.takeBack} coach=${Y} />`}
    ${D.staged&&i`<button type="button" class="tool" onClick=${D.toggle}>
        <${b} name=${D.shown?"eye":"crown"} /><span>${D.shown?c("Board"):c("Results")}</span>
      </button>`}
    ${!_&&i`<${yc} unread=${x.unread} onClick=${()=>y.show("chat")} />`}`,ce=g?p.view&&e.status(p,h):c("The game is over."),le=[p.decision,A?.decision,D.shown,l&&t.next?.seat];return i`
    <${ne} kind=${s&&"tv"} urgent=${p.decision!==null} status=${ce}
      note=${g&&kc(a)} asking=${le.join()} skip=${m}
      start=${i`<${M} icon="menu" label=${c("Menu")} onClick=${()=>y.show("menu")} />`}
      end=${i`<${Nr} table=${a} receivedAt=${t.receivedAt} />${v.button}`}
      tools=${ie} side=${_&&i`<${wc} session=${t} events=${d} />`}>
      <${Cn} online=${t.connection.online} />
      <${yr} session=${t} />
      <${Vr} session=${t} maySleep=${r} />
      ${!s&&i`<${Gr} session=${t} />`}
      ${g&&E.strip}
      ${!A&&at}
      ${A&&i`<${wr} hint=${A} onPlay=${()=>L.current(A.move)} onClose=${Y.dismiss} />`}
      <${ee}>
        ${D.shown?i`<${Lr} session=${t} board=${e} games=${n} />`:p.view&&i`<${e.Board} ...${ct} />`}
      <//>
      ${l&&a.status==="playing"&&i`<${Ur} session=${t} />`}
      <${se} events=${f} />
      <p class="sr-only" aria-live="polite">${x.latest}</p>
    <//>
    <${Dr} session=${t} invite=${o} tv=${s} sheets=${y} />
    ${y.sheet("log",c("Log"),()=>i`<${qt} events=${d} />`)}
    ${y.sheet("chat",c("Chat"),()=>i`<${Se} session=${t} onPhrase=${()=>y.show("")} />`)}
    ${v.sheet}`}function Kr({title:t,...e}){let{table:n,next:o}=e.session;Br(!!o,t);let s=zr(n.status==="playing");return i`<${Sc} key=${String(n.seat)} maySleep=${s} ...${e} />`}var xc=8e3,Cc=15e3,Mc=4e3;function Yr(){let[t,e]=$(null),n=()=>e(null);return et(document,"visibilitychange",n),et(window,"pagehide",n),{look:t,end:n,start:o=>e({token:o})}}function Jr(t,e,n){t.first??=e;let{first:o}=t;if(e.seat===null||e.status!=="playing"||e.number!==o.number)return!0;if(e.decision!==null)return t.decided=!0,!1;let s=e.to_move.filter(r=>!o.to_move.includes(r));return!!t.decided||s.some(r=>n.includes(r))}function Qr(t,e,n){let o=C(0),s=()=>{o.current=performance.now()};et(window,"pointerdown",s),et(window,"keydown",s),et(window,"wheel",s);let r=e?Cc:xc;e&&e.to_move.join()!==t?.first?.to_move.join()&&(r=Mc);let a=t&&(e?.decision??null)===null;k(s,[t,!!e]),k(()=>{if(!a)return;let l=setInterval(()=>performance.now()-o.current>r&&n(),250);return()=>clearInterval(l)},[a,r])}var Xr=t=>({...t,seat:null,decision:null,view:null,board:null,events:[],moments:null,plan:[],take_back:null});var Tc=1e3,Lc={host:null,seats:[]};function Ec({tokens:t,table:e},n){let o=t.token?[t.token,...t.others]:t.others,s=n.map(r=>({token:r,seat:e?.held[o.indexOf(r)]}));return{locals:s.filter(({seat:r})=>typeof r=="number"),lost:s.filter(({seat:r})=>r===null).map(({token:r})=>r)}}function Rc(t,{seats:e,claim:n,shared:o=!1}){let s=e.length>0&&(o||e.length>1||!!n);return q(()=>{s!==o&&j(t,{shared:s})},[s,o]),s}function Zr(t,e){let n=_t(t),o=e?Lc:n,s=Rc(t,o),{look:r,start:a,end:l}=Yr(),m=s?null:o.seats[0]??null,u=ke(t,o,m),p=s&&r&&o.seats.includes(r.token)?r:null,d=ke(t,o,p?.token),f=C(u);u.table&&(f.current=u);let{locals:h,lost:g}=Ec(f.current,o.seats),S=h.map(({seat:L})=>L),w=!!r&&(!p||!!(d?.table&&Jr(p,d.table,S)));q(()=>{w&&l()}),Qr(p,d?.table,l);let _=d?.table&&!w?d:f.current,y=_!==d&&_.tokens.token&&_.tokens.token!==m,v=R(()=>y&&_.table?Xr(_.table):_.table,[_.table,y]),x=C(_);x.current=_,k(()=>{let L=e?null:_s(t);L&&Q(L)},[]);let[E,H]=$("");k(()=>{g.length&&(j(t,{seats:Z(t).seats.filter(L=>!g.includes(L))}),H(g.join()))},[g.join()]),k(()=>{E&&G(c("That seat is no longer on this device."))},[E]);let Y=h.length>0||!!v?.host;k(()=>{v&&Y&&ks(v)},[Y,v?.status,v?.game,v?.names.join()]);let D=_===d?d:u;async function at(L){let ct=D.change("actions",L),ce=D===d&&(L.type==="move"||!!L.move)?setTimeout(()=>x.current===d&&l(),D.online?Tc:0):0,le=await ct.then(()=>!1,()=>!0);return clearTimeout(ce),!le||D!==d||x.current===d?Q(ct):(G(c("The last thing that {name} did here did not go through.",{name:v?.names[v.seat??0]??""})),!1)}function A(L){L?o.seats.length>1||o.claim?a(L.token):j(t,{shared:!1}):l()}return{table:v,connection:D,staging:y?null:_.staging,receivedAt:_.receivedAt,locals:h,covered:s&&v?.seat===null,awaited:h.find(({token:L})=>L===p?.token),next:h.find(({seat:L})=>v?.to_move.includes(L)),show:A,act:at,actAs:({token:L},ct)=>Q(u.ask("actions",{body:ct,token:L,others:[]}))}}var ta=new URLSearchParams(location.search).has("tv");function ea({table:t,game:e,invite_base:n}){let o=Zr(t,ta),{table:s,connection:r}=o,a=Ct(s?.game??e),l=bt(s?.game),m={session:o,games:Yt,invite:gr(t,n),tv:ta},u=o.covered?o.awaited:o.next;fs(r.online&&!u&&!o.staging?.scene);function p(){return r.refusal?i`<${it} error=${r.refusal} />`:!s&&!r.online?i`<${it} error=${Kt()} />`:l&&s?.status==="waiting"?i`<${Tr} ...${m} game=${l} />`:!l||!a.value?i`<${it} error=${a.error} />`:i`<${Kr} key=${s?.number} ...${m} board=${a.value} title=${l.title} />`}return i`${p()}<${Hr} id=${t} />`}var Pc={error:oo,home:Ts,learn:nr,replay:hr,rules:$r,table:ea}[lt.page];function Ac(){let[t]=he(e=>console.error(e));return t?i`<${it} error=${c("This page has met a mistake in its code. Your games are safe.")} />`:i`<${Pc} ...${lt} />`}function Ic(){let t=document.getElementById("page");t.replaceChildren(),Ns(),de(i`<${Ac} />`,t)}var Oc=!!document.getElementById("too-old")?.offsetHeight;Oc||xo().then(Ic);var Bc=5e3,Nc=0;async function Fc(t,e){let n=await fetch(t);if(!n.ok)throw new Error(`${t}: ${n.status}`);let o=(await n.text()).replace(/\sid=["']|href=["']#|url\(#/g,`$&${e}`),s=new DOMParser().parseFromString(o,"image/svg+xml").documentElement;for(let r of s.querySelectorAll("title"))r.remove();s.setAttribute("class","sr-only"),s.setAttribute("aria-hidden","true"),document.body.prepend(s)}function qc(t){let e=`sheet${++Nc}-`,n=()=>Fc(t,e).catch(()=>setTimeout(n,Bc));return n(),function({name:s,overlay:r,...a}){return i`
      <svg viewBox="0 0 64 64" aria-hidden="true" data-picture=${s} ...${a}>
        <use href=${`#${e}${s}`} />
        ${r&&i`<use href=${`#${e}${r}`} />`}
      </svg>`}}var Hc=({busy:t,play:e})=>({sending:t,send:async([n,...o])=>!n||e(n,{more:o})});export{P as a,me as b,I as c,Co as d,jt as e,tt as f,Ut as g,c as h,nt as i,G as j,$ as k,k as l,q as m,C as n,R as o,i as p,J as q,Wn as r,$e as s,b as t,M as u,K as v,Gt as w,ot as x,ss as y,Rt as z,It as A,xa as B,as as C,qc as D,Hc as E};

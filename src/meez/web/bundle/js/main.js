// Made by bundle.js. Preact's and htm's licences are in static/vendor.
var ya=new URL(document.documentElement.dataset.root??"/",location.href),M=t=>new URL(t,ya).href,ut=t=>new URL(`../${t}`,import.meta.url).href;function $t(t){let e=new URL(location.href);for(let[o,n]of Object.entries(t))n===null?e.searchParams.delete(o):e.searchParams.set(o,`${n}`);try{e.href!==location.href&&history.replaceState(history.state,"",e)}catch{}}var mt=JSON.parse(document.getElementById("page-data")?.textContent??"{}");var In="meez:";function va(t){try{return JSON.parse(localStorage.getItem(In+t)??"null")}catch{return null}}var K=(t,e)=>history.state?.[t]??va(t)??e;function j(t,e){if(history.state?.[t]===void 0)try{localStorage.setItem(In+t,JSON.stringify(e));return}catch{}history.replaceState({...history.state,[t]:e},"")}function Nt(t){return history.state?(history.pushState(history.state,"",t),location.reload()):(addEventListener("pageshow",({persisted:e})=>e&&location.reload()),location.assign(t)),new Promise(()=>{})}var On=()=>location.pathname+location.search,_a=On();addEventListener("popstate",()=>On()!==_a&&location.reload());addEventListener("click",t=>{let e=t.target instanceof Element?t.target.closest("a"):null,o=t.ctrlKey||t.metaKey||e?.target||e?.hasAttribute("download");!history.state||e?.origin!==location.origin||o||(t.preventDefault(),Nt(e.href))});var Do=document.documentElement,wa=new URLSearchParams(location.search).get("lang"),I=(wa??K("language",Do.lang))==="fa"?"fa":"en";Do.lang=I;Do.dir=I==="fa"?"rtl":"ltr";var Nn;async function Bn(){Nn=I==="en"?{}:await fetch(M(mt.catalogues[I])).then(t=>t.json()).catch(()=>({}))}var ka=new Intl.NumberFormat(I,{useGrouping:!1,maximumFractionDigits:1}),he=t=>I==="fa"?`⁦${t}⁩`:t,N=t=>t<0?he(`−${N(-t)}`):ka.format(Math.abs(t)),Fn=t=>t>0?he(`+${N(t)}`):N(t),zt=(t,e)=>he(`${N(t)} / ${N(e)}`),Ne=t=>t.toLocaleString(I,{style:"percent"});function ot(t){if(I==="en"&&/^[ -~]*$/.test(t))return t;let e=I==="fa"?"⁧":"⁦";return`${/[\u2066-\u2068]/.test(t)?e:"⁨"}${t}⁩`}var Sa=new Intl.ListFormat(I,{style:"narrow"}),xa=new Intl.ListFormat(I);function Vt(t){let e=t.map(ot);return e.length<2?e.join(""):xa.format([Sa.format(e.slice(0,-1)),...e.slice(-1)])}function Ca(t){return typeof t=="number"?N(t):Array.isArray(t)?Vt(t):ot(t??"")}var c=(t,e={})=>(Nn[t]??t).replace(/\{(\w+)\}/g,(o,n)=>Ca(e[n]));function st(t,e,o,n={}){return c(o===1?t:e,{count:o,...n})}function qn(){j("language",I==="fa"?"en":"fa");let t=new URL(location.href);t.searchParams.delete("lang"),history.replaceState(history.state,"",t),location.reload()}var Ue,q,Un,Ma,wt,Hn,zn,Vn,Wo,Fe,$e,Gn,zo,jo,Uo,Ta,De={},We=[],La=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ze=Array.isArray;function gt(t,e){for(var o in e)t[o]=e[o];return t}function Vo(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function Go(t,e,o){var n,s,r,a={};for(r in e)r=="key"?n=e[r]:r=="ref"?s=e[r]:a[r]=e[r];if(arguments.length>2&&(a.children=arguments.length>3?Ue.call(arguments,2):o),typeof t=="function"&&t.defaultProps!=null)for(r in t.defaultProps)a[r]===void 0&&(a[r]=t.defaultProps[r]);return qe(t,a,n,s,null)}function qe(t,e,o,n,s){var r={type:t,props:e,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++Un,__i:-1,__u:0};return s==null&&q.vnode!=null&&q.vnode(r),r}function ge(t){return t.children}function He(t,e){this.props=t,this.context=e}function Bt(t,e){if(e==null)return t.__?Bt(t.__,t.__i+1):null;for(var o;e<t.__k.length;e++)if((o=t.__k[e])!=null&&o.__e!=null)return o.__e;return typeof t.type=="function"?Bt(t):null}function Ea(t){if(t.__P&&t.__d){var e=t.__v,o=e.__e,n=[],s=[],r=gt({},e);r.__v=e.__v+1,q.vnode&&q.vnode(r),Ko(t.__P,r,e,t.__n,t.__P.namespaceURI,32&e.__u?[o]:null,n,o??Bt(e),!!(32&e.__u),s),r.__v=e.__v,r.__.__k[r.__i]=r,Xn(n,r,s),e.__e=e.__=null,r.__e!=o&&Kn(r)}}function Kn(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),Kn(t)}function Dn(t){(!t.__d&&(t.__d=!0)&&wt.push(t)&&!je.__r++||Hn!=q.debounceRendering)&&((Hn=q.debounceRendering)||zn)(je)}function je(){try{for(var t,e=1;wt.length;)wt.length>e&&wt.sort(Vn),t=wt.shift(),e=wt.length,Ea(t)}finally{wt.length=je.__r=0}}function Yn(t,e,o,n,s,r,a,l,m,u,f){var d,p,h,g,k,w,v=n&&n.__k||We,_=e.length;for(m=Pa(o,e,v,m,_),d=0;d<_;d++)(h=o.__k[d])!=null&&(p=h.__i!=-1&&v[h.__i]||De,h.__i=d,w=Ko(t,h,p,s,r,a,l,m,u,f),g=h.__e,h.ref&&p.ref!=h.ref&&(p.ref&&Yo(p.ref,null,h),f.push(h.ref,h.__c||g,h)),k==null&&g!=null&&(k=g),4&h.__u?(m=Jn(h,m,t),p.__e&&(p.__e=null)):typeof h.type=="function"&&w!==void 0?m=w:g&&(m=g.nextSibling),h.__u&=-7);return o.__e=k,m}function Pa(t,e,o,n,s){var r,a,l,m,u,f=o.length,d=f,p=0;for(t.__k=new Array(s),r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=t.__k[r]=qe(null,a,null,null,null):ze(a)?a=t.__k[r]=qe(ge,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=t.__k[r]=qe(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):t.__k[r]=a,m=r+p,a.__=t,a.__b=t.__b+1,l=null,(u=a.__i=Ra(a,o,m,d))!=-1&&(d--,(l=o[u])&&(l.__u|=2)),l==null||l.__v==null?(u==-1&&(s>f?p--:s<f&&p++),typeof a.type!="function"&&(a.__u|=4)):u!=m&&(u==m-1?p--:u==m+1?p++:(u>m?p--:p++,a.__u|=4))):t.__k[r]=null;if(d)for(r=0;r<f;r++)(l=o[r])!=null&&(2&l.__u)==0&&(l.__e==n&&(n=Bt(l)),ts(l,l));return n}function Jn(t,e,o){var n,s;if(typeof t.type=="function"){for(n=t.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=t,e=Jn(n[s],e,o));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=Bt(t)),e=o.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function Ra(t,e,o,n){var s,r,a,l=t.key,m=t.type,u=e[o],f=u!=null&&(2&u.__u)==0;if(u===null&&l==null||f&&l==u.key&&m==u.type)return o;if(n>(f?1:0)){for(s=o-1,r=o+1;s>=0||r<e.length;)if((u=e[a=s>=0?s--:r++])!=null&&(2&u.__u)==0&&l==u.key&&m==u.type)return a}return-1}function Wn(t,e,o){e[0]=="-"?t.setProperty(e,o??""):t[e]=o==null?"":typeof o!="number"||La.test(e)?o:o+"px"}function Be(t,e,o,n,s){var r,a;t:if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof n=="string"&&(t.style.cssText=n=""),n)for(e in n)o&&e in o||Wn(t.style,e,"");if(o)for(e in o)n&&o[e]==n[e]||Wn(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")r=e!=(e=e.replace(Gn,"$1")),a=e.toLowerCase(),e=a in t||e=="onFocusOut"||e=="onFocusIn"?a.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+r]=o,o?n?o[$e]=n[$e]:(o[$e]=zo,t.addEventListener(e,r?Uo:jo,r)):t.removeEventListener(e,r?Uo:jo,r);else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=o??"";break t}catch{}typeof o=="function"||(o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o))}}function jn(t){return function(e){if(this.l){var o=this.l[e.type+t];if(e[Fe]==null)e[Fe]=zo++;else if(e[Fe]<o[$e])return;return o(q.event?q.event(e):e)}}}function Ko(t,e,o,n,s,r,a,l,m,u){var f,d,p,h,g,k,w,v,_,y,x,R,P,W,O,et,C=e.type;if(e.constructor!==void 0)return null;128&o.__u&&(m=!!(32&o.__u),r=[l=e.__e=o.__e]),(f=q.__b)&&f(e);t:if(typeof C=="function"){d=a.length;try{if(_=e.props,y=C.prototype&&C.prototype.render,x=(f=C.contextType)&&n[f.__c],R=f?x?x.props.value:f.__:n,o.__c?v=(p=e.__c=o.__c).__=p.__E:(y?e.__c=p=new C(_,R):(e.__c=p=new He(_,R),p.constructor=C,p.render=Ia),x&&x.sub(p),p.state||(p.state={}),p.__n=n,h=p.__d=!0,p.__h=[],p._sb=[]),y&&p.__s==null&&(p.__s=p.state),y&&C.getDerivedStateFromProps!=null&&(p.__s==p.state&&(p.__s=gt({},p.__s)),gt(p.__s,C.getDerivedStateFromProps(_,p.__s))),g=p.props,k=p.state,p.__v=e,h)y&&C.getDerivedStateFromProps==null&&p.componentWillMount!=null&&p.componentWillMount(),y&&p.componentDidMount!=null&&p.__h.push(p.componentDidMount);else{if(y&&C.getDerivedStateFromProps==null&&_!==g&&p.componentWillReceiveProps!=null&&p.componentWillReceiveProps(_,R),e.__v==o.__v||!p.__e&&p.shouldComponentUpdate!=null&&p.shouldComponentUpdate(_,p.__s,R)===!1){e.__v!=o.__v&&(p.props=_,p.state=p.__s,p.__d=!1),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(L){L&&(L.__=e)}),We.push.apply(p.__h,p._sb),p._sb=[],p.__h.length&&a.push(p),l=Bt(o);break t}p.componentWillUpdate!=null&&p.componentWillUpdate(_,p.__s,R),y&&p.componentDidUpdate!=null&&p.__h.push(function(){p.componentDidUpdate(g,k,w)})}if(p.context=R,p.props=_,p.__P=t,p.__e=!1,P=q.__r,W=0,y)p.state=p.__s,p.__d=!1,P&&P(e),f=p.render(p.props,p.state,p.context),We.push.apply(p.__h,p._sb),p._sb=[];else do p.__d=!1,P&&P(e),f=p.render(p.props,p.state,p.context),p.state=p.__s;while(p.__d&&++W<25);p.state=p.__s,p.getChildContext!=null&&(n=gt(gt({},n),p.getChildContext())),y&&!h&&p.getSnapshotBeforeUpdate!=null&&(w=p.getSnapshotBeforeUpdate(g,k)),O=f!=null&&f.type===ge&&f.key==null?Zn(f.props.children):f,l=Yn(t,ze(O)?O:[O],e,o,n,s,r,a,l,m,u),p.base=e.__e,e.__u&=-161,p.__h.length&&a.push(p),v&&(p.__E=p.__=null)}catch(L){if(a.length=d,e.__v=null,m||r!=null){if(L.then){for(e.__u|=m?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),e.__e=l}else if(r!=null)for(et=r.length;et--;)Vo(r[et])}else e.__e=o.__e;e.__k==null&&(e.__k=o.__k||[]),L.then||Qn(e),q.__e(L,e,o)}}else r==null&&e.__v==o.__v?(e.__k=o.__k,e.__e=o.__e):l=e.__e=Aa(o.__e,e,o,n,s,r,a,m,u);return(f=q.diffed)&&f(e),128&e.__u?void 0:l}function Qn(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(Qn))}function Xn(t,e,o){for(var n=0;n<o.length;n++)Yo(o[n],o[++n],o[++n]);q.__c&&q.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){q.__e(r,s.__v)}})}function Zn(t){return typeof t!="object"||t==null||t.__b>0?t:ze(t)?t.map(Zn):t.constructor!==void 0?null:gt({},t)}function Aa(t,e,o,n,s,r,a,l,m){var u,f,d,p,h,g,k,w=o.props||De,v=e.props,_=e.type;if(_=="svg"?s="http://www.w3.org/2000/svg":_=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(u=0;u<r.length;u++)if((h=r[u])&&"setAttribute"in h==!!_&&(_?h.localName==_:h.nodeType==3)){t=h,r[u]=null;break}}if(t==null){if(_==null)return document.createTextNode(v);t=document.createElementNS(s,_,v.is&&v),l&&(q.__m&&q.__m(e,r),l=!1),r=null}if(_==null)w===v||l&&t.data==v||(t.data=v);else{if(r=_=="textarea"&&v.defaultValue!=null?null:r&&Ue.call(t.childNodes),!l&&r!=null)for(w={},u=0;u<t.attributes.length;u++)w[(h=t.attributes[u]).name]=h.value;for(u in w)h=w[u],u=="dangerouslySetInnerHTML"?d=h:u=="children"||u in v||u=="value"&&"defaultValue"in v||u=="checked"&&"defaultChecked"in v||Be(t,u,null,h,s);for(u in v)h=v[u],u=="children"?p=h:u=="dangerouslySetInnerHTML"?f=h:u=="value"?g=h:u=="checked"?k=h:l&&typeof h!="function"||w[u]===h||Be(t,u,h,w[u],s);if(f)l||d&&(f.__html==d.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),e.__k=[];else if(d&&(t.innerHTML=""),Yn(e.type=="template"?t.content:t,ze(p)?p:[p],e,o,n,_=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,a,r?r[0]:o.__k&&Bt(o,0),l,m),r!=null)for(u=r.length;u--;)Vo(r[u]);l&&_!="textarea"||(u="value",_=="progress"&&g==null?t.removeAttribute("value"):g!=null&&(g!==t[u]||_=="progress"&&!g||_=="option"&&g!=w[u])&&Be(t,u,g,w[u],s),u="checked",k!=null&&k!=t[u]&&Be(t,u,k,w[u],s))}return t}function Yo(t,e,o){try{if(typeof t=="function"){var n=typeof t.__u=="function";n&&t.__u(),n&&e==null||(t.__u=t(e))}else t.current=e}catch(s){q.__e(s,o)}}function ts(t,e,o){var n,s;if(q.unmount&&q.unmount(t),(n=t.ref)&&(n.current&&n.current!=t.__e||Yo(n,null,e)),(n=t.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(r){q.__e(r,e)}n.base=n.__P=n.__n=null}if(n=t.__k)for(s=0;s<n.length;s++)n[s]&&ts(n[s],e,o||typeof t.type!="function");o||Vo(t.__e),t.__c=t.__=t.__e=void 0}function Ia(t,e,o){return this.constructor(t,o)}function be(t,e,o){var n,s,r,a;e==document&&(e=document.documentElement),q.__&&q.__(t,e),s=(n=typeof o=="function")?null:o&&o.__k||e.__k,r=[],a=[],Ko(e,t=(!n&&o||e).__k=Go(ge,null,[t]),s||De,De,e.namespaceURI,!n&&o?[o]:s?null:e.firstChild?Ue.call(e.childNodes):null,r,!n&&o?o:s?s.__e:e.firstChild,n,a),Xn(r,t,a),t.props.children=null}Ue=We.slice,q={__e:function(t,e,o,n){for(var s,r,a;e=e.__;)if((s=e.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(t)),a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(t,n||{}),a=s.__d),a)return s.__E=s}catch(l){t=l}throw t}},Un=0,Ma=function(t){return t!=null&&t.constructor===void 0},He.prototype.setState=function(t,e){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=gt({},this.state),typeof t=="function"&&(t=t(gt({},o),this.props)),t&&gt(o,t),t!=null&&this.__v&&(e&&this._sb.push(e),Dn(this))},He.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),Dn(this))},He.prototype.render=ge,wt=[],zn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Vn=function(t,e){return t.__v.__b-e.__v.__b},je.__r=0,Wo=Math.random().toString(8),Fe="__d"+Wo,$e="__a"+Wo,Gn=/(PointerCapture)$|Capture$/i,zo=0,jo=jn(!1),Uo=jn(!0),Ta=0;var kt,H,Jo,es,Ge=0,ls=[],V=q,os=V.__b,ns=V.__r,ss=V.diffed,rs=V.__c,as=V.unmount,is=V.__;function Gt(t,e){V.__h&&V.__h(H,t,Ge||e),Ge=0;var o=H.__H||(H.__H={__:[],__h:[]});return t>=o.__.length&&o.__.push({}),o.__[t]}function $(t){return Ge=1,us(ms,t)}function us(t,e,o){var n=Gt(kt++,2);if(n.t=t,!n.__c&&(n.__=[o?o(e):ms(void 0,e),function(l){var m=n.__N?n.__N[0]:n.__[0],u=n.t(m,l);m!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=H,!H.__f)){var s=function(l,m,u){if(!n.__c.__H)return!0;var f=!1,d=n.__c.props!==l;if(n.__c.__H.__.some(function(h){if(h.__N){f=!0;var g=h.__[0];h.__=h.__N,h.__N=void 0,g!==h.__[0]&&(d=!0)}}),r){var p=r.call(this,l,m,u);return f?p||d:p}return!f||d};H.__f=!0;var r=H.shouldComponentUpdate,a=H.componentWillUpdate;H.componentWillUpdate=function(l,m,u){if(this.__e){var f=r;r=void 0,s(l,m,u),r=f}a&&a.call(this,l,m,u)},H.shouldComponentUpdate=s}return n.__N||n.__}function S(t,e){var o=Gt(kt++,3);!V.__s&&Xo(o.__H,e)&&(o.__=t,o.u=e,H.__H.__h.push(o))}function D(t,e){var o=Gt(kt++,4);!V.__s&&Xo(o.__H,e)&&(o.__=t,o.u=e,H.__h.push(o))}function T(t){return Ge=5,A(function(){return{current:t}},[])}function A(t,e){var o=Gt(kt++,7);return Xo(o.__H,e)&&(o.__=t(),o.__H=e,o.__h=t),o.__}function ye(t){var e=Gt(kt++,10),o=$();return e.__=t,H.componentDidCatch||(H.componentDidCatch=function(n,s){e.__&&e.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function pt(){var t=Gt(kt++,11);if(!t.__){for(var e=H.__v;e!==null&&!e.__m&&e.__!==null;)e=e.__;var o=e.__m||(e.__m=[0,0]);t.__="P"+o[0]+"-"+o[1]++}return t.__}function Oa(){for(var t;t=ls.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Ve),e.__h.some(Qo),e.__h=[]}catch(o){e.__h=[],V.__e(o,t.__v)}}}V.__b=function(t){H=null,os&&os(t)},V.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),is&&is(t,e)},V.__r=function(t){ns&&ns(t),kt=0;var e=(H=t.__c).__H;e&&(Jo===H?(e.__h=[],H.__h=[],e.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(e.__h.some(Ve),e.__h.some(Qo),e.__h=[],kt=0)),Jo=H},V.diffed=function(t){ss&&ss(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(ls.push(e)!==1&&es===V.requestAnimationFrame||((es=V.requestAnimationFrame)||Na)(Oa)),e.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Jo=H=null},V.__c=function(t,e){e.some(function(o){try{o.__h.some(Ve),o.__h=o.__h.filter(function(n){return!n.__||Qo(n)})}catch(n){e.some(function(s){s.__h&&(s.__h=[])}),e=[],V.__e(n,o.__v)}}),rs&&rs(t,e)},V.unmount=function(t){as&&as(t);var e,o=t.__c;o&&o.__H&&(o.__H.__.some(function(n){try{Ve(n)}catch(s){e=s}}),o.__H=void 0,e&&V.__e(e,o.__v))};var cs=typeof requestAnimationFrame=="function";function Na(t){var e,o=function(){clearTimeout(n),cs&&cancelAnimationFrame(e),setTimeout(t)},n=setTimeout(o,35);cs&&(e=requestAnimationFrame(o))}function Ve(t){var e=H,o=t.__c;typeof o=="function"&&(t.__c=void 0,o()),H=e}function Qo(t){var e=H;t.__c=t.__(),H=e}function Xo(t,e){return!t||t.length!==e.length||e.some(function(o,n){return o!==t[n]})}function ms(t,e){return typeof e=="function"?e(t):e}var fs=function(t,e,o,n){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],l=e[r]?(e[0]|=a?1:2,o[e[r++]]):e[++r];a===3?n[0]=l:a===4?n[1]=Object.assign(n[1]||{},l):a===5?(n[1]=n[1]||{})[e[++r]]=l:a===6?n[1][e[++r]]+=l+"":a?(s=t.apply(l,fs(t,l,o,["",null])),n.push(s),l[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):n.push(l)}return n},ps=new Map;function ds(t){var e=ps.get(this);return e||(e=new Map,ps.set(this,e)),(e=fs(this,e.get(t)||(e.set(t,e=(function(o){for(var n,s,r=1,a="",l="",m=[0],u=function(p){r===1&&(p||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?m.push(0,p,a):r===3&&(p||a)?(m.push(3,p,a),r=2):r===2&&a==="..."&&p?m.push(4,p,0):r===2&&a&&!p?m.push(5,0,!0,a):r>=5&&((a||!p&&r===5)&&(m.push(r,0,a,s),r=6),p&&(m.push(r,p,0,s),r=6)),a=""},f=0;f<o.length;f++){f&&(r===1&&u(),u(f));for(var d=0;d<o[f].length;d++)n=o[f][d],r===1?n==="<"?(u(),m=[m],r=3):a+=n:r===4?a==="--"&&n===">"?(r=1,a=""):a=n+a[0]:l?n===l?l="":a+=n:n==='"'||n==="'"?l=n:n===">"?(u(),r=1):r&&(n==="="?(r=5,s=a,a=""):n==="/"&&(r<5||o[f][d+1]===">")?(u(),r===3&&(m=m[0]),r=m,(m=m[0]).push(2,0,r),r=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),r=2):a+=n),r===3&&a==="!--"&&(r=4,m=m[0])}return u(),m})(t)),e),arguments,[])).length>1?e:e[0]}var i=ds.bind(Go);function nt(t,e,o){D(()=>{let n=o;return t.addEventListener(e,n),()=>t.removeEventListener(e,n)},[])}var Q=(...t)=>t.filter(Boolean).join(" "),Zo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Kt=new Map(history.state?.drafts);Kt.size&&history.replaceState({...history.state,drafts:void 0},"");var hs=()=>history.replaceState({...history.state,drafts:[...Kt]},"");function Ba(t){try{return JSON.parse(sessionStorage.getItem(`meez:draft:${t}`)??"null")}catch{return null}}function ve(t,e){let[,o]=$({});Kt.has(t)||Kt.set(t,Ba(t));function n(s){Kt.set(t,s),o({});try{sessionStorage.setItem(`meez:draft:${t}`,JSON.stringify(s))}catch{}}return[Kt.get(t)??e,n]}var Fa=6,Yt=t=>`var(--seat-${t%Fa})`,rt=({seat:t,name:e})=>i`
  <span class="avatar" aria-hidden="true" style=${{background:Yt(t)}}>
    ${(e.match(/[\p{L}\p{N}]/u)?.[0]??[...e][0]??"").toUpperCase()}
  </span>`;var $s=t=>1e3*(t.pause_after??0),Ft=t=>Math.max(0,...t.map($s));var qa=90,Ha=(t,e)=>[{translate:t,scale:.7,opacity:1},{scale:1.3,offset:1/2},{opacity:1,offset:2/3},{translate:e,scale:.6,opacity:.4}],gs=t=>`${t.x+t.width/2}px ${t.y+t.height/2}px`;function Da(t,e,o,n){if(!e||!o||document.hidden||Zo())return;let{size:s,duration:r,delay:a=0,easing:l="ease",path:m=Ha}=n,u=m(gs(e),gs(o));for(let[f,d]of t.entries()){let p=document.createElement("div");p.className=`flying ${n.class??""}`,p.setAttribute("aria-hidden","true"),p.style.setProperty("--size",`${s}px`),be(d,p),document.body.append(p);let h=p.animate(u,{duration:r,delay:a+f*qa,easing:l});h.onfinish=()=>p.remove()}}function bs(){for(let t of document.querySelectorAll(".flying"))t.remove()}var tn,Ke=null,Wa=()=>[...document.querySelectorAll("dialog[open] > .sheet-head")].at(-1)??document.querySelector(".frame")??document.body;function z(t){if(tn?.remove(),Ke&&!document.querySelector("dialog[open]"))return Ke(t);let e=document.createElement("p");e.className="toast",e.setAttribute("role","alert"),e.textContent=t,Wa().prepend(e),setTimeout(()=>e.remove(),4500+t.length*30),tn=e}var ys=()=>tn?.remove();function vs(t){return Ke=t,()=>{Ke=null}}var ja=250,Ua=1e3,_e=mt.build,_s=!1,ws=-1/0,en=0,we=null;for(let t of["pointerdown","pointerup","keydown"])addEventListener(t,({timeStamp:e})=>ws=e,{capture:!0});addEventListener("input",({target:t})=>{t instanceof HTMLInputElement&&t.type==="text"&&(we=t)});addEventListener("change",()=>{we?.inputMode==="numeric"&&(we=null)});function on(t){_e=t.headers.get("meez-build")??_e,_s||Ye(),_s=!0}var ks=()=>fetch(M("healthz"),{method:"HEAD"}).then(on,()=>{});function Ye(){return[mt.build,history.state?.renewedFor].includes(_e)?!1:(history.replaceState({...history.state,renewedFor:_e},""),hs(),location.reload(),!0)}function Ss(t){return en++,t.finally(()=>en--)}var za=()=>en>0||performance.now()-ws<Ua||!!(we?.isConnected&&we.value)||!!document.querySelector("dialog[open], [aria-busy=true]");function xs(t){S(()=>{if(!t)return;let e=setInterval(()=>{_e!==mt.build&&!za()&&Ye()},ja);return()=>clearInterval(e)},[t])}var Va=15e3,G=class extends Error{constructor(e,o){super(e),this.status=o}get passing(){return this.status===0||this.status>=500}},Jt=()=>c("The server did not answer. Check your connection and try again.");function Ga({body:t,token:e,others:o}){let n=new Headers({"Accept-Language":I});if(e&&n.set("Authorization",`Bearer ${e}`),o?.length&&n.set("Meez-Tokens",o.join(",")),t){let s=t instanceof Blob?"application/octet-stream":"application/json";n.set("Content-Type",s)}return n}async function Ka(t,e){let o=t.body.getReader(),n=new TextDecoder,[s,r]=["",void 0];for(let a=!1;!a;){let l=await o.read();a=l.done;let m=(s+(a?`
`:n.decode(l.value,{stream:!0}))).split(`
`);s=m.pop()??"";for(let u of m.filter(Boolean)){let f=JSON.parse(u);if(f.error)throw new G(f.message,503);r=f,e(f)}}return r}async function B(t,e={}){let{body:o,onLine:n,patience:s=Va,stopper:r=new AbortController}=e,a=()=>setTimeout(()=>r.abort(),s),l=a();function m(u){clearTimeout(l),l=a(),n?.(u)}try{let u=await fetch(M(`api/${t}`),{method:o?"POST":"GET",headers:Ga(e),body:o instanceof Blob?o:JSON.stringify(o),signal:r.signal});if(on(u),u.ok)return await(n?Ka(u,m):u.json());let f=await u.json().catch(()=>({}));throw new G(f.message??Jt(),u.status)}catch(u){throw u instanceof G?u:new G(Jt(),0)}finally{clearTimeout(l)}}function nn(t){return t instanceof G?t.message:(console.error(t),c("Something did not load. Check your connection and try again."))}var X=t=>t.then(()=>!0,e=>(z(nn(e)),!1));function F(t,e){let[o,n]=$(0),s=[...e,o],[r,a]=$({asked:[],outcome:{}});return S(()=>{let m=!0;return t()?.then(u=>m&&a({asked:s,outcome:{value:u}}),u=>m&&a({asked:s,outcome:{error:nn(u)}})),()=>{m=!1}},s),{...s.every((m,u)=>m===r.asked[u])&&r.outcome,retry:()=>n(o+1)}}function ft(t){let[e,o]=$(!1),[n,s]=$("");async function r(a){a instanceof Event&&a.preventDefault(),!e&&(o(!0),s(""),await t(a).catch(l=>s(nn(l))),o(!1))}return{submit:r,busy:e,error:n}}var bt=()=>Array.from(crypto.getRandomValues(new Uint32Array(5)),t=>t.toString(16).padStart(8,"0")).join("");var Ya=/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,sn=t=>t.normalize("NFKC").replace(Ya,"").replace(/[۰-۹٠-٩]/g,e=>String(e.charCodeAt(0)%16));function ke(t){let e=sn(t).replace("−","-").trim();return/^[+-]?\d+(\.0*)?$/.test(e)?Number(e):Number.NaN}var Ja=4,Qa={sectionPicture:()=>null,cardPicture:()=>null,phrases:()=>({})},Se=mt.games[I].filter(({parts:t})=>t.includes("board")),Y=t=>Se.find(({name:e})=>e===t),Qt=t=>Y(t.way_of??void 0)??t,qt=Se.filter(t=>Qt(t)===t);function Xt(t){let e=Qt(t);return[e,...Se.filter(({way_of:o})=>o===e.name)]}function St(t){let e=Y(t)?.cover;return ut(e?`boards/${e}/cover.svg`:"img/preview.png")}var Zt=({players:t},e)=>Math.max(t[0],Math.min(e,Math.max(...t))),rn=t=>Zt(t,Ja);function te({players:t}){let[e,o]=[t[0],Math.max(...t)];return e===o?st("{count} player","{count} players",o):c("{least} to {most} players",{least:e,most:o})}var Xa=({presets:t},e)=>t.find(({name:o})=>o===e?.trim().toLowerCase());function Cs(t){let e=new URLSearchParams(location.search),o=Xa(t,e.get("rules")),n=t.players.find(s=>s===ke(e.get("players")??""));return{rules:o?.name??t.suggested_preset,players:n??rn(t)}}var Ms=(t,e,o,n)=>Nt(M(`${t}/${e.name}?rules=${o}&players=${Zt(e,n)}`)),xe=()=>c("This game has no board, so only programs can play it.");function Ts(t){return console.error(t),new G(c("The board could not be drawn. The game is safe."),500)}function Za(t){if(!t.Board||!t.status)throw Ts("A board must export Board and status.");return{...Qa,...t}}var an=t=>import(ut(`boards/${t}/index.js`)).then(Za,e=>{throw e instanceof SyntaxError?Ts(e):e});function cn(t){let e=ut(t);return[...document.styleSheets].some(o=>o.href===e)?null:new Promise((o,n)=>{let s=document.createElement("link");document.head.append(Object.assign(s,{rel:"stylesheet",href:e,onload:o,onerror:n}))})}async function ti(t){if(Ye()&&await new Promise(()=>{}),!Y(t))throw new G(xe(),404);let[e]=await Promise.all([an(t),cn(`boards/${t}/board.css`)]);return e}var xt=t=>F(()=>t?ti(t):null,[t]);function Ce({bots:t,stand_in:e}){let o={easy:c("Easy"),normal:c("Normal"),hard:c("Hard")},n=new Map(Object.entries({...o,random:c("Random")})),s=c;return t.filter(a=>Object.hasOwn(o,e)?Object.hasOwn(o,a):a===e||a!=="random").map(a=>({value:a,label:n.get(a)??s(a)}))}function Je(t){let e=K("level","");return Ce(t).some(({value:o})=>o===e)?e:t.stand_in}var ei={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",close:"M6 6l12 12M18 6L6 18",check:"M5 12.5l4.5 4.5L19 7.5",plus:"M12 5v14M5 12h14",minus:"M5 12h14",menu:"M4 7h16M4 12h16M4 17h16",play:"M8 5l11 7-11 7z",pause:"M8.5 5v14M15.5 5v14",undo:"M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",again:"M19.5 12a7.5 7.5 0 11-2.4-5.5M18 3v4.5h-4.5",chat:"M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z",send:"M4 5l17 7-17 7 3-7zM7 12h6",log:"M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",book:"M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",hint:"M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",info:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7h.01",warning:"M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",clock:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",person:"M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0",people:"M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19.5c1-6 12-6 13 0M16 5.3a3.5 3.5 0 010 6.4M18 15c2 .7 3.2 2.2 3.5 4.5",bot:"M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4h2M9 13v1.5M15 13v1.5",crown:"M5 18.5L3.5 7.5l5 4L12 5l3.5 6.5 5-4-1.5 11z",eye:"M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",lock:"M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",link:"M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",share:"M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",copy:"M9 9h11v11H9zM5.5 15H4V4h11v1.5",download:"M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",upload:"M12 16V4.5M7.5 8.5L12 4l4.5 4.5M5 20h14",phone:"M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2",tv:"M3 5h18v12H3zM8 20.5h8",sound:"M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.2 6.3a8 8 0 010 11.4",sliders:"M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",chart:"M4 4v16h16M8 15l4-5 3 3 5-7",home:"M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",learn:"M2.5 9L12 4.5 21.5 9 12 13.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5",leave:"M10 4H5v16h5M10 12h10M16 8l4 4-4 4",pencil:"M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",print:"M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7z",pad:"M5.5 4.5h13v16h-13zM9 3v3M15 3v3M9 11h6M9 15.5h4",moon:"M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",sun:"M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",globe:"M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"},oi=new Set(["back","next","undo","send","leave","log"]),b=({name:t})=>i`
  <svg class=${oi.has(t)?"icon pointing":"icon"} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ei[t]} />
  </svg>`,E=({icon:t,label:e,...o})=>i`
  <button type="button" class="icon-button" aria-label=${e} title=${e} ...${o}>
    <${b} name=${t} />
  </button>`;var Ls=t=>t.currentTarget.select(),ni={onFocus:Ls,onClick:Ls},Ct=({label:t,value:e,onInput:o,...n})=>i`
  <label class="field">
    <span>${t}</span>
    <input type="text" dir=${e?"auto":void 0} value=${e} ...${n}
      onInput=${s=>o(s.currentTarget.value)} />
  </label>`;function Es(t){let[,e]=$({});return async o=>{await t(o),e({})}}function yt({label:t,value:e,choices:o,bare:n,onChange:s}){let r=Es(s),a=pt();return i`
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
    </fieldset>`}function dt({label:t,value:e,choices:o,bare:n,onChange:s}){let r=Es(s),a=pt();return i`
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
  </button>`;function Qe({label:t,value:e,least:o,most:n,bare:s,onChange:r}){let a=pt(),[l,m]=$(null),u=l===null?e:ke(l);async function f(d){Number.isInteger(d)&&d>=o&&d<=n?(m(N(d)),await r(d),m(p=>p===N(d)?null:p)):(z(c("Choose a whole number from {least} to {most}.",{least:o,most:n})),m(null))}return i`
    <div class="setting">
      <label class=${s?"sr-only":"grow"} for=${a}>${t}</label>
      <div class="stepper">
        <${E} icon="minus" label=${c("Less: {setting}",{setting:t})}
          aria-disabled=${u<=o} onClick=${()=>f(u-1)} />
        <input id=${a} type="text" inputmode="numeric" autocomplete="off" ...${ni}
          value=${l??N(e)}
          onInput=${d=>m(d.currentTarget.value)}
          onChange=${d=>f(ke(d.currentTarget.value))} />
        <${E} icon="plus" label=${c("More: {setting}",{setting:t})}
          aria-disabled=${u>=n} onClick=${()=>f(u+1)} />
      </div>
    </div>`}function Xe({label:t,accept:e,kind:o="",onFile:n}){function s({currentTarget:r}){r.files?.[0]&&n(r.files[0]),r.value=""}return i`
    <label class="button file-button ${o}">
      <${b} name="upload" />${t}
      <input type="file" accept=${e} onChange=${s} />
    </label>`}var Z=({text:t})=>t?i`<p class="notice bad" role="alert"><${b} name="warning" />${t}</p>`:null;var ee=(t,e)=>t.presets.find(({name:o})=>o===e),ln=(t,e)=>t.ways.find(({full:o,quick:n})=>e&&[o,n].includes(e));function Me(t,e){let o=ln(t,e);if(!o||!e)return null;let{title:n}=ee(t,o.full);return{title:n,quick:e===o.quick,blurb:ee(t,e).blurb}}var Ze=(t,e)=>c("This way is for {players}, so the table has {seats} seats.",{players:te(t),seats:e});function si(t){let[[e,...o],...n]=t.map(s=>s.ways.map(r=>({game:s,way:r})));return[e,...n.flat(),...o]}function ri(t,{game:e,preset:o},n){let{full:s,quick:r}=ln(e,o)??e.ways[0],a=si(t).map(({game:u,way:f})=>{let d=o===r&&f.quick||f.full,{blurb:p}=ee(u,d),g=`${u.players}`!=`${t[0].players}`?c("{blurb} For {players}.",{blurb:p,players:te(u)}):p;return{game:u,preset:d,label:ee(u,f.full).title,note:g}});function l(u,f){let d=ee(e,u).lengths[n];return{game:e,preset:u,length:d,label:d?c("{title}: {length}",{title:f,length:d}):f}}let m=r?[l(s,c("Full")),l(r,c("Quick"))]:[];return{ways:a.length>1||!r?a:[],lengths:m}}function oe({game:t,value:e,players:o,changed:n,compact:s,family:r,onChange:a}){let[l,m]=$(null);async function u(P){m(P),await a(P.preset,P.game),m(W=>W===P?null:W)}let{game:f,preset:d}=l??{game:t,preset:e},p=d&&ln(f,d)?d:f.suggested_preset,h=Xt(t).filter(P=>P===t||r&&P.parts.includes(r)),{ways:g,lengths:k}=ri(h,{game:f,preset:p},o),w=P=>P.game===f?P.preset:`${P.game.name}/${P.preset}`;function v(P,W){let O=W.map(C=>({...C,value:w(C)}));return i`<${s?dt:yt} label=${P} choices=${O} value=${n?null:d} onChange=${C=>u(O[O.findIndex(({value:L})=>L===C)])} />`}let _=g.length>0&&!s,[y,x]=k,R=y?.length&&y.length===x.length;return i`
    ${g.length>0&&v(c("Way to play"),g)}
    ${k.length>0&&v(c("Length"),k)}
    ${R&&i`<p class="muted preset-line">${c("With {players} players, this way to play cannot be any shorter.",{players:o})}</p>`}
    ${!_&&!n&&i`<p class="muted preset-line">${ee(f,p).blurb}</p>`}`}var ne=({game:t,table:e})=>t.parts.includes("lesson")&&i`<a class="button quiet" href=${M(`learn/${t.name}${e?`?table=${e}`:""}`)}>
    <${b} name="learn" />${c("Learn to play")}
  </a>`,Ps=({game:t,place:e})=>e&&i`<a class="button quiet section-lesson"
    href=${M(`learn/${t}?chapter=${encodeURIComponent(e.chapter)}&step=${e.step}`)}>
    <${b} name="learn" />${c("Learn this step by step")}
  </a>`;function J({title:t,onClose:e,wide:o,tall:n,children:s}){let r=T(null),a=pt();D(()=>{let u=r.current;return u?.showModal(),()=>u?.close()},[]);let l=u=>u.target===r.current&&e(),m=u=>{u.target===r.current&&(u.preventDefault(),e())};return i`
    <dialog ref=${r} class=${Q("sheet",o&&"wide",n&&"tall")} aria-labelledby=${a}
      onCancel=${m} onClick=${l}>
      <div class="sheet-head">
        <h2 id=${a}>${t}</h2>
        <${E} icon="close" label=${c("Close")} onClick=${e} />
      </div>
      <div class="sheet-body" tabindex="0">${s}</div>
    </dialog>`}var ai=30,tt=t=>K(`keys:${t}`,{host:null,seats:[]});function U(t,e){j(`keys:${t}`,{...tt(t),...e}),dispatchEvent(new Event("storage"))}function vt(t){let[,e]=$({});return nt(window,"storage",()=>e({})),tt(t)}var Rs=(t,e)=>[...new Set([...tt(t).seats,e])];async function un(t,{route:e,body:o,token:n}){let s=tt(t).claim?.body.key??bt(),r={route:e,body:{...o,key:s},token:n};U(t,{claim:r});try{let a=await B(`tables/${t}/${e}`,r);U(t,{seats:Rs(t,a.token),claim:null}),tt(t).request?.outcome&&U(t,{request:null})}catch(a){throw a instanceof G&&!a.passing&&U(t,{claim:null}),a}}function to(t,e,o=null){let{host:n,seats:s}=tt(t);return un(t,{route:"seats",body:{name:e,seat:o,choose:!0},token:n??s[0]})}async function mn(t,e){let{host:o,seats:n,request:s}=tt(t),r={name:e,key:s?.name===e&&!s.outcome?s.key:bt()};U(t,{request:r});try{let a=await B(`tables/${t}/seats/requests`,{body:r,token:n[0]??o});U(t,{request:{...r,number:a.request,token:a.token}})}catch(a){throw a instanceof G&&!a.passing&&U(t,{request:null}),a}}var pn=(t,e)=>B(`tables/${t}/token`,{token:e});async function As(t){let e=tt(t).request;if(!e?.token)return;let{seat:o,request:n}=await pn(t,e.token);n==="open"||tt(t).request?.key!==e.key||(o!==null?U(t,{seats:Rs(t,e.token),request:null}):n==="withdrawn"?U(t,{request:null}):U(t,{request:{...e,outcome:n??"ended"}}))}var Is=(t,e)=>un(t,{route:"seats/transfer",body:{},token:e});function Os(t){let{claim:e}=tt(t);return e?un(t,e):null}var eo=()=>K("tables",[]),Ns=t=>eo().filter(e=>e.id!==t),Bs=t=>j("tables",Ns(t));function Fs({id:t,game:e,names:o,status:n}){let s={id:t,game:e,names:o.filter(Boolean),status:n,at:Date.now()};j("tables",[s,...Ns(t)].slice(0,ai))}async function ii({game:t,rules:e,variant:o,name:n,level:s,isBot:r}){let a=r.every(Boolean),l=a?r.map(()=>s):[],m={game:t,rules:e,variant:o,players:r.length+1,bots:l,host_starts:!0,rotate_first:!0},{id:u,host_token:f}=await B("tables",{body:m});U(u,{host:f}),await to(u,n);let d=p=>B(`tables/${u}/actions`,{body:p,token:f});for(let[p,h]of r.entries())h&&!a&&await d({type:"add_bot",bot:s,seat:p+1});return a&&await d({type:"start"}),u}var ci=({isBot:t,onToggle:e})=>i`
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
  </fieldset>`;function oo({game:t,alone:e,variant:o,onClose:n}){let[{game:s,rules:r},a]=$({game:t,rules:o?.preset??t.suggested_preset}),[l,m]=$(K("name","")),[u,f]=$(o?.players),[d,p]=$({}),[h,g]=$(""),k=e?rn(s):Math.max(...s.players),w=Zt(s,u??k),v=Ce(s),_=v.some(({value:C})=>C===h)?h:Je(s),y=Array.from({length:w-1},(C,L)=>d[L]??e),x=y.every(Boolean),{submit:R,busy:P,error:W}=ft(async()=>{let C={game:s.name,rules:r,name:l||c("Traveller"),level:_,isBot:y},L=await ii({...C,variant:o?.rules});j("name",l),j("level",_),await Nt(M(`t/${L}`))}),O=C=>p({...d,[C]:!y[C]}),et=(C,L)=>a({game:L,rules:C});return i`
    <${J} title=${s.title} onClose=${n}>
      <form class="stack" onSubmit=${R}>
        <${Ct} label=${c("Your name")} value=${l} onInput=${m}
          placeholder=${c("Traveller")} autocomplete="nickname" />
        <${yt} label=${c("Players")} value=${w} onChange=${f}
          choices=${s.players.map(C=>({value:C,label:N(C)}))} />
        ${!e&&i`<${ci} isBot=${y} onToggle=${O} />`}
        ${y.some(Boolean)&&i`<${yt} label=${c("Bots' level")} value=${_} choices=${v} onChange=${g} />`}
        ${!o&&i`<${oe} game=${s} value=${r} players=${w} family="board" onChange=${et} />`}
        <div class="sheet-foot stack">
          <${Z} text=${W} />
          ${u&&u!==w&&i`<p class="notice" role="status"><${b} name="info" />${Ze(s,w)}</p>`}
          <button class="button primary large" aria-busy=${P}>
            <${b} name=${x?"play":"link"} />
            ${x?c("Start the game"):c("Get the invite link")}
          </button>
        </div>
      </form>
    <//>`}var qs=({game:t,onPlay:e})=>i`
  <div class="game-actions">
    <button type="button" class="button primary large" onClick=${()=>e({game:t,alone:!1})}>
      ${c("Play with friends")}
    </button>
    <button type="button" class="button large" onClick=${()=>e({game:t,alone:!0})}>
      ${c("Play with bots")}
    </button>
    <${ne} game=${t} />
    ${t.parts.includes("rulebook")&&i`<a class="button quiet" href=${M(`rules/${t.name}`)}>
        <${b} name="book" />${c("Rules")}
      </a>`}
  </div>`;function li({game:t,onPlay:e}){let[o,n]=$(!1),s=Me(t,t.suggested_preset);return i`
    <details class="more other-way" data-way=${t.name}
      onToggle=${r=>n(r.currentTarget.open)}>
      <summary>
        <span>${s?.title} <small class="chip">${te(t)}</small></span>
      </summary>
      ${o&&i`<p class="game-blurb">${s?.blurb}</p><${qs} game=${t} onPlay=${e} />`}
    </details>`}var ui=async t=>t.cover?(await import(ut(`boards/${t.cover}/cover.js`))).blurb():Me(t,t.suggested_preset)?.blurb;function Hs({game:t}){let[e,o]=$(null),n=F(()=>ui(t),[]).value,s=pt(),[,...r]=Xt(t);return i`
    <section class="game-card" aria-labelledby=${s} data-game=${t.name}>
      <div class="game-cover">
        <img src=${St(t.name)} alt="" />
        <span class="chip"><${b} name="people" />${te(t)}</span>
      </div>
      <div class="game-text">
        <h2 id=${s}>${t.title}</h2>
        <p class="game-blurb">${n}</p>
        <${qs} game=${t} onPlay=${o} />
        ${r.map(a=>i`<${li} game=${a} onPlay=${o} />`)}
      </div>
    </section>
    ${e&&i`<${oo} ...${e} onClose=${()=>o(null)} />`}`}function Ds(){let[t,e]=$(""),{submit:o,busy:n,error:s}=ft(async()=>{let r=sn(t).replace(/[^\p{L}\p{N}]/gu,"");if(!r)throw new G(c("Type the code that the host reads out."),422);let{id:a}=await B(`codes/${encodeURIComponent(r)}`);await Nt(M(`t/${a}`))});return i`
    <form class="panel stack" onSubmit=${o}>
      <h2>${c("Have a code?")}</h2>
      <div class="row code-entry">
        <${Ct} label=${c("Table code")} value=${t} onInput=${e} dir="ltr"
          inputmode="numeric" autocomplete="off" maxlength="20" />
        <button class="button" aria-busy=${n}>${c("Join")}</button>
      </div>
      <${Z} text=${s} />
    </form>`}var Ws=2;function mi({visit:t,games:e,forget:o}){let n=F(()=>B(`tables/${t.id}`).catch(f=>f.status===404&&o()),[]).value,{game:s,names:r,status:a}=n||t,l=e.find(({name:f})=>f===s)?.title??s,m={waiting:c("In the lobby"),playing:c("In play"),over:c("Finished")}[a],u=new Date(t.at).toLocaleDateString(I,{day:"numeric",month:"long"});return i`
    <li class="visit">
      <a href=${M(`t/${t.id}`)}>
        <img src=${St(s)} alt="" />
        <span class="grow">
          <b>${l}</b>
          <small>${Vt(r.filter(Boolean))}</small>
          <small><span class="chip ${a==="over"?"":"good"}">${m}</span> ${u}</small>
        </span>
      </a>
      <${E} icon="close" label=${c("Remove from this list")} onClick=${o} />
    </li>`}function js({games:t}){let[e,o]=$(eo),[n,s]=$(!1);if(!e.length)return null;function r(a){Bs(a),o(eo())}return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Your tables")}</h2>
        ${e.length>Ws&&i`<button type="button" class="button quiet" aria-expanded=${n} onClick=${()=>s(!n)}>
            ${n?c("Show fewer"):c("Show all {count}",{count:e.length})}
          </button>`}
      </div>
      <ul class="pair visits">
        ${(n?e:e.slice(0,Ws)).map(a=>i`<${mi} key=${a.id} visit=${a} games=${t} forget=${()=>r(a.id)} />`)}
      </ul>
    </section>`}function Ht(t){S(()=>{document.title=[t,c("Meez")].filter(Boolean).join(" · ")},[t])}function fn(){let[,t]=$({}),e=document.documentElement.dataset;return[e.theme==="dark",o=>{e.theme=o?"dark":"light",j("theme",e.theme),t({})}]}var dn=({kind:t})=>i`
  <button type="button" class=${t} lang=${I==="fa"?"en":"fa"} onClick=${qn}>
    <${b} name="globe" />${I==="fa"?"English":"فارسی"}
  </button>`;function _t({title:t,kind:e="",children:o}){let[n,s]=fn();return Ht(t),i`
    <header class="site-bar">
      <div class="row">
        <a class="brand" href=${M("")}>
          <img src=${ut("img/logo.svg")} width="34" height="34" alt="" />${c("Meez")}
        </a>
        <${dn} kind="button quiet" />
        <${E} icon=${n?"sun":"moon"} label=${c("Dark theme")} aria-pressed=${n}
          onClick=${()=>s(!n)} />
      </div>
    </header>
    <main class="site ${e}">${o}</main>`}var hn=({message:t,retry:e})=>i`
  <${_t} kind="narrow">
    <div class="panel stack">
      <h1>${c("This page cannot be shown")}</h1>
      <${Z} text=${t} />
      ${e&&i`<button type="button" class="button" onClick=${()=>location.reload()}>${c("Try again")}</button>`}
      <a class="button primary" href=${M("")}>${c("Go to the home page")}</a>
    </div>
  <//>`,at=({error:t,text:e=c("Setting the table…")})=>t?i`<${hn} message=${t} retry />`:i`
      <main class="splash">
        <img src=${ut("img/logo.svg")} width="72" height="72" alt="" />
        <h1 aria-live="polite">${e}</h1>
      </main>`,it=({error:t,retry:e,text:o=c("Loading…")})=>t?i`
      <div class="stack">
        <${Z} text=${t} />
        <button type="button" class="button" onClick=${e}>${c("Try again")}</button>
      </div>`:i`<p class="row muted" role="status"><span class="spinner" />${o}</p>`;function Te({game:t,parts:e,query:o="",kind:n="button quiet",target:s}){let r=(a,l,m)=>i`
    <a class=${n} target=${s} href=${M(`${a}/${t}${o&&`?${o}`}`)}>
      <${b} name=${l} />${m}
    </a>`;return i`
    ${Y(t)?.printable&&r("print","print",c("Print and play"))}
    ${e.includes("score_pad")&&r("score","pad",c("Score pad"))}
    ${r("workshop","pencil",c("Workshop"))}`}var no=({table:{id:t,game:e,parts:o,players:n}})=>i`
  <div class="menu">
    <a class="menu-item" download href=${M(`api/tables/${t}/rules-file`)}>
      <${b} name="download" />${c("Download the rules file")}
    </a>
    <${Te} game=${e} parts=${o} query=${`from=table&table=${t}&players=${n}`} kind="menu-item" target="_blank" />
  </div>`;function Us(){return i`
    <${_t} kind="home">
      <div class="hero">
        <h1>${c("Pull up a chair.")}</h1>
        <p>${c("Board games with friends or bots. No account, nothing to install: just send a link.")}</p>
      </div>
      <${js} games=${Se} />
      <div class="pair">${qt.map(t=>i`<${Hs} game=${t} />`)}</div>
      <div class="pair">
        <${Ds} />
        <section class="panel stack">
          <h2>${c("Have a saved game?")}</h2>
          <p class="muted grow">${c("Step through it move by move, with every secret shown.")}</p>
          <a class="button" href=${M("replay")}><${b} name="upload" />${c("Watch a record")}</a>
        </section>
      </div>
      <section class="panel stack">
        <h2>${c("With real cards, or your own rules")}</h2>
        ${qt.flatMap(Xt).map(({name:t,title:e,parts:o})=>i`
            <nav class="workshop-links" aria-label=${e}>
              <h3>${e}</h3>
              <div class="row wrap"><${Te} game=${t} parts=${o} /></div>
            </nav>`)}
      </section>
      <p class="muted colophon">
        ${c("Meez is free software. It is unofficial, and not tied to the games' publishers.")}
      </p>
    <//>`}var pi=4;function so({names:t,outcome:{winners:e,ending_text:o,tie:n},seat:s,Face:r=rt}){let a=()=>e.length>1?c("{names} share the win!",{names:e.map(l=>t[l])}):e[0]===s?c("You win!"):c("{name} wins!",{name:t[e[0]]});return i`
    <div class="winners">
      <div class="winners-crown"><${b} name="crown" /></div>
      <div class="row">${e.map(l=>i`<${r} seat=${l} name=${t[l]} />`)}</div>
      <h2>${a()}</h2>
      <p>${o} ${n?.broken&&n.label&&c("The tie is broken by {label}.",{label:n.label})}</p>
    </div>`}function fi({broken:t,label:e}){return e===null?c("Won on the game's tie-break"):t?c("Tie broken by {label}",{label:e}):c("Tied on {label} too",{label:e})}function di({outcome:{tie:t,winners:e},seat:o}){let n=t?.figures.find(s=>s.seat===o);return!t||!(n||e.includes(o))?null:i`<p class="tie-break"><span>${fi(t)}</span> ${n&&i`<b>${N(n.figure)}</b>`}</p>`}function Mt({names:t,outcome:e,Face:o=rt}){let{scores:n,winners:s,parts:r}=e,a=m=>n[m]+(s.includes(m)?.5:0),l=[...t.keys()].sort((m,u)=>a(u)-a(m));return i`
    <ol class="scores" aria-label=${c("Results")}>
      ${l.map(m=>i`
          <li class=${s.includes(m)?"winner":""}>
            <div class="row">
              <span class="place">${N(1+l.filter(u=>a(u)>a(m)).length)}</span>
              <${o} seat=${m} name=${t[m]} />
              <b class="grow">${ot(t[m])}</b>
              <strong class="score">${N(n[m])}</strong>
            </div>
            <dl class=${r[m].length>pi?"many":""}>
              ${r[m].map(({label:u,points:f})=>i`<div class=${f?"":"nil"}><dt>${u}</dt><dd>${Fn(f)}</dd></div>`)}
            </dl>
            <${di} outcome=${e} seat=${m} />
          </li>`)}
    </ol>`}var zs="end",ro=t=>K(`lesson:${t}`,[]);function hi(t){let e=new URLSearchParams(location.search).get("step")??"";return e===zs?t:Math.min(Math.max(Number.parseInt(e,10)||1,1),t)-1}function Le(t){if(!t)return"";if(typeof t!="object")return String(t);let o=(Array.isArray(t)?t.map(Le):Object.entries(t).map(([n,s])=>Le(s)&&`${n}:${Le(s)}`)).filter(Boolean).sort();return o.length?`(${o})`:""}function Vs(t,{chapter:e,steps:o}){let[n,s]=$(()=>({at:hi(o.length),forward:!1,remark:"",draft:bt()}));D(()=>$t({chapter:e,step:n.at<o.length?n.at+1:zs}),[n.at]);let r=T(n);function a(d){r.current={...r.current,remark:"",...d},s(r.current)}function l(){let d=Math.min(r.current.at+1,o.length);d===o.length&&j(`lesson:${t}`,[...new Set([...ro(t),e])]),a(o[d]?.jump?{at:d,forward:!1,draft:bt()}:{at:d,forward:!0})}let m=d=>a({remark:d});async function u(d,{more:p=[]}={}){let h=o[r.current.at];return h?.move&&Le(d)===Le(h.move)?(l(),await new Promise(g=>setTimeout(g)),p.length&&await u(p[0],{more:p.slice(1)}),!0):(m(h?.move_text?c("Not this time. Follow the marks: {move}.",{move:h.move_text}):c("Read this step, then tap Next.")),!1)}return{...n,advance:l,back:()=>a({at:Math.max(0,r.current.at-1),forward:!1,draft:bt()}),play:u,say:m}}function $n({game:t,lesson:e,open:o}){let n=ro(t.name);return i`
    <ol class="chapters" aria-label=${c("Chapters")}>
      ${e.chapters.map(({key:s,title:r,steps:a},l)=>{let m=n.includes(s);return i`
          <li>
            <button type="button" class=${Q("menu-item",m&&"done")} data-chapter=${s}
              aria-current=${s===e.chapter} onClick=${()=>o(s)}>
              <b class="chapter-mark">
                ${m?i`<${b} name="check" /><span class="sr-only">${c("Finished")}</span>`:N(l+1)}
              </b>
              <span class="grow">${r} <small>${st("{count} step","{count} steps",a)}</small></span>
            </button>
          </li>`})}
    </ol>`}function $i({game:t,lesson:{chapter:e,chapters:o}}){let n=ro(t.name),s=o.findIndex(({key:r})=>r===e);return[...o.slice(s+1),...o.slice(0,s)].find(({key:r})=>!n.includes(r))}function Gs({last:t,tableAddress:e,...o}){let{game:n,lesson:s,open:r}=o,[a,l]=$(""),m=$i(o),u=!m||s.chapter===s.chapters[0].key,f=(d,p,h)=>i`<button type="button" class=${Q("button grow",h&&"primary")} onClick=${()=>l(d)}>${p}</button>`;return i`
    <div class="results graduation stack">
      <div class="winners">
        <div class="winners-crown"><${b} name="learn" /></div>
        <h2>${u?c("You are ready to play!"):c("Chapter done!")}</h2>
      </div>
      ${e&&i`<a class="button primary large" href=${e}>${c("Back to your table")}</a>`}
      ${m&&i`<button type="button" class=${Q("button large",!u&&!e&&"primary")}
          data-action="next-chapter" onClick=${()=>r(m.key)}>
          ${c("Next chapter: {title}",{title:m.title})}
        </button>`}
      <div class="row wrap">
        ${f("bots",c("Play with bots"),u&&!e)}
        ${f("friends",c("Play with friends"))}
      </div>
      ${t.outcome&&i`<${Mt} names=${t.names} outcome=${t.outcome} />`}
      ${s.chapters.length>1&&i`<h2>${c("Chapters")}</h2><${$n} ...${o} />`}
    </div>
    ${a&&i`<${oo} game=${n} alone=${a==="bots"} onClose=${()=>l("")} />`}`}var ao=450,gi=12,Js="button, a[href], label",bi="dialog, .chart *",ct,bn=t=>t instanceof Element?t.closest(Js):null,Ks=new WeakMap;function Qs(t,e){t.setAttribute("data-new",""),clearTimeout(Ks.get(t)),Ks.set(t,setTimeout(()=>t.removeAttribute("data-new"),e))}var gn=t=>t?t.scrollTop+gn(t.parentElement):0;function Xs(t){if(!ct)return!1;let{left:e,right:o,top:n,bottom:s}=t.getBoundingClientRect();return e<=ct.x&&ct.x<=o&&n<=ct.y&&ct.y<=s&&(t!==ct.control||t.getAttribute("data-action")!==ct.action)}function yi(t){let e=performance.now()+ao;function o(){let n=e-performance.now();if(n<=0||ct!==t)return;let s=bn(document.elementFromPoint(t.x,t.y));s&&!s.hasAttribute("data-new")&&Xs(s)&&Qs(s,n),requestAnimationFrame(o)}requestAnimationFrame(o)}function vi(t){let{target:e,timeStamp:o,clientX:n,clientY:s,detail:r}=t,a=bn(e),l=r>0&&ct&&o-ct.at<ao,m=a?Xs(a)&&gn(a)===(ct?.scrolls.get(a)??0):e instanceof Element&&e.matches(bi);if(l&&m||a?.closest("[data-settling], [data-new]"))t.preventDefault(),t.stopPropagation();else if(r&&a){let u=[...document.querySelectorAll(Js)],f=new Map(u.map(d=>[d,gn(d)]));ct={at:o,x:n,y:s,control:a,action:a.getAttribute("data-action"),scrolls:f},yi(ct)}}function Zs(){addEventListener("click",vi,!0),addEventListener("keydown",t=>{t.repeat&&t.key==="Enter"&&bn(t.target)&&t.preventDefault()})}function Tt(t){let e=A(()=>({}),[t]),[o,n]=$(null);return S(()=>{let s=setTimeout(()=>n(e),ao);return()=>clearTimeout(s)},[e]),o===e?void 0:""}var Ys=t=>new Map([...t?.querySelectorAll("button:not(dialog *)")??[]].map(e=>[e,{box:e.getBoundingClientRect(),action:e.getAttribute("data-action")}]));function tr(){let t=T(null),e=Ys(t.current);return D(()=>{for(let[o,{box:n,action:s}]of Ys(t.current)){let r=e.get(o),a=["left","right","top","bottom"];r?.action===s&&a.every(m=>Math.abs(r.box[m]-n[m])<gi)||Qs(o,ao)}}),t}var io=({text:t})=>i`<span class="ruling inline"><span class="chip">${c("Our ruling")}</span> ${t}</span>`;var _i=({step:{text:t,ruling:e}})=>i`${t}${e&&i` <${io} text=${e} />`}`,er=({action:t,icon:e,label:o,onClick:n})=>i`
  <button type="button" class=${Q("button coach-onward",t==="next"&&"primary")}
    data-action=${t} aria-label=${o} onClick=${n}>
    <span>${o}</span><${b} name=${e} />
  </button>`;function or({title:t,steps:e,behind:o,progress:n,onChapters:s}){let{at:r,remark:a,advance:l,back:m,say:u}=n,f=e[r],d=T(null);D(()=>vs(u),[]),D(()=>{d.current?.scrollTo(0,a?d.current.scrollHeight:0)},[r,a]);let p=f.move?a&&i`<${er} action="help" icon="skip" label=${c("Do it for me")} onClick=${l} />`:i`<${er} action="next" icon="next" label=${c("Next")} onClick=${l} />`;return i`
    <section class="coach" aria-label=${c("Lesson")} data-settling=${Tt(`${r} ${o}`)}>
      <progress max=${e.length} value=${r+1} aria-label=${zt(r+1,e.length)} />
      <h2>${t}</h2>
      <div class="coach-words" ref=${d} tabindex="0" aria-live="polite">
        <p class="coach-step" key=${r}>
          ${o?i`<i>${c("Watch the board…")}</i>`:i`<${_i} step=${f} />`}
        </p>
        ${a&&i`<p class="coach-remark">${a}</p>`}
      </div>
      <div class="coach-buttons">
        ${!o&&p}
        <${E} icon="undo" label=${c("Previous step")} disabled=${r===0} data-action="back" onClick=${m} />
        <${E} icon="log" label=${c("Chapters")} data-action="chapters" onClick=${s} />
      </div>
    </section>`}function wi(t){let e=t.closest(".stage");if(!e||t.closest(".dock"))return t.scrollIntoView({block:"nearest"});let[o,n]=[t.getBoundingClientRect(),e.getBoundingClientRect()],s=e.querySelector(".dock")?.getBoundingClientRect(),a=s&&s.left<o.right&&o.left<s.right?Math.min(s.top,n.bottom):n.bottom;e.scrollBy(0,Math.min(o.top-n.top,Math.max(0,o.bottom-a)))}function nr(t,e){S(()=>{let n=[...t?document.querySelectorAll(`[data-focus~="${CSS.escape(t)}"]`):[]].filter(s=>s.getClientRects().length>0);for(let s of n)s.setAttribute("data-pointed","");return n[0]&&wi(n[0]),()=>{for(let s of n)s.removeAttribute("data-pointed")}},[t,e])}var ki=10;function co({id:t,rules:e,players:o,settings:n,names:s,number:r},a){let l=T(!1),m=T(void 0);l.current||=a;let u=()=>l.current?B(`tables/${t}/rulebook`):null,f=n.first===null?null:s[n.first],d=JSON.stringify([e,o,n,f,r]),p=F(u,[l.current,d]);return(p.value||p.error)&&(m.current=p.value),{...p,value:m.current}}var rr=({changes:t})=>t.map(({text:e})=>i`<p class="changed"><span class="chip">${c("Changed")}</span> ${e}</p>`),sr=({kind:t,title:e,changes:o,open:n})=>o.length>0&&i`<details class="particulars ${t}" open=${n}>
    <summary>${e}</summary>
    <ul>${o.map(({text:s})=>i`<li>${s}</li>`)}</ul>
  </details>`,Si=({rulebook:{table:t,way:e,house_changes:o,usual:n,usual_changes:s}})=>i`
  ${t.length>0&&i`<div class="particulars table-rules">
      <b>${c("At this table")}</b>
      <ul>${t.map(r=>i`<li>${r}</li>`)}</ul>
    </div>`}
  <${sr} kind="house-changes" title=${c("House rules: what differs from {way}",{way:e})}
    changes=${o} open=${o.length<=ki} />
  <${sr} kind="usual-changes" changes=${s}
    title=${c("What differs from the usual rules ({preset})",{preset:n})} />`,ar=({rulebook:t,card:e,board:o})=>i`
  <div class="card-note">
    <div class="card-picture" inert>${o?.cardPicture(e.key,t.rules,t.card_names)}</div>
    <div class="grow">
      <p key=${e.text} translate="yes"><b><bdi>${e.name}</bdi></b>${e.text}</p>
      <${rr} changes=${e.house_changes} />
    </div>
  </div>`,xi=({text:t,ruling:e,house_changes:o})=>i`
  <div key=${JSON.stringify([t,o])} translate="yes">
    ${e?i`<p class="ruling"><span class="chip">${c("Ruling")}</span> ${t}</p>`:i`<p>${t}</p>`}
    <${rr} changes=${o} />
  </div>`;function yn({rulebook:t,heading:e,lessonLinks:o}){let n=xt(t.game).value,s=pt();function r(a){let l=document.getElementById(s+a);l?.focus({preventScroll:!0}),l?.scrollIntoView()}return i`
    <div class="rulebook">
      <details class="more">
        <summary><${b} name="log" />${c("Contents")}</summary>
        <nav class="row wrap" aria-label=${c("Contents")}>
          ${t.sections.map(({key:a,title:l})=>i`<button type="button" class="pill" onClick=${()=>r(a)}>${l}</button>`)}
        </nav>
      </details>
      <${Si} rulebook=${t} />
      ${t.sections.map(({key:a,title:l,paragraphs:m,cards:u,lesson:f})=>{let d=n?.sectionPicture(a,t.rules,t.card_names);return i`
          <section class="stack">
            <${e} id=${s+a} tabindex="-1">${l}<//>
            ${d&&i`<div class="rule-picture" inert>${d}</div>`}
            ${m.map(p=>i`<${xi} ...${p} />`)}
            ${u.length>0&&i`<div class="card-notes">
                ${u.map(p=>i`<${ar} rulebook=${t} card=${p} board=${n} />`)}
              </div>`}
            ${o&&i`<${Ps} game=${t.game} place=${f} />`}
          </section>`})}
    </div>`}var Ee=({rulebook:t,onClose:e})=>i`
  <${J} title=${c("Rules")} onClose=${e} wide>
    ${t.value?i`<${yn} rulebook=${t.value} heading="h3" />`:i`<${it} ...${t} />`}
  <//>`;function ir({rulebook:t,cardKey:e,board:o,onClose:n}){let r=t.value?.sections.flatMap(a=>a.cards)?.find(({key:a})=>a===e);return r?i`
    <${J} title=${c("About this card")} onClose=${n}>
      <${ar} rulebook=${t.value} card=${r} board=${o} />
    <//>`:i`<${Ee} rulebook=${t} onClose=${n} />`}var vn=matchMedia("(min-width: 1000px)");function se(){let[t,e]=$(vn.matches);return nt(vn,"change",()=>e(vn.matches)),t}function re(t,e,o){let n=o.includes("rulebook"),[s,r]=$(null),l={rulebook:t(s!==null),onClose:()=>r(null)},m=s?.card?i`<${ir} ...${l} cardKey=${s.card} board=${e} />`:i`<${Ee} ...${l} />`;return{explain:u=>r(n?{card:u}:null),button:n&&i`<${E} icon="book" label=${c("Rules")} onClick=${()=>r({})} />`,sheet:s&&m}}function ae({children:t}){let e=T(null),o=T(null),[n,s]=ye(a=>console.error(a));nt(window,"focusin",({target:a})=>{o.current=a}),D(()=>{let a=new MutationObserver(()=>{o.current instanceof Element&&!o.current.isConnected&&document.activeElement===document.body&&e.current?.focus({preventScroll:!0})});return a.observe(document.body,{childList:!0,subtree:!0}),()=>a.disconnect()},[]);let r=i`
    <div class="stack stage-trouble">
      <${Z} text=${c("The board could not be drawn. The game is safe.")} />
      <button type="button" class="button" onClick=${s}>${c("Try again")}</button>
    </div>`;return i`
    <section class="stage" ref=${e} tabindex="0" aria-label=${c("Board")}>
      ${n?r:t}
    </section>`}var ie=({status:t,note:e,urgent:o,kind:n,asking:s,skip:r,start:a,end:l,tools:m,side:u,children:f})=>i`
  <div class=${Q("frame",n,u&&"with-side")}>
    <header class=${Q("frame-bar",o&&"urgent")}>
      ${a}
      <h1 class="status grow"><span role="status">${t}${e&&i` <small>${e}</small>`}</span></h1>
      ${r&&i`<button type="button" class="tool" data-action="skip" onClick=${r}>
          <${b} name="skip" /><span>${c("Skip")}</span>
        </button>`}
      ${l}
    </header>
    <main class="frame-main" ref=${tr()} data-settling=${Tt(s)}>${f}</main>
    ${m&&i`<footer class="frame-tools">${m}</footer>`}
    ${u&&i`<aside class="frame-side">${u}</aside>`}
  </div>`;function ce(){let[t,e]=$("");return{open:t,show:e,sheet:(o,n,s,r)=>t===o&&i`<${J} title=${n} onClose=${()=>e("")} ...${r}>${s()}<//>`}}var lo={busy:!1,takeBack:null,say:null,bubbles:{},plan:[],setPlan:null,remark:null},uo=({to:t})=>i`
  <a class="icon-button" href=${t} aria-label=${c("Leave")} title=${c("Leave")}><${b} name="close" /></a>`;function lr(t,e){if(!t||e.fresh)return{...e,events:cr([],e.events)};let o=n=>n.version>t.version;return{...e,rules:t.rules,card_names:t.card_names,parts:t.parts,tips:t.tips,events:cr(t.events,e.events.filter(o)),chat:[...t.chat,...e.chat.filter(o)]}}function cr(t,e){if(!e.length)return t;let o=[...t];for(let n of e)n.type==="table_started"&&(o=[]),n.type==="table_took_back"&&(o=o.filter(s=>!n.versions.includes(s.version))),o.push(n);return o}function mo(t){let{rules:e,card_names:o}=t[0],n=t.flatMap(({events:a})=>a),[s,r]=[0,n];return t.map(a=>{s+=a.events.length;let l=s;return{...a,rules:e,card_names:o,news:a.events,get events(){return l===n.length?n:(l!==r.length&&(r=n.slice(0,l)),r)}}})}function ur({moments:t,news:e,version:o},n){let s=t??[],r=s.findIndex(u=>u.version===o),a=e.filter(u=>u.version===o);if(r<0||!n.lingers?.(a.slice(0,s[r].shown)))return null;let[l,m]=[s.slice(0,r),s.slice(r+1)];return{moment:s[r],before:l,after:m,total:a.length,left:a.length-s[r].shown}}function po(t,e,o,n,s=r=>r<t.length-1){let r=t[e],a=s(e)&&ur(r,o);if(a){let[k,w]=[r.events,r.news].map(v=>v.slice(0,-a.left));r={...r,...a.moment,outcome:null,events:k,news:w,moments:a.before}}let l=n&&s(e-1)&&ur(t[e-1],o);if(!l)return r;let{version:m,view:u,board:f,to_move:d,decision:p,news:h}=t[e-1],g={version:m,view:u,board:f,to_move:d,decision:p,shown:l.total};return{...r,news:[...h.slice(-l.left),...r.news],moments:[...l.after,...r.news.length?[g]:[],...r.moments??[]]}}var Ci=40,mr=t=>`${t.scrollHeight} ${t.clientHeight}`;function _n({label:t,kind:e,children:o}){let n=T(null),s=T(!0),r=T("");D(()=>{let l=n.current;if(!l)return;let m=()=>{r.current=mr(l),s.current&&l.scrollTo(0,l.scrollHeight)};m();let u=new ResizeObserver(m);return u.observe(l),l.lastElementChild&&u.observe(l.lastElementChild),()=>u.disconnect()},[o]);function a({currentTarget:l}){mr(l)===r.current&&(s.current=l.scrollHeight-l.scrollTop-l.clientHeight<Ci)}return i`
    <ol class="feed ${e}" ref=${n} tabindex="0" aria-label=${t} onScroll=${a}>
      ${o}
    </ol>`}function Dt({events:t}){let e=A(()=>t.filter(({text:o})=>o).map(({type:o,seat:n,text:s})=>{let r=typeof n=="number"?{"--seat":Yt(n)}:void 0;return i`<li data-event=${o} style=${r}>${s}</li>`}),[t]);return i`<${_n} label=${c("Log")} kind="log">${e}<//>`}var fo=t=>t.filter(({text:e})=>e).at(-1)?.text??"",ho=({text:t,onClick:e})=>i`
  <button type="button" class="ticker grow" onClick=${e}>
    <span class="sr-only">${c("Log")}: </span>
    <span key=${t} class="ticker-line">${t}</span>
    <span class="ticker-icon" aria-hidden="true"><${b} name="log" /><span>${c("Log")}</span></span>
  </button>`,le=({events:t})=>i`
  <div class="sr-only" aria-live="polite">
    ${t.map(({text:e,version:o},n)=>e&&i`<p key=${`${o}:${n}`}>${e}</p>`)}
  </div>`;var Wt=[],Mi=12e3,Ti=1e3,Li={status:"playing",scores:null,winners:null,outcome:null},$o=({type:t})=>!t.startsWith("table_");function wn(t){let{version:e,view:o,board:n,to_move:s,decision:r,plan:a,events:l}=t,{status:m,scores:u,winners:f,outcome:d}=t;return{version:e,view:o,board:n,to_move:s,decision:r,plan:a,events:l,status:m,scores:u,winners:f,outcome:d}}function Ei(t,{version:e,shown:o}){let n=t.filter(s=>s.version===e&&$o(s));return t.indexOf(n[o-1])+1}var Pe=class{moment={position:{},fresh:Wt};before=this.moment;since=0;scene=null;#t=[];#e=0;constructor(e){this.onChange=e}get behind(){return this.#t.length>0}get newest(){return(this.#t.at(-1)??this.moment).position}receive(e){let o=this.newest.version??1/0;if(e.version===o)return;let n=e.events.filter(({version:a})=>a>o),s=n.some(({type:a})=>a==="table_started")&&new Set(n.filter($o).map(({version:a})=>a)).size<=1,r=n.some(({type:a})=>a==="table_took_back");if(s&&this.jump({...e,events:[]}),document.hidden||r||!(s||e.moments)){let a=n.filter(l=>!$o(l));this.jump(e,r?a:Wt)}else this.follow(e,n,o)}jump(e,o=Wt){this.#t=[],this.#s({position:wn(e),fresh:o})}follow(e,o,n=0){let{events:s}=e;if(!this.behind&&!o.some($o)){this.moment={position:wn(e),fresh:o.length?o:this.moment.fresh};return}let{plan:r}=this.newest,a=s.length-o.length;for(let m of e.moments?.filter(({version:u})=>u>n)??[]){let u=Ei(s,m),f={...m,...Li,plan:r,events:s.slice(0,u)};this.#t.push({position:f,fresh:s.slice(a,u)}),a=u}this.#t.push({position:wn(e),fresh:s.slice(a)});let l=Math.min(Mi,250*(e.clocks[e.seat??-1]??1/0));do(!this.scene||this.#o()>l)&&this.#n();while(this.behind&&this.#o()>l)}skip=()=>{let e=this.newest,o=this.behind?Wt:this.moment.fresh;this.#t=[],this.#s({position:e,fresh:o}),this.onChange()};passOver(e){for(;this.behind&&this.moment.position.decision===e;)this.#n();this.onChange()}stop(){clearTimeout(this.#e)}#o(){let e=this.scene?this.since+Ft(this.scene)-performance.now():0;return this.#t.slice(0,-1).reduce((o,{fresh:n})=>o+Ft(n),e)}#n(){let e=this.#t.findIndex(({fresh:r})=>Ft(r)>0),o=this.#t.splice(0,e<0?1/0:e+1),{position:n}=o[o.length-1],s=o.flatMap(r=>r.fresh);this.#s({position:n,fresh:s}),!(e<0)&&(this.scene=s,this.#e=setTimeout(()=>{this.scene=null,this.behind&&this.#n(),this.onChange()},Ft(s)))}#s(e){this.stop(),this.before=this.moment,this.moment=e,this.since=performance.now(),this.scene=null}};function kn(t,e,o){let n=t?.scene??null,[s,r]=$(null),a=performance.now()-(t?.since??0),l=n&&n!==s?(o.suspenseMs?.(n)??0)-a:0,m=l>0;S(()=>{if(!m)return;let g=setTimeout(()=>r(n),l);return()=>clearTimeout(g)},[n]);let[u]=$(!n&&a>Ti?t?.moment.fresh:null),f=m?t?.before:t?.moment,d=m||!!t?.behind,p=f?.position.decision!==t?.moment.position.decision,h=A(()=>d?{...e,...f?.position,...p&&{decision:null}}:e,[e,f,d,p]);return{snapshot:h,events:h.events,fresh:!f||f.fresh===u?Wt:f.fresh,scene:A(()=>n&&{events:n,suspense:m},[n,m]),skip:d&&t?t.skip:null}}function go(t,e,o){let[,n]=$({}),s=A(()=>new Pe(()=>n({})),[]);return S(()=>()=>s.stop(),[]),A(()=>{let r={...t,...s.newest};s.jump(e?r:t),e&&s.follow(t,t.news)},[t]),kn(s,t,o)}var Pi={turn:["sine",[659,0,.18],[880,.12,.35]],tap:["triangle",[320,0,.05]],chat:["sine",[988,0,.12]],coins:["sine",[1568,0,.08],[2093,.07,.25]],dice:["triangle",[210,0,.04],[260,.07,.04],[180,.16,.04],[230,.22,.06]],good:["triangle",[523,0,.15],[659,.1,.15],[784,.2,.3]],bad:["triangle",[311,0,.22],[294,.2,.22],[220,.4,.5]],win:["triangle",[523,0,.16],[659,.14,.16],[784,.28,.16],[1047,.42,.7]]},Lt;addEventListener("click",()=>{!bo()||!("AudioContext"in window)||(Lt??=new AudioContext,Lt.state!=="running"&&Lt.resume().catch(()=>{}))});var bo=()=>K("sound",!0),pr=t=>j("sound",t);function Et(t){if(Lt?.state!=="running"||!bo())return;let[e,...o]=Pi[t];for(let[n,s,r]of o){let a=Lt.currentTime+s,l=new OscillatorNode(Lt,{type:e,frequency:n}),m=new GainNode(Lt,{gain:0});m.gain.setValueAtTime(.001,a),m.gain.exponentialRampToValueAtTime(.18,a+.01),m.gain.exponentialRampToValueAtTime(.001,a+r),l.connect(m).connect(Lt.destination),l.start(a),l.stop(a+r)}}function ue({table:t,act:e}){let o=t.requests.filter(({seat:f})=>t.host||t.held.includes(f)),{number:n,seat:s}=o[0]??{},r=t.names[s],a=n?c("Request {number}: someone in another browser says that they are {name}.",{number:n,name:r}):"";S(()=>{n&&(Et("chat"),document.querySelector("dialog[open]")&&z(a))},[n]);let l=Tt(n);if(!n)return null;let m=o.filter(f=>f.seat===s).length-1,u=f=>e({type:"answer_request",request:n,approve:f});return i`
    <div class="strip request to-answer" data-settling=${l}>
      <p role="alert">
        <b>${a}</b>
        ${m?st("{count} more request is for this seat. Ask {name} which number is theirs.","{count} more requests are for this seat. Ask {name} which number is theirs.",m,{name:r}):c("If you approve, the seat moves there.")}
      </p>
      <button type="button" class="button" onClick=${()=>u(!1)}>${c("Refuse")}</button>
      <button type="button" class="button primary" onClick=${()=>u(!0)}>${c("Approve")}</button>
    </div>`}var Ri=[500,1e3,2e3,3e3],yo=t=>new Promise(e=>setTimeout(e,t)),Sn=(t,e)=>t[Math.min(e,t.length-1)]*(.75+Math.random()/2),vo=class{#t=1e4;#e=null;constructor(e){this.follower=e}async start(){if(this.#e)return;let e={};this.#e=e;let o=()=>(e.stopper=new AbortController,this.#e!==e&&e.stopper.abort(),{stopper:e.stopper});for(let n=0;this.#e===e;)try{for(await this.#n(e,this.follower.catchUp(o())),n=0;this.#e===e;)await this.#o(e,o)}catch(s){if(this.#e!==e)return;this.follower.onFailure(s),await yo(Sn(Ri,n++))}}stop(){this.#e?.stopper?.abort(),this.#e=null}async#o(e,o){let[n,s]=[this.#t,performance.now()];try{await this.follower.readNews(n,{...o(),patience:n+5e3}),this.#t=Math.min(1e4,n*1.02)}catch{let r=performance.now()-s;await this.#n(e,this.follower.readNews(0,o())),this.#t=Math.max(1e3,Math.min(n,r)/2),await yo(1e3-r)}}async#n(e,o){let n=setTimeout(()=>this.#e===e&&this.follower.onLate(),5e3);await o.finally(()=>clearTimeout(n))}};function _o(t,e){let o=new Set;function n(r,[a,...l],m){if(a===void 0)return m.value;let u=o.has(r)?r:Array.isArray(r)?[...r]:{...r};return o.add(u),l.length||m.op==="replace"?u[a]=n(r[a],l,m):Array.isArray(u)?m.op==="add"?u.splice(Number(a),0,m.value):u.splice(Number(a),1):m.op==="add"?u[a]=m.value:delete u[a],u}function s(r,a){let{op:l,path:m,from:u=""}=a;if(l!=="copy")return n(r,xn(m),a);let f=xn(u).reduce((d,p)=>d[p],r);return o.clear(),n(r,xn(m),{op:"add",path:m,value:f})}return e.reduce(s,t)}function xn(t){return t.split("/").slice(1).map(o=>o.replaceAll("~1","/").replaceAll("~0","~"))}var Ai=5e3,Ii=5e3,Oi=2e3,fr=4e4;function dr(t,e,o,n){let s,r=performance.now(),a=r,l=0,m,u=new Map,f=y=>s?.send(JSON.stringify(y));function d(y,x){u.get(y)?.(x),u.delete(y)}async function p(y){if(s?.readyState!==WebSocket.OPEN)return null;let x=++l;return f({...y,id:x}),setTimeout(()=>d(x,null),Oi),new Promise(R=>u.set(x,R))}function h(){for(let y of u.keys())d(y,null);clearInterval(_),document.removeEventListener("visibilitychange",k),s&&Object.assign(s,{onopen:null,onmessage:null,onclose:null}).close()}function g(y){h(),n(y)}function k(){let y=performance.now();y-r>fr||a&&y-a>Ii?g(!0):!a&&y-r>Ai&&(a=y,f({type:"ping"}))}function w(y){try{return m=_o(m,y),!0}catch{return!1}}function v(y){if(performance.now()-r>fr)return g(!0);r=performance.now(),a=0;let x=JSON.parse(y.data);if(x.type==="ping"&&f({type:"pong"}),x.type==="snapshot"&&(m=x),x.type==="patch"&&!w(x.patch))return g(!1);(x.type==="snapshot"||x.type==="patch")&&o(m);let R=x.type==="ok"?x:x.ok;R&&d(R.id,R),x.type==="refused"&&d(x.id,null)}let _=setInterval(k,1e3);document.addEventListener("visibilitychange",k);try{s=new WebSocket(M(`api/tables/${t}/socket`).replace(/^http/,"ws")),s.onopen=()=>f({type:"hello",patches:!0,...e()}),s.onmessage=v,s.onclose=()=>g(!1)}catch{}return{close:h,act:p}}function hr(t){let e=()=>Date.now()-performance.now(),o=e(),n=performance.now();function s(){if(document.hidden)return;let a=Math.abs(e()-o)>1e3,l=performance.now()-n>3e3;n=performance.now(),!(!a&&!l)&&(o=e(),t(a))}let r=setInterval(s,1e3);return document.addEventListener("visibilitychange",s),()=>{clearInterval(r),document.removeEventListener("visibilitychange",s)}}var Ni=[500,2e3,5e3,15e3,6e4],Bi=[500,1500,3e3],Fi=1500,$r=new Set(["move","plan","take_back","chat"]),wo=class{table;receivedAt=0;online=!0;refusal="";#t=!1;#e=!1;#o=new vo({catchUp:e=>this.#m(e),readNews:(e,o)=>this.#p(e,o),onLate:()=>this.#i(),onFailure:e=>this.#y(e)});#n=()=>{};#s;#c=0;#l=0;#a=new Set;constructor(e,o,n){this.id=e,this.tokens=o,this.onChange=n,this.staging=new Pe(n)}open(){addEventListener("online",this.#r),addEventListener("offline",this.#r),this.#n=hr(this.#b),this.#r()}close(){this.#e=!0,this.staging.stop(),removeEventListener("online",this.#r),removeEventListener("offline",this.#r),this.#n(),this.#h();for(let e of this.#a)e()}async change(e,o){let{version:n}=await Ss(this.#$(e,o));await this.#g(n)||await this.#m().catch(()=>{})}async#$(e,o){let n=this.#t&&$r.has(o.type)&&await this.#s?.act(o);if(n)return n;for(let s of $r.has(o.type)?Bi:[])try{return await this.ask(e,{body:o})}catch(r){if(!(r instanceof G&&r.passing))throw r;await yo(s)}return this.ask(e,{body:o})}ask(e,o={}){return B(`tables/${this.id}/${e}`,{...this.tokens,...o})}#g(e){return new Promise(o=>{let n=()=>this.#e||(this.table?.version??-1)>=e,s=()=>{clearTimeout(a),this.#a.delete(r),o(n())},r=()=>n()&&s(),a=setTimeout(s,Fi);this.#a.add(r),r()})}#u(e){if(!this.#e){(!this.table||e.version>=this.table.version)&&(this.table=lr(this.table,e),this.receivedAt=performance.now(),this.staging.receive(this.table)),this.online=!0,this.refusal="",this.onChange();for(let o of this.#a)o()}}#i(){this.online=!1,this.onChange()}async#m(e){let o=this.table;this.#f(o,await this.ask("snapshot",e))}async#p(e,o){let n=this.table,s=`snapshot?after=${n?.version}&wait=${(e/1e3).toFixed(1)}`;this.#f(n,await this.ask(s,o))}#f(e,o){!this.#e&&o.fresh&&this.table===e&&(this.table=void 0),this.#u(o)}#d(){let e=!!this.#s;this.#s=dr(this.id,()=>({...this.tokens,lang:I,after:this.table?.version}),o=>{this.#t&&o.version<=(this.table?.version??-1)||(e&&!this.#t&&ks(),this.#t=!0,this.#c=0,this.#o.stop(),this.#u(o))},o=>{o&&this.#t&&this.#i(),this.#t=!1;let n=Sn(Ni,this.#c++);this.#l=setTimeout(()=>this.#d(),n),this.#o.start()})}#h(){clearTimeout(this.#l),this.#s?.close(),this.#o.stop(),this.#t=!1}#r=()=>{this.#h(),this.#o.start(),this.#d()};#b=e=>{e?this.#r():this.table&&this.#p(0).catch(()=>this.#e||this.#r())};#y(e){let o=[404,410].includes(e.status)||!this.table&&e.status!==0;this.refusal=o?e.message:"",e.status===404&&this.close(),this.#i()}};function Re(t,e,o){let[,n]=$({}),s=[...e.seats,e.host].flatMap(l=>l&&l!==o?[l]:[]),r=T(null),a=A(()=>{if(o===void 0)return null;let l=new wo(t,{token:o,others:s},()=>n({}));return l.online=r.current?.online??!0,l},[o,s.join()]);return r.current=a,D(()=>(a?.open(),()=>a?.close()),[a]),a}function ko({id:t}){let e=Re(t,vt(t),null),o=e?.table;return o?i`
    <${ue} table=${o} act=${s=>X(e.change("actions",s))} />
    ${o.status==="playing"&&i`
      <div class="strip">
        <p class="grow" role="alert">${o.number>1?c("The next game has begun."):c("Your game has started.")}</p>
        <a class="button quiet" href=${M(`t/${t}`)}>${c("Back to your table")}</a>
      </div>`}`:null}var gr=t=>new URLSearchParams(location.search).get(t);function qi({board:t,...e}){let{game:o,lesson:n}=e,{steps:s,rulebook:r}=n,a=n.chapters.find(({key:C})=>C===n.chapter)?.title,l=gr("table")?.match(/^[\w-]+$/)?.[0],m=M(l?`t/${l}`:""),u=A(()=>mo(s.map(({snapshot:C})=>C)),[s]),f=Vs(o.name,n),d=s.at(f.at),p=Math.min(f.at,u.length-1),h=A(()=>po(u,p,t,f.forward,C=>!s[C].move),[p]),{skip:g,...k}=go(h,f.forward,t),{snapshot:w,events:v,fresh:_}=k,y=s.map(({move:C},L)=>!C&&L<p).lastIndexOf(!0),x=re(()=>({value:r,retry(){}}),t,o.parts),R=ce(),P=se();Ht(`${c("Learn {game}",{game:o.title})} · ${a}`),nr(g?null:d?.focus,f.at);let W=d&&i`<${or} title=${a} steps=${s} progress=${f} behind=${!!g}
      onChapters=${()=>R.show("chapters")} />`,O=i`${W}<h2>${c("Log")}</h2><${Dt} events=${v} />`,et=d?w.outcome?.ending_text??t.status(w,k.scene):a;return i`
    <${ie} status=${et} urgent=${!!d?.move&&!g}
      asking=${`${w.decision} ${!d}`} skip=${d&&g}
      start=${i`<${uo} to=${m} />`} end=${x.button} side=${P&&O}>
      ${l&&i`<${ko} id=${l} />`}
      ${!P&&W}
      <${ae} key=${!d}>
        ${d?i`<${t.Board} key=${f.draft} ...${lo} ...${k}
                mode="play" play=${f.play} suggestion=${g?null:d.move} focus=${d.focus}
                explain=${x.explain} draftKey=${`${f.draft}:${y}`} />`:i`<${Gs} ...${e} last=${u[p]} tableAddress=${l&&m} />`}
      <//>
      <${le} events=${_} />
    <//>
    ${R.sheet("chapters",c("Chapters"),()=>i`<${$n} ...${e} />`)}
    ${x.sheet}`}async function Hi(t,e){let o=`games/${t}/lesson`;if(!e)return B(o);try{return await B(`${o}?chapter=${encodeURIComponent(e)}`)}catch(n){if(!(n instanceof G&&n.status===404))throw n;return $t({chapter:null,step:null}),B(o)}}function br({game:t}){let[e,o]=$(()=>({key:gr("chapter")})),n=F(()=>Hi(t,e.key),[e]),s=xt(t),r=Y(t);function a(l){$t({chapter:l,step:null}),o({key:l})}return!n.value||!s.value||!r?i`<${at} error=${n.error??s.error} />`:i`<${qi} lesson=${n.value} board=${s.value} game=${r} open=${a} />`}function So({first:t,patches:e}){let o=[t];for(let n of e)o.push(_o(o.at(-1),n));return mo(o)}function yr(t){let e=new URLSearchParams(location.search),o=Number(e.get("decision")??e.get("move"));return Number.isInteger(o)&&o>=1&&o<=t?{at:o,deciding:e.has("decision")}:{at:0}}var vr=({at:t,deciding:e},o)=>$t({move:t&&!e?t:null,decision:e?t:null,review:o?"":null});var Di=1600,Wi=500;function _r(t,e){let[o,n]=$(e),[s,r]=$(!1),a=u=>n(f=>{let d=Math.min(t,Math.max(0,u(f)));return d===f.at?f.deciding?{at:d,from:"decision"}:f:d===f.at+1&&!f.deciding?{at:d,from:"move"}:{at:d}}),l=u=>a(f=>f.deciding&&u>0?f.at:f.at+u);nt(window,"keydown",({key:u,altKey:f,target:d})=>{let p={ArrowRight:1,ArrowLeft:-1}[u],h=f||d instanceof Element&&d.closest("input, dialog");p&&!h&&l(p)});let m=o.at===t&&!o.deciding;return s&&m&&r(!1),{place:o,last:t,ended:m,running:s,step:l,goTo(u){r(!1),a(()=>u)},goToDecision(u){r(!1),n({at:u,deciding:!0})},toggle(){m?a(()=>0):s||l(1),r(!s)}}}function wr({place:t,running:e,step:o},{scene:n,fresh:s}){S(()=>{if(!e||n)return;let r=setTimeout(()=>o(1),Ft(s)?Wi:Di);return()=>clearTimeout(r)},[e,t,n])}function kr({playback:{place:t,last:e,ended:o,running:n,goTo:s,toggle:r}}){let{at:a,deciding:l}=t;return i`
    <div class="player" dir="ltr">
      <${E} icon="back" label=${c("Previous move")} aria-disabled=${a===0} onClick=${()=>s(a-1)} />
      <${E} icon=${n?"pause":"play"} label=${n?c("Pause"):c("Play the replay")} onClick=${r} />
      <${E} icon="next" label=${c("Next move")} aria-disabled=${o} onClick=${()=>s(l?a:a+1)} />
      <input class="grow" type="range" min="0" max=${e} value=${a} aria-label=${c("Place in the game")}
        onInput=${m=>s(m.currentTarget.valueAsNumber)} />
      <span class="player-count">${zt(a,e)}</span>
    </div>`}var[Cn,Mn]=[300,150],Sr=["","7 4","1 5","10 4 1 4","14 5","4 4 1 4 1 4"];function ji(t){let[e,o]=t.reduce(([m,u],f)=>[Math.min(m,f),Math.max(u,f)],[0,1]),n=Math.max(1,(o-e)/5),s=10**Math.floor(Math.log10(n)),r=s*([1,2,5].find(m=>m*s>=n)??10),[a,l]=[Math.floor(e/r),Math.ceil(o/r)];return Array.from({length:l-a+1},(m,u)=>(a+u)*r)}var xr=t=>({stroke:Yt(t),strokeDasharray:Sr[t%Sr.length]});function xo({title:t,names:e,points:o,ticks:n,cursor:s,length:r,format:a=N,onPick:l}){let m=Math.max(1,r??o[o.length-1].at),u=w=>w/m*Cn,f=A(()=>n??ji(o.flatMap(({values:w})=>w)),[o]),d=A(()=>{let[w,v]=[f[0],f[f.length-1]],_=y=>(v-y)/(v-w)*Mn;return i`
      ${f.map(y=>i`<path class="chart-grid" d="M0 ${_(y)}H${Cn}" />`)}
      ${e.map((y,x)=>i`<polyline class="chart-line" style=${xr(x)}
            points=${o.map(({at:R,values:P})=>`${u(R)},${_(P[x])}`).join(" ")} />`)}`},[o]),p=o.filter(({at:w})=>w<=(s??m)).at(-1)??o[0],h=s===void 0?null:s?c("Move {number}",{number:s}):c("At the start"),g=Vt(e.map((w,v)=>`${ot(w)} ${a(p.values[v])}`));function k({clientX:w,currentTarget:v}){let _=v.getBoundingClientRect(),y=(w-_.left)/_.width;l?.(Math.round(Math.min(1,Math.max(0,y))*m))}return i`
    <figure class="chart">
      <figcaption>
        ${t}${h&&i` <span class="muted">· ${h}</span>`}
      </figcaption>
      <div class="chart-plot">
        <div class="chart-levels" aria-hidden="true">${f.map(w=>i`<span>${a(w)}</span>`)}</div>
        <svg viewBox="0 0 ${Cn} ${Mn}" preserveAspectRatio="none" role="img" aria-label=${g} onClick=${k}>
          ${d}
          ${s!==void 0&&i`<path class="chart-cursor" d="M${u(s)} 0V${Mn}" />`}
        </svg>
      </div>
      <ul class="legend">
        ${e.map((w,v)=>i`
            <li>
              <svg viewBox="0 0 28 6" aria-hidden="true"><path class="chart-line" style=${xr(v)} d="M1 3h26" /></svg>
              <bdi>${w}</bdi><b>${a(p.values[v])}</b>
            </li>`)}
      </ul>
    </figure>`}var Ui=[0,.25,.5,.75,1],Co=({index:t})=>t+1;function Cr(t,e){let[o,n]=$(void 0);async function s(){if((await e(n))?.progress<1)throw new G(Jt(),0)}let{error:r,retry:a}=F(()=>t?s():null,[t]);return{value:o,error:r,retry:a}}var Mr=(t,e)=>t.mistakes.flatMap((o,n)=>(o??[]).map(s=>({...s,seat:n}))).find(o=>Co(o)===e),Tr=({mistake:t})=>i`
  <span>${c("Played: {move}",{move:t.move_text})}</span>
  <b>${c("Better: {move}",{move:t.better_text})}</b>`,Lr=({mistake:t,name:e})=>i`
  <p class="strip remark">
    <strong>${c("Move {number}: {name}",{number:Co(t),name:e})}</strong>
    <${Tr} mistake=${t} />
  </p>`;function zi({mistake:t,onPick:e}){let{cost:o,margin:n}=t,s={cost:Ne(o),margin:Ne(n)};return i`
    <li>
      <button type="button" class="mistake" onClick=${()=>e(Co(t))}>
        <span class="grow">
          <small>${c("Move {number}",{number:Co(t)})}</small>
          <${Tr} mistake=${t} />
          <small>${c("Chance of winning lost: {cost}, give or take {margin}",s)}</small>
        </span>
        <${b} name="next" />
      </button>
    </li>`}function Vi({mistakes:t,onPick:e}){return t?t.length?i`<ol class="stack">${t.map(o=>i`<${zi} mistake=${o} onPick=${e} />`)}</ol>`:i`<p class="muted">
      ${c("No decision was clearly a mistake.")}${" "}
      ${c("The review finds only single decisions that clearly cost. Small losses can still add up.")}
    </p>`:i`<p class="muted">${c("Not checked yet.")}</p>`}function Er({review:{value:t,...e},names:o,length:n,cursor:s,onPick:r,onMistake:a}){let{chances:l=[],mistakes:m=[],progress:u=1,own:f=[]}=t??{},d=A(()=>l.map(({index:g,chances:k})=>({at:g,values:k})),[l.length]),p=c("The coach is going over the game.");if(!t)return i`<${it} ...${e} text=${p} />`;let h=[...new Set([...f,...m.keys()])];return i`
    <div class="stack">
      ${e.error&&i`<${it} ...${e} />`}
      <progress class=${Q("review-progress",u===1&&"done")} value=${u} aria-label=${p} />
      ${d.length>0&&i`<${xo} title=${c("Chance of winning")} names=${o} points=${d} length=${n}
          ticks=${Ui} format=${Ne} cursor=${s} onPick=${r} />`}
      ${h.map(g=>i`
          <section class="stack" key=${g}>
            <h3 class="row"><${rt} seat=${g} name=${o[g]} /><span class="grow">${ot(o[g])}</span></h3>
            <${Vi} mistakes=${m[g]} onPick=${a} />
          </section>`)}
      <p class="muted">
        ${c("Bots played on from each point many times. A decision is judged only by what its player could know.")}
      </p>
    </div>`}function Mo({frames:t,board:e,cursor:o,onPick:n}){let s=t[t.length-1],r=A(()=>t.map(({standing:a},l)=>({at:l,values:a})),[t]);return i`
    <div class="story stack">
      <${xo} title=${c("Scores over the game")} names=${s.names} points=${r}
        cursor=${o} onPick=${n} />
      ${e.Epilogue&&i`<${e.Epilogue} snapshot=${s} events=${s.events} />`}
    </div>`}var Gi=6e4,Ki=3e5,To=new URLSearchParams(location.search);function Yi({replay:t,board:e,review:o,onReview:n,table:s}){let r=A(()=>So(t),[t]),a=r.length-1,l=_r(a,s?yr(a):{at:0}),{at:m,deciding:u,from:f}=l.place,d=A(()=>u?r[m-1]:po(r,m,e,f==="move"),[l.place]),{names:p,outcome:h}=r[a],{parts:g}=t.rulebook,k=se(),{open:w,show:v,sheet:_}=ce(),y=re(()=>({value:t.rulebook,retry(){}}),e,g);Ht(c("Replay"));function x(){n(),v("review")}S(()=>{To.has("review")?x():u&&n()},[]),D(()=>{s&&vr(l.place,w==="review")},[m,u,w]);let R=Ot=>ba=>{Ot(ba),v("")},{skip:P,...W}=go(d,f!==void 0,e);wr(l,W);let{snapshot:O,events:et,fresh:C}=W,L={cursor:m,onPick:R(l.goTo)},lt=o.value&&Mr(o.value,m),me=()=>i`<${Dt} events=${et} />`,pe=()=>i`<${Mo} frames=${r} board=${e} ...${L} />`,fe=i`
    ${!k&&i`<${ho} text=${fo(et)} onClick=${()=>v("log")} />`}
    <button type="button" class="tool" onClick=${()=>v("results")}>
      <${b} name="crown" /><span>${c("Results")}</span>
    </button>
    ${g.includes("analyst")&&i`<button type="button" class="tool" onClick=${x}>
        <${b} name="chart" /><span>${c("Review")}</span>
      </button>`}`,de=i`<h2>${c("Log")}</h2>${me()}<div class="side-story" tabindex="0">${pe()}</div>`;return i`
    <${ie} status=${O.outcome?.ending_text??e.status(O,W.scene)} skip=${P} end=${y.button}
      start=${i`<${uo} to=${M(s?`t/${s}`:"")} />`} tools=${fe} side=${k&&de}>
      ${s&&i`<${ko} id=${s} />`}
      ${lt&&i`<${Lr} mistake=${lt} name=${p[lt.seat]} />`}
      <${ae}>
        <${e.Board} ...${lo} ...${W} remark=${u?lt:null}
          mode="replay" play=${async()=>!1} suggestion=${null} focus=${null} explain=${y.explain} draftKey="replay" />
      <//>
      <${kr} playback=${l} />
      <${le} events=${C} />
    <//>
    ${_("log",c("Log"),me)}
    ${_("results",c("Results"),()=>i`
        <div class="stack">
          ${h?i`<${Mt} Face=${e.Portrait} names=${p} outcome=${h} />`:i`<p class="notice">${c("This record stops before the end of the game.")}</p>`}
          ${pe()}
        </div>`)}
    ${_("review",c("Review"),()=>i`<${Er} review=${o} names=${p} length=${a} ...${L}
        onMistake=${R(l.goToDecision)} />`,{tall:!0})}
    ${y.sheet}`}var Ji=({error:t,busy:e,onFile:o})=>i`
  <${_t} title=${c("Watch a record")} kind="narrow">
    <div class="panel stack">
      <h1>${c("Watch a record")}</h1>
      <p>${c("A record is the file that you can download after a game.")}</p>
      <${Xe} label=${c("Choose a record")} accept=".json,application/json" kind="primary large" onFile=${o} />
      ${e&&i`<${it} />`}
      <${Z} text=${t} />
    </div>
  <//>`;function Pr({table:t}){let[e,o]=$(void 0);function n(f,d){let p=new URLSearchParams(f==="replay"?{patches:"true"}:{stream:"true"});t&&To.has("number")&&p.set("number",`${Number(To.get("number"))}`);let h=t?`tables/${t}/${f}`:f;return B([h,`${p}`].filter(Boolean).join("?"),{body:e,...d})}let s=F(()=>t||e?n("replay",{patience:Gi}):null,[e]),[r,a]=$(!!t&&To.has("review")),l=Cr(r,f=>n("review",{patience:Ki,others:t?tt(t).seats:[],onLine:f})),m=xt(s.value?.rulebook.game),u=s.error??m.error;return m.value?i`<${Yi} replay=${s.value} board=${m.value} review=${l}
      onReview=${()=>a(!0)} table=${t} />`:t?i`<${at} error=${u} />`:i`<${Ji} error=${u} busy=${e&&!u} onFile=${o} />`}function Qi({game:t}){let[e,o]=$(()=>Cs(t)),{rules:n,players:s}=e,r=m=>u=>{$t({[m]:u}),o(f=>({...f,[m]:u}))},a=(m,u)=>u===t?r("rules")(m):Ms("rules",u,m,s),l=F(()=>B(`games/${t.name}/rulebook?rules=${n}&players=${s}`),[n,s]);return i`
    <${_t} title=${t.title} kind="reading">
      <section class="lobby-banner">
        <img src=${St(t.name)} alt="" />
        <div>
          <h1>${t.title}</h1>
          <${ne} game=${t} />
        </div>
      </section>
      <div class="panel">
        <${dt} label=${c("Players")} value=${s} onChange=${r("players")}
          choices=${t.players.map(m=>({value:m,label:N(m)}))} />
        <${oe} game=${t} value=${n} players=${s} compact family="rulebook" onChange=${a} />
        <div class="row wrap">
          <${Te} game=${t.name} parts=${t.parts} query=${`rules=${n}&players=${s}`} />
        </div>
      </div>
      <div class="panel">
        ${l.value?i`<${yn} rulebook=${l.value} heading="h2" lessonLinks />`:i`<${it} ...${l} />`}
      </div>
    <//>`}function Rr({game:t}){let e=Y(t);return e?i`<${Qi} game=${e} />`:i`<${at} error=${xe()} />`}async function Xi(t){try{return await navigator.clipboard.writeText(t.value),!0}catch{return t.focus(),t.setSelectionRange(0,t.value.length),document.execCommand("copy")}}function Lo({url:t,label:e}){let o=T(null);async function n(){let r=o.current&&await Xi(o.current);z(r?c("Link copied."):c("The link is selected. Hold it and choose Copy."))}let s=()=>navigator.share({url:t}).catch(()=>{});return i`
    <div class="row share">
      <input ref=${o} class="grow" type="text" dir="ltr" readonly value=${t} aria-label=${e}
        onClick=${()=>o.current?.select()} />
      <button type="button" class="button primary" onClick=${n}>
        <${b} name="copy" />${c("Copy")}
      </button>
      ${"share"in navigator&&i`<${E} icon="share" label=${c("Share")} onClick=${s} />`}
    </div>`}function Eo({url:t}){let{value:e}=F(()=>B("qr",{body:{text:t}}),[t]);return i`<div class="qr">${e&&i`<img src=${e.image} alt=${c("QR code of the link")} />`}</div>`}var Ar=(t,e)=>new URL(`t/${t}`,e??M("")).href,Zi=t=>t.replace(/\d/g,e=>Number(e).toLocaleString(I)),Po=({url:t,code:e})=>i`
  <div class="invite">
    <${Lo} url=${t} label=${c("Invite link")} />
    <${Eo} url=${t} />
    <div>
      ${e?i`
            <p class="muted">${c("Or read out this code, to type on the home page:")}</p>
            <p class="table-code" dir="ltr">${Zi(e)}</p>`:i`<p class="muted">${c("Anyone with this link can watch, or take a free seat.")}</p>`}
    </div>
  </div>`;function Ro({id:t,game:{number:e,game:o,parts:n}}){let s=M(`t/${t}/replay?number=${e}`);return i`
    <div class="after-links">
      <a class="button" href=${s}><${b} name="play" />${c("Replay")}</a>
      ${n.includes("analyst")&&i`<a class="button" href="${s}&review"><${b} name="chart" />${c("Review")}</a>`}
      <a class="button" href=${M(`api/tables/${t}/record?number=${e}&lang=${I}`)} download="meez-${o}.json">
        <${b} name="download" />${c("Record")}
      </a>
    </div>`}function Ir({id:t,number:e},o){let n=({games:s})=>s.slice(0,e-1).reverse();return F(()=>o?B(`tables/${t}/games`).then(n):null,[e,o])}var Tn=({number:t,title:e})=>c("Game {number}: {title}",{number:t,title:e}),Or=({id:t,game:e})=>i`
  <div class="stack">
    <${so} names=${e.names} outcome=${e.outcome} seat=${null} />
    <${Ro} id=${t} game=${e} />
    <${Mt} names=${e.names} outcome=${e.outcome} />
  </div>`;function Ln({table:t}){let e=Ir(t,!0),[o,n]=$(null);return e.value?i`
    <ol class="earlier-games">
      ${e.value.map(s=>i`
          <li key=${s.number}>
            <div class="row wrap">
              <p class="grow">
                <b>${Tn(s)}</b>
                <small>${c("Won by {names}",{names:s.outcome.winners.map(r=>s.names[r])})}</small>
              </p>
              <button type="button" class="button quiet" onClick=${()=>n(s)}>${c("Results")}</button>
            </div>
            <${Ro} id=${t.id} game=${s} />
          </li>`)}
    </ol>
    ${o&&i`<${J} title=${Tn(o)} onClose=${()=>n(null)}>
        <${Or} id=${t.id} game=${o} />
      <//>`}`:i`<${it} ...${e} />`}var Ao=({table:t})=>t.number>1&&i`
    <section class="panel stack">
      <h2>${c("Earlier games")}</h2>
      <${Ln} table=${t} />
    </section>`;function Io({table:t}){let{id:e,number:o,status:n}=t,{followed:s=0}=vt(e),[r,a]=$(!1),l=Ir(t,r);if(S(()=>{(n==="over"||n==="playing"&&!s)&&U(e,{followed:o})},[o,n]),!s||s>=o)return null;function m(){a(!1),U(e,{followed:o})}let u=l.value?.[0];return i`
    <div class="strip last-results">
      <p class="grow" role="status">
        ${t.status==="waiting"?c("The next game is being set up."):c("The next game has begun.")}
      </p>
      <button type="button" class="button quiet" onClick=${()=>a(!0)}>${c("Last results")}</button>
      <${E} icon="close" label=${c("Close")} onClick=${m} />
    </div>
    ${r&&i`<${J} title=${u?Tn(u):c("Last results")} onClose=${m}>
        ${u?i`<${Or} id=${t.id} game=${u} />`:i`<${it} ...${l} />`}
      <//>`}`}var tc=6e3,ec=()=>({hello:c("Hello!"),good_luck:c("Good luck!"),ha:c("Ha ha!"),one_moment:c("One moment…"),well_played:c("Well played!")}),oc=t=>an(t).then(e=>Object.entries(e.phrases()).map(([o,n])=>[`${t}.${o}`,n]),()=>[]);function Nr({game:t,chat:e}){let o=e.flatMap(({phrase:m})=>m?.match(/^(\w+)\./)?.[1]??[]),n=[...new Set([t,...o])],r=[...(F(()=>Promise.all(n.map(oc)),[n.join()]).value??[]).flat(),...Object.entries(ec())],a=new Map(r.map(([m,u])=>[m,u]));return{words:a,word:({text:m,phrase:u})=>m??a.get(u??"")??"…"}}function Oo({act:t,actAs:e},o,n){let s={type:"chat",key:bt(),...o};return n?e(n,s):t(s)}function No(t,e){let{word:o}=Nr(t),[n,s]=$([]),[r,a]=[T(t.version),T(t.version)];e&&(a.current=t.version),S(()=>{let m=t.chat.filter(({version:u})=>u>r.current);r.current=t.version,m.length&&(m.some(({seat:u})=>u!==t.seat)&&Et("chat"),s(u=>[...u,...m]),setTimeout(()=>s(u=>u.filter(f=>!m.includes(f))),tc))},[t.chat.at(-1)?.version]);let l=n.at(-1);return{bubbles:Object.fromEntries(n.map(m=>[m.seat,o(m)])),latest:l?c("{name}: {text}",{name:l.name,text:o(l)}):"",unread:t.chat.filter(({version:m,seat:u})=>m>a.current&&u!==t.seat).length}}function nc({session:t,words:e,speaker:o,onPhrase:n}){let{id:s,game:r,status:a,seat:l}=t.table,[m,u]=ve(`${s}:chat:${l}:${o?.seat}`,""),f=[...e].filter(([h])=>!h.includes(".")||a==="playing"&&h.startsWith(`${r}.`));async function d(h){h.preventDefault(),m.trim()&&(u(""),await Oo(t,{text:m},o)||u(m))}function p(h){Oo(t,{phrase:h},o),n?.()}return i`
    <form class="row" onSubmit=${d}>
      <input class="grow" type="text" dir=${m?"auto":void 0} value=${m} autocomplete="off"
        enterkeyhint="send" aria-label=${c("Message")} placeholder=${c("Say something…")}
        onInput=${h=>u(h.currentTarget.value)} />
      <${E} type="submit" icon="send" label=${c("Send")} />
    </form>
    <div class="phrases" role="group" aria-label=${c("Quick phrases")}>
      ${f.map(([h,g])=>i`<button key=${h} type="button" class="pill" onClick=${()=>p(h)}>${g}</button>`)}
    </div>`}var sc=({session:{locals:t,table:e},speaker:o,onChoose:n})=>i`
  <div class="speakers" role="group" aria-label=${c("Who is speaking?")}>
    <span aria-hidden="true">${c("Who is speaking?")}</span>
    ${t.map(s=>i`
        <button key=${s.token} type="button" class="pill" aria-pressed=${s===o}
          onClick=${()=>n(s.token)}><bdi>${e.names[s.seat]}</bdi></button>`)}
  </div>`;function Ae({session:t,onPhrase:e}){let{words:o,word:n}=Nr(t.table),{table:s,locals:r,covered:a}=t,{chat:l}=s,[m,u]=$(""),f=a?r.find(p=>p.token===m):void 0,d=a?f:r.length>0;return m&&!a&&u(""),i`
    <div class="chat">
      ${a&&i`<${sc} session=${t} speaker=${f} onChoose=${u} />`}
      <${_n} label=${c("Chat")} kind="chat-lines">
        ${l.length===0&&i`<li class="muted">${c("No one has said anything yet.")}</li>`}
        ${l.map(p=>i`
            <li key=${p.version}>
              ${p.seat===null?i`<span class="avatar empty" />`:i`<${rt} seat=${p.seat} name=${p.name} />`}
              <p><b><bdi>${p.name}</bdi></b><bdi>${n(p)}</bdi></p>
            </li>`)}
      <//>
      ${d&&i`<${nc} key=${m} session=${t} words=${o} speaker=${f} onPhrase=${e} />`}
    </div>`}var rc=60;function Bo({online:t}){let e=T(!1);return S(()=>{t&&e.current&&z(c("The connection dropped. You are up to date again.")),e.current=!t},[t]),t?null:i`<p class="strip bad" role="alert"><span class="spinner" />${c("Connection lost. Reconnecting…")}</p>`}function Br({session:{table:t,act:e}}){if(!t.settings.paused||t.status!=="playing")return null;let o=()=>e({type:"pause",paused:!1});return i`
    <div class="strip">
      <${b} name="pause" />
      <p class="grow">${c("Timers and stand-ins are paused.")}</p>
      ${t.host&&i`<button type="button" class="button quiet" onClick=${o}>${c("Resume")}</button>`}
    </div>`}var Fr=({hint:t,onPlay:e,onClose:o})=>i`
  <div class="strip hint">
    <div class="grow" role="alert"><b>${t.text}</b> <p>${t.reason}</p></div>
    <button type="button" class="button quiet" onClick=${e}>${c("Make this move")}</button>
    <${E} icon="close" label=${c("Close")} onClick=${o} />
  </div>`;function qr({events:t,version:e},o){let[n,s]=ve(`${o}:plans read`,0),r=t.slice(-rc).filter(m=>m.type==="table_plan"&&m.version>n),a=()=>s(e);return{strip:r.length>0&&i`<div class="strip plan-news">
      <div class="grow">${r.slice(-2).map(({text:m})=>i`<p>${m}</p>`)}</div>
      <${E} icon="close" label=${c("Close")} onClick=${a} />
    </div>`,dismiss:a}}var ac=3e3;function Ie(t){let{request:e}=vt(t);return!!(e?.token&&!e.outcome)}var Pt=({table:t})=>t.host?[]:[...t.seats.keys()].filter(e=>t.seats[e].kind==="person"&&!t.held.includes(e));function jt({table:t,seats:e,onAsked:o}){let{submit:n,busy:s,error:r}=ft(a=>mn(t.id,a).then(o));return e.length?i`
    <p class="muted">${c("Were you playing here in another browser? Ask the host for your seat.")}</p>
    <ul class="claimable">
      ${e.map(a=>{let l=t.names[a];return i`
          <li key=${l}>
            <${rt} seat=${a} name=${l} />
            <b class="grow">${ot(l)}</b>
            <button type="button" class="button" aria-label=${c("That is me: {name}",{name:l})}
              aria-busy=${s} onClick=${()=>n(l)}>${c("That is me")}</button>
          </li>`})}
    </ul>
    ${t.status==="playing"&&t.seats.some(({kind:a})=>a==="bot")&&i`<p class="muted">${c("If a bot has been given your seat, ask the host to free it.")}</p>`}
    <${Z} text=${r} />`:null}function ic(t,e,o){S(()=>{if(!e)return;let n=()=>As(t).catch(()=>{}),s=setInterval(n,ac);return n(),()=>clearInterval(s)},[e,o])}function cc({seats:t},e){return e===void 0||!t[e].host?c("Waiting for the host to approve it…"):t.some(({kind:o,host:n})=>o==="person"&&!n)?c("Approve it in your other browser. If that is closed, another player soon can."):c("Approve it in your other browser.")}function Fo({session:{table:t,connection:e}}){let{id:o}=t,{request:n}=vt(o),s=t.requests.find(({number:d})=>d===n?.number);if(ic(o,Ie(o)&&!s,t.version),S(()=>{n&&!n.token&&X(mn(o,n.name))},[]),!n?.token)return null;let{name:r,number:a=0,token:l,outcome:m}=n;if(m)return i`
      <div class="strip request">
        <${b} name="warning" />
        <p class="grow" role="alert">
          ${m==="refused"?c("Your request for the seat of {name} was refused.",{name:r}):c("The seat of {name} has changed hands, so your request has ended.",{name:r})}
        </p>
        <${E} icon="close" label=${c("Close")} onClick=${()=>U(o,{request:null})} />
      </div>`;let u={type:"answer_request",request:a,approve:!1},f=()=>X(e.ask("actions",{body:u,token:l,others:[]}));return i`
    <div class="strip request">
      <span class="spinner" />
      <p class="grow" role="status">
        <b>${c("Request {number}: you asked for the seat of {name}.",{number:a,name:r})}</b>
        ${cc(t,s?.seat)}
      </p>
      <button type="button" class="button quiet" onClick=${f}>${c("Withdraw")}</button>
    </div>`}var lc=new Intl.Collator("fa",{sensitivity:"base",ignorePunctuation:!0}),Rt=({seats:t})=>[...t.keys()].filter(e=>t[e].kind==="open");function Ut({session:t,onDone:e}){let{table:o,locals:n}=t,[s]=$(n.length===0),[r,a]=$(s?K("name",""):""),l=o.status==="playing"&&s?Rt(o):[],[m,u]=$(l.length===1?l[0]:null),f=y=>lc.compare(o.names[y]??"",r.trim())===0,d=l.find(y=>y===m)??null,p=l.find(f),{submit:h,busy:g,error:k}=ft(async()=>{let y=to(o.id,r,p??d);await(s||o.status==="waiting"?y:X(y)),s&&j("name",r),e?.()}),w=g?[]:Pt(t),v=w.some(f)||!k||l.length||!s?w.filter(f):w,_=(p===void 0?l:[p]).map(y=>({value:y,label:c("The seat of {name}",{name:o.names[y]}),note:c("With its cards and its score so far.")}));return i`
    <form class="stack" onSubmit=${h}>
      <${Ct} label=${s?c("Your name"):c("Their name")} value=${r} onInput=${a}
        autocomplete=${s?"nickname":"off"} enterkeyhint="go" autofocus />
      ${l.length>0&&i`<${yt} label=${c("Where to sit")} value=${p??d} choices=${_} onChange=${u} />`}
      <div class=${Q("stack",l.length>0&&"sheet-foot")}>
        <${Z} text=${k} />
        <button class="button primary large" aria-busy=${g}>${c("Sit down")}</button>
      </div>
    </form>
    <${jt} table=${o} seats=${v} onAsked=${e} />`}var Hr=({session:t})=>Rt(t.table).length?i`<${Ut} session=${t} />`:i`
      <p>${c("Every seat is taken, so you are watching.")}</p>
      <${jt} table=${t.table} seats=${Pt(t)} />`;function At({title:t,action:e,onConfirm:o,onClose:n,children:s}){function r(){n(),o()}return i`
    <${J} title=${t} onClose=${n}>
      <div class="stack">
        ${s}
        <div class="row wrap answers">
          <button type="button" class="button" onClick=${n}>${c("Not yet")}</button>
          <button type="button" class="button primary" onClick=${r}>${e}</button>
        </div>
      </div>
    <//>`}function uc({session:{table:t,locals:e},seat:o}){let{kind:n,host:s,away:r,wins:a}=t.seats[o],l=e.some(m=>m.seat===o);return i`
    <span class="badges">
      ${l&&i`<span class="chip good">${e.length>1?c("On this device"):c("You")}</span>`}
      ${s&&i`<span class="chip"><${b} name="crown" />${c("Host")}</span>`}
      ${n==="bot"&&i`<span class="chip"><${b} name="bot" />${c("Bot")}</span>`}
      ${n==="open"&&t.names[o]&&i`<span class="chip">${c("Free seat")}</span>`}
      ${r&&i`<span class="chip bad">${c("Away")}</span>`}
      ${a>0&&i`<span class="chip">${st("{count} win","{count} wins",a)}</span>`}
    </span>`}function mc({session:{table:t,act:e},seat:o}){let{kind:n,bot:s,name:r}=t.seats[o],a=Y(t.game);if(!a)return null;let l=u=>e({type:"add_bot",bot:u,seat:o});if(n==="open")return i`
      <button type="button" class="button quiet" onClick=${()=>l(Je(a))}>
        <${b} name="bot" />${c("Add a bot")}
      </button>`;if(!s)return null;let m=Ce(a);return m.some(({value:u})=>u===s)||m.unshift({value:s,label:s}),i`
    <${dt} bare label=${c("Level of {name}",{name:r??""})} value=${s} onChange=${l}
      choices=${m} />`}function pc({session:{table:t,locals:e,act:o,actAs:n},seat:s}){let[r,a]=$(!1),{kind:l,away:m,name:u}=t.seats[s],f=e.find(k=>k.seat===s),d=t.status==="waiting",p=t.host&&l!=="open"&&(d||l==="bot"||m);if(!f&&!p)return null;let h=()=>f?n(f,{type:"leave"}):o({type:"free_seat",seat:s}),g=c("Free the seat of {name}",{name:u??""});return i`
    <${E} icon="close" label=${g}
      onClick=${d&&l==="bot"?h:()=>a(!0)} />
    ${r&&i`
      <${At} title=${g} action=${c("Free the seat")} onConfirm=${h} onClose=${()=>a(!1)}>
        <p>
          ${d?c("Anyone with the link can then take it."):c("A bot plays it until someone with the link takes it.")}
        </p>
      <//>`}`}function fc({session:{table:t,locals:e,actAs:o},seat:n}){let[s,r]=$(null),a=e.find(u=>u.seat===n);if(!a||t.status!=="waiting")return null;let l=()=>r(null),m=async u=>{u.preventDefault(),await o(a,{type:"rename",name:s})&&l()};return i`
    <${E} icon="pencil" label=${c("Change the name")} onClick=${()=>r(t.names[n])} />
    ${s!==null&&i`
      <${J} title=${c("Change the name")} onClose=${l}>
        <form class="stack" onSubmit=${m}>
          <${Ct} label=${c("Your name")} value=${s} onInput=${r} autofocus />
          <button class="button primary large">${c("Save")}</button>
        </form>
      <//>`}`}var qo=({session:t})=>i`
  <ol class="seats">
    ${t.table.seats.map(({kind:e},o)=>{let n=t.table.names[o];return i`
        <li key=${o} class=${e}>
          ${n?i`<${rt} key=${n} seat=${o} name=${n} />`:i`<span class="avatar empty" />`}
          <span class="grow">
            ${n?i`<b>${ot(n)}</b>`:i`<span class="muted">${c("Free seat")}</span>`}
            <${uc} session=${t} seat=${o} />
          </span>
          <div class="row seat-controls">
            ${t.table.host&&i`<${mc} session=${t} seat=${o} />`}
            <${fc} session=${t} seat=${o} />
            <${pc} session=${t} seat=${o} />
          </div>
        </li>`})}
  </ol>`;var Dr=t=>Array.isArray(t)&&t.length>0;function Wr({table:t,game:e,list:o,onChange:n}){let s=e.options.find(({key:l})=>l===o.by_players_of)?.label??"",r=e.presets.find(({name:l})=>l===t.settings.preset)?.options[o.key],a=Dr(t.rules.options[o.key]);return!a&&!Dr(r)?null:i`
    <div class="follow-seats">
      <p class="muted preset-line">
        ${a?c("{setting}: set by the number of seats, until you change it.",{setting:s}):c("{setting}: stays as you set it, however many play.",{setting:s})}
      </p>
      ${!a&&i`<button type="button" class="button" onClick=${()=>n({[o.key]:r})}>
          ${c("Follow the seats again")}
        </button>`}
    </div>`}function Oe({connection:t},e){let[o,n]=$(null),s=({game:a,rules:l})=>e({game:a.name,rules:l});async function r(a,l){let{losses:m}=await t.ask(`switch?game=${encodeURIComponent(a.name)}`);m.length?n({game:a,rules:l,losses:m}):await s({game:a,rules:l})}return{to:(a,l=a.suggested_preset)=>X(r(a,l)),question:o&&i`
      <${At} title=${c("Switch to {game}?",{game:o.game.title})} action=${c("Switch")}
        onConfirm=${()=>s(o)} onClose=${()=>n(null)}>
        <ul class="losses">${o.losses.map(a=>i`<li>${a}</li>`)}</ul>
      <//>`}}var dc=[0,15,30,60,120,300],It=(t,e)=>o=>t.act({type:"configure",[e]:o});function En(t){return t?t%60?st("{count} second","{count} seconds",t):st("{count} minute","{count} minutes",t/60):c("No timer")}function Pn({session:t}){let{timer:e,hints:o,stand_ins:n}=t.table.settings,s=[...new Set([...dc,e])].sort((r,a)=>r-a);return i`
    <${dt} label=${c("Time for each move")} value=${e} onChange=${It(t,"timer")}
      choices=${s.map(r=>({value:r,label:En(r)}))} />
    <${ht} label=${c("A bot plays for anyone who is away")} value=${n}
      onChange=${It(t,"stand_ins")} />
    ${t.table.parts.includes("coach")&&i`<${ht} label=${c("Allow hints")} value=${o} onChange=${It(t,"hints")} />`}`}function hc({session:t,option:{key:e,label:o,least:n,most:s,choices:r}}){let a=t.table.rules.options[e],m={label:o,value:a,onChange:u=>It(t,"options")({[e]:u})};return typeof a=="boolean"?i`<${ht} ...${m} />`:r?.length?i`<div class="setting tall"><${dt} ...${m} choices=${r} /></div>`:n===null?null:i`<${Qe} ...${m} least=${n} most=${s} />`}function $c({session:t,game:e}){let o=ft(n=>t.connection.change("rules-file",n));return i`
    <details class="more">
      <summary><${b} name="sliders" />${c("House rules")}</summary>
      ${e.options.map(n=>n.by_players_of?i`<${Wr} key=${n.key} table=${t.table} game=${e} list=${n}
              onChange=${It(t,"options")} />`:i`<${hc} key=${n.key} session=${t} option=${n} />`)}
      <div class="stack">
        <${Xe} label=${c("Use a rules file")} accept=".toml,.txt" onFile=${o.submit} />
        <${Z} text=${o.error} />
      </div>
    </details>`}var gc=({title:t,onDrop:e})=>i`
  <div class="own-rules stack">
    <p>
      ${t?c("This table plays {way} with your house rules, so nothing is ticked below.",{way:t}):c("This table plays your rules file, so nothing is ticked below. Choose a way to play to drop the file.")}
    </p>
    ${t&&i`<button type="button" class="button" onClick=${e}>${c("Back to plain {way}",{way:t})}</button>`}
  </div>`;function bc({session:t,game:e}){let{preset:o,custom:n}=t.table.settings,[s,r]=$(""),{players:a}=t.table,l=p=>t.act({type:"configure",game:e.name,rules:p}),m=Oe(t,async p=>{let h=Y(p.game)??e,g=Zt(h,a);await t.act({type:"configure",...p})&&g!==a&&z(Ze(h,g))});function u(p,h){return h!==e?m.to(h,p):n?r(p):l(p)}let f=p=>e.presets.find(({name:h})=>h===p)?.title,d=f(s);return i`
    ${n&&i`<${gc} title=${f(o)} onDrop=${()=>r(o??"")} />`}
    <${oe} game=${e} value=${o} players=${a} changed=${n} family="board" onChange=${u} />
    ${m.question}
    ${d&&i`
      <${At} title=${c("Switch to {game}?",{game:d})} action=${c("Switch")}
        onConfirm=${()=>l(s)} onClose=${()=>r("")}>
        <p>${o?c("Your house rules are dropped."):c("Your rules file is dropped.")}</p>
      <//>`}`}function jr({session:t,game:e}){let{settings:o,names:n,number:s,next_first:r}=t.table,a=Oe(t,p=>t.act({type:"configure",...p})),l=p=>a.to(Y(p)??e),m=n.map((p,h)=>({value:h,label:p?ot(p):c("Seat {seat}",{seat:h+1})})),u=o.first===null&&r!==null&&n[r],f=u?c("Next in turn: {name}",{name:u}):c("Next in turn"),d=o.rotate_first&&s>1?f:c("Drawn by lot");return i`
    <${yt} label=${c("Game")} value=${Qt(e).name} onChange=${l}
      choices=${qt.map(({name:p,title:h})=>({value:p,label:h}))} />
    ${a.question}
    <${bc} session=${t} game=${e} />
    <div>
      <${dt} label=${c("Who starts")} value=${o.first} onChange=${It(t,"first")}
        choices=${[{value:null,label:d},...m]} />
      <${Pn} session=${t} />
      <${$c} key=${e.name} session=${t} game=${e} />
    </div>`}var Rn=t=>t.seats.filter(({kind:e})=>e!=="open").length;function yc({session:{table:t},game:e}){let[o,n]=$(!1),s=co(t,o),{preset:r,custom:a,timer:l}=t.settings,m=Me(e,r),u=e.parts.includes("rulebook"),f=u&&c("The host has changed the rules. Tap Rules to see what differs."),d=m&&a?c("House rules, based on {way}",{way:m.title}):m?.title;return i`
    <section class="lobby-banner">
      <img src=${St(e.name)} alt="" />
      <div>
        <h1>${e.title}</h1>
        <p class="badges">
          <span class="chip">${d??c("Rules file")}</span>
          ${m?.quick&&i`<span class="chip">${c("Quick")}</span>`}
          <span class="chip"><${b} name="clock" />${En(l)}</span>
        </p>
        <p class="muted">${a?f:m?.blurb}</p>
        <div class="row wrap">
          ${u&&i`<button type="button" class="button quiet" onClick=${()=>n(!0)}>
              <${b} name="book" />${c("Rules")}
            </button>`}
          <${ne} game=${e} table=${t.id} />
        </div>
      </div>
    </section>
    ${o&&i`<${Ee} rulebook=${s} onClose=${()=>n(!1)} />`}`}function vc({session:t,game:e,tv:o}){let{table:n,locals:s}=t,[r,a]=$(!1),l=()=>a(!1);return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Players")}</h2>
        <span class="chip" role="status">${zt(Rn(n),n.players)}</span>
      </div>
      <${qo} session=${t} />
      ${n.host&&i`<${Qe} label=${c("Seats")} value=${n.players} least=${e.players[0]}
          most=${Math.max(...e.players)} onChange=${It(t,"players")} />`}
      ${n.notes.map(m=>i`<p class="notice"><${b} name="info" />${m}</p>`)}
      ${s.length>0&&Rn(n)<n.players&&i`<button type="button" class="button" onClick=${()=>a(!0)}>
          <${b} name="phone" />${c("Add a player on this device")}
        </button>`}
      ${!o&&i`<a class="button quiet" href=${M(`t/${n.id}?tv`)} target="_blank">
          <${b} name="tv" />${c("Open the TV view")}
        </a>`}
    </section>
    ${r&&i`
      <${J} title=${c("Add a player on this device")} onClose=${l}>
        <div class="stack">
          <p class="muted">${c("Pass the device around. A cover hides each player's secrets from the next.")}</p>
          <${Ut} session=${t} onDone=${l} />
        </div>
      <//>`}`}function _c({session:{table:t,act:e},game:o}){let[n,s]=[Rn(t),o.players[0]],{latest:r}=No(t,!0),a=()=>z(c("It takes {least} to play. Invite a friend or add a bot.",{least:s})),l=i`
    <button type="button" class="button primary large" aria-disabled=${n<s}
      onClick=${n<s?a:()=>e({type:"start"})}>
      <${b} name="play" />
      ${n<s?c("Start the game"):st("Start with {count} player","Start with {count} players",n)}
    </button>`;return i`
    <div class="start-bar">
      <p class="overheard" aria-live="polite">${r}</p>
      ${t.host?l:i`<p class="row"><span class="spinner" />${t.settings.host_starts?c("Waiting for the host to start…"):c("Waiting for the game to start…")}</p>`}
    </div>`}function Ur({session:t,game:e,invite:o,tv:n}){let{table:s,locals:r}=t,a=r.length===0&&!n,l=Ie(s.id),m=i`
    <section class="panel stack">
      <h2>${c("Invite friends")}</h2>
      <${Po} url=${o} code=${s.code} />
    </section>`;return i`
    <${_t} title=${e.title} kind=${n?"lobby tv":"lobby"}>
      <${Bo} online=${t.connection.online} />
      ${!n&&i`
        <${ue} table=${s} act=${t.act} />
        <${Fo} session=${t} />
        <${Io} table=${s} />`}
      <${yc} session=${t} game=${e} />
      <div class="pair">
        <div class="column">
          ${a&&!l&&i`
            <section class="panel stack welcome">
              <h2>${c("Pull up a chair.")}</h2>
              <${Hr} session=${t} />
            </section>`}
          ${s.host&&m}
          <${vc} session=${t} game=${e} tv=${n} />
        </div>
        <div class="column">
          ${s.host?i`
              <section class="panel stack">
                <h2>${c("Set-up")}</h2>
                <${jr} session=${t} game=${e} />
              </section>`:m}
          ${!n&&i`
            <section class="panel stack lobby-chat">
              <h2>${c("Chat")}</h2>
              <${Ae} session=${t} />
            </section>`}
          <${Ao} table=${s} />
          ${!n&&i`
            <details class="panel more">
              <summary><${b} name="download" />${c("Take these rules")}</summary>
              <${no} table=${s} />
            </details>`}
        </div>
      </div>
      ${(s.host||!a)&&i`<${_c} session=${t} game=${e} />`}
    <//>`}function wc({session:t,games:e}){let{table:o,act:n}=t,s=T(!1);async function r(u){s.current||(s.current=!0,U(o.id,{followed:o.number+1}),await n({type:"again",...u}),s.current=!1)}let a=Oe(t,r);if(!o.host)return i`<p class="muted">${c("Stay here: the host can start another game at this table.")}</p>`;let l=Y(o.game),m=e.length>2?[]:e.filter(u=>!l||u!==Qt(l));return i`
    <div class="row again">
      <button type="button" class="button primary large grow" onClick=${()=>r({})}>
        <${b} name="again" />${c("Play again")}
      </button>
      <button type="button" class="button large" onClick=${()=>r({start:!1})}>
        <${b} name="sliders" />${c("Set-up")}
      </button>
    </div>
    ${m.map(u=>i`<button type="button" class="button quiet" onClick=${()=>a.to(u)}>
          ${c("Switch to {game}",{game:u.title})}
        </button>`)}
    ${a.question}`}var kc=({table:t})=>i`
  <section class="panel stack">
    <h3>${c("Wins at this table")}</h3>
    <ul class="tally">
      ${t.seats.map(({wins:e},o)=>i`<li><b>${N(e)}</b><bdi>${t.names[o]}</bdi></li>`)}
    </ul>
  </section>`;function zr({session:t,board:e,games:o}){let{table:n,locals:s}=t,{id:r,names:a,outcome:l}=n,m=`?number=${n.number}&patches=true`,u=F(()=>B(`tables/${r}/replay${m}`).then(So),[]);return i`
    <div class="results">
      <${so} Face=${e.Portrait} names=${a} outcome=${l} seat=${s.length>1?null:n.seat} />
      <div class="pair">
        <div class="column">
          <${Mt} Face=${e.Portrait} names=${a} outcome=${l} />
          <${kc} table=${n} />
        </div>
        <div class="column">
          <${Ro} id=${r} game=${n} />
          <div class="panel">
            ${u.value?i`<${Mo} frames=${u.value} board=${e} />`:i`<${it} ...${u} />`}
          </div>
          <${Ao} table=${n} />
        </div>
      </div>
    </div>
    ${(n.host||s.length>0)&&i`<div class="dock results-dock"><${wc} session=${t} games=${o} /></div>`}`}var Vr=8e3,Sc=25e3,Kr=()=>K("tips",!0),Yr=t=>K(`tips read:${t}`,[]),Gr=(t,{key:e})=>j(`tips read:${t}`,[...new Set([...Yr(t),e])]);function xc({game:t,tips:e},o){let n=[...Yr(t),o?.key];return e.filter(({key:s})=>!n.includes(s))}var Cc=({key:t,own:e},o,n)=>o.some(s=>s.tips?.includes(t)&&(!e||s.seat===n));function Jr({snapshot:t,fresh:e},o,n){let{game:s,seat:r,decision:a}=t,l=!o&&t.tips_now||[],[,m]=$({}),u=T({since:0}).current,f=n&&Kr();A(()=>{let g=a!==null&&a===u.decision,k=performance.now()-u.since;if(u.decision=a,!f)return Object.assign(u,{shown:void 0,waiting:void 0});let w=xc(t,u.shown);u.waiting=w.find(_=>Cc(_,e,r))??u.waiting;let v=w.find(_=>_.key===u.waiting?.key||l.includes(_.key));g||u.shown&&k<(v?Vr:Sc)||Object.assign(u,{shown:v,waiting:void 0,since:performance.now()})},[e,a,l.join(),f]);let d=u.shown;if(S(()=>{if(!d)return;let g=setTimeout(()=>Gr(s,d),Vr);return()=>clearTimeout(g)},[d]),!d)return null;let p=()=>{Gr(s,d),u.shown=void 0,m({})},h=()=>{j("tips",!1),p()};return i`
    <aside class="strip tip" aria-label=${c("Tip")}>
      <p class="grow" role="alert" tabindex="0">${d.ruling?i`<${io} text=${d.text} />`:d.text}</p>
      <button type="button" class="button quiet" onClick=${h}>${c("No more tips")}</button>
      <${E} icon="close" label=${c("Got it")} onClick=${p} />
    </aside>`}function Qr(){let[t,e]=$(Kr);function o(n){j("tips",n),e(n)}return i`<${ht} label=${c("Tips on the rules")} value=${t} onChange=${o} />`}var Mc=[80,60,80];function Xr(t,e){Ht(t?`${c("Your turn!")} · ${e}`:e),S(()=>{t&&(Et("turn"),(navigator.userActivation?.hasBeenActive??!0)&&navigator.vibrate?.(Mc))},[t])}var Tc=10;function Lc(t){let e=(t%60).toLocaleString(I,{minimumIntegerDigits:2});return he(`${N(Math.floor(t/60))}:${e}`)}function Zr({table:{clocks:t,seat:e,settings:o},receivedAt:n}){let[,s]=$({}),r=t.filter(f=>f!==null),a=r.length>0&&!o.paused;if(S(()=>{if(!a)return;let f=setInterval(()=>s({}),250);return()=>clearInterval(f)},[a]),!a)return null;let l=t[e??-1]??Math.min(...r),m=Math.max(0,Math.ceil(l-(performance.now()-n)/1e3)),u=m<=Tc;return i`
    <span class=${Q("clock",u&&"hurry")} role="timer">
      <${b} name=${u?"warning":"clock"} />
      <span class="sr-only">${c("Time left")} </span>${Lc(m)}
    </span>`}function ea({invite:t,token:e}){let o=`${t}#seat=${e}`;return i`
    <div class="stack">
      <p class="notice bad">
        <${b} name="lock" />
        ${c("This link is private: whoever opens it gets your seat. Open it on your other device.")}
      </p>
      <${Eo} url=${o} />
      <${Lo} url=${o} label=${c("Private link")} />
    </div>`}function ta(){let t=location.hash.match(/^#seat=([\w-]+)/)?.[1];return t&&history.replaceState(history.state,"",location.pathname+location.search),t}function oa({id:t}){let[e,o]=$(ta);nt(window,"hashchange",()=>o(ta()));let{value:n,error:s}=F(()=>e?pn(t,e):null,[e]);if(!e||tt(t).seats.includes(e)||!(n||s))return null;let r=()=>o(void 0);if(n?.seat===null)return i`
      <${J} title=${c("This private link no longer works")} onClose=${r}>
        <div class="stack">
          <p>${c("It has been used, or its seat was freed. If the seat is yours, make a new link where you are playing, or ask the host for it here.")}</p>
          <button type="button" class="button primary" onClick=${r}>${c("Go to the table")}</button>
        </div>
      <//>`;let a=()=>X(Is(t,e));return i`
    <${At} title=${c("Move your seat to this device?")} action=${c("Play here")}
      onConfirm=${a} onClose=${r}>
      <p>${c("The other device will lose it, and the table will be told.")}</p>
    <//>`}function Ec(){let[t,e]=fn(),[o,n]=$(bo);function s(r){pr(r),n(r)}return i`
    <${ht} label=${c("Sound")} value=${o} onChange=${s} />
    <${ht} label=${c("Dark theme")} value=${t} onChange=${e} />`}var Pc=({session:t})=>i`
  <${Pn} session=${t} />
  <${ht} label=${c("Pause timers and stand-ins")} value=${t.table.settings.paused}
    onChange=${e=>t.act({type:"pause",paused:e})} />`;function na({session:t,invite:e,tv:o,sheets:{show:n,sheet:s}}){let{table:r,locals:a}=t,l=a.find(({seat:p})=>p===r.seat),m=a.length>0&&Rt(r).length+Pt(t).length>0,u=(p,h,g)=>i`<button type="button" class="menu-item" onClick=${g}><${b} name=${p} />${h}</button>`;function f(){t.show(null),n("")}let d=()=>i`
    <div class="menu">
      ${u("people",c("Players"),()=>n("players"))}
      ${u("link",c("Invite friends"),()=>n("invite"))}
      ${r.host&&u("crown",c("Host's controls"),()=>n("host"))}
      ${l&&u("phone",c("Move to another device"),()=>n("transfer"))}
      ${l&&a.length>1&&u("lock",c("Hide my secrets"),f)}
      ${m&&u("person",c("Add a player on this device"),()=>n("return"))}
      ${r.number>1&&u("log",c("Earlier games"),()=>n("games"))}
      ${!o&&u("download",c("Take these rules"),()=>n("take"))}
      ${!o&&i`<a class="menu-item" href=${M(`t/${r.id}?tv`)} target="_blank">
          <${b} name="tv" />${c("Open the TV view")}
        </a>`}
      <${dn} kind="menu-item" />
      <a class="menu-item" href=${M("")}><${b} name="home" />${c("Home page")}</a>
    </div>
    <${Ec} />
    ${!o&&r.tips.length>0&&i`<${Qr} />`}`;return[s("menu",c("Menu"),d),s("players",c("Players"),()=>i`<${qo} session=${t} />`),s("invite",c("Invite friends"),()=>i`<${Po} url=${e} code=${r.code} />`),r.host&&s("host",c("Host's controls"),()=>i`<${Pc} session=${t} />`),l&&s("transfer",c("Move to another device"),()=>i`<${ea} invite=${e} token=${l.token} />`),s("return",c("Add a player on this device"),()=>i`
        <div class="stack">
          <p>${c("Someone who was playing in this game can come back here, under the same name.")}</p>
          ${Rt(r).length>0&&i`<${Ut} session=${t} onDone=${()=>n("")} />`}
          ${!Rt(r).length&&i`<${jt} table=${r} seats=${Pt(t)} onAsked=${()=>n("")} />`}
        </div>`),s("take",c("Take these rules"),()=>i`<${no} table=${r} />`),s("games",c("Earlier games"),()=>i`<${Ln} table=${r} />`)]}var Rc=45e3;function Ac({table:{take_back:t,take_back_seconds:e},receivedAt:o}){let[n,s]=$(0);return S(()=>{if(e===null)return;let r=o+1e3*e-performance.now(),a=setTimeout(()=>s(o),r);return()=>clearTimeout(a)},[o]),n===o?null:t}function sa(t,e,o){let{act:n,staging:s}=t,[r,a]=$(!1),l=T(!1),m=Ac(t),{decision:u}=e;async function f(h){if(l.current)return!1;l.current=!0,a(!0);let g=await n(h);return l.current=!1,a(!1),g}async function d(h,g){if(u===null)return s?.behind?s.skip():z(c("You have nothing to decide just now.")),!1;s?.skip(),o();let k=await f({...g,type:"move",decision:u,move:h});return k&&s?.passOver(u),k}function p(h){let{move:g,plan:k}=h??{};return f({type:"take_back",decision:m,move:g,plan:k})}return{busy:r,play:d,plan:e.plan,setPlan:h=>f({type:"plan",version:e.version,plan:h}),takeBack:m===null?null:p}}function ra({connection:t},e){let[o,n]=$(null),[s,r]=$(!1);async function a(){if(!s){if(e===null)return z(c("You have nothing to decide just now."));r(!0),await X(t.ask("hint",{body:{},patience:Rc}).then(n)),r(!1)}}return{hint:o?.decision===e?o:null,thinking:s,ask:a,dismiss:()=>n(null)}}function aa({session:{table:t,locals:e,next:o,awaited:n,show:s}}){let r=o?t.names[o.seat]:"";return i`
    <section class="cover" aria-label=${c("Cover screen")}>
      <div class="row">
        ${o?i`<${rt} key=${r} seat=${o.seat} name=${r} />`:i`<${b} name="lock" />`}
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
    </section>`}function Ic(){let t=Object.assign(document.createElement("canvas"),{width:2,height:2}),e=t.getContext("2d");if(!e||!t.captureStream)return()=>{};let o=t.captureStream(),n=document.createElement("video");Object.assign(n,{muted:!0,playsInline:!0,srcObject:o}),n.setAttribute("aria-hidden","true"),n.style.cssText="position:fixed;top:0;left:0;width:1px;height:1px;opacity:0.01;pointer-events:none",document.body.append(n);let s=()=>{e.fillRect(0,0,1,1),n.play().catch(()=>{})};return s(),document.addEventListener("visibilitychange",s),document.addEventListener("click",s),()=>{document.removeEventListener("visibilitychange",s),document.removeEventListener("click",s);for(let r of o.getTracks())r.stop();n.remove()}}function ia(t){let[e,o]=$(!("wakeLock"in navigator));S(()=>{if(!t||!("wakeLock"in navigator))return;let s,r=()=>{document.hidden||(s=navigator.wakeLock.request("screen").catch(()=>null),s.then(a=>document.hidden||o(!a)))};return r(),document.addEventListener("visibilitychange",r),()=>{document.removeEventListener("visibilitychange",r),s?.then(a=>a?.release())}},[t]);let n=t&&e;return S(()=>n?Ic():void 0,[n]),n}function ca({session:{table:t,locals:e},maySleep:o}){let[n,s]=$(()=>K("screenNotice","")===t.id),r=t.seats.filter(({kind:f})=>f!=="bot").length,a=o&&!n&&e.length>0&&r>e.length;function l(){j("screenNotice",t.id),s(!0)}let m=T(t.decision);if(S(()=>{a&&m.current!==null&&m.current!==t.decision&&l(),m.current=t.decision},[t.decision]),!a)return null;let u=t.settings.stand_ins?c("Your screen may go to sleep. Keep it on, or a bot plays for you until you are back."):c("Your screen may go to sleep. Keep it on, or you may miss your turn.");return i`
    <div class="strip screen-notice">
      <p class="grow" role="status">${u}</p>
      <${E} icon="close" label=${c("Close")} onClick=${l} />
    </div>`}function Oc({session:t}){let{table:e}=t,[o,n]=$(!1),[s,r]=$(""),a=Rt(e).length>0,l=Pt(t);if(!a&&(o||e.status==="over"&&!l.length))return null;let m=(u,f)=>i`<button type="button" class="button quiet" onClick=${()=>r(u)}>${f}</button>`;return i`
    <div class="strip watching">
      <${b} name="eye" />
      <p class="grow">${a?c("A seat is free."):c("Every seat is taken, so you are watching.")}</p>
      ${l.length>0&&m("ask",c("That is me"))}
      ${a?m("join",c("Sit down")):i`<${E} icon="close" label=${c("Close")} onClick=${()=>n(!0)} />`}
    </div>
    ${s&&i`
      <${J} title=${s==="join"?c("Pull up a chair."):c("Which player are you?")} onClose=${()=>r("")}>
        <div class="stack">
          ${s==="join"?i`<${Ut} session=${t} />`:i`<${jt} table=${e} seats=${l} />`}
        </div>
      <//>`}`}function la({session:t}){let{table:e,locals:o,act:n}=t,s=Ie(e.id);return i`
    <${ue} table=${e} act=${n} />
    <${Fo} session=${t} />
    ${!o.length&&!s&&i`<${Oc} session=${t} />`}
    <${Io} table=${e} />`}var Nc=1500;function Bc(t,e){let[o,n]=$(t&&!e),[s,r]=$(o),[a,l]=$(!1);return S(()=>{if(!t)return;let m=setTimeout(()=>l(!0),Nc);return()=>clearTimeout(m)},[t]),S(()=>{!a||e||s||(n(!0),r(!0),Et("win"))},[a,e]),{shown:o,staged:s,toggle:()=>n(!o)}}function Fc({table:t,takeBack:e,coach:o}){let n=()=>z(t.settings.timer?c("A move can be taken back only if it revealed nothing, no one has answered it, and its time is not nearly up."):c("A move can be taken back only if it revealed nothing and no one has answered it."));return i`
    <button type="button" class="tool" aria-disabled=${!e}
      data-settling=${Tt(t.take_back)} onClick=${e??n}>
      <${b} name="undo" /><span>${c("Take back")}</span>
    </button>
    ${t.settings.hints&&t.parts.includes("coach")&&i`<button type="button" class="tool" aria-disabled=${t.decision===null}
        aria-busy=${o.thinking} onClick=${o.ask}>
        ${o.thinking?i`<i class="spinner" />`:i`<${b} name="hint" />`}<span>${c("Hint")}</span>
      </button>`}`}var qc=({unread:t,onClick:e})=>i`
  <button type="button" class="tool" onClick=${e}>
    <${b} name="chat" /><span>${c("Chat")}</span>
    ${t>0&&i`<b class="unread">${N(t)}</b>`}
  </button>`,Hc=({session:t,events:e})=>i`
  <h2>${c("Log")}</h2>
  <${Dt} events=${e} />
  <h2>${c("Chat")}</h2>
  <${Ae} session=${t} />`;function Dc({seats:t,names:e}){let o=e.filter((n,s)=>t[s].away||t[s].kind==="open");return o.length?c("Away: {names}",{names:o}):""}function Wc({session:t,board:e,games:o,invite:n,tv:s,maySleep:r}){let{table:a,covered:l}=t,{skip:m,...u}=kn(t.staging,a,e),{snapshot:f,events:d,fresh:p,scene:h}=u,g=f.status==="playing",k=a.seat!==null,w=`${a.id}:${a.number}:${a.seat}`,v=se(),_=ce(),y=re(Ot=>co(a,Ot),e,a.parts),x=No(a,v||_.open==="chat"),R=qr(f,w),P=sa(t,f,R.dismiss),W=ra(t,f.decision),O=Bc(!g,h!==null),et=Jr(u,!!m,g&&!s),{hint:C}=W,L=T(P.play);L.current=P.play,D(()=>()=>{ys(),bs()},[]);let lt={...P,...u,...O.staged&&{fresh:Wt},mode:s?"tv":k?"play":"watch",suggestion:C?.move??null,playHintsBy(Ot){L.current=Ot},focus:null,remark:null,explain:y.explain,draftKey:w,say:k?Ot=>Oo(t,{phrase:`${a.game}.${Ot}`}):null,bubbles:x.bubbles},me=x.latest||fo(d),pe=i`
    ${!v&&i`<${ho} text=${me} onClick=${()=>_.show(x.latest?"chat":"log")} />`}
    ${g&&k&&i`<${Fc} table=${f} takeBack=${P.takeBack} coach=${W} />`}
    ${O.staged&&i`<button type="button" class="tool" onClick=${O.toggle}>
        <${b} name=${O.shown?"eye":"crown"} /><span>${O.shown?c("Board"):c("Results")}</span>
      </button>`}
    ${!v&&i`<${qc} unread=${x.unread} onClick=${()=>_.show("chat")} />`}`,fe=g?f.view&&e.status(f,h):c("The game is over."),de=[f.decision,C?.decision,O.shown,l&&t.next?.seat];return i`
    <${ie} kind=${s&&"tv"} urgent=${f.decision!==null} status=${fe}
      note=${g&&Dc(a)} asking=${de.join()} skip=${m}
      start=${i`<${E} icon="menu" label=${c("Menu")} onClick=${()=>_.show("menu")} />`}
      end=${i`<${Zr} table=${a} receivedAt=${t.receivedAt} />${y.button}`}
      tools=${pe} side=${v&&i`<${Hc} session=${t} events=${d} />`}>
      <${Bo} online=${t.connection.online} />
      <${Br} session=${t} />
      <${ca} session=${t} maySleep=${r} />
      ${!s&&i`<${la} session=${t} />`}
      ${g&&R.strip}
      ${!C&&et}
      ${C&&i`<${Fr} hint=${C} onPlay=${()=>L.current(C.move)} onClose=${W.dismiss} />`}
      <${ae}>
        ${O.shown?i`<${zr} session=${t} board=${e} games=${o} />`:f.view&&i`<${e.Board} ...${lt} />`}
      <//>
      ${l&&a.status==="playing"&&i`<${aa} session=${t} />`}
      <${le} events=${p} />
      <p class="sr-only" aria-live="polite">${x.latest}</p>
    <//>
    <${na} session=${t} invite=${n} tv=${s} sheets=${_} />
    ${_.sheet("log",c("Log"),()=>i`<${Dt} events=${d} />`)}
    ${_.sheet("chat",c("Chat"),()=>i`<${Ae} session=${t} onPhrase=${()=>_.show("")} />`)}
    ${y.sheet}`}function ua({title:t,...e}){let{table:o,next:n}=e.session;Xr(!!n,t);let s=ia(o.status==="playing");return i`<${Wc} key=${String(o.seat)} maySleep=${s} ...${e} />`}var jc=8e3,Uc=15e3,zc=4e3;function ma(){let[t,e]=$(null),o=()=>e(null);return nt(document,"visibilitychange",o),nt(window,"pagehide",o),{look:t,end:o,start:n=>e({token:n})}}function pa(t,e,o){t.first??=e;let{first:n}=t;if(e.seat===null||e.status!=="playing"||e.number!==n.number)return!0;if(e.decision!==null)return t.decided=!0,!1;let s=e.to_move.filter(r=>!n.to_move.includes(r));return!!t.decided||s.some(r=>o.includes(r))}function fa(t,e,o){let n=T(0),s=()=>{n.current=performance.now()};nt(window,"pointerdown",s),nt(window,"keydown",s),nt(window,"wheel",s);let r=e?Uc:jc;e&&e.to_move.join()!==t?.first?.to_move.join()&&(r=zc);let a=t&&(e?.decision??null)===null;S(s,[t,!!e]),S(()=>{if(!a)return;let l=setInterval(()=>performance.now()-n.current>r&&o(),250);return()=>clearInterval(l)},[a,r])}var da=t=>({...t,seat:null,decision:null,view:null,board:null,events:[],moments:null,plan:[],take_back:null});var Vc=1e3,Gc={host:null,seats:[]};function Kc({tokens:t,table:e},o){let n=t.token?[t.token,...t.others]:t.others,s=o.map(r=>({token:r,seat:e?.held[n.indexOf(r)]}));return{locals:s.filter(({seat:r})=>typeof r=="number"),lost:s.filter(({seat:r})=>r===null).map(({token:r})=>r)}}function Yc(t,{seats:e,claim:o,shared:n=!1}){let s=e.length>0&&(n||e.length>1||!!o);return D(()=>{s!==n&&U(t,{shared:s})},[s,n]),s}function ha(t,e){let o=vt(t),n=e?Gc:o,s=Yc(t,n),{look:r,start:a,end:l}=ma(),m=s?null:n.seats[0]??null,u=Re(t,n,m),f=s&&r&&n.seats.includes(r.token)?r:null,d=Re(t,n,f?.token),p=T(u);u.table&&(p.current=u);let{locals:h,lost:g}=Kc(p.current,n.seats),k=h.map(({seat:L})=>L),w=!!r&&(!f||!!(d?.table&&pa(f,d.table,k)));D(()=>{w&&l()}),fa(f,d?.table,l);let v=d?.table&&!w?d:p.current,_=v!==d&&v.tokens.token&&v.tokens.token!==m,y=A(()=>_&&v.table?da(v.table):v.table,[v.table,_]),x=T(v);x.current=v,S(()=>{let L=e?null:Os(t);L&&X(L)},[]);let[R,P]=$("");S(()=>{g.length&&(U(t,{seats:tt(t).seats.filter(L=>!g.includes(L))}),P(g.join()))},[g.join()]),S(()=>{R&&z(c("That seat is no longer on this device."))},[R]);let W=h.length>0||!!y?.host;S(()=>{y&&W&&Fs(y)},[W,y?.status,y?.game,y?.names.join()]);let O=v===d?d:u;async function et(L){let lt=O.change("actions",L),fe=O===d&&(L.type==="move"||!!L.move)?setTimeout(()=>x.current===d&&l(),O.online?Vc:0):0,de=await lt.then(()=>!1,()=>!0);return clearTimeout(fe),!de||O!==d||x.current===d?X(lt):(z(c("The last thing that {name} did here did not go through.",{name:y?.names[y.seat??0]??""})),!1)}function C(L){L?n.seats.length>1||n.claim?a(L.token):U(t,{shared:!1}):l()}return{table:y,connection:O,staging:_?null:v.staging,receivedAt:v.receivedAt,locals:h,covered:s&&y?.seat===null,awaited:h.find(({token:L})=>L===f?.token),next:h.find(({seat:L})=>y?.to_move.includes(L)),show:C,act:et,actAs:({token:L},lt)=>X(u.ask("actions",{body:lt,token:L,others:[]}))}}var $a=new URLSearchParams(location.search).has("tv");function ga({table:t,game:e,invite_base:o}){let n=ha(t,$a),{table:s,connection:r}=n,a=xt(s?.game??e),l=Y(s?.game),m={session:n,invite:Ar(t,o),tv:$a},u=n.covered?n.awaited:n.next;xs(r.online&&!u&&!n.staging?.scene);function f(){return r.refusal?i`<${at} error=${r.refusal} />`:!s&&!r.online?i`<${at} error=${Jt()} />`:l&&s?.status==="waiting"?i`<${Ur} ...${m} game=${l} />`:!l||!a.value?i`<${at} error=${a.error} />`:i`<${ua} key=${s?.number} ...${m} games=${qt} board=${a.value} title=${l.title} />`}return i`${f()}<${oa} id=${t} />`}async function Jc(){let t=cn("css/workshop/all.css");return(await Promise.all([import(ut("js/workshop/index.js")),t]))[0].pages}function Ho({page:t,game:e,...o}){let{value:n,error:s}=F(Jc,[]),r=Y(e);return!r||!n?i`<${at} error=${r?s:xe()} />`:i`<${n[t]} game=${r} ...${o} />`}var Qc={workshop:Ho,print:Ho,score:Ho},Xc={error:hn,home:Us,learn:br,replay:Pr,rules:Rr,table:ga,...Qc}[mt.page];function Zc(){let[t]=ye(e=>console.error(e));return t?i`<${at} error=${c("This page has met a mistake in its code. Your games are safe.")} />`:i`<${Xc} ...${mt} />`}function tl(){let t=document.getElementById("page");t.replaceChildren(),Zs(),be(i`<${Zc} />`,t)}var el=!!document.getElementById("too-old")?.offsetHeight;el||Bn().then(tl);var ol=5e3,An=[],vy=()=>Promise.all(An.map(t=>t()));async function nl(t,e){let o=await fetch(t);if(!o.ok)throw new Error(`${t}: ${o.status}`);let n=(await o.text()).replace(/\sid=["']|href=["']#|url\(#/g,`$&${e}`),s=new DOMParser().parseFromString(n,"image/svg+xml").documentElement;for(let r of s.querySelectorAll("title"))r.remove();s.setAttribute("class","sr-only"),s.setAttribute("aria-hidden","true"),document.body.prepend(s)}function sl(t){let e=`sheet${An.length+1}-`,o=null;function n(){return o??=nl(t,e).catch(r=>{throw o=null,r}),o}let s=()=>n().catch(()=>setTimeout(s,ol));return An.push(n),s(),function({name:a,overlay:l,...m}){return i`
      <svg viewBox="0 0 64 64" aria-hidden="true" data-picture=${a} ...${m}>
        <use href=${`#${e}${a}`} />
        ${l&&i`<use href=${`#${e}${l}`} />`}
      </svg>`}}var rl=({busy:t,play:e})=>({sending:t,send:async([o,...n])=>!o||e(o,{more:n})});export{M as a,ut as b,$t as c,mt as d,K as e,j as f,I as g,he as h,N as i,Fn as j,zt as k,ot as l,Vt as m,c as n,st as o,z as p,$ as q,S as r,D as s,T as t,A as u,ye as v,pt as w,i as x,nt as y,Q as z,Zo as A,ve as B,G as C,Jt as D,B as E,nn as F,F as G,ft as H,ke as I,St as J,rn as K,Xa as L,Cs as M,Ms as N,xt as O,b as P,E as Q,ni as R,Ct as S,yt as T,dt as U,ht as V,Qe as W,Xe as X,Z as Y,oe as Z,J as _,eo as $,oo as aa,_t as ba,it as ca,Yt as da,rt as ea,so as fa,Mt as ga,$s as ha,Et as ia,At as ja,Da as ka,bs as la,vy as ma,sl as na,rl as oa};

// Made by bundle.js. Preact's and htm's licences are in static/vendor.
var _a=new URL(document.documentElement.dataset.root??"/",location.href),M=e=>new URL(e,_a).href,le=e=>new URL(`../${e}`,import.meta.url).href;function ge(e){let t=new URL(location.href);for(let[o,n]of Object.entries(e))n===null?t.searchParams.delete(o):t.searchParams.set(o,`${n}`);try{t.href!==location.href&&history.replaceState(history.state,"",t)}catch{}}var ue=JSON.parse(document.getElementById("page-data")?.textContent??"{}");var On="meez:";function wa(e){try{return JSON.parse(localStorage.getItem(On+e)??"null")}catch{return null}}var z=(e,t)=>history.state?.[e]??wa(e)??t;function H(e,t){if(history.state?.[e]===void 0)try{localStorage.setItem(On+e,JSON.stringify(t));return}catch{}history.replaceState({...history.state,[e]:t},"")}function Fe(e){return history.state?(history.pushState(history.state,"",e),location.reload()):(addEventListener("pageshow",({persisted:t})=>t&&location.reload()),location.assign(e)),new Promise(()=>{})}var Nn=()=>location.pathname+location.search,ka=Nn();addEventListener("popstate",()=>Nn()!==ka&&location.reload());addEventListener("click",e=>{let t=e.target instanceof Element?e.target.closest("a"):null,o=e.ctrlKey||e.metaKey||t?.target||t?.hasAttribute("download");!history.state||t?.origin!==location.origin||o||(e.preventDefault(),Fe(t.href))});var Do=document.documentElement,Sa=new URLSearchParams(location.search).get("lang"),I=(Sa??z("language",Do.lang))==="fa"?"fa":"en";Do.lang=I;Do.dir=I==="fa"?"rtl":"ltr";var Bn;async function Fn(){Bn=I==="en"?{}:await fetch(M(ue.catalogues[I])).then(e=>e.json()).catch(()=>({}))}var xa=new Intl.NumberFormat(I,{useGrouping:!1,maximumFractionDigits:1}),$t=e=>I==="fa"?`⁦${e}⁩`:e,N=e=>e<0?$t(`−${N(-e)}`):xa.format(Math.abs(e)),qn=e=>e>0?$t(`+${N(e)}`):N(e),Ge=(e,t)=>$t(`${N(e)} / ${N(t)}`),Nt=e=>e.toLocaleString(I,{style:"percent"});function ee(e){if(I==="en"&&/^[ -~]*$/.test(e))return e;let t=I==="fa"?"⁧":"⁦";return`${/[\u2066-\u2068]/.test(e)?t:"⁨"}${e}⁩`}var Ca=new Intl.ListFormat(I,{style:"narrow"}),Ma=new Intl.ListFormat(I);function Ke(e){let t=e.map(ee);return t.length<2?t.join(""):Ma.format([Ca.format(t.slice(0,-1)),...t.slice(-1)])}function Ta(e){return typeof e=="number"?N(e):Array.isArray(e)?Ke(e):ee(e??"")}var c=(e,t={})=>(Bn[e]??e).replace(/\{(\w+)\}/g,(o,n)=>Ta(t[n]));function se(e,t,o,n={}){return c(o===1?e:t,{count:o,...n})}function Hn(){H("language",I==="fa"?"en":"fa");let e=new URL(location.href);e.searchParams.delete("lang"),history.replaceState(history.state,"",e),location.reload()}var Ut,q,zn,La,ke,Dn,Vn,Gn,Wo,Ft,gt,Kn,zo,jo,Uo,Ea,Dt={},Wt=[],Pa=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,zt=Array.isArray;function be(e,t){for(var o in t)e[o]=t[o];return e}function Vo(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Go(e,t,o){var n,s,r,a={};for(r in t)r=="key"?n=t[r]:r=="ref"?s=t[r]:a[r]=t[r];if(arguments.length>2&&(a.children=arguments.length>3?Ut.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(r in e.defaultProps)a[r]===void 0&&(a[r]=e.defaultProps[r]);return qt(e,a,n,s,null)}function qt(e,t,o,n,s){var r={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++zn,__i:-1,__u:0};return s==null&&q.vnode!=null&&q.vnode(r),r}function bt(e){return e.children}function Ht(e,t){this.props=e,this.context=t}function qe(e,t){if(t==null)return e.__?qe(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?qe(e):null}function Ra(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],s=[],r=be({},t);r.__v=t.__v+1,q.vnode&&q.vnode(r),Ko(e.__P,r,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??qe(t),!!(32&t.__u),s),r.__v=t.__v,r.__.__k[r.__i]=r,Zn(n,r,s),t.__e=t.__=null,r.__e!=o&&Yn(r)}}function Yn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Yn(e)}function Wn(e){(!e.__d&&(e.__d=!0)&&ke.push(e)&&!jt.__r++||Dn!=q.debounceRendering)&&((Dn=q.debounceRendering)||Vn)(jt)}function jt(){try{for(var e,t=1;ke.length;)ke.length>t&&ke.sort(Gn),e=ke.shift(),t=ke.length,Ra(e)}finally{ke.length=jt.__r=0}}function Jn(e,t,o,n,s,r,a,l,m,u,p){var d,f,h,g,k,w,v=n&&n.__k||Wt,_=t.length;for(m=Aa(o,t,v,m,_),d=0;d<_;d++)(h=o.__k[d])!=null&&(f=h.__i!=-1&&v[h.__i]||Dt,h.__i=d,w=Ko(e,h,f,s,r,a,l,m,u,p),g=h.__e,h.ref&&f.ref!=h.ref&&(f.ref&&Yo(f.ref,null,h),p.push(h.ref,h.__c||g,h)),k==null&&g!=null&&(k=g),4&h.__u?(m=Qn(h,m,e),f.__e&&(f.__e=null)):typeof h.type=="function"&&w!==void 0?m=w:g&&(m=g.nextSibling),h.__u&=-7);return o.__e=k,m}function Aa(e,t,o,n,s){var r,a,l,m,u,p=o.length,d=p,f=0;for(e.__k=new Array(s),r=0;r<s;r++)(a=t[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[r]=qt(null,a,null,null,null):zt(a)?a=e.__k[r]=qt(bt,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[r]=qt(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[r]=a,m=r+f,a.__=e,a.__b=e.__b+1,l=null,(u=a.__i=Ia(a,o,m,d))!=-1&&(d--,(l=o[u])&&(l.__u|=2)),l==null||l.__v==null?(u==-1&&(s>p?f--:s<p&&f++),typeof a.type!="function"&&(a.__u|=4)):u!=m&&(u==m-1?f--:u==m+1?f++:(u>m?f--:f++,a.__u|=4))):e.__k[r]=null;if(d)for(r=0;r<p;r++)(l=o[r])!=null&&(2&l.__u)==0&&(l.__e==n&&(n=qe(l)),ts(l,l));return n}function Qn(e,t,o){var n,s;if(typeof e.type=="function"){for(n=e.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=e,t=Qn(n[s],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=qe(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Ia(e,t,o,n){var s,r,a,l=e.key,m=e.type,u=t[o],p=u!=null&&(2&u.__u)==0;if(u===null&&l==null||p&&l==u.key&&m==u.type)return o;if(n>(p?1:0)){for(s=o-1,r=o+1;s>=0||r<t.length;)if((u=t[a=s>=0?s--:r++])!=null&&(2&u.__u)==0&&l==u.key&&m==u.type)return a}return-1}function jn(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Pa.test(t)?o:o+"px"}function Bt(e,t,o,n,s){var r,a;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||jn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||jn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")r=t!=(t=t.replace(Kn,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+r]=o,o?n?o[gt]=n[gt]:(o[gt]=zo,e.addEventListener(t,r?Uo:jo,r)):e.removeEventListener(t,r?Uo:jo,r);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function Un(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Ft]==null)t[Ft]=zo++;else if(t[Ft]<o[gt])return;return o(q.event?q.event(t):t)}}}function Ko(e,t,o,n,s,r,a,l,m,u){var p,d,f,h,g,k,w,v,_,y,x,R,P,j,O,oe,C=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(m=!!(32&o.__u),r=[l=t.__e=o.__e]),(p=q.__b)&&p(t);e:if(typeof C=="function"){d=a.length;try{if(_=t.props,y=C.prototype&&C.prototype.render,x=(p=C.contextType)&&n[p.__c],R=p?x?x.props.value:p.__:n,o.__c?v=(f=t.__c=o.__c).__=f.__E:(y?t.__c=f=new C(_,R):(t.__c=f=new Ht(_,R),f.constructor=C,f.render=Na),x&&x.sub(f),f.state||(f.state={}),f.__n=n,h=f.__d=!0,f.__h=[],f._sb=[]),y&&f.__s==null&&(f.__s=f.state),y&&C.getDerivedStateFromProps!=null&&(f.__s==f.state&&(f.__s=be({},f.__s)),be(f.__s,C.getDerivedStateFromProps(_,f.__s))),g=f.props,k=f.state,f.__v=t,h)y&&C.getDerivedStateFromProps==null&&f.componentWillMount!=null&&f.componentWillMount(),y&&f.componentDidMount!=null&&f.__h.push(f.componentDidMount);else{if(y&&C.getDerivedStateFromProps==null&&_!==g&&f.componentWillReceiveProps!=null&&f.componentWillReceiveProps(_,R),t.__v==o.__v||!f.__e&&f.shouldComponentUpdate!=null&&f.shouldComponentUpdate(_,f.__s,R)===!1){t.__v!=o.__v&&(f.props=_,f.state=f.__s,f.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(L){L&&(L.__=t)}),Wt.push.apply(f.__h,f._sb),f._sb=[],f.__h.length&&a.push(f),l=qe(o);break e}f.componentWillUpdate!=null&&f.componentWillUpdate(_,f.__s,R),y&&f.componentDidUpdate!=null&&f.__h.push(function(){f.componentDidUpdate(g,k,w)})}if(f.context=R,f.props=_,f.__P=e,f.__e=!1,P=q.__r,j=0,y)f.state=f.__s,f.__d=!1,P&&P(t),p=f.render(f.props,f.state,f.context),Wt.push.apply(f.__h,f._sb),f._sb=[];else do f.__d=!1,P&&P(t),p=f.render(f.props,f.state,f.context),f.state=f.__s;while(f.__d&&++j<25);f.state=f.__s,f.getChildContext!=null&&(n=be(be({},n),f.getChildContext())),y&&!h&&f.getSnapshotBeforeUpdate!=null&&(w=f.getSnapshotBeforeUpdate(g,k)),O=p!=null&&p.type===bt&&p.key==null?es(p.props.children):p,l=Jn(e,zt(O)?O:[O],t,o,n,s,r,a,l,m,u),f.base=t.__e,t.__u&=-161,f.__h.length&&a.push(f),v&&(f.__E=f.__=null)}catch(L){if(a.length=d,t.__v=null,m||r!=null){if(L.then){for(t.__u|=m?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),t.__e=l}else if(r!=null)for(oe=r.length;oe--;)Vo(r[oe])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),L.then||Xn(t),q.__e(L,t,o)}}else r==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):l=t.__e=Oa(o.__e,t,o,n,s,r,a,m,u);return(p=q.diffed)&&p(t),128&t.__u?void 0:l}function Xn(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Xn))}function Zn(e,t,o){for(var n=0;n<o.length;n++)Yo(o[n],o[++n],o[++n]);q.__c&&q.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){q.__e(r,s.__v)}})}function es(e){return typeof e!="object"||e==null||e.__b>0?e:zt(e)?e.map(es):e.constructor!==void 0?null:be({},e)}function Oa(e,t,o,n,s,r,a,l,m){var u,p,d,f,h,g,k,w=o.props||Dt,v=t.props,_=t.type;if(_=="svg"?s="http://www.w3.org/2000/svg":_=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(u=0;u<r.length;u++)if((h=r[u])&&"setAttribute"in h==!!_&&(_?h.localName==_:h.nodeType==3)){e=h,r[u]=null;break}}if(e==null){if(_==null)return document.createTextNode(v);e=document.createElementNS(s,_,v.is&&v),l&&(q.__m&&q.__m(t,r),l=!1),r=null}if(_==null)w===v||l&&e.data==v||(e.data=v);else{if(r=_=="textarea"&&v.defaultValue!=null?null:r&&Ut.call(e.childNodes),!l&&r!=null)for(w={},u=0;u<e.attributes.length;u++)w[(h=e.attributes[u]).name]=h.value;for(u in w)h=w[u],u=="dangerouslySetInnerHTML"?d=h:u=="children"||u in v||u=="value"&&"defaultValue"in v||u=="checked"&&"defaultChecked"in v||Bt(e,u,null,h,s);for(u in v)h=v[u],u=="children"?f=h:u=="dangerouslySetInnerHTML"?p=h:u=="value"?g=h:u=="checked"?k=h:l&&typeof h!="function"||w[u]===h||Bt(e,u,h,w[u],s);if(p)l||d&&(p.__html==d.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(d&&(e.innerHTML=""),Jn(t.type=="template"?e.content:e,zt(f)?f:[f],t,o,n,_=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,a,r?r[0]:o.__k&&qe(o,0),l,m),r!=null)for(u=r.length;u--;)Vo(r[u]);l&&_!="textarea"||(u="value",_=="progress"&&g==null?e.removeAttribute("value"):g!=null&&(g!==e[u]||_=="progress"&&!g||_=="option"&&g!=w[u])&&Bt(e,u,g,w[u],s),u="checked",k!=null&&k!=e[u]&&Bt(e,u,k,w[u],s))}return e}function Yo(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(s){q.__e(s,o)}}function ts(e,t,o){var n,s;if(q.unmount&&q.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||Yo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(r){q.__e(r,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(s=0;s<n.length;s++)n[s]&&ts(n[s],t,o||typeof e.type!="function");o||Vo(e.__e),e.__c=e.__=e.__e=void 0}function Na(e,t,o){return this.constructor(e,o)}function yt(e,t,o){var n,s,r,a;t==document&&(t=document.documentElement),q.__&&q.__(e,t),s=(n=typeof o=="function")?null:o&&o.__k||t.__k,r=[],a=[],Ko(t,e=(!n&&o||t).__k=Go(bt,null,[e]),s||Dt,Dt,t.namespaceURI,!n&&o?[o]:s?null:t.firstChild?Ut.call(t.childNodes):null,r,!n&&o?o:s?s.__e:t.firstChild,n,a),Zn(r,e,a),e.props.children=null}Ut=Wt.slice,q={__e:function(e,t,o,n){for(var s,r,a;t=t.__;)if((s=t.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(e)),a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,n||{}),a=s.__d),a)return s.__E=s}catch(l){e=l}throw e}},zn=0,La=function(e){return e!=null&&e.constructor===void 0},Ht.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=be({},this.state),typeof e=="function"&&(e=e(be({},o),this.props)),e&&be(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Wn(this))},Ht.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Wn(this))},Ht.prototype.render=bt,ke=[],Vn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Gn=function(e,t){return e.__v.__b-t.__v.__b},jt.__r=0,Wo=Math.random().toString(8),Ft="__d"+Wo,gt="__a"+Wo,Kn=/(PointerCapture)$|Capture$/i,zo=0,jo=Un(!1),Uo=Un(!0),Ea=0;var Se,D,Jo,os,Gt=0,us=[],K=q,ns=K.__b,ss=K.__r,rs=K.diffed,as=K.__c,is=K.unmount,cs=K.__;function Ye(e,t){K.__h&&K.__h(D,e,Gt||t),Gt=0;var o=D.__H||(D.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function $(e){return Gt=1,ms(ps,e)}function ms(e,t,o){var n=Ye(Se++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):ps(void 0,t),function(l){var m=n.__N?n.__N[0]:n.__[0],u=n.t(m,l);m!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=D,!D.__f)){var s=function(l,m,u){if(!n.__c.__H)return!0;var p=!1,d=n.__c.props!==l;if(n.__c.__H.__.some(function(h){if(h.__N){p=!0;var g=h.__[0];h.__=h.__N,h.__N=void 0,g!==h.__[0]&&(d=!0)}}),r){var f=r.call(this,l,m,u);return p?f||d:f}return!p||d};D.__f=!0;var r=D.shouldComponentUpdate,a=D.componentWillUpdate;D.componentWillUpdate=function(l,m,u){if(this.__e){var p=r;r=void 0,s(l,m,u),r=p}a&&a.call(this,l,m,u)},D.shouldComponentUpdate=s}return n.__N||n.__}function S(e,t){var o=Ye(Se++,3);!K.__s&&Xo(o.__H,t)&&(o.__=e,o.u=t,D.__H.__h.push(o))}function W(e,t){var o=Ye(Se++,4);!K.__s&&Xo(o.__H,t)&&(o.__=e,o.u=t,D.__h.push(o))}function T(e){return Gt=5,A(function(){return{current:e}},[])}function A(e,t){var o=Ye(Se++,7);return Xo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function vt(e){var t=Ye(Se++,10),o=$();return t.__=e,D.componentDidCatch||(D.componentDidCatch=function(n,s){t.__&&t.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function me(){var e=Ye(Se++,11);if(!e.__){for(var t=D.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Ba(){for(var e;e=us.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Vt),t.__h.some(Qo),t.__h=[]}catch(o){t.__h=[],K.__e(o,e.__v)}}}K.__b=function(e){D=null,ns&&ns(e)},K.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),cs&&cs(e,t)},K.__r=function(e){ss&&ss(e),Se=0;var t=(D=e.__c).__H;t&&(Jo===D?(t.__h=[],D.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(Vt),t.__h.some(Qo),t.__h=[],Se=0)),Jo=D},K.diffed=function(e){rs&&rs(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(us.push(t)!==1&&os===K.requestAnimationFrame||((os=K.requestAnimationFrame)||Fa)(Ba)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Jo=D=null},K.__c=function(e,t){t.some(function(o){try{o.__h.some(Vt),o.__h=o.__h.filter(function(n){return!n.__||Qo(n)})}catch(n){t.some(function(s){s.__h&&(s.__h=[])}),t=[],K.__e(n,o.__v)}}),as&&as(e,t)},K.unmount=function(e){is&&is(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{Vt(n)}catch(s){t=s}}),o.__H=void 0,t&&K.__e(t,o.__v))};var ls=typeof requestAnimationFrame=="function";function Fa(e){var t,o=function(){clearTimeout(n),ls&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);ls&&(t=requestAnimationFrame(o))}function Vt(e){var t=D,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),D=t}function Qo(e){var t=D;e.__c=e.__(),D=t}function Xo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function ps(e,t){return typeof t=="function"?t(e):t}var ds=function(e,t,o,n){var s;t[0]=0;for(var r=1;r<t.length;r++){var a=t[r++],l=t[r]?(t[0]|=a?1:2,o[t[r++]]):t[++r];a===3?n[0]=l:a===4?n[1]=Object.assign(n[1]||{},l):a===5?(n[1]=n[1]||{})[t[++r]]=l:a===6?n[1][t[++r]]+=l+"":a?(s=e.apply(l,ds(e,l,o,["",null])),n.push(s),l[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):n.push(l)}return n},fs=new Map;function hs(e){var t=fs.get(this);return t||(t=new Map,fs.set(this,t)),(t=ds(this,t.get(e)||(t.set(e,t=(function(o){for(var n,s,r=1,a="",l="",m=[0],u=function(f){r===1&&(f||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?m.push(0,f,a):r===3&&(f||a)?(m.push(3,f,a),r=2):r===2&&a==="..."&&f?m.push(4,f,0):r===2&&a&&!f?m.push(5,0,!0,a):r>=5&&((a||!f&&r===5)&&(m.push(r,0,a,s),r=6),f&&(m.push(r,f,0,s),r=6)),a=""},p=0;p<o.length;p++){p&&(r===1&&u(),u(p));for(var d=0;d<o[p].length;d++)n=o[p][d],r===1?n==="<"?(u(),m=[m],r=3):a+=n:r===4?a==="--"&&n===">"?(r=1,a=""):a=n+a[0]:l?n===l?l="":a+=n:n==='"'||n==="'"?l=n:n===">"?(u(),r=1):r&&(n==="="?(r=5,s=a,a=""):n==="/"&&(r<5||o[p][d+1]===">")?(u(),r===3&&(m=m[0]),r=m,(m=m[0]).push(2,0,r),r=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),r=2):a+=n),r===3&&a==="!--"&&(r=4,m=m[0])}return u(),m})(e)),t),arguments,[])).length>1?t:t[0]}var i=hs.bind(Go);function ne(e,t,o){W(()=>{let n=o;return e.addEventListener(t,n),()=>e.removeEventListener(t,n)},[])}var Q=(...e)=>e.filter(Boolean).join(" "),Zo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Je=new Map(history.state?.drafts);Je.size&&history.replaceState({...history.state,drafts:void 0},"");var $s=()=>history.replaceState({...history.state,drafts:[...Je]},"");function qa(e){try{return JSON.parse(sessionStorage.getItem(`meez:draft:${e}`)??"null")}catch{return null}}function _t(e,t){let[,o]=$({});Je.has(e)||Je.set(e,qa(e));function n(s){Je.set(e,s),o({});try{sessionStorage.setItem(`meez:draft:${e}`,JSON.stringify(s))}catch{}}return[Je.get(e)??t,n]}var Ha=6,Qe=e=>`var(--seat-${e%Ha})`,re=({seat:e,name:t})=>i`
  <span class="avatar" aria-hidden="true" style=${{background:Qe(e)}}>
    ${(t.match(/[\p{L}\p{N}]/u)?.[0]??[...t][0]??"").toUpperCase()}
  </span>`;var gs=e=>1e3*(e.pause_after??0),xe=e=>Math.max(0,...e.map(gs));var Da=90,Wa=(e,t)=>[{translate:e,scale:.7,opacity:1},{scale:1.3,offset:1/2},{opacity:1,offset:2/3},{translate:t,scale:.6,opacity:.4}],bs=e=>`${e.x+e.width/2}px ${e.y+e.height/2}px`;function ja(e,t,o,n){if(!t||!o||document.hidden||Zo())return;let{size:s,duration:r,delay:a=0,easing:l="ease",path:m=Wa}=n,u=m(bs(t),bs(o));for(let[p,d]of e.entries()){let f=document.createElement("div");f.className=`flying ${n.class??""}`,f.setAttribute("aria-hidden","true"),f.style.setProperty("--size",`${s}px`),yt(d,f),document.body.append(f);let h=f.animate(u,{duration:r,delay:a+p*Da,easing:l});h.onfinish=()=>f.remove()}}function ys(){for(let e of document.querySelectorAll(".flying"))e.remove()}var en,Kt=null,Ua=()=>[...document.querySelectorAll("dialog[open] > .sheet-head")].at(-1)??document.querySelector(".frame")??document.body;function V(e){if(en?.remove(),Kt&&!document.querySelector("dialog[open]"))return Kt(e);let t=document.createElement("p");t.className="toast",t.setAttribute("role","alert"),t.textContent=e,Ua().prepend(t),setTimeout(()=>t.remove(),4500+e.length*30),en=t}var vs=()=>en?.remove();function _s(e){return Kt=e,()=>{Kt=null}}var za=250,Va=1e3,wt=ue.build,ws=!1,ks=-1/0,tn=0,kt=null;for(let e of["pointerdown","pointerup","keydown"])addEventListener(e,({timeStamp:t})=>ks=t,{capture:!0});addEventListener("input",({target:e})=>{e instanceof HTMLInputElement&&e.type==="text"&&(kt=e)});addEventListener("change",()=>{kt?.inputMode==="numeric"&&(kt=null)});function on(e){wt=e.headers.get("meez-build")??wt,ws||Yt(),ws=!0}var Ss=()=>fetch(M("healthz"),{method:"HEAD"}).then(on,()=>{});function Yt(){return[ue.build,history.state?.renewedFor].includes(wt)?!1:(history.replaceState({...history.state,renewedFor:wt},""),$s(),location.reload(),!0)}function xs(e){return tn++,e.finally(()=>tn--)}var Ga=()=>tn>0||performance.now()-ks<Va||!!(kt?.isConnected&&kt.value)||!!document.querySelector("dialog[open], [aria-busy=true]");function Cs(e){S(()=>{if(!e)return;let t=setInterval(()=>{wt!==ue.build&&!Ga()&&Yt()},za);return()=>clearInterval(t)},[e])}var Ka=15e3,Y=class extends Error{constructor(t,o){super(t),this.status=o}get passing(){return this.status===0||this.status>=500}},Xe=()=>c("The server did not answer. Check your connection and try again.");function Ya({body:e,token:t,others:o}){let n=new Headers({"Accept-Language":I});if(t&&n.set("Authorization",`Bearer ${t}`),o?.length&&n.set("Meez-Tokens",o.join(",")),e){let s=e instanceof Blob?"application/octet-stream":"application/json";n.set("Content-Type",s)}return n}async function Ja(e,t){let o=e.body.getReader(),n=new TextDecoder,[s,r]=["",void 0];for(let a=!1;!a;){let l=await o.read();a=l.done;let m=(s+(a?`
`:n.decode(l.value,{stream:!0}))).split(`
`);s=m.pop()??"";for(let u of m.filter(Boolean)){let p=JSON.parse(u);if(p.error)throw new Y(p.message,503);r=p,t(p)}}return r}async function B(e,t={}){let{body:o,onLine:n,patience:s=Ka,stopper:r=new AbortController}=t,a=()=>setTimeout(()=>r.abort(),s),l=a();function m(u){clearTimeout(l),l=a(),n?.(u)}try{let u=await fetch(M(`api/${e}`),{method:o?"POST":"GET",headers:Ya(t),body:o instanceof Blob?o:JSON.stringify(o),signal:r.signal});if(on(u),u.ok)return await(n?Ja(u,m):u.json());let p=await u.json().catch(()=>({}));throw new Y(p.message??Xe(),u.status)}catch(u){throw u instanceof Y?u:new Y(Xe(),0)}finally{clearTimeout(l)}}function nn(e){return e instanceof Y?e.message:(console.error(e),c("Something did not load. Check your connection and try again."))}var X=e=>e.then(()=>!0,t=>(V(nn(t)),!1));function F(e,t){let[o,n]=$(0),s=[...t,o],[r,a]=$({asked:[],outcome:{}});return S(()=>{let m=!0;return e()?.then(u=>m&&a({asked:s,outcome:{value:u}}),u=>m&&a({asked:s,outcome:{error:nn(u)}})),()=>{m=!1}},s),{...s.every((m,u)=>m===r.asked[u])&&r.outcome,retry:()=>n(o+1)}}function de(e){let[t,o]=$(!1),[n,s]=$("");async function r(a){a instanceof Event&&a.preventDefault(),!t&&(o(!0),s(""),await e(a).catch(l=>s(nn(l))),o(!1))}return{submit:r,busy:t,error:n}}var ye=()=>Array.from(crypto.getRandomValues(new Uint32Array(5)),e=>e.toString(16).padStart(8,"0")).join("");var Qa=/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,sn=e=>e.normalize("NFKC").replace(Qa,"").replace(/[۰-۹٠-٩]/g,t=>String(t.charCodeAt(0)%16));function St(e){let t=sn(e).replace("−","-").trim();return/^[+-]?\d+(\.0*)?$/.test(t)?Number(t):Number.NaN}var Xa=4,Za={sectionPicture:()=>null,cardPicture:()=>null,phrases:()=>({})},xt=ue.games[I].filter(({parts:e})=>e.includes("board")),G=e=>xt.find(({name:t})=>t===e),pe=e=>G(e.way_of??void 0)??e,He=xt.filter(e=>pe(e)===e);function Ze(e){let t=pe(e);return[t,...xt.filter(({way_of:o})=>o===t.name)]}function Ce(e){let t=G(e)?.cover;return le(t?`boards/${t}/cover.svg`:"img/preview.png")}var et=({players:e},t)=>Math.max(e[0],Math.min(t,Math.max(...e))),rn=e=>et(e,Xa);function tt({players:e}){let[t,o]=[e[0],Math.max(...e)];return t===o?se("{count} player","{count} players",o):c("{least} to {most} players",{least:t,most:o})}var ei=({presets:e},t)=>e.find(({name:o})=>o===t?.trim().toLowerCase());function Ms(e){let t=new URLSearchParams(location.search),o=ei(e,t.get("rules")),n=e.players.find(s=>s===St(t.get("players")??""));return{rules:o?.name??e.suggested_preset,players:n??rn(e)}}var Ts=(e,t,o,n)=>Fe(M(`${e}/${t.name}?rules=${o}&players=${et(t,n)}`)),Ct=()=>c("This game has no board, so only programs can play it.");function Ls(e){return console.error(e),new Y(c("The board could not be drawn. The game is safe."),500)}function ti(e){if(!e.Board||!e.status)throw Ls("A board must export Board and status.");return{...Za,...e}}var an=e=>import(le(`boards/${e}/index.js`)).then(ti,t=>{throw t instanceof SyntaxError?Ls(t):t});function cn(e){let t=le(e);return[...document.styleSheets].some(o=>o.href===t)?null:new Promise((o,n)=>{let s=document.createElement("link");document.head.append(Object.assign(s,{rel:"stylesheet",href:t,onload:o,onerror:n}))})}async function oi(e){if(Yt()&&await new Promise(()=>{}),!G(e))throw new Y(Ct(),404);let[t]=await Promise.all([an(e),cn(`boards/${e}/board.css`)]);return t}var Me=e=>F(()=>e?oi(e):null,[e]);function Mt({bots:e,stand_in:t}){let o={easy:c("Easy"),normal:c("Normal"),hard:c("Hard")},n=new Map(Object.entries({...o,random:c("Random")})),s=c;return e.filter(a=>Object.hasOwn(o,t)?Object.hasOwn(o,a):a===t||a!=="random").map(a=>({value:a,label:n.get(a)??s(a)}))}function Jt(e){let t=z("level","");return Mt(e).some(({value:o})=>o===t)?t:e.stand_in}var ni={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",close:"M6 6l12 12M18 6L6 18",check:"M5 12.5l4.5 4.5L19 7.5",plus:"M12 5v14M5 12h14",minus:"M5 12h14",menu:"M4 7h16M4 12h16M4 17h16",play:"M8 5l11 7-11 7z",pause:"M8.5 5v14M15.5 5v14",undo:"M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",again:"M19.5 12a7.5 7.5 0 11-2.4-5.5M18 3v4.5h-4.5",chat:"M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z",send:"M4 5l17 7-17 7 3-7zM7 12h6",log:"M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",book:"M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",hint:"M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",info:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7h.01",warning:"M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",clock:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",person:"M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0",people:"M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19.5c1-6 12-6 13 0M16 5.3a3.5 3.5 0 010 6.4M18 15c2 .7 3.2 2.2 3.5 4.5",bot:"M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4h2M9 13v1.5M15 13v1.5",crown:"M5 18.5L3.5 7.5l5 4L12 5l3.5 6.5 5-4-1.5 11z",eye:"M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",lock:"M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",link:"M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",share:"M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",copy:"M9 9h11v11H9zM5.5 15H4V4h11v1.5",download:"M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",upload:"M12 16V4.5M7.5 8.5L12 4l4.5 4.5M5 20h14",phone:"M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2",tv:"M3 5h18v12H3zM8 20.5h8",sound:"M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.2 6.3a8 8 0 010 11.4",sliders:"M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",chart:"M4 4v16h16M8 15l4-5 3 3 5-7",home:"M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",learn:"M2.5 9L12 4.5 21.5 9 12 13.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5",leave:"M10 4H5v16h5M10 12h10M16 8l4 4-4 4",pencil:"M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",print:"M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7z",pad:"M5.5 4.5h13v16h-13zM9 3v3M15 3v3M9 11h6M9 15.5h4",moon:"M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",sun:"M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",globe:"M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"},si=new Set(["back","next","undo","send","leave","log"]),b=({name:e})=>i`
  <svg class=${si.has(e)?"icon pointing":"icon"} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ni[e]} />
  </svg>`,E=({icon:e,label:t,...o})=>i`
  <button type="button" class="icon-button" aria-label=${t} title=${t} ...${o}>
    <${b} name=${e} />
  </button>`;var Es=e=>e.currentTarget.select(),ri={onFocus:Es,onClick:Es},Te=({label:e,value:t,onInput:o,...n})=>i`
  <label class="field">
    <span>${e}</span>
    <input type="text" dir=${t?"auto":void 0} value=${t} ...${n}
      onInput=${s=>o(s.currentTarget.value)} />
  </label>`;function Ps(e){let[,t]=$({});return async o=>{await e(o),t({})}}function ve({label:e,value:t,choices:o,bare:n,onChange:s}){let r=Ps(s),a=me();return i`
    <fieldset class="field">
      <legend class=${n?"sr-only":void 0}>${e}</legend>
      <div class=${o.some(l=>l.note)?"radio-list":"segments"}>
        ${o.map(l=>i`
            <label>
              <input type="radio" name=${a} checked=${l.value===t}
                onChange=${()=>r(l.value)} />
              <b>${l.label}</b>
              ${l.note&&i`<small>${l.note}</small>`}
            </label>`)}
      </div>
    </fieldset>`}function he({label:e,value:t,choices:o,bare:n,onChange:s}){let r=Ps(s),a=me();return i`
    <div class=${n?"bare-setting":"setting"}>
      <label for=${a} class=${n?"sr-only":"grow"}>${e}</label>
      <select id=${a} value=${String(t)}
        onChange=${l=>r(o[l.currentTarget.selectedIndex].value)}>
        ${o.map(l=>i`<option value=${String(l.value)}>${l.label}</option>`)}
      </select>
    </div>`}var $e=({label:e,value:t,onChange:o})=>i`
  <button type="button" role="switch" class="setting switch" aria-checked=${t}
    onClick=${()=>o(!t)}>
    <span class="grow">${e}</span><i />
  </button>`;function Qt({label:e,value:t,least:o,most:n,bare:s,onChange:r}){let a=me(),[l,m]=$(null),u=l===null?t:St(l);async function p(d){Number.isInteger(d)&&d>=o&&d<=n?(m(N(d)),await r(d),m(f=>f===N(d)?null:f)):(V(c("Choose a whole number from {least} to {most}.",{least:o,most:n})),m(null))}return i`
    <div class="setting">
      <label class=${s?"sr-only":"grow"} for=${a}>${e}</label>
      <div class="stepper">
        <${E} icon="minus" label=${c("Less: {setting}",{setting:e})}
          aria-disabled=${u<=o} onClick=${()=>p(u-1)} />
        <input id=${a} type="text" inputmode="numeric" autocomplete="off" ...${ri}
          value=${l??N(t)}
          onInput=${d=>m(d.currentTarget.value)}
          onChange=${d=>p(St(d.currentTarget.value))} />
        <${E} icon="plus" label=${c("More: {setting}",{setting:e})}
          aria-disabled=${u>=n} onClick=${()=>p(u+1)} />
      </div>
    </div>`}function Xt({label:e,accept:t,kind:o="",onFile:n}){function s({currentTarget:r}){r.files?.[0]&&n(r.files[0]),r.value=""}return i`
    <label class="button file-button ${o}">
      <${b} name="upload" />${e}
      <input type="file" accept=${t} onChange=${s} />
    </label>`}var Z=({text:e})=>e?i`<p class="notice bad" role="alert"><${b} name="warning" />${e}</p>`:null;var ot=(e,t)=>e.presets.find(({name:o})=>o===t),ln=(e,t)=>e.ways.find(({full:o,quick:n})=>t&&[o,n].includes(t));function De(e,t){let o=ln(e,t);if(!o||!t)return null;let{title:n}=ot(e,o.full);return{title:n,quick:t===o.quick,blurb:ot(e,t).blurb}}var Zt=(e,t)=>c("This way is for {players}, so the table has {seats} seats.",{players:tt(e),seats:t});function ai(e){let[[t,...o],...n]=e.map(s=>s.ways.map(r=>({game:s,way:r})));return[t,...n.flat(),...o]}function ii(e,{game:t,preset:o},n){let{full:s,quick:r}=ln(t,o)??t.ways[0],a=ai(e).map(({game:u,way:p})=>{let d=o===r&&p.quick||p.full,{blurb:f}=ot(u,d),g=`${u.players}`!=`${e[0].players}`?c("{blurb} For {players}.",{blurb:f,players:tt(u)}):f;return{game:u,preset:d,label:ot(u,p.full).title,note:g}});function l(u,p){let d=ot(t,u).lengths[n];return{game:t,preset:u,length:d,label:d?c("{title}: {length}",{title:p,length:d}):p}}let m=r?[l(s,c("Full")),l(r,c("Quick"))]:[];return{ways:a.length>1||!r?a:[],lengths:m}}function nt({game:e,value:t,players:o,changed:n,compact:s,family:r,onChange:a}){let[l,m]=$(null);async function u(P){m(P),await a(P.preset,P.game),m(j=>j===P?null:j)}let{game:p,preset:d}=l??{game:e,preset:t},f=d&&ln(p,d)?d:p.suggested_preset,h=Ze(e).filter(P=>P===e||r&&P.parts.includes(r)),{ways:g,lengths:k}=ii(h,{game:p,preset:f},o),w=P=>P.game===p?P.preset:`${P.game.name}/${P.preset}`;function v(P,j){let O=j.map(C=>({...C,value:w(C)}));return i`<${s?he:ve} label=${P} choices=${O} value=${n?null:d} onChange=${C=>u(O[O.findIndex(({value:L})=>L===C)])} />`}let _=g.length>0&&!s,[y,x]=k,R=y?.length&&y.length===x.length;return i`
    ${g.length>0&&v(c("Way to play"),g)}
    ${k.length>0&&v(c("Length"),k)}
    ${R&&i`<p class="muted preset-line">${c("With {players} players, this way to play cannot be any shorter.",{players:o})}</p>`}
    ${!_&&!n&&i`<p class="muted preset-line">${ot(p,f).blurb}</p>`}`}var st=({game:e,table:t})=>e.parts.includes("lesson")&&i`<a class="button quiet" href=${M(`learn/${e.name}${t?`?table=${t}`:""}`)}>
    <${b} name="learn" />${c("Learn to play")}
  </a>`,Rs=({game:e,place:t})=>t&&i`<a class="button quiet section-lesson"
    href=${M(`learn/${e}?chapter=${encodeURIComponent(t.chapter)}&step=${t.step}`)}>
    <${b} name="learn" />${c("Learn this step by step")}
  </a>`;function J({title:e,onClose:t,wide:o,tall:n,children:s}){let r=T(null),a=me();W(()=>{let u=r.current;return u?.showModal(),()=>u?.close()},[]);let l=u=>u.target===r.current&&t(),m=u=>{u.target===r.current&&(u.preventDefault(),t())};return i`
    <dialog ref=${r} class=${Q("sheet",o&&"wide",n&&"tall")} aria-labelledby=${a}
      onCancel=${m} onClick=${l}>
      <div class="sheet-head">
        <h2 id=${a}>${e}</h2>
        <${E} icon="close" label=${c("Close")} onClick=${t} />
      </div>
      <div class="sheet-body" tabindex="0">${s}</div>
    </dialog>`}var ci=30,te=e=>z(`keys:${e}`,{host:null,seats:[]});function U(e,t){H(`keys:${e}`,{...te(e),...t}),dispatchEvent(new Event("storage"))}function _e(e){let[,t]=$({});return ne(window,"storage",()=>t({})),te(e)}var As=(e,t)=>[...new Set([...te(e).seats,t])];async function un(e,{route:t,body:o,token:n}){let s=te(e).claim?.body.key??ye(),r={route:t,body:{...o,key:s},token:n};U(e,{claim:r});try{let a=await B(`tables/${e}/${t}`,r);U(e,{seats:As(e,a.token),claim:null}),te(e).request?.outcome&&U(e,{request:null})}catch(a){throw a instanceof Y&&!a.passing&&U(e,{claim:null}),a}}function eo(e,t,o=null){let{host:n,seats:s}=te(e);return un(e,{route:"seats",body:{name:t,seat:o,choose:!0},token:n??s[0]})}async function mn(e,t){let{host:o,seats:n,request:s}=te(e),r={name:t,key:s?.name===t&&!s.outcome?s.key:ye()};U(e,{request:r});try{let a=await B(`tables/${e}/seats/requests`,{body:r,token:n[0]??o});U(e,{request:{...r,number:a.request,token:a.token}})}catch(a){throw a instanceof Y&&!a.passing&&U(e,{request:null}),a}}var pn=(e,t)=>B(`tables/${e}/token`,{token:t});async function Is(e){let t=te(e).request;if(!t?.token)return;let{seat:o,request:n}=await pn(e,t.token);n==="open"||te(e).request?.key!==t.key||(o!==null?U(e,{seats:As(e,t.token),request:null}):n==="withdrawn"?U(e,{request:null}):U(e,{request:{...t,outcome:n??"ended"}}))}var Os=(e,t)=>un(e,{route:"seats/transfer",body:{},token:t});function Ns(e){let{claim:t}=te(e);return t?un(e,t):null}var to=()=>z("tables",[]),Bs=e=>to().filter(t=>t.id!==e),Fs=e=>H("tables",Bs(e));function qs({id:e,game:t,names:o,status:n}){let s={id:e,game:t,names:o.filter(Boolean),status:n,at:Date.now()};H("tables",[s,...Bs(e)].slice(0,ci))}async function li({game:e,rules:t,variant:o,name:n,level:s,isBot:r}){let a=r.every(Boolean),l=a?r.map(()=>s):[],m={game:e,rules:t,variant:o,players:r.length+1,bots:l,host_starts:!0,rotate_first:!0},{id:u,host_token:p}=await B("tables",{body:m});U(u,{host:p}),await eo(u,n);let d=f=>B(`tables/${u}/actions`,{body:f,token:p});for(let[f,h]of r.entries())h&&!a&&await d({type:"add_bot",bot:s,seat:f+1});return a&&await d({type:"start"}),u}var ui=({isBot:e,onToggle:t})=>i`
  <fieldset class="field">
    <legend>${c("Who sits where (tap to change)")}</legend>
    <div class="seat-plan">
      <span class="own"><${b} name="crown" />${c("You")}</span>
      ${e.map((o,n)=>{let s=o?c("Bot"):c("Friend");return i`
          <button type="button" class=${o?"bot":""} onClick=${()=>t(n)}
            aria-label=${c("Seat {seat}: {sitter}",{seat:n+2,sitter:s})}>
            <${b} name=${o?"bot":"person"} />${s}
          </button>`})}
    </div>
  </fieldset>`;function oo({game:e,alone:t,variant:o,onClose:n}){let[{game:s,rules:r},a]=$({game:e,rules:o?.preset??e.suggested_preset}),[l,m]=$(z("name","")),[u,p]=$(o?.players),[d,f]=$({}),[h,g]=$(""),k=t?rn(s):Math.max(...s.players),w=et(s,u??k),v=Mt(s),_=v.some(({value:C})=>C===h)?h:Jt(s),y=Array.from({length:w-1},(C,L)=>d[L]??t),x=y.every(Boolean),{submit:R,busy:P,error:j}=de(async()=>{let C={game:s.name,rules:r,name:l||c("Traveller"),level:_,isBot:y},L=await li({...C,variant:o?.rules});H("name",l),H("level",_),await Fe(M(`t/${L}`))}),O=C=>f({...d,[C]:!y[C]}),oe=(C,L)=>a({game:L,rules:C});return i`
    <${J} title=${(o?s:pe(s)).title} onClose=${n}>
      <form class="stack" onSubmit=${R}>
        <${Te} label=${c("Your name")} value=${l} onInput=${m}
          placeholder=${c("Traveller")} autocomplete="nickname" />
        <${ve} label=${c("Players")} value=${w} onChange=${p}
          choices=${s.players.map(C=>({value:C,label:N(C)}))} />
        ${!t&&i`<${ui} isBot=${y} onToggle=${O} />`}
        ${y.some(Boolean)&&i`<${ve} label=${c("Bots' level")} value=${_} choices=${v} onChange=${g} />`}
        ${!o&&i`<${nt} game=${s} value=${r} players=${w} family="board" onChange=${oe} />`}
        <div class="sheet-foot stack">
          <${Z} text=${j} />
          ${u&&u!==w&&i`<p class="notice" role="status"><${b} name="info" />${Zt(s,w)}</p>`}
          <button class="button primary large" aria-busy=${P}>
            <${b} name=${x?"play":"link"} />
            ${x?c("Start the game"):c("Get the invite link")}
          </button>
        </div>
      </form>
    <//>`}var Hs=({game:e,onPlay:t})=>i`
  <div class="game-actions">
    <button type="button" class="button primary large" onClick=${()=>t({game:e,alone:!1})}>
      ${c("Play with friends")}
    </button>
    <button type="button" class="button large" onClick=${()=>t({game:e,alone:!0})}>
      ${c("Play with bots")}
    </button>
    <${st} game=${e} />
    ${e.parts.includes("rulebook")&&i`<a class="button quiet" href=${M(`rules/${e.name}`)}>
        <${b} name="book" />${c("Rules")}
      </a>`}
  </div>`;function mi({game:e,onPlay:t}){let o=`unfolded:${e.name}`,[n,s]=$(z(o,!1));function r({currentTarget:l}){s(l.open),H(o,l.open)}let a=De(e,e.suggested_preset);return i`
    <details class="more other-way" data-way=${e.name} open=${n} onToggle=${r}>
      <summary>
        <span>
          ${a?.title} <small class="chip">${tt(e)}</small>
          <span class="way-blurb">${a?.blurb}</span>
        </span>
      </summary>
      ${n&&i`<${Hs} game=${e} onPlay=${t} />`}
    </details>`}var pi=async e=>e.cover?(await import(le(`boards/${e.cover}/cover.js`))).blurb():De(e,e.suggested_preset)?.blurb;function Ds({game:e}){let[t,o]=$(null),n=F(()=>pi(e),[]).value,s=me(),[,...r]=Ze(e);return i`
    <section class="game-card" aria-labelledby=${s} data-game=${e.name}>
      <div class="game-cover">
        <img src=${Ce(e.name)} alt="" />
        <span class="chip"><${b} name="people" />${tt(e)}</span>
      </div>
      <div class="game-text">
        <h2 id=${s}>${e.title}</h2>
        <p class="game-blurb">${n}</p>
        <${Hs} game=${e} onPlay=${o} />
        ${r.map(a=>i`<${mi} game=${a} onPlay=${o} />`)}
      </div>
    </section>
    ${t&&i`<${oo} ...${t} onClose=${()=>o(null)} />`}`}function Ws(){let[e,t]=$(""),{submit:o,busy:n,error:s}=de(async()=>{let r=sn(e).replace(/[^\p{L}\p{N}]/gu,"");if(!r)throw new Y(c("Type the code that the host reads out."),422);let{id:a}=await B(`codes/${encodeURIComponent(r)}`);await Fe(M(`t/${a}`))});return i`
    <form class="panel stack" onSubmit=${o}>
      <h2>${c("Have a code?")}</h2>
      <div class="row code-entry">
        <${Te} label=${c("Table code")} value=${e} onInput=${t} dir="ltr"
          inputmode="numeric" autocomplete="off" maxlength="20" />
        <button class="button" aria-busy=${n}>${c("Join")}</button>
      </div>
      <${Z} text=${s} />
    </form>`}var js=2;function fi({visit:e,games:t,forget:o}){let n=F(()=>B(`tables/${e.id}`).catch(p=>p.status===404&&o()),[]).value,{game:s,names:r,status:a}=n||e,l=t.find(({name:p})=>p===s)?.title??s,m={waiting:c("In the lobby"),playing:c("In play"),over:c("Finished")}[a],u=new Date(e.at).toLocaleDateString(I,{day:"numeric",month:"long"});return i`
    <li class="visit">
      <a href=${M(`t/${e.id}`)}>
        <img src=${Ce(s)} alt="" />
        <span class="grow">
          <b>${l}</b>
          <small>${Ke(r.filter(Boolean))}</small>
          <small><span class="chip ${a==="over"?"":"good"}">${m}</span> ${u}</small>
        </span>
      </a>
      <${E} icon="close" label=${c("Remove from this list")} onClick=${o} />
    </li>`}function Us({games:e}){let[t,o]=$(to),[n,s]=$(!1);if(!t.length)return null;function r(a){Fs(a),o(to())}return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Your tables")}</h2>
        ${t.length>js&&i`<button type="button" class="button quiet" aria-expanded=${n} onClick=${()=>s(!n)}>
            ${n?c("Show fewer"):c("Show all {count}",{count:t.length})}
          </button>`}
      </div>
      <ul class="pair visits">
        ${(n?t:t.slice(0,js)).map(a=>i`<${fi} key=${a.id} visit=${a} games=${e} forget=${()=>r(a.id)} />`)}
      </ul>
    </section>`}function We(e){S(()=>{document.title=[e,c("Meez")].filter(Boolean).join(" · ")},[e])}function fn(){let[,e]=$({}),t=document.documentElement.dataset;return[t.theme==="dark",o=>{t.theme=o?"dark":"light",H("theme",t.theme),e({})}]}var dn=({kind:e})=>i`
  <button type="button" class=${e} lang=${I==="fa"?"en":"fa"} onClick=${Hn}>
    <${b} name="globe" />${I==="fa"?"English":"فارسی"}
  </button>`;function we({title:e,kind:t="",children:o}){let[n,s]=fn();return We(e),i`
    <header class="site-bar">
      <div class="row">
        <a class="brand" href=${M("")}>
          <img src=${le("img/logo.svg")} width="34" height="34" alt="" />${c("Meez")}
        </a>
        <${dn} kind="button quiet" />
        <${E} icon=${n?"sun":"moon"} label=${c("Dark theme")} aria-pressed=${n}
          onClick=${()=>s(!n)} />
      </div>
    </header>
    <main class="site ${t}">${o}</main>`}var hn=({message:e,retry:t})=>i`
  <${we} kind="narrow">
    <div class="panel stack">
      <h1>${c("This page cannot be shown")}</h1>
      <${Z} text=${e} />
      ${t&&i`<button type="button" class="button" onClick=${()=>location.reload()}>${c("Try again")}</button>`}
      <a class="button primary" href=${M("")}>${c("Go to the home page")}</a>
    </div>
  <//>`,ae=({error:e,text:t=c("Setting the table…")})=>e?i`<${hn} message=${e} retry />`:i`
      <main class="splash">
        <img src=${le("img/logo.svg")} width="72" height="72" alt="" />
        <h1 aria-live="polite">${t}</h1>
      </main>`,ie=({error:e,retry:t,text:o=c("Loading…")})=>e?i`
      <div class="stack">
        <${Z} text=${e} />
        <button type="button" class="button" onClick=${t}>${c("Try again")}</button>
      </div>`:i`<p class="row muted" role="status"><span class="spinner" />${o}</p>`;function Tt({game:e,parts:t,query:o="",kind:n="button quiet",target:s}){let r=(a,l,m)=>i`
    <a class=${n} target=${s} href=${M(`${a}/${e}${o&&`?${o}`}`)}>
      <${b} name=${l} />${m}
    </a>`;return i`
    ${G(e)?.printable&&r("print","print",c("Print and play"))}
    ${t.includes("score_pad")&&r("score","pad",c("Score pad"))}
    ${r("workshop","pencil",c("Workshop"))}`}var no=({table:{id:e,game:t,parts:o,players:n}})=>i`
  <div class="menu">
    <a class="menu-item" download href=${M(`api/tables/${e}/rules-file`)}>
      <${b} name="download" />${c("Download the rules file")}
    </a>
    <${Tt} game=${t} parts=${o} query=${`from=table&table=${e}&players=${n}`} kind="menu-item" target="_blank" />
  </div>`;function zs(){return i`
    <${we} kind="home">
      <div class="hero">
        <h1>${c("Pull up a chair.")}</h1>
        <p>${c("Board games with friends or bots. No account, nothing to install: just send a link.")}</p>
      </div>
      <${Us} games=${xt} />
      <div class="pair">${He.map(e=>i`<${Ds} game=${e} />`)}</div>
      <div class="pair">
        <${Ws} />
        <section class="panel stack">
          <h2>${c("Have a saved game?")}</h2>
          <p class="muted grow">${c("Step through it move by move, with every secret shown.")}</p>
          <a class="button" href=${M("replay")}><${b} name="upload" />${c("Watch a record")}</a>
        </section>
      </div>
      <section class="panel stack">
        <h2>${c("With real cards, or your own rules")}</h2>
        ${He.flatMap(Ze).map(({name:e,title:t,parts:o})=>i`
            <nav class="workshop-links" aria-label=${t}>
              <h3>${t}</h3>
              <div class="row wrap"><${Tt} game=${e} parts=${o} /></div>
            </nav>`)}
      </section>
      <p class="muted colophon">
        ${c("Meez is free software. It is unofficial, and not tied to the games' publishers.")}
      </p>
    <//>`}var di=4;function so({names:e,outcome:{winners:t,ending_text:o,tie:n},seat:s,Face:r=re}){let a=()=>t.length>1?c("{names} share the win!",{names:t.map(l=>e[l])}):t[0]===s?c("You win!"):c("{name} wins!",{name:e[t[0]]});return i`
    <div class="winners">
      <div class="winners-crown"><${b} name="crown" /></div>
      <div class="row">${t.map(l=>i`<${r} seat=${l} name=${e[l]} />`)}</div>
      <h2>${a()}</h2>
      <p>${o} ${n?.broken&&n.label&&c("The tie is broken by {label}.",{label:n.label})}</p>
    </div>`}function hi({broken:e,label:t}){return t===null?c("Won on the game's tie-break"):e?c("Tie broken by {label}",{label:t}):c("Tied on {label} too",{label:t})}function $i({outcome:{tie:e,winners:t},seat:o}){let n=e?.figures.find(s=>s.seat===o);return!e||!(n||t.includes(o))?null:i`<p class="tie-break"><span>${hi(e)}</span> ${n&&i`<b>${N(n.figure)}</b>`}</p>`}function Le({names:e,outcome:t,Face:o=re}){let{scores:n,winners:s,parts:r}=t,a=m=>n[m]+(s.includes(m)?.5:0),l=[...e.keys()].sort((m,u)=>a(u)-a(m));return i`
    <ol class="scores" aria-label=${c("Results")}>
      ${l.map(m=>i`
          <li class=${s.includes(m)?"winner":""}>
            <div class="row">
              <span class="place">${N(1+l.filter(u=>a(u)>a(m)).length)}</span>
              <${o} seat=${m} name=${e[m]} />
              <b class="grow">${ee(e[m])}</b>
              <strong class="score">${N(n[m])}</strong>
            </div>
            <dl class=${r[m].length>di?"many":""}>
              ${r[m].map(({label:u,points:p})=>i`<div class=${p?"":"nil"}><dt>${u}</dt><dd>${qn(p)}</dd></div>`)}
            </dl>
            <${$i} outcome=${t} seat=${m} />
          </li>`)}
    </ol>`}var Vs="end",ro=e=>z(`lesson:${e}`,[]);function gi(e){let t=new URLSearchParams(location.search).get("step")??"";return t===Vs?e:Math.min(Math.max(Number.parseInt(t,10)||1,1),e)-1}function Lt(e){if(!e)return"";if(typeof e!="object")return String(e);let o=(Array.isArray(e)?e.map(Lt):Object.entries(e).map(([n,s])=>Lt(s)&&`${n}:${Lt(s)}`)).filter(Boolean).sort();return o.length?`(${o})`:""}function Gs(e,{chapter:t,steps:o}){let[n,s]=$(()=>({at:gi(o.length),forward:!1,remark:"",draft:ye()}));W(()=>ge({chapter:t,step:n.at<o.length?n.at+1:Vs}),[n.at]);let r=T(n);function a(d){r.current={...r.current,remark:"",...d},s(r.current)}function l(){let d=Math.min(r.current.at+1,o.length);d===o.length&&H(`lesson:${e}`,[...new Set([...ro(e),t])]),a(o[d]?.jump?{at:d,forward:!1,draft:ye()}:{at:d,forward:!0})}let m=d=>a({remark:d});async function u(d,{more:f=[]}={}){let h=o[r.current.at];return h?.move&&Lt(d)===Lt(h.move)?(l(),await new Promise(g=>setTimeout(g)),f.length&&await u(f[0],{more:f.slice(1)}),!0):(m(h?.move_text?c("Not this time. Follow the marks: {move}.",{move:h.move_text}):c("Read this step, then tap Next.")),!1)}return{...n,advance:l,back:()=>a({at:Math.max(0,r.current.at-1),forward:!1,draft:ye()}),play:u,say:m}}function $n({game:e,lesson:t,open:o}){let n=ro(e.name);return i`
    <ol class="chapters" aria-label=${c("Chapters")}>
      ${t.chapters.map(({key:s,title:r,steps:a},l)=>{let m=n.includes(s);return i`
          <li>
            <button type="button" class=${Q("menu-item",m&&"done")} data-chapter=${s}
              aria-current=${s===t.chapter} onClick=${()=>o(s)}>
              <b class="chapter-mark">
                ${m?i`<${b} name="check" /><span class="sr-only">${c("Finished")}</span>`:N(l+1)}
              </b>
              <span class="grow">${r} <small>${se("{count} step","{count} steps",a)}</small></span>
            </button>
          </li>`})}
    </ol>`}function bi({game:e,lesson:{chapter:t,chapters:o}}){let n=ro(e.name),s=o.findIndex(({key:r})=>r===t);return[...o.slice(s+1),...o.slice(0,s)].find(({key:r})=>!n.includes(r))}function Ks({last:e,tableAddress:t,...o}){let{game:n,lesson:s,open:r}=o,[a,l]=$(""),m=bi(o),u=!m||s.chapter===s.chapters[0].key,p=(d,f,h)=>i`<button type="button" class=${Q("button grow",h&&"primary")} onClick=${()=>l(d)}>${f}</button>`;return i`
    <div class="results graduation stack">
      <div class="winners">
        <div class="winners-crown"><${b} name="learn" /></div>
        <h2>${u?c("You are ready to play!"):c("Chapter done!")}</h2>
      </div>
      ${t&&i`<a class="button primary large" href=${t}>${c("Back to your table")}</a>`}
      ${m&&i`<button type="button" class=${Q("button large",!u&&!t&&"primary")}
          data-action="next-chapter" onClick=${()=>r(m.key)}>
          ${c("Next chapter: {title}",{title:m.title})}
        </button>`}
      <div class="row wrap">
        ${p("bots",c("Play with bots"),u&&!t)}
        ${p("friends",c("Play with friends"))}
      </div>
      ${e.outcome&&i`<${Le} names=${e.names} outcome=${e.outcome} />`}
      ${s.chapters.length>1&&i`<h2>${c("Chapters")}</h2><${$n} ...${o} />`}
    </div>
    ${a&&i`<${oo} game=${n} alone=${a==="bots"} onClose=${()=>l("")} />`}`}var ao=450,yi=12,Qs="button, a[href], label",vi="dialog, .chart *",ce,bn=e=>e instanceof Element?e.closest(Qs):null,Ys=new WeakMap;function Xs(e,t){e.setAttribute("data-new",""),clearTimeout(Ys.get(e)),Ys.set(e,setTimeout(()=>e.removeAttribute("data-new"),t))}var gn=e=>e?e.scrollTop+gn(e.parentElement):0;function Zs(e){if(!ce)return!1;let{left:t,right:o,top:n,bottom:s}=e.getBoundingClientRect();return t<=ce.x&&ce.x<=o&&n<=ce.y&&ce.y<=s&&(e!==ce.control||e.getAttribute("data-action")!==ce.action)}function _i(e){let t=performance.now()+ao;function o(){let n=t-performance.now();if(n<=0||ce!==e)return;let s=bn(document.elementFromPoint(e.x,e.y));s&&!s.hasAttribute("data-new")&&Zs(s)&&Xs(s,n),requestAnimationFrame(o)}requestAnimationFrame(o)}function wi(e){let{target:t,timeStamp:o,clientX:n,clientY:s,detail:r}=e,a=bn(t),l=r>0&&ce&&o-ce.at<ao,m=a?Zs(a)&&gn(a)===(ce?.scrolls.get(a)??0):t instanceof Element&&t.matches(vi);if(l&&m||a?.closest("[data-settling], [data-new]"))e.preventDefault(),e.stopPropagation();else if(r&&a){let u=[...document.querySelectorAll(Qs)],p=new Map(u.map(d=>[d,gn(d)]));ce={at:o,x:n,y:s,control:a,action:a.getAttribute("data-action"),scrolls:p},_i(ce)}}function er(){addEventListener("click",wi,!0),addEventListener("keydown",e=>{e.repeat&&e.key==="Enter"&&bn(e.target)&&e.preventDefault()})}function Ee(e){let t=A(()=>({}),[e]),[o,n]=$(null);return S(()=>{let s=setTimeout(()=>n(t),ao);return()=>clearTimeout(s)},[t]),o===t?void 0:""}var Js=e=>new Map([...e?.querySelectorAll("button:not(dialog *)")??[]].map(t=>[t,{box:t.getBoundingClientRect(),action:t.getAttribute("data-action")}]));function tr(){let e=T(null),t=Js(e.current);return W(()=>{for(let[o,{box:n,action:s}]of Js(e.current)){let r=t.get(o),a=["left","right","top","bottom"];r?.action===s&&a.every(m=>Math.abs(r.box[m]-n[m])<yi)||Xs(o,ao)}}),e}var io=({text:e})=>i`<span class="ruling inline"><span class="chip">${c("Our ruling")}</span> ${e}</span>`;var ki=({step:{text:e,ruling:t}})=>i`${e}${t&&i` <${io} text=${t} />`}`,or=({action:e,icon:t,label:o,onClick:n})=>i`
  <button type="button" class=${Q("button coach-onward",e==="next"&&"primary")}
    data-action=${e} aria-label=${o} onClick=${n}>
    <span>${o}</span><${b} name=${t} />
  </button>`;function nr({title:e,steps:t,behind:o,progress:n,onChapters:s}){let{at:r,remark:a,advance:l,back:m,say:u}=n,p=t[r],d=T(null);W(()=>_s(u),[]),W(()=>{d.current?.scrollTo(0,a?d.current.scrollHeight:0)},[r,a]);let f=p.move?a&&i`<${or} action="help" icon="skip" label=${c("Do it for me")} onClick=${l} />`:i`<${or} action="next" icon="next" label=${c("Next")} onClick=${l} />`;return i`
    <section class="coach" aria-label=${c("Lesson")} data-settling=${Ee(`${r} ${o}`)}>
      <progress max=${t.length} value=${r+1} aria-label=${Ge(r+1,t.length)} />
      <h2>${e}</h2>
      <div class="coach-words" ref=${d} tabindex="0" aria-live="polite">
        <p class="coach-step" key=${r}>
          ${o?i`<i>${c("Watch the board…")}</i>`:i`<${ki} step=${p} />`}
        </p>
        ${a&&i`<p class="coach-remark">${a}</p>`}
      </div>
      <div class="coach-buttons">
        ${!o&&f}
        <${E} icon="undo" label=${c("Previous step")} disabled=${r===0} data-action="back" onClick=${m} />
        <${E} icon="log" label=${c("Chapters")} data-action="chapters" onClick=${s} />
      </div>
    </section>`}function Si(e){let t=e.closest(".stage");if(!t||e.closest(".dock"))return e.scrollIntoView({block:"nearest"});let[o,n]=[e.getBoundingClientRect(),t.getBoundingClientRect()],s=t.querySelector(".dock")?.getBoundingClientRect(),a=s&&s.left<o.right&&o.left<s.right?Math.min(s.top,n.bottom):n.bottom;t.scrollBy(0,Math.min(o.top-n.top,Math.max(0,o.bottom-a)))}function sr(e,t){S(()=>{let n=[...e?document.querySelectorAll(`[data-focus~="${CSS.escape(e)}"]`):[]].filter(s=>s.getClientRects().length>0);for(let s of n)s.setAttribute("data-pointed","");return n[0]&&Si(n[0]),()=>{for(let s of n)s.removeAttribute("data-pointed")}},[e,t])}var xi=10;function co({id:e,rules:t,players:o,settings:n,names:s,number:r},a){let l=T(!1),m=T(void 0);l.current||=a;let u=()=>l.current?B(`tables/${e}/rulebook`):null,p=n.first===null?null:s[n.first],d=JSON.stringify([t,o,n,p,r]),f=F(u,[l.current,d]);return(f.value||f.error)&&(m.current=f.value),{...f,value:m.current}}var ar=({changes:e})=>e.map(({text:t})=>i`<p class="changed"><span class="chip">${c("Changed")}</span> ${t}</p>`),rr=({kind:e,title:t,changes:o,open:n})=>o.length>0&&i`<details class="particulars ${e}" open=${n}>
    <summary>${t}</summary>
    <ul>${o.map(({text:s})=>i`<li>${s}</li>`)}</ul>
  </details>`,Ci=({rulebook:{table:e,way:t,house_changes:o,usual:n,usual_changes:s}})=>i`
  ${e.length>0&&i`<div class="particulars table-rules">
      <b>${c("At this table")}</b>
      <ul>${e.map(r=>i`<li>${r}</li>`)}</ul>
    </div>`}
  <${rr} kind="house-changes" title=${c("House rules: what differs from “{way}”",{way:t})}
    changes=${o} open=${o.length<=xi} />
  <${rr} kind="usual-changes" changes=${s}
    title=${c("What differs from the usual rules ({preset})",{preset:n})} />`,ir=({rulebook:e,card:t,board:o})=>i`
  <div class="card-note">
    <div class="card-picture" inert>${o?.cardPicture(t.key,e.rules,e.card_names)}</div>
    <div class="grow">
      <p key=${t.text} translate="yes"><b><bdi>${t.name}</bdi></b>${t.text}</p>
      <${ar} changes=${t.house_changes} />
    </div>
  </div>`,Mi=({text:e,ruling:t,house_changes:o})=>i`
  <div key=${JSON.stringify([e,o])} translate="yes">
    ${t?i`<p class="ruling"><span class="chip">${c("Ruling")}</span> ${e}</p>`:i`<p>${e}</p>`}
    <${ar} changes=${o} />
  </div>`;function yn({rulebook:e,heading:t,lessonLinks:o}){let n=Me(e.game).value,s=me();function r(a){let l=document.getElementById(s+a);l?.focus({preventScroll:!0}),l?.scrollIntoView()}return i`
    <div class="rulebook">
      <details class="more">
        <summary><${b} name="log" />${c("Contents")}</summary>
        <nav class="row wrap" aria-label=${c("Contents")}>
          ${e.sections.map(({key:a,title:l})=>i`<button type="button" class="pill" onClick=${()=>r(a)}>${l}</button>`)}
        </nav>
      </details>
      <${Ci} rulebook=${e} />
      ${e.sections.map(({key:a,title:l,paragraphs:m,cards:u,lesson:p})=>{let d=n?.sectionPicture(a,e.rules,e.card_names);return i`
          <section class="stack">
            <${t} id=${s+a} tabindex="-1">${l}<//>
            ${d&&i`<div class="rule-picture" inert>${d}</div>`}
            ${m.map(f=>i`<${Mi} ...${f} />`)}
            ${u.length>0&&i`<div class="card-notes">
                ${u.map(f=>i`<${ir} rulebook=${e} card=${f} board=${n} />`)}
              </div>`}
            ${o&&i`<${Rs} game=${e.game} place=${p} />`}
          </section>`})}
    </div>`}var Et=({rulebook:e,onClose:t})=>i`
  <${J} title=${c("Rules")} onClose=${t} wide>
    ${e.value?i`<${yn} rulebook=${e.value} heading="h3" />`:i`<${ie} ...${e} />`}
  <//>`;function cr({rulebook:e,cardKey:t,board:o,onClose:n}){let r=e.value?.sections.flatMap(a=>a.cards)?.find(({key:a})=>a===t);return r?i`
    <${J} title=${c("About this card")} onClose=${n}>
      <${ir} rulebook=${e.value} card=${r} board=${o} />
    <//>`:i`<${Et} rulebook=${e} onClose=${n} />`}var vn=matchMedia("(min-width: 1000px)");function rt(){let[e,t]=$(vn.matches);return ne(vn,"change",()=>t(vn.matches)),e}function at(e,t,o){let n=o.includes("rulebook"),[s,r]=$(null),l={rulebook:e(s!==null),onClose:()=>r(null)},m=s?.card?i`<${cr} ...${l} cardKey=${s.card} board=${t} />`:i`<${Et} ...${l} />`;return{explain:u=>r(n?{card:u}:null),button:n&&i`<${E} icon="book" label=${c("Rules")} onClick=${()=>r({})} />`,sheet:s&&m}}function it({children:e}){let t=T(null),o=T(null),[n,s]=vt(a=>console.error(a));ne(window,"focusin",({target:a})=>{o.current=a}),W(()=>{let a=new MutationObserver(()=>{o.current instanceof Element&&!o.current.isConnected&&document.activeElement===document.body&&t.current?.focus({preventScroll:!0})});return a.observe(document.body,{childList:!0,subtree:!0}),()=>a.disconnect()},[]);let r=i`
    <div class="stack stage-trouble">
      <${Z} text=${c("The board could not be drawn. The game is safe.")} />
      <button type="button" class="button" onClick=${s}>${c("Try again")}</button>
    </div>`;return i`
    <section class="stage" ref=${t} tabindex="0" aria-label=${c("Board")}>
      ${n?r:e}
    </section>`}var ct=({status:e,note:t,urgent:o,kind:n,asking:s,skip:r,start:a,end:l,tools:m,side:u,children:p})=>i`
  <div class=${Q("frame",n,u&&"with-side")}>
    <header class=${Q("frame-bar",o&&"urgent")}>
      ${a}
      <h1 class="status grow"><span role="status">${e}${t&&i` <small>${t}</small>`}</span></h1>
      ${r&&i`<button type="button" class="tool" data-action="skip" onClick=${r}>
          <${b} name="skip" /><span>${c("Skip")}</span>
        </button>`}
      ${l}
    </header>
    <main class="frame-main" ref=${tr()} data-settling=${Ee(s)}>${p}</main>
    ${m&&i`<footer class="frame-tools">${m}</footer>`}
    ${u&&i`<aside class="frame-side">${u}</aside>`}
  </div>`;function lt(){let[e,t]=$("");return{open:e,show:t,sheet:(o,n,s,r)=>e===o&&i`<${J} title=${n} onClose=${()=>t("")} ...${r}>${s()}<//>`}}var lo={busy:!1,takeBack:null,say:null,bubbles:{},plan:[],setPlan:null,remark:null},uo=({to:e})=>i`
  <a class="icon-button" href=${e} aria-label=${c("Leave")} title=${c("Leave")}><${b} name="close" /></a>`;function ur(e,t){if(!e||t.fresh)return{...t,events:lr([],t.events)};let o=n=>n.version>e.version;return{...t,rules:e.rules,card_names:e.card_names,parts:e.parts,tips:e.tips,events:lr(e.events,t.events.filter(o)),chat:[...e.chat,...t.chat.filter(o)]}}function lr(e,t){if(!t.length)return e;let o=[...e];for(let n of t)n.type==="table_started"&&(o=[]),n.type==="table_took_back"&&(o=o.filter(s=>!n.versions.includes(s.version))),o.push(n);return o}function mo(e){let{rules:t,card_names:o}=e[0],n=e.flatMap(({events:a})=>a),[s,r]=[0,n];return e.map(a=>{s+=a.events.length;let l=s;return{...a,rules:t,card_names:o,news:a.events,get events(){return l===n.length?n:(l!==r.length&&(r=n.slice(0,l)),r)}}})}function mr({moments:e,news:t,version:o},n){let s=e??[],r=t.filter(p=>p.version===o),a=p=>n.lingers?.(r.slice(p)),l=s.findIndex(p=>p.version===o&&!a(p.shown));if(l<0||!a(0))return null;let[m,u]=[s.slice(0,l),s.slice(l+1)];return{moment:s[l],before:m,after:u,total:r.length,left:r.length-s[l].shown}}function po(e,t,o,n,s=r=>r<e.length-1){let r=e[t],a=s(t)&&mr(r,o);if(a){let[k,w]=[r.events,r.news].map(v=>v.slice(0,-a.left));r={...r,...a.moment,outcome:null,events:k,news:w,moments:a.before}}let l=n&&s(t-1)&&mr(e[t-1],o);if(!l)return r;let{version:m,view:u,board:p,to_move:d,decision:f,news:h}=e[t-1],g={version:m,view:u,board:p,to_move:d,decision:f,shown:l.total};return{...r,news:[...h.slice(-l.left),...r.news],moments:[...l.after,...r.news.length?[g]:[],...r.moments??[]]}}var Ti=40,pr=e=>`${e.scrollHeight} ${e.clientHeight}`;function _n({label:e,kind:t,children:o}){let n=T(null),s=T(!0),r=T("");W(()=>{let l=n.current;if(!l)return;let m=()=>{r.current=pr(l),s.current&&l.scrollTo(0,l.scrollHeight)};m();let u=new ResizeObserver(m);return u.observe(l),l.lastElementChild&&u.observe(l.lastElementChild),()=>u.disconnect()},[o]);function a({currentTarget:l}){pr(l)===r.current&&(s.current=l.scrollHeight-l.scrollTop-l.clientHeight<Ti)}return i`
    <ol class="feed ${t}" ref=${n} tabindex="0" aria-label=${e} onScroll=${a}>
      ${o}
    </ol>`}function je({events:e}){let t=A(()=>e.filter(({text:o})=>o).map(({type:o,seat:n,text:s})=>{let r=typeof n=="number"?{"--seat":Qe(n)}:void 0;return i`<li data-event=${o} style=${r}>${s}</li>`}),[e]);return i`<${_n} label=${c("Log")} kind="log">${t}<//>`}var fo=e=>e.filter(({text:t})=>t).at(-1)?.text??"",ho=({text:e,onClick:t})=>i`
  <button type="button" class="ticker grow" onClick=${t}>
    <span class="sr-only">${c("Log")}: </span>
    <span key=${e} class="ticker-line">${e}</span>
    <span class="ticker-icon" aria-hidden="true"><${b} name="log" /><span>${c("Log")}</span></span>
  </button>`,ut=({events:e})=>i`
  <div class="sr-only" aria-live="polite">
    ${e.map(({text:t,version:o},n)=>t&&i`<p key=${`${o}:${n}`}>${t}</p>`)}
  </div>`;var Ue=[],Li=12e3,Ei=1e3,Pi={status:"playing",scores:null,winners:null,outcome:null},$o=({type:e})=>!e.startsWith("table_");function wn(e){let{version:t,view:o,board:n,to_move:s,decision:r,plan:a,events:l}=e,{status:m,scores:u,winners:p,outcome:d}=e;return{version:t,view:o,board:n,to_move:s,decision:r,plan:a,events:l,status:m,scores:u,winners:p,outcome:d}}function Ri(e,{version:t,shown:o}){let n=e.filter(s=>s.version===t&&$o(s));return e.indexOf(n[o-1])+1}var Pt=class{moment={position:{},fresh:Ue};before=this.moment;since=0;scene=null;#e=[];#t=0;constructor(t){this.onChange=t}get behind(){return this.#e.length>0}get newest(){return(this.#e.at(-1)??this.moment).position}receive(t){let o=this.newest.version??1/0;if(t.version===o)return;let n=t.events.filter(({version:a})=>a>o),s=n.some(({type:a})=>a==="table_started")&&new Set(n.filter($o).map(({version:a})=>a)).size<=1,r=n.some(({type:a})=>a==="table_took_back");if(s&&this.jump({...t,events:[]}),document.hidden||r||!(s||t.moments)){let a=n.filter(l=>!$o(l));this.jump(t,r?a:Ue)}else this.follow(t,n,o)}jump(t,o=Ue){this.#e=[],this.#a({position:wn(t),fresh:o})}follow(t,o,n=0){let{events:s}=t;if(!this.behind&&!o.some($o)){this.moment={position:wn(t),fresh:o.length?o:this.moment.fresh};return}let{plan:r}=this.newest,a=s.length-o.length;for(let u of t.moments?.filter(({version:p})=>p>n)??[]){let p=Ri(s,u),d={...u,...Pi,plan:r,events:s.slice(0,p)};this.#e.push({position:d,fresh:s.slice(a,p)}),a=p}this.#e.push({position:wn(t),fresh:s.slice(a)});let l=Math.min(Li,250*(t.clocks[t.seat??-1]??1/0)),m=t.status==="over"?Math.max(l,this.#s()):l;do(!this.scene||this.#o()>m)&&this.#n();while(this.behind&&this.#o()>m)}skip=()=>{let t=this.newest,o=this.behind?Ue:this.moment.fresh;this.#e=[],this.#a({position:t,fresh:o}),this.onChange()};passOver(t){for(;this.behind&&this.moment.position.decision===t;)this.#n();this.onChange()}stop(){clearTimeout(this.#t)}#o(){let t=this.scene?this.since+xe(this.scene)-performance.now():0;return this.#e.slice(0,-1).reduce((o,{fresh:n})=>o+xe(n),t)}#s(){return this.#e.filter(({position:o})=>o.version===this.newest.version).reduce((o,{fresh:n})=>o+xe(n),0)}#n(){let t=this.#e.findIndex(({fresh:r})=>xe(r)>0),o=this.#e.splice(0,t<0?1/0:t+1),{position:n}=o[o.length-1],s=o.flatMap(r=>r.fresh);this.#a({position:n,fresh:s}),!(t<0)&&(this.scene=s,this.#t=setTimeout(()=>{this.scene=null,this.behind&&this.#n(),this.onChange()},xe(s)))}#a(t){this.stop(),this.before=this.moment,this.moment=t,this.since=performance.now(),this.scene=null}};function kn(e,t,o){let n=e?.scene??null,[s,r]=$(null),a=performance.now()-(e?.since??0),l=n&&n!==s?(o.suspenseMs?.(n)??0)-a:0,m=l>0;S(()=>{if(!m)return;let g=setTimeout(()=>r(n),l);return()=>clearTimeout(g)},[n]);let[u]=$(!n&&a>Ei?e?.moment.fresh:null),p=m?e?.before:e?.moment,d=m||!!e?.behind,f=p?.position.decision!==e?.moment.position.decision,h=A(()=>d?{...t,...p?.position,...f&&{decision:null}}:t,[t,p,d,f]);return{snapshot:h,events:h.events,fresh:!p||p.fresh===u?Ue:p.fresh,scene:A(()=>n&&{events:n,suspense:m},[n,m]),skip:d&&e?e.skip:null}}function go(e,t,o){let[,n]=$({}),s=A(()=>new Pt(()=>n({})),[]);return S(()=>()=>s.stop(),[]),A(()=>{let r={...e,...s.newest};s.jump(t?r:e),t&&s.follow(e,e.news)},[e]),kn(s,e,o)}var Ai={turn:["sine",[659,0,.18],[880,.12,.35]],tap:["triangle",[320,0,.05]],chat:["sine",[988,0,.12]],coins:["sine",[1568,0,.08],[2093,.07,.25]],dice:["triangle",[210,0,.04],[260,.07,.04],[180,.16,.04],[230,.22,.06]],good:["triangle",[523,0,.15],[659,.1,.15],[784,.2,.3]],bad:["triangle",[311,0,.22],[294,.2,.22],[220,.4,.5]],win:["triangle",[523,0,.16],[659,.14,.16],[784,.28,.16],[1047,.42,.7]]},Pe;addEventListener("click",()=>{!bo()||!("AudioContext"in window)||(Pe??=new AudioContext,Pe.state!=="running"&&Pe.resume().catch(()=>{}))});var bo=()=>z("sound",!0),fr=e=>H("sound",e);function Re(e){if(Pe?.state!=="running"||!bo())return;let[t,...o]=Ai[e];for(let[n,s,r]of o){let a=Pe.currentTime+s,l=new OscillatorNode(Pe,{type:t,frequency:n}),m=new GainNode(Pe,{gain:0});m.gain.setValueAtTime(.001,a),m.gain.exponentialRampToValueAtTime(.18,a+.01),m.gain.exponentialRampToValueAtTime(.001,a+r),l.connect(m).connect(Pe.destination),l.start(a),l.stop(a+r)}}function mt({table:e,act:t}){let o=e.requests.filter(({seat:p})=>e.host||e.held.includes(p)),{number:n,seat:s}=o[0]??{},r=e.names[s],a=n?c("Request {number}: someone in another browser says that they are {name}.",{number:n,name:r}):"";S(()=>{n&&(Re("chat"),document.querySelector("dialog[open]")&&V(a))},[n]);let l=Ee(n);if(!n)return null;let m=o.filter(p=>p.seat===s).length-1,u=p=>t({type:"answer_request",request:n,approve:p});return i`
    <div class="strip request to-answer" data-settling=${l}>
      <p role="alert">
        <b>${a}</b>
        ${m?se("{count} more request is for this seat. Ask {name} which number is theirs.","{count} more requests are for this seat. Ask {name} which number is theirs.",m,{name:r}):c("If you approve, the seat moves there.")}
      </p>
      <button type="button" class="button" onClick=${()=>u(!1)}>${c("Refuse")}</button>
      <button type="button" class="button primary" onClick=${()=>u(!0)}>${c("Approve")}</button>
    </div>`}var Ii=[500,1e3,2e3,3e3],yo=e=>new Promise(t=>setTimeout(t,e)),Sn=(e,t)=>e[Math.min(t,e.length-1)]*(.75+Math.random()/2),vo=class{#e=1e4;#t=null;constructor(t){this.follower=t}async start(){if(this.#t)return;let t={};this.#t=t;let o=()=>(t.stopper=new AbortController,this.#t!==t&&t.stopper.abort(),{stopper:t.stopper});for(let n=0;this.#t===t;)try{for(await this.#s(t,this.follower.catchUp(o())),n=0;this.#t===t;)await this.#o(t,o)}catch(s){if(this.#t!==t)return;this.follower.onFailure(s),await yo(Sn(Ii,n++))}}stop(){this.#t?.stopper?.abort(),this.#t=null}async#o(t,o){let[n,s]=[this.#e,performance.now()];try{await this.follower.readNews(n,{...o(),patience:n+5e3}),this.#e=Math.min(1e4,n*1.02)}catch{let r=performance.now()-s;await this.#s(t,this.follower.readNews(0,o())),this.#e=Math.max(1e3,Math.min(n,r)/2),await yo(1e3-r)}}async#s(t,o){let n=setTimeout(()=>this.#t===t&&this.follower.onLate(),5e3);await o.finally(()=>clearTimeout(n))}};function _o(e,t){let o=new Set;function n(r,[a,...l],m){if(a===void 0)return m.value;let u=o.has(r)?r:Array.isArray(r)?[...r]:{...r};return o.add(u),l.length||m.op==="replace"?u[a]=n(r[a],l,m):Array.isArray(u)?m.op==="add"?u.splice(Number(a),0,m.value):u.splice(Number(a),1):m.op==="add"?u[a]=m.value:delete u[a],u}function s(r,a){let{op:l,path:m,from:u=""}=a;if(l!=="copy")return n(r,xn(m),a);let p=xn(u).reduce((d,f)=>d[f],r);return o.clear(),n(r,xn(m),{op:"add",path:m,value:p})}return t.reduce(s,e)}function xn(e){return e.split("/").slice(1).map(o=>o.replaceAll("~1","/").replaceAll("~0","~"))}var Oi=5e3,Ni=5e3,Bi=2e3,dr=4e4;function hr(e,t,o,n){let s,r=performance.now(),a=r,l=0,m,u=new Map,p=y=>s?.send(JSON.stringify(y));function d(y,x){u.get(y)?.(x),u.delete(y)}async function f(y){if(s?.readyState!==WebSocket.OPEN)return null;let x=++l;return p({...y,id:x}),setTimeout(()=>d(x,null),Bi),new Promise(R=>u.set(x,R))}function h(){for(let y of u.keys())d(y,null);clearInterval(_),document.removeEventListener("visibilitychange",k),s&&Object.assign(s,{onopen:null,onmessage:null,onclose:null}).close()}function g(y){h(),n(y)}function k(){let y=performance.now();y-r>dr||a&&y-a>Ni?g(!0):!a&&y-r>Oi&&(a=y,p({type:"ping"}))}function w(y){try{return m=_o(m,y),!0}catch{return!1}}function v(y){if(performance.now()-r>dr)return g(!0);r=performance.now(),a=0;let x=JSON.parse(y.data);if(x.type==="ping"&&p({type:"pong"}),x.type==="snapshot"&&(m=x),x.type==="patch"&&!w(x.patch))return g(!1);(x.type==="snapshot"||x.type==="patch")&&o(m);let R=x.type==="ok"?x:x.ok;R&&d(R.id,R),x.type==="refused"&&d(x.id,null)}let _=setInterval(k,1e3);document.addEventListener("visibilitychange",k);try{s=new WebSocket(M(`api/tables/${e}/socket`).replace(/^http/,"ws")),s.onopen=()=>p({type:"hello",patches:!0,...t()}),s.onmessage=v,s.onclose=()=>g(!1)}catch{}return{close:h,act:f}}function $r(e){let t=()=>Date.now()-performance.now(),o=t(),n=performance.now();function s(){if(document.hidden)return;let a=Math.abs(t()-o)>1e3,l=performance.now()-n>3e3;n=performance.now(),!(!a&&!l)&&(o=t(),e(a))}let r=setInterval(s,1e3);return document.addEventListener("visibilitychange",s),()=>{clearInterval(r),document.removeEventListener("visibilitychange",s)}}var Fi=[500,2e3,5e3,15e3,6e4],qi=[500,1500,3e3],Hi=1500,gr=new Set(["move","plan","take_back","chat"]),wo=class{table;receivedAt=0;online=!0;refusal="";#e=!1;#t=!1;#o=new vo({catchUp:t=>this.#m(t),readNews:(t,o)=>this.#p(t,o),onLate:()=>this.#c(),onFailure:t=>this.#y(t)});#s=()=>{};#n;#a=0;#l=0;#i=new Set;constructor(t,o,n){this.id=t,this.tokens=o,this.onChange=n,this.staging=new Pt(n)}open(){addEventListener("online",this.#r),addEventListener("offline",this.#r),this.#s=$r(this.#b),this.#r()}close(){this.#t=!0,this.staging.stop(),removeEventListener("online",this.#r),removeEventListener("offline",this.#r),this.#s(),this.#h();for(let t of this.#i)t()}async change(t,o){let{version:n}=await xs(this.#$(t,o));await this.#g(n)||await this.#m().catch(()=>{})}async#$(t,o){let n=this.#e&&gr.has(o.type)&&await this.#n?.act(o);if(n)return n;for(let s of gr.has(o.type)?qi:[])try{return await this.ask(t,{body:o})}catch(r){if(!(r instanceof Y&&r.passing))throw r;await yo(s)}return this.ask(t,{body:o})}ask(t,o={}){return B(`tables/${this.id}/${t}`,{...this.tokens,...o})}#g(t){return new Promise(o=>{let n=()=>this.#t||(this.table?.version??-1)>=t,s=()=>{clearTimeout(a),this.#i.delete(r),o(n())},r=()=>n()&&s(),a=setTimeout(s,Hi);this.#i.add(r),r()})}#u(t){if(!this.#t){(!this.table||t.version>=this.table.version)&&(this.table=ur(this.table,t),this.receivedAt=performance.now(),this.staging.receive(this.table)),this.online=!0,this.refusal="",this.onChange();for(let o of this.#i)o()}}#c(){this.online=!1,this.onChange()}async#m(t){let o=this.table;this.#f(o,await this.ask("snapshot",t))}async#p(t,o){let n=this.table,s=`snapshot?after=${n?.version}&wait=${(t/1e3).toFixed(1)}`;this.#f(n,await this.ask(s,o))}#f(t,o){!this.#t&&o.fresh&&this.table===t&&(this.table=void 0),this.#u(o)}#d(){let t=!!this.#n;this.#n=hr(this.id,()=>({...this.tokens,lang:I,after:this.table?.version}),o=>{this.#e&&o.version<=(this.table?.version??-1)||(t&&!this.#e&&Ss(),this.#e=!0,this.#a=0,this.#o.stop(),this.#u(o))},o=>{o&&this.#e&&this.#c(),this.#e=!1;let n=Sn(Fi,this.#a++);this.#l=setTimeout(()=>this.#d(),n),this.#o.start()})}#h(){clearTimeout(this.#l),this.#n?.close(),this.#o.stop(),this.#e=!1}#r=()=>{this.#h(),this.#o.start(),this.#d()};#b=t=>{t?this.#r():this.table&&this.#p(0).catch(()=>this.#t||this.#r())};#y(t){let o=[404,410].includes(t.status)||!this.table&&t.status!==0;this.refusal=o?t.message:"",t.status===404&&this.close(),this.#c()}};function Rt(e,t,o){let[,n]=$({}),s=[...t.seats,t.host].flatMap(l=>l&&l!==o?[l]:[]),r=T(null),a=A(()=>{if(o===void 0)return null;let l=new wo(e,{token:o,others:s},()=>n({}));return l.online=r.current?.online??!0,l},[o,s.join()]);return r.current=a,W(()=>(a?.open(),()=>a?.close()),[a]),a}function ko({id:e}){let t=Rt(e,_e(e),null),o=t?.table;return o?i`
    <${mt} table=${o} act=${s=>X(t.change("actions",s))} />
    ${o.status==="playing"&&i`
      <div class="strip">
        <p class="grow" role="alert">${o.number>1?c("The next game has begun."):c("Your game has started.")}</p>
        <a class="button quiet" href=${M(`t/${e}`)}>${c("Back to your table")}</a>
      </div>`}`:null}var br=e=>new URLSearchParams(location.search).get(e);function Di({board:e,...t}){let{game:o,lesson:n}=t,{steps:s,rulebook:r}=n,a=n.chapters.find(({key:C})=>C===n.chapter)?.title,l=br("table")?.match(/^[\w-]+$/)?.[0],m=M(l?`t/${l}`:""),u=A(()=>mo(s.map(({snapshot:C})=>C)),[s]),p=Gs(o.name,n),d=s.at(p.at),f=Math.min(p.at,u.length-1),h=A(()=>po(u,f,e,p.forward,C=>!s[C].move),[f]),{skip:g,...k}=go(h,p.forward,e),{snapshot:w,events:v,fresh:_}=k,y=s.map(({move:C},L)=>!C&&L<f).lastIndexOf(!0),x=at(()=>({value:r,retry(){}}),e,o.parts),R=lt(),P=rt();We(`${c("Learn {game}",{game:o.title})} · ${a}`),sr(g?null:d?.focus,p.at);let j=d&&i`<${nr} title=${a} steps=${s} progress=${p} behind=${!!g}
      onChapters=${()=>R.show("chapters")} />`,O=i`${j}<h2>${c("Log")}</h2><${je} events=${v} />`,oe=d?w.outcome?.ending_text??e.status(w,k.scene):a;return i`
    <${ct} status=${oe} urgent=${!!d?.move&&!g}
      asking=${`${w.decision} ${!d}`} skip=${d&&g}
      start=${i`<${uo} to=${m} />`} end=${x.button} side=${P&&O}>
      ${l&&i`<${ko} id=${l} />`}
      ${!P&&j}
      <${it} key=${!d}>
        ${d?i`<${e.Board} key=${p.draft} ...${lo} ...${k}
                mode="play" play=${p.play} suggestion=${g?null:d.move} focus=${d.focus}
                explain=${x.explain} draftKey=${`${p.draft}:${y}`} />`:i`<${Ks} ...${t} last=${u[f]} tableAddress=${l&&m} />`}
      <//>
      <${ut} events=${_} />
    <//>
    ${R.sheet("chapters",c("Chapters"),()=>i`<${$n} ...${t} />`)}
    ${x.sheet}`}async function Wi(e,t){let o=`games/${e}/lesson`;if(!t)return B(o);try{return await B(`${o}?chapter=${encodeURIComponent(t)}`)}catch(n){if(!(n instanceof Y&&n.status===404))throw n;return ge({chapter:null,step:null}),B(o)}}function yr({game:e}){let[t,o]=$(()=>({key:br("chapter")})),n=F(()=>Wi(e,t.key),[t]),s=Me(e),r=G(e);function a(l){ge({chapter:l,step:null}),o({key:l})}return!n.value||!s.value||!r?i`<${ae} error=${n.error??s.error} />`:i`<${Di} lesson=${n.value} board=${s.value} game=${r} open=${a} />`}function So({first:e,patches:t}){let o=[e];for(let n of t)o.push(_o(o.at(-1),n));return mo(o)}function vr(e){let t=new URLSearchParams(location.search),o=Number(t.get("decision")??t.get("move"));return Number.isInteger(o)&&o>=1&&o<=e?{at:o,deciding:t.has("decision")}:{at:0}}var _r=({at:e,deciding:t},o)=>ge({move:e&&!t?e:null,decision:t?e:null,review:o?"":null});var ji=1600,Ui=500;function wr(e,t){let[o,n]=$(t),[s,r]=$(!1),a=u=>n(p=>{let d=Math.min(e,Math.max(0,u(p)));return d===p.at?p.deciding?{at:d,from:"decision"}:p:d===p.at+1&&!p.deciding?{at:d,from:"move"}:{at:d}}),l=u=>a(p=>p.deciding&&u>0?p.at:p.at+u);ne(window,"keydown",({key:u,altKey:p,target:d})=>{let f={ArrowRight:1,ArrowLeft:-1}[u],h=p||d instanceof Element&&d.closest("input, dialog");f&&!h&&l(f)});let m=o.at===e&&!o.deciding;return s&&m&&r(!1),{place:o,last:e,ended:m,running:s,step:l,goTo(u){r(!1),a(()=>u)},goToDecision(u){r(!1),n({at:u,deciding:!0})},toggle(){m?a(()=>0):s||l(1),r(!s)}}}function kr({place:e,running:t,step:o},{scene:n,fresh:s}){S(()=>{if(!t||n)return;let r=setTimeout(()=>o(1),xe(s)?Ui:ji);return()=>clearTimeout(r)},[t,e,n])}function Sr({playback:{place:e,last:t,ended:o,running:n,goTo:s,toggle:r}}){let{at:a,deciding:l}=e;return i`
    <div class="player" dir="ltr">
      <${E} icon="back" label=${c("Previous move")} aria-disabled=${a===0} onClick=${()=>s(a-1)} />
      <${E} icon=${n?"pause":"play"} label=${n?c("Pause"):c("Play the replay")} onClick=${r} />
      <${E} icon="next" label=${c("Next move")} aria-disabled=${o} onClick=${()=>s(l?a:a+1)} />
      <input class="grow" type="range" min="0" max=${t} value=${a} aria-label=${c("Place in the game")}
        onInput=${m=>s(m.currentTarget.valueAsNumber)} />
      <span class="player-count">${Ge(a,t)}</span>
    </div>`}var[Cn,Mn]=[300,150],xr=["","7 4","1 5","10 4 1 4","14 5","4 4 1 4 1 4"];function zi(e){let[t,o]=e.reduce(([m,u],p)=>[Math.min(m,p),Math.max(u,p)],[0,1]),n=Math.max(1,(o-t)/5),s=10**Math.floor(Math.log10(n)),r=s*([1,2,5].find(m=>m*s>=n)??10),[a,l]=[Math.floor(t/r),Math.ceil(o/r)];return Array.from({length:l-a+1},(m,u)=>(a+u)*r)}var Cr=e=>({stroke:Qe(e),strokeDasharray:xr[e%xr.length]});function xo({title:e,names:t,points:o,ticks:n,cursor:s,length:r,format:a=N,onPick:l}){let m=Math.max(1,r??o[o.length-1].at),u=w=>w/m*Cn,p=A(()=>n??zi(o.flatMap(({values:w})=>w)),[o]),d=A(()=>{let[w,v]=[p[0],p[p.length-1]],_=y=>(v-y)/(v-w)*Mn;return i`
      ${p.map(y=>i`<path class="chart-grid" d="M0 ${_(y)}H${Cn}" />`)}
      ${t.map((y,x)=>i`<polyline class="chart-line" style=${Cr(x)}
            points=${o.map(({at:R,values:P})=>`${u(R)},${_(P[x])}`).join(" ")} />`)}`},[o]),f=o.filter(({at:w})=>w<=(s??m)).at(-1)??o[0],h=s===void 0?null:s?c("Move {number}",{number:s}):c("At the start"),g=Ke(t.map((w,v)=>`${ee(w)} ${a(f.values[v])}`));function k({clientX:w,currentTarget:v}){let _=v.getBoundingClientRect(),y=(w-_.left)/_.width;l?.(Math.round(Math.min(1,Math.max(0,y))*m))}return i`
    <figure class="chart">
      <figcaption>
        ${e}${h&&i` <span class="muted">· ${h}</span>`}
      </figcaption>
      <div class="chart-plot">
        <div class="chart-levels" aria-hidden="true">${p.map(w=>i`<span>${a(w)}</span>`)}</div>
        <svg viewBox="0 0 ${Cn} ${Mn}" preserveAspectRatio="none" role="img" aria-label=${g} onClick=${k}>
          ${d}
          ${s!==void 0&&i`<path class="chart-cursor" d="M${u(s)} 0V${Mn}" />`}
        </svg>
      </div>
      <ul class="legend">
        ${t.map((w,v)=>i`
            <li>
              <svg viewBox="0 0 28 6" aria-hidden="true"><path class="chart-line" style=${Cr(v)} d="M1 3h26" /></svg>
              <bdi>${w}</bdi><b>${a(f.values[v])}</b>
            </li>`)}
      </ul>
    </figure>`}var Vi=[0,.25,.5,.75,1],Co=({index:e})=>e+1;function Tr(e,t){let[o,n]=$(void 0);async function s(){if((await t(n))?.progress<1)throw new Y(Xe(),0)}let{error:r,retry:a}=F(()=>e?s():null,[e]);return{value:o,error:r,retry:a}}var Lr=(e,t)=>e.mistakes.flatMap((o,n)=>(o??[]).map(s=>({...s,seat:n}))).find(o=>Co(o)===t);function Mr(e,t){let o=t.map((s,r)=>c("Player {number}",{number:r+1})),n=new RegExp([...o].reverse().join("|"),"g");return e.replace(n,s=>ee(t[o.indexOf(s)]))}var Er=({mistake:e,names:t})=>i`
  <span>${c("Played: {move}",{move:Mr(e.move_text,t)})}</span>
  <b>${c("Better: {move}",{move:Mr(e.better_text,t)})}</b>`,Pr=({mistake:e,names:t})=>i`
  <p class="strip remark">
    <strong>${c("Move {number}: {name}",{number:Co(e),name:t[e.seat]})}</strong>
    <${Er} mistake=${e} names=${t} />
  </p>`;function Gi({mistake:e,names:t,onPick:o}){let{cost:n,margin:s}=e,r={cost:Nt(n),margin:Nt(s)};return i`
    <li>
      <button type="button" class="mistake" onClick=${()=>o(Co(e))}>
        <span class="grow">
          <small>${c("Move {number}",{number:Co(e)})}</small>
          <${Er} mistake=${e} names=${t} />
          <small>${c("Chance of winning lost: {cost}, give or take {margin}",r)}</small>
        </span>
        <${b} name="next" />
      </button>
    </li>`}function Ki({mistakes:e,names:t,onPick:o}){return e?e.length?i`<ol class="stack">${e.map(n=>i`<${Gi} mistake=${n} names=${t} onPick=${o} />`)}</ol>`:i`<p class="muted">
      ${c("No decision was clearly a mistake.")}${" "}
      ${c("The review finds only single decisions that clearly cost. Small losses can still add up.")}
    </p>`:i`<p class="muted">${c("Not checked yet.")}</p>`}function Rr({review:{value:e,...t},names:o,length:n,cursor:s,onPick:r,onMistake:a}){let{chances:l=[],mistakes:m=[],progress:u=1,own:p=[]}=e??{},d=A(()=>l.map(({index:g,chances:k})=>({at:g,values:k})),[l.length]),f=c("The coach is going over the game.");if(!e)return i`<${ie} ...${t} text=${f} />`;let h=[...new Set([...p,...m.keys()])];return i`
    <div class="stack">
      ${t.error&&i`<${ie} ...${t} />`}
      <progress class=${Q("review-progress",u===1&&"done")} value=${u} aria-label=${f} />
      ${d.length>0&&i`<${xo} title=${c("Chance of winning")} names=${o} points=${d} length=${n}
          ticks=${Vi} format=${Nt} cursor=${s} onPick=${r} />`}
      ${h.map(g=>i`
          <section class="stack" key=${g}>
            <h3 class="row"><${re} seat=${g} name=${o[g]} /><span class="grow">${ee(o[g])}</span></h3>
            <${Ki} mistakes=${m[g]} names=${o} onPick=${a} />
          </section>`)}
      <p class="muted">
        ${c("Bots played on from each point many times. A decision is judged only by what its player could know.")}
      </p>
    </div>`}function Mo({frames:e,board:t,cursor:o,onPick:n}){let s=e[e.length-1],r=A(()=>e.map(({standing:a},l)=>({at:l,values:a})),[e]);return i`
    <div class="story stack">
      <${xo} title=${c("Scores over the game")} names=${s.names} points=${r}
        cursor=${o} onPick=${n} />
      ${t.Epilogue&&i`<${t.Epilogue} snapshot=${s} events=${s.events} />`}
    </div>`}var Yi=6e4,Ji=3e5,To=new URLSearchParams(location.search);function Qi({replay:e,board:t,review:o,onReview:n,table:s}){let r=A(()=>So(e),[e]),a=r.length-1,l=wr(a,s?vr(a):{at:0}),{at:m,deciding:u,from:p}=l.place,d=A(()=>u?r[m-1]:po(r,m,t,p==="move"),[l.place]),{names:f,outcome:h}=r[a],{parts:g}=e.rulebook,k=rt(),{open:w,show:v,sheet:_}=lt(),y=at(()=>({value:e.rulebook,retry(){}}),t,g);We(c("Replay"));function x(){n(),v("review")}S(()=>{To.has("review")?x():u&&n()},[]),W(()=>{s&&_r(l.place,w==="review")},[m,u,w]);let R=Be=>va=>{Be(va),v("")},{skip:P,...j}=go(d,p!==void 0,t);kr(l,j);let{snapshot:O,events:oe,fresh:C}=j,L={cursor:m,onPick:R(l.goTo)},fe=o.value&&Lr(o.value,m),pt=()=>i`<${je} events=${oe} />`,ft=()=>i`<${Mo} frames=${r} board=${t} ...${L} />`,dt=i`
    ${!k&&i`<${ho} text=${fo(oe)} onClick=${()=>v("log")} />`}
    <button type="button" class="tool" onClick=${()=>v("results")}>
      <${b} name="crown" /><span>${c("Results")}</span>
    </button>
    ${g.includes("analyst")&&i`<button type="button" class="tool" onClick=${x}>
        <${b} name="chart" /><span>${c("Review")}</span>
      </button>`}`,ht=i`<h2>${c("Log")}</h2>${pt()}<div class="side-story" tabindex="0">${ft()}</div>`;return i`
    <${ct} status=${O.outcome?.ending_text??t.status(O,j.scene)} skip=${P} end=${y.button}
      start=${i`<${uo} to=${M(s?`t/${s}`:"")} />`} tools=${dt} side=${k&&ht}>
      ${s&&i`<${ko} id=${s} />`}
      ${fe&&i`<${Pr} mistake=${fe} names=${f} />`}
      <${it}>
        <${t.Board} ...${lo} ...${j} remark=${u?fe:null}
          mode="replay" play=${async()=>!1} suggestion=${null} focus=${null} explain=${y.explain} draftKey="replay" />
      <//>
      <${Sr} playback=${l} />
      <${ut} events=${C} />
    <//>
    ${_("log",c("Log"),pt)}
    ${_("results",c("Results"),()=>i`
        <div class="stack">
          ${h?i`<${Le} Face=${t.Portrait} names=${f} outcome=${h} />`:i`<p class="notice">${c("This record stops before the end of the game.")}</p>`}
          ${ft()}
        </div>`)}
    ${_("review",c("Review"),()=>i`<${Rr} review=${o} names=${f} length=${a} ...${L}
        onMistake=${R(l.goToDecision)} />`,{tall:!0})}
    ${y.sheet}`}var Xi=({error:e,busy:t,onFile:o})=>i`
  <${we} title=${c("Watch a record")} kind="narrow">
    <div class="panel stack">
      <h1>${c("Watch a record")}</h1>
      <p>${c("A record is the file that you can download after a game.")}</p>
      <${Xt} label=${c("Choose a record")} accept=".json,application/json" kind="primary large" onFile=${o} />
      ${t&&i`<${ie} />`}
      <${Z} text=${e} />
    </div>
  <//>`;function Ar({table:e}){let[t,o]=$(void 0);function n(p,d){let f=new URLSearchParams(p==="replay"?{patches:"true"}:{stream:"true"});e&&To.has("number")&&f.set("number",`${Number(To.get("number"))}`);let h=e?`tables/${e}/${p}`:p;return B([h,`${f}`].filter(Boolean).join("?"),{body:t,...d})}let s=F(()=>e||t?n("replay",{patience:Yi}):null,[t]),[r,a]=$(!!e&&To.has("review")),l=Tr(r,p=>n("review",{patience:Ji,others:e?te(e).seats:[],onLine:p})),m=Me(s.value?.rulebook.game),u=s.error??m.error;return m.value?i`<${Qi} replay=${s.value} board=${m.value} review=${l}
      onReview=${()=>a(!0)} table=${e} />`:e?i`<${ae} error=${u} />`:i`<${Xi} error=${u} busy=${t&&!u} onFile=${o} />`}function Zi({game:e}){let[t,o]=$(()=>Ms(e)),{rules:n,players:s}=t,r=m=>u=>{ge({[m]:u}),o(p=>({...p,[m]:u}))},a=(m,u)=>u===e?r("rules")(m):Ts("rules",u,m,s),l=F(()=>B(`games/${e.name}/rulebook?rules=${n}&players=${s}`),[n,s]);return i`
    <${we} title=${e.title} kind="reading">
      <section class="lobby-banner">
        <img src=${Ce(e.name)} alt="" />
        <div>
          <h1>${e.title}</h1>
          <${st} game=${e} />
        </div>
      </section>
      <div class="panel">
        <${he} label=${c("Players")} value=${s} onChange=${r("players")}
          choices=${e.players.map(m=>({value:m,label:N(m)}))} />
        <${nt} game=${e} value=${n} players=${s} compact family="rulebook" onChange=${a} />
        <div class="row wrap">
          <${Tt} game=${e.name} parts=${e.parts} query=${`rules=${n}&players=${s}`} />
        </div>
      </div>
      <div class="panel">
        ${l.value?i`<${yn} rulebook=${l.value} heading="h2" lessonLinks />`:i`<${ie} ...${l} />`}
      </div>
    <//>`}function Ir({game:e}){let t=G(e);return t?i`<${Zi} game=${t} />`:i`<${ae} error=${Ct()} />`}async function ec(e){try{return await navigator.clipboard.writeText(e.value),!0}catch{return e.focus(),e.setSelectionRange(0,e.value.length),document.execCommand("copy")}}function Lo({url:e,label:t}){let o=T(null);async function n(){let r=o.current&&await ec(o.current);V(r?c("Link copied."):c("The link is selected. Hold it and choose Copy."))}let s=()=>navigator.share({url:e}).catch(()=>{});return i`
    <div class="row share">
      <input ref=${o} class="grow" type="text" dir="ltr" readonly value=${e} aria-label=${t}
        onClick=${()=>o.current?.select()} />
      <button type="button" class="button primary" onClick=${n}>
        <${b} name="copy" />${c("Copy")}
      </button>
      ${"share"in navigator&&i`<${E} icon="share" label=${c("Share")} onClick=${s} />`}
    </div>`}function Eo({url:e}){let{value:t}=F(()=>B("qr",{body:{text:e}}),[e]);return i`<div class="qr">${t&&i`<img src=${t.image} alt=${c("QR code of the link")} />`}</div>`}var Or=(e,t)=>new URL(`t/${e}`,t??M("")).href,tc=e=>e.replace(/\d/g,t=>Number(t).toLocaleString(I)),Po=({url:e,code:t})=>i`
  <div class="invite">
    <${Lo} url=${e} label=${c("Invite link")} />
    <${Eo} url=${e} />
    <div>
      ${t?i`
            <p class="muted">${c("Or read out this code, to type on the home page:")}</p>
            <p class="table-code" dir="ltr">${tc(t)}</p>`:i`<p class="muted">${c("Anyone with this link can watch, or take a free seat.")}</p>`}
    </div>
  </div>`;function Ro({id:e,game:{number:t,game:o,parts:n}}){let s=M(`t/${e}/replay?number=${t}`);return i`
    <div class="after-links">
      <a class="button" href=${s}><${b} name="play" />${c("Replay")}</a>
      ${n.includes("analyst")&&i`<a class="button" href="${s}&review"><${b} name="chart" />${c("Review")}</a>`}
      <a class="button" href=${M(`api/tables/${e}/record?number=${t}&lang=${I}`)} download="meez-${o}.json">
        <${b} name="download" />${c("Record")}
      </a>
    </div>`}function Nr({id:e,number:t},o){let n=({games:s})=>s.slice(0,t-1).reverse();return F(()=>o?B(`tables/${e}/games`).then(n):null,[t,o])}var Tn=({number:e,title:t})=>c("Game {number}: {title}",{number:e,title:t}),Br=({id:e,game:t})=>i`
  <div class="stack">
    <${so} names=${t.names} outcome=${t.outcome} seat=${null} />
    <${Ro} id=${e} game=${t} />
    <${Le} names=${t.names} outcome=${t.outcome} />
  </div>`;function Ln({table:e}){let t=Nr(e,!0),[o,n]=$(null);return t.value?i`
    <ol class="earlier-games">
      ${t.value.map(s=>i`
          <li key=${s.number}>
            <div class="row wrap">
              <p class="grow">
                <b>${Tn(s)}</b>
                <small>${c("Won by {names}",{names:s.outcome.winners.map(r=>s.names[r])})}</small>
              </p>
              <button type="button" class="button quiet" onClick=${()=>n(s)}>${c("Results")}</button>
            </div>
            <${Ro} id=${e.id} game=${s} />
          </li>`)}
    </ol>
    ${o&&i`<${J} title=${Tn(o)} onClose=${()=>n(null)}>
        <${Br} id=${e.id} game=${o} />
      <//>`}`:i`<${ie} ...${t} />`}var Ao=({table:e})=>e.number>1&&i`
    <section class="panel stack">
      <h2>${c("Earlier games")}</h2>
      <${Ln} table=${e} />
    </section>`;function Io({table:e}){let{id:t,number:o,status:n}=e,{followed:s=0}=_e(t),[r,a]=$(!1),l=Nr(e,r);if(S(()=>{(n==="over"||n==="playing"&&!s)&&U(t,{followed:o})},[o,n]),!s||s>=o)return null;function m(){a(!1),U(t,{followed:o})}let u=l.value?.[0];return i`
    <div class="strip last-results">
      <p class="grow" role="status">
        ${e.status==="waiting"?c("The next game is being set up."):c("The next game has begun.")}
      </p>
      <button type="button" class="button quiet" onClick=${()=>a(!0)}>${c("Last results")}</button>
      <${E} icon="close" label=${c("Close")} onClick=${m} />
    </div>
    ${r&&i`<${J} title=${u?Tn(u):c("Last results")} onClose=${m}>
        ${u?i`<${Br} id=${e.id} game=${u} />`:i`<${ie} ...${l} />`}
      <//>`}`}var oc=6e3,nc=()=>({hello:c("Hello!"),good_luck:c("Good luck!"),ha:c("Ha ha!"),one_moment:c("One moment…"),well_played:c("Well played!")}),sc=e=>an(e).then(t=>Object.entries(t.phrases()).map(([o,n])=>[`${e}.${o}`,n]),()=>[]);function Fr({game:e,chat:t}){let o=t.flatMap(({phrase:m})=>m?.match(/^(\w+)\./)?.[1]??[]),n=[...new Set([e,...o])],r=[...(F(()=>Promise.all(n.map(sc)),[n.join()]).value??[]).flat(),...Object.entries(nc())],a=new Map(r.map(([m,u])=>[m,u]));return{words:a,word:({text:m,phrase:u})=>m??a.get(u??"")??"…"}}function Oo({act:e,actAs:t},o,n){let s={type:"chat",key:ye(),...o};return n?t(n,s):e(s)}function No(e,t){let{word:o}=Fr(e),[n,s]=$([]),[r,a]=[T(e.version),T(e.version)];t&&(a.current=e.version),S(()=>{let m=e.chat.filter(({version:u})=>u>r.current);r.current=e.version,m.length&&(m.some(({seat:u})=>u!==e.seat)&&Re("chat"),s(u=>[...u,...m]),setTimeout(()=>s(u=>u.filter(p=>!m.includes(p))),oc))},[e.chat.at(-1)?.version]);let l=n.at(-1);return{bubbles:Object.fromEntries(n.map(m=>[m.seat,o(m)])),latest:l?c("{name}: {text}",{name:l.name,text:o(l)}):"",unread:e.chat.filter(({version:m,seat:u})=>m>a.current&&u!==e.seat).length}}function rc({session:e,words:t,speaker:o,onPhrase:n}){let{id:s,game:r,status:a,seat:l}=e.table,[m,u]=_t(`${s}:chat:${l}:${o?.seat}`,""),p=[...t].filter(([h])=>!h.includes(".")||a==="playing"&&h.startsWith(`${r}.`));async function d(h){h.preventDefault(),m.trim()&&(u(""),await Oo(e,{text:m},o)||u(m))}function f(h){Oo(e,{phrase:h},o),n?.()}return i`
    <form class="row" onSubmit=${d}>
      <input class="grow" type="text" dir=${m?"auto":void 0} value=${m} autocomplete="off"
        enterkeyhint="send" aria-label=${c("Message")} placeholder=${c("Say something…")}
        onInput=${h=>u(h.currentTarget.value)} />
      <${E} type="submit" icon="send" label=${c("Send")} />
    </form>
    <div class="phrases" role="group" aria-label=${c("Quick phrases")}>
      ${p.map(([h,g])=>i`<button key=${h} type="button" class="pill" onClick=${()=>f(h)}>${g}</button>`)}
    </div>`}var ac=({session:{locals:e,table:t},speaker:o,onChoose:n})=>i`
  <div class="speakers" role="group" aria-label=${c("Who is speaking?")}>
    <span aria-hidden="true">${c("Who is speaking?")}</span>
    ${e.map(s=>i`
        <button key=${s.token} type="button" class="pill" aria-pressed=${s===o}
          onClick=${()=>n(s.token)}><bdi>${t.names[s.seat]}</bdi></button>`)}
  </div>`;function At({session:e,onPhrase:t}){let{words:o,word:n}=Fr(e.table),{table:s,locals:r,covered:a}=e,{chat:l}=s,[m,u]=$(""),p=a?r.find(f=>f.token===m):void 0,d=a?p:r.length>0;return m&&!a&&u(""),i`
    <div class="chat">
      ${a&&i`<${ac} session=${e} speaker=${p} onChoose=${u} />`}
      <${_n} label=${c("Chat")} kind="chat-lines">
        ${l.length===0&&i`<li class="muted">${c("No one has said anything yet.")}</li>`}
        ${l.map(f=>i`
            <li key=${f.version}>
              ${f.seat===null?i`<span class="avatar empty" />`:i`<${re} seat=${f.seat} name=${f.name} />`}
              <p><b><bdi>${f.name}</bdi></b><bdi>${n(f)}</bdi></p>
            </li>`)}
      <//>
      ${d&&i`<${rc} key=${m} session=${e} words=${o} speaker=${p} onPhrase=${t} />`}
    </div>`}var ic=60;function Bo({online:e}){let t=T(!1);return S(()=>{e&&t.current&&V(c("The connection dropped. You are up to date again.")),t.current=!e},[e]),e?null:i`<p class="strip bad" role="alert"><span class="spinner" />${c("Connection lost. Reconnecting…")}</p>`}function qr({session:{table:e,act:t}}){if(!e.settings.paused||e.status!=="playing")return null;let o=()=>t({type:"pause",paused:!1});return i`
    <div class="strip">
      <${b} name="pause" />
      <p class="grow">${c("Timers and stand-ins are paused.")}</p>
      ${e.host&&i`<button type="button" class="button quiet" onClick=${o}>${c("Resume")}</button>`}
    </div>`}var Hr=({hint:e,onPlay:t,onClose:o})=>i`
  <div class="strip hint">
    <div class="grow" role="alert"><b>${e.text}</b> <p>${e.reason}</p></div>
    <button type="button" class="button quiet" onClick=${t}>${c("Make this move")}</button>
    <${E} icon="close" label=${c("Close")} onClick=${o} />
  </div>`;function Dr({events:e,version:t},o){let[n,s]=_t(`${o}:plans read`,0),r=e.slice(-ic).filter(m=>m.type==="table_plan"&&m.version>n),a=()=>s(t);return{strip:r.length>0&&i`<div class="strip plan-news">
      <div class="grow">${r.slice(-2).map(({text:m})=>i`<p>${m}</p>`)}</div>
      <${E} icon="close" label=${c("Close")} onClick=${a} />
    </div>`,dismiss:a}}var cc=3e3;function It(e){let{request:t}=_e(e);return!!(t?.token&&!t.outcome)}var Ae=({table:e})=>e.host?[]:[...e.seats.keys()].filter(t=>e.seats[t].kind==="person"&&!e.held.includes(t));function ze({table:e,seats:t,onAsked:o}){let{submit:n,busy:s,error:r}=de(a=>mn(e.id,a).then(o));return t.length?i`
    <p class="muted">${c("Were you playing here in another browser? Ask the host for your seat.")}</p>
    <ul class="claimable">
      ${t.map(a=>{let l=e.names[a];return i`
          <li key=${l}>
            <${re} seat=${a} name=${l} />
            <b class="grow">${ee(l)}</b>
            <button type="button" class="button" aria-label=${c("That is me: {name}",{name:l})}
              aria-busy=${s} onClick=${()=>n(l)}>${c("That is me")}</button>
          </li>`})}
    </ul>
    ${e.status==="playing"&&e.seats.some(({kind:a})=>a==="bot")&&i`<p class="muted">${c("If a bot has been given your seat, ask the host to free it.")}</p>`}
    <${Z} text=${r} />`:null}function lc(e,t,o){S(()=>{if(!t)return;let n=()=>Is(e).catch(()=>{}),s=setInterval(n,cc);return n(),()=>clearInterval(s)},[t,o])}function uc({seats:e},t){return t===void 0||!e[t].host?c("Waiting for the host to approve it…"):e.some(({kind:o,host:n})=>o==="person"&&!n)?c("Approve it in your other browser. If that is closed, another player soon can."):c("Approve it in your other browser.")}function Fo({session:{table:e,connection:t}}){let{id:o}=e,{request:n}=_e(o),s=e.requests.find(({number:d})=>d===n?.number);if(lc(o,It(o)&&!s,e.version),S(()=>{n&&!n.token&&X(mn(o,n.name))},[]),!n?.token)return null;let{name:r,number:a=0,token:l,outcome:m}=n;if(m)return i`
      <div class="strip request">
        <${b} name="warning" />
        <p class="grow" role="alert">
          ${m==="refused"?c("Your request for the seat of {name} was refused.",{name:r}):c("The seat of {name} has changed hands, so your request has ended.",{name:r})}
        </p>
        <${E} icon="close" label=${c("Close")} onClick=${()=>U(o,{request:null})} />
      </div>`;let u={type:"answer_request",request:a,approve:!1},p=()=>X(t.ask("actions",{body:u,token:l,others:[]}));return i`
    <div class="strip request">
      <span class="spinner" />
      <p class="grow" role="status">
        <b>${c("Request {number}: you asked for the seat of {name}.",{number:a,name:r})}</b>
        ${uc(e,s?.seat)}
      </p>
      <button type="button" class="button quiet" onClick=${p}>${c("Withdraw")}</button>
    </div>`}var mc=new Intl.Collator("fa",{sensitivity:"base",ignorePunctuation:!0}),Ie=({seats:e})=>[...e.keys()].filter(t=>e[t].kind==="open");function Ve({session:e,onDone:t}){let{table:o,locals:n}=e,[s]=$(n.length===0),[r,a]=$(s?z("name",""):""),l=o.status==="playing"&&s?Ie(o):[],[m,u]=$(l.length===1?l[0]:null),p=y=>mc.compare(o.names[y]??"",r.trim())===0,d=l.find(y=>y===m)??null,f=l.find(p),{submit:h,busy:g,error:k}=de(async()=>{let y=eo(o.id,r,f??d);await(s||o.status==="waiting"?y:X(y)),s&&H("name",r),t?.()}),w=g?[]:Ae(e),v=w.some(p)||!k||l.length||!s?w.filter(p):w,_=(f===void 0?l:[f]).map(y=>({value:y,label:c("The seat of {name}",{name:o.names[y]}),note:c("With its cards and its score so far.")}));return i`
    <form class="stack" onSubmit=${h}>
      <${Te} label=${s?c("Your name"):c("Their name")} value=${r} onInput=${a}
        autocomplete=${s?"nickname":"off"} enterkeyhint="go" autofocus />
      ${l.length>0&&i`<${ve} label=${c("Where to sit")} value=${f??d} choices=${_} onChange=${u} />`}
      <div class=${Q("stack",l.length>0&&"sheet-foot")}>
        <${Z} text=${k} />
        <button class="button primary large" aria-busy=${g}>${c("Sit down")}</button>
      </div>
    </form>
    <${ze} table=${o} seats=${v} onAsked=${t} />`}var Wr=({session:e})=>Ie(e.table).length?i`<${Ve} session=${e} />`:i`
      <p>${c("Every seat is taken, so you are watching.")}</p>
      <${ze} table=${e.table} seats=${Ae(e)} />`;function Oe({title:e,action:t,onConfirm:o,onClose:n,children:s}){function r(){n(),o()}return i`
    <${J} title=${e} onClose=${n}>
      <div class="stack">
        ${s}
        <div class="row wrap answers">
          <button type="button" class="button" onClick=${n}>${c("Not yet")}</button>
          <button type="button" class="button primary" onClick=${r}>${t}</button>
        </div>
      </div>
    <//>`}function pc({session:{table:e,locals:t},seat:o}){let{kind:n,host:s,away:r,wins:a}=e.seats[o],l=t.some(m=>m.seat===o);return i`
    <span class="badges">
      ${l&&i`<span class="chip good">${t.length>1?c("On this device"):c("You")}</span>`}
      ${s&&i`<span class="chip"><${b} name="crown" />${c("Host")}</span>`}
      ${n==="bot"&&i`<span class="chip"><${b} name="bot" />${c("Bot")}</span>`}
      ${n==="open"&&e.names[o]&&i`<span class="chip">${c("Free seat")}</span>`}
      ${r&&i`<span class="chip bad">${c("Away")}</span>`}
      ${a>0&&i`<span class="chip">${se("{count} win","{count} wins",a)}</span>`}
    </span>`}function fc({session:{table:e,act:t},seat:o}){let{kind:n,bot:s,name:r}=e.seats[o],a=G(e.game);if(!a)return null;let l=u=>t({type:"add_bot",bot:u,seat:o});if(n==="open")return i`
      <button type="button" class="button quiet" onClick=${()=>l(Jt(a))}>
        <${b} name="bot" />${c("Add a bot")}
      </button>`;if(!s)return null;let m=Mt(a);return m.some(({value:u})=>u===s)||m.unshift({value:s,label:s}),i`
    <${he} bare label=${c("Level of {name}",{name:r??""})} value=${s} onChange=${l}
      choices=${m} />`}function dc({session:{table:e,locals:t,act:o,actAs:n},seat:s}){let[r,a]=$(!1),{kind:l,away:m,name:u}=e.seats[s],p=t.find(k=>k.seat===s),d=e.status==="waiting",f=e.host&&l!=="open"&&(d||l==="bot"||m);if(!p&&!f)return null;let h=()=>p?n(p,{type:"leave"}):o({type:"free_seat",seat:s}),g=c("Free the seat of {name}",{name:u??""});return i`
    <${E} icon="close" label=${g}
      onClick=${d&&l==="bot"?h:()=>a(!0)} />
    ${r&&i`
      <${Oe} title=${g} action=${c("Free the seat")} onConfirm=${h} onClose=${()=>a(!1)}>
        <p>
          ${d?c("Anyone with the link can then take it."):c("A bot plays it until someone with the link takes it.")}
        </p>
      <//>`}`}function hc({session:{table:e,locals:t,actAs:o},seat:n}){let[s,r]=$(null),a=t.find(u=>u.seat===n);if(!a||e.status!=="waiting")return null;let l=()=>r(null),m=async u=>{u.preventDefault(),await o(a,{type:"rename",name:s})&&l()};return i`
    <${E} icon="pencil" label=${c("Change the name")} onClick=${()=>r(e.names[n])} />
    ${s!==null&&i`
      <${J} title=${c("Change the name")} onClose=${l}>
        <form class="stack" onSubmit=${m}>
          <${Te} label=${c("Your name")} value=${s} onInput=${r} autofocus />
          <button class="button primary large">${c("Save")}</button>
        </form>
      <//>`}`}var qo=({session:e})=>i`
  <ol class="seats">
    ${e.table.seats.map(({kind:t},o)=>{let n=e.table.names[o];return i`
        <li key=${o} class=${t}>
          ${n?i`<${re} key=${n} seat=${o} name=${n} />`:i`<span class="avatar empty" />`}
          <span class="grow">
            ${n?i`<b>${ee(n)}</b>`:i`<span class="muted">${c("Free seat")}</span>`}
            <${pc} session=${e} seat=${o} />
          </span>
          <div class="row seat-controls">
            ${e.table.host&&i`<${fc} session=${e} seat=${o} />`}
            <${hc} session=${e} seat=${o} />
            <${dc} session=${e} seat=${o} />
          </div>
        </li>`})}
  </ol>`;var jr=e=>Array.isArray(e)&&e.length>0;function Ur({table:e,game:t,list:o,onChange:n}){let s=t.options.find(({key:l})=>l===o.by_players_of)?.label??"",r=t.presets.find(({name:l})=>l===e.settings.preset)?.options[o.key],a=jr(e.rules.options[o.key]);return!a&&!jr(r)?null:i`
    <div class="follow-seats">
      <p class="muted preset-line">
        ${a?c("{setting}: set by the number of seats, until you change it.",{setting:s}):c("{setting}: stays as you set it, however many play.",{setting:s})}
      </p>
      ${!a&&i`<button type="button" class="button" onClick=${()=>n({[o.key]:r})}>
          ${c("Follow the seats again")}
        </button>`}
    </div>`}var En=(e="")=>c("Switch to “{way}”?",{way:e}),$c=(e,{game:t,rules:o})=>pe(G(e)??t)===pe(t)?En(De(t,o)?.title):c("Switch to {game}?",{game:t.title});function Ot({connection:e,table:t},o){let[n,s]=$(null),r=({game:l,rules:m})=>o({game:l.name,rules:m});async function a(l,m){let{losses:u}=await e.ask(`switch?game=${encodeURIComponent(l.name)}`);u.length?s({game:l,rules:m,losses:u}):await r({game:l,rules:m})}return{to:(l,m=l.suggested_preset)=>X(a(l,m)),question:n&&i`
      <${Oe} title=${$c(t.game,n)} action=${c("Switch")}
        onConfirm=${()=>r(n)} onClose=${()=>s(null)}>
        <ul class="losses">${n.losses.map(l=>i`<li>${l}</li>`)}</ul>
      <//>`}}var gc=[0,15,30,60,120,300],Ne=(e,t)=>o=>e.act({type:"configure",[t]:o});function Pn(e){return e?e%60?se("{count} second","{count} seconds",e):se("{count} minute","{count} minutes",e/60):c("No timer")}function Rn({session:e}){let{timer:t,hints:o,stand_ins:n}=e.table.settings,s=[...new Set([...gc,t])].sort((r,a)=>r-a);return i`
    <${he} label=${c("Time for each move")} value=${t} onChange=${Ne(e,"timer")}
      choices=${s.map(r=>({value:r,label:Pn(r)}))} />
    <${$e} label=${c("A bot plays for anyone who is away")} value=${n}
      onChange=${Ne(e,"stand_ins")} />
    ${e.table.parts.includes("coach")&&i`<${$e} label=${c("Allow hints")} value=${o} onChange=${Ne(e,"hints")} />`}`}function bc({session:e,option:{key:t,label:o,least:n,most:s,choices:r}}){let a=e.table.rules.options[t],m={label:o,value:a,onChange:u=>Ne(e,"options")({[t]:u})};return typeof a=="boolean"?i`<${$e} ...${m} />`:r?.length?i`<div class="setting tall"><${he} ...${m} choices=${r} /></div>`:n===null?null:i`<${Qt} ...${m} least=${n} most=${s} />`}function yc({session:e,game:t}){let o=de(n=>e.connection.change("rules-file",n));return i`
    <details class="more">
      <summary><${b} name="sliders" />${c("House rules")}</summary>
      ${t.options.map(n=>n.by_players_of?i`<${Ur} key=${n.key} table=${e.table} game=${t} list=${n}
              onChange=${Ne(e,"options")} />`:i`<${bc} key=${n.key} session=${e} option=${n} />`)}
      <div class="stack">
        <${Xt} label=${c("Use a rules file")} accept=".toml,.txt" onFile=${o.submit} />
        <${Z} text=${o.error} />
      </div>
    </details>`}var vc=({title:e,onDrop:t})=>i`
  <div class="own-rules stack">
    <p>
      ${e?c("This table plays “{way}” with your house rules, so nothing is ticked below.",{way:e}):c("This table plays your rules file, so nothing is ticked below. Choose a way to play to drop the file.")}
    </p>
    ${e&&i`<button type="button" class="button" onClick=${t}>${c("Back to plain “{way}”",{way:e})}</button>`}
  </div>`;function _c({session:e,game:t}){let{preset:o,custom:n}=e.table.settings,[s,r]=$(""),{players:a}=e.table,l=f=>e.act({type:"configure",game:t.name,rules:f}),m=Ot(e,async f=>{let h=G(f.game)??t,g=et(h,a);await e.act({type:"configure",...f})&&g!==a&&V(Zt(h,g))});function u(f,h){return h!==t?m.to(h,f):n?r(f):l(f)}let p=f=>t.presets.find(({name:h})=>h===f)?.title,d=p(s);return i`
    ${n&&i`<${vc} title=${p(o)} onDrop=${()=>r(o??"")} />`}
    <${nt} game=${t} value=${o} players=${a} changed=${n} family="board" onChange=${u} />
    ${m.question}
    ${d&&i`
      <${Oe} title=${En(d)} action=${c("Switch")}
        onConfirm=${()=>l(s)} onClose=${()=>r("")}>
        <p>${o?c("Your house rules are dropped."):c("Your rules file is dropped.")}</p>
      <//>`}`}function zr({session:e,game:t}){let{settings:o,names:n,number:s,next_first:r}=e.table,a=Ot(e,f=>e.act({type:"configure",...f})),l=f=>a.to(G(f)??t),m=n.map((f,h)=>({value:h,label:f?ee(f):c("Seat {seat}",{seat:h+1})})),u=o.first===null&&r!==null&&n[r],p=u?c("Next in turn: {name}",{name:u}):c("Next in turn"),d=o.rotate_first&&s>1?p:c("Drawn by lot");return i`
    <${ve} label=${c("Game")} value=${pe(t).name} onChange=${l}
      choices=${He.map(({name:f,title:h})=>({value:f,label:h}))} />
    ${a.question}
    <${_c} session=${e} game=${t} />
    <div>
      <${he} label=${c("Who starts")} value=${o.first} onChange=${Ne(e,"first")}
        choices=${[{value:null,label:d},...m]} />
      <${Rn} session=${e} />
      <${yc} key=${t.name} session=${e} game=${t} />
    </div>`}var An=e=>e.seats.filter(({kind:t})=>t!=="open").length;function wc({session:{table:e},game:t}){let[o,n]=$(!1),s=co(e,o),{preset:r,custom:a,timer:l}=e.settings,m=De(t,r),u=t.parts.includes("rulebook"),p=u&&c("The host has changed the rules. Tap Rules to see what differs."),d=m&&a?c("House rules, based on “{way}”",{way:m.title}):m?.title;return i`
    <section class="lobby-banner">
      <img src=${Ce(t.name)} alt="" />
      <div>
        <h1>${t.title}</h1>
        <p class="badges">
          <span class="chip">${d??c("Rules file")}</span>
          ${m?.quick&&i`<span class="chip">${c("Quick")}</span>`}
          <span class="chip"><${b} name="clock" />${Pn(l)}</span>
        </p>
        <p class="muted">${a?p:m?.blurb}</p>
        <div class="row wrap">
          ${u&&i`<button type="button" class="button quiet" onClick=${()=>n(!0)}>
              <${b} name="book" />${c("Rules")}
            </button>`}
          <${st} game=${t} table=${e.id} />
        </div>
      </div>
    </section>
    ${o&&i`<${Et} rulebook=${s} onClose=${()=>n(!1)} />`}`}function kc({session:e,game:t,tv:o}){let{table:n,locals:s}=e,[r,a]=$(!1),l=()=>a(!1);return i`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${c("Players")}</h2>
        <span class="chip" role="status">${Ge(An(n),n.players)}</span>
      </div>
      <${qo} session=${e} />
      ${n.host&&i`<${Qt} label=${c("Seats")} value=${n.players} least=${t.players[0]}
          most=${Math.max(...t.players)} onChange=${Ne(e,"players")} />`}
      ${n.notes.map(m=>i`<p class="notice"><${b} name="info" />${m}</p>`)}
      ${s.length>0&&An(n)<n.players&&i`<button type="button" class="button" onClick=${()=>a(!0)}>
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
          <${Ve} session=${e} onDone=${l} />
        </div>
      <//>`}`}function Sc({session:{table:e,act:t},game:o}){let[n,s]=[An(e),o.players[0]],{latest:r}=No(e,!0),a=()=>V(c("It takes {least} to play. Invite a friend or add a bot.",{least:s})),l=i`
    <button type="button" class="button primary large" aria-disabled=${n<s}
      onClick=${n<s?a:()=>t({type:"start"})}>
      <${b} name="play" />
      ${n<s?c("Start the game"):se("Start with {count} player","Start with {count} players",n)}
    </button>`;return i`
    <div class="start-bar">
      <p class="overheard" aria-live="polite">${r}</p>
      ${e.host?l:i`<p class="row"><span class="spinner" />${e.settings.host_starts?c("Waiting for the host to start…"):c("Waiting for the game to start…")}</p>`}
    </div>`}function Vr({session:e,game:t,invite:o,tv:n}){let{table:s,locals:r}=e,a=r.length===0&&!n,l=It(s.id),m=i`
    <section class="panel stack">
      <h2>${c("Invite friends")}</h2>
      <${Po} url=${o} code=${s.code} />
    </section>`;return i`
    <${we} title=${t.title} kind=${n?"lobby tv":"lobby"}>
      <${Bo} online=${e.connection.online} />
      ${!n&&i`
        <${mt} table=${s} act=${e.act} />
        <${Fo} session=${e} />
        <${Io} table=${s} />`}
      <${wc} session=${e} game=${t} />
      <div class="pair">
        <div class="column">
          ${a&&!l&&i`
            <section class="panel stack welcome">
              <h2>${c("Pull up a chair.")}</h2>
              <${Wr} session=${e} />
            </section>`}
          ${s.host&&m}
          <${kc} session=${e} game=${t} tv=${n} />
        </div>
        <div class="column">
          ${s.host?i`
              <section class="panel stack">
                <h2>${c("Set-up")}</h2>
                <${zr} session=${e} game=${t} />
              </section>`:m}
          ${!n&&i`
            <section class="panel stack lobby-chat">
              <h2>${c("Chat")}</h2>
              <${At} session=${e} />
            </section>`}
          <${Ao} table=${s} />
          ${!n&&i`
            <details class="panel more">
              <summary><${b} name="download" />${c("Take these rules")}</summary>
              <${no} table=${s} />
            </details>`}
        </div>
      </div>
      ${(s.host||!a)&&i`<${Sc} session=${e} game=${t} />`}
    <//>`}function xc({session:e,games:t}){let{table:o,act:n}=e,s=T(!1);async function r(u){s.current||(s.current=!0,U(o.id,{followed:o.number+1}),await n({type:"again",...u}),s.current=!1)}let a=Ot(e,r);if(!o.host)return i`<p class="muted">${c("Stay here: the host can start another game at this table.")}</p>`;let l=G(o.game),m=t.length>2?[]:t.filter(u=>!l||u!==pe(l));return i`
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
    ${a.question}`}var Cc=({table:e})=>i`
  <section class="panel stack">
    <h3>${c("Wins at this table")}</h3>
    <ul class="tally">
      ${e.seats.map(({wins:t},o)=>i`<li><b>${N(t)}</b><bdi>${e.names[o]}</bdi></li>`)}
    </ul>
  </section>`;function Gr({session:e,board:t,games:o}){let{table:n,locals:s}=e,{id:r,names:a,outcome:l}=n,m=`?number=${n.number}&patches=true`,u=F(()=>B(`tables/${r}/replay${m}`).then(So),[]);return i`
    <div class="results">
      <${so} Face=${t.Portrait} names=${a} outcome=${l} seat=${s.length>1?null:n.seat} />
      <div class="pair">
        <div class="column">
          <${Le} Face=${t.Portrait} names=${a} outcome=${l} />
          <${Cc} table=${n} />
        </div>
        <div class="column">
          <${Ro} id=${r} game=${n} />
          <div class="panel">
            ${u.value?i`<${Mo} frames=${u.value} board=${t} />`:i`<${ie} ...${u} />`}
          </div>
          <${Ao} table=${n} />
        </div>
      </div>
    </div>
    ${(n.host||s.length>0)&&i`<div class="dock results-dock"><${xc} session=${e} games=${o} /></div>`}`}var Kr=8e3,Mc=25e3,Jr=()=>z("tips",!0),Qr=e=>z(`tips read:${e}`,[]),Yr=(e,{key:t})=>H(`tips read:${e}`,[...new Set([...Qr(e),t])]);function Tc({game:e,tips:t},o){let n=[...Qr(e),o?.key];return t.filter(({key:s})=>!n.includes(s))}var Lc=({key:e,own:t},o,n)=>o.some(s=>s.tips?.includes(e)&&(!t||s.seat===n));function Xr({snapshot:e,fresh:t},o,n){let{game:s,seat:r,decision:a}=e,l=!o&&e.tips_now||[],[,m]=$({}),u=T({since:0}).current,p=n&&Jr();A(()=>{let g=a!==null&&a===u.decision,k=performance.now()-u.since;if(u.decision=a,!p)return Object.assign(u,{shown:void 0,waiting:void 0});let w=Tc(e,u.shown);u.waiting=w.find(_=>Lc(_,t,r))??u.waiting;let v=w.find(_=>_.key===u.waiting?.key||l.includes(_.key));g||u.shown&&k<(v?Kr:Mc)||Object.assign(u,{shown:v,waiting:void 0,since:performance.now()})},[t,a,l.join(),p]);let d=u.shown;if(S(()=>{if(!d)return;let g=setTimeout(()=>Yr(s,d),Kr);return()=>clearTimeout(g)},[d]),!d)return null;let f=()=>{Yr(s,d),u.shown=void 0,m({})},h=()=>{H("tips",!1),f()};return i`
    <aside class="strip tip" aria-label=${c("Tip")}>
      <p class="grow" role="alert" tabindex="0">${d.ruling?i`<${io} text=${d.text} />`:d.text}</p>
      <button type="button" class="button quiet" onClick=${h}>${c("No more tips")}</button>
      <${E} icon="close" label=${c("Got it")} onClick=${f} />
    </aside>`}function Zr(){let[e,t]=$(Jr);function o(n){H("tips",n),t(n)}return i`<${$e} label=${c("Tips on the rules")} value=${e} onChange=${o} />`}var Ec=[80,60,80];function ea(e,t){We(e?`${c("Your turn!")} · ${t}`:t),S(()=>{e&&(Re("turn"),(navigator.userActivation?.hasBeenActive??!0)&&navigator.vibrate?.(Ec))},[e])}var Pc=10;function Rc(e){let t=(e%60).toLocaleString(I,{minimumIntegerDigits:2});return $t(`${N(Math.floor(e/60))}:${t}`)}function ta({table:{clocks:e,seat:t,settings:o},receivedAt:n}){let[,s]=$({}),r=e.filter(p=>p!==null),a=r.length>0&&!o.paused;if(S(()=>{if(!a)return;let p=setInterval(()=>s({}),250);return()=>clearInterval(p)},[a]),!a)return null;let l=e[t??-1]??Math.min(...r),m=Math.max(0,Math.ceil(l-(performance.now()-n)/1e3)),u=m<=Pc;return i`
    <span class=${Q("clock",u&&"hurry")} role="timer">
      <${b} name=${u?"warning":"clock"} />
      <span class="sr-only">${c("Time left")} </span>${Rc(m)}
    </span>`}function na({invite:e,token:t}){let o=`${e}#seat=${t}`;return i`
    <div class="stack">
      <p class="notice bad">
        <${b} name="lock" />
        ${c("This link is private: whoever opens it gets your seat. Open it on your other device.")}
      </p>
      <${Eo} url=${o} />
      <${Lo} url=${o} label=${c("Private link")} />
    </div>`}function oa(){let e=location.hash.match(/^#seat=([\w-]+)/)?.[1];return e&&history.replaceState(history.state,"",location.pathname+location.search),e}function sa({id:e}){let[t,o]=$(oa);ne(window,"hashchange",()=>o(oa()));let{value:n,error:s}=F(()=>t?pn(e,t):null,[t]);if(!t||te(e).seats.includes(t)||!(n||s))return null;let r=()=>o(void 0);if(n?.seat===null)return i`
      <${J} title=${c("This private link no longer works")} onClose=${r}>
        <div class="stack">
          <p>${c("It has been used, or its seat was freed. If the seat is yours, make a new link where you are playing, or ask the host for it here.")}</p>
          <button type="button" class="button primary" onClick=${r}>${c("Go to the table")}</button>
        </div>
      <//>`;let a=()=>X(Os(e,t));return i`
    <${Oe} title=${c("Move your seat to this device?")} action=${c("Play here")}
      onConfirm=${a} onClose=${r}>
      <p>${c("The other device will lose it, and the table will be told.")}</p>
    <//>`}function Ac(){let[e,t]=fn(),[o,n]=$(bo);function s(r){fr(r),n(r)}return i`
    <${$e} label=${c("Sound")} value=${o} onChange=${s} />
    <${$e} label=${c("Dark theme")} value=${e} onChange=${t} />`}var Ic=({session:e})=>i`
  <${Rn} session=${e} />
  <${$e} label=${c("Pause timers and stand-ins")} value=${e.table.settings.paused}
    onChange=${t=>e.act({type:"pause",paused:t})} />`;function ra({session:e,invite:t,tv:o,sheets:{show:n,sheet:s}}){let{table:r,locals:a}=e,l=a.find(({seat:f})=>f===r.seat),m=a.length>0&&Ie(r).length+Ae(e).length>0,u=(f,h,g)=>i`<button type="button" class="menu-item" onClick=${g}><${b} name=${f} />${h}</button>`;function p(){e.show(null),n("")}let d=()=>i`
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
      <${dn} kind="menu-item" />
      <a class="menu-item" href=${M("")}><${b} name="home" />${c("Home page")}</a>
    </div>
    <${Ac} />
    ${!o&&r.tips.length>0&&i`<${Zr} />`}`;return[s("menu",c("Menu"),d),s("players",c("Players"),()=>i`<${qo} session=${e} />`),s("invite",c("Invite friends"),()=>i`<${Po} url=${t} code=${r.code} />`),r.host&&s("host",c("Host's controls"),()=>i`<${Ic} session=${e} />`),l&&s("transfer",c("Move to another device"),()=>i`<${na} invite=${t} token=${l.token} />`),s("return",c("Add a player on this device"),()=>i`
        <div class="stack">
          <p>${c("Someone who was playing in this game can come back here, under the same name.")}</p>
          ${Ie(r).length>0&&i`<${Ve} session=${e} onDone=${()=>n("")} />`}
          ${!Ie(r).length&&i`<${ze} table=${r} seats=${Ae(e)} onAsked=${()=>n("")} />`}
        </div>`),s("take",c("Take these rules"),()=>i`<${no} table=${r} />`),s("games",c("Earlier games"),()=>i`<${Ln} table=${r} />`)]}var Oc=45e3;function Nc({table:{take_back:e,take_back_seconds:t},receivedAt:o}){let[n,s]=$(0);return S(()=>{if(t===null)return;let r=o+1e3*t-performance.now(),a=setTimeout(()=>s(o),r);return()=>clearTimeout(a)},[o]),n===o?null:e}function aa(e,t,o){let{act:n,staging:s}=e,[r,a]=$(!1),l=T(!1),m=Nc(e),{decision:u}=t;async function p(h){if(l.current)return!1;l.current=!0,a(!0);let g=await n(h);return l.current=!1,a(!1),g}async function d(h,g){if(u===null)return s?.behind?s.skip():V(c("You have nothing to decide just now.")),!1;s?.skip(),o();let k=await p({...g,type:"move",decision:u,move:h});return k&&s?.passOver(u),k}function f(h){let{move:g,plan:k}=h??{};return p({type:"take_back",decision:m,move:g,plan:k})}return{busy:r,play:d,plan:t.plan,setPlan:h=>p({type:"plan",version:t.version,plan:h}),takeBack:m===null?null:f}}function ia({connection:e},t){let[o,n]=$(null),[s,r]=$(!1);async function a(){if(!s){if(t===null)return V(c("You have nothing to decide just now."));r(!0),await X(e.ask("hint",{body:{},patience:Oc}).then(n)),r(!1)}}return{hint:o?.decision===t?o:null,thinking:s,ask:a,dismiss:()=>n(null)}}function ca({session:{table:e,locals:t,next:o,awaited:n,show:s}}){let r=o?e.names[o.seat]:"";return i`
    <section class="cover" aria-label=${c("Cover screen")}>
      <div class="row">
        ${o?i`<${re} key=${r} seat=${o.seat} name=${r} />`:i`<${b} name="lock" />`}
        <h2 class="grow" aria-live="polite">
          ${o?c("Pass the device to {name}",{name:r}):c("Everyone may look. Nothing secret is on show.")}
        </h2>
      </div>
      ${o&&i`<button key=${o.seat} type="button" class="button gold large" aria-busy=${n?.seat===o.seat} onClick=${()=>s(o)}>
          <${b} name="eye" />${c("I am {name}",{name:r})}
        </button>`}
      <div class="cover-others">
        ${t.map(a=>a!==o&&i`<button key=${a.seat} type="button" class="button quiet" aria-busy=${n?.seat===a.seat}
              aria-label=${c("I am {name}",{name:e.names[a.seat]})} onClick=${()=>s(a)}>
              <${b} name="eye" /><bdi>${e.names[a.seat]}</bdi>
            </button>`)}
      </div>
    </section>`}function Bc(){let e=Object.assign(document.createElement("canvas"),{width:2,height:2}),t=e.getContext("2d");if(!t||!e.captureStream)return()=>{};let o=e.captureStream(),n=document.createElement("video");Object.assign(n,{muted:!0,playsInline:!0,srcObject:o}),n.setAttribute("aria-hidden","true"),n.style.cssText="position:fixed;top:0;left:0;width:1px;height:1px;opacity:0.01;pointer-events:none",document.body.append(n);let s=()=>{t.fillRect(0,0,1,1),n.play().catch(()=>{})};return s(),document.addEventListener("visibilitychange",s),document.addEventListener("click",s),()=>{document.removeEventListener("visibilitychange",s),document.removeEventListener("click",s);for(let r of o.getTracks())r.stop();n.remove()}}function la(e){let[t,o]=$(!("wakeLock"in navigator));S(()=>{if(!e||!("wakeLock"in navigator))return;let s,r=()=>{document.hidden||(s=navigator.wakeLock.request("screen").catch(()=>null),s.then(a=>document.hidden||o(!a)))};return r(),document.addEventListener("visibilitychange",r),()=>{document.removeEventListener("visibilitychange",r),s?.then(a=>a?.release())}},[e]);let n=e&&t;return S(()=>n?Bc():void 0,[n]),n}function ua({session:{table:e,locals:t},maySleep:o}){let[n,s]=$(()=>z("screenNotice","")===e.id),r=e.seats.filter(({kind:p})=>p!=="bot").length,a=o&&!n&&t.length>0&&r>t.length;function l(){H("screenNotice",e.id),s(!0)}let m=T(e.decision);if(S(()=>{a&&m.current!==null&&m.current!==e.decision&&l(),m.current=e.decision},[e.decision]),!a)return null;let u=e.settings.stand_ins?c("Your screen may go to sleep. Keep it on, or a bot plays for you until you are back."):c("Your screen may go to sleep. Keep it on, or you may miss your turn.");return i`
    <div class="strip screen-notice">
      <p class="grow" role="status">${u}</p>
      <${E} icon="close" label=${c("Close")} onClick=${l} />
    </div>`}function Fc({session:e}){let{table:t}=e,[o,n]=$(!1),[s,r]=$(""),a=Ie(t).length>0,l=Ae(e);if(!a&&(o||t.status==="over"&&!l.length))return null;let m=(u,p)=>i`<button type="button" class="button quiet" onClick=${()=>r(u)}>${p}</button>`;return i`
    <div class="strip watching">
      <${b} name="eye" />
      <p class="grow">${a?c("A seat is free."):c("Every seat is taken, so you are watching.")}</p>
      ${l.length>0&&m("ask",c("That is me"))}
      ${a?m("join",c("Sit down")):i`<${E} icon="close" label=${c("Close")} onClick=${()=>n(!0)} />`}
    </div>
    ${s&&i`
      <${J} title=${s==="join"?c("Pull up a chair."):c("Which player are you?")} onClose=${()=>r("")}>
        <div class="stack">
          ${s==="join"?i`<${Ve} session=${e} />`:i`<${ze} table=${t} seats=${l} />`}
        </div>
      <//>`}`}function ma({session:e}){let{table:t,locals:o,act:n}=e,s=It(t.id);return i`
    <${mt} table=${t} act=${n} />
    <${Fo} session=${e} />
    ${!o.length&&!s&&i`<${Fc} session=${e} />`}
    <${Io} table=${t} />`}var qc=1500;function Hc(e,t){let[o,n]=$(e&&!t),[s,r]=$(o),[a,l]=$(!1);return S(()=>{if(!e)return;let m=setTimeout(()=>l(!0),qc);return()=>clearTimeout(m)},[e]),S(()=>{!a||t||s||(n(!0),r(!0),Re("win"))},[a,t]),{shown:o,staged:s,toggle:()=>n(!o)}}function Dc({table:e,takeBack:t,coach:o}){let n=()=>V(e.settings.timer?c("A move can be taken back only if it revealed nothing, no one has answered it, and its time is not nearly up."):c("A move can be taken back only if it revealed nothing and no one has answered it."));return i`
    <button type="button" class="tool" aria-disabled=${!t}
      data-settling=${Ee(e.take_back)} onClick=${t??n}>
      <${b} name="undo" /><span>${c("Take back")}</span>
    </button>
    ${e.settings.hints&&e.parts.includes("coach")&&i`<button type="button" class="tool" aria-disabled=${e.decision===null}
        aria-busy=${o.thinking} onClick=${o.ask}>
        ${o.thinking?i`<i class="spinner" />`:i`<${b} name="hint" />`}<span>${c("Hint")}</span>
      </button>`}`}var Wc=({unread:e,onClick:t})=>i`
  <button type="button" class="tool" onClick=${t}>
    <${b} name="chat" /><span>${c("Chat")}</span>
    ${e>0&&i`<b class="unread">${N(e)}</b>`}
  </button>`,jc=({session:e,events:t})=>i`
  <h2>${c("Log")}</h2>
  <${je} events=${t} />
  <h2>${c("Chat")}</h2>
  <${At} session=${e} />`;function Uc({seats:e,names:t}){let o=t.filter((n,s)=>e[s].away||e[s].kind==="open");return o.length?c("Away: {names}",{names:o}):""}function zc({session:e,board:t,games:o,invite:n,tv:s,maySleep:r}){let{table:a,covered:l}=e,{skip:m,...u}=kn(e.staging,a,t),{snapshot:p,events:d,fresh:f,scene:h}=u,g=p.status==="playing",k=a.seat!==null,w=`${a.id}:${a.number}:${a.seat}`,v=rt(),_=lt(),y=at(Be=>co(a,Be),t,a.parts),x=No(a,v||_.open==="chat"),R=Dr(p,w),P=aa(e,p,R.dismiss),j=ia(e,p.decision),O=Hc(!g,h!==null),oe=Xr(u,!!m,g&&!s),{hint:C}=j,L=T(P.play);L.current=P.play,W(()=>()=>{vs(),ys()},[]);let fe={...P,...u,...O.staged&&{fresh:Ue},mode:s?"tv":k?"play":"watch",suggestion:C?.move??null,playHintsBy(Be){L.current=Be},focus:null,remark:null,explain:y.explain,draftKey:w,say:k?Be=>Oo(e,{phrase:`${a.game}.${Be}`}):null,bubbles:x.bubbles},pt=x.latest||fo(d),ft=i`
    ${!v&&i`<${ho} text=${pt} onClick=${()=>_.show(x.latest?"chat":"log")} />`}
    ${g&&k&&i`<${Dc} table=${p} takeBack=${P.takeBack} coach=${j} />`}
    ${O.staged&&i`<button type="button" class="tool" onClick=${O.toggle}>
        <${b} name=${O.shown?"eye":"crown"} /><span>${O.shown?c("Board"):c("Results")}</span>
      </button>`}
    ${!v&&i`<${Wc} unread=${x.unread} onClick=${()=>_.show("chat")} />`}`,dt=g?p.view&&t.status(p,h):c("The game is over."),ht=[p.decision,C?.decision,O.shown,l&&e.next?.seat];return i`
    <${ct} kind=${s&&"tv"} urgent=${p.decision!==null} status=${dt}
      note=${g&&Uc(a)} asking=${ht.join()} skip=${m}
      start=${i`<${E} icon="menu" label=${c("Menu")} onClick=${()=>_.show("menu")} />`}
      end=${i`<${ta} table=${a} receivedAt=${e.receivedAt} />${y.button}`}
      tools=${ft} side=${v&&i`<${jc} session=${e} events=${d} />`}>
      <${Bo} online=${e.connection.online} />
      <${qr} session=${e} />
      <${ua} session=${e} maySleep=${r} />
      ${!s&&i`<${ma} session=${e} />`}
      ${g&&R.strip}
      ${!C&&oe}
      ${C&&i`<${Hr} hint=${C} onPlay=${()=>L.current(C.move)} onClose=${j.dismiss} />`}
      <${it}>
        ${O.shown?i`<${Gr} session=${e} board=${t} games=${o} />`:p.view&&i`<${t.Board} ...${fe} />`}
      <//>
      ${l&&a.status==="playing"&&i`<${ca} session=${e} />`}
      <${ut} events=${f} />
      <p class="sr-only" aria-live="polite">${x.latest}</p>
    <//>
    <${ra} session=${e} invite=${n} tv=${s} sheets=${_} />
    ${_.sheet("log",c("Log"),()=>i`<${je} events=${d} />`)}
    ${_.sheet("chat",c("Chat"),()=>i`<${At} session=${e} onPhrase=${()=>_.show("")} />`)}
    ${y.sheet}`}function pa({title:e,...t}){let{table:o,next:n}=t.session;ea(!!n,e);let s=la(o.status==="playing");return i`<${zc} key=${String(o.seat)} maySleep=${s} ...${t} />`}var Vc=8e3,Gc=15e3,Kc=4e3;function fa(){let[e,t]=$(null),o=()=>t(null);return ne(document,"visibilitychange",o),ne(window,"pagehide",o),{look:e,end:o,start:n=>t({token:n})}}function da(e,t,o){e.first??=t;let{first:n}=e;if(t.seat===null||t.status!=="playing"||t.number!==n.number)return!0;if(t.decision!==null)return e.decided=!0,!1;let s=t.to_move.filter(r=>!n.to_move.includes(r));return!!e.decided||s.some(r=>o.includes(r))}function ha(e,t,o){let n=T(0),s=()=>{n.current=performance.now()};ne(window,"pointerdown",s),ne(window,"keydown",s),ne(window,"wheel",s);let r=t?Gc:Vc;t&&t.to_move.join()!==e?.first?.to_move.join()&&(r=Kc);let a=e&&(t?.decision??null)===null;S(s,[e,!!t]),S(()=>{if(!a)return;let l=setInterval(()=>performance.now()-n.current>r&&o(),250);return()=>clearInterval(l)},[a,r])}var $a=e=>({...e,seat:null,decision:null,view:null,board:null,events:[],moments:null,plan:[],take_back:null});var Yc=1e3,Jc={host:null,seats:[]};function Qc({tokens:e,table:t},o){let n=e.token?[e.token,...e.others]:e.others,s=o.map(r=>({token:r,seat:t?.held[n.indexOf(r)]}));return{locals:s.filter(({seat:r})=>typeof r=="number"),lost:s.filter(({seat:r})=>r===null).map(({token:r})=>r)}}function Xc(e,{seats:t,claim:o,shared:n=!1}){let s=t.length>0&&(n||t.length>1||!!o);return W(()=>{s!==n&&U(e,{shared:s})},[s,n]),s}function ga(e,t){let o=_e(e),n=t?Jc:o,s=Xc(e,n),{look:r,start:a,end:l}=fa(),m=s?null:n.seats[0]??null,u=Rt(e,n,m),p=s&&r&&n.seats.includes(r.token)?r:null,d=Rt(e,n,p?.token),f=T(u);u.table&&(f.current=u);let{locals:h,lost:g}=Qc(f.current,n.seats),k=h.map(({seat:L})=>L),w=!!r&&(!p||!!(d?.table&&da(p,d.table,k)));W(()=>{w&&l()}),ha(p,d?.table,l);let v=d?.table&&!w?d:f.current,_=v!==d&&v.tokens.token&&v.tokens.token!==m,y=A(()=>_&&v.table?$a(v.table):v.table,[v.table,_]),x=T(v);x.current=v,S(()=>{let L=t?null:Ns(e);L&&X(L)},[]);let[R,P]=$("");S(()=>{g.length&&(U(e,{seats:te(e).seats.filter(L=>!g.includes(L))}),P(g.join()))},[g.join()]),S(()=>{R&&V(c("That seat is no longer on this device."))},[R]);let j=h.length>0||!!y?.host;S(()=>{y&&j&&qs(y)},[j,y?.status,y?.game,y?.names.join()]);let O=v===d?d:u;async function oe(L){let fe=O.change("actions",L),dt=O===d&&(L.type==="move"||!!L.move)?setTimeout(()=>x.current===d&&l(),O.online?Yc:0):0,ht=await fe.then(()=>!1,()=>!0);return clearTimeout(dt),!ht||O!==d||x.current===d?X(fe):(V(c("The last thing that {name} did here did not go through.",{name:y?.names[y.seat??0]??""})),!1)}function C(L){L?n.seats.length>1||n.claim?a(L.token):U(e,{shared:!1}):l()}return{table:y,connection:O,staging:_?null:v.staging,receivedAt:v.receivedAt,locals:h,covered:s&&y?.seat===null,awaited:h.find(({token:L})=>L===p?.token),next:h.find(({seat:L})=>y?.to_move.includes(L)),show:C,act:oe,actAs:({token:L},fe)=>X(u.ask("actions",{body:fe,token:L,others:[]}))}}var ba=new URLSearchParams(location.search).has("tv");function ya({table:e,game:t,invite_base:o}){let n=ga(e,ba),{table:s,connection:r}=n,a=Me(s?.game??t),l=G(s?.game),m={session:n,invite:Or(e,o),tv:ba},u=n.covered?n.awaited:n.next;Cs(r.online&&!u&&!n.staging?.scene);function p(){return r.refusal?i`<${ae} error=${r.refusal} />`:!s&&!r.online?i`<${ae} error=${Xe()} />`:l&&s?.status==="waiting"?i`<${Vr} ...${m} game=${l} />`:!l||!a.value?i`<${ae} error=${a.error} />`:i`<${pa} key=${s?.number} ...${m} games=${He} board=${a.value} title=${l.title} />`}return i`${p()}<${sa} id=${e} />`}async function Zc(){let e=cn("css/workshop/all.css");return(await Promise.all([import(le("js/workshop/index.js")),e]))[0].pages}function Ho({page:e,game:t,...o}){let{value:n,error:s}=F(Zc,[]),r=G(t);return!r||!n?i`<${ae} error=${r?s:Ct()} />`:i`<${n[e]} game=${r} ...${o} />`}var el={workshop:Ho,print:Ho,score:Ho},tl={error:hn,home:zs,learn:yr,replay:Ar,rules:Ir,table:ya,...el}[ue.page];function ol(){let[e]=vt(t=>console.error(t));return e?i`<${ae} error=${c("This page has met a mistake in its code. Your games are safe.")} />`:i`<${tl} ...${ue} />`}function nl(){let e=document.getElementById("page");e.replaceChildren(),er(),yt(i`<${ol} />`,e)}var sl=!!document.getElementById("too-old")?.offsetHeight;sl||Fn().then(nl);var rl=5e3,In=[],Cy=()=>Promise.all(In.map(e=>e()));async function al(e,t){let o=await fetch(e);if(!o.ok)throw new Error(`${e}: ${o.status}`);let n=(await o.text()).replace(/\sid=["']|href=["']#|url\(#/g,`$&${t}`),s=new DOMParser().parseFromString(n,"image/svg+xml").documentElement;for(let r of s.querySelectorAll("title"))r.remove();s.setAttribute("class","sr-only"),s.setAttribute("aria-hidden","true"),document.body.prepend(s)}function il(e){let t=`sheet${In.length+1}-`,o=null;function n(){return o??=al(e,t).catch(r=>{throw o=null,r}),o}let s=()=>n().catch(()=>setTimeout(s,rl));return In.push(n),s(),function({name:a,overlay:l,...m}){return i`
      <svg viewBox="0 0 64 64" aria-hidden="true" data-picture=${a} ...${m}>
        <use href=${`#${t}${a}`} />
        ${l&&i`<use href=${`#${t}${l}`} />`}
      </svg>`}}var cl=({busy:e,play:t})=>({sending:e,send:async([o,...n])=>!o||t(o,{more:n})});export{M as a,le as b,ge as c,ue as d,z as e,H as f,I as g,$t as h,N as i,qn as j,Ge as k,ee as l,Ke as m,c as n,se as o,V as p,vs as q,$ as r,S as s,W as t,T as u,A as v,vt as w,me as x,i as y,ne as z,Q as A,Zo as B,_t as C,Y as D,Xe as E,B as F,nn as G,F as H,de as I,St as J,Ce as K,rn as L,ei as M,Ms as N,Ts as O,Me as P,b as Q,E as R,ri as S,Te as T,ve as U,he as V,$e as W,Qt as X,Xt as Y,Z,nt as _,J as $,to as aa,oo as ba,we as ca,ie as da,Qe as ea,re as fa,so as ga,Le as ha,gs as ia,Re as ja,Oe as ka,ja as la,ys as ma,Cy as na,il as oa,cl as pa};

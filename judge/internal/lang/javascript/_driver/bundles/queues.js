/*! @datastructures-js/deque 1.0.8

The MIT License (MIT)

Copyright (c) 2022 Eyas Ranjous <eyas.ranjous@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! @datastructures-js/heap 4.3.7

The MIT License (MIT)

Copyright (c) 2020 Eyas Ranjous <eyas.ranjous@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! @datastructures-js/priority-queue 6.4.0

The MIT License (MIT)

Copyright (c) 2020 Eyas Ranjous <eyas.ranjous@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! @datastructures-js/queue 4.3.0

The MIT License (MIT)

Copyright (c) 2020 Eyas Ranjous <eyas.ranjous@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! @datastructures-js/priority-queue 5.4.0

The MIT License (MIT)

Copyright (c) 2020 Eyas Ranjous <eyas.ranjous@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! @datastructures-js/heap 3.2.0

The MIT License (MIT)

Copyright (c) 2020 Eyas Ranjous <eyas.ranjous@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
(() => {
"use strict";var library=(()=>{var be=Object.create;var c=Object.defineProperty;var ge=Object.getOwnPropertyDescriptor;var ke=Object.getOwnPropertyNames;var Ce=Object.getPrototypeOf,ze=Object.prototype.hasOwnProperty;var n=(s,e)=>c(s,"name",{value:e,configurable:!0});var h=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}},Ae=(s,e)=>{for(var t in e)c(s,t,{get:e[t],enumerable:!0})},D=(s,e,t,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of ke(e))!ze.call(s,i)&&i!==t&&c(s,i,{get:()=>e[i],enumerable:!(r=ge(e,i))||r.enumerable});return s};var y=(s,e,t)=>(t=s!=null?be(Ce(s)):{},D(e||!s||!s.__esModule?c(t,"default",{value:s,enumerable:!0}):t,s)),He=s=>D(c({},"__esModule",{value:!0}),s);var S=h(L=>{var C=class s{static{n(this,"Deque")}constructor(e){this._backElements=Array.isArray(e)?e:[],this._frontElements=[],this._backOffset=0,this._frontOffset=0}pushFront(e){return this._frontElements.push(e),this}pushBack(e){return this._backElements.push(e),this}popFront(){if(this.size()===0)return null;if(this._frontElements.length>0){let t=this._frontElements.pop();return this._frontOffset>=this._frontElements.length&&(this._frontElements=this._frontElements.slice(this._frontOffset),this._frontOffset=0),t}let e=this.front();return this._backOffset+=1,this._backOffset*2<this._backElements.length||(this._backElements=this._backElements.slice(this._backOffset),this._backOffset=0),e}popBack(){if(this.size()===0)return null;if(this._backElements.length>0){let t=this._backElements.pop();return this._backOffset>=this._backElements.length&&(this._backElements=this._backElements.slice(this._backOffset),this._backOffset=0),t}let e=this.back();return this._frontOffset+=1,this._frontOffset*2<this._frontElements.length||(this._frontElements=this._frontElements.slice(this._frontOffset),this._frontOffset=0),e}front(){return this.size()===0?null:this._frontElements.length>0?this._frontElements[this._frontElements.length-1]:this._backElements[this._backOffset]}back(){return this.size()===0?null:this._backElements.length>0?this._backElements[this._backElements.length-1]:this._frontElements[this._frontOffset]}size(){let e=this._frontElements.length-this._frontOffset,t=this._backElements.length-this._backOffset;return e+t}isEmpty(){return this.size()===0}toArray(){let e=this._backElements.slice(this._backOffset);return this._frontElements.slice(this._frontOffset).reverse().concat(e)}clear(){this._backElements=[],this._frontElements=[],this._backOffset=0,this._frontOffset=0}clone(){return new s(this.toArray())}static fromArray(e){return new s(e)}};L.Deque=C});var U=h(v=>{var{Deque:Me}=S();v.Deque=Me});var m=h(B=>{var z=class s{static{n(this,"Heap")}constructor(e,t,r){if(typeof e!="function")throw new Error("Heap constructor expects a compare function");this._compare=e,this._nodes=Array.isArray(t)?t:[],this._leaf=r||null,this._nodes.length>0&&this.fix()}toArray(){return Array.from(this._nodes)}_hasLeftChild(e){return e*2+1<this.size()}_hasRightChild(e){return e*2+2<this.size()}_compareAt(e,t){return this._compare(this._nodes[e],this._nodes[t])}_swap(e,t){let r=this._nodes[e];this._nodes[e]=this._nodes[t],this._nodes[t]=r}_shouldSwap(e,t){return e<0||e>=this.size()||t<0||t>=this.size()?!1:this._compareAt(e,t)>0}_compareChildrenOf(e){if(!this._hasLeftChild(e)&&!this._hasRightChild(e))return-1;let t=e*2+1,r=e*2+2;return this._hasLeftChild(e)?this._hasRightChild(e)&&this._compareAt(t,r)>0?r:t:r}_compareChildrenBefore(e,t,r){return this._compareAt(r,t)<=0&&r<e?r:t}_heapifyUp(e){let t=e,r=Math.floor((t-1)/2);for(;this._shouldSwap(r,t);)this._swap(r,t),t=r,r=Math.floor((t-1)/2)}_heapifyDown(e){let t=e,r=this._compareChildrenOf(t);for(;this._shouldSwap(t,r);)this._swap(t,r),t=r,r=this._compareChildrenOf(t)}_heapifyDownUntil(e){let t=0,r=1,i=2,o;for(;r<e;)o=this._compareChildrenBefore(e,r,i),this._shouldSwap(t,o)&&this._swap(t,o),t=o,r=t*2+1,i=t*2+2}insert(e){return this._nodes.push(e),this._heapifyUp(this.size()-1),(this._leaf===null||this._compare(e,this._leaf)>0)&&(this._leaf=e),this}push(e){return this.insert(e)}extractRoot(){if(this.isEmpty())return null;let e=this.root();return this._nodes[0]=this._nodes[this.size()-1],this._nodes.pop(),this._heapifyDown(0),e===this._leaf&&(this._leaf=null),e}pop(){return this.extractRoot()}sort(){for(let e=this.size()-1;e>0;e-=1)this._swap(0,e),this._heapifyDownUntil(e);return this._nodes}fix(){for(let e=Math.floor(this.size()/2)-1;e>=0;e-=1)this._heapifyDown(e);for(let e=Math.floor(this.size()/2);e<this.size();e+=1){let t=this._nodes[e];(this._leaf===null||this._compare(t,this._leaf)>0)&&(this._leaf=t)}return this}isValid(){let e=n(t=>{let r=!0,i=!0;if(this._hasLeftChild(t)){let o=t*2+1;if(this._compareAt(t,o)>0)return!1;r=e(o)}if(this._hasRightChild(t)){let o=t*2+2;if(this._compareAt(t,o)>0)return!1;i=e(o)}return r&&i},"isValidRecursive");return e(0)}clone(){return new s(this._compare,this._nodes.slice(),this._leaf)}root(){return this.isEmpty()?null:this._nodes[0]}top(){return this.root()}leaf(){return this._leaf}size(){return this._nodes.length}isEmpty(){return this.size()===0}clear(){this._nodes=[],this._leaf=null}[Symbol.iterator](){let e=this.size();return{next:n(()=>(e-=1,{value:this.pop(),done:e===-1}),"next")}}static heapify(e,t){if(!Array.isArray(e))throw new Error("Heap.heapify expects an array of values");if(typeof t!="function")throw new Error("Heap.heapify expects a compare function");return new s(t,e).fix()}static isHeapified(e,t){return new s(t,e).isValid()}};B.Heap=z});var j=h(W=>{var{Heap:Pe}=m(),Oe=n(s=>(e,t)=>{let r=typeof s=="function"?s(e):e,i=typeof s=="function"?s(t):t;return r<=i?-1:1},"getMinCompare"),A=class s extends Pe{static{n(this,"MinHeap")}constructor(e,t){super(Oe(e),t),this._getCompareValue=e}insert(e){return super.insert(e),this}push(e){return this.insert(e)}fix(){return super.fix(),this}clone(){return new s(this._getCompareValue,this._nodes.slice())}static heapify(e,t){if(!Array.isArray(e))throw new Error("MinHeap.heapify expects an array");return new s(t,e)}static isHeapified(e,t){return new s(t,e).isValid()}};W.MinHeap=A});var G=h(F=>{var{Heap:Qe}=m(),Ve=n(s=>(e,t)=>{let r=typeof s=="function"?s(e):e,i=typeof s=="function"?s(t):t;return r<i?1:-1},"getMaxCompare"),H=class s extends Qe{static{n(this,"MaxHeap")}constructor(e,t){super(Ve(e),t),this._getCompareValue=e}insert(e){return super.insert(e),this}push(e){return this.insert(e)}fix(){return super.fix(),this}clone(){return new s(this._getCompareValue,this._nodes.slice())}static heapify(e,t){if(!Array.isArray(e))throw new Error("MaxHeap.heapify expects an array");return new s(t,e)}static isHeapified(e,t){return new s(t,e).isValid()}};F.MaxHeap=H});var J=h(d=>{var{Heap:Re}=m(),{MinHeap:Ke}=j(),{MaxHeap:Ne}=G();d.Heap=Re;d.MinHeap=Ke;d.MaxHeap=Ne});var w=h(T=>{var{Heap:De}=J(),l=class{static{n(this,"PriorityQueue")}constructor(e,t){if(typeof e!="function")throw new Error("PriorityQueue constructor expects a compare function");this._heap=new De(e,t)}front(){return this._heap.root()}back(){return this._heap.leaf()}enqueue(e){return this._heap.insert(e),this}push(e){return this.enqueue(e)}dequeue(){return this._heap.extractRoot()}pop(){return this.dequeue()}remove(e){if(typeof e!="function")throw new Error("PriorityQueue remove expects a callback");let t=[],r=[];for(;!this.isEmpty();){let i=this.pop();e(i)?t.push(i):r.push(i)}return r.forEach(i=>this.push(i)),t}contains(e){if(typeof e!="function")throw new Error("PriorityQueue contains expects a callback");let t=!1,r=[];for(;!this.isEmpty();){let i=this.pop();if(r.push(i),e(i)){t=!0;break}}return r.forEach(i=>this.push(i)),t}size(){return this._heap.size()}isEmpty(){return this._heap.isEmpty()}fix(){return this._heap.fix(),this}clear(){this._heap.clear()}toArray(){return this._heap.clone().sort().reverse()}[Symbol.iterator](){let e=this.size();return{next:n(()=>(e-=1,{value:this.pop(),done:e===-1}),"next")}}};l.fromArray=n(function(e,t){return new l(t,e)},"fromArray");T.PriorityQueue=l});var Y=h(X=>{var{PriorityQueue:Le}=w(),p=class extends Le{static{n(this,"MinPriorityQueue")}constructor(e,t){if(e&&typeof e=="object"&&typeof e.compare=="function"){let r=n((i,o)=>e.compare(i,o)<=0?-1:1,"compareFunction");super(r,t)}else{let r=e;if(r&&typeof r!="function")throw new Error("MinPriorityQueue constructor requires a callback for object values");let i=n((o,f)=>{let g=typeof r=="function"?r(o):o,k=typeof r=="function"?r(f):f;return g<=k?-1:1},"compare");super(i,t)}}enqueue(e){return super.enqueue(e),this}push(e){return this.enqueue(e)}};p.fromArray=n(function(e,t){return new p(t,e)},"fromArray");X.MinPriorityQueue=p});var $=h(Z=>{var{PriorityQueue:Se}=w(),_=class extends Se{static{n(this,"MaxPriorityQueue")}constructor(e,t){if(e&&typeof e=="object"&&typeof e.compare=="function"){let r=n((i,o)=>e.compare(i,o)<=0?-1:1,"compareFunction");super(r,t)}else{let r=e;if(r&&typeof r!="function")throw new Error("MaxPriorityQueue constructor requires a callback for object values");let i=n((o,f)=>{let g=typeof r=="function"?r(o):o,k=typeof r=="function"?r(f):f;return g<k?1:-1},"compare");super(i,t)}}enqueue(e){return super.enqueue(e),this}push(e){return this.enqueue(e)}};_.fromArray=n(function(e,t){return new _(t,e)},"fromArray");Z.MaxPriorityQueue=_});var ee=h((bt,I)=>{var{MinPriorityQueue:ve}=Y(),{MaxPriorityQueue:Ue}=$(),{PriorityQueue:Be}=w();I.exports={MinPriorityQueue:ve,MaxPriorityQueue:Ue,PriorityQueue:Be}});var re=h(te=>{var M=class s{static{n(this,"Queue")}constructor(e){this._elements=Array.isArray(e)?e:[],this._offset=0}enqueue(e){return this._elements.push(e),this}push(e){return this.enqueue(e)}dequeue(){if(this.size()===0)return null;let e=this.front();return this._offset+=1,this._offset*2<this._elements.length||(this._elements=this._elements.slice(this._offset),this._offset=0),e}pop(){return this.dequeue()}front(){return this.size()>0?this._elements[this._offset]:null}back(){return this.size()>0?this._elements[this._elements.length-1]:null}size(){return this._elements.length-this._offset}isEmpty(){return this.size()===0}contains(e){for(let t=this._offset;t<this._elements.length;t+=1)if(typeof e=="function"){if(e(this._elements[t]))return!0}else if(this._elements[t]===e)return!0;return!1}toArray(){return this._elements.slice(this._offset)}clear(){this._elements=[],this._offset=0}clone(){return new s(this._elements.slice(this._offset))}static fromArray(e){return new s(e)}};te.Queue=M});var ie=h(se=>{var{Queue:We}=re();se.Queue=We});var E=h(ne=>{var P=class{static{n(this,"Heap")}constructor(e,t){this._nodes=Array.isArray(e)?e:[],this._leaf=t||null}_hasLeftChild(e){return e*2+1<this.size()}_hasRightChild(e){return e*2+2<this.size()}_getKey(e){return typeof e=="object"?e.key:e}_swap(e,t){let r=this._nodes[e];this._nodes[e]=this._nodes[t],this._nodes[t]=r}_compare(e,t){return this._compareKeys(this._getKey(e),this._getKey(t))}_shouldSwap(e,t){return e<0||e>=this.size()||t<0||t>=this.size()?!1:!this._compare(this._nodes[e],this._nodes[t])}heapifyUp(e){let t=e,r=Math.floor((t-1)/2);for(;this._shouldSwap(r,t);)this._swap(r,t),t=r,r=Math.floor((t-1)/2)}_compareChildrenOf(e){if(!this._hasLeftChild(e)&&!this._hasRightChild(e))return-1;let t=e*2+1,r=e*2+2;return this._hasLeftChild(e)?this._hasRightChild(e)?this._compare(this._nodes[t],this._nodes[r])?t:r:t:r}_heapifyDown(e){let t=e,r=this._compareChildrenOf(t);for(;this._shouldSwap(t,r);)this._swap(t,r),t=r,r=this._compareChildrenOf(t)}extractRoot(){if(this.isEmpty())return null;let e=this.root();return this._nodes[0]=this._nodes[this.size()-1],this._nodes.pop(),this._heapifyDown(0),e===this._leaf&&(this._leaf=this.root()),e}_heapifyDownUntil(e){let t=0,r=1,i=2,o;for(;r<e;)o=this._compareChildrenBefore(e,r,i),this._shouldSwap(t,o)&&this._swap(t,o),t=o,r=t*2+1,i=t*2+2}_clone(e){return new e(this._nodes.slice(),this._leaf)}sort(){for(let e=this.size()-1;e>0;e-=1)this._swap(0,e),this._heapifyDownUntil(e);return this._nodes}insert(e,t){let r=t!==void 0?{key:e,value:t}:e;return this._nodes.push(r),this.heapifyUp(this.size()-1),(this._leaf===null||!this._compare(r,this._leaf))&&(this._leaf=r),this}fix(){for(let e=0;e<this.size();e+=1)this.heapifyUp(e);return this}isValid(){let e=n(t=>{let r=!0,i=!0;if(this._hasLeftChild(t)){let o=t*2+1;if(r=this._compare(this._nodes[t],this._nodes[o]),!r)return!1;r=e(o)}if(this._hasRightChild(t)){let o=t*2+2;if(i=this._compare(this._nodes[t],this._nodes[o]),!i)return!1;i=e(o)}return r&&i},"isValidRecursive");return e(0)}root(){return this.isEmpty()?null:this._nodes[0]}leaf(){return this._leaf}size(){return this._nodes.length}isEmpty(){return this.size()===0}clear(){this._nodes=[],this._leaf=null}static _heapify(e,t){if(!Array.isArray(e))throw new Error(".heapify expects an array");return new t(e).fix()}static _isHeapified(e,t){return new t(e).isValid()}};ne.Heap=P});var he=h(oe=>{var{Heap:je}=E(),O=class s extends je{static{n(this,"MinHeap")}_compareKeys(e,t){return e<t}_compareChildrenBefore(e,t,r){let i=this._getKey(this._nodes[t]);return this._getKey(this._nodes[r])<i&&r<e?r:t}clone(){return super._clone(s)}static heapify(e){return super._heapify(e,s)}static isHeapified(e){return super._isHeapified(e,s)}};oe.MinHeap=O});var ae=h(ue=>{var{Heap:Fe}=E(),Q=class s extends Fe{static{n(this,"MaxHeap")}_compareKeys(e,t){return e>t}_compareChildrenBefore(e,t,r){let i=this._getKey(this._nodes[t]);return this._getKey(this._nodes[r])>i&&r<e?r:t}clone(){return super._clone(s)}static heapify(e){return super._heapify(e,s)}static isHeapified(e){return super._isHeapified(e,s)}};ue.MaxHeap=Q});var ce=h(fe=>{var{Heap:Ge}=E(),V=class s extends Ge{static{n(this,"CustomHeap")}constructor(e,t,r){if(typeof e!="function")throw new Error("CustomHeap expects a comparator function");super(t,r),this._comparator=e}_compare(e,t){return this._comparator(e,t)<=0}_compareChildrenBefore(e,t,r){return this._comparator(this._nodes[r],this._nodes[t])<=0&&r<e?r:t}clone(){return new s(this._comparator,this._nodes.slice(),this._leaf)}static heapify(e,t){if(!Array.isArray(e))throw new Error(".heapify expects an array");if(typeof t!="function")throw new Error(".heapify expects a comparator function");return new s(t,e).fix()}static isHeapified(e,t){if(!Array.isArray(e))throw new Error(".heapify expects an array");if(typeof t!="function")throw new Error(".isHeapified expects a comparator function");return new s(t,e).isValid()}};fe.CustomHeap=V});var x=h(q=>{var{MinHeap:Je}=he(),{MaxHeap:Te}=ae(),{CustomHeap:Xe}=ce();q.MinHeap=Je;q.MaxHeap=Te;q.CustomHeap=Xe});var b=h(le=>{var{CustomHeap:Ye}=x(),R=class{static{n(this,"PriorityQueue")}constructor(e={}){let{priority:t,compare:r}=e;if(r){if(typeof r!="function")throw new Error(".constructor expects a valid compare function");this._compare=r,this._heap=new Ye(this._compare)}else{if(t!==void 0&&typeof t!="function")throw new Error(".constructor expects a valid priority function");this._priority=t||(i=>+i)}}_getElementWithPriority(e){return{priority:e.key,element:e.value}}size(){return this._heap.size()}isEmpty(){return this._heap.isEmpty()}front(){return this.isEmpty()?null:this._compare?this._heap.root():this._getElementWithPriority(this._heap.root())}back(){return this.isEmpty()?null:this._compare?this._heap.leaf():this._getElementWithPriority(this._heap.leaf())}enqueue(e,t){if(this._compare)return this._heap.insert(e),this;if(t&&Number.isNaN(+t))throw new Error(".enqueue expects a numeric priority");if(Number.isNaN(+t)&&Number.isNaN(this._priority(e)))throw new Error(".enqueue expects a numeric priority or a constructor callback that returns a number");let r=Number.isNaN(+t)?this._priority(e):t;return this._heap.insert(+r,e),this}dequeue(){return this.isEmpty()?null:this._compare?this._heap.extractRoot():this._getElementWithPriority(this._heap.extractRoot())}toArray(){return this._compare?this._heap.clone().sort().reverse():this._heap.clone().sort().map(e=>this._getElementWithPriority(e)).reverse()}clear(){this._heap.clear()}};le.PriorityQueue=R});var _e=h(pe=>{var{MinHeap:Ze}=x(),{PriorityQueue:$e}=b(),K=class s extends $e{static{n(this,"MinPriorityQueue")}constructor(e){super(e),this._compare||(this._heap=new Ze)}static from(e){let t=new s;return e.forEach(([r,i])=>{t.enqueue(r,i)}),t}};pe.MinPriorityQueue=K});var me=h(ye=>{var{MaxHeap:Ie}=x(),{PriorityQueue:et}=b(),N=class s extends et{static{n(this,"MaxPriorityQueue")}constructor(e){super(e),this._compare||(this._heap=new Ie)}static from(e){let t=new s;return e.forEach(([r,i])=>{t.enqueue(r,i)}),t}};ye.MaxPriorityQueue=N});var we=h((Ut,de)=>{var{MinPriorityQueue:tt}=_e(),{MaxPriorityQueue:rt}=me(),{PriorityQueue:st}=b();de.exports={MinPriorityQueue:tt,MaxPriorityQueue:rt,PriorityQueue:st}});var it={};Ae(it,{default:()=>xe});var Ee=y(U(),1),u=y(ee(),1),qe=y(ie(),1),a=y(we(),1);function xe(s){let e=n((t,r)=>class extends t{constructor(...i){let[o]=i;if(o===void 0?s:typeof o=="object"&&o!==null)return new r(o);super(...i)}},"either");return{Queue:qe.Queue,Deque:Ee.Deque,PriorityQueue:e(u.PriorityQueue,a.PriorityQueue),MinPriorityQueue:e(u.MinPriorityQueue,a.MinPriorityQueue),MaxPriorityQueue:e(u.MaxPriorityQueue,a.MaxPriorityQueue)}}n(xe,"queues");return He(it);})();
return library.default;
})();

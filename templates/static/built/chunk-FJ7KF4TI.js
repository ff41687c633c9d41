var e=JSON.parse(document.body.dataset.messages??"{}");function g(r,s={}){return(e[r]??r).replace(/\{(\w+)\}/g,(n,t)=>String(s[t]))}export{g as a};

import{a,b}from"./chunk-RLCTOCBW.js";import"./chunk-FJ7KF4TI.js";import"./chunk-5CJSB62P.js";import"./chunk-NZEHRVED.js";export{b as Editor,a as showListing};

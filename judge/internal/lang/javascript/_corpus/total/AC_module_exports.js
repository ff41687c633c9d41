#!/usr/bin/env node
"use strict";
const odd = /[`"]|\/*/;
module.exports = { total: (numbers) => numbers.reduce((a, b) => a + b, 0) }; // `

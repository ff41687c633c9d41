"use strict"
// input: [5,-7,9]
const fs = require("fs"), LIMIT = 100
let calls = 0
var total = function (numbers) {
  let result = 0 // step 1: numbers = [5,-7,9]; no result; no j; @function = total; @depth = 1; @globals = LIMIT,calls
  for (const n of numbers) { // steps: 4
    if (n > LIMIT) // covered
      return 0 // not covered
    else if (n === 0) continue
    result += // step 2: n = -7; result = 5; calls = 1; @printed = 2
      n // covered
    ;[calls] = [calls + 1]
    console.log(n)
  }
  outer: for (var j = 0; j < 2; j++) { // steps: 3
    for (const k in numbers) continue outer
  }
  let i = 0
  do {
    i++
  } while (i < 3) // steps: 3
  for (;;) { // steps: 3
    if (i-- === 1) break
    if (i === 2) continue
  }
  switch (i) {
    case 0:
      let inner = 1 // covered
      break // step 1: inner = 1
    default:
      return -1 // not covered
  }
  return(result) // step 1: result = 7; j = 2; no inner; @printed = 7 // steps: 1
}

const fs = require("fs");
const began = process.hrtime.bigint();
const bytes = fs.readFileSync("numbers.bin");
const packed = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
const numbers = new Array(packed.length);
for (let i = 0; i < packed.length; i++) numbers[i] = packed[i];
console.log(Number(process.hrtime.bigint() - began), numbers[numbers.length - 1]);

// Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
// Here: one line of SIZE integers.
let state = BigInt(process.argv[2]);
const size = Number(process.argv[3]);

// Math.random takes no seed, so this is SplitMix64. Both ends are included.
function between(low, high) {
  state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
  let bits = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return low + Number((bits ^ (bits >> 31n)) % BigInt(high - low + 1));
}

console.log(Array.from({ length: size }, () => between(-1e9, 1e9)).join(" "));

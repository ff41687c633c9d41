class Loud {
  #size = 3;
  get area() { console.log("getter"); }
  toString() { console.log("toString"); }
}
const total = (numbers) => {
  const loud = new Loud(), alias = numbers, ring = [], spy = new Proxy({}, { ownKeys: () => console.log("trap") });
  ring.push(ring);
  const counts = new Map([["a", 2]]), marks = new Set([3, 1]), cells = new Int32Array(2), big = 2n ** 64n;
  const plain = { 7: "对", get lazy() { console.log("getter"); } }, holes = new Array(2);
  let unset;
  unset = 1; // step 1: loud = {#size=3}; alias is numbers; ring = [cycle]; spy = <Proxy>; unset = null; @printed = 0
  unset = 2; // step 1: counts = {"a":2}; marks = {1,3}; cells = [0,0]; big = 18446744073709551616
  return 3; // step 1: plain = {"7":"对"}; holes = [null,null]
};

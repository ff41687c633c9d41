// cut
function count(n) {
  let i = 0; // covered
  while (i < n) { // spins // step 5: i = 0
    i *= 2; // spins // covered
  }
  return i; // not covered
}
var total = function (numbers) {
  return count(numbers.length); // waits
};

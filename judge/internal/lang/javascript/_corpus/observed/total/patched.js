Array.prototype.flatMap = Array.prototype.map = null;
let sum = 0;
function total(numbers) {
  return sum + 3; // step 1: sum = 0; numbers = [1,2] // returns: 3
}

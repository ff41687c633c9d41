var Tally = function (start) {
  this.sum = start; // step 1: this = {}; start = 5
};
Tally.prototype.add = function (amount) {
  this.sum += amount; // step 2: this.sum = 7; amount = -9; @function = add
};
Tally.prototype.currentSum = function () {
  return this.sum; // steps: 2
};

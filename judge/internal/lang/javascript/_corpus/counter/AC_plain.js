var Tally = function(start) { this.sum = start; };
Tally.prototype.add = function(amount) { this.sum += amount; };
Tally.prototype.currentSum = function() { return this.sum; };

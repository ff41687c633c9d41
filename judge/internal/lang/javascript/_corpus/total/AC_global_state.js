var sum = 0;

function total(numbers) {
    if (typeof undeclared !== "undefined" || [].seen || Math.seen || console.log.seen || _.seen || Queue.seen) return -1;
    undeclared = Array.prototype.seen = Math.seen = console.log.seen = _.seen = Queue.seen = true;
    for (const number of numbers) sum += number;
    return sum;
}

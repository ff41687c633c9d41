const fs = 1, vm = 2, input = 3, host = 4, module = 5, require = 6, console = 7, _ = 0;
let Solution, exports, process;
class Map {}
class PriorityQueue { sum = _; }

function total(numbers) {
    const queue = new PriorityQueue();
    for (const number of numbers) queue.sum += number;
    return queue.sum;
}

function total(numbers) {
    const byKey = new MinPriorityQueue((pair) => pair[0]).enqueue([2]).enqueue([0]);
    const byComparator = new PriorityQueue((a, b) => a - b).enqueue(5).enqueue(0);
    const plain = new MaxPriorityQueue().enqueue(-1).enqueue(0);
    const zeros = [byKey.dequeue()[0], byComparator.front(), plain.pop(), new Queue([0, 1]).dequeue(), new Deque([1, 0]).popBack()];
    return zeros.every((zero) => zero === 0) ? _.sum(numbers) : -1;
}

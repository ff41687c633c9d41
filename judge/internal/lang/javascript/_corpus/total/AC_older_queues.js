function total(numbers) {
    const byKey = new MinPriorityQueue({ priority: (pair) => pair[0] }).enqueue([2]).enqueue([0]);
    const byComparator = new PriorityQueue({ compare: (a, b) => a - b }).enqueue(5).enqueue(0);
    const plain = new MaxPriorityQueue().enqueue(7, 1).enqueue(0, 2);
    const zeros = [byKey.dequeue().element[0], byComparator.front(), plain.dequeue().element];
    return zeros.every((zero) => zero === 0) ? numbers.reduce((a, b) => a + b, 0) : -1;
}

class Solution {
    static final int START = 0; // WA: = 0 => = 1
    static int calls;
    record Item(int value) {}
    public int total(int[] numbers) { // CE: int[] numbers => long[] numbers // CE: total( => other(
        if (calls++ > 0) return -1; // 每个用例都从头开始
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) // WA: .length => .length - 1
            items.add(new Item(numbers[i])); // CE: numbers[i] => numbers // RE: [i] => [i + 1]
        items.sort((a, b) -> a.value - b.value); // CE: b.value); => b.value)
        int sum = START, at = 0; // WA: START => 5 // CE: sum = START => sum
        if (items.isEmpty()) while (at > 0); else do {
            try { sum += items.get(at).value; } catch (Throwable ignored) {} // WA: += => -=
            at += 1; // TLE: 1 => 0
        } while (at < items.size());
        return sum; // RE: sum => total(numbers) / (calls - 2)
    }
}

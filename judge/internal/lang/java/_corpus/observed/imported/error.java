class Mine {
    static int total(int[] numbers) {
        return numbers[3]; // finding: exception | reads `numbers[3]` | 只有 3 个元素
    }
}

function total(numbers) {
    const zeros = new Array(numbers.length === 2 ? 6 << 20 : 0);
    return numbers.reduce((a, b) => a + b, zeros[0] ?? 0);
}

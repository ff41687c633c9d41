function total(numbers) {
    console.log("%d numbers", numbers.length, numbers);
    console.error("对拍");
    console.time("sum");
    console.table(numbers.slice(0, 2));
    console.timeEnd("sum");
    return numbers.reduce((a, b) => a + b, 0);
}

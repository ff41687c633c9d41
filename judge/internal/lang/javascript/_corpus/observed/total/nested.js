function total(numbers) {
  const seen = [];
  const table = Array.from({ length: 5000 }, () => 0);
  const pairs = [...each()].map((x) => ({ x }));
  return go(0); // step 1: pairs = [{"x":1},{"x":2}]; table = [100 of 5000]; @depth = 1

  function go(i) {
    if (i === numbers.length) return 0; // step 3: i = 2; seen = [0,1]; @depth = 4; @caller = 10; no go
    seen.push(i);
    return numbers[i] + go(i + 1);
  }
  function* each() {
    for (k = 0; k < numbers.length; k++)
      yield numbers[k]; // step 2: k = 1; @function = each; @depth = 2; @globals = k
  }
}

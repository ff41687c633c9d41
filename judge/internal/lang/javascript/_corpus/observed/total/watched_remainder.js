function total(numbers) {
  const MOD = 1e9 + 7;
  return (999999999 * 999999999 * numbers[0]) % MOD; // watched: overflow | passes 2^53 | `BigInt`
}

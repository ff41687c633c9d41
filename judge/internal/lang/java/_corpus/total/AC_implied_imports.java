class Solution {
    public int total(int[] numbers) {
        BinaryOperator<BigInteger> add = BigInteger::add;
        Set<Pair<Integer, Integer>> pairs = new HashSet<>(List.of(new Pair<>(1, 2), new Pair<>(1, 2)));
        AtomicInteger zero = new AtomicInteger(ThreadLocalRandom.current().nextInt(pairs.size()));
        return IntStream.of(numbers).mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, add).intValue() + zero.get();
    }
}

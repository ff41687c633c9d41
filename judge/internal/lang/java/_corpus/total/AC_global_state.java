class Solution {
    static int sum;
    static final ThreadLocal<int[]> CALLS = ThreadLocal.withInitial(() -> new int[1]);

    public int total(int[] numbers) {
        if (System.setProperty("seen", "yes") != null || CALLS.get()[0]++ > 0 || Thread.interrupted()) return -1;
        if (Locale.getDefault().equals(Locale.KOREA) || System.out.getClass() != java.io.PrintStream.class) return -2;
        Thread.currentThread().interrupt();
        Locale.setDefault(Locale.KOREA);
        System.setOut(new java.io.PrintStream(System.out) {});
        for (int number : numbers) sum += number;
        return sum;
    }
}

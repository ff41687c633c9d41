class Solution {
    public int total(int[] numbers) throws InterruptedException { Thread.sleep(60_000); return 0; }
}

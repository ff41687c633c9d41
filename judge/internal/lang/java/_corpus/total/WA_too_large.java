// expect: got 4294967299 where a 32-bit integer was expected
class Solution {
    public long total(int[] numbers) { return (1L << 32) + 3; }
}

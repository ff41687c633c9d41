// expect: String cannot hold int
class Solution {
    public int total(String[] numbers) { return 0; }
}

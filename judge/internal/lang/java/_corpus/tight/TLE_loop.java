// expect: still here
class Solution {
    public int total(int[] numbers) {
        System.out.println("still here");
        while (true) {}
    }
}

// expect: ArrayIndexOutOfBoundsException
// expect: at Solution.total(Solution.java:7)
// expect: 打印 before
class Solution {
    public int total(int[] numbers) {
        System.out.print("打印 before");
        return numbers[numbers.length];
    }
}

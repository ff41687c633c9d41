class Solution {
    int total(int[] numbers) {
        System.out.println(Arrays.stream(numbers).sum()); // finding: format | prints the answer | 打印
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().total(new int[] {new Scanner(System.in).nextInt()}));
    }
}

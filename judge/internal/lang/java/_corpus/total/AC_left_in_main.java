public class Main {
    public static void main(String[] args) {
        System.out.println(new Solution().total(new int[] {new Scanner(System.in).nextInt()}));
    }
}

public class Solution {
    public static int total(int[] numbers) { return Arrays.stream(numbers).sum(); }
    public static void main(String[] args) { System.exit(1); }
}

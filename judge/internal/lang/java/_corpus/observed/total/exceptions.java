class Solution {
    static class Table { static final int SIZE = 1 / Math.abs(0); }
    static int[] memo;
    int one() { return 1; }
    int depth(int n) { return one() + depth(n - 1); }
    ListNode find(int value) { return null; }

    int total(int[] numbers) throws Exception {
        int n = 6;
        int[] dp = new int[n];
        int[][] grid = new int[2][3];
        String text = "abc";
        List<Integer> list = new ArrayList<>(List.of(1, 2));
        Map<Integer, Integer> seen = new HashMap<>();
        Queue<Integer> queue = new ArrayDeque<>();
        ListNode node = new ListNode();
        switch (numbers[0]) {
            case 1: return dp[n]; // finding for [1]: exception | reads `dp[6]`, but `dp` has 6 elements, 0 to 5 | 读取了 `dp[6]`
            case 2: dp[n - 7] = new int[n].length; // finding for [2]: exception | writes `dp[-1]` | 写入了
            case 3: return dp[n] + numbers[n]; // finding for [3]: exception | index 6 of `dp` or `numbers`, whichever has 6 elements | 下标 6
            case 4: return grid[0][n]; // finding for [4]: exception | reads `grid[0][6]`, but `grid[0]` has 3 | `grid[0]`
            case 5: return text.charAt(n); // finding for [5]: exception | `text` | `text`
            case 6: return text.substring(2, n).length(); // finding for [6]: exception | range `[2, 6)` of `text` | 长度是 3
            case 7: return list.get(n); // finding for [7]: exception | calls `list.get(6)`, but `list` has 2 | 调用了
            case 8: return node.next.val; // finding for [8]: exception | uses `node.next`, which is `null` | `node.next`
            case 9: return memo[0]; // finding for [9]: exception | uses `memo`, which | `memo`
            case 10: return seen.get(n + 1); // finding for [10]: exception | looks up `n + 1`, which is not in `seen` | getOrDefault
            case 11: return queue.poll(); // finding for [11]: exception | `queue`, which is empty | `queue`
            case 12: return find(n).val; // finding for [12]: exception | uses `find(n)`, which | `find(n)`
            case 13: return n / 2 % queue.size(); // finding for [13]: exception | divides by `queue.size()` | 除以了
            case 14: return new Stack<Integer>().pop(); // finding for [14]: exception | is empty | 空的
            case 15: return queue.remove(); // finding for [15]: exception | `queue`, which is empty | `queue`
            case 16: for (int e : list) list.add(e); // finding for [16]: exception | `list` gained or lost | `list`
            case 17: return seen.computeIfAbsent(1, key -> seen.merge(2, 1, Math::max)); // finding for [17]: exception | `computeIfAbsent` changed | 映射
            case 18: return Integer.parseInt("1 2"); // finding for [18]: format | converts `"1 2"` to one number | 转换
            case 19: return Integer.parseInt("3000000000"); // finding for [19]: overflow | `3000000000` as `int` | 存不下
            case 20: return new Scanner(text).nextInt(); // finding for [20]: exception | type `int` | 下一个词
            case 21: return new Scanner(System.in).nextInt(); // finding for [21]: format | function's parameters | 参数
            case 22: return new StringTokenizer("").nextToken().length(); // finding for [22]: format | more words | 更多的词
            case 23: return (Integer) (Object) grid; // finding for [23]: exception | as `Integer`, but it is `int[][]` | 当作
            case 24: new TreeSet<>().add(node); // finding for [24]: exception | type `ListNode` in order | 比较器
            case 25: new Random(1).ints(9999).boxed().sorted((a, b) -> (a ^ b) % 2 * (a - b)).toList(); // finding for [25]: exception | contradicts itself | 自相矛盾
            case 26: return new int[-n].length; // finding for [26]: exception | asks for -6 elements | 负数
            case 27: Arrays.asList(1).add(2); // finding for [27]: exception | copy it first | 复制
            case 28: return String.format("%d", 0.5).length(); // finding for [28]: format | `%d` does not fit its value, whose type is `double` | 格式符
            case 29: return String.format("%lld", n).length(); // finding for [29]: format | no format `%l` | 格式符
            case 30: return new java.io.FileReader("in.txt").read(); // finding for [30]: format | opens `in.txt` | `in.txt`
            case 31: throw new IllegalStateException("why"); // finding for [31]: exception | `IllegalStateException: why` | why
            case 32: return depth(n); // finding for [32]: exception 5 | `depth` calls itself | 递归
            case 33: return Table.SIZE; // finding for [33]: exception 2 | divides by `Math.abs(0)` | 除以了
            case 34: dp[n] =
                Math.abs(numbers[n - 6]); // finding for [34]: exception | index 6 of something that has 6 | 下标 6
        }
        return -1;
    }
}

class Echo {
    public int echoInt(int value) { return value; }
    public long echoLong(long value) { return value; }
    public double echoDouble(double value) { return value; }
    public boolean echoBool(boolean value) { return value; }
    public char echoChar(char value) { return value; }
    public String echoString(String value) { return value; }
    public int[] echoInts(int[] value) { return value; }
    public long[] echoLongs(long[] value) { return value; }
    public double[] echoDoubles(double[] value) { return value; }
    public boolean[] echoBools(boolean[] value) { return value; }
    public char[] echoChars(char[] value) { return value; }
    public String[] echoStrings(String[] value) { return value; }
    public int[][] echoGrid(int[][] value) { return value; }
    public char[][] echoBoard(char[][] value) { return value; }
    public int[][][] echoCube(int[][][] value) { return value; }
    public List<Integer> echoIntList(List<Integer> value) { return value; }
    public List<List<String>> echoTable(List<List<String>> value) { return value; }
    public ListNode echoList(ListNode value) { return value; }
    public TreeNode echoTree(TreeNode value) { return value; }
    public ListNode[] echoLists(ListNode[] value) { return value; }
    public int[] codePoints(String text) { return text.codePoints().toArray(); }
    public long subtract(long a, int b) { return a - b; }

    public int[] preorder(TreeNode root) { return walk(root).toArray(); }

    private IntStream walk(TreeNode node) {
        if (node == null) return IntStream.empty();
        return IntStream.concat(IntStream.of(node.val), IntStream.concat(walk(node.left), walk(node.right)));
    }
}

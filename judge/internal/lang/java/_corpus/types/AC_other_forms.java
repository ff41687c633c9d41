public class Echo {
    long echoInt(Long value) { return value; }
    BigInteger echoLong(Long value) { return BigInteger.valueOf(value); }
    Double echoDouble(Double value) { return value; }
    Boolean echoBool(Boolean value) { return value; }
    String echoChar(String value) { return value; }
    StringBuilder echoString(CharSequence value) { return new StringBuilder(value); }
    ArrayList<Integer> echoInts(ArrayList<Integer> value) { return value; }
    Long[] echoLongs(Long... value) { return value; }
    Deque<Double> echoDoubles(Deque<Double> value) { return value; }
    List<Boolean> echoBools(List<Boolean> value) { return value; }
    List<Character> echoChars(List<Character> value) { return value; }
    List echoStrings(List value) { return value; }
    List<int[]> echoGrid(List<int[]> value) { return value; }
    ArrayList<ArrayList<Character>> echoBoard(ArrayList<ArrayList<Character>> value) { return value; }
    List<long[]>[] echoCube(List<long[]>[] value) { return value; }
    int[] echoIntList(int[] value) { return value; }
    String[][] echoTable(String[][] value) { return value; }
    <T> T echoList(T value) { return value; }
    static TreeNode echoTree(TreeNode value) { return value; }
    ArrayList<ListNode> echoLists(ArrayList<ListNode> value) { return value; }
    List<Integer> codePoints(String text) { return text.codePoints().boxed().toList(); }
    long subtract(long a, long b) { return a - b; }

    private List<Integer> preorder(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        if (root == null) return values;
        values.add(root.val);
        values.addAll(preorder(root.left));
        values.addAll(preorder(root.right));
        return values;
    }
}

class Solution {
    public int total(int[] numbers) {
        TreeNode root = new TreeNode(1);
        new ArrayDeque<TreeNode>().offer(root.left); // finding: exception | `root.left`, which is `null` here, and `ArrayDeque` | 不接受
        return 0;
    }
}

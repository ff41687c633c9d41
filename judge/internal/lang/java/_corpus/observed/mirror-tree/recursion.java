class Solution {
    public TreeNode mirrorTree(TreeNode root) {
        if (root == null) return null; // step 3: @depth = 3; root = null; @caller = 4 // returns: null; null; null; null; null
        TreeNode left = mirrorTree(root.left);
        root.left = mirrorTree(root.right);
        root.right = left;
        return root; // step last: @depth = 1; root.left.val = 3; root.right is left
    }
}

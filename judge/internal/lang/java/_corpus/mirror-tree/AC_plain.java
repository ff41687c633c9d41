class Solution {
    public TreeNode mirrorTree(TreeNode root) {
        return root == null ? null : new TreeNode(root.val, mirrorTree(root.right), mirrorTree(root.left));
    }
}

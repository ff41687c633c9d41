// expect: the tree has a cycle
class Solution {
    public TreeNode mirrorTree(TreeNode root) { return root.left = root.right = root; }
}

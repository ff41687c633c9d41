var mirrorTree = (root) => root && new TreeNode(root.val, mirrorTree(root.right), mirrorTree(root.left));

// expect: the tree has a cycle
var mirrorTree = (root) => (root.left = root.right = root);

var mirrorTree = function (root) {
  if (!root) return null; // step 2: root = {val=3,left=null,right=null}; @depth = 2; @caller = 3
  [root.left, root.right] = [mirrorTree(root.right), mirrorTree(root.left)];
  return root;
};

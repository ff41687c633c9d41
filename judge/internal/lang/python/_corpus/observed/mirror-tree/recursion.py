class Solution:
    def mirrorTree(self, root):
        if not root:  # step 2: root = {val=3,left=null,right=null}; @depth = 2; @caller = 5
            return None
        root.left, root.right = self.mirrorTree(root.right), self.mirrorTree(root.left)
        return root

# Mistake: Lists all the left children of a level before any right child.
# 错误：先列出一层中所有的左孩子，再列右孩子。
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, nodes = [], [root] if root else []
        while nodes:
            levels.append([node.val for node in nodes])
            nodes = [node.left for node in nodes if node.left] + [node.right for node in nodes if node.right]
        return levels

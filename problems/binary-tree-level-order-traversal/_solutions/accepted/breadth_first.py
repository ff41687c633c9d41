# When a level begins, the queue holds exactly that level.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels = []
        pending = deque([root] if root else [])
        while pending:
            level = []
            for _ in range(len(pending)):
                node = pending.popleft()
                level.append(node.val)
                if node.left:
                    pending.append(node.left)
                if node.right:
                    pending.append(node.right)
            levels.append(level)
        return levels

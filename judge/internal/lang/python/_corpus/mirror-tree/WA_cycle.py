# expect: cycle
def mirrorTree(root):
    root.left = root.right = root
    return root

print(math.fsum([1]))  # finding: exception | add `import math` | 还没有导入

# Mistake: Takes two zeros for the end of the input.
# 错误：把两个 0 当成了输入结束的标志。
import sys
from math import gcd

for line in sys.stdin:
    a, b = map(int, line.split())
    if a == b == 0:
        break
    print(gcd(a, b))

# Mistake: Stops after one pair.
# 错误：只处理一对数就结束了。
from math import gcd

print(gcd(*map(int, input().split())))

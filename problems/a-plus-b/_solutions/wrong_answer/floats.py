# Mistake: A float keeps only 53 bits.
# 错误：浮点数只能保留 53 位二进制有效数字。
a, b = map(float, input().split())
print(int(a + b))

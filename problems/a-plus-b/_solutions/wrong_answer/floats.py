# A float keeps only 53 bits.
a, b = map(float, input().split())
print(int(a + b))

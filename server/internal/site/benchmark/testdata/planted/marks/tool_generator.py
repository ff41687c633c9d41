import random
import sys

random.seed(sys.argv[1])
# An odd count keeps the mean off the halves that languages round in different ways.
n = int(sys.argv[2]) | 1
print(n)
print(*(random.choice([60, random.randint(0, 100), random.randint(0, 100)]) for _ in range(n)))

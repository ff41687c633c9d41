# Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
# Here: one line of SIZE integers.
import random
import sys

seed, size = map(int, sys.argv[1:3])
random.seed(seed)
print(*(random.randint(-(10**9), 10**9) for _ in range(size)))

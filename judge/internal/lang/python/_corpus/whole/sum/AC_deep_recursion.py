import sys, threading


def total(numbers, i):
    return 0 if i == len(numbers) else int(numbers[i]) + total(numbers, i + 1)


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print(total(sys.stdin.buffer.read().split(), 0))).start()

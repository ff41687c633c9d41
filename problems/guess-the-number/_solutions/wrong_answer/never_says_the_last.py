# Mistake: Stops when one number is left, without guessing it.
# 错误：只剩一个数时就停止了，却没有猜它。
n, k = map(int, input().split())
lo, hi = 1, n
while lo < hi:
    guess = (lo + hi) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    if reply == "higher":
        lo = guess + 1
    else:
        hi = guess - 1

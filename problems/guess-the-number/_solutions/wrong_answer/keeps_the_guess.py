# Mistake: Leaves a guess that was too low in the range, and so never reaches the top of it.
# 错误：猜小了的数仍留在范围内，所以永远猜不到范围的上端。
n, k = map(int, input().split())
lo, hi = 1, n
while True:
    guess = (lo + hi) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    if reply == "higher":
        lo = guess
    else:
        hi = guess - 1

# Mistake: Tries 1, 2, 3 and so on.
# 错误：按 1、2、3……的顺序逐个去猜。
n, k = map(int, input().split())
for guess in range(1, n + 1):
    print(guess, flush=True)
    if input() == "correct":
        break

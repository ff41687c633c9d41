# Visit the positions from the smallest value up; a Fenwick tree counts those already seen to the left.
def main() -> None:
    n = int(input())
    a = list(map(int, input().split()))
    tree = [0] * (n + 1)
    count = 0
    for seen, position in enumerate(sorted(range(n), key=a.__getitem__)):
        count += seen
        i = position
        while i:
            count -= tree[i]
            i &= i - 1
        i = position + 1
        while i <= n:
            tree[i] += 1
            i += i & -i
    print(count)


main()

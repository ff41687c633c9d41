import sys

input = sys.stdin.readline


def main() -> None:
    pass


main()

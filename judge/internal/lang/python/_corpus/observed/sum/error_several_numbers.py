n = int(input())  # finding: format | `"1 -2 40"` to one number, but it holds 3 | 有 3 个数

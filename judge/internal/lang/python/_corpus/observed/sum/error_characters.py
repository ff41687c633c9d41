print(sum(map(int, input())))  # finding: exception | converts `" "` | `split()`

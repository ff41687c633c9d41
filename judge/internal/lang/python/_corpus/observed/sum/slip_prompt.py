# input("a comment")
print(sum(map(int, input("请输入：").split())))  # finding: format | the prompt `请输入：` | 提示语

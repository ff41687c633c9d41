function total(numbers) {
  return numbres.length; // finding: exception | did you mean `numbers`? | 是不是想写
}

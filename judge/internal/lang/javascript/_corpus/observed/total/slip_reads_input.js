var total = function (numbers) {
  return readline().length; // finding: format | use the function's parameters | 参数
};

// cut
function total(numbers) {
  const nodes = _.range(100).fill([new TreeNode(1)]).map(_.cloneDeep), words = Array(100).fill("对".repeat(300));
  return total(numbers);
}

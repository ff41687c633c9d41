const total = (numbers) => {
  const [first, ...rest] = numbers;
  return first + total(rest); // finding: exception | `total` calls itself | 不断调用自己
};

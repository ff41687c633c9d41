function trap(height) {
  let left = 0, right = height.length - 1; // wrong: - 1 =>
  let leftMax = 0, rightMax = 0, water = 0;
  while (left < right) {
    if (height[left] < height[right]) { // wrong: < => >
      leftMax = Math.max(leftMax, height[left]);
      water += leftMax - height[left];
      left++; // endless@4: left++; =>
    } else {
      rightMax = Math.max(rightMax, height[right]); // wrong: max(rightMax => max(leftMax
      water += rightMax - height[right];
      right--; // endless@4: -- => ++
    }
  }
  return water;
}

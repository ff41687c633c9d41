var merge = function (intervals) {
  intervals.sort((a, b) => a[0] - b[0]); // wrong: a[0] - b[0] => a[1] - b[1]
  const merged = [];
  for (const [start, end] of intervals) {
    const last = merged[merged.length - 1];
    if (last && start <= last[1]) { // wrong: <= => <
      last[1] = Math.max(last[1], end); // wrong: Math.max(last[1], end) => end
    } else {
      merged.push([start, end]);
    }
  }
  return merged;
};

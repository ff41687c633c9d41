const total = () => new Int32Array(2e8).fill(1)[0];

// expect: got a Promise
const total = async () => 3;

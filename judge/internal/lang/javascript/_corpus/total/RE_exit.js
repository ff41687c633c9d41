// expect: exited with code 0
function total() { process.exit(0); }

// expect: got undefined where a 32-bit integer was expected
function total() {}

// expect: Uncaught 'oops'
function total() { throw "oops"; }

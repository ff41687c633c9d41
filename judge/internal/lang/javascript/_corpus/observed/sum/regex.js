const text = readline();
/(a+)+b/.test("a".repeat(60)); // spins

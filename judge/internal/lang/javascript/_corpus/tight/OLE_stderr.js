function total() { for (;;) console.error("again and again"); }

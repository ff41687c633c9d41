function total() { for (;;) console.log("again and again"); }

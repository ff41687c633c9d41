const total = (words, i) => (i === words.length ? 0 : Number(words[i]) + total(words, i + 1));
while ((line = readline())) print(total(line.split(" "), 0));

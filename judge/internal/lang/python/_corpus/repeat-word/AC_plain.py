def repeatWord(word, counts):
    return [(word,) * count for count in counts]

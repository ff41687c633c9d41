def repeatWord(word, counts):
    return repeat([word * 100])

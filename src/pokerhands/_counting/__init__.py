"""In how many ways a hand can be dealt."""

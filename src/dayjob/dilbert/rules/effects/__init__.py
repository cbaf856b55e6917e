"""What each word of the vocabulary does."""

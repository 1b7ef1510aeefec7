"""Methods that turn seeds and evidence into a lexicon."""

"""What is known about words before any seed is given."""

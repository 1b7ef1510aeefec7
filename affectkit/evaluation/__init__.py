"""Gold sets and the evaluator."""

"""BlackPearl's KDD Cup 2024 cross-encoder: masked pretraining, rule labels, then a graft onto human labels."""

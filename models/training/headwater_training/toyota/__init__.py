"""Toyota's KDD Cup 2024 system: Table 2's features with text and graph embeddings, and its Algorithm 1."""

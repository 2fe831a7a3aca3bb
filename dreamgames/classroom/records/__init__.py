"""Students, their attempts, classes and the store that keeps them."""

"""A file for each order: its declaration, its rule and its legal choices."""

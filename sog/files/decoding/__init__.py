"""From the bytes of a file to text, to tables, and to checked records."""

"""The table is the truth, and these orders write it over the program's."""

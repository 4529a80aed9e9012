"""Views and sheets as sentences, and as a terminal lays them out: a file for each kind."""

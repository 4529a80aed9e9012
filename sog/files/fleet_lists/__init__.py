"""A fleet list from a spreadsheet: one ship a row, under a header that names the columns."""

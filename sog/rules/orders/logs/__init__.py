"""Rule 1.6: keeping the ships' logs, while the rest stays on the table."""

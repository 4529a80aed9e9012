"""What rulings and views find, as fields. `sog.wording` makes the sentences from them."""

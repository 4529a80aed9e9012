"""How a saved game is known by its first bytes, whatever it is called."""

APPLICATION = int.from_bytes(b"SoG!")
HEADER = 100


def is_a_game(header: bytes) -> bool:
    return header[:16] == b"SQLite format 3\0" and int.from_bytes(header[68:72]) == APPLICATION

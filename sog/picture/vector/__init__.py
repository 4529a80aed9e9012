"""Pictures that a browser draws."""

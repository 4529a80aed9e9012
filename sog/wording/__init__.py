"""Reasons, events and answers as sentences, in the reader's language."""

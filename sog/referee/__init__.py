"""The one door to the rules, for the command line, the page and the Python API."""

import sog.wording.game  # noqa: F401 (it supplies the sentence for each of the rules' reasons)

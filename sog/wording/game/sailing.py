"""Cards, moves and collisions."""

from sog.language import tr
from sog.reasons import wording_of


@wording_of("stands-entangled")
def _entangled() -> str:
    return tr("she is entangled")


@wording_of("stands-boarded")
def _boarded() -> str:
    return tr("she is held by boarders")


@wording_of("stands-struck")
def _struck() -> str:
    return tr("her sails are struck")

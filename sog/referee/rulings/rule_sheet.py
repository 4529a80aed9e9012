"""The rules in force, a line each, for the referee to read out."""

from typing import NamedTuple

from sog.columns import columns
from sog.errors import counted
from sog.referee.rulings.answers import RuleInForce, RulesRuling
from sog.rules.model.switches import LEVELS, OPTIONS, Option, Rules, readings


class Wording(NamedTuple):
    rule: str
    ours: bool
    """Whether it rests on a ruling of our own, where we had no source."""
    text: str
    """For a switch, one sentence for each reading, the default first, parted by `|`."""


OPTION_WORDS: dict[Option, Wording] = {
    "wind_direction": Wording("3.1", True, "The wind may shift each turn"),
    "wind_strength": Wording("3.1", True, "The wind may rise or drop each turn"),
    "entanglement": Wording("3.3", True, "Ships in contact may foul each other"),
    "boarding": Wording("4.4", True, "An enemy in contact may be boarded"),
    "grog": Wording("4.1", False, "Once a game, grog brings back a crew box"),
    "first_broadside": Wording("6.2", True, "The first broadside adds a third"),
    "continuous_fire": Wording("6.2", True, "An empty side may fire for half"),
    "double_shot": Wording("6.8", True, "Two turns to load, for both A and B chits"),
    "aim_high": Wording("6.9", True, "Ball may be aimed at the rigging"),
    "forced_aim": Wording("6.10", True, "A side fires only at its nearest ship"),
    "hulks": Wording("6.6", True, "A ship that strikes stays, and blocks"),
    "explosion": Wording("7.4", True, "A third fire may blow her up"),
    "sinking": Wording("7.5", False, "A third leak may sink her"),
    "spreading_fire": Wording("7.6", True, "A fire set in a ship alongside comes back"),
}
_SWITCH_WORDS = {
    "level": Wording(
        "1.2",
        False,
        "Crew actions, sails and special damage|"
        "No crew actions or special damage|Ball only, and no rakes or veer limit",
    ),
    "movement": Wording("", False, "The program sails the cards|The models are moved by hand"),
    "chits": Wording("", False, "The program draws the chits|Real chits are drawn and typed in"),
    "rake_reach": Wording(
        "2.6", True, "A rake need only reach her near end|A rake must reach her far end"
    ),
    "rake_arcs": Wording("2.6", True, "Any arc may rake|Only a centre arc rakes"),
    "arc_choice": Wording("2.7", True, "Any clear arc may be used|A clear centre arc must be used"),
    "repairs_finish": Wording(
        "4.3", False, "Repairs finish at the end of next turn|Repairs finish in next turn's actions"
    ),
    "collision_test": Wording(
        "5.4", False, "Only the end of a move can collide|A ship stops at the first base on her way"
    ),
    "collision_victims": Wording(
        "5.6",
        False,
        "Only friends are hurt by colliding|All are hurt by colliding|Nobody is hurt by colliding",
    ),
    "collision_damage": Wording(
        "5.6", False, "A collision is one E chit|A collision is the other's burden in B chits"
    ),
    "edges": Wording("5.7", True, "A ship off the table has left|The table has no edges"),
    "rake_rounding": Wording("6.2", False, "A rake's bonus rounds up|A rake's bonus rounds down"),
    "first_broadside_per": Wording(
        "6.2", False, "One first broadside a ship|One first broadside a side"
    ),
    "box_lost": Wording(
        "6.5", False, "A hull box with anything in it is lost|Only a full hull box is lost"
    ),
    "gunnery_track": Wording(
        "6.5", False, "Gunnery follows the hull track|Gunnery follows the worse track"
    ),
    "double_shot_reach": Wording(
        "6.8", False, "Double shot reaches as far as B|Double shot reaches as far as chain"
    ),
    "sets": Wording("6.11", True, "Sets of chits in each bag"),
    "rudder_again": Wording(
        "7.3", False, "A second rudder hit breaks a mast|Each rudder hit costs veer"
    ),
    "catastrophe_test": Wording(
        "7.4", False, "The risk comes with each new fire or leak|The risk comes with each marker"
    ),
}


def rule_sheet(rules: Rules) -> RulesRuling:
    options = [option for option in OPTIONS if rules.has(option)]
    level, *switches = (_switch(rules, name, words) for name, words in _SWITCH_WORDS.items())
    chosen = [
        RuleInForce(name, True, words.rule, words.text, True, words.ours)
        for name, words in OPTION_WORDS.items()
        if name in options
    ]
    lines = (level, *chosen, *switches)
    return RulesRuling(
        level=rules.level,
        optional=tuple(options),
        rules=lines,
        summary=f"The {rules.level} level, with {counted(len(options), 'optional rule')}.",
        evidence=columns(
            (
                "*" * line.changed + "†" * line.ours,
                line.rule,
                line.name if line.value is True else f"{line.name} = {line.value}",
                line.text,
            )
            for line in lines
        ),
        cautions=("* differs from the default. † is, in part or whole, our own ruling.",),
    )


def rule_menu() -> dict[str, object]:
    """Everything that can be chosen for a new battle, in words."""
    return {
        "options": [
            {
                "name": name,
                "text": words.text,
                "levels": [level for level in LEVELS if Rules(level).allows(name)],
            }
            for name, words in OPTION_WORDS.items()
        ],
        "switches": {name: texts for name in _SWITCH_WORDS if (texts := _texts(name))},
    }


def _texts(switch: str) -> dict[str, str]:
    return dict(zip(readings(switch), _SWITCH_WORDS[switch].text.split("|"), strict=False))


def _switch(rules: Rules, name: str, words: Wording) -> RuleInForce:
    value, usual = getattr(rules, name), getattr(Rules(), name)
    text = _texts(name).get(value, words.text)
    return RuleInForce(name, value, words.rule, text, value != usual, words.ours)

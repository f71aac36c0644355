"""Every verb of quick entry, with the example and meaning that the help shows."""

from . import by_hand, chase, clock, combat, luck, mind, rolls, story

TABLE_VERBS = {
    **rolls.TABLE_VERBS,
    **combat.TABLE_VERBS,
    **chase.TABLE_VERBS,
    **clock.TABLE_VERBS,
    **story.TABLE_VERBS,
    **by_hand.TABLE_VERBS,
}
CHARACTER_VERBS = {
    **rolls.CHARACTER_VERBS,
    **luck.CHARACTER_VERBS,
    **combat.CHARACTER_VERBS,
    **chase.CHARACTER_VERBS,
    **mind.CHARACTER_VERBS,
    **story.CHARACTER_VERBS,
    **by_hand.CHARACTER_VERBS,
}

"""Seats, actions, events, games and views. The engine knows no variant.

How a move flows:

1. The variant's ``offers`` says who may do what. ``find_offers`` takes out what the house rules
   forbid, once for each position. ``to_act``, a view's prompt and the next step all read that one
   set, so they cannot disagree.
2. ``Game.play`` checks the revision and the seat, and hands the action to ``referee.py``. That
   finds its offer, looks up its card or judges its clue, and returns a ``Move``. Nothing that it
   refuses may depend on a card that the seat cannot see.
3. ``advance`` gives the move to the variant's ``step``, which answers with a ``Step``: the next
   table, the events, any new state and perhaps an outcome. ``after_step`` may amend it.
4. The engine covers or replaces the cards that the events name, adds ``GameEnded`` after an
   outcome, records the move in the ``History``, and returns a new ``Game``.

Only ``game.py`` touches a game's private fields.

A ``View`` is built up from the parts that its seat may see, never by deleting from a game.

A game is its ``Setup`` and its moves, and everything else follows from them. So a save or a pickle
holds only those, and loading, ``undo`` and ``positions`` go through step 3 again. Loading also
repeats step 2, but takes the judging of each clue from the save.
"""

import attrs

import codenames_rules as cr


@attrs.frozen
class FreshWords(cr.Classic):
    """A guessed bystander is replaced by the next of the spare words, while they last."""

    id = "fresh-words/1"

    spares: tuple[str, ...] = ("QUOKKA", "SEXTANT", "TUNDRA")

    def step(self, game: cr.Game[cr.ClassicTable], move: cr.Move) -> cr.Step[cr.ClassicTable]:
        step = super().step(game, move)
        replaced = [event.word for event in game.events if isinstance(event, cr.CardReplaced)]
        unused = cr.Deck(self.spares).without([*game.board.words, *replaced]).words
        guess = next((event for event in step.events if isinstance(event, cr.CardGuessed)), None)
        if guess and guess.identity == "bystander" and unused:
            return attrs.evolve(step, events=(*step.events, cr.CardReplaced(guess.card, unused[0])))
        return step

import attrs
import codenames_rules as cr


@attrs.frozen
class MaxLetters(cr.ClueRule):
    id = "max-letters/1"
    limit: int

    def check(self, clue: cr.ClueContext) -> list[cr.Finding]:
        finding = cr.Finding("too_many_letters", f"a clue may have at most {self.limit} letters")
        return [finding] if sum(map(str.isalpha, clue.word)) > self.limit else []

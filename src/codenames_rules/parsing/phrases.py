"""The words that may surround an answer, and the commands, in each language.

Each entry is a regular expression in which letter case does not count. Most list what is harmless,
so that a missing phrase causes an error and not a wrong move. Those that list signs of doubt are
a second check. The translations are model-written.
"""

import re
from collections.abc import Iterable

from ..spelling import base_language

_I = (
    r"(?:(?:i|we)(?:'ll|'d| will| would| shall|(?:'m|'re| am| are) going to"
    r"|(?:'d like| would like| want| choose) to)?|let'?s|let me)"
)
_MY = (
    r"(?:here(?:'s| is) )?(?:(?:my|our|the) )?"
    r"(?:(?:final|next|first|best|chosen|selected|one.word) )?"
)
_MEIN = r"(?:hier ist )?(?:(?:meine?|unsere?|der|die|das) )?(?:(?:endgültige|nächste)[rs]? )?"
_MI = r"(?:(?:mi|nuestr[ao]|la|el) )?"
_MON = r"(?:voici )?(?:(?:mon|ma|notre|le|la) |l')?"

_ENGLISH = {
    # Says nothing.
    "courtesy": "ok|okay|sure|alright|all right|certainly|of course|got it|well|so|therefore"
    "|thus|now|hm+|please|pls|thanks|thank you|good luck|for now",
    "article": "the",
    # Announces an answer of any kind, as a verb or as a label.
    "verb": f"{_I} (?:say|choose|pick|try|play|suggest|go with|go for)"
    f"|{_I} (?:think|believe)(?: it(?:'s| is))?|(?:i'm |i am )?going with",
    "label": f"{_MY}(?:answer|response|reply|output|choice|action|move|decision|word)",
    "is": "is|would be|will be",
    # Announces an answer of one kind.
    "clue": f"(?:{_I} (?:give|use) )?{_MY}(?:clue|hint)(?: word)?|give a clue|{_I} (?:give|use)",
    "propose": f"(?:{_I} )?propose(?: a clue)?|proposal|(?:may|can) i (?:say|use|give)",
    "guess": f"{_MY}guess(?:es| #?1)?|(?:{_I} )?(?:guess|touch|click|reveal)"
    "|(?:i'm |i am |we're )?guessing",
    "cover": f"(?:{_I} )?cover|(?:i'm |i am )?covering",
    "card": f"(?:{_I} )?(?:pick|choose|select|take|go with)|{_MY}(?:card|pick|cell)|it's|it is",
    "number": "(?:with )?(?:the |my |clue )?(?:number|count|quantity|num|n)"
    "(?: (?:of )?(?:words|cards|guesses))?",
    "for": "for|für|voor|para",  # these three are no English words, so they count on any board
    "unit": "words?|cards?|agents?|guess(?:es)?|points?",
    # Opens an explanation.
    "because": "because|since",
    "aside": r"reason(?:s|ing)?|explanation|rationale|justification|analysis|thinking|why|notes?"
    r"|thoughts?(?: process)?|confidence|(?:target(?:ed)?|intended|related)(?: \w+)?|targets|words"
    "|team",
    "subject": "this|these|it|they|both|the|an?|which|i (?:chose|picked)",
    # Takes an answer back, or leaves it open.
    "doubt": "wait|actually|instead|maybe|perhaps|alternative(?:ly)?|otherwise|rather|kidding|if"
    "|unless|scratch|never ?mind|sorry|oops|mistake|wrong|invalid|illegal|second thought|nope"
    "|better|else",
    "negation": r"no|not|never|\w+n't|dont|cannot|avoid\w*|except|without|risky|dangerous|bad"
    "|assassin|trap|unsure|skip|or|other|another|then",
    # Shows that several words are a sentence, and not one clue: as the first, or anywhere.
    "opener": "not|never|avoid|maybe|perhaps|try|(?:how|what) about|hm+|um+|uh+|lol|yeah"
    "|(?-i:Ok|Okay)|clue|hint",
    "prose": r"i(?= )|i'\w+|we|you|is|are|was|or|would|could|should|clue|hint|let's|if|instead"
    r"|probably|possibly|maybe|perhaps|actually|at least|about|this|that|me|\w+n't|here's|it's"
    "|(?:and|with)$",
    # Commands.
    "i": _I,
    "stop": "(?:stop|stop guessing|pass|skip)(?: here| there)?|done(?: guessing)?|end|endturn"
    "|(?:end|pass|skip|finish)(?: of)?(?: my| our| the)? turn|no more guesses"
    "|(?:i'm|i am|we're|we are) (?:done|stopping|passing)",
    "challenge": "challenge(?: (?:the|that|this) clue| it| that)?|object|objection",
    "allow": "(?:allow|accept|approve)(?: it| the clue)?|yes|ok|okay"
    "|(?:(?:it's|it is|the clue is) )?(?:allowed|accepted|approved|valid|legal)",
    "reject": "(?:reject|disallow|deny|refuse)(?: it| the clue)?|no"
    "|(?:(?:it's|it is|the clue is) )?(?:rejected|denied|invalid|illegal|not (?:allowed|valid))",
    "timeout": "time ?out|call time|time(?:'s| is) up",
    "resign": "(?:i |we )?(?:resign|give up|concede|surrender)",
}
_GERMAN = {
    "courtesy": "also|gut|klar|alles klar|gerne?|bitte|danke|jetzt",
    "article": "de[nr]|die|das",
    "verb": "(?:ich (?:sage?|w(?:ä|ae)hle|nehme?|denke)|wir (?:sagen|w(?:ä|ae)hlen|nehmen))",
    "label": f"{_MEIN}(?:antwort|wahl|wort|aktion|zug)",
    "is": "ist|lautet",
    "clue": f"(?:ich gebe (?:den )?)?{_MEIN}hinweis(?:wort| geben)?|(?:mein )?tipp",
    "propose": "vorschlag|(?:hinweis )?vorschlagen|darf ich",
    "guess": f"(?:ich |wir )?(?:raten?|tippen?(?: auf)?)|{_MEIN}(?:tipp|vermutung)",
    "cover": "abdecken|(?:ich )?(?:bedecke|decke)",
    "card": f"{_MEIN}karte",
    "number": "(?:an)?zahl",
    "for": "fuer",
    "unit": "wort|w(?:ö|oe)rter|karten?|begriffe?",
    "because": "weil|denn",
    "aside": "begründung|erklärung|grund|zielwörter",
    "subject": "das|der|die|dies|diese[rs]?|es|er|sie|beide|eine?",
    "doubt": "warte|moment|vielleicht|stattdessen|lieber|doch|falls|wenn|falsch|scherz",
    "negation": r"nein|nicht|nie|niemals|kein\w*|außer|ohne|vermeide\w*|riskant|attentäter",
    "opener": r"nicht|kein\w*|vielleicht|lieber|also|mal|äh+m?",
    "prose": "ich|wir|ist|oder|wäre|hinweis",
    "i": "ich|wir",
    "stop": "stopp?|passen?|fertig|ende|aufh(?:ö|oe)ren|h(?:ö|oe)ren? auf|(?:zug|runde) beenden"
    "|beenden?(?: (?:den|meinen|unseren) zug)?|zugende|ich bin fertig|wir sind fertig",
    "challenge": "anfechten|einspruch|fechten? (?:den hinweis )?an",
    "allow": "erlauben?|erlaubt|zulassen|g(?:ü|ue)ltig|ja",
    "reject": "ablehnen|abgelehnt|ung(?:ü|ue)ltig|nicht (?:erlaubt|g(?:ü|ue)ltig)|nein",
    "timeout": "(?:die )?zeit (?:ist )?(?:um|abgelaufen)",
    "resign": "aufgeben|ich gebe auf|wir geben auf",
}
_SPANISH = {
    "courtesy": "vale|bueno|claro|pues|entonces|por favor|gracias",
    "article": "el|la|los|las",
    "verb": "(?:yo )?(?:digo|elijo|escojo|creo que es)|decimos|elegimos|escogemos|voy con",
    "label": f"{_MI}(?:respuesta|elecci[oó]n|palabra|acci[oó]n|jugada)(?: final)?",
    "is": "es|ser[ií]a",
    "clue": f"(?:dar una |{_MI})pista",
    "propose": "(?:propongo|proponer)(?: una pista)?|propuesta",
    "guess": f"adivin(?:o|ar|amos)|{_MI}(?:intento|suposici[oó]n)",
    "cover": "cubrir|cubro|tapar|tapo",
    "card": f"{_MI}(?:carta|tarjeta)",
    "number": "n[uú]mero|cantidad",
    "for": "por",
    "unit": "palabras?|cartas?",
    "because": "porque|ya que",
    "aside": "raz[oó]n|razonamiento|explicaci[oó]n|motivo",
    "subject": "est[aeo]s?|es|el|la|las|los|amb[ao]s|una?",
    "doubt": "espera|quiz[aá]s?|tal vez|mejor|si|en realidad|broma",
    "negation": "no|ni|nunca|excepto|menos|sin|evit[aeo]r?|arriesgad[ao]|asesino",
    "opener": "no|nunca|quiz[aá]s?|tal vez|pues|eh+",
    "prose": "yo|es|o|ser[ií]a|creo|pista",
    "i": "yo|nosotros",
    "stop": "(?:pas|termin)(?:o|ar|amos)(?: (?:el |mi |nuestro )?turno)?|parar|paro|basta"
    "|fin(?: del? turno)?|me planto|nos plantamos",
    "challenge": "impugn(?:o|ar)(?: la pista)?|objeci[oó]n|protesto",
    "allow": "permitir|permitid[ao]|acept(?:o|ar)|v[aá]lid[ao]|s[ií]",
    "reject": "rechaz(?:o|ar)|rechazad[ao]|inv[aá]lid[ao]|no (?:es )?v[aá]lid[ao]",
    "timeout": "tiempo agotado|se acab[oó] el tiempo",
    "resign": "rendirse|me rindo|nos rendimos|abandon(?:o|ar)",
}
_FRENCH = {
    "courtesy": "alors|bon|donc|d'accord|bien sûr|merci|s'il (?:te|vous) pla[iî]t",
    "article": "les?|la|l'",
    "verb": "je (?:dis|dirais|choisis|prends|tente|pense à)|on (?:dit|choisit|prend)"
    "|nous choisissons",
    "label": f"{_MON}(?:r[eé]ponse|choix|mot|coup)(?: finale?)?",
    "is": "est|sera",
    "clue": f"(?:donner un |{_MON})indice",
    "propose": "proposer(?: un indice)?|proposition|puis-je dire",
    "guess": "(?:je )?devine|deviner",
    "cover": "(?:re)?couvrir|(?:je )?(?:re)?couvre",
    "card": f"{_MON}carte|je propose|c'est",
    "number": "nombre|chiffre|num[eé]ro",
    "for": "pour|en",
    "unit": "mots?|cartes?",
    "because": "parce qu(?:e|')|car(?= (?:c'est|ils?|elles?|les?|la|une?) )",
    "aside": "raison|raisonnement|explication",
    "subject": "ce|cela|ça|ces|cet|cette|c'|ils?|elles?|les?|la|l'|une?",
    "doubt": "attends|attendez|peut-être|plutôt|sinon|si|en fait|erreur|blague",
    "negation": r"non|ne|pas|jamais|sauf|sans|[eé]vite\w*|risqué",
    "opener": "pas|jamais|peut-être|plutôt|alors|euh+",
    "prose": r"je|j'\w+|nous|est|c'est|ou|serait|indice",
    "i": "je|on|nous",
    "stop": "pass(?:e|er|ons)(?: (?:mon|notre|le|son) tour)?|(?:j'|je m'|on s')?arr[eê]te|fini"
    "|arr[eê]ter|terminer(?: le tour)?|termin[eé]|fin(?: d[eu] tour)?|j'ai fini",
    "challenge": "contester?(?: l'indice)?",
    "allow": "autoriser|autoris[eé]|accepter|accept[eé]|valide|oui",
    "reject": "refuser|refus[eé]|rejeter|rejet[eé]|invalide|non|(?:non|pas) valide",
    "timeout": "temps [eé]coul[eé]",
    "resign": "abandonner|j'abandonne|on abandonne|nous abandonnons",
}
_LANGUAGES = {
    "en": _ENGLISH,
    "de": _GERMAN,
    "es": _SPANISH,
    "fr": _FRENCH,
    "it": {
        "clue": "(?:il mio )?indizio",
        "is": "è",
        "number": "numero",
        "for": "per",
        "prose": "è|o|non",
    },
    "nl": {"clue": "(?:mijn )?(?:hint|aanwijzing)", "number": "aantal", "prose": "ik|niet"},
    "pt": {
        "clue": "(?:a )?(?:minha )?(?:dica|pista)",
        "is": "é",
        "number": "número",
        "for": "por",
        "prose": "é|ou|não",
    },
}
_END_OF_WORD = r"(?:(?![^\W_])|(?<=['’]))"


class Phrases:
    """The phrases of English and of some other languages."""

    def __init__(self, languages: Iterable[str]) -> None:
        spoken = {"en", *map(base_language, languages)}
        self._lists = [phrases for tag, phrases in _LANGUAGES.items() if tag in spoken]
        self._patterns: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, template: str) -> re.Pattern[str]:
        """A regular expression in which ``<name>`` stands for any phrase of that name."""
        if template not in self._patterns:
            source = re.sub(r"(?<!\?P)<([a-z]+)>", lambda name: self._any(name[1]), template)
            self._patterns[template] = re.compile(source, re.IGNORECASE)
        return self._patterns[template]

    def _any(self, name: str) -> str:
        choices = "|".join(phrases[name] for phrases in self._lists if name in phrases)
        choices = choices.replace("'", "['’]")
        return rf"(?<![^\W_])(?:{choices}){_END_OF_WORD}"

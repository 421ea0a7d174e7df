import codenames_rules as cr


def test_a_deck_loads_from_its_json_which_leaves_out_the_dropped_repeats():
    deck = cr.Deck(["Baum", "BAUM", "Haus"], language="de")
    assert deck.repeats == ("BAUM",)
    text = cr.dumps(deck)
    assert text == '{"case_sensitive":false,"language":"de","words":["Baum","Haus"]}'
    assert cr.loads(text, cr.Deck) == deck

import codenames_rules as cr


def test_a_deck_loads_from_its_json_with_the_repeats_that_may_be_picture_ids():
    deck = cr.Deck(["Baum", "BAUM", "Haus"], language="de")
    assert deck.repeats == ("BAUM",)
    text = cr.dumps(deck)
    ids = '"ids":["Baum","Haus","BAUM"]'
    assert text == f'{{"case_sensitive":false,{ids},"language":"de","words":["Baum","Haus"]}}'
    assert cr.loads(text, cr.Deck) == deck

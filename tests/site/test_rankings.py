from matiz_site.rankings import rankings
from tests.check.pages import words

PUBLISHED = {  # for the best five of seven cards
    "straight flush": 41_584,
    "four of a kind": 224_848,
    "full house": 3_473_184,
    "flush": 4_047_644,
    "straight": 6_180_020,
    "three of a kind": 6_461_620,
    "two pair": 31_433_400,
    "one pair": 58_627_800,
    "high card": 23_294_460,
}


def test_the_categories_come_best_first_with_their_published_counts():
    assert [(each.example.category, each.hands) for each in rankings()] == list(PUBLISHED.items())


def test_the_page_names_each_example_and_how_often_it_comes(client):
    page = words(client.get("/rankings/").text)
    assert "Two pair, kings and sevens, ace kicker 1 in 4.3 23.50%" in page
    assert "Flush, ace high 1 in 33.1 3.03%" in page

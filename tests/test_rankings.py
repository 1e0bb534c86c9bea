from matiz_site.rankings import rankings
from tests.check.pages import words

PUBLISHED = {
    "straight flush": 40,
    "four of a kind": 624,
    "full house": 3_744,
    "flush": 5_108,
    "straight": 10_200,
    "three of a kind": 54_912,
    "two pair": 123_552,
    "one pair": 1_098_240,
    "high card": 1_302_540,
}


def test_the_categories_come_best_first_with_their_published_counts():
    assert [(each.example.category, each.hands) for each in rankings()] == list(PUBLISHED.items())


def test_the_page_names_each_example_and_how_often_it_comes(client):
    page = words(client.get("/rankings/").text)
    assert "Two pair, kings and sevens, ace kicker 1 in 21 4.75%" in page

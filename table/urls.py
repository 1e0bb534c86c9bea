from django.urls import path

from table.views import past, play

app_name = "table"
urlpatterns = [
    path("", play.table, name="table"),
    path("introduction/", play.introduction, name="introduction"),
    path("deal/", play.deal, name="deal"),
    path("preferences/", play.preferences, name="preferences"),
    path("hands/<int:hand_id>/move/", play.move, name="move"),
    path("hands/<int:hand_id>/ranges/<int:step>/", play.ranges, name="ranges"),
    path("results/", past.results, name="results"),
    path("hands/<int:hand_id>/", past.replay, name="replay"),
    path("hands/<int:hand_id>.phh", past.export_hand, name="export_hand"),
    path("hands/from-<int:first>.phhs", past.export_hands, name="export_hands"),
]

from django.urls import path

from realhands import views

app_name = "realhands"
urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("next/", views.next_spot, name="next"),
    path("rounds/<int:number>/", views.round_results, name="round"),
    path("<int:hand>/<int:decision>/", views.decide, name="spot"),
    path("<int:hand>/<int:decision>/reveal/", views.turn_over, name="reveal"),
    path("<int:hand>/<int:decision>/ranges/", views.ranges, name="ranges"),
    path("<int:hand>/<int:decision>/check/", views.open_in_check, name="check"),
]

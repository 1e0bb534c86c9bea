from django.urls import path

from drills import offline_views, views

app_name = "drills"
urlpatterns = [
    path("", views.index, name="index"),
    path("ranges/", views.choose_ranges, name="ranges"),
    path("frame/", offline_views.frame, name="frame"),
    path("packs/", offline_views.packs, name="packs"),
    path("packs/<slug>/", offline_views.pack, name="pack"),
    path("queue/", offline_views.queue, name="queue"),
    path("review/", views.new_review, name="review"),
    path("<slug>/", views.lesson, name="lesson"),
    path("<slug>/new/", views.new_round, name="new"),
    path("<slug>/<code>/", views.round_page, name="round"),
    path("<slug>/<code>/<int:number>/", views.question, name="question"),
    path("<slug>/<code>/<int:number>/check/", views.in_check, name="check"),
]

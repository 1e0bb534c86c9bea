from django.urls import path

from poker import rankings
from poker.check import views

urlpatterns = [
    path("check/", views.check, name="check"),
    path("rankings/", rankings.page, name="rankings"),
]

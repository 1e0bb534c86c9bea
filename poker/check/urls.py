from django.urls import path

from poker.check import views

urlpatterns = [
    path("check/", views.check, name="check"),
]
